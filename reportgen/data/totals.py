"""Rows that sum up the others, told from data by their label and their arithmetic."""

import re
from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

import numpy as np

from reportgen.data.source import Request, Row, Source
from reportgen.data.table import Column, Numbers
from reportgen.errors import DataError

_WORDS = {
    "total": r"(?:.+ )?(?:sub-? ?)?tota(?:l|ls|les|is)\b.*|sum|suma|soma|summe|somme|gesamt|overall|all",
    "mean": "mean|average|avg|m[eé]dia|promedio",
    "median": "mediana?",
    "min": "m[ií]n(?:imum|imo)?",
    "max": "m[aá]x(?:imum|imo)?",
    "sd": r"sd|st(?:d|andard)?\.? ?dev\w*|desv\w+(?:[ -]\w+)?",
    "count": "count",
}
# A row labelled Total often holds the means of columns that cannot be added.
_STATISTICS: dict[str, Any] = {"total": np.mean, "mean": np.mean, "median": np.median, "min": np.min, "max": np.max}
_STATISTICS |= {"sd": lambda values: values.std(ddof=1), "count": len}
_KINDS = "|".join(f"(?P<{kind}>{words})" for kind, words in _WORDS.items())
_LABEL = re.compile(rf"(?:{_KINDS})\.?(?: general| geral)? ?:?", re.IGNORECASE)
_PLAIN_TOTAL = re.compile(r"(?:grand |sub-? ?)?tota(?:l|ls|les|is)(?: general| geral)? ?:?", re.IGNORECASE)
_ROUNDING = 2e-3
_FEWEST_ROWS = 4
_LONGEST_GROUP = 50_000


class Label(NamedTuple):
    column: int
    text: str
    kind: str


def summary_label(row: Row) -> Label | None:
    """The first cell that reads like Total or Mean."""
    for position, cell in enumerate(row.cells):
        if isinstance(cell, str) and (match := _LABEL.fullmatch(cell[:80].strip())):
            return Label(position, match[0], str(match.lastgroup))
    return None


def data_rows(request: Request, source: Source, columns: Iterable[Column], filtered: Collection[int]) -> slice:
    """The rows without the totals at either end. `filtered` holds the positions of the filter's columns."""
    numbers = [column.values for column in columns if isinstance(column, Numbers)]
    if len(source.last) < 3 or not numbers:
        return slice(0, source.size)
    ends = _Ends(request.name, source, numbers, filtered)
    with np.errstate(all="ignore"):
        kept = slice(0, source.size) if request.data.last_line else ends.without_totals()
        ends.refuse_subtotals(kept)
    return kept


class _Ends:
    """The first and last rows of a source, of which all cells are known, by their position among the rows."""

    def __init__(self, name: str, source: Source, numbers: list[Any], filtered: Collection[int]) -> None:
        self.name, self.size, self.numbers, self.filtered = name, source.size, numbers, filtered
        self.rows = dict(enumerate(source.first)) | dict(enumerate(source.last, source.size - len(source.last)))
        self.labels = {position: label for position, row in self.rows.items() if (label := summary_label(row))}

    def without_totals(self) -> slice:
        start = self.size
        while start > 2 and start - 1 in self.labels:
            start -= 1
        # Some of the labelled rows may be data, as a last "Média" among "Alta" and "Baixa".
        for end in range(start, self.size):
            if all(self.sums_up(position, slice(0, end)) for position in range(end, self.size)):
                return slice(0, end)
        if 0 in self.labels and self.sums_up(0, slice(1, None)):
            return slice(1, self.size)
        self.refuse_unexplained()
        return slice(0, self.size - self.ends_in_bare_sums())

    def beside(self, label: Label) -> list[Any]:
        return [cell for row in self.rows.values() for cell in row.cells[label.column : label.column + 1]]

    def sums_up(self, position: int, others: slice) -> bool:
        """Whether the row holds the others' sum in any column, or else the label's statistic in every column."""
        label = self.labels[position]
        sums, rest = [], []
        for values in self.numbers:
            value, above = values[position], values[others][~np.isnan(values[others])]
            if not np.isnan(value) and len(above) > 1:
                sums.append(np.count_nonzero(above) > 1 and _near(value, above.sum(), _ROUNDING))
                rest.append(_near(value, _STATISTICS[label.kind](above), 5 * _ROUNDING))
        # Max is a name too, so it is a summary only in the company of others.
        if label.kind in ("min", "max") and len(self.labels) == 1:
            return False
        return self.beside(label).count(label.text) <= 1 and ((label.kind == "total" and any(sums)) or all(rest))

    def ends_in_bare_sums(self) -> bool:
        """One exact sum could be chance; a second, or a gap where the row above has a cell, settles it."""
        sums = 0
        for values in self.numbers:
            above = values[:-1]
            if values[-1] and _near(values[-1], above.sum(where=~np.isnan(above)), 1e-9):
                sums += int(np.count_nonzero(np.abs(above) > 0) >= _FEWEST_ROWS)
        before, last = (sum(cell not in ("", None) for cell in self.rows[self.size - back].cells) for back in (2, 1))
        return sums > 1 or (sums == 1 and last < before)

    def refuse_unexplained(self) -> None:
        label = self.labels.get(self.size - 1)
        if label is None or label.column in self.filtered:
            return
        # "Average" is a level among a few that repeat, and a summary among names.
        among_names = len(set(cells := self.beside(label))) == len(cells)
        if _PLAIN_TOTAL.fullmatch(label.text) or (among_names and label.kind == "mean"):
            before, line = (self.rows[self.size - back].line for back in (2, 1))
            raise DataError(
                f'{self.name}: line {line} is labelled "{label.text}", but does not match the rows above. '
                f"Set data.last_line: {before} to leave it out, or {line} to keep it."
            )

    def refuse_subtotals(self, kept: slice) -> None:
        """They may stand anywhere, and only the ends are seen, so leaving them out is for the filter."""
        for position, label in self.labels.items():
            if (
                label.kind == "total"
                and label.column not in self.filtered
                and max(kept.start, 2) <= position < kept.stop
            ):
                present = [values for values in self.numbers if abs(values[position]) > 0]
                upwards = [values[max(position - _LONGEST_GROUP, 0) : position + 1][::-1] for values in present]
                agreeing = sum(_near(values[0], np.nancumsum(values[1:])[1:], 1e-7).astype(int) for values in upwards)
                if present and np.max(agreeing) >= min(2, len(present)):
                    raise DataError(
                        f'{self.name}: line {self.rows[position].line}, "{label.text}", adds up the rows above it. '
                        "Remove the subtotals, or leave them out with a data.filter on that column."
                    )


def _near(value: float, target: Any, tolerance: float) -> Any:
    return np.abs(value - target) <= tolerance * np.abs(target)
