"""Two-stage least squares, with its first stages and the tests of its instruments."""

import operator
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from math import nan
from typing import Any

import numpy as np
from scipy import linalg, special

from reportgen.errors import DataError
from reportgen.stats.arrays import Positions, Vector, ratio, rowwise
from reportgen.stats.covariance.sandwich import Covariance, covariance
from reportgen.stats.design.matrix import Design, Term
from reportgen.stats.estimators.absorbed.within import with_effects
from reportgen.stats.estimators.instruments.anderson_rubin import anderson_rubin, instrument_moments
from reportgen.stats.estimators.linear import regression, with_residuals, with_statistics
from reportgen.stats.estimators.rank import RANK_TOLERANCE, triangle_of
from reportgen.stats.estimators.results import FirstStage, Instruments, Overidentification
from reportgen.stats.fitted import Fitted
from reportgen.stats.inference.coefficients import coefficients, wald
from reportgen.stats.results import FTest
from reportgen.workers import in_threads


def instruments(design: Design) -> Fitted:
    """Two-stage least squares. Its scores use the predicted regressors, and its residuals the actual ones."""
    stages = _Stages(design)
    fitted = with_effects(with_statistics(stages.second, likelihood=False), design)
    fitted = replace(fitted, first_stages=tuple(stages.first))
    return fitted.with_details(lambda cov, confidence: {"instruments": stages.tests(cov, confidence)})


class _Stages:
    def __init__(self, design: Design) -> None:
        self.design = design
        self.columns = columns = replace(design, terms=design.terms + design.instruments).demeaned()
        """The regressors and then the instruments."""
        self.start = design.places[design.endogenous[0]].start
        """The place of the first endogenous column, and in a first stage that of the first instrument."""
        self.reduced_terms = design.exogenous + design.instruments
        self.count = columns.width - design.width
        """The number of excluded instruments."""
        self._check_instruments([j for j in range(design.width, columns.width) if not columns.column(j).any()])
        actual = {j: columns.column(j) for j in range(self.start, design.width)}
        self.first = [self._regress(self.reduced_terms, {-1: values}) for values in actual.values()]
        aliased = self.first[0].aliasing.aliased
        self._check_instruments(aliased[aliased >= self.start] + len(actual))
        stages = dict(zip(actual, self.first, strict=True))
        self._check_identified([j for j, fit in stages.items() if fit.kernel.ess <= RANK_TOLERANCE**2 * fit.kernel.tss])
        second = self._regress(design.terms, {j: stage.predicted for j, stage in stages.items()})
        self._check_identified(second.aliasing.aliased[second.aliasing.aliased >= self.start])
        slopes = second.coefficients[-len(self.first) :]
        # y − Xβ = (y − X̂β) − (X − X̂)β.
        residuals = rowwise(lambda e, *first: e - slopes @ first, *(fit.residuals for fit in (second, *self.first)))
        self.second = with_residuals(second, np.asarray(residuals), second.kernel.noise)

    def _regress(self, terms: tuple[Term, ...], replaced: Mapping[int, Vector]) -> Fitted:
        """Least squares on some of the terms, with some columns or the response replaced."""
        return regression(self.columns.with_terms(terms).replacing(replaced, self.design.weights))

    def _check_instruments(self, idle: Sequence[int] | Positions) -> None:
        if len(idle):
            raise DataError(
                f'the instrument "{self.columns.names[idle[0]]}" adds nothing to the other instruments, the predictors '
                "and any absorbed effects. Remove it, or use instruments that vary apart from them."
            )

    def _check_identified(self, positions: Sequence[int] | Positions) -> None:
        if len(positions):
            raise DataError(
                f'the instruments do not move "{self.design.names[positions[0]]}" apart from the other terms and any '
                "absorbed effects, so its effect cannot be estimated. Add an instrument that does, or remove the term."
            )

    def tests(self, cov: Covariance, confidence: float) -> Instruments:
        design, choice = self.design, cov.choice
        tasks: list[Callable[[], Any]] = [
            lambda: [covariance(stage, choice) for stage in self.first],
            lambda: _joint_test_from(covariance(self._control_function(), choice), design.width),
            lambda: coefficients(covariance(self._regress(design.terms, {}), choice), confidence),
            lambda: self._regress(self.reduced_terms, {}) if len(self.first) == 1 and not self.second.exact else None,
        ]
        first, endogeneity, least_squares, reduced = in_threads(operator.call, tasks, design.n)
        stages = (self._first_stage(stage, confidence) for stage in first)
        return Instruments(
            excluded=self.columns.names[design.width :],
            columns={name: self.columns.columns[name] for name in self.columns.names[design.width :]},
            first_stage=dict(zip(design.names[self.start :], stages, strict=True)),
            endogeneity=endogeneity,
            least_squares=least_squares,
            overidentification=self._overidentification(cov) if self.count > len(first) else None,
            anderson_rubin=anderson_rubin(reduced, first[0], self.count, confidence) if reduced else None,
        )

    def _control_function(self) -> Fitted:
        """Least squares with the first stages' residuals added. Copies of the endogenous terms make room for them."""
        residuals = {self.design.width + j: stage.errors for j, stage in enumerate(self.first)}
        return self._regress((*self.design.terms, *map(replace, self.design.endogenous)), residuals)

    def _first_stage(self, cov: Covariance, confidence: float) -> FirstStage:
        kernel = cov.fitted.kernel
        explained = float(np.sum(instrument_moments(cov.fitted, self.count) ** 2))
        return FirstStage(
            **vars(_joint_test_from(cov, self.start)),
            coefficients=coefficients(cov, confidence),
            partial_r_squared=ratio(explained, explained + kernel.rss),
        )

    def _overidentification(self, cov: Covariance) -> Overidentification:
        """Hansen's J, or Sargan's: the least m'S⁻¹m, for m = Z'(y − Xβ) with its covariance S at the 2SLS estimates."""
        residuals, count, df = self.second.residuals, self.count, self.count - len(self.first)
        moment_cov = covariance(with_residuals(self.first[0], residuals), cov.choice)
        name = "hansen" if cov.errors.entry.is_robust else "sargan"
        if np.isnan(_joint_test_from(moment_cov, self.start).statistic):
            return Overidentification(name, df, nan, nan)
        if moment_cov.meat is None:
            variance = np.eye(count) * (residuals @ residuals) / len(residuals)
        else:
            variance = moment_cov.meat[-count:, -count:] / moment_cov.factor
        kernel = self.first[0].kernel
        moments = sum(kernel.basis(rows)[-count:] @ residuals[rows] for rows in self.design.blocks())
        slopes = [instrument_moments(stage, count) for stage in self.first]
        whitened = linalg.solve_triangular(
            np.linalg.cholesky(variance), np.column_stack([*slopes, moments]), lower=True
        )
        statistic = float(triangle_of(whitened)[-1, -1] ** 2)
        return Overidentification(name, df, statistic, float(special.chdtrc(df, statistic)))


def _joint_test_from(cov: Covariance, start: int) -> FTest:
    """The test that the coefficients from this place on are 0."""
    kept = cov.fitted.aliasing.kept
    return wald(cov, np.eye(len(kept))[kept >= start])
