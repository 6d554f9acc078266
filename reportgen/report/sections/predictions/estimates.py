"""The tables of a model's `estimates` and `scenarios`."""

import math

from reportgen.data.table import BOOLEAN_LEVELS
from reportgen.report.blocks import Table
from reportgen.report.context import Context, ModelContext, line
from reportgen.report.findings.amounts import ResponseUnits
from reportgen.report.findings.asked import cautions
from reportgen.report.sections.models.cells import estimate_cells, estimate_table
from reportgen.report.words import prose

_MEANS = ("baseline", "estimate", "change", "conf_low", "conf_high")


def estimates_table(context: ModelContext) -> Table:
    words, estimates = context.words, context.model.estimates or {}
    lines = [line(label, *estimate_cells(context, estimate)) for label, estimate in estimates.items()]
    definitions = "; ".join(f"{label} = {estimate.expression}" for label, estimate in estimates.items())
    notes = [words("estimates.note", definitions=definitions), context.errors_note()]
    if any(math.isnan(estimate.std_error) for estimate in estimates.values()):
        notes.append(words("estimates.undefined"))
    return estimate_table(context, "estimates", words("estimates.title"), words("estimates.quantity"), lines, notes)


def scenarios_table(context: ModelContext) -> Table:
    words, response = context.words, ResponseUnits(context, in_own_units=True)
    lines, notes = [], [words("scenarios.note")]
    for label, scenario in (context.model.scenarios or {}).items():
        lines.append(line(label, *(context.estimate(getattr(scenario, key), scenario.std_error) for key in _MEANS)))
        changes = "; ".join(_change(context, column, value) for column, value in scenario.changes.items())
        notes.append(prose(f"{label}: {changes}.", cautions(context, scenario)))
    if context.model.unlogged:
        notes.append(words("scenarios.smeared"))
    header = context.header("scenarios", "scenario", *_MEANS[:3]) + context.header("estimate", *_MEANS[3:])
    title = words("scenarios.title", response=response.name if response.is_probability else context.unlogged_outcome)
    return context.table("scenarios", title, header, lines, [*notes, context.errors_note()])


def _change(context: Context, column: str, value: str) -> str:
    shown = context.level(value.upper()) if value.upper() in BOOLEAN_LEVELS else value
    return f"{context.label(column)} → {shown}"
