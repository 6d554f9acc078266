"""Least squares, the kernel of every estimator."""

from functools import cached_property
from math import nan

import numpy as np

from reportgen.stats.arrays import quiet, ratio
from reportgen.stats.design.matrix import Design
from reportgen.stats.estimators.factorization import Factorization
from reportgen.stats.estimators.rank import triangle_of
from reportgen.stats.estimators.refinement import residuals_and_gradient
from reportgen.stats.results import Array

_ILL_CONDITIONED = 100.0
_NEAR_EXACT = 1e-2
"""Residuals this short beside the response have lost two digits to cancellation."""
_MAX_REFINEMENTS = 5


class LeastSquares(Factorization):
    """The weighted least-squares solution, refined where it is ill-conditioned. `coefficients` omit aliased columns."""

    @quiet
    def __init__(self, design: Design, known: tuple[Array, Array] | None = None) -> None:
        super().__init__(design, known)
        span = self._span
        self.n, self.df = design.n, design.n - self.rank
        solution = span.inverse @ span.inside[:, -1]
        self.coefficients = solution.copy()
        self.coefficients[:1] += self._shift[-1] - self._shift[self.kept] @ solution
        self.noise = float(span.noise[-1] + np.abs(solution) @ span.noise[self.kept])
        """The length of the residuals that rounding alone could leave."""
        residual_norm = np.linalg.norm(span.outside[:, -1])
        self._solution, self._refined = solution, None
        if span.condition > _ILL_CONDITIONED or residual_norm <= _NEAR_EXACT * span.lengths[-1]:
            self._refined = self._refine()
        self.rss = float(residual_norm**2 if self._refined is None else self._refined @ self._refined)
        self.exact = not self.df or self.rss <= self.noise**2
        if self.exact:
            self.rss, self._refined = 0.0, np.zeros(self.n)
            contributions = np.abs(self.coefficients) * np.linalg.norm(self.condensed_x, axis=0)
            self.coefficients[contributions <= self.noise / 100] = 0.0
        self.variance = ratio(self.rss, self.df)
        explained = span.inside[design.intercept :, -1]
        self.ess = float(explained @ explained) if explained @ explained > self.noise**2 else 0.0
        self.tss = self.ess + self.rss

    def errors(self) -> Array:
        """Each row's y − Xβ, without the weights, in a new array."""
        if self._refined is None:
            return self._combined(np.append(-self.aliasing.padded(self._solution), 1.0)[None])[0]
        return self.design.unweighted(self._refined.copy())

    @cached_property
    def residuals(self) -> Array:
        """√w·e."""
        return self.design.weighted(self.errors()) if self._refined is None else self._refined

    def _refine(self) -> Array:
        """Correct the coefficients in place by iterative refinement, and return the weighted residuals."""
        for _ in range(_MAX_REFINEMENTS):
            residuals, gradient = residuals_and_gradient(
                self.design, self.aliasing.padded(self.coefficients), self._shift
            )
            step = gradient[self.kept] @ self._span.inverse
            correction = self.bread_root @ step
            self.coefficients += correction
            # Each round gains many digits, so after a small correction the next would be lost in rounding.
            sizes = self._span.lengths[self.kept]
            if np.linalg.norm(correction * sizes) <= 1e-11 * np.linalg.norm(self.coefficients * sizes):
                break
        residuals -= self.unweighted_combinations(step[None])[0]
        return self.design.weighted(residuals)

    @cached_property
    def _log_weights(self) -> float:
        return 0.0 if self.design.weights is None else float(np.log(self.design.weights).sum())

    def criteria(self, rss: float, rank: int) -> tuple[float, float, float]:
        """R's log-likelihood, AIC and BIC of a model on these rows, in which the variance counts as a parameter."""
        if rss <= 0:
            return nan, nan, nan
        deviance = float(self.n * (np.log(2 * np.pi * rss / self.n) + 1) - self._log_weights)
        return -deviance / 2, deviance + 2 * (rank + 1), deviance + float(np.log(self.n)) * (rank + 1)

    def r_squared(self, rss: float, ess: float, rank: int) -> tuple[float, float]:
        """R² and adjusted R² of a model on these rows. Without an intercept or absorbed effects they are uncentred."""
        total_df = self.n - 1 if self.design.has_constant else self.n
        unexplained = ratio(rss, rss + ess) * ratio(total_df, self.n - rank)
        return ratio(ess, rss + ess), 1 - unexplained

    def without(self, position: int) -> "LeastSquares":
        """The fit to the other rows, by downdating R. Where that would cancel digits, the rows are read again."""
        design = self.design.without(position)
        one_less_h = 1 - self.leverage[position]
        rss = self.rss - self.residuals[position] ** 2 / one_less_h if one_less_h else 0.0
        if one_less_h < 1e-3 or rss < 1e-3 * self.rss:
            return LeastSquares(design)
        q = self.basis(np.array([position]))[:, 0]
        inside = self._span.inside.copy()
        inside[:, -1] -= q * self.residuals[position] / one_less_h
        # The symmetric square root of I − qq', which is Q'Q without the row.
        inside -= np.outer(q, q @ inside) / (1 + one_less_h**0.5)
        residual_row = np.append(np.zeros(design.width), rss**0.5)
        return LeastSquares(design, (self._shift, triangle_of(np.vstack([inside, residual_row]))))
