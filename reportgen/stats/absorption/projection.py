"""The within transformation: the residual of a column's regression on the dummies of the absorbed effects."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from reportgen.data.table import Categories
from reportgen.errors import DataError
from reportgen.stats.arrays import Positions, blocks, in_blocks
from reportgen.stats.groups import Groups
from reportgen.stats.results import Array
from reportgen.workers import in_threads

if TYPE_CHECKING:
    from reportgen.stats.absorption.system import System

_CANCELLED = 1e-2
"""A column that shrinks to this share of its length has lost digits, which a second projection restores."""
_ABSORBED, _STORED = 1e-9, 1e-14
"""A column is absorbed where its residual is below these shares of its centred and raw norms: data keep 15 digits."""
_MOST_OVERLAP = 50_000_000


@dataclass(frozen=True, eq=False)
class Within:
    """A column after the within transformation. It is all 0 where the effects absorb it."""

    values: Array
    length: float
    """Its weighted norm."""
    spread: float
    """The weighted norm of the original column about its mean."""
    noise: float
    """The norm that rounding alone could leave."""


class Projection:
    """The within transformation. Models with the same effects, rows and weights share one, and so its results."""

    def __init__(self, sets: Mapping[str, Groups], weights: Array | None = None) -> None:
        self.sets, self.weights = sets, weights
        self._by_size = dict(sorted(sets.items(), key=lambda named: -named[1].count))
        self.largest, *self.others = self._by_size.values()
        self._known: dict[tuple[str, float], Within] = {}
        self._parameters: dict[tuple[str, ...], int] = {}

    def take(self, rows: Positions) -> "Projection":
        sets = {name: groups.take(rows) for name, groups in self.sets.items()}
        return Projection(sets, None if self.weights is None else self.weights[rows])

    def equals(self, other: "Projection") -> bool:
        mine, theirs = (1.0 if weights is None else weights for weights in (self.weights, other.weights))
        if list(self.sets) != list(other.sets) or not np.array_equal(mine, theirs):
            return False
        return all(np.array_equal(groups.codes, other.sets[name].codes) for name, groups in self.sets.items())

    @cached_property
    def level_roots(self) -> Array:
        """The square root of each level's total weight, in the largest set."""
        return np.sqrt(self.largest.sums(self.weights))

    @cached_property
    def system(self) -> "System":
        # One set needs no sparse matrices, which are slow to import.
        from reportgen.stats.absorption.system import System

        return System(self.largest, self.others, self.weights)

    @property
    def rank(self) -> int:
        """The rank of the dummies: the levels, less the redundant ones."""
        return self.largest.count + (self.system.rank if self.others else 0)

    def parameters(self, clusters: Sequence[Categories] = ()) -> int:
        """What the effects add to the k of n − k: their rank, but a set nested in the clusters counts as one level."""
        unnested = {
            name: groups
            for name, groups in self.sets.items()
            if not any(groups.keeps_constant(way.codes) for way in clusters)
        }
        if len(unnested) == len(self.sets):
            return self.rank
        if tuple(unnested) not in self._parameters:
            self._parameters[tuple(unnested)] = Projection(unnested).rank if unnested else 1
        return self._parameters[tuple(unnested)]

    def within(self, names: Sequence[str], block: Callable[[slice], Array]) -> list[Within]:
        """The columns that `block` gives, transposed, for any rows, demeaned. Each is cached by its name and norm."""
        n = len(self.largest.codes)
        # The system is built first, so that its working memory is free again before any column is copied.
        if self.others:
            _ = self.system

        def sums(rows: slice) -> tuple[Array, Array]:
            values = block(rows)
            weighted = values if self.weights is None else values * self.weights[rows]
            return weighted.sum(axis=1), np.einsum("ij,ij->i", weighted, values)

        # Blocks of one size, so that a column's length is rounded alike in every model.
        totals, squares = np.sum(in_blocks(sums, n, 8), axis=0)
        keys = list(zip(names, np.sqrt(squares).tolist(), strict=True))
        if new := [number for number, key in enumerate(keys) if key not in self._known]:
            columns, means = np.empty((len(new), n)), totals[new, None] / (self.level_roots @ self.level_roots)
            wanted = new if len(new) < len(keys) else slice(None)
            in_blocks(lambda rows: np.subtract(block(rows)[wanted], means, out=columns[:, rows]), n, len(keys))
            self._project([keys[number] for number in new], columns)
        return [self._known[key] for key in keys]

    def _project(self, keys: Sequence[tuple[str, float]], columns: Array) -> None:
        spreads, lengths = self.remove(columns)
        for key, column, spread, length in zip(keys, columns, spreads.tolist(), lengths.tolist(), strict=True):
            noise = _STORED * key[1] + _ABSORBED * spread
            if length <= noise:
                column[:], length = 0.0, 0.0
            self._known[key] = Within(column, length, spread, noise)

    def forget(self) -> None:
        """Let go of the projected columns."""
        self._known.clear()

    def remove(self, columns: Array) -> tuple[Array, Array]:
        """Take the effects out of each row of `columns`, in place. Returns their lengths before and after."""
        before = self._lengths(columns)
        self._subtract(columns, before)
        after = self._lengths(columns)
        if len(again := np.flatnonzero(after < _CANCELLED * before)):
            short = columns[again]
            self._subtract(short, after[again])
            columns[again], after[again] = short, self._lengths(short)
        return before, after

    def _lengths(self, columns: Array) -> Array:
        def squares(column: Array) -> float:
            return sum(float(column[rows] @ self._weighted(column, rows)) for rows in blocks(len(column), 4))

        return np.sqrt(in_threads(squares, columns, columns.shape[1]))

    def _totals(self, groups: Groups, columns: Array) -> Array:
        # Widened once, or NumPy would do it for each column.
        codes = groups.codes.astype(np.intp)
        return np.array(
            in_threads(lambda column: np.bincount(codes, self._weighted(column), groups.count), columns, len(codes))
        )

    def _subtract(self, columns: Array, lengths: Array) -> None:
        effects = self._effects([self._totals(groups, columns) for groups in self._by_size.values()], lengths)

        def subtract(rows: slice) -> None:
            # No code is out of range, and clipping is quicker than checking.
            fitted = effects[0].take(self.largest.codes[rows], axis=1, mode="clip")
            for set_effects, groups in zip(effects[1:], self.others, strict=True):
                fitted += set_effects.take(groups.codes[rows], axis=1, mode="clip")
            columns[:, rows] -= fitted

        in_blocks(subtract, columns.shape[1], len(columns))

    def _effects(self, totals: Sequence[Array], lengths: Array) -> list[Array]:
        """Solve the normal equations. `totals` and the result hold, from the largest set on, columns × levels."""
        first, others = totals[0] / self.level_roots, []
        if self.others:
            links = self.system.links
            solved = self.system.solve(np.hstack(totals[1:]).T - links.T @ first.T, lengths)
            first -= (links @ solved).T
            others = [np.ascontiguousarray(solved[place].T) for place in self.system.places]
        first /= self.level_roots
        return [first, *others]

    def fitted_at(self, columns: Array, levels: Mapping[str, Positions]) -> Array:
        """Each row of `columns`, regressed on the dummies and predicted at new combinations of `levels`. NaN where the
        data do not connect those levels, which shows in that a sum of arbitrary effects is not recovered there."""
        random, sets = np.random.default_rng(0), self._by_size
        arbitrary = {name: random.normal(size=groups.count) for name, groups in sets.items()}
        columns = np.vstack([columns, sum(arbitrary[name][groups.codes] for name, groups in sets.items())])
        effects = self._effects([self._totals(groups, columns) for groups in sets.values()], self._lengths(columns))
        fitted = np.sum([values[:, levels[name]] for values, name in zip(effects, sets, strict=True)], axis=0)
        connected = np.abs(fitted[-1] - sum(arbitrary[name][levels[name]] for name in sets)) < 1e-5
        return np.where(connected, fitted[:-1], np.nan)

    def influence(self, levels: Mapping[str, int]) -> Array:
        """The v for which v'Wy is any y's fitted value at these levels, one of each set. The data must connect them."""
        totals = [np.eye(1, groups.count, levels[name]) for name, groups in self._by_size.items()]
        effects = self._effects(totals, totals[0] @ (1 / self.level_roots))
        by_set = zip(effects, self._by_size.values(), strict=True)
        return np.sum([values[0, groups.codes] for values, groups in by_set], axis=0)

    def _weighted(self, values: Array, rows: slice = slice(None)) -> Array:
        return values[rows] if self.weights is None else values[rows] * self.weights[rows]

    def leverage(self) -> Array:
        """The diagonal of the dummies' hat matrix. With several sets it needs the system as a dense matrix."""
        codes = self.largest.codes
        leverage = self.level_roots[codes] ** -2
        if self.others:
            system = self.system
            if not system.is_small:
                raise DataError(
                    f"HC2 and HC3 need each row's leverage, and beside the largest set the absorbed effects have "
                    f"{system.size:,} levels, too many for that. Use se: HC1, or cluster the errors."
                )
            for rows in blocks(len(codes), system.size):
                basis = system.links[codes[rows]] @ system.whitening / self.level_roots[codes[rows], None]
                for groups, place in zip(self.others, system.places, strict=True):
                    basis -= system.whitening[place][groups.codes[rows]]
                leverage[rows] += np.einsum("ij,ij->i", basis, basis)
        return self._weighted(leverage)

    def overlap(self, clusters: Groups, left: Array, rights: Sequence[Array]) -> tuple[Array, list[Array]]:
        """How the effects carry one cluster's values into another's, which the wild bootstrap needs.

        Returns L, and an M for each of `rights`, with (LM')[g, h] = left_g'·W·H·right_h. H is the dummies' hat matrix,
        and left_g the demeaned column with 0 outside cluster g. Sets nested in the clusters carry nothing.
        """
        nested, *others_nested = (groups.keeps_constant(clusters.codes) for groups in self._by_size.values())
        if nested and all(others_nested):
            return np.empty((clusters.count, 0)), [np.empty((clusters.count, 0)) for _ in rights]
        from scipy import sparse

        from reportgen.stats.absorption.system import cross_table

        width = sum(groups.count for groups in self.others) + (0 if nested else min(self.largest.count, clusters.count))
        if clusters.count * width > _MOST_OVERLAP:
            raise DataError(
                f"{clusters.count:,} clusters are too many to bootstrap beside absorbed effects that cross them. "
                "Remove bootstrap: with so many clusters, the clustered errors hold."
            )

        def table(column: Array) -> sparse.csr_array:
            """Each cluster's totals by level; for the other sets, net of the largest."""
            weighted = self._weighted(column)
            others = [cross_table(clusters, groups, weighted) for groups in self.others]
            if nested:
                return sparse.hstack(others, format="csr")
            first = cross_table(clusters, self.largest, weighted) @ sparse.diags_array(1 / self.level_roots)
            return sparse.hstack([first, sparse.hstack(others) - first @ self.system.links], "csr") if others else first

        solved, *totals = map(table, (left, *rights))
        if self.others:
            start = solved.shape[1] - self.system.size
            lengths = self._lengths(left[None]).repeat(clusters.count)
            effects = self.system.solve(solved[:, start:].T.toarray(), lengths)
            solved = sparse.hstack([solved[:, :start], sparse.csr_array(effects.T)], format="csr")
        if solved.shape[1] > clusters.count:
            return np.eye(clusters.count), [(total @ solved.T).toarray() for total in totals]
        return solved.toarray(), [total.toarray() for total in totals]
