"""Classical, robust and clustered errors."""

from collections.abc import Sequence

import numpy as np

from reportgen.catalog import ErrorChoice
from reportgen.data.table import Categories
from reportgen.stats.arrays import Vector, ratio, rowwise
from reportgen.stats.covariance.sandwich import Covariance, outer_sum
from reportgen.stats.fitted import Fitted
from reportgen.stats.results import StandardErrors


def classical(fitted: Fitted, choice: ErrorChoice) -> Covariance:
    """σ̂²(X'WX)⁻¹."""
    return Covariance(fitted, StandardErrors(choice.kind, fitted.df))


def robust(fitted: Fitted, choice: ErrorChoice) -> Covariance:
    """Heteroskedasticity-consistent errors, HC0 to HC3: the meat is Σ eᵢ²·xᵢxᵢ'. Equals `sandwich::vcovHC`."""
    scores = fitted.kernel.condensed_basis(robust_residuals(fitted, choice))
    factor = ratio(fitted.n, fitted.n - fitted.parameters()) if choice.kind == "HC1" else 1.0
    return Covariance(fitted, StandardErrors(choice.kind, fitted.df), scores @ scores.T * factor, factor=factor)


def robust_residuals(fitted: Fitted, choice: ErrorChoice) -> Vector:
    """e/√(1 − h) for HC2, e/(1 − h) for HC3, and e for every other kind."""
    if power := choice.entry.leverage_power:
        return rowwise(lambda e, h: np.where(h == 1, 0.0, e / (1 - h) ** power), fitted.residuals, fitted.leverage)
    return fitted.residuals


def cluster(fitted: Fitted, choice: ErrorChoice) -> Covariance:
    """Clustered errors, with Stata's factor and G − 1 degrees of freedom. Equals `sandwich::vcovCL(type = "HC1")`."""
    (clusters,) = fitted.design.clusters
    count = len(clusters.levels)
    factor = small_sample_factor(fitted, count, [clusters])
    meat = outer_sum(fitted.summed_scores(clusters)) * factor
    errors = StandardErrors(choice.kind, count - 1, choice.clusters[0], count)
    return Covariance(fitted, errors, meat, ((clusters, meat),), factor=factor)


def small_sample_factor(fitted: Fitted, count: int, clusters: Sequence[Categories] = ()) -> float:
    """G/(G − 1) · (n − 1)/(n − k), where G is the `count` of clusters or of times."""
    return ratio(count, count - 1) * ratio(fitted.n - 1, fitted.n - fitted.parameters(clusters))
