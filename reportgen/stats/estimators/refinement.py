"""Iterative refinement of a least-squares solution, in double-double arithmetic made of ordinary doubles.

Björck (1967) refines the residuals and the coefficients together: both y − Xβ and X'r need twice the precision.
"""

import math

import numpy as np

from reportgen.stats.design.matrix import Design
from reportgen.stats.results import Array

_SPLITTER = 2.0**27 + 1


def residuals_and_gradient(design: Design, coefficients: Array, shift: Array) -> tuple[Array, Array]:
    """r = y − Xβ and (X − shift)'W·r, each rounded once. An aliased column's coefficient is given as 0."""
    residuals = np.empty(design.n)
    multipliers = np.append(-coefficients, 1.0)[:, None]
    partial_sums: list[Array] = []
    for rows in design.blocks():
        block = design.block(rows)
        high, low = _add(*_total(*_multiply(block, multipliers), axis=0))
        residuals[rows] = high
        if design.weights is not None:
            high, error = _multiply(high, design.weights[rows])
            low = low * design.weights[rows] + error
        centred, lost = _add(block[:-1], -shift[:-1, None])
        products, errors = _multiply(centred, high)
        partial_sums.extend(_total(products, errors + centred * low + lost * high, axis=1))
    return residuals, np.array([math.fsum(parts) for parts in np.transpose(partial_sums).tolist()])


def _add(a: Array, b: Array) -> tuple[Array, Array]:
    """Knuth's two-sum: the rounded sum and its exact error."""
    total = a + b
    from_b = total - a
    return total, (a - (total - from_b)) + (b - from_b)


def _multiply(a: Array, b: Array) -> tuple[Array, Array]:
    """Dekker's product: the rounded product and its exact error."""
    product = a * b
    (a_high, a_low), (b_high, b_low) = _halves(a), _halves(b)
    return product, ((a_high * b_high - product) + a_high * b_low + a_low * b_high) + a_low * b_low


def _halves(values: Array) -> tuple[Array, Array]:
    """Veltkamp's split into two halves of 26 bits, whose products are exact."""
    scaled = _SPLITTER * values
    high = scaled - (scaled - values)
    return high, values - high


def _total(high: Array, low: Array, axis: int) -> tuple[Array, Array]:
    """A sum by Rump's extraction: round the terms to a grid on which they add exactly, and sum the remainders apart."""
    bound = np.abs(high).max(axis=axis, keepdims=True) * (high.shape[axis] + 2)
    grid = np.ldexp(1.0, np.frexp(bound)[1])
    coarse = (high + grid) - grid
    return coarse.sum(axis=axis), ((high - coarse) + low).sum(axis=axis)
