"""Tests that values come from a normal whose mean and variance are estimated from them."""

import math
from functools import cached_property

import numpy as np
from numpy.polynomial.polynomial import polyval
from scipy import special

from reportgen.stats.arrays import in_blocks, moments, value_blocks
from reportgen.stats.diagnostics.results import Test
from reportgen.stats.results import Array

_Pieces = tuple[tuple[float, tuple[float, ...]], ...]
"""A piecewise polynomial: each piece's upper bound, and its coefficients from the constant up."""

_ANDERSON: _Pieces = (
    (0.2, (-13.436, 101.14, -223.73)),
    (0.34, (-8.318, 42.796, -59.938)),
    (0.6, (0.9177, -4.279, -1.38)),
    (10, (1.2937, -5.709, 0.0186)),
    (math.inf, (math.log(3.7e-24),)),
)
_CRAMER: _Pieces = (
    (0.0275, (-13.953, 775.5, -12542.61)),
    (0.051, (-5.903, 179.546, -1515.29)),
    (0.092, (0.886, -31.62, 10.897)),
    (1.1, (1.111, -34.242, 12.832)),
    (math.inf, (math.log(7.37e-10),)),
)
_LILLIEFORS: _Pieces = (
    (0.302, (1.0,)),
    (0.5, (2.76773, -19.828315, 80.709644, -138.55152, 81.218052)),
    (0.9, (-4.901232, 40.662806, -97.490286, 94.029866, -32.355711)),
    (1.31, (6.198765, -19.558097, 23.186922, -12.234627, 2.423045)),
    (math.inf, (0.0,)),
)


class Ordered:
    """A sample, with the moments and the distances from a normal that several tests share."""

    def __init__(self, values: Array) -> None:
        self._values, self.n = values, len(values)
        self.mean, self.squares = moments(values)
        self.sd = math.sqrt(self.squares / max(self.n - 1, 1))

    def sorted(self) -> Array:
        """A copy, which is not kept, as it is as long as the data."""
        return np.sort(self._values)

    def standardized(self, values: Array) -> Array:
        return (values - self.mean) / self.sd

    @cached_property
    def shape(self) -> tuple[float, float]:
        """Skewness and excess kurtosis, by moments."""
        if not self.sd:
            return math.nan, math.nan
        third = fourth = 0.0
        for z in map(self.standardized, value_blocks(self._values)):
            squares = z * z
            third, fourth = third + float(squares @ z), fourth + float(squares @ squares)
        variance = (self.n - 1) / self.n
        return float(third / self.n / variance**1.5), float(fourth / self.n / variance**2 - 3)

    @cached_property
    def distances(self) -> tuple[float, float, float]:
        """Kolmogorov's D, Cramér-von Mises' W² and Anderson-Darling's A², in one pass."""
        n, ordered = self.n, self.sorted()

        def of_block(rows: slice) -> tuple[float, float, float]:
            z = self.standardized(ordered[rows])
            middles = (np.arange(rows.start, rows.stop) + 0.5) / n
            # The nearer tail keeps its digits, and past 30 it would underflow.
            tail = special.ndtr(-np.abs(z))
            near, far = np.log(tail), np.log1p(-tail)
            if max(-z[0], z[-1]) > 30:
                near = special.log_ndtr(-np.abs(z))
            empirical = np.where(z < 0, middles, 1 - middles)
            gaps = tail - empirical
            return np.abs(gaps).max(), float(gaps @ gaps), (0.5 + empirical * near + (1 - empirical) * far).sum()

        widest, squares, logs = zip(*in_blocks(of_block, n, 4), strict=True)
        return float(max(widest) + 0.5 / n), sum(squares) + 1 / (12 * n), -2 * math.fsum(logs)


def _piece(pieces: _Pieces, x: float) -> tuple[int, float]:
    index = next(index for index, (bound, _) in enumerate(pieces) if x < bound)
    return index, float(polyval(x, pieces[index][1]))


