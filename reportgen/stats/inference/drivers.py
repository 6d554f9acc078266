"""The effects that the findings describe, read off the design as a statistician would read them.

Two 0/1 predictors that interact give a difference in differences, another interaction the effect in each group, and a
set of lags its sum. Only what the design identifies gets a number.
"""

import math
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from itertools import chain
from typing import NamedTuple

import numpy as np

from reportgen.data.prepare.what_if import inputs_of
from reportgen.data.table import Column, Numbers
from reportgen.expressions.functions import whole_setting
from reportgen.expressions.syntax import Name, Operation, fold, function_of, names_in, show
from reportgen.stats.arrays import quiet, rowwise, standard_deviation
from reportgen.stats.covariance.sandwich import Covariance
from reportgen.stats.design.controls import control_columns
from reportgen.stats.design.events import EventTime
from reportgen.stats.design.matrix import Design
from reportgen.stats.design.variables import Variable
from reportgen.stats.fitted import Fitted
from reportgen.stats.inference.coefficients import estimates, wald
from reportgen.stats.inference.effects import effects_of, log_base
from reportgen.stats.inference.predictors import Predictor, predictors
from reportgen.stats.inference.quantities import holding, with_products, with_whole_quantities
from reportgen.stats.inference.results import Driver, GroupEffect
from reportgen.stats.links import IDENTITY, LOG
from reportgen.stats.results import Array, Estimate

_MOST_GROUPS = 8
_MOST_TESTED = 200
"""Past so many levels, the test that they are all alike would slow the report."""
_PERIOD_WORDS = "post pre after before time period wave year antes despues después periodo período depois pos pós"


class _Function(NamedTuple):
    """An effect before it is tested, with its gradient."""

    driver: Driver
    gradient: Array


def controls(design: Design, focus: Collection[str] = ()) -> tuple[str, ...]:
    """The dummies of units and periods, and the response's own past; unless they are the focus, or all there is."""
    names = [one.name for one in predictors(design)]
    found = (*control_columns(design), *(name for name in names if _is_past_response(design, name)))
    others = tuple(name for name in found if fold(name) not in map(fold, focus))
    return others if len(others) < len(names) else ()


@quiet
def drivers(cov: Covariance, confidence: float, left_out: Collection[str] = ()) -> tuple[Driver, ...]:
    """Of all but the controls, which are `left_out`. A count's are on its log scale, to be read in per cent."""
    design, link = with_whole_quantities(with_products(cov.fitted.design)), cov.fitted.link
    fitted = replace(cov.fitted, design=design, link=IDENTITY if link is LOG else link)
    wanted = [one for one in predictors(design) if one.name not in left_out]
    wanted = [one for one in wanted if not isinstance(one.variables[0], EventTime)]
    written = dict(zip(design.variables, cov.fitted.design.variables, strict=True))
    return tuple(_Reading(replace(cov, fitted=fitted), confidence, wanted, written).effects(bool(left_out)))


