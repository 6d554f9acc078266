"""How much each row matters, in closed form from the one fit. Equals R's `influence.measures`."""

from functools import cached_property
from math import isinf, nan

import numpy as np
from scipy import special

from reportgen.stats.arrays import finite, largest, lengths, quiet, ratio
from reportgen.stats.diagnostics.results import Extreme, Influence, InfluentialRow, Skipped, Test
from reportgen.stats.fitted import Fitted
from reportgen.stats.links import LOG
from reportgen.stats.results import Array

LISTED_ROWS = 10
_MAX_LEVERAGE_WORK = 1e8
"""Rows times the levels of all the absorbed sets but the largest."""


class RowMeasures:
    """A value for each row, made when first asked for.

    All but leverage are NaN in a row of leverage 1 and in an exact fit. Those that leave the row out are infinite
    where the other rows fit exactly.
    """

    def __init__(self, fitted: Fitted) -> None:
        self.fitted = fitted
        n, k = fitted.n, fitted.parameters()
        self.thresholds = {
            # In a balanced design a leverage can be exactly 2k/n, and rounding must not decide its flag.
            "leverage": 2 * k / n * (1 + 1e-13),
            "studentized": 2.0,
            "cooks_distance": 4 / n,
            "dffits": 2 * (k / n) ** 0.5,
            "dfbetas": 2 / n**0.5,
        }

    @property
    def available(self) -> bool:
        """Whether the leverage, on which every measure rests, can be had: several large absorbed sets forbid it."""
        effects = self.fitted.kernel.design.absorbed
        if effects is None or not effects.others:
            return True
        return bool(effects.system.is_small and effects.system.size * self.fitted.n <= _MAX_LEVERAGE_WORK)

    @cached_property
    def _dispersion(self) -> float:
        """Counts are seldom Poisson, and amounts have units, so theirs is estimated as for R's `quasipoisson`."""
        fitted = self.fitted
        if fitted.link is not LOG:
            return fitted.dispersion
        return ratio(fitted.residuals @ fitted.residuals, fitted.n - fitted.parameters())

    @property
    def leverage(self) -> Array:
        return self.fitted.leverage

    @cached_property
    def _spare(self) -> Array:
        spare = 1 - self.leverage
        spare[spare == 0] = nan
        return spare

    @cached_property
    @quiet
    def standardized(self) -> Array:
        return self.fitted.residuals / np.sqrt(self._dispersion * self._spare)

    @cached_property
    @quiet
    def studentized(self) -> Array:
        fitted = self.fitted
        if isinf(fitted.df):
            # Under a likelihood, the standardized Pearson residual takes its place.
            return self.standardized
        if fitted.df < 2:
            return np.full(fitted.n, nan)
        # The other rows' RSS, in units of σ². Where one row holds nearly all of it, the difference has no digits left.
        others = fitted.df - self.standardized**2
        for position in np.flatnonzero(others < 1e-6 * fitted.df):
            rest = fitted.without(int(position)).residuals if fitted.without else np.zeros(0)
            others[position] = rest @ rest / fitted.dispersion
        return self.standardized * np.sqrt((fitted.df - 1) / others)

    @cached_property
    def cooks_distance(self) -> Array:
        return self.standardized**2 * self.leverage / (self.fitted.parameters() * self._spare)

    @cached_property
    @quiet
    def dffits(self) -> Array:
        return self.studentized * np.sqrt(self.leverage / self._spare)

    @cached_property
    def coefficient_units(self) -> Array:
        """Each coefficient's direction at length 1. Q times one of them, times `pull`, is its DFBETAS."""
        return self.fitted.bread_root / lengths(self.fitted.bread_root.T)[:, None]

    @cached_property
    def pull(self) -> Array:
        return self.studentized / np.sqrt(self._spare)

    @cached_property
    @quiet
    def largest_dfbetas(self) -> tuple[Array, Array]:
        """The largest in size for each row, and for each coefficient."""
        fitted = self.fitted
        by_row, by_coefficient = np.empty(fitted.n), np.zeros(len(fitted.names))
        for rows, sizes in fitted.kernel.along(self.coefficient_units):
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
        design = self.fitted.design
        return int(tied[design.table.rows[design.locate(tied)].argmin()]) if len(tied) else None

    @quiet
    def describe(self, position: int) -> InfluentialRow:
        shares = self.coefficient_units @ self.fitted.kernel.basis(np.array([position]))[:, 0]
        term = int(np.abs(shares).argmax())
        values = (self.leverage, self.studentized, self.cooks_distance, self.dffits)
        leverage, studentized, cooks_distance, dffits = (finite(measure[position]) for measure in values)
        dfbetas = finite(shares[term] * self.pull[position])
        row = self.fitted.design.row(position)
        return InfluentialRow(row, leverage, studentized, cooks_distance, dffits, dfbetas, self.fitted.names[term])


@quiet
def influence(measures: RowMeasures) -> Influence | None:
    if not measures.available:
        return None
    design = measures.fitted.design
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


def outlier(measures: RowMeasures) -> Test | Skipped:
    """The largest studentized residual in size, with its Bonferroni p-value. Equals `car::outlierTest`."""
    values, df = measures.studentized, int(measures.fitted.df) - 1
    position = measures.first_largest(values)
    if position is None:
        return Skipped("degenerate")
    size, tested = abs(values[position]), np.count_nonzero(~np.isnan(values))
    p_value = min(1.0, float(2 * tested * special.stdtr(df, -size)))
    return Test(finite(size), p_value, (df,), row=measures.fitted.design.row(position))
