"""Arithmetic on long vectors that every statistic shares: blocks of rows, order statistics and safe ratios."""

from collections.abc import Iterator
from math import nan
from typing import Any

import numpy as np
from numpy.typing import NDArray

from reportgen.stats.results import Array

Positions = NDArray[np.intp]
Mask = NDArray[np.bool_]

QUARTILES = np.linspace(0, 1, 5)
_BLOCK_CELLS = 2**16
_MIN_BLOCK_ROWS = 1024

quiet = np.errstate(all="ignore")
"""A decorator: inside, what is undefined becomes NaN without a warning."""


def blocks(rows: int, columns: int = 1) -> Iterator[slice]:
    """Runs of rows that fit the processor's cache, so that no rows × columns array is ever made."""
    size = max(_MIN_BLOCK_ROWS, _BLOCK_CELLS // columns)
    return (slice(start, min(start + size, rows)) for start in range(0, rows, size))


def ratio(numerator: Any, denominator: Any) -> float:
    return float(numerator) / float(denominator) if denominator else nan


def finite(value: Any) -> float:
    return float(value) if np.isfinite(value) else nan


def lengths(matrix: Array) -> Array:
    """The Euclidean length of each column."""
    return np.sqrt(np.einsum("ij,ij->j", matrix, matrix))


def moments(values: Array) -> tuple[float, float]:
    """The mean, and the sum of squares about it. Both are exact for a constant."""
    origin = values[len(values) // 2]
    mean = origin + sum((values[rows] - origin).sum() for rows in blocks(len(values))) / len(values)
    deviations = (values[rows] - mean for rows in blocks(len(values)))
    return float(mean), float(sum(part @ part for part in deviations))


def standard_deviation(values: Array) -> float:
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


def largest(sizes: Array, count: int, above: float = -1.0) -> list[int]:
    """The positions of up to `count` sizes that exceed `above`: the largest first, and the earlier on a tie.

    `sizes` is overwritten. After one pass for each block's maximum, only the blocks that win are read again.
    """
    parts = [sizes[rows] for rows in blocks(len(sizes))]
    peaks = [_peak(part) for part in parts]
    found: list[int] = []
    while len(found) < count and max(peaks) > above:
        block = peaks.index(max(peaks))
        position = int(parts[block].argmax())
        found.append(block * len(parts[0]) + position)
        parts[block][position] = -np.inf
        peaks[block] = _peak(parts[block])
    return found


def _peak(sizes: Array) -> float:
    if np.isnan(peak := sizes.max()):
        sizes[np.isnan(sizes)] = -np.inf
        return float(sizes.max())
    return float(peak)
