"""Rows sorted into numbered groups: the levels of absorbed effects, clusters, units and times."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from reportgen.data.table import Categories, Column, Index, distinct_values
from reportgen.stats.arrays import Mask, Positions
from reportgen.stats.results import Array


@dataclass(frozen=True, eq=False)
class Groups:
    """Every group has a row. They are numbered in the order of their values, whatever the order of the rows."""

    codes: Positions
    count: int

    @classmethod
    def of(cls, column: Column) -> "Groups":
        """The groups of a column in which nothing is missing."""
        return cls.numbering(column.codes if isinstance(column, Categories) else column.values)

    @classmethod
    def numbering(cls, values: NDArray[Any]) -> "Groups":
        distinct, codes = distinct_values(values)
        return cls(codes, len(distinct))

    def categories(self) -> Categories:
        """With no names, as there may be millions."""
        return Categories(self.codes.astype(np.int32), ("",) * self.count)

    def take(self, index: Index) -> "Groups":
        return Groups.numbering(self.codes[index])

    def crossed(self, other: "Groups") -> "Groups":
        """A group for each pair that occurs."""
        return Groups.numbering(self.codes * other.count + other.codes)

    def sums(self, values: Array | None = None) -> Array:
        """Each group's total; with no values, its number of rows."""
        return np.bincount(self.codes, values, self.count).astype(float, copy=False)

    def any(self, marked: Mask) -> Mask:
        """For each row, whether its group has a marked one."""
        return (np.bincount(self.codes[marked], minlength=self.count) > 0)[self.codes]

    def keeps_constant(self, values: NDArray[Any]) -> bool:
        """Whether the values never differ within a group."""
        one_each = np.empty(self.count, values.dtype)
        # The first rows nearly always show a difference, if there is one.
        for rows in (slice(2**14), slice(None)):
            one_each[self.codes[rows]] = values[rows]
            if not np.array_equal(one_each[self.codes[rows]], values[rows]):
                return False
        return True

    def nested_in(self, other: "Groups") -> bool:
        return self is other or (self.count >= other.count and self.keeps_constant(other.codes))


def lone_rows(sets: Sequence[Groups]) -> Mask:
    """The rows that are alone in a level of some set, or would be once those have gone.

    A level that is down to one row names it by the sum of its rows' positions, so a round costs only what it drops.
    """
    positions = np.arange(len(sets[0].codes))
    lone = np.zeros(len(positions), bool)
    sizes = [np.bincount(groups.codes) for groups in sets]
    touched = [np.flatnonzero(size == 1) for size in sizes]
    if not any(map(len, touched)):
        return lone
    totals = [groups.sums(positions.astype(float)) for groups in sets]
    while True:
        found = [total[levels[size[levels] == 1]] for size, total, levels in zip(sizes, totals, touched, strict=True)]
        rows = np.unique(np.concatenate(found)).astype(np.intp)
        if not len(rows):
            return lone
        lone[rows] = True
        touched = [groups.codes[rows] for groups in sets]
        for size, total, levels in zip(sizes, totals, touched, strict=True):
            np.subtract.at(size, levels, 1)
            np.subtract.at(total, levels, rows)
