"""Each diagnostic figure, with a caption that says how to read it and what it shows here."""

import math
from collections.abc import Callable, Iterator

from reportgen.report.blocks import Figure
from reportgen.report.context import Context
from reportgen.report.figures.panels import Chart
from reportgen.report.sections.variables import grid_size, layer_notes
from reportgen.results import ModelResults
from reportgen.stats.plots.plot import Plot

Plots = tuple[Plot, ...]
_WITH_EFFECTS = {"leverage": "leverage", "observed_fitted": "fitted", "fit_spread": "fitted"}
"""The figures that would be misread without a word on absorbed effects."""
_COUNTED_X = ("cooks_distance", "dffits", "dfbetas", "standardized_residuals", "autocorrelation")


def diagnostic_figures(context: Context, name: str, model: ModelResults) -> Iterator[Figure]:
    """Figures of one panel come first, so that they pair up across the page."""
    words = context.words
    drawn = [key for key in context.spec.figures if model.plots.get(key)]
    for key in sorted(drawn, key=lambda key: len(model.plots[key]) > 1):
        plots = model.plots[key]
        shown = _SHOWN[key](context, model, plots) if key in _SHOWN else _from_facts(context, key, plots[0])
        notes = [words(f"figures.{key}.reading"), shown, *layer_notes(context, plots)]
        if model.absorbed and key in _WITH_EFFECTS:
            notes.insert(1, words(f"figures.with_effects.{_WITH_EFFECTS[key]}"))
        shared = _common_range(plots) if key == "fit_spread" else None
        panels = [
            Chart(plot, *_axes(context, model, key, plot), *grid_size(len(plots)), shared, key in _COUNTED_X)
            for plot in plots
        ]
        title = words(f"figures.{key}.title")
        if len(context.spec.diagnosed) > 1:
            title = context.of_model(title, name)
        yield Figure(title, panels, list(filter(None, notes)), name=key, model=name)


def _axes(context: Context, model: ModelResults, key: str, plot: Plot) -> tuple[str, str]:
    if model.instruments and key == "first_stage":
        first, *others = map(context.column, model.instruments.columns.values())
        names = context.words("figures.first_stage.several") if others else first, _subject(context, model, plot)
        x, y = (context.words("figures.first_stage.net", name=name) for name in names)
        return x, y
    subject = context.words.phrases.get(f"figures.{key}.panels.{plot.subject}") or _subject(context, model, plot)
    values = {"subject": subject, "response": context.variable(model.outcome)}
    return context.words(f"figures.{key}.x", **values), context.words(f"figures.{key}.y", **values)


def _subject(context: Context, model: ModelResults, plot: Plot) -> str:
    return context.coefficient(model, plot.subject) if plot.subject in model.columns else context.label(plot.subject)


def _common_range(plots: Plots) -> tuple[float, float] | None:
    ends = [float(end) for plot in plots if plot.points for end in (plot.points.y.min(), plot.points.y.max())]
    return (min(ends), max(ends)) if ends else None


def _fact(plot: Plot, key: str) -> float:
    return plot.facts.get(key, math.nan)


def _from_facts(context: Context, key: str, plot: Plot) -> str:
    """The figure's own `shown` phrase, filled in from the plot's facts; nothing where one of them is undefined."""
    phrase = f"figures.{key}.shown"
    facts = {name: _fact(plot, name) for name in context.words.placeholders(phrase)}
    return context.words(phrase, **facts) if facts and all(map(math.isfinite, facts.values())) else ""


def _flagged(context: Context, model: ModelResults, plots: Plots) -> str:
    if plots[0].facts.get("unbounded"):
        return context.words("shown.unbounded")
    count, threshold = int(plots[0].facts.get("flagged", 0)), context.numerals.short(_fact(plots[0], "threshold"), 3)
    if not count:
        return context.words("shown.none_flagged", threshold=threshold)
    row, share = plots[0].marks[0].label if plots[0].marks else "", context.numerals.percent(count / model.fit.n)
    return context.words("shown.flagged", count=count, threshold=threshold, row=row, share=share)


def _curvature(context: Context, model: ModelResults, plots: Plots) -> str:
    if not (curved := [plot for plot in plots if math.isfinite(_fact(plot, "curvature"))]):
        return context.words("shown.no_trend")
    plot = max(curved, key=lambda plot: plot.facts["curvature"])
    size = context.numerals.fixed(plot.facts["curvature"], 1)
    return context.words(
        "shown.curved_most" if plot.subject else "shown.curved", size=size, name=_subject(context, model, plot)
    )


def _fit_spread(context: Context, model: ModelResults, plots: Plots) -> str:
    return context.words("shown.fit_spread", **{plot.subject: _fact(plot, "spread") for plot in plots})


def _lags(context: Context, model: ModelResults, plots: Plots) -> str:
    first, count = context.numerals.share(_fact(plots[0], "first"), 2), int(plots[0].facts.get("flagged", 0))
    order = "" if context.spec.data.time else f" {context.words('tests.file_order')}"
    return context.words("shown.lags", first=first, count=count) + order


def _dfbetas(context: Context, model: ModelResults, plots: Plots) -> str:
    threshold = context.numerals.short(_fact(plots[0], "threshold"), 3)
    if any(plot.facts.get("unbounded") for plot in plots):
        return context.words("shown.unbounded")
    if not (marked := [plot for plot in plots if plot.marks]):
        return context.words("shown.none_flagged", threshold=threshold)
    plot = max(marked, key=lambda plot: abs(plot.marks[0].y))
    row, size = plot.marks[0].label, context.numerals.fixed(abs(plot.marks[0].y), 2, 2)
    return context.words("shown.dfbetas", threshold=threshold, row=row, size=size, name=_subject(context, model, plot))


def _added(context: Context, model: ModelResults, plots: Plots) -> str:
    tested = [plot for plot in plots if math.isfinite(model.coefficients[plot.subject].statistic)]
    plot = max(tested or plots, key=lambda plot: abs(model.coefficients[plot.subject].statistic))
    return context.words("shown.added", name=_subject(context, model, plot), slope=_fact(plot, "slope"))


def _first_stage(context: Context, model: ModelResults, plots: Plots) -> str:
    assert model.instruments
    stages = model.instruments.first_stage
    weakest = min(stages, key=lambda term: stages[term].partial_r_squared)
    share, name = stages[weakest].partial_r_squared, context.coefficient(model, weakest)
    return context.words("shown.first_stage", count=len(model.instruments.excluded), share=share, name=name)


# The captions that weigh several panels, or name a row. Every other figure's is filled in from its facts.
_SHOWN: dict[str, Callable[[Context, ModelResults, Plots], str]] = {
    "first_stage": _first_stage,
    "residuals_fitted": _curvature,
    "cooks_distance": _flagged,
    "standardized_residuals": _flagged,
    "studentized_fitted": _flagged,
    "dffits": _flagged,
    "autocorrelation": _lags,
    "fit_spread": _fit_spread,
    "dfbetas": _dfbetas,
    "added_variable": _added,
    "component_residual": _curvature,
}
