"""What each diagnostic figure is drawn from. Residuals are √w·e throughout."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from math import log10, nan

import numpy as np
from scipy import special

from reportgen.stats.arrays import histogram, largest, lengths, moments, quantiles, quiet, ratio, standard_deviation
from reportgen.stats.describe import pearson
from reportgen.stats.diagnostics.auxiliary import autocorrelation
from reportgen.stats.diagnostics.diagnosis import Diagnosis
from reportgen.stats.plots import binning
from reportgen.stats.plots.binning import MAX_PANELS, Axis, cloud, marks, noting_omitted, straight, thinned, trend
from reportgen.stats.plots.plot import Bars, Boxes, Mark, Plot, Points
from reportgen.stats.results import Array

MAX_STEMS = 150
_MAX_OUTSIDE = 200


class _Panels:
    def __init__(self, diagnosis: Diagnosis) -> None:
        self.diagnosis, self.fit, self.rows = diagnosis, diagnosis.fit, diagnosis.rows
        self.design = self.fit.design

    def label(self, position: int) -> str:
        return self.design.row(position).label

    @cached_property
    def fitted(self) -> Axis:
        # Fitted values that differ only by rounding are one value, not a range to spread across the page.
        values = self.fit.fitted
        return Axis(np.full(self.fit.n, values[0]) if self.design.intercept and not self.fit.ess else values)

    @cached_property
    def numbers(self) -> Axis:
        """The rows' numbers; for a series that the source had in another order, their places in time."""
        numbers = self.design.table.rows[self.design.locate()].astype(float)
        return Axis(numbers if (numbers[1:] > numbers[:-1]).all() else np.arange(1.0, self.fit.n + 1))

    @cached_property
    def shape(self) -> dict[str, float]:
        return dict(zip(("skewness", "excess_kurtosis"), self.diagnosis.ordered.shape, strict=True))

    def extremes(self, x: Axis, y: Axis, sizes: Array | None = None) -> tuple[Mark, ...]:
        return marks(x, y, self.label, sizes)

    def flagged(self, x: Axis, values: Array, threshold: float, signed: bool = True) -> Plot:
        y, sizes = Axis(values, upright=True), np.abs(values)
        facts = {"flagged": float(np.count_nonzero(sizes > threshold)), "threshold": threshold}
        facts["unbounded"] = float(y.drawn is not None and np.isinf(sizes).any())
        lines = (-threshold, 0.0, threshold) if signed else (threshold,)
        return cloud(x, y, marks=marks(x, y, self.label, sizes, threshold), horizontal=lines, facts=facts)

    def by_row(self, values: Array, threshold: float, signed: bool = True) -> Plot:
        plot = self.flagged(self.numbers, values, threshold, signed)
        return replace(plot, stems=plot.points) if self.fit.n <= MAX_STEMS else plot

    def curvature(self, smooth: Points | None, sigma: float, slope: float = 0.0) -> float:
        return nan if smooth is None else float(np.ptp(smooth.y - slope * smooth.x)) / sigma

    def residuals_fitted(self) -> Sequence[Plot]:
        x, y = self.fitted, Axis(self.fit.residuals, upright=True)
        smooth = trend(x, y)
        facts = {"curvature": self.curvature(smooth, self.fit.sigma)}
        return [cloud(x, y, trend=smooth, marks=self.extremes(x, y), horizontal=(0.0,), facts=facts)]

    def qq(self) -> Sequence[Plot]:
        """As R's `qqnorm` and `qqline`: the line passes through the quartiles."""
        values = self.rows.standardized
        ordered = np.sort(values)
        ordered = ordered[: np.searchsorted(ordered, nan)]
        n = len(ordered)
        offset = 0.375 if n <= 10 else 0.5
        normal = special.ndtri((np.arange(1, n + 1) - offset) / (n + 1 - 2 * offset))
        _, lower, _, upper, _ = quantiles(ordered)
        line = straight(Axis(normal[[0, -1]]), (lower + upper) / 2, (upper - lower) / (2 * special.ndtri(0.75)))
        found: list[Mark] = []
        for at in largest(np.abs(values), binning.EXTREME_MARKS):
            rank = np.searchsorted(ordered, values[at]) + sum(mark.y == values[at] for mark in found)
            found.append(Mark(float(normal[rank]), float(values[at]), self.label(at)))
        shown, facts = thinned(n), self.shape | {"correlation": pearson(normal, ordered)}
        return [Plot(points=Points(normal[shown], ordered[shown]), line=line, marks=tuple(found), facts=facts)]

    def scale_location(self) -> Sequence[Plot]:
        x, y = self.fitted, Axis(np.sqrt(np.abs(self.rows.standardized)), upright=True)
        lower, upper = quantiles(np.sort(x.values), np.array([1 / 3, 2 / 3]))
        bottom, top = (
            standard_deviation(self.fit.residuals[third]) for third in (x.values <= lower, x.values >= upper)
        )
        facts = {"ratio": ratio(top, bottom) if x.high > x.low and bottom > 1e-12 * top else nan}
        return [cloud(x, y, trend=trend(x, y), marks=self.extremes(x, y), facts=facts)]

    def residual_histogram(self) -> Sequence[Plot]:
        sample = self.diagnosis.ordered
        edges, counts = histogram(sample.values, min(max(round(2 * sample.n ** (1 / 3)), 5), 60))
        x = np.linspace(min(edges[0], sample.mean - 3 * sample.sd), max(edges[-1], sample.mean + 3 * sample.sd), 161)
        peak = ratio(sample.n * (edges[1] - edges[0]), sample.sd * (2 * np.pi) ** 0.5)
        curve = Points(x, peak * np.exp(-(((x - sample.mean) / sample.sd) ** 2) / 2)) if sample.sd else None
        return [Plot(bars=Bars(edges, counts.astype(float)), line=curve, facts=self.shape)]

    def leverage(self) -> Sequence[Plot]:
        x, y = Axis(self.rows.leverage), Axis(self.rows.studentized, upright=True)
        limit, bound = self.rows.thresholds["leverage"], self.rows.thresholds["studentized"]
        high, large = x.values > limit, np.abs(y.values) > bound
        counts = {"high_leverage": high, "large_residual": large, "both": high & large, "flagged": high | large}
        facts = {name: float(np.count_nonzero(rows)) for name, rows in counts.items()} | {"threshold": limit}
        facts["undrawn"] = float(np.count_nonzero(~np.isfinite(y.values)))
        found = marks(x, y, self.label, np.fmax(x.values / limit, np.abs(y.values) / bound), 1.0)
        return [cloud(x, y, marks=found, horizontal=(-bound, bound), vertical=(limit,), facts=facts)]

    def cooks_distance(self) -> Sequence[Plot]:
        return [self.by_row(self.rows.cooks_distance, self.rows.thresholds["cooks_distance"], signed=False)]

    def dffits(self) -> Sequence[Plot]:
        return [self.by_row(self.rows.dffits, self.rows.thresholds["dffits"])]

    def standardized_residuals(self) -> Sequence[Plot]:
        return [self.by_row(self.rows.standardized, self.rows.thresholds["studentized"])]

    def studentized_fitted(self) -> Sequence[Plot]:
        return [self.flagged(self.fitted, self.rows.studentized, self.rows.thresholds["studentized"])]

    def observed_fitted(self) -> Sequence[Plot]:
        x, y = self.fitted, Axis(self.design.y, upright=True)
        found, facts = self.extremes(x, y, np.abs(self.fit.residuals)), {"correlation": pearson(x.values, y.values)}
        return [cloud(x, y, line=straight(y if x.high == x.low else x, 0.0, 1.0), marks=found, facts=facts)]

    def residual_box(self) -> Sequence[Plot]:
        ordered, residuals = self.fit.ordered_residuals, self.fit.residuals
        summary = binning.box(ordered)
        shown = binning.beyond_whiskers(ordered, summary, _MAX_OUTSIDE)
        beyond = np.maximum(summary[0] - residuals, residuals - summary[4])
        points, facts = Points(np.zeros(len(shown)), shown), {"flagged": float(np.count_nonzero(beyond > 0))}
        found = tuple(
            Mark(0.0, float(residuals[at]), self.label(at)) for at in largest(beyond, binning.FLAGGED_MARKS, 0)
        )
        return [Plot(boxes=Boxes(summary[None]), points=points, marks=found, horizontal=(0.0,), facts=facts)]

    def autocorrelation(self) -> Sequence[Plot]:
        """To as many lags as R's `acf` shows."""
        lags = np.arange(1, min(int(10 * log10(self.fit.n)), self.fit.n - 1, 40) + 1)
        values, bound = np.array([autocorrelation(self.fit, lag) for lag in lags.tolist()]), 1.96 / self.fit.n**0.5
        facts = {"first": float(values[0]), "flagged": float((np.abs(values) > bound).sum()), "threshold": bound}
        return [Plot(stems=Points(lags.astype(float), values), horizontal=(-bound, 0.0, bound), facts=facts)]

    def fit_spread(self) -> Sequence[Plot]:
        """Cleveland's plot. With weights, both panels are on the response's own scale, so that they compare."""
        shown, panels = thinned(self.fit.n), []
        for subject, values in (
            ("fitted", self.fitted.values),
            ("residuals", self.design.unweighted(self.fit.residuals)),
        ):
            ordered = np.sort(values - moments(values)[0])
            facts = {"spread": float(np.ptp(quantiles(ordered, np.array([0.05, 0.95]))))}
            points = Points((shown + 0.5) / self.fit.n, ordered[shown])
            panels.append(Plot(subject, points=points, horizontal=(0.0,), facts=facts))
        return panels

    def dfbetas(self) -> Sequence[Plot]:
        shown = list(range(self.fit.rank))
        if len(shown) > MAX_PANELS:
            shown = largest(self.rows.largest_dfbetas[1].copy(), MAX_PANELS)
        shares, panels = self.fit.combinations(self.rows.coefficient_units[shown]), []
        for column, values in zip(shown, shares, strict=True):
            values *= self.rows.pull
            panels.append(replace(self.by_row(values, self.rows.thresholds["dfbetas"]), subject=self.fit.names[column]))
        return noting_omitted(panels, self.fit.rank - len(shown))

    def strongest(self, columns: list[int]) -> list[int]:
        """As many of the columns as a figure holds; if some must go, the largest classical t statistics come first."""
        sizes = np.abs(self.fit.coefficients[columns]) / lengths(self.fit.r_inverse[columns].T)
        return columns if len(columns) <= MAX_PANELS else [columns[at] for at in largest(sizes, MAX_PANELS)]

    def added_variable(self) -> Sequence[Plot]:
        """What the other columns leave of the response, against what they leave of this one: `car::avPlots`."""
        fit = self.fit
        columns = list(range(self.design.intercept, fit.rank))
        shown, panels = self.strongest(columns), []
        directions = fit.r_inverse[shown] / lengths(fit.r_inverse[shown].T)[:, None] ** 2
        for column, left in zip(shown, fit.combinations(directions), strict=True):
            slope = float(fit.coefficients[column])
            x, y = Axis(left), Axis(fit.residuals + slope * left, upright=True)
            found, line = self.extremes(x, y, np.abs(fit.residuals)), straight(x, 0.0, slope)
            panels.append(cloud(x, y, subject=fit.names[column], line=line, marks=found, facts={"slope": slope}))
        return noting_omitted(panels, len(columns) - len(shown))

    def component_residual(self) -> Sequence[Plot]:
        """b·(x − x̄) + e against each numeric main effect's column, on the response's own scale: `car::crPlots`."""
        fit, design = self.fit, self.design
        parts = [design.columns[name].parts for name in fit.names]
        columns = [column for column, own in enumerate(parts) if len(own) == 1 and not own[0].categorical]
        shown, panels, residuals = self.strongest(columns), [], design.unweighted(fit.residuals)
        sigma = float(residuals @ residuals / fit.df) ** 0.5
        for column in shown:
            slope, x = float(fit.coefficients[column]), Axis(design.column(fit.kept[column]))
            mean = float(x.values.mean())
            y = Axis(residuals + slope * (x.values - mean), upright=True)
            smooth, line = trend(x, y), straight(x, -slope * mean, slope)
            found = self.extremes(x, y, np.abs(fit.residuals))
            facts = {"curvature": self.curvature(smooth, sigma, slope)}
            panels.append(cloud(x, y, subject=fit.names[column], line=line, trend=smooth, marks=found, facts=facts))
        return noting_omitted(panels, len(columns) - len(shown))


