"""Tests that regress the residuals or their squares on something: of constant variance, and of form."""

import itertools
from collections.abc import Callable
from dataclasses import replace

import numpy as np
from scipy import special

from reportgen.data.table import Categories, Index
from reportgen.stats.arrays import Vector, blocks, finite, moments, parts, ratio, rowwise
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
_FEWEST = 8
"""Fewer clusters than this could not confirm even a plain curve."""
_DEGENERATE = Skipped("degenerate")


def chi_squared(statistic: float, df: int, size: float) -> Test:
    return Test(statistic, float(special.chdtrc(df, statistic)), (df,), size)


def _scaled_squares(fit: Fitted) -> tuple[Vector, float]:
    """e² over its mean, less 1; and the sum of squares of that, which is 0 where all residuals are of one size."""
    scale = fit.n / fit.kernel.rss
    squares = rowwise(lambda e: e * e * scale - 1, fit.residuals)
    total = sum(float(part @ part) for part in parts(squares))
    return squares, total if total > 1e-20 * fit.n else 0.0


def _regressors(fitted: Fitted) -> Factorization:
    """The model's columns as the data have them. A constant takes the place of absorbed effects."""
    design = fitted.design
    if fitted.absorbed is None and fitted.kernel.design.terms == design.terms:
        return fitted.kernel
    return Factorization(replace(design, terms=(Term(), *design.terms[design.intercept :]), absorbed=None))


def added_columns(design: Design, columns: list[Vector], residuals: Array) -> Callable[[Index], Array]:
    """The vectors that regress a model's residuals on further columns, weighted and free of its absorbed effects."""
    if design.absorbed:
        before, after = design.absorbed.remove(left := np.array([*map(np.asarray, columns)]))
        left[after <= AUXILIARY_TOLERANCE * before] = 0.0
        columns = list(left)
    return lambda rows: np.array([*(design.weighted(one[rows].copy(), rows) for one in columns), residuals[rows]])


def regress(fit: Factorization, vectors: Callable[[Index], Array]) -> tuple[float, float, float, int]:
    """Regress the last of some vectors on the model's columns and then on the other vectors.

    Returns the sums of squares that the model explains, that the others add, and that is left; and the rank added.
    """
    inside, span = fit.partial_out(vectors)
    added, left = span.inside[:, -1], span.outside[:, -1]
    return float(inside[-1] @ inside[-1]), float(added @ added), float(left @ left), span.rank


def _spread_of_fitted(fit: Fitted) -> tuple[float, float]:
    """Their mean and sum of squares; the latter is 0 where they differ only by rounding."""
    mean, squares = moments(fit.predicted)
    varies = (fit.kernel.ess > 0 or fit.absorbed) and squares > fit.n * (1e-14 * mean) ** 2
    return mean, squares if varies else 0.0


def breusch_pagan(fit: Fitted) -> Test | Skipped:
    """The original score test, on the fitted values. Equals `car::ncvTest` and olsrr's."""
    (squares, total), (mean, spread) = _scaled_squares(fit), _spread_of_fitted(fit)
    if not spread:
        return _DEGENERATE
    pairs = zip(parts(squares), parts(fit.predicted), strict=True)
    explained = sum(float(own @ (predicted - mean)) for own, predicted in pairs) ** 2 / spread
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
    """Pairs among a constant, numbered 0, and the regressors, up to one past the limit.

    Products that are known to add nothing are left out, so that a factor of many levels stays within it.
    """
    plain = fit.design.weights is None
    coding = [fit.design.columns[fit.design.names[column]].parts for column in fit.kept]
    levels = [{}, *({part.variable: part.level for part in own if part.categorical} for own in coding)]
    numbers = [0, *range(1 + (plain and fit.design.intercept), fit.rank + 1)]

    def adds(first: int, second: int) -> bool:
        if first == second and first and plain:
            return len(levels[first]) < len(coding[first - 1])
        return all(levels[second].get(variable, level) == level for variable, level in levels[first].items())

    pairs = (pair for pair in itertools.combinations_with_replacement(numbers, 2) if adds(*pair))
    return list(itertools.islice(pairs, limit + 1))


def reset(fit: Fitted) -> Test | Skipped:
    """Ramsey's F test of the fitted values' squares and cubes. Equals `lmtest::resettest`."""
    design, (mean, spread) = fit.design, _spread_of_fitted(fit)
    if not spread:
        return _DEGENERATE
    # With a constant in the model, centring leaves the span as it is and the powers far from collinear.
    centre = mean if design.intercept or design.absorbed else 0.0
    unit = (spread / fit.n + (mean - centre) ** 2) ** 0.5
    z = rowwise(lambda predicted: (predicted - centre) / unit, fit.predicted)
    vectors = added_columns(design, [rowwise(np.square, z), rowwise(lambda z: z * z * z, z)], fit.residuals)
    _, added, left, df = regress(fit.kernel, vectors)
    if not df:
        return _DEGENERATE
    if (spare := int(fit.df) - df) <= 0:
        return Skipped("too_few_rows", fit.parameters() + 3)
    # Where the powers leave nothing but rounding, F has no finite value and the form is certainly wrong.
    statistic = added / df / (left / spare) if left > fit.kernel.noise**2 else np.inf
    test = Test(finite(statistic), float(special.fdtrc(df, spare, statistic)), (df, spare), added / fit.kernel.rss)
    if test.p_value < TEST_LEVEL and np.isfinite(statistic) and (design.clusters or design.table.timeline):
        inside, _ = fit.kernel.partial_out(vectors)
        beyond = np.hstack([vectors(rows) - inside @ fit.kernel.basis(rows) for rows in design.blocks()])
        groupings = design.clusters or _stretches(beyond[:-1], beyond[-1])
        again = [_by_cluster(beyond[:-1] * beyond[-1], df, one) for one in groupings if len(one.levels) >= _FEWEST]
        return replace(test, by_cluster=max(again, key=lambda one: one.p_value, default=None))
    return test


def _stretches(powers: Array, residuals: Array) -> list[Categories]:
    """Equal runs of consecutive rows, where even the residuals that the powers leave persist over time."""
    n = len(residuals)
    left = residuals - np.linalg.lstsq(powers.T, residuals, rcond=AUXILIARY_TOLERANCE)[0] @ powers
    if left[1:] @ left[:-1] < 2 / n**0.5 * (left @ left):
        return []
    count = min(_STRETCHES, n // _SHORTEST_STRETCH)
    return [Categories((np.arange(n) * count // n).astype(np.int32), tuple(map(str, range(count))))]


def _by_cluster(scores: Array, df: int, clusters: Categories) -> Test:
    """Hotelling's test that the clusters' summed scores have mean 0: the F of a constant regressed on them."""
    count = len(clusters.levels)
    sums = np.array([np.bincount(clusters.codes, one, count) for one in scores])
    explained = float(np.square(np.linalg.svd(sums, full_matrices=False).Vh[:df].sum(axis=1)).sum())
    statistic = ratio(explained / df, (count - explained) / (count - df))
    return Test(statistic, float(special.fdtrc(df, count - df, statistic)), (df, count - df))
