"""R's model formulas, expanded to terms as `stats::terms` does."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from reportgen.expressions.expression import check_variable, implicit_columns, with_implicit_columns
from reportgen.expressions.formula_parts import split_parts
from reportgen.expressions.functions import SHIFTS, arguments, listed
from reportgen.expressions.parser import parse
from reportgen.expressions.syntax import (
    DOT,
    ExpressionError,
    Name,
    Node,
    Number,
    Operation,
    Text,
    function_of,
    names_in,
    rename,
    show,
    term_key,
    walk,
)

MAX_TERMS = 2_000
_MAX_WORK = 200_000

Term = tuple[Node, ...]
"""The variables that one term multiplies, in the order of their first appearance in the formula."""
_Terms = dict[frozenset[Node], None]


@dataclass(frozen=True)
class Terms:
    """A formula written out: main effects first, then interactions by order, then the endogenous terms."""

    response: Node
    intercept: bool
    """Absorbed effects hold an intercept, so with them factors are coded against a reference level."""
    terms: tuple[Term, ...]
    absorbed: tuple[Term, ...] = ()
    """Each set of absorbed effects, as the variables whose combinations are its levels."""
    endogenous: tuple[Term, ...] = ()
    """Those of `terms` that are instrumented."""
    instruments: tuple[Term, ...] = ()
    event: Node | None = None
    """Each unit's first treated time, in an event study."""

    @property
    def variables(self) -> tuple[Node, ...]:
        """The variables of the predictors and the instruments."""
        return tuple(dict.fromkeys(variable for term in (*self.terms, *self.instruments) for variable in term))

    @property
    def columns(self) -> tuple[str, ...]:
        """The response's columns, then the predictors' and the instruments'."""
        return names_in(self.response, *self.variables)


@dataclass(frozen=True)
class Formula:
    """`response ~ right | absorbed | endogenous ~ instruments`, in fixest's order."""

    text: str
    response: Node
    right: Node
    absorbed: tuple[Term, ...] = ()
    endogenous: Node | None = None
    instruments: Node | None = None

    @property
    def has_dot(self) -> bool:
        return DOT in walk(self.right)

    @property
    def has_event(self) -> bool:
        return any(function_of(node) == "event" for node in walk(self.right))

    @property
    def columns(self) -> tuple[str, ...]:
        """The columns that the text names, even to remove them. `.` is not expanded."""
        return names_in(self.response, self.right, *self._later_parts)

    @property
    def mentioned(self) -> set[str]:
        """The `term_key` of every column and expression among the predictors, also inside a lag."""
        nodes = (self.right, *self._later_parts, *self.implicit_columns.values())
        return {term_key(show(part)) for node in nodes for part in walk(node)}

    @property
    def implicit_columns(self) -> dict[str, Node]:
        """Those of `columns` that are calls such as lag(x), with their definitions."""
        return implicit_columns(self.response, self.right, *self._later_parts)

    @property
    def _later_parts(self) -> list[Node]:
        absorbed = [variable for effects in self.absorbed for variable in effects]
        return [*absorbed, *filter(None, (self.endogenous, self.instruments))]

    def expand(self, columns: Sequence[str] = (), resolve: Callable[[str], str] = str) -> Terms:
        """`.` stands for those `columns` that have no other role. `resolve` gives each name's one spelling."""
        response = rename(self.response, resolve)
        events = (node for node in walk(self.right) if function_of(node) == "event")
        taken = [resolve(name) for name in names_in(self.response, *self._later_parts, *events)]
        expansion = _Expansion([Name(column) for column in columns if column not in taken])
        terms, event = _without_event(expansion.ordered(rename(self.right, resolve)))
        endogenous, instruments = (_listed(part, resolve) for part in (self.endogenous, self.instruments))
        _check_roles(
            {
                "the response": [(response,)],
                "a predictor": terms,
                "endogenous": endogenous,
                "an instrument": instruments,
            }
        )
        absorbed = tuple(tuple(rename(variable, resolve) for variable in effects) for effects in self.absorbed)
        intercept = expansion.intercept or bool(absorbed)
        return Terms(response, intercept, (*terms, *endogenous), absorbed, endogenous, instruments, event)


def term_name(term: Term) -> str:
    return ":".join(map(show, term))


