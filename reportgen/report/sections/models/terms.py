"""The rows of a table of coefficients: which there are, their order and their names."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from reportgen.report.context import Context, event_period
from reportgen.report.shifts import without_lag_0
from reportgen.results import ModelResults
from reportgen.stats.results import ColumnPart, DesignColumn

_MOST_INTERACTED = 12
"""An interaction with units or periods is a control too where it makes more columns than this."""


@dataclass(frozen=True)
class Row:
    label: str
    names: Sequence[str | None] = ()
    """The coefficient's name in each model. A row with none heads a category's levels."""
    indented: bool = False


@dataclass
class Term:
    """A term of any of the models. `a:b` meets `b:a`, and an instrumented term meets the same one in least squares."""

    columns: list[DesignColumn] = field(default_factory=list)
    names: list[list[str | None]] = field(default_factory=list)
    """For each column, its name in each model."""

    @property
    def parts(self) -> tuple[ColumnPart, ...]:
        return self.columns[0].parts

    @property
    def is_category(self) -> bool:
        return len(self.parts) == 1 and self.parts[0].categorical

    @property
    def is_event(self) -> bool:
        return self.is_category and event_period(self.parts[0]) is not None

    @property
    def present(self) -> list[bool]:
        """Whether each model has the term."""
        return [any(names) for names in zip(*self.names, strict=True)]

    def title(self, context: Context) -> str:
        return " × ".join(map(context.variable, self.parts)) or context.column(self.columns[0])

    def only(self, positions: Sequence[int]) -> "Term":
        return Term([self.columns[at] for at in positions], [self.names[at] for at in positions])


def terms_of(models: Sequence[ModelResults]) -> list[Term]:
    """In order of first appearance, main effects before interactions, and an event's periods in order of time."""
    terms: dict[frozenset[str], Term] = {}
    names: dict[frozenset[tuple[str, str | None]], list[str | None]] = {}
    for position, model in enumerate(models):
        shared = _shared_names(model)
        for name, column in model.columns.items():
            if (key := frozenset((shared[part.variable], part.level) for part in column.parts)) not in names:
                names[key] = [None] * len(models)
                term = terms.setdefault(frozenset(variable for variable, _ in key), Term())
                term.columns.append(column)
                term.names.append(names[key])
            names[key][position] = name
    return [_in_time(term) for term in sorted(terms.values(), key=lambda term: len(term.parts))]


def _shared_names(model: ModelResults) -> dict[str, str]:
    """A lag of 0 shares its variable's row, unless the model has both."""
    own = {part.variable for column in model.columns.values() for part in column.parts}
    return {name: name if without_lag_0(name) in own else without_lag_0(name) for name in own}


def _in_time(term: Term) -> Term:
    if not term.is_event:
        return term
    return term.only(sorted(range(len(term.columns)), key=lambda at: event_period(term.columns[at].parts[0]) or 0))


def is_control(context: Context, term: Term, models: Sequence[ModelResults]) -> bool:
    """Whether a term is the dummies of units or periods, or a slope for each of many. The `focus` never is."""
    controls = {column for model in models for column in model.controls}
    found = [part.categorical and part.column in controls for part in term.parts]
    if not any(found) or context.position(context.focus, term.columns[0]) is not None:
        return False
    if term.is_category and len(term.columns) == 1:
        # A yes-or-no response's own lag is a control too, but its one coefficient is worth a row.
        return term.parts[0].column == context.spec.data.panel
    return all(found) or len(term.columns) > _MOST_INTERACTED


def chosen(context: Context, terms: Sequence[Term], wanted: Sequence[str]) -> tuple[list[Term], list[Term]]:
    """The columns that these names ask for, in the names' order; and the rest."""
    kept: list[tuple[int, Term]] = []
    rest = []
    for term in terms:
        ranks = [
            context.position(wanted, column, *filter(None, names))
            for column, names in zip(term.columns, term.names, strict=True)
        ]
        if named := sorted((rank, at) for at, rank in enumerate(ranks) if rank is not None):
            kept.append((named[0][0], term.only([at for _, at in named])))
        if len(named) < len(ranks):
            rest.append(term.only([at for at, rank in enumerate(ranks) if rank is None]))
    return [term for _, term in sorted(kept, key=lambda pair: pair[0])], rest


def rows_of(context: Context, term: Term, models: Sequence[ModelResults]) -> Iterator[Row]:
    """A category's levels stand under its name and reference."""
    if term.is_event:
        yield Row(context.words("event_time.heading", periods=context.periods(1)))
    elif term.is_category:
        yield Row(_with_reference(context, term.title(context), term.parts[0].variable, models))
    for column, names in zip(term.columns, term.names, strict=True):
        is_level = term.is_category and not term.is_event
        yield Row(
            context.level(column.parts[0].level or "") if is_level else context.column(column), names, term.is_category
        )


def _with_reference(context: Context, title: str, variable: str, models: Sequence[ModelResults]) -> str:
    contrasted = [model for model in models if variable in model.references and variable not in model.uncontrasted]
    levels = [context.level(model.references[variable]) for model in contrasted]
    if len(set(levels)) > 1 or any(variable in model.uncontrasted for model in models):
        names = {id(model): name for name, model in context.results.models.items()}
        levels = [f"{level} [{names[id(model)]}]" for level, model in zip(levels, contrasted, strict=True)]
    return context.words("models.reference", name=title, level="; ".join(dict.fromkeys(levels))) if levels else title
