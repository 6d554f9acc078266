"""Cells to numbers, categories or dates. Every source's columns are typed here."""

import math
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import Any, NoReturn

import numpy as np

from reportgen.data.sources.source import MISSING_MARKS, Need, Request
from reportgen.data.table import Categories, Column, Dates, Numbers, as_categories
from reportgen.data.tidy import levels
from reportgen.data.tidy.cells import EXACT, NO_DATE, Cells, text_of
from reportgen.data.tidy.dates import (
    AmbiguousDateError,
    any_date,
    format_like,
    may_be_a_century_late,
    parse_dates,
    parse_formatted,
)
from reportgen.data.tidy.numerals import other_mark, plain_pattern, read_numeral
from reportgen.errors import DataError

_ZERO_PADDED = re.compile(r"0[0-9]+")
_PLAIN_INTEGER = re.compile(r"0|-?[1-9][0-9]{0,14}")
_FOOTNOTE = re.compile(r"\([1-9]\)")
_FOLDED_MARKS = {mark.casefold() for mark in MISSING_MARKS}


@dataclass
class ColumnParser:
    """The rules that hold for a whole source, and the thousands marks met while applying them."""

    request: Request
    decimal: str
    place: Callable[[int], str]
    thousands: list[str] = field(default_factory=list)

    def column(self, need: Need, cells: Cells) -> Column:
        return _Typing(self, need, cells).column()

    def refuse(self, name: str, rows: Any, fault: str) -> NoReturn:
        """Name the first of the rows, given as a mask."""
        count = int(rows.sum())
        others = f" and {count - 1:,} more" if count > 1 else ""
        raise DataError(f'{self.request.name}: column "{name}", {self.place(int(rows.argmax()))}{others}: {fault}')


def bare(text: str) -> str:
    """Without outer spaces, visible or not, nor the ="007" that keeps a spreadsheet from dropping zeros."""
    text = text.strip().strip("\u200b\ufeff\u200e\u200f")
    return text[2:-1] if text.startswith('="') and text.endswith('"') else text


