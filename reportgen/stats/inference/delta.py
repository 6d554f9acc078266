"""The delta method for effects, scenarios and predictions, which may depend on absorbed effects too.

Their errors equal those of the model with dummies. To first order such an estimate is a weighted sum of the responses,
c'Wy. So it has the error of a regression on the single column c, with the model's residuals.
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
any absorbed effects. Sums, differences and multiples of rows are such functions too. One that depends on the absorbed
effects, as under a link or a logarithm, has n more entries: its derivative with respect to each row's η."""


def delta_method(cov: Covariance, functions: Linearized, confidence: float) -> list[Estimate]:
    """A test and an interval for each function; all NaN for one that has no value or is not estimable.

    A bootstrap draws only for the coefficients, so it leaves out the absorbed effects' own error.
    """
    fitted, within = cov.fitted, cov.fitted.kernel.design
    values, (gradients, by_rows) = functions[:, 0], np.hsplit(functions[:, 1:], [fitted.design.width])
    tests = estimates(cov, values, gradients, np.isfinite(values) & fitted.aliasing.estimable(gradients), confidence)
    for i in np.flatnonzero(by_rows.any(axis=1)):
        if within.absorbed and not cov.resample and tests[i].std_error > 0:
            column = by_rows[i] if within.weights is None else by_rows[i] / within.weights
            within.absorbed.remove(demeaned := column[None].copy())
            column = column - demeaned[0]
            unchecked = replace(cov, decisive_shifts=None)
            tests[i] = delta_with_effects(unchecked, values[i], gradients[i], column, confidence)
    return tests


def delta_with_effects(
    cov: Covariance, value: float, gradient: Array, column: Array, confidence: float, level_rows: Sequence[Mask] = ()
) -> Estimate:
    """The test of a value that depends on absorbed effects. `column` is their part of c, and `level_rows` marks the
    rows of each level that it depends on: a level that lies within one cluster leaves it no clustered error."""
    fitted, within = cov.fitted, cov.fitted.kernel.design
    function = gradient[None, fitted.aliasing.kept]
    direction = fitted.directions(function)
    column = column + within.unweighted(next(fitted.kernel.combinations(direction)))
    term = Term((fitted.design.response,), (False,))
    kernel = LeastSquares(replace(within, terms=(term,), replaced={0: column, -1: column}))
    no_error = kernel.bread_root
    shifts = no_error if cov.undefined(function, direction)[0] else np.empty((1, 0))
    single = Fitted.of(
        kernel,
        model_residuals=fitted.residuals,
        dispersion=fitted.dispersion,
        df=fitted.df,
        absorbed=_OtherColumns(fitted, kernel),
        row_shifts=lambda: (np.zeros(0, np.intp), shifts),
        cluster_shifts=lambda way: shifts if all(np.ptp(way.codes[rows]) for rows in level_rows) else no_error,
    )
    errors = replace(covariance(single, cov.choice), resample=None)
    # The single coefficient is c'Wy/c'Wc, so the gradient is c'Wc.
    return delta_method(errors, np.array([[value, kernel.bread_root[0, 0] ** -2]]), confidence)[0]


@dataclass(frozen=True)
class _OtherColumns:
    """The model's columns other than c, which still count in n − k and in each row's leverage."""

    model: Fitted
    single: LeastSquares

    def parameters(self, clusters: Sequence[Categories]) -> int:
        return self.model.parameters(clusters) - 1

    def leverage(self) -> Array:
        return self.model.leverage - self.single.leverage
