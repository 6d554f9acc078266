"""What may stand in an expression that computes a value for each row: a filter, or a formula's variable."""

from dataclasses import dataclass

from reportgen.errors import suggest
from reportgen.expressions.parser import COMPARISONS, parse
from reportgen.expressions.syntax import (
    DOT,
    ExpressionError,
    Logical,
    Name,
    Node,
    Number,
    Operation,
    Text,
    function_of,
    show,
)

ELEMENTWISE = ("I", "log", "log2", "log10", "log1p", "exp", "sqrt", "abs", "is.na")
MAX_DEGREE = 25


@dataclass(frozen=True)
class Filter:
    text: str
    condition: Node


def parse_filter(text: str) -> Filter:
    condition = parse(text)
    check_value(condition, ELEMENTWISE)
    return Filter(text, condition)


def check_variable(node: Node) -> None:
    """Check one variable of a formula. Only here, outermost, may `factor` and `poly` stand."""
    inner = (*ELEMENTWISE, "scale")
    if isinstance(node, Operation) and function_of(node) in ("factor", "poly"):
        if function_of(node) == "poly":
            poly_arguments(node)
        else:
            _check_one_argument(node)
        node = node.operands[0]
    check_value(node, inner)


def poly_arguments(node: Operation) -> tuple[int, bool]:
    """The degree, and whether the powers are raw, in poly(x, 2) or poly(x, degree = 2, raw = TRUE)."""
    given = dict(zip((key or "degree" for key in node.symbols[2:]), node.operands[1:], strict=True))
    complete = bool(node.operands) and not node.symbols[1] and len(given) == len(node.operands) - 1
    degree, raw = given.pop("degree", Number(1)), given.pop("raw", Logical(False))
    order = degree.value if isinstance(degree, Number) else 0
    if complete and not given and isinstance(raw, Logical) and order in range(1, MAX_DEGREE + 1):
        return int(order), raw.value
    raise ExpressionError(
        f"{show(node)} should read poly(x, 2) or poly(x, 2, raw = TRUE), of degree 1 to {MAX_DEGREE}."
    )


def check_value(node: Node, functions: tuple[str, ...]) -> None:
    if node == DOT or (isinstance(node, Name) and node.level is not None):
        raise ExpressionError(f'"{show(node)}" cannot stand here. Name a column.')
    if not isinstance(node, Operation):
        return
    operands = node.operands
    if function := function_of(node):
        if function in ("factor", "poly") and "scale" in functions:
            raise ExpressionError(f"{function}() cannot stand inside another function. Make it a term of its own.")
        if function not in functions:
            known = (*functions, "factor", "poly") if "scale" in functions else functions
            raise ExpressionError(f'there is no function "{function}".{suggest(function, known)}')
        _check_one_argument(node)
    elif "%in%" in node.symbols:
        choices = operands[-1]
        if len(operands) > 2 or not isinstance(choices, Operation) or function_of(choices) != "c":
            raise ExpressionError('%in% takes a list: region %in% c("North", "South").')
        if not all(_is_constant(choice) for choice in choices.operands):
            raise ExpressionError("c() holds only numbers and quoted text.")
        operands = operands[:1]
    elif "=" in node.symbols:
        raise ExpressionError("write == to compare two values.")
    elif node.symbols[:1] in (("~",), (":",)):
        raise ExpressionError(f'"{node.symbols[0]}" cannot stand in {show(node)}. Write * for a product.')
    elif len(operands) > 2 and node.symbols[0] in COMPARISONS:
        raise ExpressionError(f"{show(node)} chains comparisons. Join them with &, as in 1 < x & x < 5.")
    for operand in operands:
        check_value(operand, functions)


def _is_constant(node: Node) -> bool:
    if isinstance(node, Operation):
        return node.kind == "prefix" and node.symbols == ("-",) and isinstance(node.operands[0], Number)
    return isinstance(node, Number | Text | Logical)


def _check_one_argument(node: Operation) -> None:
    if node.symbols[1:] != ("",):
        raise ExpressionError(f"{node.symbols[0]}() takes one value, as in {node.symbols[0]}(x).")