def _stephens(pieces: _Pieces, modified: float) -> float:
    """The p-value of a modified statistic: 1 − exp(polynomial) on the first two pieces, then exp(polynomial)."""
    index, exponent = _piece(pieces, modified)
    return -math.expm1(exponent) if index < 2 else math.exp(exponent)


def anderson_darling(sample: Ordered) -> Test:
    """With Stephens' p-value. Equals `nortest::ad.test`."""
    statistic = sample.distances[2]
    return Test(statistic, _stephens(_ANDERSON, statistic * (1 + 0.75 / sample.n + 2.25 / sample.n**2)))


def cramer_von_mises(sample: Ordered) -> Test:
    """With Stephens' p-value. Equals `nortest::cvm.test`."""
    statistic = sample.distances[1]
    return Test(statistic, _stephens(_CRAMER, statistic * (1 + 0.5 / sample.n)))


def kolmogorov_smirnov(sample: Ordered) -> Test:
    """Lilliefors' p-value, by Dallal and Wilkinson's formula up to 0.1 and Stephens' above: `nortest::lillie.test`."""
    statistic, n = sample.distances[0], sample.n
    size = min(n, 100)
    d = statistic * (n / size) ** 0.49
    spread = d * math.sqrt(size + 2.78019)
    p_value = math.exp(-7.01256 * spread**2 + 2.99587 * spread - 0.122119 + 0.974598 / size**0.5 + 1.67997 / size)
    if p_value > 0.1:
        p_value = _piece(_LILLIEFORS, (n**0.5 - 0.01 + 0.85 / n**0.5) * statistic)[1]
    return Test(statistic, min(p_value, 1.0))


def jarque_bera(sample: Ordered) -> Test:
    skewness, kurtosis = sample.shape
    statistic = sample.n / 6 * (skewness**2 + kurtosis**2 / 4)
    return Test(statistic, math.exp(-statistic / 2), (2,))


def shapiro_wilk(sample: Ordered) -> Test:
    """Royston's (1995) algorithm AS R94, for 3 to 5,000 values. Equals R's `shapiro.test`."""
    n = sample.n
    statistic = min(float(_shapiro_weights(n) @ sample.standardized(sample.sorted())) ** 2 / (n - 1), 1.0)
    if n == 3:
        return Test(statistic, max(6 / math.pi * math.asin(statistic**0.5) - 2, 0.0))
    if statistic == 1:
        return Test(statistic, 1.0)
    y = math.log1p(-statistic)
    if n <= 11:
        y = -math.log(max(-2.273 + 0.459 * n - y, 1e-300))
        mean = polyval(n, (0.544, -0.39978, 0.025054, -6.714e-4))
        log_sd = polyval(n, (1.3822, -0.77857, 0.062767, -0.0020322))
    else:
        mean = polyval(math.log(n), (-1.5861, -0.31082, -0.083751, 0.0038915))
        log_sd = polyval(math.log(n), (-0.4803, -0.082676, 0.0030302))
    return Test(statistic, float(special.ndtr((mean - y) / math.exp(log_sd))))


def _shapiro_weights(n: int) -> Array:
    scores = special.ndtri((np.arange(1, n + 1) - 0.375) / (n + 0.25))
    weights = scores / np.linalg.norm(scores)
    if n == 3:
        return weights
    corrections = (
        (0, 0.221157, -0.147981, -2.07119, 4.434685, -2.706056),
        (0, 0.042981, -0.293762, -1.752461, 5.682633, -3.582633),
    )[: 2 if n > 5 else 1]
    ends = len(corrections)
    outer = -weights[:ends] + [polyval(n**-0.5, correction) for correction in corrections]
    inner = scores[ends:-ends]
    return np.concatenate([-outer, inner * np.sqrt((1 - 2 * outer @ outer) / (inner @ inner)), outer[::-1]])
