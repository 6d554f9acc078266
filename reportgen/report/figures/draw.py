"""Panels to pictures. Only this package imports matplotlib."""

import io
import warnings
from collections.abc import Iterator, Sequence
from typing import Any

import matplotlib
from matplotlib.figure import Figure

from reportgen.report.figures.canvas import Canvas
from reportgen.report.figures.chart import draw_chart
from reportgen.report.figures.forest import draw_forest
from reportgen.report.figures.heatmap import draw_heatmap
from reportgen.report.figures.panels import Chart, Forest, Heatmap, Panel
from reportgen.report.numerals import Numerals

_RASTER_DPI = 220
_DRAWERS: dict[type, Any] = {Chart: draw_chart, Forest: draw_forest, Heatmap: draw_heatmap}


def draw(panels: Sequence[Panel], numerals: Numerals, suffix: str) -> list[bytes]:
    """An SVG for each panel, or one PDF with a page for each. The caller's matplotlib settings play no part."""
    defaults: Any = {name: value for name, value in matplotlib.rcParamsDefault.items() if name != "backend"}
    with matplotlib.rc_context(defaults | {"svg.hashsalt": "reportgen"}), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        figures = _figures(panels, numerals)
        return [_as_pdf(figures)] if suffix == ".pdf" else list(map(_as_svg, figures))


def _figures(panels: Sequence[Panel], numerals: Numerals) -> Iterator[Figure]:
    canvas = Canvas(numerals)
    for panel in panels:
        _DRAWERS[type(panel)](canvas, panel)
        yield canvas.figure


def _as_pdf(figures: Iterator[Figure]) -> bytes:
    from matplotlib.backends.backend_pdf import PdfPages

    file = io.BytesIO()
    with PdfPages(file, metadata={"CreationDate": None}) as pages:
        for figure in figures:
            pages.savefig(figure, dpi=_RASTER_DPI)
    return file.getvalue()


def _as_svg(figure: Figure) -> bytes:
    file = io.BytesIO()
    figure.savefig(file, format="svg", dpi=_RASTER_DPI, metadata=dict.fromkeys(("Date", "Creator", "Format", "Type")))
    return file.getvalue()
