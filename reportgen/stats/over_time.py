"""A series or a panel described: its periods and units, its variation within and between units, and its course."""

from dataclasses import dataclass
from math import nan

import numpy as np
from numpy.typing import NDArray

from reportgen.data.calendar import Timeline
from reportgen.data.table import Column, Dates, Numbers, distinct_values
from reportgen.stats.arrays import Positions, quiet, standard_deviation
from reportgen.stats.plots.plot import Band, Plot, Points
from reportgen.stats.results import Array

MAX_COURSES = 6
MAX_STEPS = 700
"""A longer course is drawn in runs of periods."""
_MAX_DOTTED = 60
_MAX_TICKS = 5
_TICK_CHARACTERS = 40
"""About as many as fit along the axis of half a page."""
_DATE_UNITS = {"year": "Y", "quarter": "M", "month": "M", "week": "D", "weekday": "D", "day": "D"}


@dataclass(frozen=True)
class Periods:
    step: str
    """One of the config's steps, or `even` where the times are evenly spaced numbers."""
    length: float | None
    """The length of one period, where the times are numbers."""
    first: str
    last: str
    periods: int
    """How many periods have a row."""
    absent: int
    """How many between the first and the last have none."""


@dataclass(frozen=True)
class Units:
    units: int
    balanced: bool
    """Every unit has every period that any has."""
    fewest_periods: int
    most_periods: int


@dataclass(frozen=True)
class Variation:
    """Standard deviations, as Stata's `xtsum` gives them."""

    overall: float
    between: float
    """Of the units' means, each unit counted once."""
    within: float
    """Of each value less its unit's mean."""
    within_share: float
    """The within sum of squares over the total."""


def periods(timeline: Timeline, times: Column) -> Periods:
    first, last = int(timeline.periods.argmin()), int(timeline.periods.argmax())
    count = len(distinct_values(timeline.periods)[0])
    span = int(timeline.periods[last] - timeline.periods[first]) + 1
    step = timeline.calendar.step
    length = timeline.calendar.size if step == "even" and isinstance(times, Numbers) else None
    return Periods(step, length, _time_label(times, first, step), _time_label(times, last, step), count, span - count)


def units(codes: NDArray[np.int32], period_count: int) -> Units:
    sizes = np.bincount(codes)
    sizes = sizes[sizes > 0]
    return Units(len(sizes), bool(sizes.min() == period_count), int(sizes.min()), int(sizes.max()))


@quiet
def variation(values: Array, codes: NDArray[np.int32]) -> Variation:
    if np.isnan(values).any():
        present = ~np.isnan(values)
        values, codes = values[present], codes[present]
    if not len(values):
        return Variation(nan, nan, nan, nan)
    sizes = np.bincount(codes)
    means = np.bincount(codes, values) / sizes
    overall = standard_deviation(values)
    spreads = standard_deviation(means[sizes > 0]), standard_deviation(values - means[codes])
    # A column that is constant in each unit, or centred in each, leaves only the rounding of the means.
    noise = 1e-13 * max(float(np.nanmax(np.abs(means))), overall)
    between, within = (0.0 if spread <= noise else spread for spread in spreads)
    return Variation(overall, between, within, (within / overall) ** 2 if overall else nan)


def courses(columns: dict[str, Array], timeline: Timeline, times: Column) -> tuple[Plot, ...]:
    """Each column's median over time, in a band: the quartiles across units, or the range within a run of periods."""
    elapsed = timeline.periods - timeline.periods.min()
    run = int(elapsed.max()) // MAX_STEPS + 1
    steps = (elapsed // run).astype(np.int16)
    order = np.argsort(steps, kind="stable")
    step_rows = np.split(order, np.cumsum(np.bincount(steps))[:-1])
    filled = np.flatnonzero([len(rows) for rows in step_rows])
    if len(filled) < 2:
        return ()
    x, ticks = _axis(np.array([step_rows[step][0] for step in filled]), timeline, times)
    x = np.interp(np.arange(len(step_rows)), filled, x)
    across = timeline.repeated is not None or (timeline.units is not None and timeline.units[0] != timeline.units[-1])
    quantiles = [0.25, 0.5, 0.75] if across else [0, 0.5, 1]
    facts = {"across": across, "run": run, "omitted": max(len(columns) - MAX_COURSES, 0)}
    plots = []
    for name, values in list(columns.items())[:MAX_COURSES]:
        # The median of a column of 0 and 1 says next to nothing.
        is_share = bool(across or run > 1) and bool(((values == 0) | (values == 1) | np.isnan(values)).all())
        low, middle, high = np.array([_summary(values[rows], None if is_share else quantiles) for rows in step_rows]).T
        if (known := ~np.isnan(middle)).any():
            # The line breaks at a gap. The band cannot, so it is carried across.
            band = Band(x, np.interp(x, x[known], low[known]), middle, np.interp(x, x[known], high[known]))
            isolated = known & ~np.append(False, known[:-1]) & ~np.append(known[1:], False)
            dotted = known if len(step_rows) <= _MAX_DOTTED else isolated
            points = Points(x[dotted], middle[dotted]) if dotted.any() else None
            plots.append(Plot(name, points, band=band, ticks=ticks, facts=facts | {"share": is_share}))
    return tuple(plots)


def _summary(values: Array, quantiles: list[float] | None) -> Array:
    """The three `quantiles`; without them, the mean three times."""
    if not len(present := values[~np.isnan(values)]):
        return np.full(3, nan)
    return np.quantile(present, quantiles) if quantiles else np.full(3, present.mean())


def _axis(rows: Positions, timeline: Timeline, times: Column) -> tuple[Array, dict[float, str]]:
    """These rows' x coordinates, and a few labelled ticks where plain numbers would not do."""
    if isinstance(times, Numbers):
        return times.values[rows], {}
    step = timeline.calendar.step
    if isinstance(times, Dates):
        years = 1970 + (times.values[rows] - np.datetime64(0, "us")) / np.timedelta64(1, "D") / 365.2425
        if years[-1] - years[0] >= 3:
            return years, {}
        if step not in _DATE_UNITS and years[-1] - years[0] >= 10 / 365:
            step = "day"
    x = timeline.periods[rows].astype(float)
    longest = max(len(_time_label(times, row, step)) for row in rows)
    count = min(max(_TICK_CHARACTERS // longest, 1), _MAX_TICKS)
    ticks = np.unique(np.searchsorted(x, np.linspace(x[0], x[-1], 2 * count + 1)[1::2]))
    return x, {x[tick]: _time_label(times, rows[tick], step) for tick in ticks}


def _time_label(times: Column, position: int, step: str) -> str:
    """A time, with no more of a date than the calendar's step needs."""
    if isinstance(times, Dates) and step in _DATE_UNITS:
        return str(times.values[position].astype(f"datetime64[{_DATE_UNITS[step]}]"))
    return times.text(position)
