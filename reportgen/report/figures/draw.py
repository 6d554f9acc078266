"""Panels to pictures. Only this package imports matplotlib."""

import contextlib
import io
import warnings
from collections.abc import Iterator, Sequence
from typing import Any

import matplotlib
from matplotlib.artist import Artist
from matplotlib.figure import Figure
from matplotlib.transforms import Affine2D

from reportgen.report.figures.canvas import Canvas
from reportgen.report.figures.chart import draw_chart
from reportgen.report.figures.forest import draw_forest
from reportgen.report.figures.heatmap import draw_heatmap
from reportgen.report.figures.lettering import Text
from reportgen.report.figures.panels import MUTED, TYPE_SIZE, Chart, Forest, Heatmap, Panel
from reportgen.report.metrics import wrap
from reportgen.report.numerals import Numerals

_PNG_DPI = 300
_GAP = 8.5
"""Between the panels of a figure, in points."""
_NOTE_LEADING = 10
_UNDATED = {".pdf": ("CreationDate",), ".svg": ("Date", "Creator", "Format", "Type"), ".png": ()}
_DRAWERS: dict[type, Any] = {Chart: draw_chart, Forest: draw_forest, Heatmap: draw_heatmap}


def draw(panels: Sequence[Panel], numerals: Numerals, suffix: str) -> list[bytes]:
    """For a report: an SVG for each panel, or one PDF with a page for each."""
    with _settings():
        figures = (_Grid([[panel]], numerals).as_figure() for panel in panels)
        return [_as_pages(figures)] if suffix == ".pdf" else [_saved(figure, suffix) for figure in figures]


def draw_figure(rows: Sequence[Sequence[Panel]], numerals: Numerals, suffix: str, note: str = "") -> bytes:
    """Rows of panels as one .pdf, .svg or .png, with the note under them."""
    # Many journals refuse the Type 3 fonts that matplotlib embeds by default.
    with _settings({"pdf.fonttype": 42}):
        return _saved(_Grid(rows, numerals, _GAP, note).as_figure(opaque=suffix == ".png"), suffix)


class _Grid(Artist):
    """Rows of panels, with a gap round each and a note under them all."""

    def __init__(self, rows: Sequence[Sequence[Panel]], numerals: Numerals, gap: float = 0, note: str = "") -> None:
        super().__init__()
        self.rows, self.numerals, self.gap = rows, numerals, gap
        self.width = max(sum(panel.width + gap for panel in row) for row in rows)
        self.note = wrap(note, (self.width - gap) / TYPE_SIZE)
        self.heights = [max(panel.height for panel in row) + gap for row in rows] + [len(self.note) * _NOTE_LEADING]

    def as_figure(self, opaque: bool = False) -> Figure:
        figure = Figure((self.width / 72, sum(self.heights) / 72), dpi=72, frameon=opaque)
        figure.add_artist(self)
        return figure

    def draw(self, renderer: Any) -> None:
        scale = renderer.points_to_pixels(1)
        for index, row in enumerate(self.rows):
            left, top = self.gap / 2, sum(self.heights[index:]) - self.gap / 2
            for panel in row:
                canvas = Canvas(renderer, Affine2D().translate(left, top - panel.height).scale(scale), self.numerals)
                _DRAWERS[type(panel)](canvas, panel)
                for text in canvas.texts:
                    text.draw(renderer, canvas.to_pixels)
                left += panel.width + self.gap
        for n, line in enumerate(reversed(self.note)):
            Text(self.gap / 2, (n + 0.7) * _NOTE_LEADING, line, "left", MUTED).draw(renderer, Affine2D().scale(scale))


@contextlib.contextmanager
def _settings(more: dict[str, Any] | None = None) -> Iterator[None]:
    """Use matplotlib's default settings meanwhile, whatever the caller has set."""
    defaults: Any = {name: value for name, value in matplotlib.rcParamsDefault.items() if name != "backend"}
    with matplotlib.rc_context(defaults | {"svg.hashsalt": "reportgen"} | (more or {})), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        yield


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
