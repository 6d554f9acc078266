"""Dates written as text, in English, Spanish or Portuguese."""

import re
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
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
_EITHER_ORDER = rf"(?P<first>[0-9]{{1,2}})(?P<mark>[-/])(?P<second>[0-9]{{1,2}})(?P=mark){_YEAR}"
_WHOLE = (
    r"(?P<year>[0-9]{4})[-/.](?P<month>[0-9]{1,2})[-/.](?P<day>[0-9]{1,2})",
    _EITHER_ORDER,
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
    # Spreadsheets write a month as Jan-20, and a day as 20-Jan.
    rf"{_NAME}[-/](?P<year>[0-9]{{2}})",
)
_FISCAL_YEAR = re.compile(r"\D*([0-9]{4}) ?[-/–] ?([0-9]{2})\D*")


def are_fiscal_years(texts: Collection[str]) -> bool:
    """Whether each text spans two years, as 2009/10 does. One such text alone may be a month."""
    spans = map(_FISCAL_YEAR.fullmatch, texts)
    return len(texts) > 1 and all(span and (int(span[1]) + 1) % 100 == int(span[2]) for span in spans)


def parse_dates(texts: Sequence[str], partial: bool, first_year: int | None) -> tuple[dict[str, date], str | None]:
    """The date of each text that is one, and a text that leaves the order of day and month in doubt, if any does.

    One order serves for all the texts. `partial` takes a month without a day for a date.
    """
    forms = [re.compile(form) for form in _WHOLE + (_PARTIAL if partial and not are_fiscal_years(texts) else ())]
    day_first = {text: day for text in texts if (day := _parse(text, forms, True, first_year))}
    if not any(re.match(_EITHER_ORDER, text) for text in texts):
        return day_first, None
    month_first = {text: day for text in texts if (day := _parse(text, forms, False, first_year))}
    if len(day_first) != len(month_first):
        return max(day_first, month_first, key=len), None
    return day_first, next((text for text in texts if day_first.get(text) != month_first.get(text)), None)


def any_date(texts: Sequence[str], partial: bool = False) -> bool:
    return bool(parse_dates(texts, partial, None)[0])


def parse_formatted(texts: Iterable[str], form: str, first_year: int | None) -> dict[str, date]:
    """The date of each text that has this `strptime` format."""
    dates = {}
    for text in texts:
        with suppress(ValueError, OverflowError, re.error):
            moment = datetime.strptime(text, form)
            dates[text] = naive(moment.replace(year=_full_year(moment.year, first_year)) if "%y" in form else moment)
    return dates


def of_doubtful_century(dates: dict[str, date], form: str) -> list[str]:
    """The texts whose two-digit year fell after next year. 15-Jun-55 may be a birth in 1955, or a bond due in 2055."""
    next_year = date.today().year + 1
    late = [text for text, moment in dates.items() if moment.year > next_year]
    if "%" in form:
        return late if "%y" in form else []
    return [text for text in late if str(dates[text].year) not in text and not _ISO.match(text)]


def _full_year(year: int, first_year: int | None) -> int:
    """The year with the same last two digits among the hundred from `first_year`, by default strptime's."""
    first = first_year or 1969
    return first + (year - first) % 100


def format_like(text: str, order: str) -> str:
    """The quoted format of a date such as 01/02/24 10:30, with the day and month in this order."""
    long_year = re.match(r"\d+.\d+.\d{4}", text)
    form, has_am_pm = re.subn(r"(?i)[ap]m$", "%p", text)
    fields = iter([*order, "Y" if long_year else "y", "I" if has_am_pm else "H", "M", "S", "f"])
    return '"' + re.sub(r"[0-9]+", lambda _: f"%{next(fields)}", form) + '"'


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
            parts["day" if day_first else "month"] = parts["first"]
            parts["month" if day_first else "day"] = parts["second"]
        year = _full_year(int(parts["year"]), first_year) if len(parts["year"]) == 2 else int(parts["year"])
        month = _MONTH.get(parts["month"]) or int(parts["month"])
        hour, minute, second, fraction, am_pm = clock.groups("0") if clock else "00000"
        hours = int(hour) if am_pm == "0" else int(hour) % 12 + (12 if am_pm == "p" else 0)
        return datetime(
            year, month, int(parts.get("day", 1)), hours, int(minute), int(second), int(fraction.ljust(6, "0"))
        )
    except (ValueError, OverflowError):
        return None