class _Typing:
    def __init__(self, parser: ColumnParser, need: Need, cells: Cells) -> None:
        self.parser, self.need, self.decimal = parser, need, parser.decimal
        self.marks = parser.request.missing
        self.first_year = parser.request.data.two_digit_years_from
        self.usual_marks = parser.request.data.missing is None
        # A mark such as -99 also stands for a stored number, and for -99.0.
        numerals = (read_numeral(mark, ".") or read_numeral(mark, ",") for mark in self.marks)
        self.marked_numbers = [numeral.value for numeral in numerals if numeral]
        self.cells = cells if cells.numbers is None else replace(cells, numbers=self.unmarked(cells.numbers))
        self.texts = list(map(bare, cells.texts))
        self.counts = cells.counts()

    def column(self) -> Column:
        kind, cells = self.need.kind, self.cells
        if kind == "unused":
            # A formula names it only to remove it, so its name is all that is needed.
            return Numbers(np.broadcast_to(np.nan, cells.size))
        if cells.labels and kind != "number" and (labelled := self.labelled()):
            return labelled
        if "%" in kind:
            return self.formatted()
        if kind == "category" or (cells.ordered and kind != "number"):
            return self.categories()
        present = self.present()
        if kind == "code" and any(_ZERO_PADDED.fullmatch(self.texts[index]) for index in present):
            return self.categories()
        if kind in ("code", "factor") and self.numbers_would_merge(present):
            return self.categories()
        return self.numbers(present) or self.dates(present) or self.categories()

    def numbers_would_merge(self, present: list[int]) -> bool:
        """Whether different codes have one value as floats: long ids, or 3.1 beside 3.10."""
        values = self.numerals(present)[0]
        spellings: dict[float, str] = {}
        for index in present:
            value, text = values[index], self.texts[index].replace(",", ".").removesuffix(".0")
            if math.isnan(value) or value in self.marked_numbers:
                continue
            if abs(value) >= EXACT or spellings.setdefault(value, text) != text:
                return True
        unusual = [value for value, text in spellings.items() if text != text_of(value)]
        return bool(unusual and self.cells.numbers is not None and np.isin(unusual, self.cells.numbers).any())

    def present(self) -> list[int]:
        return [index for index in np.flatnonzero(self.counts).tolist() if self.texts[index] not in self.marks]

    def unmarked(self, values: Any) -> Any:
        return np.where(np.isin(values, self.marked_numbers), np.nan, values) if self.marked_numbers else values

    def refuse(self, indices: Iterable[int], fault: str) -> NoReturn:
        """Name the first cell that holds one of these texts. Its text stands for CELL in `fault`."""
        chosen = np.zeros(len(self.texts), bool)
        chosen[list(indices)] = True
        rows = self.cells.spread(chosen, False)
        text = self.texts[self.cells.spread(range(len(self.texts)), 0)[rows.argmax()]]
        self.parser.refuse(self.need.name, rows, fault.replace("CELL", f'"{text[:60]}"', 1))

    def setting(self, kind: str) -> str:
        return f"data.types: {{{self.need.name}: {kind}}}"

    def numbers(self, present: list[int]) -> Numbers | None:
        """None where the column is not mainly numbers."""
        cells = self.cells
        values, words, units = self.numerals(present)
        if cells.numbers is not None and not present:
            found = cells.numbers
        else:
            found = self.unmarked(cells.spread(values, np.nan))
            found = found if cells.numbers is None else np.where(np.isnan(found), cells.numbers, found)
        if words or cells.dates is not None:
            filled = found[~np.isnan(found)]
            others = self.counts[words].sum() + (0 if cells.dates is None else (~np.isnat(cells.dates)).sum())
            # Many different numbers beside one frequent word, such as a dash, are still numbers.
            varied = cells.dates is None and len(np.unique(filled[:10_000])) > len(words)
            if self.need.kind != "number" and (self.need.kind == "code" or not (len(filled) >= others or varied)):
                return None
            self.refuse_stray(words)
        self.check_dress(present, units)
        if (infinite := np.isinf(found)).any():
            advice = 'Correct it, or read it as missing with data.missing: [NA, "Inf", "-Inf"].'
            self.parser.refuse(self.need.name, infinite, f"the value is infinite. {advice}")
        return Numbers(found)

    def check_dress(self, present: list[int], units: dict[str, int]) -> None:
        """Refuse signs round the numbers that leave their values in doubt."""
        currencies = [index for unit, index in units.items() if unit]
        if len(currencies) > 1 or ("%" in units and "" in units):
            first, second = currencies[:2] if len(currencies) > 1 else units.values()
            self.refuse([second], f'CELL and "{self.texts[first]}" are in different units. Write them all alike.')
        if self.need.kind == "number":
            return
        settle = f"set {self.setting('number')}"
        if "%" in units and self.cells.numbers is not None and (np.abs(self.cells.numbers) > 1).any():
            self.refuse([units["%"]], f"CELL is a percentage among plain numbers. Write them all alike, or {settle}.")
        bracketed = [index for index in present if self.texts[index][0] == "("]
        if bracketed and all(_FOOTNOTE.fullmatch(self.texts[index]) for index in bracketed):
            advice = f"List it under data.missing if it is a mark, or {settle}."
            self.refuse(bracketed, f"CELL may be a footnote's mark or a negative number. {advice}")

    def numerals(self, present: list[int]) -> tuple[list[float], list[int], dict[str, int]]:
        """The value of each text, the texts that have none, and the first text in each unit."""
        values = [math.nan] * len(self.texts)
        words: list[int] = []
        units: dict[str, int] = {}
        is_plain = plain_pattern(self.decimal).fullmatch
        for index in present:
            text = self.texts[index]
            if is_plain(text):
                values[index], unit = float(text.replace(",", ".")), ""
            elif numeral := read_numeral(text, self.decimal):
                values[index], unit, thousands = numeral
                if thousands and not self.parser.thousands:
                    self.parser.thousands.append(thousands)
            else:
                # Among numbers, "na" can only be missing; among words it may be sodium.
                words += [] if self.usual_marks and text.casefold() in _FOLDED_MARKS else [index]
                continue
            if unit not in units and values[index] and values[index] not in self.marked_numbers:
                units[unit] = index
        return values, words, units

    def refuse_stray(self, words: list[int]) -> NoReturn:
        if not words and self.cells.dates is not None:
            fault = "a date stands among numbers. Format the cell as a number, and check its value."
            self.parser.refuse(self.need.name, ~np.isnat(self.cells.dates), fault)
        if swapped := [index for index in words if read_numeral(self.texts[index], other_mark(self.decimal))]:
            self.refuse(
                swapped,
                f'CELL is not a number, as the decimal mark of this data is "{self.decimal}". '
                "Write all numbers alike, or set data.decimal.",
            )
        self.refuse(
            words,
            "CELL is not a number. Correct it, list it under data.missing if it marks a missing value, "
            f"or set {self.setting('category')}.",
        )

    def dates(self, present: list[int]) -> Dates | None:
        """None where the column is not mainly dates."""
        stored = 0 if self.cells.dates is None else int((~np.isnat(self.cells.dates)).sum())
        lenient = self.need.kind in ("extra", "code")
        texts = [self.texts[index] for index in present]
        partial = self.need.kind == "time"
        try:
            # A look at the first few spares a column of names from being parsed.
            found = parse_dates(texts, partial, self.first_year) if stored or any_date(texts[:50], partial) else []
        except AmbiguousDateError as error:
            if lenient:
                return None
            day_first, month_first = (format_like(error.args[0], order) for order in ("dm", "md"))
            self.refuse(
                [self.texts.index(error.args[0])],
                f"CELL may have the day or the month first. Set {self.setting(day_first)}, or {month_first}.",
            )
        words = [index for index, moment in zip(present, found, strict=False) if moment is None]
        dated = stored + (self.counts[present].sum() - self.counts[words].sum() if found else 0)
        if dated <= self.counts[words].sum() or (words and lenient):
            return None
        if words:
            advice = "Correct it, list it under data.missing, or give the dates' format under data.types."
            self.refuse(words, f"CELL is not a date like the others. {advice}")
        if self.cells.numbers is not None and (numbers := ~np.isnan(self.cells.numbers)).any():
            if lenient:
                return None
            self.parser.refuse(self.need.name, numbers, "a number stands among dates. Format the cell as a date.")
        return self.with_dates(present, found)

    def formatted(self) -> Any:
        self.write_out(self.cells.numbers, Numbers)
        present = self.present()
        found = [parse_formatted(self.texts[index], self.need.kind, self.first_year) for index in present]
        if words := [index for index, moment in zip(present, found, strict=True) if moment is None]:
            self.refuse(words, f'CELL is not a date of the form "{self.need.kind}". Correct it, or data.types.')
        return self.with_dates(present, found)

    def with_dates(self, present: list[int], found: list[Any]) -> Dates | None:
        pairs = () if self.first_year else zip(present, found, strict=True)
        if late := [index for index, day in pairs if may_be_a_century_late(self.texts[index], day, self.need.kind)]:
            if self.need.kind in ("extra", "code"):
                return None
            self.refuse(
                late,
                "CELL has a two-digit year, which may be in this century or the last. "
                "Set data.two_digit_years_from to the earliest year that it may mean, such as 1930.",
            )
        values = np.full(len(self.texts), NO_DATE)
        values[present] = np.array(found, "datetime64[us]")
        dates = self.cells.spread(values, NO_DATE)
        return Dates(dates if self.cells.dates is None else np.where(np.isnat(dates), self.cells.dates, dates))

    def write_out(self, stored: Any, kind: Any) -> None:
        """Add stored numbers or dates to the texts."""
        if stored is not None:
            written = as_categories(kind(stored))
            own = self.cells.spread(range(len(self.texts)), np.int32(-1))
            codes = np.where(written.missing, own, written.codes + len(self.texts))
            self.texts += written.levels
            self.cells = replace(self.cells, codes=codes, texts=self.texts)
            self.counts = self.cells.counts()

    def labelled(self) -> Categories | None:
        """Value labels as levels, in the order of their codes. None where no value that occurs has a label."""
        if self.cells.numbers is None:
            self.texts = [self.cells.labels.get(text, text) for text in self.texts]
            return self.categories()
        labels = {text_of(float(code)): text.strip() for code, text in self.cells.labels.items()}
        unwanted = [code for code, text in self.cells.labels.items() if text.strip() and text.strip() in self.marks]
        numbers = np.where(np.isin(self.cells.numbers, unwanted), np.nan, self.cells.numbers)
        self.cells = replace(self.cells, numbers=numbers)
        coded = as_categories(Numbers(numbers))
        named = [code for code in coded.levels if labels.get(code)]
        if not named or (len(named) < len(coded.levels) and self.need.kind == "extra"):
            return None
        if len(named) < len(coded.levels) and self.need.kind not in ("category", "code"):
            self.parser.refuse(
                self.need.name,
                coded.codes == coded.levels.index(named[0]),
                f'{named[0]} is labelled "{labels[named[0]]}", but other values have no label. List it under '
                f"data.missing if it marks a missing value, or set {self.setting('number')} or category.",
            )
        self.texts = [labels.get(code) or code for code in coded.levels]
        self.cells = Cells(self.cells.size, codes=coded.codes, texts=self.texts, ordered=True)
        self.counts = self.cells.counts()
        return self.categories()

    def categories(self) -> Categories:
        present = self.present()
        plain = all(_PLAIN_INTEGER.fullmatch(self.texts[index]) for index in present)
        if plain and not self.cells.ordered and self.cells.dates is None and (numbers := self.numbers(present)):
            return as_categories(numbers)
        self.write_out(self.cells.numbers, Numbers)
        self.write_out(self.cells.dates, Dates)
        counts: dict[str, int] = {}
        for index in self.present():
            counts[self.texts[index]] = counts.get(self.texts[index], 0) + int(self.counts[index])
        level_of, clash = levels.spellings(counts)
        if clash and self.need.kind not in ("category", "code", "extra"):
            self.refuse(
                [self.texts.index(clash[1])],
                f'CELL and "{clash[0]}" differ only in case or punctuation. '
                f"Write them alike, or keep them apart with {self.setting('category')}.",
            )
        found = list(dict.fromkeys(level_of.values()))
        if self.usual_marks and self.need.kind != "extra" and "NA" in self.texts and levels.could_include_na(found):
            self.refuse(
                [index for index, text in enumerate(self.texts) if text == "NA"],
                f'CELL may be a code like "{found[0]}", or a missing value. '
                'Set data.missing: [""] to keep it as a level, or data.missing: ["", NA] if it is missing.',
            )
        order = found if self.cells.ordered else levels.in_order(found, self.decimal)
        position = {level: code for code, level in enumerate(order)}
        codes = [position[level_of[text]] if text in level_of else -1 for text in self.texts]
        return Categories(self.cells.spread(codes, np.int32(-1)), tuple(order))
