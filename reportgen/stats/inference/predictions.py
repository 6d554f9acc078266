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
from reportgen.stats.inference.delta import delta_method, delta_with_effects
from reportgen.stats.links import IDENTITY
from reportgen.stats.results import Array, Estimate, Forecast, Prediction
from reportgen.stats.smearing import smearing


@quiet
def predictions(cov: Covariance, rows: NewRows, confidence: float) -> list[Prediction]:
    """Each new row's mean, with its confidence and prediction intervals.

    The first is made on the linear predictor's scale, so that it stays among the possible means. The second adds the
    variance σ²/w under any kind of error; a count or a yes-or-no outcome has none.
    """
    fitted, file, unknown, outside = cov.fitted, rows.file, rows.unknown, rows.columns.outside
    eta = _linear_predictor(fitted, rows)
    for lacking in unknown.values():
        eta[lacking] = nan
    std_errors, eta_low, eta_high = np.full((3, len(rows)), nan)
    tests = _tests_with_effects if rows.levels else _tests
    for i, test in enumerate(tests(cov, rows, eta, confidence)):
        std_errors[i], eta_low[i], eta_high[i] = test.std_error, test.conf_low, test.conf_high
    mean, low, high = fitted.link.mean(np.array([eta, eta_low, eta_high]))
    variance = fitted.dispersion / np.where(rows.weights > 0, rows.weights, nan) if fitted.link is IDENTITY else nan
    half_width = critical_t(confidence, cov.errors.df) * np.hypot(std_errors, np.sqrt(variance))
    numbers = np.column_stack([mean, low, high, mean - half_width, mean + half_width])
    smeared = smearing(fitted)
    natural = np.hstack([smeared.mean(numbers[:, :3]), smeared.value(numbers[:, 3:])]).tolist() if smeared else None
    inputs = {name: _plain(column) for name, column in rows.inputs.items()}
    labels = file.columns.get(fitted.design.row_label or "") if file else None
    return [
        Prediction(
            *forecast,
            inputs={name: values[i] for name, values in inputs.items()},
            outside=tuple(name for name, is_outside in outside.items() if is_outside[i]),
            natural=Forecast(*natural[i]) if natural else None,
            row=int(file.rows[i]) if file else None,
            label=(labels.text(i) or None) if labels else None,
            unknown=next((name for name, lacking in unknown.items() if lacking[i]), None),
        )
        for i, forecast in enumerate(numbers.tolist())
    ]


def _linear_predictor(fitted: Fitted, rows: NewRows) -> Array:
    """Each new row's η; NaN where it is not estimable, as for absorbed levels that no rows connect."""
    design, aliasing, blocks = fitted.design, fitted.aliasing, map(rows.columns.block, rows.columns.blocks())
    coefficients = aliasing.padded(fitted.coefficients)
    if design.absorbed is None:
        return np.hstack([np.where(aliasing.estimable(x.T), coefficients @ x, nan) for x in blocks])
    # An aliased column, less its multiples of the kept ones, is a sum of effects. So it must be in a new row too.
    remainders = np.eye(design.width)[aliasing.aliased]
    remainders[:, aliasing.kept] = -aliasing.multiples.T
    in_data = np.hstack([remainders @ design.block(part)[:-1] for part in design.blocks()])
    sizes = np.hstack([np.abs(remainders) @ np.abs(design.block(part)[:-1]) for part in design.blocks()])
    # In both, the first row is a part of η, and the others are the remainders.
    from_effects = design.absorbed.fitted_at(np.vstack([np.asarray(fitted.offset), in_data]), rows.levels)
    from_x = np.hstack([np.vstack([coefficients, remainders]) @ x for x in blocks])
    estimable = (np.abs(from_x[1:] - from_effects[1:]) <= 1e-8 * sizes.max(axis=1, keepdims=True)).all(axis=0)
    return np.where(estimable, from_x[0] + from_effects[0], nan)


def _tests(cov: Covariance, rows: NewRows, eta: Array, confidence: float) -> Iterator[Estimate]:
    """The error and interval of each row's η; under a bootstrap, of the first rows' only."""
    for block in [slice(MAX_SLOW_INTERVALS)] if cov.resample else rows.columns.blocks():
        yield from delta_method(cov, np.column_stack([eta[block], rows.columns.block(block).T]), confidence)


def _tests_with_effects(cov: Covariance, rows: NewRows, eta: Array, confidence: float) -> Iterator[Estimate]:
    """The error and interval of the first rows' η, with absorbed effects. Levels nested in clusters have none."""
    design, within = cov.fitted.design, cov.fitted.kernel.design
    assert within.absorbed is not None
    sets = within.absorbed.sets
    if not cov.fitted.exact and any(one.keeps_constant(way.codes) for one in sets.values() for way in design.clusters):
        return
    for i, x in enumerate(rows.columns.block(slice(MAX_SLOW_INTERVALS)).T):
        if np.isnan(eta[i]):
            yield Estimate()
            continue
        levels = {name: int(codes[i]) for name, codes in rows.levels.items()}
        column = within.absorbed.influence(levels)
        shares = column if within.weights is None else column * within.weights
        gradient = x - sum(design.block(part)[:-1] @ shares[part] for part in design.blocks())
        size = sum(np.abs(design.block(part)[:-1]) @ np.abs(shares[part]) for part in design.blocks())
        gradient[np.abs(gradient) <= 1e-10 * size] = 0.0
        level_rows = [sets[name].codes == level for name, level in levels.items()]
        yield delta_with_effects(cov, eta[i], gradient, column, confidence, level_rows)


def _plain(column: Column) -> Sequence[float | str]:
    """A column's values as numbers or text, with NaN for a missing one."""
    if isinstance(column, Numbers):
        return column.values.tolist()
    factor = as_categories(column)
    return np.array([*factor.levels, nan], object)[factor.codes].tolist()
