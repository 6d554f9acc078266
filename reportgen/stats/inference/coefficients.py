"""Wald tests under a model's own errors: coefficients, the whole fit, type II ANOVA and nested models."""

from dataclasses import replace
from math import isinf, nan

import numpy as np
from scipy import special
from scipy.linalg import lapack

from reportgen.stats.arrays import Mask, quantiles, quiet
from reportgen.stats.covariance.sandwich import Covariance
from reportgen.stats.design.events import EventTime
from reportgen.stats.design.matrix import Design, Term
from reportgen.stats.estimators.factorization import Factorization
from reportgen.stats.fitted import Fitted
from reportgen.stats.results import Array, Estimate, FitSummary, FTest


def critical_t(confidence: float, df: float) -> float:
    """The two-sided critical value of t; with infinite df, of z."""
    tail = (1 - confidence) / 2
    return -float(special.ndtri(tail) if isinf(df) else special.stdtrit(df, tail))


@quiet
def estimates(cov: Covariance, values: Array, gradients: Array, defined: Mask, confidence: float) -> list[Estimate]:
    """Delta-method tests and intervals, from `gradients` over all the design's columns. NaN where not `defined`."""
    defined, df = defined & np.isfinite(gradients).all(axis=1), cov.errors.df
    functions = np.where(defined[:, None], gradients[:, cov.fitted.aliasing.kept], 0.0)
    errors = cov.std_errors(functions)
    tested = errors > 0
    statistics = np.where(tested, values / errors, nan)
    p_values = 2 * (special.ndtr(-np.abs(statistics)) if isinf(df) else special.stdtr(df, -np.abs(statistics)))
    half_width = critical_t(confidence, df) * errors
    low, high = values - half_width, values + half_width
    if cov.resample and tested.any():
        directions = cov.fitted.directions(functions[tested])
        p_values[tested], low[tested], high[tested] = cov.resample(values[tested], directions, confidence)
    table = np.column_stack([values, errors, statistics, p_values, low, high]).tolist()
    return [Estimate(*row) if known else Estimate() for row, known in zip(table, defined, strict=True)]


def coefficients(cov: Covariance, confidence: float) -> dict[str, Estimate]:
    design, aliasing = cov.fitted.design, cov.fitted.aliasing
    kept = np.isin(np.arange(design.width), aliasing.kept)
    table = estimates(cov, aliasing.padded(cov.fitted.coefficients), np.eye(design.width), kept, confidence)
    return dict(zip(design.names, table, strict=True))


def aliases(fitted: Fitted) -> dict[str, dict[str, float]]:
    """For each aliased column, the multiples of the kept ones that add up to it, as R's `alias` gives them."""
    return {
        fitted.design.names[column]: {fitted.names[j]: float(f"{multiples[j]:.12g}") for j in np.flatnonzero(multiples)}
        for column, multiples in zip(fitted.aliasing.aliased, fitted.aliasing.multiples.T, strict=True)
    }


