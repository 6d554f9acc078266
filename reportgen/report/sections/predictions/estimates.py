"""The tables of a model's `estimates` and `scenarios`."""

import math
from collections.abc import Iterator

from reportgen.data.table import BOOLEAN_LEVELS
from reportgen.report.blocks import Cell, Line, Table
from reportgen.report.context import Context
from reportgen.report.findings.asked import OwnUnits, cautions, why_no_figure
from reportgen.report.sections.models.cells import estimate_cells, estimate_header
from reportgen.results import ModelResults

_MEANS = ("baseline", "estimate", "change", "conf_low", "conf_high")


def estimates_table(context: Context, name: str, model: ModelResults) -> Table:
    words, found = context.words, model.estimates or {}
    lines = [Line([Cell(label), *estimate_cells(context, model, one)]) for label, one in found.items()]
    definitions = "; ".join(f"{label} = {one.expression}" for label, one in found.items())
    notes = [words("estimates.note", definitions=definitions), context.errors_note(model.errors), context.stars_legend]
    if any(math.isnan(one.std_error) for one in found.values()):
        notes.append(words("estimates.undefined"))
    header = estimate_header(context, model, words("estimates.quantity"))
    return context.table("estimates", name, words("estimates.title"), header, lines, notes)


def scenarios_table(context: Context, name: str, model: ModelResults) -> Table:
    words, response, lines = context.words, OwnUnits(context, model), []
    for label, one in (model.scenarios or {}).items():
        lines.append(Line([Cell(label), *(context.estimate(getattr(one, key), one.std_error) for key in _MEANS)]))
    header = context.header("scenarios", "scenario", *_MEANS[:3]) + context.header("estimate", *_MEANS[3:])
    title = words("scenarios.title", response=response.name if response.is_probability else response.label)
    return context.table("scenarios", name, title, header, lines, _scenario_notes(context, model))


def _scenario_notes(context: Context, model: ModelResults) -> Iterator[str]:
    words = context.words
    yield words("scenarios.note")
    for label, one in (model.scenarios or {}).items():
        changes = "; ".join(_change(context, column, value) for column, value in one.changes.items())
        yield " ".join((f"{label}: {changes}.", *why_no_figure(context, one), *cautions(context, one)))
    if model.unlogged:
        yield words("scenarios.smeared")
    yield context.errors_note(model.errors)


def _change(context: Context, column: str, value: str) -> str:
    shown = context.level(value.upper()) if value.upper() in BOOLEAN_LEVELS else value
    return f"{context.label(column)} → {shown}"
