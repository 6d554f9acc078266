"""The mean response and its mean slope over a model's rows, linearized for the delta method.

Each row's response is computed first, and the rows are then averaged with the model's weights, so both are right
under any link. `by_row` asks for the derivatives with respect to each row's linear predictor too.
"""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np

from reportgen.stats.arrays import blocks
from reportgen.stats.design.matrix import Term, TermColumns
from reportgen.stats.fitted import Fitted
from reportgen.stats.inference.delta import Linearized
from reportgen.stats.links import IDENTITY
from reportgen.stats.results import Array


class _Block(NamedTuple):
    """A block of the model's rows. Its matrices are transposed."""

    shares: Array
    x: Array
    changed: Array
    """`x` with some terms' columns replaced."""
    offset: Array | float
    absorbed: Array | None
    """The part of `x` that absorbed effects explain. The effects move against it when a coefficient changes."""


def mean_response(fitted: Fitted, terms: Mapping[Term, TermColumns], multipliers: Array, by_row: bool) -> Linearized:
    """The mean of μ(η) with these terms' columns replaced, once for each row of `multipliers`, which scales X."""
    link, scaled = fitted.link, multipliers * fitted.aliasing.padded(fitted.coefficients)
    values, gradients, rows = np.zeros(len(multipliers)), np.zeros(multipliers.shape), []
    for shares, _, changed, offset, absorbed in _blocks(fitted, terms, len(multipliers)):
        eta = scaled @ changed + offset
        slopes = link.slope(eta) * shares
        values += link.mean(eta) @ shares
        gradients += slopes @ changed.T * multipliers
        if absorbed is not None:
            gradients -= slopes @ absorbed.T
        if by_row:
            rows.append(slopes)
    return np.column_stack([values, gradients, *rows])


def mean_slope(fitted: Fitted, derivatives: Mapping[Term, TermColumns], by_row: bool) -> Linearized:
    """The average marginal effect, the mean of μ′(η)·∂η/∂x, given the `derivatives` of the terms that hold x."""
    design, link, coefficients = fitted.design, fitted.link, fitted.aliasing.padded(fitted.coefficients)
    moving = np.concatenate([np.arange(design.width)[design.places[term]] for term in derivatives])
    value, gradient, rows = 0.0, np.zeros(design.width), []
    for shares, x, changed, offset, absorbed in _blocks(fitted, derivatives):
        eta, eta_slope = coefficients @ x + offset, coefficients[moving] @ changed[moving]
        slopes, curvatures = link.slope(eta) * shares, link.curvature(eta) * eta_slope * shares
        value += slopes @ eta_slope
        gradient[moving] += changed[moving] @ slopes
        gradient += fitted.aliasing.restored((x if absorbed is None else x - absorbed) @ curvatures)
        if by_row:
            rows.append(curvatures)
    return np.hstack([value, gradient, *rows])[None]


def _blocks(fitted: Fitted, terms: Mapping[Term, TermColumns], copies: int = 1) -> Iterator[_Block]:
    design = fitted.design
    if fitted.link is IDENTITY:
        # The mean of a linear function is its value at the mean, so one row stands for them all.
        x, changed = design.means[:, None], design.means[:, None].copy()
        for term, columns in terms.items():
            changed[design.places[term], 0] = design.mean(term, columns)
        offset = 0.0 if fitted.offset is None else float(np.average(fitted.offset, weights=design.weights))
        yield _Block(np.ones(1), x, changed, offset, x if fitted.absorbed else None)
        return
    for rows in blocks(design.n, design.width + copies):
        x = design.block(rows)[:-1]
        changed = x.copy()
        for term, columns in terms.items():
            changed[design.places[term]] = columns(design.locate(rows))
        absorbed = x - fitted.kernel.design.block(rows)[:-1] if fitted.absorbed else None
        yield _Block(design.shares(rows), x, changed, 0.0 if fitted.offset is None else fitted.offset[rows], absorbed)