def parse_formula(text: str) -> Formula:
    formula = Formula(" ".join(text.split()), *split_parts(with_implicit_columns(_with_each_lag(parse(text)))))
    check_variable(formula.response)
    if function_of(formula.response) == "poly" or not names_in(formula.response):
        raise ExpressionError(f"{show(formula.response)} cannot be the response. Name one column of numbers.")
    expanded = formula.expand()
    if not (expanded.terms or expanded.event or formula.has_dot):
        if expanded.absorbed:
            raise ExpressionError("it leaves nothing to estimate beside the absorbed effects. Add a predictor.")
        if not expanded.intercept:
            raise ExpressionError("it leaves nothing to estimate. Add a predictor, or keep the intercept.")
    if expanded.event and expanded.endogenous:
        raise ExpressionError("event() does not go with instruments. Make them two models.")
    return formula


def _with_each_lag(node: Node) -> Node:
    """A term such as lag(x, 0:3) becomes the sum of its lags."""
    if not isinstance(node, Operation):
        return node
    if node.kind != "call":
        return replace(node, operands=tuple(map(_with_each_lag, node.operands)))
    if function_of(node) not in SHIFTS or len(lags := listed(arguments(node).get("k", node))) < 2:
        return node
    if len(lags) > MAX_TERMS:
        raise ExpressionError(f"{show(node)} is {len(lags):,} terms, and the limit is {MAX_TERMS:,}. Use fewer lags.")
    calls = tuple(replace(node, operands=(node.operands[0], lag)) for lag in lags)
    return Operation("group", (), (Operation("chain", ("+",) * (len(calls) - 1), calls),))


def _listed(part: Node | None, resolve: Callable[[str], str]) -> tuple[Term, ...]:
    """The terms on one side of `endogenous ~ instruments`."""
    if part is None:
        return ()
    terms, event = _without_event(_Expansion([]).ordered(rename(part, resolve)))
    if event or not terms or DOT in walk(part):
        raise ExpressionError(
            f"{show(part)} cannot stand there. Name the endogenous terms and their instruments, "
            "as in y ~ x | price ~ tax."
        )
    return terms


def _without_event(terms: tuple[Term, ...]) -> tuple[tuple[Term, ...], Node | None]:
    """The ordinary terms, and what `event()` is applied to."""
    events = [term for term in terms if any(function_of(variable) == "event" for variable in term)]
    match events:
        case []:
            return terms, None
        case [(Operation(symbols=("event", ""), operands=(start,)),)]:
            check_variable(start)
            return tuple(term for term in terms if term not in events), start
    raise ExpressionError(
        "event() stands once, as a term of its own, and takes each unit's first treated time: "
        "y ~ x + event(start) | store + year."
    )


def _advice_on(node: Node) -> str:
    """For something that stands where a term should."""
    if isinstance(node, Text):
        return f"Name a column without quotes, or in backticks where it has spaces: `{node.value}`."
    if isinstance(node, Operation) and node.symbols == ("|",):
        return f"There are no random effects. For fixed ones, end the formula with | {show(node.operands[1])}."
    return "Name a column, and put arithmetic inside I(), as in I(x/100)."


def _check_roles(roles: dict[str, Sequence[Term]]) -> None:
    role_of: dict[frozenset[Node], str] = {}
    for role, terms in roles.items():
        for term in terms:
            if (first := role_of.setdefault(frozenset(term), role)) != role:
                raise ExpressionError(f"{term_name(term)} is both {first} and {role}. Remove it from one side.")


class _Expansion:
    def __init__(self, others: list[Name]) -> None:
        self.others = others
        self.intercept = True
        self.work = 0
        self.order: dict[Node, int] = {}

    def ordered(self, node: Node) -> tuple[Term, ...]:
        found = self.terms(node, True)
        return tuple(tuple(sorted(term, key=self.order.__getitem__)) for term in sorted(found, key=len))

    def terms(self, node: Node, adding: bool) -> _Terms:
        if node in (Number(0), Number(1)):
            self.intercept = (node == Number(1)) == adding
            return {}
        if node == DOT:
            return self.limited(map(self.variable, self.others), {})
        if function_of(node) == "event":
            return {self.variable(node): None}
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
        raise ExpressionError(f"{show(node)} is not a term. {_advice_on(node)}")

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
