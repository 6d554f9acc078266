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
    found = read_numeral(text.strip(), first) or read_numeral(text.strip(), other_mark(first))
    return found.value if found and math.isfinite(found.value) else None


def other_mark(decimal: str) -> str:
    return "," if decimal == "." else "."


def read_numeral(text: str, decimal: str) -> Numeral | None:
    """Stripped text as a number with this decimal mark. 12% is 0.12, as in the spreadsheet that wrote it."""
    if plain_pattern(decimal).fullmatch(text):
        return Numeral(float(text.replace(",", ".")))
    text = text if text.isascii() else text.translate(_SPELLINGS)
    if len(text) > _LONGEST or not (match := _formatted_pattern(decimal).fullmatch(text)):
        return Numeral(float(text.replace("∞", "inf"))) if _INFINITY.fullmatch(text) else None
    lead, before, middle, whole, mark, fraction, exponent, trail, after, end = match.groups("")
    signs = (lead + middle + trail + end).replace(" ", "")
    if not (whole or fraction):
        # The accounting format shows zero as a dash beside the currency.
        return Numeral(0.0, before or after) if signs == "-" and (before or after) not in ("", "%") else None
    # Without a fraction, "18-" is more likely a band than a debit.
    if (
        signs not in ("", "+", "-", "()")
        or (before and after)
        or (mark and exponent)
        or ("-" in trail and not fraction)
    ):
        return None
    power = int(exponent or 0) - (2 if "%" in (before, after) else 0)
    value = float(f"{whole.replace(mark, '') or 0}.{fraction}e{power}")
    return Numeral(-value if signs in ("-", "()") else value, before or after, mark)


@cache
def plain_pattern(decimal: str) -> re.Pattern[str]:
    """The numbers that `float` reads, once the mark is a point."""
    return re.compile(rf"[-+]?+(?:[0-9]++(?:[{decimal}][0-9]*+)?+|[{decimal}][0-9]++)(?:[eE][-+]?+[0-9]++)?+")


@cache
def _formatted_pattern(decimal: str) -> re.Pattern[str]:
    # A first group never starts with 0, so that 0,435 cannot be 435. India groups by two, then three.
    indian = r"(?:[0-9]{2},)*" if decimal == "." else ""
    grouped = rf"[1-9][0-9]{{0,2}}(?P<mark>[{other_mark(decimal)} ']){indian}[0-9]{{3}}(?:(?P=mark)[0-9]{{3}})*"
    return re.compile(
        rf"([-+( ]*+)({_CURRENCY}|%)?([-+( ]*+)({grouped}|[0-9]*+)(?:[{decimal}]([0-9]*+))?(?:[eE]([-+]?[0-9]+))?"
        rf"([-) ]*+)({_CURRENCY}|%)?([) ]*+)"
    )
