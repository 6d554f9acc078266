"""Rows that sum up other rows.

There is one rule: rows are totals if they match the sums or means of the others too well for chance, and a label such
as Total counts as part of the evidence. One labelled summary of the whole table, at its top or foot, is left out. Any
other stops the run, unless the filter removes it or its parts.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from reportgen.data.sources.source import Row, Source
from reportgen.data.tidy.cells import Cells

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
_ROUNDING, _EXACT = 2e-3, 1e-9
_BEYOND_CHANCE = 4.5
"""Evidence is minus the common logarithm of the chance that ordinary rows would match so well."""
_LABELLED = 2.5
"""The evidence in a label such as North Total."""
_HINTED = 1.0
"""The evidence in a hint: an empty label, an empty cell, the last place, or a label that is only the word Total."""
_SEARCHED_ROWS = 20_000
_ENOUGH_TOTALS = 50


class Label(NamedTuple):
    column: int
    text: str
    kind: str
    """`total`, `mean`, or `other` for the remaining statistics."""


class Totals(NamedTuple):
    """Rows that may sum up others."""

    positions: Any
    label: str = ""
    evidence: float = 0.0
    """What is known before their numbers are compared."""
    means: bool = False


def summary_label(row: Row) -> Label | None:
    """The first cell that reads like Total; or else like Mean, or another statistic."""
    found = ((at, _LABEL.fullmatch(cell[:80].strip())) for at, cell in enumerate(row.cells) if isinstance(cell, str))
    labels = (Label(at, match[0], str(match.lastgroup)) for at, match in found if match)
    return min(labels, key=lambda label: label.kind != "total", default=None)


def data_rows(source: Source, numbers: Sequence[Any]) -> slice:
    """The rows without a labelled summary of them all, at the foot or the top."""
    ends = [(at - len(source.last_rows) + source.size, row) for at, row in enumerate(source.last_rows)]
    start = len(ends)
    while start > 2 and summary_label(ends[start - 1][1]):
        start -= 1
    # Some of the labelled rows may be data, as a last "Média" among "Alta" and "Baixa". None under a summary is.
    for index, (position, row) in enumerate(ends[start:], start):
        if _summarises(source, numbers, row, position, slice(0, position), alone=index == len(ends) - 1):
            return slice(0, position)
    if source.size > 2 and _summarises(source, numbers, source.first_rows[0], 0, slice(1, None), alone=True):
        return slice(1, source.size)
    return slice(0, source.size)


def _summarises(source: Source, numbers: Sequence[Any], row: Row, position: int, parts: slice, alone: bool) -> bool:
    """Whether a row with a unique label holds the parts' sum in any column, or a statistic of them in each."""
    label = summary_label(row)
    # Max is a name too, and Media the middle of three levels, so they do not count `alone`, with no other summary.
    if label is None or (alone and (label.kind == "other" or (label.kind == "mean" and source.size < 5))):
        return False
    edges = (*source.first_rows, *source.last_rows[-100:])
    if any(other.line != row.line and summary_label(other) == label for other in edges):
        return False
    matches = []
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
        limits = (min(5 * _ROUNDING * abs(target), max(others.std() / 10, 1e-9 * abs(target))) for target in targets)
        matches.append(any(abs(value - target) <= limit for target, limit in zip(targets, limits, strict=True)))
    # A row named Total often holds the means of columns that cannot be added. One named Total Energies does not.
    return all(matches) and (label.kind != "total" or bool(_PLAIN_LABEL.fullmatch(label.text)))


def find_totals(row_labels: Sequence[Cells], numbers: Sequence[Any], kept: slice) -> list[Totals]:
    """Among the kept rows, those that sum up others."""
    numbers = [values[kept] for values in numbers]
    sums = [_sum_or_mean(values) for values in numbers]
    columns = [(cells.codes[kept], cells.texts) for cells in row_labels if cells.codes is not None]
    candidates = [totals for codes, texts in columns for totals in _by_label(codes, [*map(str.strip, texts), ""])]
    for values, overall in zip(numbers, sums, strict=True):
        # Trying each column's candidates in all the others would take time with the square of the columns.
        candidates += (totals for totals in _by_size(values, overall, columns) if _evidence(values, overall, totals))
    has_gap = any(np.isnan(values[-1]) and not np.isnan(values[-20:-1]).any() for values in numbers)
    last = np.array([len(numbers[0]) - 1])
    candidates += [Totals(last, evidence=2 * _HINTED if has_gap else _HINTED, means=means) for means in (False, True)]
    accepted: list[Totals] = []
    for totals in candidates:
        by_column = [_evidence(values, overall, totals) for values, overall in zip(numbers, sums, strict=True)]
        # Sums leave out years and rates, so any column may be the one to match. Means are taken of every column.
        matches = all(by_column) if totals.means else any(by_column)
        matched = sum(by_column) - np.log10(len(by_column)) if matches else 0
        is_found = (np.isin(totals.positions, earlier.positions).all() for earlier in accepted)
        if totals.evidence + matched >= _BEYOND_CHANCE and not any(is_found):
            accepted.append(totals)
    return accepted


