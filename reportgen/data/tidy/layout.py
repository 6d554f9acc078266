"""Where the table stands in a text file or a sheet: its header, and its rows."""

import re
from array import array
from collections.abc import Iterable, Sequence
from itertools import islice
from statistics import median_low
from typing import Any

import numpy as np

from reportgen.data.sources.source import MISSING_MARKS, Request, Row, Source
from reportgen.data.tidy.cells import Cells, Growing, from_values, text_of
from reportgen.data.tidy.notes import Lines, filled, is_value, second_table
from reportgen.data.tidy.numerals import plain_pattern
from reportgen.data.tidy.totals import SUBTOTAL_STEMS
from reportgen.errors import DataError
from reportgen.expressions.syntax import fold

EDGE = 100
"""The header and the foot are looked for among this many rows at either end."""
MAX_POSSIBLE_TOTALS = 5_000
"""Enough to judge by, where Total is a level that fills a large file."""


def is_blank(cells: Sequence[Any]) -> bool:
    return not any(cell.strip() if isinstance(cell, str) else cell is not None for cell in cells)


def top_rows(rows: Iterable[Sequence[Any]], request: Request) -> list[Row]:
    """The first rows that hold anything, from `header_line` where it is set."""
    start = request.data.header_line or 1
    found = (Row(line, cells) for line, cells in enumerate(rows, 1) if line >= start and not is_blank(cells))
    return list(islice(found, EDGE))


def matches(row: Row, expected: Iterable[str]) -> int:
    """How many of the names the row holds."""
    return len(set(map(fold, _names(row))) & set(map(fold, expected)))


