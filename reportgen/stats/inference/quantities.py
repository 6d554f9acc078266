"""A design restated for reading: with a ratio as one column, or with one predictor held at a value."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from reportgen.data.prepare.evaluate import evaluate
from reportgen.data.table import Column, Numbers, Table
from reportgen.expressions.syntax import Name, Node, Operation, function_of, names_in, show
from reportgen.stats.design.matrix import Design
from reportgen.stats.design.variables import Variable, argument
from reportgen.stats.inference.predictors import Predictor

_TRANSFORMATIONS = ("I", "log", "log2", "log10", "log1p", "sqrt", "exp", "abs", "poly")


def with_whole_quantities(design: Design) -> Design:
    """Each quantity made of several columns, such as a / b, becomes a column named `I(a/b)`.

    Its logarithm or square is then read as that of any column. A product beside one of its own factors stays as it
    is, since it is an interaction by another name.
    """
    alone = {variable.moving_columns[0] for variable in design.variables if len(variable.moving_columns) == 1}
    columns: dict[str, Column] = {}
    restated = {}
    for variable in design.variables:
        core = _core(variable.node)
        is_product = isinstance(core, Operation) and set(core.symbols) == {"*"}
        if variable.levels or len(variable.moving_columns) < 2 or (is_product and alone & set(variable.columns)):
            continue
        name = f"I({show(core)})"
        columns[name] = evaluate(core, design.table, variable.summaries)
        if isinstance(columns[name], Numbers):
            node = Name(name) if variable.name == name else _substituted(variable.node, core, Name(name))
            restated[variable] = replace(variable, node=node)
    if not restated:
        return design
    return _with_variables(design, replace(design.table, columns=design.table.columns | columns), restated)


def holding(predictor: Predictor, value: Column) -> Design:
    """The design as if the predictor had this one value in every row."""
    design = predictor.design
    column = value.take(np.zeros(len(design.table), np.intp))
    table = replace(design.table, columns=design.table.columns | {predictor.name: column})
    held = {}
    for variable in predictor.variables:
        if not predictor.is_column:
            values = column.codes  # type: ignore[union-attr]
        elif variable.levels:
            values = variable.coded_from(table).argmax(axis=0)
        else:
            values = evaluate(argument(variable.node), table, variable.summaries).values  # type: ignore[union-attr]
        held[variable] = replace(variable, values=values)
    return _with_variables(design, table, held)


def _core(node: Node) -> Node:
    """What is left without the transformations round it: of log((a / b)^2), a / b."""
    while isinstance(node, Operation) and (node.kind != "call" or function_of(node) in _TRANSFORMATIONS):
        moving = [operand for operand in node.operands if names_in(operand)]
        if len(moving) != 1 or (node.kind == "chain" and node.symbols != ("^",)):
            break
        node = moving[0]
    return node


def _substituted(node: Node, old: Node, new: Node) -> Node:
    if node == old:
        return new
    if isinstance(node, Operation):
        return replace(node, operands=tuple(_substituted(operand, old, new) for operand in node.operands))
    return node


def _with_variables(design: Design, table: Table, new: Mapping[Variable, Variable]) -> Design:
    terms = (replace(term, variables=tuple(new.get(one, one) for one in term.variables)) for term in design.terms)
    return replace(design, table=table, terms=tuple(terms))
