"""A document to HTML, through sandboxed Jinja templates that get plain values only."""

import dataclasses
import functools
import traceback
from collections.abc import Iterator, Sequence
from importlib.resources import files
from typing import Any

from jinja2 import ChoiceLoader, DictLoader, FunctionLoader, StrictUndefined, TemplateNotFound
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup

from reportgen.errors import ConfigError
from reportgen.report.blocks import Block, Document, Equations, Figure, Markdown, Matrix, Notation, Table
from reportgen.report.metrics import HALF, TEXT_WIDTH, width
from reportgen.report.theme import Theme, data_uri
from reportgen.report.writers.pdf import PANEL_ANCHOR, read_asset, template_names
from reportgen.report.writers.table_view import parts_of

_UNNUMBERED = ("summary", "changes", "provenance")


def render_html(document: Document, theme: Theme, pictures: Sequence[bytes] | None) -> str:
    """With `pictures`, an SVG for each panel, a page that needs no other file. Without, what the PDF is set from."""
    # A user's style may change the font or address cells, so it gets every cell apart.
    view = _View(document, pictures, runs=pictures is None and not (theme.style or theme.entry))
    sections, number = [], 0
    for section in document.sections:
        counted = document.contents and section.name not in _UNNUMBERED
        number += counted
        shown = {"name": section.name, "title": section.title, "number": number if counted else None}
        sections.append(shown | {"blocks": list(view.blocks(section.blocks))})
    words = document.words
    # The PDF engine keeps the built-in sheet parsed, and applies it beneath the page's own.
    style = theme.style if pictures is None else _screen_style() + theme.style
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
        "pdf": pictures is None,
    }
    try:
        return (
            _environment(theme.templates)
            .get_template(theme.entry or document.template)
            .render(values | document.values)
        )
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


@functools.cache
def _screen_style() -> str:
    fonts = read_asset("fonts.css")
    for face in ("Regular", "Italic", "Bold"):
        content = (files("reportgen.templates") / "fonts" / f"ReportSerif-{face}.woff2").read_bytes()
        fonts = fonts.replace(f"fonts/ReportSerif-{face}.ttf", data_uri(content, "font/woff2"))
    return fonts + read_asset("report.css") + read_asset("screen.css")


@dataclasses.dataclass
class _View:
    document: Document
    pictures: Sequence[bytes] | None
    runs: bool
    panels: int = 0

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
            return {"kind": kind, "equations": [list(map(_piece, equation)) for equation in block.equations]}
        if not isinstance(block, Table | Figure):
            return {"kind": kind, **dataclasses.asdict(block)}
        shared = {"kind": kind, "label": block.label, "title": block.title, "notes": list(block.notes)}
        if isinstance(block, Table):
            return shared | {
                "name": block.name,
                "parts": parts_of(block, self.document.words.numerals.decimal, self.runs),
            }
        return shared | {"rows": self.rows(block)}

    def rows(self, figure: Figure) -> list[list[dict[str, Any]]]:
        rows: list[list[dict[str, Any]]] = []
        for panel in figure.panels:
            if not rows or sum(other["width"] for other in rows[-1]) + panel.width > TEXT_WIDTH:
                rows.append([])
            axes = filter(None, (getattr(panel, name, "") for name in ("y_label", "x_label")))
            picture = None if self.pictures is None else data_uri(self.pictures[self.panels], "image/svg+xml")
            shown = {"id": f"{PANEL_ANCHOR}{self.panels}", "picture": picture, "alt": " · ".join((figure.title, *axes))}
            rows[-1].append(shown | {"width": round(panel.width, 2), "height": round(panel.height, 2)})
            self.panels += 1
        return rows


def _piece(piece: Notation | Matrix) -> dict[str, Any]:
    """Told a matrix's widths, the PDF engine lays out each entry once, and not again for each box around it."""
    if isinstance(piece, Notation):
        return dict(vars(piece))
    return vars(piece) | {"widths": [round(max(map(width, column)), 2) for column in piece.columns]}


def _is_half(block: Block) -> bool:
    return isinstance(block, Figure) and len(block.panels) == 1 and block.panels[0].width <= HALF
