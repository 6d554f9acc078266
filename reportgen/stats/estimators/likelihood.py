"""Logit, probit and Poisson, by iteratively reweighted least squares. Equals R's `glm`."""

import math
from contextlib import suppress
from dataclasses import replace

import numpy as np

from reportgen.errors import DataError
from reportgen.stats.arrays import Vector, blocks, in_blocks, quiet, rowwise
from reportgen.stats.design.matrix import Design, Term
from reportgen.stats.diagnostics.calibration import area_under, roc_curve
from reportgen.stats.estimators import separation
from reportgen.stats.estimators.absorbed.within import with_effects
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


def logit(design: Design) -> Fitted:
    return maximize(design, LOGISTIC)


def probit(design: Design) -> Fitted:
    return maximize(design, NORMAL)


def observed_probit(design: Design) -> Fitted:
    """Probit with errors from the observed information, as Stata's and statsmodels' `probit` have them."""
    return maximize(design, NORMAL, expected=False)


def poisson(design: Design) -> Fitted:
    fitted = maximize(design, POISSON)
    return with_effects(fitted, fitted.design)


@quiet
def maximize(design: Design, family: Family, expected: bool = True) -> Fitted:
    """The maximum-likelihood fit. Separated rows are set aside, as the likelihood has no maximum with them."""
    original = design
    while isinstance(solution := _newton(design, family, MAX_ITERATIONS), Design):
        design = solution
    # The information is taken at the solution, and not one step before it.
    kernel, eta = _WorkingModel(design, family, solution[1], expected).step()
    del solution
    details = {"separated": separation.lost_coefficients(original, design, kernel.aliasing), "success": design.success}
    fitted = Fitted.of(kernel, design=design, dispersion=1.0, df=math.inf, link=family.link, linear_predictor=eta)
    return replace(fitted, statistics=_statistics(fitted, family, eta), details=lambda *_: details)


class _WorkingModel:
    """The working response and weights at a linear predictor η. Their regression's fitted values are the next η."""

    def __init__(self, design: Design, family: Family, eta: Array, expected: bool = False) -> None:
        """The weights are the observed information, as in Newton's method, or the `expected`, as in Fisher scoring."""
        self.design, self.family, self.expected = design, family, expected
        self.response, self.weights = np.empty(design.n), np.empty(design.n)
        self.move(eta)

    def move(self, eta: Array) -> None:
        self.eta = eta
        self.log_likelihood = sum(in_blocks(self._fill, self.design.n, 4))

    def _fill(self, rows: slice) -> float:
        """Set these rows' working response and weights, and return their log-likelihood."""
        design, eta = self.design, self.eta[rows]
        likelihood, score, information = self.family.derivatives(design.responses[rows], eta)
        if self.expected:
            information = self.family.information(eta)
        information = np.maximum(information, np.abs(score) / _MAX_RESIDUAL + 1e-200)
        self.response[rows] = eta + score / information
        self.weights[rows] = information if design.weights is None else information * design.weights[rows]
        return _block_sum(likelihood, design, rows)

    def step(self) -> tuple[LeastSquares, Array]:
        """The weighted regression, which is valid until the next `move`, and the next η."""
        kernel = LeastSquares(self.design.replacing({-1: self.response}, self.weights).demeaned())
        eta = kernel.errors()
        return kernel, np.subtract(self.response, eta, out=eta)

    def is_near(self, eta: Array) -> bool:
        pairs = ((self.eta[rows], eta[rows]) for rows in blocks(len(eta), 4))
        return all((abs(new - old) <= _CONVERGED * (1 + abs(new) / 10)).all() for old, new in pairs)

    def advance(self, eta: Array) -> None:
        """Move to this η, halving the step until the likelihood does not fall."""
        earlier, floor = self.eta, self.log_likelihood - 1e-10 * abs(self.log_likelihood)
        for halvings in range(60):
            self.move((earlier + self.eta) / 2 if halvings else eta)
            if self.log_likelihood > floor:
                break
        else:
            self.move(earlier)
        # Part of a first step is still no combination of the columns: see `_start`.
        if halvings and floor == -math.inf:
            self.log_likelihood = floor


def _block_sum(values: Array, design: Design, rows: slice) -> float:
    return float(values.sum() if design.weights is None else values @ design.weights[rows])


