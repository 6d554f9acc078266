"""Rows sorted into numbered groups: the levels of absorbed effects, clusters, units and times."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from reportgen.data.table import Categories, Column, Index, distinct_values
from reportgen.stats.arrays import Mask
from reportgen.stats.results import Array


@dataclass(frozen=True, eq=False)
class Groups:
    """Each row's group, numbered from 0 in the order of the groups' values. No group is empty."""

    codes: NDArray[np.int32]
    count: int

    @classmethod
    def of(cls, column: Column) -> "Groups":
        """The groups of a column in which nothing is missing."""
        if not isinstance(column, Categories):
            return cls.numbering(column.values)
        return cls(column.codes, len(column.levels)) if column.counts().all() else cls.numbering(column.codes)

    @classmethod
    def numbering(cls, values: NDArray[Any]) -> "Groups":
        distinct, codes = distinct_values(values)
        return cls(codes.astype(np.int32), len(distinct))

    def categories(self) -> Categories:
        """The groups as a column. Its levels have no names, as there may be millions."""
        return Categories(self.codes, ("",) * self.count)

    def take(self, index: Index) -> "Groups":
        return Groups.numbering(self.codes[index])

    def crossed(self, other: "Groups") -> "Groups":
        """A group for each pair that occurs."""
        return Groups.numbering(self.codes * np.intp(other.count) + other.codes)

    def sums(self, values: Array | None = None) -> Array:
        """Each group's total; with no values, its number of rows."""
        return np.bincount(self.codes, values, self.count).astype(float, copy=False)

    def any(self, marked: Mask) -> Mask:
        """For each row, whether its group has a marked one."""
        return (np.bincount(self.codes[marked], minlength=self.count) > 0)[self.codes]

    def keeps_constant(self, values: NDArray[Any]) -> bool:
        """Whether the values never differ within a group."""
        if values is self.codes:
            return True
        one_each = np.empty(self.count, values.dtype)
        # The first rows nearly always show a difference, if there is one.
        for rows in (slice(2**14), slice(None)):
            one_each[self.codes[rows]] = values[rows]
            if not np.array_equal(one_each[self.codes[rows]], values[rows]):
                return False
        return True


def lone_rows(sets: Sequence[Groups]) -> Mask:
    """The singletons: rows that are alone in a level of some set, or become so as other singletons are dropped.

    Once a level is down to one row, the sum of its rows' positions finds it, so a round costs only what it drops.
    """
    lone = np.zeros(len(sets[0].codes), bool)
    sizes = [np.bincount(groups.codes) for groups in sets]
    touched: list[NDArray[Any]] = [np.flatnonzero(size == 1) for size in sizes]
    if not any(map(len, touched)):
        return lone
    totals = [groups.sums(np.arange(len(lone), dtype=float)) for groups in sets]
    while True:
        last = [total[levels[size[levels] == 1]] for size, total, levels in zip(sizes, totals, touched, strict=True)]
        rows = np.unique(np.concatenate(last)).astype(np.intp)
        if not len(rows):
            return lone
        lone[rows] = True
        touched = [groups.codes[rows] for groups in sets]
        for size, total, levels in zip(sizes, totals, touched, strict=True):
            np.subtract.at(size, levels, 1)
            np.subtract.at(total, levels, rows)
