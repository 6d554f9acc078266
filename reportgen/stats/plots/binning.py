"""Scatter plots, smoothers and box plots, reduced to layers whose size does not grow with the rows."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from math import ceil, log10
from typing import Any

import numpy as np
from numpy.typing import NDArray

from reportgen.data.table import Categories
from reportgen.stats.arrays import Positions, Vector, blocks, in_blocks, largest, quantiles, rowwise
from reportgen.stats.plots.plot import Boxes, Density, Mark, Plot, Points
from reportgen.stats.results import Array

MAX_POINTS = 2_000
MAX_PANELS = 24
MAX_CATEGORIES = 30
FLAGGED_MARKS, EXTREME_MARKS = 5, 3
_TREND_POINTS, _TREND_BINS, _TREND_SPAN = 41, 1024, 2 / 3
_TREND_ROWS = 15
"""Through fewer, a smoother draws the noise."""

Label = Callable[[int], str]
"""A row's name, from its position."""


class Axis:
    """A value for each row, binned once however many panels use it. Rows with no finite value are not drawn."""

    def __init__(self, values: Vector, upright: bool = False) -> None:
        self.values = values
        lows, highs, complete = zip(*in_blocks(lambda rows: _range(values[rows]), len(values), 4), strict=True)
        self.low, self.high = (float(min(lows)), float(max(highs))) if min(lows) < np.inf else (0.0, 0.0)
        self.drawn: NDArray[np.bool_] | None = None if all(complete) else np.asarray(rowwise(np.isfinite, values), bool)
        # From 90 × 60 cells for thousands of rows to 160 × 110 for a million.
        growth = min(max((log10(len(values)) - 4) / 2, 0), 1)
        self.bins = round(60 + 50 * growth) if upright else round(90 + 70 * growth)
        margin = 0 if self.high > self.low else max(abs(self.low), 1) / 2
        self.limits = self.low - margin, self.high + margin
        span = self.high - self.low + 1
        if 20 <= span < 20 * self.bins and not (np.nan_to_num(values[:MAX_POINTS]) % 1).any() and span % 1 == 0:
            # Whole numbers, such as ages, get cells of whole width: any other would show as stripes.
            step = ceil(span / self.bins)
            self.bins = ceil(span / step)
            self.limits = self.low - 0.5, self.low - 0.5 + step * self.bins

    def binned(self, rows: slice, bins: int) -> Array:
        """Each value's bin, still to be truncated."""
        low, high = self.limits
        places = self.values[rows] - low
        places *= bins * (1 - 1e-12) / (high - low)
        return places

    @cached_property
    def cells(self) -> NDArray[np.uint8]:
        cells = np.empty(len(self.values), np.uint8)
        in_blocks(lambda rows: np.copyto(cells[rows], self.binned(rows, self.bins), "unsafe"), len(cells), 4)
        return cells


def _range(values: Array) -> tuple[float, float, bool]:
    """The least and the greatest of the finite values, and whether all are."""
    low, high = float(values.min()), float(values.max())
    if np.isfinite(high - low):
        return low, high, True
    known = values[np.isfinite(values)]
    return float(known.min(initial=np.inf)), float(known.max(initial=-np.inf)), False


def _drawn(x: Axis, y: Axis) -> Any:
    masks = [axis.drawn for axis in (x, y) if axis.drawn is not None]
    return np.logical_and.reduce(masks) if masks else slice(None)


def scatter(x: Axis, y: Axis, **layers: Any) -> Plot:
    """A scatter plot of every row: as points, or past `MAX_POINTS` as counts on a grid."""
    drawn = _drawn(x, y)
    if len(x.values) <= MAX_POINTS:
        return Plot(points=Points(x.values[drawn].copy(), y.values[drawn].copy()), **layers)
    across, up = x.cells[drawn], y.cells[drawn]
    counts = np.zeros(x.bins * y.bins)
    for rows in blocks(len(across)):
        counts += np.bincount(up[rows] * np.uint16(x.bins) + across[rows], minlength=len(counts))
    return Plot(density=Density(counts.reshape(y.bins, x.bins), (*x.limits, *y.limits)), **layers)


def marks(x: Axis, y: Axis, label: Label, by: Vector | None = None, above: float | None = None) -> tuple[Mark, ...]:
    """The rows where y, or else `by`, passes a threshold in absolute value; with no threshold, the most extreme."""
    sizes = rowwise(np.abs, y.values if by is None else by)
    if not isinstance(drawn := _drawn(x, y), slice):
        sizes = rowwise(lambda shown, size: np.where(shown, size, -np.inf), drawn, sizes)
    found = largest(sizes, EXTREME_MARKS, 0.0) if above is None else largest(sizes, FLAGGED_MARKS, above)
    return tuple(Mark(float(x.values[at]), float(y.values[at]), label(at)) for at in found)


def straight_line(x: Axis, intercept: float, slope: float) -> Points:
    ends = np.array([x.low, x.high])
    return Points(ends, intercept + slope * ends)


