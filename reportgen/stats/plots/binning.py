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
_MIN_TREND_ROWS = 15
"""Through fewer rows, a smoother draws the noise."""

Label = Callable[[int], str]
"""A row's name, from its position."""


class Axis:
    """A value for each row, binned once however many panels use it. Rows with no finite value are not drawn."""

    def __init__(self, values: Vector, vertical: bool = False) -> None:
        self.values = values
        lows, highs, all_finite = zip(*in_blocks(lambda rows: _finite_range(values[rows]), len(values), 4), strict=True)
        self.low, self.high = (float(min(lows)), float(max(highs))) if min(lows) < np.inf else (0.0, 0.0)
        self.finite = None if all(all_finite) else np.asarray(rowwise(np.isfinite, values), bool)
        """A mask of the rows with a finite value, or None where all have one."""
        # From 90 × 60 cells for thousands of rows to 160 × 110 for a million.
        growth = min(max((log10(len(values)) - 4) / 2, 0), 1)
        self.bins = round(60 + 50 * growth) if vertical else round(90 + 70 * growth)
        margin = 0 if self.high > self.low else max(abs(self.low), 1) / 2
        self.limits = self.low - margin, self.high + margin
        integers = self.high - self.low + 1
        if 20 <= integers < 20 * self.bins and integers % 1 == 0 and not (np.nan_to_num(values[:MAX_POINTS]) % 1).any():
            # Whole numbers, such as ages, get cells of whole width: any other would show as stripes.
            width = ceil(integers / self.bins)
            self.bins = ceil(integers / width)
            self.limits = self.low - 0.5, self.low - 0.5 + width * self.bins

    def bin_positions(self, rows: slice, bins: int) -> Array:
        """Each value's distance from the lower limit, in bins. Its whole part is the value's bin."""
        low, high = self.limits
        positions = self.values[rows] - low
        positions *= bins * (1 - 1e-12) / (high - low)
        return positions

    @cached_property
    def cells(self) -> NDArray[np.uint8]:
        cells = np.empty(len(self.values), np.uint8)
        in_blocks(lambda rows: np.copyto(cells[rows], self.bin_positions(rows, self.bins), "unsafe"), len(cells), 4)
        return cells


def _finite_range(values: Array) -> tuple[float, float, bool]:
    """The least and the greatest of the finite values, and whether all are."""
    low, high = float(values.min()), float(values.max())
    if np.isfinite(high - low):
        return low, high, True
    finite = values[np.isfinite(values)]
    return float(finite.min(initial=np.inf)), float(finite.max(initial=-np.inf)), False


def _drawn_rows(x: Axis, y: Axis) -> Any:
    masks = [axis.finite for axis in (x, y) if axis.finite is not None]
    return np.logical_and.reduce(masks) if masks else slice(None)


def scatter(x: Axis, y: Axis, **layers: Any) -> Plot:
    """A scatter plot of every row: as points, or past `MAX_POINTS` as counts on a grid."""
    drawn = _drawn_rows(x, y)
    if len(x.values) <= MAX_POINTS:
        return Plot(points=Points(x.values[drawn].copy(), y.values[drawn].copy()), **layers)
    x_cells, y_cells = x.cells[drawn], y.cells[drawn]
    counts = np.zeros(x.bins * y.bins)
    for rows in blocks(len(x_cells)):
        counts += np.bincount(y_cells[rows] * np.uint16(x.bins) + x_cells[rows], minlength=len(counts))
    return Plot(density=Density(counts.reshape(y.bins, x.bins), (*x.limits, *y.limits)), **layers)


def marks(x: Axis, y: Axis, label: Label, by: Vector | None = None, above: float | None = None) -> tuple[Mark, ...]:
    """Labels for the rows where |y|, or else |`by`|, is `above` a threshold; with none, where it is largest."""
    sizes = rowwise(np.abs, y.values if by is None else by)
    if not isinstance(drawn := _drawn_rows(x, y), slice):
        sizes = rowwise(lambda shown, size: np.where(shown, size, -np.inf), drawn, sizes)
    positions = largest(sizes, EXTREME_MARKS, 0.0) if above is None else largest(sizes, FLAGGED_MARKS, above)
    return tuple(Mark(float(x.values[row]), float(y.values[row]), label(row)) for row in positions)


def straight_line(x: Axis, intercept: float, slope: float) -> Points:
    ends = np.array([x.low, x.high])
    return Points(ends, intercept + slope * ends)


