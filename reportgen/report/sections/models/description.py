"""A paragraph on how one model was estimated, and how well it fits."""

import math
from collections.abc import Iterator

from reportgen.report.context import ModelContext
from reportgen.report.findings.caveats import dropped
from reportgen.report.numerals import magnitude
from reportgen.report.sections.models.specification import instrumented, instruments
from reportgen.report.sections.models.wald_tests import distribution


def description(context: ModelContext, with_criteria: bool) -> Iterator[str]:
    """`with_criteria` gives AIC and BIC here, for a model whose column in the table of models lacks them."""
    words, fit = context.words, context.model.fit
    yield from _method(context)
    yield dropped(context)
    if fit.f_df and not context.model.poisson_of_amounts:
        yield from _explained(context)
    has_residuals = math.isfinite(fit.sigma) and not fit.exact
    if has_residuals:
        key = "models.weighted_sigma" if context.weights else "models.sigma"
        yield words(key, sigma=context.numerals.significant(fit.sigma, 4), count=fit.df_residual)
    if math.isfinite(fit.f_statistic) and not fit.exact and not context.model.event:
        yield _overall_test(context)
    if has_residuals:
        yield _quartiles(context)
    if context.model.poisson_of_amounts:
        yield words("models.not_counts")
    elif with_criteria and math.isfinite(fit.aic):
        likelihood, aic, bic = (context.numerals.exact(value, 1) for value in (fit.log_likelihood, fit.aic, fit.bic))
        yield words("models.criteria", likelihood=likelihood, aic=aic, bic=bic)


def _method(context: ModelContext) -> Iterator[str]:
    words, model = context.words, context.model
    if model.weights and model.entry.is_ordinary:
        yield words("models.weighted", count=model.fit.n, weights=context.weights)
    else:
        yield words(f"estimators.{model.estimator}.fitted", count=model.fit.n)
        if model.weights:
            yield words("models.weighted_by", weights=context.weights)
    if model.success is not None:
        yield words("models.success", outcome=context.success)
    if model.instruments:
        yield words("models.instrumented_by", terms=instrumented(context), instruments=instruments(context))
    absorbed = (model.absorbed or {}).items()
    sets = (words("models.levels", name=context.absorbed_label(name), count=effect.levels) for name, effect in absorbed)
    yield words.naming("models.absorbs", sets)
    if model.filter:
        yield words("models.filtered", filter=model.filter)


def _explained(context: ModelContext) -> Iterator[str]:
    words, share, fit = context.words, context.numerals.share, context.model.fit
    if fit.pseudo_r_squared is not None:
        yield words("models.pseudo_r_squared", share=share(fit.pseudo_r_squared))
    if fit.auc is not None:
        yield words("models.auc", area=share(fit.auc))
    if context.model.instruments or not math.isfinite(fit.adj_r_squared):
        return
    key = "models.r_squared" if fit.centred else "models.r_squared_uncentred"
    yield words(key, plain=share(fit.r_squared), adjusted=share(fit.adj_r_squared))
    if fit.within_r_squared is not None:
        yield words("models.within_r_squared", share=share(fit.within_r_squared))


def _overall_test(context: ModelContext) -> str:
    words, fit, errors = context.words, context.model.fit, context.model.errors
    p = context.numerals.p_clause(context.p_value(fit.f_p_value, errors if fit.f_df == 1 else None).text)
    if errors.draws:
        p = words("models.by_bootstrap" if fit.f_df == 1 else "models.not_by_bootstrap", p=p)
    test, f = distribution(context, fit.f_df, errors.df), context.statistic(fit.f_statistic).text
    return words("models.f" if fit.centred else "models.f_uncentred", test=test, f=f, p=p)


def _quartiles(context: ModelContext) -> str:
    numerals, fit = context.numerals, context.model.fit
    places = max(3 - magnitude(fit.sigma), 0)
    # A residual that is zero but for rounding is zero.
    values = (value if abs(value) > 1e-9 * fit.sigma else 0.0 for value in fit.residual_quartiles)
    quartiles = (numerals.short(value, 3) if places > 7 else numerals.fixed(value, places) for value in values)
    key = "models.weighted_quartiles" if context.weights else "models.quartiles"
    return context.words(key, **dict(zip(("min", "q1", "median", "q3", "max"), quartiles, strict=True)))
