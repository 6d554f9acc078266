"""What counts as a number in an answer. The worksheet's script is given the same pattern, so the two agree."""

import re
import unicodedata

_DIGITS = (
    r"\d+(?:[.,]\d*)?|[.,]\d+"
    r"|[1-9]\d{0,2}(?:[ ',]\d{3})+(?:\.\d*)?"
    r"|[1-9]\d{0,2}(?:[ '.]\d{3})+(?:,\d*)?"
)
_POWER = r"(?:e(?=[-+]?\d)|[x×*·] ?10 ?(?:\^|\*\*|(?=[-+])) ?)\(?([-+]?\d{1,3})\)?"
NUMBER = rf"([-+]?) ?(?:r?\$|[€£])? ?({_DIGITS}) ?(?:{_POWER}|/ ?(?=[0.,]*[1-9])({_DIGITS}))? ?(%?)€?"
"""In the syntax that Python and JavaScript share, for text as `normalized` leaves it."""
LONGEST_NUMBER = 100


def normalized(text: str) -> str:
    """With plain signs and spaces, and a raised exponent behind a caret. worksheet.js does the same."""
    text = unicodedata.normalize("NFKC", re.sub(r"10(?=[⁻⁺⁰¹²³⁴-⁹])", "10^", text))
    return " ".join(re.sub("[−–‐]", "-", text).replace("’", "'").lower().split())


def readings(text: str) -> dict[str, float]:
    """The text's value under each decimal mark that it can have. Only 1,234 and 1.234 differ by the mark."""
    text = normalized(text)
    if len(text) > LONGEST_NUMBER or not (match := re.fullmatch(NUMBER, text, re.ASCII)):
        return {}
    sign, digits, power, divisor, percent = match.groups("")
    exponent = int(power or 0) - (2 if percent else 0)
    below = _by_mark(divisor or "1")
    return {
        mark: float(f"{sign}{above}e{exponent}") / float(below.get(mark) or next(iter(below.values())))
        for mark, above in _by_mark(digits).items()
    }


def _by_mark(digits: str) -> dict[str, str]:
    found = {}
    for mark, thousands in (".,", ",."):
        whole, _, fraction = digits.partition(mark)
        if re.fullmatch(rf"\d*|[1-9]\d{{0,2}}(?:[ '{thousands}]\d{{3}})+", whole) and re.fullmatch(r"\d*", fraction):
            found[mark] = re.sub(r"\D", "", whole) + "." + fraction
    return found
