"""Put the rows of a series or a panel on their calendar, and in order."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import Any, NoReturn

import numpy as np
from numpy.typing import NDArray

from reportgen.config.spec import Spec
from reportgen.data.calendar import UNPLACED, Calendar, Timeline, calendar_of
from reportgen.data.table import Categories, Column, Index, Table, distinct_values, group_codes, matching
from reportgen.data.tidy.dates import are_fiscal_years
from reportgen.errors import DataError
from reportgen.expressions.expression import has_shift

_PERIODS_A_YEAR = {"q": 4, "t": 4, "m": 12, "s": 2, "h": 2}
"""By the letter in a period such as 2026Q1, in English, Spanish or Portuguese."""
_DATES_AS_NUMBERS = (("%Y%m", 6, 12), ("%Y%m%d", 8, 31), ("", 5, 4), ("", 6, 53))
"""Months, days, quarters and weeks after a year: their format if they have one, their digits, and their last period."""
_MINUS = re.compile(r"^(\D* )[-−](?=[0-9]+\D*$)")
"""The sign in "week -2"."""
_CLOCK = re.compile(r"[0-9]{1,2}(:[0-9]{2}){1,2}")


def in_time_order(table: Table, spec: Spec, ordered: bool) -> Table:
    """The table on its calendar; or as it is, if it already has one or still lacks the unit or the time.

    `ordered` says that the source gave the time column's levels their order.
    """
    data = spec.data
    exist = all(matching(name, table.columns) for name in (data.panel, data.time) if name)
    if data.time is None or table.timeline is not None or not exist:
        return table
    timeline = _timeline(table, spec, _times(table[data.time], ordered))
    table = replace(table, timeline=timeline)
    keys = timeline.keys
    if (keys[1:] >= keys[:-1]).all():
        return table
    # Rows of one time keep the source's order. A panel may have no ties, and so takes the faster sort.
    return table.take(np.argsort(keys, kind="quicksort" if data.panel else "stable"))


def _timeline(table: Table, spec: Spec, times: NDArray[Any]) -> Timeline:
    data = spec.data
    units = group_codes(table[data.panel]) if data.panel else None
    unplaced = np.isnan(times) if units is None else np.isnan(times) | (units < 0)
    placed: Index = ~unplaced if unplaced.any() else slice(None)
    distinct, positions = distinct_values(times[placed])
    periods, calendar = np.full(len(table), UNPLACED), Calendar("even")
    if len(distinct):
        _check_step(distinct, table, spec)
        calendar = calendar_of(distinct, data.step)
        periods[placed] = calendar.periods(distinct).astype(np.int64)[positions]
    if units is not None and (int(units.max()) + 1) * int(periods.max() + 2) >= 2**62:
        _refuse(table, spec, "the times follow no calendar. Set data.step, as in step: day.")
    return Timeline(periods, units, calendar)


def check_placed(table: Table, spec: Spec) -> None:
    """Refuse a row that has no place on the calendar."""
    if table.timeline is None or not (unplaced := table.timeline.periods == UNPLACED).any():
        return
    position = int(unplaced.argmax())
    for name, role in ((spec.data.time, "time"), (spec.data.panel, "unit")):
        if name and table[name].missing[position]:
            raise DataError(
                f'{table.origin.name}: column "{name}", row {table.rows[position]}: the {role} is missing, '
                f"so the row has no place in the series. Fill it in, or set data.filter: '!is.na({name})'."
            )
    name = spec.data.time or ""
    _refuse(
        table,
        spec,
        f'text such as "{table[name].text(position)}" has no order in time. Give its format, as '
        f'data.types: {{{name}: "%b-%y"}}, or set data.time to a column of dates or numbers.',
    )


def check_panel(table: Table, spec: Spec) -> None:
    """Refuse a unit that has the same period twice."""
    if not (spec.data.panel and table.timeline) or (position := table.timeline.repeated) is None:
        return
    tied = np.flatnonzero(table.timeline.keys == table.timeline.keys[position])
    position, other = tied[np.argsort(table.rows[tied])[:2]]
    first, second = (table[spec.data.time or ""].text(at) for at in (position, other))
    twice = f"{first} twice" if first == second else f"{first} and {second} in one {table.timeline.calendar.step}"
    _refuse(
        table,
        spec,
        f'{spec.data.panel} "{table[spec.data.panel].text(position)}" has {twice}, in rows {table.rows[position]} and '
        f"{table.rows[other]}. A panel has one row for each unit and time: remove one, or check data.panel.",
    )


def check_one_row_a_period(table: Table, spec: Spec, subject: str, rows: Index = slice(None)) -> None:
    """Refuse `subject`, such as a lag, where the times of these rows repeat and no `panel` tells the units apart."""
    if table.timeline is None or (repeat := table.timeline.take(rows).repeated) is None:
        return
    position, following = np.arange(len(table))[rows][repeat : repeat + 2]
    check_panel(table, spec)
    raise DataError(
        f"{subject} needs one row a period, but rows {table.rows[position]} and {table.rows[following]} of "
        f"{table.origin.name} share that of {table[spec.data.time or ''].text(position)}. If the rows follow several "
        "units over time, name the column of the units in data.panel."
    )


def _refuse(table: Table, spec: Spec, problem: str) -> NoReturn:
    raise DataError(f'{table.origin.name}: column "{spec.data.time}": {problem}')


def _check_step(times: NDArray[Any], table: Table, spec: Spec) -> None:
    """Refuse to count periods in dates that were read as numbers: 202612 and 202701 would look 89 steps apart."""
    if spec.data.step in ("row", "year") or times.dtype.kind == "M":
        return
    has_lags = any(has_shift(node) for node, _ in spec.definitions.values())
    counts_periods = has_lags or any(model.formula.has_event for model in spec.models.values())
    for form, digits, most in _DATES_AS_NUMBERS:
        larger, last = np.divmod(times, 10 ** len(str(most)))
        years, within_year = np.divmod(times, 10 ** (digits - 4))
        is_date = years[0] >= 1500 and years[-1] <= 2500 and ((last >= 1) & (last <= most) & (last % 1 == 0)).all()
        is_uneven = larger[0] < larger[-1] and np.ptp(within_year) > 0
        if is_date and (spec.data.step or (counts_periods and is_uneven)):
            as_dates = f'Read them as dates, with data.types: {{{spec.data.time}: "{form}"}}.'
            advice = as_dates if form else "To take the distinct times as consecutive, set data.step: row."
            _refuse(table, spec, f"numbers such as {times[0]:.0f} do not count {spec.data.step or 'period'}s. {advice}")


def _times(column: Column, ordered: bool) -> NDArray[Any]:
    """Numbers or dates, missing where a row has no time that can be ordered."""
    if not isinstance(column, Categories):
        return column.values
    numbers = range(len(column.levels)) if ordered else _period_numbers(column.levels)
    return np.array([*numbers, np.nan])[column.codes]


def _period_numbers(levels: tuple[str, ...]) -> list[float]:
    """A number for each period, such as "wave 2", "Q1 2026" or "09:30". Text in a rarer pattern gets NaN."""
    patterns = [re.sub(r"[0-9]+", "0", _MINUS.sub(r"\1", level)) for level in levels]
    usual = Counter(patterns).most_common(1)[0][0] if patterns else ""
    # The year comes first.
    parts = {
        level: sorted(re.findall(r"[0-9]{1,15}", level), key=lambda digits: len(digits) != 4)
        for level, pattern in zip(levels, patterns, strict=True)
        if pattern == usual
    }
    within_year = [int(runs[1]) for runs in parts.values() if len(runs) == 2]
    letter = re.search(r"[^\W\d]", usual.casefold())
    periods_a_year = max([_PERIODS_A_YEAR.get(letter[0] if letter else "", 1), *within_year])
    if 0 in within_year:
        periods_a_year += 1
    is_fiscal = are_fiscal_years(parts)
    numbers = {}
    for level, runs in parts.items():
        if _CLOCK.fullmatch(level):
            numbers[level] = sum(int(digits) * 60.0**power for power, digits in enumerate(reversed(runs)))
        elif len(runs) == 1 or is_fiscal:
            numbers[level] = -float(runs[0]) if _MINUS.match(level) else float(runs[0])
        elif len(runs) == 2 and len(runs[0]) == 4:
            numbers[level] = float(runs[0]) * periods_a_year + int(runs[1])
    if periods_a_year == 53 and not is_fiscal and all(len(runs[0]) == 4 for runs in parts.values()):
        # Only some years have a week 53. Weeks that do not fit ISO 8601 keep room for it in every year.
        with suppress(ValueError):
            mondays = {level: date.fromisocalendar(int(year), int(week), 1) for level, (year, week) in parts.items()}
            numbers = {level: monday.toordinal() // 7 for level, monday in mondays.items()}
    return [numbers.get(level, np.nan) for level in levels]
