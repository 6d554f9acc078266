"""Logit, probit and Poisson, by iteratively reweighted least squares. Equals R's `glm`."""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from reportgen.errors import DataError
from reportgen.stats.arrays import Vector, blocks, in_blocks, quiet, rowwise
from reportgen.stats.design.matrix import Design, Term
from reportgen.stats.diagnostics.calibration import area_under, roc_curve
from reportgen.stats.estimators import separation
from reportgen.stats.estimators.absorbed.poisson import WithinSteps, match_totals
from reportgen.stats.estimators.families import LOGISTIC, NORMAL, POISSON, Family
from reportgen.stats.estimators.least_squares import LeastSquares
from reportgen.stats.fitted import Fitted
from reportgen.stats.results import Array

MAX_ITERATIONS = 100
_CONVERGED = 1e-4
"""A step that moves no row's η by more than this is the last but one. Newton's method squares the error each time."""
_MAX_RESIDUAL = 1e10
"""A row that the model all but rules out is given more weight, so that its working residual stays below this.
The solution does not depend on the weights."""
_SAMPLE_EVERY, _SAMPLE_ROWS, _SAMPLE_STEPS = 31, 100, 8
"""The search starts from the fit to every 31st row, where that has 100 rows a coefficient and converges in 8 steps."""

Solver = Callable[[Design], LeastSquares]
"""The weighted least-squares step."""


def logit(design: Design) -> Fitted:
    return with_statistics(maximize(design, LOGISTIC), LOGISTIC)


def probit(design: Design) -> Fitted:
    return with_statistics(maximize(design, NORMAL), NORMAL)


def observed_probit(design: Design) -> Fitted:
    """With errors from the observed information, as Stata's and statsmodels' `probit` have them."""
    return with_statistics(maximize(design, NORMAL, expected=False), NORMAL)


def poisson(design: Design) -> Fitted:
    if design.absorbed is None:
        return with_statistics(maximize(design, POISSON), POISSON)
    steps = WithinSteps()
    return with_statistics(steps.with_effects(maximize(design, POISSON, steps)), POISSON)


class _Point:
    """A linear predictor, and the weighted regression whose fitted values are the next one."""

    def __init__(self, design: Design, family: Family, eta: Array, expected: bool = False) -> None:
        """With the observed information, which is Newton's method; or with the `expected`."""
        self.design, self.family, self.expected = design, family, expected
        self.response, self.weights = np.empty(design.n), np.empty(design.n)
        self.move(eta)

    def move(self, eta: Array) -> None:
        self.eta = eta
        self.log_likelihood = sum(in_blocks(self._fill, self.design.n, 4))

    def _fill(self, rows: slice) -> float:
        design, eta = self.design, self.eta[rows]
        likelihood, score, information = self.family.derivatives(design.responses[rows], eta)
        if self.expected:
            information = self.family.information(eta)
        information = np.maximum(information, np.abs(score) / _MAX_RESIDUAL + 1e-200)
        self.response[rows] = eta + score / information
        self.weights[rows] = information if design.weights is None else information * design.weights[rows]
        return _total(likelihood, design, rows)

    def step(self, solve: Solver) -> tuple[LeastSquares, Array]:
        """The regression, which holds until the point moves, and the next η."""
        kernel = solve(self.design.replacing({-1: self.response}, self.weights))
        eta = kernel.errors()
        return kernel, np.subtract(self.response, eta, out=eta)

    def is_near(self, eta: Array) -> bool:
        pairs = ((self.eta[rows], eta[rows]) for rows in blocks(len(eta), 4))
        return all((abs(new - old) <= _CONVERGED * (1 + abs(new) / 10)).all() for old, new in pairs)

    def advance(self, eta: Array) -> None:
        """Move there, but halve the step until the likelihood does not fall."""
        earlier, least = self.eta, self.log_likelihood - 1e-10 * abs(self.log_likelihood)
        for halvings in range(60):
            self.move((earlier + self.eta) / 2 if halvings else eta)
            if self.log_likelihood > least:
                break
        else:
            self.move(earlier)
        if halvings and least == -math.inf:
            self.log_likelihood = least


def _total(values: Array, design: Design, rows: slice) -> float:
    return float(values.sum() if design.weights is None else values @ design.weights[rows])


def _summed(values: Vector, design: Design) -> float:
    """Over the rows, with their weights."""
    return sum(in_blocks(lambda rows: _total(values[rows], design, rows), design.n, 4))


