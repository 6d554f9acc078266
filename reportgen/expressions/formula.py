"""R's model formulas, with the parts that | sets apart in fixest: `y ~ x | state + year | price ~ tax`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import chain

from reportgen.expressions.expression import check_variable, implicit_columns, with_implicit_columns
from reportgen.expressions.functions import SHIFTS, arguments, listed
from reportgen.expressions.parser import parse
from reportgen.expressions.syntax import (
    DOT,
    ExpressionError,
    Name,
    Node,
    Operation,
    calls,
    function_of,
    map_operands,
    names_in,
    rename,
    show,
    walk,
)
from reportgen.expressions.terms import MAX_TERMS, Expansion, Term

_ORDER = "The order is y ~ predictors | absorbed effects | endogenous ~ instruments, and the middle part is optional."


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
        return tuple(dict.fromkeys(chain(*self.terms, *self.instruments)))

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
        return bool(calls(self.right, "event"))

    @property
    def columns(self) -> tuple[str, ...]:
        """The columns that the text names, even to remove them. `.` is not expanded."""
        return names_in(self.response, self.right, *self._parts_after_bar)

    @property
    def implicit_columns(self) -> dict[str, Node]:
        """Those of `columns` that are calls such as lag(x), with their definitions."""
        return implicit_columns(self.response, self.right, *self._parts_after_bar)

    @property
    def _parts_after_bar(self) -> list[Node]:
        return [*chain(*self.absorbed), *filter(None, (self.endogenous, self.instruments))]

    def expand(self, columns: Sequence[str] = (), resolve: Callable[[str], str] = str) -> Terms:
        """The terms, with `.` standing for the `columns` that have no other role. `resolve` respells each name."""
        response = rename(self.response, resolve)
        taken = set(map(resolve, names_in(self.response, *self._parts_after_bar, *calls(self.right, "event"))))
        right = Expansion(rename(self.right, resolve), [column for column in columns if column not in taken])
        terms, event = _without_event(right.terms)
        endogenous, instruments = (_instrumental_terms(side, resolve) for side in (self.endogenous, self.instruments))
        _check_roles(
            {
                "the response": [(response,)],
                "a predictor": terms,
                "endogenous": endogenous,
                "an instrument": instruments,
            }
        )
        absorbed = tuple(tuple(rename(variable, resolve) for variable in effects) for effects in self.absorbed)
        intercept = right.intercept or bool(absorbed)
        return Terms(response, intercept, (*terms, *endogenous), absorbed, endogenous, instruments, event)


def term_name(term: Term) -> str:
    return ":".join(map(show, term))


def parse_formula(text: str) -> Formula:
    formula = _split_formula(" ".join(text.split()), with_implicit_columns(_with_each_lag(parse(text))))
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
    if node.kind != "call":
        return map_operands(_with_each_lag, node)
    if function_of(node) not in SHIFTS or len(lags := listed(arguments(node).get("k", node))) < 2:
        return node
    if len(lags) > MAX_TERMS:
        raise ExpressionError(f"{show(node)} is {len(lags):,} terms, and the limit is {MAX_TERMS:,}. Use fewer lags.")
    terms = tuple(Operation("call", node.symbols, (node.operands[0], lag)) for lag in lags)
    return Operation("group", (), (Operation("chain", ("+",) * (len(terms) - 1), terms),))


def _split_formula(text: str, node: Node) -> Formula:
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
    return Formula(text, sides[0], predictors, _absorbed(later[0]) if later else (), endogenous, instruments)


def _joined_by(symbol: str, node: Node) -> tuple[Node, ...]:
    """The operands of a run of this operator, as a, b and c in a + b + c. Any other node is its only operand."""
    if node.kind == "chain" and set(node.symbols) == {symbol}:
        return tuple(inner for operand in node.operands for inner in _joined_by(symbol, operand))
    return (node,)


def _absorbed(node: Node) -> tuple[Term, ...]:
    sets: dict[frozenset[Node], Term] = {}
    for effects in _joined_by("+", node):
        variables = tuple(dict.fromkeys(map(_grouping, _joined_by("^", effects))))
        sets.setdefault(frozenset(variables), variables)
    return tuple(sets.values())


def _grouping(node: Node) -> Node:
    """A variable whose values are absorbed levels, without the `factor()` that its place after the | implies."""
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
    return node.operands[0] if function_of(node) == "factor" else node


def _instrumental_terms(side: Node | None, resolve: Callable[[str], str]) -> tuple[Term, ...]:
    """The terms on one side of `endogenous ~ instruments`."""
    if side is None:
        return ()
    terms = Expansion(rename(side, resolve)).terms
    if not terms or calls(side, "event") or DOT in walk(side):
        raise ExpressionError(
            f"{show(side)} cannot stand there. Name the endogenous terms and their instruments, "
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


def _check_roles(roles: dict[str, Sequence[Term]]) -> None:
    role_of: dict[frozenset[Node], str] = {}
    for role, terms in roles.items():
        for term in terms:
            if (first := role_of.setdefault(frozenset(term), role)) != role:
                raise ExpressionError(f"{term_name(term)} is both {first} and {role}. Remove it from one side.")
