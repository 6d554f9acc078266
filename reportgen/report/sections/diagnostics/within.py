"""The table of the within variation: how much of each column's variation the absorbed effects leave."""

from reportgen.report.blocks import Line, Table
from reportgen.report.context import Context, ModelContext, line
from reportgen.stats.diagnostics.results import Spread, WithinVariation

_MOST_TERMS = 30


def within_table(context: ModelContext, variation: WithinVariation) -> Table:
    """With many terms, only those with the least within variation are listed."""
    words, model = context.words, context.model
    listed = sorted(variation.terms, key=lambda term: variation.terms[term].share)[:_MOST_TERMS]
    lines = [line(words("within.response"), kind="group"), _line(context, context.response, variation.response)]
    if variation.terms:
        lines.append(line(words("within.terms"), kind="group"))
    for term, spread in variation.terms.items():
        if term in listed:
            lines.append(_line(context, context.coefficient_label(term), spread))
    notes = [words("within.note"), words("within.lone", count=model.dropped.lone)]
    if model.entry.response == "count":
        notes.append(words("within.by_means"))
    elif model.weights:
        notes.append(words("models.weighted_by", weights=context.weights))
    notes.append(context.naming("within.absorbed", model.absorbed_terms, 5))
    if len(variation.terms) > len(listed):
        notes.append(words("within.omitted", count=len(listed)))
    header = ["", *context.header("within", "overall", "left", "share")]
    title = words("within.title", sets=words.join(map(context.absorbed_label, model.absorbed or ())))
    return context.table("within", title, header, lines, notes)


def _line(context: Context, label: str, spread: Spread) -> Line:
    cells = context.significant(spread.overall), context.significant(spread.within), context.percent(spread.share)
    return line(label, *cells, indented=True)
