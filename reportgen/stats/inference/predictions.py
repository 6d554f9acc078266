"""Predictions for new rows, on the response's scale as modelled. Equals R's `predict.lm`."""

from collections.abc import Sequence
from dataclasses import replace
from math import nan

import numpy as np

from reportgen.catalog import MAX_SLOW_INTERVALS
from reportgen.data.table import Column, Numbers, as_categories
from reportgen.stats.arrays import Mask, quiet
from reportgen.stats.covariance.sandwich import Covariance
from reportgen.stats.design.new_rows import NewRows
from reportgen.stats.inference.coefficients import critical_t, estimates
from reportgen.stats.inference.levels import at_levels, lies_within_clusters, values_at_levels
from reportgen.stats.links import IDENTITY
from reportgen.stats.results import Array, Forecast, Prediction
from reportgen.stats.smearing import smearing


@quiet
def predictions(cov: Covariance, rows: NewRows, confidence: float) -> list[Prediction]:
    """The interval is made on the linear predictor's scale, so that it stays among the possible means.

    The mean's error follows the model's errors. A new row's own error has the variance σ²/w under any of them; a
    count or a yes-or-no outcome has no such interval.
    """
    fitted, unknown = cov.fitted, np.full(len(rows), None)
    known = np.ones(len(rows), bool)
    for name, lacking in rows.unknown.items():
        unknown[lacking & known], known = name, known & ~lacking
    eta, std_error, eta_low, eta_high = _linear_predictor(cov, rows, known, confidence)
    mean, low, high = fitted.link.mean(np.array([eta, eta_low, eta_high]))
    noise = fitted.dispersion / np.where(rows.weights > 0, rows.weights, nan) if fitted.link is IDENTITY else nan
    half = critical_t(confidence, cov.errors.df) * np.hypot(std_error, np.sqrt(noise))
    numbers = np.array([mean, low, high, mean - half, mean + half])
    natural: Sequence[Forecast | None] = [None] * len(rows)
    if smeared := smearing(fitted):
        natural = [
            Forecast(*row) for row in np.vstack([smeared.mean(numbers[:3]), smeared.value(numbers[3:])]).T.tolist()
        ]
    parts = zip(numbers.T.tolist(), natural, unknown, _inputs(rows), _outside(rows), _names(rows), strict=True)
    return [
        Prediction(*own, natural=unlogged, unknown=cause, inputs=inputs, outside=outside, row=row, label=label)
        for own, unlogged, cause, inputs, outside, (row, label) in parts
    ]


def _linear_predictor(cov: Covariance, rows: NewRows, known: Mask, confidence: float) -> Array:
    """Its estimate, its standard error and its interval's two ends: a row each, with a column for each new row."""
    found = np.full((4, len(rows)), nan)
    if rows.levels:
        found[0] = values_at_levels(cov.fitted, rows.columns, rows.levels)
    else:
        for block in rows.columns.blocks():
            found[:, block] = _with_errors(replace(cov, resample=None), rows, block, confidence)
    found[:, ~known] = nan
    if cov.resample or rows.levels:
        found[1:] = nan
        slow = 0 if lies_within_clusters(cov) else MAX_SLOW_INTERVALS
        for at in np.flatnonzero(np.isfinite(found[0, :slow])):
            found[:, at : at + 1] = _with_errors(cov, rows, slice(at, at + 1), confidence)
    return found


def _with_errors(cov: Covariance, rows: NewRows, block: slice, confidence: float) -> Array:
    """With absorbed effects, a block is one row."""
    aliasing, x = cov.fitted.aliasing, rows.columns.block(block).T
    if rows.levels:
        levels = {name: int(codes[block.start]) for name, codes in rows.levels.items()}
        tests = [at_levels(cov, x[0], levels, confidence)]
    else:
        tests = estimates(cov, x @ aliasing.padded(cov.fitted.coefficients), x, aliasing.estimable(x), confidence)
    return np.transpose([(one.estimate, one.std_error, one.conf_low, one.conf_high) for one in tests])


def _inputs(rows: NewRows) -> list[dict[str, float | str]]:
    if not rows.inputs:
        return [{} for _ in range(len(rows))]
    return [dict(zip(rows.inputs, row, strict=True)) for row in zip(*map(_plain, rows.inputs.values()), strict=True)]


def _plain(column: Column) -> Sequence[float | str]:
    """What is missing is NaN."""
    if isinstance(column, Numbers):
        return column.values.tolist()
    factor = as_categories(column)
    return np.array([*factor.levels, nan], object)[factor.codes].tolist()


def _outside(rows: NewRows) -> list[tuple[str, ...]]:
    """For each row, the inputs that lie outside the range of the model's rows."""
    marks = rows.columns.outside
    found: list[tuple[str, ...]] = [()] * len(rows)
    for at in np.flatnonzero(np.any([*marks.values()], axis=0)):
        found[at] = tuple(name for name, beyond in marks.items() if beyond[at])
    return found


def _names(rows: NewRows) -> list[tuple[int | None, str | None]]:
    """Each row's number in its file, and its label."""
    if (file := rows.file) is None:
        return [(None, None)]
    labels = file.columns.get(rows.columns.design.row_label or "")
    return [(number, labels.text(at) or None if labels else None) for at, number in enumerate(file.rows.tolist())]
