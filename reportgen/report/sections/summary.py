"""The findings: what was estimated, the effects, the fit, and which assumptions fail."""

import math
from collections.abc import Iterator

from reportgen.report.blocks import Block, Facts, Heading, Paragraph
from reportgen.report.brief import Brief
from reportgen.report.numerals import magnitude
from reportgen.report.sections.associations import Associations, split_unit
from reportgen.report.sections.assumptions import Checks
from reportgen.report.sections.caveats import caveats, dropped
from reportgen.results import ModelResults


def summary(brief: Brief) -> Iterator[Block]:
    words, model = brief.words, brief.results.models[brief.main]
    yield Paragraph(" ".join(filter(None, _what(brief, model))))
    points = list(Associations(brief, model).points())
    yield from points
    yield Paragraph(" ".join(_fit(brief, model, bool(points))))
    if cautions := list(caveats(brief, model)):
        yield Paragraph(" ".join(cautions), style="caution")
    if model.assumptions and not model.fit.exact:
        yield Heading(words("checks.title"))
        yield Facts(list(Checks(brief, model, model.assumptions).facts()))


def _what(brief: Brief, model: ModelResults) -> Iterator[str]:
    words, count = brief.words, len(brief.results.models)
    parts = [part for column in model.columns.values() for part in column.parts]
    predictors = dict.fromkeys(brief.label(part.column) if part.column else part.variable for part in parts)
    if count > 1:
        yield words("summary.several", count=count, model=brief.main)
    key = "summary.relates" if predictors else "summary.mean_only"
    yield words(key, response=brief.variable(model.outcome), predictors=words.join(predictors), count=model.fit.n)
    if model.weights:
        yield words("summary.weighted", weights=brief.label(model.weights))
    yield dropped(brief, model)
    if model.errors.kind != "classical":
        yield words("summary.errors", errors=brief.errors(model.errors))
    if len({effect.column for effect in model.readings}) > 1:
        yield words("summary.others_fixed")


def _fit(brief: Brief, model: ModelResults, has_effects: bool) -> Iterator[str]:
    words, numerals, fit = brief.words, brief.numerals, model.fit
    response = brief.variable(model.outcome)
    if not any(column.parts for column in model.columns.values()):
        mean = next(iter(model.coefficients.values()))
        if mean.conf_low < mean.conf_high:
            middle, low, high = Associations(brief, model).amounts(mean.estimate, mean.conf_low, mean.conf_high)
            level = brief.confidence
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
    if fit.f_df > 1 and math.isfinite(fit.f_p_value) and not brief.is_clear(fit.f_p_value):
        yield words("summary.no_better", p=numerals.p_clause(fit.f_p_value))
    for test in brief.results.comparisons:
        if test.full == brief.main and math.isfinite(test.p_value):
            key = "summary.improves" if brief.is_clear(test.p_value) else "summary.no_improvement"
            yield words(key, model=test.restricted, p=numerals.p_clause(test.p_value))
    if has_effects:
        yield words("summary.not_causal")
