"""Ordinary and weighted least squares, and what the other linear estimators share with it."""

from dataclasses import replace

import numpy as np

from reportgen.stats.arrays import ratio
from reportgen.stats.design.matrix import RESPONSE, Design
from reportgen.stats.estimators.least_squares import LeastSquares
from reportgen.stats.fitted import Fitted
from reportgen.stats.results import Array


def linear(design: Design) -> Fitted:
    return _fitted(LeastSquares(design))


def _fitted(kernel: LeastSquares) -> Fitted:
    return with_statistics(Fitted.of(kernel, without=lambda position: _fitted(kernel.without(position))))


def regression(design: Design) -> Fitted:
    """Least squares on columns that are free of any absorbed effects, whose levels count in n − k."""
    kernel = LeastSquares(design)
    return with_residuals(Fitted.of(kernel), kernel.residuals)


def with_residuals(fitted: Fitted, residuals: Array, noise: float = 0.0) -> Fitted:
    """The fit with these residuals. It is exact if their norm is within `noise`, or the rounding of demeaning."""
    design = fitted.kernel.design
    demeaning = next((column.noise for column in design.within.values() if column.values is design.responses), 0.0)
    df, rss = fitted.n - fitted.parameters(), float(residuals @ residuals)
    if df <= 0 or rss <= max(noise, demeaning) ** 2:
        residuals, rss = np.zeros(fitted.n), 0.0
    return replace(fitted, model_residuals=residuals, dispersion=ratio(rss, max(df, 0)), df=df)


def with_statistics(fitted: Fitted, likelihood: bool = True) -> Fitted:
    """Add RSS, σ, R² and the criteria, which are those of the model with a dummy for each absorbed level."""
    kernel, parameters = fitted.kernel, fitted.parameters()
    rss = kernel.rss if fitted.model_residuals is None else float(fitted.residuals @ fitted.residuals)
    explained = kernel.ess + (kernel.rss - rss)
    statistics = {"rss": rss, "sigma": fitted.dispersion**0.5, "rmse": (rss / fitted.n) ** 0.5}
    if fitted.absorbed:
        statistics["within_r_squared"] = ratio(explained, kernel.tss)
        explained = kernel.design.within[RESPONSE].spread ** 2 - rss
    statistics["r_squared"], statistics["adj_r_squared"] = kernel.r_squared(rss, explained, parameters)
    if likelihood:
        statistics["log_likelihood"], statistics["aic"], statistics["bic"] = kernel.criteria(rss, parameters)
    return replace(fitted, statistics=statistics)
