"""Dates written as text, in English, Spanish or Portuguese."""

import re
from collections.abc import Sequence
from datetime import date, datetime

from reportgen.data.tidy.cells import naive

_MONTHS = (
    "january enero janeiro", "february febrero fevereiro", "march marzo março", "april abril", "may mayo maio",
    "june junio junho", "july julio julho", "august agosto", "september septiembre setembro sept setiembre",
    "october octubre outubro", "november noviembre novembro", "december diciembre dezembro",
)  # fmt: skip
_MONTH = {short: number for number, names in enumerate(_MONTHS, 1) for n in names.split() for short in (n, n[:3])}
_ISO = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}(?:[T ][0-9]{2}:[0-9:.]+(?:Z|[-+][0-9:]+)?)?")
_CLOCK = re.compile(r",? ([0-9]{1,2}):([0-9]{2})(?::([0-9]{2})(?:[.,]([0-9]{1,6}))?)? ?(?:([ap])\.? ?m\.?)?(?: ?utc)?$")
_YEAR = r"(?P<year>[0-9]{4}|[0-9]{2})"
_NAME = r"(?P<month>[a-zç]{3,10})\.?"
_DAY = r"(?P<day>[0-9]{1,2})(?:st|nd|rd|th)?"
_EITHER = rf"(?P<first>[0-9]{{1,2}})(?P<mark>[-/])(?P<second>[0-9]{{1,2}})(?P=mark){_YEAR}"
_WHOLE = (
    r"(?P<year>[0-9]{4})[-/.](?P<month>[0-9]{1,2})[-/.](?P<day>[0-9]{1,2})",
    _EITHER,
    # No country puts the month first between points. A short year would take in versions such as 1.2.10.
    r"(?P<day>[0-9]{1,2})\. ?(?P<month>[0-9]{1,2})\. ?(?P<year>[0-9]{4})",
    rf"(?P<day>[0-9]{{2}})\.(?P<month>[0-9]{{2}})\.{_YEAR}",
    rf"(?:[^\W\d]+(?:-feira)?, )?{_DAY}(?: de |[-/ ])?{_NAME}(?: del? |, |[-/ ])?{_YEAR}",
    rf"(?:[a-z]+, )?{_NAME} {_DAY},? (?P<year>[0-9]{{4}})",
)
_PARTIAL = (
    r"(?P<year>[0-9]{4})[-/m](?P<month>[0-9]{1,2})",
    r"(?P<month>[0-9]{1,2})[-/](?P<year>[0-9]{4})",
    rf"{_NAME}(?: de |[-/ ])?(?P<year>[0-9]{{4}})",
)


class AmbiguousDateError(ValueError):
    """Its argument is a text whose day and month nothing in the column tells apart."""


def parse_dates(texts: Sequence[str], partial: bool = False, first_year: int | None = None) -> list[date | None]:
    """Each text's date, or None. Day and month have one order for all. With `partial`, a month alone is a date."""
    forms = [re.compile(form) for form in _WHOLE + (_PARTIAL if partial else ())]
    day_first = [_parse(text, forms, True, first_year) for text in texts]
    if not any(re.match(_EITHER, text) for text in texts):
        return day_first
    month_first = [_parse(text, forms, False, first_year) for text in texts]
    if day_first.count(None) != month_first.count(None):
        return min(day_first, month_first, key=lambda dates: dates.count(None))
    for text, one, other in zip(texts, day_first, month_first, strict=True):
        if one != other:
            raise AmbiguousDateError(text)
    return day_first


def parse_formatted(text: str, form: str, first_year: int | None) -> date | None:
    try:
        moment = datetime.strptime(text, form)
        return naive(moment.replace(year=_full_year(moment.year, first_year)) if "%y" in form else moment)
    except (ValueError, OverflowError, re.error):
        return None


def may_be_a_century_late(text: str, moment: date, form: str) -> bool:
    """Whether a two-digit year fell after next year. 15-Jun-55 may be a birth in 1955, or a bond due in 2055."""
    if moment.year <= date.today().year + 1:
        return False
    return "%y" in form if "%" in form else str(moment.year) not in text and not _ISO.match(text)


def _full_year(year: int, first_year: int | None) -> int:
    """The year with the same last two digits among the hundred from `first_year`, by default strptime's."""
    first = first_year or 1969
    return first + (year - first) % 100


def any_date(texts: Sequence[str], partial: bool = False) -> bool:
    try:
        return any(parse_dates(texts, partial))
    except AmbiguousDateError:
        return True


def format_like(text: str, order: str) -> str:
    """The quoted format of a date such as 01/02/24 10:30, with the day and month in this order."""
    day, _, clock = text.partition(" ")
    mark = "/" if "/" in day else "-"
    year = "%Y" if len(day.rstrip(",").split(mark)[-1]) == 4 else "%y"
    half = clock.lower().endswith("m")
    time = ":".join(["%I" if half else "%H", "%M", "%S"][: clock.count(":") + 1]) + " %p" * half
    return f'"%{order[0]}{mark}%{order[1]}{mark}{year}{"," * day.endswith(",")}{f" {time}" * bool(clock)}"'


def _parse(text: str, forms: Sequence[re.Pattern[str]], day_first: bool, first_year: int | None) -> date | None:
    try:
        if _ISO.fullmatch(text):
            return naive(datetime.fromisoformat(text))
        text = " ".join(text[:80].lower().split())
        clock = _CLOCK.search(text)
        day = text[: clock.start()] if clock else text
        if not (match := next(filter(None, (form.fullmatch(day) for form in forms)), None)):
            return None
        parts = match.groupdict()
        if "first" in parts:
            parts["day"], parts["month"] = (parts["first"], parts["second"])[:: 1 if day_first else -1]
        year = _full_year(int(parts["year"]), first_year) if len(parts["year"]) == 2 else int(parts["year"])
        month = _MONTH.get(parts["month"]) or int(parts["month"])
        hour, minute, second, fraction, half = clock.groups("0") if clock else "00000"
        hours = int(hour) if half == "0" else int(hour) % 12 + 12 * (half == "p")
        return datetime(
            year, month, int(parts.get("day", 1)), hours, int(minute), int(second), int(fraction.ljust(6, "0"))
        )
    except (ValueError, OverflowError):
        return None
