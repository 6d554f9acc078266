"""Predictions and averages that hold absorbed effects. They and their errors equal those of the model with dummies.

The levels' effects are a weighted sum of the rows, and so is the estimate. Its error is that of the coefficient of
a single column, which holds those weights.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from reportgen.data.table import Categories
from reportgen.stats.arrays import Mask, Positions
from reportgen.stats.covariance.sandwich import Covariance, covariance
from reportgen.stats.design.matrix import Term
from reportgen.stats.design.recoded import Recoded
from reportgen.stats.estimators.least_squares import LeastSquares
from reportgen.stats.fitted import Fitted
from reportgen.stats.inference.coefficients import estimates
from reportgen.stats.results import Array, Estimate


def values_at_levels(fitted: Fitted, columns: Recoded, levels: Mapping[str, Positions]) -> Array:
    """The linear predictor of many rows at once, without its error. NaN where the design does not identify it."""
    design, aliasing = fitted.design, fitted.aliasing
    assert design.absorbed is not None and fitted.offset is not None
    # What the kept columns leave of an aliased one is a sum of effects, and must be the same sum in a new row.
    functions = np.zeros((1 + len(aliasing.aliased), design.width))
    functions[0] = aliasing.padded(fitted.coefficients)
    functions[1:, aliasing.aliased], functions[1:, aliasing.kept] = np.eye(len(aliasing.aliased)), -aliasing.multiples.T
    left, sizes = (
        np.hstack([part(functions[1:]) @ part(design.block(rows)[:-1]) for rows in design.blocks()])
        for part in (np.positive, np.abs)
    )
    effects = design.absorbed.fitted_at(np.vstack([np.asarray(fitted.offset), left]), levels)
    own = np.hstack([functions @ columns.block(rows) for rows in columns.blocks()])
    identified = (np.abs(own[1:] - effects[1:]) <= 1e-8 * sizes.max(axis=1, keepdims=True)).all(axis=0)
    return np.where(identified, own[0] + effects[0], np.nan)


def lies_within_clusters(cov: Covariance) -> bool:
    """Whether each level of some set of effects lies in one cluster, so that no prediction has a clustered error."""
    design = cov.fitted.design
    sets = design.absorbed.sets.values() if design.absorbed and not cov.fitted.exact else ()
    return any(groups.keeps_constant(clusters.codes) for groups in sets for clusters in design.clusters)


def at_levels(cov: Covariance, x: Array, levels: Mapping[str, int], confidence: float) -> Estimate:
    """The linear predictor. Levels that nothing connects have none."""
    fitted, design, within = cov.fitted, cov.fitted.design, cov.fitted.kernel.design
    assert within.absorbed is not None and fitted.offset is not None
    if (column := within.absorbed.influence(levels)) is None:
        return Estimate()
    shares = column if within.weights is None else column * within.weights
    gap = x - sum(design.block(rows)[:-1] @ shares[rows] for rows in design.blocks())
    size = sum(np.abs(design.block(rows)[:-1]) @ np.abs(shares[rows]) for rows in design.blocks())
    gap[np.abs(gap) <= 1e-10 * size] = 0.0
    value = x @ fitted.aliasing.padded(fitted.coefficients) + shares @ np.asarray(fitted.offset)
    level_rows = [within.absorbed.sets[name].codes == level for name, level in levels.items()]
    return _weighted_sum(cov, float(value), gap, column, level_rows, confidence)


def with_error_of_effects(
    cov: Covariance, test: Estimate, gradient: Array, by_row: Array, confidence: float
) -> Estimate:
    """The `test` of a function that moves with the absorbed effects too, as it does under a link or a logarithm.

    `by_row` holds its derivative with respect to each row's linear predictor, and `gradient` that with respect to the
    coefficients, net of the effects. A bootstrap draws only for the coefficients, so its test stands.
    """
    within = cov.fitted.kernel.design
    if within.absorbed is None or cov.resample or not test.std_error > 0 or not by_row.any():
        return test
    column = by_row if within.weights is None else by_row / within.weights
    left = column[None].copy()
    within.absorbed.remove(left)
    return _weighted_sum(replace(cov, untestable=None), test.estimate, gradient, column - left[0], [], confidence)


def _weighted_sum(
    cov: Covariance, value: float, gradient: Array, column: Array, level_rows: Sequence[Mask], confidence: float
) -> Estimate:
    """`column` holds the rows' weights in the effects' part of it. It rests on each of the sets of `level_rows`."""
    fitted, within = cov.fitted, cov.fitted.kernel.design
    function = gradient[None, fitted.aliasing.kept]
    direction = fitted.directions(function)
    column = column + within.unweighted(next(fitted.kernel.combinations(direction)))
    term = Term((fitted.design.response,), (False,))
    kernel = LeastSquares(replace(within, terms=(term,), replaced={0: column, -1: column}))

    def shifts(alone: bool) -> Array:
        return kernel.bread_root if alone or cov.undefined(function, direction)[0] else np.empty((1, 0))

    def one_cluster(clusters: Categories) -> Array:
        return shifts(not all(np.ptp(clusters.codes[rows]) for rows in level_rows))

    single = Fitted.of(
        kernel,
        own_residuals=fitted.residuals,
        dispersion=fitted.dispersion,
        df=fitted.df,
        absorbed=_Others(fitted, kernel),
        one_row=lambda: (np.zeros(0, np.intp), shifts(False)),
        one_cluster=one_cluster,
    )
    errors = replace(covariance(single, cov.choice), resample=None)
    defined = fitted.aliasing.estimable(gradient[None])
    return estimates(errors, np.array([value]), kernel.bread_root**-2, defined, confidence)[0]


@dataclass(frozen=True)
class _Others:
    """All of a model but that single column, which still counts in n − k and in each row's leverage."""

    model: Fitted
    single: LeastSquares

    def parameters(self, clusters: Sequence[Categories]) -> int:
        return self.model.parameters(clusters) - 1

    def leverage(self) -> Array:
        return self.model.leverage - self.single.leverage
