"""Page one: the answer, one picture, the other effects, and how far to trust them. It names no test and no key."""

import math
from collections.abc import Iterator

from reportgen.report.blocks import Block, Evidence, Fact, Facts, Heading, Paragraph, verdict
from reportgen.report.context import Context
from reportgen.report.findings.amounts import alike, split_unit, with_unit
from reportgen.report.findings.asked import asked
from reportgen.report.findings.checks import Check, checks
from reportgen.report.findings.picture import drivers_picture, event_picture
from reportgen.report.findings.ranking import Levels, Ranking
from reportgen.report.findings.sentences import sentences
from reportgen.report.numerals import magnitude

_MOST_DESCRIBED = 4


def summary(context: Context) -> Iterator[Block]:
    model = context.results.models[context.main]
    ranking = Ranking(context, model)
    described = _described(ranking)
    leads = bool(described) and not model.event and bool(ranking.subjects or _has_lead(ranking))
    answer, *more = sentences(ranking, described.pop(0)) if leads else [_other_answer(ranking)]
    evidence = Evidence("effects" if model.success and model.effects else "coefficients", context.main)
    yield Paragraph(answer, style="answer", evidence=evidence)
    if more:
        yield Paragraph(" ".join(more))
    yield from event_picture(context, context.main, model) if model.event else drivers_picture(ranking)
    yield from asked(context)
    for levels in described:
        yield Paragraph(" ".join(sentences(ranking, levels)), style="item", evidence=evidence)
    if rest := list(_not_described(ranking)):
        yield Paragraph(" ".join(rest), style="item", evidence=evidence)
    yield Heading(context.words("checks.title"))
    yield Facts([*_verdicts(context, checks(context, context.main)), *_basis(ranking)])


def _described(ranking: Ranking) -> list[Levels]:
    """The config's own questions come first, and every two of them take the room of one effect."""
    most = _MOST_DESCRIBED - len(list(asked(ranking.context))) // 2
    if ranking.has_controls:
        return ranking.subjects[:most]
    others = [levels for levels in ranking.predictors if levels not in ranking.subjects]
    clear = [levels for levels in others if ranking.is_clear(levels)]
    return [*ranking.subjects, *(clear if clear and len(others) > 3 else others[:3])][:most]


def _has_lead(ranking: Ranking) -> bool:
    """With no subject, only a clear effect is an answer; or the only one that there is."""
    return ranking.is_clear(ranking.predictors[0]) or ranking.model.fit.exact or len(ranking.predictors) == 1


def _other_answer(ranking: Ranking) -> str:
    context, model, response = ranking.context, ranking.model, ranking.response
    if model.event and math.isfinite(model.event.average.estimate):
        return context.words("summary.event", change=response.change(ranking.scaled(model.event.average, 1)))
    if unbounded := dict.fromkeys(ranking.title(one) for one in ranking.drivers if ranking.is_unbounded(one)):
        return context.words("summary.too_weak", names=context.words.join(unbounded, 4), response=response.name)
    if not any(column.parts for column in model.columns.values()):
        return _mean(ranking)
    if ranking.predictors and not context.spec.focus and not model.event:
        is_tested = any(math.isfinite(levels[0].p_value) for levels in ranking.predictors)
        return context.words("summary.nothing_clear" if is_tested else "summary.nothing_tested", response=response.name)
    if _relative_only(ranking):
        return context.words("summary.no_single_figure", response=response.name)
    return context.words("summary.no_answer", response=response.name)


def _mean(ranking: Ranking) -> str:
    """Of a model with no predictor. Under a link, its one coefficient is not the mean."""
    context, model = ranking.context, ranking.model
    response, mean = context.variable(model.outcome), next(iter(model.coefficients.values()))
    if math.isnan(model.fit.rss):
        return context.words("summary.no_predictor", response=response)
    if not mean.conf_low < mean.conf_high:
        return context.words(
            "summary.mean_alone", response=response, mean=context.numerals.significant(mean.estimate, 4)
        )
    middle, low, high = alike(context, mean.estimate, mean.conf_low, mean.conf_high)
    return context.words("summary.mean", response=response, level=context.confidence, mean=middle, low=low, high=high)


def _not_described(ranking: Ranking) -> Iterator[str]:
    words, described = ranking.context.words, _described(ranking)
    rest = [levels for levels in ranking.predictors if levels not in described]
    if ranking.has_controls:
        rest = [levels for levels in rest if levels in ranking.subjects]
    unclear = [levels for levels in rest if not ranking.is_clear(levels) and math.isfinite(levels[0].p_value)]
    if names := [ranking.title(levels[0]) for levels in rest if levels not in unclear]:
        yield words("summary.more", names=words.join(names, 6), count=len(names))
    if names := [ranking.title(levels[0]) for levels in unclear]:
        yield words("summary.unclear", names=words.join(names, 6, "nor"), count=len(names))
    relative = _relative_only(ranking)
    for name, others in relative.items():
        yield words("summary.relative", name=name, others=words.join(map(ranking.label, others)))
    if lost := dict.fromkeys(ranking.name(one) for one in ranking.unidentified if ranking.title(one) not in relative):
        yield words("summary.unidentified", names=words.join(lost, 5), count=len(lost))


