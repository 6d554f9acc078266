"""The tables of collinearity: variance inflation, and Belsley's condition indices."""

from collections.abc import Iterator
from dataclasses import replace

from reportgen.report.blocks import Cell, Line, Table, verdict
from reportgen.report.context import ModelContext, line
from reportgen.report.findings.verdicts import HIGH_VIF, MODERATE_VIF, collinearity_tone
from reportgen.report.numerals import UNDEFINED
from reportgen.stats.diagnostics.results import Collinearity

HIGH_CONDITION = 30
_MOST_PROPORTIONS = 12
_MOST_VIFS = 30


def collinearity_tables(context: ModelContext, measures: Collinearity) -> Iterator[Table]:
    if len(measures.vif) > 1 and measures.generalized_vif:
        yield _inflation(context, measures)
    if len(measures.terms) > 1:
        yield _conditioning(context, measures)


def _column_notes(context: ModelContext) -> Iterator[str]:
    """Notes on how the columns were demeaned or weighted before they were measured."""
    if context.model.absorbed:
        yield context.words("vif.within")
    if context.model.entry.response != "number":
        yield context.words("vif.likelihood")


def _inflation(context: ModelContext, measures: Collinearity) -> Table:
    """The table of VIFs. The verdict is on each variable's generalized VIF, as page one's is."""
    words, model, lines = context.words, context.model, []
    columns = {term: {part.column for part in model.columns[term].parts} for term in measures.vif}
    terms = [term for term in measures.vif if columns[term].isdisjoint(model.controls)]
    largest = sorted(terms, key=lambda term: -measures.vif[term])[:_MOST_VIFS]
    for term in (term for term in terms if term in largest):
        judged = [Cell(), Cell()]
        first, *others = model.columns[term].parts
        if not others and (generalized := measures.generalized_vif.get(first.column or first.variable)):
            tone = collinearity_tone(generalized)
            judged = [context.number(generalized), verdict(tone, words(f"vif.{tone}"))]
        vif, tolerance = context.number(measures.vif[term]), context.share(measures.tolerance[term])
        lines.append(line(context.coefficient_label(term), vif, tolerance, *judged))
    header = [words("models.term"), *context.header("vif", "vif", "tolerance", "generalized", "verdict")]
    notes = [words("vif.note"), words("vif.generalized_note", moderate=MODERATE_VIF, high=HIGH_VIF)]
    controls = (control for control in model.controls if any(control in used for used in columns.values()))
    notes.append(words.naming("vif.controls", map(context.label, controls)))
    if len(terms) > len(largest):
        notes.append(words("vif.omitted", count=len(largest)))
    return context.table("vif", words("vif.title"), header, lines, [*notes, *_column_notes(context)])


def _conditioning(context: ModelContext, measures: Collinearity) -> Table:
    """The table of condition indices. With many terms, only the weakest dimensions and the terms that share each."""
    words, model, lines = context.words, context.model, []
    labels = [context.coefficient_label(term) for term in measures.terms]
    shows_all = len(labels) <= _MOST_PROPORTIONS
    is_severe = "bad" in map(collinearity_tone, measures.generalized_vif.values())
    for index in range(len(labels))[-_MOST_PROPORTIONS:]:
        condition = float(measures.condition_indices[index])
        shares = measures.variance_proportions[index].tolist()
        is_weak = is_severe and condition > HIGH_CONDITION
        cells = [Cell(str(index + 1)), context.number(float(measures.eigenvalues[index]), 3, 2)]
        cells.append(replace(context.number(condition, 2), tone="flag" if is_weak else ""))
        if shows_all:
            cells += [replace(context.share(share), tone="flag" if is_weak and share > 0.5 else "") for share in shares]
        else:
            sharing = (label for label, share in zip(labels, shares, strict=True) if share > 0.5)
            cells.append(Cell(words.join(sharing, 4) or UNDEFINED))
        lines.append(Line(cells))
    header = context.header("condition", "dimension", "eigenvalue", "index")
    largest = float(measures.condition_indices[-1])
    is_dependent = any(term not in (model.absorbed_terms or ()) for term in model.aliased)
    outcome = "condition.high" if largest > HIGH_CONDITION or is_dependent else "condition.low"
    notes = [words("condition.note" if shows_all else "condition.partial", high=HIGH_CONDITION, count=len(lines))]
    notes.append(words(outcome, index=context.numerals.fixed(largest, 1)))
    if largest > HIGH_CONDITION and not is_severe:
        notes.append(words("condition.harmless"))
    header += labels if shows_all else [words("condition.terms")]
    return context.table("collinearity", words("condition.title"), header, lines, [*notes, *_column_notes(context)])
