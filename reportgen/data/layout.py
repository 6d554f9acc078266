"""Where the table stands in a text file or a sheet: its header, its rows, and the notes under it."""

import re
from array import array
from collections.abc import Iterable, Sequence
from itertools import islice
from statistics import median_low
from typing import Any

import numpy as np

from reportgen.data.cells import Cells, Growing, from_values, text_of
from reportgen.data.dates import any_date
from reportgen.data.numerals import parse_number, plain_pattern
from reportgen.data.source import MISSING_MARKS, Request, Row, Source
from reportgen.data.totals import summary_label
from reportgen.errors import DataError
from reportgen.expressions.syntax import fold

EDGE = 100
"""The header and the foot are looked for among this many rows at either end."""
_NOTE = re.compile(
    r"(?:(?:data )?sources?|fuentes?|fontes?|notes?|notas?|obs\.?|observaç\w+|elabora\w+)\s*(?::|$)|[*†](?![0-9])|©|#\s"
    r"|(?:generated|exported|downloaded|printed|created|(?:last )?updated|generado|gerado|exportado|copyright)\b"
    r"|\(?\d+ (?:rows?|records?|filas|linhas|registros)\b|end of |page \d|[-=_]{3,}",
    re.IGNORECASE,
)


def is_blank(cells: Sequence[Any]) -> bool:
    return not any(cell.strip() if isinstance(cell, str) else cell is not None for cell in cells)


