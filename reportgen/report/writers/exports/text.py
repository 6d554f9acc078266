"""Tables as plain text, for a terminal or a .txt file."""

import itertools
import re
import textwrap
import unicodedata
from collections.abc import Iterator
from dataclasses import replace

from reportgen.report.blocks import Cell, Document, Line, Table
from reportgen.report.writers.table_layout import groups_over, lines_in, measure, spans, split_at_mark

_BLOCKS = " ▁▂▃▄▅▆▇█"
_GAP = 3
_LONGEST_AMONG_NUMBERS = 26


def export(document: Document) -> bytes:
    tables = (as_text(table, document.words.numerals.decimal) for table in document.tables)
    return ("\n\n".join(filter(None, (one_line(document.title), *tables))) + "\n").encode()


def one_line(text: str) -> str:
    """Without line breaks, and without the control characters that a terminal would obey."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f\u00a0\u2028\u2029]", " ", text)


def cell_text(cell: Cell) -> str:
    """A histogram becomes a row of block characters."""
    if not cell.bars:
        return one_line(cell.text)
    return "".join(_BLOCKS[-(-8 * count // (max(cell.bars) or 1))] for count in cell.bars).replace(" ", "_")


def as_text(table: Table, decimal: str, page: int = 120) -> str:
    """The table, in parts where it is wider than `page` characters."""
    table = replace(table, lines=[piece for line in table.lines for piece in _wrapped(table, line)])
    columns = [_column(table, index, decimal) for index in range(len(table.header))]
    parts = [[0]]
    for index in range(1, len(columns)):
        if len(parts[-1]) > 1 and sum(_width(columns[at][0]) + _GAP for at in (*parts[-1], index)) - _GAP > page:
            parts.append([0])
        parts[-1].append(index)
    lines = [one_line(table.caption)]
    for part in parts:
        own = replace(table, lines=lines_in(table, [measure(table, index, decimal) for index in part]))
        lines += _part(own, [_column(own, index, decimal) for index in part], groups_over(table, part))
    notes = textwrap.wrap(" ".join(table.notes), min(max(_width(lines[1]), 72), page))
    return "\n".join([*lines, *map(one_line, notes)])


def _wrapped(table: Table, line: Line) -> Iterator[Line]:
    """Long words among numbers, such as a list of instruments, go on in further lines and keep their column narrow."""

    def pieces(index: int, cell: Cell) -> list[Cell]:
        is_long = cell.value is None and len(cell.text) > _LONGEST_AMONG_NUMBERS
        if not is_long or not index or spans(table, line, index) or not table.is_numeric(index):
            return [cell]
        return [Cell(text) for text in textwrap.wrap(cell.text, _LONGEST_AMONG_NUMBERS, break_long_words=False)]

    first, *rest = itertools.zip_longest(*itertools.starmap(pieces, enumerate(line.cells)), fillvalue=Cell())
    yield replace(line, cells=first)
    yield from (Line(cells, "under") for cells in rest)


def _width(text: str) -> int:
    return sum(0 if unicodedata.combining(c) else 2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in text)


def _column(table: Table, index: int, decimal: str) -> list[str]:
    """The header's two lines and then every cell, all of one width. A cell that spans is left blank."""
    numeric = index > 0 and table.is_numeric(index)
    cells = [Cell() if spans(table, line, index) else line.cells[index] for line in table.lines]
    texts = [
        f"  {cell_text(cell)}" if line.indented and not index else cell_text(cell)
        for line, cell in zip(table.lines, cells, strict=True)
    ]
    halves = {
        n: split_at_mark(texts[n], decimal) for n, c in enumerate(cells) if c.value is not None and c.upper is None
    }
    if numeric and halves:
        before, after = (max(_width(pair[side]) for pair in halves.values()) for side in (0, 1))
        for position, (left, right) in halves.items():
            texts[position] = " " * (before - _width(left)) + left + right + " " * (after - _width(right))
    first, _, second = table.header[index].partition("\n")
    texts = [one_line(first), one_line(second), *texts]
    shares = (-(-_width(group.title) // len(group.columns)) for group in table.groups if index in group.columns)
    room = max(*map(_width, texts), *shares)
    indents = [(room - _width(text)) // 2 if numeric else 0 for text in texts]
    return [
        " " * indent + text + " " * (room - indent - _width(text)) for text, indent in zip(texts, indents, strict=True)
    ]


def _part(table: Table, columns: list[list[str]], groups: list[tuple[str, int]]) -> Iterator[str]:
    rows = [(" " * _GAP).join(cells) for cells in zip(*columns, strict=True)]
    rule = "─" * _width(rows[0])
    widths = iter(_width(column[0]) + _GAP for column in columns)
    rooms = [(one_line(title), sum(itertools.islice(widths, span)) - _GAP) for title, span in groups]
    titles = (" " * _GAP).join(title.center(room + len(title) - _width(title)) for title, room in rooms)
    underlines = (" " * _GAP).join(("─" if title else " ") * room for title, room in rooms)
    yield from (rule, *(row.rstrip() for row in (titles, underlines, *rows[:2]) if row.strip()), rule)
    for line, row in zip(table.lines, rows[2:], strict=True):
        if line.kind == "apart":
            yield ""
        if (count := len(line.cells)) < len(table.header):
            start = sum(_width(column[0]) + _GAP for column in columns[: count - 1])
            row = row.rstrip() + " " * (start - _width(row.rstrip())) + cell_text(line.cells[-1])
        yield row.rstrip()
    yield rule
