"""The tests of a fit's residuals, by name, and what the findings rest on."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from scipy import special

from reportgen.stats.arrays import finite, quiet
from reportgen.stats.covariance.sandwich import Covariance, ErrorKind, covariance
from reportgen.stats.diagnostics import auxiliary, normality
from reportgen.stats.diagnostics.influence import RowMeasures
from reportgen.stats.diagnostics.results import TEST_LEVEL, Assumptions, Skipped, Test
from reportgen.stats.estimators.least_squares import LeastSquares
from reportgen.stats.inference.effects import key_effects

MAX_SHAPIRO_ROWS = 5_000


class Diagnosis:
    """One fit's diagnostics. Each is computed once, however many tests, findings and figures use it."""

    def __init__(self, fit: LeastSquares) -> None:
        self.fit = fit
        self.rows = RowMeasures(fit)
        self._outcomes: dict[str, Test | Skipped] = {}

    @cached_property
    def ordered(self) -> normality.Ordered:
        return normality.Ordered(self.fit.ordered_residuals)

    @quiet
    def test(self, name: str) -> Test | Skipped:
        if name not in self._outcomes:
            self._outcomes[name] = TESTS[name].obstacle(self) or TESTS[name].run(self)
        return self._outcomes[name]


@dataclass(frozen=True)
class _Entry:
    run: Callable[[Diagnosis], Test | Skipped]
    min_rows: int = 3
    max_rows: int | None = None
    min_df: int = 1
    needs_predictors: bool = False
    needs_spread: bool = False
    """Without an intercept, the residuals can all be equal and yet not 0."""

    def obstacle(self, diagnosis: Diagnosis) -> Skipped | None:
        fit = diagnosis.fit
        if fit.exact:
            return Skipped("exact_fit")
        if self.needs_predictors and fit.rank == fit.design.intercept:
            return Skipped("no_predictors")
        if fit.n < (least := max(self.min_rows, fit.rank + self.min_df)):
            return Skipped("too_few_rows", least)
        if self.max_rows and fit.n > self.max_rows:
            return Skipped("too_many_rows", self.max_rows)
        if self.needs_spread and diagnosis.ordered.squares <= fit.noise**2:
            return Skipped("degenerate")
        return None


def _of_fit(test: Callable[[LeastSquares], Test | Skipped], **needs: Any) -> _Entry:
    return _Entry(lambda diagnosis: test(diagnosis.fit), **needs)


def _of_shape(test: Callable[[normality.Ordered], Test], **needs: Any) -> _Entry:
    def run(diagnosis: Diagnosis) -> Test:
        skewness, excess_kurtosis = diagnosis.ordered.shape
        return replace(test(diagnosis.ordered), size=math.hypot(skewness, excess_kurtosis / 2))

    return _Entry(run, needs_spread=True, **needs)


def _outlier(diagnosis: Diagnosis) -> Test | Skipped:
    """The largest studentized residual in size, with its Bonferroni p-value. Equals `car::outlierTest`."""
    values, df = diagnosis.rows.studentized, diagnosis.fit.df - 1
    position = diagnosis.rows.first_largest(values)
    if position is None:
        return Skipped("degenerate")
    size, tested = abs(values[position]), np.count_nonzero(~np.isnan(values))
    p_value = min(1.0, float(2 * tested * special.stdtr(df, -size)))
    return Test(finite(size), p_value, (df,), row=diagnosis.fit.design.row(position))


TESTS = {
    "breusch_pagan": _of_fit(auxiliary.breusch_pagan, needs_predictors=True),
    "koenker": _of_fit(auxiliary.koenker, needs_predictors=True),
    "white": _of_fit(auxiliary.white, needs_predictors=True),
    "shapiro_wilk": _of_shape(normality.shapiro_wilk, max_rows=MAX_SHAPIRO_ROWS),
    "kolmogorov_smirnov": _of_shape(normality.kolmogorov_smirnov, min_rows=5),
    "cramer_von_mises": _of_shape(normality.cramer_von_mises, min_rows=8),
    "anderson_darling": _of_shape(normality.anderson_darling, min_rows=8),
    "jarque_bera": _of_shape(normality.jarque_bera),
    "durbin_watson": _of_fit(auxiliary.durbin_watson),
    "breusch_godfrey": _of_fit(auxiliary.breusch_godfrey, min_df=2),
    "reset": _of_fit(auxiliary.reset, needs_predictors=True),
    "outlier": _Entry(_outlier, min_df=2),
}


@quiet
def assumptions(diagnosis: Diagnosis, cov: Covariance, confidence: float, series: bool) -> Assumptions:
    fit, errors = diagnosis.fit, cov.errors
    variance = diagnosis.test("koenker")
    rejects = isinstance(variance, Test) and variance.p_value < max(TEST_LEVEL, 1 - confidence)
    robust = covariance(fit, ErrorKind("HC3")) if rejects and errors.kind == "classical" else None
    normality_test = "shapiro_wilk" if fit.n <= MAX_SHAPIRO_ROWS else "anderson_darling"
    strongest = diagnosis.rows.first_largest(diagnosis.rows.cooks_distance)
    without = None
    if strongest is not None and fit.df > 1:
        without = covariance(fit.without(strongest), ErrorKind(errors.kind, errors.cluster, errors.lags))
    pivotal = np.flatnonzero(diagnosis.rows.leverage == 1)
    return Assumptions(
        variance=variance,
        form=diagnosis.test("reset"),
        normality=diagnosis.test(normality_test),
        normality_test=normality_test,
        outlier=diagnosis.test("outlier"),
        serial=diagnosis.test("breusch_godfrey") if series else None,
        robust=None if robust is None else key_effects(robust, confidence),
        strongest_row=None if strongest is None else diagnosis.rows.describe(strongest),
        without_row=None if without is None else key_effects(without, confidence),
        leverage_one=len(pivotal),
        first_leverage_one=fit.design.row(int(pivotal[0])) if len(pivotal) else None,
    )
