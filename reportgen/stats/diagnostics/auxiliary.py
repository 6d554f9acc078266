"""Tests that regress the residuals or their squares on something: of constant variance, and of form."""

import itertools
from collections.abc import Callable

import numpy as np
from scipy import special

from reportgen.stats.arrays import blocks, finite, moments, ratio
from reportgen.stats.diagnostics.results import Skipped, Test
from reportgen.stats.estimators.least_squares import LeastSquares
from reportgen.stats.estimators.rank import AUXILIARY_TOLERANCE, Span, rounding, triangle
from reportgen.stats.results import Array

MAX_WHITE_TERMS = 1_000
_MAX_WHITE_WORK = 1e11
"""Rows times the square of the terms: a few seconds' work."""
_DEGENERATE = Skipped("degenerate")


def chi_squared(statistic: float, df: int, size: float) -> Test:
    return Test(statistic, float(special.chdtrc(df, statistic)), (df,), size)


def _squares(fit: LeastSquares) -> tuple[Array, float]:
    """e² over its mean, less 1; and the sum of squares of that, which is 0 where all residuals are of one size."""
    squares = fit.residuals**2 * (fit.n / fit.rss) - 1
    total = float(squares @ squares)
    return squares, total if total > 1e-20 * fit.n else 0.0


def beside(fit: LeastSquares, vectors: Callable[[slice], Array]) -> tuple[float, float, float, int]:
    """Regress the last of some vectors on the model's columns and then on the other vectors.

    Returns the sums of squares that the model explains, that the others add, and that is left; and the rank added.
    """
    inside, span = fit.partial_out(vectors)
    added, left = span.inside[:, -1], span.outside[:, -1]
    return float(inside[-1] @ inside[-1]), float(added @ added), float(left @ left), span.rank


def _spread_of_fitted(fit: LeastSquares) -> tuple[float, float]:
    """Their mean and sum of squares; the latter is 0 where they differ only by rounding."""
    mean, squares = moments(fit.fitted)
    varies = fit.ess > 0 and squares > fit.n * (1e-14 * mean) ** 2
    return mean, squares if varies else 0.0


def breusch_pagan(fit: LeastSquares) -> Test | Skipped:
    """The original score test, on the fitted values. Equals `car::ncvTest` and olsrr's."""
    (squares, total), (mean, spread) = _squares(fit), _spread_of_fitted(fit)
    if not spread:
        return _DEGENERATE
    explained = float(squares @ (fit.fitted - mean)) ** 2 / spread
    return chi_squared(explained / 2, 1, ratio(explained, total))


def koenker(fit: LeastSquares) -> Test | Skipped:
    """n·R² of the squared residuals on a constant and the regressors. Equals `lmtest::bptest`."""
    squares, total = _squares(fit)
    by_model, by_constant, _, added = beside(fit, lambda rows: np.vstack([np.ones_like(squares[rows]), squares[rows]]))
    df = fit.rank + added - 1
    if not total or not df:
        return _DEGENERATE
    r_squared = (by_model + by_constant) / total
    return chi_squared(fit.n * r_squared, df, r_squared)


def white(fit: LeastSquares) -> Test | Skipped:
    """Koenker's test with the regressors' squares and cross products added; df is their rank."""
    limit = min(MAX_WHITE_TERMS, int((_MAX_WHITE_WORK / fit.n) ** 0.5))
    pairs = _white_pairs(fit, limit)
    if len(pairs) > limit:
        return Skipped("too_many_terms", limit)
    squares, total = _squares(fit)
    first, second = np.array(pairs).T
    scale = fit.n**0.5 / fit.aliasing.lengths[:, None]

    def products(rows: slice) -> Array:
        columns = np.vstack([np.ones_like(squares[rows]), fit.regressors(rows) * scale])
        block = np.empty((len(pairs) + 1, columns.shape[1]))
        np.multiply(columns[first], columns[second], out=block[:-1])
        block[-1] = squares[rows]
        return block

    r = triangle(map(products, blocks(fit.n, len(pairs))), len(pairs) + 1)
    span = Span(r, len(pairs), rounding(r), AUXILIARY_TOLERANCE * np.linalg.norm(r, axis=0))
    if not total or span.rank < 2:
        return _DEGENERATE
    r_squared = float(span.inside[1:, -1] @ span.inside[1:, -1]) / total
    return chi_squared(fit.n * r_squared, span.rank - 1, r_squared)


def _white_pairs(fit: LeastSquares, limit: int) -> list[tuple[int, int]]:
    """Pairs among a constant, numbered 0, and the regressors, up to one past the limit.

    Products that are known to add nothing are left out, so that a factor of many levels stays within it.
    """
    plain = fit.design.weights is None
    parts = [fit.design.columns[fit.design.names[column]].parts for column in fit.kept]
    levels = [{}, *({part.variable: part.level for part in own if part.categorical} for own in parts)]
    numbers = [0, *range(1 + (plain and fit.design.intercept), fit.rank + 1)]

    def adds(first: int, second: int) -> bool:
        if first == second and first and plain:
            return len(levels[first]) < len(parts[first - 1])
        return all(levels[second].get(variable, level) == level for variable, level in levels[first].items())

    pairs = (pair for pair in itertools.combinations_with_replacement(numbers, 2) if adds(*pair))
    return list(itertools.islice(pairs, limit + 1))


def reset(fit: LeastSquares) -> Test | Skipped:
    """Ramsey's F test of the fitted values' squares and cubes. Equals `lmtest::resettest`."""
    mean, spread = _spread_of_fitted(fit)
    if not spread:
        return _DEGENERATE
    # With a constant in the model, centring leaves the span as it is and the powers far from collinear.
    centre = mean if fit.design.intercept else 0.0
    scale = (spread / fit.n + (mean - centre) ** 2) ** 0.5

    def powers(rows: slice) -> Array:
        z = (fit.fitted[rows] - centre) / scale
        square = fit.design.weighted(z * z, rows)
        return np.vstack([square, square * z, fit.residuals[rows]])

    _, added, left, df = beside(fit, powers)
    if not df:
        return _DEGENERATE
    if fit.df <= df:
        return Skipped("too_few_rows", fit.rank + 3)
    # Where the powers leave nothing but rounding, F has no finite value and the form is certainly wrong.
    statistic = added / df / (left / (fit.df - df)) if left > fit.noise**2 else np.inf
    p_value = float(special.fdtrc(df, fit.df - df, statistic))
    return Test(finite(statistic), p_value, (df, fit.df - df), added / fit.rss)
