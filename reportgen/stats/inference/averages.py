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
    """Some of the rows. A matrix has a column for each."""

    shares: Array
    x: Array
    changed: Array
    """`x` with some terms' columns replaced."""
    offset: Array | float
    absorbed: Array | None
    """The part of `x` that absorbed effects explain. The effects move against it when a coefficient changes."""


def mean_response(fitted: Fitted, terms: Mapping[Term, TermColumns], multipliers: Array, by_row: bool) -> Linearized:
    """With these terms' columns replaced, and then all columns scaled by each row of `multipliers` in turn."""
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
    """Along a predictor, given the derivatives of the columns of the terms that hold it."""
    design, link, coefficients = fitted.design, fitted.link, fitted.aliasing.padded(fitted.coefficients)
    own = np.concatenate([np.arange(design.width)[design.places[term]] for term in derivatives])
    value, gradient, rows = 0.0, np.zeros(design.width), []
    for shares, x, changed, offset, absorbed in _blocks(fitted, derivatives):
        eta, eta_slope = coefficients @ x + offset, coefficients[own] @ changed[own]
        slopes, curvatures = link.slope(eta) * shares, link.curvature(eta) * eta_slope * shares
        value += slopes @ eta_slope
        gradient[own] += changed[own] @ slopes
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
