"""The calendar of a series or a panel: which period each time falls in, and where each row stands on it."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

UNPLACED = -1
"""The period of a row whose time or unit is missing. No such row passes the filter."""
_MONTHS = {"year": 12, "half year": 6, "quarter": 3, "month": 1}
_SHOWN_AS = {"half year": "even", "week of the year": "week"}
"""The names under which the steps that a config cannot set are shown. Stata's weeks restart each 1 January."""
_BLOCK_ROWS = 2**14
"""So many rows at a time stay in the processor's cache."""
_THURSDAY = 3
"""The weekday of 1970-01-01, from which NumPy counts, with Monday as 0."""


@dataclass(frozen=True)
class Calendar:
    """Periods are whole numbers, and the data's first time is period 0."""

    step: str
    """One of the config's steps, or `even` where a period is `size` long."""
    origin: float = 0.0
    size: float = 1.0
    """In the time column's own units; for dates, in microseconds."""
    times: NDArray[Any] | None = field(default=None, repr=False, compare=False)
    """With the step `row`, the distinct times in order."""
    has_dates: bool = False
    date_step: str | None = None
    """The calendar unit in which dates are counted. None where the step is `row` or a fixed `size`."""

    def periods(self, times: NDArray[Any]) -> NDArray[np.float64]:
        """The period of each number or date, or NaN if it is missing. A time between two periods takes the later."""
        if self.times is not None:
            counts = np.searchsorted(self.times, times).astype(float)
        elif self.date_step and times.dtype.kind == "M":
            counts = _steps_since_1970(times, self.date_step) - self.origin
        else:
            counts = np.ceil((times.astype(float) - self.origin) / self.size - 0.05)
        return np.where(np.isnan(times), np.nan, counts)


def calendar_of(times: NDArray[Any], step: str | None) -> Calendar:
    """The calendar of distinct numbers or dates, in order. Without `step`, it is the longest that fits them all."""
    has_dates = times.dtype.kind == "M"
    if step == "row":
        return Calendar(step, times=times, has_dates=has_dates)
    if has_dates and (step := step or _longest_step(times)):
        if step == "week" and _start_weeks_of_the_year(times):
            step = "week of the year"
        origin = float(_steps_since_1970(times[:1], step)[0])
        return Calendar(_SHOWN_AS.get(step, step), origin, has_dates=True, date_step=step)
    numbers = times.astype(float)
    if step is None:
        # Times that differ only by rounding would make more periods than can be counted.
        size = max(_common_divisor(np.diff(numbers)), float(np.ptp(numbers)) / 2**50)
        return Calendar("even", numbers[0], size, has_dates=has_dates)
    # Whole numbers count the steps themselves. Others are years, as 2026.25 is.
    return Calendar(step, numbers[0], _MONTHS.get(step, 12) / 12 if (numbers % 1).any() else 1.0)


def weekdays(dates: NDArray[np.datetime64]) -> NDArray[np.int64]:
    """From 0 for Monday to 6 for Sunday."""
    return (dates.astype("datetime64[D]").astype(np.int64) + _THURSDAY) % 7


