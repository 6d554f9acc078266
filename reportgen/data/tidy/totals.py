"""Rows that sum up other rows.

There is one rule: such a row never enters a model beside its parts. A labelled summary of the whole table, at its top
or foot, is left out. Any other stops the run, unless the filter removes it or its parts.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, pairwise
from typing import Any, NamedTuple

import numpy as np

from reportgen.data.sources.source import Row, Source

TOTAL_STEMS = ("otal", "OTAL", "rgebnis")
"""A block of a large file is searched for labels only if it holds one of these."""
_TOTAL = r"(?:grand |sub-? ?)?tota(?:l|le|ls|les|is|ux)|insgesamt|gesamt(?:ergebnis|summe)?"
_MEAN = "mean|average|avg|promedio|moyenne|mittelwert|durchschnitt"
_WORDS = {
    "total": rf"(?:.+ )?(?:{_TOTAL}|ergebnis)\b.*|sum|suma|soma|summe|somme|ensemble|overall|all",
    "mean": rf"(?:\w+ )?(?:{_MEAN}|m[eé]dia)(?: \w+| \(.*\))?",
    "other": r"m[eé]dian[ae]?|m[ií]n(?:imum|imo)?|m[aá]x(?:imum|imo)?|count|n|sd|st(?:d|andard)?\.? ?dev\w*"
    r"|desv\w+(?:[ -]\w+)?|[eé]cart[ -]type|standardabweichung",
}
_ENDING = r"\.?(?: g[eé]n[eé]rale?| geral| na[ct]ional)? ?:?"
_LABEL = re.compile(f"(?:{'|'.join(f'(?P<{kind}>{words})' for kind, words in _WORDS.items())}){_ENDING}", re.IGNORECASE)
_PLAIN_LABEL = re.compile(rf"(?:{_TOTAL}|{_MEAN}){_ENDING}", re.IGNORECASE)
_NEVER_A_LEVEL = re.compile(r"(?:grand |sub-? ?)total.*|total (?:gene?ral|na[ct]ional)", re.IGNORECASE)
_ROUNDING = 2e-3
_BEYOND_CHANCE = 4
"""The digits to which unlabelled totals must match. Labelled ones need parts with `_VARIED` digits between them."""
_VARIED = 6
_SEARCHED_ROWS = 20_000
_ENOUGH_TOTALS = 50


class Label(NamedTuple):
    column: int
    text: str
    kind: str
    """`total`, `mean`, or `other` for the remaining statistics."""


class Totals(NamedTuple):
    """Rows that seem to sum up others. Both are masks over the rows."""

    rows: Any
    parts: Any
    label: str = ""


def summary_label(row: Row) -> Label | None:
    """The first cell that reads like Total; or else like Mean, or another statistic."""
    found = ((at, _LABEL.fullmatch(cell[:80].strip())) for at, cell in enumerate(row.cells) if isinstance(cell, str))
    labels = (Label(at, match[0], str(match.lastgroup)) for at, match in found if match)
    return min(labels, key=lambda label: label.kind != "total", default=None)


def data_rows(source: Source, numbers: Sequence[Any]) -> slice:
    """The rows without a labelled summary of them all, at the foot or the top."""
    ends = [(at - len(source.last) + source.size, row) for at, row in enumerate(source.last)]
    start = len(ends)
    while start > 2 and summary_label(ends[start - 1][1]):
        start -= 1
    # Some of the labelled rows may be data, as a last "Média" among "Alta" and "Baixa". None under a summary is.
    for index, (position, row) in enumerate(ends[start:], start):
        if _summarises(source, numbers, row, position, slice(0, position), alone=index == len(ends) - 1):
            return slice(0, position)
    if source.size > 2 and _summarises(source, numbers, source.first[0], 0, slice(1, None), alone=True):
        return slice(1, source.size)
    return slice(0, source.size)


def _summarises(source: Source, numbers: Sequence[Any], row: Row, position: int, parts: slice, alone: bool) -> bool:
    """Whether a row with a label of its own holds the parts' sum in any column, or a statistic of them in each."""
    label = summary_label(row)
    # Max is a name too, and Media the middle of three levels, so they need the company of other summaries.
    if label is None or (alone and (label.kind == "other" or (label.kind == "mean" and source.size < 5))):
        return False
    if any(other.line != row.line and summary_label(other) == label for other in (*source.first, *source.last[-100:])):
        return False
    statistics = []
    for values in numbers:
        value, others = values[position], values[parts][~np.isnan(values[parts])]
        if np.isnan(value) or len(others) < 2:
            continue
        if label.kind == "total" and np.count_nonzero(others) > 1 and _near(value, others.sum()):
            return True
        targets = [others.mean()]
        if label.kind == "other":
            targets = [np.median(others), others.min(), others.max(), others.std(ddof=1), len(others)]
        # Where values vary little, as years do, any row is within rounding of the mean.
        within = (min(5 * _ROUNDING * abs(target), max(others.std() / 10, 1e-9 * abs(target))) for target in targets)
        statistics.append(any(abs(value - target) <= limit for target, limit in zip(targets, within, strict=True)))
    # A row named Total often holds the means of columns that cannot be added. One named Total Energies does not.
    return all(statistics) and (label.kind != "total" or bool(_PLAIN_LABEL.fullmatch(label.text)))


