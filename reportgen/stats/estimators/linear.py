"""Ordinary and weighted least squares."""

from reportgen.stats.design.matrix import Design
from reportgen.stats.estimators.least_squares import LeastSquares
from reportgen.stats.fitted import Fitted


def linear(design: Design) -> Fitted:
    return _fitted(LeastSquares(design))


def _fitted(fit: LeastSquares) -> Fitted:
    r_squared, adjusted = fit.r_squared(fit.rss, fit.ess, fit.rank)
    log_likelihood, aic, bic = fit.criteria(fit.rss, fit.rank)
    statistics = {
        "rss": fit.rss,
        "sigma": fit.sigma,
        "rmse": (fit.rss / fit.n) ** 0.5,
        "r_squared": r_squared,
        "adj_r_squared": adjusted,
        "log_likelihood": log_likelihood,
        "aic": aic,
        "bic": bic,
    }
    return Fitted.of(fit, statistics=statistics, without=lambda position: _fitted(fit.without(position)))
