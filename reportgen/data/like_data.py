"""A file of new rows, read with the types and the spellings of the data that the model was fitted to."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain

import numpy as np

from reportgen.config.spec import Spec
from reportgen.data.prepare import keys
from reportgen.data.prepare.evaluate import is_logical
from reportgen.data.prepare.what_if import inputs_of
from reportgen.data.sources.source import Need
from reportgen.data.table import BOOLEAN_LEVELS, Categories, Column, Dates, Numbers, Table, matching
from reportgen.errors import DataError, suggest
from reportgen.expressions.syntax import fold, names_in


@dataclass(frozen=True)
class NewRowNeeds:
    """Whichever columns the file has of those that a model's predictions may rest on. The response is not one."""

    spec: Spec
    model: str
    table: Table
    types: dict[str, str]
    source: str = ""

    @property
    def expected(self) -> list[str]:
        model, data = self.spec.models[self.model], self.spec.data
        terms = model.formula.expand(list(self.table.columns), self.table.resolve)
        others = (model.weights, data.row_label, self.spec.by, *(key for join in data.join for key in join.pairs))
        names = [*names_in(*chain(*terms.terms, *terms.absorbed)), *map(self.table.resolve, filter(None, others))]
        return inputs_of(self.table, names)

    def __call__(self, header: Sequence[str]) -> dict[int, Need]:
        needs = {}
        for name in (expected := self.expected):
            found = [at for at, own in enumerate(header) if own in matching(name, header)]
            if len(found) > 1:
                raise DataError(
                    f'{self.source}: the columns {found[0] + 1} and {found[1] + 1} are both named "{name}". '
                    "Rename one of them."
                )
            # The data may have both x and X.
            if found and (header[found[0]] == name or header[found[0]] not in self.table.columns):
                needs[found[0]] = Need(name, self._kind(name))
        if expected and not needs:
            raise DataError(
                f'{self.source} has no column "{expected[0]}", nor any other that the model "{self.model}" rests on.'
                f"{suggest(expected[0], filter(None, header))}"
            )
        return dict(sorted(needs.items()))

    def _kind(self, name: str) -> str:
        column = self.table[name]
        if isinstance(column, Dates):
            return next((self.types[key] for key in matching(name, self.types)), "time")
        if is_logical(column):
            return "any"
        return "number" if isinstance(column, Numbers) else "category"


def new_rows_of_group(table: Table, model: str, by: str | None) -> Table:
    """Where the file has the `by` column, a group's report predicts that group's rows alone."""
    rows = table.new_rows[model]
    if by is None or not matching(by, rows.columns):
        return rows
    return rows.take(keys.look_up([rows[by]], [table[by].take(slice(1))]) == 0)


def like_data(rows: Table, table: Table) -> Table:
    return replace(rows, columns={name: _alike(name, rows, table[name]) for name in rows.columns})


def _alike(name: str, rows: Table, original: Column) -> Column:
    column = rows[name]
    if column.missing.all():
        return original.pick(np.full(len(rows), -1))
    if is_logical(original) and isinstance(column, Numbers) and np.isin(column.values[~column.missing], (0, 1)).all():
        return Categories(np.nan_to_num(column.values, nan=-1).astype(np.int32), BOOLEAN_LEVELS)
    if type(column) is not type(original) or is_logical(original) > is_logical(column):
        at = int(column.missing.argmin())
        wanted = "dates" if isinstance(original, Dates) else "true and false"
        raise DataError(
            f'{rows.origin.name}: column "{name}", row {rows.rows[at]}: "{column.text(at)}" does not match the data, '
            f"where this column holds {wanted}. Write the whole column as the data does."
        )
    if not isinstance(column, Categories) or not isinstance(original, Categories):
        return column
    # A level that the data lacks goes after the others, so that it is never taken for one of them.
    codes = {level: code for code, level in enumerate(original.levels)}
    spellings = {_loosely(level): level for level in original.levels}
    spelled = [level if level in codes else spellings.get(_loosely(level), level) for level in column.levels]
    recoded = [codes.setdefault(level, len(codes)) for level in spelled]
    return Categories(np.array([*recoded, -1], np.int32)[column.codes], tuple(codes))


def _loosely(level: str) -> str:
    """Without case, spaces, or the decimal that a whole number gets when it is saved from a column of floats."""
    return re.sub(r"^(-?\d+)[.,]0$", r"\1", fold(level))
