"""An expression's value in each row of a table, with R's rules for what is missing. It never runs Python."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from reportgen.data.table import BOOLEAN_LEVELS, Categories, Column, Dates, Numbers, Table, matching
from reportgen.data.tidy.levels import alphabetical
from reportgen.errors import DataError
from reportgen.expressions.syntax import Logical, Name, Node, Number, Operation, Text, names_in, show

Scale = Callable[[Operation, Numbers], Numbers]
"""Stands for `scale(...)`, whose mean and standard deviation belong to the model."""

_ARITHMETIC = {"+": np.add, "-": np.subtract, "*": np.multiply, "/": np.divide, "^": np.power}
_ORDER = {
    "==": np.equal,
    "!=": np.not_equal,
    "<": np.less,
    "<=": np.less_equal,
    ">": np.greater,
    ">=": np.greater_equal,
}
_FUNCTIONS = {name: getattr(np, name) for name in ("log", "log2", "log10", "log1p", "exp", "sqrt", "abs")}


def evaluate(node: Node, table: Table, scale: Scale | None = None) -> Column:
    """A condition gives the levels FALSE and TRUE.

    Where arithmetic has no finite answer, as for the log of zero, the number is ±inf, and never NaN, which means
    missing. The caller decides, with `require_finite`, on which rows that matters.
    """
    with np.errstate(all="ignore"):
        return _Evaluation(table, scale).value(node)


def require_finite(node: Node, column: Column, table: Table, used: Any = True) -> None:
    """Refuse the first of the `used` rows in which the expression has no finite value."""
    if not isinstance(column, Numbers) or not (bad := np.isinf(column.values) & used).any():
        return
    position = int(bad.argmax())
    cells = " and ".join(f'"{name}" is {table[name].text(position)}' for name in names_in(node))
    others = f" and {count - 1:,} more" if (count := int(bad.sum())) > 1 else ""
    raise DataError(
        f"{table.origin.name}: {show(node)} has no finite value in row {table.rows[position]}{others}, where {cells}. "
        "Correct the data, leave such rows out with data.filter, or use another transformation."
    )


def _logical(truth: Any, missing: Any) -> Categories:
    return Categories(np.where(missing, -1, truth).astype(np.int32), BOOLEAN_LEVELS)


def is_logical(column: Column) -> bool:
    return isinstance(column, Categories) and set(column.levels) <= set(BOOLEAN_LEVELS)


@dataclass(frozen=True)
class _Evaluation:
    table: Table
    scale: Scale | None
    in_condition: bool = False
    """A condition follows R: the log of zero is less than any number, and the log of −1 is missing."""

    def computed(self, function: Any, *operands: Any) -> Any:
        return function(*operands) if self.in_condition else _checked(function, *operands)

    def value(self, node: Node) -> Column:
        rows = len(self.table)
        match node:
            case Name(name):
                return self.table[name]
            case Number(number):
                return Numbers(np.broadcast_to(number, rows))
            case Logical(truth):
                return Categories(np.full(rows, truth, np.int32), BOOLEAN_LEVELS)
            case Text(text):
                return Categories(np.zeros(rows, np.int32), (text,))
        symbol, first = (node.symbols or ("I",))[0], node.operands[0]
        if symbol in (*_ORDER, "%in%", "&", "|", "!", "is.na") and not self.in_condition:
            return replace(self, in_condition=True).value(node)
        if node.kind == "chain":
            return self.chain(node)
        if symbol == "I":
            return self.value(first)
        if symbol == "is.na":
            return _logical(self.value(first).missing, False)
        values = self.numbers(first)
        if symbol == "!":
            return _logical(values == 0, np.isnan(values))
        if symbol == "scale" and self.scale:
            return self.scale(node, Numbers(values))
        if node.kind == "prefix":
            return Numbers(-values if symbol == "-" else values)
        return Numbers(self.computed(_FUNCTIONS[symbol], values))

    def numbers(self, node: Node, column: Column | None = None) -> Any:
        column = column or self.value(node)
        if isinstance(column, Numbers):
            return column.values
        if isinstance(column, Categories) and is_logical(column):
            return np.array([*(float(level == "TRUE") for level in column.levels), np.nan])[column.codes]
        kind = "dates" if isinstance(column, Dates) else "text"
        raise DataError(
            f'{self.table.origin.name}: "{show(node).strip(chr(34))}" holds {kind}, where numbers are needed. '
            "Use a column of numbers, or compare it with a quoted value."
        )

    def chain(self, node: Operation) -> Column:
        first, symbol = node.operands[0], node.symbols[0]
        if symbol in _ORDER:
            return self.compare(symbol, *node.operands)
        if symbol == "%in%" and isinstance(choices := node.operands[1], Operation):
            found = np.zeros(len(self.table), bool)
            for choice in choices.operands:
                found |= self.compare("==", first, choice).codes == 1
            return _logical(found, False)
        if symbol in "&|":
            # One false settles "and", and one true settles "or", even beside a missing value.
            sides = np.array([self.numbers(operand) for operand in node.operands])
            settled = ((sides == 0) if symbol == "&" else (np.abs(sides) > 0)).any(axis=0)
            return _logical(settled == (symbol == "|"), ~settled & np.isnan(sides).any(axis=0))
        result = self.numbers(first)
        for symbol, operand in zip(node.symbols, node.operands[1:], strict=True):
            result = self.computed(_ARITHMETIC[symbol], result, self.numbers(operand))
        return Numbers(result)

    def compare(self, symbol: str, first: Node, second: Node) -> Categories:
        left, right = self.value(first), self.value(second)
        missing = left.missing | right.missing
        sides: Any
        if isinstance(left, Dates) or isinstance(right, Dates):
            sides = self.dates(first, left), self.dates(second, right)
        elif isinstance(left, Categories) and isinstance(right, Categories):
            sides = _ranks(left, right) if isinstance(second, Text) else _ranks(right, left)[::-1]
        else:
            sides = self.as_numbers(first, left), self.as_numbers(second, right)
        return _logical(_ORDER[symbol](*sides), missing)

    def as_numbers(self, node: Node, column: Column) -> Any:
        """Beside a number, levels that are all numerals compare by value, as do quoted numerals."""
        if isinstance(column, Categories) and not is_logical(column):
            try:
                return np.array([*map(float, column.levels), np.nan])[column.codes]
            except ValueError:
                pass
        return self.numbers(node, column)

    def dates(self, node: Node, column: Column) -> Any:
        if isinstance(column, Dates):
            return column.values
        try:
            return np.datetime64(node.value if isinstance(node, Text) and node.value[4:5] == "-" else "?", "us")
        except ValueError:
            raise DataError(
                f"{self.table.origin.name}: {show(node)} is compared with dates. "
                'Write a date in quotes, year first, as in "2026-12-31".'
            ) from None


def _checked(function: Any, *operands: Any) -> Any:
    """NaN only where an operand is missing; inf where one is undefined or the result is."""
    result = function(*operands)
    missing = np.logical_or.reduce([np.isnan(operand) for operand in operands])
    undefined = np.logical_or.reduce([np.isinf(operand) for operand in operands]) | np.isnan(result)
    result[undefined] = np.inf
    result[missing] = np.nan
    return result


def _ranks(column: Categories, other: Categories) -> tuple[Any, Any]:
    """Both sides' levels as positions in one alphabetical order, reading `other` in the spelling of `column`."""
    spelled = [found[0] if len(found := matching(level, column.levels)) == 1 else level for level in other.levels]
    order = sorted({*column.levels, *spelled}, key=alphabetical)
    rank = {level: position for position, level in enumerate(order)}
    left, right = (np.array([*(rank[level] for level in levels), -1]) for levels in (column.levels, spelled))
    return left[column.codes], right[other.codes]
