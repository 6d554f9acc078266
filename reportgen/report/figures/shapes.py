"""What a panel is made of. Each shape is in points from the panel's lower left corner, and draws itself.

They go straight to matplotlib's renderers, as axes and artists would cost more than the drawing.
"""

from typing import Any, NamedTuple

import numpy as np
from matplotlib.colors import to_rgba
from matplotlib.markers import MarkerStyle
from matplotlib.path import Path
from matplotlib.transforms import Affine2D
from PIL import Image


class Stroke(NamedTuple):
    path: Path
    color: str
    width: float
    dashes: tuple[float, float] | None = None
    """In widths."""
    cap: str = "butt"
    opacity: float = 1

    def draw(self, renderer: Any, context: Any, to_pixels: Affine2D) -> None:
        context.set_foreground(to_rgba(self.color, self.opacity), isRGBA=True)
        context.set_linewidth(self.width)
        context.set_capstyle(self.cap)
        if self.dashes:
            context.set_dashes(0, [self.width * length for length in self.dashes])
        if self.cap == "round":
            context.set_snap(False)
        renderer.draw_path(context, self.path, to_pixels)


class Area(NamedTuple):
    path: Path
    fill: Any
    edge: str
    edge_width: float

    def draw(self, renderer: Any, context: Any, to_pixels: Affine2D) -> None:
        context.set_foreground(self.edge)
        context.set_linewidth(self.edge_width)
        context.set_joinstyle("miter")
        renderer.draw_path(context, self.path, to_pixels, to_rgba(self.fill))


class Markers(NamedTuple):
    places: Path
    marker: str
    size: float
    fill: str
    edge: str
    edge_width: float

    def draw(self, renderer: Any, context: Any, to_pixels: Affine2D) -> None:
        style = MarkerStyle(self.marker)
        context.set_foreground(self.edge)
        context.set_linewidth(self.edge_width)
        context.set_joinstyle(style.get_joinstyle())
        context.set_snap(False)
        sized = style.get_transform() + Affine2D().scale(renderer.points_to_pixels(self.size))
        renderer.draw_markers(context, style.get_path(), sized, self.places, to_pixels, to_rgba(self.fill))


class Cells(NamedTuple):
    colors: np.ndarray
    """RGBA bytes, the first row at the bottom."""
    corners: np.ndarray
    """The lower left and the upper right."""

    def draw(self, renderer: Any, context: Any, to_pixels: Affine2D) -> None:
        (left, bottom), (right, top) = to_pixels.transform(self.corners)
        if renderer.option_scale_image():
            renderer.draw_image(context, left, bottom, self.colors, Affine2D().scale(right - left, top - bottom))
        else:
            size = max(round(right - left), 1), max(round(top - bottom), 1)
            pixels = Image.fromarray(self.colors).resize(size, Image.Resampling.NEAREST)
            renderer.draw_image(context, round(left), round(bottom), np.array(pixels))


Shape = Stroke | Area | Markers | Cells
