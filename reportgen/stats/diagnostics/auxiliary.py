"""Tests by auxiliary regression of the residuals or their squares: of constant variance, and of functional form."""

import itertools
from collections.abc import Callable
from dataclasses import replace

import numpy as np
from scipy import special

from reportgen.data.table import Categories, Index
from reportgen.stats.arrays import Vector, blocks, finite, moments, ratio, rowwise, value_blocks
from reportgen.stats.design.matrix import Design, Term
from reportgen.stats.diagnostics.results import TEST_LEVEL, Skipped, Test
from reportgen.stats.estimators.factorization import Factorization
from reportgen.stats.estimators.rank import AUXILIARY_TOLERANCE, Span, rounding, triangle
from reportgen.stats.fitted import Fitted
from reportgen.stats.results import Array

MAX_WHITE_TERMS = 1_000
_MAX_WHITE_WORK = 1e11
"""Rows times the square of the terms: a few seconds' work."""
_STRETCHES, _SHORTEST_STRETCH = 20, 4
"""How many stretches a series is cut into, to serve as clusters, and the fewest rows in one."""
_FEWEST_CLUSTERS = 8
"""Fewer clusters than this could not confirm even a plain curve."""
_DEGENERATE = Skipped("degenerate")


def chi_squared(statistic: float, df: int, size: float) -> Test:
    return Test(statistic, float(special.chdtrc(df, statistic)), (df,), size)


def _scaled_squares(fit: Fitted) -> tuple[Vector, float]:
    """e²/mean(e²) − 1, and its sum of squares, which is 0 where all residuals are of one size."""
    scale = fit.n / fit.kernel.rss
    squares = rowwise(lambda e: e * e * scale - 1, fit.residuals)
    total = sum(float(part @ part) for part in value_blocks(squares))
    return squares, total if total > 1e-20 * fit.n else 0.0


def _regressors(fitted: Fitted) -> Factorization:
    """The factorization of X before any demeaning. A constant takes the place of absorbed effects."""
    design = fitted.design
    if fitted.absorbed is None and fitted.kernel.design.terms == design.terms:
        return fitted.kernel
    return Factorization(replace(design, terms=(Term(), *design.terms[design.intercept :]), absorbed=None))


def added_columns(design: Design, columns: list[Vector], residuals: Array) -> Callable[[Index], Array]:
    """The `vectors` with which `regress` adds columns to a model: those columns, demeaned and weighted, then √w·e."""
    if design.absorbed:
        demeaned = np.array([*map(np.asarray, columns)])
        before, after = design.absorbed.remove(demeaned)
        demeaned[after <= AUXILIARY_TOLERANCE * before] = 0.0
        columns = list(demeaned)
    return lambda rows: np.array([*(design.weighted(column[rows].copy(), rows) for column in columns), residuals[rows]])


def regress(fit: Factorization, vectors: Callable[[Index], Array]) -> tuple[float, float, float, int]:
    """Regress the last of some vectors on the model's columns and then on the other vectors.

    Returns the sums of squares of the model, of the other vectors and of the residuals; and the rank that they add.
    """
    coordinates, span = fit.partial_out(vectors)
    added, residual = span.inside[:, -1], span.outside[:, -1]
    return float(coordinates[-1] @ coordinates[-1]), float(added @ added), float(residual @ residual), span.rank


def _spread_of_fitted(fit: Fitted) -> tuple[float, float]:
    """The fitted values' mean and sum of squares; the latter is 0 where they differ only by rounding."""
    mean, squares = moments(fit.predicted)
    varies = (fit.kernel.ess > 0 or fit.absorbed) and squares > fit.n * (1e-14 * mean) ** 2
    return mean, squares if varies else 0.0


def breusch_pagan(fit: Fitted) -> Test | Skipped:
    """The original score test: half the ESS of e²/mean(e²) on the fitted values. Equals `car::ncvTest` and olsrr's."""
    (squares, total), (mean, spread) = _scaled_squares(fit), _spread_of_fitted(fit)
    if not spread:
        return _DEGENERATE
    pairs = zip(value_blocks(squares), value_blocks(fit.predicted), strict=True)
    explained = sum(float(scaled @ (predicted - mean)) for scaled, predicted in pairs) ** 2 / spread
    return chi_squared(explained / 2, 1, ratio(explained, total))


def koenker(fitted: Fitted) -> Test | Skipped:
    """n·R² of the squared residuals on a constant and the regressors. Equals `lmtest::bptest`."""
    (squares, total), fit = _scaled_squares(fitted), _regressors(fitted)
    by_model, by_constant, _, added = regress(fit, lambda rows: np.array(np.broadcast_arrays(1.0, squares[rows])))
    df = fit.rank + added - 1
    if not total or not df:
        return _DEGENERATE
    r_squared = (by_model + by_constant) / total
    return chi_squared(fitted.n * r_squared, df, r_squared)


