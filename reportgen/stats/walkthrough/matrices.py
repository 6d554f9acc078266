"""The textbook's matrices for least squares, and for one Newton step."""

import numpy as np

from reportgen.stats.arrays import Positions, quiet, ratio
from reportgen.stats.covariance.sandwich import Covariance
from reportgen.stats.design.matrix import Design
from reportgen.stats.estimators.factorization import Factorization
from reportgen.stats.fitted import Fitted
from reportgen.stats.results import Array, Matrices
from reportgen.stats.walkthrough.results import NewtonStep

MAX_WALKTHROUGH_ROWS = 5_000
_END_ROWS = 10


def cross_products(design: Design) -> Array:
    """[X y]'W[X y], summed from the rows so that whole numbers stay whole, as they would by hand."""
    products = np.zeros((design.width + 1, design.width + 1))
    for rows in design.blocks():
        block = design.block(rows)
        products += (block if design.weights is None else block * design.weights[rows]) @ block.T
    return products


def shown_rows(count: int) -> Positions:
    """The positions of the rows that a walkthrough keeps: all, or the first and last few of long data."""
    return np.arange(count) if count <= MAX_WALKTHROUGH_ROWS else np.r_[:_END_ROWS, count - _END_ROWS : count]


@quiet
def matrices(cov: Covariance) -> Matrices:
    """The estimator's last least-squares step, but with the model's own residuals and covariance."""
    fit, design = cov.fitted.kernel, cov.fitted.kernel.design
    products = cross_products(design)
    xty, inverse = products[fit.kept, -1], fit.bread_root @ fit.bread_root.T
    by_formula = inverse @ xty
    difference, size = np.abs(by_formula - fit.coefficients).max(), np.abs(fit.coefficients).max()
    shown = shown_rows(fit.n)
    block = design.weighted(design.block(shown), shown)
    return Matrices(
        terms=tuple(design.names[column] for column in fit.kept),
        rows=tuple(shown.tolist()),
        x=block[:-1].T,
        y=block[-1],
        singular_xtx=products[:-1, :-1] if fit.rank < design.width else None,
        xtx=products[np.ix_(fit.kept, fit.kept)],
        xtx_inverse=inverse,
        xty=xty,
        coefficients=by_formula,
        solver_difference=ratio(difference, size) if size else float(difference),
        fitted=block[-1] - cov.fitted.residuals[shown],
        residuals=cov.fitted.residuals[shown],
        covariance=cov.matrix(),
        mean=float(np.average(design.y, weights=design.weights)),
        tss=fit.tss,
        ess=fit.ess,
    )


@quiet
def newton_step(fitted: Fitted) -> NewtonStep | None:
    """The first step from slopes of 0, where every row has the same mean. Absorbed effects have no such start."""
    design, link, kept = fitted.design, fitted.link, fitted.aliasing.kept
    ols = Factorization(design)
    if fitted.absorbed or not np.array_equal(ols.kept, kept):
        return None
    start = np.zeros(len(kept))
    if design.intercept:
        start[:1] = link.predictor(np.average(design.y, weights=design.weights, keepdims=True))
    mean, slope = float(link.mean(start)[0]), float(link.slope(start)[0])
    variance = mean if design.success is None else mean * (1 - mean)
    weight = slope**2 / variance
    products = cross_products(design.replacing({-1: design.y - mean}, design.weights))
    score = products[kept, -1] * slope / variance
    inverse = ols.bread_root @ ols.bread_root.T / weight
    if design.intercept:
        # The start makes it 0, which the sum misses by rounding.
        score[0] = 0.0
    shown = shown_rows(design.n)
    block = design.block(shown)
    return NewtonStep(
        terms=fitted.names,
        rows=tuple(shown.tolist()),
        x=block[kept].T,
        y=block[-1],
        start=start,
        mean=mean,
        weight=weight,
        multiplier=slope / variance,
        score=score,
        information=products[np.ix_(kept, kept)] * weight,
        information_inverse=inverse,
        coefficients=start + inverse @ score,
    )
