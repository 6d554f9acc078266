"""The QR factorization of a design, √w·X = QR. Q is made a block of rows at a time, and never held whole."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from reportgen.data.table import Index
from reportgen.stats.arrays import Positions, Vector, blocks, in_batches, in_blocks, lengths
from reportgen.stats.design.matrix import Design
from reportgen.stats.estimators.rank import AUXILIARY_TOLERANCE, Aliasing, Span, condensed, rounding, snapped, triangle
from reportgen.stats.results import Array

_SAMPLE_ROWS = 512
_EPSILON = float(np.finfo(float).eps)


class Factorization:
    """The R factor of √w·[X y], after a typical value is taken off each column where there is an intercept.

    That shift changes only the intercept, and keeps a large offset, as in years or timestamps, from costing digits.
    """

    def __init__(self, design: Design, known: tuple[Array, Array] | None = None) -> None:
        """`known` is the shift and the triangle, where they can be had without reading the rows."""
        self.design = design
        self._shift = _typical_values(design) if known is None else known[0]
        r = self._triangle() if known is None else known[1]
        self._span = Span(r, design.width, rounding(r, self._shift))
        self.kept, self.rank = self._span.kept, self._span.rank

    def regressors(self, rows: Index) -> Array:
        """The shifted, weighted columns that were kept, as rows."""
        block = self.design.block(rows)
        block -= self._shift[:, None]
        return self.design.weighted(block[:-1] if self.rank == self.design.width else block[self.kept], rows)

    def basis(self, rows: Index) -> Array:
        """These rows of Q, transposed."""
        return self._span.inverse.T @ self.regressors(rows)

    def _shifted_block(self, positions: slice) -> tuple[Index, Index, Array]:
        """One block's rows, its columns that are not all 0, and their shifted values. Rows follow `by_level`."""
        rows: Index = positions
        columns: Index = slice(None)
        if (order := self.design.by_level) is None:
            block = self.design.block(rows)
        else:
            rows = order[positions]
            columns, block = self.design.nonzero_block(rows, self._shift != 0)
        block -= self._shift[columns, None]
        return rows, columns, block

    def _weighted_block(self, positions: slice) -> tuple[Index, Index, Array]:
        rows, columns, block = self._shifted_block(positions)
        return rows, columns, self.design.weighted(block, rows)

    def _triangle(self, scale: Vector | None = None) -> Array:
        """R of the shifted rows, each times its `scale`, by tall-skinny QR: the R of the blocks' stacked R factors."""
        width = self.design.width + 1

        def of_block(positions: slice) -> Array:
            rows, columns, block = self._weighted_block(positions)
            if scale is not None:
                block *= scale[rows]
            factor = np.zeros((width, min(block.shape)))
            factor[columns] = condensed(block)
            return factor

        first, *others = in_batches(lambda batch: triangle(map(of_block, batch), width), self.design.n, width)
        return triangle((r.T.copy() for r in (first, *others)), width) if others else first

    def condensed_basis(self, scale: Vector) -> Array:
        """A small matrix S with SS' = Q'·diag(scale²)·Q."""
        return self._span.inverse.T @ self._triangle(scale).T[self.kept]

    def summed_basis(self, scale: Vector, codes: NDArray[np.int32], count: int) -> Array:
        """Σ scaleᵢ·qᵢ over the rows of each of `count` groups, a column each."""
        sums = np.zeros((self.design.width, count))
        for rows, columns, block in map(self._weighted_block, self.design.blocks()):
            block *= scale[rows]
            groups = codes[rows].astype(np.intp)
            for column, values in zip(np.arange(len(sums) + 1)[columns], block[:-1], strict=False):
                np.add.at(sums[column], groups, values)
        return self._multipliers[:, :-1] @ sums

    @cached_property
    def _multipliers(self) -> Array:
        """Each column of Q, as a row, in terms of the shifted [X y]."""
        multipliers = np.zeros((self.rank, self.design.width + 1))
        multipliers[:, self.kept] = self._span.inverse.T
        return multipliers

    def partial_out(self, vectors: Callable[[Index], Array]) -> tuple[Array, Span]:
        """Regress some vectors on X. `vectors` gives their values in any rows, transposed.

        Returns Q'v for each vector v, as a row, and the `Span` of the residuals of all but the last, which it carries.
        """
        n, width = self.design.n, self.design.width + 1

        def products(batch: list[slice]) -> Array:
            total = np.zeros((len(vectors(batch[0])), width))
            for rows, columns, block in map(self._weighted_block, batch):
                total[:, columns] += vectors(rows) @ block.T
            return total

        coordinates = sum(in_batches(products, n, width)) @ self._multipliers.T
        slopes = coordinates @ self._multipliers

        def condensed_residuals(positions: slice) -> Array:
            rows, columns, block = self._weighted_block(positions)
            return condensed(vectors(rows) - slopes[:, columns] @ block)

        r = triangle(in_blocks(condensed_residuals, n, width), len(coordinates))
        vector_lengths = np.hypot(lengths(coordinates.T), lengths(r))
        tolerance = max(AUXILIARY_TOLERANCE, 1e-14 * self._span.condition) * vector_lengths
        return coordinates, Span(r, len(r) - 1, rounding(r), tolerance)

    def along(self, directions: Array) -> Iterator[tuple[Index, Array]]:
        """Q times each direction, for a block of rows at a time, in any order."""
        multipliers = directions @ self._multipliers
        for rows, columns, block in map(self._weighted_block, self.design.blocks()):
            yield rows, multipliers[:, columns] @ block

    @cached_property
    def condensed_x(self) -> Array:
        """The R of √w·X itself, without the shift or the aliased columns: R'R = X'WX."""
        inside = self._span.inside
        return inside[:, self.kept] + np.outer(inside[:, 0], self._shift[self.kept])

    @property
    def condensed(self) -> tuple[Array, Array, Array]:
        """Q'·√w·[X y], in which any subset of X fits the fitted values as it does in the data; then each column's
        `Span.noise` and `Span.tolerance`."""
        return self._span.inside, self._span.noise, self._span.tolerance

    @cached_property
    def bread_root(self) -> Array:
        """R⁻¹ of √w·X itself. (X'WX)⁻¹ is this times its transpose."""
        inverse = self._span.inverse.copy()
        inverse[0] -= self._shift[self.kept] @ self._span.inverse
        return inverse

    @cached_property
    def aliasing(self) -> Aliasing:
        """The linear dependencies among the unshifted columns. The shift changes only the intercept's multiples."""
        span, others = self._span, self.kept[1:]
        if not self.design.intercept:
            return span.aliasing
        multiples, uncertainty = span.dependencies
        means = self._shift + span.inside[0] / span.inside[0, 0]
        constant = means[span.aliased] - means[others] @ multiples[1:]
        noise = (span.noise[span.aliased] + span.noise[others] @ np.abs(multiples[1:])) / span.lengths[0]
        constant = snapped(constant, noise + np.abs(means[others]) @ uncertainty[1:])[0]
        return replace(span.aliasing, multiples=np.vstack([constant, multiples[1:]]))

    def combinations(self, directions: Array) -> Iterator[Array]:
        """Q times each direction, whole. A few are made in each pass over the rows, to bound the memory."""
        batch = max(4, self.rank // 4)
        for start in range(0, len(directions), batch):
            yield from self.design.weighted(self.unweighted_combinations(directions[start : start + batch]))

    def unweighted_combinations(self, directions: Array) -> Array:
        """Q times each direction, divided by √w, all in one pass."""
        return self._combined(directions @ self._multipliers)

    def _combined(self, multipliers: Array) -> Array:
        """Linear combinations of the columns of the shifted [X y], one for each row of `multipliers`."""
        vectors = np.empty((len(multipliers), self.design.n))

        def fill(positions: slice) -> None:
            rows, columns, block = self._shifted_block(positions)
            vectors[:, rows] = multipliers[:, columns] @ block

        in_blocks(fill, self.design.n, self.design.width + 1)
        return vectors

    @cached_property
    def leverage(self) -> Array:
        """The hat matrix's diagonal, exactly 1 where it is 1 but for rounding."""
        leverage = np.empty(self.design.n)

        def fill(positions: slice) -> None:
            rows, columns, block = self._weighted_block(positions)
            multipliers = self._multipliers[:, columns]
            # hᵢ = ‖qᵢ‖². Where the block has few columns, the multipliers' smaller R factor gives the same lengths.
            basis = (np.linalg.qr(multipliers, mode="r") if len(block) < self.rank else multipliers) @ block
            squares = np.einsum("ij,ij->j", basis, basis)
            leverage[rows] = np.where(squares > self._nearly_one, 1.0, squares)

        in_blocks(fill, self.design.n, self.design.width + 1)
        return leverage

    @property
    def _nearly_one(self) -> float:
        return 1 - max(1e-10, 16 * _EPSILON * self._span.condition)

    def confined_to(self, rows: Positions) -> Array:
        """The unit directions d, as columns, for which Qd is 0 outside these rows."""
        condensed = np.zeros((0, self.rank))
        for part in blocks(len(rows), self.rank):
            block = self.regressors(rows[part])
            used = block.any(axis=1)
            stacked = np.vstack([condensed, np.linalg.qr(block[used].T, mode="r") @ self._span.inverse[used]])
            condensed = np.asarray(np.linalg.qr(stacked, mode="r"))
        _, singular, directions = np.linalg.svd(condensed, full_matrices=False)
        return directions[singular**2 > self._nearly_one].T


def _typical_values(design: Design) -> Array:
    if not design.intercept:
        return np.zeros(design.width + 1)
    rows = np.arange(0, design.n, max(1, design.n // _SAMPLE_ROWS))
    # Medians, so that one wild value does not swamp the digits of all the others.
    shift = np.sort(design.block(rows), axis=1)[:, len(rows) // 2].copy()
    shift[0] = 0.0
    return shift
