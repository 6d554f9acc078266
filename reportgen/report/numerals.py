"""Numbers as text, in a language's marks. A value that is not zero never prints as zero."""

import math
from dataclasses import dataclass

UNDEFINED = "—"
MINUS = "−"
_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def raised(exponent: int | str) -> str:
    return str(exponent).translate(_RAISED)


def magnitude(value: float) -> int:
    """The power of ten of the first significant digit; 0 for zero and for what is undefined."""
    return math.floor(math.log10(abs(value))) if value and math.isfinite(value) else 0


@dataclass(frozen=True)
class Numerals:
    decimal: str
    thousands: str
    percent_sign: str

    def exact(self, value: float, places: int) -> str:
        """Rounded to `places`, even to zero. Negative places round to tens, hundreds and so on."""
        if not math.isfinite(value):
            return UNDEFINED
        text = f"{round(value, places) if places < 0 else value:z,.{max(places, 0)}f}"
        return text.translate({ord(","): self.thousands, ord("."): self.decimal, ord("-"): MINUS})

    def integer(self, value: float) -> str:
        return self.exact(value, 0)

    def fixed(self, value: float, places: int = 3, figures: int = 0) -> str:
        """`places` decimals, but at least `figures` significant digits, and two or three where it would read zero."""
        if not value or not math.isfinite(value):
            return self.exact(value, places)
        power = magnitude(value)
        if power >= 12 or (power < -5 and places + power < max(figures, 1)):
            return self.scientific(value, max(figures, 3 if power < 0 else 5))
        if not round(value, places):
            figures = max(figures, 2)
        if power >= 6:
            places = min(places, max(8 - power, 0))
        return self.exact(value, max(places, figures - 1 - power) if figures else places)

    def significant(self, value: float, figures: int = 3) -> str:
        """Rounded to `figures` significant digits, but with every digit before the decimal mark."""
        return self.fixed(float(f"{value:.{figures}g}") if abs(value) < 10**figures else value, 0, figures)

    def short(self, value: float, figures: int = 7) -> str:
        """Rounded to `figures` significant digits, with no trailing zeros in the decimals."""
        mantissa, times, power = self.significant(value, figures).partition("×")
        if self.decimal in mantissa:
            mantissa = mantissa.rstrip("0").removesuffix(self.decimal)
        return mantissa + times + power

    def scientific(self, value: float, figures: int) -> str:
        mantissa, exponent = f"{value:.{figures - 1}e}".split("e")
        return f"{self.exact(float(mantissa), figures - 1)}×10{raised(int(exponent))}"

    def share(self, value: float, places: int = 3) -> str:
        """A proportion or a correlation, which prints as 0 or ±1 only where it is exactly that."""
        if 0 < abs(value) < 0.5 * 10**-places:
            return f"<{self.exact(10**-places, places)}" if value > 0 else self.significant(value, 1)
        while places < 8 and 1e-12 < 1 - abs(value) < 0.5 * 10**-places:
            places += 1
        return self.exact(value, places)

    def percent(self, share: float, places: int = 1) -> str:
        """A proportion in per cent, which prints as 0% or 100% only where it is exactly that."""
        if 1e-12 < 1 - share < 0.005 * 10**-places:
            return f">{self.exact(100 - 10**-places, places)}{self.percent_sign}"
        return (self.integer(100 * share) if share in (0, 1) else self.fixed(100 * share, places)) + self.percent_sign

    def level(self, share: float) -> str:
        """A confidence or significance level, such as 95% or 97.5%."""
        return self.short(100 * share, 6) + self.percent_sign

    def p_value(self, p: float) -> str:
        if p < 1e-4:
            return f"<{self.exact(1e-4, 4)}"
        # One more digit where rounding would hide which side of a customary level it is on.
        return self.fixed(p, 4 if round(p, 3) in (0.05, 0.1) else 3, 2)

    def p_clause(self, p: float | str) -> str:
        """`p = 0.012` or `p < 0.0001`, unbreakable, from the number or its text."""
        text = p if isinstance(p, str) else self.p_value(p)
        return f"p\u00a0<\u00a0{text[1:]}" if text[0] == "<" else f"p\u00a0=\u00a0{text}"
