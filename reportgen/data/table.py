"""The one typed table that every source becomes."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from reportgen.data.calendar import Timeline
from reportgen.data.origin import Origin
from reportgen.errors import DataError, suggest
from reportgen.expressions.syntax import fold

Index = NDArray[Any] | slice


@dataclass(frozen=True)
class Numbers:
    """Finite float64 values, with NaN where one is missing."""

    values: NDArray[np.float64]

    @property
    def missing(self) -> NDArray[np.bool_]:
        return np.isnan(self.values)

    def take(self, index: Index) -> "Numbers":
        return Numbers(self.values[index])

    def text(self, position: int) -> str:
        value = self.values[position]
        return "" if np.isnan(value) else f"{value + 0.0:.15g}"


@dataclass(frozen=True)
class Categories:
    """Positions in `levels`, with −1 where one is missing. The first level is the reference; some may be unused."""

    codes: NDArray[np.int32]
    levels: tuple[str, ...]

    @property
    def missing(self) -> NDArray[np.bool_]:
        return self.codes < 0

    def take(self, index: Index) -> "Categories":
        return Categories(self.codes[index], self.levels)

    def text(self, position: int) -> str:
        return "" if self.codes[position] < 0 else self.levels[self.codes[position]]

    def reordered(self, order: Iterable[int]) -> "Categories":
        """Keep the levels at these positions, in this order. Rows of any other level become missing."""
        kept = list(order)
        # The spare last slot is where code −1 lands.
        recode = np.full(len(self.levels) + 1, -1, np.int32)
        recode[kept] = np.arange(len(kept))
        return Categories(recode[self.codes], tuple(self.levels[position] for position in kept))

    def counts(self) -> NDArray[np.intp]:
        return np.bincount(self.codes + 1, minlength=len(self.levels) + 1)[1:]

    def used(self) -> "Categories":
        """Without the levels that no row has."""
        counts = self.counts()
        return self if counts.all() else self.reordered(np.flatnonzero(counts))


@dataclass(frozen=True)
class Dates:
    """datetime64[us] values, with NaT where one is missing."""

    values: NDArray[np.datetime64]

    @property
    def missing(self) -> NDArray[np.bool_]:
        return np.isnat(self.values)

    def take(self, index: Index) -> "Dates":
        return Dates(self.values[index])

    def text(self, position: int) -> str:
        value = self.values[position]
        return "" if np.isnat(value) else str(np.datetime_as_string(value, unit="auto")).replace("T", " ")


Column = Numbers | Categories | Dates
BOOLEAN_LEVELS = ("FALSE", "TRUE")


def group_codes(column: Column) -> NDArray[np.int32]:
    """A code from 0 for each distinct value, in the values' order, and −1 where one is missing."""
    return column.codes if isinstance(column, Categories) else _factorized(column)[1]


def as_categories(column: Column) -> Categories:
    """R's `factor`: the distinct values, in their own order, become the levels."""
    if isinstance(column, Categories):
        return column
    distinct, codes = _factorized(column)
    if isinstance(column, Numbers) and not (distinct % 1).any() and (np.abs(distinct) < 1e15).all():
        return Categories(codes, tuple(map(str, distinct.astype(np.int64).tolist())))
    # Numbers that print alike, such as 0.3 and 0.1 + 0.2, are one level.
    values, levels = replace(column, values=distinct), {}  # type: ignore[var-annotated]
    merged = [levels.setdefault(values.text(position), len(levels)) for position in range(len(distinct))]
    return Categories(np.array([*merged, -1], np.int32)[codes], tuple(levels))


def _factorized(column: Numbers | Dates) -> tuple[NDArray[Any], NDArray[np.int32]]:
    """The distinct values in order, and each row's position among them."""
    distinct, inverse = np.unique(column.values, return_inverse=True)
    codes = inverse.astype(np.int32)
    codes[column.missing] = -1
    return distinct[~np.isnan(distinct)], codes


def matching(name: str, choices: Iterable[str]) -> list[str]:
    """The name itself if it is a choice; else the choices that differ from it only in case, spaces or Unicode form."""
    options = list(choices)
    return [name] if name in options else [option for option in options if fold(option) == fold(name)]


@dataclass(frozen=True)
class Table:
    columns: dict[str, Column]
    """In the source's order, each under the config's spelling of its name where the config names it."""
    rows: NDArray[np.int64]
    """Each row's number among the source's data rows, from 1."""
    origin: Origin
    labels: dict[str, str] = field(default_factory=dict)
    """The columns' own labels, from a Stata or SPSS file."""
    timeline: Timeline | None = None
    """With `data.time`, each row's unit and period."""

    def __len__(self) -> int:
        return len(self.rows)

    def __getitem__(self, name: str) -> Column:
        return self.columns[self.resolve(name)]

    def resolve(self, name: str) -> str:
        """The table's spelling of a column's name."""
        found = [name] if name in self.columns else matching(name, self.columns)
        if len(found) != 1:
            raise DataError(f'no column "{name}" in {self.origin.name}.{suggest(name, self.columns)}')
        return found[0]

    def take(self, index: Index) -> "Table":
        columns = {name: column.take(index) for name, column in self.columns.items()}
        timeline = self.timeline.take(index) if self.timeline else None
        return replace(self, columns=columns, rows=self.rows[index], timeline=timeline)
