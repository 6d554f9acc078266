"""The config's filter and reference levels, applied to a typed table."""

import difflib
import re
from dataclasses import replace

import numpy as np

from reportgen.config.spec import Spec
from reportgen.data.prepare.evaluate import evaluate, is_logical
from reportgen.data.table import Categories, Table, matching
from reportgen.data.tidy.levels import alphabetical
from reportgen.errors import ConfigError, DataError, NoRowsError, suggest
from reportgen.expressions.syntax import Name, Node, Operation, Text, show, walk


def filtered(table: Table, spec: Spec) -> Table:
    """The rows where the filter is true. Where it is missing, it is not."""
    if spec.data.filter is None:
        return table
    where, condition = f"{spec.where('data', 'filter')}: data.filter", spec.data.filter.condition
    for node in walk(condition):
        _check_levels(node, table, where)
    result = evaluate(condition, table)
    if not isinstance(result, Categories) or not is_logical(result):
        raise ConfigError(f"{where}: {show(condition)} is not a condition. Compare it with something, as in x > 0.")
    kept = np.array([*(level == "TRUE" for level in result.levels), False])[result.codes]
    if not kept.any():
        raise NoRowsError(
            f"{where}: none of the {len(table):,} rows of {table.origin.name} has {show(condition)}. Loosen it."
        )
    return table if kept.all() else table.take(kept)


def _check_levels(node: Node, table: Table, where: str) -> None:
    """A level may be absent from tonight's data, so only one that is a slip away from another is refused."""
    if not isinstance(node, Operation) or node.symbols not in (("==",), ("!=",), ("%in%",)):
        return
    names = [side.name for side in node.operands if isinstance(side, Name)]
    if not names or not isinstance(column := table[names[0]], Categories):
        return
    for text in (part.value for part in walk(node) if isinstance(part, Text)):
        near = () if matching(text, column.levels) else (level for level in column.levels if _is_slip(text, level))
        if meant := next(iter(near), None):
            raise DataError(f'{where}: "{names[0]}" is never "{text}" in {table.origin.name}. Did you mean "{meant}"?')


def _is_slip(text: str, level: str) -> bool:
    one, other = alphabetical(text)[0], alphabetical(level)[0]
    # "Plant 7" beside "Plant 8", and "Group A" beside "Group B", are siblings.
    if abs(len(one) - len(other)) > 1 or re.findall(r"\d+|\b\w\b", one) != re.findall(r"\d+|\b\w\b", other):
        return False
    return sorted(one) == sorted(other) or difflib.SequenceMatcher(None, one, other).ratio() >= 0.8


def with_references(table: Table, spec: Spec) -> Table:
    columns = dict(table.columns)
    for name, level in spec.data.reference.items():
        for key in matching(name, columns):
            if not isinstance(column := columns[key], Categories):
                continue
            present = column.used().levels
            if len(found := matching(level, present)) != 1:
                left = (
                    "in the rows that the filter keeps" if matching(level, column.levels) else f"in {table.origin.name}"
                )
                raise DataError(
                    f'{spec.where("data", "reference", name)}: data.reference: "{name}" is never "{level}" {left}.'
                    f"{suggest(level, present)}"
                )
            columns[key] = column.reordered(
                sorted(range(len(column.levels)), key=lambda at: column.levels[at] != found[0])
            )
    return replace(table, columns=columns)