def find_totals(source: Source, numbers: Sequence[Any], kept: slice) -> Iterator[Totals]:
    """Among the kept rows, those that may sum up others: picked by their label, or by their numbers alone."""
    numbers = [values[kept] for values in numbers]
    for cells in source.row_labels:
        if cells.codes is not None:
            yield from _labelled_totals(numbers, cells.codes[kept], [text.strip() for text in cells.texts])
    size = len(numbers[0])
    sums = [_sum(values) for values in numbers]
    reaches = [_reach(values, whole) for values, whole in zip(numbers, sums, strict=True)]
    for step in (1, -1):
        evidence: dict[tuple[int, ...], float] = defaultdict(float)
        for values, whole, reach in zip((values[::step] for values in numbers), sums, reaches, strict=True):
            grand_total = (size - 1,) if size > 4 and _near(2 * values[-1], whole, 1e-9) else ()
            for places in {_running_totals(values[:reach]), grand_total} - {()}:
                evidence[places] += _evidence(values, places)
        for places in (places for places, digits in evidence.items() if digits >= _BEYOND_CHANCE):
            rows = np.isin(np.arange(size), places)
            yield Totals(rows[::step], (~rows & (np.arange(size) < places[-1]))[::step])
    means = (whole / max(np.count_nonzero(~np.isnan(values)), 1) for values, whole in zip(numbers, sums, strict=True))
    is_mean = size > 4 and all(_near(values[-1], mean, 1e-9) for values, mean in zip(numbers, means, strict=True))
    if is_mean and _digits(values[-1] for values in numbers if values[-1] not in values[:-1]) >= _BEYOND_CHANCE:
        yield Totals(np.arange(size) == size - 1, np.arange(size) < size - 1)


def _labelled_totals(numbers: Sequence[Any], codes: Any, texts: Sequence[str]) -> Iterator[Totals]:
    labels = {code: match for code, text in enumerate(texts) if (match := _LABEL.fullmatch(text[:80]))}
    for kind in ("total", "mean"):
        if named := [code for code, match in labels.items() if match.lastgroup == kind]:
            rows = np.isin(codes, named)
            if rows.any() and _is_labelled_summary(numbers, rows, kind):
                yield Totals(rows, ~rows, texts[codes[rows.argmax()]])
    blank = np.isin(codes, [-1, *(code for code, text in enumerate(texts) if not text)])
    if blank.sum() > 1 and _is_labelled_summary(numbers, blank, "blank"):
        yield Totals(blank, ~blank)
    for code, match in labels.items():
        if _PLAIN_LABEL.fullmatch(match[0]) and (rows := codes == code).any():
            # "Average" may be one of a few levels, but hardly one among names.
            is_lone = rows.sum() == 1 and (match.lastgroup == "total" or len(texts) >= len(codes) - 1)
            if is_lone or _NEVER_A_LEVEL.fullmatch(match[0]):
                yield Totals(rows, ~rows, match[0])
    if len(codes) <= _SEARCHED_ROWS:
        yield from _levels_that_add_up(numbers, codes, texts)


