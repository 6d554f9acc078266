"""What a test's result amounts to. With very many rows a test rejects a departure too small to matter."""

import math
from dataclasses import dataclass

from reportgen.expressions.syntax import fold
from reportgen.report.blocks import Evidence
from reportgen.report.context import Context
from reportgen.report.words import Words
from reportgen.results import ModelResults
from reportgen.stats.diagnostics.results import TEST_LEVEL, Skipped, Test

MANY_ROWS = 1_000
FEW_CLUSTERS = 30
HIGH_VIF = 10
MODERATE_VIF = 5
_OF_VARIANCE = ("breusch_pagan", "koenker", "white", "dispersion")
_OF_SERIAL_CORRELATION = ("breusch_godfrey", "wooldridge")
_NORMALITY = ("shapiro_wilk", "kolmogorov_smirnov", "cramer_von_mises", "anderson_darling", "jarque_bera")
_TINY_SIZE = {
    **dict.fromkeys(("koenker", "breusch_pagan", "white", "reset"), 0.005),
    **dict.fromkeys(_NORMALITY, 0.2),
    **dict.fromkeys(("breusch_godfrey", "wooldridge"), 0.05),
}


def tone(name: str, test: Test | Skipped, rows: int) -> str:
    """good, bad, minor for a tiny departure, or none."""
    if isinstance(test, Skipped) or math.isnan(test.p_value):
        return "none"
    if name == "white" and is_saturated(test, rows):
        return "none"
    if (test.by_cluster or test).p_value >= TEST_LEVEL:
        return "good"
    return "minor" if rows >= MANY_ROWS and abs(test.size) < _TINY_SIZE.get(name, 0) else "bad"


def is_allowed_for(context: Context, model: ModelResults, test: str) -> bool:
    """Whether the model's standard errors hold even where this test rejects."""
    errors, panel = model.errors, context.spec.data.panel
    if test in _OF_VARIANCE:
        return errors.entry.is_robust
    by_unit = panel and fold(panel) in map(fold, errors.cluster_columns)
    return test in _OF_SERIAL_CORRELATION and bool(errors.lags or by_unit)


def is_saturated(test: Test | Skipped, rows: int) -> bool:
    """Whether the auxiliary regression has a term for every row, so that n·R² is n whatever the errors."""
    return isinstance(test, Test) and test.df[0] + 1 >= rows


def why_skipped(words: Words, skipped: Skipped) -> str:
    key = skipped.skipped + ("_limit" if skipped.limit is not None and skipped.skipped.endswith("_rows") else "")
    return words(f"skipped.{key}", limit=skipped.limit)


@dataclass(frozen=True)
class Check:
    """One reason to trust or doubt the findings."""

    topic: str
    name: str
    tone: str
    verdict: str
    evidence: Evidence
    text: str = ""
    """For page one, in plain words. A check with nothing to say is only listed there."""
    detail: str = ""
    """For the diagnostics: the test behind it, and the words that lead up to `code`."""
    code: str = ""
    """The line of YAML that answers it."""


def collinearity_tone(vif: float) -> str:
    """The one verdict on a generalized VIF, for page one and for the table alike."""
    return "none" if math.isnan(vif) else "bad" if vif > HIGH_VIF else "minor" if vif > MODERATE_VIF else "good"
