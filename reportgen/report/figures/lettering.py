"""A panel's text. It is placed by the report's own font metrics, and never parsed as maths.

matplotlib's `Text` lays each string out twice, which would be most of the time that a panel takes.
"""

import functools
import math
from typing import Any, NamedTuple

import matplotlib
from matplotlib import font_manager
from matplotlib.transforms import Affine2D

from reportgen.report.figures.panels import INK, TYPE_SIZE
from reportgen.report.metrics import font_file, width

_SHARE_BEFORE = {"left": 0.0, "center": 0.5, "right": 1.0}
_FAMILIES = (
    *("Report Serif", "DejaVu Sans"),
    *("Noto Sans CJK JP", "Noto Sans Devanagari", "Noto Sans Thai", "WenQuanYi Zen Hei", "Droid Sans Fallback"),
    *("Microsoft YaHei", "Yu Gothic", "Malgun Gothic", "Nirmala UI", "Leelawadee UI", "Arial Unicode MS"),
)
"""matplotlib takes each letter from the first of these that has it."""


class Text(NamedTuple):
    """A string placed in points. `y` is the middle of its digits' height; for rotated text, it is on the baseline."""

    x: float
    y: float
    text: str
    align: str = "center"
    color: str = INK
    size: float = TYPE_SIZE
    rotation: float = 0

    def draw(self, renderer: Any, to_pixels: Affine2D) -> None:
        back, angle = _SHARE_BEFORE[self.align] * width(self.text) * self.size, math.radians(self.rotation)
        down = back * math.sin(angle) if self.rotation else 0.33 * self.size
        x, y = to_pixels.transform((self.x - back * math.cos(angle), self.y - down))
        if renderer.flipy():
            y = renderer.get_canvas_width_height()[1] - y
        in_report_font = _report_font_letters().issuperset(self.text)
        # An SVG leaves other scripts as text, since the reader's browser may have fonts that this machine lacks.
        matplotlib.rcParams["svg.fonttype"] = "path" if in_report_font else "none"
        context = renderer.new_gc()
        context.set_foreground(self.color)
        renderer.draw_text(context, x, y, self.text, _font(self.size, fallbacks=not in_report_font), self.rotation)


@functools.cache
def _report_font_letters() -> set[str]:
    return set(map(chr, font_manager.get_font(font_file()).get_charmap()))


@functools.cache
def _font(size: float, fallbacks: bool) -> font_manager.FontProperties:
    if _FAMILIES[0] not in font_manager.get_font_names():
        font_manager.fontManager.addfont(font_file())
    installed = font_manager.get_font_names()
    families = [name for name in _FAMILIES if name in installed]
    return font_manager.FontProperties(family=families if fallbacks else families[:1], size=size)
