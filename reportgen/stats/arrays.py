"""Arithmetic on long vectors that every statistic shares: blocks of rows, order statistics and safe ratios."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import ceil, nan
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from reportgen.stats.results import Array
from reportgen.workers import MOST_THREADS, in_threads

Positions = NDArray[np.intp]
Mask = NDArray[np.bool_]
Result = TypeVar("Result")

QUARTILES = np.linspace(0, 1, 5)
_BLOCK_CELLS = 2**17
_MIN_BLOCK_ROWS = 2048

quiet = np.errstate(all="ignore")
"""A decorator: inside, what is undefined becomes NaN without a warning."""


def blocks(rows: int, columns: int = 1) -> Iterator[slice]:
    """Runs of rows that fit the processor's cache, so that no rows × columns array is ever made."""
    size = max(_MIN_BLOCK_ROWS, _BLOCK_CELLS // max(columns, 1))
    return (slice(start, min(start + size, rows)) for start in range(0, rows, size))


def in_batches(task: Callable[[list[slice]], Result], rows: int, columns: int = 1) -> list[Result]:
    """The task's result for each of a few batches of consecutive blocks, which run on separate threads.

    The batches do not depend on the number of cores, so neither does the rounding of a sum over them.
    """
    all_blocks = list(blocks(rows, columns))
    size = max(ceil(len(all_blocks) / MOST_THREADS), 4)
    return in_threads(task, [all_blocks[start : start + size] for start in range(0, len(all_blocks), size)], rows)


def in_blocks(task: Callable[[slice], Result], rows: int, columns: int = 1) -> list[Result]:
    """The task's result for each block of rows, in order, computed on a few threads."""
    return [result for results in in_batches(lambda batch: list(map(task, batch)), rows, columns) for result in results]


@dataclass(frozen=True)
class LazyVector:
    """A lazy vector: its values are computed whenever some rows are indexed, so it takes no memory."""

    size: int
    at: Callable[[Any], NDArray[Any]]
    """From a slice, or an array of positions, to those rows' values."""
    columns: int = 4
    """How many values one row's computation touches, which sets the size of a block."""

    def __len__(self) -> int:
        return self.size

    def __getitem__(self, rows: Any) -> Any:
        return self.at(np.array([rows]))[0] if isinstance(rows, int | np.integer) else self.at(rows)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Array:
        """All the values at once, as NumPy's functions ask for them."""
        values = np.empty(self.size, dtype)
        in_blocks(lambda rows: np.copyto(values[rows], self.at(rows)), self.size, self.columns)
        return values


Vector = NDArray[Any] | LazyVector
"""An array or a lazy vector. Code that reads a block at a time takes either."""


def rowwise(function: Callable[..., NDArray[Any]], *vectors: Vector) -> LazyVector:
    """An elementwise function of the vectors, as a lazy vector."""
    return LazyVector(len(vectors[0]), quiet(lambda rows: function(*(vector[rows] for vector in vectors))))


def positions_of(rows: Any, size: int) -> Positions:
    """The positions that a slice, a mask or an array of positions selects among `size` rows."""
    if isinstance(rows, slice):
        return np.arange(*rows.indices(size))
    return np.flatnonzero(rows) if rows.dtype == bool else rows


def value_blocks(vector: Vector) -> Iterator[NDArray[Any]]:
    """A vector's values, a block of rows at a time."""
    return (vector[rows] for rows in blocks(len(vector), 4))


def ratio(numerator: Any, denominator: Any) -> float:
    """The quotient, or NaN where the denominator is 0."""
    return float(numerator) / float(denominator) if denominator else nan


def finite(value: Any) -> float:
    """The value, or NaN in place of an infinity."""
    return float(value) if np.isfinite(value) else nan


def lengths(matrix: Array) -> Array:
    """The Euclidean length of each column."""
    return np.sqrt(np.einsum("ij,ij->j", matrix, matrix))


def moments(values: Vector) -> tuple[float, float]:
    """The mean, and the sum of squares about it. Both are exact for a constant."""
    origin = values[len(values) // 2]
    mean = origin + sum((part - origin).sum() for part in value_blocks(values)) / len(values)
    deviations = (part - mean for part in value_blocks(values))
    return float(mean), float(sum(part @ part for part in deviations))


def extreme_rows(values: Vector) -> tuple[int, int]:
    """The positions of the first minimum and of the first maximum."""

    def of_block(rows: slice) -> tuple[int, int]:
        part = values[rows]
        return rows.start + int(part.argmin()), rows.start + int(part.argmax())

    lows, highs = np.array(in_blocks(of_block, len(values), 2)).T
    return int(lows[values[lows].argmin()]), int(highs[values[highs].argmax()])


def in_order(values: Vector) -> Array:
    """A sorted copy, without NaN."""
    copy = np.array(values)
    copy.sort()
    return copy[: np.searchsorted(copy, nan)]


def all_whole(values: Vector) -> bool:
    """Whether every value is a whole number. NaN is not."""
    return all((block == np.floor(block)).all() for block in value_blocks(values))


def count(marks: Vector) -> int:
    """The number of nonzero values."""
    return sum(in_blocks(lambda rows: int(np.count_nonzero(marks[rows])), len(marks), 4))


def standard_deviation(values: Vector) -> float:
    return ratio(moments(values)[1], len(values) - 1) ** 0.5


def quantiles(ordered: Array, probabilities: Array = QUARTILES) -> Array:
    """R's default quantiles (type 7) of values that are already sorted."""
    position = probabilities * (len(ordered) - 1)
    below = position.astype(np.intp)
    low, high = ordered[below], ordered[np.minimum(below + 1, len(ordered) - 1)]
    return low + (position - below) * (high - low)


def histogram(ordered: Array, bins: int) -> tuple[Array, Positions]:
    """The edges and counts of equal bins over sorted values. A constant stands in the middle bin."""
    low, high = ordered[0], ordered[-1]
    margin = 0 if high > low else max(abs(low), 1) / 2
    edges = np.linspace(low - margin, high + margin, bins + 1)
    return edges, np.diff(np.searchsorted(ordered, edges[1:-1]), prepend=0, append=len(ordered))


def largest(sizes: Vector, most: int, above: float = -1.0) -> list[int]:
    """The positions of the `most` largest sizes that exceed `above`: the largest first, and the earlier on a tie."""
    positions, values = np.zeros(0, np.intp), np.zeros(0)
    for rows in blocks(len(sizes), 4):
        part = sizes[rows]
        threshold = values[-1] if len(values) == most else above
        if len(new := np.flatnonzero(part > threshold)):
            positions, values = np.append(positions, rows.start + new), np.append(values, part[new])
            best = np.argsort(-values, kind="stable")[:most]
            positions, values = positions[best], values[best]
    return positions.tolist()
