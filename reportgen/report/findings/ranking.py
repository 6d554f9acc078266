"""A model's drivers, which are its predictors' effects, ranked by the effect of a typical change.

An effect is "clear" where its confidence interval leaves out zero.
"""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property

from reportgen.expressions.syntax import term_key
from reportgen.report.context import ModelContext
from reportgen.report.findings.amounts import ResponseUnits, change_in, split_unit
from reportgen.report.numerals import magnitude
from reportgen.results import ModelResults
from reportgen.stats.inference.results import Driver
from reportgen.stats.results import Estimate

WEAK_F = 10
"""Instruments are weak where a first stage's F is below this (Staiger and Stock, 1997)."""
DIFFERENCE = "difference_in_differences"

Levels = list[Driver]
"""One predictor's drivers: one for each of a category's levels, or else just one."""


def has_weak_instruments(model: ModelResults) -> bool:
    stages = model.instruments.first_stage.values() if model.instruments else ()
    return any(stage.statistic < WEAK_F for stage in stages)


def is_contrast(driver: Driver) -> bool:
    """Whether the effect compares two states, and is not a slope."""
    return driver.binary or driver.level is not None or driver.kind == DIFFERENCE


def is_identified(driver: Driver) -> bool:
    return any(math.isfinite(effect.estimate) for effect in (driver, *driver.groups))


def is_condition(driver: Driver) -> bool:
    return (driver.reference, driver.level) == ("FALSE", "TRUE")


def is_average(driver: Driver) -> bool:
    """Whether the effect varies from row to row, so that its estimate is an average marginal effect."""
    return driver.kind.startswith("average") or (driver.kind == "log" and bool(driver.interacts))


def effects_by_group(driver: Driver) -> tuple[Estimate, ...]:
    """The effect in each group of its moderator, where it has groups; otherwise the one effect."""
    return driver.groups if driver.groups and driver.kind != DIFFERENCE else (driver,)


def _transformed(estimate: Estimate, function: Callable[[float], float]) -> Estimate:
    low, middle, high = map(function, (estimate.conf_low, estimate.estimate, estimate.conf_high))
    return Estimate(middle, p_value=estimate.p_value, conf_low=low, conf_high=high)


