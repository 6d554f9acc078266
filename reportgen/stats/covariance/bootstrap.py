"""The wild cluster bootstrap, with Rademacher signs and the null imposed.

As in Roodman, MacKinnon, Nielsen and Webb's `boottest`, nothing is refitted. A draw's estimate is a signed sum of the
clusters' scores, and its squared error a quadratic in the hypothesized value, so one set of draws tests every value.
"""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import ceil, inf

import numpy as np

from reportgen.catalog import ErrorChoice
from reportgen.stats.arrays import quiet
from reportgen.stats.covariance.kinds import cluster
from reportgen.stats.covariance.sandwich import Covariance
from reportgen.stats.fitted import Fitted
from reportgen.stats.groups import Groups
from reportgen.stats.results import Array

_TIE = 1e-9
_BLOCK_SIGNS = 2**18


def bootstrap(fitted: Fitted, choice: ErrorChoice) -> Covariance:
    """The clustered errors, with p-values and intervals from the draws."""
    cov = cluster(fitted, choice)
    # Where there are no more patterns of signs than draws asked for, each is drawn once.
    count = min(choice.draws or 0, 2 ** len(fitted.design.clusters[0].levels))
    return replace(cov, errors=replace(cov.errors, draws=count), resample=_Resampler(fitted, count))


class _Resampler:
    def __init__(self, fitted: Fitted, count: int) -> None:
        self.fitted, self.count = fitted, count
        (self.clusters,) = fitted.design.clusters
        self.known: dict[bytes, tuple[Draws, float]] = {}

    def __call__(self, values: Array, directions: Array, confidence: float) -> tuple[Array, Array, Array]:
        rows = []
        for value, direction in zip(values, directions, strict=True):
            if (key := direction.tobytes()) not in self.known:
                self.known[key] = self._draws(direction)
            draws, error = self.known[key]
            below, above = (error * draws.limit(side, 1 - confidence) for side in (1, -1))
            rows.append((draws.p_value(value / error), value - below, value + above))
        p_values, lows, highs = np.array(rows).T
        return p_values, lows, highs

    @cached_property
    def _scores(self) -> Array:
        return self._summed(self.fitted.residuals)

    def _summed(self, values: Array) -> Array:
        """A row for each cluster: its rows of Q, each times its value."""
        return self.fitted.kernel.summed_basis(values, self.clusters.codes, len(self.clusters.levels)).T

    def _draws(self, direction: Array) -> tuple["Draws", float]:
        """One estimate's draws, and its clustered error without the small-sample factor, which t and t* share.

        Imposing a hypothesis moves the residuals along Q times the estimate's direction.
        """
        design, size = self.fitted.design, float(np.linalg.norm(direction))
        unit = direction / size
        (along,) = self.fitted.kernel.combinations(unit[None])
        left, error = self._summed(along), float(np.linalg.norm(self._scores @ unit))
        rights = [self._scores / error, left]
        scores = np.array([right @ unit for right in rights])
        if design.absorbed:
            moving, residuals = design.unweighted(along), design.unweighted(self.fitted.residuals / error)
            more_left, more_rights = design.absorbed.overlap(Groups.of(self.clusters), moving, [residuals, moving])
            left = np.hstack([left, more_left])
            rights = [np.hstack(pair) for pair in zip(rights, more_rights, strict=True)]
        return Draws.of(scores, left, rights, self.count), error * size


def signs(clusters: int, draws: int) -> Iterator[Array]:
    """Rademacher signs, a row a draw, in blocks. They are a hash of its number, so no library's version moves them."""
    size = max(16, _BLOCK_SIGNS // clusters)
    for start in range(0, draws, size):
        numbers = np.arange(start, min(start + size, draws), dtype="<u8")
        if draws == 2**clusters:
            packed = numbers.view(np.uint8)
        else:
            digests = (hashlib.shake_128(number.tobytes()).digest(ceil(clusters / 8)) for number in numbers)
            packed = np.frombuffer(b"".join(digests), np.uint8)
        bits = np.unpackbits(packed.reshape(len(numbers), -1), axis=1, count=clusters, bitorder="little")
        yield (2 * bits.view(np.int8) - 1).astype(float)


@dataclass(frozen=True)
class Draws:
    """The draws of one estimate, as polynomials in its distance from the hypothesis, counted in standard errors."""

    estimates: Array
    """The constant and the slope of each draw's estimate."""
    variances: Array
    """The three coefficients of each draw's variance."""

    @classmethod
    def of(cls, scores: Array, left: Array, rights: Sequence[Array], draws: int) -> "Draws":
        """`scores` has two rows: the clusters' scores at the estimate, and their slope in the distance from it.

        Under signs v, refitting would turn each row s into s∘v − left·right'·v, where each row has one of `rights`.
        """
        width, gram = left.shape[1], left.T @ left
        summed = np.hstack([scores.T, *rights, *(row[:, None] * left for row in scores)])
        estimates, variances = [], []
        for block in signs(len(left), draws):
            totals = block @ summed
            estimates.append(totals[:, :2].T)
            shifts, signed = totals[:, 2:].reshape(len(block), 2, 2, width).transpose(1, 2, 0, 3)
            products = np.einsum("idk,jdk->ijd", shifts, shifts @ gram - 2 * signed) + (scores @ scores.T)[..., None]
            variances.append([products[0, 0], products[0, 1] + products[1, 0], products[1, 1]])
        return cls(np.hstack(estimates), np.hstack(variances))

    @quiet
    def p_value(self, distance: float) -> float:
        """The share of the draws with |t*| ≥ |t|."""
        estimates = self.estimates[0] + distance * self.estimates[1]
        variances = self.variances[0] + distance * (self.variances[1] + distance * self.variances[2])
        return float(np.mean(estimates**2 >= (distance * (1 - _TIE)) ** 2 * variances))

    def limit(self, side: int, level: float) -> float:
        """The distance from the estimate at which the test starts to reject. At 5%, infinite under six clusters."""
        inside, outside = 0.0, 1.0
        while self.p_value(side * outside) >= level:
            inside, outside = outside, 1.5 * outside
            # Further out, rounding decides whether the draws that equal the sample still tie with it.
            if outside > 500:
                return inf
        while outside - inside > 1e-10 * outside:
            middle = (inside + outside) / 2
            inside, outside = (middle, outside) if self.p_value(side * middle) >= level else (inside, middle)
        return inside
