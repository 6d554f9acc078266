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


def collinearity_tables(context: ModelContext, found: Collinearity) -> Iterator[Table]:
    if len(found.vif) > 1 and found.generalized_vif:
        yield _inflation(context, found)
    if len(found.terms) > 1:
        yield _conditioning(context, found)


def _basis(context: ModelContext) -> Iterator[str]:
    """The columns that were measured, where they are not the data's own."""
    if context.model.absorbed:
        yield context.words("vif.within")
    if context.model.entry.response != "number":
        yield context.words("vif.likelihood")


def _inflation(context: ModelContext, found: Collinearity) -> Table:
    """The verdict is on each variable's generalized VIF, as page one's is."""
    words, model, lines = context.words, context.model, []
    terms = [term for term in found.vif if not any(part.column in model.controls for part in model.columns[term].parts)]
    largest = sorted(terms, key=lambda term: -found.vif[term])[:_MOST_VIFS]
    for term in (term for term in terms if term in largest):
        judged = [Cell(), Cell()]
        first, *others = model.columns[term].parts
        if not others and (generalized := found.generalized_vif.get(first.column or first.variable)):
            said = collinearity_tone(generalized)
            judged = [context.number(generalized), verdict(said, words(f"vif.{said}"))]
        vif, tolerance = context.number(found.vif[term]), context.share(found.tolerance[term])
        lines.append(line(context.coefficient_label(term), vif, tolerance, *judged))
    header = [words("models.term"), *context.header("vif", "vif", "tolerance", "generalized", "verdict")]
    notes = [words("vif.note"), words("vif.generalized_note", moderate=MODERATE_VIF, high=HIGH_VIF)]
    parts = {part.column for term in found.vif for part in model.columns[term].parts}
    notes.append(words.naming("vif.controls", (context.label(column) for column in model.controls if column in parts)))
    if len(terms) > len(largest):
        notes.append(words("vif.omitted", count=len(largest)))
    return context.table("vif", words("vif.title"), header, lines, [*notes, *_basis(context)])


def _conditioning(context: ModelContext, found: Collinearity) -> Table:
    """With many terms, only the weakest dimensions, each with the terms that share it."""
    words, model, lines = context.words, context.model, []
    labels = [context.coefficient_label(term) for term in found.terms]
    whole = len(labels) <= _MOST_PROPORTIONS
    is_severe = "bad" in map(collinearity_tone, found.generalized_vif.values())
    for index in range(len(labels))[-_MOST_PROPORTIONS:]:
        condition, shares = float(found.condition_indices[index]), found.variance_proportions[index].tolist()
        weak = is_severe and condition > HIGH_CONDITION
        cells = [Cell(str(index + 1)), context.number(float(found.eigenvalues[index]), 3, 2)]
        cells.append(replace(context.number(condition, 2), tone="flag" if weak else ""))
        if whole:
            cells += [replace(context.share(share), tone="flag" if weak and share > 0.5 else "") for share in shares]
        else:
            sharing = (label for label, share in zip(labels, shares, strict=True) if share > 0.5)
            cells.append(Cell(words.join(sharing, 4) or UNDEFINED))
        lines.append(Line(cells))
    header = context.header("condition", "dimension", "eigenvalue", "index")
    largest = float(found.condition_indices[-1])
    is_dependent = any(term not in (model.absorbed_terms or ()) for term in model.aliased)
    outcome = "condition.high" if largest > HIGH_CONDITION or is_dependent else "condition.low"
    notes = [words("condition.note" if whole else "condition.partial", high=HIGH_CONDITION, count=len(lines))]
    notes.append(words(outcome, index=context.numerals.fixed(largest, 1)))
    if largest > HIGH_CONDITION and not is_severe:
        notes.append(words("condition.harmless"))
    header += labels if whole else [words("condition.terms")]
    return context.table("collinearity", words("condition.title"), header, lines, [*notes, *_basis(context)])
