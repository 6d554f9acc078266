"""What a test's result amounts to. With very many rows a test rejects a departure too small to matter."""

import math

from reportgen.report.brief import TEST_LEVEL
from reportgen.report.words import Words
from reportgen.stats.values import Skipped, Test

MANY_ROWS = 1_000
_TINY_SIZE = {"koenker": 0.005, "breusch_pagan": 0.005, "white": 0.005, "reset": 0.005, "breusch_godfrey": 0.05}
_NORMALITY = ("shapiro_wilk", "kolmogorov_smirnov", "cramer_von_mises", "anderson_darling", "jarque_bera")


def tone(name: str, test: Test | Skipped, rows: int, shape: tuple[float, float] | None = None) -> str:
    """good, bad, minor for a tiny departure, or none. `shape` is the residuals' skewness and excess kurtosis."""
    if isinstance(test, Skipped) or math.isnan(test.p_value):
        return "none"
    if test.p_value >= TEST_LEVEL:
        return "good"
    if name in _NORMALITY:
        tiny = shape is not None and is_near_normal(*shape)
    else:
        tiny = abs(test.size) < _TINY_SIZE.get(name, 0)
    return "minor" if tiny and rows >= MANY_ROWS else "bad"


def is_near_normal(skewness: float, excess_kurtosis: float) -> bool:
    return abs(skewness) < 0.2 and abs(excess_kurtosis) < 0.4


def why_skipped(words: Words, skipped: Skipped) -> str:
    key = skipped.skipped + ("_limit" if skipped.limit is not None and skipped.skipped.endswith("_rows") else "")
    return words(f"skipped.{key}", limit=skipped.limit)
