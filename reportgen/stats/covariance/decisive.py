"""Decisive rows and clusters: those without which some combination of the coefficients cannot be estimated.

Such a row has leverage 1, and such a cluster may be the only treated state. Its residuals cancel along that
combination, so no sandwich can measure the error there. The result is a matrix of shifts: each column is a change in
the coefficients that moves the fitted values of one decisive row or cluster, and of no other.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from reportgen.data.table import Categories
from reportgen.stats.arrays import Positions
from reportgen.stats.estimators.factorization import Factorization
from reportgen.stats.fitted import Fitted
from reportgen.stats.results import Array

_SUSPECT = 0.02
"""A decisive cluster keeps at least this leverage after demeaning, unless it has nearly all its levels' weight."""
_LOST = 1e-13


def row_shifts(fitted: Fitted, meat: Array) -> tuple[Positions, Array]:
    """The rows of leverage 1, and their shifts."""
    kernel = fitted.kernel
    if fitted.row_shifts:
        return fitted.row_shifts()
    if fitted.absorbed:
        return absorbed_shifts(kernel, np.arange(fitted.n))
    rows = np.flatnonzero(kernel.leverage == 1) if _is_singular(meat) else np.zeros(0, np.intp)
    return rows, kernel.bread_root @ kernel.basis(rows)


def cluster_shifts(fitted: Fitted, clusters: Categories, meat: Array) -> Array:
    """The shifts of the decisive clusters. `meat` is the one-way meat of these clusters."""
    kernel = fitted.kernel
    if fitted.cluster_shifts:
        return fitted.cluster_shifts(clusters)
    if fitted.absorbed:
        return absorbed_shifts(kernel, clusters.codes)[1]
    # Such a cluster's block of the hat matrix has an eigenvalue of 1, so its leverages add up to 1 or more.
    suspects = np.flatnonzero(np.bincount(clusters.codes, kernel.leverage) > 1 - 1e-6) if _is_singular(meat) else ()
    directions = (kernel.confined_to(np.flatnonzero(clusters.codes == code)) for code in suspects)
    return kernel.bread_root @ np.hstack([np.empty((kernel.rank, 0)), *directions])


def _is_singular(meat: Array) -> bool:
    """Every score is orthogonal to a decisive direction, so a meat of full rank saves the search for them."""
    if not np.isfinite(meat).all():
        return False
    variances = np.linalg.eigvalsh(meat)
    return bool(variances[0] <= 1e-6 * variances[-1])


def absorbed_shifts(kernel: Factorization, codes: NDArray[Any]) -> tuple[Positions, Array]:
    """The decisive clusters among `codes`, and their shifts, in a model with absorbed effects.

    A policy of one state cannot be estimated without that state. Once year effects are taken out, though, its column
    is 0 in no state, so the columns do not show this. The effects are taken out again without the suspect clusters.
    """
    suspects = np.flatnonzero(np.bincount(codes, kernel.leverage) > _SUSPECT)
    decisive = dict(_search(kernel, codes, suspects, np.eye(kernel.rank)))
    directions = np.vstack([np.empty((0, kernel.rank)), *decisive.values()])
    return np.array(list(decisive), np.intp), kernel.bread_root @ directions.T


def _search(
    kernel: Factorization, codes: NDArray[Any], suspects: Positions, directions: Array
) -> Iterator[tuple[int, Array]]:
    """Each decisive cluster with its directions, by bisection: a half that can be left out whole holds none."""
    for half in np.array_split(suspects, 2):
        lost = _absorbed_on(kernel, np.flatnonzero(~np.isin(codes, half)), directions) if len(half) else directions[:0]
        if len(lost) and len(half) == 1:
            yield int(half[0]), lost
        elif len(lost):
            yield from _search(kernel, codes, half, lost)


def _absorbed_on(kernel: Factorization, rows: Positions, directions: Array) -> Array:
    """The combinations of these orthonormal directions that the effects absorb when only these rows are kept."""
    design = kernel.design
    columns = kernel.unweighted_combinations(directions).take(rows, axis=1)
    if design.absorbed:
        design.absorbed.take(rows).remove(columns)
    design.weighted(columns, rows)
    squares, axes = np.linalg.eigh(columns @ columns.T)
    return axes[:, squares < _LOST].T @ directions
