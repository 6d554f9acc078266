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
from reportgen.stats.covariance.untestable import one_cluster, one_row
from reportgen.stats.fitted import Fitted
from reportgen.stats.results import Array, StandardErrors


@dataclass(frozen=True)
class Covariance:
    fitted: Fitted
    errors: StandardErrors
    meat: Array | None = None
    """The scores' covariance; None where it is the dispersion times the identity."""
    clustered: tuple[tuple[Categories, Array], ...] = ()
    """Each set of clusters or times that the scores were summed by, with the meat of those sums alone."""
    untestable: Array | None = None
    """As columns, the shifts of the coefficients that a single row or cluster decides, so that no residual shows
    their error. Each is `bread_root` times a vector of length 1."""
    resample: Callable[[Array, Array, float], tuple[Array, Array, Array]] | None = None
    """A bootstrap. From estimates, their directions and the confidence: p-values, and the intervals' two ends."""
    factor: float = 1.0
    """The small-sample factor that is in the meat."""
    times: int | None = None
    """The distinct times, where that factor counts them."""
    unclipped: Array | None = None
    """The meat before any negative eigenvalues were set to 0."""
    choice: ErrorChoice = ErrorChoice()

    @cached_property
    def floor(self) -> float:
        """A variance below this is rounding noise."""
        return 0.0 if self.meat is None else 1e-14 * max(self.fitted.dispersion, float(self.meat.diagonal().max()))

    def undefined(self, functions: Array, directions: Array) -> Mask:
        """Whether each function of the coefficients rests on a single row or cluster."""
        if self.untestable is None:
            return np.zeros(len(functions), bool)
        return np.abs(functions @ self.untestable).max(axis=1, initial=0) > 1e-7 * lengths(directions.T)

    @quiet
    def std_errors(self, functions: Array) -> Array:
        """Of linear functions of the coefficients, a row each."""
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
    """An exact fit has errors of 0 under every kind, and a likelihood keeps its z tests."""
    found = sandwich(fitted, choice)
    errors = replace(found.errors, df=math.inf) if math.isinf(fitted.df) else found.errors
    if fitted.exact or (meat := found.meat) is None:
        return Covariance(fitted, errors, choice=choice)
    if found.clustered:
        found = replace(found, untestable=np.hstack([one_cluster(fitted, *way) for way in found.clustered]))
        resting = found.undefined(np.eye(len(fitted.names)), fitted.bread_root)
        return replace(found, errors=replace(errors, one_cluster=tuple(compress(fitted.names, resting))))
    alone, shifts = one_row(fitted, meat)
    rows = tuple(map(fitted.design.row, alone.tolist()))
    return replace(found, errors=replace(errors, leverage_one=rows), untestable=shifts)


def sandwich(fitted: Fitted, choice: ErrorChoice) -> Covariance:
    """The formula of a kind of error, before any search for what rests on one row or cluster."""
    found: Covariance = choice.entry.function(choice.kind)(fitted, choice)
    return replace(found, choice=choice)


def outer_sum(scores: Iterable[Array]) -> Array:
    """Σ s·s' over the columns of all the blocks."""
    return np.asarray(sum(block @ block.T for block in scores))
