"""Page one: the answer, one picture, the other effects, and how far to trust them. It names no test or setting."""

import math
from collections.abc import Iterator

from reportgen.report.blocks import Block, Evidence, Fact, Facts, Heading, Paragraph, verdict
from reportgen.report.context import Context, absorbed_parts
from reportgen.report.findings.amounts import split_unit, with_interval, with_unit
from reportgen.report.findings.asked import asked
from reportgen.report.findings.checks import Check, Checks
from reportgen.report.findings.picture import drivers_picture, event_picture
from reportgen.report.findings.ranking import Levels, Ranking, is_identified
from reportgen.report.findings.sentences import sentences
from reportgen.report.numerals import magnitude
from reportgen.report.words import prose
from reportgen.stats.inference.results import Driver

_MOST_DESCRIBED = 4


def summary(context: Context) -> Iterator[Block]:
    ranking = Ranking(context.models[context.main])
    model, answers = ranking.model, asked(context)
    # The config's own questions come first, and every two of them take the room of one effect.
    described = _worth_describing(ranking)[: _MOST_DESCRIBED - len(answers) // 2]
    undescribed = prose(*_not_described(ranking, described))
    if described and not model.event and (ranking.subjects or _first_effect_answers(ranking)):
        answer, *more = sentences(ranking, described.pop(0))
    else:
        answer, more = _other_answer(ranking), []
    evidence = Evidence("effects" if model.success and model.effects else "coefficients", context.main)
    yield Paragraph(answer, style="answer", evidence=evidence)
    if any(more):
        yield Paragraph(prose(*more))
    yield from event_picture(ranking.context) if model.event else drivers_picture(ranking)
    yield from answers
    items = [*(prose(*sentences(ranking, levels)) for levels in described), undescribed]
    yield from (Paragraph(text, style="item", evidence=evidence) for text in items if text)
    yield Heading(context.words("checks.title"))
    yield Facts([*_verdicts(context, list(Checks(ranking))), *_basis(ranking)])


def _worth_describing(ranking: Ranking) -> list[Levels]:
    if ranking.has_controls:
        return ranking.subjects
    others = [levels for levels in ranking.predictors if levels not in ranking.subjects]
    clear = [levels for levels in others if ranking.is_clear(levels)]
    return [*ranking.subjects, *(clear if clear and len(others) > 3 else others[:3])]


def _first_effect_answers(ranking: Ranking) -> bool:
    """Whether the top-ranked effect can open the page: it is clear, exact, or the only one."""
    return ranking.is_clear(ranking.predictors[0]) or ranking.model.fit.exact or len(ranking.predictors) == 1


def _other_answer(ranking: Ranking) -> str:
    """The opening sentence where no one predictor's effect is the answer."""
    context, model, response = ranking.context, ranking.model, ranking.response
    if model.event and math.isfinite(model.event.average.estimate):
        return context.words("summary.event", change=response.change(ranking.scaled(model.event.average, 1)))
    if unbounded := list(filter(ranking.is_unbounded, ranking.drivers)):
        return context.words.naming("summary.too_weak", map(ranking.title, unbounded), 4, response=response.name)
    if not any(column.parts for column in model.columns.values()):
        # Under a link, the one coefficient is not the mean.
        mean = with_interval(context, next(iter(model.coefficients.values())))
        key = "summary.no_predictor" if math.isnan(model.fit.rss) else "summary.mean"
        return context.words(key, response=context.outcome, mean=mean)
    if ranking.predictors and not context.spec.focus and not model.event:
        is_tested = any(math.isfinite(levels[0].p_value) for levels in ranking.predictors)
        return context.words("summary.nothing_clear" if is_tested else "summary.nothing_tested", response=response.name)
    key = "summary.no_single_figure" if _relative_only(ranking) else "summary.no_answer"
    return context.words(key, response=response.name)


def _not_described(ranking: Ranking, described: list[Levels]) -> Iterator[str]:
    words, wanted = ranking.words, ranking.subjects if ranking.has_controls else ranking.predictors
    omitted = [levels for levels in wanted if levels not in described]
    unclear = [levels for levels in omitted if not ranking.is_clear(levels) and math.isfinite(levels[0].p_value)]
    yield words.naming("summary.more", (ranking.title(levels[0]) for levels in omitted if levels not in unclear), 6)
    yield words.naming("summary.unclear", (ranking.title(levels[0]) for levels in unclear), 6, "nor")
    relative = _relative_only(ranking)
    for name, others in relative.items():
        yield words("summary.relative", name=name, others=words.join(map(ranking.label, others)))
    unidentified = (ranking.name(driver) for driver in _unidentified(ranking) if ranking.title(driver) not in relative)
    yield words.naming("summary.unidentified", unidentified, 5)


def _unidentified(ranking: Ranking) -> list[Driver]:
    return [driver for driver in ranking.drivers if not is_identified(driver) and not ranking.is_unbounded(driver)]


def _relative_only(ranking: Ranking) -> dict[str, tuple[str, ...]]:
    """For each predictor whose interactions are identified but not its main effect, what it interacts with."""
    estimated = [column for name, column in ranking.model.columns.items() if name not in ranking.model.aliased]
    interacting = {part.variable for column in estimated if len(column.parts) > 1 for part in column.parts}
    described = {levels[0].column for levels in ranking.predictors}
    drivers = (driver for driver in _unidentified(ranking) if driver.interacts and driver.column not in described)
    return {ranking.title(driver): driver.interacts for driver in drivers if interacting & set(driver.names)}


def _verdicts(context: Context, checks: list[Check]) -> Iterator[Fact]:
    """A line for each check that has something to say; then one line each for the allowed-for, passed and unmade."""
    words = context.words

    def fact(check: Check, name: str, text: str) -> Fact:
        wording = words.phrases.get(f"checks.{check.topic}.{check.tone}") if check.text else None
        mark = verdict(check.tone, wording or words(f"checks.verdict.{check.tone}"))
        return Fact(words(name), text, mark, evidence=Evidence(check.evidence, context.main))

    for check in sorted((check for check in checks if check.text), key=lambda check: check.tone != "bad"):
        yield fact(check, f"checks.{check.topic}.name", check.text)
    for tone, conjunction in (("minor", "last"), ("good", "nor"), ("none", "nor")):
        if listed := [check for check in checks if check.tone == tone and not check.text]:
            subjects = (words(f"checks.{check.topic}.subject") for check in listed)
            name = "checks.good.others" if tone == "good" and len(listed) < len(checks) else f"checks.{tone}.name"
            yield fact(listed[0], name, words.naming(f"checks.{tone}.text", subjects, last=conjunction))


def _basis(ranking: Ranking) -> Iterator[Fact]:
    """What the findings rest on: the model, the rows, and what a causal reading would need."""
    context, model, words = ranking.context, ranking.model, ranking.words
    yield Fact(words("summary.model"), prose(*_model(ranking)), evidence=Evidence("models"))
    total = context.results.data.rows - model.dropped.filtered
    rows = [words("summary.some_rows" if model.dropped.rows else "summary.all_rows", count=model.fit.n, total=total)]
    if model.filter:
        rows.append(words("summary.filtered", rule=model.filter))
    if model.weights:
        rows.append(words("summary.weighted", weights=context.weights))
    yield Fact(words("summary.rows"), " ".join(rows), evidence=Evidence("rows" if model.dropped.rows else "provenance"))
    if model.instruments:
        instruments = words.join(map(context.label, model.instruments.excluded), 4)
        endogenous = words.join(ranking.label(driver.column) for driver in filter(ranking.instrumented, model.drivers))
        cause = words("summary.if_excluded", instruments=instruments, names=endogenous, response=ranking.response.name)
        yield Fact(words("summary.cause"), cause)
    elif model.event or any(levels[0].over_time for levels in ranking.subjects):
        yield Fact(words("summary.cause"), words("summary.if_parallel"))
    elif ranking.predictors:
        yield Fact(words("summary.cause"), words("summary.not_causal"))


def _model(ranking: Ranking) -> Iterator[str]:
    context, model, words = ranking.context, ranking.model, ranking.words
    if len(context.results.models) > 1:
        yield words("summary.several", count=len(context.results.models), model=context.main)
    subjects = {driver.column for levels in ranking.subjects for driver in levels} | ranking.moderators
    subjects |= {driver.column for driver in ranking.drivers if ranking.is_unbounded(driver)}
    others = [driver.column for driver in model.drivers if ranking.has_controls and driver.column not in subjects]
    absorbed = (column for effects in model.absorbed or () for column in absorbed_parts(effects))
    yield words.naming("summary.controls", map(ranking.label, (*others, *model.controls, *absorbed)), 6)
    if len(ranking.subjects if ranking.has_controls else ranking.predictors) > 1:
        yield words("summary.others_fixed")
    yield from _fit(ranking)
    for test in context.results.comparisons:
        if test.full == context.main and not model.instruments and math.isfinite(test.p_value):
            key = "summary.improves" if context.is_clear(test.p_value) else "summary.no_improvement"
            yield words(key, model=test.restricted)


def _fit(ranking: Ranking) -> Iterator[str]:
    context, model, fit = ranking.context, ranking.model, ranking.model.fit
    words, (response, unit) = context.words, split_unit(context.outcome)
    if model.instruments or not any(column.parts for column in model.columns.values()):
        return
    if fit.auc is not None and math.isfinite(fit.auc):
        yield words("summary.discriminates", share=context.numerals.percent(fit.auc, 0))
    elif fit.within_r_squared is not None and math.isfinite(fit.within_r_squared):
        yield words("summary.explains_within", share=fit.within_r_squared, response=response)
    elif math.isfinite(fit.r_squared):
        key = "summary.explains" if fit.centred else "summary.explains_uncentred"
        yield words(key, share=fit.r_squared, response=response)
    if fit.sigma > 1e-5 and not (fit.exact or model.weights or model.binary_response):
        if model.log_base:
            ratio = model.log_base ** min(fit.sigma, 300)
            yield words("summary.typical_ratio", ratio=context.numerals.fixed(ratio, max(1 - magnitude(ratio - 1), 0)))
        else:
            yield words("summary.typical", sigma=with_unit(context, context.numerals.significant(fit.sigma), unit))
    if fit.f_df > 1 and math.isfinite(fit.f_p_value) and not context.is_clear(fit.f_p_value):
        yield words("summary.no_better")
