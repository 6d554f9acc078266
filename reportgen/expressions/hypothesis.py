"""Expressions in a model's coefficients: linear restrictions, such as `educ = 2*exper`, and functions."""

import math
from dataclasses import dataclass

from reportgen.expressions.expression import Expression
from reportgen.expressions.parser import parse
from reportgen.expressions.syntax import ExpressionError, Name, Node, Number, Operation, show

INTERCEPT = "(Intercept)"
_Linear = dict[str | None, float]
"""Each coefficient's multiplier, and under None the constant."""


@dataclass(frozen=True)
class Restriction:
    """The sum of `multipliers[name]` times each coefficient equals `value`."""

    text: str
    multipliers: dict[str, float]
    value: float


def parse_restriction(text: str) -> Restriction:
    """A linear equation in the coefficients. As in `car::linearHypothesis`, a side left out is zero."""
    node = parse(text)
    if node.kind == "chain" and set(node.symbols) <= {"=", "=="}:
        if len(node.operands) > 2:
            raise ExpressionError(
                'write one equation at a time, and a list to test several jointly: ["a = 0", "b = 0"].'
            )
        node = Operation("chain", ("-",), node.operands)
    else:
        text += " = 0"
    linear = _linear(node)
    multipliers = {name: value for name, value in linear.items() if name is not None and value}
    if not multipliers or not all(map(math.isfinite, linear.values())):
        raise ExpressionError("it restricts no coefficient. Write it like educ = exper, or educ = 0.")
    return Restriction(" ".join(text.split()), multipliers, 0.0 - linear.get(None, 0.0))


def parse_function(text: str) -> Expression:
    """A function of the coefficients, unchecked: only the model knows if log(x) is one, or the log of one."""
    return Expression(" ".join(text.split()), parse(text))


def sign_outermost(node: Node) -> Node:
    """Read -a:b as -(a:b). A sign binds tighter than the colon, but here it belongs to the whole coefficient."""
    if node.symbols[:1] != (":",) or node.operands[0].kind != "prefix":
        return node
    signed, *others = node.operands
    return Operation("prefix", signed.symbols, (Operation("chain", node.symbols, (*signed.operands, *others)),))


def _linear(node: Node) -> _Linear:
    node = sign_outermost(node)
    if isinstance(node, Number):
        return {None: node.value}
    if isinstance(node, Name) or node.kind == "call" or node.symbols[:1] == (":",) or show(node) == INTERCEPT:
        return {show(node): 1.0}
    if not node.operands or node.symbols == ("!",):
        raise _not_linear(node)
    left = _linear(node.operands[0])
    if node.kind != "chain":
        return _scaled(left, -1.0) if node.symbols == ("-",) else left
    for symbol, right in zip(node.symbols, map(_linear, node.operands[1:]), strict=True):
        if symbol in ("+", "-"):
            for name, value in right.items():
                left[name] = left.get(name, 0.0) + (value if symbol == "+" else -value)
        elif symbol == "*" and set(left) == {None}:
            left = _scaled(right, left[None])
        elif symbol == "*" and set(right) == {None}:
            left = _scaled(left, right[None])
        elif symbol == "/" and set(right) == {None} and right[None] != 0:
            left = _scaled(left, 1 / right[None])
        else:
            raise _not_linear(node)
    return left


def _not_linear(node: Node) -> ExpressionError:
    return ExpressionError(f"{show(node)} is not linear in the coefficients. Use only sums, and multiples by a number.")


def _scaled(linear: _Linear, factor: float) -> _Linear:
    return {name: value * factor for name, value in linear.items()}