def _steps_since_1970(dates: NDArray[np.datetime64], step: str) -> NDArray[np.int64]:
    if step in _MONTHS:
        return dates.astype("datetime64[M]").astype(np.int64) // _MONTHS[step]
    if step == "week of the year":
        return 52 * dates.astype("datetime64[Y]").astype(np.int64) + np.minimum(_days_into_year(dates) // 7, 51)
    days = dates.astype("datetime64[D]").astype(np.int64)
    weeks = (days + _THURSDAY) // 7
    if step == "weekday":
        return 5 * weeks + np.minimum(weekdays(dates), 5)
    return weeks if step == "week" else days


def _days_into_year(dates: NDArray[np.datetime64]) -> NDArray[np.int64]:
    return (dates.astype("datetime64[D]") - dates.astype("datetime64[Y]")).astype(np.int64)


def _start_weeks_of_the_year(dates: NDArray[np.datetime64]) -> bool:
    """Whether each date starts one of Stata's 52 weeks, which are counted from 1 January."""
    days = _days_into_year(dates)
    return bool(not (days % 7).any() and days.max() < 52 * 7)


def _longest_step(dates: NDArray[np.datetime64]) -> str | None:
    """The longest calendar step that fits the dates. None where a day holds two of them."""
    days, months = dates.astype("datetime64[D]"), dates.astype("datetime64[M]")
    if not np.diff(days).astype(bool).all():
        return None
    # A month's date may move by a few days, as its last working day does.
    drift = min(np.ptp((days - edge).astype(np.int64)) for edge in (months, months + 1))
    if drift < 7 and (gaps := np.diff(months).astype(np.int64)).all():
        return next(step for step, length in _MONTHS.items() if not (gaps % length).any())
    if np.ptp(weekdays(days)) == 0 or _start_weeks_of_the_year(days):
        return "week"
    return "weekday" if weekdays(days).max() < 5 else "day"


def _common_divisor(gaps: NDArray[np.float64]) -> float:
    """The gaps' greatest common divisor, to six decimals; or the smallest gap, if it divides all but for rounding."""
    if not len(gaps):
        return 1.0
    multiples = gaps / gaps.min()
    if np.abs(multiples - np.rint(multiples)).max() < 1e-6:
        return float(gaps.sum() / np.rint(multiples).sum())
    scale = 1e6 if (gaps % 1).any() and gaps.max() < 1e12 else 1.0
    divisor = np.gcd.reduce(np.rint(gaps * scale).astype(np.int64)) / scale
    return float(min(divisor, gaps.min()) if divisor else gaps.min())


@dataclass(frozen=True)
class Timeline:
    """Each row's unit and period. The rows are in order of unit, then of period."""

    periods: NDArray[np.int64]
    units: NDArray[np.int32] | None
    """Codes from 0, some perhaps unused. None without `data.panel`."""
    calendar: Calendar

    def take(self, index: NDArray[Any] | slice) -> "Timeline":
        return replace(self, periods=self.periods[index], units=None if self.units is None else self.units[index])

    @cached_property
    def keys(self) -> NDArray[np.int64]:
        """A number for each pair of unit and period, which rises with the rows."""
        if self.units is None:
            return self.periods
        keys = self.units * np.int64(self.periods.max() + 2)
        keys += self.periods
        return keys

    @cached_property
    def repeated(self) -> int | None:
        """The position of the first row whose unit and period are also the next row's."""
        keys = self.keys
        same = (keys[1:] == keys[:-1]) & (self.periods[1:] != UNPLACED)
        return int(same.argmax()) if same.any() else None

    def earlier(self, lag: int) -> NDArray[np.intp]:
        """The position of the same unit's row `lag` periods before each row, or −1 where there is none."""
        # The commonest lag is asked for again and again.
        return self._previous if lag == 1 else self._find_earlier(lag)

    @cached_property
    def _previous(self) -> NDArray[np.intp]:
        positions = self._find_earlier(1)
        positions.flags.writeable = False
        return positions

    def _find_earlier(self, lag: int) -> NDArray[np.intp]:
        keys = self.keys
        positions = np.empty(len(keys), np.intp)
        last = self.periods.max() + lag
        for start in range(0, len(keys), _BLOCK_ROWS):
            rows = slice(start, start + _BLOCK_ROWS)
            wanted, periods = keys[rows] - lag, self.periods[rows]
            low, high = np.searchsorted(keys, wanted[[0, -1]])
            nearest = (low + np.searchsorted(keys[low:high], wanted)).clip(max=len(keys) - 1)
            # Beyond the ends of the calendar, a key would be another unit's.
            on_calendar = (periods >= max(lag, 0)) & (periods <= last)
            positions[rows] = np.where((keys[nearest] == wanted) & on_calendar, nearest, -1)
        return positions

    def positions_of(self, part: "Timeline") -> NDArray[np.intp]:
        """The position of each row of `part`, which is a subset of these rows."""
        units = 0 if part.units is None else part.units * np.int64(self.periods.max() + 2)
        return np.searchsorted(self.keys, units + part.periods)

    def units_of(self, part: "Timeline") -> NDArray[np.intp] | slice:
        """The positions of all the rows of the units that `part` has."""
        if self.units is None or part.units is None:
            return slice(None)
        units = np.unique(part.units)
        starts, ends = (np.searchsorted(self.units, units, side) for side in ("left", "right"))
        sizes = ends - starts
        return np.repeat(ends - np.cumsum(sizes), sizes) + np.arange(sizes.sum())
