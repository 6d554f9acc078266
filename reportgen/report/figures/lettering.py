"""All of a panel's text as one artist. It is placed by the report's own font metrics, and never parsed as maths.

matplotlib's `Text` lays each string out twice, which would be most of the time that a panel takes.
"""

import functools
import math
from typing import Any

import matplotlib
from matplotlib import font_manager
from matplotlib.artist import Artist

from reportgen.report.metrics import font_file, width

_SHARE_BEFORE = {"left": 0.0, "center": 0.5, "right": 1.0}
_FAMILIES = (
    *("Report Serif", "DejaVu Sans"),
    *("Noto Sans CJK JP", "Noto Sans Devanagari", "Noto Sans Thai", "WenQuanYi Zen Hei", "Droid Sans Fallback"),
    *("Microsoft YaHei", "Yu Gothic", "Malgun Gothic", "Nirmala UI", "Leelawadee UI", "Arial Unicode MS"),
)
"""matplotlib takes each letter from the first of these that has it."""


class Lettering(Artist):
    zorder = 1_000_000

    def __init__(self, corner: tuple[float, float]) -> None:
        super().__init__()
        self.corner = corner
        self.texts: list[tuple[float, float, str, str, float, float]] = []

    def write(self, x: float, y: float, text: str, align: str, color: str, size: float, rotation: float) -> None:
        """In points. `y` is the middle of a line of figures; for turned text, the point lies on its baseline."""
        if text:
            x, y = x + self.corner[0], y + self.corner[1]
            back, angle = _SHARE_BEFORE[align] * width(text) * size, math.radians(rotation)
            baseline = y - back * math.sin(angle) if rotation else y - 0.33 * size
            self.texts.append((x - back * math.cos(angle), baseline, text, color, size, rotation))

    def draw(self, renderer: Any) -> None:
        scale, height = renderer.points_to_pixels(1), renderer.get_canvas_width_height()[1]
        for x, y, text, color, size, rotation in self.texts:
            context = renderer.new_gc()
            context.set_foreground(color)
            up = height - y * scale if renderer.flipy() else y * scale
            # An SVG leaves other scripts as text, since the reader's browser may have fonts that this machine lacks.
            matplotlib.rcParams["svg.fonttype"] = "path" if _own_letters().issuperset(text) else "none"
            renderer.draw_text(context, x * scale, up, text, _font(size), rotation)
            context.restore()


@functools.cache
def _own_letters() -> set[str]:
    return set(map(chr, font_manager.get_font(font_file()).get_charmap()))


@functools.cache
def _font(size: float) -> font_manager.FontProperties:
    if _FAMILIES[0] not in font_manager.get_font_names():
        font_manager.fontManager.addfont(font_file())
    installed = font_manager.get_font_names()
    return font_manager.FontProperties(family=[name for name in _FAMILIES if name in installed], size=size)
