"""Logit, probit and Poisson, by iteratively reweighted least squares. Equals R's `glm`."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from reportgen.errors import DataError
from reportgen.stats.arrays import blocks, quiet
from reportgen.stats.design.matrix import Design
from reportgen.stats.diagnostics.calibration import roc_curve
from reportgen.stats.estimators import separation
from reportgen.stats.estimators.absorbed.poisson import WithinSteps
from reportgen.stats.estimators.families import LOGISTIC, NORMAL, POISSON, Family
from reportgen.stats.estimators.least_squares import LeastSquares
from reportgen.stats.fitted import Fitted
from reportgen.stats.results import Array

MAX_ITERATIONS = 100
_CONVERGED = 1e-5
"""A step that moves no row's η by more than this is the last but one. Newton's method squares the error each time."""
_MAX_RESIDUAL = 1e10
"""A row that the model all but rules out is given more weight, so that its working residual stays below this.
The solution does not depend on the weights."""

Solver = Callable[[Design], LeastSquares]
"""The weighted least-squares step."""


def logit(design: Design) -> Fitted:
    return with_statistics(maximize(design, LOGISTIC), LOGISTIC)


def probit(design: Design) -> Fitted:
    return with_statistics(maximize(design, NORMAL), NORMAL)


def poisson(design: Design) -> Fitted:
    if design.absorbed is None:
        return with_statistics(maximize(design, POISSON), POISSON)
    steps = WithinSteps()
    return with_statistics(steps.with_effects(maximize(design, POISSON, steps)), POISSON)


@dataclass(frozen=True)
class _Point:
    """A linear predictor, and the weighted regression whose fitted values are the next one."""

    eta: Array
    log_likelihood: float
    response: Array
    weights: Array

    @classmethod
    def at(cls, eta: Array, design: Design, family: Family, expected: bool = False) -> "_Point":
        """With the observed information, which is Newton's method; or with the `expected`."""
        y, total, response, weights = design.y, 0.0, np.empty(design.n), np.empty(design.n)
        for rows in blocks(design.n, 4):
            likelihood, score, information = family.derivatives(y[rows], eta[rows])
            if expected:
                information = family.information(eta[rows])
            information = np.maximum(information, np.abs(score) / _MAX_RESIDUAL + 1e-200)
            prior = 1.0 if design.weights is None else design.weights[rows]
            total += float(np.sum(likelihood * prior))
            response[rows], weights[rows] = eta[rows] + score / information, information * prior
        return cls(eta, total, response, weights)

    def step(self, design: Design, solve: Solver) -> tuple[LeastSquares, Array]:
        kernel = solve(design.replacing({-1: self.response}, self.weights))
        return kernel, self.response - kernel.design.unweighted(kernel.residuals)


@quiet
def maximize(design: Design, family: Family, solve: Solver = LeastSquares) -> Fitted:
    """Rows that some terms predict perfectly are set aside, as the likelihood has no maximum with them."""
    whole = design
    while isinstance(eta := _iterate(design, family, solve), separation.Separation):
        design = separation.set_aside(design, eta)
    # The information is taken at the solution, and not one step before it.
    kernel, eta = _Point.at(eta, design, family, expected=True).step(design, solve)
    lost = separation.lost_coefficients(whole, design, kernel.aliasing)
    return Fitted.of(
        kernel,
        design=design,
        dispersion=1.0,
        df=math.inf,
        link=family.link,
        linear_predictor=eta,
        details=lambda *_: {"separated": lost, "success": design.success},
    )


def _iterate(design: Design, family: Family, solve: Solver) -> Array | separation.Separation:
    """The linear predictor at the maximum, or the direction in which the likelihood rises for ever."""
    start = family.link.predictor((design.y + np.average(design.y, weights=design.weights)) / 2)
    # The start is no combination of the columns, so the first step is neither judged nor read for separation.
    point, bounds = replace(_Point.at(start, design, family), log_likelihood=-math.inf), family.bounds(design.y)
    for _ in range(MAX_ITERATIONS):
        kernel, eta = point.step(design, solve)
        step = eta - point.eta
        if math.isfinite(point.log_likelihood):
            if all((abs(step[some]) <= _CONVERGED * (1 + abs(eta[some]) / 10)).all() for some in blocks(design.n)):
                return eta
            rows = separation.separated_rows(step, bounds, point.response)
            if rows.any() and separation.frees_a_coefficient(design, rows, kernel.rank):
                return separation.Separation(rows, kernel.aliasing.padded(kernel.coefficients))
        del kernel
        point = _no_worse(point, step, design, family)
    raise DataError(
        f"the likelihood reached no maximum in {MAX_ITERATIONS} steps on {design.table.origin.name}. Some terms "
        "nearly predict the response, or a value is extreme. Remove terms, or check the largest values."
    )


def _no_worse(point: _Point, step: Array, design: Design, family: Family) -> _Point:
    """The step, halved until the likelihood does not fall."""
    least = point.log_likelihood - 1e-10 * abs(point.log_likelihood)
    for halvings in range(60):
        following = _Point.at(point.eta + step / 2**halvings, design, family)
        if following.log_likelihood > least:
            return replace(following, log_likelihood=-math.inf) if halvings and least == -math.inf else following
    return point


@quiet
def with_statistics(fitted: Fitted, family: Family) -> Fitted:
    """McFadden's pseudo R² is measured against the response's mean."""
    design, y, parameters = fitted.design, fitted.design.y, fitted.parameters()
    weights = np.ones(design.n) if design.weights is None else design.weights
    constant, mean = float(weights @ family.constant(y)), np.average(y, weights=weights)
    assert fitted.linear_predictor is not None
    own = constant + _Point.at(fitted.linear_predictor, design, family).log_likelihood
    # At a constant η the log-likelihood is linear in y, so its values at 0 and 1 give its sum.
    at_zero, at_one = family.derivatives(np.array([0.0, 1.0]), family.link.predictor(np.full(2, mean)))[0]
    null = constant + float(weights.sum() * (at_zero + mean * (at_one - at_zero)))
    statistics: dict[str, Any] = {
        "log_likelihood": own,
        "aic": 2 * parameters - 2 * own,
        "bic": math.log(design.n) * parameters - 2 * own,
        "pseudo_r_squared": 1 - own / null if null else math.nan,
    }
    if family.binary:
        false_alarms, hits = roc_curve(fitted)
        statistics["auc"] = float(np.trapezoid(hits, false_alarms))
    return replace(fitted, statistics=statistics)
