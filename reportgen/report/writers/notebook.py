"""Results that show their table of models, in a notebook and at a prompt."""

import dataclasses
import datetime
from dataclasses import dataclass

from reportgen.config.spec import Spec
from reportgen.report.blocks import Document, Section
from reportgen.report.context import Context
from reportgen.report.sections.models.side_by_side import side_by_side
from reportgen.report.theme import Theme
from reportgen.report.words import Words
from reportgen.report.writers.text import as_text
from reportgen.results import Results
from reportgen.stats.results import unpublished


def models_as_text(spec: Spec, results: Results, page: int = 120) -> str:
    words = Words(spec.language)
    return as_text(side_by_side(Context(spec, results, words)), words.numerals.decimal, page)


@dataclass(frozen=True, repr=False, kw_only=True)
class Report(Results):
    spec: Spec = unpublished()

    @classmethod
    def of(cls, results: Results, spec: Spec) -> "Report":
        return cls(**{field.name: getattr(results, field.name) for field in dataclasses.fields(results)}, spec=spec)

    def __repr__(self) -> str:
        return models_as_text(self.spec, self)

    def _repr_html_(self) -> str:
        from reportgen.report.writers.html import render_html

        words = Words(self.spec.language)
        section = Section("models", "", [side_by_side(Context(self.spec, self, words))])
        document = Document("", [section], words, datetime.date.today(), template="notebook.html.j2")
        return render_html(document, Theme())
