"""The decimal mark, decided once for a whole file from the cells that show it."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from typing import Any, NamedTuple

import numpy as np

from reportgen.data.sources.source import Row
from reportgen.data.tidy.numerals import parse_number, read_numeral
from reportgen.errors import DataError

_ENOUGH = 50
_NEARER_THOUSANDS = 30
"""A number this many times 1.234 is nearer to 1234, by ratio."""
_USUAL_MARK = {",": ".", ";": ","}


class Doubt(NamedTuple):
    """A cell such as 1,234 that nothing in the file settles."""

    column: int
    text: str

    @property
    def mark(self) -> str:
        return "," if "," in self.text else "."


class DecimalMarkError(DataError):
    """Nothing settles whether `mark` is the decimal mark."""

    def __init__(self, message: str, mark: str = ".") -> None:
        super().__init__(message)
        self.mark = mark


def decide_mark(
    columns: Mapping[int, Sequence[str]], rows: Sequence[Row], separator: str | None, stored: Mapping[int, Any] = {}
) -> str | Doubt | None:
    """From the texts of the columns in use, then from the other columns of `rows`. None where no cell has a mark.

    `stored` holds the numbers that a workbook has beside a column's texts.
    """
    votes, doubts = _evidence(columns)
    if votes or not doubts:
        return votes.most_common(1)[0][0] if votes else None
    for doubt in doubts:
        numbers = stored.get(doubt.column)
        if numbers is not None and (np.abs(numbers) > _NEARER_THOUSANDS * abs(parse_number(doubt.text) or 0)).any():
            return doubt
    doubt = doubts[0]
    shown = doubt.mark
    usual = _USUAL_MARK.get(separator or "")
    width = max((len(row.cells) for row in rows), default=0)
    others, _ = _evidence({position: texts_at(rows, position) for position in range(width) if position not in columns})
    if others:
        # An unused column may hold versions or lists, so it alone never turns the usual decimal mark into thousands.
        found = others.most_common(1)[0][0]
        if found == shown or shown != usual:
            return found
        return doubt
    if any(other.mark != shown for other in doubts):
        return usual or doubt
    texts = [text.strip() for text in columns[doubt.column]]
    # Beside 987, 1,234 looks like thousands; beside 1987, which has no mark, it does not.
    if shown == usual or any(re.fullmatch(r"-?[0-9]{4,}", text) for text in texts):
        return shown
    if any(re.fullmatch(r"\D*[1-9][0-9]{2}\D*", text) for text in texts):
        return usual or doubt
    return "." if shown == "." and usual is None else doubt


def lost_their_mark(numbers: Any, texts: Sequence[str]) -> bool:
    """A spreadsheet that expects the other decimal mark stores 2.294 as 2294, and keeps 0.435 and 3.1 as text."""
    if (numbers % 1 > 0).any() or not (large := np.abs(numbers[np.abs(numbers) >= 1000])).size:
        return False
    unread = (text for text in texts if not all(read_numeral(text.strip(), mark) for mark in ".,"))
    decimals = [abs(value) for value in map(parse_number, unread) if value and value % 1]
    return len(decimals) > 1 and bool(max(decimals) < 1000 and np.median(large) > _NEARER_THOUSANDS * max(decimals))


def texts_at(rows: Iterable[Row], position: int) -> list[str]:
    return [cell for row in rows for cell in row.cells[position : position + 1] if isinstance(cell, str)]


def _evidence(columns: Mapping[int, Sequence[str]]) -> tuple[Counter[str], list[Doubt]]:
    """How many cells only each mark can read, and the first cell of each column that both can."""
    votes: Counter[str] = Counter()
    doubts = []
    for position, texts in columns.items():
        own: Counter[str] = Counter()
        doubtful = None
        words = 0
        for text in (text.strip() for text in texts if "," in text or "." in text):
            readers = [mark for mark in ".," if read_numeral(text, mark)]
            if len(readers) == 2:
                doubtful = doubtful or text
            else:
                own.update(readers)
                words += not readers
            if own.total() + words >= _ENOUGH:
                break
        if (own or doubtful) and _mostly_numbers(texts):
            votes += own
            doubts += [Doubt(position, doubtful)] if doubtful else []
        if votes.total() >= 2 * _ENOUGH:
            break
    return votes, doubts


def _mostly_numbers(texts: Iterable[str]) -> bool:
    sample = {text.strip() for text in islice(texts, 4 * _ENOUGH)}
    count = sum(bool(read_numeral(text, ".") or read_numeral(text, ",")) for text in sample)
    return 2 * count >= len(sample - {"", "NA"})
