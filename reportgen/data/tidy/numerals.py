"""One number, as people and spreadsheets write it."""

import math
import re
from functools import cache
from typing import NamedTuple

_SPELLINGS = str.maketrans({"−": "-", "–": "-", "‐": "-", "‑": "-", "’": "'"} | dict.fromkeys("\xa0\u202f\u2009", " "))
# East Asian keyboards type ASCII at full width.
_SPELLINGS |= {code + 0xFEE0: chr(code) for code in range(0x21, 0x7F)}
_CURRENCY = r"(?:[A-Z]{0,3}\$|[€£¥₹₩₽₺₪₱₲₡]|S/\.?|USD|EUR|GBP|BRL|MXN|ARS|CLP|COP|PEN|CHF|CAD|AUD|JPY|CNY|INR)"
_INFINITY = re.compile(r"[-+]?(?:inf|infinity|∞)", re.IGNORECASE)
_LONGEST = 400


class Numeral(NamedTuple):
    value: float
    unit: str = ""
    """A currency or %."""
    thousands: str = ""


def parse_number(text: str, decimal: str | None = None) -> float | None:
    """The finite number that the text spells with either decimal mark, or None.

    Only 1,234 and 1.234 can be read both ways. `decimal` settles those; without it, the mark is a decimal mark.
    """
    first = decimal or ("," if "," in text else ".")
    numeral = read_numeral(text.strip(), first) or read_numeral(text.strip(), other_mark(first))
    return numeral.value if numeral and math.isfinite(numeral.value) else None


def other_mark(decimal: str) -> str:
    return "," if decimal == "." else "."


def read_numeral(text: str, decimal: str) -> Numeral | None:
    """Stripped text as a number with this decimal mark. 12% is 0.12, as in the spreadsheet that wrote it."""
    if plain_pattern(decimal).fullmatch(text):
        return Numeral(float(text.replace(",", ".")))
    text = text if text.isascii() else text.translate(_SPELLINGS)
    if len(text) > _LONGEST or not (match := _formatted_pattern(decimal).fullmatch(text)):
        return Numeral(float(text.replace("∞", "inf"))) if _INFINITY.fullmatch(text) else None
    lead, unit_before, middle, whole, thousands, fraction, exponent, trail, unit_after, end = match.groups("")
    signs = (lead + middle + trail + end).replace(" ", "")
    unit = unit_before or unit_after
    if not (whole or fraction):
        # The accounting format shows zero as a dash beside the currency.
        return Numeral(0.0, unit) if signs == "-" and unit not in ("", "%") else None
    if signs not in ("", "+", "-", "()") or (unit_before and unit_after) or (thousands and exponent):
        return None
    # Without a fraction, "18-" is more likely a band than a debit.
    if "-" in trail and not fraction:
        return None
    power = int(exponent or 0) - (2 if unit == "%" else 0)
    value = float(f"{whole.replace(thousands, '') or 0}.{fraction}e{power}")
    return Numeral(-value if signs in ("-", "()") else value, unit, thousands)


@cache
def plain_pattern(decimal: str) -> re.Pattern[str]:
    """The numbers that `float` reads, once the mark is a point."""
    return re.compile(rf"[-+]?+(?:[0-9]++(?:[{decimal}][0-9]*+)?+|[{decimal}][0-9]++)(?:[eE][-+]?+[0-9]++)?+")


@cache
def _formatted_pattern(decimal: str) -> re.Pattern[str]:
    """The numbers with thousands marks, a currency or %, or brackets for a minus sign."""
    # A first group never starts with 0, so that 0,435 cannot be 435. India groups by two, then three.
    indian = r"(?:[0-9]{2},)*" if decimal == "." else ""
    grouped = rf"[1-9][0-9]{{0,2}}(?P<mark>[{other_mark(decimal)} ']){indian}[0-9]{{3}}(?:(?P=mark)[0-9]{{3}})*"
    return re.compile(
        rf"([-+( ]*+)({_CURRENCY}|%)?([-+( ]*+)({grouped}|[0-9]*+)(?:[{decimal}]([0-9]*+))?(?:[eE]([-+]?[0-9]+))?"
        rf"([-) ]*+)({_CURRENCY}|%)?([) ]*+)"
    )
