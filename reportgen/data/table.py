"""The one typed table that every source becomes."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from reportgen.data.calendar import Timeline
from reportgen.data.origin import Origin, Preparation
from reportgen.errors import DataError, suggest
from reportgen.expressions.syntax import Node, fold
from reportgen.workers import in_threads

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

    def pick(self, positions: NDArray[np.intp]) -> "Numbers":
        """The values at these positions, where −1 gives a missing value."""
        return Numbers(_picked(self.values, positions, np.nan))

    def text(self, position: int) -> str:
        value = self.values[position]
        return "" if np.isnan(value) else f"{value + 0.0:.15g}"


@dataclass(frozen=True)
class Categories:
    """A factor: `codes` are positions in `levels`, or −1 if missing. The first level is the reference."""

    codes: NDArray[np.int32]
    levels: tuple[str, ...]

    @property
    def missing(self) -> NDArray[np.bool_]:
        return self.codes < 0

    def take(self, index: Index) -> "Categories":
        return Categories(self.codes[index], self.levels)

    def pick(self, positions: NDArray[np.intp]) -> "Categories":
        return Categories(_picked(self.codes, positions, -1), self.levels)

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

    def without_unused_levels(self) -> "Categories":
        """R's `droplevels`: the column without the levels that no row has."""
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

    def pick(self, positions: NDArray[np.intp]) -> "Dates":
        return Dates(_picked(self.values, positions, np.datetime64("NaT")))

    def text(self, position: int) -> str:
        value = self.values[position]
        return "" if np.isnat(value) else str(np.datetime_as_string(value, unit="auto")).replace("T", " ")


Column = Numbers | Categories | Dates
BOOLEAN_LEVELS = ("FALSE", "TRUE")


def position_type(rows: int) -> type[np.signedinteger[Any]]:
    """The smaller integer type that can number this many rows."""
    return np.int32 if rows < 2**31 else np.int64


def _picked(values: NDArray[Any], positions: NDArray[np.intp], blank: Any) -> NDArray[Any]:
    if not len(values):
        return np.full(len(positions), blank, values.dtype)
    picked = values[positions]
    picked[positions < 0] = blank
    return picked


def relabelled(codes: NDArray[np.int32], names: Iterable[str], first: Iterable[str] = ()) -> Categories:
    """Categories from a name for each code. Codes of one name share a level, and the levels in `first` lead."""
    levels = {level: code for code, level in enumerate(first)}
    recoded = [levels.setdefault(name, len(levels)) for name in names]
    return Categories(np.array([*recoded, -1], np.int32)[codes], tuple(levels))


def stacked(columns: Sequence[Any]) -> Column:
    """Columns of one type, end to end. Levels keep the order in which they first appear."""
    if not isinstance(columns[0], Categories):
        return replace(columns[0], values=np.concatenate([column.values for column in columns]))
    levels = dict.fromkeys(level for column in columns for level in column.levels)
    codes = [relabelled(column.codes, column.levels, levels).codes for column in columns]
    return Categories(np.concatenate(codes), tuple(levels))


def group_codes(column: Column) -> NDArray[np.int32]:
    """A code from 0 for each distinct value, in the values' order, and −1 where one is missing."""
    return column.codes if isinstance(column, Categories) else _factorized(column)[1]


def as_categories(column: Column) -> Categories:
    """R's `factor`: the distinct values, in ascending order, become the levels."""
    if isinstance(column, Categories):
        return column
    distinct, codes = _factorized(column)
    if isinstance(column, Numbers) and not (distinct % 1).any() and (np.abs(distinct) <= 2**53).all():
        return Categories(codes, tuple(map(str, distinct.astype(np.int64).tolist())))
    # Numbers that print alike, such as 0.3 and 0.1 + 0.2, are one level.
    return relabelled(codes, map(type(column)(distinct).text, range(len(distinct))))


def _factorized(column: Numbers | Dates) -> tuple[NDArray[Any], NDArray[np.int32]]:
    """The distinct values in order, and each row's position among them, or −1."""
    present = ~column.missing
    distinct, positions = distinct_values(column.values if present.all() else column.values[present])
    codes = np.full(len(present), -1, np.int32)
    codes[present] = positions
    return distinct, codes


