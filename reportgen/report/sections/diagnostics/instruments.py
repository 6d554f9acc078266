"""The evidence on instruments: the first stages, their tests, and least squares beside the estimates."""

import math
from collections.abc import Iterator, Sequence

from reportgen.report.blocks import Block, Line, Paragraph, Table, verdict
from reportgen.report.context import Context, ModelContext, line
from reportgen.report.findings.ranking import WEAK_F, has_weak_instruments
from reportgen.report.sections.diagnostics.tests import header, test_line
from reportgen.report.sections.models.cells import stacked_estimate, stacked_lines, under_note
from reportgen.stats.diagnostics.results import TEST_LEVEL, Test
from reportgen.stats.estimators.results import AndersonRubin, Instruments
from reportgen.stats.results import Estimate, FTest

_TONES = {
    **dict.fromkeys(("strong", "agree"), "good"),
    **dict.fromkeys(("weak", "conflict", "no_value"), "bad"),
    **dict.fromkeys(("differs", "effect"), "minor"),
    **dict.fromkeys(("alike", "no_effect"), "none"),
}
"""Endogeneity and an effect are findings, and neither good nor bad."""
_SHAPES = {(True, True): "between", (True, False): "above", (False, True): "below", (False, False): "all"}
"""Of an interval, by whether each end is finite."""


def instrument_evidence(context: ModelContext, found: Instruments) -> Iterator[Block]:
    words = context.words
    yield _first_stages(context, found)
    yield _tests(context, found)
    endogenous, response = words.join(map(context.coefficient_label, found.first_stage)), context.response
    untestable = context.naming("instruments.untestable", found.excluded, 5, endogenous=endogenous, response=response)
    limit = words("instruments.overidentified" if found.overidentification else "instruments.just_identified")
    yield Paragraph(f"{untestable} {limit}", words("instruments.untestable_lead"))
    yield _beside_least_squares(context, found)


def _first_stages(context: ModelContext, found: Instruments) -> Table:
    words, stages = context.words, list(found.first_stage.values())
    columns = [stage.coefficients for stage in stages]
    lines = [line(words("instruments.first.excluded"), kind="group")]
    lines += _estimates(context, found.excluded, *columns)
    if others := [term for term in _shown(context) if term not in found.first_stage]:
        lines.append(line(words("instruments.first.others"), kind="group"))
        lines += _estimates(context, others, *columns)
    statistics = (context.statistic(stage.statistic) for stage in stages)
    lines.append(line(words("instruments.first.f"), *statistics, kind="apart"))
    lines.append(line(words("instruments.first.r2"), *(context.share(one.partial_r_squared) for one in stages)))
    heads = ["", *map(context.coefficient_label, found.first_stage)]
    notes = [words("instruments.first.note"), *_estimate_notes(context)]
    return context.table("first_stages", words("instruments.first.title"), heads, lines, notes)


def _beside_least_squares(context: ModelContext, found: Instruments) -> Table:
    words = context.words
    terms = sorted(_shown(context), key=lambda term: term not in found.first_stage)
    lines = _estimates(context, terms, context.model.coefficients, found.least_squares, indented=False)
    heads = ["", *context.header("instruments.beside", "two_stage", "least_squares")]
    notes = [words("instruments.beside.note"), *_estimate_notes(context)]
    return context.table("least_squares", words("instruments.beside.title"), heads, lines, notes)


def _shown(context: ModelContext) -> list[str]:
    """The estimated terms, less those that the config hides and the dummies of units and periods."""
    model = context.model
    return [
        term
        for term, column in model.columns.items()
        if term not in model.aliased
        and not context.is_hidden(column)
        and not any(part.categorical and part.column in model.controls for part in column.parts)
    ]


def _estimate_notes(context: ModelContext) -> Iterator[str]:
    model = context.model
    yield under_note(context, context.errors(model.errors))
    yield context.stars_legend
    if model.absorbed or len(_shown(context)) + len(model.aliased) < len(model.columns):
        yield context.words("instruments.not_shown")


def _estimates(
    context: ModelContext, terms: Sequence[str], *columns: dict[str, Estimate], indented: bool = True
) -> Iterator[Line]:
    for term in terms:
        pairs = (stacked_estimate(context, context.model, column[term]) for column in columns)
        yield from stacked_lines(context.coefficient_label(term), pairs, indented)


def _tests(context: ModelContext, found: Instruments) -> Table:
    words, lines = context.words, []

    def add(key: str, test: Test, outcome: str, term: str = "") -> None:
        said = verdict(_TONES[outcome], words(f"instruments.verdict.{outcome}"))
        if math.isnan(test.statistic):
            said = verdict("none", words("verdict.none"))
        name, null = (words(f"instruments.{key}.{part}", term=term) for part in ("name", "null"))
        lines.append(test_line(context, name, null, test, said))

    for term, stage in found.first_stage.items():
        outcome = "weak" if stage.statistic < WEAK_F else "strong"
        add("weak", _as_test(stage), outcome, context.coefficient_label(term))
    if spare := found.overidentification:
        outcome = "conflict" if spare.p_value < TEST_LEVEL else "agree"
        add("agreement", Test(spare.statistic, spare.p_value, (spare.df,)), outcome, words(f"instruments.{spare.test}"))
    outcome = "differs" if found.endogeneity.p_value < TEST_LEVEL else "alike"
    add("endogeneity", _as_test(found.endogeneity), outcome)
    if robust := found.anderson_rubin:
        outcome = "no_value" if not robust.intervals else "effect" if context.is_clear(robust.p_value) else "no_effect"
        add("anderson_rubin", _as_test(robust), outcome, context.coefficient_label(next(iter(found.first_stage))))
    return context.table("instruments", words("instruments.title"), header(context), lines, _test_notes(context, found))


def _as_test(test: FTest) -> Test:
    return Test(test.statistic, test.p_value, (test.df, int(test.df_residual)))


def _test_notes(context: ModelContext, found: Instruments) -> Iterator[str]:
    words = context.words
    yield words("instruments.statistics_mixed" if found.overidentification else "instruments.statistics")
    yield words("instruments.weak.note", limit=WEAK_F)
    yield words("instruments.level", level=context.numerals.level(TEST_LEVEL))
    yield context.errors_note()
    if len(found.first_stage) > 1:
        yield words("instruments.weak.several")
    if has_weak_instruments(context.model):
        yield words("instruments.weak.unreliable")
    if found.anderson_rubin and found.anderson_rubin.intervals is not None:
        yield _accepted(context, found.anderson_rubin)


def _accepted(context: Context, test: AndersonRubin) -> str:
    """Anderson and Rubin's confidence set, which may be in pieces, unbounded or empty."""
    words, pieces = context.words, []
    for low, high in test.intervals or ():
        shape = _SHAPES[math.isfinite(low), math.isfinite(high)]
        pieces.append(words(f"instruments.set.{shape}", low=low, high=high))
    key = "instruments.set.note" if pieces else "instruments.set.empty"
    return words(key, level=context.confidence, values=words.join(pieces))