@quiet
def maximize(design: Design, family: Family, solve: Solver = LeastSquares, expected: bool = True) -> Fitted:
    """Rows that some terms predict perfectly are set aside, as the likelihood has no maximum with them."""
    whole = design
    while isinstance(eta := _iterate(design, family, solve), separation.Separation):
        design = separation.set_aside(design, eta)
    # The information is taken at the solution, and not one step before it.
    kernel, eta = _Point(design, family, eta, expected).step(solve)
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
    point, bounds = _start(design, family), rowwise(family.bounds, design.responses)
    for _ in range(MAX_ITERATIONS):
        kernel, eta = point.step(solve)
        if math.isfinite(point.log_likelihood):
            if point.is_near(eta):
                return eta
            rows = separation.separated_rows(rowwise(np.subtract, eta, point.eta), bounds, point.response)
            if rows.any() and separation.frees_a_coefficient(design, rows, kernel.rank):
                return separation.Separation(rows, kernel.aliasing.padded(kernel.coefficients))
        del kernel
        point.advance(eta)
    raise DataError(
        f"the likelihood reached no maximum in {MAX_ITERATIONS} steps on {design.table.origin.name}. Some terms "
        "nearly predict the response, or a value is extreme. Remove terms, or check the largest values."
    )


def _start(design: Design, family: Family) -> _Point:
    """The fit to a sample, which saves half the steps; or else halfway from the responses to their mean."""
    mean, null = _null_model(design, family)
    if design.n >= _SAMPLE_EVERY * _SAMPLE_ROWS * design.width:
        # A sample is too thin for absorbed effects, so a constant stands in for them.
        pooled = replace(design, terms=(Term(), *design.terms), absorbed=None) if design.absorbed else design
        sample = replace(pooled, clusters=()).keeping(np.resize(np.arange(_SAMPLE_EVERY) == 0, design.n))
        eta = np.asarray(pooled.combination(np.append(_rough_fit(sample, family), 0.0)))
        match_totals(design, eta)
        if (point := _Point(design, family, eta)).log_likelihood > null:
            return point
    halfway = rowwise(lambda y: family.link.predictor((y + mean) / 2), design.responses)
    point = _Point(design, family, np.asarray(halfway))
    # This is no combination of the columns, so the first step is neither judged nor read for separation.
    point.log_likelihood = -math.inf
    return point


def _rough_fit(sample: Design, family: Family) -> Array:
    """Its coefficients; NaN where plain steps do not soon converge, as they do not under separation."""
    point = _start(sample, family)
    for _ in range(_SAMPLE_STEPS):
        if not np.isfinite(point.response).all():
            break
        kernel, eta = point.step(LeastSquares)
        if point.is_near(eta):
            return kernel.aliasing.padded(kernel.coefficients)
        point.move(eta)
    return np.full(sample.width, math.nan)


def _null_model(design: Design, family: Family) -> tuple[float, float]:
    """The response's mean, and the log-likelihood there, but for its term that is free of η."""
    weight = design.n if design.weights is None else float(design.weights.sum())
    mean = _summed(design.responses, design) / weight
    # At a constant η the log-likelihood is linear in y, so its values at 0 and 1 give its sum.
    at_zero, at_one = family.derivatives(np.array([0.0, 1.0]), family.link.predictor(np.full(2, mean)))[0]
    return mean, float(weight * (at_zero + mean * (at_one - at_zero)))


@quiet
def with_statistics(fitted: Fitted, family: Family) -> Fitted:
    """McFadden's pseudo R² is measured against the response's mean."""
    design, y, parameters = fitted.design, fitted.design.responses, fitted.parameters()
    assert fitted.linear_predictor is not None
    constant = _summed(rowwise(family.constant, y), design)
    own = constant + _summed(rowwise(lambda *row: family.derivatives(*row)[0], y, fitted.linear_predictor), design)
    null = constant + _null_model(design, family)[1]
    statistics: dict[str, Any] = {
        "log_likelihood": own,
        "aic": 2 * parameters - 2 * own,
        "bic": math.log(design.n) * parameters - 2 * own,
        "pseudo_r_squared": 1 - own / null if null else math.nan,
    }
    if family.binary:
        statistics["auc"] = area_under(*roc_curve(fitted))
    return replace(fitted, statistics=statistics)
