"""Serial correlation of the residuals: along a series, or within the units of a panel."""

from functools import cached_property

import numpy as np
from scipy import special

from reportgen.data.calendar import Timeline
from reportgen.stats.arrays import Positions, ratio
from reportgen.stats.diagnostics.auxiliary import added_columns, chi_squared, regress
from reportgen.stats.diagnostics.results import Skipped, Test
from reportgen.stats.estimators.least_squares import LeastSquares
from reportgen.stats.results import Array


class Residuals:
    """A fit's residuals in order of time. In a panel they are paired by the calendar, and never across units."""

    def __init__(self, fit: LeastSquares) -> None:
        self.fit, self.values = fit, fit.residuals
        timeline = fit.design.table.timeline
        self.timeline: Timeline | None = timeline.take(fit.design.locate()) if timeline else None
        self.units = self.timeline.units if self.timeline else None

    @property
    def times_repeat(self) -> bool:
        return self.timeline is not None and self.timeline.repeated is not None

    @property
    def has_several_units(self) -> bool:
        return self.units is not None and bool(self.units[0] != self.units[-1])

    def pairs(self, lag: int = 1) -> tuple[Positions, Positions]:
        """The positions of the later and of the earlier residual of each pair. As in R, a series closes its gaps."""
        if self.timeline is None or self.units is None:
            return np.arange(lag, self.fit.n), np.arange(self.fit.n - lag)
        earlier = self.timeline.earlier(lag)
        later = np.flatnonzero(earlier >= 0)
        return later, earlier[later]

    @cached_property
    def first_autocorrelation(self) -> float:
        return self.autocorrelation(1)[0]

    def autocorrelation(self, lag: int) -> tuple[float, int]:
        """The correlation, and the number of residuals that it rests on.

        For a series it equals R's `acf`. A panel's units are short, so there only the paired residuals count, and the
        correlation that unit effects create by themselves is taken out.
        """
        later, earlier = self.pairs(lag)
        if self.units is None:
            return float(self.values[later] @ self.values[earlier]) / self.fit.rss, self.fit.n
        adjusted, before = self.adjusted(later, earlier), self.values[earlier]
        return ratio(adjusted @ before, np.linalg.norm(adjusted) * np.linalg.norm(before)), len(later)

    def adjusted(self, later: Positions, earlier: Positions) -> Array:
        """Each later residual, less what the earlier one predicts of it where the errors are independent.

        Residuals that add up to 0 in a unit of T periods have a slope of −1/(T − 1) on each other.
        """
        if self.units is None or not self.has_unit_effects:
            return self.values[later]
        weights = np.ones(self.fit.n) if self.fit.design.weights is None else self.fit.design.weights
        others = np.bincount(self.units, weights)[self.units[earlier]] - weights[earlier]
        return self.values[later] + np.sqrt(weights[later] * weights[earlier]) / others * self.values[earlier]

    @cached_property
    def has_unit_effects(self) -> bool:
        """Whether the residuals add up to 0 in each of several units, as under absorbed effects or dummies."""
        if self.units is None or not self.has_several_units:
            return False
        weighted = self.fit.design.weighted(self.values.copy())
        return bool(np.linalg.norm(np.bincount(self.units, weighted)) <= 1e-5 * np.linalg.norm(weighted))


def durbin_watson(residuals: Residuals) -> Test | Skipped:
    """Σ(eₜ − eₜ₋₁)²/Σeₜ². In a balanced panel, Bhargava, Franzini and Narendranathan's (1982), as `plm::pbnftest`."""
    later, earlier = residuals.pairs()
    if not len(later):
        return Skipped("no_pairs")
    steps = residuals.values[later] - residuals.values[earlier]
    return Test(float(steps @ steps) / residuals.fit.rss, size=residuals.first_autocorrelation)


def breusch_godfrey(residuals: Residuals) -> Test | Skipped:
    """n·R² of the residuals on X and their first lag, which is 0 where there is none. Equals `lmtest::bgtest`."""
    fit, (later, earlier) = residuals.fit, residuals.pairs()
    if residuals.has_unit_effects:
        return Skipped("unit_effects")
    if not len(later):
        return Skipped("no_pairs")
    lagged = np.zeros(fit.n)
    lagged[later] = fit.residuals[earlier]
    _, added, _, df = regress(fit, added_columns(fit.design, [fit.design.unweighted(lagged)], fit.residuals))
    return chi_squared(fit.n * added / fit.rss, 1, residuals.first_autocorrelation) if df else Skipped("degenerate")


def wooldridge(residuals: Residuals) -> Test | Skipped:
    """Each residual regressed on the unit's last, with errors clustered by unit (Wooldridge 2010, 7.8.5 and 10.5.4).

    With unit effects in a balanced panel, the F equals `plm::pwartest`'s. Like all clustered tests here, it has G − 1
    degrees of freedom.
    """
    if residuals.units is None:
        return Skipped("no_panel")
    later, earlier = residuals.pairs()
    if not len(later):
        return Skipped("no_pairs")
    units = residuals.units[later]
    if (df := int(np.count_nonzero(np.bincount(units))) - 1) < 1:
        return Skipped("one_unit")
    y, x = residuals.adjusted(later, earlier), residuals.values[earlier]
    y, x = y - y.mean(), x - x.mean()
    slope = ratio(x @ y, x @ x)
    scores = np.bincount(units, x * (y - slope * x))
    # Two periods under unit effects leave one residual a unit, and so nothing to correlate.
    if not np.linalg.norm(scores) > 1e-10 * (x @ x) / len(x) ** 0.5:
        return Skipped("degenerate")
    statistic = float((x @ y) ** 2 / (scores @ scores))
    return Test(statistic, float(special.fdtrc(1, df, statistic)), (1, df), residuals.first_autocorrelation)
