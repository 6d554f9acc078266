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
        """Two-sided for t and the normal."""
        if self.name == "t":
            return float(2 * special.stdtr(*self.df, -abs(statistic)))
        if self.name == "normal":
            return float(2 * special.ndtr(-abs(statistic)))
        return float((special.fdtrc if self.name == "F" else special.chdtrc)(*self.df, abs(statistic)))

    def critical(self, confidence: float) -> float:
        """The multiple of the standard error in an interval, for t and the normal."""
        share = (1 + confidence) / 2
        return float(special.stdtrit(*self.df, share) if self.name == "t" else special.ndtri(share))
