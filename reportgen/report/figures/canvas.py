"""One panel, as a matplotlib artist."""

import math
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.colors import Colormap
from matplotlib.path import Path
from matplotlib.ticker import MaxNLocator
from matplotlib.transforms import Affine2D, Bbox

from reportgen.report.figures.lettering import Text
from reportgen.report.figures.panels import TYPE_SIZE
from reportgen.report.figures.shapes import Area, Cells, Markers, Shape, Stroke
from reportgen.report.numerals import Numerals, magnitude, raised

# Blue and vermilion stay apart under every kind of colour blindness (Okabe and Ito), and differ in grey.
INK, MUTED, GRID = "#1d2630", "#5b6672", "#e2e6ea"
BLUE, PALE, VERMILION = "#1f5c8b", "#bcd3e6", "#c8500a"
Range = tuple[float, float]
_LAYERS = 12
"""Dots in one path do not darken each other, so a cloud is dealt into several."""


class Canvas(Artist):
    """Data are given in their own units, and cut off at the box. Text, and what is `on_page`, is in points."""

    def __init__(self, numerals: Numerals, corner: Range = (0, 0)) -> None:
        """`corner` is the panel's lower left corner in the figure, in points."""
        super().__init__()
        self.numerals, self.corner = numerals, corner
        self.shapes: list[tuple[Shape, bool]] = []
        self.texts: list[Text] = []
        self.frame((0, 0, 1, 1), (0, 1), (0, 1))

    def frame(self, box: tuple[float, float, float, float], x: Range, y: Range) -> None:
        """Let the data fill `box`: left, bottom, right and top."""
        self.box, self.limits = box, (x, y)

    def place(self, x: Any, y: Any) -> tuple[Any, Any]:
        """Data to points."""
        ((x0, x1), (y0, y1)), (left, bottom, right, top) = self.limits, self.box
        return left + (x - x0) / (x1 - x0) * (right - left), bottom + (y - y0) / (y1 - y0) * (top - bottom)

    def draw(self, renderer: Any) -> None:
        to_pixels = Affine2D().translate(*self.corner).scale(renderer.points_to_pixels(1)).frozen()
        box = Bbox.from_extents(*self.box).transformed(to_pixels)
        for shape, on_page in self.shapes:
            context = renderer.new_gc()
            context.set_clip_rectangle(None if on_page else box)
            shape.draw(renderer, context, to_pixels)
            context.restore()
        for text in self.texts:
            text.draw(renderer, self.corner)

    def line(self, x: Any, y: Any, color: str, width: float, *, on_page: bool = False, **style: Any) -> None:
        """NaN breaks it."""
        self.shapes.append((Stroke(Path(self._points(x, y, on_page)), color, width, **style), on_page))

    def segments(self, ends: Iterable[Sequence[float]], color: str, width: float, **style: Any) -> None:
        """Many straight lines, each from (x0, y0) to (x1, y1)."""
        if broken := [(x0, y0, x1, y1, np.nan, np.nan) for x0, y0, x1, y1 in ends]:
            x, y = np.reshape(broken, (-1, 2)).T
            self.line(x, y, color, width, **style)

    def polygon(self, x: Any, y: Any, fill: Any, edge: str = "white", edge_width: float = 0) -> None:
        path = Path(self._points(np.append(x, 0), np.append(y, 0)), closed=True)
        self.shapes.append((Area(path, fill, edge, edge_width), False))

    def dots(self, x: Any, y: Any, color: str, size: float, opacity: float = 1) -> None:
        """Each is a very short line with round ends, which is far quicker to write than a marker."""
        points = self._points(x, y).round(1)
        for layer in range(min(_LAYERS, len(points))):
            starts = points[layer::_LAYERS]
            ends = np.hstack([starts, starts + np.array([0.01, 0])]).reshape(-1, 2)
            path = Path(ends, np.tile([Path.MOVETO, Path.LINETO], len(starts)))
            path.should_simplify = False
            self.shapes.append((Stroke(path, color, size, cap="round", opacity=opacity), False))

    def markers(
        self, x: Any, y: Any, marker: str, size: float, fill: str, edge: tuple[str, float], *, on_page: bool = False
    ) -> None:
        """`edge` is a colour and a width."""
        if len(x):
            self.shapes.append((Markers(Path(self._points(x, y, on_page)), marker, size, fill, *edge), on_page))

    def image(self, values: Any, colors: Colormap, extent: Any) -> None:
        """A grid of values from 0 to 1, its first row at the bottom. NaN takes the map's colour for bad values."""
        self.shapes.append((Cells(np.asarray(colors(values, bytes=True)), self._points(extent[:2], extent[2:])), False))

    def text(
        self,
        x: float,
        y: float,
        text: str,
        align: str = "center",
        color: str = INK,
        size: float = TYPE_SIZE,
        rotation: float = 0,
    ) -> None:
        if text:
            self.texts.append(Text(x, y, text, align, color, size, rotation))

    def ticks(self, limits: Range, count: int, whole: bool = False) -> tuple[dict[float, str], str]:
        """Round values with their text, and a suffix for the axis's name where a power of ten is taken out."""
        values = MaxNLocator(count, steps=[1, 2, 5, 10], integer=whole).tick_values(*limits)
        step = values[1] - values[0]
        power = magnitude(max(map(abs, limits)))
        power = 0 if -4 < power < 5 or (whole and power < 5) else 3 * math.floor(power / 3)
        places = power - magnitude(step * 1.01)
        texts = {value: self.numerals.exact(value / 10.0**power, places) for value in values}
        if power == 0 and limits[0] > 1500 and limits[1] < 2200:
            # Probably years, which take no thousands mark.
            texts = {value: text.replace(self.numerals.thousands, "") for value, text in texts.items()}
        inside = {value: text for value, text in texts.items() if limits[0] <= value <= limits[1]}
        return inside, f" (×10{raised(power)})" if power else ""

    def _points(self, x: Any, y: Any, on_page: bool = False) -> np.ndarray:
        x, y = np.asarray(x, float), np.asarray(y, float)
        return np.column_stack((x, y) if on_page else self.place(x, y))


def padded(values: Iterable[Any], share: float = 0.06) -> Range:
    """The range of the finite values, with a margin, and never of zero length."""
    joined = np.concatenate([np.empty(0), *map(np.ravel, values)]).astype(float)
    finite = joined[np.isfinite(joined)]
    low, high = (float(finite.min()), float(finite.max())) if finite.size else (0.0, 0.0)
    margin = share * (high - low) if high - low > 1e-12 * abs(high) else 0.1 * abs(high) or 1.0
    return low - margin, high + margin
