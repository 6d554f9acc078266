"""The effects that the findings describe, read off the design as a statistician would read them.

Two 0/1 predictors that interact give a difference in differences, another interaction the effect in each group, and a
set of lags its sum. Only what the design identifies gets a number.
"""

import math
import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, combinations
from typing import NamedTuple

import numpy as np

from reportgen.data.prepare.what_if import inputs_of
from reportgen.data.table import Column, Numbers
from reportgen.expressions.functions import integer_argument
from reportgen.expressions.syntax import Name, Operation, fold, function_of, names_in, show
from reportgen.stats.arrays import quiet
from reportgen.stats.covariance.sandwich import Covariance
from reportgen.stats.design.controls import control_columns
from reportgen.stats.design.events import EventTime
from reportgen.stats.design.matrix import Design
from reportgen.stats.design.variables import Variable
from reportgen.stats.inference.coefficients import wald
from reportgen.stats.inference.delta import Linearized, delta_method
from reportgen.stats.inference.effects import effects_of
from reportgen.stats.inference.predictors import Predictor, predictors
from reportgen.stats.inference.quantities import holding, with_products, with_whole_quantities
from reportgen.stats.inference.results import Driver, GroupEffect
from reportgen.stats.links import IDENTITY, LOG
from reportgen.stats.results import Estimate
from reportgen.stats.smearing import log_base

_MOST_GROUPS = 8
_MOST_TESTED = 200
"""With more levels than this, the test that they are all equal would slow the report."""
_PERIOD_WORDS = "post pre after before period wave year antes despues después periodo período depois pos pós"
_Untested = tuple[Driver, Linearized]
"""A driver whose estimate and test are not filled in yet, and the function that gives them."""


def controls(design: Design, focus: Collection[str] = ()) -> tuple[str, ...]:
    """Dummies of units and periods, and lags of the response, but for the `focus`. Empty if nothing else is left."""
    names = [predictor.name for predictor in predictors(design)]
    candidates = (*control_columns(design), *(name for name in names if _is_past_response(design, name)))
    chosen = tuple(name for name in candidates if fold(name) not in map(fold, focus))
    return chosen if len(chosen) < len(names) else ()


@quiet
def drivers(cov: Covariance, confidence: float, left_out: Collection[str] = ()) -> tuple[Driver, ...]:
    """The effects of all predictors but those `left_out`. On a count they are on the log scale, to read in per cent."""
    design, link = with_whole_quantities(with_products(cov.fitted.design)), cov.fitted.link
    fitted = replace(cov.fitted, design=design, link=IDENTITY if link is LOG else link)
    wanted = [predictor for predictor in predictors(design) if predictor.name not in left_out]
    wanted = [predictor for predictor in wanted if not isinstance(predictor.variables[0], EventTime)]
    written = dict(zip(design.variables, cov.fitted.design.variables, strict=True))
    model = _Model(replace(cov, fitted=fitted), confidence, written, bool(left_out or fitted.absorbed))
    differences = {pair: model.difference_in_differences(*pair) for pair in _two_by_two(wanted, model.has_controls)}
    # A comparison of before with after says all there is to say of its two predictors.
    covered = {member for pair, difference in differences.items() if difference.over_time for member in pair}
    effects = (model.effects(one, _moderator(one, wanted)) for one in wanted if one not in covered)
    summed = _summed_lags(design, chain(*effects))
    tests = model.tests(function for _, function in summed)
    tested = (replace(driver, **vars(test)) for (driver, _), test in zip(summed, tests, strict=True))
    return *differences.values(), *tested


