"""The coefficients of the main model and its neighbours, as points with intervals."""

import math
from collections.abc import Iterator

from reportgen.report.blocks import Figure
from reportgen.report.context import Context
from reportgen.report.figures.panels import Forest, Interval
from reportgen.report.metrics import TEXT_WIDTH, width
from reportgen.report.sections.models.terms import Models, Term, is_control, split_terms, terms_of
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
    words, all_models = context.words, context.results.models
    plottable = [name for name, model in all_models.items() if _estimates(context, {name: model})]
    if not plottable:
        return
    # The main model may hold nothing but an event, or controls.
    main_name = context.main if context.main in plottable else plottable[-1]
    main = all_models[main_name]
    off_scale = [name for name in plottable if not _on_one_scale(all_models[name], main)]
    others = [name for name in plottable if name not in (main_name, *off_scale)]
    models = {name: all_models[name] for name in (*others[1 - _MOST_SERIES :], main_name)}
    rows = _estimates(context, models)
    by_p_value = sorted(rows, key=lambda label: min(estimate.p_value for estimate in rows[label].values()))
    kept = {label: estimates for label, estimates in rows.items() if label in by_p_value[:_MOST_PLOTTED]}
    axis = words(f"scales.{main.entry.scale}.axis", response=context.models[main_name].response)
    panels = _panels(kept, list(models), axis)
    kinds = context.errors(*(model.errors for model in models.values()))
    notes = [words("models.plot_note", level=context.confidence, errors=kinds)]
    if len(_plotted(context, models)) < sum(bool(term.parts) for term in terms_of(models)):
        notes.append(words("models.plot_controls"))
    notes.append(words.naming("models.plot_apart", off_scale))
    if len(panels) > 1:
        notes.append(words("models.plot_scales"))
    notes.append(words.counting("models.plot_omitted", len(rows) - len(kept)))
    title = words("models.plot")
    yield Figure(title if len(models) > 1 else context.of_model(title, main_name), panels, notes, name="coefficients")


def _on_one_scale(one: ModelResults, other: ModelResults) -> bool:
    """Whether two models' coefficients compare: they share their link, response, intercept and reference levels."""
    first, second = ((model.entry.scale, model.response, model.success, model.fit.centred) for model in (one, other))
    references = (other.references.get(name, level) == level for name, level in one.references.items())
    return first == second and all(references)


def _plotted(context: Context, models: Models) -> list[Term]:
    """The terms that `table.keep` names, or else the `focus`, or else all but controls. An event has its own plot."""
    terms = [term for term in terms_of(models) if term.parts and not term.is_event]
    terms = [term for term in terms if not context.is_hidden(term.first)]
    if wanted := context.spec.table.keep or context.focus:
        return split_terms(context, terms, wanted)[0]
    return [term for term in terms if not is_control(context, term, models)]


def _estimates(context: Context, models: Models) -> dict[str, dict[str, Estimate]]:
    """For each row's label, the estimates under their models' names."""
    rows: dict[str, dict[str, Estimate]] = {}
    for term in _plotted(context, models):
        for column, names in term.coefficients:
            for model, name in names.items():
                if name not in models[model].aliased:
                    rows.setdefault(context.column_label(column), {})[model] = models[model].coefficients[name]
    return rows


def _panels(rows: dict[str, dict[str, Estimate]], series: list[str], axis: str) -> list[Forest]:
    margin = min(8 * max(map(width, rows)) + 10, 170)
    row_height = 9 + 4.5 * len(series) if len(rows) < 16 else 6 + 4 * len(series)
    panels: list[Forest] = []
    for labels in _by_scale(rows):
        size = math.ceil(len(labels) / math.ceil(len(labels) * row_height / _PANEL_HEIGHT))
        for chunk in (labels[start : start + size] for start in range(0, len(labels), size)):
            intervals = [
                Interval(row, series.index(model), estimate.conf_low, estimate.estimate, estimate.conf_high)
                for row, label in enumerate(chunk)
                for model, estimate in rows[label].items()
            ]
            legend = len(series) > 1 and not panels
            height = len(chunk) * row_height + (45 if legend else 31)
            panels.append(Forest(chunk, series, intervals, axis, TEXT_WIDTH, height, margin, legend))
    return panels


def _by_scale(rows: dict[str, dict[str, Estimate]]) -> list[list[str]]:
    """Terms in groups of like size: on one axis, a coefficient per dollar would vanish beside one per region."""
    # The standard error tells the units too, and keeps a term that is merely near zero from being magnified.
    # A term without one has no scale of its own, and joins the first group.
    sizes = {}
    for label, row in rows.items():
        tested = [estimate for estimate in row.values() if estimate.std_error >= 0]
        sizes[label] = max((max(abs(estimate.estimate), 20 * estimate.std_error) for estimate in tested), default=0)
    groups = _split(sorted((label for label in rows if sizes[label] > 0), key=lambda label: -sizes[label]), sizes)
    place = {label: index for index, group in enumerate(groups) for label in group}
    return [[label for label in rows if place.get(label, 0) == index] for index in range(len(groups))]


def _split(labels: list[str], sizes: dict[str, float]) -> list[list[str]]:
    """Cut labels, sorted largest first, at the widest gap, until each group's sizes are within `_SCALE_RATIO`."""
    if not labels or sizes[labels[0]] <= _SCALE_RATIO * sizes[labels[-1]]:
        return [labels]
    cut = max(range(1, len(labels)), key=lambda index: sizes[labels[index - 1]] / sizes[labels[index]])
    return _split(labels[:cut], sizes) + _split(labels[cut:], sizes)
