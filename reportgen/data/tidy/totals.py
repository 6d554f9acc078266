"""Rows that sum up the others, told from data by their label and their arithmetic."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from reportgen.data.sources.source import Request, Row, Source
from reportgen.data.table import Column, Numbers

SUBTOTAL_STEMS = ("otal", "OTAL", "rgebnis")
"""Away from a file's ends, only a row that holds one of these is looked at for a label."""
_TOTAL = r"(?:grand |sub-? ?)?tota(?:l|le|ls|les|is|ux)|insgesamt|gesamt(?:ergebnis|summe)?"
_MEAN = "mean|average|avg|promedio|moyenne|mittelwert|durchschnitt"
_WORDS = {
    "total": rf"(?:.+ )?(?:{_TOTAL}|ergebnis)\b.*|sum|suma|soma|summe|somme|ensemble|overall|all",
    "mean": rf"(?:\w+ )?(?:{_MEAN}|m[eé]dia)(?: \w+| \(.*\))?",
    "median": "m[eé]dian[ae]?",
    "min": "m[ií]n(?:imum|imo)?",
    "max": "m[aá]x(?:imum|imo)?",
    "sd": r"sd|st(?:d|andard)?\.? ?dev\w*|desv\w+(?:[ -]\w+)?|[eé]cart[ -]type|standardabweichung",
    "count": "count|n",
}
# A row labelled Total often holds the means of columns that cannot be added.
_STATISTICS: dict[str, Any] = {"total": np.mean, "mean": np.mean, "median": np.median, "min": np.min, "max": np.max}
_STATISTICS |= {"sd": lambda values: values.std(ddof=1), "count": len}
_KINDS = "|".join(f"(?P<{kind}>{words})" for kind, words in _WORDS.items())
_ENDING = r"\.?(?: g[eé]n[eé]rale?| geral)? ?:?"
_LABEL = re.compile(rf"(?:{_KINDS}){_ENDING}", re.IGNORECASE)
_PLAIN_TOTAL = re.compile(rf"(?:{_TOTAL}){_ENDING}", re.IGNORECASE)
_ROUNDING = 2e-3
_FEWEST_ROWS = 4
"""Over fewer rows than this, a match may well be chance."""
_GROUPS_TRIED = 200


class Label(NamedTuple):
    column: int
    text: str
    kind: str


class Suspect(NamedTuple):
    """A row that is a fault if the filter keeps it together with any of its parts."""

    position: int
    parts: slice
    fault: str


def summary_label(row: Row) -> Label | None:
    """The first cell that reads like Total; or else like Mean, or another statistic."""
    found = ((at, _LABEL.fullmatch(cell[:80].strip())) for at, cell in enumerate(row.cells) if isinstance(cell, str))
    labels = (Label(at, match[0], str(match.lastgroup)) for at, match in found if match)
    return min(labels, key=lambda label: label.kind != "total", default=None)


def data_rows(request: Request, source: Source, columns: Iterable[Column]) -> tuple[slice, list[Suspect]]:
    """The rows without the totals at either end, and the other rows that look like totals."""
    numbers = [column.values for column in columns if isinstance(column, Numbers)]
    if len(source.last) < 3 or not numbers:
        return slice(0, source.size), []
    known = _Known(source, numbers)
    with np.errstate(all="ignore"):
        kept = slice(0, source.size) if request.data.last_line else known.without_totals()
        unexplained = known.unexplained() if kept.stop == source.size and not request.data.last_line else []
        return kept, known.subtotals() + unexplained


