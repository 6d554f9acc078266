"""A paragraph on how one model was estimated, and how well it fits."""

import math
from collections.abc import Iterator

from reportgen.report.context import Context
from reportgen.report.findings.caveats import dropped
from reportgen.report.numerals import magnitude
from reportgen.report.sections.models.specification import instrumented, instruments
from reportgen.report.sections.models.wald_tests import distribution
from reportgen.results import ModelResults


def description(context: Context, model: ModelResults, with_criteria: bool) -> str:
    """`with_criteria` gives AIC and BIC here, for a model whose column in the table of models lacks them."""
    sentences = [*_method(context, model), dropped(context, model), *_explained(context, model)]
    fit, exact = model.fit, context.numerals.exact
    if not fit.exact:
        if math.isfinite(fit.sigma):
            sigma = context.numerals.significant(fit.sigma, 4)
            sentences.append(context.words("models.sigma", sigma=sigma, count=fit.df_residual))
        sentences += _overall_test(context, model)
        if math.isfinite(fit.sigma):
            sentences.append(_quartiles(context, model))
    if with_criteria and math.isfinite(fit.aic):
        values = {"likelihood": exact(fit.log_likelihood, 1), "aic": exact(fit.aic, 1), "bic": exact(fit.bic, 1)}
        sentences.append(context.words("models.criteria", **values))
    return " ".join(filter(None, sentences))


def _method(context: Context, model: ModelResults) -> Iterator[str]:
    words, count = context.words, model.fit.n
    if model.weights and model.entry.is_ordinary:
        yield words("models.weighted", count=count, weights=context.label(model.weights))
    else:
        yield words(f"estimators.{model.estimator}.fitted", count=count)
        if model.weights:
            yield words("models.weighted_by", weights=context.label(model.weights))
    if model.success is not None:
        yield words("models.success", outcome=context.success(model))
    if model.instruments:
        endogenous, excluded = words.join(instrumented(context, model)), words.join(instruments(context, model))
        yield words("models.instrumented_by", terms=endogenous, instruments=excluded)
    if model.absorbed:
        sets = (
            words("models.levels", name=context.absorbed(name), count=one.levels)
            for name, one in model.absorbed.items()
        )
        yield words("models.absorbs", sets=words.join(sets))
    if model.filter:
        yield words("models.filtered", filter=model.filter)


def _explained(context: Context, model: ModelResults) -> Iterator[str]:
    words, share, fit = context.words, context.numerals.share, model.fit
    if not fit.f_df:
        return
    if fit.pseudo_r_squared is not None:
        yield words("models.pseudo_r_squared", share=share(fit.pseudo_r_squared))
    if fit.auc is not None:
        yield words("models.auc", area=share(fit.auc))
    if model.instruments or not math.isfinite(fit.adj_r_squared):
        return
    key = "models.r_squared" if fit.centred else "models.r_squared_uncentred"
    yield words(key, plain=share(fit.r_squared), adjusted=share(fit.adj_r_squared))
    if fit.within_r_squared is not None:
        yield words("models.within_r_squared", share=share(fit.within_r_squared))


def _overall_test(context: Context, model: ModelResults) -> Iterator[str]:
    fit, words = model.fit, context.words
    if math.isfinite(fit.f_statistic) and not model.event:
        p = context.numerals.p_clause(context.p_value(fit.f_p_value, model.errors if fit.f_df == 1 else None).text)
        if model.errors.draws:
            p = words("models.by_bootstrap" if fit.f_df == 1 else "models.not_by_bootstrap", p=p)
        test, f = distribution(context, fit.f_df, model.errors.df), context.statistic(fit.f_statistic).text
        yield words("models.f" if fit.centred else "models.f_uncentred", test=test, f=f, p=p)


def _quartiles(context: Context, model: ModelResults) -> str:
    numerals, fit = context.numerals, model.fit
    places = max(3 - magnitude(fit.sigma), 0)
    # A residual that is zero but for rounding is zero.
    values = (value if abs(value) > 1e-9 * fit.sigma else 0.0 for value in fit.residual_quartiles)
    quartiles = (numerals.short(value, 3) if places > 7 else numerals.fixed(value, places) for value in values)
    key = "models.weighted_quartiles" if model.weights else "models.quartiles"
    return context.words(key, **dict(zip(("min", "q1", "median", "q3", "max"), quartiles, strict=True)))
