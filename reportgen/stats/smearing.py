"""A logged response back in its own units, by Duan's (1983) smearing, which assumes no shape for the errors."""

import math
from dataclasses import dataclass

import numpy as np

from reportgen.expressions.syntax import Node, Operation, function_of, names_in, show
from reportgen.stats.fitted import Fitted
from reportgen.stats.links import IDENTITY
from reportgen.stats.results import Array, ColumnPart

_LOGS = {"log": (1.0, 0.0), "log2": (math.log(2), 0.0), "log10": (math.log(10), 0.0), "log1p": (1.0, 1.0)}
"""The natural logarithm of each one's base, and what it adds to its argument."""


@dataclass(frozen=True)
class Smearing:
    rate: float
    added: float
    factor: float
    """The weighted mean of exp(e)."""

    def value(self, logged: Array) -> Array:
        """Of one row, which needs no smearing."""
        return np.exp(self.rate * logged) - self.added

    def mean(self, eta: Array) -> Array:
        return self.factor * np.exp(self.rate * eta) - self.added

    def slope(self, eta: Array) -> Array:
        return self.rate * self.factor * np.exp(self.rate * eta)


def smearing(fitted: Fitted) -> Smearing | None:
    """None unless the response is a logarithm."""
    if (call := _logarithm(fitted)) is None:
        return None
    design, (rate, added) = fitted.design, _LOGS[call.symbols[0]]
    factor = np.average(np.exp(rate * design.unweighted(fitted.residuals)), weights=design.weights)
    return Smearing(rate, added, float(factor))


def unlogged(fitted: Fitted) -> ColumnPart | None:
    """What the response is the logarithm of, if it is one."""
    if (call := _logarithm(fitted)) is None:
        return None
    columns = names_in(inner := _bare(call.operands[0]))
    return ColumnPart(show(inner), columns[0] if len(columns) == 1 else None)


def _logarithm(fitted: Fitted) -> Operation | None:
    node = _bare(fitted.design.response.node)
    return node if fitted.link is IDENTITY and isinstance(node, Operation) and function_of(node) in _LOGS else None


def _bare(node: Node) -> Node:
    while isinstance(node, Operation) and (function_of(node) == "I" or node.kind == "group"):
        node = node.operands[0]
    return node
