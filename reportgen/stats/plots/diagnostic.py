"""What a model's diagnostic figures share, and the panels of those that a config names."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any

import numpy as np

from reportgen.catalog import FIGURES
from reportgen.stats.arrays import LazyVector, Vector, blocks, positions_of, quiet, rowwise
from reportgen.stats.diagnostics.diagnosis import Diagnosis
from reportgen.stats.diagnostics.results import Skipped
from reportgen.stats.plots.binning import Axis, marks, scatter
from reportgen.stats.plots.plot import Plot


class Panels:
    """What each figure's function is given. An axis is binned once, however many figures use it."""

    def __init__(self, diagnosis: Diagnosis) -> None:
        self.diagnosis, self.fit, self.influence = diagnosis, diagnosis.fitted, diagnosis.rows
        self.design, self.names = diagnosis.fitted.design, diagnosis.fitted.names

    def label(self, position: int) -> str:
        return self.design.row(position).label

    @cached_property
    def fitted_axis(self) -> Axis:
        # Fitted values that differ only by rounding are one value, not a range to spread across the page.
        values = self.fit.predicted
        constant = self.design.intercept and not self.fit.kernel.ess
        return Axis(np.broadcast_to(values[0], self.fit.n) if constant else values)

    @cached_property
    def row_axis(self) -> Axis:
        """The rows' numbers; for a series that the source had in another order, their places in time."""
        numbers, n = self.design.on_model_rows(self.design.table.rows), self.fit.n
        if not all((np.diff(numbers[max(rows.start - 1, 0) : rows.stop]) > 0).all() for rows in blocks(n)):
            numbers = LazyVector(n, lambda rows: positions_of(rows, n) + 1)
        return Axis(rowwise(lambda number: number.astype(float), numbers))

    @cached_property
    def shape_facts(self) -> dict[str, float]:
        return dict(zip(("skewness", "excess_kurtosis"), self.diagnosis.ordered.shape, strict=True))

    def scatter(self, x: Axis, y: Axis, by: Vector | None = None, above: float | None = None, **layers: Any) -> Plot:
        """A scatter plot with labels on the rows that `marks` picks."""
        return scatter(x, y, marks=marks(x, y, self.label, by, above), **layers)


@quiet
def diagnostic_panels(diagnosis: Diagnosis, names: Iterable[str]) -> tuple[dict[str, tuple[Plot, ...]], dict[str, str]]:
    """The panels of each figure that can be drawn, and for each of the others the reason."""
    fitted, panels = diagnosis.fitted, Panels(diagnosis)
    df = 0 if fitted.exact else fitted.n - fitted.parameters()
    drawn, undrawn = {}, {}
    for name in names:
        entry = FIGURES[name]
        if entry.needs_leverage and not diagnosis.rows.available:
            undrawn[name] = "too_many_levels"
        elif df < entry.min_df:
            undrawn[name] = "too_few_rows"
        elif isinstance(plots := entry.function(name)(panels), Skipped):
            undrawn[name] = plots.skipped
        elif plots:
            drawn[name] = tuple(plots)
        else:
            undrawn[name] = "no_data"
    return drawn, undrawn
