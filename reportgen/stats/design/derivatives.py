"""The exact derivative of a formula's variable with respect to one column, by the chain rule."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from reportgen.data.prepare.evaluate import Summaries, evaluate
from reportgen.data.table import Numbers, Table
from reportgen.expressions.functions import EXTREMES, arguments
from reportgen.expressions.syntax import Name, Node, Operation, names_in
from reportgen.stats.design.variables import Variable, argument, as_number
from reportgen.stats.results import Array

_SLOPES: dict[str, Callable[[Any], Any]] = {
    "log": lambda x: 1 / x,
    "log2": lambda x: 1 / (x * np.log(2)),
    "log10": lambda x: 1 / (x * np.log(10)),
    "log1p": lambda x: 1 / (1 + x),
    "exp": np.exp,
    "sqrt": lambda x: 0.5 / np.sqrt(x),
    "abs": np.sign,
}


def coded_slope(variable: Variable, column: str, table: Table) -> Array:
    """The derivative of each row of `variable.coded`."""
    by_column = _Differentiator(column, table, variable.summaries)
    inner = argument(variable.node)
    slope = np.broadcast_to(by_column.slope(inner), len(table))
    return variable.polynomial.slope(by_column.value(inner)) * slope if variable.polynomial else slope[None]


@dataclass(frozen=True)
class _Differentiator:
    column: str
    table: Table
    summaries: Summaries

    def value(self, node: Node) -> Any:
        column = evaluate(as_number(node), self.table, self.summaries)
        assert isinstance(column, Numbers)
        return column.values

    def slope(self, node: Node) -> Any:
        """A condition or a step is flat on both sides of its jump, and a summary is fixed, so their slope is 0."""
        if not isinstance(node, Operation) or self.column not in names_in(node):
            return float(node == Name(self.column))
        function, first = (node.symbols or ("I",))[0], node.operands[0]
        if node.kind == "chain":
            return self.chain(node) if function in ("+", "-", "*", "/", "^", "%%", "%/%") else 0.0
        if function in _SLOPES:
            return _chained(_SLOPES[function](self.value(first)), self.slope(first))
        if function == "scale":
            return self.slope(first) / self.summaries[node].values[1]
        if function == "ifelse":
            given = arguments(node)
            return np.where(self.value(given["test"]) == 0, self.slope(given["no"]), self.slope(given["yes"]))
        if function in EXTREMES:
            extreme = self.value(node)
            return np.select([self.value(part) == extreme for part in node.operands], [*map(self.slope, node.operands)])
        if function == "-":
            return -self.slope(first)
        return self.slope(first) if function in ("I", "+") else 0.0

    def chain(self, node: Operation) -> Any:
        """The slope of a run of operators, such as a + b − c, in a loop, as the run may be too long to recurse on."""
        value, slope = self.value(node.operands[0]), self.slope(node.operands[0])
        for symbol, operand in zip(node.symbols, node.operands[1:], strict=True):
            other, other_slope = self.value(operand), self.slope(operand)
            if symbol in "+-":
                sign = 1 if symbol == "+" else -1
                value, slope = value + sign * other, slope + sign * other_slope
            elif symbol == "*":
                value, slope = value * other, slope * other + value * other_slope
            elif symbol == "/":
                value, slope = value / other, (slope - value / other * other_slope) / other
            elif symbol == "%%":
                value, slope = value % other, slope - value // other * other_slope
            elif symbol == "%/%":
                value, slope = value // other, 0.0
            else:
                power = value**other
                slope = _chained(other * value ** (other - 1), slope) + _chained(power * np.log(value), other_slope)
                value = power
        return slope


def _chained(outer: Any, inner: Any) -> Any:
    """The chain rule, outer · inner; but 0 wherever the inner slope is 0, even if the outer one is undefined."""
    return np.where(inner == 0, 0.0, outer * inner)
