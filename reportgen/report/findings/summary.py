"""The findings: what was estimated, the effects, the fit, and which assumptions fail."""

import math
from collections.abc import Iterator

from reportgen.report.blocks import Block, Facts, Heading, Paragraph
from reportgen.report.context import Context
from reportgen.report.findings.associations import Associations, split_unit
from reportgen.report.findings.assumptions import Checks
from reportgen.report.findings.caveats import caveats, dropped
from reportgen.report.numerals import magnitude
from reportgen.results import ModelResults


def summary(context: Context) -> Iterator[Block]:
    words, model = context.words, context.results.models[context.main]
    yield Paragraph(" ".join(filter(None, _what(context, model))))
    points = list(Associations(context, model).points())
    yield from points
    yield Paragraph(" ".join(_fit(context, model, bool(points))))
    if cautions := list(caveats(context, model)):
        yield Paragraph(" ".join(cautions), style="caution")
    if model.assumptions and not model.fit.exact:
        yield Heading(words("checks.title"))
        yield Facts(list(Checks(context, model, model.assumptions).facts()))


def _what(context: Context, model: ModelResults) -> Iterator[str]:
    words, count = context.words, len(context.results.models)
    parts = [part for column in model.columns.values() for part in column.parts]
    predictors = dict.fromkeys(context.label(part.column) if part.column else part.variable for part in parts)
    if count > 1:
        yield words("summary.several", count=count, model=context.main)
    key = "summary.relates" if predictors else "summary.mean_only"
    yield words(key, response=context.variable(model.outcome), predictors=words.join(predictors), count=model.fit.n)
    if model.weights:
        yield words("summary.weighted", weights=context.label(model.weights))
    yield dropped(context, model)
    if model.errors.kind != "classical":
        yield words("summary.errors", errors=context.errors(model.errors))
    if len({effect.column for effect in model.key_effects}) > 1:
        yield words("summary.others_fixed")


def _fit(context: Context, model: ModelResults, has_effects: bool) -> Iterator[str]:
    words, numerals, fit = context.words, context.numerals, model.fit
    response = context.variable(model.outcome)
    if not any(column.parts for column in model.columns.values()):
        mean = next(iter(model.coefficients.values()))
        if mean.conf_low < mean.conf_high:
            middle, low, high = Associations(context, model).amounts(mean.estimate, mean.conf_low, mean.conf_high)
            level = context.confidence
            yield words("summary.mean", response=response, level=level, estimate=middle, conf_low=low, conf_high=high)
        else:
            yield words("summary.mean_alone", response=response, estimate=numerals.significant(mean.estimate, 4))
    elif math.isfinite(fit.r_squared):
        key = "summary.explains" if fit.centred else "summary.explains_uncentred"
        yield words(key, share=numerals.percent(fit.r_squared), response=response)
    if model.log_base and fit.sigma > 1e-5 and not model.weights:
        ratio = model.log_base ** min(fit.sigma, 300)
        yield words("summary.typical_ratio", ratio=numerals.fixed(ratio, max(1 - magnitude(ratio - 1), 0)))
    elif not fit.exact and not model.weights:
        yield words("summary.typical", sigma=numerals.significant(fit.sigma) + split_unit(response)[1])
    if fit.f_df > 1 and math.isfinite(fit.f_p_value) and not context.is_clear(fit.f_p_value):
        yield words("summary.no_better", p=numerals.p_clause(fit.f_p_value))
    for test in context.results.comparisons:
        if test.full == context.main and math.isfinite(test.p_value):
            key = "summary.improves" if context.is_clear(test.p_value) else "summary.no_improvement"
            yield words(key, model=test.restricted, p=numerals.p_clause(test.p_value))
    if has_effects:
        yield words("summary.not_causal")
