"""Why a prepared column has no value in a row. Where several causes meet, the highest code is the one counted."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from reportgen.data.table import Table

INCOMPLETE = 0
"""The source itself has no value."""
UNDEFINED = 1
LAGGED = 2
"""The period that a lag or a lead reads is absent, or has no value."""


def unmatched_in(join: int) -> int:
    """The code of a row with no match in this join, counted from 0."""
    return 255 - join


def causes(table: Table, names: Iterable[str], positions: NDArray[np.intp]) -> NDArray[np.uint8]:
    """For each of these rows, why it lacks a value in one of these columns."""
    found = np.zeros(len(positions), np.uint8)
    for name in map(table.resolve, names):
        if name in table.gaps:
            np.maximum(found, table.gaps[name][positions], out=found)
    return found
