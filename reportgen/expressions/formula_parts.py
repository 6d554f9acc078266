"""The parts of a formula that | sets apart, as in fixest: `y ~ x | state + year | price ~ tax`."""

from typing import NamedTuple

from reportgen.expressions.expression import check_variable
from reportgen.expressions.syntax import ExpressionError, Name, Node, Operation, function_of, names_in, show

_ORDER = "The order is y ~ predictors | absorbed effects | endogenous ~ instruments, and the middle part is optional."


class Parts(NamedTuple):
    response: Node
    predictors: Node
    absorbed: tuple[tuple[Node, ...], ...]
    endogenous: Node | None
    instruments: Node | None


def split_parts(node: Node) -> Parts:
    sides = _joined_by("~", node)
    if len(sides) not in (2, 3) or (len(sides) == 3 and len(_joined_by("|", sides[1])) == 1):
        raise ExpressionError("a formula has one ~ between the response and the predictors, as in y ~ x1 + x2.")
    predictors, *later = _joined_by("|", sides[1])
    endogenous = instruments = None
    if len(sides) == 3:
        endogenous, instruments = later.pop(), sides[2]
        if len(_joined_by("|", instruments)) > 1:
            raise ExpressionError(f"the instruments come last. {_ORDER}")
    if len(later) > 1:
        raise ExpressionError(f"it has one | too many. Join sets of absorbed effects with +. {_ORDER}")
    return Parts(sides[0], predictors, _absorbed(later[0]) if later else (), endogenous, instruments)


def _joined_by(symbol: str, node: Node) -> list[Node]:
    """The operands of a run of this operator, or else the node alone."""
    if isinstance(node, Operation) and node.kind == "chain" and set(node.symbols) == {symbol}:
        return [inner for operand in node.operands for inner in _joined_by(symbol, operand)]
    return [node]


def _absorbed(node: Node) -> tuple[tuple[Node, ...], ...]:
    sets: dict[frozenset[Node], tuple[Node, ...]] = {}
    for effects in _joined_by("+", node):
        variables = tuple(dict.fromkeys(map(_grouping, _joined_by("^", effects))))
        sets.setdefault(frozenset(variables), variables)
    return tuple(sets.values())


def _grouping(node: Node) -> Node:
    """A variable whose values are the levels. `factor` says no more than its place after the | does."""
    if isinstance(node, Name) and node.level is not None:
        raise ExpressionError(
            f"{show(node)} asks for a slope a level, which cannot be absorbed. "
            f"Write factor({node.name}):{node.level} among the predictors."
        )
    if not (isinstance(node, Name) or function_of(node)) or not names_in(node) or function_of(node) == "poly":
        raise ExpressionError(
            f"{show(node)} is not a set of absorbed effects. Name columns, as in | state + year, "
            f"or write state^year for each pair. {_ORDER}"
        )
    check_variable(node)
    return node.operands[0] if isinstance(node, Operation) and function_of(node) == "factor" else node
