"""A file of new rows, read with the types and the spellings of the data that the model was fitted to."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

import numpy as np

from reportgen.config.data import SourceKeys
from reportgen.config.spec import Spec
from reportgen.data.convert import typed_table
from reportgen.data.prepare import join, keys
from reportgen.data.prepare.evaluate import is_logical
from reportgen.data.prepare.what_if import inputs_of
from reportgen.data.sources.file import read_path
from reportgen.data.sources.source import Need, Request
from reportgen.data.table import BOOLEAN_LEVELS, Categories, Column, Dates, Numbers, Table, matching, relabelled
from reportgen.errors import ConfigError, DataError, suggest
from reportgen.expressions.syntax import fold, names_in


def read_new_rows(spec: Spec, model: str, file: SourceKeys, table: Table, joined: Sequence[Table]) -> Table:
    """The rows to predict, with the data's missing marks and date formats, and what they lack from joined files."""
    assert file.path is not None
    data, where, name = spec.data, spec.located("models", model, "predict"), file.path.name
    settings = replace(
        file,
        missing=data.missing if file.missing is None else file.missing,
        two_digit_years_from=file.two_digit_years_from or data.two_digit_years_from,
    )
    inputs = _inputs(spec, model, table)

    def choose(header: Sequence[str]) -> dict[int, Need]:
        positions = _positions(inputs, header, table, name)
        if inputs and not positions:
            raise DataError(
                f'{name} has no column "{inputs[0]}", nor any other that the model "{model}" rests on.'
                f"{suggest(inputs[0], filter(None, header))}"
            )
        return {n: _need(column, table, data.types | file.types) for n, column in sorted(positions.items())}

    request = Request(name, settings, choose, inputs)
    try:
        rows = typed_table(request, read_path(file.path, request))
        rows = replace(rows, columns={column: _typed_like(column, rows, table[column]) for column in rows.columns})
    except (ConfigError, DataError) as error:
        hint = f"Settings for reading this file go beside its path, as in predict: {{path: {name}, ...}}."
        # An empty file of new rows is not the data falling short of `require`.
        raise DataError(f"{where}: {error} {hint}") from None
    for entry, other in zip(data.join, joined, strict=True):
        offered = set(other.columns) - set(map(other.resolve, entry.pairs.values()))
        lacking = offered.intersection(inputs) - set(rows.columns)
        if lacking and all(matching(key, rows.columns) for key in entry.pairs):
            rows = join.joined(rows, other, entry, where)
    return rows


def new_rows_of_group(table: Table, model: str, by: str | None) -> Table:
    """The rows to predict in one group's report: if the file has the `by` column, only that group's."""
    rows = table.new_rows[model]
    if by is None or not matching(by, rows.columns):
        return rows
    return rows.take(keys.look_up([rows[by]], [table[by].take(slice(1))]) == 0)


def _inputs(spec: Spec, name: str, table: Table) -> list[str]:
    """The columns that a model's predictions may rest on. The response is not one."""
    model, data = spec.models[name], spec.data
    terms = model.formula.expand(list(table.columns), table.resolve)
    others = (model.weights, data.row_label, spec.by, *(key for entry in data.join for key in entry.pairs))
    names = [*names_in(*chain(*terms.terms, *terms.absorbed)), *map(table.resolve, filter(None, others))]
    return inputs_of(table, names)


def _positions(names: Sequence[str], header: Sequence[str], table: Table, file: str) -> dict[int, str]:
    """Those of `names` that the header has, by position."""
    positions = {}
    for name in names:
        found = [position for position, title in enumerate(header) if title in matching(name, header)]
        if len(found) > 1:
            raise DataError(
                f'{file}: the columns {found[0] + 1} and {found[1] + 1} are both named "{name}". Rename one of them.'
            )
        # The data may have both x and X.
        if found and (header[found[0]] == name or header[found[0]] not in table.columns):
            positions[found[0]] = name
    return positions


def _need(name: str, table: Table, types: dict[str, str]) -> Need:
    column = table[name]
    if isinstance(column, Dates):
        return Need(name, next((types[key] for key in matching(name, types)), "time"))
    if is_logical(column):
        return Need(name)
    return Need(name, "number" if isinstance(column, Numbers) else "category")


def _typed_like(name: str, rows: Table, original: Column) -> Column:
    """A column of the new rows, with the type and the levels of the data's `original`."""
    column = rows[name]
    if column.missing.all():
        return original.pick(np.full(len(rows), -1))
    if is_logical(original) and isinstance(column, Numbers) and np.isin(column.values[~column.missing], (0, 1)).all():
        return Categories(np.nan_to_num(column.values, nan=-1).astype(np.int32), BOOLEAN_LEVELS)
    if type(column) is not type(original) or (is_logical(original) and not is_logical(column)):
        first = int(column.missing.argmin())
        wanted = "dates" if isinstance(original, Dates) else "true and false"
        raise DataError(
            f'{rows.origin.name}: column "{name}", row {rows.rows[first]}: "{column.text(first)}" does not match '
            f"the data, where this column holds {wanted}. Write the whole column as the data does."
        )
    if not isinstance(column, Categories) or not isinstance(original, Categories):
        return column
    spellings, known = {_level_key(level): level for level in original.levels}, set(original.levels)
    spelled = (level if level in known else spellings.get(_level_key(level), level) for level in column.levels)
    # A level that the data lacks goes after the others, so that it is never taken for one of them.
    return relabelled(column.codes, spelled, original.levels)


def _level_key(level: str) -> str:
    """A key for comparing levels, without case, spaces, or the .0 of a whole number saved as a float."""
    return re.sub(r"^(-?\d+)[.,]0$", r"\1", fold(level))
