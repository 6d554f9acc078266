"""Panels to vector pictures. Only this package imports matplotlib."""

import contextlib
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
from reportgen.report.figures.panels import Chart, Forest, Panel
from reportgen.report.numerals import Numerals

_RASTER_DPI = 220


def draw_pdf(panels: Sequence[Panel], numerals: Numerals) -> bytes:
    """One PDF with a page for each panel."""
    from matplotlib.backends.backend_pdf import PdfPages

    file = io.BytesIO()
    with _settings(), PdfPages(file, metadata={"CreationDate": None}) as pages:
        for figure in _drawn(panels, numerals):
            pages.savefig(figure, dpi=_RASTER_DPI)
    return file.getvalue()


def draw_svg(panels: Sequence[Panel], numerals: Numerals) -> list[bytes]:
    pictures = []
    with _settings():
        for figure in _drawn(panels, numerals):
            file = io.BytesIO()
            figure.savefig(
                file, format="svg", dpi=_RASTER_DPI, metadata=dict.fromkeys(("Date", "Creator", "Format", "Type"))
            )
            pictures.append(file.getvalue())
    return pictures


@contextlib.contextmanager
def _settings() -> Iterator[None]:
    """matplotlib's own defaults, whatever the caller has set, and the caller's back afterwards."""
    defaults: Any = {name: value for name, value in matplotlib.rcParamsDefault.items() if name != "backend"}
    with matplotlib.rc_context(defaults | {"svg.hashsalt": "reportgen"}), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        yield


def _drawn(panels: Sequence[Panel], numerals: Numerals) -> Iterator[Figure]:
    canvas = Canvas(numerals)
    for panel in panels:
        if isinstance(panel, Chart):
            draw_chart(canvas, panel)
        elif isinstance(panel, Forest):
            draw_forest(canvas, panel)
        else:
            draw_heatmap(canvas, panel)
        yield canvas.figure
