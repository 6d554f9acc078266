"""Each diagnostic figure, with a caption that says how to read it and what it shows here."""

import math
from collections.abc import Callable, Iterator

from reportgen.report.blocks import Figure
from reportgen.report.brief import Brief
from reportgen.report.figures.panels import Chart
from reportgen.report.sections.variables import grid_size, layer_notes
from reportgen.results import ModelResults
from reportgen.stats.shapes import Plot

Plots = tuple[Plot, ...]
_COUNTED_X = ("cooks_distance", "dffits", "dfbetas", "standardized_residuals", "autocorrelation")


def diagnostic_figures(brief: Brief, name: str, model: ModelResults) -> Iterator[Figure]:
    """Figures of one panel come first, so that they pair up across the page."""
    words = brief.words
    drawn = [key for key in brief.spec.figures if model.plots.get(key)]
    for key in sorted(drawn, key=lambda key: len(model.plots[key]) > 1):
        plots = model.plots[key]
        notes = [words(f"figures.{key}.reading"), _SHOWN[key](brief, model, plots), *layer_notes(brief, plots)]
        shared = _common_range(plots) if key == "fit_spread" else None
        panels = [
            Chart(plot, *_axes(brief, model, key, plot), *grid_size(len(plots)), shared, key in _COUNTED_X)
            for plot in plots
        ]
        title = words(f"figures.{key}.title")
        yield Figure(
            brief.of_model(title, name) if len(brief.spec.diagnosed) > 1 else title, panels, list(filter(None, notes))
        )


def _axes(brief: Brief, model: ModelResults, key: str, plot: Plot) -> tuple[str, str]:
    subject = brief.words(f"figures.fit_spread.{plot.subject}") if key == "fit_spread" else _subject(brief, model, plot)
    values = {"subject": subject, "response": brief.variable(model.outcome)}
    return brief.words(f"figures.{key}.x", **values), brief.words(f"figures.{key}.y", **values)


def _subject(brief: Brief, model: ModelResults, plot: Plot) -> str:
    return brief.coefficient(model, plot.subject) if plot.subject in model.columns else brief.label(plot.subject)


def _common_range(plots: Plots) -> tuple[float, float] | None:
    ends = [float(end) for plot in plots if plot.points for end in (plot.points.y.min(), plot.points.y.max())]
    return (min(ends), max(ends)) if ends else None


def _fact(plot: Plot, key: str) -> float:
    return plot.facts.get(key, math.nan)


def _flagged(brief: Brief, model: ModelResults, plots: Plots) -> str:
    if plots[0].facts.get("unbounded"):
        return brief.words("shown.unbounded")
    count, threshold = int(plots[0].facts.get("flagged", 0)), brief.numerals.short(_fact(plots[0], "threshold"), 3)
    if not count:
        return brief.words("shown.none_flagged", threshold=threshold)
    row, share = plots[0].marks[0].label if plots[0].marks else "", brief.numerals.percent(count / model.fit.n)
    return brief.words("shown.flagged", count=count, threshold=threshold, row=row, share=share)


def _curvature(brief: Brief, model: ModelResults, plots: Plots) -> str:
    if not (curved := [plot for plot in plots if math.isfinite(_fact(plot, "curvature"))]):
        return brief.words("shown.no_trend")
    plot = max(curved, key=lambda plot: plot.facts["curvature"])
    size = brief.numerals.fixed(plot.facts["curvature"], 1)
    return brief.words(
        "shown.curved_most" if plot.subject else "shown.curved", size=size, name=_subject(brief, model, plot)
    )


def _shape(brief: Brief, model: ModelResults, plots: Plots) -> str:
    return brief.words(
        "shown.shape", **{key: brief.numerals.fixed(_fact(plots[0], key), 2) for key in ("skewness", "excess_kurtosis")}
    )


def _quantiles(brief: Brief, model: ModelResults, plots: Plots) -> str:
    return brief.words("shown.quantiles", r=brief.numerals.share(_fact(plots[0], "correlation")))


def _spread(brief: Brief, model: ModelResults, plots: Plots) -> str:
    ratio = _fact(plots[0], "ratio")
    return brief.words("shown.spread", ratio=brief.numerals.significant(ratio, 2)) if math.isfinite(ratio) else ""


def _leverage(brief: Brief, model: ModelResults, plots: Plots) -> str:
    counts = {key: int(plots[0].facts.get(key, 0)) for key in ("high_leverage", "large_residual", "both")}
    said, undrawn = brief.words("shown.leverage", **counts), int(plots[0].facts.get("undrawn", 0))
    return f"{said} {brief.words('shown.undrawn', count=undrawn)}" if undrawn else said


def _agreement(brief: Brief, model: ModelResults, plots: Plots) -> str:
    r = _fact(plots[0], "correlation")
    return brief.words("shown.agreement", r=brief.numerals.share(r)) if math.isfinite(r) else ""


def _fit_spread(brief: Brief, model: ModelResults, plots: Plots) -> str:
    return brief.words("shown.fit_spread", **{p.subject: brief.numerals.significant(_fact(p, "spread")) for p in plots})


def _box(brief: Brief, model: ModelResults, plots: Plots) -> str:
    count = int(plots[0].facts.get("flagged", 0))
    return brief.words("shown.box" if count else "shown.box_none", count=count)


def _lags(brief: Brief, model: ModelResults, plots: Plots) -> str:
    first, count = brief.numerals.share(_fact(plots[0], "first"), 2), int(plots[0].facts.get("flagged", 0))
    order = "" if brief.spec.data.time else f" {brief.words('tests.file_order')}"
    return brief.words("shown.lags", first=first, count=count) + order


def _dfbetas(brief: Brief, model: ModelResults, plots: Plots) -> str:
    threshold = brief.numerals.short(_fact(plots[0], "threshold"), 3)
    if any(plot.facts.get("unbounded") for plot in plots):
        return brief.words("shown.unbounded")
    if not (marked := [plot for plot in plots if plot.marks]):
        return brief.words("shown.none_flagged", threshold=threshold)
    plot = max(marked, key=lambda plot: abs(plot.marks[0].y))
    row, size = plot.marks[0].label, brief.numerals.fixed(abs(plot.marks[0].y), 2, 2)
    return brief.words("shown.dfbetas", threshold=threshold, row=row, size=size, name=_subject(brief, model, plot))


def _added(brief: Brief, model: ModelResults, plots: Plots) -> str:
    tested = [plot for plot in plots if math.isfinite(model.coefficients[plot.subject].statistic)]
    plot = max(tested or plots, key=lambda plot: abs(model.coefficients[plot.subject].statistic))
    slope = brief.numerals.significant(_fact(plot, "slope"))
    return brief.words("shown.added", name=_subject(brief, model, plot), slope=slope)


_SHOWN: dict[str, Callable[[Brief, ModelResults, Plots], str]] = {
    "residuals_fitted": _curvature,
    "qq": _quantiles,
    "scale_location": _spread,
    "residual_histogram": _shape,
    "leverage": _leverage,
    "cooks_distance": _flagged,
    "standardized_residuals": _flagged,
    "studentized_fitted": _flagged,
    "observed_fitted": _agreement,
    "residual_box": _box,
    "dffits": _flagged,
    "autocorrelation": _lags,
    "fit_spread": _fit_spread,
    "dfbetas": _dfbetas,
    "added_variable": _added,
    "component_residual": _curvature,
}
