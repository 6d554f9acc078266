"""Eurostat's flags: the letters after a value, as in `86 b` for a break in the series."""

import re
from collections.abc import Collection
from dataclasses import replace

from reportgen.data.tidy.cells import Cells

_FLAG = r" [bcdefinprsuz]{1,4} *$"
_FLAGGED = re.compile(rf" *(:|-?[0-9][0-9 .,]*){_FLAG}")


def without_flags(cells: Cells, missing: Collection[str]) -> Cells:
    """Where letters alone tell some cells apart, as in the classes 1 b and 1 c, they are no flags."""
    if not re.search(_FLAG, "\n".join(cells.texts), re.MULTILINE):
        return cells
    values = {text: match[1] for text in cells.texts if (match := _FLAGGED.match(text)) and text.strip() not in missing}
    others = {text.strip() for text in cells.texts if text not in values} - set(missing)
    has_plain = cells.numbers is not None or any(text[-1].isdigit() for text in others)
    if not has_plain and (others or len(set(values.values())) < len(values)):
        return cells
    return replace(cells, texts=[values.get(text, text) for text in cells.texts])
