"""The rows under the header of a text file or a sheet, gathered into columns."""

import re
from array import array
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Any

import numpy as np

from reportgen.data.sources.source import Request, Row, Source
from reportgen.data.tidy.alignment import Alignment
from reportgen.data.tidy.cells import Cells, GrowingColumn, from_values
from reportgen.data.tidy.header import EDGE_ROWS, column_names, is_blank, is_comment
from reportgen.data.tidy.notes import Lines, is_value, second_table
from reportgen.data.tidy.numerals import plain_pattern
from reportgen.errors import DataError
from reportgen.workers import in_threads

_LABEL_COLUMNS = 8
_PLAIN_CODE = re.compile("0|[1-9][0-9]{0,14}")
"""A code that a number spells exactly as it is written."""


class Body:
    """The table's body, gathered line by line. The last rows are held back, since they may prove to be notes."""

    def __init__(self, request: Request, header: Row, top: Sequence[Row], separator: str | None = None) -> None:
        self.request, self.header = request, header
        self.names = column_names(header)
        self.needs = request.choose(self.names)
        self.line = 0
        """The last line seen."""
        self.first_rows: list[Row] = []
        below = [row for row in top if header.line < row.line <= request.last_line]
        sample = [row for row in below if not is_comment(row.cells[0])]
        # Where nine rows in ten start with #, they are data.
        may_have_comments = bool(separator) and len(sample) > len(below) / 10
        self._has_comments = may_have_comments if request.data.comments is None else request.data.comments
        self._margin = self._find_margin(sample)
        self.alignment = Alignment(request, header, sample or below, separator, self.needs)
        words = [column for column in range(len(self.names[: self._margin])) if column not in self.alignment.numeric]
        self.label_columns = words[:_LABEL_COLUMNS] if 0 in (*words, *self.needs) else [0, *words[:_LABEL_COLUMNS]]
        """Where a total's label may stand, whether or not the config uses the column."""
        self._columns = {position: GrowingColumn() for position in (*self.needs, *self.label_columns)}
        self._titles = {""}
        self._waiting: list[Row] = []
        self._lines = array("I")
        self._parsed: dict[int, re.Pattern[str]] = {}
        """For each column that was parsed in bulk, the texts that were taken for numbers."""

    @property
    def ended(self) -> bool:
        return self.line >= self.request.last_line

    def expect(self, rows: int) -> None:
        """Make room for this many rows."""
        for column in self._columns.values():
            column.expected = rows

    def add_rows(self, rows: Iterable[Sequence[Any]]) -> None:
        last = self.request.data.last_line
        for cells in islice(rows, None if last is None else max(last - self.line, 0)):
            self.line += 1
            row = Row(self.line, cells)
            if self.line <= self.header.line:
                self._titles.add(_title(row))
            elif cells == self.header.cells:
                self._drop_page_title()
            elif not (is_blank(cells[: self._margin]) or self._is_remark(row)):
                self._waiting.append(Row(self.line, cells[: self._margin]) if self._margin else row)
        self.alignment.check_quotes(self._waiting)
        if not self.first_rows:
            if not self.request.keep_titles:
                del self._waiting[: self._waiting_lines().subheadings()]
            self.first_rows = self._waiting[:EDGE_ROWS]
        if len(self._waiting) > 10 * EDGE_ROWS:
            self._store(len(self._waiting) - EDGE_ROWS)

    def add_columns(self, columns: dict[int, Cells], kept: Any, decimal: str | None) -> None:
        """Add lines that were parsed in bulk. `kept` is the mask of those that are not blank."""
        pattern = plain_pattern(decimal) if decimal else re.compile("[0-9]+")
        numeric = {column: need for column, need in self.needs.items() if columns[column].numbers is not None}
        self._parsed = {column: _PLAIN_CODE if need.as_written else pattern for column, need in numeric.items()}
        self._store(len(self._waiting))

        def add(position: int) -> None:
            cells = columns.get(position) or Cells(len(kept))
            self._columns[position].add(cells if kept.all() else cells.take(kept))

        in_threads(add, self._columns, len(kept))
        self._lines.frombytes((self.line + 1 + np.flatnonzero(kept)).astype(np.uintc).tobytes())
        self.line += len(kept)

    def finish(self) -> Source:
        facts = {"header_line": None if self.request.data.columns else self.header.line}
        end = len(self._waiting) if self.request.data.last_line else self._waiting_lines().foot()
        last = self._waiting[:end]
        if last and (end < len(self._waiting) or self.ended):
            facts["last_line"] = last[-1].line
        self._store(end)
        columns = {position: column.whole() for position, column in self._columns.items()}
        return Source(
            self.names,
            self.needs,
            {position: columns[position] for position in self.needs},
            len(self._lines),
            facts=facts,
            lines=np.frombuffer(self._lines, np.uintc),
            first_rows=[row for row in self.first_rows if last and row.line <= last[-1].line],
            last_rows=last,
            row_labels=[columns[position] for position in self.label_columns],
        )

    def _store(self, count: int) -> None:
        if count <= 0:
            return
        rows, self._waiting = self._waiting[:count], self._waiting[count:]
        self.alignment.check_length(rows)
        self.alignment.check_spare_column(rows)
        # Some programs leave out the empty cells at the end of a line.
        width = len(self.names)
        full = [row.cells if len(row.cells) >= width else [*row.cells, *[""] * width] for row in rows]
        for position, column in self._columns.items():
            values = [cells[position] for cells in full]
            # A few texts among a million parsed numbers would make the whole column carry codes.
            if plain := self._parsed.get(position):
                values = [None if text in self.request.missing else text for text in map(str.strip, values)]
                values = [float(text.replace(",", ".")) if text and plain.fullmatch(text) else text for text in values]
            column.add(from_values(values))
        self._lines.extend(row.line for row in rows)

    def _is_remark(self, row: Row) -> bool:
        """Whether the row is a comment, or words beside an empty row. One like #red, with its numbers, is data."""
        if len(row.cells) > len(self.names) and is_blank(row.cells[: len(self.names)]):
            return not any(map(is_value, row.filled))
        if not (self._has_comments and is_comment(row.cells[0])):
            return False
        numeric, start = self.alignment.numeric, row.cells[0].strip()
        if self.request.data.comments or not any(is_value(row.text(at)) for at in numeric):
            return True
        if 0 in numeric and re.fullmatch("#[0-9]+", start):
            raise DataError(
                f'{self.request.name}: line {row.line} starts with "{start}", so it may be a comment or a row. '
                "Set data.comments: true if it is a comment, or false if it is a row."
            )
        return 0 in numeric or not re.match(r"#\w", start)

    def _find_margin(self, rows: Sequence[Row]) -> int | None:
        """Where the remarks in the margin begin: the first unnamed column past those in use that is mostly empty."""
        for position in range(max(self.needs, default=len(self.names)) + 1, len(self.names)):
            if not self.names[position] and 2 * sum(is_blank(row.cells[position:]) for row in rows) >= len(rows):
                return position
        return None

    def _drop_page_title(self) -> None:
        """Drop the title above a repeated header, as in a printout. A new title opens another table, and is refused."""
        lines = self._waiting_lines()
        while len(self._waiting) > 1 and not self.request.keep_titles and lines.is_sparse_text(self._waiting[-1]):
            row = self._waiting.pop()
            if _title(row) not in self._titles:
                raise second_table(self.request.name, row.line, self._waiting[-1].line)

    def _waiting_lines(self) -> Lines:
        return Lines(self.request, self.names[: self._margin], self._waiting)


def _title(row: Row) -> str:
    """The row's text, without any page number."""
    return re.sub(r"page [0-9]+(?: of [0-9]+)?", "", " ".join(row.filled), flags=re.IGNORECASE)
