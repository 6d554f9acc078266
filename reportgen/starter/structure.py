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
_MONTH, _QUARTER = "month|m[eê]s", "quarter|qtr|trimestre"
_SEASON = re.compile(rf"{_MONTH}|{_QUARTER}|week|semana|day|d[ií]a|weekday|hour|hora|season")
_TIME = re.compile(r"(\w+ )?(date|fecha|data|time|tiempo|tempo|period|per[ií]odo|wave|t)")
_PERIOD = re.compile(r"[0-9]{4}[-/ ]?[qtm]?[0-9]{1,2}|[qt][1-4][-/ ]?[0-9]{4}", re.IGNORECASE)
_MISSING_CODE = re.compile(r"-[1-9]0*|-?(9+[789]|8{2,}|7{2,})(\.9+)?")


class Timing(NamedTuple):
    """The columns that index the rows: `time` for a time series, `time` and `unit` for a panel, or neither."""

    time: str = ""
    unit: str | None = None
    season: tuple[str, int] | None = None
    """Where `time` is a year: the column that divides it, and into how many parts."""

    @property
    def columns(self) -> list[str]:
        return [name for name in (self.unit, self.time, self.season[0] if self.season else None) if name]


def as_words(name: str) -> str:
    """customerID and customer_id both become "customer id"."""
    return fold(re.sub(r"(?<=[a-z])(?=[A-Z])|[_.]", " ", name))


def n_distinct(column: Column) -> int:
    return len(np.unique((column.codes if isinstance(column, Categories) else column.values)[~column.missing]))


def is_whole(column: Column) -> bool:
    return isinstance(column, Numbers) and not (column.values[~column.missing] % 1).any()


def is_id(name: str, column: Column) -> bool:
    """Whether nearly all values are distinct labels: text, or integers that count rows, are long or are named so."""
    if isinstance(column, Dates) or not (isinstance(column, Categories) or is_whole(column)):
        return False
    if (count := n_distinct(column)) < 0.95 * (~column.missing).sum():
        return False
    if isinstance(column, Categories) or is_group_name(name):
        return True
    low, high = np.nanmin(column.values), np.nanmax(column.values)
    counts_rows = high - low < 1.2 * count and (low in (0, 1) or count >= 30)
    return count >= 5 and bool(counts_rows or (low >= 1e7 and high < 1.5 * low))


def is_group_name(name: str) -> bool:
    return bool(_ID.search(as_words(name)) or _GROUP.fullmatch(as_words(name)))


def is_code(name: str, column: Column) -> bool:
    """Whether the column holds integers that, by its name, stand for groups or seasons rather than amounts."""
    has_code_name = is_group_name(name) or bool(_SEASON.fullmatch(as_words(name)))
    return is_whole(column) and n_distinct(column) > 2 and has_code_name


def is_time(name: str, column: Column) -> bool:
    if isinstance(column, Categories):
        return all(map(_PERIOD.fullmatch, column.levels)) and any(not level.isdigit() for level in column.levels)
    return isinstance(column, Dates) or any(pattern.fullmatch(as_words(name)) for pattern in (_YEAR, _SEASON, _TIME))


def find_timing(table: Table, besides: str | None) -> Timing:
    """A series has one row a period. A panel has at most one for each unit and period, and many of those pairs."""
    complete = {name: column for name, column in table.columns.items() if name != besides and not column.missing.any()}
    times = {Timing(name): _time_scale(column) for name, column in complete.items() if is_time(name, column)}
    numeric = {name: column.values for name, column in complete.items() if isinstance(column, Numbers)}
    for year in [name for name in numeric if _YEAR.fullmatch(as_words(name))]:
        for name, seasons in numeric.items():
            for pattern, parts in ((_MONTH, 12), (_QUARTER, 4)):
                if re.fullmatch(pattern, as_words(name)) and np.isin(seasons, range(1, parts + 1)).all():
                    times[Timing(year, season=(name, parts))] = numeric[year] * parts + seasons
    units = {
        name: group_codes(column)
        for name, column in complete.items()
        if (isinstance(column, Categories) or is_whole(column)) and not is_time(name, column)
    }
    panels: dict[Timing, tuple[bool, float]] = {}
    for timing, row_times in times.items():
        periods, period_codes = np.unique(row_times, return_inverse=True)
        if len(periods) < 2 or not _is_regular(periods):
            continue
        if len(periods) == len(table) >= 8:
            return timing
        for name, unit_codes in units.items():
            n_units = int(unit_codes.max()) + 1
            # The share of the unit-period pairs that have a row: 1 in a balanced panel.
            balance = len(table) / (n_units * len(periods))
            plausible = (0.1 if is_group_name(name) else 0.6) <= balance <= 1 and 2 <= n_units <= len(table) / 1.5
            if plausible and len(np.unique(unit_codes.astype(np.int64) * len(periods) + period_codes)) == len(table):
                panels[timing._replace(unit=name)] = is_group_name(name), balance
    # Prefer a unit that is named like one, and then the best balance.
    return max(panels, key=panels.__getitem__, default=Timing())


def _time_scale(column: Column) -> np.ndarray:
    return column.codes.astype(float) if isinstance(column, Categories) else column.values.astype(float)


def _is_regular(periods: np.ndarray) -> bool:
    """Whether the periods are mostly evenly spaced, allowing for unequal months. Birth dates and durations are not."""
    steps = np.diff(periods)
    return bool(np.median(steps) <= 1.15 * np.quantile(steps, 0.1))


def missing_codes(column: Column) -> list[float]:
    """Likely codes for a missing value: extremes such as −9 or 999 that repeat or are long, and stand far apart."""
    if not isinstance(column, Numbers):
        return []
    values, counts = np.unique(column.values[~column.missing], return_counts=True)
    extremes = {*(value for value in values[:3] if value < 0), *values[-3:]}
    suspects = values[(counts > 1) | (values <= -99) | (values >= 999)]
    codes = sorted(value for value in extremes if value in suspects and _MISSING_CODE.fullmatch(f"{value:.15g}"))
    if len(others := values[~np.isin(values, codes)]) < 4:
        return []
    margin = max(np.ptp(others) / 5, 3 * np.diff(others).max())
    # Where no amount is negative, any negative code stands apart, except a −1 that may be the start of a scale.
    floor = 0 if others[0] >= 0 and values[0] < -1 else others[0] - margin
    return [float(code) for code in codes if code < floor or code > others[-1] + margin]


def as_floats(column: Column) -> np.ndarray:
    """The numbers, or the codes of the levels. Missing values, and likely codes for them, are NaN."""
    if isinstance(column, Categories):
        return np.where(column.missing, np.nan, column.codes)
    return np.where(np.isin(column.values, missing_codes(column)), np.nan, column.values)
