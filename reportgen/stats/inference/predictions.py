"""Predictions for new rows, on the response's scale as modelled. Equals R's `predict.lm`."""

from collections.abc import Iterator, Sequence
from math import nan

import numpy as np

from reportgen.catalog import MAX_SLOW_INTERVALS
from reportgen.data.table import Column, Numbers, as_categories
from reportgen.stats.arrays import quiet
from reportgen.stats.covariance.sandwich import Covariance
from reportgen.stats.design.new_rows import NewRows
from reportgen.stats.fitted import Fitted
from reportgen.stats.inference.coefficients import critical_t
from reportgen.stats.inference.delta import delta_method, with_effects
from reportgen.stats.links import IDENTITY
from reportgen.stats.results import Array, Estimate, Forecast, Prediction
from reportgen.stats.smearing import smearing


@quiet
def predictions(cov: Covariance, rows: NewRows, confidence: float) -> list[Prediction]:
    """The interval is made on the linear predictor's scale, so that it stays among the possible means.

    The mean's error follows the model's errors. A new row's own error has the variance σ²/w under any of them; a
    count or a yes-or-no outcome has no such interval.
    """
    fitted, file, unknown, outside = cov.fitted, rows.file, rows.unknown, rows.columns.outside
    eta, errors = _linear_predictor(fitted, rows), np.full((3, len(rows)), nan)
    for lacking in unknown.values():
        eta[lacking] = nan
    for at, test in enumerate((_tests_at_levels if rows.levels else _tests)(cov, rows, eta, confidence)):
        errors[:, at] = test.std_error, test.conf_low, test.conf_high
    mean, low, high = fitted.link.mean(np.array([eta, *errors[1:]]))
    noise = fitted.dispersion / np.where(rows.weights > 0, rows.weights, nan) if fitted.link is IDENTITY else nan
    half = critical_t(confidence, cov.errors.df) * np.hypot(errors[0], np.sqrt(noise))
    numbers, smeared = np.column_stack([mean, low, high, mean - half, mean + half]), smearing(fitted)
    natural = np.hstack([smeared.mean(numbers[:, :3]), smeared.value(numbers[:, 3:])]).tolist() if smeared else None
    inputs = {name: _plain(column) for name, column in rows.inputs.items()}
    labels = file.columns.get(fitted.design.row_label or "") if file else None
    return [
        Prediction(
            *own,
            inputs={name: values[at] for name, values in inputs.items()},
            outside=tuple(name for name, beyond in outside.items() if beyond[at]),
            natural=Forecast(*natural[at]) if natural else None,
            row=int(file.rows[at]) if file else None,
            label=labels.text(at) or None if labels else None,
            unknown=next((name for name, lacking in unknown.items() if lacking[at]), None),
        )
        for at, own in enumerate(numbers.tolist())
    ]


def _linear_predictor(fitted: Fitted, rows: NewRows) -> Array:
    """NaN where the design does not identify it, as for absorbed levels that no rows connect."""
    design, aliasing, blocks = fitted.design, fitted.aliasing, map(rows.columns.block, rows.columns.blocks())
    coefficients = aliasing.padded(fitted.coefficients)
    if design.absorbed is None:
        return np.hstack([np.where(aliasing.estimable(x.T), coefficients @ x, nan) for x in blocks])
    # What the kept columns leave of an aliased one is a sum of effects, and must be the same sum in a new row.
    remainders = np.eye(design.width)[aliasing.aliased]
    remainders[:, aliasing.kept] = -aliasing.multiples.T
    left, sizes = (
        np.hstack([part(remainders) @ part(design.block(some)[:-1]) for some in design.blocks()])
        for part in (np.positive, np.abs)
    )
    effects = design.absorbed.fitted_at(np.vstack([np.asarray(fitted.offset), left]), rows.levels)
    own = np.hstack([np.vstack([coefficients, remainders]) @ x for x in blocks])
    identified = (np.abs(own[1:] - effects[1:]) <= 1e-8 * sizes.max(axis=1, keepdims=True)).all(axis=0)
    return np.where(identified, own[0] + effects[0], nan)


def _tests(cov: Covariance, rows: NewRows, eta: Array, confidence: float) -> Iterator[Estimate]:
    """Of each row's linear predictor; under a bootstrap, of the first rows' only."""
    for block in [slice(MAX_SLOW_INTERVALS)] if cov.resample else rows.columns.blocks():
        yield from delta_method(cov, np.column_stack([eta[block], rows.columns.block(block).T]), confidence)


def _tests_at_levels(cov: Covariance, rows: NewRows, eta: Array, confidence: float) -> Iterator[Estimate]:
    """The same with absorbed effects, for the first rows. Levels that lie within clusters have no clustered error."""
    design, within = cov.fitted.design, cov.fitted.kernel.design
    assert within.absorbed is not None
    sets = within.absorbed.sets
    if not cov.fitted.exact and any(one.keeps_constant(way.codes) for one in sets.values() for way in design.clusters):
        return
    for at, x in enumerate(rows.columns.block(slice(MAX_SLOW_INTERVALS)).T):
        if np.isnan(eta[at]):
            yield Estimate()
            continue
        levels = {name: int(codes[at]) for name, codes in rows.levels.items()}
        column = within.absorbed.influence(levels)
        shares = column if within.weights is None else column * within.weights
        gradient = x - sum(design.block(some)[:-1] @ shares[some] for some in design.blocks())
        size = sum(np.abs(design.block(some)[:-1]) @ np.abs(shares[some]) for some in design.blocks())
        gradient[np.abs(gradient) <= 1e-10 * size] = 0.0
        level_rows = [sets[name].codes == level for name, level in levels.items()]
        yield with_effects(cov, eta[at], gradient, column, confidence, level_rows)


def _plain(column: Column) -> Sequence[float | str]:
    """What is missing is NaN."""
    if isinstance(column, Numbers):
        return column.values.tolist()
    factor = as_categories(column)
    return np.array([*factor.levels, nan], object)[factor.codes].tolist()