def lowess(x: Axis, y: Axis) -> Points | None:
    """Local lines with tricube weights over the nearest two thirds of the rows: `lowess` without its robust rounds.

    Many rows are first averaged in narrow bins. The outer 1% on each side is left undrawn, as it rests on so little.
    """
    drawn = _drawn_rows(x, y)
    if len(x.values) <= MAX_POINTS:
        xs, group = np.unique(x.values[drawn], return_inverse=True)
        counts, y_sums = np.bincount(group).astype(float), np.bincount(group, y.values[drawn]).astype(float)
    else:
        xs, counts, y_sums = _bin_sums(x, y)
    if len(xs) < 2 or counts.sum() < _MIN_TREND_ROWS or x.high - x.low <= 1e-12 * max(abs(x.low), abs(x.high)):
        return None
    cumulative = counts.cumsum()
    ends = xs[np.searchsorted(cumulative, cumulative[-1] * np.array([0.01, 0.99]))]
    is_discrete = len(xs) < 8 or ends[0] == ends[1]
    grid = xs[:: len(xs) // _TREND_POINTS + 1] if is_discrete else np.linspace(ends[0], ends[1], _TREND_POINTS)
    offsets = (xs - grid[:, None]) / (xs[-1] - xs[0])
    distances = np.abs(offsets)
    order = np.argsort(distances, axis=1, kind="stable")
    last_neighbour = (counts[order].cumsum(axis=1) < _TREND_SPAN * cumulative[-1]).sum(axis=1)
    points = np.arange(len(grid))
    # A little past the last neighbour, so that it has some weight even where many rows share its value.
    bandwidth = 1.01 * distances[points, order[points, last_neighbour]] + 1e-12
    weights = np.maximum(1 - (distances / bandwidth[:, None]) ** 3, 0) ** 3
    total_weight = weights @ counts
    x_mean, y_mean = (weights * offsets) @ counts / total_weight, weights @ y_sums / total_weight
    offsets -= x_mean[:, None]
    sxx, sxy = (weights * offsets**2) @ counts, (weights * offsets) @ y_sums
    slope = np.where(sxx > 1e-6 * total_weight * bandwidth**2, sxy / sxx, 0.0)
    return Points(grid, y_mean - slope * x_mean)


def _bin_sums(x: Axis, y: Axis) -> tuple[Array, Array, Array]:
    """For each bin that has rows: their mean x, their number and their total y."""
    drawn = _drawn_rows(x, y)

    def block_sums(rows: slice) -> list[NDArray[Any]]:
        kept = drawn if isinstance(drawn, slice) else drawn[rows]
        bins = x.bin_positions(rows, _TREND_BINS)[kept].astype(np.intp)
        return [np.bincount(bins, term, _TREND_BINS) for term in (x.values[rows][kept], None, y.values[rows][kept])]

    sums = np.sum(in_blocks(block_sums, len(x.values), 2), axis=0)
    x_sums, counts, y_sums = sums[:, sums[1] > 0]
    return x_sums / counts, counts, y_sums


def thinned_ranks(count: int) -> Positions:
    """At most `MAX_POINTS` of the ranks below `count`: every one in the tails, and ever fewer toward the middle."""
    if count <= MAX_POINTS:
        return np.arange(count)
    tail, half = MAX_POINTS // 8, MAX_POINTS // 2
    lower = np.append(np.arange(tail), np.geomspace(tail, count / 2, half - tail)).astype(np.intp)
    return np.unique(np.append(lower, count - 1 - lower))


def boxes(groups: Iterable[Array], most: int) -> tuple[Boxes, Points]:
    """Tukey's box for each group, and its outliers. A whisker ends at the last value within 1.5 IQR of the box.

    Up to `most` outliers of each group are drawn, evenly by rank, so that the extremes are among them.
    """
    summaries, outliers = [], []
    for ordered in map(np.sort, groups):
        _, q1, median, q3, _ = quantiles(ordered)
        reach = 1.5 * (q3 - q1)
        low = min(ordered[np.searchsorted(ordered, q1 - reach)], q1)
        high = max(ordered[np.searchsorted(ordered, q3 + reach, "right") - 1], q3)
        summaries.append((low, q1, median, q3, high))
        beyond = ordered[(ordered < low) | (ordered > high)]
        outliers.append(beyond[np.linspace(0, len(beyond) - 1, min(len(beyond), most)).round().astype(np.intp)])
    x = np.repeat(np.arange(len(outliers), dtype=float), list(map(len, outliers)))
    return Boxes(np.array(summaries)), Points(x, np.concatenate(outliers))


def panel_of_levels(subject: str, factor: Categories) -> tuple[list[int], Plot]:
    """The codes of the commonest levels that fit in a panel, in the factor's order; and an empty panel for them."""
    counts = factor.counts()
    shown = sorted(largest(counts, MAX_CATEGORIES, 0))
    facts = {"omitted_levels": float(omitted)} if (omitted := np.count_nonzero(counts) - len(shown)) else {}
    return shown, Plot(subject, categories=tuple(factor.levels[code] for code in shown), facts=facts)


def noting_omitted(panels: Sequence[Plot], omitted: int) -> tuple[Plot, ...]:
    """A figure's panels, with the number that were left out among the first one's facts."""
    if omitted <= 0 or not panels:
        return tuple(panels)
    return replace(panels[0], facts=panels[0].facts | {"omitted": float(omitted)}), *panels[1:]
