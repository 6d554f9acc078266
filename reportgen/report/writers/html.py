"""A document to HTML, through sandboxed Jinja templates that get plain values only."""

import dataclasses
import functools
import traceback
from collections.abc import Iterator, Sequence
from typing import Any

from jinja2 import ChoiceLoader, DictLoader, FunctionLoader, StrictUndefined, TemplateNotFound
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup

from reportgen.errors import ConfigError
from reportgen.report.assets import embedded_fonts, read_asset, template_names
from reportgen.report.blocks import Block, Document, Equations, Figure, Markdown, Matrix, Notation, Table
from reportgen.report.metrics import HALF, TEXT_WIDTH
from reportgen.report.theme import Theme
from reportgen.report.writers.table_view import TableView

_UNNUMBERED = ("summary", "changes", "provenance")


def render_html(document: Document, theme: Theme, pictures: Sequence[str] = (), pdf: bool = False) -> str:
    """`pictures` has an image's address for each panel. For a PDF, the built-in style sheets are left to the engine."""
    view = _BlockView(iter(pictures), TableView(document.words.numerals.decimal))
    sections, number = [], 0
    for section in document.sections:
        counted = document.contents and section.name not in _UNNUMBERED
        number += counted
        shown = {"name": section.name, "title": section.title, "number": number if counted else None}
        sections.append(shown | {"blocks": list(view.blocks(section.blocks))})
    words = document.words
    built_in = "" if pdf else embedded_fonts() + read_asset("report.css") + read_asset("screen.css")
    style = built_in + view.tables.style() + theme.style
    values = {
        "title": document.title,
        "subtitle": document.subtitle,
        "author": document.author,
        "date": words.date(document.date),
        "iso_date": document.date.isoformat(),
        "language": words.language,
        "paper": document.paper,
        "contents": document.contents and len(sections) > 3,
        "sections": sections,
        "section": {section["name"]: section for section in sections},
        "words": words.phrases,
        "style": Markup(style.replace("</", "<\\/")),
        "alignment": view.tables.style(),
        "pdf": pdf,
    }
    try:
        template = _environment(theme.templates).get_template(theme.entry or document.template)
        return template.render(values | document.values)
    except Exception as error:
        if theme.entry is None:
            raise
        raise _located(error, theme) from None


@functools.lru_cache(maxsize=8)
def _environment(templates: tuple[tuple[str, str], ...]) -> ImmutableSandboxedEnvironment:
    sources = dict(templates)

    def users(name: str) -> tuple[str, str, None] | None:
        return (sources[name], name, None) if name in sources else None

    built_in = {name: read_asset(name) for name in template_names()}
    return ImmutableSandboxedEnvironment(
        loader=ChoiceLoader([FunctionLoader(users), DictLoader(built_in)]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )


def _located(error: Exception, theme: Theme) -> ConfigError:
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename in dict(theme.templates)]
    where = f"{frames[-1].filename}:{frames[-1].lineno}" if frames else str(theme.entry)
    if isinstance(error, TemplateNotFound):
        problem = f'there is no template "{error.name}" in its folder. The built-in one is "report.html.j2".'
    else:
        problem = f"the template failed: {error}. docs/templates.md lists the values that it gets."
    return ConfigError(f"{where.removeprefix('./')}: {problem}")


@dataclasses.dataclass
class _BlockView:
    """Turns blocks into the dicts and lists that templates read."""

    pictures: Iterator[str]
    tables: TableView

    def blocks(self, blocks: Sequence[Block]) -> Iterator[dict[str, Any]]:
        waiting = list(blocks)
        while waiting:
            block = waiting.pop(0)
            if waiting and _is_half(block) and _is_half(waiting[0]):
                yield {"kind": "pair", "figures": [self.block(block), self.block(waiting.pop(0))]}
            else:
                yield self.block(block)

    def block(self, block: Block) -> dict[str, Any]:
        kind = type(block).__name__.lower()
        if isinstance(block, Markdown):
            return {"kind": kind, "html": Markup(block.html)}
        if isinstance(block, Equations):
            return {"kind": kind, "equations": [list(map(self.piece, equation)) for equation in block.equations]}
        if not isinstance(block, Table | Figure):
            return {"kind": kind, **dataclasses.asdict(block)}
        shared = {"kind": kind, "label": block.label, "title": block.title, "notes": list(block.notes)}
        if isinstance(block, Table):
            return shared | {"name": block.name} | self.tables.table(block)
        return shared | {"rows": self.rows(block)}

    def rows(self, figure: Figure) -> list[list[dict[str, Any]]]:
        rows: list[list[dict[str, Any]]] = []
        for panel in figure.panels:
            if not rows or sum(other["width"] for other in rows[-1]) + panel.width > TEXT_WIDTH:
                rows.append([])
            axes = filter(None, (getattr(panel, name, "") for name in ("y_label", "x_label")))
            description = " · ".join((figure.description or figure.title, *axes))
            size = {"width": round(panel.width, 2), "height": round(panel.height, 2)}
            rows[-1].append({"picture": next(self.pictures), "alt": description} | size)
        return rows

    def piece(self, piece: Notation | Matrix) -> dict[str, Any]:
        return self.tables.matrix(piece) if isinstance(piece, Matrix) else dict(vars(piece))


def _is_half(block: Block) -> bool:
    return isinstance(block, Figure) and len(block.panels) == 1 and block.panels[0].width <= HALF
