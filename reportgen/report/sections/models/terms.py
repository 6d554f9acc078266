"""The rows of a table of coefficients: which there are, their order and their names."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from reportgen.report.context import Context, event_period, without_lag_0
from reportgen.results import ModelResults
from reportgen.stats.results import ColumnPart, DesignColumn

Models = Mapping[str, ModelResults]
_MOST_INTERACTED = 12
"""An interaction with units or periods is a control too where it makes more columns than this."""


class Coefficient(NamedTuple):
    column: DesignColumn
    names: dict[str, str]
    """For each model that has it, what that model calls it."""


@dataclass(frozen=True)
class Term:
    """A term of any of the models. `a:b` and `b:a` are one term, as are a term and the same term instrumented."""

    coefficients: list[Coefficient]

    @property
    def first(self) -> DesignColumn:
        return self.coefficients[0].column

    @property
    def parts(self) -> tuple[ColumnPart, ...]:
        return self.first.parts

    @property
    def is_category(self) -> bool:
        return len(self.parts) == 1 and self.parts[0].categorical

    @property
    def is_event(self) -> bool:
        return self.is_category and event_period(self.parts[0]) is not None

    @property
    def models(self) -> frozenset[str]:
        """The names of the models that have the term."""
        return frozenset(model for coefficient in self.coefficients for model in coefficient.names)


def terms_of(models: Models) -> list[Term]:
    """The models' terms in order of first appearance, main effects first. An event's periods are in order of time."""
    by_variables: dict[frozenset[str], dict[frozenset[tuple[str, str | None]], Coefficient]] = {}
    for model_name, model in models.items():
        shared = _shared_names(model)
        for name, column in model.columns.items():
            levels = frozenset((shared[part.variable], part.level) for part in column.parts)
            by_levels = by_variables.setdefault(frozenset(variable for variable, _ in levels), {})
            by_levels.setdefault(levels, Coefficient(column, {})).names[model_name] = name
    terms = [Term(list(by_levels.values())) for by_levels in by_variables.values()]
    for term in terms:
        if term.is_event:
            term.coefficients.sort(key=lambda coefficient: event_period(coefficient.column.parts[0]) or 0)
    return sorted(terms, key=lambda term: len(term.parts))


def _shared_names(model: ModelResults) -> dict[str, str]:
    """The row that each variable goes in: lag(x, 0) shares that of x, unless the model has both."""
    variables = {part.variable for column in model.columns.values() for part in column.parts}
    return {name: name if without_lag_0(name) in variables else without_lag_0(name) for name in variables}


def is_control(context: Context, term: Term, models: Models) -> bool:
    """Whether a term is the dummies of units or periods, or a slope for each of many. The `focus` never is."""
    controls = {column for model in models.values() for column in model.controls}
    are_dummies = [part.categorical and part.column in controls for part in term.parts]
    if not any(are_dummies) or context.index_of_match(context.focus, term.first) is not None:
        return False
    if term.is_category and len(term.coefficients) == 1:
        # A yes-or-no response's own lag is a control too, but its one coefficient is worth a row.
        return term.parts[0].column == context.spec.data.panel
    return all(are_dummies) or len(term.coefficients) > _MOST_INTERACTED


def split_terms(context: Context, terms: Sequence[Term], wanted: Sequence[str]) -> tuple[list[Term], list[Term]]:
    """The terms split in two: the coefficients that `wanted` names, in its order, and all the others."""

    def rank(coefficient: Coefficient) -> int:
        position = context.index_of_match(wanted, coefficient.column, *coefficient.names.values())
        return len(wanted) if position is None else position

    kept, unwanted = [], []
    for term in terms:
        if named := [coefficient for coefficient in term.coefficients if rank(coefficient) < len(wanted)]:
            kept.append(Term(sorted(named, key=rank)))
        if others := [coefficient for coefficient in term.coefficients if rank(coefficient) == len(wanted)]:
            unwanted.append(Term(others))
    return sorted(kept, key=lambda term: rank(term.coefficients[0])), unwanted


def heading(context: Context, term: Term, models: Models) -> str:
    """The heading over a category's levels: its name and its reference level."""
    if term.is_event:
        return context.words("event_time.heading", periods=context.periods(1))
    title, variable = context.term(term.first), term.parts[0].variable
    references = {
        name: context.level(model.references[variable])
        for name, model in models.items()
        if variable in model.references and variable not in model.uncontrasted
    }
    levels = list(dict.fromkeys(references.values()))
    if len(levels) > 1 or any(variable in model.uncontrasted for model in models.values()):
        levels = [f"{level} [{name}]" for name, level in references.items()]
    return context.words("models.reference", name=title, level="; ".join(levels)) if levels else title


def row_label(context: Context, term: Term, column: DesignColumn) -> str:
    """A coefficient's label. Under its category's heading, only the level."""
    is_level = term.is_category and not term.is_event
    return context.level(column.parts[0].level or "") if is_level else context.column_label(column)
