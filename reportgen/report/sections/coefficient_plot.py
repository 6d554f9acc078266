"""The coefficients of the main model and its neighbours, as points with intervals."""

import math
from collections.abc import Iterator

from reportgen.report.blocks import Figure
from reportgen.report.context import Context
from reportgen.report.figures.panels import Forest, Interval
from reportgen.report.metrics import TEXT_WIDTH, width
from reportgen.stats.results import Estimate

_MOST_SERIES = 4
_MOST_PLOTTED = 64
_PANEL_HEIGHT = 230
_SCALE_RATIO = 15


def coefficient_plot(context: Context) -> Iterator[Figure]:
    """The main model, beside up to three others of the same response."""
    words, named = context.words, context.results.models
    main = named[context.main]
    # Without an intercept, a level's coefficient is its mean, and does not belong beside a difference.
    alike = (
        name for name, one in named.items() if (one.response, one.fit.centred) == (main.response, main.fit.centred)
    )
    others = [name for name in alike if name != context.main]
    series = [*others[1 - _MOST_SERIES :], context.main]
    rows: dict[str, dict[int, Estimate]] = {}
    for name in reversed(series):
        for key, column in named[name].columns.items():
            if column.parts and key not in named[name].aliased and not context.is_hidden(column):
                rows.setdefault(context.column(column), {})[series.index(name)] = named[name].coefficients[key]
    if not rows or "coefficients" not in context.spec.figures:
        return
    by_strength = sorted(rows, key=lambda label: min(one.p_value for one in rows[label].values()))
    kept = {label: estimates for label, estimates in rows.items() if label in by_strength[:_MOST_PLOTTED]}
    scales = _by_scale(kept)
    margin = min(8 * max(map(width, kept)) + 10, 170)
    step = 9 + 4.5 * len(series) if len(kept) < 16 else 6 + 4 * len(series)
    panels: list[Forest] = []
    for labels in scales:
        size = math.ceil(len(labels) / math.ceil(len(labels) * step / _PANEL_HEIGHT))
        for chunk in (labels[start : start + size] for start in range(0, len(labels), size)):
            intervals = [
                Interval(row, index, one.conf_low, one.estimate, one.conf_high)
                for row, label in enumerate(chunk)
                for index, one in rows[label].items()
            ]
            legend, axis = (
                len(series) > 1 and not panels,
                words("models.plot_axis", response=context.variable(main.outcome)),
            )
            height = len(chunk) * step + (45 if legend else 31)
            panels.append(Forest(chunk, series, intervals, axis, TEXT_WIDTH, height, margin, legend))
    kinds = words.join(dict.fromkeys(context.errors(named[name].errors) for name in series))
    notes = [words("models.plot_note", level=context.confidence, errors=kinds)]
    if len(panels) > 1:
        notes.append(words("models.plot_scales"))
    if len(rows) > len(kept):
        notes.append(words("models.plot_omitted", count=len(rows) - len(kept)))
    title = words("models.plot")
    yield Figure(
        title if len(series) > 1 else context.of_model(title, context.main), panels, notes, name="coefficients"
    )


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
