"""Small files as plain text cells, for rosters and answers: the data's reader, with nothing typed."""

import codecs
import io
import sys
from collections.abc import Sequence
from dataclasses import dataclass

from reportgen.config.data import Data
from reportgen.data.sources.file import read_file
from reportgen.data.sources.source import Need, Request
from reportgen.data.tidy.cells import Cells
from reportgen.data.tidy.columns import stripped
from reportgen.data.tidy.decimal_mark import decide_mark

_AS_WRITTEN = Data(last_line=sys.maxsize, quotes=True, comments=False, decimal=".")


@dataclass(frozen=True)
class Grid:
    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    """Every row under the header that holds anything, as wide as the header, with "" for an empty cell."""
    lines: tuple[int, ...]
    """Each row's line, as a spreadsheet numbers it."""
    decimal: str | None
    """The mark that the text cells show, or None. A workbook's own numbers are written with a point."""
    separator: str | None
    """None where the file is not delimited text."""
    bom: bool


def read_grid(name: str, content: bytes, expected: Sequence[str] = ()) -> Grid:
    """`name` gives the format and stands in errors. `expected` names help to find the header; none is required."""

    def every_column(header: Sequence[str]) -> dict[int, Need]:
        return {position: Need(title, "category") for position, title in enumerate(header)}

    source = read_file(io.BytesIO(content), Request(name, _AS_WRITTEN, every_column, expected, keep_titles=True))
    separator = source.facts.get("separator")
    mark = decide_mark({position: cells.texts for position, cells in source.columns.items()}, (), separator)
    return Grid(
        tuple(source.header),
        tuple(zip(*map(_texts, source.columns.values()), strict=True)),
        tuple(range(2, source.size + 2) if source.lines is None else source.lines.tolist()),
        mark if isinstance(mark, str) else None,
        separator,
        content.startswith((codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)),
    )


def _texts(cells: Cells) -> list[str]:
    written = cells.as_text()
    texts = [*map(stripped, written.texts), ""]
    return [texts[code] for code in written.per_cell(range(len(written.texts)), -1)]
