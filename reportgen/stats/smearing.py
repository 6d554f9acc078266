"""A logged response back in its own units, by Duan's (1983) smearing, which assumes no shape for the errors."""

import math
from dataclasses import dataclass

import numpy as np

from reportgen.expressions.syntax import Node, Operation, function_of, names_in, show
from reportgen.stats.fitted import Fitted
from reportgen.stats.links import IDENTITY
from reportgen.stats.results import Array, ColumnPart

_BASES = {"log": math.e, "log2": 2.0, "log10": 10.0}


@dataclass(frozen=True)
class Smearing:
    """The inverse of a logged response: E[y] = factor · exp(rate · η) − added."""

    rate: float
    """The natural logarithm of the base."""
    added: float
    """1 for log1p."""
    factor: float
    """The smearing factor: the weighted mean of exp(rate · e)."""

    def value(self, logged: Array) -> Array:
        """One row's response, which needs no smearing."""
        return np.exp(self.rate * logged) - self.added

    def mean(self, eta: Array) -> Array:
        return self.factor * np.exp(self.rate * eta) - self.added

    def slope(self, eta: Array) -> Array:
        return self.rate * self.factor * np.exp(self.rate * eta)


def smearing(fitted: Fitted) -> Smearing | None:
    """The model's retransformation; None unless the response is a logarithm."""
    if not unlogged(fitted):
        return None
    design, base = fitted.design, log_base(fitted.design.response.node)
    rate, added = (math.log(base), 0.0) if base else (1.0, 1.0)
    factor = np.average(np.exp(rate * design.unweighted(fitted.residuals)), weights=design.weights)
    return Smearing(rate, added, float(factor))


def unlogged(fitted: Fitted) -> ColumnPart | None:
    """What the response is the logarithm of, if it is one."""
    call = _bare(fitted.design.response.node)
    if fitted.link is not IDENTITY or not isinstance(call, Operation) or function_of(call) not in (*_BASES, "log1p"):
        return None
    columns = names_in(inner := _bare(call.operands[0]))
    return ColumnPart(show(inner), columns[0] if len(columns) == 1 else None)


def log_base(node: Node) -> float | None:
    """The base, where the variable is a logarithm. log1p does not count: its differences are not ratios."""
    return _BASES.get(function_of(_bare(node)) or "")


def _bare(node: Node) -> Node:
    while isinstance(node, Operation) and (function_of(node) == "I" or node.kind == "group"):
        node = node.operands[0]
    return node