@dataclass(frozen=True)
class _Reading:
    cov: Covariance
    confidence: float
    predictors: list[Predictor]
    written: dict[Variable, Variable]
    """Each variable as the formula has it, before it was restated."""

    def effects(self, has_controls: bool) -> Iterator[Driver]:
        fitted = self.cov.fitted
        own = {one.name: self.named(one, _functions(fitted, one)) for one in self.predictors}
        has_controls = has_controls or fitted.absorbed is not None
        for treated, later in self.two_by_two(own, has_controls):
            found = self.difference_in_differences(treated, later, own[treated.name][0], own[later.name][0])
            over_time = _is_period(later) or (has_controls and not self.stand_alone(treated, later, own))
            yield replace(found, over_time=over_time)
            if over_time:
                del own[treated.name], own[later.name]
        for predictor in self.predictors:
            if predictor.name in own:
                own[predictor.name] = self.with_groups(predictor, self.with_joint_test(own[predictor.name]))
        summed = _summed_lags(fitted.design, [function for functions in own.values() for function in functions])
        for function, test in zip(summed, self.tested(summed), strict=True):
            yield replace(function.driver, **vars(test))

    def named(self, predictor: Predictor, functions: list[_Function]) -> list[_Function]:
        table, variables = predictor.design.table, [self.written[one] for one in predictor.variables]
        columns = [name for variable in variables for name in variable.columns]
        inside = [names_in(table.implicit_columns[name]) for name in columns if name in table.implicit_columns]
        names = (predictor.name, *(variable.name for variable in variables), *columns, *chain(*inside))
        timing = (table.derivation.panel, table.derivation.time)
        sources = tuple(name for name in inputs_of(table, columns) if name not in timing)
        return [_Function(replace(driver, names=names, sources=sources), gradient) for driver, gradient in functions]

    def tested(self, functions: list[_Function]) -> list[Estimate]:
        if not functions:
            return []
        values, gradients = np.array([one.driver.estimate for one in functions]), np.array([g for _, g in functions])
        identified = self.cov.fitted.aliasing.estimable(gradients) & gradients.any(axis=1)
        return estimates(self.cov, values, gradients, identified, self.confidence)

    def stand_alone(self, one: Predictor, other: Predictor, own: dict[str, list[_Function]]) -> bool:
        """Whether both have a main effect that the controls do not take up."""
        tests = self.tested([*own[one.name], *own[other.name]])
        return _has_main_effect(one) and _has_main_effect(other) and all(math.isfinite(t.estimate) for t in tests)

    def with_joint_test(self, functions: list[_Function]) -> list[_Function]:
        """Whether a category's levels differ. Without an intercept the ANOVA asks instead whether all are zero."""
        aliasing, gradients = self.cov.fitted.aliasing, np.array([gradient for _, gradient in functions])
        if not 1 < len(functions) <= _MOST_TESTED or functions[0].driver.kind != "level":
            return functions
        # A formula may pool levels, and their contrasts then depend on one another.
        if gradients[:, aliasing.aliased].any() or np.linalg.matrix_rank(gradients) < len(gradients):
            return functions
        gaps = np.array([one.driver.estimate for one in functions])
        p_value = wald(self.cov, gradients[:, aliasing.kept], gaps).p_value
        return [_Function(replace(driver, levels_p=p_value), gradient) for driver, gradient in functions]

    def two_by_two(self, own: dict[str, list[_Function]], has_controls: bool) -> list[tuple[Predictor, Predictor]]:
        """The pairs of two-valued predictors that interact with each other alone, each as treatment and period.

        Their product is a difference in differences where their main effects, or controls for them, stand beside it.
        """
        two_valued = [one for one in self.predictors if _is_two_valued(own[one.name])]
        pairs = []
        for position, one in enumerate(two_valued):
            for other in two_valued[position + 1 :]:
                mains = _has_main_effect(one) and _has_main_effect(other)
                if _interacts_only(one, other) and _interacts_only(other, one) and (mains or has_controls):
                    pairs.append((other, one) if _is_period(one) and not _is_period(other) else (one, other))
        return pairs

    def difference_in_differences(
        self, treated: Predictor, later: Predictor, treatment: _Function, period: _Function
    ) -> Driver:
        held = list(self.held(later, treated))
        (_, (control,)), (_, (exposed,)) = held
        gap = replace(period.driver, estimate=exposed.driver.estimate - control.driver.estimate)
        test, *changes = self.tested([_Function(gap, exposed.gradient - control.gradient), control, exposed])
        groups = (GroupEffect(**vars(one), level=level) for (level, _), one in zip(held, changes, strict=True))
        return replace(
            period.driver,
            **vars(test),
            kind="difference_in_differences",
            moderator=treated.name,
            groups=tuple(group if _has_main_effect(later) else GroupEffect(level=group.level) for group in groups),
            names=(*treatment.driver.names, *period.driver.names),
        )

    def with_groups(self, predictor: Predictor, functions: list[_Function]) -> list[_Function]:
        """Each effect again at each value of the predictor that it interacts with; a category, if there is one."""
        partners = [one for one in self.predictors if one is not predictor and set(one.terms) & set(predictor.terms)]
        partners = [one for one in partners if not one.factor or len(one.factor.levels) <= _MOST_GROUPS]
        if not partners or len(functions) > _MOST_GROUPS:
            return functions
        moderator = max(partners, key=lambda one: one.factor is not None)
        found = [
            [GroupEffect(**vars(test), level=level) for test in self.tested(again)]
            for level, again in self.held(predictor, moderator)
        ]
        return [
            _Function(replace(driver, moderator=moderator.name, groups=groups), gradient)
            for (driver, gradient), groups in zip(functions, zip(*found, strict=True), strict=True)
        ]

    def held(self, predictor: Predictor, moderator: Predictor) -> Iterator[tuple[str | float, list[_Function]]]:
        for level, value in _values(moderator):
            design = holding(moderator, value)
            again = next(one for one in predictors(design) if one.name == predictor.name)
            yield level, _functions(replace(self.cov.fitted, design=design), again)


