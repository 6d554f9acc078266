"""The residual sum of squares of every subset of terms, by Gram-Schmidt on many small matrices at once."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from reportgen.errors import ConfigError
from reportgen.stats.design.matrix import Design
from reportgen.stats.results import Array

MAX_SUBSET_TERMS = 20
_MAX_WORK = 2e10
_BATCH_CELLS = 2**18

_Integers = NDArray[np.integer[Any]]
_Subsets = tuple[_Integers, _Integers, Array]
"""For each subset: a bit mask of its terms, its rank, and its residual sum of squares."""


def check_subsets(design: Design, where: str) -> None:
    """Refuse a search that would take minutes. A factor costs more than a single column."""
    widths = sorted((term.width for term in design.terms[design.intercept :]), reverse=True)
    advice = "Use fewer terms, or a stepwise method such as both_bic."
    if len(widths) > MAX_SUBSET_TERMS:
        raise ConfigError(
            f"{where}: best_subset takes at most {MAX_SUBSET_TERMS} terms, and the formula has {len(widths)}. {advice}"
        )
    if sum(2**at * width * sum(widths[at:]) ** 2 for at, width in enumerate(widths)) > _MAX_WORK:
        raise ConfigError(
            f"{where}: best_subset would take too long on {len(widths)} terms with {sum(widths):,} columns. {advice}"
        )


def all_subsets(matrix: Array, forced: list[int], terms: Sequence[list[int]], tolerance: Array) -> _Subsets:
    """Fit every subset. `terms` lists each term's columns of `matrix`, whose last column is the response."""
    # The widest terms are decided first, while there are few subsets to carry them through.
    widest_first = sorted(range(len(terms)), key=lambda term: -len(terms[term]))
    pending = [(1 << term, tolerance[terms[term]]) for term in widest_first]
    order = [*forced, *(column for term in widest_first for column in terms[term]), -1]
    residuals, ranks = _project_out(matrix.T[order][None], tolerance[forced])
    batches = _branch(np.zeros(1, np.int32), ranks, residuals, pending)
    masks, ranks, rss = map(np.concatenate, zip(*batches, strict=True))
    return masks, ranks, rss


def _branch(
    masks: _Integers, ranks: _Integers, residuals: Array, pending: list[tuple[int, Array]]
) -> Iterator[_Subsets]:
    """Extend each subset with and without each pending term, which is given as its bit and its columns' tolerances.

    `residuals[s]` has a row for each pending column and for the response, after regression on subset s.
    """
    if not pending:
        yield masks, ranks, np.einsum("si,si->s", residuals[:, 0], residuals[:, 0])
    elif residuals.size > _BATCH_CELLS and len(residuals) > 1:
        for half in (slice(len(residuals) // 2), slice(len(residuals) // 2, None)):
            yield from _branch(masks[half], ranks[half], residuals[half], pending)
    else:
        if residuals.shape[2] > 2 * residuals.shape[1] + 16:
            residuals = np.swapaxes(np.linalg.qr(residuals.swapaxes(1, 2), mode="r"), 1, 2)
        bit, tolerances = pending[0]
        with_term, gained = _project_out(residuals, tolerances)
        both = np.concatenate([residuals[:, len(tolerances) :], with_term])
        yield from _branch(np.append(masks, masks | bit), np.append(ranks, ranks + gained), both, pending[1:])


def _project_out(residuals: Array, tolerances: Array) -> tuple[Array, _Integers]:
    """Regress the later rows on the first few, one a tolerance. Returns their residuals, and the rank gained."""
    gained = np.zeros(len(residuals), np.int32)
    for tolerance in tolerances:
        first, later = residuals[:, 0], residuals[:, 1:]
        squares = np.einsum("si,si->s", first, first)
        is_independent = squares > tolerance**2
        slopes = np.einsum("sci,si->sc", later, first) / np.where(is_independent, squares, np.inf)[:, None]
        residuals = later - slopes[:, :, None] * first[:, None]
        gained += is_independent
    return residuals, gained
