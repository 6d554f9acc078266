"""Label the extreme rows of a chart, each where its label hides the least."""

import math

import numpy as np

from reportgen.report.figures.canvas import Box, Canvas
from reportgen.report.figures.lettering import Text
from reportgen.report.figures.panels import VERMILION
from reportgen.report.metrics import shorten, width
from reportgen.stats.plots.plot import Plot

_SIZE = 7.0
_DIRECTIONS = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1))
_DISTANCES = (4.0, 11.0, 20.0, 30.0)


def label_marks(canvas: Canvas, axes: Canvas, plot: Plot, most: int) -> None:
    marks = [mark for mark in plot.marks if math.isfinite(mark.x + mark.y)][:most]
    if not marks:
        return
    xs, ys = np.array([(mark.x, mark.y) for mark in marks]).T
    axes.markers(xs, ys, "D", 3.6, VERMILION, "white", 0.4)
    anchors = list(zip(*axes.place(xs, ys), strict=True))
    others = axes.place(*_occupied(axes, plot))
    taken = [(x - 2.5, y - 2.5, x + 2.5, y + 2.5) for x, y in anchors]
    leaders = []
    for mark, (x, y) in zip(marks, anchors, strict=True):
        text = shorten(mark.label, 11)
        if (box := _best_place(x, y, width(text) * _SIZE, taken, axes.box, others)) is None:
            continue
        taken.append(box)
        canvas.write(Text(box[0], (box[1] + box[3]) / 2, text, "left", VERMILION, size=_SIZE))
        nearest = min(max(x, box[0]), box[2]), min(max(y, box[1]), box[3])
        if math.dist(nearest, (x, y)) > 6:
            leaders.append((x, y, *nearest))
    canvas.segments(leaders, VERMILION, 0.4)


def _occupied(axes: Canvas, plot: Plot) -> np.ndarray:
    """Points that a label should not cover: the rows, and some along each line."""
    across, up = (np.linspace(*limits, 40) for limits in axes.limits)
    points = [(plot.points.x, plot.points.y)] if plot.points else []
    points += [(across, np.interp(across, line.x, line.y)) for line in (plot.line, plot.trend) if line and len(line.x)]
    points += [(across, np.full(40, y)) for y in plot.horizontal] + [(np.full(40, x), up) for x in plot.vertical]
    return np.hstack([np.empty((2, 0)), *points])


def _best_place(
    x: float, y: float, length: float, taken: list[Box], frame: Box, points: tuple[np.ndarray, np.ndarray]
) -> Box | None:
    """The free box in the frame that is nearest and hides the fewest points; None where there is no free one."""
    best, lowest = None, math.inf
    for distance in _DISTANCES:
        for across, up in _DIRECTIONS:
            reach = distance / math.hypot(across, up)
            left, bottom = x + across * (reach + length / 2) - length / 2, y + up * (reach + 3.5) - 3.5
            box = (left, bottom, left + length, bottom + 7)
            inside = frame[0] <= box[0] and frame[1] <= box[1] and box[2] <= frame[2] + 4 and box[3] <= frame[3] + 2
            if distance < lowest and inside and not any(_overlap(box, other) for other in taken):
                hidden = (abs(points[0] - left - length / 2) < length / 2 + 2) & (abs(points[1] - bottom - 3.5) < 5)
                if (cost := distance + 8 * min(int(hidden.sum()), 3)) < lowest:
                    best, lowest = box, cost
    return best


def _overlap(a: Box, b: Box) -> bool:
    return a[0] - 1 < b[2] and b[0] < a[2] + 1 and a[1] < b[3] and b[1] < a[3]
