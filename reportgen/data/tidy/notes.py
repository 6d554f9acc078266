"""Lines that stand among a table's rows but are not data: units under the header, and notes at the foot."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property

from reportgen.data.sources.source import Request, Row
from reportgen.data.tidy.cells import text_of
from reportgen.data.tidy.dates import any_date
from reportgen.data.tidy.flags import unflagged
from reportgen.data.tidy.numerals import parse_number
from reportgen.data.tidy.totals import summary_label
from reportgen.errors import DataError

_SAMPLE = 20
_SOURCE = r"(?:data )?sources?|fuentes?|fontes?|quellen?|(?:foot)?notes?|notas?|obs\.?|observaç\w+|elabora\w+"
_PRODUCED = r"generated|exported|extracted|downloaded|printed|created|(?:last )?updated|generado|gerado|exportado"
_CREDIT = re.compile(rf"(?:{_SOURCE}|{_PRODUCED}|stand|champ|lecture)\s*:|(?:{_PRODUCED}) (?:on|el|em) ", re.IGNORECASE)
_REMARK = re.compile(
    rf"(?:{_SOURCE})$|(?:{_PRODUCED}|copyright)\b|[*†](?![0-9])|[©¹²³]|#\s|[(\[]?\w[)\]/] +[^\W\d]"
    r"|\(?\d+ (?:rows?|records?|filas|linhas|registros)\b|end of |page \d|[-=_]{3,}",
    re.IGNORECASE,
)
_UNIT = re.compile(r"\(.+\)|\[.+\]|[%$€£]")
_RULE = re.compile(r"[-–—]|[-=_+:]{3,}")
_NO_ANSWER = re.compile(
    r"[-–—?.*:]+|[ns]\W?[adir]\W?|x+|[<>≤≥]=? ?[0-9].*|unknown|missing|none|refused|pending|tbd|sin datos?",
    re.IGNORECASE,
)


def is_value(text: str) -> bool:
    """Whether the text is a number or a date, rather than a word."""
    return _is_number(text) or (any(map(str.isdigit, text)) and any_date([text]))


def second_table(name: str, line: int, last: int) -> DataError:
    return DataError(
        f"{name}: another table seems to start on line {line}. Set data.last_line: {last} to read the first; "
        "data.header_line chooses another."
    )


def _is_number(text: str) -> bool:
    return parse_number(unflagged(text)) is not None


def numeric_columns(rows: Sequence[Row], width: int, missing: Collection[str]) -> list[int]:
    """The columns that hold mostly numbers in the first rows."""
    columns = ([row.text(column) for row in rows[:_SAMPLE]] for column in range(width))
    present = ([text for text in texts if text not in missing] for texts in columns)
    return [column for column, texts in enumerate(present) if texts and 2 * sum(map(_is_number, texts)) >= len(texts)]


@dataclass
class Lines:
    """Successive rows under a header, without the empty ones, to be told apart as subheadings, data and notes."""

    request: Request
    names: Sequence[str]
    rows: Sequence[Row]

    def subheadings(self) -> int:
        """How many of the first rows belong to the header: units, a survey's questions, a rule, columns' numbers."""
        count = 0
        while count < min(2, len(self.rows) - 1) and self._is_subheading(count):
            count += 1
        return count

    def foot(self) -> int:
        """The index of the first row of the notes at the foot. Totals that could be data are left for `totals.py`."""
        rows = self.rows
        end = start = next((at for at in range(2, len(rows)) if self._opens_appendix(at)), len(rows))
        while start > 1 and (self.is_sparse_text(rows[start - 1]) or self._is_foot(start - 1)):
            start -= 1
        # A block of statistics has its heading under an empty line.
        heading = start
        while heading > 1 and summary_label(rows[heading - 1]):
            heading -= 1
        if 1 < heading < start and self._follows_gap(heading - 1) and self.is_sparse_text(rows[heading - 1]):
            return heading - 1
        return next((at for at in range(start, end) if self._is_foot(at) or self._follows_gap(at)), end)

    def is_sparse_text(self, row: Row) -> bool:
        """Whether the row holds only words, in one or two cells, as a title or a note does."""
        texts = row.filled
        few = len(texts) < sum(map(bool, self.names)) and len(texts) <= 2
        return few and not any(text in self.request.missing or is_value(text) for text in texts)

    @cached_property
    def _numeric(self) -> list[int]:
        return numeric_columns(self.rows, len(self.names), self.request.missing)

    def _count_numbers(self, row: Row) -> int:
        return sum(_is_number(row.text(column)) for column in self._numeric)

    def _heading_words(self, index: int, others: Sequence[Row]) -> set[str]:
        """The words that a row has in place of numbers; none if it has a number, or a level that the others have."""
        row = self.rows[index]
        if self._count_numbers(row):
            return set()
        texts = {n: text for n, text in enumerate(map(text_of, row.cells)) if text not in self.request.missing}
        if any(other.text(n) == text for other in others for n, text in texts.items()):
            return set()
        return {text for n, text in texts.items() if n in self._numeric and not _NO_ANSWER.fullmatch(text)}

    def _is_subheading(self, index: int) -> bool:
        texts = self.rows[index].filled
        counting = [str(number) for number in range(1, len(texts) + 1)]
        if len(texts) > 2 and [text.strip("()[]") for text in texts] == counting:
            # A bare 1, 2, 3 is data, unless a number stands over a column of words.
            below = self.rows[index + 1 : _SAMPLE]
            over_words = (all(row.text(at)[:1].isalpha() for row in below) for at in range(len(texts)))
            return texts != counting or (len(texts) > 3 and len(below) > 3 and any(over_words))
        if any(map(is_value, texts)):
            return False
        words = self._heading_words(index, self.rows[index + 2 : _SAMPLE])
        # One word beside a row's name, or in the only column of numbers, is more likely a stray one.
        is_nameless = len(self._numeric) > 1 and all(text in words or _NO_ANSWER.fullmatch(text) for text in texts)
        are_units = len(words) > 1 or (bool(words) and is_nameless) or any(map(_UNIT.fullmatch, words))
        return are_units or all(map(_RULE.fullmatch, texts))

    def _follows_gap(self, index: int) -> bool:
        return self.rows[index].line > self.rows[index - 1].line + 1

    def _opens_appendix(self, index: int) -> bool:
        """Whether notes or a side table run from here to the end. One that could pass for more data is refused."""
        rows = self.rows
        if not self._follows_gap(index) or not self._numeric:
            return False
        head = next((at for at in range(index, len(rows))[:4] if len(rows[at].filled) > 1), index)
        if _spans_years(rows[head]) and not _spans_years(rows[index - 1]):
            raise second_table(self.request.name, rows[index].line, rows[index - 1].line)
        text = rows[index].filled[0]
        is_table = len(rows[head].filled) > 1 and self._heading_words(head, rows[max(index - _SAMPLE, 0) : index])
        if not (is_table or _CREDIT.match(text) or (_REMARK.match(text) and self.is_sparse_text(rows[index]))):
            return False
        records = [row for row in rows[head:] if self._count_numbers(row) >= min(2, len(self._numeric))]
        if is_table and not all(map(summary_label, records)):
            raise second_table(self.request.name, rows[index].line, rows[index - 1].line)
        return bool(is_table) or not records

    def _is_foot(self, index: int) -> bool:
        """Whether the row is a note, a credit or a summary, rather than data."""
        row = self.rows[index]
        label = summary_label(row)
        first_column, first_text = next((column, text) for column, text in enumerate(map(text_of, row.cells)) if text)
        position, text = (label.column, label.text) if label else (first_column, first_text)
        above = [other.text(position) for other in self.rows[max(index - 5 * _SAMPLE, 0) : index]]
        if text in self.request.missing or text in above or (_NO_ANSWER.fullmatch(text) and self._count_numbers(row)):
            return False
        if credit := _CREDIT.match(first_text):
            return not (self._count_numbers(row) and any(other.startswith(credit[0]) for other in above))
        # A word cannot be data in a column of numbers or dates.
        out_of_place = not is_value(text) and 2 * sum(map(is_value, above[:_SAMPLE])) > len(above[:_SAMPLE])
        if label:
            # Anywhere but at the start of a row, "N" or "below average" is a stray word.
            return out_of_place and (label.kind == "total" or position == first_column)
        if _REMARK.match(text) and (out_of_place or not self._count_numbers(row)):
            return True
        if not self.is_sparse_text(row):
            return False
        return (out_of_place and not text[0].isdigit()) or len(text.split()) > 4 or len(row.cells) == 1


def _spans_years(row: Row) -> bool:
    """Whether the row's only numbers are three or more years in a run, as in the header of a table of series."""
    years = [text for text in row.filled if _is_number(text)]
    first = int(years[0]) if len(years) > 2 and re.fullmatch(r"(19|20)[0-9]{2}", years[0]) else 0
    return first > 0 and years == [str(first + step) for step in range(len(years))]
