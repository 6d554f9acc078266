"""Effects as sentences, in the variables' own units, or in per cent where the response is logged."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from reportgen.report.blocks import Paragraph
from reportgen.report.context import Context
from reportgen.report.numerals import magnitude
from reportgen.report.sections.estimates import uncontrasted
from reportgen.results import ModelResults
from reportgen.stats.results import Effect

_MOST_PREDICTORS = 5
_MOST_LEVELS = 3
_LOGGED = re.compile(r"(?:I?\()*log\d*\(")
_UNIT = re.compile(
    r"(?P<name>.+) \((?P<unit>[kmcµ]?[gm][²³]?|t|lbs?|oz|ft|in|mi|ha|m?[lL]|s|min|h|°[CF]|[kMG]?Wh?|kcal|mpg|mph"
    r"|km/h|hp|pp[mb]|mmHg|USD|EUR|GBP|BRL|MXN|COP|US\$|R\$|[$€£])\)"
)
"""A label that ends in a unit's symbol. Other words in parentheses may be anything, and stay part of the name."""


def split_unit(label: str) -> tuple[str, str]:
    """`Mass (kg)` as its name, and the text that follows an amount of it."""
    match = _UNIT.fullmatch(label)
    return (match["name"], f"\u00a0{match['unit']}") if match else (label, "")


def _is_condition(effect: Effect) -> bool:
    return (effect.reference, effect.level) == ("FALSE", "TRUE")