FIGURES: dict[str, tuple[Callable[[_Panels], Sequence[Plot]], int]] = {
    "residuals_fitted": (_Panels.residuals_fitted, 1),
    "qq": (_Panels.qq, 1),
    "scale_location": (_Panels.scale_location, 1),
    "residual_histogram": (_Panels.residual_histogram, 1),
    "leverage": (_Panels.leverage, 2),
    "cooks_distance": (_Panels.cooks_distance, 1),
    "standardized_residuals": (_Panels.standardized_residuals, 1),
    "studentized_fitted": (_Panels.studentized_fitted, 2),
    "observed_fitted": (_Panels.observed_fitted, 0),
    "residual_box": (_Panels.residual_box, 1),
    "dffits": (_Panels.dffits, 2),
    "autocorrelation": (_Panels.autocorrelation, 1),
    "fit_spread": (_Panels.fit_spread, 1),
    "dfbetas": (_Panels.dfbetas, 2),
    "added_variable": (_Panels.added_variable, 0),
    "component_residual": (_Panels.component_residual, 1),
}
"""Each figure's panels, and the residual degrees of freedom that it needs. An exact fit counts as having none."""


@quiet
def diagnostic_panels(diagnosis: Diagnosis, names: Iterable[str]) -> dict[str, tuple[Plot, ...]]:
    """A figure with nothing to show is left out."""
    panels, df = _Panels(diagnosis), 0 if diagnosis.fit.exact else diagnosis.fit.df
    found = {name: tuple(FIGURES[name][0](panels)) for name in names if name in FIGURES and df >= FIGURES[name][1]}
    return {name: figure for name, figure in found.items() if figure}
