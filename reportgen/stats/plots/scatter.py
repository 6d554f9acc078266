"""Each response against each of its predictors, over all the table's rows that have both."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from math import nan
from typing import Any

import numpy as np

from reportgen.data.table import Categories, Numbers
from reportgen.stats.arrays import moments, quiet, ratio, rowwise
from reportgen.stats.describe import simple_fit
from reportgen.stats.design.matrix import Design
from reportgen.stats.plots.binning import (
    MAX_POINTS,
    Axis,
    beyond_whiskers,
    box,
    cloud,
    commonest_levels,
    marks,
    straight,
)
from reportgen.stats.plots.plot import Band, Boxes, Mark, Plot, Points
from reportgen.stats.results import Array

MAX_SCATTER_PANELS = 30
_MAX_OUTSIDE = 20


class _Response:
    def __init__(self, design: Design) -> None:
        self.design, self.name = design, design.response.name
        self.axis = Axis(design.response.values, upright=True)


@dataclass(frozen=True)
class _Pair:
    response: _Response
    name: str
    column: Numbers | Categories

    def both(self) -> Any:
        """An index of the rows that have both values."""
        present = ~self.column.missing
        if self.response.axis.drawn is not None:
            present &= self.response.axis.drawn
        return slice(None) if present.all() else present

    @cached_property
    def line(self) -> tuple[float, float, float]:
        """The simple fit's intercept and slope, and the correlation. For a factor, only the correlation ratio."""
        both = self.both()
        y = self.response.axis.values[both]
        if isinstance(self.column, Numbers):
            return simple_fit(self.column.values[both], y)
        codes, (mean, squares) = self.column.codes[both], moments(y)
        between = np.nansum(np.bincount(codes, y - mean) ** 2 / np.bincount(codes))
        return nan, nan, ratio(between, squares) ** 0.5

    def panel(self) -> Plot:
        y = self.response.axis
        if isinstance(self.column, Categories):
            both = self.both()
            values = y.values[both]
            by_level = _shares if ((values == 0) | (values == 1)).all() else _boxes
            return by_level(self.name, self.column.take(both), values)
        (intercept, slope, correlation), values = self.line, self.column.values
        x = Axis(values if y.drawn is None else rowwise(np.where, y.drawn, values, np.broadcast_to(nan, len(values))))
        found: tuple[Mark, ...] = ()
        if len(x.values) > MAX_POINTS:
            gaps = rowwise(lambda across, up: np.abs(up - slope * across - intercept), values, y.values)
            found = marks(x, y, lambda position: self.response.design.table_row(position).label, gaps)
        line = straight(x, intercept, slope) if np.isfinite(slope) else None
        return cloud(x, y, subject=self.name, line=line, marks=found, facts={"correlation": correlation})


def _shares(name: str, factor: Categories, y: Array) -> Plot:
    """Of a 0/1 response, whose boxes would show nothing."""
    shown, names, facts = commonest_levels(factor)
    shares = np.bincount(factor.codes, y)[shown] / np.bincount(factor.codes)[shown]
    band = Band(np.arange(len(shown), dtype=float), shares, shares, shares)
    return Plot(name, band=band, categories=names, facts=facts)


def _boxes(name: str, factor: Categories, y: Array) -> Plot:
    shown, names, facts = commonest_levels(factor)
    summaries, outside = [], []
    for code in shown:
        ordered = np.sort(y[factor.codes == code])
        summaries.append(box(ordered))
        outside.append(beyond_whiskers(ordered, summaries[-1], _MAX_OUTSIDE))
    points = Points(np.repeat(np.arange(len(shown), dtype=float), list(map(len, outside))), np.concatenate(outside))
    return Plot(name, boxes=Boxes(np.array(summaries)), points=points, categories=names, facts=facts)


@quiet
def scatter_panels(designs: Iterable[Design]) -> tuple[dict[str, tuple[Plot, ...]], int]:
    """The panels of each response, and how many of the least correlated were left out."""
    responses: dict[str, _Response] = {}
    pairs: dict[tuple[str, str], _Pair] = {}
    for design in designs:
        if design.response.name not in responses:
            responses[design.response.name] = _Response(design)
        response = responses[design.response.name]
        factors = {
            one.columns[0]: Categories(one.values, one.levels) for one in design.variables if one.is_factor_of_column
        }
        for name in design.inputs:
            column = factors.get(name, design.table[name])
            if isinstance(column, Numbers | Categories) and not design.among_rows(column.missing).all():
                pairs.setdefault((response.name, name), _Pair(response, name, column))
    shown = list(pairs.values())
    if len(shown) > MAX_SCATTER_PANELS:
        strengths = np.nan_to_num([abs(pair.line[2]) for pair in shown])
        shown = [shown[at] for at in np.sort(np.argsort(-strengths, kind="stable")[:MAX_SCATTER_PANELS])]
    panels = {name: tuple(pair.panel() for pair in shown if pair.response.name == name) for name in responses}
    return {name: figure for name, figure in panels.items() if figure}, len(pairs) - len(shown)
