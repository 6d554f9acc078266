"""Draw a plot on two axes."""

import math
from typing import Any

import numpy as np
from matplotlib.colors import LinearSegmentedColormap, to_rgba

from reportgen.report.figures.canvas import Canvas, padded
from reportgen.report.figures.labels import label_marks
from reportgen.report.figures.lettering import Text
from reportgen.report.figures.panels import BLUE, GRID, INK, MUTED, PALE, TYPE_SIZE, VERMILION, Chart
from reportgen.report.metrics import shorten, width
from reportgen.stats.plots.plot import Plot

_BLUES = ("#a9c6de", "#5b93bf", "#174a73")
_DENSITY = LinearSegmentedColormap.from_list("density", _BLUES).with_extremes(bad=(1, 1, 1, 0))
_NAME_SIZE, _LONG_NAME_SIZE = 8.0, 7.0
_DOT_STYLES = {40: (3.8, 0.9), 200: (3.0, 0.65), math.inf: (2.4, 0.45)}
"""The size and the opacity of the dots, by the most points that they are for."""


def draw_chart(canvas: Canvas, chart: Chart) -> None:
    plot = chart.plot
    xs, ys = _extents(plot)
    x_range = (-0.6, len(plot.categories) - 0.4) if plot.categories else padded(xs, 0.04)
    y_range = padded([chart.y_range] if chart.y_range else ys)
    if plot.bars:
        y_range = (0, y_range[1])
    y_ticks, y_power = canvas.ticks(y_range, 6, whole=bool(plot.bars))
    left = 17 + TYPE_SIZE * max(1.9, *map(width, y_ticks.values()), 0)
    room = chart.width - left - 5
    x_ticks, x_power = _x_ticks(canvas, chart, x_range, room)
    slanted = bool(plot.categories) and (max(map(width, x_ticks.values())) + 0.5) * TYPE_SIZE > room / len(x_ticks)
    if slanted:
        x_ticks = {x: shorten(text, 6) for x, text in x_ticks.items()}
    bottom = 27 + (0.77 * TYPE_SIZE * max(map(width, x_ticks.values())) - 2 if slanted else 0)
    right, top = left + room, chart.height - 3
    axes = canvas.axes((left, bottom, right, top), x_range, y_range)

    axes.segments([(x_range[0], y, x_range[1], y) for y in y_ticks], GRID, 0.5)
    _draw_data(axes, plot)
    for y, text in y_ticks.items():
        canvas.write(Text(left - 3, axes.place(0, y)[1], text, "right", MUTED))
    places = {axes.place(x, 0)[0]: text for x, text in x_ticks.items()}
    axis = [(left, bottom, right, bottom), *((x, bottom, x, bottom - 2.5) for x in places)]
    canvas.segments(axis, MUTED, 0.6)
    for x, text in places.items():
        if slanted:
            canvas.write(Text(x + 3, bottom - 7, text, "right", MUTED, rotation=50))
        else:
            canvas.write(Text(min(x, chart.width - width(text) * TYPE_SIZE / 2), bottom - 8.5, text, color=MUTED))
    x_name = shorten(chart.x_label, room / _NAME_SIZE - width(x_power)) + x_power
    y_size = _NAME_SIZE if width(chart.y_label + y_power) * _NAME_SIZE < top - bottom + 8 else _LONG_NAME_SIZE
    y_name = shorten(chart.y_label, (chart.height - 8) / y_size - width(y_power)) + y_power
    canvas.write(Text((left + right) / 2, 6, x_name, size=_NAME_SIZE))
    middle = min((bottom + top) / 2, chart.height - 2 - width(y_name) * y_size / 2)
    canvas.write(Text(7.5, middle, y_name, size=y_size, rotation=90))
    label_marks(canvas, axes, plot, 5 if chart.width > 200 else 3)


def _x_ticks(canvas: Canvas, chart: Chart, limits: tuple[float, float], room: float) -> tuple[dict[float, str], str]:
    if names := chart.plot.categories:
        stride = math.ceil(len(names) / int(room / (10.5 if len(names) <= 12 else 18)))
        return {position: shorten(names[position], 12) for position in range(0, len(names), stride)}, ""
    if chart.plot.boxes or chart.plot.ticks:
        return chart.plot.ticks, ""
    for count in (6, 4, 2):
        ticks, power = canvas.ticks(limits, count, chart.whole_x)
        if len(ticks) * (max(map(width, ticks.values()), default=0) + 0.9) * TYPE_SIZE < room:
            break
    return ticks, power


