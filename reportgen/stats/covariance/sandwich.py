"""The covariance of a model's coefficients: the bread of its `Fitted`, round the meat of a kind of error."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import compress

import numpy as np

from reportgen.catalog import ErrorChoice
from reportgen.data.table import Categories
from reportgen.stats.arrays import Mask, lengths, quiet
from reportgen.stats.covariance.decisive import cluster_shifts, row_shifts
from reportgen.stats.fitted import Fitted
from reportgen.stats.results import Array, StandardErrors


@dataclass(frozen=True)
class Covariance:
    """V = R⁻¹·meat·R⁻ᵀ, where R⁻¹ is the fit's `bread_root`."""

    fitted: Fitted
    errors: StandardErrors
    meat: Array | None = None
    """The scores' covariance; None where it is the dispersion times the identity."""
    clustered: tuple[tuple[Categories, Array], ...] = ()
    """Each set of clusters or times that the scores were summed by, with the meat of those sums alone."""
    decisive_shifts: Array | None = None
    """As columns, the changes in the coefficients that move only one row's or cluster's fitted values, so that no
    residual shows their error: see decisive.py. Each is `bread_root` times a vector of length 1."""
    resample: Callable[[Array, Array, float], tuple[Array, Array, Array]] | None = None
    """A bootstrap. From estimates, their directions and the confidence: p-values, and the intervals' two ends."""
    factor: float = 1.0
    """The small-sample factor that is in the meat."""
    times: int | None = None
    """The number of distinct times, where that factor counts them."""
    unclipped: Array | None = None
    """The meat before any negative eigenvalues were set to 0."""
    choice: ErrorChoice = ErrorChoice()

    @cached_property
    def floor(self) -> float:
        """A variance below this is rounding noise."""
        return 0.0 if self.meat is None else 1e-14 * max(self.fitted.dispersion, float(self.meat.diagonal().max()))

    def undefined(self, functions: Array, directions: Array) -> Mask:
        """Whether each function of the coefficients rests on a single row or cluster."""
        if self.decisive_shifts is None:
            return np.zeros(len(functions), bool)
        return np.abs(functions @ self.decisive_shifts).max(axis=1, initial=0) > 1e-7 * lengths(directions.T)

    @quiet
    def std_errors(self, functions: Array) -> Array:
        """√(f'Vf) for each row f of `functions`. NaN where it rests on one row or cluster, or is only rounding."""
        directions = self.fitted.directions(functions)
        sizes = lengths(directions.T)
        if self.meat is None:
            return sizes * self.fitted.dispersion**0.5
        units = directions / sizes[:, None]
        variances = np.einsum("ij,ij->i", units @ self.meat, units)
        variances[self.undefined(functions, directions) | (variances <= self.floor)] = np.nan
        return np.where(sizes == 0, 0.0, sizes * np.sqrt(variances))

    @quiet
    def matrix(self) -> Array:
        root = self.fitted.bread_root
        matrix = (root * self.fitted.dispersion if self.meat is None else root @ self.meat) @ root.T
        unknown = np.isnan(self.std_errors(np.eye(len(root))))
        matrix[unknown] = matrix[:, unknown] = np.nan
        return (matrix + matrix.T) / 2


@quiet
def covariance(fitted: Fitted, choice: ErrorChoice) -> Covariance:
    """The covariance under the chosen errors. An exact fit has errors of 0, and a likelihood keeps its z tests."""
    cov = sandwich(fitted, choice)
    errors = replace(cov.errors, df=math.inf) if math.isinf(fitted.df) else cov.errors
    if fitted.exact or (meat := cov.meat) is None:
        return Covariance(fitted, errors, choice=choice)
    if cov.clustered:
        cov = replace(cov, decisive_shifts=np.hstack([cluster_shifts(fitted, *way) for way in cov.clustered]))
        resting = cov.undefined(np.eye(len(fitted.names)), fitted.bread_root)
        return replace(cov, errors=replace(errors, one_cluster=tuple(compress(fitted.names, resting))))
    positions, shifts = row_shifts(fitted, meat)
    rows = tuple(map(fitted.design.row, positions.tolist()))
    return replace(cov, errors=replace(errors, leverage_one=rows), decisive_shifts=shifts)


def sandwich(fitted: Fitted, choice: ErrorChoice) -> Covariance:
    """The covariance by the chosen formula, before the search for decisive rows and clusters."""
    cov: Covariance = choice.entry.function(choice.kind)(fitted, choice)
    return replace(cov, choice=choice)


def outer_sum(scores: Iterable[Array]) -> Array:
    """Σ s·s' over the columns of all the blocks."""
    return np.asarray(sum(block @ block.T for block in scores))
