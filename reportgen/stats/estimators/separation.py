"""Separation: some terms predict some rows' responses perfectly, so their coefficients grow without end.

As Stata does, those rows are set aside. The terms then do not vary in the rows that are left, and are aliased.
"""

from dataclasses import replace

import numpy as np

from reportgen.data.table import Categories
from reportgen.errors import DataError
from reportgen.stats.arrays import Mask, Vector, blocks, rowwise, value_blocks
from reportgen.stats.design.compared import also_dropped
from reportgen.stats.design.matrix import Design, Term
from reportgen.stats.design.variables import Variable
from reportgen.stats.estimators.factorization import Factorization
from reportgen.stats.estimators.rank import Aliasing
from reportgen.stats.groups import lone_rows
from reportgen.stats.results import Array

_STILL, _MOVING = 1e-7, 1e-3
"""Steps of η. A separated row keeps moving by about 1, while the others settle."""


def separated_rows(step: Vector, bounds: Vector, working: Array) -> Mask:
    """The rows that a step of η takes toward the bound at which their response lies, if it moves no other row.

    Such a step proves separation, by one term or by several together: any multiple of it raises the likelihood.
    """
    for rows in blocks(len(step), 4):
        away = np.where(step[rows] * bounds[rows] > 0, 0.0, np.abs(step[rows]))
        if (away > _STILL + 1e-14 * np.abs(working[rows])).any():
            return np.zeros(len(step), bool)
    return np.concatenate([toward > _MOVING for toward in value_blocks(rowwise(np.multiply, step, bounds))])


def set_aside(design: Design, rows: Mask, rank: int, coefficients: Array) -> Design | None:
    """The design without these rows; None unless some combination of its `rank` columns is 0 in all the others.

    A row with a wild value, such as 999999999, can move while the others only seem still. Absorbed effects are not
    among the columns, so with them the step is taken at its word.
    """
    reduced, y = design.keeping(~rows), design.y[~rows]
    reduced_rank = Factorization(reduced).rank if reduced.n and not design.absorbed else None
    if reduced_rank is not None and reduced_rank >= rank:
        return None
    # Nothing is left to explain, or nothing to explain it with.
    if not y.any() or (design.success is not None and y.all()) or reduced_rank == 0:
        terms = " with ".join(f'"{term.name}"' for term in _separating_terms(design, coefficients))
        raise DataError(
            f'{terms} predicts "{design.response.name}" perfectly in {design.table.origin.name}, so the likelihood '
            "has no maximum. Remove the term if it is a consequence of the response; else add rows, or use "
            "family: linear."
        )
    dropped = also_dropped(design.dropped, "separated", rows)
    if reduced.absorbed and not (lone := lone_rows(list(reduced.absorbed.sets.values()))).all():
        reduced, dropped = reduced.keeping(~lone), also_dropped(dropped, "lone", lone)
    variables = {variable: _with_reference_present(variable, reduced) for variable in design.variables}
    recoded = (replace(term, variables=tuple(variables[old] for old in term.variables)) for term in reduced.terms)
    return replace(reduced, dropped=dropped, terms=tuple(recoded))


def _with_reference_present(variable: Variable, design: Design) -> Variable:
    """Where the reference level's rows are gone, the next level takes its place, so that the others keep a meaning."""
    if not variable.levels or not (first := int(variable.values[design.locate()].min())):
        return variable
    others = (code for code in range(len(variable.levels)) if code != first)
    factor = Categories(variable.values, variable.levels).reordered([first, *others])
    return replace(variable, values=factor.codes, levels=factor.levels)


def _separating_terms(design: Design, coefficients: Array) -> list[Term]:
    """The fewest terms, taken in order of their part in η, that put every response of 0 below all the others."""

    def contribution(term: Term) -> Array:
        slopes = coefficients[design.places[term]]
        return np.concatenate([slopes @ term.at(design.locate(rows)) for rows in design.blocks()])

    terms = sorted(design.terms[design.intercept :], key=lambda term: -contribution(term).std())
    eta, zero = np.zeros(design.n), design.y == 0
    for count, term in enumerate(terms, 1):
        eta += contribution(term)
        if eta[zero].max() <= eta[~zero].min():
            return terms[:count]
    return terms


def lost_coefficients(original: Design, reduced: Design, aliasing: Aliasing) -> tuple[str, ...]:
    """The coefficients that are aliased only because the separated rows were set aside."""
    if reduced.n == original.n:
        return ()
    before = Factorization(replace(original, terms=reduced.terms).demeaned()).aliasing.aliased
    return tuple(reduced.names[column] for column in np.setdiff1d(aliasing.aliased, before))
