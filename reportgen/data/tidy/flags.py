"""What follows a number in its cell and is no part of it: a statistical office's flag, as in `86 b`, or a comment."""

import re
from collections.abc import Collection
from dataclasses import replace

from reportgen.data.tidy.cells import Cells

# Eurostat writes its letters in alphabetical order, unlike most units. Billions are no flag.
_LETTERS = r"(?!bn)(?=[b-z])b?c?d?e?f?i?n?p?r?s?u?z?"
_FLAG = rf"(?:(?<=:) ?[a-z@CNP]{{1,4}}| {_LETTERS}| \({_LETTERS}\)| \[{_LETTERS}\]| # .*) *$"
_FLAGGED = re.compile(rf" *(:|-?[0-9][0-9 .,]*?){_FLAG}")


def unflagged(text: str) -> str:
    return match[1] if (match := _FLAGGED.match(text)) else text


def without_flags(cells: Cells, missing: Collection[str]) -> Cells:
    """The cells without their flags. Letters that alone tell cells apart, as in the classes 1 b and 1 c, stay."""
    if not re.search(_FLAG, "\n".join(cells.texts), re.MULTILINE):
        return cells
    values = {text: match[1] for text in cells.texts if (match := _FLAGGED.match(text)) and text.strip() not in missing}
    others = {text.strip() for text in cells.texts if text not in values} - set(missing)
    has_plain = cells.numbers is not None or any(text[-1].isdigit() for text in others)
    if not has_plain and (others or len(set(values.values())) < len(values)):
        return cells
    return replace(cells, texts=[values.get(text, text) for text in cells.texts])