def top_rows(rows: Iterable[Sequence[Any]], request: Request) -> list[Row]:
    """The first rows that hold anything, from `header_line` where it is set."""
    start = request.data.header_line or 1
    filled = (Row(line, cells) for line, cells in enumerate(rows, 1) if line >= start and not is_blank(cells))
    return list(islice(filled, EDGE))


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
    widths = [len(_filled(row)) for row in rows]
    usual = median_low(widths[len(widths) // 2 :])

    def merit(index: int) -> tuple[int, bool, int]:
        # A column of row names has no name of its own.
        wide = widths[index] >= max(usual - 1, min(usual, 2))
        words = {text for text in _filled(rows[index]) if text not in MISSING_MARKS and not _is_value(text)}
        return matches(rows[index], request.expected), wide, len(words)

    return rows[max(range(len(rows)), key=merit)]


def _names(row: Row) -> list[str]:
    names = [" ".join(text_of(cell).replace("\ufeff", "").replace("\u200b", "").split()) for cell in row.cells]
    return [re.sub(r"^# (?=[a-z_]\w*$)", "", name) for name in names[:1]] + names[1:]


def _filled(row: Row) -> list[str]:
    return [text for text in map(text_of, row.cells) if text]


def _is_value(text: str) -> bool:
    return parse_number(text) is not None or (any(map(str.isdigit, text)) and any_date([text]))


class Body:
    """Gathers the rows under a header into the chosen columns."""

    def __init__(self, request: Request, header: Row) -> None:
        self.request = request
        self.header = header
        self.names = _names(header)
        self.needs = request.choose(self.names)
        self.line = 0
        """The last line seen."""
        self.first: list[Row] = []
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
            # Files joined end to end, and printouts, repeat the header.
            if self.line > self.header.line and cells != self.header.cells and not is_blank(cells):
                self._waiting.append(Row(self.line, cells))
        if not self.first:
            del self._waiting[: 0 if self.request.whole else self._subheadings()]
            self.first = self._waiting[:EDGE]
        if len(self._waiting) > 10 * EDGE:
            self._store(len(self._waiting) - EDGE)

    def add_columns(self, columns: dict[int, Cells], filled: Any, decimal: str | None) -> None:
        """Lines that were parsed in bulk, with a mask of those that are not blank."""
        self._numeric = {position for position, cells in columns.items() if cells.numbers is not None}
        self._decimal = decimal
        self._store(len(self._waiting))
        for position, cells in columns.items():
            self._columns[position].add(cells if filled.all() else cells.take(filled))
        self._lines.frombytes((self.line + 1 + np.flatnonzero(filled)).astype(np.int64).tobytes())
        self.line += len(filled)

    def finish(self) -> Source:
        facts = {"header_line": self.header.line}
        end = len(self._waiting) if self.request.data.last_line or self.request.whole else self._foot()
        last = self._waiting[:end]
        if last and (end < len(self._waiting) or self.ended):
            facts["last_line"] = last[-1].line
        self._store(end)
        columns = {position: column.whole() for position, column in self._columns.items()}
        lines = np.frombuffer(self._lines, np.int64)
        first = [row for row in self.first if last and row.line <= last[-1].line]
        return Source(self.names, columns, len(lines), facts=facts, lines=lines, first=first, last=last)

    def _store(self, count: int) -> None:
        if count <= 0:
            return
        rows, self._waiting = self._waiting[:count], self._waiting[count:]
        width = len(self.names)
        for row in rows:
            if len(row.cells) > width and not is_blank(row.cells[width:]):
                raise DataError(
                    f"{self.request.name}: line {row.line} has {len(row.cells)} cells, and the header on line "
                    f'{self.header.line} has {width}; "{_filled(row)[-1][:40]}" is left over. Put quotes round a cell '
                    "that holds the separator, or set data.separator, data.header_line or data.last_line."
                )
        # Some programs leave out the empty cells at the end of a line.
        full = [row.cells if len(row.cells) >= width else [*row.cells, *[""] * width] for row in rows]
        for position, column in self._columns.items():
            values = [cells[position] for cells in full]
            column.add(from_values(list(map(self._as_bulk, values)) if position in self._numeric else values))
        self._lines.extend(row.line for row in rows)

    def _as_bulk(self, text: str) -> float | str | None:
        """A few texts among a million numbers would make the whole column carry codes."""
        if plain_pattern(self._decimal).fullmatch(text) if self._decimal else text.isascii() and text.isdigit():
            return float(text.replace(",", "."))
        return None if text in self.request.missing else text

    def _subheadings(self) -> int:
        """How many rows under the header belong to it: units, or a survey's questions, over columns of numbers."""
        for count, row in enumerate(self._waiting[:3]):
            if any(map(_is_value, _filled(row))):
                numeric = [at for at, cell in enumerate(row.cells) if parse_number(text_of(cell)) is not None]
                for above in self._waiting[:count]:
                    words = {text_of(cell) for at in numeric for cell in above.cells[at : at + 1]}
                    # One word, even repeated, is more likely a stray one or a mark for a missing value.
                    if len(words - self.request.missing) < 2:
                        return 0
                return count
        return 0

    def _foot(self) -> int:
        """Where, among the waiting rows, the notes begin. Totals that could be data are left for `totals`."""
        rows = self._waiting
        start = len(rows)
        while start > 1 and (self._is_sparse_text(rows[start - 1]) or self._is_foot(start - 1)):
            start -= 1
        # A block of statistics has a heading of its own, under an empty line.
        heading = start
        while heading > 1 and (summary_label(rows[heading - 1]) or _filled(rows[heading - 1])[:1] in (["N"], ["n"])):
            heading -= 1
        if 1 < heading < start and self._follows_gap(heading - 1) and self._is_sparse_text(rows[heading - 1]):
            return heading - 1
        return next((at for at in range(start, len(rows)) if self._is_foot(at) or self._follows_gap(at)), len(rows))

    def _follows_gap(self, index: int) -> bool:
        return self._waiting[index].line > self._waiting[index - 1].line + 1

    def _is_sparse_text(self, row: Row) -> bool:
        texts = _filled(row)
        few = len(texts) < sum(map(bool, self.names)) and len(texts) <= 2
        return few and not any(text in self.request.missing or _is_value(text) for text in texts)

    def _is_foot(self, index: int) -> bool:
        row = self._waiting[index]
        label = summary_label(row)
        first = next(((at, text) for at, text in enumerate(map(text_of, row.cells)) if text), (0, ""))
        position, text = (label.column, label.text) if label else first
        above = [
            text_of(cell)
            for other in self._waiting[max(index - EDGE, 0) : index]
            for cell in other.cells[position : position + 1]
        ]
        if text in self.request.missing or text in above:
            return False
        # A word cannot be data in a column of numbers or dates.
        out_of_place = not _is_value(text) and 2 * sum(map(_is_value, above[:20])) > len(above[:20])
        if label:
            return out_of_place or bool(_NOTE.match(first[1]))
        if _NOTE.match(text) and (out_of_place or len(_filled(row)) < (len(self.names) if ":" in text else 2)):
            return True
        if not self._is_sparse_text(row):
            return False
        return (out_of_place and not text[0].isdigit()) or len(text.split()) > 4 or len(row.cells) == 1
