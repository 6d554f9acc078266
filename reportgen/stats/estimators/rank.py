"""The R factor of a tall matrix, and which of its columns add a dimension. Nothing here forms X'X."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.linalg import lapack, null_space

from reportgen.stats.arrays import Mask, Positions, lengths
from reportgen.stats.results import Array

RANK_TOLERANCE = 1e-9
"""A column is aliased where its residual on the earlier ones is below this share of its norm. NIST's Filip has 5e-8."""
AUXILIARY_TOLERANCE = 1e-7
"""The rank tolerance for the columns that a test adds to a model, as in R's `lm`."""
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
    """Short blocks joined into longer ones, as each block costs a pass over the whole triangle."""
    waiting: list[Array] = []
    for block in blocks:
        waiting.append(block)
        if sum(short.shape[1] for short in waiting) >= _ROWS_AT_ONCE:
            yield np.hstack(waiting) if len(waiting) > 1 else block
            waiting = []
    if waiting:
        yield np.hstack(waiting)


def condensed(block: Array) -> Array:
    """A block's R factor, which has its cross products in few rows. Both are transposed; the block is overwritten."""
    factored = lapack.dgeqrf(block.T, lwork=32 * len(block), overwrite_a=True)[0]
    return np.triu(factored[: len(block)]).T


def triangle_of(matrix: Array) -> Array:
    return triangle([np.array(matrix.T, order="C")], matrix.shape[1])


def rounding(r: Array, shift: Array | None = None) -> Array:
    """A bound on the norm of each column's rounding errors. `shift` was taken off before factoring."""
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
    """The norms of the kept columns."""

    def padded(self, values: Array) -> Array:
        """Values for the kept columns, with 0 for the others."""
        padded = np.zeros(len(self.kept) + len(self.aliased))
        padded[self.kept] = values
        return padded

    def estimable(self, functions: Array) -> Mask:
        """Whether each linear function of all the coefficients is the same whichever dependent column is left out."""
        kept, aliased = functions[:, self.kept], functions[:, self.aliased]
        size = np.abs(aliased) + np.abs(kept) @ np.abs(self.multiples)
        return (np.abs(aliased - kept @ self.multiples) <= 1e-9 * size).all(axis=1)

    def restored(self, function: Array) -> Array:
        """An estimable function with its aliased entries recomputed, so that rounding cannot fail `estimable`."""
        exact = function.copy()
        exact[self.aliased] = function[self.kept] @ self.multiples
        return exact

    def testable(self, functions: Array) -> Mask:
        """Whether each function is estimable or names no aliased column, as in the table of coefficients."""
        return ~functions[:, self.aliased].any(axis=1) | self.estimable(functions)

    def restrictions(self, dropped: Mask) -> Array:
        """The matrix R of the hypothesis Rβ = 0 that leaves out the `dropped` columns, over the kept coefficients.

        An aliased column that stays makes up for one dimension of those that go.
        """
        leaving = np.flatnonzero(dropped[self.kept])
        stand_ins = self.multiples[leaving][:, ~dropped[self.aliased]] * self.lengths[leaving, None]
        stand_ins = stand_ins[:, stand_ins.any(axis=0)]
        lost = np.eye(len(leaving))
        if stand_ins.size:
            lost = null_space((stand_ins / lengths(stand_ins)).T, rcond=1e-8).T * self.lengths[leaving]
        rows = np.zeros((len(lost), len(self.kept)))
        rows[:, leaving] = lost
        return rows


class Span:
    """The column space of the first `count` columns of an R factor. One that depends on earlier ones is aliased.

    Every test is relative to the column's own norm, so rank does not depend on units. The columns after `count`, such
    as the response, are only carried along. `noise` bounds each column's rounding errors, and a residual no longer than
    its `tolerance` adds no dimension.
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
        """The coordinates of each column's residual, orthogonal to the span."""

    def _reduce(self, r: Array) -> tuple[Array, Positions, Array]:
        """Triangularize again, skipping aliased columns. Returns the result, the kept columns and their R⁻¹."""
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
            residual = work[rank : column + 1, column]
            size = float(np.linalg.norm(residual))
            if size <= self.tolerance[column]:
                continue
            multiples = inverse[:rank, :rank] @ work[:rank, column]
            if size <= self.noise[column] + np.abs(multiples) @ self.noise[kept]:
                continue
            # A Householder reflection.
            pivot = -np.copysign(size, residual[0])
            reflector = residual.copy()
            reflector[0] -= pivot
            below = work[rank : column + 1, column:]
            below -= np.outer(reflector, reflector @ below / (size * abs(reflector[0])))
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
        uncertainty = np.outer(lengths(self.inverse.T), slack)
        return snapped(multiples, uncertainty)

    @cached_property
    def aliasing(self) -> Aliasing:
        return Aliasing(self.kept, self.aliased, self.dependencies[0], self.lengths[self.kept])


def snapped(values: Array, uncertainty: Array) -> tuple[Array, Array]:
    """The shortest decimals, of up to six digits, within `uncertainty` of the values; and the uncertainty left."""
    result = np.where(np.abs(values) <= uncertainty, 0.0, values)
    remaining = np.where(result == 0, 0.0, uncertainty)
    for place in zip(*np.nonzero(result), strict=True):
        for digits in range(6):
            short = float(f"{values[place]:.{digits}e}")
            if abs(short - values[place]) <= uncertainty[place]:
                result[place], remaining[place] = short, 0.0
                break
    return result, remaining


def _count_leading(passed: Mask) -> int:
    return len(passed) if passed.all() else int(passed.argmin())
