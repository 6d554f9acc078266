"""The things that a reader can vary, and the design's average row as one of them moves."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from reportgen.data.table import Categories, Column, Index, Numbers, Table
from reportgen.stats.arrays import Positions, blocks
from reportgen.stats.design.derivatives import coded_slope
from reportgen.stats.design.matrix import Design, Term
from reportgen.stats.design.variables import Variable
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

    @cached_property
    def terms(self) -> list[Term]:
        return [term for term in self.design.terms if any(variable in self.variables for variable in term.variables)]

    @property
    def interacts(self) -> tuple[str, ...]:
        own = (self.name,) if self.is_column else self.variables[0].columns
        beside = (name for term in self.terms for variable in term.variables for name in variable.columns)
        return tuple(name for name in dict.fromkeys(beside) if name not in own)

    def rows_at_levels(self) -> Array:
        """For each level, the mean of the design's rows if all had that level. Other terms' columns are left 0."""
        assert self.factor is not None
        index = self.design.locate()
        examples: Positions = np.zeros(len(self.factor.levels), np.intp)
        examples[self.factor.codes[index]] = np.arange(len(self.design.table))[index]
        if self.is_column:
            return self.rows_at(self.design.table[self.name].take(examples), len(examples))
        return self.rows_at(self.factor.take(examples), len(examples))

    def rows_at(self, grid: Column, count: int) -> Array:
        """The same for each of the `count` values in `grid`."""
        table = replace(self.design.table, columns={self.name: grid}, rows=np.arange(count))
        settled = {
            variable: variable.coded_from(table) if self.is_column else np.eye(count)
            for variable in self.variables
            if variable.columns == (self.name,) or not self.is_column
        }
        mixed = [variable for variable in self.variables if variable not in settled]
        # What the grid settles is the same in every row, so it comes out of the mean, and one pass serves all values.
        ones: dict[Variable, _Coder] = {variable: partial(_ones, variable.width) for variable in settled}
        rows = np.zeros((count, self.design.width))
        for term in self.terms:
            outer = term.product([settled.get(variable, _ones(variable.width)) for variable in term.variables]).T
            if any(variable in mixed for variable in term.variables):
                coders = ({one: partial(self._coded_at, one, grid, at) for one in mixed} for at in range(count))
                outer = outer * np.array([_mean(self.design, term, ones | coder) for coder in coders])
            elif not all(variable in settled for variable in term.variables):
                outer = outer * _mean(self.design, term, ones)
            rows[:, self.design.places[term]] = outer
        return rows

    def average_slope(self) -> Array:
        """The mean derivative of the design's rows with respect to this numeric column."""
        row = np.zeros(self.design.width)
        for term in self.terms:
            for variable in term.variables:
                if variable in self.variables and not variable.levels:
                    slope = {variable: partial(self._slope_at, variable)}
                    row[self.design.places[term]] += _mean(self.design, term, slope)
        return row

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
        for name in variable.columns:
            users.setdefault(name, []).append(variable)
    columns = {name: _column_predictor(design, name, tuple(variables)) for name, variables in users.items()}
    found: dict[str, Predictor] = {}
    for variable in design.variables:
        own = [predictor for name in variable.columns if (predictor := columns[name])]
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
    if all(variable.levels for variable in variables) or column.take(design.locate()).missing.any():
        return None
    if isinstance(column, Categories):
        present = np.flatnonzero(column.take(design.locate()).counts())
        return Predictor(design, name, variables, column.reordered(present))
    return Predictor(design, name, variables) if isinstance(column, Numbers) else None


def average_row(design: Design) -> Array:
    return np.concatenate([_mean(design, term, {}) for term in design.terms])


def _ones(width: int, _: Index | None = None) -> Array:
    return np.ones((width, 1))


def _mean(design: Design, term: Term, replaced: Mapping[Variable, _Coder]) -> Array:
    """The plain mean of a term's columns over the model's rows, with some variables' values replaced."""
    total, size = np.zeros((2, term.width))
    for rows in blocks(design.n, term.width):
        index = design.locate(rows)
        coded = [replaced[one](index) if one in replaced else one.coded(one.values[index]) for one in term.variables]
        columns, share = term.product(coded), (rows.stop - rows.start) / design.n
        total += share * columns.mean(axis=1)
        size += share * np.abs(columns).mean(axis=1)
    # The mean of a centred column is 0. Left as rounding noise, it would get a t statistic like any other effect.
    return np.where(np.abs(total) < 1e-13 * size, 0.0, total)
