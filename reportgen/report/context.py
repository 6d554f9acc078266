"""What every section is written from: the results, the config, and the reader's words for things."""

import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from reportgen.config.spec import Spec
from reportgen.config.table import other_names, term_keys
from reportgen.data.prepare.what_if import inputs_of
from reportgen.data.table import BOOLEAN_LEVELS
from reportgen.data.table import Table as Data
from reportgen.errors import ConfigError, suggest
from reportgen.expressions.formula import term_name
from reportgen.expressions.functions import SHIFTS, periods_back
from reportgen.expressions.syntax import Node, Operation, function_of, names_in, rename, show, term_key
from reportgen.report.blocks import Cell, Line, Table
from reportgen.report.numerals import UNDEFINED, Numerals, magnitude, raised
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

    @cached_property
    def models(self) -> "dict[str, ModelContext]":
        return {name: ModelContext(self.spec, self.results, self.words, name) for name in self.results.models}

    @property
    def main(self) -> str:
        """The model that the findings are about: the last of those diagnosed; with a focus, the last that has it."""
        diagnosed = [name for name in self.results.models if name in self.spec.diagnosed or not self.spec.diagnosed]
        return ([name for name in diagnosed if name in self.spec.models_with_focus] or diagnosed)[-1]

    @property
    def confidence(self) -> str:
        """The intervals' level as text: `95%`."""
        return self.numerals.level(self.results.confidence)

    def is_clear(self, p_value: float) -> bool:
        """Whether an estimate's interval leaves out zero."""
        return p_value < 1 - self.results.confidence

    def of_model(self, title: str, name: str) -> str:
        """A title that names its model, where there are several."""
        return self.words("of_model", title=title, model=name) if len(self.results.models) > 1 else title

    def header(self, prefix: str, *keys: str) -> list[str]:
        """Some columns' names, from the phrases under `prefix`."""
        return [self.words(f"{prefix}.{key}", level=self.confidence) for key in keys]

    def label(self, name: str) -> str:
        """The label of a column. An expression I(a / b) with no label gets its columns' labels, and loses the I()."""
        if name in self.results.labels:
            return self.results.labels[name]
        if self.is_shift(name):
            return self._shift_label(self.spec.definitions[name].node)
        if name.startswith("I("):
            return self._term_labels.get(term_key(name)) or self.variable_label(ColumnPart(name, None))[2:-1]
        return name

    def _shift_label(self, node: Node) -> str:
        """`Price (2 months earlier)` for lag(price, 2). Any other expression stays as it is, with its labels."""
        if isinstance(node, Operation) and function_of(node) in SHIFTS:
            name, count = self._shift_label(node.operands[0]), periods_back(node)
            periods = self.periods(abs(count))
            if function_of(node) != "diff":
                key = "shifts.earlier" if count > 0 else "shifts.later"
                return self.words(key, name=name, periods=periods) if count else name
            if count > 0:
                return self.words("shifts.change" if count == 1 else "shifts.change_over", name=name, periods=periods)
        return show(rename(node, self.label))

    def is_shift(self, column: str) -> bool:
        """Whether the column is a lag, a lead or a difference that a formula made."""
        return column in self.spec.definitions and column not in self.spec.data.derive

    def level(self, level: str) -> str:
        """A category's level for print. Only true and false are translated."""
        return self.words(level) if level in BOOLEAN_LEVELS else level

    @cached_property
    def _term_labels(self) -> dict[str, str]:
        return {term_key(name): label for name, label in self.results.labels.items() if "(" in name}

    def variable_label(self, part: ColumnPart) -> str:
        """A formula's variable with its column's label: `log(Income)`, `Experience²`."""
        column, text = part.column, part.variable
        if term_label := self._term_labels.get(term_key(text)):
            return term_label
        if event_period(part) is not None:
            return self.words("event_time.name")
        if column is None:
            return self._name_pattern.sub(lambda name: self.label(name[0]), text)
        label = self.label(column)
        if text in (column, f"factor({column})"):
            return label
        if power := re.fullmatch(rf"I\({re.escape(column)}\^(\d+)\)", text):
            return (f"({label})" if " " in label else label) + raised(power[1])
        return re.sub(rf"(?<![\w.]){re.escape(column)}(?![\w.(])", lambda _: label, text)

    @cached_property
    def _name_pattern(self) -> re.Pattern[str]:
        """Matches a column's whole name, even one with spaces. Quoted text matches whole too, and so gets no label."""
        columns = {name for names in self._aliases.values() for name in names if not self.is_shift(name)}
        names = "|".join([*map(re.escape, sorted(columns, key=len, reverse=True)), r"[\w.]+"])
        return re.compile(rf'"[^"]*"|(?<![\w.])(?:{names})(?![\w.(])')

    def periods(self, count: int) -> str:
        """A number of the calendar's steps in words: `3 years`."""
        time = self.results.data.time
        return self.words(f"over_time.steps.{time.step if time else 'even'}", count=count)

    def absorbed_label(self, name: str) -> str:
        """The label of a set of absorbed effects: `State × Year` for state^year."""
        return " × ".join(map(self.label, absorbed_parts(name)))

    def _part_label(self, part: ColumnPart) -> str:
        if (period := event_period(part)) is not None:
            if period == 0:
                return self.words("event_time.start")
            key = "event_time.before" if period < 0 else "event_time.after"
            return self.words(key, periods=self.periods(abs(period)))
        name = self.variable_label(part)
        if part.level is None:
            return name
        return f"{name}: {self.level(part.level)}" if part.categorical else f"{name}[{part.level}]"

    def column_label(self, column: DesignColumn) -> str:
        """The label of a design column, with its levels: `Region: South × Age`."""
        return " × ".join(map(self._part_label, column.parts)) or self.words("intercept")

    def term(self, column: DesignColumn) -> str:
        """The label of a design column's term, without its levels: `Region × Age`."""
        return " × ".join(map(self.variable_label, column.parts)) or self.words("intercept")

    def coefficient(self, model: ModelResults, name: str) -> str:
        """The label of a design column of the model or of its instruments, or else of a column of the data."""
        column = model.columns.get(name)
        if column is None and model.instruments:
            column = model.instruments.columns.get(name)
        return self.column_label(column) if column else self.label(name)

    def index_of_match(self, wanted: Sequence[str], column: DesignColumn, *coefficients: str) -> int | None:
        """The index of the first name in `wanted` that matches the column's term, its variables or `coefficients`."""
        if not wanted:
            return None
        names = {column.term, *coefficients}
        for part in column.parts:
            names |= {part.variable, *self._aliases.get(part.variable, ())}
        keys = set(map(term_key, names))
        return next((index for index, name in enumerate(wanted) if not keys.isdisjoint(term_keys(name))), None)

    @cached_property
    def _aliases(self) -> dict[str, set[str]]:
        """For each variable, the other names that a config may use for it, such as its column's."""
        aliases: dict[str, set[str]] = {}
        for name, model in self.results.models.items():
            by_key = other_names(self.spec.models[name])
            for part in (part for column in model.columns.values() for part in column.parts):
                names = aliases.setdefault(part.variable, set())
                names.update(by_key.get(term_key(part.variable), ()), filter(None, [part.column]))
        return aliases

    @cached_property
    def focus(self) -> list[str]:
        """The config's `focus`, and the columns derived from it."""
        names = list(self.spec.focus)
        for name, (node, _) in self.spec.definitions.items():
            if not set(map(term_key, names_in(node))).isdisjoint(map(term_key, names)):
                names.append(name)
        return names

    def is_hidden(self, column: DesignColumn) -> bool:
        return self.index_of_match(self.spec.table.hide, column) is not None

    def errors(self, *each: StandardErrors, resampled: bool = True) -> str:
        """A phrase that names the kinds of standard error. Unless `resampled`, it does not mention a bootstrap."""
        by_kind: dict[tuple[object, ...], list[StandardErrors]] = {}
        for errors in each:
            if errors.draws and not resampled:
                errors = replace(errors, kind="cluster")
            kind = (self.short_errors(errors), errors.draws, *(errors.ways or {}).values())
            by_kind.setdefault(kind, []).append(errors)
        return self.words.join(dict.fromkeys(self._errors_phrase("errors", *same) for same in by_kind.values()))

    def short_errors(self, errors: StandardErrors) -> str:
        """The kind of standard error, for a table's cell: `Robust (HC1)`."""
        return self._errors_phrase("errors.short", errors)

    def _errors_phrase(self, prefix: str, errors: StandardErrors, *others: StandardErrors) -> str:
        """One phrase for these errors and for `others` that differ only in their number of clusters."""
        values: dict[str, object] = {"lags": errors.lags, "count": errors.lags, "draws": errors.draws}
        if errors.cluster:
            counts = dict.fromkeys(self.numerals.integer(one.clusters or 0) for one in (errors, *others))
            values |= {"column": self.label(errors.cluster), "count": self.words.join(counts)}
        for place, (column, count) in zip(("first", "second"), (errors.ways or {}).items(), strict=False):
            values |= {place: self.label(column), f"{place}_count": count}
        return self.words(f"{prefix}.{errors.entry.phrase or errors.kind}", kind=errors.kind, **values)

    def decimals(self, std_error: float) -> int:
        """The decimals of an estimate: `table.digits`; or else three, or fewer to give its error four digits."""
        if self.spec.table.digits is not None:
            return self.spec.table.digits
        return min(3, 3 - magnitude(std_error))

    def stars(self, p_value: float, errors: StandardErrors | None = None) -> str:
        bound = _bootstrap_bound(p_value, errors)
        return "*" * sum(p_value < level and bound <= level for level in self.spec.table.stars)

    @property
    def stars_legend(self) -> str:
        levels = enumerate(sorted(self.spec.table.stars, reverse=True), 1)
        legend = "; ".join(f"{'*' * count}\u00a0p\u00a0<\u00a0{self.numerals.short(level)}" for count, level in levels)
        return f"{legend}." if legend else ""

    def number(self, value: float, places: int = 3, figures: int = 0) -> Cell:
        return Cell(self.numerals.fixed(value, places, figures), value)

    def significant(self, value: float, figures: int = 3) -> Cell:
        return Cell(self.numerals.significant(value, figures), value)

    def estimate(self, value: float, std_error: float) -> Cell:
        return self.number(value, self.decimals(std_error), 3)

    def statistic(self, value: float) -> Cell:
        """A test's statistic, to four digits."""
        return self.number(value, min(max(3 - magnitude(value), 0), 4))

    def percent(self, share: float) -> Cell:
        return Cell(self.numerals.percent(share) if math.isfinite(share) else UNDEFINED, share)

    def count(self, value: int) -> Cell:
        return Cell(self.numerals.integer(value), value)

    def share(self, value: float) -> Cell:
        return Cell(self.numerals.share(value), value)

    def p_value(self, value: float, errors: StandardErrors | None = None) -> Cell:
        bound = _bootstrap_bound(value, errors)
        return Cell(f"<{self.numerals.short(bound, 2)}" if bound > 1e-4 else self.numerals.p_value(value), value)