class Ranking:
    """One model's drivers, with their order, their names and the steps over which they are reported."""

    def __init__(self, context: ModelContext) -> None:
        self.context, self.model, self.words = context, context.model, context.words
        self.response = ResponseUnits(context)

    @cached_property
    def drivers(self) -> list[Driver]:
        """The model's drivers, less those in `table.hide` that are not the focus."""
        hidden = set(map(term_key, self.context.spec.table.hide))
        return [
            self.without_unclear_groups(self.with_valid_interval(driver))
            for driver in self.model.drivers
            if self.is_focus(driver) or hidden.isdisjoint(map(term_key, driver.names))
        ]

    @cached_property
    def predictors(self) -> list[Levels]:
        """The identified predictors: the clear ones, then the unclear, then those that cannot be tested."""
        by_predictor: dict[tuple[str, str], Levels] = {}
        for driver in self.drivers:
            if is_identified(driver) and not self.is_unbounded(driver):
                by_predictor.setdefault((driver.column, driver.kind), []).append(driver)
        ordered = [sorted(levels, key=self.sort_key) for levels in by_predictor.values()]
        return sorted(ordered, key=lambda levels: (not self.is_clear(levels), self.sort_key(levels[0])))

    @cached_property
    def subjects(self) -> list[Levels]:
        """What the study is about: the focus, or else what the design singles out."""
        if self.context.spec.focus:
            return [levels for levels in self.predictors if self.is_focus(levels[0])]
        return [levels for levels in self.predictors if self.is_singled_out(levels)]

    def is_singled_out(self, levels: Levels) -> bool:
        """Whether the predictor is instrumented, or a difference in differences that is clear or over time."""
        first = levels[0]
        if first.kind == DIFFERENCE:
            return first.over_time or self.is_clear(levels)
        return bool(self.instrumented(first))

    @property
    def moderators(self) -> set[str]:
        """The columns by whose values the subjects' effects are given."""
        return {driver.moderator for levels in self.subjects for driver in levels if driver.groups}

    @property
    def has_controls(self) -> bool:
        """Whether every predictor but the subjects is a control, as beside a focus, an event or instruments."""
        return bool(self.context.spec.focus or self.model.event or self.model.instruments)

    def is_focus(self, driver: Driver) -> bool:
        """Whether the focus names the driver; or names a column that it is derived from and that is in no term."""
        focus = set(map(term_key, self.context.spec.focus))
        outside_model = focus - self._driver_keys
        return bool(focus & set(map(term_key, driver.names)) or outside_model & set(map(term_key, driver.sources)))

    @cached_property
    def _driver_keys(self) -> set[str]:
        return {term_key(name) for driver in self.model.drivers for name in driver.names}

    def instrumented(self, driver: Driver) -> list[str]:
        """The driver's endogenous coefficients; none where it only moderates an endogenous term."""
        if not self.model.instruments:
            return []
        stages = self.model.instruments.first_stage
        orders = {
            name: len(column.parts)
            for name, column in self.model.columns.items()
            if any(part.variable in driver.names for part in column.parts)
        }
        is_exogenous = any(order == 1 and name not in stages for name, order in orders.items())
        return [name for name, order in orders.items() if name in stages and (order == 1 or not is_exogenous)]

    def is_unbounded(self, driver: Driver) -> bool:
        """Whether weak instruments leave it no interval. Its estimate then says nothing."""
        return has_weak_instruments(self.model) and bool(self.instrumented(driver)) and math.isnan(driver.conf_low)

    def with_valid_interval(self, driver: Driver) -> Driver:
        """Under weak instruments, the driver with the Anderson–Rubin interval; or with none, if that is unbounded."""
        instruments, names = self.model.instruments, self.instrumented(driver)
        if not instruments or not names or not has_weak_instruments(self.model):
            return driver
        test, coefficient = instruments.anderson_rubin, self.model.coefficients[names[0]].estimate
        if not test or not math.isfinite(test.conf_low + test.conf_high) or is_average(driver):
            return replace(driver, p_value=math.nan, conf_low=math.nan, conf_high=math.nan, groups=())
        scale = driver.estimate / coefficient
        return replace(driver, p_value=test.p_value, conf_low=test.conf_low * scale, conf_high=test.conf_high * scale)

    def without_unclear_groups(self, driver: Driver) -> Driver:
        """The driver with only its average effect, if that does not clearly change along a numeric moderator."""
        values = {group.level for group in driver.groups}
        is_numeric = any(isinstance(value, float) for value in values) and values != {0, 1}
        p_values = self.term_p_values(driver, interactions_only=True) if is_numeric else []
        if p_values and math.isfinite(driver.estimate) and not any(map(self.context.is_clear, p_values)):
            return replace(driver, groups=())
        return driver

    def sort_key(self, driver: Driver) -> tuple[bool, bool, float]:
        """Clear effects come first and untestable ones last; among equals, the largest over a typical step."""
        effects = [effect for effect in effects_by_group(driver) if math.isfinite(effect.estimate)]
        size = max((abs(effect.estimate) * self.typical_step(driver) for effect in effects), default=0.0)
        is_clear = any(self.context.is_clear(effect.p_value) for effect in effects)
        return not is_clear, all(math.isnan(effect.p_value) for effect in effects), -size

    def is_clear(self, levels: Levels) -> bool:
        """Whether a predictor's effect is clear: by a joint test where there is one, as a curve can average to zero."""
        first = levels[0]
        if math.isfinite(first.levels_p):  # Singly, one level in twenty differs by chance.
            return self.context.is_clear(first.levels_p)
        p_values = self.term_p_values(first) if is_average(first) else []
        if len(levels) == 1 or not p_values:
            p_values += [driver.p_value for driver in levels]
        return any(map(self.context.is_clear, p_values))

    def term_p_values(self, driver: Driver, interactions_only: bool = False) -> list[float]:
        """The p-values of the F tests of the terms that hold the driver."""
        least_order = 2 if interactions_only else 1
        columns = [column for column in self.model.columns.values() if len(column.parts) >= least_order]
        terms = {column.term for column in columns if any(part.variable in driver.names for part in column.parts)}
        tests = (test.p_value for term, test in self.model.anova.items() if term in terms - self.model.uncontrasted)
        return list(filter(math.isfinite, tests))

    def label(self, column: str) -> str:
        """A column's label, without its unit."""
        return split_unit(self.context.label(column))[0]

    def unit(self, column: str) -> str:
        return split_unit(self.context.label(column))[1]

    def title(self, driver: Driver) -> str:
        """The label of the driver's predictor."""
        label = self.label(driver.column)
        return f"{self.label(driver.moderator)} × {label}" if driver.kind == DIFFERENCE else label

    def name(self, driver: Driver) -> str:
        """The label of the driver's predictor, with its level: `Region (South)`."""
        has_level = driver.level is not None and driver.kind != DIFFERENCE and not is_condition(driver)
        return f"{self.title(driver)} ({self.states(driver)[0]})" if has_level else self.title(driver)

    def states(self, driver: Driver) -> tuple[str, str]:
        """The level and the reference that a contrast compares, for print."""
        return self.context.level(driver.level or "1"), self.context.level(driver.reference or "0")

    def value_text(self, level: str | float) -> str:
        """A category's level or a number, for print. A year takes no thousands mark."""
        if isinstance(level, str):
            return self.context.level(level)
        is_year = 1800 < level < 2200 and level % 1 == 0
        return f"{level:.0f}" if is_year else self.context.numerals.short(level, 3)

    def step(self, driver: Driver) -> float:
        """The change in a predictor that a sentence reports: 1, or a power of ten that suits its spread."""
        if driver.kind == "log":
            return math.log(1.01 if self.response.log_base else 1.1)
        if is_contrast(driver) or not driver.spread > 0 or 0.5 <= driver.spread < 100:
            return 1.0
        return 1.0 if driver.whole and driver.spread < 1 else 10.0 ** magnitude(driver.spread)

    def typical_step(self, driver: Driver) -> float:
        """The change that the picture shows: a standard deviation, net of any absorbed effects, in round figures."""
        if is_contrast(driver) or not driver.spread > 0:
            return 1.0
        shares = self.model.within_shares or {}
        spread = driver.spread * math.sqrt(next((shares[name] for name in driver.names if shares.get(name)), 1.0))
        if driver.kind == "log":
            return math.log1p(float(f"{math.expm1(min(spread, 700)):.2g}"))
        step = float(f"{spread:.2g}")
        return max(round(step), 1) if driver.whole else step

    def step_text(self, driver: Driver, step: float) -> str:
        if driver.kind == "log":
            return self.context.numerals.level(math.expm1(step))
        return change_in(self.context, self.context.numerals.short(step), self.unit(driver.column), step)

    def scaled(self, effect: Estimate, step: float) -> Estimate:
        """The change in the response over a step in the predictor, in the units that it is reported in."""
        return _transformed(effect, lambda value: self.response.scaled(value * step))

    def per_step(self, driver: Driver, effect: Estimate) -> Estimate:
        """The change in the response over the driver's `step`. With logarithms on both sides, the elasticity."""
        if driver.kind == "log" and (base := self.response.log_base):
            return _transformed(effect, lambda value: value * math.log(base))
        return self.scaled(effect, self.step(driver))
