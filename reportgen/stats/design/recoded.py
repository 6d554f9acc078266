"""A model's columns for other data: the rows of a scenario, or new ones."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from reportgen.data.table import Numbers, Table
from reportgen.stats.arrays import Mask, blocks
from reportgen.stats.design.events import EventTime
from reportgen.stats.design.matrix import Design
from reportgen.stats.design.variables import Variable
from reportgen.stats.results import Array


class Recoded:
    """X for another table, coded as the model fixed it. For an event study, the table must hold the model's rows."""

    def __init__(self, design: Design, table: Table) -> None:
        self.design, self.table = design, table
        self.values = {
            variable: variable.values[design.locate()]
            if isinstance(variable, EventTime)
            else variable.values_from(table)
            for variable in design.variables
        }

    @cached_property
    def unknown(self) -> dict[Variable, Mask]:
        """For each variable that has any, the rows where it is missing, undefined or a level that the model lacks."""
        masks = {
            variable: values < 0 if variable.levels else np.isnan(values) for variable, values in self.values.items()
        }
        return {variable: mask for variable, mask in masks.items() if mask.any()}

    @property
    def outside(self) -> dict[str, Mask]:
        """For each numeric predictor that has any, the rows where it lies beyond the range of the model's own."""
        masks = {}
        for name in self.design.inputs:
            if isinstance(column := self.table[name], Numbers):
                known = self.design.numbers(name)
                masks[name] = (column.values < np.nanmin(known)) | (column.values > np.nanmax(known))
        return {name: mask for name, mask in masks.items() if mask.any()}

    def blocks(self) -> Iterator[slice]:
        return blocks(len(self.table), self.design.width)

    def block(self, rows: slice) -> Array:
        """X for these rows, transposed. It means nothing in a row where some variable is `unknown`."""
        coded = {variable: variable.coded(values[rows]) for variable, values in self.values.items()}
        block = np.empty((self.design.width, len(self.table.rows[rows])))
        for term, place in self.design.places.items():
            block[place] = term.product([coded[variable] for variable in term.variables])
        return block