def _extents(plot: Plot) -> tuple[list[Any], list[Any]]:
    """The x and y values that must be in view. A reference line and a smoother may run off the edge."""
    xs: list[Any] = [plot.vertical, [mark.x for mark in plot.marks]]
    ys: list[Any] = [plot.horizontal, [mark.y for mark in plot.marks]]
    for points in filter(None, (plot.points, plot.stems, plot.line if plot.bars else None)):
        xs.append(points.x)
        ys.append(points.y)
    if plot.stems or plot.bars:
        ys.append(0)
    if plot.density:
        xs.append(plot.density.extent[:2])
        ys.append(plot.density.extent[2:])
    if plot.bars:
        xs.append(plot.bars.edges)
        ys.append(plot.bars.heights)
    if plot.boxes:
        xs.append((-1, len(plot.boxes.summaries)))
        ys.append(plot.boxes.summaries)
    if plot.band:
        xs.append(plot.band.x)
        ys += [plot.band.low, plot.band.middle, plot.band.high]
    return xs, ys


def _draw_data(axes: Canvas, plot: Plot) -> None:
    (x0, x1), (y0, y1) = axes.limits
    if plot.density:
        # On a log scale, so that a cell with one row shows beside a cell with thousands.
        shade = np.log(np.where(plot.density.counts > 0, plot.density.counts, np.nan))
        axes.image(shade / max(np.log(max(plot.density.counts.max(), 1)), 2), _DENSITY, plot.density.extent)
    if plot.bars:
        edges, heights = plot.bars.edges, plot.bars.heights
        axes.polygon(np.repeat(edges, 2), [0, *np.repeat(heights, 2), 0], PALE)
        axes.segments([(x, 0, x, height) for x, height in zip(edges[1:], heights, strict=True)], "white", 0.6)
    if plot.boxes:
        _draw_boxes(axes, plot.boxes.summaries)
    if band := plot.band:
        if plot.categories:
            axes.segments(zip(band.x, band.low, band.x, band.high, strict=True), BLUE, 1.2)
            axes.dots(band.x, band.middle, BLUE, 5 if len(band.x) < 30 else 3)
        else:
            axes.polygon([*band.x, *band.x[::-1]], [*band.low, *band.high[::-1]], to_rgba(PALE, 0.7))
            axes.line(band.x, band.middle, BLUE, 1.3)
    if plot.stems:
        axes.segments([(x, 0, x, y) for x, y in zip(plot.stems.x, plot.stems.y, strict=True)], BLUE, 0.6)
    if points := plot.points or plot.stems:
        size, opacity = next(style for most, style in _DOT_STYLES.items() if len(points.x) <= most)
        axes.dots(points.x, points.y, BLUE, size, opacity)
    axes.segments([(x0, y, x1, y) for y in plot.horizontal if not y], MUTED, 0.6)
    thresholds = [*((x0, y, x1, y) for y in plot.horizontal if y), *((x, y0, x, y1) for x in plot.vertical)]
    if plot.density:
        axes.segments(thresholds, "white", 0.7)
    axes.segments(thresholds, INK if plot.density else MUTED, 0.7, dashed=True)
    if plot.line:
        axes.line(plot.line.x, plot.line.y, VERMILION if plot.density and not plot.trend else INK, 0.9)
    if plot.trend:
        axes.line(plot.trend.x, plot.trend.y, VERMILION, 1.3)


def _draw_boxes(axes: Canvas, summaries: Any) -> None:
    whiskers, medians = [], []
    for x, (low, first, median, third, high) in enumerate(summaries):
        whiskers += [(x, low, x, first), (x, third, x, high)]
        medians.append((x - 0.3, median, x + 0.3, median))
        axes.polygon([x - 0.3, x + 0.3, x + 0.3, x - 0.3], [first, first, third, third], PALE, BLUE, 0.6)
    axes.segments(whiskers, BLUE, 0.7)
    axes.segments(medians, INK, 1.2)
