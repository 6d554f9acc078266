"""How much each row matters, in closed form from the one fit. Equals R's `influence.measures`."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from math import isinf, nan

import numpy as np
from scipy import special

from reportgen.data.table import Index
from reportgen.stats.arrays import (
    Mask,
    Positions,
    Vector,
    blocks,
    count,
    finite,
    in_blocks,
    largest,
    lengths,
    positions_of,
    quiet,
    ratio,
    rowwise,
)
from reportgen.stats.diagnostics.results import Extreme, Influence, InfluentialRow, Skipped, Test
from reportgen.stats.fitted import Fitted
from reportgen.stats.links import LOG
from reportgen.stats.results import Array

LISTED_ROWS = 10
_MAX_LEVERAGE_WORK = 1e8
"""Rows times the levels of all the absorbed sets but the largest."""


class RowMeasures:
    """A value for each row, worked out from its residual and its leverage when it is asked for.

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
    def _spare(self) -> Vector:
        return rowwise(lambda h: np.where(h == 1, nan, 1 - h), self.leverage)

    @cached_property
    def standardized(self) -> Vector:
        dispersion = self._dispersion
        return rowwise(lambda e, spare: e / np.sqrt(dispersion * spare), self.fitted.residuals, self._spare)

    @cached_property
    @quiet
    def studentized(self) -> Vector:
        fitted, df = self.fitted, self.fitted.df
        if isinf(df):
            # Under a likelihood, the standardized Pearson residual takes its place.
            return self.standardized
        if df < 2:
            return np.broadcast_to(nan, fitted.n)
        # df − r² is the other rows' RSS, in units of σ². Where one row holds nearly all of it, no digits are left.
        measure: Vector = rowwise(lambda r: r * np.sqrt((df - 1) / (df - r**2)), self.standardized)
        for position in _where(rowwise(lambda r: df - r**2 < 1e-6 * df, self.standardized)).tolist():
            rest = fitted.without(position).residuals if fitted.without else np.zeros(0)
            measure = np.asarray(measure)
            measure[position] = self.standardized[position] * np.sqrt((df - 1) * fitted.dispersion / (rest @ rest))
        return measure

    @property
    def cooks_distance(self) -> Vector:
        k = self.fitted.parameters()
        return rowwise(lambda r, h: r**2 * h / (k * (1 - h)), self.standardized, self.leverage)

    @property
    def dffits(self) -> Vector:
        return rowwise(lambda t, h: t * np.sqrt(h / (1 - h)), self.studentized, self.leverage)

    @cached_property
    def coefficient_units(self) -> Array:
        """Each coefficient's direction at length 1. Q times one of them, times `pull`, is its DFBETAS."""
        return self.fitted.bread_root / lengths(self.fitted.bread_root.T)[:, None]

    @property
    def pull(self) -> Vector:
        return rowwise(lambda t, h: t / np.sqrt(1 - h), self.studentized, self.leverage)

    def dfbetas(self) -> Iterator[tuple[Index, Array]]:
        """Their sizes, a row a coefficient, for a block of rows at a time."""
        pull = self.pull
        for rows, shares in self.fitted.kernel.along(self.coefficient_units):
            shares *= pull[rows]
            yield rows, np.abs(shares, out=shares)

    def sizes(self, name: str) -> Iterator[tuple[Index, Array]]:
        """A measure's absolute values, for a block of rows at a time. A row's DFBETAS is its largest."""
        if name == "dfbetas":
            return ((rows, sizes.max(axis=0)) for rows, sizes in self.dfbetas())
        values = getattr(self, name)
        return ((rows, np.abs(values[rows])) for rows in blocks(self.fitted.n, 4))

    def first_largest(self, sizes: Iterable[tuple[Index, Array]]) -> tuple[int, float] | None:
        """The position and size of the largest; among rows that tie but for rounding, of the first in the source."""
        design = self.fitted.design

        def best(positions: Positions, values: Array) -> tuple[int, float] | None:
            tied = np.flatnonzero(values >= np.fmax.reduce(values) * (1 - 1e-11))
            if not len(tied):
                return None
            first = tied[design.table.rows[design.locate(positions[tied])].argmin()]
            return int(positions[first]), float(values[first])

        winners = [found for rows, values in sizes if (found := best(positions_of(rows, design.n), values))]
        return best(*map(np.array, zip(*winners, strict=True))) if winners else None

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
    any_flag = np.zeros(measures.fitted.n, bool)
    extremes = {name: _extreme(measures, name, any_flag) for name in measures.thresholds}
    # A row of leverage 1 has no Cook's distance, and comes after those that have one.
    distances = rowwise(lambda flag, cook: np.where(flag, np.fmax(cook, 0), nan), any_flag, measures.cooks_distance)
    listed = largest(distances, LISTED_ROWS)
    return Influence(**extremes, rows=tuple(map(measures.describe, listed)))


def _extreme(measures: RowMeasures, name: str, any_flag: Mask) -> Extreme:
    """A measure's largest size, and how many rows it flags. It marks those in `any_flag`."""
    threshold, counts = measures.thresholds[name], []

    def flagging() -> Iterator[tuple[Index, Array]]:
        for rows, sizes in measures.sizes(name):
            any_flag[rows] |= (flagged := sizes > threshold)
            counts.append(int(np.count_nonzero(flagged)))
            yield rows, sizes

    if (found := measures.first_largest(flagging())) is None:
        return Extreme(nan, None, threshold, 0)
    return Extreme(finite(found[1]), measures.fitted.design.row(found[0]).number, threshold, sum(counts))


def _where(marks: Vector) -> Positions:
    return np.concatenate(in_blocks(lambda rows: rows.start + np.flatnonzero(marks[rows]), len(marks), 4))


def outlier(measures: RowMeasures) -> Test | Skipped:
    """The largest studentized residual in size, with its Bonferroni p-value. Equals `car::outlierTest`."""
    values, df = measures.studentized, int(measures.fitted.df) - 1
    if (found := measures.first_largest(measures.sizes("studentized"))) is None:
        return Skipped("degenerate")
    (position, size), tested = found, len(values) - count(rowwise(np.isnan, values))
    p_value = min(1.0, float(2 * tested * special.stdtr(df, -size)))
    return Test(finite(size), p_value, (df,), row=measures.fitted.design.row(position))
