"""The coefficients of the main model and its neighbours, as points with intervals."""

import math
from collections.abc import Iterator, Sequence

from reportgen.report.blocks import Figure
from reportgen.report.context import Context
from reportgen.report.figures.panels import Forest, Interval
from reportgen.report.metrics import TEXT_WIDTH, width
from reportgen.report.sections.models.terms import Term, chosen, is_control, terms_of
from reportgen.results import ModelResults
from reportgen.stats.results import Estimate

_MOST_SERIES = 4
_MOST_PLOTTED = 64
_PANEL_HEIGHT = 230
_SCALE_RATIO = 15


def coefficient_plot(context: Context) -> Iterator[Figure]:
    """The main model, beside up to three others whose coefficients are on its scale."""
    if "coefficients" not in context.spec.figures:
        return
    words, named = context.words, context.results.models
    plottable = [name for name, model in named.items() if _estimates(context, [model])]
    if not plottable:
        return
    # The main model may hold nothing but an event, or controls.
    last = context.main if context.main in plottable else plottable[-1]
    main = named[last]
    others = [name for name in plottable if name != last and _on_one_scale(named[name], main)]
    series = [*others[1 - _MOST_SERIES :], last]
    models = [named[name] for name in series]
    rows = _estimates(context, models)
    by_strength = sorted(rows, key=lambda label: min(one.p_value for one in rows[label].values()))
    kept = {label: estimates for label, estimates in rows.items() if label in by_strength[:_MOST_PLOTTED]}
    axis = words(f"scales.{main.entry.scale}.axis", response=context.response(main))
    panels = _panels(kept, series, axis)
    kinds = context.errors(*(model.errors for model in models))
    notes = [words("models.plot_note", level=context.confidence, errors=kinds)]
    if len(_plotted(context, models)) < sum(bool(term.parts) for term in terms_of(models)):
        notes.append(words("models.plot_controls"))
    if apart := [name for name in plottable if not _on_one_scale(named[name], main)]:
        notes.append(words("models.plot_apart", models=words.join(apart), count=len(apart)))
    if len(panels) > 1:
        notes.append(words("models.plot_scales"))
    if len(rows) > len(kept):
        notes.append(words("models.plot_omitted", count=len(rows) - len(kept)))
    title = words("models.plot")
    yield Figure(title if len(series) > 1 else context.of_model(title, last), panels, notes, name="coefficients")


def _on_one_scale(one: ModelResults, other: ModelResults) -> bool:
    """Without an intercept a level's coefficient is its mean, and with another reference it is another difference."""
    first, second = ((model.entry.scale, model.response, model.success, model.fit.centred) for model in (one, other))
    references = (other.references.get(name, level) == level for name, level in one.references.items())
    return first == second and all(references)


def _plotted(context: Context, models: Sequence[ModelResults]) -> list[Term]:
    """What `table.keep` names, or else the `focus`, or else all but the controls. An event has a plot of its own."""
    terms = [term for term in terms_of(models) if term.parts and not term.is_event]
    terms = [term for term in terms if not context.is_hidden(term.columns[0])]
    if wanted := context.spec.table.keep or context.focus:
        return chosen(context, terms, wanted)[0]
    return [term for term in terms if not is_control(context, term, models)]


def _estimates(context: Context, models: Sequence[ModelResults]) -> dict[str, dict[int, Estimate]]:
    """For each row's label, the estimates under their models' positions."""
    rows: dict[str, dict[int, Estimate]] = {}
    for term in _plotted(context, models):
        for column, names in zip(term.columns, term.names, strict=True):
            for index, (model, name) in enumerate(zip(models, names, strict=True)):
                if name is not None and name not in model.aliased:
                    rows.setdefault(context.column(column), {})[index] = model.coefficients[name]
    return rows


def _panels(rows: dict[str, dict[int, Estimate]], series: list[str], axis: str) -> list[Forest]:
    margin = min(8 * max(map(width, rows)) + 10, 170)
    step = 9 + 4.5 * len(series) if len(rows) < 16 else 6 + 4 * len(series)
    panels: list[Forest] = []
    for labels in _by_scale(rows):
        size = math.ceil(len(labels) / math.ceil(len(labels) * step / _PANEL_HEIGHT))
        for chunk in (labels[start : start + size] for start in range(0, len(labels), size)):
            intervals = [
                Interval(row, index, one.conf_low, one.estimate, one.conf_high)
                for row, label in enumerate(chunk)
                for index, one in rows[label].items()
            ]
            legend = len(series) > 1 and not panels
            height = len(chunk) * step + (45 if legend else 31)
            panels.append(Forest(chunk, series, intervals, axis, TEXT_WIDTH, height, margin, legend))
    return panels


def _by_scale(rows: dict[str, dict[int, Estimate]]) -> list[list[str]]:
    """Terms in groups of like size: on one axis, a coefficient per dollar would vanish beside one per region."""
    # The standard error tells the units too, and keeps a term that is merely near zero from being magnified.
    # A term without one has no scale of its own, and joins the first group.
    reach = {
        label: max(
            (max(abs(one.estimate), 20 * one.std_error) for one in row.values() if one.std_error >= 0), default=0
        )
        for label, row in rows.items()
    }
    groups, waiting = [], [sorted((label for label in rows if reach[label] > 0), key=lambda label: -reach[label])]
    while group := waiting and waiting.pop():
        if reach[group[0]] <= _SCALE_RATIO * reach[group[-1]]:
            groups.append(group)
        else:
            cut = max(range(1, len(group)), key=lambda index: reach[group[index - 1]] / reach[group[index]])
            waiting += [group[cut:], group[:cut]]
    place = {label: index for index, group in enumerate(groups) for label in group}
    return [[label for label in rows if place.get(label, 0) == index] for index in range(len(groups) or 1)]
