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
"""For each subset: a bit for each of its terms, its rank, and what is left."""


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


def all_subsets(matrix: Array, always: list[int], terms: Sequence[list[int]], tolerance: Array) -> _Subsets:
    """`terms` lists each term's columns of `matrix`, whose last column is the response."""
    # The widest terms are decided first, while there are few subsets to carry them through.
    pending = sorted(((1 << at, tolerance[own], own) for at, own in enumerate(terms)), key=lambda term: -len(term[2]))
    order = [*always, *(column for *_, own in pending for column in own), -1]
    states, ranks = _project_out(matrix.T[order][None], tolerance[always])
    found = _branch(np.zeros(1, np.int32), ranks, states, [(bit, limits) for bit, limits, _ in pending])
    members, ranks, squares = map(np.concatenate, zip(*found, strict=True))
    return members, ranks, squares


def _branch(
    members: _Integers, ranks: _Integers, states: Array, pending: list[tuple[int, Array]]
) -> Iterator[_Subsets]:
    """`states[s]` holds, as rows, what subset s leaves of the pending terms' columns and of the response."""
    if not pending:
        yield members, ranks, np.einsum("si,si->s", states[:, 0], states[:, 0])
    elif states.size > _BATCH_CELLS and len(states) > 1:
        for half in (slice(len(states) // 2), slice(len(states) // 2, None)):
            yield from _branch(members[half], ranks[half], states[half], pending)
    else:
        if states.shape[2] > 2 * states.shape[1] + 16:
            states = np.swapaxes(np.linalg.qr(states.swapaxes(1, 2), mode="r"), 1, 2)
        bit, limits = pending[0]
        inside, gained = _project_out(states, limits)
        both = np.concatenate([states[:, len(limits) :], inside])
        yield from _branch(np.append(members, members | bit), np.append(ranks, ranks + gained), both, pending[1:])


def _project_out(states: Array, limits: Array) -> tuple[Array, _Integers]:
    """Take the first rows, one for each limit, out of the others. One shorter than its limit adds no dimension."""
    gained = np.zeros(len(states), np.int32)
    for limit in limits:
        first, rest = states[:, 0], states[:, 1:]
        squares = np.einsum("si,si->s", first, first)
        counts = squares > limit**2
        multiples = np.einsum("sci,si->sc", rest, first) / np.where(counts, squares, np.inf)[:, None]
        states = rest - multiples[:, :, None] * first[:, None]
        gained += counts
    return states, gained