def find_header(rows: Sequence[Row], request: Request) -> Row:
    """The row with most of the expected names; failing that, the first of the wide rows with most words."""
    line = request.data.header_line
    if line and (not rows or rows[0].line != line):
        raise DataError(f"{request.name}: line {line} is empty, so it cannot be the header. Correct data.header_line.")
    if not rows:
        raise DataError(f"{request.name}: it is empty. It needs a line of column names, and rows under it.")
    if line:
        return rows[0]
    for row in rows if len(request.expected) > 1 else ():
        if matches(row, request.expected) == len(request.expected):
            return row
    widths = [len(filled(row)) for row in rows]
    usual = median_low(widths[len(widths) // 2 :])

    last_value = next((at for at in reversed(range(len(rows))) if any(map(is_value, filled(rows[at])))), len(rows))

    def merit(index: int) -> tuple[int, bool, bool, int]:
        # A column of row names has no name of its own.
        wide = widths[index] >= max(usual - 1, min(usual, 2))
        words = {text for text in filled(rows[index]) if text not in MISSING_MARKS and not is_value(text)}
        return matches(rows[index], request.expected), index <= last_value, wide, len(words)

    return rows[max(range(len(rows)), key=merit)]


def _names(row: Row) -> list[str]:
    names = [" ".join(text_of(cell).replace("\ufeff", "").replace("\u200b", "").split()) for cell in row.cells]
    return [re.sub(r"^# (?=[a-z_]\w*$)", "", name) for name in names[:1]] + names[1:]


class Body:
    """Gathers the rows under a header into the chosen columns."""

    def __init__(self, request: Request, header: Row, top: Sequence[Row]) -> None:
        self.request = request
        self.header = header
        self.names = _names(header)
        self.needs = request.choose(self.names)
        self.line = 0
        """The last line seen."""
        self.first: list[Row] = []
        self.possible_totals: dict[int, Row] = {}
        self._margin = self._find_margin([row for row in top if row.line > header.line])
        self._titles = {""}
        self._waiting: list[Row] = []
        self._columns = {position: Growing() for position in self.needs}
        self._lines = array("q")
        self._numeric: set[int] = set()
        self._decimal: str | None = None

    @property
    def ended(self) -> bool:
        return self.line >= (self.request.data.last_line or np.inf)

    def add_rows(self, rows: Iterable[Sequence[Any]]) -> None:
        last = self.request.data.last_line
        for cells in islice(rows, None if last is None else max(last - self.line, 0)):
            self.line += 1
            if self.line < self.header.line:
                self._titles.add(_title(Row(self.line, cells)))
            elif cells == self.header.cells:
                # Files joined end to end, and printouts, repeat the header.
                if not self.request.whole:
                    self._drop_page_title()
            elif not is_blank(cells := cells[: self._margin] if self._margin else cells):
                self._waiting.append(Row(self.line, cells))
        if not self.first:
            del self._waiting[: 0 if self.request.whole else self._waiting_lines().subheadings()]
            self.first = self._waiting[:EDGE]
        if len(self._waiting) > 10 * EDGE:
            self._store(len(self._waiting) - EDGE)

    def add_columns(self, columns: dict[int, Cells], kept: Any, decimal: str | None, totals: Sequence[Row]) -> None:
        """Lines that were parsed in bulk, with a mask of those that are not blank, and those that may be totals."""
        self._numeric = {position for position, cells in columns.items() if cells.numbers is not None}
        self._decimal = decimal
        self._store(len(self._waiting))
        for position, cells in columns.items():
            self._columns[position].add(cells if kept.all() else cells.take(kept))
        lines = self.line + 1 + np.flatnonzero(kept)
        positions = len(self._lines) + np.searchsorted(lines, [row.line for row in totals])
        self.possible_totals.update(zip(positions.tolist(), totals, strict=True))
        self._lines.frombytes(lines.astype(np.int64).tobytes())
        self.line += len(kept)

    def finish(self) -> Source:
        facts = {"header_line": self.header.line}
        end = len(self._waiting) if self.request.data.last_line or self.request.whole else self._waiting_lines().foot()
        last = self._waiting[:end]
        if last and (end < len(self._waiting) or self.ended):
            facts["last_line"] = last[-1].line
        self._store(end)
        columns = {position: column.whole() for position, column in self._columns.items()}
        lines = np.frombuffer(self._lines, np.int64)
        first = [row for row in self.first if last and row.line <= last[-1].line]
        return Source(
            self.names,
            columns,
            len(lines),
            facts=facts,
            lines=lines,
            first=first,
            last=last,
            possible_totals=self.possible_totals,
        )

    def _store(self, count: int) -> None:
        if count <= 0:
            return
        rows, self._waiting = self._waiting[:count], self._waiting[count:]
        width = len(self.names)
        for row in rows:
            if len(row.cells) > width and not is_blank(row.cells[width:]):
                raise DataError(
                    f"{self.request.name}: line {row.line} has {len(row.cells)} cells, and the header on line "
                    f'{self.header.line} has {width}; "{filled(row)[-1][:40]}" is left over. Put quotes round a cell '
                    "that holds the separator, or set data.separator, data.header_line or data.last_line."
                )
        # Some programs leave out the empty cells at the end of a line.
        full = [row.cells if len(row.cells) >= width else [*row.cells, *[""] * width] for row in rows]
        for position, column in self._columns.items():
            values = [cells[position] for cells in full]
            column.add(from_values(list(map(self._as_bulk, values)) if position in self._numeric else values))
        if len(self.possible_totals) < MAX_POSSIBLE_TOTALS and _may_hold_total(rows):
            found = ((at, row) for at, row in enumerate(rows, len(self._lines)) if _may_hold_total([row]))
            self.possible_totals.update(islice(found, MAX_POSSIBLE_TOTALS))
        self._lines.extend(row.line for row in rows)

    def _as_bulk(self, text: str) -> float | str | None:
        """A few texts among a million numbers would make the whole column carry codes."""
        if plain_pattern(self._decimal).fullmatch(text) if self._decimal else text.isascii() and text.isdigit():
            return float(text.replace(",", "."))
        return None if text in self.request.missing else text

    def _find_margin(self, rows: Sequence[Row]) -> int | None:
        """The first unnamed column past those in use, beyond which most rows hold nothing: the rest are remarks."""
        for position in range(max(self.needs, default=len(self.names)) + 1, len(self.names)):
            if not self.names[position] and 2 * sum(is_blank(row.cells[position:]) for row in rows) >= len(rows):
                return position
        return None

    def _drop_page_title(self) -> None:
        """Before a repeat of the header, the file's own title is a page's; any other opens another table."""
        lines = self._waiting_lines()
        while len(self._waiting) > 1 and lines.is_sparse_text(row := self._waiting[-1]):
            if _title(row) not in self._titles:
                raise second_table(self.request.name, row.line, self._waiting[-2].line)
            self._waiting.pop()

    def _waiting_lines(self) -> Lines:
        return Lines(self.request, self.names[: self._margin], self._waiting)


def _title(row: Row) -> str:
    """Without its page number."""
    return re.sub(r"page [0-9]+(?: of [0-9]+)?", "", " ".join(filled(row)), flags=re.IGNORECASE)


def _may_hold_total(rows: Iterable[Row]) -> bool:
    text = " ".join([cell for row in rows for cell in row.cells if type(cell) is str])
    return any(stem in text for stem in SUBTOTAL_STEMS)