@quiet
def wald(cov: Covariance, functions: Array, gaps: Array | None = None, given: Array | None = None) -> FTest:
    """Wald's test of Rβ = r: χ² = (Rβ̂ − r)'(RVR')⁻¹(Rβ̂ − r), or F = χ²/df where the errors have finite df.

    R is `functions`, and has full rank. `gaps` is Rβ̂ − r; without it, r is 0. `given` holds restrictions within the
    span of R that are assumed true, so their part of the statistic is left out, as a type II test needs.
    """
    fitted, errors = cov.fitted, cov.errors
    given = functions[:0] if given is None else given
    df, directions = len(functions) - len(given), fitted.directions(functions)
    too_few_clusters = errors.clusters is not None and len(functions) >= errors.clusters
    dependent = len(functions) > directions.shape[1]
    if not df or too_few_clusters or dependent or cov.undefined(functions, directions).any():
        return FTest(df, errors.df, nan, nan)
    # How far the estimates are from the hypothesis, along each orthonormal column of `basis`.
    basis, r = np.linalg.qr(directions.T)
    gaps = functions @ fitted.coefficients if gaps is None else gaps
    distance = lapack.dtrtrs(r, gaps, trans=1)[0]
    assumed, variance = fitted.directions(given) @ basis, fitted.dispersion
    if cov.meat is not None:
        # A saturated likelihood leaves no residual degree of freedom, and so a meat of NaN.
        variances, axes = np.linalg.eigh(np.nan_to_num(basis.T @ cov.meat @ basis))
        if not variances[0] > 10 * cov.floor:
            return FTest(df, errors.df, nan, nan)
        # Whitened, so that the distance has unit variance along every axis.
        distance, assumed = distance @ axes / np.sqrt(variances), assumed @ axes * np.sqrt(variances)
        variance = 1.0
    given_basis = np.linalg.qr(assumed.T)[0]
    squares = float(np.sum((distance - given_basis @ (distance @ given_basis)) ** 2))
    chi_squared = squares / variance if variance > 0 else nan
    if isinf(errors.df):
        return FTest(df, errors.df, chi_squared, float(special.chdtrc(df, chi_squared)))
    p_value = float(special.fdtrc(df, errors.df, chi_squared / df))
    if cov.resample and len(functions) == 1:
        (p_value,) = cov.resample(gaps, directions, 0.5)[0].tolist()
        return FTest(df, errors.df, chi_squared / df, p_value, resampled=True)
    return FTest(df, errors.df, chi_squared / df, p_value, squares if cov.meat is None else nan)


def summary(cov: Covariance) -> FitSummary:
    """The statistics of the whole fit, with the test that all coefficients but the intercept are 0."""
    fitted = cov.fitted
    overall = wald(cov, np.eye(len(fitted.names))[fitted.design.intercept :])
    return FitSummary(
        n=fitted.n,
        rank=fitted.parameters(),
        df_residual=fitted.n - fitted.parameters(),
        centred=fitted.design.has_constant,
        exact=fitted.exact,
        f_statistic=overall.statistic,
        f_df=overall.df,
        f_p_value=overall.p_value,
        residual_quartiles=tuple(quantiles(np.sort(fitted.residuals)).tolist()),
        **fitted.statistics,
    )


def anova(cov: Covariance) -> dict[str, FTest]:
    """Type II tests: each term after all those that do not contain it. Equals `car::Anova`."""
    design = cov.fitted.design
    interactions = [term for term in design.terms if len(term.variables) > 1]
    tests = {}
    for term in design.terms[design.intercept :]:
        relatives = [other for other in interactions if other.contains(term)]
        restrictions, given = _leaving_out(cov.fitted, [term, *relatives]), _leaving_out(cov.fitted, relatives)
        tests[term.name] = wald(cov, restrictions, given=given)
    return tests


def _leaving_out(fitted: Fitted, terms: list[Term]) -> Array:
    dropped = np.zeros(fitted.design.width, bool)
    for term in terms:
        dropped[fitted.design.places[term]] = True
    return fitted.aliasing.restrictions(dropped)


@quiet
def nested_test(small: Design, cov: Covariance) -> FTest | None:
    """The test of a smaller model on the same rows, under the larger one's errors; None unless it is nested.

    Nesting is by column span, so y ~ x lies within y ~ poly(x, 2), whatever the columns are called.
    """
    large, joint = cov.fitted.design, cov.fitted.aliasing
    events = {time.cells.name for time in small.variables + large.variables if isinstance(time, EventTime)}
    if len(events) > 1 or ((small.absorbed or large.absorbed) and not small.same_effects(large)):
        return None
    shared = {name for name, column in small.columns.items() if large.columns.get(name) == column}
    if extra := tuple(term for term in small.terms if not shared.issuperset(term.columns)):
        joint = Factorization(replace(large, terms=large.terms + extra).demeaned()).aliasing
        if not np.array_equal(joint.kept, cov.fitted.aliasing.kept):
            return None
    dropped = np.zeros(len(joint.kept) + len(joint.aliased), bool)
    dropped[: large.width] = [name not in shared for name in large.names]
    restrictions = joint.restrictions(dropped)
    return wald(cov, restrictions) if len(restrictions) else None
