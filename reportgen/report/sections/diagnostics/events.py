"""The table of an event study: the average effect, the test of earlier trends, and who is compared with whom."""

import math

from reportgen.report.blocks import Cell, Line, Table, verdict
from reportgen.report.context import Context
from reportgen.report.sections.models.wald_tests import distribution
from reportgen.results import ModelResults
from reportgen.stats.diagnostics.results import TEST_LEVEL
from reportgen.stats.estimators.results import EventStudy


def event_table(context: Context, name: str, model: ModelResults, event: EventStudy) -> Table:
    words, numerals, average, error = context.words, context.numerals, event.average, event.average.std_error
    lines = [
        _line(context, "average", context.estimate(average.estimate, error), *_effect(context, model, average.p_value)),
        _line(context, "std_error", context.estimate(error, error), indented=True),
        _line(context, "low", context.estimate(average.conf_low, error), indented=True),
        _line(context, "high", context.estimate(average.conf_high, error), indented=True),
        _trends(context, event),
        _line(context, "cohorts", context.count(event.cohorts), kind="apart"),
        _line(context, "controls", context.count(event.control_units)),
    ]
    response = context.response(model)
    modelled = f"log E({response})" if model.entry.scale == "log" else response
    notes = [words("event_tests.note", response=modelled), context.errors_note(model.errors)]
    if math.isfinite(event.pre_trend.p_value):
        notes.append(words("event_tests.caution", level=numerals.level(TEST_LEVEL)))
        if any(period < 0 and term in model.errors.one_cluster for term, period in event.periods.items()):
            notes.append(words("event_tests.partial"))
    else:
        has_earlier = min(event.periods.values()) < 0
        notes.append(words("event_tests.unsupported" if has_earlier else "event_tests.no_earlier"))
    header = ["", words("event_tests.value"), words("estimate.p_value"), words("tests.verdict")]
    return context.table("event_tests", name, words("event_tests.title"), header, lines, notes)


def _line(context: Context, key: str, *cells: Cell, kind: str = "", indented: bool = False) -> Line:
    label = context.words(f"event_tests.{key}", level=context.confidence)
    return Line([Cell(label), *cells, *[Cell()] * (3 - len(cells))], kind, indented)


def _effect(context: Context, model: ModelResults, p_value: float) -> tuple[Cell, Cell]:
    said = "event_tests.clear" if context.is_clear(p_value) else "event_tests.unclear"
    return context.p_value(p_value, model.errors), Cell(context.words("verdict.none" if math.isnan(p_value) else said))


def _trends(context: Context, event: EventStudy) -> Line:
    words, test = context.words, event.pre_trend
    said = "none" if math.isnan(test.p_value) else "bad" if test.p_value < TEST_LEVEL else "good"
    label = words("event_tests.trends")
    if said != "none":
        label += f", {distribution(context, test.df, test.df_residual)}"
    cells = [context.statistic(test.statistic), context.p_value(test.p_value), verdict(said, words(f"verdict.{said}"))]
    return Line([Cell(label), *cells], "apart")
