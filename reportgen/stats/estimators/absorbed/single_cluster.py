"""What a single cluster or row decides alone, beside absorbed effects.

A policy of one state cannot be estimated without that state. Once year effects are taken out, though, its column is
0 in no state, so the columns do not show this. The effects are taken out again without the suspect clusters.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from reportgen.data.table import Categories
from reportgen.stats.arrays import Positions
from reportgen.stats.estimators.least_squares import LeastSquares
from reportgen.stats.results import Array

_SUSPECT = 0.02
"""A cluster that decides something keeps at least this leverage, unless it has nearly all its levels' weight."""
_LOST = 1e-13


def decided_by_cluster(kernel: LeastSquares, clusters: Categories) -> Array:
    """As columns, the shifts of the coefficients that cannot be estimated without some one cluster."""
    return _decided(kernel, clusters.codes)[1]


def decided_by_row(kernel: LeastSquares) -> tuple[Positions, Array]:
    """The same for single rows, and those rows."""
    return _decided(kernel, np.arange(kernel.n))


def _decided(kernel: LeastSquares, codes: NDArray[Any]) -> tuple[Positions, Array]:
    suspects = np.flatnonzero(np.bincount(codes, kernel.leverage) > _SUSPECT)
    found = dict(_search(kernel, codes, suspects, np.eye(kernel.rank)))
    directions = np.vstack([np.empty((0, kernel.rank)), *found.values()])
    return np.array(list(found), np.intp), kernel.bread_root @ directions.T


def _search(
    kernel: LeastSquares, codes: NDArray[Any], suspects: Positions, directions: Array
) -> Iterator[tuple[int, Array]]:
    """By halves: what can be estimated without all the clusters of a half needs none of them."""
    for half in np.array_split(suspects, 2):
        if not len(half):
            continue
        lost = _lost_on(kernel, np.flatnonzero(~np.isin(codes, half)), directions)
        if len(lost) and len(half) == 1:
            yield int(half[0]), lost
        elif len(lost):
            yield from _search(kernel, codes, half, lost)


def _lost_on(kernel: LeastSquares, rows: Positions, directions: Array) -> Array:
    """The combinations of these orthonormal directions that the effects absorb on these rows alone."""
    design = kernel.design
    columns = np.empty((len(directions), design.n))
    for some, values in kernel.along(directions):
        columns[:, some] = values
    columns = design.unweighted(columns).take(rows, axis=1)
    if design.absorbed:
        design.absorbed.take(rows).remove(columns)
    design.weighted(columns, rows)
    squares, axes = np.linalg.eigh(columns @ columns.T)
    return axes[:, squares < _LOST].T @ directions
