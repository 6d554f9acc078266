"""The steps of each selection method, and the terms that it ends with."""

from collections.abc import Iterator

from reportgen.report.blocks import Block, Cell, Line, Paragraph, Table
from reportgen.report.context import Context
from reportgen.results import ModelResults
from reportgen.stats.results import Selection, Step


def selection(context: Context) -> Iterator[Block]:
    words = context.words
    selected = {name: model for name, model in context.results.models.items() if model.selection}
    if not selected:
        return
    robust = [words("selection.classical")] * any(model.errors.kind != "classical" for model in selected.values())
    yield Paragraph(" ".join((words("selection.caution"), *robust)), style="caution")
    for name, model in selected.items():
        for method, found in (model.selection or {}).items():
            yield _steps(context, name, model, method, found)


def _steps(context: Context, name: str, model: ModelResults, method: str, found: Selection) -> Table:
    words, numerals = context.words, context.numerals
    direction, rule = method.split("_")
    criterion = "bic" if rule in ("bic", "subset") else "aic"
    lines = []
    for step in found.steps:
        sums = (Cell(numerals.significant(value, 5), value) for value in (step.rss, step.ess))
        cells = [
            Cell(_move(context, model, step)),
            *sums,
            context.share(step.r_squared),
            context.share(step.adj_r_squared),
        ]
        cells += [
            context.number(step.sigma, 3, 3),
            context.number(step.cp, 2),
            context.number(getattr(step, criterion), 2),
        ]
        lines.append(Line(cells + [context.p_value(step.p_value)] * (rule == "p")))
    header = [words(f"selection.{key}") for key in ("terms" if rule == "subset" else "step", "rss", "ess")]
    header += [
        "R²",
        words("fit.adj_r_squared"),
        "σ̂",
        "Cp",
        criterion.upper(),
        *[words("estimate.p_value")] * (rule == "p"),
    ]
    kept = words.join((context.term(model, term) for term in found.terms), 30)
    notes = [
        words("selection.kept", terms=kept) if kept else words("selection.nothing"),
        words(f"selection.rule.{rule}"),
    ]
    title = words(f"selection.direction.{direction}", rule=words("selection.by_p") if rule == "p" else rule.upper())
    return Table("selection", context.of_model(title, name), header, lines, notes)


def _move(context: Context, model: ModelResults, step: Step) -> str:
    terms = ", ".join(context.term(model, term) for term in step.terms)
    if step.action in ("add", "drop"):
        return context.words(f"selection.{step.action}", term=terms)
    if not terms:
        return context.words("selection.empty" if model.fit.centred else "selection.no_terms")
    return terms if step.action == "best" else context.words("selection.all")
