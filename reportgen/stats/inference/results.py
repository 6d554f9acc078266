"""What the findings are written from. None of it is in the JSON."""

from dataclasses import dataclass
from math import nan

from reportgen.stats.results import Effect, Estimate


@dataclass(frozen=True, kw_only=True)
class GroupEffect(Estimate):
    level: str | float
    """The value at which the moderator is held."""


@dataclass(frozen=True, kw_only=True)
class Driver(Effect):
    """An effect as the findings read it. Its estimate is NaN where the design does not identify it.

    One more `kind` is `difference_in_differences`: how much more `column` does at the moderator's second value than at
    its first. For kind `log`, `spread` is that of the column's natural logarithm.
    """

    names: tuple[str, ...] = ()
    """What a config may call it: its variables, and the columns that they name."""
    sources: tuple[str, ...] = ()
    """The columns that those are derived from."""
    whole: bool = False
    """A column of whole numbers, so that a tenth of a unit means nothing."""
    levels_p: float = nan
    """For kind `level`, the p-value of the F test that all the category's levels have the same effect."""
    lags: tuple[int, ...] = ()
    """The lags whose effects are added up in this one."""
    over_time: bool = False
    """A difference in differences that compares before with after, and so is what the study is about."""
    moderator: str = ""
    """A predictor that it interacts with, and in `groups` the effect at some values of that predictor."""
    groups: tuple[GroupEffect, ...] = ()
