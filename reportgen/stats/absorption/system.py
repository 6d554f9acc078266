"""The normal equations of several sets of effects, once the largest set is eliminated exactly.

With D₁ the dummies of the largest set and D those of the others, that leaves the Schur complement
D'WD − D'WD₁(D₁'WD₁)⁻¹D₁'WD. It is solved by conjugate gradients, and only building it reads the rows.
"""

import itertools
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

import numpy as np
from scipy import sparse
from scipy.linalg import lapack
from scipy.sparse import csgraph
from scipy.sparse.linalg import splu

from reportgen.errors import DataError
from reportgen.stats.arrays import Positions
from reportgen.stats.groups import Groups
from reportgen.stats.results import Array
from reportgen.workers import in_threads

DENSE_LEVELS = 2_000
"""Up to so many equations may be held as a dense matrix, for an exact rank and for leverage."""
_TOLERANCE = 1e-13
_QUICK_STEPS, _MOST_STEPS = 60, 20_000
_MOST_LINKS = 32
"""A hub is a level of the largest set with more links than this. `matrix` omits it, or would grow with their square."""
_MOST_FILL = 20_000_000

Preconditioner = Callable[[Array], Array]


def cross_table(rows: Groups, columns: Groups, values: Array | None) -> sparse.csr_array:
    """The total of the values for each pair of groups; with no values, its number of rows."""
    shape = rows.count, columns.count
    if rows.count * columns.count <= len(rows.codes):
        totals = np.bincount(rows.codes * np.intp(columns.count) + columns.codes, values, rows.count * columns.count)
        across = np.tile(np.arange(columns.count, dtype=np.int32), rows.count)
        starts = np.arange(0, len(totals) + 1, columns.count, dtype=np.int32)
        table = sparse.csr_array((totals.astype(float, copy=False), across, starts), shape=shape)
        table.eliminate_zeros()
        return table
    values = np.ones(len(rows.codes)) if values is None else values
    return sparse.csr_array((values, (rows.codes, columns.codes)), shape=shape)


