"""A column as its source holds it, before anything is decided about its type."""

import itertools
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime, timedelta
from numbers import Number
from typing import Any

import numpy as np
from numpy.typing import NDArray

from reportgen.data.table import Dates, Numbers, as_categories

EXACT_LIMIT = 10**15
"""Whole numbers from here on are kept as text, since a float would merge neighbouring identifiers."""
NO_DATE = np.datetime64("NaT", "us")
_BLANKS: dict[str, Any] = {"numbers": np.float64("nan"), "dates": NO_DATE, "codes": np.int32(-1)}


@dataclass(frozen=True)
class Cells:
    """Each cell is a stored number, a stored date, a position in `texts`, or empty. An unused part is None."""

    size: int
    numbers: NDArray[np.float64] | None = None
    dates: NDArray[np.datetime64] | None = None
    codes: NDArray[np.int32] | None = None
    texts: Sequence[str] = ()
    ordered: bool = False
    """The source declares `texts` as levels, in this order."""
    labels: Mapping[Any, str] = field(default_factory=dict)
    """Stata's or SPSS's names for the numbers."""

    def take(self, index: NDArray[Any]) -> "Cells":
        """The cells that a mask keeps, or those at some positions."""
        parts: tuple[Any, ...] = self.numbers, self.dates, self.codes
        numbers, dates, codes = (None if part is None else part[index] for part in parts)
        size = int(index.sum()) if index.dtype == bool else len(index)
        return replace(self, size=size, numbers=numbers, dates=dates, codes=codes)

    def per_cell(self, values: Any, blank: Any) -> NDArray[Any]:
        """A value for each cell, from one for each of `texts`. A cell with no text gets `blank`."""
        if self.codes is None:
            return np.full(self.size, blank)
        return np.append(np.asarray(values, np.asarray(blank).dtype), blank)[self.codes]

    def counts(self) -> NDArray[np.intp]:
        """How many cells hold each of `texts`."""
        return np.bincount([0] if self.codes is None else self.codes + 1, minlength=len(self.texts) + 1)[1:]

    def as_text(self) -> "Cells":
        """The cells with their stored numbers and dates written out as text."""
        codes, texts = self.per_cell(range(len(self.texts)), np.int32(-1)), list(self.texts)
        stored: tuple[tuple[Any, Any], ...] = (Numbers, self.numbers), (Dates, self.dates)
        for written in (as_categories(kind(values)) for kind, values in stored if values is not None):
            codes = np.where(written.missing, codes, written.codes + len(texts))
            texts += written.levels
        return replace(self, numbers=None, dates=None, codes=codes, texts=texts)


def text_of(value: Any) -> str:
    """A cell of any type as a spreadsheet would show it."""
    if isinstance(value, str):
        return value.strip()
    if value is None or value != value:
        return ""
    if isinstance(value, bool | np.bool_):
        return "TRUE" if value else "FALSE"
    if isinstance(value, float):
        return f"{value + 0.0:.15g}"
    if isinstance(value, datetime):
        return str(value).removesuffix(" 00:00:00")
    if isinstance(value, bytes | memoryview):
        # Some databases and Parquet writers hold text as bytes. Bare hexadecimal could pass for a number.
        text = bytes(value).decode(errors="surrogateescape")
        return text.strip() if text.isprintable() else f"0x{value.hex()}"
    return str(value)


def naive(moment: date) -> date:
    """The time without its zone, in UTC, so that times from either side of a clock change keep their order."""
    if isinstance(moment, datetime) and moment.tzinfo:
        return moment.astimezone(UTC).replace(tzinfo=None)
    return moment


def from_values(values: Sequence[Any]) -> Cells:
    """Cells from Python's values, which may be of several types."""
    kinds = set(map(type, values))
    if kinds == {str}:
        texts = {text: code for code, text in enumerate(dict.fromkeys(values))}
        return Cells(len(values), codes=np.fromiter(map(texts.__getitem__, values), np.int32), texts=list(texts))
    if kinds <= {float, type(None)} or (
        kinds <= {float, int, type(None)} and all(abs(value) < EXACT_LIMIT for value in values if value)
    ):
        return Cells(len(values), numbers=np.array(values, float))
    numbers, dates = np.full(len(values), np.nan), np.full(len(values), NO_DATE)
    codes = np.full(len(values), -1, np.int32)
    texts = {}
    for position, value in enumerate(values):
        if isinstance(value, np.float32) and not value.is_integer():
            # NumPy writes the decimal that was typed.
            numbers[position] = float(str(value))
        elif isinstance(value, float) or _is_short_number(value):
            numbers[position] = value
        elif isinstance(value, date):
            dates[position] = naive(value)
        elif isinstance(value, timedelta):
            numbers[position] = value / timedelta(days=1)
        elif value is not None:
            codes[position] = texts.setdefault(text_of(value), len(texts))
    return Cells(
        len(values),
        None if np.isnan(numbers).all() else numbers,
        None if np.isnat(dates).all() else dates,
        codes if texts else None,
        list(texts),
    )


def _is_short_number(value: Any) -> bool:
    """Whether the value is a number, other than a whole one too long for a float."""
    if isinstance(value, str | bool | complex) or not isinstance(value, Number):
        return False
    number: Any = value
    is_nan = number != number
    return is_nan or not EXACT_LIMIT <= abs(number) < np.inf or number != int(number)


class GrowingColumn:
    """A column that arrives in pieces, written straight into one array. Joining them would double the memory."""

    def __init__(self, expected: int = 0) -> None:
        self.expected = expected
        """How many cells to make room for. Room that is never written takes no memory."""
        self._size = 0
        self._parts: dict[str, NDArray[Any]] = {}
        self._codes: dict[str, int] = defaultdict(itertools.count().__next__)
        self._ordered = False

    def add(self, piece: Cells) -> None:
        self._ordered |= piece.ordered
        recoded = np.fromiter(map(self._codes.__getitem__, piece.texts), np.int32, len(piece.texts))
        codes = piece.per_cell(recoded, _BLANKS["codes"]) if len(recoded) else None
        end = self._size + piece.size
        for name, values in (("numbers", piece.numbers), ("dates", piece.dates), ("codes", codes)):
            if values is not None or name in self._parts:
                self._with_room(name, end)[self._size : end] = _BLANKS[name] if values is None else values
        self._size = end

    def whole(self) -> Cells:
        parts: dict[str, Any] = {name: part[: self._size] for name, part in self._parts.items()}
        return Cells(self._size, texts=list(self._codes), ordered=self._ordered, **parts)

    def _with_room(self, name: str, size: int) -> NDArray[Any]:
        part = self._parts.get(name)
        if part is None or len(part) < size:
            self._parts[name] = np.empty(self.expected if size <= self.expected else 2 * size, _BLANKS[name].dtype)
            self._parts[name][: self._size] = _BLANKS[name] if part is None else part[: self._size]
        return self._parts[name]
