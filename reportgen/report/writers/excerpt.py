"""One table or figure of a report as a file of its own, for a paper."""

from dataclasses import replace

from reportgen.errors import ConfigError, suggest
from reportgen.report.blocks import Document, Figure, Section, Table
from reportgen.report.theme import Theme
from reportgen.report.writers.render import render

PICTURES = (".pdf", ".svg", ".png")


def render_excerpt(document: Document, theme: Theme, name: str, suffix: str, model: str = "") -> bytes:
    """Where a table and a figure share the name, .pdf takes the figure and .html the table.

    Where each model has one of this name, it is `model`'s; else a table of each model, or the first model's figure.
    """
    kinds: list[list[Table] | list[Figure]] = [document.tables]
    if suffix == ".pdf":
        kinds = [document.figures, document.tables]
    elif suffix in PICTURES:
        kinds = [document.figures]
    elif suffix == ".html":
        kinds = [document.tables, document.figures]
    for blocks in kinds:
        if found := [one for one in blocks if one.name == name and (not model or one.model in (model, ""))]:
            break
    else:
        names = list(dict.fromkeys(one.name for blocks in kinds for one in blocks if one.name))
        raise ConfigError(
            f'the report has nothing named "{name}" that a {suffix} file can hold.{suggest(name, names)} '
            f"It has: {', '.join(names) or 'nothing'}."
        )
    if isinstance(found[0], Figure) and suffix in PICTURES:
        from reportgen.report.figures.draw import draw_figure

        return draw_figure(found[0].rows, document.words.numerals, suffix)
    # The paper gives it a number of its own.
    section = Section("excerpt", "", [replace(one, label="") for one in found])
    alone = replace(document, title="", tab_title=found[0].title, sections=[section], template="excerpt.html.j2")
    return render(alone, Theme(style=theme.style), [suffix])[suffix]
