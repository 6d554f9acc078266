"""The things that a reader can vary, and the mean response as one of them moves."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from reportgen.data.table import Categories, Column, Index, Numbers, Table
from reportgen.stats.arrays import Positions
from reportgen.stats.design.derivatives import coded_slope
from reportgen.stats.design.matrix import Design, Term
from reportgen.stats.design.variables import Variable
from reportgen.stats.fitted import Fitted
from reportgen.stats.inference.averages import mean_response
from reportgen.stats.results import Array

_Coder = Callable[[Index], NDArray[Any]]
"""A variable's coded values at some of the table's rows."""


@dataclass(frozen=True)
class Predictor:
    """A column of the data; or a condition such as I(x > 5), which is varied as a whole."""

    design: Design
    name: str
    variables: tuple[Variable, ...]
    """Those that move with it."""
    factor: Categories | None = None
    """Its level in each of the table's rows, where it is categorical."""
    is_column: bool = True
    by_row: bool = False
    """As for `mean_response`."""

    @cached_property
    def terms(self) -> list[Term]:
        return [term for term in self.design.terms if any(variable in self.variables for variable in term.variables)]

    @property
    def stands_alone(self) -> bool:
        """Whether it is in one term, with no other variable."""
        return len(self.terms) == 1 and len(self.terms[0].variables) == 1

    @property
    def interacts(self) -> tuple[str, ...]:
        own = (self.name,) if self.is_column else self.variables[0].columns
        beside = (name for term in self.terms for variable in term.variables for name in variable.moving_columns)
        return tuple(name for name in dict.fromkeys(beside) if name not in own)

    def at_levels(self, fitted: Fitted) -> tuple[Array, Array]:
        """For each level, the mean response if all the rows had that level; and its gradient."""
        assert self.factor is not None
        return self.at(fitted, self.examples(), len(self.factor.levels))

    def examples(self) -> Column:
        """A value of the column for each level."""
        assert self.factor is not None
        examples: Positions = np.zeros(len(self.factor.levels), np.intp)
        rows = np.flatnonzero(~self.factor.missing)
        # Any row of the table serves, as the model may have set aside all the rows of some level.
        examples[self.factor.codes[rows]] = rows
        column = self.design.table[self.name] if self.is_column else self.factor
        return column.take(examples)

    def at(self, fitted: Fitted, grid: Column, count: int) -> tuple[Array, Array]:
        """The same for each of the `count` values in `grid`."""
        table = replace(self.design.table, columns={self.name: grid}, rows=np.arange(count))
        settled = {
            variable: variable.coded_from(table) if self.is_column else np.eye(count)
            for variable in self.variables
            if variable.columns == (self.name,) or not self.is_column
        }
        # What the grid settles is the same in every row, so it is a multiplier, and one pass serves all the values.
        multipliers = np.ones((count, self.design.width))
        for term in self.terms:
            coded = [settled[one] if one in settled else _ones(one) for one in term.variables]
            multipliers[:, self.design.places[term]] = term.product(coded).T
        mixed = [variable for variable in self.variables if variable not in settled]
        found = []
        for at, some in enumerate(np.split(multipliers, count if mixed else 1)):
            coders: dict[Variable, _Coder] = {one: partial(_ones, one) for one in settled}
            coders |= {one: partial(self._coded_at, one, grid, at) for one in mixed}
            columns = {term: partial(_columns, term, coders) for term in self.terms}
            found.append(mean_response(fitted, columns, some, self.by_row))
        values, gradients = map(np.concatenate, zip(*found, strict=True))
        return values, gradients

    def derivatives(self, term: Term, index: Index) -> Array:
        """Of a term's columns with respect to this numeric column, by the product rule."""
        moving = (one for one in term.variables if one in self.variables and not one.levels)
        parts = (_columns(term, {one: partial(self._slope_at, one)}, index) for one in moving)
        return sum(parts, np.zeros((term.width, 1)))

    def steady_derivatives(self, term: Term, slope: float, index: Index) -> Array:
        """The same where its only variable has this slope in every row."""
        return _columns(term, {self.variables[0]: lambda _: np.full((1, 1), slope)}, index)

    def _cells(self, variable: Variable, index: Index) -> Table:
        table = self.design.table
        return replace(table, columns={name: table[name] for name in variable.columns}).take(index)

    def _slope_at(self, variable: Variable, index: Index) -> Array:
        return coded_slope(variable, self.name, self._cells(variable, index))

    def _coded_at(self, variable: Variable, grid: Column, at: int, index: Index) -> Array:
        table = self._cells(variable, index)
        return variable.coded_from(
            replace(table, columns=table.columns | {self.name: grid.take(np.full(len(table), at))})
        )


def predictors(design: Design) -> list[Predictor]:
    """In the formula's order. A numeric column inside factor() is categorical."""
    users: dict[str, list[Variable]] = {}
    for variable in design.variables:
        for name in variable.moving_columns:
            users.setdefault(name, []).append(variable)
    columns = {name: _column_predictor(design, name, tuple(variables)) for name, variables in users.items()}
    found: dict[str, Predictor] = {}
    for variable in design.variables:
        own = [predictor for name in variable.moving_columns if (predictor := columns[name])]
        found |= {predictor.name: predictor for predictor in own}
        if variable.levels and not any(predictor.factor for predictor in own):
            factor = Categories(variable.values, variable.levels)
            found[variable.name] = Predictor(design, variable.name, (variable,), factor, is_column=False)
    return list(found.values())


def _column_predictor(design: Design, name: str, variables: tuple[Variable, ...]) -> Predictor | None:
    for variable in variables:
        if variable.is_factor_of_column:
            return Predictor(design, name, variables, Categories(variable.values, variable.levels))
    column = design.table[name]
    if all(variable.levels for variable in variables) or design.among_rows(column.missing).any():
        return None
    if isinstance(column, Categories):
        present = np.flatnonzero(column.take(design.locate()).counts())
        return Predictor(design, name, variables, column.reordered(present))
    return Predictor(design, name, variables) if isinstance(column, Numbers) else None


def _ones(variable: Variable, _: Index | None = None) -> Array:
    return np.ones((variable.width, 1))


def _columns(term: Term, replaced: Mapping[Variable, _Coder], index: Index) -> Array:
    """A term's columns, with some variables' values replaced."""
    coded = [replaced[one](index) if one in replaced else one.coded(one.values[index]) for one in term.variables]
    return term.product(coded)
