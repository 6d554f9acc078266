"""What a table's columns are for: ids, the time and unit of a series or a panel, and codes for a missing value."""

import re
from typing import NamedTuple

import numpy as np

from reportgen.data.table import Categories, Column, Dates, Numbers, Table, group_codes
from reportgen.expressions.syntax import fold

_ID = re.compile(
    r"\b(id|ids|uuid|key|idx|rownames?|unnamed|zip|zipcode|postcode|phone|tel[eé]fon[eo]|ssn|cpf|cnpj|cep|dni|rut|folio"
    r"|matr[ií]cula|identifi\w+|sku|fips|gvkey|permno)\b|^(no|nr|nº|n°|#|row|obs|index)$|^(cod|c[oó]digo|code)\b"
    r"|\b(code|number|no|nr)$|^(p|hh|user|firm|store|person|subj|subject|cust|customer|case|school|emp)id$"
)
_GROUP = re.compile(
    r"firm|company|store|shop|branch|plant|school|district|county|state|country|region|city|site|unit|subject|person"
    r"|participant|respondent|patient|household|individual|customer|case|product|brand|dept|department|industry|sector"
    r"|occupation|race|ethnicity|group|block|batch|treatment|type|category|empresa|tienda|loja|escuela|escola|estado"
    r"|pa[ií]s|regi[oó]n|regi[aã]o|munic[ií]pio|ciudad|cidade|produ[c]?to|grupo|tipo|setor"
)
_YEAR = re.compile(r"(\w+ )?(year|yr|a[nñ]o)")
_SEASON = re.compile(r"(month|m[eê]s)|(quarter|qtr|trimestre)|week|semana|day|d[ií]a|weekday|hour|hora|season")
_TIME = re.compile(r"(\w+ )?(date|fecha|data|time|tiempo|tempo|period|per[ií]odo|wave|t)")
_PERIOD = re.compile(r"[0-9]{4}[-/ ]?[qtm]?[0-9]{1,2}|[qt][1-4][-/ ]?[0-9]{4}", re.IGNORECASE)
_MISSING_CODE = re.compile(r"-[1-9]0*|-?(9+[789]|8{2,}|7{2,})(\.9+)?")


class Timing(NamedTuple):
    """With `time`, the rows are a series; with `unit` too, a panel."""

    time: str = ""
    unit: str | None = None
    season: tuple[str, int] | None = None
    """Where `time` is a year: the column that divides it, and into how many parts."""

    @property
    def columns(self) -> list[str]:
        return [name for name in (self.unit, self.time, self.season[0] if self.season else None) if name]


def words(name: str) -> str:
    """customerID and customer_id both become "customer id"."""
    return fold(re.sub(r"(?<=[a-z])(?=[A-Z])|[_.]", " ", name))


def distinct(column: Column) -> int:
    return len(np.unique((column.codes if isinstance(column, Categories) else column.values)[~column.missing]))


def is_whole(column: Column) -> bool:
    return isinstance(column, Numbers) and not (column.values[~column.missing] % 1).any()


def is_id(name: str, column: Column) -> bool:
    """A different code on every row: by its name, or as whole numbers that count the rows or are very long."""
    if isinstance(column, Dates) or not (isinstance(column, Categories) or is_whole(column)):
        return False
    if (count := distinct(column)) < 0.95 * (~column.missing).sum():
        return False
    if isinstance(column, Categories) or names_groups(name):
        return True
    low, high = np.nanmin(column.values), np.nanmax(column.values)
    counts_rows = high - low < 1.2 * count and (low in (0, 1) or count >= 30)
    return count >= 5 and bool(counts_rows or (low >= 1e7 and high < 1.5 * low))


def names_groups(name: str) -> bool:
    return bool(_ID.search(words(name)) or _GROUP.fullmatch(words(name)))


def is_code(name: str, column: Column) -> bool:
    """Whole numbers that stand for groups or seasons, and not for amounts."""
    return is_whole(column) and distinct(column) > 2 and (names_groups(name) or bool(_SEASON.fullmatch(words(name))))


def is_time(name: str, column: Column) -> bool:
    if isinstance(column, Categories):
        return all(map(_PERIOD.fullmatch, column.levels)) and any(not level.isdigit() for level in column.levels)
    return isinstance(column, Dates) or any(pattern.fullmatch(words(name)) for pattern in (_YEAR, _SEASON, _TIME))


def find_timing(table: Table, besides: str | None) -> Timing:
    """A series has one row a period. A panel has at most one for each unit and period, and many of those pairs."""
    complete = {name: column for name, column in table.columns.items() if name != besides and not column.missing.any()}
    times = {Timing(name): _as_numbers(column) for name, column in complete.items() if is_time(name, column)}
    for year in [timing for timing in times if _YEAR.fullmatch(words(timing.time))]:
        for name, column in complete.items():
            season = _SEASON.fullmatch(words(name))
            if season and season.lastindex and isinstance(column, Numbers):
                parts = 12 if season[1] else 4
                if np.isin(column.values, range(1, parts + 1)).all():
                    times[Timing(year.time, season=(name, parts))] = times[year] * parts + column.values
    units = {
        name: group_codes(column)
        for name, column in complete.items()
        if (isinstance(column, Categories) or is_whole(column)) and not is_time(name, column)
    }
    panels: dict[Timing, tuple[bool, float]] = {}
    for timing, moments in times.items():
        periods, codes = np.unique(moments, return_inverse=True)
        if len(periods) < 2 or not _is_regular(periods):
            continue
        if len(periods) == len(table) >= 8:
            return timing
        for name, unit in units.items():
            count = int(unit.max()) + 1
            filled = len(table) / (count * len(periods))
            enough = (0.1 if names_groups(name) else 0.6) <= filled <= 1 and 2 <= count <= len(table) / 1.5
            if enough and len(np.unique(unit.astype(np.int64) * len(periods) + codes)) == len(table):
                panels[timing._replace(unit=name)] = names_groups(name), filled
    return max(panels, key=panels.__getitem__, default=Timing())


def _as_numbers(column: Column) -> np.ndarray:
    return column.codes.astype(float) if isinstance(column, Categories) else column.values.astype(float)


def _is_regular(periods: np.ndarray) -> bool:
    """Most steps are the shortest one, give or take a month's length. Dates of birth and durations are not so."""
    steps = np.diff(periods)
    return bool(np.median(steps) <= 1.15 * np.quantile(steps, 0.1))


def missing_codes(column: Column) -> list[float]:
    """Values such as −200 or 999 that repeat, and stand apart from all the others."""
    if not isinstance(column, Numbers):
        return []
    values, counts = np.unique(column.values[~column.missing], return_counts=True)
    ends = [at for at in range(len(values))[:3] if values[at] < 0] + [*range(len(values))[-3:]]
    repeated = [at for at in ends if counts[at] > 1 or not -99 < values[at] < 999]
    codes = {at for at in repeated if _MISSING_CODE.fullmatch(f"{values[at]:.15g}")}
    if len(others := np.delete(values, list(codes))) < 4:
        return []
    margin = max(np.ptp(others) / 5, 3 * np.diff(others).max())
    # Among amounts that are never negative, any negative code stands apart, but for the −1 of a count from −1.
    below = 0 if others[0] >= 0 and values[0] < -1 else others[0] - margin
    return [float(values[at]) for at in sorted(codes) if values[at] < below or values[at] > others[-1] + margin]
