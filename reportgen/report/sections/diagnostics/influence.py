"""The table of the most influential rows."""

import math

from reportgen.report.blocks import Block, Cell, Paragraph
from reportgen.report.context import ModelContext, line
from reportgen.report.numerals import UNDEFINED
from reportgen.stats.diagnostics.results import Influence

_MEASURES = ("leverage", "studentized", "cooks_distance", "dffits", "dfbetas")


def influence_table(context: ModelContext, influence: Influence) -> Block:
    words, model, lines = context.words, context.model, []
    if not influence.rows:
        return Paragraph(words("influence.none"))
    limits = {measure: getattr(influence, measure).threshold for measure in _MEASURES}
    for row in influence.rows:
        cells = []
        for measure, limit in limits.items():
            value = getattr(row, measure)
            is_flagged = abs(value) > limit
            is_largest = row.row.number == getattr(influence, measure).row
            text = context.numerals.fixed(value) + ("†" if is_flagged else "")
            cells.append(Cell(text, value, tone="flag" if is_flagged and is_largest else ""))
        term = UNDEFINED if math.isnan(row.dfbetas) else context.coefficient_label(row.dfbetas_term)
        lines.append(line(row.row.label, *cells, term))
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
    return context.table("influence", words("influence.title"), header, lines, notes)
