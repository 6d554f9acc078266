"""Cells to numbers, categories or dates. Every source's columns are typed here."""

import math
import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any, NoReturn

import numpy as np

from reportgen.data.sources.source import MISSING_MARKS, Need, Request
from reportgen.data.table import Categories, Column, Dates, Numbers, as_categories
from reportgen.data.tidy import dates, levels
from reportgen.data.tidy.cells import EXACT_LIMIT, NO_DATE, Cells, text_of
from reportgen.data.tidy.numerals import Numeral, other_mark, parse_number, read_numeral
from reportgen.errors import DataError

_ZERO_PADDED = re.compile(r"0[0-9]+")
_PLAIN_INTEGER = re.compile(r"0|-?[1-9][0-9]{0,14}")
_FOOTNOTE = re.compile(r"\([1-9]\)")
_FOLDED_MARKS = {mark.casefold() for mark in MISSING_MARKS}


def stripped(text: str) -> str:
    """The text without outer spaces, visible or not, nor the ="007" that keeps a spreadsheet from dropping zeros."""
    text = text.strip().strip("\u200b\ufeff\u200e\u200f")
    return text[2:-1] if text.startswith('="') and text.endswith('"') else text


class RawColumn:
    """One column on its way to a type. Each distinct text is judged once."""

    def __init__(self, request: Request, need: Need, cells: Cells, decimal: str, place: Callable[[int], str]) -> None:
        self.file, self.settings, self.missing_marks = request.name, request.data, request.missing
        self.name, self.kind = need.name, need.kind
        self.decimal, self.place = decimal, place
        self.thousands: set[str] = set()
        # A mark such as -99 also stands for a stored number, and for -99.0.
        self.missing_numbers = [value for mark in self.missing_marks if (value := parse_number(mark, ".")) is not None]
        numbers = _masked(cells.numbers, self.missing_numbers)
        self.set_cells(replace(cells, texts=list(map(stripped, cells.texts)), numbers=numbers))

    def set_cells(self, cells: Cells) -> None:
        self.cells = cells
        self.counts: dict[str, int] = {}
        """How many cells hold each text that is not a mark for a missing value."""
        for text, count in zip(cells.texts, cells.counts().tolist(), strict=True):
            if count and text not in self.missing_marks:
                self.counts[text] = self.counts.get(text, 0) + count

    def typed(self) -> Column:
        if self.kind == "unused":
            # A formula names it only to remove it, so its name is all that is needed.
            return Numbers(np.broadcast_to(np.nan, self.cells.size))
        if self.cells.labels and self.kind != "number":
            self.apply_value_labels()
        if "%" in self.kind:
            return self.formatted_dates()
        stored_codes = self.cells.numbers if self.kind in ("category", "code", "factor") else None
        if stored_codes is not None and (rounded := (stored_codes > 2**53) & (stored_codes < np.inf)).any():
            self.refuse(rounded, "the code is stored as a float, which has lost its last digits. Store it as text.")
        if self.kind == "category" or (self.cells.ordered and self.kind != "number"):
            return self.categories()
        numerals = self.numerals()
        if self.kind in ("code", "factor", "value and code") and (altered := self.code_altered_as_number(numerals)):
            if self.kind == "value and code":
                advice = f"The column is used as both, so set {self.setting('category')} or number."
                self.refuse_texts([altered], f"may differ from another cell as a code, but not as a number. {advice}")
            return self.categories()
        if numbers := self.numbers(numerals):
            return numbers
        try:
            as_dates = self.dates()
        except DataError:
            # A column that only labels rows, or is only described, may as well be text.
            if self.kind not in ("extra", "code"):
                raise
            as_dates = None
        return as_dates or self.categories()

    def look_up(self, by_text: dict[str, Any], blank: Any) -> Any:
        return self.cells.per_cell([by_text.get(text, blank) for text in self.cells.texts], blank)

    def refuse(self, rows: Any, fault: str) -> NoReturn:
        """Raise an error that names the first of the rows, which are given as a mask."""
        count, place = int(rows.sum()), self.place(int(rows.argmax()))
        others = f" and {count - 1:,} more" if count > 1 else ""
        raise DataError(f'{self.file}: column "{self.name}", {place}{others}: {fault}')

    def refuse_texts(self, texts: list[str], fault: str) -> NoReturn:
        """Raise an error that quotes the first cell to hold one of these texts."""
        positions = self.look_up({text: position for position, text in enumerate(texts)}, -1)
        rows = positions >= 0
        self.refuse(rows, f'"{texts[positions[rows.argmax()]][:60]}" {fault}')

    def setting(self, kind: str) -> str:
        return f"data.types: {{{self.name}: {kind}}}"

    def numerals(self) -> dict[str, Numeral]:
        return {text: numeral for text in self.counts if (numeral := read_numeral(text, self.decimal))}

    def code_altered_as_number(self, numerals: dict[str, Numeral]) -> str | None:
        """A code that a float would alter: a long id, 3.10 beside 3.1, or, in a `code` column, 007."""
        if self.kind == "code" and (padded := next(filter(_ZERO_PADDED.fullmatch, self.counts), None)):
            return padded
        spellings: dict[float, str] = {}
        unusual: dict[float, str] = {}
        for text, (value, *_) in numerals.items():
            spelling = text.replace(",", ".").removesuffix(".0")
            if self.kind == "value and code" and _ZERO_PADDED.fullmatch(text):
                spelling = text_of(value)
            if abs(value) >= EXACT_LIMIT or spellings.setdefault(value, spelling) != spelling:
                return text
            if spelling != text_of(value):
                unusual[value] = text
        if not unusual or self.cells.numbers is None:
            return None
        return next((unusual[value] for value in np.intersect1d(list(unusual), self.cells.numbers).tolist()), None)

    def numbers(self, numerals: dict[str, Numeral]) -> Numbers | None:
        """The column as numbers, or None where it is not mainly numbers."""
        stored = self.cells.numbers
        values: Any = stored
        if numerals or stored is None:
            values = self.look_up({text: numeral.value for text, numeral in numerals.items()}, math.nan)
            if stored is not None:
                values = np.where(np.isnan(values), stored, values)
            values = _masked(values, self.missing_numbers)
        # Among numbers, "na" can only be missing; among words it may be sodium.
        marks = _FOLDED_MARKS if self.settings.missing is None else ()
        words = [text for text in self.counts if text not in numerals and text.casefold() not in marks]
        if words or self.cells.dates is not None:
            filled = values[~np.isnan(values)]
            is_majority = len(filled) >= sum(map(self.counts.__getitem__, words)) + self.stored_dates().sum()
            # Many different numbers beside one frequent word, such as a dash, are still numbers.
            is_varied = self.cells.dates is None and len(np.unique(filled[:10_000])) > len(words)
            if self.kind == "number" or (self.kind != "code" and (is_majority or is_varied)):
                self.refuse_strays(words)
            return None
        self.check_units(numerals)
        self.thousands = {numeral.thousands for numeral in numerals.values() if numeral.thousands}
        if (infinite := np.isinf(values)).any():
            advice = 'Correct it, or read it as missing with data.missing: [NA, "Inf", "-Inf"].'
            self.refuse(infinite, f"the value is infinite. {advice}")
        return Numbers(values)

    def check_units(self, numerals: dict[str, Numeral]) -> None:
        """Refuse currencies, percent signs and brackets that leave the values in doubt."""
        examples: dict[str, str] = {}
        for text, numeral in numerals.items():
            if numeral.value and numeral.value not in self.missing_numbers:
                examples.setdefault(numeral.unit, text)
        # A currency may be written on only some of the numbers.
        units = [text for unit, text in examples.items() if unit or "%" in examples]
        if len(units) > 1:
            self.refuse_texts(units[1:2], f'and "{units[0]}" are in different units. Write them all alike.')
        if self.kind == "number":
            return
        settle = f"or set {self.setting('number')}."
        if "%" in examples and self.cells.numbers is not None and (np.abs(self.cells.numbers) > 1).any():
            self.refuse_texts(units, f"is a percentage among plain numbers. Write them all alike, {settle}")
        bracketed = [text for text in numerals if text[0] == "("]
        if bracketed and all(map(_FOOTNOTE.fullmatch, bracketed)):
            advice = f"List it under data.missing if it is a mark, {settle}"
            self.refuse_texts(bracketed, f"may be a footnote's mark or a negative number. {advice}")

    def refuse_strays(self, words: list[str]) -> NoReturn:
        if not words:
            advice = "Format the cell as a number, and check its value."
            self.refuse(self.stored_dates(), f"a date stands among numbers. {advice}")
        if swapped := [text for text in words if read_numeral(text, other_mark(self.decimal))]:
            advice = "Write all numbers alike, or set data.decimal."
            self.refuse_texts(
                swapped, f'is not a number, as the decimal mark of this data is "{self.decimal}". {advice}'
            )
        advice = f"list it under data.missing if it marks a missing value, or set {self.setting('category')}."
        self.refuse_texts(words, f"is not a number. Correct it, {advice}")

    def stored_dates(self) -> Any:
        return np.zeros(0, bool) if self.cells.dates is None else ~np.isnat(self.cells.dates)

    def dates(self) -> Dates | None:
        """The column as dates, or None where it is not mainly dates."""
        texts, stored = list(self.counts), self.stored_dates().sum()
        partial = self.kind == "time"
        # A look at the first few spares a column of names from being parsed.
        if not stored and not dates.any_date(texts[:50], partial):
            return None
        parsed, ambiguous = dates.parse_dates(texts, partial, self.settings.two_digit_years_from)
        if ambiguous:
            day_first, month_first = (dates.format_like(ambiguous, order) for order in ("dm", "md"))
            advice = f"Set {self.setting(day_first)}, or {month_first}."
            self.refuse_texts([ambiguous], f"may have the day or the month first. {advice}")
        if 2 * sum(map(self.counts.__getitem__, parsed)) + stored <= sum(self.counts.values()):
            return None
        if words := [text for text in texts if text not in parsed]:
            advice = "Correct it, list it under data.missing, or give the dates' format under data.types."
            self.refuse_texts(words, f"is not a date like the others. {advice}")
        if self.cells.numbers is not None and (numbers := ~np.isnan(self.cells.numbers)).any():
            self.refuse(numbers, "a number stands among dates. Format the cell as a date.")
        return self.with_dates(parsed)

    def formatted_dates(self) -> Dates:
        # Stored numbers such as 20260305 are read by the format too.
        self.set_cells(replace(replace(self.cells, dates=None).as_text(), dates=self.cells.dates))
        parsed = dates.parse_formatted(self.counts, self.kind, self.settings.two_digit_years_from)
        if words := [text for text in self.counts if text not in parsed]:
            self.refuse_texts(words, f'is not a date of the form "{self.kind}". Correct it, or data.types.')
        return self.with_dates(parsed)

    def with_dates(self, parsed: dict[str, Any]) -> Dates:
        if not self.settings.two_digit_years_from and (late := dates.of_doubtful_century(parsed, self.kind)):
            advice = "Set data.two_digit_years_from to the earliest year that it may mean, such as 1930."
            self.refuse_texts(late, f"has a two-digit year, which may be in this century or the last. {advice}")
        values = self.look_up(parsed, NO_DATE)
        return Dates(values if self.cells.dates is None else np.where(np.isnat(values), self.cells.dates, values))

    def apply_value_labels(self) -> None:
        """Stata's and SPSS's labels become levels, in the order of their codes, unless no value that occurs has one."""
        labels = {code: text.strip() for code, text in self.cells.labels.items() if text.strip()}
        if self.cells.numbers is None:
            self.set_cells(replace(self.cells, texts=[labels.get(text, text) for text in self.cells.texts]))
            self.kind = "category"
            return
        numbers = _masked(self.cells.numbers, [code for code in labels if labels[code] in self.missing_marks])
        self.set_cells(replace(self.cells, numbers=numbers))
        coded = as_categories(Numbers(numbers))
        labels = {text_of(float(code)): text for code, text in labels.items()}
        named = [code for code in coded.levels if code in labels]
        if not named or (len(named) < len(coded.levels) and self.kind == "extra"):
            return
        if len(named) < len(coded.levels) and self.kind not in ("category", "code"):
            self.refuse(
                coded.codes == coded.levels.index(named[0]),
                f'{named[0]} is labelled "{labels[named[0]]}", but other values have no label. List it under '
                f"data.missing if it marks a missing value, or set {self.setting('number')} or category.",
            )
        texts = [labels.get(code, code) for code in coded.levels]
        self.set_cells(Cells(self.cells.size, codes=coded.codes, texts=texts, ordered=True))

    def categories(self) -> Categories:
        plain = not self.cells.ordered and self.cells.dates is None and all(map(_PLAIN_INTEGER.fullmatch, self.counts))
        if plain and (numbers := self.numbers(self.numerals())):
            # Whole numbers have one spelling each, and there may be millions.
            return as_categories(numbers)
        if self.cells.numbers is not None or self.cells.dates is not None:
            self.set_cells(self.cells.as_text())
        level_of, clash = levels.merge_spellings(self.counts)
        if clash and self.kind not in ("category", "code", "extra"):
            advice = f"Write them alike, or keep them apart with {self.setting('category')}."
            self.refuse_texts(clash[1:2], f'and "{clash[0]}" differ only in case or punctuation. {advice}')
        distinct = list(dict.fromkeys(level_of.values()))
        has_na = self.settings.missing is None and "NA" in self.cells.texts
        if has_na and self.kind != "extra" and levels.could_include_na(distinct):
            advice = 'Set data.missing: [""] to keep it as a level, or data.missing: ["", NA] if it is missing.'
            self.refuse_texts(["NA"], f'may be a code like "{distinct[0]}", or a missing value. {advice}')
        order = distinct if self.cells.ordered else levels.in_order(distinct, self.decimal)
        code_of = {level: code for code, level in enumerate(order)}
        codes = [code_of[level_of[text]] if text in level_of else -1 for text in self.cells.texts]
        return Categories(self.cells.per_cell(codes, np.int32(-1)), tuple(order))


def _masked(numbers: Any, marks: list[Any]) -> Any:
    """The numbers, with NaN for those that mark a missing value."""
    return np.where(np.isin(numbers, marks), np.nan, numbers) if marks and numbers is not None else numbers