def _is_labelled_summary(numbers: Sequence[Any], rows: Any, kind: str) -> bool:
    """Whether most of the rows sum up the run above, or the run below; or totals together come to all the rest."""
    count, places = rows.sum(), np.flatnonzero(rows)
    if 3 * count > len(rows) + 3:
        return False
    runs = np.cumsum(rows)
    agreeing = []
    for values in numbers:
        parts = ~rows & ~np.isnan(values)
        sums, sizes = (np.bincount(runs[parts], weights, count + 1) for weights in (values[parts], None))
        targets = np.where(sizes > 1, sums / np.maximum(sizes, 1) if kind == "mean" else sums, np.nan)
        by_run = any(2 * _near(values[places], side).sum() > count for side in (targets[:-1], targets[1:]))
        # A national total may count regions that the table leaves out, or hides.
        total, rest = np.nansum(values[rows]), sums.sum()
        comes_to_rest = _near(total, rest) or (total > 0.9 * rest and not (values < 0).any())
        together = kind == "total" and comes_to_rest and 2 * count <= parts.sum()
        agreeing.append((by_run or together, _digits(values[parts])))
    enough = sum(digits for agrees, digits in agreeing if agrees) >= _VARIED
    return enough and (kind != "mean" or all(agrees for agrees, _ in agreeing))


def _levels_that_add_up(numbers: Sequence[Any], codes: Any, texts: Sequence[str]) -> Iterator[Totals]:
    """A level of any name, or none, whose rows come to the exact sum of the others, as Brazil beside its states."""
    digits = np.zeros(len(texts) + 1)
    for values in numbers:
        sums = np.bincount(codes + 1, np.nan_to_num(values), len(digits))
        # Small numbers, and numbers of both signs, balance by chance.
        if (agrees := _near(2 * sums, sums.sum(), 1e-9)).any():
            steps = abs(sums.sum()) / np.diff(np.unique(np.nan_to_num(values)), prepend=-np.inf).min()
            digits[agrees] += np.log10(1 + 5 * steps) / (2 if (values < 0).any() else 1)
    is_few = 3 * np.bincount(codes + 1, None, len(digits)) <= len(codes)
    for code in np.flatnonzero((digits >= _BEYOND_CHANCE) & is_few):
        yield Totals(codes + 1 == code, codes + 1 != code, ["", *texts][code])


def _reach(values: Any, whole: float) -> int:
    """How many rows to search. A group too long for the usual search has a total that dwarfs the other values."""
    has_giant = np.fmax.reduce(values) * len(values) > 1000 * whole > 0 and np.fmin.reduce(values) >= 0
    return len(values) if has_giant else _SEARCHED_ROWS


def _running_totals(values: Any) -> tuple[int, ...]:
    """The rows that each hold the sum of all the rows since the last, if they run through half of the table."""
    known = np.nan_to_num(values)
    places: list[int] = []
    start, sums = 0, np.append(0, known.cumsum())
    # Sums of both signs pass near any value, so they must match exactly. In 1, 1, 2, 5, 9 the total is the last match.
    tolerance, pick = (_ROUNDING, -1) if known.min() >= 0 else (1e-9, 0)
    while len(places) < _ENOUGH_TOTALS:
        found = np.flatnonzero(_near(known[start + 2 :], sums[start + 2 : -1] - sums[start], tolerance))
        if not found.size:
            break
        places.append(start + 2 + int(found[pick]))
        start = places[-1] + 1
    is_series = start - len(places) >= 4 and (2 * start > len(known) or len(places) == _ENOUGH_TOTALS)
    return tuple(places) if is_series else ()


def _evidence(values: Any, places: Sequence[int]) -> float:
    """Roughly, minus the common logarithm of the chance that ordinary values add up at these places."""
    found, largest = {}, np.nanmax(np.abs(np.delete(values, places)))
    for before, place in pairwise([-1, *places]):
        total, parts = values[place], np.nan_to_num(values[before + 1 : place])
        digits = _digits([total]) if _near(total, parts.sum(), 1e-9) else 1
        if parts.min() < 0:
            found[total] = digits - np.log10(len(parts)) - 1
        elif np.count_nonzero(parts) > 1:
            # A total of many positive values is far larger than any of them.
            found[total] = digits - (0 if np.count_nonzero(parts) > 3 else 1) + max(total / largest - 1.25, 0)
    # A design such as 5, 10, 15 repeats one sum.
    return 0.0 if len(places) > 1 == len(found) else sum(found.values())


def _digits(values: Iterable[float]) -> int:
    """How many significant digits the first different values have between them."""
    distinct = {value for value in islice(values, 200) if value == value}
    return sum(len(f"{value:.8e}".partition("e")[0].replace(".", "").strip("-0")) for value in distinct)


def _sum(values: Any) -> Any:
    return np.nansum(values) if np.isnan(total := values.sum()) else total


def _near(value: Any, target: Any, tolerance: float = _ROUNDING) -> Any:
    return (np.abs(value - target) <= tolerance * np.abs(target)) & (target != 0)
