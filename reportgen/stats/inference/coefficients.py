"""t and F tests under a model's own errors: coefficients, the whole fit, type II ANOVA and nested models."""

from dataclasses import replace
from math import nan

import numpy as np
from scipy import special
from scipy.linalg import lapack

from reportgen.stats.arrays import Mask, lengths, quantiles, quiet
from reportgen.stats.covariance.sandwich import Covariance
from reportgen.stats.design.matrix import Design, Term
from reportgen.stats.estimators.least_squares import Factorization, LeastSquares
from reportgen.stats.estimators.rank import restrictions
from reportgen.stats.results import Array, Estimate, FitSummary, FTest


def critical_t(confidence: float, df: int) -> float:
    return -float(special.stdtrit(df, (1 - confidence) / 2)) if df > 0 else nan


@quiet
def t_tests(cov: Covariance, values: Array, directions: Array, confidence: float) -> list[Estimate]:
    errors = cov.std_errors(directions)
    statistics = np.where(errors > 0, values / errors, nan)
    p_values = 2 * special.stdtr(cov.errors.df, -np.abs(statistics))
    half = critical_t(confidence, cov.errors.df) * errors
    table = np.column_stack([values, errors, statistics, p_values, values - half, values + half])
    return [Estimate(*row) for row in table.tolist()]


def coefficients(cov: Covariance, confidence: float) -> dict[str, Estimate]:
    fit = cov.fit
    found = dict(zip(fit.names, t_tests(cov, fit.coefficients, fit.r_inverse, confidence), strict=True))
    return {name: found.get(name, Estimate()) for name in fit.design.names}


@quiet
def estimates(cov: Covariance, functions: Array, confidence: float, defined: Mask) -> list[Estimate]:
    """Linear functions of all the design's coefficients, a row each. One that is not `defined` is all NaN."""
    fit = cov.fit
    defined = defined & np.isfinite(functions).all(axis=1)
    kept = np.where(defined[:, None], functions[:, fit.kept], 0.0)
    found = t_tests(cov, kept @ fit.coefficients, fit.directions(kept), confidence)
    return [estimate if known else Estimate() for estimate, known in zip(found, defined, strict=True)]


def testable(fit: LeastSquares, functions: Array) -> Mask:
    """A function that leaves the aliased columns alone is read as the table of coefficients reads: without them."""
    return ~functions[:, fit.span.aliased].any(axis=1) | fit.estimable(functions)


def aliases(fit: LeastSquares) -> dict[str, dict[str, float]]:
    return {
        fit.design.names[column]: {fit.names[at]: float(f"{multiples[at]:.12g}") for at in np.flatnonzero(multiples)}
        for column, multiples in zip(fit.span.aliased, fit.multiples.T, strict=True)
    }


@quiet
def wald(cov: Covariance, functions: Array, values: Array | float = 0.0, given: Array | None = None) -> FTest:
    """The F test that independent functions of the kept coefficients equal `values`.

    `given` holds further restrictions within their span, whose share of the statistic is left out.
    """
    fit = cov.fit
    if len(functions) == (0 if given is None else len(given)):
        return FTest(0, cov.errors.df, nan, nan)
    directions = fit.directions(functions).T
    gaps = functions @ fit.coefficients - values
    if len(functions) == 1:
        basis, distance = directions / lengths(directions), gaps / lengths(directions)
    else:
        basis, r = np.linalg.qr(directions)
        distance = lapack.dtrtrs(r, gaps, trans=1)[0]
    return _f_test(cov, basis, distance, None if given is None or not len(given) else fit.directions(given) @ basis)


def _f_test(cov: Covariance, basis: Array, distance: Array, given: Array | None = None) -> FTest:
    """`distance` is how far the effects are from the hypothesis, along each orthonormal column of `basis`."""
    df, df_residual = len(distance) - (0 if given is None else len(given)), cov.errors.df
    variance = cov.fit.variance
    if cov.meat is not None:
        variances, axes = np.linalg.eigh(basis.T @ cov.meat @ basis)
        too_many = cov.errors.clusters is not None and len(distance) > df_residual
        if too_many or variances[0] <= 10 * cov.floor or cov.undefined(basis.T).any():
            return FTest(df, df_residual, nan, nan)
        distance, variance = distance @ axes / np.sqrt(variances), 1.0
        given = None if given is None else given @ axes * np.sqrt(variances)
    if given is not None:
        excused = np.linalg.qr(given.T)[0]
        distance = distance - excused @ (distance @ excused)
    squares = float(distance @ distance)
    statistic = squares / df / variance if variance > 0 else nan
    p_value = float(special.fdtrc(df, df_residual, statistic))
    return FTest(df, df_residual, statistic, p_value, squares if cov.errors.kind == "classical" else nan)


@quiet
def summary(cov: Covariance) -> FitSummary:
    fit, first = cov.fit, int(cov.fit.design.intercept)
    slopes = np.eye(fit.rank)[:, first:]
    overall = _f_test(cov, slopes, fit.effects[first:]) if slopes.size else FTest(0, cov.errors.df, nan, nan)
    r_squared, adjusted = fit.r_squared(fit.rss, fit.ess, fit.rank)
    log_likelihood, aic, bic = fit.criteria(fit.rss, fit.rank)
    return FitSummary(
        n=fit.n,
        rank=fit.rank,
        df_residual=fit.df,
        rss=fit.rss,
        sigma=fit.sigma,
        rmse=(fit.rss / fit.n) ** 0.5,
        r_squared=r_squared,
        adj_r_squared=adjusted,
        centred=fit.design.intercept,
        exact=fit.exact,
        f_statistic=overall.statistic,
        f_df=overall.df,
        f_p_value=overall.p_value,
        log_likelihood=log_likelihood,
        aic=aic,
        bic=bic,
        residual_quartiles=tuple(quantiles(fit.ordered_residuals).tolist()),
    )


@quiet
def anova(cov: Covariance) -> dict[str, FTest]:
    """Type II tests: each term after all those that do not contain it. Equals `car::Anova`."""
    fit = cov.fit
    interactions = [term for term in fit.design.terms if len(term.variables) > 1]
    found = {}
    for term in fit.design.terms[fit.design.intercept :]:
        relatives = [other for other in interactions if other.contains(term)]
        given = _leaving_out(fit, relatives) if relatives else None
        found[term.name] = wald(cov, _leaving_out(fit, [term, *relatives]), given=given)
    return found


def _leaving_out(fit: Factorization, terms: list[Term]) -> Array:
    dropped = np.zeros(fit.design.width, bool)
    for term in terms:
        dropped[fit.design.places[term]] = True
    return restrictions(fit.span, fit.multiples, dropped)


@quiet
def nested_test(small: Design, cov: Covariance) -> FTest | None:
    """The F test of a smaller model on the same rows, under the larger one's errors; None unless it is nested.

    Nesting is by column span, so y ~ x lies within y ~ poly(x, 2), whatever the columns are called.
    """
    fit = cov.fit
    large = fit.design
    joint: Factorization = fit
    shared = {name for name, column in small.columns.items() if large.columns.get(name) == column}
    if extra := tuple(term for term in small.terms if not shared.issuperset(term.columns)):
        joint = Factorization(replace(large, terms=large.terms + extra))
        if not np.array_equal(joint.kept, fit.kept):
            return None
    dropped = np.zeros(joint.design.width, bool)
    dropped[: large.width] = [name not in shared for name in large.names]
    lost = restrictions(joint.span, joint.multiples, dropped)
    return wald(cov, lost) if len(lost) else None
