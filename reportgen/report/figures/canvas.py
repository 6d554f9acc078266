"""Lines, areas and dots, drawn straight on a matplotlib renderer: axes and artists would cost more than the drawing."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from matplotlib.colors import Colormap, to_rgba
from matplotlib.markers import MarkerStyle
from matplotlib.path import Path
from matplotlib.ticker import MaxNLocator
from matplotlib.transforms import Affine2D, Bbox
from PIL import Image

from reportgen.report.figures.lettering import Text
from reportgen.report.numerals import Numerals, magnitude, raised

Range = tuple[float, float]
Box = tuple[float, float, float, float]
"""Left, bottom, right and top."""
_LAYERS = 12
"""Dots in one path do not darken each other, so a cloud is dealt into several."""


@dataclass(frozen=True)
class Canvas:
    """A panel, in points from its lower left corner; or its `axes`, in the data's own units."""

    renderer: Any
    to_pixels: Affine2D
    numerals: Numerals
    texts: list[Text] = field(default_factory=list)
    """To be drawn last, over everything else."""
    box: Box = (0, 0, 1, 1)
    limits: tuple[Range, Range] = ((0, 1), (0, 1))
    clip: Bbox | None = None

    def axes(self, box: Box, x: Range, y: Range) -> "Canvas":
        """A canvas on which these ranges of the data fill the box, and which draws nothing outside it."""
        return replace(self, box=box, limits=(x, y), clip=Bbox.from_extents(*box).transformed(self.to_pixels))

    def place(self, x: Any, y: Any) -> tuple[Any, Any]:
        """Data coordinates as points on the panel."""
        ((x0, x1), (y0, y1)), (left, bottom, right, top) = self.limits, self.box
        return left + (x - x0) / (x1 - x0) * (right - left), bottom + (y - y0) / (y1 - y0) * (top - bottom)

    def write(self, text: Text) -> None:
        if text.text:
            self.texts.append(text)

    def line(self, x: Any, y: Any, color: str, width: float, dashed: bool = False) -> None:
        """A line through the points, with a gap at each NaN."""
        pen = self._pen(color, width)
        if dashed:
            pen.set_dashes(0, [4 * width, 3 * width])
        self.renderer.draw_path(pen, Path(self._points(x, y)), self.to_pixels)

    def segments(self, ends: Iterable[Sequence[float]], color: str, width: float, dashed: bool = False) -> None:
        """Many straight lines, each from (x0, y0) to (x1, y1)."""
        if broken := [(x0, y0, x1, y1, np.nan, np.nan) for x0, y0, x1, y1 in ends]:
            x, y = np.reshape(broken, (-1, 2)).T
            self.line(x, y, color, width, dashed)

    def polygon(self, x: Any, y: Any, fill: Any, edge: str = "white", edge_width: float = 0) -> None:
        pen = self._pen(edge, edge_width)
        pen.set_joinstyle("miter")
        path = Path(self._points(np.append(x, 0), np.append(y, 0)), closed=True)
        self.renderer.draw_path(pen, path, self.to_pixels, to_rgba(fill))

    def dots(self, x: Any, y: Any, color: str, size: float, opacity: float = 1) -> None:
        """A cloud of dots. Each is a very short line with round ends, which is far quicker to write than a marker."""
        pen = self._pen(to_rgba(color, opacity), size)
        pen.set_capstyle("round")
        pen.set_snap(False)
        points = self._points(x, y).round(1)
        for layer in range(min(_LAYERS, len(points))):
            starts = points[layer::_LAYERS]
            ends = np.hstack([starts, starts + np.array([0.01, 0])]).reshape(-1, 2)
            path = Path(ends, np.tile([Path.MOVETO, Path.LINETO], len(starts)))
            path.should_simplify = False
            self.renderer.draw_path(pen, path, self.to_pixels)

    def markers(self, x: Any, y: Any, marker: str, size: float, fill: str, edge: str, edge_width: float) -> None:
        if not len(x):
            return
        style, pen = MarkerStyle(marker), self._pen(edge, edge_width)
        pen.set_joinstyle(style.get_joinstyle())
        pen.set_snap(False)
        sized = style.get_transform() + Affine2D().scale(self.renderer.points_to_pixels(size))
        places = Path(self._points(x, y))
        self.renderer.draw_markers(pen, style.get_path(), sized, places, self.to_pixels, to_rgba(fill))

    def image(self, values: Any, colors: Colormap, extent: Any) -> None:
        """A grid of values from 0 to 1, its first row at the bottom. NaN takes the map's colour for bad values."""
        cells, pen = np.asarray(colors(values, bytes=True)), self._pen("black", 1)
        (left, bottom), (right, top) = self.to_pixels.transform(self._points(extent[:2], extent[2:]))
        if self.renderer.option_scale_image():
            self.renderer.draw_image(pen, left, bottom, cells, Affine2D().scale(right - left, top - bottom))
        else:
            size = max(round(right - left), 1), max(round(top - bottom), 1)
            pixels = Image.fromarray(cells).resize(size, Image.Resampling.NEAREST)
            self.renderer.draw_image(pen, round(left), round(bottom), np.array(pixels))

    def ticks(self, limits: Range, count: int, whole: bool = False) -> tuple[dict[float, str], str]:
        """Round values with their text, and a suffix for the axis's name where a power of ten is taken out."""
        values = MaxNLocator(count, steps=[1, 2, 5, 10], integer=whole).tick_values(*limits)
        step = values[1] - values[0]
        power = magnitude(max(map(abs, limits)))
        is_plain = power < 5 and (whole or power > -4)
        power = 0 if is_plain else 3 * math.floor(power / 3)
        places = power - magnitude(step * 1.01)
        texts = {value: self.numerals.exact(value / 10.0**power, places) for value in values}
        if power == 0 and limits[0] > 1500 and limits[1] < 2200:
            # Probably years, which take no thousands mark.
            texts = {value: text.replace(self.numerals.thousands, "") for value, text in texts.items()}
        inside = {value: text for value, text in texts.items() if limits[0] <= value <= limits[1]}
        return inside, f" (×10{raised(power)})" if power else ""

    def _points(self, x: Any, y: Any) -> np.ndarray:
        return np.column_stack(self.place(np.asarray(x, float), np.asarray(y, float)))

    def _pen(self, color: Any, width: float) -> Any:
        pen = self.renderer.new_gc()
        pen.set_clip_rectangle(self.clip)
        pen.set_foreground(color)
        pen.set_linewidth(width)
        return pen


def padded(values: Iterable[Any], share: float = 0.06) -> Range:
    """The range of the finite values, with a margin, and never of zero length."""
    joined = np.concatenate([np.empty(0), *map(np.ravel, values)]).astype(float)
    finite = joined[np.isfinite(joined)]
    low, high = (float(finite.min()), float(finite.max())) if finite.size else (0.0, 0.0)
    margin = share * (high - low)
    if high - low <= 1e-12 * abs(high):
        margin = 0.1 * abs(high) if high else 1.0
    return low - margin, high + margin