def lowess(x: Axis, y: Axis) -> Points | None:
    """Local lines with tricube weights over the nearest two thirds of the rows: `lowess` without its robust rounds.

    Many rows are first averaged in narrow bins. The outer 1% on each side is left undrawn, as it rests on so little.
    """
    drawn = _drawn(x, y)
    if len(x.values) <= MAX_POINTS:
        across, group = np.unique(x.values[drawn], return_inverse=True)
        counts, totals = np.bincount(group).astype(float), np.bincount(group, y.values[drawn]).astype(float)
    else:
        across, counts, totals = _bin_sums(x, y)
    if len(across) < 2 or counts.sum() < _TREND_ROWS or x.high - x.low <= 1e-12 * max(abs(x.low), abs(x.high)):
        return None
    running = counts.cumsum()
    ends = across[np.searchsorted(running, running[-1] * np.array([0.01, 0.99]))]
    few = len(across) < 8 or ends[0] == ends[1]
    grid = across[:: len(across) // _TREND_POINTS + 1] if few else np.linspace(ends[0], ends[1], _TREND_POINTS)
    offsets = (across - grid[:, None]) / (across[-1] - across[0])
    distances = np.abs(offsets)
    order = np.argsort(distances, axis=1, kind="stable")
    enough = (counts[order].cumsum(axis=1) < _TREND_SPAN * running[-1]).sum(axis=1)
    points = np.arange(len(grid))
    # A little past the last neighbour, so that it has some weight even where many rows share its value.
    reach = 1.01 * distances[points, order[points, enough]] + 1e-12
    closeness = np.maximum(1 - (distances / reach[:, None]) ** 3, 0) ** 3
    mass = closeness @ counts
    centre, level = (closeness * offsets) @ counts / mass, closeness @ totals / mass
    offsets -= centre[:, None]
    spread = (closeness * offsets**2) @ counts
    slope = np.where(spread > 1e-6 * mass * reach**2, (closeness * offsets) @ totals / spread, 0.0)
    return Points(grid, level - slope * centre)


def _bin_sums(x: Axis, y: Axis) -> tuple[Array, Array, Array]:
    """For each bin that has rows: their mean x, their number and their total y."""
    drawn = _drawn(x, y)

    def of_block(rows: slice) -> list[NDArray[Any]]:
        some = drawn if isinstance(drawn, slice) else drawn[rows]
        bins = x.binned(rows, _TREND_BINS)[some].astype(np.intp)
        return [np.bincount(bins, of, _TREND_BINS) for of in (x.values[rows][some], None, y.values[rows][some])]

    sums = np.sum(in_blocks(of_block, len(x.values), 2), axis=0)
    across, counts, totals = sums[:, sums[1] > 0]
    return across / counts, counts, totals


def thinned_ranks(count: int) -> Positions:
    """At most `MAX_POINTS` of so many ranks: both tails whole, and ever fewer toward the middle."""
    if count <= MAX_POINTS:
        return np.arange(count)
    whole, half = MAX_POINTS // 8, MAX_POINTS // 2
    lower = np.append(np.arange(whole), np.geomspace(whole, count / 2, half - whole)).astype(np.intp)
    return np.unique(np.append(lower, count - 1 - lower))


def boxes(groups: Iterable[Array], most: int) -> tuple[Boxes, Points]:
    """Tukey's box for each group: the quartiles, and whiskers to the last values within 1.5 times their range of them.

    Up to `most` values outside each are drawn, evenly by rank, so that the extremes are among them.
    """
    summaries, outside = [], []
    for ordered in map(np.sort, groups):
        _, lower, median, upper, _ = quantiles(ordered)
        reach = 1.5 * (upper - lower)
        low = min(ordered[np.searchsorted(ordered, lower - reach)], lower)
        high = max(ordered[np.searchsorted(ordered, upper + reach, "right") - 1], upper)
        summaries.append((low, lower, median, upper, high))
        beyond = ordered[(ordered < low) | (ordered > high)]
        outside.append(beyond[np.linspace(0, len(beyond) - 1, min(len(beyond), most)).round().astype(np.intp)])
    places = np.repeat(np.arange(len(outside), dtype=float), list(map(len, outside)))
    return Boxes(np.array(summaries)), Points(places, np.concatenate(outside))


def panel_of_levels(subject: str, factor: Categories) -> tuple[list[int], Plot]:
    """The codes of the commonest levels that a panel has room for, in their own order; and that panel, still empty."""
    counts = factor.counts()
    shown = sorted(largest(counts, MAX_CATEGORIES, 0))
    facts = {"omitted_levels": float(omitted)} if (omitted := np.count_nonzero(counts) - len(shown)) else {}
    return shown, Plot(subject, categories=tuple(factor.levels[code] for code in shown), facts=facts)


def noting_omitted(panels: Sequence[Plot], omitted: int) -> tuple[Plot, ...]:
    if omitted <= 0 or not panels:
        return tuple(panels)
    return replace(panels[0], facts=panels[0].facts | {"omitted": float(omitted)}), *panels[1:]