class System:
    """The equations of the `others` sets of effects, net of the `largest`."""

    def __init__(self, largest: Groups, others: Sequence[Groups], weights: Array | None) -> None:
        ends = itertools.accumulate(groups.count for groups in others)
        self.places = [slice(end - groups.count, end) for groups, end in zip(others, ends, strict=True)]
        self.size = self.places[-1].stop
        self.is_small = self.size <= DENSE_LEVELS
        rows = len(largest.codes)
        tables = in_threads(lambda groups: cross_table(largest, groups, weights), others, rows)
        roots = np.sqrt(tables[0].sum(axis=1))
        for table in tables:
            table.data /= np.repeat(roots, np.diff(table.indptr))
        self.links = sparse.hstack(tables, format="csr")
        """(D₁'WD₁)^−½·D₁'WD: a row for each level of the largest set, and a column for each other level."""
        is_hub = np.diff(self.links.indptr) > _MOST_LINKS
        self.hubs = self.links[np.flatnonzero(is_hub)]
        if is_hub.any():
            tables = [table[np.flatnonzero(~is_hub)] for table in tables]
        self.gram = _symmetric(
            others,
            lambda one, other: (
                sparse.diags_array(one.sums(weights)) if one is other else cross_table(one, other, weights)
            ),
            rows,
        )
        """D'WD."""
        # A table that is mostly full, as that of units by years is, multiplies far faster as a dense matrix.
        tables = [table.toarray() if 2 * table.nnz > np.prod(table.shape) else table for table in tables]
        self.matrix = self.gram - _symmetric(tables, _inner, rows)
        """The Schur complement is this less hubs'·hubs."""
        self.components = [_components(self.matrix[place, place], self.hubs[:, place]) for place in self.places]
        """For each set, its levels' connected components in the graph that it forms with the largest."""
        # A level that the largest set already accounts for, as a firm that nobody joins or leaves, has no equation.
        linked = np.concatenate([np.bincount(labels)[labels] > 1 for labels in self.components])
        diagonal = self.matrix.diagonal() - self.hubs.power(2).sum(axis=0)
        self.scale = np.where(linked, 1 / np.maximum(diagonal, _TOLERANCE * self.gram.diagonal()), 0.0)
        """The reciprocal of the diagonal, which is Jacobi's preconditioner; 0 for a level with no equation."""

    def solve(self, totals: Array, lengths: Array) -> Array:
        """The effects, a column for each column of `totals`. `lengths` are those of the data that were totalled."""
        effects, residuals = np.zeros_like(totals), totals.copy()
        goals = (_TOLERANCE * lengths) ** 2
        if self._conjugate_gradients(effects, residuals, goals, self._jacobi, _QUICK_STEPS):
            return effects
        # Slow progress means that the levels are barely connected, and then a factorization is mostly small.
        trial = effects.copy()
        if self._banded and self._conjugate_gradients(trial, residuals.copy(), goals, self._banded, 10 * _QUICK_STEPS):
            return trial
        if self._conjugate_gradients(effects, residuals, goals, self._spanning_forest, _MOST_STEPS):
            return effects
        raise DataError(
            "the absorbed effects could not be solved to full precision, as their levels are linked too weakly. "
            "Absorb fewer sets, group their levels, or use less extreme weights."
        )

    def _jacobi(self, residuals: Array) -> Array:
        return residuals * self.scale[:, None]

    def _conjugate_gradients(
        self, effects: Array, residuals: Array, goals: Array, precondition: Preconditioner, steps: int
    ) -> bool:
        """Update `effects` and `residuals` in place, all columns at once. Returns whether they converged."""
        direction, previous = np.zeros_like(effects), np.ones(len(goals))
        for _ in range(steps):
            gradient = precondition(residuals)
            size = np.einsum("ij,ij->j", residuals, gradient)
            if not np.isfinite(size).all():
                return False
            if not (active := np.abs(size) > goals).any():
                return True
            direction = gradient + direction * (size / previous)
            image = self.matrix @ direction
            if self.hubs.nnz:
                image -= self.hubs.T @ (self.hubs @ direction)
            curvature = np.einsum("ij,ij->j", direction, image)
            step = np.divide(size, curvature, out=np.zeros(len(goals)), where=active)
            effects += direction * step
            residuals -= image * step
            previous = np.where(active, size, np.inf)
        return False

    @cached_property
    def _banded(self) -> Preconditioner | None:
        """A preconditioner that factorizes `matrix` in a banded order. None where the factors could be too large."""
        order = self._free[_banded_order(self.matrix[self._free][:, self._free])]
        matrix = self.matrix[order][:, order]
        leftmost = np.minimum.reduceat(matrix.indices, matrix.indptr[:-1])
        return _factorized(matrix, order, "NATURAL") if (np.arange(len(order)) - leftmost).sum() <= _MOST_FILL else None

    @cached_property
    def _spanning_forest(self) -> Preconditioner:
        """A preconditioner of the diagonal and each set's maximum spanning forest, which factorizes with no fill.

        It is exact along the thin branches of a well connected core, which are what slows Jacobi's.
        """
        by_set = sparse.block_diag([self.matrix[place, place] for place in self.places], format="csr")
        by_set = by_set[self._free][:, self._free]
        # Links are negative, so the least forest is the strongest.
        forest = csgraph.minimum_spanning_tree(sparse.triu(by_set, 1))
        return _factorized(forest + forest.T + sparse.diags_array(by_set.diagonal()), self._free, "MMD_AT_PLUS_A")

    @cached_property
    def _free(self) -> Positions:
        """The levels that are not references. Each set has one reference in each connected component.

        Its components are those that it forms with an earlier set: the one that gives the most.
        """
        references = []
        for number, place in enumerate(self.places):
            with_others = (_components(None, self.gram[earlier, place]) for earlier in self.places[:number])
            firsts = (np.unique(labels, return_index=True)[1] for labels in (self.components[number], *with_others))
            references.append(place.start + max(firsts, key=len))
        return np.setdiff1d(np.flatnonzero(self.scale), np.concatenate(references))

    @cached_property
    def rank(self) -> int:
        """Exact for two sets, and for more up to DENSE_LEVELS. Past that it may be a little high, as in reghdfe."""
        if len(self.places) == 1 or not self.is_small:
            return len(self._free)
        return self.whitening.shape[1]

    @cached_property
    def whitening(self) -> Array:
        """A matrix A for which AA' is a generalized inverse of the Schur complement, by pivoted Cholesky."""
        scale = np.zeros(self.size)
        scale[self._free] = np.sqrt(self.scale[self._free])
        dense = (self.matrix - self.hubs.T @ self.hubs).toarray() * scale * scale[:, None]
        factor, order, rank, _ = lapack.dpstrf(dense, tol=1e-10)
        whitening = np.zeros((self.size, rank))
        if rank:
            whitening[order[:rank] - 1] = np.triu(lapack.dtrtri(factor[:rank, :rank])[0])
        return whitening * scale[:, None]


