"""Each diagnostic figure, with a caption that says how to read it and what it shows here."""

import math
from collections.abc import Callable, Iterator

from reportgen.report.blocks import Figure
from reportgen.report.context import Context, ModelContext
from reportgen.report.figures.panels import Chart
from reportgen.report.sections.variables import grid_size, layer_notes
from reportgen.stats.plots.plot import Plot

Plots = tuple[Plot, ...]
_WITH_EFFECTS = {"leverage": "leverage", "observed_fitted": "fitted", "fit_spread": "fitted"}
"""For each figure that would be misread under absorbed effects, its note under `figures.with_effects`."""
_COUNTED_X = ("cooks_distance", "dffits", "dfbetas", "standardized_residuals", "autocorrelation")


def diagnostic_figures(context: ModelContext) -> Iterator[Figure]:
    """Figures of one panel come first, so that they pair up across the page."""
    words, model = context.words, context.model
    drawn = [key for key in context.spec.figures if model.plots.get(key)]
    for key in sorted(drawn, key=lambda key: len(model.plots[key]) > 1):
        plots = model.plots[key]
        caption = _CAPTIONS[key](context, plots) if key in _CAPTIONS else _from_facts(context, key, plots[0])
        notes = [words(f"figures.{key}.reading"), caption, *layer_notes(context, plots)]
        if model.absorbed and key in _WITH_EFFECTS:
            notes.insert(1, words(f"figures.with_effects.{_WITH_EFFECTS[key]}"))
        y_range = _common_range(plots) if key == "fit_spread" else None
        panels = [
            Chart(plot, *_axes(context, key, plot), *grid_size(len(plots)), y_range, key in _COUNTED_X)
            for plot in plots
        ]
        title = words(f"figures.{key}.title")
        if len(context.spec.diagnosed) > 1:
            title = context.of_model(title, context.name)
        yield Figure(title, panels, notes, name=key, model=context.name)


def _axes(context: ModelContext, key: str, plot: Plot) -> tuple[str, str]:
    words, subject = context.words, context.coefficient_label(plot.subject)
    if context.model.instruments and key == "first_stage":
        first, *others = map(context.column_label, context.model.instruments.columns.values())
        instrument = words("figures.first_stage.several") if others else first
        x, y = (words("figures.first_stage.net", name=name) for name in (instrument, subject))
        return x, y
    subject = words.phrases.get(f"figures.{key}.panels.{plot.subject}", subject)
    values = {"subject": subject, "response": context.outcome}
    return words(f"figures.{key}.x", **values), words(f"figures.{key}.y", **values)


def _common_range(plots: Plots) -> tuple[float, float] | None:
    ends = [float(end) for plot in plots if plot.points for end in (plot.points.y.min(), plot.points.y.max())]
    return (min(ends), max(ends)) if ends else None


def _fact(plot: Plot, key: str) -> float:
    return plot.facts.get(key, math.nan)


def _from_facts(context: Context, key: str, plot: Plot) -> str:
    """The figure's `shown` phrase, filled in from the plot's facts; empty where one of them is undefined."""
    phrase = f"figures.{key}.shown"
    facts = {name: _fact(plot, name) for name in context.words.placeholders(phrase)}
    return context.words(phrase, **facts) if facts and all(map(math.isfinite, facts.values())) else ""


def _flagged(context: ModelContext, plots: Plots) -> str:
    """A sentence on the rows past the threshold. Of several panels, as DFBETAS has, it takes the most extreme."""
    words, numerals = context.words, context.numerals
    threshold = numerals.short(_fact(plots[0], "threshold"), 3)
    if any(plot.facts.get("unbounded") for plot in plots):
        return words("shown.unbounded")
    if not (marked := [plot for plot in plots if plot.marks and plot.facts.get("flagged")]):
        return words("shown.none_flagged", threshold=threshold)
    plot = max(marked, key=lambda plot: abs(plot.marks[0].y))
    mark, count = plot.marks[0], int(plot.facts["flagged"])
    if plot.subject:
        size, name = numerals.fixed(abs(mark.y), 2, 2), context.coefficient_label(plot.subject)
        return words("shown.dfbetas", threshold=threshold, row=mark.label, size=size, name=name)
    share = numerals.percent(count / context.model.fit.n)
    return words("shown.flagged", count=count, threshold=threshold, row=mark.label, share=share)


def _curvature(context: ModelContext, plots: Plots) -> str:
    if not (curved := [plot for plot in plots if math.isfinite(_fact(plot, "curvature"))]):
        return context.words("shown.no_trend")
    plot = max(curved, key=lambda plot: plot.facts["curvature"])
    size, name = context.numerals.fixed(plot.facts["curvature"], 1), context.coefficient_label(plot.subject)
    return context.words("shown.curved_most" if name else "shown.curved", size=size, name=name)


def _fit_spread(context: ModelContext, plots: Plots) -> str:
    return context.words("shown.fit_spread", **{plot.subject: _fact(plot, "spread") for plot in plots})


def _autocorrelation(context: ModelContext, plots: Plots) -> str:
    first, count = context.numerals.share(_fact(plots[0], "first"), 2), int(plots[0].facts.get("flagged", 0))
    order = "" if context.spec.data.time else f" {context.words('tests.file_order')}"
    return context.words("shown.lags", first=first, count=count) + order


def _added_variable(context: ModelContext, plots: Plots) -> str:
    estimates = context.model.coefficients
    tested = [plot for plot in plots if math.isfinite(estimates[plot.subject].statistic)]
    plot = max(tested or plots, key=lambda plot: abs(estimates[plot.subject].statistic))
    return context.words("shown.added", name=context.coefficient_label(plot.subject), slope=_fact(plot, "slope"))


def _first_stage(context: ModelContext, plots: Plots) -> str:
    instruments = context.model.instruments
    assert instruments
    stages = instruments.first_stage
    weakest = min(stages, key=lambda term: stages[term].partial_r_squared)
    share, name = stages[weakest].partial_r_squared, context.coefficient_label(weakest)
    return context.words("shown.first_stage", count=len(instruments.excluded), share=share, name=name)


# The captions that weigh several panels, or name a row. Every other figure's is filled in from its facts.
_CAPTIONS: dict[str, Callable[[ModelContext, Plots], str]] = {
    "first_stage": _first_stage,
    **dict.fromkeys(("residuals_fitted", "component_residual"), _curvature),
    **dict.fromkeys(("cooks_distance", "standardized_residuals", "studentized_fitted", "dffits", "dfbetas"), _flagged),
    "autocorrelation": _autocorrelation,
    "fit_spread": _fit_spread,
    "added_variable": _added_variable,
}
