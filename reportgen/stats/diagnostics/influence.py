"""How much each row matters, in closed form from the one fit. Equals R's `influence.measures`."""

from functools import cached_property
from math import nan

import numpy as np

from reportgen.stats.arrays import finite, largest, lengths, quiet
from reportgen.stats.diagnostics.results import Extreme, Influence, InfluentialRow
from reportgen.stats.estimators.least_squares import LeastSquares
from reportgen.stats.results import Array

LISTED_ROWS = 10


class RowMeasures:
    """A value for each row, made when first asked for.

    All but leverage are NaN in a row of leverage 1 and in an exact fit. Those that leave the row out are infinite
    where the other rows fit exactly.
    """

    def __init__(self, fit: LeastSquares) -> None:
        self.fit = fit
        n, k = fit.n, fit.rank
        self.thresholds = {
            # In a balanced design a leverage can be exactly 2k/n, and rounding must not decide its flag.
            "leverage": 2 * k / n * (1 + 1e-13),
            "studentized": 2.0,
            "cooks_distance": 4 / n,
            "dffits": 2 * (k / n) ** 0.5,
            "dfbetas": 2 / n**0.5,
        }

    @property
    def leverage(self) -> Array:
        return self.fit.leverage

    @cached_property
    def _spare(self) -> Array:
        spare = 1 - self.leverage
        spare[spare == 0] = nan
        return spare

    @cached_property
    @quiet
    def standardized(self) -> Array:
        return self.fit.residuals / np.sqrt(self.fit.variance * self._spare)

    @cached_property
    @quiet
    def studentized(self) -> Array:
        fit = self.fit
        if fit.df < 2:
            return np.full(fit.n, nan)
        # The other rows' RSS, in units of σ². Where one row holds nearly all of it, the difference has no digits left.
        others = fit.df - self.standardized**2
        for position in np.flatnonzero(others < 1e-6 * fit.df):
            others[position] = fit.without(int(position)).rss / fit.variance
        return self.standardized * np.sqrt((fit.df - 1) / others)

    @cached_property
    def cooks_distance(self) -> Array:
        return self.standardized**2 * self.leverage / (self.fit.rank * self._spare)

    @cached_property
    @quiet
    def dffits(self) -> Array:
        return self.studentized * np.sqrt(self.leverage / self._spare)

    @cached_property
    def coefficient_units(self) -> Array:
        """Each coefficient's direction at length 1. Q times one of them, times `pull`, is its DFBETAS."""
        return self.fit.r_inverse / lengths(self.fit.r_inverse.T)[:, None]

    @cached_property
    def pull(self) -> Array:
        return self.studentized / np.sqrt(self._spare)

    @cached_property
    @quiet
    def largest_dfbetas(self) -> tuple[Array, Array]:
        """The largest in size for each row, and for each coefficient."""
        fit = self.fit
        by_row, by_coefficient = np.empty(fit.n), np.zeros(fit.rank)
        for rows, sizes in fit.along(self.coefficient_units):
            sizes *= self.pull[rows]
            by_row[rows] = np.abs(sizes, out=sizes).max(axis=0)
            by_coefficient = np.fmax(by_coefficient, np.fmax.reduce(sizes, axis=1))
        return by_row, by_coefficient

    @property
    def dfbetas(self) -> Array:
        return self.largest_dfbetas[0]

    def first_largest(self, values: Array) -> int | None:
        """Where the value is largest in size; among rows that tie but for rounding, the first in the source."""
        sizes = np.abs(values)
        tied = np.flatnonzero(sizes >= np.fmax.reduce(sizes) * (1 - 1e-11))
        design = self.fit.design
        return int(tied[design.table.rows[design.locate(tied)].argmin()]) if len(tied) else None

    @quiet
    def describe(self, position: int) -> InfluentialRow:
        shares = self.coefficient_units @ self.fit.basis(np.array([position]))[:, 0]
        term = int(np.abs(shares).argmax())
        values = (self.leverage, self.studentized, self.cooks_distance, self.dffits)
        leverage, studentized, cooks_distance, dffits = (finite(measure[position]) for measure in values)
        dfbetas = finite(shares[term] * self.pull[position])
        row = self.fit.design.row(position)
        return InfluentialRow(row, leverage, studentized, cooks_distance, dffits, dfbetas, self.fit.names[term])


@quiet
def influence(measures: RowMeasures) -> Influence:
    design = measures.fit.design
    extremes, any_flag = {}, np.zeros(design.n, bool)
    for name, threshold in measures.thresholds.items():
        values = getattr(measures, name)
        flagged = np.abs(values) > threshold
        any_flag |= flagged
        at = measures.first_largest(values)
        size, row = (nan, None) if at is None else (finite(abs(values[at])), design.row(at).number)
        extremes[name] = Extreme(size, row, threshold, int(np.count_nonzero(flagged)))
    candidates = np.flatnonzero(any_flag)
    # A row of leverage 1 has no Cook's distance, and comes after those that have one.
    distances = np.nan_to_num(measures.cooks_distance[candidates])
    listed = candidates[largest(distances, LISTED_ROWS)] if len(candidates) else ()
    return Influence(**extremes, rows=tuple(measures.describe(int(position)) for position in listed))
