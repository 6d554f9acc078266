"""A model's predictors, as against its terms, and the mean response as one of them varies."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from reportgen.data.table import Categories, Column, Index, Numbers, Table
from reportgen.stats.arrays import all_whole, extreme_rows
from reportgen.stats.design.derivatives import coded_slope
from reportgen.stats.design.matrix import Design, Term
from reportgen.stats.design.variables import Variable
from reportgen.stats.fitted import Fitted
from reportgen.stats.inference.averages import mean_response, mean_slope
from reportgen.stats.inference.delta import Linearized
from reportgen.stats.results import Array

_GRID_POINTS = 41
_Coder = Callable[[Index], NDArray[Any]]
"""A variable's coded values at some of the table's rows."""


@dataclass(frozen=True, eq=False)
class Predictor:
    """A column of the data; or a condition such as I(x > 5), which is varied as a whole."""

    design: Design
    name: str
    variables: tuple[Variable, ...]
    """The formula's variables that depend on it."""
    factor: Categories | None = None
    """Its level in each of the table's rows, where it is categorical."""
    is_column: bool = True

    @cached_property
    def terms(self) -> list[Term]:
        return [term for term in self.design.terms if any(variable in self.variables for variable in term.variables)]

    @property
    def stands_alone(self) -> bool:
        """Whether it is in one term, with no other variable."""
        return len(self.terms) == 1 and len(self.terms[0].variables) == 1

    @cached_property
    def interacts(self) -> tuple[str, ...]:
        """The other columns that share a term with it."""
        itself = (self.name,) if self.is_column else self.variables[0].columns
        in_terms = (name for term in self.terms for variable in term.variables for name in variable.moving_columns)
        return tuple(name for name in dict.fromkeys(in_terms) if name not in itself)

    @cached_property
    def ends(self) -> Array:
        """A numeric column's least and greatest value in the model's rows."""
        values = self.design.lazy_numbers(self.name)
        return values[np.array(extreme_rows(values))]

    @cached_property
    def is_whole(self) -> bool:
        return not self.factor and all_whole(self.design.lazy_numbers(self.name))

    @property
    def is_binary(self) -> bool:
        return self.is_whole and self.ends.tolist() == [0, 1]

    @cached_property
    def grid(self) -> Column:
        """A value of the column for each level; of a number, evenly spaced ones from end to end."""
        if self.factor is None:
            return Numbers(np.linspace(self.ends[0], self.ends[1], _GRID_POINTS))
        examples, rows = np.zeros(len(self.factor.levels), np.intp), np.flatnonzero(~self.factor.missing)
        # Any row of the table serves, as the model may have set aside all the rows of some level.
        examples[self.factor.codes[rows]] = rows
        return (self.design.table[self.name] if self.is_column else self.factor).take(examples)

    def at(self, fitted: Fitted, grid: Column, by_row: bool = False) -> Linearized:
        """Predictive margins: for each value in the grid, the mean response if all the rows had that value."""
        size = len(grid.missing)
        table = replace(self.design.table, columns={self.name: grid}, rows=np.arange(size))
        constant = {
            variable: variable.coded_from(table) if self.is_column else np.eye(size)
            for variable in self.variables
            if variable.columns == (self.name,) or not self.is_column
        }
        # A variable made from this predictor alone is then constant. As a multiplier, variable pass serves all values.
        multipliers = np.ones((size, self.design.width))
        for term in self.terms:
            coded = [constant[variable] if variable in constant else _ones(variable) for variable in term.variables]
            multipliers[:, self.design.places[term]] = term.product(coded).T
        mixed = [variable for variable in self.variables if variable not in constant]
        means = []
        for i, scales in enumerate(np.split(multipliers, size if mixed else 1)):
            coders: dict[Variable, _Coder] = {variable: partial(_ones, variable) for variable in constant}
            coders |= {variable: partial(self._coded_at, variable, grid, i) for variable in mixed}
            columns = {term: partial(_columns, term, coders) for term in self.terms}
            means.append(mean_response(fitted, columns, scales, by_row))
        return np.vstack(means)

    def slope(self, fitted: Fitted, fixed_slope: float | None, by_row: bool) -> Linearized:
        """The average marginal effect of a numeric column. `fixed_slope` is its one variable's slope, if constant."""
        return mean_slope(fitted, {term: partial(self._derivatives, term, fixed_slope) for term in self.terms}, by_row)

    def _derivatives(self, term: Term, fixed_slope: float | None, index: Index) -> Array:
        """The derivatives of a term's columns with respect to the predictor, by the product rule."""
        moving = (one for one in term.variables if one in self.variables and not one.levels)
        parts = (_columns(term, {one: partial(self._slope_at, one, fixed_slope)}, index) for one in moving)
        return sum(parts, np.zeros((term.width, 1)))

    def _slope_at(self, variable: Variable, fixed_slope: float | None, index: Index) -> Array:
        if fixed_slope:
            return np.full((1, 1), fixed_slope)
        return coded_slope(variable, self.name, self._inputs(variable, index))

    def _coded_at(self, variable: Variable, grid: Column, position: int, index: Index) -> Array:
        table = self._inputs(variable, index)
        columns = table.columns | {self.name: grid.take(np.full(len(table), position))}
        return variable.coded_from(replace(table, columns=columns))

    def _inputs(self, variable: Variable, index: Index) -> Table:
        table = self.design.table
        return replace(table, columns={name: table[name] for name in variable.columns}).take(index)


def predictors(design: Design) -> list[Predictor]:
    """The design's predictors, in the formula's order. A numeric column inside factor() is categorical."""
    users: dict[str, list[Variable]] = {}
    for variable in design.variables:
        for name in variable.moving_columns:
            users.setdefault(name, []).append(variable)
    columns = {name: _column_predictor(design, name, tuple(variables)) for name, variables in users.items()}
    by_name: dict[str, Predictor] = {}
    for variable in design.variables:
        inputs = [predictor for name in variable.moving_columns if (predictor := columns[name])]
        by_name |= {predictor.name: predictor for predictor in inputs}
        if variable.levels and not any(predictor.factor for predictor in inputs):
            factor = Categories(variable.values, variable.levels)
            by_name[variable.name] = Predictor(design, variable.name, (variable,), factor, is_column=False)
    return list(by_name.values())


def _column_predictor(design: Design, name: str, variables: tuple[Variable, ...]) -> Predictor | None:
    """A column as a predictor; None for dates, or for one that enters only through conditions or has gaps."""
    for variable in variables:
        if variable.is_factor_of_column:
            return Predictor(design, name, variables, Categories(variable.values, variable.levels))
    column = design.table[name]
    if all(variable.levels for variable in variables) or design.mask_on_model_rows(column.missing).any():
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
