"""The rows of the table of models that say how each was specified. A row that would say nothing is left out."""

from collections.abc import Collection, Iterator, Sequence

from reportgen.report.blocks import Line
from reportgen.report.context import Context, ModelContext, absorbed_parts, line
from reportgen.report.sections.models.terms import Term

_MOST_LISTED = 5


def yes_or_no(context: Context, label: str, having: Collection[str]) -> Line:
    """A row with Yes under the models in `having`, and No under the others."""
    return line(label, *(context.words("yes" if name in having else "no") for name in context.models))


def effect_lines(context: Context, controls: Sequence[Term]) -> Iterator[Line]:
    """A row for each set of effects, whether a model absorbs it or has its dummies."""
    rows: dict[frozenset[str], tuple[str, set[str]]] = {}
    for name, model in context.results.models.items():
        for effects in model.absorbed or ():
            label = context.words("models.effects_of", name=context.absorbed_label(effects))
            rows.setdefault(frozenset(absorbed_parts(effects)), (label, set()))[1].add(name)
    for term in controls:
        label, key = context.term(term.first), [part.variable for part in term.parts]
        if term.is_category:
            label, key = context.words("models.effects_of", name=label), [term.parts[0].column or key[0]]
        rows.setdefault(frozenset(key), (label, set()))[1].update(term.models)
    return (yes_or_no(context, label, having) for label, having in rows.values())


def method_lines(context: Context) -> Iterator[Line]:
    """Rows for the estimator, instruments, errors, weights and filter. Plain least squares needs none."""
    words, contexts, models = context.words, context.models.values(), context.results.models.values()
    any_not_ordinary = not all(model.entry.is_ordinary for model in models)
    if any_not_ordinary:
        yield line(words("models.estimator"), *map(_estimator, contexts))
    if any(model.instruments for model in models):
        yield line(words("models.instrumented"), *(instrumented(of_model, _MOST_LISTED) for of_model in contexts))
        yield line(words("models.instruments"), *(instruments(of_model, _MOST_LISTED) for of_model in contexts))
    if any_not_ordinary or len({context.errors(model.errors) for model in models}) > 1:
        yield line(words("models.errors"), *(context.short_errors(model.errors) for model in models))
    if any(model.weights for model in models):
        yield line(words("models.weights"), *(of_model.weights or words("no") for of_model in contexts))
    if any(model.filter for model in models):
        yield line(words("models.filter"), *(model.filter or words("models.all_rows") for model in models))


def _estimator(context: ModelContext) -> str:
    model = context.model
    is_weighted_least_squares = model.weights and model.entry.is_ordinary
    return context.words("estimators.weighted" if is_weighted_least_squares else f"estimators.{model.estimator}.short")


def instrumented(context: ModelContext, most: int = 8) -> str:
    """The endogenous terms, without their levels."""
    names = context.model.instruments.first_stage if context.model.instruments else ()
    return context.words.join(dict.fromkeys(context.term(context.model.columns[name]) for name in names), most)


def instruments(context: ModelContext, most: int = 8) -> str:
    """The excluded instruments' terms, without their levels."""
    columns = context.model.instruments.columns.values() if context.model.instruments else ()
    return context.words.join(dict.fromkeys(map(context.term, columns)), most)
