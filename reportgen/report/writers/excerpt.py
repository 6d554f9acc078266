"""One table or figure as a file of its own, for a paper."""

from reportgen.config.output import PICTURES
from reportgen.report.blocks import Document
from reportgen.report.theme import Theme
from reportgen.report.writers.render import render


def render_excerpt(document: Document, theme: Theme, suffix: str) -> bytes:
    """A picture names its source but has no caption, which the paper gives it. The theme's template is not used."""
    if document.figures and suffix in PICTURES:
        from reportgen.report.figures.draw import draw_figure

        figure = document.figures[0]
        return draw_figure(figure.rows, document.words.numerals, suffix, document.values.get("credit", ""))
    return render(document, Theme(style=theme.style), [suffix])[suffix]