@dataclass(frozen=True)
class ModelContext(Context):
    """The context of one model, for its own tables and sentences."""

    name: str

    @property
    def model(self) -> ModelResults:
        return self.results.models[self.name]

    @property
    def outcome(self) -> str:
        """The response as the formula has it: `log(Wage)`."""
        return self.variable_label(self.model.outcome)

    @property
    def unlogged_outcome(self) -> str:
        """The response in its own units: `Wage` for log(wage)."""
        return self.variable_label(self.model.unlogged or self.model.outcome)

    @property
    def response(self) -> str:
        """The response's label, with the level whose probability is modelled, if any: `Survived = yes`."""
        name, success = self.outcome, self.model.success
        if self.model.outcome.variable.startswith("I(") and name.startswith("I("):
            return re.sub(r' == "([^"]*)"$', "\u00a0=\u00a0\\1", name[2:-1])
        return name if success is None or success in ("1", "TRUE") else f"{name}\u00a0=\u00a0{self.level(success)}"

    @property
    def success(self) -> str:
        """What a model of a yes-or-no response gives the probability of: `Bought = 1`."""
        is_column = self.model.outcome.variable == self.model.outcome.column
        return self.response + ("\u00a0=\u00a01" if is_column and self.model.success in (None, "1") else "")

    @property
    def weights(self) -> str:
        """The label of the column of weights; empty in an unweighted model."""
        return self.label(self.model.weights or "")

    def coefficient_label(self, name: str) -> str:
        return self.coefficient(self.model, name)

    def term_label(self, term: str) -> str:
        return next((self.term(column) for column in self.model.columns.values() if column.term == term), term)

    def naming(self, key: str, coefficients: Iterable[str] | None, most: int = 8, **values: Any) -> str:
        """A phrase that lists some of the model's coefficients. Empty where there are none."""
        return self.words.naming(key, map(self.coefficient_label, coefficients or ()), most, **values)

    def errors_note(self, resampled: bool = True) -> str:
        return self.words("errors.note", errors=self.errors(self.model.errors, resampled=resampled))

    def table(self, name: str, title: str, header: Sequence[str], lines: Iterable[Line], notes: Iterable[str]) -> Table:
        return Table(name, self.of_model(title, self.name), header, list(lines), list(notes), model=self.name)


