"""The figures of how much each row matters."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from reportgen.stats.arrays import largest
from reportgen.stats.plots.binning import MAX_PANELS, Axis, cloud, marks, noting_omitted
from reportgen.stats.plots.diagnostic import Panels
from reportgen.stats.plots.plot import Plot
from reportgen.stats.results import Array

MAX_STEMS = 150


def _flagged(panels: Panels, x: Axis, values: Array, threshold: float, signed: bool = True) -> Plot:
    y, sizes = Axis(values, upright=True), np.abs(values)
    facts = {"flagged": float(np.count_nonzero(sizes > threshold)), "threshold": threshold}
    facts["unbounded"] = float(y.drawn is not None and np.isinf(sizes).any())
    lines = (-threshold, 0.0, threshold) if signed else (threshold,)
    return cloud(x, y, marks=marks(x, y, panels.label, sizes, threshold), horizontal=lines, facts=facts)


def _by_row(panels: Panels, values: Array, threshold: float, signed: bool = True) -> Plot:
    plot = _flagged(panels, panels.numbers, values, threshold, signed)
    return replace(plot, stems=plot.points) if panels.fit.n <= MAX_STEMS else plot


def leverage(panels: Panels) -> Sequence[Plot]:
    x, y = Axis(panels.rows.leverage), Axis(panels.rows.studentized, upright=True)
    limit, bound = panels.rows.thresholds["leverage"], panels.rows.thresholds["studentized"]
    high, large = x.values > limit, np.abs(y.values) > bound
    counts = {"high_leverage": high, "large_residual": large, "both": high & large, "flagged": high | large}
    facts = {name: float(np.count_nonzero(rows)) for name, rows in counts.items()} | {"threshold": limit}
    facts["undrawn"] = float(np.count_nonzero(~np.isfinite(y.values)))
    found = marks(x, y, panels.label, np.fmax(x.values / limit, np.abs(y.values) / bound), 1.0)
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
        shown = largest(panels.rows.largest_dfbetas[1].copy(), MAX_PANELS)
    shares, drawn = panels.fit.kernel.combinations(panels.rows.coefficient_units[shown]), []
    for column, values in zip(shown, shares, strict=True):
        values *= panels.rows.pull
        drawn.append(replace(_by_row(panels, values, panels.rows.thresholds["dfbetas"]), subject=panels.names[column]))
    return noting_omitted(drawn, len(panels.names) - len(shown))
