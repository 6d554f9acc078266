"""The rows that a model is asked to predict: each one that the config lists, or all those of a file."""

import itertools
import math
from collections.abc import Collection
from dataclasses import dataclass

import numpy as np

from reportgen.data.prepare import keys
from reportgen.data.prepare.evaluate import evaluate
from reportgen.data.prepare.what_if import inputs_of, with_derived_columns
from reportgen.data.table import Categories, Column, Dates, Numbers, Table, as_categories, matching
from reportgen.errors import ConfigError, DataError, suggest
from reportgen.expressions.syntax import names_in
from reportgen.stats.arrays import Mask, Positions, quiet
from reportgen.stats.design.matrix import Design
from reportgen.stats.design.recoded import Recoded
from reportgen.stats.results import Array


@dataclass(frozen=True)
class NewRows:
    inputs: dict[str, Column]
    """The given columns that the model uses, directly or through a derived column."""
    columns: Recoded
    weights: Array
    """1 in a model without weights; NaN where the model has them and a row gives none."""
    levels: dict[str, Positions]
    """Each row's level in each set of absorbed effects; −1 for a level that none of the model's rows has."""
    file: Table | None = None

    def __len__(self) -> int:
        return len(self.weights)

    @property
    def predictors(self) -> dict[str, str]:
        """In the first row, each column that the predictors are made from, whether it was given or derived."""
        return {name: _exact(self.columns.table[name]) for name in self.columns.design.inputs}

    @property
    def x(self) -> Array:
        """The first row of X."""
        return self.columns.block(slice(1))[:, 0]

    @property
    def unknown(self) -> dict[str, Mask]:
        """The variables and absorbed effects that leave some rows with no prediction, with those rows."""
        variables = {variable.name: rows for variable, rows in self.columns.unknown.items()}
        return variables | {name: codes < 0 for name, codes in self.levels.items() if (codes < 0).any()}


@quiet
def listed_row(design: Design, given: dict[str, str], weights: str | None, where: str) -> NewRows:
    """One row of `predict`. A column that the model does not use is ignored, as in R, so models can share a list."""
    required, sources = _required(design), _sources(design, weights)
    cells: dict[str, Column] = {}
    for name, text in given.items():
        matches = matching(name, design.table.columns)
        if len(matches) != 1:
            raise ConfigError(f'{where}: the model has no predictor "{name}".{suggest(name, sources)}')
        if matches[0] in sources:
            cells[matches[0]] = _parsed_cell(design.table[matches[0]], text.strip(), f'{where}: "{name}"')
    table = with_derived_columns(design.table, cells, sources)
    if lacking := [name for name in required if name not in table.columns or table[name].missing[0]]:
        raise ConfigError(f'{where}: there is no value for "{lacking[0]}". {_advice(design, lacking[0], cells)}')
    row = _new_rows(design, cells, table, weights)
    if row.unknown:
        raise ConfigError(f"{where}: {_why_unknown(row)}")
    if (weight := row.weights[0]) <= 0:
        raise ConfigError(f'{where}: the weight "{weights}" is {weight:g}. Give a positive one, or leave it out.')
    return row


@quiet
def rows_of_file(design: Design, file: Table, weights: str | None, where: str) -> NewRows:
    """The rows of a file to predict. One that cannot be predicted is an error only if no other can be."""
    sources, source = _sources(design, weights), file.origin.name
    given = {name: column for name, column in file.columns.items() if name in sources}
    table = with_derived_columns(design.table, given, sources, len(file))
    if lacking := [name for name in _required(design) if name not in table.columns]:
        raise DataError(f'{where}: {source} has no column "{lacking[0]}". {_advice(design, lacking[0], given)}')
    rows = _new_rows(design, given, table, weights, file)
    if rows.unknown and np.any([*rows.unknown.values()], axis=0).all():
        raise DataError(f"{where}: no row of {source} can be predicted. In row {file.rows[0]}, {_why_unknown(rows)}")
    if (negative := rows.weights < 0).any():
        raise DataError(
            f'{where}: the weight "{weights}" is negative in row {file.rows[negative.argmax()]} of {source}. '
            "Give a positive one, or leave it empty."
        )
    return rows