def _functions(fitted: Fitted, predictor: Predictor) -> list[_Function]:
    design = predictor.design
    found = []
    for effect, gradient in effects_of(fitted, predictor, per_log=True):
        driver = Driver(**vars(effect))
        if not predictor.factor:
            values = design.own_numbers(predictor.name)
            spread = standard_deviation(rowwise(np.log, values)) if effect.kind == "log" else effect.spread
            driver = replace(driver, spread=spread, whole=not (values[:1000] % 1).any())
        found.append(_Function(driver, gradient))
    return found


def _values(moderator: Predictor) -> Iterator[tuple[str | float, Column]]:
    """A category's levels; of a number, its two values, or else its quartiles."""
    if moderator.factor:
        examples = moderator.examples()
        for position, level in enumerate(moderator.factor.levels):
            yield level, examples.take(slice(position, position + 1))
        return
    values = moderator.design.numbers(moderator.name)
    low, high = values.min(), values.max()
    first, third = np.quantile(values, [0.25, 0.75], method="nearest")
    for value in (low, high) if first == third or ((values == low) | (values == high)).all() else (first, third):
        yield float(value), Numbers(np.array([value]))


def _is_two_valued(functions: list[_Function]) -> bool:
    return len(functions) == 1 and (functions[0].driver.binary or functions[0].driver.level is not None)


def _has_main_effect(predictor: Predictor) -> bool:
    return any(len(term.variables) == 1 for term in predictor.terms)


def _interacts_only(one: Predictor, other: Predictor) -> bool:
    theirs = {name for variable in other.variables for name in variable.columns}
    return bool(one.interacts) and set(one.interacts) <= theirs


def _is_period(predictor: Predictor) -> bool:
    table = predictor.design.table
    names = {fold(name) for one in predictor.variables for name in inputs_of(table, one.columns)}
    return fold(table.derivation.time or "") in names or any(
        set(re.split(r"[\W\d_]+", name)) & set(_PERIOD_WORDS.split()) for name in names
    )


class _Lag(NamedTuple):
    column: str
    periods: int = 0
    base: float | None = None
    """Where it is the lag of the column's logarithm, the base."""


def _lag(design: Design, name: str) -> _Lag:
    """What a column is the lag of. Any other column is itself, with no delay."""
    call = design.table.implicit_columns.get(name)
    if not isinstance(call, Operation) or function_of(call) != "lag":
        return _Lag(name)
    inner, periods = call.operands[0], whole_setting(call, "k", 1)
    if isinstance(inner, Operation) and log_base(inner) and isinstance(inner.operands[0], Name):
        return _Lag(inner.operands[0].name, periods, log_base(inner))
    return _Lag(show(inner), periods)


def _is_past_response(design: Design, name: str) -> bool:
    lag = _lag(design, name)
    return lag.periods > 0 and (lag.column,) in (names_in(design.response.node), (design.response.name,))


def _summed_lags(design: Design, functions: list[_Function]) -> list[_Function]:
    """The lags of one column added up, which is the effect of a change that lasts."""
    sums: dict[object, _Function] = {}
    for driver, gradient in functions:
        lag = _lag(design, driver.column)
        kinds = ("slope",) if lag.base else ("slope", "log", "level")
        if lag.periods < 0 or driver.interacts or driver.kind not in kinds:
            sums[driver.column, driver.level] = _Function(driver, gradient)
            continue
        if lag.base:
            scale = math.log(lag.base)
            driver = replace(driver, kind="log", estimate=driver.estimate / scale, spread=driver.spread * scale)
            gradient = gradient / scale
        driver = replace(driver, column=lag.column, lags=(lag.periods,))
        if before := sums.get(key := (lag.column, driver.kind, driver.level)):
            first, gradient = before.driver, gradient + before.gradient
            total, names = first.estimate + driver.estimate, (*first.names, *driver.names)
            driver = replace(first, estimate=total, lags=(*first.lags, lag.periods), names=names, levels_p=math.nan)
        sums[key] = _Function(driver, gradient)
    return list(sums.values())
