"""Descriptive statistics and correlations of the table's columns, over all the rows that have a value."""

from collections.abc import Sequence
from math import nan

import numpy as np

from reportgen.data.table import Categories
from reportgen.stats.arrays import Vector, blocks, histogram, largest, moments, quantiles, quiet, ratio
from reportgen.stats.inference.coefficients import critical_t
from reportgen.stats.results import Array, Counts, Description

HISTOGRAM_BINS = 12
MAX_COUNTED_LEVELS = 100


@quiet
def describe(values: Array, confidence: float) -> Description:
    """One column's descriptive statistics, as R's `skimr::skim` and `pastecs::stat.desc` give them."""
    ordered = np.sort(values)
    n = int(np.searchsorted(ordered, nan))
    # With no value at all, one NaN stands in, and makes every statistic undefined.
    ordered = ordered[: max(n, 1)]
    low, q1, median, q3, high = quantiles(ordered).tolist()
    mean, squares = moments(ordered)
    total = float(ordered.sum())
    # Values that cancel, such as 0.1, 0.2 and −0.3, leave a mean of rounding noise, and a huge false CV.
    if abs(mean) <= 1e-15 * max(-low, high):
        mean = total = 0.0
    variance = ratio(squares, n - 1)
    se_mean = ratio(variance, n) ** 0.5
    return Description(
        n=n,
        missing=len(values) - n,
        complete_rate=n / len(values),
        zeros=int(np.searchsorted(ordered, 0, "right") - np.searchsorted(ordered, 0)),
        min=low,
        q1=q1,
        median=median,
        q3=q3,
        max=high,
        range=high - low,
        sum=total,
        mean=mean,
        se_mean=se_mean,
        ci_half_width=critical_t(confidence, n - 1) * se_mean,
        variance=variance,
        sd=variance**0.5,
        cv=ratio(variance**0.5, mean),
        histogram=tuple(histogram(ordered, HISTOGRAM_BINS)[1].tolist()) if n else (0,) * HISTOGRAM_BINS,
    )


def count_levels(column: Categories) -> Counts:
    counts = column.counts()
    shown = {column.levels[code]: int(counts[code]) for code in sorted(largest(counts, MAX_COUNTED_LEVELS, 0))}
    n = int(counts.sum())
    return Counts(n, len(column.codes) - n, int(np.count_nonzero(counts)), shown)


def simple_fit(x: Vector, y: Vector) -> tuple[float, float, float]:
    """The intercept, slope and Pearson's r of two complete vectors. NaN where a constant leaves one undefined."""
    if len(x) < 2:
        return nan, nan, nan
    (x_mean, x_squares), (y_mean, y_squares) = moments(x), moments(y)
    product = sum((x[rows] - x_mean) @ (y[rows] - y_mean) for rows in blocks(len(x), 2))
    slope, r = ratio(product, x_squares), ratio(product, x_squares**0.5 * y_squares**0.5)
    return y_mean - slope * x_mean, slope, float(np.clip(r, -1, 1))


def pearson(x: Vector, y: Vector) -> float:
    return simple_fit(x, y)[2]


@quiet
def correlations(columns: Sequence[Array]) -> Array:
    """Pearson's r for each pair, over the rows where both are present. NaN where either is constant on them."""
    size, n = len(columns), len(columns[0])
    # Each column is centred on the median of a sample, so that the one-pass sums below keep their digits.
    sample = np.sort([column[:: max(1, n // 512)] for column in columns], axis=1)
    centres = np.nan_to_num(sample[np.arange(size), np.count_nonzero(~np.isnan(sample), axis=1) // 2])
    # Entry [i, j] sums over the rows that have both: 1, column i, its square, and the product of the two.
    counts, sums, squares, products = np.zeros((4, size, size))
    for rows in blocks(n, size):
        block = np.array([column[rows] for column in columns])
        block -= centres[:, None]
        totals = block.sum(axis=1, keepdims=True)
        if np.isnan(totals).any():
            present = 1.0 - np.isnan(block)
            block[present == 0] = 0.0
            counts += present @ present.T
            sums += block @ present.T
            squares += block**2 @ present.T
            products += block @ block.T
        else:
            gram = block @ block.T
            counts += block.shape[1]
            sums += totals
            squares += gram.diagonal()[:, None]
            products += gram
    centred_squares = squares - sums**2 / counts
    r = np.clip((products - sums * sums.T / counts) / (np.sqrt(centred_squares) * np.sqrt(centred_squares.T)), -1, 1)
    # Where a pair's rows lie far from the column's centre, the sums have cancelled, so that pair is done directly.
    doubtful = (centred_squares <= 1e-4 * squares) & (squares > 0)
    for first, second in zip(*np.nonzero(np.triu(doubtful | doubtful.T)), strict=True):
        both = ~(np.isnan(columns[first]) | np.isnan(columns[second]))
        r[first, second] = pearson(columns[first][both], columns[second][both])
    np.fill_diagonal(r, np.where(np.isnan(r.diagonal()), nan, 1.0))
    return np.where(np.tri(size, dtype=bool), r.T, r)
