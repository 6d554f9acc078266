"""The table of an event study: the average effect, the test of earlier trends, and who is compared with whom."""

import math

from reportgen.report.blocks import Cell, Line, Table, verdict
from reportgen.report.context import Context, ModelContext, line
from reportgen.report.findings.verdicts import rejection_tone
from reportgen.report.sections.models.wald_tests import distribution
from reportgen.stats.diagnostics.results import TEST_LEVEL
from reportgen.stats.estimators.results import EventStudy


def event_table(context: ModelContext, event: EventStudy) -> Table:
    words, model = context.words, context.model
    average, error = event.average, event.average.std_error
    conclusion = "event_tests.clear" if context.is_clear(average.p_value) else "event_tests.unclear"
    if math.isnan(average.p_value):
        conclusion = "verdict.none"
    test = context.p_value(average.p_value, model.errors), Cell(words(conclusion))
    lines = [
        _line(context, "average", context.estimate(average.estimate, error), *test),
        _line(context, "std_error", context.estimate(error, error), indented=True),
        _line(context, "low", context.estimate(average.conf_low, error), indented=True),
        _line(context, "high", context.estimate(average.conf_high, error), indented=True),
        _trends(context, event),
        _line(context, "cohorts", context.count(event.cohorts), kind="apart"),
        _line(context, "controls", context.count(event.control_units)),
    ]
    response = context.response
    modelled = f"log E({response})" if model.entry.scale == "log" else response
    notes = [words("event_tests.note", response=modelled), context.errors_note()]
    if math.isfinite(event.pre_trend.p_value):
        notes.append(words("event_tests.caution", level=context.numerals.level(TEST_LEVEL)))
        if any(period < 0 and term in model.errors.one_cluster for term, period in event.periods.items()):
            notes.append(words("event_tests.partial"))
    else:
        has_earlier = min(event.periods.values()) < 0
        notes.append(words("event_tests.unsupported" if has_earlier else "event_tests.no_earlier"))
    header = ["", words("event_tests.value"), words("estimate.p_value"), words("tests.verdict")]
    return context.table("event_tests", words("event_tests.title"), header, lines, notes)


def _line(context: Context, key: str, *cells: Cell, kind: str = "", indented: bool = False) -> Line:
    label = context.words(f"event_tests.{key}", level=context.confidence)
    return line(label, *cells, *[Cell()] * (3 - len(cells)), kind=kind, indented=indented)


def _trends(context: Context, event: EventStudy) -> Line:
    words, test = context.words, event.pre_trend
    tone, label = rejection_tone(test.p_value), words("event_tests.trends")
    if tone != "none":
        label += f", {distribution(context, test.df, test.df_residual)}"
    cells = [context.statistic(test.statistic), context.p_value(test.p_value), verdict(tone, words(f"verdict.{tone}"))]
    return line(label, *cells, kind="apart")
