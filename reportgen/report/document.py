"""Results to the whole report, as a neutral document."""

import datetime
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from reportgen.config.output import Content
from reportgen.config.spec import Spec
from reportgen.report.blocks import Block, Document, Figure, Markdown, Section, Table, numbered
from reportgen.report.context import Context
from reportgen.report.findings.picture import drivers_picture, event_picture
from reportgen.report.findings.ranking import Ranking
from reportgen.report.findings.summary import summary
from reportgen.report.sections.correlation import correlation, heatmap
from reportgen.report.sections.diagnostics.section import diagnostics
from reportgen.report.sections.models.section import models
from reportgen.report.sections.predictions.section import predictions
from reportgen.report.sections.provenance import provenance
from reportgen.report.sections.selection import selection
from reportgen.report.sections.variables import descriptives, scatter
from reportgen.report.sections.walkthrough.section import walkthrough
from reportgen.report.theme import Theme
from reportgen.report.words import Words
from reportgen.results import Results

SECTIONS: dict[str, Callable[[Context], Iterator[Block]]] = {
    "summary": summary,
    "descriptives": descriptives,
    "correlation": correlation,
    "scatter": scatter,
    "walkthrough": walkthrough,
    "models": models,
    "diagnostics": diagnostics,
    "selection": selection,
    "predictions": predictions,
    "provenance": provenance,
}
_FIGURES_ON_REQUEST: dict[str | None, Callable[[Context], Iterator[Block]]] = {
    "correlation": heatmap,
    "drivers": lambda context: drivers_picture(Ranking(context.models[context.main])),
    "event": lambda context: event_picture(context.models[context.main]),
}
"""Figures that can be asked for by name even where their section would not show them."""
_CREDITED = ("models", "drivers", "event")
"""The tables and figures that get copied out of a report, and so name the data's source in a note."""


def compose(
    spec: Spec, results: Results, theme: Theme, date: datetime.date, opening: Sequence[Section] = ()
) -> Document:
    """`opening` sections stand before the config's own. A section with nothing to show is left out."""
    words = Words(spec.language)
    context = Context(spec, results, words)
    sections = list(opening)
    for name in (*spec.sections, "provenance"):
        users_text: list[Block] = [Markdown(theme.text[name])] if name in theme.text else []
        if blocks := [*users_text, *(_in_report(context, block) for block in SECTIONS[name](context))]:
            sections.append(Section(name, words(f"{name}.title"), blocks))
    group = f"{context.label(spec.by or '')}: {context.level(results.data.group)}" if results.data.group else ""
    main = context.models[context.main]
    logged = main.model.outcome.column if main.model.log_base else None
    response = context.label(logged) if logged else main.outcome
    return Document(
        title=spec.title or words("title", response=response),
        subtitle=" · ".join(filter(None, (spec.subtitle, group))),
        author=spec.author,
        sections=numbered(sections, words),
        words=words,
        date=date,
        paper=spec.paper,
        values={"results": results.to_dict(), "labels": dict(results.labels)} if theme.entry else {},
    )


def compose_excerpt(spec: Spec, results: Results, date: datetime.date, content: Content) -> Document | None:
    """One table or figure, with its source and no number: the paper gives it one. None where it has nothing to show."""
    context = Context(spec, results, Words(spec.language))
    kind = Figure if content.is_figure else Table
    make = SECTIONS[content.item.section]
    if content.is_figure:
        make = _FIGURES_ON_REQUEST.get(content.only, make)
    blocks = [
        _with_notes(block, _source(context))
        for block in make(context)
        if isinstance(block, Table | Figure) and isinstance(block, kind) and block.name == content.only
    ]
    if not blocks:
        return None
    return Document(
        title="",
        tab_title=blocks[0].title,
        sections=[Section("excerpt", "", blocks)],
        words=context.words,
        date=date,
        paper=spec.paper,
        template="excerpt.html.j2",
        values={"credit": _source(context)},
    )


def _source(context: Context) -> str:
    return context.words("source", source=context.spec.source) if context.spec.source else ""


def _in_report(context: Context, block: Block) -> Block:
    if isinstance(block, Table | Figure):
        return _with_notes(block, _source(context) if block.name in _CREDITED else "")
    return block


def _with_notes(block: Table | Figure, credit: str) -> Table | Figure:
    """The block with the credit added to its notes, and the empty notes removed."""
    return replace(block, notes=tuple(filter(None, (*block.notes, credit))))
