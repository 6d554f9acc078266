"""Draw estimates with their intervals, a row each."""

import math

from reportgen.report.figures.canvas import Canvas, padded
from reportgen.report.figures.lettering import Text
from reportgen.report.figures.panels import BLUE, GRID, INK, MUTED, TYPE_SIZE, VERMILION, Forest
from reportgen.report.metrics import shorten, width

# Counted from the last series, which is the main one. Shapes differ too, for print in grey.
_STYLES = ((BLUE, "o"), (VERMILION, "s"), (INK, "^"), ("#1b8a6b", "D"))


def draw_forest(canvas: Canvas, forest: Forest) -> None:
    limits = padded([0, *((interval.low, interval.middle, interval.high) for interval in forest.intervals)], 0.04)
    ticks, power = canvas.ticks(limits, 7)
    count, series = len(forest.rows), len(forest.series)
    left, bottom, right, top = forest.margin, 27, forest.width - 10, forest.height - (16 if forest.legend else 2)
    axes = canvas.axes((left, bottom, right, top), limits, (count - 0.5, -0.5))
    axes.segments([(x, -0.5, x, count - 0.5) for x in ticks], GRID, 0.5)
    if series > 1:
        axes.segments([(limits[0], row + 0.5, limits[1], row + 0.5) for row in range(count - 1)], GRID, 0.5)
    axes.segments([(0, -0.5, 0, count - 0.5)], MUTED, 0.8, dashed=True)
    canvas.segments([(left, bottom, right, bottom)], MUTED, 0.6)
    legend_x = left
    for index, name in enumerate(forest.series):
        color, marker = _STYLES[series - 1 - index]
        shift = (index - (series - 1) / 2) * 0.75 / series
        intervals = [interval for interval in forest.intervals if interval.series == index]
        axes.segments([(bar.low, bar.row + shift, bar.high, bar.row + shift) for bar in intervals], color, 1.1)
        for filled in (True, False):
            bars = [bar for bar in intervals if (bar.low * bar.high > 0 and math.isfinite(bar.low)) == filled]
            xs, ys = [bar.middle for bar in bars], [bar.row + shift for bar in bars]
            axes.markers(xs, ys, marker, 4, color if filled else "white", color, 0.9)
        if forest.legend:
            text = shorten(name, ((right - left) / series - 22) / TYPE_SIZE)
            canvas.markers([legend_x + 3], [forest.height - 6], marker, 4, color, color, 0.9)
            canvas.write(Text(legend_x + 9, forest.height - 6, text, "left"))
            legend_x += 22 + width(text) * TYPE_SIZE
    for row, name in enumerate(forest.rows):
        canvas.write(Text(left - 6, axes.place(0, row)[1], shorten(name, (left - 7) / 8), "right", size=8))
    for x, text in ticks.items():
        canvas.write(Text(axes.place(x, 0)[0], bottom - 8, text, color=MUTED))
    canvas.write(Text((left + right) / 2, 6, shorten(forest.x_label, (right - left) / 8 - 4) + power, size=8))