def _relative_only(ranking: Ranking) -> dict[str, tuple[str, ...]]:
    """The predictors whose own effect is not identified but whose interactions are, with what they interact with."""
    estimated = [column for name, column in ranking.model.columns.items() if name not in ranking.model.aliased]
    interacting = {part.variable for column in estimated if len(column.parts) > 1 for part in column.parts}
    described = {levels[0].column for levels in ranking.predictors}
    drivers = (one for one in ranking.unidentified if one.column not in described)
    return {ranking.title(one): one.interacts for one in drivers if one.interacts and interacting & set(one.names)}


def _verdicts(context: Context, found: list[Check]) -> Iterator[Fact]:
    """A line for each check that asks for attention; then one each for those allowed for, passed and not made."""
    words = context.words
    for check in sorted((check for check in found if check.text), key=lambda check: check.tone != "bad"):
        yield Fact(check.name, check.text, verdict(check.tone, check.verdict), evidence=check.evidence)
    for tone, joint in (("minor", "last"), ("good", "nor"), ("none", "nor")):
        if alike_checks := [check for check in found if check.tone == tone and not check.text]:
            names = words.join((words(f"checks.{check.topic}.subject") for check in alike_checks), last=joint)
            said, text = verdict(tone, words(f"checks.verdict.{tone}")), words(f"checks.{tone}.text", names=names)
            is_rest = tone == "good" and any(check.tone != "good" or check.text for check in found)
            yield Fact(
                words("checks.good.others" if is_rest else f"checks.{tone}.name"),
                text,
                said,
                evidence=alike_checks[0].evidence,
            )


def _basis(ranking: Ranking) -> Iterator[Fact]:
    context, model, words = ranking.context, ranking.model, ranking.context.words
    yield Fact(words("summary.model"), " ".join(_model(ranking)), evidence=Evidence("models"))
    total = context.results.data.rows - model.dropped.filtered
    rows = [words("summary.some_rows" if model.dropped.rows else "summary.all_rows", count=model.fit.n, total=total)]
    if model.filter:
        rows.append(words("summary.filtered", rule=model.filter))
    if model.weights:
        rows.append(words("summary.weighted", weights=context.label(model.weights)))
    yield Fact(words("summary.rows"), " ".join(rows), evidence=Evidence("rows" if model.dropped.rows else "provenance"))
    if model.instruments:
        instruments = words.join((context.label(name) for name in model.instruments.excluded), 4)
        endogenous = words.join(ranking.label(one.column) for one in model.drivers if ranking.instrumented(one))
        cause = words("summary.if_excluded", instruments=instruments, names=endogenous, response=ranking.response.name)
        yield Fact(words("summary.cause"), cause)
    elif model.event or any(levels[0].over_time for levels in ranking.subjects):
        yield Fact(words("summary.cause"), words("summary.if_parallel"))
    elif ranking.predictors:
        yield Fact(words("summary.cause"), words("summary.not_causal"))


def _model(ranking: Ranking) -> Iterator[str]:
    context, model, words = ranking.context, ranking.model, ranking.context.words
    if len(context.results.models) > 1:
        yield words("summary.several", count=len(context.results.models), model=context.main)
    subjects = {driver.column for levels in ranking.subjects for driver in levels} | ranking.moderators
    subjects |= {driver.column for driver in ranking.drivers if ranking.is_unbounded(driver)}
    others = [one.column for one in model.drivers if ranking.has_controls and one.column not in subjects]
    absorbed = (column for effects in model.absorbed or () for column in effects.split("^"))
    if controls := list(dict.fromkeys(map(ranking.label, (*others, *model.controls, *absorbed)))):
        yield words("summary.controls", names=words.join(controls, 6))
    if len(ranking.subjects if ranking.has_controls else ranking.predictors) > 1:
        yield words("summary.others_fixed")
    yield from _fit(ranking)
    for test in context.results.comparisons:
        if test.full == context.main and not model.instruments and math.isfinite(test.p_value):
            key = "summary.improves" if context.is_clear(test.p_value) else "summary.no_improvement"
            yield words(key, model=test.restricted)


def _fit(ranking: Ranking) -> Iterator[str]:
    context, model, fit = ranking.context, ranking.model, ranking.model.fit
    words, (response, unit) = context.words, split_unit(context.variable(model.outcome))
    if model.instruments or not any(column.parts for column in model.columns.values()):
        return
    if fit.auc is not None and math.isfinite(fit.auc):
        yield words("summary.discriminates", share=context.numerals.percent(fit.auc, 0))
    elif fit.within_r_squared is not None and math.isfinite(fit.within_r_squared):
        yield words("summary.explains_within", share=fit.within_r_squared, response=response)
    elif math.isfinite(fit.r_squared):
        yield words(
            "summary.explains" if fit.centred else "summary.explains_uncentred", share=fit.r_squared, response=response
        )
    if fit.sigma > 1e-5 and not (fit.exact or model.weights or model.binary_response):
        if model.log_base:
            ratio = model.log_base ** min(fit.sigma, 300)
            yield words("summary.typical_ratio", ratio=context.numerals.fixed(ratio, max(1 - magnitude(ratio - 1), 0)))
        else:
            yield words("summary.typical", sigma=with_unit(context, context.numerals.significant(fit.sigma), unit))
    if fit.f_df > 1 and math.isfinite(fit.f_p_value) and not context.is_clear(fit.f_p_value):
        yield words("summary.no_better")
