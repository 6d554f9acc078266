"""The within transformation: what is left of a column after its regression on the dummies of the absorbed effects."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from reportgen.stats.arrays import blocks
from reportgen.stats.groups import Groups
from reportgen.stats.results import Array

if TYPE_CHECKING:
    from reportgen.stats.estimators.absorbed.system import System

_CANCELLED = 1e-2
"""A column that shrinks to this share of its length has lost digits, which a second projection restores."""


class Projection:
    """Columns go in and come out multiplied by √w, so that this is an orthogonal projection."""

    def __init__(self, sets: Sequence[Groups], weights: Array | None = None) -> None:
        self.sets = sorted(sets, key=lambda groups: -groups.count)
        self.largest, *self.others = self.sets
        self.weights = weights
        self.roots = None if weights is None else np.sqrt(weights)

    @cached_property
    def level_roots(self) -> Array:
        """The root of the weight of each level of the largest set."""
        return np.sqrt(self.largest.sums(self.weights))

    @cached_property
    def system(self) -> "System":
        # One set needs no sparse matrices, which are slow to import.
        from reportgen.stats.estimators.absorbed.system import System

        return System(self.largest, self.others, self.weights)

    @property
    def rank(self) -> int:
        """The levels, less the redundant ones."""
        return self.largest.count + (self.system.rank if self.others else 0)

    def rank_outside(self, clusters: Sequence[Groups]) -> int:
        """The same, where a set that is nested in the clusters counts as one level."""
        outside = [groups for groups in self.sets if not any(map(groups.nested_in, clusters))]
        if len(outside) == len(self.sets):
            return self.rank
        return Projection(outside).rank if outside else 1

    def remove(self, columns: Array) -> None:
        """Take the effects out of each row of `columns`, in place."""
        before = _lengths(columns)
        self._subtract(columns, before)
        after = _lengths(columns)
        if len(again := np.flatnonzero(after < _CANCELLED * before)):
            short = columns[again]
            self._subtract(short, after[again])
            columns[again] = short

    def _subtract(self, columns: Array, lengths: Array) -> None:
        totals = [np.empty((len(columns), groups.count)) for groups in self.sets]
        for number, column in enumerate(columns):
            weighted = self._weighted(column)
            for total, groups in zip(totals, self.sets, strict=True):
                total[number] = groups.sums(weighted)
        first, rest = totals[0] / self.level_roots, []
        if self.others:
            links = self.system.links
            solved = self.system.solve(np.hstack(totals[1:]).T - links.T @ first.T, lengths)
            first -= (links @ solved).T
            rest = [np.ascontiguousarray(solved[place].T) for place in self.system.places]
        first /= self.level_roots
        for number, column in enumerate(columns):
            for rows in blocks(len(column)):
                fitted = first[number].take(self.largest.codes[rows])
                for effects, groups in zip(rest, self.others, strict=True):
                    fitted += effects[number].take(groups.codes[rows])
                column[rows] -= self._weighted(fitted, rows)

    def _weighted(self, values: Array, rows: slice = slice(None)) -> Array:
        return values if self.roots is None else values * self.roots[rows]

    @cached_property
    def leverage(self) -> Array:
        """The diagonal of the dummies' hat matrix. With several sets it needs the system as a dense matrix."""
        codes = self.largest.codes
        leverage = self.level_roots[codes] ** -2
        if self.others:
            system = self.system
            for rows in blocks(len(codes), system.size):
                apart = system.links[codes[rows]] @ system.whitening / self.level_roots[codes[rows], None]
                for groups, place in zip(self.others, system.places, strict=True):
                    apart -= system.whitening[place][groups.codes[rows]]
                leverage[rows] += np.einsum("ij,ij->i", apart, apart)
        return leverage if self.weights is None else leverage * self.weights

    def overlap(self, clusters: Groups, left: Array, rights: Sequence[Array]) -> tuple[Array, list[Array]]:
        """How the effects carry one cluster's values into another, for columns that are already free of them.

        With H the dummies' hat matrix, and a column cut down to one cluster's rows, left_g'·H·right_h is entry (g, h)
        of the first matrix times the transpose of that right's. Sets nested in the clusters carry nothing.
        """
        if all(groups.nested_in(clusters) for groups in self.sets):
            return np.empty((clusters.count, 0)), [np.empty((clusters.count, 0)) for _ in rights]
        from scipy import sparse

        from reportgen.stats.estimators.absorbed.system import cross_table

        nested, tables = self.largest.nested_in(clusters), []
        for column in (left, *rights):
            weighted = self._weighted(column)
            rest = [cross_table(clusters, groups, weighted) for groups in self.others]
            if nested:
                tables.append(sparse.hstack(rest, format="csr"))
                continue
            first = cross_table(clusters, self.largest, weighted) @ sparse.diags_array(1 / self.level_roots)
            if rest:
                first = sparse.hstack([first, sparse.hstack(rest) - first @ self.system.links], format="csr")
            tables.append(first)
        solved, *totals = tables
        if self.others:
            start = solved.shape[1] - self.system.size
            lengths = np.full(clusters.count, np.linalg.norm(left))
            effects = self.system.solve(solved[:, start:].T.toarray(), lengths)
            solved = sparse.hstack([solved[:, :start], sparse.csr_array(effects.T)], format="csr")
        if solved.shape[1] > clusters.count:
            return np.eye(clusters.count), [(total @ solved.T).toarray() for total in totals]
        return solved.toarray(), [total.toarray() for total in totals]


def _lengths(columns: Array) -> Array:
    return np.sqrt([column @ column for column in columns])
