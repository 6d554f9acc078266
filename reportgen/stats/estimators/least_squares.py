"""Least squares by QR. One object owns the factorization, and every statistic is a function of it.

With √w·X = QR, the fit is `effects` = Q'√w·y. Inference is done in these orthonormal coordinates, where a linear
function of the coefficients is a direction, so an ill-conditioned X costs no more digits than it must.
"""

from collections.abc import Iterator
from functools import cached_property
from math import nan

import numpy as np

from reportgen.data.table import Index
from reportgen.stats.arrays import Mask, quiet, ratio
from reportgen.stats.design.matrix import Design
from reportgen.stats.estimators.rank import Span, rounding, tidy, triangle, triangle_of
from reportgen.stats.estimators.refinement import residuals_and_gradient
from reportgen.stats.results import Array

_ILL_CONDITIONED = 100.0
_NEAR_EXACT = 1e-2
"""Residuals this short beside the response have lost two digits to cancellation."""
_MAX_REFINEMENTS = 5
_SAMPLE_ROWS = 512
_EPSILON = float(np.finfo(float).eps)


class Factorization:
    """The R factor of √w·[X y], after a typical value is taken off each column where there is an intercept.

    That shift changes only the intercept, and keeps a large offset, as in years or timestamps, from costing digits.
    """

    def __init__(self, design: Design, known: tuple[Array, Array] | None = None) -> None:
        """`known` is the shift and the triangle, where they can be had without reading the rows."""
        self.design = design
        self.shift = _typical_values(design) if known is None else known[0]
        r = triangle(self.compressed(), design.width + 1) if known is None else known[1]
        self.span = Span(r, design.width, rounding(r, self.shift))
        self.kept, self.rank = self.span.kept, self.span.rank

    def shifted(self, rows: Index) -> Array:
        block = self.design.block(rows)
        block -= self.shift[:, None]
        return self.design.weighted(block, rows)

    def regressors(self, rows: Index) -> Array:
        """The shifted, weighted columns that were kept, as rows."""
        block = self.shifted(rows)
        return block[:-1] if self.rank == self.design.width else block[self.kept]

    def basis(self, rows: Index) -> Array:
        """These rows of Q, as columns."""
        return self.span.inverse.T @ self.regressors(rows)

    def _nonzero_blocks(self) -> Iterator[tuple[Index, Index, Array]]:
        """Rows in any order, the columns that are not all 0 in them, and their shifted values."""
        order = self.design.by_level
        for rows in self.design.blocks():
            if order is None:
                yield rows, slice(None), self.shifted(rows)
            else:
                block = self.shifted(order[rows])
                columns = np.append(np.flatnonzero(block[:-1].any(axis=1)), -1)
                yield order[rows], columns, block[columns]

    def compressed(self, scale: Array | None = None) -> Iterator[Array]:
        """Blocks with the cross products of the shifted rows, each times its `scale`, but often far fewer rows."""
        for rows, columns, block in self._nonzero_blocks():
            if scale is not None:
                block *= scale[rows]
            if isinstance(columns, slice):
                yield block
            else:
                short = np.zeros((self.design.width + 1, len(block)))
                short[columns] = triangle([block], len(block)).T
                yield short

    def along(self, directions: Array) -> Iterator[tuple[Index, Array]]:
        """Q times each direction, for a block of rows at a time, in any order."""
        multipliers = np.zeros((len(directions), self.design.width + 1))
        multipliers[:, self.kept] = directions @ self.span.inverse.T
        for rows, columns, block in self._nonzero_blocks():
            yield rows, multipliers[:, columns] @ block

    @cached_property
    def names(self) -> tuple[str, ...]:
        """The estimable coefficients."""
        return tuple(self.design.names[column] for column in self.kept)

    @cached_property
    def r(self) -> Array:
        """The R factor of √w·X itself, for the kept columns."""
        inside = self.span.inside
        return inside[:, self.kept] + np.outer(inside[:, 0], self.shift[self.kept])

    @cached_property
    def r_inverse(self) -> Array:
        """Its inverse: a row is a coefficient's direction, and (X'WX)⁻¹ is this times its transpose."""
        inverse = self.span.inverse.copy()
        inverse[0] -= self.shift[self.kept] @ self.span.inverse
        return inverse

    @cached_property
    def means(self) -> Array:
        """The weighted mean of each column of [X y]. Only with an intercept."""
        return self.shift + self.span.inside[0] / self.span.inside[0, 0]

    def directions(self, functions: Array) -> Array:
        """Linear functions of the kept coefficients, a row each, as functions of the effects."""
        used = np.flatnonzero(functions.any(axis=0))
        if self.design.intercept and 0 in used:
            return (functions - np.outer(functions[:, 0], self.shift[self.kept])) @ self.span.inverse
        return functions[:, used] @ self.span.inverse[used]

    @cached_property
    def multiples(self) -> Array:
        """A column for each aliased column of X: the multiples of the kept ones that add up to it."""
        multiples, doubt = self.span.dependencies
        if not self.design.intercept:
            return multiples
        span, others = self.span, self.kept[1:]
        constant = self.means[span.aliased] - self.means[others] @ multiples[1:]
        noise = (span.noise[span.aliased] + span.noise[others] @ np.abs(multiples[1:])) / span.lengths[0]
        return np.vstack([tidy(constant, noise + np.abs(self.means[others]) @ doubt[1:])[0], multiples[1:]])

    def estimable(self, functions: Array) -> Mask:
        """Whether each function of all the coefficients is the same whichever dependent column is left out."""
        kept, aliased = functions[:, self.kept], functions[:, self.span.aliased]
        size = np.abs(aliased) + np.abs(kept) @ np.abs(self.multiples)
        return (np.abs(aliased - kept @ self.multiples) <= 1e-9 * size).all(axis=1)

    def combinations(self, directions: Array) -> Iterator[Array]:
        """Q times each direction, whole. A few are made in each pass over the rows, to bound the memory."""
        batch = max(4, self.rank // 4)
        for start in range(0, len(directions), batch):
            some = directions[start : start + batch]
            vectors = np.empty((len(some), self.design.n))
            for rows, values in self.along(some):
                vectors[:, rows] = values
            yield from vectors

    @cached_property
    def leverage(self) -> Array:
        """The hat matrix's diagonal, exactly 1 where it is 1 but for rounding."""
        leverage = np.empty(self.design.n)
        for rows, basis in self.along(np.eye(self.rank)):
            leverage[rows] = np.einsum("ij,ij->j", basis, basis)
        leverage[leverage > 1 - max(1e-10, 16 * _EPSILON * self.span.condition)] = 1.0
        return leverage


class LeastSquares(Factorization):
    """`coefficients` are those of the kept columns, and `residuals` are √w·e."""

    @quiet
    def __init__(self, design: Design, known: tuple[Array, Array] | None = None) -> None:
        super().__init__(design, known)
        span = self.span
        self.n, self.df = design.n, design.n - self.rank
        self.effects = span.inside[:, -1]
        solution = span.inverse @ self.effects
        self.coefficients = solution.copy()
        self.coefficients[0] += self.shift[-1] - self.shift[self.kept] @ solution
        self.noise = float(span.noise[-1] + np.abs(solution) @ span.noise[self.kept])
        """The length of the residuals that rounding alone could leave."""
        left = np.linalg.norm(span.outside[:, -1])
        if span.condition > _ILL_CONDITIONED or left <= _NEAR_EXACT * span.lengths[-1]:
            self.residuals = self._refine()
        else:
            self.residuals = self._combine(np.append(-self.padded(solution), 1.0))
        self.rss = float(self.residuals @ self.residuals)
        self.exact = not self.df or self.rss <= self.noise**2
        if self.exact:
            self.rss, self.residuals = 0.0, np.zeros(self.n)
            self.coefficients[np.abs(self.coefficients) * np.linalg.norm(self.r, axis=0) <= self.noise / 100] = 0.0
        self.variance = ratio(self.rss, self.df)
        self.sigma = self.variance**0.5
        explained = self.effects[design.intercept :]
        self.ess = float(explained @ explained) if explained @ explained > self.noise**2 else 0.0
        self.tss = self.ess + self.rss

    def padded(self, values: Array, fill: float = 0.0) -> Array:
        """Values for the kept columns, spread over all the design's."""
        spread = np.full(self.design.width, fill)
        spread[self.kept] = values
        return spread

    def _combine(self, multipliers: Array) -> Array:
        vector = np.empty(self.n)
        for rows in self.design.blocks():
            vector[rows] = multipliers @ self.shifted(rows)
        return vector

    def _refine(self) -> Array:
        for _ in range(_MAX_REFINEMENTS):
            residuals, gradient = residuals_and_gradient(self.design, self.padded(self.coefficients), self.shift)
            step = gradient[self.kept] @ self.span.inverse
            correction = self.r_inverse @ step
            self.coefficients += correction
            # Each round gains many digits, so after a small correction the next would be lost in rounding.
            sizes = self.span.lengths[self.kept]
            if np.linalg.norm(correction * sizes) <= 1e-11 * np.linalg.norm(self.coefficients * sizes):
                break
        return self.design.weighted(residuals) - self._combine(np.append(self.padded(self.span.inverse @ step), 0.0))

    @cached_property
    def fitted(self) -> Array:
        """On the response's own scale, without the weights."""
        return self.design.y - self.design.unweighted(self.residuals)

    @cached_property
    def ordered_residuals(self) -> Array:
        return np.sort(self.residuals)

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
        """Plain and adjusted, for a model on these rows. Without an intercept they are uncentred."""
        unexplained = ratio(rss, rss + ess) * ratio(self.n - self.design.intercept, self.n - rank)
        return ratio(ess, rss + ess), 1 - unexplained

    def without(self, position: int) -> "LeastSquares":
        """The fit to the other rows, by downdating R. Where that would cancel digits, the rows are read again."""
        design = self.design.without(position)
        spare = 1 - self.leverage[position]
        rss = self.rss - self.residuals[position] ** 2 / spare if spare else 0.0
        if spare < 1e-3 or rss < 1e-3 * self.rss:
            return LeastSquares(design)
        row = self.basis(np.array([position]))[:, 0]
        inside = self.span.inside.copy()
        inside[:, -1] -= row * self.residuals[position] / spare
        # The symmetric square root of I − qq', which is Q'Q without the row.
        inside -= np.outer(row, row @ inside) / (1 + spare**0.5)
        leftover = np.append(np.zeros(design.width), rss**0.5)
        return LeastSquares(design, (self.shift, triangle_of(np.vstack([inside, leftover]))))


def _typical_values(design: Design) -> Array:
    if not design.intercept:
        return np.zeros(design.width + 1)
    rows = np.arange(0, design.n, max(1, design.n // _SAMPLE_ROWS))
    # Medians, so that one wild value does not swamp the digits of all the others.
    shift = np.sort(design.block(rows), axis=1)[:, len(rows) // 2].copy()
    shift[0] = 0.0
    return shift
