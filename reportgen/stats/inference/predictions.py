"""Predictions for new rows, on the response's scale as modelled. Equals R's `predict.lm`."""

import itertools
import math
from collections.abc import Collection
from dataclasses import dataclass
from math import nan

import numpy as np

from reportgen.data.prepare.what_if import inputs_of, with_derived_columns
from reportgen.data.table import Categories, Column, Dates, Numbers, matching
from reportgen.errors import ConfigError, suggest
from reportgen.expressions.syntax import names_in
from reportgen.stats.arrays import quiet
from reportgen.stats.covariance.sandwich import Covariance
from reportgen.stats.design.matrix import Design
from reportgen.stats.inference.coefficients import critical_t, estimates
from reportgen.stats.inference.levels import at_levels, levels_of
from reportgen.stats.links import IDENTITY
from reportgen.stats.results import Array, Prediction


@dataclass(frozen=True)
class NewRow:
    inputs: dict[str, float | str]
    predictors: dict[str, float | str]
    """The value of each column that the predictors are made from, whether it was given or derived."""
    x: Array
    weight: float
    """1 in a model without weights; NaN where the model has them and the row gives none."""
    outside: tuple[str, ...]
    levels: dict[str, int]
    """In each set of absorbed effects."""


@quiet
def new_row(design: Design, given: dict[str, str], weights: str | None, where: str) -> NewRow:
    """Another column of the data is passed over, as in R, so that several models can share one list of rows."""
    required = (*design.inputs, *names_in(*itertools.chain(*design.absorbed_by.values())))
    needed = (*required, *([weights] if weights else []))
    sources = inputs_of(design.table, needed)
    cells: dict[str, Column] = {}
    for name, text in given.items():
        found = matching(name, design.table.columns)
        if len(found) != 1:
            raise ConfigError(f'{where}: the model has no predictor "{name}".{suggest(name, sources)}')
        if found[0] in sources:
            cells[found[0]] = _cell(design.table[found[0]], text.strip(), f'{where}: "{name}"')
    table = with_derived_columns(design.table, cells, needed)
    inputs = {name: _plain(cell) for name, cell in cells.items()}
    cells = table.columns
    if lacking := [name for name in required if name not in cells or cells[name].missing[0]]:
        raise ConfigError(
            f'{where}: there is no value for "{lacking[0]}". {_advice(design, lacking[0], required, inputs)}'
        )
    coded = {variable: variable.coded_from(table) for variable in design.variables}
    for variable, values in coded.items():
        if not np.isfinite(values).all():
            stated = " and ".join(f'"{name}" is {cells[name].text(0)}' for name in variable.columns)
            if variable.levels:
                advice = suggest(cells[variable.columns[0]].text(0), variable.levels)
                raise ConfigError(f"{where}: {stated}, a level that none of the model's rows has.{advice}")
            raise ConfigError(f"{where}: {variable.name} has no finite value where {stated}. Give another value.")
    x = np.concatenate([term.product([coded[variable] for variable in term.variables]) for term in design.terms])
    numbers = {name: float(cell.values[0]) for name, cell in cells.items() if isinstance(cell, Numbers)}
    weight = numbers.get(weights, nan) if weights else 1.0
    if weight <= 0:
        raise ConfigError(f'{where}: the weight "{weights}" is {weight:g}. Give a positive one, or leave it out.')
    outside = tuple(name for name in design.inputs if name in numbers and _is_outside(design, name, numbers[name]))
    predictors = {name: _plain(cells[name]) for name in design.inputs}
    return NewRow(inputs, predictors, x[:, 0], weight, outside, levels_of(design, table, where))


def _plain(cell: Column) -> float | str:
    return float(cell.values[0]) if isinstance(cell, Numbers) else cell.text(0)


def _advice(design: Design, name: str, required: Collection[str], given: Collection[str]) -> str:
    if name not in design.table.derivation.definitions:
        return f"Give one for each of: {', '.join(dict.fromkeys(required))}."
    sources = [source for source in inputs_of(design.table, [name]) if source in design.table.source_columns]
    if set(sources) <= set(given):
        return f"It does not follow from this row's {' and '.join(sources)}. Give it directly."
    return f"Give it, or the columns that it follows from: {', '.join(sources)}."


def _cell(column: Column, text: str, where: str) -> Column:
    if isinstance(column, Categories):
        found = matching(text, column.levels)
        if len(found) != 1:
            raise ConfigError(f'{where} has no level "{text}".{suggest(text, column.levels)}')
        return Categories(np.array([column.levels.index(found[0])], np.int32), column.levels)
    try:
        if isinstance(column, Dates) and text[4:5] == "-":
            return Dates(np.array([text], "datetime64[us]"))
        if isinstance(column, Numbers) and math.isfinite(float(text)):
            return Numbers(np.array([float(text)]))
    except ValueError:
        pass
    wanted = "a date, year first, as in 2026-12-31" if isinstance(column, Dates) else "a number, as in 12.5"
    raise ConfigError(f'{where} is "{text}". Write {wanted}.')


def _is_outside(design: Design, name: str, value: float) -> bool:
    values = design.numbers(name)
    return not np.nanmin(values) <= value <= np.nanmax(values)


@quiet
def prediction(cov: Covariance, row: NewRow, confidence: float) -> Prediction:
    """The interval is made on the linear predictor's scale, so that it stays among the possible means.

    The mean's error follows the model's errors. A new row's own error has the variance σ²/w under any of them; a
    count or a yes-or-no outcome has no such interval.
    """
    fitted, x = cov.fitted, row.x[None]
    if row.levels:
        eta = at_levels(cov, row.x, row.levels, confidence)
    else:
        value = x @ fitted.aliasing.padded(fitted.coefficients)
        (eta,) = estimates(cov, value, x, fitted.aliasing.estimable(x), confidence)
    mean, low, high = fitted.link.mean(np.array([eta.estimate, eta.conf_low, eta.conf_high])).tolist()
    noise = fitted.dispersion / row.weight if fitted.link is IDENTITY else nan
    half = critical_t(confidence, cov.errors.df) * math.hypot(eta.std_error, noise**0.5)
    return Prediction(row.inputs, mean, low, high, mean - half, mean + half, row.outside)
