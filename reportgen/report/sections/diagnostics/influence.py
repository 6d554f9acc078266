"""The table of the most influential rows."""

import math

from reportgen.report.blocks import Block, Cell, Line, Paragraph
from reportgen.report.context import Context
from reportgen.report.numerals import UNDEFINED
from reportgen.results import ModelResults
from reportgen.stats.diagnostics.results import Influence

_MEASURES = ("leverage", "studentized", "cooks_distance", "dffits", "dfbetas")


def influence_table(context: Context, name: str, model: ModelResults, influence: Influence) -> Block:
    words, lines = context.words, []
    if not influence.rows:
        return Paragraph(words("influence.none"))
    limits = {measure: getattr(influence, measure).threshold for measure in _MEASURES}
    for row in influence.rows:
        cells = [Cell(row.row.label)]
        for measure, limit in limits.items():
            value = getattr(row, measure)
            if abs(value) > limit:
                is_largest = row.row.number == getattr(influence, measure).row
                cells.append(Cell(context.numerals.fixed(value) + "†", value, tone="flag" if is_largest else ""))
            else:
                cells.append(context.number(value))
        term = context.coefficient(model, row.dfbetas_term)
        lines.append(Line([*cells, Cell(UNDEFINED if math.isnan(row.dfbetas) else term)]))
    response = model.entry.response
    residual = "studentized" if response == "number" else "pearson"
    header = context.header("influence", "row", "leverage", residual, *_MEASURES[2:], "term")
    shown = {key: context.numerals.short(limit, 3) for key, limit in limits.items()}
    shown["residual"] = words(f"influence.{residual}_in_note")
    notes = [words("influence.note", **shown), words("influence.colour")]
    if response != "number":
        notes.append(words(f"influence.{response}"))
    if model.absorbed:
        notes.append(words("influence.absorbed"))
    if any(math.isnan(getattr(row, measure)) for row in influence.rows for measure in _MEASURES):
        notes.append(words("influence.undefined"))
    return context.table("influence", name, words("influence.title"), header, lines, notes)
