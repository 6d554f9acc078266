"""The complete rows that absorbed effects and an event study can use: those with something to be compared with."""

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
    used: Mask, dropped: Dropped, absorbed: Mapping[str, Sequence[Column]], timing: Timing | None
) -> tuple[dict[str, Groups], Dropped]:
    """Narrows `used` in place. Returns each set's levels on the rows left, and the new counts."""
    while True:
        index: Index = slice(None) if used.all() else np.flatnonzero(used)
        sets = {
            name: reduce(Groups.crossed, (Groups.of(column.take(index)) for column in columns))
            for name, columns in absorbed.items()
        }
        reason, gone = "lone", lone_rows(list(sets.values())) if sets else np.zeros(0, bool)
        if sets and gone.all():
            raise DataError(
                f"every row is alone in its level of {' or '.join(sets)}, or is once the others that are have gone, "
                "so the absorbed effects leave nothing to compare. Absorb columns whose values repeat."
            )
        if timing and not gone.any():
            reason, gone = timing.uncompared(np.flatnonzero(used))
        if not gone.any():
            return sets, dropped
        used[np.flatnonzero(used)[gone]] = False
        count = int(gone.sum())
        dropped = replace(dropped, rows=dropped.rows + count, **{reason: getattr(dropped, reason) + count})
