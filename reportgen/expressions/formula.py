"""R's model formulas, expanded to terms as `stats::terms` does."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from reportgen.expressions.parser import parse
from reportgen.expressions.syntax import (
    DOT,
    ExpressionError,
    Name,
    Node,
    Number,
    Operation,
    function_of,
    names_in,
    rename,
    show,
    walk,
)
from reportgen.expressions.values import check_variable

MAX_TERMS = 2_000
_MAX_WORK = 200_000

Term = tuple[Node, ...]
"""The variables that one term multiplies, in the order of their first appearance in the formula."""
_Terms = dict[frozenset[Node], None]


@dataclass(frozen=True)
class Terms:
    """A formula written out: main effects first, then interactions by order."""

    response: Node
    intercept: bool
    terms: tuple[Term, ...]

    @property
    def columns(self) -> tuple[str, ...]:
        """The response's columns, then the predictors'."""
        return names_in(self.response, *(variable for term in self.terms for variable in term))


@dataclass(frozen=True)
class Formula:
    text: str
    response: Node
    right: Node

    @property
    def has_dot(self) -> bool:
        return DOT in walk(self.right)

    @property
    def columns(self) -> tuple[str, ...]:
        """The columns that the text names, even to remove them. `.` is not expanded."""
        return names_in(self.response, self.right)

    def expand(self, columns: Sequence[str] = (), resolve: Callable[[str], str] = str) -> Terms:
        """`.` stands for those `columns` that the response does not use. `resolve` gives each name's one spelling."""
        response = rename(self.response, resolve)
        taken = names_in(response)
        expansion = _Expansion([Name(column) for column in columns if column not in taken])
        found = expansion.terms(rename(self.right, resolve), True)
        if frozenset([response]) in found:
            raise ExpressionError(f"{show(response)} is both the response and a predictor. Remove it from one side.")
        terms = (tuple(sorted(term, key=expansion.order.__getitem__)) for term in sorted(found, key=len))
        return Terms(response, expansion.intercept, tuple(terms))


def term_name(term: Term) -> str:
    return ":".join(map(show, term))


def parse_formula(text: str) -> Formula:
    node = parse(text)
    if not isinstance(node, Operation) or node.kind != "chain" or node.symbols != ("~",):
        raise ExpressionError("a formula has one ~ between the response and the predictors, as in y ~ x1 + x2.")
    formula = Formula(" ".join(text.split()), *node.operands)
    check_variable(formula.response)
    if function_of(formula.response) in ("factor", "poly") or not names_in(formula.response):
        raise ExpressionError(f"{show(formula.response)} cannot be the response. Name one column of numbers.")
    expanded = formula.expand()
    if not (expanded.terms or expanded.intercept or formula.has_dot):
        raise ExpressionError("it leaves nothing to estimate. Add a predictor, or keep the intercept.")
    return formula


class _Expansion:
    def __init__(self, others: list[Name]) -> None:
        self.others = others
        self.intercept = True
        self.work = 0
        self.order: dict[Node, int] = {}

    def terms(self, node: Node, adding: bool) -> _Terms:
        if node in (Number(0), Number(1)):
            self.intercept = (node == Number(1)) == adding
            return {}
        if node == DOT:
            return self.limited(map(self.variable, self.others), {})
        if isinstance(node, Name) or (function_of(node) and names_in(node)):
            check_variable(node)
            return {self.variable(node): None}
        if isinstance(node, Operation):
            if node.kind == "group" or (node.kind, node.symbols) == ("prefix", ("+",)):
                return self.terms(node.operands[0], adding)
            if (node.kind, node.symbols) == ("prefix", ("-",)):
                self.terms(node.operands[0], not adding)
                return {}
            if node.kind == "chain" and set(node.symbols) <= set("+-*:^"):
                return self.power(node, adding) if node.symbols == ("^",) else self.chain(node, adding)
            if function_of(node):
                check_variable(node)
        raise ExpressionError(
            f"{show(node)} is not a term. Name a column without quotes, and put arithmetic inside I(), as in I(x/100)."
        )

    def variable(self, node: Node) -> frozenset[Node]:
        self.order.setdefault(node, len(self.order))
        return frozenset([node])

    def chain(self, node: Operation, adding: bool) -> _Terms:
        if node.symbols[0] in "*:" and any(isinstance(operand, Number) for operand in node.operands):
            raise ExpressionError(f"{show(node)} multiplies by a number. Write I({show(node).replace(':', '*')}).")
        left = self.terms(node.operands[0], adding)
        for symbol, operand in zip(node.symbols, node.operands[1:], strict=True):
            right = self.terms(operand, adding != (symbol == "-"))
            if symbol == "-":
                for term in right:
                    left.pop(term, None)
            elif symbol == ":":
                left = self.products(left, right)
            else:
                left = self.limited([*right, *(self.products(left, right) if symbol == "*" else ())], left)
        return left

    def power(self, node: Operation, adding: bool) -> _Terms:
        base, exponent = node.operands
        if not isinstance(exponent, Number) or exponent.value < 1 or exponent.value % 1:
            raise ExpressionError(
                f"^ in {show(node)} takes a whole number. For a power of a column, write I({show(node)})."
            )
        single = crossed = self.terms(base, adding)
        if len(single) == 1 and exponent.value > 1 and DOT not in walk(base):
            # R reads x^2 as x, which nobody who types it means.
            raise ExpressionError(f"outside I(), ^ crosses terms, so {show(node)} adds nothing. Write I({show(node)}).")
        for _ in range(min(int(exponent.value), len(single)) - 1):
            crossed = self.products(single, crossed)
        return crossed

    def products(self, left: _Terms, right: _Terms) -> _Terms:
        return self.limited((first | second for first in left for second in right), {})

    def limited(self, terms: Iterable[frozenset[Node]], found: _Terms) -> _Terms:
        """Add the terms to `found`. Repeats count as work too, or crossing a sum with itself could go on for hours."""
        for term in terms:
            found[term] = None
            self.work += 1 + len(term) // 10
            if len(found) > MAX_TERMS or self.work > _MAX_WORK:
                raise ExpressionError(f"it expands to over {MAX_TERMS:,} terms. Use fewer predictors or interactions.")
        return found