def distinct_values(values: NDArray[Any]) -> tuple[NDArray[Any], NDArray[np.intp]]:
    """NumPy's `unique` with its inverse. Whole numbers in a short range, as identifiers mostly are, need no sort."""
    if len(values) and values.dtype.kind in "if" and (high := values.max()) < 2**53:
        low = values.min()
        if high - low < 4 * len(values) and np.array_equal(whole := values.astype(np.intp), values):
            whole -= int(low)
            present = np.bincount(whole) > 0
            return np.flatnonzero(present) + low, whole if present.all() else (present.cumsum() - 1)[whole]
    return np.unique(values, return_inverse=True)


def matching(name: str, choices: Collection[str]) -> list[str]:
    """The name itself if it is a choice; else the choices that differ from it only in case, spaces or Unicode form."""
    return [name] if name in choices else [choice for choice in choices if fold(choice) == fold(name)]


@dataclass(frozen=True)
class Derivation:
    """How the derived columns follow from the others, so that they can be derived again from other values."""

    definitions: dict[str, Node] = field(default_factory=dict)
    """In order: those of `data.derive`, then the calls such as lag(x) that are columns under their own text."""
    summaries: dict[Node, Any] = field(default_factory=dict)
    """The value of each `mean(...)` and the like in them."""
    panel: str | None = None
    time: str | None = None
    unfiltered: "Table | None" = None
    """Where there are lags, the table before any filter."""


@dataclass(frozen=True)
class Table:
    columns: dict[str, Column]
    """In the source's order, each under the config's spelling of its name where the config names it."""
    rows: NDArray[np.signedinteger[Any]]
    """Each row's number among the source's data rows, from 1."""
    origin: Origin
    labels: dict[str, str] = field(default_factory=dict)
    """The variable labels of a Stata or SPSS file."""
    timeline: Timeline | None = None
    """With `data.time`, each row's unit and period."""
    preparation: Preparation = field(default_factory=Preparation)
    derivation: Derivation = field(default_factory=Derivation)
    gaps: dict[str, NDArray[np.uint8]] = field(default_factory=dict)
    """For a joined or derived column, why it has no value in each row: see `prepare.gaps`."""
    new_rows: dict[str, "Table"] = field(default_factory=dict)
    """By model, the file of rows to predict."""
    long_names: str | None = None
    """After `data.long`, the column that tells apart the rows that share a number."""

    def __len__(self) -> int:
        return len(self.rows)

    def __getitem__(self, name: str) -> Column:
        return self.columns[self.resolve(name)]

    @property
    def source_columns(self) -> list[str]:
        """The names of the columns that were read or joined, and not derived."""
        return [name for name in self.columns if name not in self.derivation.definitions]

    @property
    def implicit_columns(self) -> dict[str, Node]:
        """The calls such as lag(x) that a formula or a filter holds, which the config gives no name."""
        return {
            name: node for name, node in self.derivation.definitions.items() if name not in self.preparation.derived
        }

    def resolve(self, name: str) -> str:
        """The table's spelling of a column's name."""
        spellings = matching(name, self.columns)
        if len(spellings) != 1:
            raise DataError(f'no column "{name}" in {self.origin.name}.{suggest(name, self.columns)}')
        return spellings[0]

    def take(self, index: Index) -> "Table":
        rows = self.rows[index]
        # A slice copies nothing, so it needs no threads.
        copied = 0 if isinstance(index, slice) else len(rows)
        taken = in_threads(lambda column: column.take(index), self.columns.values(), copied)
        columns = dict(zip(self.columns, taken, strict=True))
        timeline = self.timeline.take(index) if self.timeline else None
        gaps = {name: codes[index] for name, codes in self.gaps.items()}
        return replace(self, columns=columns, rows=rows, timeline=timeline, gaps=gaps)

    def group(self, index: Index) -> "Table":
        """One group's rows, small enough to send to a worker: of the unfiltered table, it keeps only their units."""
        table, unfiltered = self.take(index), self.derivation.unfiltered
        if unfiltered is None or unfiltered.timeline is None or table.timeline is None or len(table) == len(self):
            return table
        same_units = unfiltered.take(unfiltered.timeline.units_of(table.timeline))
        return replace(table, derivation=replace(self.derivation, unfiltered=same_units))
