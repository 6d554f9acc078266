"""The complete rows that absorbed effects and an event study can use: those with something to be compared with."""

from collections.abc import Iterator, Mapping, Sequence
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
    used: Mask, dropped: Dropped, absorbed: Mapping[str, Sequence[Column]], timing: Timing | None, counted: Mask | None
) -> tuple[dict[str, Groups], Dropped]:
    """Narrows `used` in place. Returns each set's levels on the rows left, and the new counts.

    `counted` marks the rows whose count is not 0, in a Poisson model.
    """
    while True:
        index: Index = slice(None) if used.all() else np.flatnonzero(used)
        sets = {
            name: reduce(Groups.crossed, (Groups.of(column.take(index)) for column in columns))
            for name, columns in absorbed.items()
        }
        found = _uncompared(used, sets, timing, None if counted is None else counted[index])
        reason, gone = next(((reason, rows) for reason, rows in found if rows.any()), ("", None))
        if gone is None:
            return sets, dropped
        used[np.flatnonzero(used)[gone]] = False
        count = int(gone.sum())
        dropped = replace(dropped, rows=dropped.rows + count, **{reason: getattr(dropped, reason) + count})


def _uncompared(
    used: Mask, sets: dict[str, Groups], timing: Timing | None, counted: Mask | None
) -> Iterator[tuple[str, Mask]]:
    """Each field of `Dropped` in turn, with its rows among those `used`."""
    if counted is not None and counted.any():
        # The effect of a level whose counts are all 0 is −∞.
        yield from (("all_zero", ~groups.any(counted)) for groups in sets.values())
    if sets:
        if (lone := lone_rows(list(sets.values()))).all():
            raise DataError(
                f"every row is alone in its level of {' or '.join(sets)}, or is once the others that are have gone, "
                "so the absorbed effects leave nothing to compare. Absorb columns whose values repeat."
            )
        yield "lone", lone
    if timing:
        yield timing.uncompared(np.flatnonzero(used))