def _symmetric(parts: Sequence[Any], block: Callable[[Any, Any], Any], rows: int) -> sparse.csr_array:
    """The symmetric matrix with a `block` for each pair of parts. `rows`, the data's length, decides on threads."""
    places = range(len(parts))
    pairs = list(itertools.combinations_with_replacement(places, 2))
    upper = in_threads(lambda pair: sparse.csr_array(block(parts[pair[0]], parts[pair[1]])), pairs, rows)
    by_pair = dict(zip(pairs, upper, strict=True))
    # Blocks that are all CSR are joined as they are, with no sort.
    grid = [[by_pair[i, j] if i <= j else by_pair[j, i].T.tocsr() for j in places] for i in places]
    return sparse.block_array(grid, format="csr")


def _inner(one: Any, other: Any) -> Any:
    """one'·other. SciPy multiplies by rows, and would convert the product back."""
    return (one.T.tocsr() if sparse.issparse(one) and sparse.issparse(other) else one.T) @ other


def _factorized(matrix: sparse.csr_array, levels: Positions, ordering: str) -> Preconditioner:
    """A preconditioner that solves these levels' equations by sparse LU, and gives the other levels 0."""
    # The ridge covers what three or more sets may have in common beyond their pairs.
    ridged = (matrix + sparse.diags_array(1e-10 * matrix.diagonal())).tocsc()
    factors = splu(ridged, permc_spec=ordering, diag_pivot_thresh=0, options={"SymmetricMode": True})

    def solve(residuals: Array) -> Array:
        solved = np.zeros_like(residuals)
        solved[levels] = factors.solve(residuals[levels])
        return solved

    return solve


def _components(direct: sparse.csr_array | None, shared: sparse.csr_array) -> Positions:
    """Each level's connected component. Levels are joined by an entry of `direct`, or by a row of `shared`."""
    rows, levels = shared.shape
    direct = sparse.csr_array((levels, levels)) if direct is None else direct
    graph = sparse.vstack([direct, shared], format="csr")
    graph.resize(levels + rows, levels + rows)
    return csgraph.connected_components(graph, directed=False)[1][:levels]


def _banded_order(matrix: sparse.csr_array) -> Positions:
    """Reverse Cuthill-McKee, which keeps the factors near the diagonal. Levels that meet most others go last."""
    counts = np.diff(matrix.indptr)
    is_dense = counts > 10 * counts.mean()
    light = np.flatnonzero(~is_dense)
    order = csgraph.reverse_cuthill_mckee(matrix[light][:, light], symmetric_mode=True)
    return np.concatenate([light[order], np.flatnonzero(is_dense)])
