"""What a test's result amounts to. With very many rows a test rejects a departure too small to matter."""

import math

from reportgen.expressions.syntax import fold
from reportgen.report.context import ModelContext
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
    **dict.fromkeys(_OF_SERIAL_CORRELATION, 0.05),
}
"""For each test, the `Test.size` under which a departure is tiny."""


def rejection_tone(p_value: float, level: float = TEST_LEVEL) -> str:
    """A p-value's verdict: `bad` where the test rejects, `good` where it does not, and `none` for NaN."""
    if math.isnan(p_value):
        return "none"
    return "bad" if p_value < level else "good"


def tone(name: str, test: Test | Skipped, rows: int) -> str:
    """The verdict on a test of the assumptions: good, bad, none, or minor for a tiny departure in many rows."""
    if isinstance(test, Skipped) or is_saturated(name, test, rows):
        return "none"
    verdict = rejection_tone((test.by_cluster or test).p_value)
    is_tiny = rows >= MANY_ROWS and abs(test.size) < _TINY_SIZE.get(name, 0)
    return "minor" if verdict == "bad" and is_tiny else verdict


def is_allowed_for(context: ModelContext, test: str) -> bool:
    """Whether the model's standard errors hold even where this test rejects."""
    errors, panel = context.model.errors, context.spec.data.panel
    if test in _OF_VARIANCE:
        return errors.entry.is_robust
    by_unit = panel and fold(panel) in map(fold, errors.cluster_columns)
    return test in _OF_SERIAL_CORRELATION and bool(errors.lags or by_unit)


def is_inconclusive(context: ModelContext, test: str) -> bool:
    """Whether a rejection by this test proves little, as it assumes independent rows and the model's may not be."""
    model = context.model
    if test not in (*_OF_VARIANCE, *_NORMALITY, "hosmer_lemeshow"):
        return False
    if model.errors.clusters or model.errors.lags:
        return True
    # Without a time, the serial tests see only the file's order.
    tests = dict(model.tests or {}) if context.spec.data.time else {}
    if model.assumptions and model.assumptions.serial:
        tests[model.assumptions.serial_test] = model.assumptions.serial
    return any(tone(name, tests[name], model.fit.n) == "bad" for name in _OF_SERIAL_CORRELATION if name in tests)


def is_saturated(name: str, test: Test, rows: int) -> bool:
    """Whether White's auxiliary regression has a term for every row, so that n·R² is n whatever the errors."""
    return name == "white" and test.df[0] + 1 >= rows


def collinearity_tone(vif: float) -> str:
    """The one verdict on a generalized VIF, for page one and for the table alike."""
    if math.isnan(vif):
        return "none"
    if vif > HIGH_VIF:
        return "bad"
    return "minor" if vif > MODERATE_VIF else "good"
