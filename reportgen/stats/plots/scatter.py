"""Each response against each of its predictors, over all the table's rows that have both."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from math import nan

import numpy as np

from reportgen.data.table import Categories, Column, Numbers, as_categories
from reportgen.stats.arrays import largest, moments, quiet, ratio, rowwise
from reportgen.stats.describe import simple_fit
from reportgen.stats.design.matrix import Design
from reportgen.stats.plots.binning import MAX_POINTS, Axis, boxes, marks, panel_of_levels, scatter, straight_line
from reportgen.stats.plots.plot import Band, Mark, Plot
from reportgen.stats.results import Array

MAX_SCATTER_PANELS = 30
_MAX_OUTLIERS = 20


@dataclass(frozen=True)
class _Pair:
    """A response and one of its predictors."""

    design: Design
    y: Axis
    """The design's response."""
    name: str
    column: Numbers | Categories

    def complete(self) -> tuple[Numbers | Categories, Array]:
        """The column and the response, in the rows that have both."""
        present = ~self.column.missing if self.y.finite is None else ~self.column.missing & self.y.finite
        rows = slice(None) if present.all() else present
        return self.column.take(rows), self.y.values[rows]

    @cached_property
    def simple_fit(self) -> tuple[float, float, float]:
        """The intercept, the slope and the correlation. A factor has only the last: its correlation ratio, η."""
        column, y = self.complete()
        if isinstance(column, Numbers):
            return simple_fit(column.values, y)
        mean, total = moments(y)
        between = np.nansum(np.bincount(column.codes, y - mean) ** 2 / np.bincount(column.codes))
        return nan, nan, ratio(between, total) ** 0.5

    def panel(self) -> Plot:
        if isinstance(self.column, Categories):
            return _by_level(self.name, *self.complete())
        intercept, slope, correlation = self.simple_fit
        values, y = self.column.values, self.y
        x = Axis(values if y.finite is None else rowwise(np.where, y.finite, values, np.broadcast_to(nan, len(values))))
        labels: tuple[Mark, ...] = ()
        if len(x.values) > MAX_POINTS:
            residuals = rowwise(lambda xs, ys: ys - slope * xs - intercept, values, y.values)
            labels = marks(x, y, lambda position: self.design.table_row(position).label, residuals)
        line = straight_line(x, intercept, slope) if np.isfinite(slope) else None
        return scatter(x, y, subject=self.name, line=line, marks=labels, facts={"correlation": correlation})


def _by_level(name: str, column: Column, y: Array) -> Plot:
    """A box for each level; or its share of a 0/1 response, whose boxes would show nothing."""
    shown, panel = panel_of_levels(name, factor := as_categories(column))
    if ((y == 0) | (y == 1)).all():
        shares = np.bincount(factor.codes, y)[shown] / np.bincount(factor.codes)[shown]
        return replace(panel, band=Band(np.arange(len(shown), dtype=float), shares, shares, shares))
    level_boxes, outliers = boxes((y[factor.codes == code] for code in shown), _MAX_OUTLIERS)
    return replace(panel, boxes=level_boxes, points=outliers)


@quiet
def scatter_panels(designs: Iterable[Design]) -> tuple[dict[str, tuple[Plot, ...]], int]:
    """The panels of each response, and how many of the least correlated were left out."""
    axes: dict[str, Axis] = {}
    pairs: dict[tuple[str, str], _Pair] = {}
    for design in designs:
        if (response := design.response.name) not in axes:
            axes[response] = Axis(design.response.values, vertical=True)
        factor_variables = (variable for variable in design.variables if variable.is_factor_of_column)
        factors = {factor.columns[0]: Categories(factor.values, factor.levels) for factor in factor_variables}
        for name in design.inputs:
            column = factors.get(name, design.table[name])
            if isinstance(column, Numbers | Categories) and not design.mask_on_model_rows(column.missing).all():
                pairs.setdefault((response, name), _Pair(design, axes[response], name, column))
    shown = list(pairs.values())
    if len(shown) > MAX_SCATTER_PANELS:
        strengths = np.nan_to_num([abs(pair.simple_fit[2]) for pair in shown])
        shown = [shown[at] for at in sorted(largest(strengths, MAX_SCATTER_PANELS))]
    panels = {name: tuple(pair.panel() for pair in shown if pair.y is y) for name, y in axes.items()}
    return {name: figure for name, figure in panels.items() if figure}, len(pairs) - len(shown)
