"""The rows of the table of models that say how each was specified. A row that would say nothing is left out."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from reportgen.report.blocks import Cell, Line
from reportgen.report.context import Context, absorbed_parts
from reportgen.report.sections.models.terms import Term
from reportgen.results import ModelResults

_MOST_LISTED = 5


def yes_or_no(context: Context, label: str, present: Iterable[bool]) -> Line:
    return Line([Cell(label), *(Cell(context.words("yes" if there else "no")) for there in present)])


def effect_lines(context: Context, models: Sequence[ModelResults], controls: Sequence[Term]) -> Iterator[Line]:
    """A row for each set of effects, whether a model absorbs it or has its dummies."""
    labels: dict[frozenset[str], str] = {}
    holders: dict[frozenset[str], set[int]] = {}
    for position, model in enumerate(models):
        for name in model.absorbed or ():
            key = frozenset(absorbed_parts(name))
            labels.setdefault(key, context.words("models.effects_of", name=context.absorbed(name)))
            holders.setdefault(key, set()).add(position)
    for term in controls:
        if term.is_category:
            key = frozenset([term.parts[0].column or term.parts[0].variable])
            labels.setdefault(key, context.words("models.effects_of", name=term.title(context)))
        else:
            key = frozenset(part.variable for part in term.parts)
            labels.setdefault(key, term.title(context))
        holders.setdefault(key, set()).update(position for position, there in enumerate(term.present) if there)
    for key, label in labels.items():
        yield yes_or_no(context, label, (position in holders[key] for position in range(len(models))))


def method_lines(context: Context, models: Sequence[ModelResults]) -> Iterator[Line]:
    """Where all are least squares with one kind of error, the table's note says all that there is to say."""
    words = context.words

    def line(key: str, text: Callable[[ModelResults], str]) -> Line:
        return Line([Cell(words(f"models.{key}")), *(Cell(text(model)) for model in models)])

    mixed = not all(model.entry.is_ordinary for model in models)
    if mixed:
        yield line("estimator", lambda model: _estimator(context, model))
    if any(model.instruments for model in models):
        yield line("instrumented", lambda model: words.join(instrumented(context, model), _MOST_LISTED))
        yield line("instruments", lambda model: words.join(instruments(context, model), _MOST_LISTED))
    if mixed or len({context.errors(model.errors) for model in models}) > 1:
        yield line("errors", lambda model: context.short_errors(model.errors))
    if any(model.weights for model in models):
        yield line("weights", lambda model: context.label(model.weights) if model.weights else words("no"))
    if any(model.filter for model in models):
        yield line("filter", lambda model: model.filter or words("models.all_rows"))


def _estimator(context: Context, model: ModelResults) -> str:
    is_weighted_least_squares = model.weights and model.entry.is_ordinary
    return context.words("estimators.weighted" if is_weighted_least_squares else f"estimators.{model.estimator}.short")


def instrumented(context: Context, model: ModelResults) -> list[str]:
    names = model.instruments.first_stage if model.instruments else ()
    return list(dict.fromkeys(context.term(model, model.columns[name].term) for name in names))


def instruments(context: Context, model: ModelResults) -> list[str]:
    """The excluded instruments' terms, without their levels."""
    columns = model.instruments.columns.values() if model.instruments else ()
    return list(dict.fromkeys(" × ".join(map(context.variable, column.parts)) for column in columns))
