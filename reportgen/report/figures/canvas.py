"""Axes that are wiped between panels: building new ones for each would double the time."""

import math
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.colors import Colormap
from matplotlib.figure import Figure
from matplotlib.image import AxesImage
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator
from matplotlib.transforms import Affine2D, Bbox

from reportgen.report.figures.lettering import Lettering
from reportgen.report.figures.panels import TYPE_SIZE
from reportgen.report.numerals import Numerals, magnitude, raised

# Blue and vermilion stay apart under every kind of colour blindness (Okabe and Ito), and differ in grey.
INK, MUTED, GRID = "#1d2630", "#5b6672", "#e2e6ea"
BLUE, PALE, VERMILION = "#1f5c8b", "#bcd3e6", "#c8500a"
Range = tuple[float, float]


class Canvas:
    """Data are drawn in their own units, and text in points from the panel's lower left corner."""

    def __init__(self, numerals: Numerals, figure: Figure, corner: Range = (0, 0)) -> None:
        """`corner` is the panel's lower left corner in the figure, in points."""
        self.numerals, self.figure, self.corner = numerals, figure, corner
        self.axes = self.figure.add_axes((0, 0, 1, 1))
        self.axes.set_axis_off()
        self.axes.set_autoscale_on(False)
        # A title that is placed by hand is not measured against the axes on every draw.
        self.axes.set_title("", y=1)
        self.lettering = Lettering(corner)
        self.figure.add_artist(self.lettering)
        self.artists: list[Artist] = []
        self.box = (0.0, 0.0, 1.0, 1.0)

    def start(self, box: tuple[float, float, float, float], x: Range, y: Range) -> None:
        """Begin a panel whose data fill `box`: left, bottom, right and top."""
        self.lettering.texts.clear()
        while self.artists:
            self.artists.pop().remove()
        self.box = box
        place = Bbox.from_extents(*box).translated(*self.corner)
        self.axes.set_position(place.transformed(Affine2D().scale(*(1 / (72 * self.figure.get_size_inches())))))
        self.axes.set_xlim(x)
        self.axes.set_ylim(y)

    def place(self, x: Any, y: Any) -> tuple[Any, Any]:
        """Data to points."""
        (x0, x1), (y0, y1), (left, bottom, right, top) = self.axes.get_xlim(), self.axes.get_ylim(), self.box
        return left + (x - x0) / (x1 - x0) * (right - left), bottom + (y - y0) / (y1 - y0) * (top - bottom)

    def add(self, artist: Artist) -> None:
        artist.set_zorder(len(self.artists))
        self.artists.append(self.axes.add_artist(artist))

    def line(self, x: Any, y: Any, color: str, width: float = 0.0, *, on_page: bool = False, **style: Any) -> None:
        line = Line2D(x, y, color=color, linewidth=width, solid_capstyle="butt", **style)
        if not width:
            line.set_linestyle("none")
        if on_page:
            line.set(transform=self.figure.dpi_scale_trans, clip_on=False)
            line.set_data(np.add(x, self.corner[0]) / 72, np.add(y, self.corner[1]) / 72)
        self.add(line)

    def segments(self, ends: Iterable[Sequence[float]], color: str, width: float, **style: Any) -> None:
        """Many straight lines, each from (x0, y0) to (x1, y1), as one path."""
        if broken := [(x0, y0, x1, y1, np.nan, np.nan) for x0, y0, x1, y1 in ends]:
            x, y = np.reshape(broken, (-1, 2)).T
            self.line(x, y, color, width, **style)

    def image(self, values: Any, colors: Colormap, extent: Any) -> None:
        """A grid of values from 0 to 1, its first row at the bottom. NaN takes the map's colour for bad values."""
        image = AxesImage(self.axes, interpolation="none", origin="lower", extent=extent)
        image.set_data(colors(values, bytes=True))
        self.add(image)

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
        self.lettering.write(x, y, text, align, color, size, rotation)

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


def padded(values: Iterable[Any], share: float = 0.06) -> Range:
    """The range of the finite values, with a margin, and never of zero length."""
    joined = np.concatenate([np.empty(0), *map(np.ravel, values)]).astype(float)
    finite = joined[np.isfinite(joined)]
    low, high = (float(finite.min()), float(finite.max())) if finite.size else (0.0, 0.0)
    margin = share * (high - low) if high - low > 1e-12 * abs(high) else 0.1 * abs(high) or 1.0
    return low - margin, high + margin
