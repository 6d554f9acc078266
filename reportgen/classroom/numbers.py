"""Numbers as students write them: what reads as one, and significant figures."""

import re
import unicodedata
from typing import Any

import numpy as np

from reportgen.stats.results import Array

_DIGITS = (
    r"\d+(?:[.,]\d*)?|[.,]\d+"
    r"|[1-9]\d{0,2}(?:[ ',]\d{3})+(?:\.\d*)?"
    r"|[1-9]\d{0,2}(?:[ '.]\d{3})+(?:,\d*)?"
)
_POWER = r"(?:e(?=[-+]?\d)|[x×*·] ?10 ?(?:\^|\*\*|(?=[-+])) ?)\(?([-+]?\d{1,3})\)?"
NUMBER = rf"([-+]?) ?(?:r?\$|[€£])? ?({_DIGITS}) ?(?:{_POWER}|/ ?(?=[0.,]*[1-9])({_DIGITS}))? ?(%?)€?"
"""For text as `normalized` leaves it. The worksheet's script is given this same pattern, so the two agree."""
LONGEST_NUMBER = 100


def normalized(text: str) -> str:
    """The text with plain signs and spaces, and 10⁻³ as 10^-3. worksheet.js does the same."""
    text = unicodedata.normalize("NFKC", re.sub(r"10(?=[⁻⁺⁰¹²³⁴-⁹])", "10^", text))
    return " ".join(re.sub("[−–‐]", "-", text).replace("’", "'").lower().split())


def values_by_mark(text: str) -> dict[str, float]:
    """The text's value under each decimal mark that it can have. Only 1,234 and 1.234 differ by the mark."""
    text = normalized(text)
    if len(text) > LONGEST_NUMBER or not (match := re.fullmatch(NUMBER, text, re.ASCII)):
        return {}
    sign, digits, power, divisor, percent = match.groups("")
    exponent = int(power or 0) - (2 if percent else 0)
    divisors = _by_mark(divisor or "1")
    return {
        mark: float(f"{sign}{numerator}e{exponent}") / float(divisors.get(mark) or next(iter(divisors.values())))
        for mark, numerator in _by_mark(digits).items()
    }


def _by_mark(digits: str) -> dict[str, str]:
    """The digits as Python writes a float, under each decimal mark that they can have."""
    floats = {}
    for mark, thousands in (".,", ",."):
        whole, _, fraction = digits.partition(mark)
        if re.fullmatch(rf"\d*|[1-9]\d{{0,2}}(?:[ '{thousands}]\d{{3}})+", whole) and re.fullmatch(r"\d*", fraction):
            floats[mark] = re.sub(r"\D", "", whole) + "." + fraction
    return floats


def last_figure(values: Array, figures: Any) -> Array:
    """A unit in the last of so many significant figures: 0.01 for 12.34 and four. It is 0 for 0."""
    with np.errstate(all="ignore"):
        return 10.0 ** (np.floor(np.log10(np.abs(values)) + 1e-12) + 1 - figures)


def rounded(values: Array, figures: Any) -> Array:
    """To so many significant figures. Halves go away from zero, as people round them."""
    step = np.where(values == 0, 1.0, last_figure(values, figures))
    return np.trunc(values / step + np.copysign(0.5 + 1e-9, values)) * step