def _by_label(codes: Any, texts: Sequence[str]) -> Iterator[Totals]:
    """The rows labelled like totals, like means, or not at all. The last of `texts` is that of an empty cell."""
    labels = {code: match for code, text in enumerate(texts) if (match := _LABEL.fullmatch(text[:80]))}
    for kind in ("total", "mean"):
        named = [code for code, match in labels.items() if match.lastgroup == kind]
        if named and (positions := np.flatnonzero(np.isin(codes, named))).size:
            label = texts[codes[positions[0]]]
            evidence = _LABELLED + _HINTED if _PLAIN_LABEL.fullmatch(label) else _LABELLED
            yield Totals(positions, label, evidence, means=kind == "mean")
    if 0 < 2 * np.count_nonzero(blank := np.array([not text for text in texts])[codes]) < len(codes):
        yield Totals(np.flatnonzero(blank), evidence=_HINTED)
    for code, match in labels.items():
        if _PLAIN_LABEL.fullmatch(match[0]) and (positions := np.flatnonzero(codes == code)).size:
            # "Average" may be one of a few levels, but hardly one among names.
            is_lone = len(positions) == 1 and (match.lastgroup == "total" or len(texts) >= len(codes))
            if is_lone or _NEVER_A_LEVEL.fullmatch(match[0]):
                yield Totals(positions, match[0], _BEYOND_CHANCE)


def _by_size(values: Any, overall: float, columns: Sequence[tuple[Any, Sequence[str]]]) -> Iterator[Totals]:
    """The candidates that hold a column's largest value, as any set of totals must.

    They are its row, its level, a run of subtotals, or a block at either end of the table.
    """
    if np.isnan(largest := np.fmax.reduce(values)):
        return
    top = (values == largest).argmax()
    yield Totals(np.array([top]))
    for codes, texts in columns:
        level = codes == codes[top]
        if 3 * np.count_nonzero(level) <= len(level) + 1 and _near(2 * _sum_or_mean(values.compress(level)), overall):
            yield Totals(np.flatnonzero(level), texts[codes[top]].strip() if codes[top] >= 0 else "")
    # A group too long for the usual search has a total that dwarfs the other values.
    dwarfs = largest * len(values) > 1000 * overall > 0 and np.fmin.reduce(values) >= 0
    reach = len(values) if dwarfs else _SEARCHED_ROWS
    for direction in (1, -1):
        searched = np.nan_to_num(values[::direction][:reach])
        # A search has more places to match by chance, and sums of both signs have many more.
        if subtotals := _running_totals(searched):
            chance = _HINTED * len(subtotals) if searched.min() < 0 else 0
            yield Totals(_from_top(subtotals, direction, len(values)), evidence=-chance)
        if (ends := np.flatnonzero(_near(2 * searched.cumsum(), overall, _EXACT))).size:
            block = ends[0] + 1
            yield Totals(_from_top(range(block), direction, len(values)), evidence=-_HINTED - np.log10(block))


def _from_top(counted: Sequence[int], direction: int, size: int) -> Any:
    """Rows that were counted from the top (`direction` 1) or from the foot (−1), as positions from the top."""
    return np.array(counted) if direction == 1 else size - 1 - np.array(counted[::-1])


def _running_totals(values: Any) -> list[int]:
    """The rows that each hold the sum of all the rows since the last, if they run through half of the table."""
    positions: list[int] = []
    start, sums = 0, np.append(0, values.cumsum())
    # Sums of both signs pass near any value, so they must match exactly. In 1, 1, 2, 5, 9 the total is the last match.
    tolerance, pick = (_ROUNDING, -1) if values.min() >= 0 else (_EXACT, 0)
    while len(positions) < _ENOUGH_TOTALS:
        matches = np.flatnonzero(_near(values[start + 2 :], sums[start + 2 : -1] - sums[start], tolerance))
        if not matches.size:
            return positions if 2 * start > len(values) else []
        positions.append(start + 2 + int(matches[pick]))
        start = positions[-1] + 1
    return positions