def white(fitted: Fitted) -> Test | Skipped:
    """Koenker's test with the regressors' squares and cross products added; df is their rank."""
    fit, n = _regressors(fitted), fitted.n
    limit = min(MAX_WHITE_TERMS, int((_MAX_WHITE_WORK / n) ** 0.5))
    pairs = _white_pairs(fit, limit)
    if len(pairs) > limit:
        return Skipped("too_many_terms", limit)
    squares, total = _scaled_squares(fitted)
    first, second = np.array(pairs).T
    scale = n**0.5 / fit.aliasing.lengths[:, None]

    def products(rows: slice) -> Array:
        columns = np.vstack([np.ones_like(squares[rows]), fit.regressors(rows) * scale])
        block = np.empty((len(pairs) + 1, columns.shape[1]))
        np.multiply(columns[first], columns[second], out=block[:-1])
        block[-1] = squares[rows]
        return block

    r = triangle(map(products, blocks(n, len(pairs))), len(pairs) + 1)
    span = Span(r, len(pairs), rounding(r), AUXILIARY_TOLERANCE * np.linalg.norm(r, axis=0))
    if not total or span.rank < 2:
        return _DEGENERATE
    r_squared = float(span.inside[1:, -1] @ span.inside[1:, -1]) / total
    return chi_squared(n * r_squared, span.rank - 1, r_squared)


def _white_pairs(fit: Factorization, limit: int) -> list[tuple[int, int]]:
    """The pairs to multiply, among a constant, numbered 0, and the regressors. It stops one past the limit.

    Products that are known to add nothing are left out, so that a factor of many levels stays within it.
    """
    unweighted = fit.design.weights is None
    coding = [fit.design.columns[fit.design.names[column]].parts for column in fit.kept]
    levels = [{}, *({part.variable: part.level for part in parts if part.categorical} for parts in coding)]
    # Without weights, the intercept is that constant.
    numbers = [0, *range(2 if unweighted and fit.design.intercept else 1, fit.rank + 1)]

    def adds(first: int, second: int) -> bool:
        if first == second and first and unweighted:
            # A dummy is its own square.
            return len(levels[first]) < len(coding[first - 1])
        # The product of two levels of one factor is 0.
        return all(levels[second].get(variable, level) == level for variable, level in levels[first].items())

    pairs = (pair for pair in itertools.combinations_with_replacement(numbers, 2) if adds(*pair))
    return list(itertools.islice(pairs, limit + 1))


def reset(fit: Fitted) -> Test | Skipped:
    """Ramsey's F test of the fitted values' squares and cubes. Equals `lmtest::resettest`."""
    design, (mean, spread) = fit.design, _spread_of_fitted(fit)
    if not spread:
        return _DEGENERATE
    # With a constant in the model, centring leaves the span as it is and the powers far from collinear.
    centre = mean if design.has_constant else 0.0
    unit = (spread / fit.n + (mean - centre) ** 2) ** 0.5
    z = rowwise(lambda predicted: (predicted - centre) / unit, fit.predicted)
    vectors = added_columns(design, [rowwise(np.square, z), rowwise(lambda z: z * z * z, z)], fit.residuals)
    _, added, rss, df = regress(fit.kernel, vectors)
    if not df:
        return _DEGENERATE
    if (df_residual := int(fit.df) - df) <= 0:
        return Skipped("too_few_rows", fit.parameters() + 3)
    # Where the powers leave nothing but rounding, F has no finite value and the form is certainly wrong.
    statistic = added / df / (rss / df_residual) if rss > fit.kernel.noise**2 else np.inf
    p_value = float(special.fdtrc(df, df_residual, statistic))
    test = Test(finite(statistic), p_value, (df, df_residual), added / fit.kernel.rss)
    if test.p_value < TEST_LEVEL and np.isfinite(statistic) and (design.clusters or design.table.timeline):
        # Dependent rows inflate F, so the test is repeated by cluster, and the most cautious result is kept.
        coordinates, _ = fit.kernel.partial_out(vectors)
        partialled = np.hstack([vectors(rows) - coordinates @ fit.kernel.basis(rows) for rows in design.blocks()])
        powers, residuals = partialled[:-1], partialled[-1]
        ways = design.clusters or _stretches(powers, residuals)
        retests = [_by_cluster(powers * residuals, df, way) for way in ways if len(way.levels) >= _FEWEST_CLUSTERS]
        return replace(test, by_cluster=max(retests, key=lambda retest: retest.p_value, default=None))
    return test


def _stretches(powers: Array, residuals: Array) -> list[Categories]:
    """Equal runs of consecutive rows as clusters; none unless the residuals, net of the powers, have r₁ ≥ 2/√n."""
    n = len(residuals)
    net = residuals - np.linalg.lstsq(powers.T, residuals, rcond=AUXILIARY_TOLERANCE)[0] @ powers
    if net[1:] @ net[:-1] < 2 / n**0.5 * (net @ net):
        return []
    count = min(_STRETCHES, n // _SHORTEST_STRETCH)
    return [Categories((np.arange(n) * count // n).astype(np.int32), tuple(map(str, range(count))))]


def _by_cluster(scores: Array, df: int, clusters: Categories) -> Test:
    """Hotelling's test that the clusters' summed scores have mean 0: the F of a constant regressed on them."""
    count = len(clusters.levels)
    sums = np.array([np.bincount(clusters.codes, score, count) for score in scores])
    explained = float(np.square(np.linalg.svd(sums, full_matrices=False).Vh[:df].sum(axis=1)).sum())
    statistic = ratio(explained / df, (count - explained) / (count - df))
    return Test(statistic, float(special.fdtrc(df, count - df, statistic)), (df, count - df))
