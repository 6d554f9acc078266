"""A document to the plain values that the HTML templates read."""

import base64
import dataclasses
import functools
import hashlib
import itertools
from collections.abc import Iterator, Sequence
from typing import Any

from markupsafe import Markup

from reportgen.report.assets import embedded_fonts, read_asset
from reportgen.report.blocks import Block, Document, Equations, Figure, Markdown, Matrix, Notation, Table
from reportgen.report.figures.panels import Panel
from reportgen.report.metrics import HALF, shorten
from reportgen.report.theme import Theme
from reportgen.report.writers.table_view import TableView
from reportgen.report.writers.template import Page

_UNNUMBERED = ("summary", "changes", "provenance")


def render_html(document: Document, theme: Theme, pictures: Sequence[str] = ()) -> str:
    return page_of(document, theme, pictures).html()


def page_of(document: Document, theme: Theme, pictures: Sequence[str], pdf: bool = False) -> Page:
    """The template and its values. `pictures` has each panel's address. A PDF's engine adds the built-in styles."""
    view = _BlockView(document, iter(pictures), TableView(document.words.numerals.decimal))
    sections, numbers = [], itertools.count(1)
    for section in document.sections:
        number = next(numbers) if document.contents and section.name not in _UNNUMBERED else None
        blocks = list(view.blocks(section.blocks))
        sections.append({"name": section.name, "title": section.title, "number": number, "blocks": blocks})
    words = document.words
    style = ("" if pdf else _browser_style()) + _running_header(document.title) + view.tables.style()
    if theme.style:
        # In an element of its own, as an @import counts only at the start of one.
        style += "</style><style>" + theme.style.replace("</", "<\\/")
    script = read_asset("report.js")
    values = {
        "title": document.title,
        "tab_title": document.tab_title or document.title,
        "index": document.index,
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
        "style": Markup(style),
        "alignment": view.tables.style(),
        "report_script": Markup(script),
        "report_script_hash": base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        "pdf": pdf,
    }
    return Page(theme.entry or document.template, theme, values | document.values)


def _browser_style() -> str:
    media = f"@media screen {{\n{read_asset('screen.css')}}}\n@media print {{\n{read_asset('page.css')}}}\n"
    return embedded_fonts() + read_asset("report.css") + media


def _running_header(title: str) -> str:
    """A CSS variable that holds the title for each page's header, as browsers have no `string-set`."""
    text = "".join(letter if letter.isalnum() else f"\\{ord(letter):06x} " for letter in shorten(title, 39))
    return f'html {{ --running-title: "{text}"; }}\n'


@dataclasses.dataclass
class _BlockView:
    """Turns blocks into the dicts and lists that templates read."""

    document: Document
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
        """A block's `kind` and values. Any other dataclass, such as a worksheet's boxes, gives its fields."""
        match block:
            case Table():
                values = self.caption(block) | self.tables.table(block)
            case Figure():
                rows = [[self.panel(panel, block) for panel in row] for row in block.rows]
                values = self.caption(block) | {"rows": rows}
            case Equations():
                values = {"equations": [list(map(self.piece, equation)) for equation in block.equations]}
            case Markdown():
                values = {"html": Markup(block.html)}
            case _:
                values = dataclasses.asdict(block, dict_factory=self.linked)
        return {"kind": type(block).__name__.lower(), **values}

    def caption(self, block: Table | Figure) -> dict[str, Any]:
        texts = {"name": block.name, "label": block.label, "title": block.title, "notes": list(block.notes)}
        return {"id": self.anchors[id(block)], **texts}

    @functools.cached_property
    def anchors(self) -> dict[int, str]:
        """The `id` attribute of each table and figure."""
        kinds: dict[str, Sequence[Block]] = {"table": self.document.tables, "figure": self.document.figures}
        return {id(block): f"{kind}-{n}" for kind, blocks in kinds.items() for n, block in enumerate(blocks, 1)}

    def linked(self, fields: list[tuple[str, Any]]) -> dict[str, Any]:
        """A record's fields, with its evidence as a link."""
        return {name: self.link(**value) if name == "evidence" and value else value for name, value in fields}

    def link(self, name: str, model: str) -> dict[str, str] | None:
        if block := self.document.find(name, model):
            return {"anchor": self.anchors[id(block)], "text": block.label or block.title}
        sections = (section for section in self.document.sections if section.name == name)
        return next(({"anchor": name, "text": section.title} for section in sections), None)

    def panel(self, panel: Panel, figure: Figure) -> dict[str, Any]:
        axes = filter(None, (getattr(panel, name, "") for name in ("y_label", "x_label")))
        size = {"width": round(panel.width, 2), "height": round(panel.height, 2)}
        return {"picture": next(self.pictures), "alt": " · ".join((figure.description or figure.title, *axes))} | size

    def piece(self, piece: Notation | Matrix) -> dict[str, Any]:
        return self.tables.matrix(piece) if isinstance(piece, Matrix) else dict(vars(piece))


def _is_half(block: Block) -> bool:
    return isinstance(block, Figure) and len(block.panels) == 1 and block.panels[0].width <= HALF
