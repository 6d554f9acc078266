"""A document to the bytes of each format asked for. Each format's libraries load only when it is."""

import importlib
from collections.abc import Iterable, Sequence

from reportgen.report.assets import data_uri
from reportgen.report.blocks import Document
from reportgen.report.figures.panels import Panel
from reportgen.report.numerals import Numerals
from reportgen.report.theme import Theme
from reportgen.report.writers import pdf
from reportgen.workers import INLINE, Workers, defer_matplotlib_tools

_EXPORTS = {".tex": "latex", ".md": "markdown", ".txt": "text", ".docx": "word", ".xlsx": "excel"}
_BATCH = 16
"""Panels drawn in one task. It does not depend on the number of workers, so that the bytes do not either."""


def render(document: Document, theme: Theme, formats: Iterable[str], workers: Workers = INLINE) -> dict[str, bytes]:
    made = {}
    for suffix in formats:
        if suffix == ".pdf":
            made[suffix] = _pdf(document, theme, workers)
        elif suffix == ".html":
            made[suffix] = _html(document, theme, workers)
        else:
            writer = importlib.import_module(f"reportgen.report.writers.exports.{_EXPORTS[suffix]}")
            made[suffix] = writer.export(document)
    return made


def _html(document: Document, theme: Theme, workers: Workers) -> bytes:
    from reportgen.report.writers.html import render_html

    pictures = [data_uri(svg, "image/svg+xml") for svg in _draw(document, ".svg", workers, workers.count)]
    return render_html(document, theme, pictures).encode()


def _pdf(document: Document, theme: Theme, workers: Workers) -> bytes:
    from reportgen.report.writers.html import page_of
    from reportgen.report.writers.printing.placeholders import placeholder, replace_placeholders

    page = page_of(document, theme, list(map(placeholder, range(len(document.panels)))), pdf=True)
    pages = workers.submit(pdf.print_page, page)
    if not document.panels:
        return pages.result()
    drawings = _draw(document, ".pdf", workers, workers.count - 1)
    # Loaded now, while the pages are still being laid out.
    importlib.import_module("pikepdf")
    return replace_placeholders(pages.result(), drawings)


def _draw(document: Document, suffix: str, workers: Workers, idle: int) -> list[bytes]:
    """Share the batches of panels between this process and the idle workers."""
    panels, numerals = document.panels, document.words.numerals
    tasks = [(panels[start : start + _BATCH], numerals, suffix) for start in range(0, len(panels), _BATCH)]
    turn = max(idle, 0) + 1
    sent = {index: workers.submit(_draw_batch, *task) for index, task in enumerate(tasks) if index % turn}
    own = {index: _draw_batch(*task) for index, task in enumerate(tasks) if index not in sent}
    return [file for index in range(len(tasks)) for file in (own[index] if index in own else sent[index].result())]


def _draw_batch(panels: Sequence[Panel], numerals: Numerals, suffix: str) -> list[bytes]:
    defer_matplotlib_tools()
    from reportgen.report.figures.draw import draw

    return draw(panels, numerals, suffix)
