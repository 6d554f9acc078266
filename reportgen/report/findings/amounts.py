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
    """A change with its unit. A quantity in per cent changes by percentage points."""
    if unit == "%":
        return context.words("amounts.points", amount=amount, count=count)
    return with_unit(context, amount, unit)


def with_same_decimals(context: Context, *values: float) -> list[str]:
    """The values with three digits of the largest, or with more decimals where that would not tell them apart."""
    places = max(2 - magnitude(max(map(abs, values))), 0)
    if max(values) > min(values):
        places = max(places, 1 - magnitude(max(values) - min(values)))
    if places > 7:
        return [context.numerals.short(value, min(max(places + magnitude(value) + 1, 1), 12)) for value in values]
    return [context.numerals.fixed(value, places) for value in values]


def with_interval(context: Context, estimate: Estimate, unit: str = "") -> str:
    """An estimate with its confidence interval: "2.00 kg (95% CI 1.89 to 2.11)"."""
    if not -math.inf < estimate.conf_low < estimate.conf_high < math.inf:
        amount = with_unit(context, with_same_decimals(context, estimate.estimate)[0], unit)
        return amount if estimate.std_error == 0 else context.words("amounts.untested", change=amount)
    middle, *ends = with_same_decimals(context, estimate.estimate, estimate.conf_low, estimate.conf_high)
    low, high = (with_unit(context, end, unit) if unit == "%" else end for end in ends)
    amount = with_unit(context, middle, unit)
    return context.words("amounts.interval", change=amount, low=low, high=high, level=context.confidence)


class ResponseUnits:
    """The units in which a change in a model's response is reported: its own, per cent, or percentage points.

    With `in_own_units`, as a difference of two means needs, a logged response or a count does not read in per cent.
    """

    def __init__(self, context: ModelContext, in_own_units: bool = False) -> None:
        self.context, model = context, context.model
        # The base of the model's log scale, where its changes read in per cent.
        self.log_base = math.e if model.entry.response == "count" else model.log_base
        if in_own_units:
            self.log_base = None
        self.is_probability = model.binary_response and not self.log_base
        label = context.unlogged_outcome if in_own_units or self.log_base else context.outcome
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
        """A change on the model's scale, converted to these units."""
        if self.log_base:
            return 100 * math.expm1(min(change * math.log(self.log_base), 700))
        return 100 * change if self.is_probability else change

    def amount(self, text: str) -> str:
        """The text of a `scaled` change, with its unit."""
        return with_unit(self.context, text, "%") if self.log_base else change_in(self.context, text, self.unit)

    def change(self, estimate: Estimate, names_response: bool = True) -> str:
        """Such as "an increase of 2.00 in y (95% CI 1.89 to 2.11)", from an estimate that is already `scaled`."""
        context, words, exact = self.context, self.context.words, self.context.model.fit.exact
        middle, low, high = estimate.estimate, estimate.conf_low, estimate.conf_high
        bounded = math.isfinite(low + high) and not exact
        has_sign = (low > 0 or high < 0) if bounded else (exact and middle != 0)
        direction = "increase" if middle > 0 else "decrease"
        if has_sign and direction == "decrease":
            middle, low, high = -middle, -high, -low
        amount, *ends = with_same_decimals(context, *((middle, low, high) if bounded else (middle,)))
        text = words(f"amounts.{direction if has_sign else 'difference'}", amount=self.amount(amount))
        if names_response:
            key = "amounts.in_probability" if self.is_probability else "amounts.in"
            text = words(key, change=text, response=self.name)
        if not bounded:
            return text if exact else words("amounts.untested", change=text)
        lower, upper = map(self.amount, ends) if self.log_base else ends
        key = "amounts.interval" if has_sign else "amounts.spans_zero"
        return words(key, change=text, low=lower, high=upper, level=context.confidence)
