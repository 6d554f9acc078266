"""Amounts as a reader would say them: in a label's unit or currency, in per cent, or in percentage points."""

import math
import re
from dataclasses import dataclass

from reportgen.report.context import Context
from reportgen.report.numerals import MINUS, magnitude
from reportgen.results import ModelResults
from reportgen.stats.results import Estimate

_LOGGED = re.compile(r"(?:I?\()*log\d*\(")
_CURRENCIES = r"USD|EUR|GBP|BRL|MXN|COP|ARS|CLP|PEN|CAD|AUD|CHF|JPY|CNY|INR|US\$|R\$|[$€£¥₹]"
_MEASURES = r"[kmcµ]?[gm][²³]?|t|lbs?|oz|ft|in|mi|ha|m?[lL]|s|min|h|°[CF]|[kMG]?Wh?|kcal|mpg|mph|hp|pp[mb]|mmHg"
_UNIT = re.compile(rf"(?P<name>.+) \((?P<unit>(?:{_CURRENCIES}|{_MEASURES})(?:/(?:{_MEASURES}))?|%)\)")
"""A label that ends in a unit. Other words in parentheses may be anything, and stay part of the name."""


def split_unit(label: str) -> tuple[str, str]:
    """`Mass (kg)` as its name and its unit."""
    match = _UNIT.fullmatch(label)
    return (match["name"], match["unit"]) if match else (label, "")


def with_unit(context: Context, amount: str, unit: str) -> str:
    if unit == "%":
        return amount + context.numerals.percent_sign
    if re.fullmatch(_CURRENCIES, unit):
        size = amount.lstrip(f"{MINUS}+")
        key = "marks.money_code" if unit.isalpha() else "marks.money"
        return amount.removesuffix(size) + context.words(key, amount=size, currency=unit)
    return f"{amount}\u00a0{unit}" if unit else amount


def step_in(context: Context, step: float, unit: str) -> str:
    """A change in a predictor. One that is itself in per cent changes by percentage points."""
    amount = context.numerals.short(step)
    if unit == "%":
        return context.words("amounts.points", amount=amount, count=step)
    return with_unit(context, amount, unit)


def alike(context: Context, *values: float) -> list[str]:
    """With the same decimals: three digits of the largest, or more where that would not tell them apart."""
    places = max(2 - magnitude(max(map(abs, values))), 0)
    if max(values) > min(values):
        places = max(places, 1 - magnitude(max(values) - min(values)))
    if places > 7:
        return [context.numerals.short(value, min(max(places + magnitude(value) + 1, 1), 12)) for value in values]
    return [context.numerals.fixed(value, places) for value in values]


@dataclass(frozen=True)
class Response:
    """How a change in one model's response is said."""

    context: Context
    model: ModelResults

    @property
    def log_base(self) -> float | None:
        """Where changes read in per cent, as a logarithm's and a count's do, the base of their scale."""
        return math.e if self.model.entry.response == "count" else self.model.log_base

    @property
    def is_probability(self) -> bool:
        return self.model.binary_response and not self.log_base

    @property
    def label(self) -> str:
        """With its unit. For log(wage), it is the wage's own."""
        label = self.context.variable(self.model.outcome)
        if self.model.log_base and (logged := _LOGGED.match(label)):
            return label[logged.end() : -logged[0].count("(")]
        return label[2:-1] if label.startswith("I(") else label

    @property
    def name(self) -> str:
        name = split_unit(self.label)[0]
        if not self.is_probability:
            return name
        if self.model.success not in (None, "TRUE", "1"):
            return self.context.words("amounts.probability_of_level", name=name, level=self.model.success)
        return self.context.words("amounts.probability", name=name)

    @property
    def in_points(self) -> bool:
        return self.is_probability or (not self.log_base and split_unit(self.label)[1] == "%")

    @property
    def axis(self) -> str:
        """The title of an axis of changes."""
        unit = "%" if self.log_base else split_unit(self.label)[1]
        unit = self.context.words("amounts.points_axis") if self.in_points else unit
        return self.context.words("amounts.axis", response=self.name) + (f" ({unit})" if unit else "")

    def scaled(self, change: float) -> float:
        """A change on the model's scale, in the units that `amount` names."""
        if self.log_base:
            return 100 * math.expm1(min(change * math.log(self.log_base), 700))
        return 100 * change if self.is_probability else change

    def amount(self, text: str) -> str:
        if self.in_points:
            return self.context.words("amounts.points", amount=text)
        return with_unit(self.context, text, "%" if self.log_base else split_unit(self.label)[1])

    def change(self, found: Estimate, names_response: bool = True) -> str:
        """Such as "an increase of 2.00 in y (95% CI 1.89 to 2.11)", from an estimate that is already `scaled`."""
        words, middle, low, high = self.context.words, found.estimate, found.conf_low, found.conf_high
        bounded = math.isfinite(low + high) and not self.model.fit.exact
        spans_zero = bounded and low <= 0 <= high
        key = "difference" if spans_zero or not bounded else "increase" if middle > 0 else "decrease"
        if self.model.fit.exact and middle:
            key = "increase" if middle > 0 else "decrease"
        if key == "decrease":
            middle, low, high = -middle, -high, -low
        amount, *ends = alike(self.context, middle, low, high) if bounded else alike(self.context, middle)
        text = words(f"amounts.{key}", amount=self.amount(amount))
        if names_response:
            text = words(
                "amounts.in_probability" if self.is_probability else "amounts.in", change=text, response=self.name
            )
        if not bounded:
            return text if self.model.fit.exact else words("amounts.untested", change=text)
        sign = self.context.numerals.percent_sign if self.log_base else ""
        values = {"low": ends[0] + sign, "high": ends[1] + sign, "level": self.context.confidence}
        return words("amounts.spans_zero" if spans_zero else "amounts.interval", change=text, **values)
