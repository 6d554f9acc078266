"""The R factor of a tall matrix, and which of its columns add a dimension. Nothing here forms X'X."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.linalg import lapack, null_space

from reportgen.stats.arrays import Mask, Positions, lengths
from reportgen.stats.results import Array

RANK_TOLERANCE = 1e-9
"""A column is aliased where the earlier ones leave less than this share of its variation. Filip leaves 5e-8."""
AUXILIARY_TOLERANCE = 1e-7
"""The same for the columns that a test adds to a model, as in R's `lm`."""
_ROWS_AT_ONCE = 128
_STORED, _COMPUTED = 1e-14, 1e-13
"""Relative rounding errors: of data kept to 15 digits, and of a factorization of many rows."""


def triangle(blocks: Iterable[Array], width: int) -> Array:
    """Householder's R of a matrix that comes as transposed blocks of rows, which are overwritten."""
    r = np.zeros((width, width), order="F")
    panel = min(width, 4 if width < 48 else 32)
    for block in _joined(blocks):
        r = lapack.dtpqrt(0, panel, r, block.T, overwrite_a=True, overwrite_b=True)[0]
    return r


def _joined(blocks: Iterable[Array]) -> Iterator[Array]:
    """Short blocks end to end, as each one costs a pass over the whole triangle."""
    waiting: list[Array] = []
    for block in blocks:
        waiting.append(block)
        if sum(one.shape[1] for one in waiting) >= _ROWS_AT_ONCE:
            yield np.hstack(waiting) if len(waiting) > 1 else block
            waiting = []
    if waiting:
        yield np.hstack(waiting)


def condensed(block: Array) -> Array:
    """At most one row a column, with the same cross products as a block. Both are transposed; it is overwritten."""
    factored = lapack.dgeqrf(block.T, lwork=32 * len(block), overwrite_a=True)[0]
    return np.triu(factored[: len(block)]).T


def triangle_of(matrix: Array) -> Array:
    return triangle([np.array(matrix.T, order="C")], matrix.shape[1])


def rounding(r: Array, shift: Array | None = None) -> Array:
    """How long a vector of rounding errors each column may carry. `shift` was taken off before factoring."""
    stored = r if shift is None else r + np.outer(r[:, 0], shift)
    return _STORED * lengths(stored) + _COMPUTED * lengths(r)


@dataclass(frozen=True)
class Aliasing:
    """Which of a design's columns can be estimated, and how the others depend on them."""

    kept: Positions
    aliased: Positions
    multiples: Array
    """A column for each aliased column: the multiples of the kept ones that add up to it."""
    lengths: Array
    """Of the kept columns."""

    def padded(self, values: Array) -> Array:
        """Values for the kept columns, with 0 for the others."""
        spread = np.zeros(len(self.kept) + len(self.aliased))
        spread[self.kept] = values
        return spread

    def estimable(self, functions: Array) -> Mask:
        """Whether each function of all the coefficients is the same whichever dependent column is left out."""
        kept, aliased = functions[:, self.kept], functions[:, self.aliased]
        size = np.abs(aliased) + np.abs(kept) @ np.abs(self.multiples)
        return (np.abs(aliased - kept @ self.multiples) <= 1e-9 * size).all(axis=1)

    def restored(self, function: Array) -> Array:
        """A function that is estimable by construction, without the rounding that would hide that it is."""
        exact = function.copy()
        exact[self.aliased] = function[self.kept] @ self.multiples
        return exact

    def testable(self, functions: Array) -> Mask:
        """A function that leaves the aliased columns alone is read as the table of coefficients is: without them."""
        return ~functions[:, self.aliased].any(axis=1) | self.estimable(functions)

    def restrictions(self, dropped: Mask) -> Array:
        """What leaving out some columns says about the kept coefficients: a row for each dimension that is lost.

        An aliased column that stays makes up for a dimension of those that go.
        """
        own = np.flatnonzero(dropped[self.kept])
        stand_ins = self.multiples[own][:, ~dropped[self.aliased]] * self.lengths[own, None]
        stand_ins = stand_ins[:, stand_ins.any(axis=0)]
        lost = np.eye(len(own))
        if stand_ins.size:
            lost = null_space((stand_ins / lengths(stand_ins)).T, rcond=1e-8).T * self.lengths[own]
        rows = np.zeros((len(lost), len(self.kept)))
        rows[:, own] = lost
        return rows


