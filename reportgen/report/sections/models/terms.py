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
    """A term of any of the models. `a:b` meets `b:a`, and an instrumented term meets the same one in least squares."""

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
    def holders(self) -> frozenset[str]:
        """The models that have the term."""
        return frozenset(model for one in self.coefficients for model in one.names)


def terms_of(models: Models) -> list[Term]:
    """In order of first appearance, main effects before interactions, and an event's periods in order of time."""
    found: dict[frozenset[str], dict[frozenset[tuple[str, str | None]], Coefficient]] = {}
    for model_name, model in models.items():
        shared = _shared_names(model)
        for name, column in model.columns.items():
            levels = frozenset((shared[part.variable], part.level) for part in column.parts)
            of_term = found.setdefault(frozenset(variable for variable, _ in levels), {})
            of_term.setdefault(levels, Coefficient(column, {})).names[model_name] = name
    terms = [Term(list(of_term.values())) for of_term in found.values()]
    for term in terms:
        if term.is_event:
            term.coefficients.sort(key=lambda one: event_period(one.column.parts[0]) or 0)
    return sorted(terms, key=lambda term: len(term.parts))


def _shared_names(model: ModelResults) -> dict[str, str]:
    """A lag of 0 shares its variable's row, unless the model has both."""
    own = {part.variable for column in model.columns.values() for part in column.parts}
    return {name: name if without_lag_0(name) in own else without_lag_0(name) for name in own}


def is_control(context: Context, term: Term, models: Models) -> bool:
    """Whether a term is the dummies of units or periods, or a slope for each of many. The `focus` never is."""
    controls = {column for model in models.values() for column in model.controls}
    found = [part.categorical and part.column in controls for part in term.parts]
    if not any(found) or context.position(context.focus, term.first) is not None:
        return False
    if term.is_category and len(term.coefficients) == 1:
        # A yes-or-no response's own lag is a control too, but its one coefficient is worth a row.
        return term.parts[0].column == context.spec.data.panel
    return all(found) or len(term.coefficients) > _MOST_INTERACTED


def chosen(context: Context, terms: Sequence[Term], wanted: Sequence[str]) -> tuple[list[Term], list[Term]]:
    """The coefficients that these names ask for, in the names' order; and the rest."""

    def rank(one: Coefficient) -> int:
        position = context.position(wanted, one.column, *one.names.values())
        return len(wanted) if position is None else position

    kept, rest = [], []
    for term in terms:
        if named := [one for one in term.coefficients if rank(one) < len(wanted)]:
            kept.append(Term(sorted(named, key=rank)))
        if others := [one for one in term.coefficients if rank(one) == len(wanted)]:
            rest.append(Term(others))
    return sorted(kept, key=lambda term: rank(term.coefficients[0])), rest


def heading(context: Context, term: Term, models: Models) -> str:
    """What stands over a category's levels: its name and its reference."""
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
    """Under its category's heading, a level stands alone."""
    is_level = term.is_category and not term.is_event
    return context.level(column.parts[0].level or "") if is_level else context.column(column)
