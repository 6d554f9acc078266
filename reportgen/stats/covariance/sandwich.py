"""The covariance of a fit's effects Q'y under each kind of errors. There the sandwich's bread is the identity."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from reportgen.data.table import Categories
from reportgen.stats.arrays import Mask, lengths, quiet, ratio
from reportgen.stats.estimators.least_squares import LeastSquares
from reportgen.stats.results import Array, StandardErrors

_LEVERAGE_POWER = {"HC2": 0.5, "HC3": 1.0}


@dataclass(frozen=True)
class ErrorKind:
    kind: str = "classical"
    cluster: str | None = None
    lags: int | None = None


@dataclass(frozen=True)
class Covariance:
    fit: LeastSquares
    errors: StandardErrors
    meat: Array | None = None
    """None where it is σ² times the identity."""
    blind: Array | None = None
    """As columns, the directions that a row of leverage 1 decides alone. Their variance cannot be estimated."""

    @cached_property
    def floor(self) -> float:
        """A variance below this is rounding noise, as for a dummy that marks one cluster."""
        return 0.0 if self.meat is None else 1e-14 * max(self.fit.variance, float(self.meat.diagonal().max()))

    def undefined(self, units: Array) -> Mask:
        """Whether each direction, of length 1, depends on a row of leverage 1."""
        if self.blind is None:
            return np.zeros(len(units), bool)
        return np.abs(units @ self.blind).max(axis=1) > 1e-7

    @quiet
    def std_errors(self, directions: Array) -> Array:
        sizes = lengths(directions.T)
        if self.meat is None:
            return sizes * self.fit.sigma
        units = directions / sizes[:, None]
        variances = np.einsum("ij,ij->i", units @ self.meat, units)
        variances[self.undefined(units) | (variances <= self.floor)] = np.nan
        return np.where(sizes == 0, 0.0, sizes * np.sqrt(variances))

    @quiet
    def matrix(self) -> Array:
        """The covariance of the kept coefficients."""
        inverse = self.fit.r_inverse
        matrix = (inverse * self.fit.variance if self.meat is None else inverse @ self.meat) @ inverse.T
        unknown = np.isnan(self.std_errors(inverse))
        matrix[unknown] = matrix[:, unknown] = np.nan
        return (matrix + matrix.T) / 2


@quiet
def covariance(fit: LeastSquares, choice: ErrorKind) -> Covariance:
    """Equals `sandwich`'s vcovHC, vcovCL(type = "HC1") and NeweyWest(prewhite = FALSE, adjust = TRUE)."""
    clusters = fit.design.clusters[0] if choice.cluster else None
    groups = None if clusters is None else len(clusters.levels)
    df = fit.df if groups is None else groups - 1
    if choice.kind == "classical" or fit.exact:
        return Covariance(fit, StandardErrors(choice.kind, df, choice.cluster, groups, choice.lags))
    alone = np.flatnonzero(fit.leverage == 1)
    residuals = fit.residuals / (1 - fit.leverage) ** _LEVERAGE_POWER.get(choice.kind, 0)
    residuals[alone] = 0.0
    if clusters is not None:
        scores = _cluster_sums(fit, residuals, clusters)
        factor = ratio(df + 1, df) * (fit.n - 1) / fit.df
    elif choice.lags is not None:
        scores = _moving_sums(fit, residuals, choice.lags)
        factor = fit.n / fit.df / (choice.lags + 1)
    else:
        scores = (fit.span.inverse.T @ block[fit.kept] for block in fit.compressed(residuals))
        factor = fit.n / fit.df if choice.kind == "HC1" else 1.0
    meat = np.zeros((fit.rank, fit.rank))
    for block in scores:
        meat += block @ block.T
    rows = tuple(fit.design.row(position) for position in alone.tolist())
    errors = StandardErrors(choice.kind, df, choice.cluster, groups, choice.lags, rows)
    return Covariance(fit, errors, meat * factor, fit.basis(alone) if len(alone) else None)


def _cluster_sums(fit: LeastSquares, residuals: Array, clusters: Categories) -> Iterator[Array]:
    """Each cluster's score. The rows are visited by cluster, so that only a block of scores is held at once."""
    order = np.argsort(clusters.codes, kind="stable")
    unfinished, last = np.zeros((fit.rank, 1)), -1
    for block in fit.design.blocks():
        rows = order[block]
        codes = clusters.codes[rows]
        starts = np.flatnonzero(np.diff(codes, prepend=-1))
        sums = fit.span.inverse.T @ np.add.reduceat(fit.regressors(rows) * residuals[rows], starts, axis=1)
        if codes[0] == last:
            sums[:, :1] += unfinished
        else:
            yield unfinished
        yield sums[:, :-1]
        unfinished, last = sums[:, -1:], codes[-1]
    yield unfinished


def _moving_sums(fit: LeastSquares, residuals: Array, lags: int) -> Iterator[Array]:
    """Sums of lags + 1 neighbours. Two rows j apart meet in lags + 1 − j of them, which are Bartlett's weights."""
    scores = (fit.basis(rows) * residuals[rows] for rows in fit.design.blocks())
    recent = np.zeros((fit.rank, lags + 1))
    for block in itertools.chain(scores, [np.zeros((fit.rank, lags))]):
        joined = np.hstack([recent, block])
        running = joined.cumsum(axis=1)
        yield running[:, lags + 1 :] - running[:, : -lags - 1]
        recent = joined[:, -lags - 1 :]
