"""Dropping the rows that absorbed effects or an event study leave with nothing to be compared with."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import reduce

import numpy as np

from reportgen.data.table import Column, Index
from reportgen.errors import DataError
from reportgen.stats.arrays import Mask
from reportgen.stats.design.events import Timing
from reportgen.stats.groups import Groups, lone_rows
from reportgen.stats.results import Dropped


def keep_compared(
    used: Mask, dropped: Dropped, absorbed: Mapping[str, Sequence[Column]], timing: Timing | None, nonzero: Mask | None
) -> tuple[dict[str, Groups], Dropped]:
    """Drop such rows from `used`, in place, until none is left. Returns each absorbed set's groups and the new counts.

    `nonzero` marks the rows whose count is not 0, in a Poisson model.
    """
    while True:
        index: Index = slice(None) if used.all() else np.flatnonzero(used)
        sets = {
            name: reduce(Groups.crossed, (Groups.of(column.take(index)) for column in columns))
            for name, columns in absorbed.items()
        }
        reason, uncompared = _uncompared(used, sets, timing, None if nonzero is None else nonzero[index])
        if not uncompared.any():
            return sets, dropped
        used[np.flatnonzero(used)[uncompared]] = False
        dropped = also_dropped(dropped, reason, uncompared)


def also_dropped(dropped: Dropped, reason: str, rows: Mask) -> Dropped:
    """The counts with these rows added, under the field that `reason` names."""
    count = int(rows.sum())
    return replace(dropped, rows=dropped.rows + count, **{reason: getattr(dropped, reason) + count})


def _uncompared(used: Mask, sets: dict[str, Groups], timing: Timing | None, nonzero: Mask | None) -> tuple[str, Mask]:
    """The first reason to drop some of the `used` rows, as a field of `Dropped`, and a mask of those rows."""
    if sets and nonzero is not None and nonzero.any():
        # The effect of a level whose counts are all 0 is −∞.
        all_zero = ~np.all([groups.any(nonzero) for groups in sets.values()], axis=0)
        if all_zero.any():
            return "all_zero", all_zero
    lone = lone_rows(list(sets.values())) if sets else np.zeros(1, bool)
    if lone.all():
        raise DataError(
            f"every row is alone in its level of {' or '.join(sets)}, or is once the others that are have gone, "
            "so the absorbed effects leave nothing to compare. Absorb columns whose values repeat."
        )
    if timing is None or lone.any():
        return "lone", lone
    return timing.uncompared(np.flatnonzero(used))
