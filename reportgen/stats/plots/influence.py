"""The figures of how much each row matters."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from reportgen.stats.arrays import Vector, count, largest, rowwise
from reportgen.stats.plots.binning import MAX_PANELS, Axis, cloud, marks, noting_omitted
from reportgen.stats.plots.diagnostic import Panels
from reportgen.stats.plots.plot import Plot

MAX_STEMS = 150


def _flagged(panels: Panels, x: Axis, values: Vector, threshold: float, signed: bool = True) -> Plot:
    y, sizes = Axis(values, upright=True), rowwise(np.abs, values)
    facts = {"flagged": float(count(rowwise(lambda size: size > threshold, sizes))), "threshold": threshold}
    facts["unbounded"] = float(y.drawn is not None and count(rowwise(np.isinf, sizes)) > 0)
    lines = (-threshold, 0.0, threshold) if signed else (threshold,)
    return cloud(x, y, marks=marks(x, y, panels.label, sizes, threshold), horizontal=lines, facts=facts)


def _by_row(panels: Panels, values: Vector, threshold: float, signed: bool = True) -> Plot:
    plot = _flagged(panels, panels.numbers, values, threshold, signed)
    return replace(plot, stems=plot.points) if panels.fit.n <= MAX_STEMS else plot


def leverage(panels: Panels) -> Sequence[Plot]:
    x, y = Axis(panels.rows.leverage), Axis(panels.rows.studentized, upright=True)
    limit, bound = panels.rows.thresholds["leverage"], panels.rows.thresholds["studentized"]
    high, large = rowwise(lambda h: h > limit, x.values), rowwise(lambda t: np.abs(t) > bound, y.values)
    facts = {"high_leverage": float(count(high)), "large_residual": float(count(large)), "threshold": limit}
    facts["both"] = float(count(rowwise(np.logical_and, high, large)))
    facts["flagged"] = facts["high_leverage"] + facts["large_residual"] - facts["both"]
    facts["undrawn"] = 0.0 if y.drawn is None else float(np.count_nonzero(~y.drawn))
    sizes = rowwise(lambda h, t: np.fmax(h / limit, np.abs(t) / bound), x.values, y.values)
    found = marks(x, y, panels.label, sizes, 1.0)
    return [cloud(x, y, marks=found, horizontal=(-bound, bound), vertical=(limit,), facts=facts)]


def cooks_distance(panels: Panels) -> Sequence[Plot]:
    return [_by_row(panels, panels.rows.cooks_distance, panels.rows.thresholds["cooks_distance"], signed=False)]


def dffits(panels: Panels) -> Sequence[Plot]:
    return [_by_row(panels, panels.rows.dffits, panels.rows.thresholds["dffits"])]


def standardized_residuals(panels: Panels) -> Sequence[Plot]:
    return [_by_row(panels, panels.rows.standardized, panels.rows.thresholds["studentized"])]


def studentized_fitted(panels: Panels) -> Sequence[Plot]:
    return [_flagged(panels, panels.fitted, panels.rows.studentized, panels.rows.thresholds["studentized"])]


def dfbetas(panels: Panels) -> Sequence[Plot]:
    shown = list(range(len(panels.names)))
    if len(shown) > MAX_PANELS:
        by_block = [np.fmax.reduce(sizes, axis=1, initial=0) for _, sizes in panels.rows.dfbetas()]
        shown = largest(np.max(by_block, axis=0), MAX_PANELS)
    pull = np.asarray(panels.rows.pull)
    shares, drawn = panels.fit.kernel.combinations(panels.rows.coefficient_units[shown]), []
    for column, values in zip(shown, shares, strict=True):
        values *= pull
        drawn.append(replace(_by_row(panels, values, panels.rows.thresholds["dfbetas"]), subject=panels.names[column]))
    return noting_omitted(drawn, len(panels.names) - len(shown))
