"""Classical, robust, clustered and Newey-West errors."""

import itertools
from collections.abc import Iterator, Sequence

import numpy as np

from reportgen.catalog import ErrorChoice
from reportgen.data.table import Categories
from reportgen.stats.arrays import Vector, ratio, rowwise
from reportgen.stats.covariance.sandwich import Covariance, outer_sum
from reportgen.stats.fitted import Fitted
from reportgen.stats.results import Array, StandardErrors


def classical(fitted: Fitted, choice: ErrorChoice) -> Covariance:
    return Covariance(fitted, StandardErrors(choice.kind, fitted.df))


def robust(fitted: Fitted, choice: ErrorChoice) -> Covariance:
    """HC0 to HC3. Equals `sandwich::vcovHC`."""
    residuals = robust_residuals(fitted, choice)
    factor = ratio(fitted.n, fitted.n - fitted.parameters()) if choice.kind == "HC1" else 1.0
    return by_row(fitted, choice, fitted.df, outer_sum(fitted.kernel.condensed_basis(residuals)) * factor, factor)


def robust_residuals(fitted: Fitted, choice: ErrorChoice) -> Vector:
    """HC2 and HC3 enlarge each residual for its leverage. Every other kind takes them as they are."""
    if power := choice.entry.leverage_power:
        return rowwise(lambda e, h: np.where(h == 1, 0.0, e / (1 - h) ** power), fitted.residuals, fitted.leverage)
    return fitted.residuals


def cluster(fitted: Fitted, choice: ErrorChoice) -> Covariance:
    """Stata's, with G − 1 degrees of freedom. Equals `sandwich::vcovCL(type = "HC1")`."""
    (clusters,) = fitted.design.clusters
    count = len(clusters.levels)
    factor = small_sample_factor(fitted, count, [clusters])
    meat = outer_sum(fitted.summed_scores(clusters)) * factor
    errors = StandardErrors(choice.kind, count - 1, choice.clusters[0], count)
    return Covariance(fitted, errors, meat, one_cluster(fitted, clusters, meat), factor=factor)


def small_sample_factor(fitted: Fitted, count: int, clusters: Sequence[Categories] = ()) -> float:
    """G/(G − 1) · (n − 1)/(n − k), where G is the `count` of clusters or of times."""
    return ratio(count, count - 1) * ratio(fitted.n - 1, fitted.n - fitted.parameters(clusters))


def newey_west(fitted: Fitted, choice: ErrorChoice) -> Covariance:
    """Equals `sandwich::NeweyWest(prewhite = FALSE, adjust = TRUE)`."""
    lags = choice.lags or 0
    factor = ratio(fitted.n, fitted.n - fitted.parameters())
    return by_row(fitted, choice, fitted.df, outer_sum(_moving_sums(fitted, lags)) * factor / (lags + 1), factor)


def _moving_sums(fitted: Fitted, lags: int) -> Iterator[Array]:
    """Sums of lags + 1 neighbours. Two rows j apart meet in lags + 1 − j of them, which are Bartlett's weights."""
    recent = np.zeros((fitted.kernel.rank, lags + 1))
    for block in itertools.chain(map(fitted.scores, fitted.design.blocks()), [recent[:, 1:]]):
        joined = np.hstack([recent, block])
        running = joined.cumsum(axis=1)
        yield running[:, lags + 1 :] - running[:, : -lags - 1]
        recent = joined[:, -lags - 1 :]


def by_row(fitted: Fitted, choice: ErrorChoice, df: float, meat: Array, factor: float) -> Covariance:
    """A meat made of single rows' scores. What a row of leverage 1 decides has no error, as its residual is 0."""
    if fitted.one_row:
        alone, shifts = fitted.one_row()
    else:
        alone = np.flatnonzero(fitted.kernel.leverage == 1) if _is_singular(meat) else np.zeros(0, np.intp)
        shifts = fitted.bread_root @ fitted.kernel.basis(alone)
    rows = tuple(map(fitted.design.row, alone.tolist()))
    errors = StandardErrors(choice.kind, df, lags=choice.lags, leverage_one=rows)
    return Covariance(fitted, errors, meat, shifts, factor=factor)


def one_cluster(fitted: Fitted, clusters: Categories, meat: Array) -> Array | None:
    """The shifts of the coefficients that cannot be estimated without some one cluster, whose residuals they cancel.

    `meat` is that of these clusters alone.
    """
    if fitted.one_cluster:
        return fitted.one_cluster(clusters)
    if not _is_singular(meat):
        return None
    # Such a cluster's block of the hat matrix has an eigenvalue of 1, so its leverages add up to 1 or more.
    candidates = np.flatnonzero(np.bincount(clusters.codes, fitted.kernel.leverage) > 1 - 1e-6)
    decided = [fitted.kernel.decided_by(np.flatnonzero(clusters.codes == code)) for code in candidates]
    return fitted.bread_root @ np.hstack(decided) if decided else None


def _is_singular(meat: Array) -> bool:
    """No score has a part in what one row or cluster decides. So where the meat has full rank, none need be sought."""
    if not np.isfinite(meat).all():
        return False
    variances = np.linalg.eigvalsh(meat)
    return bool(variances[0] <= 1e-6 * variances[-1])
