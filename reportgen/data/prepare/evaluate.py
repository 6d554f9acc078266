"""An expression's value in each row of a table, with R's meaning. It never runs Python."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeGuard

import numpy as np
from numpy.typing import NDArray

from reportgen.data.prepare import rowwise
from reportgen.data.prepare.rowwise import Array, computed, days_since_1970, from_days
from reportgen.data.prepare.summaries import Summary, summarize
from reportgen.data.table import BOOLEAN_LEVELS, Categories, Column, Dates, Numbers, Table, as_categories, matching
from reportgen.data.tidy.levels import alphabetical
from reportgen.errors import DataError
from reportgen.expressions.functions import (
    DATE_PARTS,
    SHIFTS,
    SUMMARIES,
    arguments,
    band_count,
    cut_arguments,
    listed,
    periods_back,
)
from reportgen.expressions.syntax import MISSING, Logical, Name, Node, Number, Operation, Text, names_in, show

Summaries = dict[Node, Summary]
"""The value of each `mean(...)`, `scale(...)` and the like."""

_COMPARISONS = {
    "==": np.equal,
    "!=": np.not_equal,
    "<": np.less,
    "<=": np.less_equal,
    ">": np.greater,
    ">=": np.greater_equal,
}


def evaluate(
    node: Node, table: Table, summaries: Summaries | None = None, over: NDArray[np.bool_] | None = None
) -> Column:
    """The expression's value in each row. A condition gives the levels FALSE and TRUE.

    Where arithmetic has no finite answer, as for the log of zero, the number is ±inf, and never NaN, which means
    missing. The caller decides, with `require_finite`, on which rows that matters.

    A summary that `summaries` holds keeps its value. Any other is computed on the rows `over`, and added to it.
    """
    if isinstance(node, Name):
        return table[node.name]
    with np.errstate(all="ignore"):
        column = _Evaluation(table, {} if summaries is None else summaries, over).value(node)
    if isinstance(column, Numbers) and (undefined := rowwise.is_undefined(column.values)).any():
        return Numbers(np.where(undefined, np.inf, column.values))
    return column


@contextmanager
def located(where: str) -> Iterator[None]:
    """Start the error of an expression with its place in the config."""
    try:
        yield
    except DataError as error:
        raise type(error)(f"{where}: {error}") from None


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


def is_logical(column: Column) -> TypeGuard[Categories]:
    return isinstance(column, Categories) and set(column.levels) <= set(BOOLEAN_LEVELS)


def ones_and_zeros(condition: Categories) -> Array:
    return np.array([*(float(level == "TRUE") for level in condition.levels), np.nan])[condition.codes]


def logical(truth: Any, missing: Any) -> Categories:
    return Categories(np.where(missing, np.int32(-1), truth), BOOLEAN_LEVELS)


@dataclass(frozen=True)
class _Evaluation:
    table: Table
    summaries: Summaries
    over: NDArray[np.bool_] | None

    def value(self, node: Node) -> Column:
        rows = len(self.table)
        match node:
            case Name(name):
                return self.table[name]
            case Number(number):
                return Numbers(np.broadcast_to(float(number), rows))
            case Logical(truth):
                return Categories(np.full(rows, -1 if truth is None else truth, np.int32), BOOLEAN_LEVELS)
            case Text(text):
                return Categories(np.zeros(rows, np.int32), (text,))
            case Operation("call"):
                return self.call(node)
            case Operation("chain"):
                return self.chain(node)
            case Operation("group"):
                return self.value(node.operands[0])
        values = self.numbers(node.operands[0])
        if node.symbols == ("!",):
            return logical(values == 0, np.isnan(values))
        return Numbers(computed("negative", values) if node.symbols == ("-",) else values)

    def fault(self, node: Node, problem: str) -> DataError:
        subject = node.value if isinstance(node, Text) else show(node)
        return DataError(f'{self.table.origin.name}: "{subject}" {problem}')

    def numbers(self, node: Node, column: Column | None = None) -> Array:
        column = column or self.value(node)
        if isinstance(column, Numbers):
            return column.values
        if is_logical(column):
            return ones_and_zeros(column)
        kind = "dates" if isinstance(column, Dates) else "text"
        raise self.fault(
            node, f"holds {kind}, where numbers are needed. Use a column of numbers, or compare it with a quoted value."
        )

    def call(self, call: Node) -> Column:
        function, first = call.symbols[0], call.operands[0]
        if function == "ifelse":
            return self.ifelse(call)
        column = self.value(first)
        if function in SHIFTS:
            return self.shift(call, column)
        if function in SUMMARIES:
            return self.summary(call, column)
        if function in DATE_PARTS:
            if isinstance(column, Dates):
                return rowwise.date_part(function, column)
            raise self.fault(first, f"holds no dates, which {function}() needs. Give their format under data.types.")
        if function == "I":
            return column
        if function == "factor":
            return as_categories(column)
        if function == "is.na":
            return logical(column.missing, False)
        values = self.numbers(first, column)
        if function == "cut":
            ends = self.fixed_statistics(call, values, np.min, np.max) if band_count(call) else ()
            return rowwise.cut(values, cut_arguments(call, *ends))
        if function == "scale":
            mean, deviation = self.fixed_statistics(call, values, np.mean, partial(np.std, ddof=1))
            return Numbers(computed("/", computed("-", values, mean), deviation))
        return Numbers(computed(function, values, *map(self.numbers, call.operands[1:])))

    def ifelse(self, call: Node) -> Column:
        bound = arguments(call)
        nodes = bound["yes"], bound["no"]
        yes, no = map(self.value, nodes)
        if MISSING in nodes:
            known = no if nodes[0] == MISSING else yes
            yes, no = (known.pick(np.full(len(self.table), -1)) if node == MISSING else known for node in nodes)
        elif type(yes) is not type(no):
            yes, no = Numbers(self.numbers(nodes[0], yes)), Numbers(self.numbers(nodes[1], no))
        return rowwise.choose(self.numbers(bound["test"]), yes, no)

    def shift(self, call: Node, column: Column) -> Column:
        if self.table.timeline is None:
            raise DataError(f"{show(call)} follows the calendar. Name the column of years or dates in data.time.")
        shifted = column.pick(self.table.timeline.earlier(periods_back(call)))
        return self.arithmetic("-", call.operands[:1] * 2, column, shifted) if call.symbols[0] == "diff" else shifted

    def summary(self, call: Node, column: Column) -> Column:
        function, bound = call.symbols[0], arguments(call)
        of_dates = isinstance(column, Dates) and function not in ("sum", "sd")
        values = days_since_1970(column) if isinstance(column, Dates) and of_dates else self.numbers(bound["x"], column)
        by = [self.value(group) for group in listed(bound["by"])] if "by" in bound else []
        if call in self.summaries:
            result = self.summaries[call].at(by, len(values))
        else:
            self.summaries[call], result = summarize(function, self.summarized_part(values), by)
        return from_days(result) if of_dates else Numbers(result)

    def summarized_part(self, values: Array) -> Array:
        """The values that a summary reads: NaN outside the rows `over`."""
        return values if self.over is None else np.where(self.over, values, np.nan)

    def fixed_statistics(self, call: Node, values: Array, *statistics: Callable[[Array], Any]) -> list[float]:
        """Statistics of the finite values, computed once and reused on later rows. With no value, 0 and 1."""
        if call not in self.summaries:
            finite = values[np.isfinite(self.summarized_part(values))]
            if not len(finite):
                return [0.0, 1.0]
            if finite.min() == finite.max():
                raise self.fault(call, "is undefined, as its values do not vary. Remove it.")
            self.summaries[call] = Summary(np.array([statistic(finite) for statistic in statistics]))
        return self.summaries[call].values.tolist()

    def chain(self, node: Node) -> Column:
        first, symbol = node.operands[0], node.symbols[0]
        if symbol in _COMPARISONS:
            return self.compare(symbol, first, node.operands[1])
        if symbol == "%in%":
            column, member = self.value(first), np.zeros(len(self.table), bool)
            for choice in listed(node.operands[1]):
                member |= column.missing if choice == MISSING else self.compare("==", first, choice, column).codes == 1
            return logical(member, False)
        if symbol in ("&", "|"):
            # One false settles "and", and one true settles "or", even beside a missing value.
            sides = np.array([self.numbers(operand) for operand in node.operands])
            settled = ((sides == 0) if symbol == "&" else (np.abs(sides) > 0)).any(axis=0)
            return logical(settled == (symbol == "|"), ~settled & np.isnan(sides).any(axis=0))
        result = self.value(first)
        for symbol, operand in zip(node.symbols, node.operands[1:], strict=True):
            result = self.arithmetic(symbol, (first, operand), result, self.value(operand))
        return result

    def arithmetic(self, symbol: str, nodes: tuple[Node, ...], left: Column, right: Column) -> Column:
        """One arithmetic operator applied to two columns. Dates count in days."""
        if isinstance(left, Dates) and symbol == "-" and isinstance(right, Dates):
            return Numbers((left.values - right.values) / np.timedelta64(1, "D"))
        if isinstance(left, Dates) and symbol in ("+", "-"):
            return from_days(computed(symbol, days_since_1970(left), self.numbers(nodes[1], right)))
        return Numbers(computed(symbol, self.numbers(nodes[0], left), self.numbers(nodes[1], right)))

    def compare(self, symbol: str, first: Node, second: Node, left: Column | None = None) -> Categories:
        left, right = left or self.value(first), self.value(second)
        sides: Any
        if isinstance(left, Dates) or isinstance(right, Dates):
            sides = self.dates(first, left), self.dates(second, right)
        elif isinstance(left, Categories) and isinstance(right, Categories):
            sides = _ranks(left, right) if isinstance(second, Text) else _ranks(right, left)[::-1]
        else:
            sides = self.numerals(first, left), self.numerals(second, right)
        return logical(_COMPARISONS[symbol](*sides), left.missing | right.missing)

    def numerals(self, node: Node, column: Column) -> Array:
        """One side of a comparison as numbers. Levels that are all numerals, or a quoted numeral, count by value."""
        if isinstance(column, Categories) and not is_logical(column):
            with suppress(ValueError):
                return np.array([*map(float, column.levels), np.nan])[column.codes]
        return self.numbers(node, column)

    def dates(self, node: Node, column: Column) -> Any:
        if isinstance(column, Dates):
            return column.values
        if isinstance(node, Text) and node.value[4:5] == "-":
            with suppress(ValueError):
                return np.datetime64(node.value, "us")
        raise DataError(
            f"{self.table.origin.name}: {show(node)} is compared with dates. "
            'Write a date in quotes, year first, as in "2026-12-31".'
        )


def _ranks(column: Categories, other: Categories) -> tuple[Any, Any]:
    """Both sides' levels as positions in one alphabetical order, reading `other` in the spelling of `column`."""
    spelled = [found[0] if len(found := matching(level, column.levels)) == 1 else level for level in other.levels]
    order = sorted({*column.levels, *spelled}, key=alphabetical)
    rank = {level: position for position, level in enumerate(order)}
    left, right = (np.array([*(rank[level] for level in levels), -1]) for levels in (column.levels, spelled))
    return left[column.codes], right[other.codes]
