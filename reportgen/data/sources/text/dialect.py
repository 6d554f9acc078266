"""How a text file's lines split into cells: the separator, quotes and their escapes."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from itertools import chain

from reportgen.data.sources.source import Request, Row
from reportgen.data.tidy.header import count_names, is_comment, top_rows, usual_length
from reportgen.data.tidy.notes import is_value
from reportgen.errors import DataError

BLANKS = " "
"""As a separator, any run of spaces and tabs."""
_SEPARATORS = ",;\t|" + BLANKS
_LAST_COMMENT = re.compile(r' # (?<=[0-9 ] # )[^"]*$')
_BACKSLASH_QUOTED = re.compile(r'(?:[^"]|"(?:\\"|[^"])*+")*+')


def split_rows(text: str, separator: str, request: Request, line: int = 0) -> Iterator[list[str]]:
    """The cells of each record. `line` counts the records before the text."""
    lines: Iterator[str] = io.StringIO(text.replace("\r\r\n", "\n").replace("\ufeff", ""), newline="")
    if separator == BLANKS:
        lines = (_LAST_COMMENT.sub("", text.replace("\t", " ")).strip() + "\n" for text in lines)
    for number, first in enumerate(lines, line + 1):
        if '"' not in first or request.data.quotes is False or (is_comment(first) and first.count('"') % 2):
            cells = first.rstrip("\r\n").split(separator)
            yield list(filter(None, cells)) if separator == BLANKS else cells
            continue
        # R's write.table escapes a quote with a backslash, where CSV doubles it.
        if '\\"' in first and _BACKSLASH_QUOTED.fullmatch(first):
            first = first.replace('\\"', '""')
        try:
            # A quote that is never closed takes in the rest of the text, and this NUL with it.
            cells = next(csv.reader(chain([first], lines, "\0"), delimiter=separator, skipinitialspace=True))
        except csv.Error:
            cells = ["\0"]
        if cells and cells[-1].endswith("\0"):
            raise DataError(
                f'{request.name}: a quote (") opens on line {number} and is not closed within '
                f"{csv.field_size_limit():,} characters. Close it, or set data.quotes: false if quotes are plain text."
            )
        yield cells


def find_separator(head: str, request: Request) -> str:
    """The separator that reveals the most of the config's column names. In a tie, CleverCSV's choice."""
    splits = {mark: _first_rows(head, mark, request) for mark in _SEPARATORS if mark in head or mark == BLANKS}
    shown = {mark: _names_shown(rows, request) for mark, rows in splits.items()}
    best = [mark for mark in splits if shown[mark] == max(shown.values()) and usual_length(splits[mark]) > 1]
    marks = [mark for mark in best if mark != BLANKS]
    if not best or (best == [","] and _is_lone_column(splits[","], request)):
        # A lone column must keep its decimal commas.
        return next((mark for mark in _SEPARATORS if mark not in head), ",")
    if marks == ["\t"] and BLANKS in best:
        return BLANKS if _mixes_blanks(splits["\t"], splits[BLANKS]) else "\t"
    if len(best) == 1 or (len(marks) == 1 and max(shown.values())):
        return (marks or best)[0]
    from clevercsv import Detector

    # The later lines are past any titles.
    lines = [re.sub(" +", " ", line.strip(" ")) for line in head.splitlines()[: splits[best[0]][-1].line]]
    dialect = Detector().detect("\n".join(lines[-30:]), delimiters=best)
    return dialect.delimiter if dialect and dialect.delimiter else best[0]


def _first_rows(head: str, separator: str, request: Request) -> list[Row]:
    try:
        return top_rows(split_rows(head, separator, request), request)
    except DataError:
        return top_rows((line.split(separator) for line in head.splitlines()), request)


def _names_shown(rows: Sequence[Row], request: Request) -> int:
    """How many of the config's names the header has. With `data.columns`, 1 if the rows have a cell for each."""
    if request.data.columns:
        return int(usual_length(rows) == len(request.data.columns))
    return max(count_names(rows, request.expected), default=0)


def _is_lone_column(rows: Sequence[Row], request: Request) -> bool:
    """Whether one name stands over numbers with decimal commas."""
    numbers = all(is_value(",".join(row.cells)) or row.cells[0] in request.missing for row in rows[1:])
    return len(request.data.columns or rows[0].cells) == 1 and numbers


def _mixes_blanks(by_tabs: Sequence[Row], by_blanks: Sequence[Row]) -> bool:
    """Whether spaces separate as well as tabs: splitting on both gives more rows of numbers the header's length."""
    records = [index for index, row in enumerate(by_blanks) if sum(map(is_value, row.cells)) > 1]
    if not records or len(by_tabs) != len(by_blanks):
        return False
    header = max(records[0] - 1, 0)

    def aligned(rows: Sequence[Row]) -> int:
        return sum(len(rows[index].cells) == len(rows[header].cells) for index in records)

    return aligned(by_blanks) > aligned(by_tabs)
