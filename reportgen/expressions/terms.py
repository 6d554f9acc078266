"""One side of a formula, expanded to its terms as R's `stats::terms` does."""

from collections.abc import Iterable, Sequence

from reportgen.expressions.expression import check_variable
from reportgen.expressions.syntax import DOT, ExpressionError, Name, Node, Number, Text, names_in, show, walk

MAX_TERMS = 2_000
_MAX_WORK = 200_000

Term = tuple[Node, ...]
"""The variables that one term multiplies, in the order of their first appearance in the formula."""
_Terms = dict[frozenset[Node], None]
"""An ordered set of terms."""


class Expansion:
    """One side's `terms`, main effects first and then interactions by order. `.` stands for the columns in `dot`."""

    def __init__(self, side: Node, dot: Sequence[str] = ()) -> None:
        self.dot = dot
        self.intercept = True
        self.work = 0
        self.order: dict[Node, int] = {}
        by_order = sorted(self.expand(side, adding=True), key=len)
        self.terms = tuple(tuple(sorted(term, key=self.order.__getitem__)) for term in by_order)

    def expand(self, node: Node, adding: bool) -> _Terms:
        """The node's terms. `adding` is false under a minus sign, where 1 removes the intercept and 0 restores it."""
        if node in (Number(0), Number(1)):
            self.intercept = (node == Number(1)) == adding
            return {}
        if node == DOT:
            return self.add_terms((self.variable(Name(column)) for column in self.dot), {})
        match node.kind, node.symbols:
            case "call", ("event", *_):
                return {self.variable(node): None}
            case ("group", _) | ("prefix", ["+"]):
                return self.expand(node.operands[0], adding)
            case "prefix", ["-"]:
                self.expand(node.operands[0], not adding)
                return {}
            case "chain", ["^"]:
                return self.power(node, adding)
            case "chain", ["+" | "-" | "*" | ":", *_] if "/" not in node.symbols:
                return self.chain(node, adding)
        if isinstance(node, Name) or node.kind == "call":
            check_variable(node)
            if names_in(node):
                return {self.variable(node): None}
        raise ExpressionError(f"{show(node)} is not a term. {_advice_on(node)}")

    def variable(self, node: Node) -> frozenset[Node]:
        self.order.setdefault(node, len(self.order))
        return frozenset([node])

    def chain(self, node: Node, adding: bool) -> _Terms:
        if node.symbols[0] in "*:" and any(isinstance(operand, Number) for operand in node.operands):
            raise ExpressionError(f"{show(node)} multiplies by a number. Write I({show(node).replace(':', '*')}).")
        left = self.expand(node.operands[0], adding)
        for symbol, operand in zip(node.symbols, node.operands[1:], strict=True):
            right = self.expand(operand, adding != (symbol == "-"))
            if symbol == "-":
                for term in right:
                    left.pop(term, None)
            elif symbol == ":":
                left = self.products(left, right)
            elif symbol == "*":
                left = self.add_terms([*right, *self.products(left, right)], left)
            else:
                left = self.add_terms(right, left)
        return left

    def power(self, node: Node, adding: bool) -> _Terms:
        """(a + b + c)^2: the terms, and their interactions up to that order."""
        base, exponent = node.operands
        if not isinstance(exponent, Number) or exponent.value < 1 or exponent.value % 1:
            raise ExpressionError(
                f"^ in {show(node)} takes a whole number. For a power of a column, write I({show(node)})."
            )
        single = crossed = self.expand(base, adding)
        if len(single) == 1 and exponent.value > 1 and DOT not in walk(base):
            # R reads x^2 as x, which nobody who types it means.
            raise ExpressionError(f"outside I(), ^ crosses terms, so {show(node)} adds nothing. Write I({show(node)}).")
        for _ in range(min(int(exponent.value), len(single)) - 1):
            crossed = self.products(single, crossed)
        return crossed

    def products(self, left: _Terms, right: _Terms) -> _Terms:
        return self.add_terms((first | second for first in left for second in right), {})

    def add_terms(self, terms: Iterable[frozenset[Node]], target: _Terms) -> _Terms:
        """`target` with the terms added. Repeats count as work, or crossing a sum with itself could take hours."""
        for term in terms:
            target[term] = None
            self.work += 1 + len(term) // 10
            if len(target) > MAX_TERMS or self.work > _MAX_WORK:
                raise ExpressionError(f"it expands to over {MAX_TERMS:,} terms. Use fewer predictors or interactions.")
        return target


def _advice_on(node: Node) -> str:
    """Advice for an error about something that stands where a term should."""
    if isinstance(node, Text):
        return f"Name a column without quotes, or in backticks where it has spaces: `{node.value}`."
    if node.symbols == ("|",):
        return f"There are no random effects. For fixed ones, end the formula with | {show(node.operands[1])}."
    return "Name a column, and put arithmetic inside I(), as in I(x/100)."
