"""Panels to pictures. Only this package imports matplotlib."""

import contextlib
import io
import warnings
from collections.abc import Iterator, Sequence
from typing import Any

import matplotlib
from matplotlib.figure import Figure

from reportgen.report.figures.canvas import MUTED, Canvas
from reportgen.report.figures.chart import draw_chart
from reportgen.report.figures.forest import draw_forest
from reportgen.report.figures.heatmap import draw_heatmap
from reportgen.report.figures.panels import Chart, Forest, Heatmap, Panel
from reportgen.report.metrics import wrap
from reportgen.report.numerals import Numerals

_PNG_DPI = 300
_GAP = 8.5
"""Between the panels of a figure, in points."""
_NOTE_SIZE, _NOTE_LEADING = 7.5, 10
_UNDATED = {".pdf": ("CreationDate",), ".svg": ("Date", "Creator", "Format", "Type"), ".png": ()}
_DRAWERS: dict[type, Any] = {Chart: draw_chart, Forest: draw_forest, Heatmap: draw_heatmap}


def draw(panels: Sequence[Panel], numerals: Numerals, suffix: str) -> list[bytes]:
    """For a report: an SVG for each panel, or one PDF with a page for each."""
    with _settings():
        figures = _one_by_one(panels, numerals)
        return [_as_pages(figures)] if suffix == ".pdf" else [_saved(figure, suffix) for figure in figures]


def draw_figure(rows: Sequence[Sequence[Panel]], numerals: Numerals, suffix: str, note: str = "") -> bytes:
    """Rows of panels as one .pdf, .svg or .png, with the note under them."""
    width = max(sum(panel.width + _GAP for panel in row) for row in rows)
    lines = wrap(note, (width - _GAP) / _NOTE_SIZE)
    heights = [*(max(panel.height for panel in row) + _GAP for row in rows), len(lines) * _NOTE_LEADING]
    # Many journals refuse the Type 3 fonts that matplotlib embeds by default.
    with _settings({"pdf.fonttype": 42}):
        figure = Figure((width / 72, sum(heights) / 72), dpi=72, frameon=suffix == ".png")
        for at, row in enumerate(rows):
            left, top = _GAP / 2, sum(heights[at:]) - _GAP / 2
            for panel in row:
                figure.add_artist(_drawn(panel, Canvas(numerals, (left, top - panel.height))))
                left += panel.width + _GAP
        if lines:
            figure.add_artist(canvas := Canvas(numerals))
            for at, line in enumerate(reversed(lines)):
                canvas.text(_GAP / 2, (at + 0.7) * _NOTE_LEADING, line, "left", MUTED, _NOTE_SIZE)
        return _saved(figure, suffix)


@contextlib.contextmanager
def _settings(more: dict[str, Any] | None = None) -> Iterator[None]:
    """matplotlib's own defaults, whatever the caller has set, and the caller's back afterwards."""
    defaults: Any = {name: value for name, value in matplotlib.rcParamsDefault.items() if name != "backend"}
    with matplotlib.rc_context(defaults | {"svg.hashsalt": "reportgen"} | (more or {})), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        yield


def _one_by_one(panels: Sequence[Panel], numerals: Numerals) -> Iterator[Figure]:
    figure = Figure(dpi=72, frameon=False)
    for panel in panels:
        figure.set_size_inches(panel.width / 72, panel.height / 72, forward=False)
        canvas = figure.add_artist(_drawn(panel, Canvas(numerals)))
        yield figure
        canvas.remove()


def _drawn(panel: Panel, canvas: Canvas) -> Canvas:
    _DRAWERS[type(panel)](canvas, panel)
    return canvas


def _as_pages(figures: Iterator[Figure]) -> bytes:
    from matplotlib.backends.backend_pdf import PdfPages

    file = io.BytesIO()
    with PdfPages(file, metadata=dict.fromkeys(_UNDATED[".pdf"])) as pages:
        for figure in figures:
            pages.savefig(figure)
    return file.getvalue()


def _saved(figure: Figure, suffix: str) -> bytes:
    file, dpi = io.BytesIO(), _PNG_DPI if suffix == ".png" else 72
    figure.savefig(file, format=suffix[1:], dpi=dpi, metadata=dict.fromkeys(_UNDATED[suffix]))
    return file.getvalue()
