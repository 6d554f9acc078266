"""Any smooth function of a model's coefficients, by the delta method. Equals `car::deltaMethod`, but with t."""

from dataclasses import replace

import numpy as np

from reportgen.data.table import Column, Numbers, Table
from reportgen.errors import ConfigError
from reportgen.expressions.expression import Expression, check_expression
from reportgen.expressions.functions import EXTREMES, MATHS, STEPS
from reportgen.expressions.hypothesis import INTERCEPT, sign_outermost
from reportgen.expressions.syntax import ExpressionError, Name, Node, Number, Operation, function_of, names_in, show
from reportgen.stats.arrays import quiet
from reportgen.stats.covariance.sandwich import Covariance
from reportgen.stats.design.derivatives import coded_slope
from reportgen.stats.design.matrix import Design
from reportgen.stats.design.variables import Variable
from reportgen.stats.inference.delta import delta_method
from reportgen.stats.inference.hypotheses import find_coefficient, place_of_coefficient
from reportgen.stats.results import FunctionEstimate

_FUNCTIONS = (*(name for name in MATHS if name not in STEPS), *EXTREMES)
_OPERATORS = {"+", "-", "*", "/", "^"}


def function_of_coefficients(design: Design, stated: Expression, where: str) -> Expression:
    """The expression with each coefficient as a column, under the design's name for it."""
    node = _resolved(stated.node, design, where)
    try:
        check_expression(node)
    except ExpressionError as error:
        raise ConfigError(f"{where}: {error}") from None
    if not names_in(node):
        raise ConfigError(f"{where}: {stated.text} has no coefficient in it. Write one, as in 4 * {design.names[-1]}.")
    return Expression(stated.text, node)


def _resolved(node: Node, design: Design, where: str) -> Node:
    """log(price) is that term's coefficient where the model has the term, and else the log of price's coefficient."""
    node = sign_outermost(node)
    if isinstance(node, Number):
        return node
    if isinstance(node, Operation) and show(node) != INTERCEPT and node.symbols[:1] != (":",):
        is_function = function_of(node) in _FUNCTIONS and find_coefficient(design, show(node)) is None
        if is_function or (node.kind != "call" and set(node.symbols) <= _OPERATORS):
            return replace(node, operands=tuple(_resolved(operand, design, where) for operand in node.operands))
        if node.kind != "call":
            raise ConfigError(
                f"{where}: {show(node)} has no standard error. Use coefficients, numbers, + - * / ^ and the functions "
                f"{', '.join(_FUNCTIONS)}. To test an equation, list it under hypotheses."
            )
    return Name(design.names[place_of_coefficient(design, show(node), where)])


@quiet
def estimate(cov: Covariance, function: Expression, confidence: float) -> FunctionEstimate:
    """The function's value and test; NaN unless it is the same whichever dependent column is left out."""
    design, aliasing = cov.fitted.design, cov.fitted.aliasing
    # A second solution, which fits as well. At the first alone, the square of an aliased coefficient would look flat.
    solutions = np.array([aliasing.padded(cov.fitted.coefficients)] * 2)
    solutions[1, aliasing.aliased] = 1.0
    solutions[1, aliasing.kept] -= aliasing.multiples.sum(axis=1)
    places = {name: design.names.index(name) for name in names_in(function.node)}
    columns: dict[str, Column] = {name: Numbers(solutions[:, place].copy()) for name, place in places.items()}
    table = Table(columns, np.arange(2), design.table.origin)
    variable, gradients = Variable(function.node, np.zeros(0)), np.zeros(solutions.shape)
    for name, place in places.items():
        gradients[:, place] = coded_slope(variable, name, table)[0]
    value = variable.values_from(table)[0] if aliasing.estimable(gradients).all() else np.nan
    (test,) = delta_method(cov, np.append(value, gradients[0])[None], confidence)
    return FunctionEstimate(**vars(test), expression=function.text)