@dataclass(frozen=True)
class _Model:
    """A fit with its design restated by `with_products` and `with_whole_quantities`."""

    cov: Covariance
    confidence: float
    written: dict[Variable, Variable]
    """Each variable as the formula has it, before it was restated."""
    has_controls: bool

    def tests(self, functions: Iterable[Linearized]) -> list[Estimate]:
        """Each function's estimate and test. One that the formula itself fixes at 0 is no finding, and gets NaN."""
        rows = np.reshape(list(functions), (-1, 1 + self.cov.fitted.design.width))
        rows[~rows[:, 1:].any(axis=1)] = math.nan
        return delta_method(self.cov, rows, self.confidence)

    def effects(self, predictor: Predictor, moderator: Predictor | None = None) -> Iterator[_Untested]:
        """The predictor's drivers. With a moderator, their `groups` hold the effect at some of its values."""
        table, variables = predictor.design.table, [self.written[variable] for variable in predictor.variables]
        columns = [name for variable in variables for name in variable.columns]
        lagged = [names_in(table.implicit_columns[name]) for name in columns if name in table.implicit_columns]
        timing = (table.derivation.panel, table.derivation.time)
        effects, functions = effects_of(self.cov.fitted, predictor, per_log=True)
        conditional = self.conditional_effects(predictor, moderator) if moderator else {}
        in_groups = {level: self.tests(rows) for level, rows in conditional.items()}
        driver = partial(
            Driver,
            names=(predictor.name, *(variable.name for variable in variables), *columns, *chain(*lagged)),
            sources=tuple(name for name in inputs_of(table, columns) if name not in timing),
            whole=predictor.is_whole,
            levels_p=self.levels_p(functions) if all(effect.kind == "level" for effect in effects) else math.nan,
            moderator=moderator.name if moderator else "",
        )
        for i, effect in enumerate(effects):
            groups = tuple(GroupEffect(**vars(tests[i]), level=level) for level, tests in in_groups.items())
            yield driver(**vars(effect), groups=groups), functions[i]

    def levels_p(self, contrasts: Linearized) -> float:
        """The p-value for equal levels. Without an intercept, the ANOVA would test instead that all are zero."""
        aliasing, gradients = self.cov.fitted.aliasing, contrasts[:, 1:]
        if not 1 < len(contrasts) <= _MOST_TESTED or gradients[:, aliasing.aliased].any():
            return math.nan
        # A formula may pool levels, and their contrasts then depend on one another.
        if np.linalg.matrix_rank(gradients) < len(gradients):
            return math.nan
        return wald(self.cov, gradients[:, aliasing.kept], contrasts[:, 0]).p_value

    def conditional_effects(self, predictor: Predictor, moderator: Predictor) -> dict[str | float, Linearized]:
        """The predictor's effects with the moderator held at each of some values."""
        functions = {}
        for level, value in _moderator_values(moderator):
            design = holding(moderator, value)
            held = next(other for other in predictors(design) if other.name == predictor.name)
            functions[level] = effects_of(replace(self.cov.fitted, design=design), held, per_log=True)[1]
        return functions

    def difference_in_differences(self, treated: Predictor, later: Predictor) -> Driver:
        """The effect of `later` among the treated, less its effect among the controls."""
        (treatment, period), mains = zip(*self.effects(treated), *self.effects(later), strict=True)
        by_group = self.conditional_effects(later, treated)
        (control,), (exposed,) = by_group.values()
        test, *changes = self.tests([exposed - control, control, exposed])
        changes = changes if _has_main_effect(later) else [Estimate(), Estimate()]
        # Where controls take up a main effect, as those of units and periods do, the design is that of a policy study.
        has_mains = _has_main_effect(treated, later) and all(math.isfinite(main.estimate) for main in self.tests(mains))
        return replace(
            period,
            **vars(test),
            kind="difference_in_differences",
            over_time=_is_period(later) or (self.has_controls and not has_mains),
            moderator=treated.name,
            groups=tuple(GroupEffect(**vars(one), level=level) for level, one in zip(by_group, changes, strict=True)),
            names=(*treatment.names, *period.names),
        )


def _two_by_two(wanted: list[Predictor], has_controls: bool) -> Iterator[tuple[Predictor, Predictor]]:
    """The pairs of two-valued predictors that interact with each other alone, each as treatment and period.

    Their product is a difference in differences where their main effects, or controls for them, stand beside it.
    """
    two_valued = [one for one in wanted if one.is_binary or (one.factor and len(one.factor.levels) == 2)]
    for one, other in combinations(two_valued, 2):
        if (
            _interacts_only(one, other)
            and _interacts_only(other, one)
            and (has_controls or _has_main_effect(one, other))
        ):
            yield (other, one) if _is_period(one) and not _is_period(other) else (one, other)