def _weighted_sum(values: Vector, design: Design) -> float:
    return sum(in_blocks(lambda rows: _block_sum(values[rows], design, rows), design.n, 4))


def _newton(design: Design, family: Family, steps: int) -> tuple[Array, Array] | Design:
    """The coefficients and η at the maximum; or, under separation, the design without the separated rows."""
    working, bounds = _start(design, family), rowwise(family.bounds, design.responses)
    for _ in range(steps):
        kernel, eta = working.step()
        coefficients = kernel.aliasing.padded(kernel.coefficients)
        if math.isfinite(working.log_likelihood):
            if working.is_near(eta):
                return coefficients, eta
            separated = separation.separated_rows(rowwise(np.subtract, eta, working.eta), bounds, working.response)
            if separated.any() and (reduced := separation.set_aside(design, separated, kernel.rank, coefficients)):
                return reduced
        del kernel
        working.advance(eta)
    raise DataError(
        f"the likelihood reached no maximum in {steps} steps on {design.table.origin.name}. Some terms "
        "nearly predict the response, or a value is extreme. Remove terms, or check the largest values."
    )


def _start(design: Design, family: Family) -> _WorkingModel:
    """Start from the fit to a sample, which saves half the steps; or else from μ = (y + ȳ)/2."""
    mean, null = _null_model(design, family)
    eta = _from_sample(design, family) if design.n >= _SAMPLE_EVERY * _SAMPLE_ROWS * design.width else None
    if eta is not None and (working := _WorkingModel(design, family, eta)).log_likelihood > null:
        return working
    halfway = rowwise(lambda y: family.link.predictor((y + mean) / 2), design.responses)
    working = _WorkingModel(design, family, np.asarray(halfway))
    # This is no combination of the columns, so the first step is neither judged nor read for separation.
    working.log_likelihood = -math.inf
    return working


def _from_sample(design: Design, family: Family) -> Array | None:
    """Each row's η by the fit to a sample. None where that has no maximum, or does not soon reach it."""
    # A sample is too thin for absorbed effects, so a constant stands in for them.
    pooled = replace(design, terms=(Term(), *design.terms), absorbed=None) if design.absorbed else design
    sample = replace(pooled, clusters=()).keeping(np.resize(np.arange(_SAMPLE_EVERY) == 0, design.n))
    with suppress(DataError):
        if np.ptp(sample.y) and isinstance(solution := _newton(sample, family, _SAMPLE_STEPS), tuple):
            return _matching_totals(design, np.asarray(pooled.times(solution[0])))
    return None


def _matching_totals(design: Design, eta: Array) -> Array:
    """Add to η, for each absorbed set in turn, the effects that make each level's fitted count its observed one."""
    for groups in design.absorbed.sets.values() if design.absorbed else ():
        pair = design.y, np.exp(eta)
        observed, fitted = (groups.sums(y if design.weights is None else y * design.weights) for y in pair)
        eta += np.log(observed / fitted).take(groups.codes)
    return eta


def _null_model(design: Design, family: Family) -> tuple[float, float]:
    """The response's mean, and the log-likelihood there, but for its term that is free of η."""
    mean = _weighted_sum(design.responses, design) / design.total_weight
    # At a constant η the log-likelihood is linear in y, so its values at 0 and 1 give its sum.
    at_zero, at_one = family.derivatives(np.array([0.0, 1.0]), family.link.predictor(np.full(2, mean)))[0]
    return mean, float(design.total_weight * (at_zero + mean * (at_one - at_zero)))


def _statistics(fitted: Fitted, family: Family, eta: Array) -> dict[str, float]:
    """The log-likelihood ℓ, AIC, BIC, and McFadden's 1 − ℓ/ℓ₀, where ℓ₀ is that of the response's mean."""
    design, y, parameters = fitted.design, fitted.design.responses, fitted.parameters()
    constant = _weighted_sum(rowwise(family.constant, y), design)
    maximum = constant + _weighted_sum(rowwise(lambda *row: family.derivatives(*row)[0], y, eta), design)
    null = constant + _null_model(design, family)[1]
    statistics = {
        "log_likelihood": maximum,
        "aic": 2 * parameters - 2 * maximum,
        "bic": math.log(design.n) * parameters - 2 * maximum,
        "pseudo_r_squared": 1 - maximum / null if null else math.nan,
    }
    if family.binary:
        statistics["auc"] = area_under(*roc_curve(fitted))
    return statistics