@dataclass(frozen=True)
class Associations:
    context: Context
    model: ModelResults

    @property
    def response(self) -> str:
        """What a change is a change in: for log(wage), the wage itself."""
        name = self.context.variable(self.model.outcome)
        if self.model.log_base and (logged := _LOGGED.match(name)):
            name = name[logged.end() : -logged[0].count("(")]
        return split_unit(name)[0]

    @property
    def unit(self) -> str:
        if self.model.log_base:
            return self.context.numerals.percent_sign
        return split_unit(self.context.variable(self.model.outcome))[1]

    def shown(self, effects: Sequence[Effect]) -> list[Effect]:
        """Without what `table.hide` folds away, and what cannot be estimated."""
        return [one for one in effects if one.column not in self.hidden and math.isfinite(one.estimate)]

    @cached_property
    def hidden(self) -> set[str | None]:
        parts = [c.parts[0] for c in self.model.columns.values() if len(c.parts) == 1 and self.context.is_hidden(c)]
        return {name for part in parts for name in (part.column, part.variable)}

    def label(self, column: str) -> str:
        """A column's label; or a condition such as I(x > 5), in its column's label and without the I()."""
        parts = (part for one in self.model.columns.values() for part in one.parts)
        if column.startswith("I(") and column not in self.context.results.labels:
            for part in parts:
                if part.variable == column != part.column:
                    return self.context.variable(part)[2:-1]
        return self.context.label(column)

    def name(self, effect: Effect) -> str:
        label = self.label(effect.column)
        return label if effect.level is None or _is_condition(effect) else f"{label} ({effect.level})"

    def name_with_step(self, effect: Effect) -> str:
        """The name, and the step that an amount is for where that is not one unit."""
        numerals, (name, unit) = self.context.numerals, split_unit(self.label(effect.column))
        if effect.kind == "log":
            return self.context.words(
                "association.per", name=name, step=numerals.level(0.01 if self.model.log_base else 0.1)
            )
        if (step := self.step(effect)) != 1:
            return self.context.words("association.per", name=name, step=numerals.short(step) + unit)
        return self.name(effect)

    def points(self) -> Iterator[Paragraph]:
        """A point for each of the clearest predictors, and one sentence for the rest."""
        words = self.context.words
        by_column: dict[str, list[Effect]] = {}
        for effect in self.shown(self.model.key_effects):
            by_column.setdefault(effect.column, []).append(effect)
        ranked = sorted(by_column, key=lambda column: min(map(self.rank, by_column[column])))
        unclear = [column for column in ranked if self.is_unclear(by_column[column])]
        clear = [column for column in ranked if column not in unclear]
        listed = clear[:_MOST_PREDICTORS] if clear and len(ranked) > 3 else (clear + unclear)[:3]
        for column in listed:
            name = split_unit(self.label(column))[0]
            yield Paragraph(" ".join(self.sentences(by_column[column])), f"{name}.", "item")
        rest = []
        for key, columns in (("also_clear", clear), ("unclear", unclear)):
            if names := [self.label(column) for column in by_column if column in columns and column not in listed]:
                joined = words.join(names, last="nor" if key == "unclear" else "last")
                rest.append(words(f"association.{key}", names=joined, count=len(names)))
        averages = (one for one in self.model.key_effects if one.kind.startswith("average"))
        if lost := [self.name(one) for one in averages if math.isnan(one.estimate) and one.column not in self.hidden]:
            rest.append(words("association.no_average", names=words.join(lost, 5, "nor")))
        if rest:
            yield Paragraph(" ".join(rest), style="item")

    def rank(self, effect: Effect) -> float:
        return -abs(effect.statistic) if math.isfinite(effect.statistic) else 0.0

    def joint_p(self, effect: Effect) -> float:
        """The test that a category's levels differ; or the smallest p among the F tests of the column's terms."""
        if math.isfinite(effect.levels_p):
            return effect.levels_p
        columns = self.model.columns.values()
        terms = {c.term for c in columns if any(part.column == effect.column for part in c.parts)}
        terms -= uncontrasted(self.model)
        tests = (test.p_value for term, test in self.model.anova.items() if term in terms)
        return min(filter(math.isfinite, tests), default=math.nan)

    def is_unclear(self, effects: list[Effect]) -> bool:
        """A curve can average to zero, and one level in twenty differs by chance: so the terms' F tests decide."""
        own = [effect.p_value for effect in effects if math.isfinite(effect.p_value)]
        joint = self.joint_p(effects[0])
        if len(effects) > 1 and math.isfinite(joint):
            return not self.context.is_clear(joint)
        return bool(own) and not any(map(self.context.is_clear, [*own, joint]))

    def sentences(self, effects: list[Effect]) -> Iterator[str]:
        context, words, first = self.context, self.context.words, effects[0]
        unit = split_unit(context.label(first.column))[1]
        average = "average_" if first.kind.startswith("average") else ""
        if _is_condition(first):
            yield words(f"association.{average}condition", change=self.change(first))
        elif first.level is not None:
            clearest = sorted(effects, key=self.rank)[: 1 if self.is_unclear(effects) else _MOST_LEVELS]
            for position, effect in enumerate(clearest):
                key = "next_level" if position else f"{average}level"
                change = self.change(effect, again=bool(position))
                yield words(f"association.{key}", level=effect.level, reference=effect.reference, change=change)
            if len(effects) > len(clearest):
                yield words("association.more_levels", count=len(effects) - len(clearest))
            if len(effects) > 1 and not average and math.isfinite(joint := self.joint_p(first)):
                key = "levels_differ" if context.is_clear(joint) else "levels_alike"
                yield words(f"association.{key}", p=context.numerals.p_clause(joint))
        elif first.kind == "log":
            yield words(
                "association.elasticity" if self.model.log_base else "association.log", change=self.change(first)
            )
        else:
            step = self.step(first)
            key = "binary" if first.binary else "unit" if step == 1 and not unit else "units"
            yield words(
                f"association.{average}{key}", step=context.numerals.short(step) + unit, change=self.change(first)
            )
        if first.interacts:
            yield words("association.depends", names=words.join(map(context.label, first.interacts)))
        elif math.isfinite(first.turning_point):
            yield words("association.turns", at=context.numerals.significant(first.turning_point) + unit)
        elif first.curved:
            yield words("association.curved")

    def step(self, effect: Effect) -> float:
        """One unit, unless the column's spread makes a power of ten more telling."""
        if effect.binary or effect.level is not None or not effect.spread > 0 or 0.5 <= effect.spread < 100:
            return 1.0
        return 1.0 if effect.whole else 10.0 ** magnitude(effect.spread)

    def scaled(self, effect: Effect, value: float) -> float:
        base = self.model.log_base
        if effect.kind == "log":
            return value * math.log(base if base else 1.1)
        value *= self.step(effect)
        return 100 * math.expm1(min(value * math.log(base), 700)) if base else value

    def amounts(self, *values: float) -> list[str]:
        """With the same decimals: three digits of the largest, or more where that would not tell them apart."""
        places = max(2 - magnitude(max(map(abs, values))), 0)
        if max(values) > min(values):
            places = max(places, 1 - magnitude(max(values) - min(values)))
        if places > 7:
            return [
                self.context.numerals.short(value, min(max(places + magnitude(value) + 1, 1), 12)) for value in values
            ]
        return [self.context.numerals.fixed(value, places) for value in values]

    def change(self, effect: Effect, again: bool = False) -> str:
        """Such as "an increase of 2.00 in y (95% CI 1.89 to 2.11)". Said `again`, it does not repeat the response."""
        words = self.context.words
        middle, low, high = (
            self.scaled(effect, value) for value in (effect.estimate, effect.conf_low, effect.conf_high)
        )
        bounded = math.isfinite(low + high) and not self.model.fit.exact
        key = "difference" if (bounded and low <= 0 <= high) or not middle else "increase" if middle > 0 else "decrease"
        if key == "decrease":
            middle, low, high = -middle, -high, -low
        amount, *ends = self.amounts(middle, low, high) if bounded else self.amounts(middle)
        text = words(f"association.{key}", amount=amount + self.unit)
        text = text if again else words("association.in", change=text, response=self.response)
        if not bounded:
            return text if self.model.fit.exact else words("association.untested", change=text)
        sign = self.unit if self.model.log_base else ""
        values = {"low": ends[0] + sign, "high": ends[1] + sign, "level": self.context.confidence}
        return words("association.spans_zero" if key == "difference" else "association.interval", change=text, **values)
