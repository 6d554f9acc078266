"""The tests of a fit's residuals, by name, and what the findings rest on."""

import math
from dataclasses import replace
from functools import cached_property

import numpy as np

from reportgen.catalog import MAX_SHAPIRO_ROWS, TESTS, ErrorChoice
from reportgen.stats.arrays import quiet
from reportgen.stats.covariance.sandwich import covariance
from reportgen.stats.diagnostics.influence import RowMeasures
from reportgen.stats.diagnostics.normality import Ordered
from reportgen.stats.diagnostics.results import TEST_LEVEL, Assumptions, Skipped, Test
from reportgen.stats.diagnostics.serial import Residuals
from reportgen.stats.fitted import Fitted
from reportgen.stats.inference.drivers import drivers

_MIN_ROWS_A_LEVEL = 5
"""With fewer, absorbed effects tie the residuals of a level so closely that tests of their spread and shape mislead."""


class Diagnosis:
    """One fit's diagnostics. Each is computed once, however many tests, findings and figures use it."""

    def __init__(self, fitted: Fitted) -> None:
        self.fitted, self.kernel, self.rows = fitted, fitted.kernel, RowMeasures(fitted)
        self._tests: dict[str, Test | Skipped] = {}

    @cached_property
    def ordered(self) -> Ordered:
        return Ordered(self.fitted.residuals)

    @cached_property
    def in_time(self) -> Residuals:
        return Residuals(self.kernel)

    def test(self, name: str) -> Test | Skipped:
        if name not in self._tests:
            self._tests[name] = self._run(name)
        return self._tests[name]

    @quiet
    def _run(self, name: str) -> Test | Skipped:
        entry, fitted = TESTS[name], self.fitted
        if fitted.exact:
            return Skipped("exact_fit")
        if entry.needs_predictors and len(fitted.names) == fitted.design.intercept:
            return Skipped("no_predictors")
        if fitted.n < (fewest := max(entry.min_rows, fitted.parameters() + entry.min_df)):
            return Skipped("too_few_rows", fewest)
        if entry.max_rows and fitted.n > entry.max_rows:
            return Skipped("too_many_rows", entry.max_rows)
        if entry.needs_long_levels and fitted.n < _MIN_ROWS_A_LEVEL * (fitted.parameters() - self.kernel.rank):
            return Skipped("short_levels", _MIN_ROWS_A_LEVEL)
        if entry.needs_leverage and not self.rows.available:
            return Skipped("too_many_levels")
        subject = getattr(self, entry.takes)
        if isinstance(subject, Residuals) and subject.times_repeat:
            return Skipped("needs_panel")
        # Without an intercept, the residuals can all be equal and yet not 0.
        if isinstance(subject, Ordered) and subject.squares <= self.kernel.noise**2:
            return Skipped("degenerate")
        test: Test | Skipped = entry.function(name)(subject)
        if isinstance(subject, Ordered) and isinstance(test, Test):
            return replace(test, size=math.hypot(subject.shape[0], subject.shape[1] / 2))
        return test


@quiet
def assumptions(
    diagnosis: Diagnosis, errors: ErrorChoice, confidence: float, series: bool, controls: tuple[str, ...]
) -> Assumptions:
    """The checks behind page one, with the drivers again under robust errors and without the most influential row."""
    fitted = diagnosis.fitted
    variance = diagnosis.test("koenker")
    robust = without = None
    robust_kind = "HC1" if fitted.absorbed else "HC3"
    rejects = isinstance(variance, Test) and variance.p_value < max(TEST_LEVEL, 1 - confidence)
    if rejects and errors == ErrorChoice():
        robust = drivers(covariance(fitted, ErrorChoice(robust_kind)), confidence, controls)
    rows = diagnosis.rows
    strongest = rows.first_largest(rows.sizes("cooks_distance")) if rows.available else None
    if strongest is not None and fitted.df > 1 and fitted.without:
        without = drivers(covariance(fitted.without(strongest), errors), confidence, controls)
    normality_test = "shapiro_wilk" if fitted.n <= MAX_SHAPIRO_ROWS else "anderson_darling"
    serial_test = "wooldridge" if diagnosis.in_time.has_several_units else "breusch_godfrey"
    decisive = np.flatnonzero(rows.leverage == 1) if rows.available else np.zeros(0, np.intp)
    return Assumptions(
        variance=variance,
        form=diagnosis.test("reset"),
        normality=diagnosis.test(normality_test),
        normality_test=normality_test,
        outlier=diagnosis.test("outlier"),
        serial=diagnosis.test(serial_test) if series else None,
        serial_test=serial_test,
        robust=robust,
        robust_kind=robust_kind,
        strongest_row=None if strongest is None else rows.describe(strongest),
        without_row=without,
        leverage_one=len(decisive),
        first_leverage_one=fitted.design.row(int(decisive[0])) if len(decisive) else None,
    )
