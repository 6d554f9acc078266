"""The distributions that a test's statistic is compared with."""

from dataclasses import dataclass
from typing import Literal

from scipy import special


@dataclass(frozen=True)
class Distribution:
    name: Literal["t", "normal", "F", "chi2"]
    df: tuple[float, ...] = ()

    @property
    def is_signed(self) -> bool:
        return self.name in ("t", "normal")

    def p_value(self, statistic: float) -> float:
        """Both tails for t and the normal; the upper tail for F and χ²."""
        if self.name == "t":
            return float(2 * special.stdtr(*self.df, -abs(statistic)))
        if self.name == "normal":
            return float(2 * special.ndtr(-abs(statistic)))
        return float((special.fdtrc if self.name == "F" else special.chdtrc)(*self.df, abs(statistic)))

    def critical(self, confidence: float) -> float:
        """The two-sided critical value of t or the normal."""
        probability = (1 + confidence) / 2
        return float(special.stdtrit(*self.df, probability) if self.name == "t" else special.ndtri(probability))
