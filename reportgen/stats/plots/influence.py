"""The figures of how much each row matters."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from reportgen.stats.arrays import Vector, count, largest, rowwise
from reportgen.stats.plots.binning import MAX_PANELS, Axis, noting_omitted
from reportgen.stats.plots.diagnostic import Panels
from reportgen.stats.plots.plot import Plot

MAX_STEMS = 150


def _threshold_plot(panels: Panels, values: Vector, measure: str, x: Axis | None = None) -> Plot:
    """The values against their row numbers, or against `x`, with this measure's threshold of influence."""
    y, threshold = Axis(values, vertical=True), panels.influence.thresholds[measure]
    facts = {"flagged": float(count(rowwise(lambda value: np.abs(value) > threshold, values))), "threshold": threshold}
    facts["unbounded"] = float(y.finite is not None and count(rowwise(np.isinf, values)) > 0)
    lines = (threshold,) if measure == "cooks_distance" else (-threshold, 0.0, threshold)
    plot = panels.scatter(x or panels.row_axis, y, above=threshold, horizontal=lines, facts=facts)
    return replace(plot, stems=plot.points) if x is None and panels.fit.n <= MAX_STEMS else plot


def leverage(panels: Panels) -> Sequence[Plot]:
    """Studentized residuals t against leverage h."""
    x, y = Axis(panels.influence.leverage), Axis(panels.influence.studentized, vertical=True)
    max_h, max_t = panels.influence.thresholds["leverage"], panels.influence.thresholds["studentized"]
    high, large = rowwise(lambda h: h > max_h, x.values), rowwise(lambda t: np.abs(t) > max_t, y.values)
    facts = {"high_leverage": float(count(high)), "large_residual": float(count(large))}
    facts["both"] = float(count(rowwise(np.logical_and, high, large)))
    facts["undrawn"] = 0.0 if y.finite is None else float(np.count_nonzero(~y.finite))
    excess = rowwise(lambda h, t: np.fmax(h / max_h, np.abs(t) / max_t), x.values, y.values)
    return [panels.scatter(x, y, by=excess, above=1.0, horizontal=(-max_t, max_t), vertical=(max_h,), facts=facts)]


def cooks_distance(panels: Panels) -> Sequence[Plot]:
    return [_threshold_plot(panels, panels.influence.cooks_distance, "cooks_distance")]


def dffits(panels: Panels) -> Sequence[Plot]:
    return [_threshold_plot(panels, panels.influence.dffits, "dffits")]


def standardized_residuals(panels: Panels) -> Sequence[Plot]:
    return [_threshold_plot(panels, panels.influence.standardized, "studentized")]


def studentized_fitted(panels: Panels) -> Sequence[Plot]:
    return [_threshold_plot(panels, panels.influence.studentized, "studentized", panels.fitted_axis)]


def dfbetas(panels: Panels) -> Sequence[Plot]:
    shown = list(range(len(panels.names)))
    if len(shown) > MAX_PANELS:
        by_block = [np.fmax.reduce(sizes, axis=1, initial=0) for _, sizes in panels.influence.dfbetas()]
        shown = largest(np.max(by_block, axis=0), MAX_PANELS)
    factor = np.asarray(panels.influence.dfbetas_factor)
    directions, plots = panels.influence.unit_directions[shown], []
    for column, values in zip(shown, panels.fit.kernel.combinations(directions), strict=True):
        values *= factor
        plots.append(replace(_threshold_plot(panels, values, "dfbetas"), subject=panels.names[column]))
    return noting_omitted(plots, len(panels.names) - len(shown))
