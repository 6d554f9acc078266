"""Tables as plain text, for a terminal or a .txt file."""

import itertools
import math
import re
import textwrap
import unicodedata
from collections.abc import Iterator
from dataclasses import replace

from reportgen.report.blocks import Cell, Document, Line, Table
from reportgen.report.writers.table_layout import Column, Part, measure, part_of, spans, split_at_mark, split_columns

_BLOCKS = "_▁▂▃▄▅▆▇█"
_GAP = "   "
_LONGEST_AMONG_NUMBERS = 26


def export(document: Document) -> bytes:
    tables = (as_text(table, document.words.numerals.decimal) for table in document.tables)
    return ("\n\n".join(filter(None, (one_line(document.title), *tables))) + "\n").encode()


def one_line(text: str) -> str:
    """The text without line breaks, and without the control characters that a terminal would obey."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f\u00a0\u2028\u2029]", " ", text)


def cell_text(cell: Cell) -> str:
    """A cell on one line. A histogram becomes a row of block characters."""
    if not cell.bars:
        return one_line(cell.text)
    return "".join(_BLOCKS[math.ceil(8 * count / (max(cell.bars) or 1))] for count in cell.bars)


def as_text(table: Table, decimal: str, page: int = 120) -> str:
    """The table, in parts where it is wider than `page` characters."""
    table = replace(table, lines=[piece for line in table.lines for piece in _wrapped(table, line)])
    columns = measure(table, decimal)
    widths = [_width(_padded(table, column)[0]) + len(_GAP) for column in columns]
    lines = [one_line(table.caption)]
    for indices in split_columns(widths, page + len(_GAP)):
        lines += _part(table, part_of(table, [columns[index] for index in indices]))
    notes = textwrap.wrap(" ".join(table.notes), min(max(_width(lines[1]), 72), page))
    return "\n".join([*lines, *map(one_line, notes)])


def _wrapped(table: Table, line: Line) -> Iterator[Line]:
    """The line, with long text in a column of numbers, such as a list of instruments, wrapped onto more lines."""

    def pieces(index: int, cell: Cell) -> list[Cell]:
        is_long = cell.value is None and len(cell.text) > _LONGEST_AMONG_NUMBERS
        if not is_long or spans(table, line, index) or not table.is_numeric(index):
            return [cell]
        return [Cell(text) for text in textwrap.wrap(cell.text, _LONGEST_AMONG_NUMBERS, break_long_words=False)]

    first, *rest = itertools.zip_longest(*itertools.starmap(pieces, enumerate(line.cells)), fillvalue=Cell())
    yield replace(line, cells=first)
    yield from (Line(cells, "under") for cells in rest)


def _width(text: str) -> int:
    """The columns that the text takes in a terminal: none for a combining accent, and two for a wide character."""
    spacing = (character for character in text if not unicodedata.combining(character))
    return sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in spacing)


def _padded(table: Table, column: Column) -> list[str]:
    """The header's two lines and then every cell, all of one width. A cell that spans is left blank."""
    first, _, second = column.name.partition("\n")
    texts, numbers = [one_line(first), one_line(second)], {}
    for line in table.lines:
        cell = Cell() if spans(table, line, column.index) else line.cells[column.index]
        if column.numeric and cell.value is not None and cell.upper is None:
            numbers[len(texts)] = split_at_mark(cell_text(cell), column.decimal)
        texts.append(f"  {cell_text(cell)}" if line.indented and not column.index else cell_text(cell))
    before, after = (max((len(halves[side]) for halves in numbers.values()), default=0) for side in (0, 1))
    for position, (left, right) in numbers.items():
        texts[position] = left.rjust(before) + right.ljust(after)
    groups = (group for group in table.groups if column.index in group.columns)
    room = max(*map(_width, texts), *(math.ceil(_width(group.title) / len(group.columns)) for group in groups))
    if column.numeric:
        texts = [" " * ((room - _width(text)) // 2) + text for text in texts]
    return [text + " " * (room - _width(text)) for text in texts]


def _part(table: Table, part: Part) -> Iterator[str]:
    table = replace(table, lines=[line for line, _ in part.rows])
    first, second, *body = zip(*(_padded(table, column) for column in part.columns), strict=True)
    names = iter(first)
    rooms = [(one_line(title), _width(_GAP.join(itertools.islice(names, span)))) for title, span in part.groups]
    titles = [title.center(room + len(title) - _width(title)) for title, room in rooms]
    underlines = [("─" if title else " ") * room for title, room in rooms]
    header = (_GAP.join(texts).rstrip() for texts in (titles, underlines, first, second))
    rule = "─" * _width(_GAP.join(first))
    yield from (rule, *filter(None, header), rule)
    for (line, entries), texts in zip(part.rows, body, strict=True):
        if line.kind == "apart":
            yield ""
        _, last, span = entries[-1]
        yield _GAP.join((*texts[:-span], cell_text(last)) if span else texts).rstrip()
    yield rule
