"""A design restated for reading: a ratio as one column, a square as a square, or one predictor held at a value."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import combinations_with_replacement

import numpy as np

from reportgen.data.prepare.evaluate import evaluate
from reportgen.data.table import Column, Numbers, Table, as_categories
from reportgen.expressions.syntax import Name, Node, Number, Operation, function_of, names_in, show
from reportgen.stats.arrays import extreme_rows, rowwise
from reportgen.stats.design.matrix import Design
from reportgen.stats.design.variables import Variable
from reportgen.stats.inference.predictors import Predictor
from reportgen.stats.results import Array

_TRANSFORMATIONS = ("I", "log", "log2", "log10", "log1p", "sqrt", "exp", "abs", "poly")
_MOST_SEARCHED = 40
_TRIAL_ROWS = 64
_FEWEST_ROWS = 12
"""On fewer rows, one column may equal the product of two by chance."""


def with_whole_quantities(design: Design) -> Design:
    """Each quantity made of several columns, such as a / b, becomes a column named `I(a/b)`.

    Its logarithm or square is then read as that of any column. A product beside one of its own factors stays as it
    is, since it is an interaction by another name.
    """
    mains = {variable.moving_columns[0] for variable in design.variables if len(variable.moving_columns) == 1}
    columns: dict[str, Column] = {}
    restated = {}
    for variable in design.variables:
        core = _untransformed(variable.node)
        is_product = isinstance(core, Operation) and set(core.symbols) == {"*"}
        if variable.levels or len(variable.moving_columns) < 2 or (is_product and mains & set(variable.columns)):
            continue
        name = f"I({show(core)})"
        columns[name] = evaluate(core, design.table, variable.summaries)
        if isinstance(columns[name], Numbers):
            node = Name(name) if variable.name == name else _substituted(variable.node, core, Name(name))
            restated[variable] = replace(variable, node=node)
    if not restated:
        return design
    return _with_variables(design, replace(design.table, columns=design.table.columns | columns), restated)


def with_products(design: Design) -> Design:
    """A column that is a multiple of another's square, or of the product of two, is restated as that product.

    Data sets often come with `expersq` beside `exper`, and neither can change while the other is held fixed.
    """
    plain = [one for one in design.variables if isinstance(one.node, Name) and not one.levels]
    if not 2 <= len(plain) <= _MOST_SEARCHED or design.n < _FEWEST_ROWS:
        return design
    values = {one: design.on_model_rows(one.values) for one in plain}
    # Each column's extremes are among the rows tried first, so that a rare dummy is not 0 in all of them.
    extremes = [end for column in values.values() for end in extreme_rows(column)]
    rows = np.append(np.linspace(0, design.n - 1, _TRIAL_ROWS, dtype=int), extremes)
    trial = {one: column[rows] for one, column in values.items() if np.ptp(column[rows])}
    nodes = {one: one.node for one in trial}
    pairs = list(combinations_with_replacement(trial, 2))
    products = np.reshape([trial[first] * trial[second] for first, second in pairs], (-1, len(rows)))
    for variable in reversed(trial):
        for pair in np.flatnonzero(np.isfinite(_multiple(trial[variable], products))):
            first, second = pairs[pair]
            is_repeat = any(np.isfinite(_multiple(trial[variable], trial[one])) for one in (first, second))
            if is_repeat or variable.name in names_in(nodes[first], nodes[second]):
                continue
            products_of_rows = np.asarray(rowwise(np.multiply, values[first], values[second]))
            if np.isfinite(multiple := _multiple(np.asarray(values[variable]), products_of_rows)):
                product = Operation("chain", ("*", "*"), (Number(float(multiple)), nodes[first], nodes[second]))
                nodes = {one: _substituted(node, variable.node, product) for one, node in nodes.items()}
                break
    restated = {one: replace(one, node=node) for one, node in nodes.items() if node != one.node}
    return _with_variables(design, design.table, restated) if restated else design


def _multiple(column: Array, others: Array) -> Array:
    """What each of the others must be multiplied by to give the column, to six digits; NaN where nothing does."""
    multiples = others @ column / np.einsum("...i,...i", others, others)
    gaps = np.abs(column - multiples[..., None] * others).max(axis=-1)
    return np.where(gaps <= 1e-6 * np.abs(column).max(), multiples, np.nan)


def holding(predictor: Predictor, value: Column) -> Design:
    """The design as if the predictor had this one value in every row."""
    design = predictor.design
    column = value.take(np.zeros(len(design.table), np.intp))
    table = replace(design.table, columns=design.table.columns | {predictor.name: column})
    held = {}
    for variable in predictor.variables:
        values = variable.values_from(table) if predictor.is_column else as_categories(column).codes
        held[variable] = replace(variable, values=values)
    return _with_variables(design, table, held)


def _untransformed(node: Node) -> Node:
    """An expression without the transformations round it: of log((a / b)^2), a / b."""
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