def _exact(cell: Column) -> str:
    """The first value as text, with every digit."""
    return repr(float(cell.values[0])) if isinstance(cell, Numbers) else cell.text(0)


def _required(design: Design) -> list[str]:
    return list(dict.fromkeys((*design.inputs, *names_in(*itertools.chain(*design.absorbed_by.values())))))


def _sources(design: Design, weights: str | None) -> list[str]:
    return inputs_of(design.table, [*_required(design), *([weights] if weights else [])])


def _new_rows(
    design: Design, given: dict[str, Column], table: Table, weights: str | None, file: Table | None = None
) -> NewRows:
    column = table.columns.get(weights or "")
    values = column.values if isinstance(column, Numbers) else np.full(len(table), math.nan if weights else 1.0)
    return NewRows(given, Recoded(design, table), values, _absorbed_levels(design, table), file)


def _absorbed_levels(design: Design, table: Table) -> dict[str, Positions]:
    if design.absorbed is None:
        return {}
    levels = {}
    for name, groups in design.absorbed.sets.items():
        examples = np.empty(groups.count, np.intp)
        examples[groups.codes] = np.arange(len(design.table))[design.locate()]
        nodes, summaries = design.absorbed_by[name], design.response.summaries
        known = [evaluate(node, design.table, summaries).take(examples) for node in nodes]
        levels[name] = keys.look_up([evaluate(node, table, summaries) for node in nodes], known)
    return levels


def _why_unknown(rows: NewRows) -> str:
    """What keeps the first row from being predicted, and what to do."""
    design, table = rows.columns.design, rows.columns.table
    variable = next((variable for variable, unknown in rows.columns.unknown.items() if unknown[0]), None)
    effects = next((name for name, codes in rows.levels.items() if codes[0] < 0), "")
    columns = variable.columns if variable else names_in(*design.absorbed_by[effects])
    if empty := [name for name in columns if table[name].missing[0]]:
        return f'there is no value for "{empty[0]}". {_advice(design, empty[0], rows.inputs)}'
    if variable is None:
        levels = (evaluate(node, table, design.response.summaries) for node in design.absorbed_by[effects])
        stated = " and ".join(as_categories(level).text(0) for level in levels)
        return (
            f'"{effects}" is {stated}, a level that none of the model\'s rows has, so its effect is unknown. '
            "Give another, or use a model without these effects."
        )
    stated = " and ".join(f'"{name}" is {table[name].text(0)}' for name in columns)
    if variable.levels:
        advice = suggest(table[columns[0]].text(0), variable.levels)
        return f"{stated}, a level that none of the model's rows has.{advice}"
    return f"{variable.name} has no finite value where {stated}. Give another value."


def _advice(design: Design, name: str, given: Collection[str]) -> str:
    if name not in design.table.derivation.definitions:
        return f"Give one for each of: {', '.join(_required(design))}."
    sources = [source for source in inputs_of(design.table, [name]) if source in design.table.source_columns]
    if set(sources) <= set(given):
        return f"It does not follow from this row's {' and '.join(sources)}. Give it directly."
    return f"Give it, or the columns that it follows from: {', '.join(sources)}."


def _parsed_cell(column: Column, text: str, where: str) -> Column:
    if isinstance(column, Categories):
        matches = matching(text, column.levels)
        if len(matches) != 1:
            raise ConfigError(f'{where} has no level "{text}".{suggest(text, column.levels)}')
        return Categories(np.array([column.levels.index(matches[0])], np.int32), column.levels)
    try:
        if isinstance(column, Dates) and text[4:5] == "-":
            return Dates(np.array([text], "datetime64[us]"))
        if isinstance(column, Numbers) and math.isfinite(float(text)):
            return Numbers(np.array([float(text)]))
    except ValueError:
        pass
    wanted = "a date, year first, as in 2026-12-31" if isinstance(column, Dates) else "a number, as in 12.5"
    raise ConfigError(f'{where} is "{text}". Write {wanted}.')
