"""The table of absorbed effects: the variation that they leave, and the rows that are alone in their level."""

from reportgen.report.blocks import Cell, Line, Table
from reportgen.report.context import Context
from reportgen.results import ModelResults
from reportgen.stats.diagnostics.results import Spread, WithinVariation

_MOST_TERMS = 30


def within_table(context: Context, name: str, model: ModelResults, found: WithinVariation) -> Table:
    """Of many terms, those with the least variation left."""
    words = context.words
    least = sorted(found.terms, key=lambda term: found.terms[term].share)[:_MOST_TERMS]
    lines = [_heading(context, "response"), _line(context, context.response(model), found.response)]
    if found.terms:
        lines.append(_heading(context, "terms"))
    lines += [_line(context, context.coefficient(model, at), one) for at, one in found.terms.items() if at in least]
    notes = [words("within.note"), words("within.lone", count=model.dropped.lone)]
    if model.entry.response == "count":
        notes.append(words("within.by_means"))
    elif model.weights:
        notes.append(words("models.weighted_by", weights=context.label(model.weights)))
    if lost := [context.coefficient(model, term) for term in model.absorbed_terms or ()]:
        notes.append(words("within.absorbed", names=words.join(lost, 5), count=len(lost)))
    if len(found.terms) > len(least):
        notes.append(words("within.omitted", count=len(least)))
    header = ["", *context.header("within", "overall", "left", "share")]
    return context.table(
        "within",
        name,
        words("within.title", sets=words.join(map(context.absorbed, model.absorbed or ()))),
        header,
        lines,
        notes,
    )


def _heading(context: Context, key: str) -> Line:
    return Line([Cell(context.words(f"within.{key}"))], "group")


def _line(context: Context, label: str, spread: Spread) -> Line:
    cells = context.significant(spread.overall), context.significant(spread.within), context.percent(spread.share)
    return Line([Cell(label), *cells], indented=True)
