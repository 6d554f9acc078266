"""Errors clustered in two ways at once, by Cameron, Gelbach and Miller (2011)."""

import numpy as np

from reportgen.catalog import ErrorChoice
from reportgen.stats.arrays import ratio
from reportgen.stats.covariance.kinds import small_sample_factor
from reportgen.stats.covariance.sandwich import Covariance, outer_sum
from reportgen.stats.fitted import Fitted
from reportgen.stats.groups import Groups
from reportgen.stats.results import Array, StandardErrors


def two_way(fitted: Fitted, choice: ErrorChoice) -> Covariance:
    """V₁ + V₂ − V₁₂, with the small-sample factor and the degrees of freedom of the fewer clusters. Equals fixest."""
    ways = fitted.design.clusters
    pairs = Groups.of(ways[0]).crossed(Groups.of(ways[1])).categories()
    meats = [outer_sum(fitted.summed_scores(clusters)) for clusters in (*ways, pairs)]
    sizes = [len(clusters.levels) for clusters in (*ways, pairs)]
    count = min(sizes)
    factor = small_sample_factor(fitted, count, ways)
    # Under `each_way`, each meat trades the factor's G/(G − 1) for its own.
    first, second, both = (ratio(size, size - 1) * (count - 1) / count if choice.each_way else 1.0 for size in sizes)
    meat = (first * meats[0] + second * meats[1] - both * meats[2]) * factor
    by_name = dict(zip(choice.clusters, sizes[:2], strict=True))
    errors = StandardErrors(choice.kind, count - 1, choice.clusters[sizes.index(count)], count, ways=by_name)
    clustered = (ways[0], meats[0]), (ways[1], meats[1])
    return Covariance(fitted, errors, clipped(fitted, meat), clustered, factor=factor, unclipped=meat)


def clipped(fitted: Fitted, meat: Array) -> Array:
    """The meat, changed so that the coefficients' covariance has 0 in place of any negative eigenvalue."""
    if not np.isfinite(meat).all() or np.linalg.eigvalsh(meat)[0] >= -1e-12 * np.abs(meat).max():
        return meat
    root = fitted.kernel.bread_root
    variances, axes = np.linalg.eigh(root @ meat @ root.T)
    lacking = np.linalg.solve(root, axes * np.sqrt(np.maximum(-variances, 0)))
    return meat + lacking @ lacking.T
