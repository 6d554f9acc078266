"""A table's rows, split by the config's `by`."""

import numpy as np

from reportgen.config.spec import Spec
from reportgen.data.table import Index, Table, as_categories
from reportgen.errors import DataError

MAX_GROUPS = 10_000
Groups = dict[str | None, Index]
"""Each group's positions in the table, in the table's order. Without `by`, the one group None has them all."""


def split(spec: Spec, table: Table) -> tuple[Groups, int]:
    """The groups, and the number of rows whose group is missing."""
    if spec.by is None:
        return {None: slice(None)}, 0
    column = as_categories(table[spec.by]).without_unused_levels()
    if not 0 < len(column.levels) <= MAX_GROUPS:
        raise DataError(
            f'{spec.where("by")}: by: "{spec.by}" has {len(column.levels):,} different values in {table.origin.name}, '
            f"and there may be 1 to {MAX_GROUPS:,} groups. Name a column of groups."
        )
    # Missing values have the code −1, so they sort first.
    order = np.argsort(column.codes, kind="stable")
    missing, *parts = np.split(order, np.searchsorted(column.codes[order], np.arange(len(column.levels))))
    return dict(zip(column.levels, parts, strict=True)), len(missing)


def with_group_name(spec: Spec, group: str | None, message: str) -> str:
    """A message, with the group that it concerns."""
    return message if group is None else f"{spec.by} = {group!r}: {message}"
