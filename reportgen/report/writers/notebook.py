"""The table of models, for a notebook and for a prompt."""

import datetime

from reportgen.config.spec import Spec
from reportgen.report.blocks import Document, Section
from reportgen.report.context import Context
from reportgen.report.sections.models.side_by_side import side_by_side
from reportgen.report.theme import Theme
from reportgen.report.words import Words
from reportgen.report.writers.exports.text import as_text
from reportgen.results import Results


def models_as_text(spec: Spec, results: Results, page: int = 120) -> str:
    words = Words(spec.language)
    return as_text(side_by_side(Context(spec, results, words)), words.numerals.decimal, page)


def models_as_html(spec: Spec, results: Results) -> str:
    from reportgen.report.writers.html import render_html

    words = Words(spec.language)
    section = Section("models", "", [side_by_side(Context(spec, results, words))])
    return render_html(Document("", [section], words, datetime.date.today(), template="notebook.html.j2"), Theme())
