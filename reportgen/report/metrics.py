"""The page's measures, and the width of text in the report's font."""

import functools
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
    """In ems, without kerning."""
    return sum(_advance(character, face) for character in text)


def shorten(text: str, ems: float) -> str:
    """One line, cut in the middle where it must be, as names tend to differ at their ends."""
    text = " ".join(text.split())
    kept = min(len(text), int(ems * 4))
    shown = text
    while kept > 2 and width(shown) > ems:
        kept -= 1
        shown = f"{text[: kept - kept // 3].rstrip()}…{text[len(text) - kept // 3 :].lstrip()}"
    return shown


@functools.cache
def _font(face: str) -> Any:
    from PIL import ImageFont

    return ImageFont.truetype(font_file(face), 1000, layout_engine=ImageFont.Layout.BASIC)


@functools.cache
def _advance(character: str, face: str) -> float:
    return 1.0 if unicodedata.east_asian_width(character) in "WF" else _font(face).getlength(character) / 1000
