"""The delta method for effects, scenarios and predictions, which may move with absorbed effects too.

Their errors equal those of the model with dummies. The absorbed effects are a weighted sum of the rows, and so is the
estimate. Its error is that of the coefficient of a single column, which holds those weights.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from reportgen.data.table import Categories
from reportgen.stats.arrays import Mask
from reportgen.stats.covariance.sandwich import Covariance, covariance
from reportgen.stats.design.matrix import Term
from reportgen.stats.estimators.least_squares import LeastSquares
from reportgen.stats.fitted import Fitted
from reportgen.stats.inference.coefficients import estimates
from reportgen.stats.results import Array, Estimate

Linearized = Array
"""Functions of the coefficients, a row each: the value, and then the gradient over all the design's columns, net of
any absorbed effects. Sums, differences and multiples of rows are such functions too.

One that moves with the absorbed effects, as under a link or a logarithm, goes on with its derivative with respect to
each row's linear predictor."""


def delta_method(cov: Covariance, functions: Linearized, confidence: float) -> list[Estimate]:
    """All NaN for a function that has no value, or that the design does not identify.

    A bootstrap draws only for the coefficients, so it leaves out the absorbed effects' own error.
    """
    fitted, within = cov.fitted, cov.fitted.kernel.design
    values, (gradients, by_rows) = functions[:, 0], np.hsplit(functions[:, 1:], [fitted.design.width])
    tests = estimates(cov, values, gradients, np.isfinite(values) & fitted.aliasing.estimable(gradients), confidence)
    for at in np.flatnonzero(by_rows.any(axis=1)):
        if within.absorbed and not cov.resample and tests[at].std_error > 0:
            column = by_rows[at] if within.weights is None else by_rows[at] / within.weights
            within.absorbed.remove(left := column[None].copy())
            column = column - left[0]
            tests[at] = with_effects(replace(cov, untestable=None), values[at], gradients[at], column, confidence)
    return tests


def with_effects(
    cov: Covariance, value: float, gradient: Array, column: Array, confidence: float, level_rows: Sequence[Mask] = ()
) -> Estimate:
    """`column` holds the rows' weights in the effects' part of the value, which rests on each set of `level_rows`."""
    fitted, within = cov.fitted, cov.fitted.kernel.design
    function = gradient[None, fitted.aliasing.kept]
    direction = fitted.directions(function)
    column = column + within.unweighted(next(fitted.kernel.combinations(direction)))
    term = Term((fitted.design.response,), (False,))
    kernel = LeastSquares(replace(within, terms=(term,), replaced={0: column, -1: column}))
    untestable, testable = kernel.bread_root, np.empty((1, 0))
    shifts = untestable if cov.undefined(function, direction)[0] else testable
    single = Fitted.of(
        kernel,
        own_residuals=fitted.residuals,
        dispersion=fitted.dispersion,
        df=fitted.df,
        absorbed=_Others(fitted, kernel),
        one_row=lambda: (np.zeros(0, np.intp), shifts),
        one_cluster=lambda clusters: shifts if all(np.ptp(clusters.codes[rows]) for rows in level_rows) else untestable,
    )
    errors = replace(covariance(single, cov.choice), resample=None)
    return delta_method(errors, np.array([[value, kernel.bread_root[0, 0] ** -2]]), confidence)[0]


@dataclass(frozen=True)
class _Others:
    """All of a model but that single column, which still counts in n − k and in each row's leverage."""

    model: Fitted
    single: LeastSquares

    def parameters(self, clusters: Sequence[Categories]) -> int:
        return self.model.parameters(clusters) - 1

    def leverage(self) -> Array:
        return self.model.leverage - self.single.leverage
