"""The regular middle of a large text file, parsed by Arrow on all cores."""

from functools import cache

import numpy as np
import pyarrow as pa
from pyarrow import csv

from reportgen.data.sources.arrow import from_arrow
from reportgen.data.sources.source import Row
from reportgen.data.sources.text.dialect import split_rows
from reportgen.data.tidy.cells import Cells
from reportgen.data.tidy.decimal_mark import decide_mark, texts_at
from reportgen.data.tidy.header import is_blank
from reportgen.data.tidy.layout import Body
from reportgen.data.tidy.numerals import other_mark, parse_number
from reportgen.data.tidy.totals import TOTAL_STEMS
from reportgen.workers import in_threads

_LEVELS = pa.dictionary(pa.int32(), pa.string())


class Bulk:
    """Parses blocks into a `Body`. A column with a cell that is no plain number is read as text from then on."""

    def __init__(self, body: Body, separator: str) -> None:
        self.body, self.separator, self.request = body, separator, body.request
        needs, rows, numeric = body.needs, body.first_rows, body.alignment.numeric
        samples = {column: texts_at(rows, column) for column, need in needs.items() if not need.as_written}
        mark = self.request.data.decimal or decide_mark(samples, rows, separator)
        self.decimal = mark if isinstance(mark, str) else None
        self.types = {column: pa.string() if need.as_written else _LEVELS for column, need in needs.items()}
        self.types |= {column: pa.float64() for column in samples if column in numeric}
        # A column of few levels is always read, as a total may be any level. Others wait for a word like Total.
        labels = {column: texts_at(rows, column) for column in body.label_columns if column not in numeric}
        few_levels = [column for column, texts in labels.items() if 2 * len(set(texts)) < len(texts)]
        self.types = dict.fromkeys(few_levels, _LEVELS) | self.types
        self.quoted = False
        self.thousands: str | None = None
        self.failed: set[int] = set()
        """The columns of numbers that Arrow could not parse."""
        # Some programs end each row with a separator, but not the header. Cells beyond the header must be empty.
        self.width = max(len(body.names), body.alignment.length)
        self.types |= dict.fromkeys(range(len(body.names), self.width), pa.null())
        if body.alignment.has_spare_column:
            self.types.setdefault(len(body.names) - 1, _LEVELS)

    def add(self, block: bytes, end: int) -> bool:
        """Add the records before `end` to the body. False, with nothing added, where they need reading row by row."""
        # Looking for one byte is ten times faster than for several, and most files lack one of them.
        has_byte = cache(block.__contains__)

        def holds(*texts: str) -> bool:
            return any(all(map(has_byte, reversed(text))) and text in block for text in map(str.encode, texts))

        if block.startswith(b"#") or holds(f'{self.separator} "', '\\"', "\r\r\n", "\n#", "\r#", "\ufeff"):
            return False
        self.quoted = holds('"') and self.request.data.quotes is not False
        types = self.types
        if self.body.label_columns and holds(*TOTAL_STEMS):
            types = dict.fromkeys(self.body.label_columns, _LEVELS) | types
        columns = self._columns(block, end, types)
        if not columns:
            return False
        size = next(iter(columns.values())).size
        spans_lines = self.quoted and block.count(b"\n" if b"\n" in block else b"\r", 0, end) != size
        repeats_header = all(self.body.header.cells[column] in columns[column].texts for column in self.body.needs)
        if spans_lines or repeats_header or self.body.line + size > self.request.last_line:
            return False
        kept = np.zeros(size, bool)
        for cells in columns.values():
            if not kept.all():
                kept |= _filled(cells)
        # A row that is empty in these columns may hold something in the others.
        doubtful = ~kept
        if self.body.alignment.has_spare_column:
            doubtful |= _may_be_shifted(columns[len(self.body.names) - 1])
        rows = self._rows(block, doubtful)
        self.body.alignment.check_quotes(rows)
        self.body.alignment.check_spare_column(rows)
        kept[[row.line - self.body.line - 1 for row in rows if not is_blank(row.cells)]] = True
        self.body.add_columns(columns, kept, self.decimal)
        return True

    def finish(self) -> dict[str, str | None]:
        """Give Arrow's memory back, and name the marks that the numbers were parsed with."""
        pa.default_memory_pool().release_unused()
        return {"decimal": self.decimal, "thousands": self.thousands}

    def _rows(self, block: bytes, chosen: np.ndarray) -> list[Row]:
        """The lines that a mask picks, with all their cells."""
        lines = block.splitlines() if chosen.any() else []
        offsets = np.flatnonzero(chosen).tolist()
        cells = split_rows(b"".join(lines[offset] + b"\n" for offset in offsets).decode(), self.separator, self.request)
        return [Row(self.body.line + 1 + offset, row) for offset, row in zip(offsets, cells, strict=True)]

    def _columns(self, block: bytes, end: int, types: dict[int, pa.DataType]) -> dict[int, Cells]:
        """The block's columns; or none, where its rows differ in length."""
        table = self._parse(block, end, types)
        if table is None:
            # Arrow does not say which column failed, so each is tried alone.
            numeric = [column for column, kind in types.items() if kind == pa.float64() and column not in self.failed]
            if self._parse(block, end, {0: pa.string()}) is not None:
                self.failed |= {column for column in numeric if self._parse(block, end, {column: pa.float64()}) is None}
                table = self._parse(block, end, types)
        if table is None:
            return {}
        named = [column for column in types if column < len(self.body.names)]
        cells = in_threads(lambda column: self._cells(column, table[str(column)]), named, table.num_rows)
        return dict(zip(named, cells, strict=True))

    def _parse(self, block: bytes, end: int, types: dict[int, pa.DataType]) -> pa.Table | None:
        # A missing mark that is a number is left to `tidy.columns`, which also knows -99.0 for -99.
        marks = [mark for mark in self.request.missing if parse_number(mark) is None]
        try:
            return csv.read_csv(
                pa.BufferReader(pa.py_buffer(block).slice(0, end)),
                csv.ReadOptions(column_names=list(map(str, range(self.width)))),
                csv.ParseOptions(
                    delimiter=self.separator,
                    quote_char='"' if self.quoted else False,
                    newlines_in_values=self.quoted,
                    ignore_empty_lines=False,
                ),
                csv.ConvertOptions(
                    column_types={str(n): pa.string() if n in self.failed else kind for n, kind in types.items()},
                    include_columns=list(map(str, types)),
                    null_values=[*marks, *(f" {mark}" for mark in marks)],
                    # Until a cell shows the decimal mark, only whole numbers are safe.
                    decimal_point=self.decimal or "\x01",
                ),
            )
        except pa.ArrowInvalid:
            return None

    def _cells(self, position: int, column: pa.ChunkedArray) -> Cells:
        """A column as cells. Arrow knows no thousands marks, so they are removed here if nothing else is amiss."""
        if position in self.failed and self.decimal:
            from pyarrow import compute

            mark = other_mark(self.decimal)
            number = rf"^(-?([1-9][0-9]{{0,2}}([{mark}][0-9]{{3}})+|[0-9]+)([{self.decimal}][0-9]+)?)$"
            others = column.filter(compute.invert(compute.match_substring_regex(column, number)))
            if set(others.unique().to_pylist()) <= self.request.missing:
                if compute.any(compute.match_substring(column, mark)).as_py():
                    self.thousands = mark
                column = compute.replace_substring_regex(column, rf"{number}|^.*$", r"\1")
                column = compute.replace_substring(compute.replace_substring(column, mark, ""), ",", ".")
                column = compute.replace_substring_regex(column, "^$", "nan").cast(pa.float64())
        return from_arrow(column, declared=False)


def _filled(cells: Cells) -> np.ndarray:
    written = cells.per_cell([bool(text.strip()) for text in cells.texts], False)
    return written if cells.numbers is None else written | ~np.isnan(cells.numbers)


def _may_be_shifted(last: Cells) -> np.ndarray:
    """The rows that fill a spare last column. Where remarks fill most, only a number is worth a second look."""
    if 2 * (filled := _filled(last)).sum() <= last.size or last.numbers is not None:
        return filled
    return last.per_cell([text[-1:].isdigit() and text[0] in "-0123456789" for text in last.texts], False)
