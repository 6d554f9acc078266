"""The decimal mark, decided once for a whole file from the cells that show it."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from typing import Any, NamedTuple

import numpy as np

from reportgen.data.sources.source import Row, Source
from reportgen.data.tidy.numerals import other_mark, parse_number, read_numeral
from reportgen.errors import DataError

_ENOUGH = 20
_NEARER_THOUSANDS = 30
"""A number this many times 1.234 is nearer to 1234, by ratio."""
_USUAL_MARK = {",": ".", ";": ","}
_WHOLE = re.compile(r"[^0-9.,]*([1-9][0-9]{0,2})[^0-9.,]*")
_UNGROUPED = re.compile(r" *-?[0-9]{4,} *")


class Doubt(NamedTuple):
    """A cell such as 1,234 that nothing in the file settles."""

    column: int
    text: str

    @property
    def mark(self) -> str:
        return "," if "," in self.text else "."


class DecimalMarkError(DataError):
    """Nothing settles the decimal mark. `mark` is the likelier one."""

    def __init__(self, message: str, mark: str = ".") -> None:
        super().__init__(message)
        self.mark = mark


def source_mark(source: Source, name: str) -> str | None:
    """The source's decimal mark, or None where no cell has one. A cell that nothing settles stops the run."""
    needs = source.needs
    columns = {n: cells for n, cells in source.columns.items() if needs[n].may_be_numbers and not cells.ordered}
    # A large text file comes with the mark that parsed its numbers, and with their texts only at its ends.
    bulk_mark = source.facts.get("decimal")
    ends = (*source.first_rows, *source.last_rows) if bulk_mark else ()
    texts = {index: [*cells.texts, *texts_at(ends, index)] for index, cells in columns.items()}
    # In `data.values`, 1.234 is YAML's decimal, as it is in a file separated by commas.
    is_inline = source.format == "inline"
    separator = "," if is_inline else source.facts.get("separator")
    stored = {index: cells.numbers for index, cells in columns.items() if texts[index] and cells.numbers is not None}
    for index, numbers in stored.items():
        if separator is None and _lost_their_mark(numbers, texts[index]):
            row = int(np.nanargmax(np.abs(numbers)))
            raise DataError(
                f'{name}: column "{needs[index].name}", {source.place(row)}: {numbers[row]:.0f} stands among '
                "small decimals kept as text, so a spreadsheet may have taken its decimal mark for a thousands mark. "
                "Use the original file, or set data.decimal if the number is right."
            )
    mark = bulk_mark or decide_mark(texts, source.first_rows, separator)
    votes, doubts = _evidence(texts)
    likelier = None
    for doubt in () if is_inline else doubts:
        numbers = stored.get(doubt.column, np.empty(0))
        if doubt.mark == mark and _looks_grouped(doubt, texts[doubt.column], numbers, in_workbook=separator is None):
            mark = doubt
            likelier = None if votes else other_mark(doubt.mark)
    if not isinstance(mark, Doubt):
        return mark
    doubt = mark
    cells = columns[doubt.column]
    rows = cells.per_cell([text.strip() == doubt.text for text in cells.texts], False)
    rows = rows if rows.any() else np.asarray(cells.numbers == parse_number(doubt.text))
    raise DecimalMarkError(
        f'{name}: column "{needs[doubt.column].name}", {source.place(int(rows.argmax()))}: "{doubt.text}" may have a '
        'decimal mark or a thousands mark, and no other cell tells which. Set data.decimal to "." or ",".',
        likelier or doubt.mark,
    )