class _Known:
    """The rows of a source of which all cells are known, by their position among the rows."""

    def __init__(self, source: Source, numbers: list[Any]) -> None:
        self.size, self.numbers = source.size, numbers
        self.rows = dict(enumerate(source.first)) | dict(enumerate(source.last, source.size - len(source.last)))
        self.rows |= source.possible_totals
        self.labels = {at: label for at in sorted(self.rows) if (label := summary_label(self.rows[at]))}
        self.uses = Counter(self.labels.values())

    def without_totals(self) -> slice:
        start = self.size
        while start > 2 and start - 1 in self.labels:
            start -= 1
        # Some of the labelled rows may be data, as a last "Média" among "Alta" and "Baixa".
        for end in range(start, self.size):
            # Nothing under a true total is data, however roughly it is rounded.
            closed = self.labels[end].kind == "total" and self.has_numbers(end)
            if all(self.sums_up(at, slice(0, end)) for at in range(end, end + 1 if closed else self.size)):
                return slice(0, end)
        if 0 in self.labels and self.has_numbers(0) and self.sums_up(0, slice(1, None)):
            return slice(1, self.size)
        for end in (self.size - 2, self.size - 1):
            if all(self.is_bare_summary(position, end) for position in range(end, self.size)):
                return slice(0, end)
        return slice(0, self.size)

    def has_numbers(self, position: int) -> bool:
        return any(not np.isnan(values[position]) for values in self.numbers)

    def cells_in(self, column: int) -> list[Any]:
        return [row.cells[column] if column < len(row.cells) else "" for _, row in sorted(self.rows.items())]

    def agreement(self, position: int, others: slice) -> tuple[list[bool], list[bool]]:
        """For each column, whether the row holds the others' sum, and whether it holds its label's statistic."""
        sums, rest = [], []
        for values in self.numbers:
            value, above = values[position], values[others][~np.isnan(values[others])]
            if not np.isnan(value) and len(above) > 1:
                statistic = _STATISTICS[self.labels[position].kind](above)
                # Where values vary little, as years do, any row is within rounding of the mean.
                within = min(5 * _ROUNDING * abs(statistic), max(above.std() / 10, 1e-9 * abs(statistic)))
                sums.append(bool(np.count_nonzero(above) > 1) and _near(value, above.sum(), _ROUNDING))
                rest.append(abs(value - statistic) <= within)
        return sums, rest

    def sums_up(self, position: int, others: slice) -> bool:
        """Whether the row holds the others' sum in any column, or else the label's statistic in every column."""
        label = self.labels[position]
        # Max is a name too, and Media the middle of three levels, so they need the company of other summaries.
        named = label.kind in ("min", "max") or (_may_be_level(label) and self.size <= _FEWEST_ROWS)
        if self.uses[label] > 1 or (named and len(self.labels) == 1):
            return False
        sums, rest = self.agreement(position, others)
        return (label.kind == "total" and any(sums)) or all(rest)

    def is_bare_summary(self, position: int, end: int) -> bool:
        """An exact sum or mean could be chance. A gap in a column that has no other settles it, or a second sum."""
        sums = means = 0
        for values in self.numbers:
            value, above = values[position], values[:end]
            total = above.sum(where=(present := ~np.isnan(above)))
            is_sum, is_mean = _near(value, total, 1e-9), _near(value * np.count_nonzero(present), total, 1e-9)
            # Small values of both signs, as in a design coded ±1, often add up to one of their own.
            if value and (is_sum or is_mean) and (np.abs(above) > 0).sum() >= _FEWEST_ROWS and value not in above:
                sums, means = sums + int(is_sum), means + int(is_mean)
        if not sums + means:
            return False
        columns = [self.cells_in(column) for column in range(len(self.rows[end - 1].cells))]
        pairs = [(cells[position - self.size], cells[: end - self.size]) for cells in columns]
        has_level = any(isinstance(own, str) and own[:1].isalpha() and own in rest for own, rest in pairs)
        has_gap = any(own in ("", None) and "" not in rest and None not in rest for own, rest in pairs)
        return (has_gap and (sums > 0 or means > 1)) or (sums > 1 and not has_level)

    def unexplained(self) -> list[Suspect]:
        last = self.size - 1
        if (label := self.labels.get(last)) is None or self.uses[label] > 1:
            return []
        # "Average" is a level among a few that repeat, and a summary among names.
        among_names = len(set(cells := self.cells_in(label.column))) == len(cells)
        is_mean = label.kind == "mean" and (not _may_be_level(label) or any(self.agreement(last, slice(0, last))[1]))
        if not (_PLAIN_TOTAL.fullmatch(label.text) or (among_names and is_mean)):
            return []
        before, line = self.rows[last - 1].line, self.rows[last].line
        fault = (
            f'line {line} is labelled "{label.text}", but may be data rather than a summary of the rows above. '
            f"Set data.last_line: {before} to leave it out, or {line} to keep it."
        )
        return [Suspect(last, slice(0, last), fault)]

    def subtotals(self) -> list[Suspect]:
        """The rows labelled as totals, where most of them add up the group above, or most the group below."""
        totals = [position for position, label in self.labels.items() if label.kind == "total"]
        groups = [slice(start + 1, end) for start, end in pairwise([-1, *totals, self.size])]
        for side, own in (("above", groups[:-1]), ("below", groups[1:])):
            tried = [(at, group) for at, group in zip(totals, own, strict=True) if group.stop - group.start > 1]
            # A lone total at either end is the whole table's.
            tried = [(at, group) for at, group in tried[:_GROUPS_TRIED] if group.stop - group.start < self.size - 1]
            agreeing = np.array([[_adds_up(values, *pair) for values in self.numbers] for pair in tried], bool)
            sizes = np.array([group.stop - group.start for _, group in tried])
            if tried and 2 * agreeing.sum(axis=0).max() > len(tried) and (sizes @ agreeing).sum() >= _FEWEST_ROWS:
                reach = int(sizes[agreeing.any(axis=1)].max())
                return [self.suspect(at, group, side, reach) for at, group in zip(totals, own, strict=True)]
        return []

    def suspect(self, position: int, group: slice, side: str, reach: int) -> Suspect:
        """Far down a large file, totals go unseen, so a group is taken to be no longer than those that add up."""
        parts = slice(max(group.start, position - reach), min(group.stop, position + reach + 1))
        fault = (
            f'line {self.rows[position].line}, "{self.labels[position].text}", adds up the rows {side} it. '
            "Remove the subtotals, or leave them out with a data.filter on that column."
        )
        return Suspect(position, parts, fault)


def _may_be_level(label: Label) -> bool:
    """As "Media" and "Above average" may."""
    return label.kind == "mean" and not re.fullmatch(rf"(?:{_MEAN}){_ENDING}", label.text, re.IGNORECASE)


def _adds_up(values: Any, position: int, group: slice) -> bool:
    return bool(values[position] and _near(values[position], np.nansum(values[group]), _ROUNDING))


def _near(value: float, target: float, tolerance: float) -> bool:
    return abs(value - target) <= tolerance * abs(target)
