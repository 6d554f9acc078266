"""The figures of a least-squares fit's residuals, which are √w·e throughout."""

from collections.abc import Sequence
from math import log10, nan

import numpy as np
from scipy import special

from reportgen.stats.arrays import (
    LazyVector,
    histogram,
    in_order,
    largest,
    lengths,
    moments,
    positions_of,
    quantiles,
    ratio,
    rowwise,
    standard_deviation,
)
from reportgen.stats.describe import pearson
from reportgen.stats.plots import binning
from reportgen.stats.plots.binning import MAX_PANELS, Axis, lowess, noting_omitted, straight_line, thinned_ranks
from reportgen.stats.plots.diagnostic import Panels
from reportgen.stats.plots.plot import Bars, Mark, Plot, Points

_MAX_OUTLIERS = 200


def _curvature(smooth: Points | None, sigma: float, slope: float = 0.0) -> float:
    """How far the smoother strays from a line of this slope, in residual standard deviations."""
    return nan if smooth is None else float(np.ptp(smooth.y - slope * smooth.x)) / sigma


def residuals_fitted(panels: Panels) -> Sequence[Plot]:
    x, y = panels.fitted_axis, Axis(panels.fit.residuals, vertical=True)
    smooth = lowess(x, y)
    facts = {"curvature": _curvature(smooth, panels.fit.dispersion**0.5)}
    return [panels.scatter(x, y, trend=smooth, horizontal=(0.0,), facts=facts)]


def qq(panels: Panels) -> Sequence[Plot]:
    """As R's `qqnorm` and `qqline`: the line passes through the quartiles."""
    residuals = panels.influence.standardized
    ordered = in_order(residuals)
    n = len(ordered)
    offset = 0.375 if n <= 10 else 0.5
    normal = LazyVector(n, lambda ranks: special.ndtri((positions_of(ranks, n) + 1 - offset) / (n + 1 - 2 * offset)))
    _, q1, _, q3, _ = quantiles(ordered)
    ends = Axis(normal[np.array([0, n - 1])])
    line = straight_line(ends, (q1 + q3) / 2, (q3 - q1) / (2 * special.ndtri(0.75)))
    marks: list[Mark] = []
    for row in largest(rowwise(np.abs, residuals), binning.EXTREME_MARKS):
        # Tied residuals take successive ranks.
        rank = np.searchsorted(ordered, residuals[row]) + sum(mark.y == residuals[row] for mark in marks)
        marks.append(Mark(float(normal[rank]), float(residuals[row]), panels.label(row)))
    shown, facts = thinned_ranks(n), panels.shape_facts | {"correlation": pearson(normal, ordered)}
    return [Plot(points=Points(normal[shown], ordered[shown]), line=line, marks=tuple(marks), facts=facts)]


def scale_location(panels: Panels) -> Sequence[Plot]:
    """√|standardized residual| against ŷ. `ratio` is the residuals' SD in the top third of ŷ over the bottom's."""
    x, y = panels.fitted_axis, Axis(rowwise(lambda r: np.sqrt(np.abs(r)), panels.influence.standardized), vertical=True)
    lower, upper = quantiles(in_order(x.values), np.array([1 / 3, 2 / 3]))
    thirds = rowwise(lambda value: value <= lower, x.values), rowwise(lambda value: value >= upper, x.values)
    bottom, top = (standard_deviation(panels.fit.residuals[np.asarray(third, bool)]) for third in thirds)
    facts = {"ratio": ratio(top, bottom) if x.high > x.low and bottom > 1e-12 * top else nan}
    return [panels.scatter(x, y, trend=lowess(x, y), facts=facts)]


def residual_histogram(panels: Panels) -> Sequence[Plot]:
    sample = panels.diagnosis.ordered
    edges, counts = histogram(sample.sorted(), min(max(round(2 * sample.n ** (1 / 3)), 5), 60))
    x = np.linspace(min(edges[0], sample.mean - 3 * sample.sd), max(edges[-1], sample.mean + 3 * sample.sd), 161)
    peak = ratio(sample.n * (edges[1] - edges[0]), sample.sd * (2 * np.pi) ** 0.5)
    curve = Points(x, peak * np.exp(-(((x - sample.mean) / sample.sd) ** 2) / 2)) if sample.sd else None
    return [Plot(bars=Bars(edges, counts.astype(float)), line=curve, facts=panels.shape_facts)]


def observed_fitted(panels: Panels) -> Sequence[Plot]:
    x, y = panels.fitted_axis, Axis(panels.design.responses, vertical=True)
    line, facts = straight_line(y if x.high == x.low else x, 0.0, 1.0), {"correlation": pearson(x.values, y.values)}
    return [panels.scatter(x, y, by=panels.fit.residuals, line=line, facts=facts)]


