"""The figures of how much each row matters."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from reportgen.stats.arrays import Vector, count, largest, rowwise
from reportgen.stats.plots.binning import MAX_PANELS, Axis, noting_omitted
from reportgen.stats.plots.diagnostic import Panels
from reportgen.stats.plots.plot import Plot

MAX_STEMS = 150


def _flagged(panels: Panels, values: Vector, measure: str, x: Axis | None = None) -> Plot:
    """Values against the threshold of this measure of influence; along the rows, unless `x` is given."""
    y, threshold = Axis(values, upright=True), panels.rows.thresholds[measure]
    facts = {"flagged": float(count(rowwise(lambda value: np.abs(value) > threshold, values))), "threshold": threshold}
    facts["unbounded"] = float(y.drawn is not None and count(rowwise(np.isinf, values)) > 0)
    lines = (threshold,) if measure == "cooks_distance" else (-threshold, 0.0, threshold)
    plot = panels.scatter(x or panels.numbers, y, above=threshold, horizontal=lines, facts=facts)
    return replace(plot, stems=plot.points) if x is None and panels.fit.n <= MAX_STEMS else plot


def leverage(panels: Panels) -> Sequence[Plot]:
    x, y = Axis(panels.rows.leverage), Axis(panels.rows.studentized, upright=True)
    limit, bound = panels.rows.thresholds["leverage"], panels.rows.thresholds["studentized"]
    high, large = rowwise(lambda h: h > limit, x.values), rowwise(lambda t: np.abs(t) > bound, y.values)
    facts = {"high_leverage": float(count(high)), "large_residual": float(count(large))}
    facts["both"] = float(count(rowwise(np.logical_and, high, large)))
    facts["undrawn"] = 0.0 if y.drawn is None else float(np.count_nonzero(~y.drawn))
    excess = rowwise(lambda h, t: np.fmax(h / limit, np.abs(t) / bound), x.values, y.values)
    return [panels.scatter(x, y, by=excess, above=1.0, horizontal=(-bound, bound), vertical=(limit,), facts=facts)]


def cooks_distance(panels: Panels) -> Sequence[Plot]:
    return [_flagged(panels, panels.rows.cooks_distance, "cooks_distance")]


def dffits(panels: Panels) -> Sequence[Plot]:
    return [_flagged(panels, panels.rows.dffits, "dffits")]


def standardized_residuals(panels: Panels) -> Sequence[Plot]:
    return [_flagged(panels, panels.rows.standardized, "studentized")]


def studentized_fitted(panels: Panels) -> Sequence[Plot]:
    return [_flagged(panels, panels.rows.studentized, "studentized", panels.fitted)]


def dfbetas(panels: Panels) -> Sequence[Plot]:
    shown = list(range(len(panels.names)))
    if len(shown) > MAX_PANELS:
        by_block = [np.fmax.reduce(sizes, axis=1, initial=0) for _, sizes in panels.rows.dfbetas()]
        shown = largest(np.max(by_block, axis=0), MAX_PANELS)
    factor = np.asarray(panels.rows.dfbetas_factor)
    shares, drawn = panels.fit.kernel.combinations(panels.rows.unit_directions[shown]), []
    for column, values in zip(shown, shares, strict=True):
        values *= factor
        drawn.append(replace(_flagged(panels, values, "dfbetas"), subject=panels.names[column]))
    return noting_omitted(drawn, len(panels.names) - len(shown))
