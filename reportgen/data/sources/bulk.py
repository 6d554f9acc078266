"""The regular middle of a large text file, parsed by Arrow on all cores."""

import re
from collections.abc import Iterator
from csv import reader
from itertools import islice

import numpy as np
import pyarrow as pa
from pyarrow import csv

from reportgen.data.sources.arrow import from_arrow, values_of
from reportgen.data.sources.source import Row
from reportgen.data.tidy.cells import Cells
from reportgen.data.tidy.decimal_mark import decide_mark, texts_at
from reportgen.data.tidy.layout import MAX_POSSIBLE_TOTALS, Body
from reportgen.data.tidy.numerals import other_mark, parse_number, read_numeral
from reportgen.data.tidy.totals import SUBTOTAL_STEMS

_TEXT = pa.dictionary(pa.int32(), pa.string())


class Bulk:
    """A column is read as numbers until a cell is not a plain one; from then on as text, for `columns` to judge."""

    def __init__(self, body: Body, separator: str) -> None:
        self.body, self.separator = body, separator
        samples = {at: texts_at(body.first, at) for at, need in body.needs.items() if not need.as_written}
        found = body.request.data.decimal or decide_mark(samples, body.first, separator)
        self.decimal = found if isinstance(found, str) else None
        numeric = {
            at
            for at, texts in samples.items()
            if not any(text[:1].isalpha() for text in set(texts) - body.request.missing)
        }
        self.types = {str(position): pa.float64() if position in numeric else _TEXT for position in body.needs}
        # A mark that is a number is left to `columns`, which also knows -99.0 for -99.
        marks = [mark for mark in body.request.missing if parse_number(mark) is None]
        self.missing = [*marks, *(f" {mark}" for mark in marks)]
        self.grouped = {position for position, texts in samples.items() if self._has_thousands(texts)}
        self.types |= {str(position): pa.string() for position in self.grouped}
        # Some programs end each row with a separator, but not the header. Cells beyond the header must be empty.
        self.width = max(len(body.names), min((len(row.cells) for row in body.first), default=0))
        self.types |= {str(position): pa.null() for position in range(len(body.names), self.width)}

    def add(self, block: bytes, end: int) -> bool:
        """Add the records before `end` to the body. False, with nothing added, where they need reading row by row."""
        quoted = b'"' in block
        if (quoted and f'{self.separator} "'.encode() in block) or b"\r\r\n" in block[:10_000]:
            return False
        table = self._parse(pa.py_buffer(block).slice(0, end), quoted)
        if table is None or self.body.line + table.num_rows > (self.body.request.data.last_line or np.inf):
            return False
        columns = {position: self._cells(position, table[str(position)]) for position in self.body.needs}
        if all(self.body.header.cells[position] in cells.texts for position, cells in columns.items()):
            return False
        filled = np.zeros(table.num_rows, bool)
        for cells in columns.values():
            filled |= _filled(cells)
            if filled.all():
                break
        else:
            # A row that is empty in these columns may hold something in the others.
            lines = block[:end].splitlines()
            if len(lines) != table.num_rows:
                return False
            empty = np.flatnonzero(~filled)
            filled[empty] = [bool(lines[index].strip(b' \t"' + self.separator.encode())) for index in empty]
        totals = self._possible_totals(block, end, table.num_rows)
        if totals is not None:
            self.body.add_columns(columns, filled, self.decimal, totals)
        return totals is not None

    def _possible_totals(self, block: bytes, end: int, count: int) -> list[Row] | None:
        """None where a cell spans lines, so that a line does not tell its row."""
        room = max(MAX_POSSIBLE_TOTALS - len(self.body.possible_totals), 0)
        found = sorted(at for stem in SUBTOTAL_STEMS for at in islice(_places(stem.encode(), block, end), room))
        if not found:
            return []
        newline = b"\n" if b"\n" in block else b"\r"
        if block.count(newline, 0, end) != count:
            return None
        rows, line, start = [], self.body.line + 1, 0
        for next_start in dict.fromkeys(block.rfind(newline, 0, at) + 1 for at in found):
            line, start = line + block.count(newline, start, next_start), next_start
            text = block[start : block.find(newline, start)].decode()
            rows.append(Row(line, next(reader([text], delimiter=self.separator))))
        return rows

    def _parse(self, records: pa.Buffer, quoted: bool) -> pa.Table | None:
        names = [str(position) for position in range(self.width)]
        while True:
            try:
                return csv.read_csv(
                    pa.BufferReader(records),
                    csv.ReadOptions(column_names=names),
                    csv.ParseOptions(delimiter=self.separator, newlines_in_values=quoted, ignore_empty_lines=False),
                    csv.ConvertOptions(
                        column_types=self.types,
                        include_columns=list(self.types),
                        null_values=self.missing,
                        # Until a cell shows the decimal mark, only whole numbers are safe.
                        decimal_point=self.decimal or "\x01",
                    ),
                )
            except pa.ArrowInvalid as error:
                failed = re.match(r"In CSV column #(\d+)", str(error))
                if not failed or self.types.get(failed[1], _TEXT) in (_TEXT, pa.string(), pa.null()):
                    return None
                self.types[failed[1]] = _TEXT

    def _has_thousands(self, texts: list[str]) -> bool:
        numerals = [read_numeral(text, self.decimal) for text in texts if self.decimal and text not in self.missing]
        plain = all(numeral and not numeral.unit for numeral in numerals)
        return plain and any(numeral and numeral.thousands in (".", ",") for numeral in numerals)

    def _cells(self, position: int, column: pa.ChunkedArray) -> Cells:
        """Arrow's parser knows no thousands marks, so they are taken out of a column that has nothing else amiss."""
        if position in self.grouped and self.decimal:
            from pyarrow import compute

            mark = other_mark(self.decimal)
            pattern = rf"^-?([1-9][0-9]{{0,2}}([{mark}][0-9]{{3}})+|[0-9]+)([{self.decimal}][0-9]+)?$"
            valid = compute.match_substring_regex(column, pattern)
            if set(column.filter(compute.invert(valid)).unique().to_pylist()) <= set(self.missing):
                plain = compute.replace_substring(compute.replace_substring(column.filter(valid), mark, ""), ",", ".")
                numbers = np.full(len(column), np.nan)
                numbers[values_of(valid.cast(pa.uint8()), np.False_)] = values_of(
                    plain.cast(pa.float64()), np.float64(0)
                )
                return Cells(len(column), numbers=numbers)
        return from_arrow(column, declared=False)

    def release(self) -> None:
        pa.default_memory_pool().release_unused()


def _places(word: bytes, block: bytes, end: int) -> Iterator[int]:
    # Looking for one byte is ten times faster than for a word, and most files lack one of its letters.
    at = -1
    if all(letter in block for letter in word):
        while (at := block.find(word, at + 1, end)) >= 0:
            yield at


def _filled(cells: Cells) -> np.ndarray:
    written = cells.spread([bool(text.strip()) for text in cells.texts], False)
    return written if cells.numbers is None else written | ~np.isnan(cells.numbers)
