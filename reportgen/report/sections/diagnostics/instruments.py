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
"""The tone of each verdict. Endogeneity and an effect are findings, and neither good nor bad."""
_INTERVAL_PHRASES = {(True, True): "between", (True, False): "above", (False, True): "below", (False, False): "all"}
"""The phrase for an interval, by whether its lower and its upper end are finite."""


def instrument_evidence(context: ModelContext, instruments: Instruments) -> Iterator[Block]:
    words = context.words
    yield _first_stages(context, instruments)
    yield _tests(context, instruments)
    terms, response = words.join(map(context.coefficient_label, instruments.first_stage)), context.response
    untestable = context.naming("instruments.untestable", instruments.excluded, 5, endogenous=terms, response=response)
    limit = words("instruments.overidentified" if instruments.overidentification else "instruments.just_identified")
    yield Paragraph(f"{untestable} {limit}", words("instruments.untestable_lead"))
    yield _beside_least_squares(context, instruments)


def _first_stages(context: ModelContext, instruments: Instruments) -> Table:
    words, stages = context.words, list(instruments.first_stage.values())
    columns = [stage.coefficients for stage in stages]
    lines = [line(words("instruments.first.excluded"), kind="group")]
    lines += _estimates(context, instruments.excluded, *columns)
    if others := [term for term in _shown_terms(context) if term not in instruments.first_stage]:
        lines.append(line(words("instruments.first.others"), kind="group"))
        lines += _estimates(context, others, *columns)
    statistics = (context.statistic(stage.statistic) for stage in stages)
    lines.append(line(words("instruments.first.f"), *statistics, kind="apart"))
    lines.append(line(words("instruments.first.r2"), *(context.share(stage.partial_r_squared) for stage in stages)))
    heads = ["", *map(context.coefficient_label, instruments.first_stage)]
    notes = [words("instruments.first.note"), *_estimate_notes(context)]
    return context.table("first_stages", words("instruments.first.title"), heads, lines, notes)


def _beside_least_squares(context: ModelContext, instruments: Instruments) -> Table:
    words = context.words
    terms = sorted(_shown_terms(context), key=lambda term: term not in instruments.first_stage)
    lines = _estimates(context, terms, context.model.coefficients, instruments.least_squares, indented=False)
    heads = ["", *context.header("instruments.beside", "two_stage", "least_squares")]
    notes = [words("instruments.beside.note"), *_estimate_notes(context)]
    return context.table("least_squares", words("instruments.beside.title"), heads, lines, notes)


def _shown_terms(context: ModelContext) -> list[str]:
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
    if model.absorbed or len(_shown_terms(context)) + len(model.aliased) < len(model.columns):
        yield context.words("instruments.not_shown")


def _estimates(
    context: ModelContext, terms: Sequence[str], *columns: dict[str, Estimate], indented: bool = True
) -> Iterator[Line]:
    for term in terms:
        pairs = (stacked_estimate(context, context.model, column[term]) for column in columns)
        yield from stacked_lines(context.coefficient_label(term), pairs, indented)


def _tests(context: ModelContext, instruments: Instruments) -> Table:
    words, lines = context.words, []

    def add(key: str, test: Test, outcome: str, term: str = "") -> None:
        cell = verdict(_TONES[outcome], words(f"instruments.verdict.{outcome}"))
        if math.isnan(test.statistic):
            cell = verdict("none", words("verdict.none"))
        name, null = (words(f"instruments.{key}.{part}", term=term) for part in ("name", "null"))
        lines.append(test_line(context, name, null, test, cell))

    for term, stage in instruments.first_stage.items():
        outcome = "weak" if stage.statistic < WEAK_F else "strong"
        add("weak", _as_test(stage), outcome, context.coefficient_label(term))
    if overid := instruments.overidentification:
        outcome = "conflict" if overid.p_value < TEST_LEVEL else "agree"
        test = Test(overid.statistic, overid.p_value, (overid.df,))
        add("agreement", test, outcome, words(f"instruments.{overid.test}"))
    outcome = "differs" if instruments.endogeneity.p_value < TEST_LEVEL else "alike"
    add("endogeneity", _as_test(instruments.endogeneity), outcome)
    if anderson_rubin := instruments.anderson_rubin:
        outcome = "effect" if context.is_clear(anderson_rubin.p_value) else "no_effect"
        endogenous = context.coefficient_label(next(iter(instruments.first_stage)))
        add("anderson_rubin", _as_test(anderson_rubin), outcome if anderson_rubin.intervals else "no_value", endogenous)
    notes = _test_notes(context, instruments)
    return context.table("instruments", words("instruments.title"), header(context), lines, notes)


def _as_test(test: FTest) -> Test:
    return Test(test.statistic, test.p_value, (test.df, int(test.df_residual)))


def _test_notes(context: ModelContext, instruments: Instruments) -> Iterator[str]:
    words = context.words
    yield words("instruments.statistics_mixed" if instruments.overidentification else "instruments.statistics")
    yield words("instruments.weak.note", limit=WEAK_F)
    yield words("instruments.level", level=context.numerals.level(TEST_LEVEL))
    yield context.errors_note()
    if len(instruments.first_stage) > 1:
        yield words("instruments.weak.several")
    if has_weak_instruments(context.model):
        yield words("instruments.weak.unreliable")
    if instruments.anderson_rubin and instruments.anderson_rubin.intervals is not None:
        yield _confidence_set(context, instruments.anderson_rubin)


def _confidence_set(context: Context, test: AndersonRubin) -> str:
    """Anderson and Rubin's confidence set, which may be in pieces, unbounded or empty."""
    words, pieces = context.words, []
    for low, high in test.intervals or ():
        shape = _INTERVAL_PHRASES[math.isfinite(low), math.isfinite(high)]
        pieces.append(words(f"instruments.set.{shape}", low=low, high=high))
    key = "instruments.set.note" if pieces else "instruments.set.empty"
    return words(key, level=context.confidence, values=words.join(pieces))
