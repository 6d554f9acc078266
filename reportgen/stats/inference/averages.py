"""The mean response and its mean slope over a model's rows, with their gradients for the delta method.

Each row's response is computed first, and the rows are then averaged with the model's weights, so both are right
under any link. With `by_row`, a gradient goes on with the derivative with respect to each row's linear predictor.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import numpy as np

from reportgen.stats.arrays import blocks
from reportgen.stats.design.matrix import Term, TermColumns
from reportgen.stats.fitted import Fitted
from reportgen.stats.links import IDENTITY
from reportgen.stats.results import Array


@dataclass(frozen=True)
class _Block:
    """Some of the rows. A matrix has a column for each."""

    shares: Array
    x: Array
    """The design's columns."""
    changed: Array
    """The same, with some terms' columns replaced."""
    offset: Array | float = 0.0
    absorbed: Array | None = None
    """The part of `x` that absorbed effects explain. The effects move against it when a coefficient changes."""


def mean_response(
    fitted: Fitted, terms: Mapping[Term, TermColumns], multipliers: Array, by_row: bool
) -> tuple[Array, Array]:
    """With these terms' columns replaced, and then all columns scaled by each row of `multipliers` in turn."""
    link, scaled = fitted.link, multipliers * fitted.aliasing.padded(fitted.coefficients)
    values, gradients = np.zeros(len(multipliers)), np.zeros(multipliers.shape)
    rows = []
    for block in _blocks(fitted, terms, len(multipliers)):
        eta = scaled @ block.changed + block.offset
        slopes = link.slope(eta) * block.shares
        values += link.mean(eta) @ block.shares
        gradients += slopes @ block.changed.T * multipliers
        if block.absorbed is not None:
            gradients -= slopes @ block.absorbed.T
        if by_row:
            rows.append(slopes)
    return values, np.hstack([gradients, *rows])


def mean_slope(fitted: Fitted, derivatives: Mapping[Term, TermColumns], by_row: bool) -> tuple[float, Array]:
    """Along a predictor, given the derivatives of the columns of the terms that hold it."""
    design, link, coefficients = fitted.design, fitted.link, fitted.aliasing.padded(fitted.coefficients)
    own = np.concatenate([np.arange(design.width)[design.places[term]] for term in derivatives])
    value, gradient, rows = 0.0, np.zeros(design.width), []
    for block in _blocks(fitted, derivatives):
        eta, eta_slope = coefficients @ block.x + block.offset, coefficients[own] @ block.changed[own]
        slopes = link.slope(eta) * block.shares
        value += float(slopes @ eta_slope)
        gradient[own] += block.changed[own] @ slopes
        x = block.x if block.absorbed is None else block.x - block.absorbed
        curvatures = link.curvature(eta) * eta_slope * block.shares
        gradient += x @ curvatures
        if by_row:
            rows.append(curvatures)
    return value, np.hstack([gradient, *rows])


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