def _evidence(values: Any, overall: float, totals: Totals) -> float:
    """The evidence in one column: how well the rows match all the others, or the runs above or below them."""
    positions = totals.positions
    if 3 * len(positions) > len(values) + 1 or len(values) - len(positions) < 4:
        return 0.0
    ordinary = values[np.setdiff1d(np.arange(0, len(values), 1 + len(values) // 500), positions, assume_unique=True)]
    if len(ordinary := ordinary[~np.isnan(ordinary)]) < 2:
        return 0.0
    total = np.nansum(values[positions])
    # A national total may count regions that the table leaves out, or hides.
    exceeds = totals.evidence >= _LABELLED and ordinary.min() >= 0 and total > 0.9 * (overall - total) > 0
    matches_all = not totals.means and (exceeds or _near(total, overall - total))
    scores = [_surprise(total, overall - total, len(positions), ordinary) if matches_all else 0.0]
    if len(positions) > 1 or totals.means or totals.evidence >= _LABELLED:
        edges = [-1, *positions[: _ENOUGH_TOTALS + 1], len(values)][: _ENOUGH_TOTALS + 2]
        targets = [_sum_or_mean(values[start + 1 : end], totals.means) for start, end in pairwise(edges)]
        for side in (targets[:-1], targets[1:]):
            agreeing = [pair for pair in zip(values[positions[: len(side)]], side, strict=True) if _near(*pair)]
            # A design such as 5, 10, 15 repeats one sum, which counts once.
            if 2 * len(agreeing) > len(side):
                scores.append(sum(_surprise(*pair, 1, ordinary) for pair in set(agreeing)))
    if len(positions) == 1 and not totals.means and ordinary.min() >= 0:
        # A lone subtotal's group may begin anywhere, so running sums meet it about as often as values meet each other.
        repeats = 1 - len(np.unique(ordinary)) / len(ordinary)
        chance = max(_rounding_unit(total, ordinary) / max(np.median(ordinary), _EXACT), repeats / 3)
        for run in (values[: positions[0]][::-1], values[positions[0] + 1 :]):
            if _near(np.nancumsum(run[:_SEARCHED_ROWS])[1:], total, _EXACT).any():
                scores.append(-np.log10(min(chance, 1)))
    return max(scores)


def _sum_or_mean(run: Any, mean: bool = False) -> Any:
    """The sum or the mean of the values that are present, if there are several."""
    run = run[~np.isnan(run)] if np.isnan(run.sum()) else run
    if len(run) < 2:
        return np.nan
    return run.mean() if mean else run.sum()


def _surprise(value: float, target: float, count: int, ordinary: Any) -> float:
    """The evidence in `count` rows that sum to `value`: −log10 of P(this near the target) P(this far from ordinary)."""
    unit = _rounding_unit(value, ordinary)
    deviation = max(ordinary.std(ddof=1), unit)
    distance = abs(value / count - ordinary.mean())
    p_near = min((2 * abs(value - target) + unit) / max(count * distance, np.sqrt(count) * deviation), 1)
    if _near(value, target) and abs(value - target) > unit * np.sqrt(len(ordinary)):
        # In a long tail, the largest value is often near the sum of the others, though seldom within rounding of it.
        deviation = max(deviation, np.abs(ordinary - ordinary.mean()).max())
    # Chebyshev's bound, with a floor, since a sample understates a long tail.
    p_far = max((deviation / max(distance, deviation)) ** 2, 0.01)
    return float(-np.log10(p_near * p_far)) + 1e-9


def _rounding_unit(value: float, ordinary: Any) -> float:
    """The power of ten to which the values are rounded."""
    sample = np.append(ordinary[:50], value)
    return next((10.0**-k for k in range(-3, 12) if np.allclose(sample, sample.round(k), 1e-12, 0)), 1e-12)


def _near(value: Any, target: Any, tolerance: float = _ROUNDING) -> Any:
    return (np.abs(value - target) <= tolerance * np.abs(target)) & (target != 0)
