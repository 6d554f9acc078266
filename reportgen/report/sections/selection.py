"""The steps of each selection method, and the terms that it ends with."""

from collections.abc import Iterator

from reportgen.report.blocks import Block, Cell, Line, Paragraph, Table
from reportgen.report.context import Context, ModelContext
from reportgen.stats.selection.results import Selection, Step


def selection(context: Context) -> Iterator[Block]:
    words = context.words
    selected = [of_model for of_model in context.models.values() if of_model.model.selection]
    if not selected:
        return
    cautions = [words("selection.caution")]
    if any(of_model.model.errors.entry.is_robust for of_model in selected):
        cautions.append(words("selection.classical"))
    yield Paragraph(" ".join(cautions), style="caution")
    for of_model in selected:
        for method, path in (of_model.model.selection or {}).items():
            yield _steps(of_model, method, path)


def _steps(context: ModelContext, method: str, path: Selection) -> Table:
    words = context.words
    direction, rule = method.split("_")
    criterion = "bic" if rule in ("bic", "subset") else "aic"
    header = context.header("selection", "terms" if rule == "subset" else "step", "rss", "ess")
    header += ["R²", words("fit.adj_r_squared"), "σ̂", "Cp", criterion.upper()]
    if rule == "p":
        header.append(words("estimate.p_value"))
    lines = []
    for step in path.steps:
        sums = context.significant(step.rss, 5), context.significant(step.ess, 5)
        fit = context.share(step.r_squared), context.share(step.adj_r_squared), context.significant(step.sigma, 4)
        criteria = context.number(step.cp, 2), context.number(getattr(step, criterion), 2)
        cells = [Cell(_move(context, step)), *sums, *fit, *criteria, context.p_value(step.p_value)]
        lines.append(Line(cells[: len(header)]))
    kept = words.naming("selection.kept", map(context.term_label, path.terms), 30)
    notes = [kept or words("selection.nothing"), words(f"selection.rule.{rule}")]
    title = words(f"selection.direction.{direction}", rule=words("selection.by_p") if rule == "p" else rule.upper())
    return context.table("selection", title, header, lines, notes)


def _move(context: ModelContext, step: Step) -> str:
    terms = ", ".join(context.term_label(term) for term in step.terms)
    if step.action in ("add", "drop"):
        return context.words(f"selection.{step.action}", term=terms)
    if not terms:
        return context.words("selection.empty" if context.model.fit.centred else "selection.no_terms")
    return terms if step.action == "best" else context.words("selection.all")
