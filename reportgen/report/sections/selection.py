"""The steps of each selection method, and the terms that it ends with."""

from collections.abc import Iterator

from reportgen.report.blocks import Block, Cell, Line, Paragraph, Table
from reportgen.report.brief import Brief
from reportgen.results import ModelResults
from reportgen.stats.values import Selection, Step


def selection(brief: Brief) -> Iterator[Block]:
    words = brief.words
    selected = {name: model for name, model in brief.results.models.items() if model.selection}
    if not selected:
        return
    robust = [words("selection.classical")] * any(model.errors.kind != "classical" for model in selected.values())
    yield Paragraph(" ".join((words("selection.caution"), *robust)), style="caution")
    for name, model in selected.items():
        for method, found in (model.selection or {}).items():
            yield _steps(brief, name, model, method, found)


def _steps(brief: Brief, name: str, model: ModelResults, method: str, found: Selection) -> Table:
    words, numerals = brief.words, brief.numerals
    direction, rule = method.split("_")
    criterion = "bic" if rule in ("bic", "subset") else "aic"
    lines = []
    for step in found.steps:
        sums = (Cell(numerals.significant(value, 5), value) for value in (step.rss, step.ess))
        cells = [Cell(_move(brief, model, step)), *sums, brief.share(step.r_squared), brief.share(step.adj_r_squared)]
        cells += [brief.number(step.sigma, 3, 3), brief.number(step.cp, 2), brief.number(getattr(step, criterion), 2)]
        lines.append(Line(cells + [brief.p_value(step.p_value)] * (rule == "p")))
    header = [words(f"selection.{key}") for key in ("terms" if rule == "subset" else "step", "rss", "ess")]
    header += [
        "R²",
        words("fit.adj_r_squared"),
        "σ̂",
        "Cp",
        criterion.upper(),
        *[words("estimate.p_value")] * (rule == "p"),
    ]
    kept = words.join((brief.term(model, term) for term in found.terms), 30)
    notes = [
        words("selection.kept", terms=kept) if kept else words("selection.nothing"),
        words(f"selection.rule.{rule}"),
    ]
    title = words(f"selection.direction.{direction}", rule=words("selection.by_p") if rule == "p" else rule.upper())
    return Table("selection", brief.of_model(title, name), header, lines, notes)


def _move(brief: Brief, model: ModelResults, step: Step) -> str:
    terms = ", ".join(brief.term(model, term) for term in step.terms)
    if step.action in ("add", "drop"):
        return brief.words(f"selection.{step.action}", term=terms)
    if not terms:
        return brief.words("selection.empty" if model.fit.centred else "selection.no_terms")
    return terms if step.action == "best" else brief.words("selection.all")
