"""An expression that gives a value for each row: a derived column, a filter, or a formula's variable."""

from collections.abc import Iterator
from dataclasses import dataclass

from reportgen.errors import suggest
from reportgen.expressions import functions
from reportgen.expressions.functions import FUNCTIONS, SETTINGS, SHIFTS, STEPS, SUMMARIES, arguments, listed
from reportgen.expressions.parser import COMPARISONS, parse
from reportgen.expressions.syntax import (
    DOT,
    ExpressionError,
    Logical,
    Name,
    Node,
    Text,
    calls,
    function_of,
    map_operands,
    names_in,
    show,
    walk,
)

_SYNONYMS = {"C": "factor", "i": "factor", "as.factor": "factor", "ln": "log", "l": "lag", "L": "lag", "d": "diff"}
"""What patsy, fixest, R and Stata call our functions."""


@dataclass(frozen=True)
class Expression:
    text: str
    node: Node


def parse_expression(text: str) -> Expression:
    node = parse(text)
    check_expression(node)
    return Expression(" ".join(text.split()), node)


def parse_filter(text: str) -> Expression:
    return Expression(text, with_implicit_columns(parse_expression(text).node))


def with_implicit_columns(node: Node) -> Node:
    """The tree with each lag, and each step function such as year(date), replaced by a column named by its text.

    A lag must be taken before any filter. A step function has no slope, so an effect is per unit of its result.
    """
    function = function_of(node)
    if function in SHIFTS or (function in STEPS and names_in(node) and not _has_summary(node)):
        check_expression(node)
        return Name(show(node), definition=node)
    return map_operands(with_implicit_columns, node)


def implicit_columns(*nodes: Node) -> dict[str, Node]:
    """The columns that `with_implicit_columns` left in these nodes, with their definitions."""
    return {part.name: part.definition for part in walk(*nodes) if isinstance(part, Name) and part.definition}


def _has_summary(node: Node) -> bool:
    return bool(calls(node, *SUMMARIES, "scale")) or any(map(functions.band_count, calls(node, "cut")))


def has_shift(node: Node) -> bool:
    return bool(calls(node, *SHIFTS))


def same_row_columns(node: Node) -> Iterator[str]:
    """The columns whose value in a row enters that same row's result, unlike those in a lag or a mean."""
    if isinstance(node, Name):
        yield node.name
    elif function_of(node) not in ("lag", "lead", *SUMMARIES):
        for operand in node.operands:
            yield from same_row_columns(operand)


def check_variable(node: Node) -> None:
    """Check one variable of a formula. Only the outermost call may be `poly`."""
    if function_of(node) == "poly":
        functions.poly_arguments(node)
        node = node.operands[0]
    check_expression(node)


def check_expression(node: Node) -> None:
    """Check a derived column or a filter. Only the outermost call may be `factor`."""
    if function_of(node) == "factor":
        node = arguments(node)["x"]
    _check(node)


def _check(node: Node) -> None:
    if node == DOT or (isinstance(node, Name) and node.level is not None):
        raise ExpressionError(f'"{show(node)}" cannot stand here. Name a column.')
    for operand in _call_operands(node) if node.kind == "call" else _operator_operands(node):
        _check(operand)


def _call_operands(call: Node) -> list[Node]:
    """Check a call's constant arguments, and return the others: those that have a value for each row."""
    function = call.symbols[0]
    if function in ("factor", "poly"):
        raise ExpressionError(f"{function}() cannot stand inside another function. Make it a term of its own.")
    if function not in FUNCTIONS:
        raise ExpressionError(f'there is no function "{function}".{_advice_on(function)}')
    bound = arguments(call)
    if function in SHIFTS:
        if "k" in bound and len(listed(bound["k"])) > 1:
            raise ExpressionError(f"{show(call)} is several columns, so it can only stand as a term of a formula.")
        functions.integer_argument(call, "k", 1)
    elif function == "round" and abs(functions.integer_argument(call, "digits", 0)) > 15:
        raise ExpressionError(f"{show(call)} may have 15 digits at most.")
    elif function == "cut":
        functions.cut_arguments(call)
    elif not functions.flag(call, "na.rm", True):
        raise ExpressionError(f"{function}() always passes over missing values. Remove na.rm from {show(call)}.")
    groups = listed(bound.pop("by")) if "by" in bound else ()
    if any(isinstance(group, Text) for group in groups):
        raise ExpressionError(f"by in {show(call)} takes columns. Write their names without quotes.")
    return [*(node for name, node in bound.items() if name not in SETTINGS), *groups]


def _advice_on(function: str) -> str:
    """Advice for an error about an unknown function. A header such as `Area (m²)` reads as a call too."""
    nearest = suggest(_SYNONYMS.get(function, function), FUNCTIONS)
    if nearest.endswith("?"):
        return nearest
    return f" If it is a column's name, put backticks round all of it. Otherwise choose from: {', '.join(FUNCTIONS)}."


def _operator_operands(node: Node) -> tuple[Node, ...]:
    """Check the use of an operator, and return its operands that have a value for each row."""
    operands = node.operands
    if "%in%" in node.symbols:
        choices = operands[-1]
        if len(operands) > 2 or listed(choices) == (choices,):
            raise ExpressionError('%in% takes a list: region %in% c("North", "South").')
        if any(functions.number(item) is None and not isinstance(item, Text | Logical) for item in listed(choices)):
            raise ExpressionError("c() holds only numbers and quoted text.")
        return operands[:1]
    if "=" in node.symbols:
        raise ExpressionError("write == to compare two values.")
    if node.symbols[:1] in (("~",), (":",)):
        raise ExpressionError(f'"{node.symbols[0]}" cannot stand in {show(node)}. Write * for a product.')
    if len(operands) > 2 and node.symbols[0] in COMPARISONS:
        raise ExpressionError(f"{show(node)} chains comparisons. Join them with &, as in 1 < x & x < 5.")
    return operands
