"""The steps of each selection method, and the terms that it ends with."""

from collections.abc import Iterator

from reportgen.report.blocks import Block, Cell, Line, Paragraph, Table
from reportgen.report.context import Context
from reportgen.results import ModelResults
from reportgen.stats.selection.results import Selection, Step


def selection(context: Context) -> Iterator[Block]:
    words = context.words
    selected = {name: model for name, model in context.results.models.items() if model.selection}
    if not selected:
        return
    cautions = [words("selection.caution")]
    if any(model.errors.entry.is_robust for model in selected.values()):
        cautions.append(words("selection.classical"))
    yield Paragraph(" ".join(cautions), style="caution")
    for name, model in selected.items():
        for method, found in (model.selection or {}).items():
            yield _steps(context, name, model, method, found)


def _steps(context: Context, name: str, model: ModelResults, method: str, found: Selection) -> Table:
    words = context.words
    direction, rule = method.split("_")
    criterion = "bic" if rule in ("bic", "subset") else "aic"
    header = context.header("selection", "terms" if rule == "subset" else "step", "rss", "ess")
    header += ["R²", words("fit.adj_r_squared"), "σ̂", "Cp", criterion.upper()]
    if rule == "p":
        header.append(words("estimate.p_value"))
    lines = []
    for step in found.steps:
        sums = context.significant(step.rss, 5), context.significant(step.ess, 5)
        fit = context.share(step.r_squared), context.share(step.adj_r_squared), context.significant(step.sigma, 4)
        criteria = context.number(step.cp, 2), context.number(getattr(step, criterion), 2)
        cells = [Cell(_move(context, model, step)), *sums, *fit, *criteria, context.p_value(step.p_value)]
        lines.append(Line(cells[: len(header)]))
    kept = words.join((context.term(model, term) for term in found.terms), 30)
    notes = [
        words("selection.kept", terms=kept) if kept else words("selection.nothing"),
        words(f"selection.rule.{rule}"),
    ]
    title = words(f"selection.direction.{direction}", rule=words("selection.by_p") if rule == "p" else rule.upper())
    return context.table("selection", name, title, header, lines, notes)


def _move(context: Context, model: ModelResults, step: Step) -> str:
    terms = ", ".join(context.term(model, term) for term in step.terms)
    if step.action in ("add", "drop"):
        return context.words(f"selection.{step.action}", term=terms)
    if not terms:
        return context.words("selection.empty" if model.fit.centred else "selection.no_terms")
    return terms if step.action == "best" else context.words("selection.all")
