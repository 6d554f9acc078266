"""The table of absorbed effects: the variation that they leave, and the rows that are alone in their level."""

from reportgen.report.blocks import Line, Table
from reportgen.report.context import Context, ModelContext, line
from reportgen.stats.diagnostics.results import Spread, WithinVariation

_MOST_TERMS = 30


def within_table(context: ModelContext, found: WithinVariation) -> Table:
    """Of many terms, those with the least variation left."""
    words, model = context.words, context.model
    least = sorted(found.terms, key=lambda term: found.terms[term].share)[:_MOST_TERMS]
    lines = [line(words("within.response"), kind="group"), _line(context, context.response, found.response)]
    if found.terms:
        lines.append(line(words("within.terms"), kind="group"))
    lines += [_line(context, context.coefficient_label(at), one) for at, one in found.terms.items() if at in least]
    notes = [words("within.note"), words("within.lone", count=model.dropped.lone)]
    if model.entry.response == "count":
        notes.append(words("within.by_means"))
    elif model.weights:
        notes.append(words("models.weighted_by", weights=context.weights))
    notes.append(context.naming("within.absorbed", model.absorbed_terms, 5))
    if len(found.terms) > len(least):
        notes.append(words("within.omitted", count=len(least)))
    header = ["", *context.header("within", "overall", "left", "share")]
    title = words("within.title", sets=words.join(map(context.absorbed, model.absorbed or ())))
    return context.table("within", title, header, lines, notes)


def _line(context: Context, label: str, spread: Spread) -> Line:
    cells = context.significant(spread.overall), context.significant(spread.within), context.percent(spread.share)
    return line(label, *cells, indented=True)
