"""The regular middle of a large text file, parsed by Arrow on all cores."""

import re

import numpy as np
import pyarrow as pa
from pyarrow import csv

from reportgen.data.arrow import from_arrow
from reportgen.data.cells import Cells
from reportgen.data.layout import Body
from reportgen.data.marks import decide_mark, texts_at
from reportgen.data.numerals import parse_number

_TEXT = pa.dictionary(pa.int32(), pa.string())


class Bulk:
    """A column is read as numbers until a cell is not a plain one; from then on as text, for `columns` to judge."""

    def __init__(self, body: Body, separator: str) -> None:
        self.body, self.separator = body, separator
        samples = {at: texts_at(body.first, at) for at, need in body.needs.items() if not need.as_written}
        found = body.request.data.decimal or decide_mark(samples, body.first, separator)
        self.decimal = found if isinstance(found, str) else None
        # Until a cell shows the decimal mark, only whole numbers are safe.
        number = pa.float64() if self.decimal else pa.int64()
        self.types = {str(position): number if position in samples else _TEXT for position in body.needs}
        # A mark that is a number is left to `columns`, which also knows -99.0 for -99.
        marks = [mark for mark in body.request.missing if parse_number(mark) is None]
        self.missing = [*marks, *(f" {mark}" for mark in marks)]

    def add(self, block: bytes, end: int) -> bool:
        """Add the records before `end` to the body. False, with nothing added, where they need reading row by row."""
        quoted = b'"' in block
        if (quoted and f'{self.separator} "'.encode() in block) or b"\r\r\n" in block[:10_000]:
            return False
        table = self._parse(pa.py_buffer(block).slice(0, end), quoted)
        if table is None or self.body.line + table.num_rows > (self.body.request.data.last_line or np.inf):
            return False
        columns = {int(name): from_arrow(table[name], declared=False) for name in table.column_names}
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
        self.body.add_columns(columns, filled)
        return True

    def _parse(self, records: pa.Buffer, quoted: bool) -> pa.Table | None:
        names = [str(position) for position in range(len(self.body.names))]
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
                        decimal_point=self.decimal or ".",
                    ),
                )
            except pa.ArrowInvalid as error:
                failed = re.match(r"In CSV column #(\d+)", str(error))
                if not failed or self.types.get(failed[1], _TEXT) == _TEXT:
                    return None
                self.types[failed[1]] = _TEXT

    def release(self) -> None:
        pa.default_memory_pool().release_unused()


def _filled(cells: Cells) -> np.ndarray:
    written = cells.spread([bool(text.strip()) for text in cells.texts], False)
    return written if cells.numbers is None else written | ~np.isnan(cells.numbers)