def decide_mark(columns: Mapping[int, Sequence[str]], rows: Sequence[Row], separator: str | None) -> str | Doubt | None:
    """The decimal mark; or a cell that leaves it open; or None where no cell has one.

    The columns in use decide first, then the other columns of `rows`, then the separator.
    """
    votes, doubts = _evidence(columns)
    if votes or not doubts:
        return votes.most_common(1)[0][0] if votes else None
    doubt, usual = doubts[0], _USUAL_MARK.get(separator or "")
    width = max((len(row.cells) for row in rows), default=0)
    unused = {position: texts_at(rows, position) for position in range(width) if position not in columns}
    other_votes, _ = _evidence(unused)
    if other_votes:
        # An unused column may hold versions or lists, so it alone never turns the usual decimal mark into thousands.
        mark = other_votes.most_common(1)[0][0]
        return mark if mark == doubt.mark or doubt.mark != usual else doubt
    texts = columns[doubt.column]
    if any(other.mark != doubt.mark for other in doubts) or _looks_grouped(doubt, texts, np.empty(0)):
        return usual or doubt
    return doubt.mark if doubt.mark == (usual or ".") or any(map(_UNGROUPED.fullmatch, texts)) else doubt


def _looks_grouped(doubt: Doubt, texts: Sequence[str], numbers: Any, in_workbook: bool = False) -> bool:
    """Whether a column's other values make 1.050 look like 1050, as 987 does; 1987, which has no mark, does not.

    `numbers` are the column's cells that are not text: parsed in bulk, or stored so in a workbook.
    """
    large = np.abs(numbers) > _NEARER_THOUSANDS * abs(parse_number(doubt.text) or 0)
    if in_workbook and large.any():
        return True
    hundreds = large & (np.abs(numbers) > 100) & (numbers % 1 == 0)
    if hundreds.sum() > len(numbers) / 100 and np.nanmax(np.abs(numbers)) < 1000:
        return True
    whole = [match[1] for text in texts if (match := _WHOLE.fullmatch(text))]
    # A program that writes 85 for 85.000 would not write 1.050.
    padded = whole and any(doubt.mark in text and text.rstrip().endswith("0") for text in texts)
    return bool(padded or any(len(text) == 3 for text in whole)) and not any(map(_UNGROUPED.fullmatch, texts))


def _lost_their_mark(numbers: Any, texts: Sequence[str]) -> bool:
    """Whether a spreadsheet expected the other decimal mark, so stored 2.294 as 2294 and kept 0.435 as text."""
    if (numbers % 1 > 0).any() or not (large := np.abs(numbers[np.abs(numbers) >= 1000])).size:
        return False
    unread = (text for text in texts if not all(read_numeral(text.strip(), mark) for mark in ".,"))
    decimals = [abs(value) for value in map(parse_number, unread) if value and value % 1]
    return len(decimals) > 1 and bool(max(decimals) < 1000 and np.median(large) > _NEARER_THOUSANDS * max(decimals))


def texts_at(rows: Iterable[Row], position: int) -> list[str]:
    return [cell for row in rows for cell in row.cells[position : position + 1] if isinstance(cell, str)]


def _evidence(columns: Mapping[int, Sequence[str]]) -> tuple[Counter[str], list[Doubt]]:
    """Each mark's votes, from the cells that only it can read; and each column's first unsettled cell like 1,234."""
    votes: Counter[str] = Counter()
    doubts = []
    for position, texts in columns.items():
        column_votes: Counter[str] = Counter()
        ambiguous = None
        words = 0
        for text in (text.strip() for text in texts if "," in text or "." in text):
            marks = [mark for mark in ".," if read_numeral(text, mark)]
            if len(marks) == 2:
                ambiguous = ambiguous or text
            elif marks:
                column_votes.update(marks)
            else:
                words += 1
            if column_votes.total() + words >= _ENOUGH:
                break
        if (column_votes or ambiguous) and _mostly_numbers(texts):
            votes += column_votes
            if ambiguous and not column_votes[(doubt := Doubt(position, ambiguous)).mark]:
                doubts.append(doubt)
    return votes, doubts


def _mostly_numbers(texts: Iterable[str]) -> bool:
    sample = {text.strip() for text in islice(texts, 10 * _ENOUGH)}
    count = sum(bool(read_numeral(text, ".") or read_numeral(text, ",")) for text in sample)
    return 2 * count >= len(sample - {"", "NA"})
