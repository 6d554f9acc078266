"""All of a panel's text as one artist. It is placed by the report's own font metrics, and never parsed as maths.

matplotlib's `Text` lays each string out twice, which would be most of the time that a panel takes.
"""

import functools
import math
import re
from typing import Any

from matplotlib import font_manager
from matplotlib.artist import Artist

from reportgen.report.metrics import font_file, width

_SHARE_BEFORE = {"left": 0.0, "center": 0.5, "right": 1.0}


class Lettering(Artist):
    zorder = 1_000_000

    def __init__(self) -> None:
        super().__init__()
        self.texts: list[tuple[float, float, str, str, float, float]] = []

    def write(self, x: float, y: float, text: str, align: str, color: str, size: float, rotation: float) -> None:
        """In points. `y` is the middle of a line of figures; for turned text, the point lies on its baseline."""
        if text:
            back, angle = _SHARE_BEFORE[align] * width(text) * size, math.radians(rotation)
            baseline = y - back * math.sin(angle) if rotation else y - 0.33 * size
            self.texts.append((x - back * math.cos(angle), baseline, text, color, size, rotation))

    def draw(self, renderer: Any) -> None:
        scale, height = renderer.points_to_pixels(1), renderer.get_canvas_width_height()[1]
        for x, y, text, color, size, rotation in self.texts:
            context = renderer.new_gc()
            context.set_foreground(color)
            across, up, angle, runs = x * scale, y * scale, math.radians(rotation), _runs(text)
            for position, (run, lacking) in enumerate(runs, 1):
                font = _font(lacking, size)
                renderer.draw_text(context, across, height - up if renderer.flipy() else up, run, font, rotation)
                if position < len(runs):
                    length = renderer.get_text_width_height_descent(run, font, ismath=False)[0]
                    across, up = across + length * math.cos(angle), up + length * math.sin(angle)
            context.restore()


def _runs(text: str) -> list[tuple[str, frozenset[int]]]:
    """The text cut where it leaves the report's font, each piece with the characters that this font lacks."""
    own = characters(font_file())
    kinds = "".join(" " if letter == " " else "o" if ord(letter) in own else "x" for letter in text)
    pieces = (text[slice(*match.span())] for match in re.finditer("x(?: *x)*|[o ]+", kinds))
    return [(piece, frozenset(map(ord, piece)) - own) for piece in pieces]


@functools.cache
def characters(file: str) -> frozenset[int]:
    return frozenset(font_manager.get_font(file).get_charmap())


@functools.cache
def _font(lacking: frozenset[int], size: float) -> font_manager.FontProperties:
    """The report's font or, for a script that it lacks, the first installed font that has it."""
    file = font_file()
    if lacking:
        upright = (
            font for font in font_manager.fontManager.ttflist if font.style == "normal" and font.weight in (400, 500)
        )
        installed = sorted(font.fname for font in upright if "Last Resort" not in font.name)
        file = next((other for other in installed if lacking <= characters(other)), file)
    return font_manager.FontProperties(fname=file, size=size)
