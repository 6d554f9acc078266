"""A model's drivers in the order that the findings take them: by the effect of a typical change."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property

from reportgen.expressions.syntax import term_key
from reportgen.report.context import ModelContext
from reportgen.report.findings.amounts import Response, change_in, split_unit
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


def is_switch(driver: Driver) -> bool:
    """Whether it compares two states, and so has no step."""
    return driver.binary or driver.level is not None or driver.kind == DIFFERENCE


def is_identified(driver: Driver) -> bool:
    return any(math.isfinite(one.estimate) for one in (driver, *driver.groups))


def is_condition(driver: Driver) -> bool:
    return (driver.reference, driver.level) == ("FALSE", "TRUE")


def is_average(driver: Driver) -> bool:
    return driver.kind.startswith("average") or (driver.kind == "log" and bool(driver.interacts))


def pictured(driver: Driver) -> tuple[Estimate, ...]:
    """An effect that differs between groups is pictured for each."""
    return driver.groups if driver.groups and driver.kind != DIFFERENCE else (driver,)


def _mapped(found: Estimate, function: Callable[[float], float]) -> Estimate:
    low, middle, high = map(function, (found.conf_low, found.estimate, found.conf_high))
    return Estimate(middle, p_value=found.p_value, conf_low=low, conf_high=high)


class Ranking:
    def __init__(self, context: ModelContext) -> None:
        self.context, self.model, self.words, self.response = context, context.model, context.words, Response(context)

    @cached_property
    def drivers(self) -> list[Driver]:
        """Without what `table.hide` folds away, unless it is the focus."""
        hidden = set(map(term_key, self.context.spec.table.hide))
        shown = (one for one in self.model.drivers if self.is_focus(one) or hidden.isdisjoint(map(term_key, one.names)))
        return [self.simplified(self.with_valid_interval(one)) for one in shown]

    @cached_property
    def predictors(self) -> list[Levels]:
        """Those that the design identifies: the clear ones, then the unclear, then those that cannot be tested."""
        found: dict[tuple[str, str], Levels] = {}
        for driver in self.drivers:
            if is_identified(driver) and not self.is_unbounded(driver):
                found.setdefault((driver.column, driver.kind), []).append(driver)
        ordered = [sorted(levels, key=self.order) for levels in found.values()]
        return sorted(ordered, key=lambda levels: (not self.is_clear(levels), self.order(levels[0])))

    @cached_property
    def subjects(self) -> list[Levels]:
        """What the study is about: the focus, or else what the design singles out."""
        if self.context.spec.focus:
            return [levels for levels in self.predictors if self.is_focus(levels[0])]
        return [levels for levels in self.predictors if self.is_singled_out(levels)]

    def is_singled_out(self, levels: Levels) -> bool:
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
        """Beside a focus, an event or instruments, all the predictors but the subjects are controls."""
        return bool(self.context.spec.focus or self.model.event or self.model.instruments)

    def is_focus(self, driver: Driver) -> bool:
        """A focus that the formula does not name stands for the columns derived from it."""
        focus = set(map(term_key, self.context.spec.focus))
        unnamed = focus - self._named
        return bool(focus & set(map(term_key, driver.names)) or unnamed & set(map(term_key, driver.sources)))

    @cached_property
    def _named(self) -> set[str]:
        return {term_key(name) for driver in self.model.drivers for name in driver.names}

    def instrumented(self, driver: Driver) -> list[str]:
        """Its endogenous coefficients; none where it only moderates an endogenous term."""
        if not self.model.instruments:
            return []
        stages = self.model.instruments.first_stage
        own = {
            name: len(column.parts)
            for name, column in self.model.columns.items()
            if any(part.variable in driver.names for part in column.parts)
        }
        is_exogenous = any(parts == 1 and name not in stages for name, parts in own.items())
        return [name for name, parts in own.items() if name in stages and (parts == 1 or not is_exogenous)]

    def is_unbounded(self, driver: Driver) -> bool:
        """Whether weak instruments leave it no interval. Its estimate then says nothing."""
        return has_weak_instruments(self.model) and bool(self.instrumented(driver)) and math.isnan(driver.conf_low)

    def with_valid_interval(self, driver: Driver) -> Driver:
        """With weak instruments, Anderson and Rubin's interval; where there is none, or it has no ends, no interval."""
        instruments, names = self.model.instruments, self.instrumented(driver)
        if not instruments or not names or not has_weak_instruments(self.model):
            return driver
        test, coefficient = instruments.anderson_rubin, self.model.coefficients[names[0]].estimate
        if not test or not math.isfinite(test.conf_low + test.conf_high) or is_average(driver):
            return replace(driver, p_value=math.nan, conf_low=math.nan, conf_high=math.nan, groups=())
        scale = driver.estimate / coefficient
        return replace(driver, p_value=test.p_value, conf_low=test.conf_low * scale, conf_high=test.conf_high * scale)

    def simplified(self, driver: Driver) -> Driver:
        """The average will do for an effect that does not clearly change along a numeric moderator."""
        values = {group.level for group in driver.groups}
        is_numeric = any(isinstance(value, float) for value in values) and values != {0, 1}
        tests = self.term_tests(driver, interactions_only=True) if is_numeric else []
        if tests and math.isfinite(driver.estimate) and not any(map(self.context.is_clear, tests)):
            return replace(driver, groups=())
        return driver

    def order(self, driver: Driver) -> tuple[bool, bool, float]:
        parts = [one for one in pictured(driver) if math.isfinite(one.estimate)]
        size = max((abs(one.estimate) * self.typical_step(driver) for one in parts), default=0.0)
        is_clear = any(self.context.is_clear(one.p_value) for one in parts)
        return not is_clear, all(math.isnan(one.p_value) for one in parts), -size

    def is_clear(self, levels: Levels) -> bool:
        """A curve can average to zero, and one level in twenty differs by chance: so the terms' F tests decide."""
        first = levels[0]
        if math.isfinite(first.levels_p):
            return self.context.is_clear(first.levels_p)
        tests = self.term_tests(first) if is_average(first) else []
        if len(levels) == 1 or not tests:
            tests += [one.p_value for one in levels]
        return any(map(self.context.is_clear, tests))

    def term_tests(self, driver: Driver, interactions_only: bool = False) -> list[float]:
        columns = [one for one in self.model.columns.values() if len(one.parts) > interactions_only]
        terms = {one.term for one in columns if any(part.variable in driver.names for part in one.parts)}
        tests = (test.p_value for term, test in self.model.anova.items() if term in terms - self.model.uncontrasted)
        return list(filter(math.isfinite, tests))

    def label(self, column: str) -> str:
        """Without its unit."""
        return split_unit(self.context.label(column))[0]

    def unit(self, column: str) -> str:
        return split_unit(self.context.label(column))[1]

    def title(self, driver: Driver) -> str:
        label = self.label(driver.column)
        return f"{self.label(driver.moderator)} × {label}" if driver.kind == DIFFERENCE else label

    def name(self, driver: Driver) -> str:
        """With its level."""
        has_level = driver.level is not None and driver.kind != DIFFERENCE and not is_condition(driver)
        return f"{self.title(driver)} ({driver.level})" if has_level else self.title(driver)

    def value(self, level: str | float) -> str:
        if isinstance(level, str):
            return self.context.level(level)
        is_year = 1800 < level < 2200 and level % 1 == 0
        return f"{level:.0f}" if is_year else self.context.numerals.short(level, 3)

    def step(self, driver: Driver) -> float:
        """For a sentence: one unit, unless the column's spread makes a power of ten more telling."""
        if driver.kind == "log":
            return math.log(1.01 if self.response.log_base else 1.1)
        if is_switch(driver) or not driver.spread > 0 or 0.5 <= driver.spread < 100:
            return 1.0
        return 1.0 if driver.whole and driver.spread < 1 else 10.0 ** magnitude(driver.spread)

    def typical_step(self, driver: Driver) -> float:
        """For the picture: a standard deviation, of what any absorbed effects leave, in round figures."""
        if is_switch(driver) or not driver.spread > 0:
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

    def scaled(self, found: Estimate, step: float) -> Estimate:
        """The change in the response over a step, in the units that it is said in."""
        return _mapped(found, lambda value: self.response.scaled(value * step))

    def per_step(self, driver: Driver, found: Estimate) -> Estimate:
        """The same over the step of a sentence. With logarithms on both sides, that is the elasticity itself."""
        if driver.kind == "log" and (base := self.response.log_base):
            return _mapped(found, lambda value: value * math.log(base))
        return self.scaled(found, self.step(driver))
