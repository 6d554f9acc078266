"""Why a prepared column has no value in a row. Where several causes meet, the highest code is the one counted."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from reportgen.data.table import Table
from reportgen.expressions.functions import SHIFTS, SUMMARIES, periods_back
from reportgen.expressions.syntax import Name, Node, function_of

INCOMPLETE = 0
"""The source itself has no value."""
UNDEFINED = 1
LAGGED = 2
"""The period that a lag or a lead reads has no row."""


def unmatched_in(join: int) -> int:
    """The code of a row with no match in this join, counted from 0."""
    return 255 - join


def causes(nodes: Iterable[Node], table: Table, positions: NDArray[np.intp]) -> NDArray[np.uint8]:
    """For each of these rows, why one of the expressions lacks a value. A lag takes the cause of the row it reads."""
    codes = np.zeros(len(positions), np.uint8)
    for node in nodes:
        np.maximum(codes, _causes(node, table, positions), out=codes)
    return codes


def _causes(node: Node, table: Table, positions: NDArray[np.intp]) -> NDArray[np.uint8]:
    if isinstance(node, Name) and (name := table.resolve(node.name)) in table.gaps:
        return table.gaps[name][positions]
    if function_of(node) in SUMMARIES:
        return np.zeros(len(positions), np.uint8)
    if function_of(node) not in SHIFTS or table.timeline is None:
        return causes(node.operands, table, positions)
    earlier = table.timeline.earlier(periods_back(node))[positions]
    codes = np.where(earlier < 0, np.uint8(LAGGED), _causes(node.operands[0], table, earlier))
    return np.maximum(codes, _causes(node.operands[0], table, positions)) if function_of(node) == "diff" else codes
