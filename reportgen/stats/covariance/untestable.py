"""What a single row or cluster decides alone. Its residuals cancel there, so no sandwich can measure that error.

It is given as shifts of the coefficients, a column each: see `Covariance.untestable`.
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
"""A cluster that decides something keeps at least this leverage, unless it has nearly all its levels' weight."""
_LOST = 1e-13


def one_row(fitted: Fitted, meat: Array) -> tuple[Positions, Array]:
    """The rows of leverage 1, and what they decide."""
    kernel = fitted.kernel
    if fitted.one_row:
        return fitted.one_row()
    if fitted.absorbed:
        return decided_alone(kernel, np.arange(fitted.n))
    alone = np.flatnonzero(kernel.leverage == 1) if _is_singular(meat) else np.zeros(0, np.intp)
    return alone, kernel.bread_root @ kernel.basis(alone)


def one_cluster(fitted: Fitted, clusters: Categories, meat: Array) -> Array:
    """What cannot be estimated without some one of the clusters. `meat` is that of these clusters alone."""
    kernel = fitted.kernel
    if fitted.one_cluster:
        return fitted.one_cluster(clusters)
    if fitted.absorbed:
        return decided_alone(kernel, clusters.codes)[1]
    # Such a cluster's block of the hat matrix has an eigenvalue of 1, so its leverages add up to 1 or more.
    suspects = np.flatnonzero(np.bincount(clusters.codes, kernel.leverage) > 1 - 1e-6) if _is_singular(meat) else ()
    decided = (kernel.decided_by(np.flatnonzero(clusters.codes == code)) for code in suspects)
    return kernel.bread_root @ np.hstack([np.empty((kernel.rank, 0)), *decided])


def _is_singular(meat: Array) -> bool:
    """No score has a part in what one row or cluster decides. So where the meat has full rank, none need be sought."""
    if not np.isfinite(meat).all():
        return False
    variances = np.linalg.eigvalsh(meat)
    return bool(variances[0] <= 1e-6 * variances[-1])


def decided_alone(kernel: Factorization, codes: NDArray[Any]) -> tuple[Positions, Array]:
    """Beside absorbed effects: the clusters that decide something, among those that `codes` numbers, and what.

    A policy of one state cannot be estimated without that state. Once year effects are taken out, though, its column
    is 0 in no state, so the columns do not show this. The effects are taken out again without the suspect clusters.
    """
    suspects = np.flatnonzero(np.bincount(codes, kernel.leverage) > _SUSPECT)
    found = dict(_search(kernel, codes, suspects, np.eye(kernel.rank)))
    directions = np.vstack([np.empty((0, kernel.rank)), *found.values()])
    return np.array(list(found), np.intp), kernel.bread_root @ directions.T


def _search(
    kernel: Factorization, codes: NDArray[Any], suspects: Positions, directions: Array
) -> Iterator[tuple[int, Array]]:
    """By halves: what can be estimated without all the clusters of a half needs none of them."""
    for half in np.array_split(suspects, 2):
        lost = _lost_on(kernel, np.flatnonzero(~np.isin(codes, half)), directions) if len(half) else directions[:0]
        if len(lost) and len(half) == 1:
            yield int(half[0]), lost
        elif len(lost):
            yield from _search(kernel, codes, half, lost)


def _lost_on(kernel: Factorization, rows: Positions, directions: Array) -> Array:
    """The combinations of these orthonormal directions that the effects absorb on these rows alone."""
    design = kernel.design
    columns = kernel.unweighted_combinations(directions).take(rows, axis=1)
    if design.absorbed:
        design.absorbed.take(rows).remove(columns)
    design.weighted(columns, rows)
    squares, axes = np.linalg.eigh(columns @ columns.T)
    return axes[:, squares < _LOST].T @ directions
