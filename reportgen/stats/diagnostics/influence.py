"""How much each row matters, in closed form from the one fit. Equals R's `influence.measures`."""

from collections.abc import Iterator
from functools import cached_property
from math import isinf, nan

import numpy as np
from scipy import special

from reportgen.data.table import Index
from reportgen.stats.arrays import Mask, Vector, count, finite, largest, lengths, quiet, ratio, rowwise
from reportgen.stats.diagnostics.results import Extreme, Influence, InfluentialRow, Skipped, Test
from reportgen.stats.fitted import Fitted
from reportgen.stats.links import LOG
from reportgen.stats.results import Array

LISTED_ROWS = 10
_MAX_LEVERAGE_WORK = 1e8
"""The limit on rows times the levels of all the absorbed sets but the largest."""


class RowMeasures:
    """The measures of influence, each worked out from a row's residual and leverage when it is asked for.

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

    @property
    def leverage(self) -> Array:
        return self.fitted.leverage

    @cached_property
    def standardized(self) -> Vector:
        """r = e/√(φ(1 − h)). Counts are seldom Poisson, and amounts have units, so their φ is R's `quasipoisson`'s."""
        fitted, residuals, dispersion = self.fitted, self.fitted.residuals, self.fitted.dispersion
        if fitted.link is LOG:
            dispersion = ratio(residuals @ residuals, fitted.n - fitted.parameters())
        return rowwise(lambda e, h: e / np.sqrt(dispersion * np.where(h == 1, nan, 1 - h)), residuals, self.leverage)

    @cached_property
    @quiet
    def studentized(self) -> Vector:
        """t = r·√((df − 1)/(df − r²)), which estimates σ without the row."""
        fitted, df = self.fitted, self.fitted.df
        if isinf(df):
            # Under a likelihood, the standardized Pearson residual takes its place.
            return self.standardized
        if df < 2:
            return np.broadcast_to(nan, fitted.n)
        # df − r² is the other rows' RSS, in units of σ². Where one row holds nearly all of it, no digits are left.
        measure: Vector = rowwise(lambda r: r * np.sqrt((df - 1) / (df - r**2)), self.standardized)
        cancelled = np.asarray(rowwise(lambda r: df - r**2 < 1e-6 * df, self.standardized), bool)
        for position in np.flatnonzero(cancelled).tolist():
            refit = fitted.without(position).residuals if fitted.without else np.zeros(0)
            measure = np.asarray(measure)
            measure[position] = self.standardized[position] * np.sqrt((df - 1) * fitted.dispersion / (refit @ refit))
        return measure

    @property
    def cooks_distance(self) -> Vector:
        k = self.fitted.parameters()
        return rowwise(lambda r, h: r**2 * h / (k * (1 - h)), self.standardized, self.leverage)

    @property
    def dffits(self) -> Vector:
        return rowwise(lambda t, h: t * np.sqrt(h / (1 - h)), self.studentized, self.leverage)

    @cached_property
    def unit_directions(self) -> Array:
        """Each coefficient's row d of R⁻¹, scaled to length 1. Its DFBETAS is Qd times `dfbetas_factor`."""
        return self.fitted.bread_root / lengths(self.fitted.bread_root.T)[:, None]

    @property
    def dfbetas_factor(self) -> Vector:
        return rowwise(lambda t, h: t / np.sqrt(1 - h), self.studentized, self.leverage)

    def dfbetas(self) -> Iterator[tuple[Index, Array]]:
        """|DFBETAS|, with a row for each coefficient, for a block of the data's rows at a time."""
        for rows, shares in self.fitted.kernel.along(self.unit_directions):
            shares *= self.dfbetas_factor[rows]
            yield rows, np.abs(shares, out=shares)

    def sizes(self, name: str) -> Array:
        """A measure's absolute values, in a new array. A row's DFBETAS is its largest."""
        if name != "dfbetas":
            return np.asarray(rowwise(np.abs, getattr(self, name)))
        sizes = np.empty(self.fitted.n)
        for rows, block in self.dfbetas():
            sizes[rows] = block.max(axis=0)
        return sizes

    def first_largest(self, sizes: Array) -> int | None:
        """The position of the largest; among rows that tie but for rounding, of the first in the source."""
        design, tied = self.fitted.design, np.flatnonzero(sizes >= np.fmax.reduce(sizes) * (1 - 1e-11))
        return int(tied[design.table.rows[design.locate(tied)].argmin()]) if len(tied) else None

    @quiet
    def describe(self, position: int) -> InfluentialRow:
        shares = self.unit_directions @ self.fitted.kernel.basis(np.array([position]))[:, 0]
        term = int(np.abs(shares).argmax())
        values = (self.leverage, self.studentized, self.cooks_distance, self.dffits)
        leverage, studentized, cooks_distance, dffits = (finite(measure[position]) for measure in values)
        dfbetas = finite(shares[term] * self.dfbetas_factor[position])
        row = self.fitted.design.row(position)
        return InfluentialRow(row, leverage, studentized, cooks_distance, dffits, dfbetas, self.fitted.names[term])


@quiet
def influence(measures: RowMeasures) -> Influence | None:
    if not measures.available:
        return None
    any_flag = np.zeros(measures.fitted.n, bool)
    extremes = {name: _extreme(measures, name, any_flag) for name in measures.thresholds}
    # A row of leverage 1 has no Cook's distance, and comes after those that have one.
    distances = rowwise(lambda flag, cook: np.where(flag, np.fmax(cook, 0), nan), any_flag, measures.cooks_distance)
    listed = largest(distances, LISTED_ROWS)
    return Influence(**extremes, rows=tuple(map(measures.describe, listed)))


def _extreme(measures: RowMeasures, name: str, any_flag: Mask) -> Extreme:
    """A measure's largest size, and how many rows it flags. It marks those in `any_flag`."""
    threshold, sizes = measures.thresholds[name], measures.sizes(name)
    if (position := measures.first_largest(sizes)) is None:
        return Extreme(nan, None, threshold, 0)
    any_flag |= (flagged := sizes > threshold)
    return Extreme(finite(sizes[position]), measures.fitted.design.row(position).number, threshold, count(flagged))


def outlier(measures: RowMeasures) -> Test | Skipped:
    """The largest studentized residual in size, with its Bonferroni p-value. Equals `car::outlierTest`."""
    sizes, df = measures.sizes("studentized"), int(measures.fitted.df) - 1
    if (position := measures.first_largest(sizes)) is None:
        return Skipped("degenerate")
    p_value = min(1.0, float(2 * count(~np.isnan(sizes)) * special.stdtr(df, -sizes[position])))
    return Test(finite(sizes[position]), p_value, (df,), row=measures.fitted.design.row(position))
