"""The page's measures, and the width of text in the report's font."""

import functools
import textwrap
import unicodedata
from typing import Any

from reportgen.report.assets import FOLDER

TEXT_WIDTH = 480.0
"""In points, on A4 and Letter alike. page.css sets the margins to match."""
GUTTER = 18.0
HALF = (TEXT_WIDTH - GUTTER) / 2
THIRD = (TEXT_WIDTH - GUTTER) / 3


def font_file(face: str = "Regular") -> str:
    return str(FOLDER / "fonts" / f"ReportSerif-{face}.ttf")


def width(text: str, face: str = "Regular") -> float:
    """The width of the text in ems, without kerning."""
    return sum(_advance(character, face) for character in text)


def shorten(text: str, ems: float) -> str:
    """The text on one line of at most `ems`. It is cut in the middle, as names tend to differ at their ends."""
    text = " ".join(text.split())
    kept = min(len(text), int(ems * 4))
    shown = text
    while kept > 2 and width(shown) > ems:
        kept -= 1
        shown = f"{text[: kept - kept // 3].rstrip()}…{text[len(text) - kept // 3 :].lstrip()}"
    return shown


def wrap(text: str, ems: float) -> list[str]:
    """Lines of at most this width. A word that is wider, such as an address, is broken."""
    for length in range(max(int(ems * 3), 1), 0, -1):
        lines = textwrap.wrap(text, length)
        if all(width(line) <= ems for line in lines):
            break
    return lines


@functools.cache
def _font(face: str) -> Any:
    from PIL import ImageFont

    return ImageFont.truetype(font_file(face), 1000, layout_engine=ImageFont.Layout.BASIC)


@functools.cache
def _advance(character: str, face: str) -> float:
    return 1.0 if unicodedata.east_asian_width(character) in "WF" else _font(face).getlength(character) / 1000
