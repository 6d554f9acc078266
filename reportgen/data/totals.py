"""Rows that sum up the others, told from data by their label and their arithmetic."""

import re
from collections.abc import Collection, Iterable
from typing import Any

import numpy as np

from reportgen.data.source import Row, Source
from reportgen.data.table import Column, Numbers
from reportgen.errors import DataError

_TOTAL = r"(?:.+ )?(?:sub-? ?)?tota(?:l|ls|les|is)\b.*|sum|suma|soma|summe|somme|gesamt|overall|all"
_STATISTIC = (
    r"(?:mean|average|avg|m[eé]dia|promedio|median|mediana|m[ií]n(?:imum|imo)?|m[aá]x(?:imum|imo)?|count"
    r"|sd|st(?:d|andard)?\.? ?dev\w*|desv\w+(?:[ -]\w+)?)\.?(?: general| geral)?"
)
_LABEL = re.compile(rf"(?:(?P<total>{_TOTAL})|{_STATISTIC}) ?:?", re.IGNORECASE)
_PLAIN_TOTAL = re.compile(r"(?:grand |sub-? ?)?tota(?:l|ls|les|is)(?: general| geral)? ?:?", re.IGNORECASE)
_ROUNDING = 2e-3
_FEWEST_ROWS = 4


def summary_label(text: str) -> re.Match[str] | None:
    return _LABEL.fullmatch(text[:80].strip())


@np.errstate(all="ignore")
def data_rows(source: Source, columns: Iterable[Column], name: str, filtered: Collection[int]) -> slice:
    """The rows without the totals at either end. `filtered` holds the positions of the filter's columns."""
    numbers = [column.values for column in columns if isinstance(column, Numbers)]
    if len(source.last) < 3 or not numbers:
        return slice(0, source.size)
    labelled = next((count for count, row in enumerate(reversed(source.last)) if not _label(row)), 0)
    # Some of the labelled rows may be data, as a last "Média" among "Alta" and "Baixa".
    for count in range(labelled, 0, -1):
        end = source.size - count
        rows = enumerate(source.last[-count:], end)
        if end > 1 and all(_sums_up(row, at, slice(0, end), numbers, source) for at, row in rows):
            return slice(0, end)
    if _label(source.first[0]) and _sums_up(source.first[0], 0, slice(1, None), numbers, source):
        return slice(1, source.size)
    row = source.last[-1]
    if (label := _label(row)) and label[0] not in filtered and _PLAIN_TOTAL.fullmatch(label[1]):
        raise DataError(
            f'{name}: line {row.line} is labelled "{label[1]}", but is not the sum of the rows above. '
            f"Set data.last_line: {source.last[-2].line} to leave it out, or {row.line} to keep it. "
            "Leave subtotals out with data.filter."
        )
    return slice(0, source.size - _is_unlabelled_total(numbers, source))


def _label(row: Row) -> tuple[int, str] | None:
    texts = ((position, cell.strip()) for position, cell in enumerate(row.cells) if isinstance(cell, str))
    return next((found for found in texts if summary_label(found[1])), None)


def _sums_up(row: Row, position: int, others: slice, numbers: list[Any], source: Source) -> bool:
    """Whether the row holds statistics of the others: a sum in any column, or else another one in every column."""
    column, text = _label(row) or (0, "")
    seen = {other.line: other for other in (*source.first, *source.last)}.values()
    repeated = sum(other.cells[column : column + 1] == row.cells[column : column + 1] for other in seen) > 1
    sums, rest = [], []
    for values in numbers:
        value, above = values[position], values[others][~np.isnan(values[others])]
        if not np.isnan(value) and len(above) > 1:
            sums.append(np.count_nonzero(above) > 1 and _near(value, above.sum(), _ROUNDING))
            statistics = above.mean(), np.median(above), above.std(ddof=1), above.min(), above.max(), len(above)
            rest.append(any(_near(value, statistic, 5 * _ROUNDING) for statistic in statistics))
    label = summary_label(text)
    return not repeated and ((any(sums) and bool(label and label["total"])) or all(rest))


def _is_unlabelled_total(numbers: list[Any], source: Source) -> bool:
    """One exact sum could be chance; a second, or a gap where the row above has a cell, settles it."""
    summed = (values[:-1] for values in numbers if _near(values[-1], np.nansum(values[:-1]), 1e-9))
    sums = sum(np.count_nonzero(np.abs(above) > 0) >= _FEWEST_ROWS and np.nansum(above) != 0 for above in summed)
    before, last = (sum(cell not in ("", None) for cell in row.cells) for row in source.last[-2:])
    return bool(sums > 1 or (sums and last < before))


def _near(value: float, target: float, tolerance: float) -> bool:
    return bool(abs(value - target) <= tolerance * abs(target))