class Span:
    """The first `count` columns of a triangle, taken in order; one that depends on those before it is left out.

    Every test is relative to the column's own length, so rank does not depend on units. The columns after `count`,
    such as the response, are only carried along.
    """

    def __init__(self, r: Array, count: int, noise: Array, tolerance: Array | None = None) -> None:
        self.count, self.noise = count, noise
        self.lengths = lengths(r)
        self.tolerance = RANK_TOLERANCE * self.lengths if tolerance is None else tolerance
        work, self.kept, self.inverse = self._reduce(r)
        self.rank = len(self.kept)
        self.aliased: Positions = np.delete(np.arange(count), self.kept)
        self.inside: Array = work[: self.rank]
        """Each column's coordinates on an orthonormal basis of the span."""
        self.outside: Array = work[self.rank :]
        """What is left of each column."""

    def _reduce(self, r: Array) -> tuple[Array, Positions, Array]:
        pivots = np.abs(r.diagonal()[: self.count])
        sound = _count_leading(pivots > self.tolerance[: self.count])
        inverse = np.zeros((self.count, self.count))
        if sound:
            inverse[:sound, :sound] = lapack.dtrtri(r[:sound, :sound])[0]
            # A pivot that the rounding errors of the columns before it could explain is no pivot.
            sound = _count_leading(self.noise[:sound] @ np.abs(inverse[:sound, :sound]) < 1)
        if sound == self.count:
            return r, np.arange(sound), inverse
        work, kept = np.array(r, order="C"), list(range(sound))
        for column in range(sound, self.count):
            rank = len(kept)
            rest = work[rank : column + 1, column]
            size = float(np.linalg.norm(rest))
            if size <= self.tolerance[column]:
                continue
            multiples = inverse[:rank, :rank] @ work[:rank, column]
            if size <= self.noise[column] + np.abs(multiples) @ self.noise[kept]:
                continue
            pivot = -np.copysign(size, rest[0])
            mirror = rest.copy()
            mirror[0] -= pivot
            below = work[rank : column + 1, column:]
            below -= np.outer(mirror, mirror @ below / (size * abs(mirror[0])))
            below[1:, 0] = 0
            inverse[:rank, rank], inverse[rank, rank] = -multiples / pivot, 1 / pivot
            kept.append(column)
        return work, np.array(kept, np.intp), inverse[: len(kept), : len(kept)]

    @cached_property
    def condition(self) -> float:
        """A lower bound on the condition number at unit column length: the root of the largest VIF."""
        return float((self.lengths[self.kept] * lengths(self.inverse.T)).max(initial=1))

    @cached_property
    def dependencies(self) -> tuple[Array, Array]:
        """For each aliased column, the multiples of the kept ones that make it, and how far each may be off.

        A multiple that is a short decimal, to within that much, is made exactly so.
        """
        multiples = self.inverse @ self.inside[:, self.aliased]
        slack = self.noise[self.aliased] + self.noise[self.kept] @ np.abs(multiples)
        slack = np.maximum(slack, 4 * lengths(self.outside[:, self.aliased]))
        doubt = np.outer(lengths(self.inverse.T), slack)
        return snapped(multiples, doubt)

    @cached_property
    def aliasing(self) -> Aliasing:
        return Aliasing(self.kept, self.aliased, self.dependencies[0], self.lengths[self.kept])


def snapped(values: Array, doubt: Array) -> tuple[Array, Array]:
    """The shortest decimals, of up to six digits, within `doubt` of the values; and the doubt that remains."""
    result = np.where(np.abs(values) <= doubt, 0.0, values)
    remaining = np.where(result == 0, 0.0, doubt)
    for place in zip(*np.nonzero(result), strict=True):
        for digits in range(6):
            short = float(f"{values[place]:.{digits}e}")
            if abs(short - values[place]) <= doubt[place]:
                result[place], remaining[place] = short, 0.0
                break
    return result, remaining


def _count_leading(passed: Mask) -> int:
    return len(passed) if passed.all() else int(passed.argmin())
