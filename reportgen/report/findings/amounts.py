"""Amounts as a reader would say them: in a label's unit or currency, in per cent, or in percentage points."""

import math
import re

from reportgen.report.context import Context, ModelContext
from reportgen.report.numerals import MINUS, magnitude
from reportgen.stats.results import Estimate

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


def change_in(context: Context, amount: str, unit: str, count: float = 0) -> str:
    """What is itself in per cent changes by percentage points."""
    if unit == "%":
        return context.words("amounts.points", amount=amount, count=count)
    return with_unit(context, amount, unit)


def alike(context: Context, *values: float) -> list[str]:
    """With the same decimals: three digits of the largest, or more where that would not tell them apart."""
    places = max(2 - magnitude(max(map(abs, values))), 0)
    if max(values) > min(values):
        places = max(places, 1 - magnitude(max(values) - min(values)))
    if places > 7:
        return [context.numerals.short(value, min(max(places + magnitude(value) + 1, 1), 12)) for value in values]
    return [context.numerals.fixed(value, places) for value in values]


def with_interval(context: Context, found: Estimate, unit: str = "") -> str:
    """Such as "2.00 kg (95% CI 1.89 to 2.11)"."""
    if not -math.inf < found.conf_low < found.conf_high < math.inf:
        amount = with_unit(context, alike(context, found.estimate)[0], unit)
        return amount if found.std_error == 0 else context.words("amounts.untested", change=amount)
    middle, *ends = alike(context, found.estimate, found.conf_low, found.conf_high)
    low, high = (with_unit(context, end, unit) if unit == "%" else end for end in ends)
    amount = with_unit(context, middle, unit)
    return context.words("amounts.interval", change=amount, low=low, high=high, level=context.confidence)


class Response:
    """How a change in one model's response is said. A difference of two means is always `in_own_units`."""

    def __init__(self, context: ModelContext, in_own_units: bool = False) -> None:
        self.context, model = context, context.model
        # Changes in a logarithm, and in a count, read in per cent. This is the base of their scale.
        self.log_base = math.e if model.entry.response == "count" else model.log_base
        if in_own_units:
            self.log_base = None
        self.is_probability = model.binary_response and not self.log_base
        label = context.own_outcome if in_own_units or self.log_base else context.outcome
        self.name, unit = split_unit(label[2:-1] if label.startswith("I(") else label)
        self.unit = "%" if self.log_base or self.is_probability else unit
        if self.is_probability:
            key = "amounts.probability" if model.success in (None, "TRUE", "1") else "amounts.probability_of_level"
            self.name = context.words(key, name=self.name, level=model.success)

    @property
    def axis(self) -> str:
        """The title of an axis of changes."""
        words = self.context.words
        unit = words("amounts.points_axis") if self.unit == "%" and not self.log_base else self.unit
        return words("amounts.axis", response=self.name) + (f" ({unit})" if unit else "")

    def scaled(self, change: float) -> float:
        """A change on the model's scale, in the units that `amount` names."""
        if self.log_base:
            return 100 * math.expm1(min(change * math.log(self.log_base), 700))
        return 100 * change if self.is_probability else change

    def amount(self, text: str) -> str:
        return with_unit(self.context, text, "%") if self.log_base else change_in(self.context, text, self.unit)

    def change(self, found: Estimate, names_response: bool = True) -> str:
        """Such as "an increase of 2.00 in y (95% CI 1.89 to 2.11)", from an estimate that is already `scaled`."""
        context, middle, low, high = self.context, found.estimate, found.conf_low, found.conf_high
        words, exact = context.words, context.model.fit.exact
        bounded = math.isfinite(low + high) and not exact
        has_sign = not low <= 0 <= high if bounded else exact and middle != 0
        key = "difference" if not has_sign else "increase" if middle > 0 else "decrease"
        if key == "decrease":
            middle, low, high = -middle, -high, -low
        amount, *ends = alike(context, middle, low, high) if bounded else alike(context, middle)
        text = words(f"amounts.{key}", amount=self.amount(amount))
        if names_response:
            key = "amounts.in_probability" if self.is_probability else "amounts.in"
            text = words(key, change=text, response=self.name)
        if not bounded:
            return text if exact else words("amounts.untested", change=text)
        lower, upper = map(self.amount, ends) if self.log_base else ends
        key = "amounts.interval" if has_sign else "amounts.spans_zero"
        return words(key, change=text, low=lower, high=upper, level=context.confidence)