def residual_box(panels: Panels) -> Sequence[Plot]:
    residuals = panels.fit.residuals
    box, outliers = binning.boxes([residuals], _MAX_OUTLIERS)
    beyond = np.maximum(box.summaries[0, 0] - residuals, residuals - box.summaries[0, 4])
    facts = {"flagged": float(np.count_nonzero(beyond > 0))}
    farthest = largest(beyond, binning.FLAGGED_MARKS, 0)
    marks = tuple(Mark(0.0, float(residuals[row]), panels.label(row)) for row in farthest)
    return [Plot(boxes=box, points=outliers, marks=marks, horizontal=(0.0,), facts=facts)]


def autocorrelation(panels: Panels) -> Sequence[Plot]:
    """To 10·log₁₀ n lags, as R's `acf`, and 40 at most. In a panel, while a lag has half the pairs of the first."""
    residuals = panels.diagnosis.in_time
    if residuals.times_repeat or not (first_pairs := len(residuals.pairs()[0])):
        return []
    correlations, last_pairs = [], 0
    for lag in range(1, min(int(10 * log10(panels.fit.n)), panels.fit.n - 1, 40) + 1):
        correlation, pairs = residuals.autocorrelation(lag)
        if pairs < first_pairs / 2 or np.isnan(correlation):
            break
        correlations.append(correlation)
        last_pairs = pairs
    if not correlations:
        return []
    values, bound = np.array(correlations), 1.96 / last_pairs**0.5
    facts = {"first": float(values[0]), "flagged": float((np.abs(values) > bound).sum()), "threshold": bound}
    return [Plot(stems=Points(np.arange(1.0, len(values) + 1), values), horizontal=(-bound, 0.0, bound), facts=facts)]


def fit_spread(panels: Panels) -> Sequence[Plot]:
    """Cleveland's residual-fit spread plot. Both panels are unweighted, so that they share the response's scale."""
    shown, plots = thinned_ranks(panels.fit.n), []
    for subject, values in (("fitted", panels.fitted_axis.values), ("residuals", panels.fit.errors)):
        ordered = in_order(values)
        ordered -= moments(ordered)[0]
        facts = {"spread": float(np.ptp(quantiles(ordered, np.array([0.05, 0.95]))))}
        points = Points((shown + 0.5) / panels.fit.n, ordered[shown])
        plots.append(Plot(subject, points=points, horizontal=(0.0,), facts=facts))
    return plots


def _strongest(panels: Panels, columns: list[int]) -> list[int]:
    """As many of the columns as a figure holds; if some must go, the largest classical t statistics come first."""
    t_sizes = np.abs(panels.fit.coefficients[columns]) / lengths(panels.fit.bread_root[columns].T)
    return columns if len(columns) <= MAX_PANELS else [columns[at] for at in largest(t_sizes, MAX_PANELS)]


def added_variable(panels: Panels) -> Sequence[Plot]:
    """The response against each column, both with the other columns partialled out: `car::avPlots`."""
    fit = panels.fit.kernel
    columns = list(range(panels.design.intercept, fit.rank))
    shown, plots = _strongest(panels, columns), []
    directions = fit.bread_root[shown] / lengths(fit.bread_root[shown].T)[:, None] ** 2
    for column, partialled in zip(shown, fit.combinations(directions), strict=True):
        slope = float(fit.coefficients[column])
        x, y = Axis(partialled), Axis(fit.residuals + slope * partialled, vertical=True)
        line, facts = straight_line(x, 0.0, slope), {"slope": slope}
        plots.append(panels.scatter(x, y, by=fit.residuals, subject=panels.names[column], line=line, facts=facts))
    return noting_omitted(plots, len(columns) - len(shown))


def component_residual(panels: Panels) -> Sequence[Plot]:
    """b·(x − x̄) + e against each numeric main effect's column, on the response's own scale: `car::crPlots`."""
    fit, design = panels.fit, panels.design
    parts_by_column = [design.columns[name].parts for name in panels.names]
    columns = [column for column, parts in enumerate(parts_by_column) if len(parts) == 1 and not parts[0].categorical]
    shown, plots, residuals = _strongest(panels, columns), [], design.unweighted(fit.residuals)
    sigma = float(residuals @ residuals / fit.df) ** 0.5
    for column in shown:
        slope, x = float(fit.coefficients[column]), Axis(design.column(fit.aliasing.kept[column]))
        mean = moments(x.values)[0]
        y = Axis(residuals + slope * (np.asarray(x.values) - mean), vertical=True)
        smooth, line = lowess(x, y), straight_line(x, -slope * mean, slope)
        name, facts = panels.names[column], {"curvature": _curvature(smooth, sigma, slope)}
        plots.append(panels.scatter(x, y, by=fit.residuals, subject=name, line=line, trend=smooth, facts=facts))
    return noting_omitted(plots, len(columns) - len(shown))
