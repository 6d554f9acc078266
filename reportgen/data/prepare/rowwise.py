"""The operators and functions that take each row by itself, with R's meaning."""

from collections.abc import Callable
from functools import reduce
from typing import Any

import numpy as np
from numpy.typing import NDArray

from reportgen.data.calendar import weekdays
from reportgen.data.table import Categories, Column, Dates, Numbers
from reportgen.data.tidy.levels import alphabetical
from reportgen.expressions.functions import MATHS, Bands

Array = NDArray[np.float64]

_UNDEFINED_BITS = np.uint64(0x7FF8_0000_0000_07A2)
_UNDEFINED = _UNDEFINED_BITS.view(np.float64)
"""A special NaN for an undefined value, such as log(−1), to tell it from a missing one, as R tells NaN from NA."""


def _power(base: Array, exponent: Array) -> Array:
    """The power. Unlike R's, it is missing even in NA^0 and 1^NA."""
    return np.where(np.isnan(base) | np.isnan(exponent), np.nan, base**exponent)


def _round(values: Array, digits: Array | int = 0) -> Array:
    """R's rule: the nearer of the two candidates as they are stored, and the even one on a tie."""
    scale = 10.0**digits
    lower = np.floor(values * scale)
    down, up = lower / scale, np.ceil(values * scale) / scale
    below, above = values - down, up - values
    return np.where((below < above) | ((below == above) & (lower % 2 == 0)), down, up)


NUMERIC: dict[str, Callable[..., Array]] = {
    "+": np.add,
    "-": np.subtract,
    "*": np.multiply,
    "/": np.divide,
    "^": _power,
    "%%": np.mod,
    "%/%": np.floor_divide,
    **{name: getattr(np, "ceil" if name == "ceiling" else name) for name in MATHS},
    "negative": np.negative,
    "round": _round,
    "pmin": lambda *values: reduce(np.minimum, values),
    "pmax": lambda *values: reduce(np.maximum, values),
}


def computed(name: str, *operands: Array | float) -> Array:
    """Apply an operator or a function. A NaN in the result is missing where an operand is, and else undefined."""
    result = NUMERIC[name](*operands)
    if len(gaps := np.flatnonzero(np.isnan(result))):
        parts = [operand[gaps] for operand in np.broadcast_arrays(*operands)]
        missing = np.any([np.isnan(part) & ~is_undefined(part) for part in parts], axis=0)
        result[gaps] = np.where(missing, np.nan, _UNDEFINED)
    return result


def is_undefined(values: Array) -> NDArray[np.bool_]:
    return values.view(np.uint64) == _UNDEFINED_BITS


def date_part(name: str, dates: Dates) -> Numbers:
    """The year, quarter, month or weekday of each date. Weekdays run from 1 for Monday to 7 for Sunday."""
    years, months = np.divmod(dates.values.astype("datetime64[M]").astype(np.int64), 12)
    if name == "weekday":
        values = weekdays(dates.values) + 1
    elif name == "year":
        values = years + 1970
    else:
        values = months // (3 if name == "quarter" else 1) + 1
    return Numbers(np.where(dates.missing, np.nan, values))


def days_since_1970(dates: Dates) -> Array:
    return (dates.values - np.datetime64(0, "us")) / np.timedelta64(1, "D")


def from_days(days: Array) -> Dates:
    """Dates from days since 1970, to the nearest millisecond, which such a float still holds exactly."""
    known = np.abs(days) < 1e8
    moments = np.rint(np.where(known, days, 0) * 86_400_000).astype(np.int64).astype("datetime64[ms]")
    return Dates(np.where(known, moments, np.datetime64("NaT")).astype("datetime64[us]"))


def cut(values: Array, bands: Bands) -> Column:
    """R's `cut`. A value outside the breaks is missing, and bands with the same label are one level."""
    band = np.searchsorted(bands.breaks, values, "left" if bands.right else "right")
    if bands.include_lowest:
        band[values == bands.breaks[0]] = 1
        band[values == bands.breaks[-1]] = len(bands.labels)
    if bands.numbered:
        return Numbers(np.array([np.nan, *range(1, len(bands.breaks)), np.nan])[band])
    levels = tuple(dict.fromkeys(bands.labels))
    return Categories(np.array([-1, *map(levels.index, bands.labels), -1], np.int32)[band], levels)


def choose(test: Array, yes: Any, no: Any) -> Column:
    """R's `ifelse`, between two columns of one type. Where their levels differ, all go in alphabetical order."""
    cases = [np.abs(test) > 0, test == 0]
    if not isinstance(yes, Categories):
        blank: Any = np.datetime64("NaT") if isinstance(yes, Dates) else np.nan
        return type(yes)(np.select(cases, [yes.values, no.values], blank))
    levels = yes.levels if yes.levels == no.levels else tuple(sorted({*yes.levels, *no.levels}, key=alphabetical))
    code_of = {level: code for code, level in enumerate(levels)}
    sides = [np.array([*map(code_of.get, side.levels), -1], np.int32)[side.codes] for side in (yes, no)]
    return Categories(np.select(cases, sides, np.int32(-1)), levels)