def _moderator(predictor: Predictor, wanted: list[Predictor]) -> Predictor | None:
    """A predictor that it interacts with; a category, if there is one. Neither may have many levels."""
    if predictor.factor and len(predictor.factor.levels) - 1 > _MOST_GROUPS:
        return None
    partners = [other for other in wanted if other is not predictor and set(other.terms) & set(predictor.terms)]
    partners = [other for other in partners if not other.factor or len(other.factor.levels) <= _MOST_GROUPS]
    return max(partners, key=lambda other: other.factor is not None, default=None)


def _moderator_values(moderator: Predictor) -> list[tuple[str | float, Column]]:
    """The values to hold a moderator at, each with its label: all levels, a number's two values, or its quartiles."""
    if moderator.factor:
        return [(level, moderator.grid.take(np.array([i]))) for i, level in enumerate(moderator.factor.levels)]
    values = moderator.design.numbers(moderator.name)
    chosen = np.quantile(values, [0.25, 0.75], method="nearest")
    if chosen[0] == chosen[1] or np.isin(values, moderator.ends).all():
        chosen = moderator.ends
    return [(value, Numbers(np.array([value]))) for value in chosen.tolist()]


def _has_main_effect(*candidates: Predictor) -> bool:
    return all(any(len(term.variables) == 1 for term in predictor.terms) for predictor in candidates)


def _interacts_only(one: Predictor, other: Predictor) -> bool:
    theirs = {name for variable in other.variables for name in variable.columns}
    return bool(one.interacts) and set(one.interacts) <= theirs


def _is_period(predictor: Predictor) -> bool:
    """Whether it is made from `data.time`, or from a column with a name such as post or year."""
    table = predictor.design.table
    names = {fold(name) for variable in predictor.variables for name in inputs_of(table, variable.columns)}
    if fold(table.derivation.time or "") in names:
        return True
    # "time" counts only as a first word, since part_time and on_time are no periods.
    split_names = (re.split(r"[\W\d_]+", name) for name in names)
    return any(words[0] == "time" or set(words) & set(_PERIOD_WORDS.split()) for words in split_names)


class _Lag(NamedTuple):
    column: str
    periods: int = 0
    base: float | None = None
    """Where it is the lag of the column's logarithm, the base."""


def _lag(design: Design, name: str) -> _Lag:
    """The column that this one lags, and by how many periods: 0 where it is no lag."""
    call = design.table.implicit_columns.get(name)
    if not isinstance(call, Operation) or function_of(call) != "lag":
        return _Lag(name)
    inner, periods = call.operands[0], integer_argument(call, "k", 1)
    if isinstance(inner, Operation) and log_base(inner) and isinstance(inner.operands[0], Name):
        return _Lag(inner.operands[0].name, periods, log_base(inner))
    return _Lag(show(inner), periods)


def _is_past_response(design: Design, name: str) -> bool:
    lag = _lag(design, name)
    return lag.periods > 0 and (lag.column,) in (names_in(design.response.node), (design.response.name,))


def _summed_lags(design: Design, untested: Iterable[_Untested]) -> list[_Untested]:
    """The lags of one column added up, which is the effect of a change that lasts."""
    sums: dict[object, _Untested] = {}
    for driver, function in untested:
        lag = _lag(design, driver.column)
        kinds = ("slope",) if lag.base else ("slope", "log", "level")
        if lag.periods < 0 or driver.interacts or driver.kind not in kinds:
            sums[driver.column, driver.level] = driver, function
            continue
        if lag.base:
            scale = math.log(lag.base)
            driver, function = replace(driver, kind="log", spread=driver.spread * scale), function / scale
        driver = replace(driver, column=lag.column, lags=(lag.periods,))
        if (key := (lag.column, driver.kind, driver.level)) in sums:
            first, total = sums[key]
            driver = replace(first, lags=first.lags + driver.lags, names=first.names + driver.names, levels_p=math.nan)
            function = total + function
        sums[key] = driver, function
    return list(sums.values())