def line(*cells: Cell | str, kind: str = "", indented: bool = False) -> Line:
    """A table's row, in which plain text stands for its cell."""
    return Line([Cell(cell) if isinstance(cell, str) else cell for cell in cells], kind, indented)


def _bootstrap_bound(p_value: float, errors: StandardErrors | None) -> float:
    """The upper bound 1/(draws + 1) on a bootstrap p-value of zero, and 0 for any other p-value."""
    return 1 / (errors.draws + 1) if errors and errors.draws and p_value == 0 else 0


def absorbed_parts(name: str) -> list[str]:
    """The variables of a set of absorbed effects, which ^ joins. A ^ inside a call joins nothing."""
    return re.findall(r"(?:\([^)]*\)|[^^])+", name)


def event_period(part: ColumnPart) -> int | None:
    """The periods since the start of treatment, for an event study's term; None for any other."""
    is_event = part.variable == "event" and part.column is None
    return int(part.level) if is_event and part.level is not None else None


def without_lag_0(variable: str) -> str:
    """`price` for lag(price, 0). Any other variable is unchanged."""
    return re.sub(r"^lag\((.+), 0\)$", r"\1", variable)


def check_terms(spec: Spec, table: Data) -> None:
    """Refuse a name under `table` or `focus` that is in no model, as it would silently do nothing."""
    for keys, problem in spec.table.unknown_terms(spec.models, list(table.columns)):
        raise ConfigError(f"{spec.located('table', *keys)}: {problem}")
    names = []
    for model in spec.models.values():
        terms = model.formula.expand(list(table.columns))
        names += [*map(term_name, terms.terms), *map(show, terms.variables)]
        names += inputs_of(table, names_in(*terms.variables))
        names += other_names(model).get("event", ())
    for name in spec.focus:
        if term_key(name) not in map(term_key, names):
            raise ConfigError(f'{spec.where("focus")}: no model has a term "{name}".{suggest(name, names)}')
