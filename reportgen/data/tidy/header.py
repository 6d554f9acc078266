"""Finding the line of column names in a text file or a sheet."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from statistics import median_low
from typing import Any

from reportgen.data.sources.source import MISSING_MARKS, Request, Row
from reportgen.data.tidy.cells import text_of
from reportgen.data.tidy.notes import is_value
from reportgen.errors import DataError
from reportgen.expressions.syntax import fold

EDGE_ROWS = 100
"""The header and the foot are looked for among this many rows at either end."""


class NoHeaderError(DataError):
    """The first row is data, of `width` columns."""

    def __init__(self, message: str, width: int = 0) -> None:
        super().__init__(message)
        self.width = width


def is_blank(cells: Sequence[Any]) -> bool:
    return not any(cell.strip() if isinstance(cell, str) else cell is not None for cell in cells)


def is_comment(start: Any) -> bool:
    """Whether a line that starts so may be a comment. A spreadsheet's #N/A is not one."""
    text = start.lstrip() if isinstance(start, str) else ""
    return text.startswith("#") and not text.startswith(tuple(MISSING_MARKS - {""}))


def top_rows(rows: Iterable[Sequence[Any]], request: Request) -> list[Row]:
    """The first rows that hold anything, from `header_line` where it is set. Comments do not count to the limit."""
    top, room = [], EDGE_ROWS
    for line, cells in enumerate(rows, 1):
        if line >= (request.data.header_line or 1) and not is_blank(cells):
            top.append(Row(line, cells))
            if not is_comment(cells[0]):
                room -= 1
            if not room:
                break
    return top


def usual_length(rows: Sequence[Row]) -> int:
    """The commonest length of a row, with each row weighted by its length."""
    counts = Counter(len(row.cells) for row in rows if not is_comment(row.cells[0]))
    return max(counts, key=lambda length: length * counts[length], default=len(rows[-1].cells) if rows else 0)


def column_names(row: Row) -> list[str]:
    names = [" ".join(text_of(cell).replace("\ufeff", "").replace("\u200b", "").split()) for cell in row.cells]
    # NumPy writes its header as a comment.
    return [re.sub(r"^# ?(?=[^\W\d]\w*$)", "", name) for name in names[:1]] + names[1:]


def count_names(rows: Sequence[Row], expected: Sequence[str]) -> Iterator[int]:
    """How many of the names each row holds, down to the first that holds them all and fits the table."""
    wanted, length = set(map(fold, expected)), usual_length(rows)
    for row in rows:
        count = len(wanted.intersection(map(fold, column_names(row)))) if wanted else 0
        yield count
        if count == len(wanted) > 1 and len(row.cells) == length and not _is_prose(row):
            return


def find_header(rows: Sequence[Row], request: Request) -> Row:
    """The row with most of the expected names; among equals, the first of the wide rows with most words."""
    line, given = request.data.header_line, request.data.columns
    if line and (not rows or rows[0].line != line):
        raise DataError(f"{request.name}: line {line} is empty, so it cannot be the header. Correct data.header_line.")
    if not rows:
        raise DataError(f"{request.name}: it is empty. It needs a line of column names, and rows under it.")
    if line:
        return Row(line, given or rows[0].cells)
    if given:
        # A sheet's table need not begin in its first column.
        indent = min(next((column for column, cell in enumerate(row.cells) if text_of(cell)), 0) for row in rows)
        unnamed = [""] * min(indent, usual_length(rows) - len(given))
        return Row(_first_record(rows, given, request.name).line - 1, [*unnamed, *given])
    name_counts = list(count_names(rows, request.expected))
    candidates = [row for row, count in zip(rows, name_counts, strict=False) if count == max(name_counts)]
    header = candidates[0] if len(candidates) == 1 else _likeliest(candidates, rows)
    if not (max(name_counts) or request.keep_titles) and _is_record(header, rows):
        raise NoHeaderError(
            f"{request.name}: line {header.line} holds data, and no line above it names the columns. "
            "List their names under data.columns, or set data.header_line if this line is the header.",
            usual_length(rows),
        )
    return header


def _likeliest(candidates: Sequence[Row], rows: Sequence[Row]) -> Row:
    """The candidate that looks most like a header: above the data, wide, not prose, and with the most words."""
    usual = median_low(len(row.filled) for row in rows[len(rows) // 2 :])
    last_value = next((row.line for row in reversed(rows) if any(map(is_value, row.filled))), rows[-1].line)
    longest = max(len(row.cells) for row in rows if row.line >= min(last_value, rows[len(rows) // 2].line))

    def merit(row: Row) -> tuple[bool, bool, bool, int, int]:
        texts = row.filled
        words = {text for text in texts if text not in MISSING_MARKS and not is_value(text)}
        # A column of row names has no name, and the others may be years.
        has_corner = len(texts) == usual - 1 == len(row.cells) - 1 and not row.text(0)
        wide = has_corner or len(texts) >= max(usual - 1, min(usual, 2))
        misfit = _is_prose(row) + is_comment(row.cells[0]) + (len(row.cells) > longest)
        return row.line <= last_value, wide, not _is_prose(row), min(len(words) or has_corner, longest), -misfit

    return max(candidates, key=merit)


def _is_prose(row: Row) -> bool:
    text = " ".join(row.filled)
    is_remark = is_comment(text) and (":" in text or len(text.split()) > 2 * len(row.cells) + 1)
    return is_remark or (text.endswith((".", ":")) and len(text.split()) > max(len(row.cells), 4) - 1)


def _is_record(row: Row, rows: Sequence[Row]) -> bool:
    """Whether the row is data: it has values, and no word where the rows below have values. Years may be names."""
    values = [text for text in row.filled if is_value(text)]
    if not values or all(re.fullmatch(r"(19|20)\d\d(\W?[QM]?\d\d?)?", text) for text in values):
        return False
    words = [index for index, text in enumerate(column_names(row)) if text not in MISSING_MARKS and not is_value(text)]
    below = [column_names(other) for other in rows[len(rows) // 2 :][:5]]
    return not any(all(index < len(cells) and is_value(cells[index]) for cells in below) for index in words)


def _first_record(rows: Sequence[Row], names: Sequence[str], file: str) -> Row:
    """In a file with no header, the first row past any titles and comments."""
    if max(len(row.cells) for row in rows) < len(names):
        raise DataError(f"{file}: data.columns lists {len(names)} names, but rows have {usual_length(rows)} cells.")
    rows = [row for row in rows if not is_comment(row.cells[0])] or rows
    long = (row for row in rows if len(row.cells) >= usual_length(rows) or is_value(row.text(0)))
    wide = (row for row in long if any(map(is_value, row.filled)) or len(row.filled) >= len(names))
    return next(wide, rows[0])
