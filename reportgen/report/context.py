"""What every section is written from: the results, the config, and the reader's words for things."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from reportgen.config.spec import Spec
from reportgen.data.prepare.what_if import inputs_of
from reportgen.data.table import Table
from reportgen.errors import ConfigError, suggest
from reportgen.expressions.formula import term_name
from reportgen.expressions.syntax import names_in, show, term_key
from reportgen.report.blocks import Cell, Line
from reportgen.report.blocks import Table as ReportTable
from reportgen.report.numerals import Numerals, magnitude, raised
from reportgen.report.shifts import in_words
from reportgen.report.words import Words
from reportgen.results import ModelResults, Results
from reportgen.stats.results import ColumnPart, DesignColumn, StandardErrors


@dataclass(frozen=True)
class Context:
    spec: Spec
    results: Results
    words: Words

    @property
    def numerals(self) -> Numerals:
        return self.words.numerals

    @property
    def main(self) -> str:
        """The model that the findings are about: the last of those diagnosed; with a focus, the last that has it."""
        diagnosed = [name for name in self.results.models if name in self.spec.diagnosed or not self.spec.diagnosed]
        return ([name for name in diagnosed if name in self.spec.about_the_focus] or diagnosed)[-1]

    @property
    def confidence(self) -> str:
        return self.numerals.level(self.results.confidence)

    def is_clear(self, p_value: float) -> bool:
        """Whether an estimate's interval leaves out zero."""
        return p_value < 1 - self.results.confidence

    def of_model(self, title: str, name: str) -> str:
        """A title that names its model, where there are several."""
        return self.words("of_model", title=title, model=name) if len(self.results.models) > 1 else title

    def table(
        self, name: str, model: str, title: str, header: Sequence[str], lines: Sequence[Line], notes: Iterable[str]
    ) -> ReportTable:
        """A table about one model. Empty notes are left out."""
        return ReportTable(name, self.of_model(title, model), header, lines, list(filter(None, notes)), model=model)

    def label(self, column: str) -> str:
        if column in self.results.labels or column not in self.spec.definitions or column in self.spec.data.derive:
            return self.results.labels.get(column, column)
        step = self.results.data.time.step if self.results.data.time else "even"
        return in_words(self.spec.definitions[column].node, self.label, step, self.words)

    @cached_property
    def _term_labels(self) -> dict[str, str]:
        return {term_key(name): label for name, label in self.results.labels.items() if "(" in name}

    def quantity(self, name: str) -> str:
        """A column's label; or an expression such as I(a / b), by its own label or its columns', without the I()."""
        if not name.startswith("I(") or name in self.results.labels:
            return self.label(name)
        return self._term_labels.get(term_key(name)) or self.variable(ColumnPart(name, None))[2:-1]

    def variable(self, part: ColumnPart) -> str:
        """A formula's variable with its column's label: `log(Income)`, `Experience²`."""
        column, text = part.column, part.variable
        if own := self._term_labels.get(term_key(text)):
            return own
        if column is None:
            return re.sub(r"(?<![\w.])[\w.]+(?![\w.(])", lambda name: self.label(name[0]), text)
        label = self.label(column)
        if text in (column, f"factor({column})"):
            return label
        if power := re.fullmatch(rf"I\({re.escape(column)}\^(\d+)\)", text):
            return (f"({label})" if " " in label else label) + raised(power[1])
        return re.sub(rf"(?<![\w.]){re.escape(column)}(?![\w.(])", lambda _: label, text)

    def part(self, part: ColumnPart) -> str:
        if part.level is None:
            return self.variable(part)
        return f"{self.variable(part)}: {part.level}" if part.categorical else f"{self.variable(part)}[{part.level}]"

    def column(self, column: DesignColumn) -> str:
        """A coefficient's whole name."""
        return " × ".join(map(self.part, column.parts)) or self.words("intercept")

    def coefficient(self, model: ModelResults, name: str) -> str:
        return self.column(model.columns[name]) if name in model.columns else name

    def term(self, model: ModelResults, term: str) -> str:
        """A formula's term, without levels."""
        parts = next((column.parts for column in model.columns.values() if column.term == term), ())
        return " × ".join(map(self.variable, parts)) or term

    def is_hidden(self, column: DesignColumn) -> bool:
        """Whether `table.hide` names the column's term, or anything in it."""
        names = {column.term, *(name for part in column.parts for name in (part.variable, part.column) if name)}
        return not set(map(term_key, names)).isdisjoint(map(term_key, self.spec.table.hide))

    def errors(self, errors: StandardErrors) -> str:
        """The kind of standard errors, as a phrase to stand inside a sentence."""
        if errors.ways:
            first, second = map(self.label, errors.ways)
            return self.words("errors.two_way", first=first, second=second)
        if errors.cluster:
            column, draws = self.label(errors.cluster), self.count(errors.draws or 0)
            return self.words(f"errors.{errors.kind}", column=column, count=errors.clusters, draws=draws)
        if errors.lags is not None:
            return self.words(f"errors.{errors.kind}", count=errors.lags)
        return self.words("errors.classical" if errors.kind == "classical" else "errors.robust", kind=errors.kind)

    def errors_note(self, errors: StandardErrors) -> str:
        return self.words("errors.note", errors=self.errors(errors))

    def places(self, std_error: float) -> int:
        """The decimals of an estimate: `table.digits`, or else three, but no more than four digits of its error."""
        if self.spec.table.digits is not None:
            return self.spec.table.digits
        return min(3, 3 - magnitude(std_error))

    def stars(self, p_value: float) -> str:
        return "*" * sum(p_value < level for level in self.spec.table.stars)

    @property
    def stars_legend(self) -> str:
        levels = enumerate(sorted(self.spec.table.stars, reverse=True), 1)
        legend = "; ".join(f"{'*' * count}\u00a0p\u00a0<\u00a0{self.numerals.short(level)}" for count, level in levels)
        return legend and legend + "."

    def number(self, value: float, places: int = 3, figures: int = 0) -> Cell:
        return Cell(self.numerals.fixed(value, places, figures), value)

    def significant(self, value: float, figures: int = 3) -> Cell:
        return Cell(self.numerals.significant(value, figures), value)

    def count(self, value: int) -> Cell:
        return Cell(self.numerals.integer(value), value)

    def share(self, value: float) -> Cell:
        return Cell(self.numerals.share(value), value)

    def p_value(self, value: float) -> Cell:
        return Cell(self.numerals.p_value(value), value)


def check_terms(spec: Spec, table: Table) -> None:
    """Refuse a name under `table.hide` or `focus` that is in no model, as it would silently do nothing."""
    names = []
    for model in spec.models.values():
        terms = model.formula.expand(list(table.columns))
        names += [*map(term_name, terms.terms), *map(show, terms.variables)]
        names += inputs_of(table, names_in(*terms.variables))
    for keys, wanted in ((("table", "hide"), spec.table.hide), (("focus",), spec.focus)):
        for name in wanted:
            if term_key(name) not in map(term_key, names):
                raise ConfigError(f'{spec.where(*keys)}: no model has a term "{name}".{suggest(name, names)}')
