"""Means and the like, over all the rows or by group, kept so that they can be applied to other rows."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from reportgen.data.prepare import keys
from reportgen.data.prepare.rowwise import Array
from reportgen.data.table import Column, Numbers


@dataclass(frozen=True)
class Summary:
    values: Array
    """One for each group. For `scale`, the mean and the standard deviation; for `cut`, the ends."""
    groups: tuple[Column, ...] = ()
    """Each group's values in the `by` columns. Empty where all the rows are one group."""

    def at(self, by: Sequence[Column], rows: int) -> Array:
        """The value for each row, by its group in `by`. It is missing in a group that the summary never saw."""
        if not self.groups:
            return np.broadcast_to(self.values[0], rows)
        return Numbers(self.values).pick(keys.look_up(by, self.groups)).values


def summarize(function: str, values: Array, by: Sequence[Column]) -> tuple[Summary, Array]:
    """The summary of the values that are not NaN, and its value in each row."""
    import pandas as pd

    codes, examples = keys.groups(by) if by else (np.zeros(len(values), np.intp), np.zeros(1, np.intp))
    grouped = pd.Series(values, copy=False).groupby(
        pd.Categorical.from_codes(codes, range(len(examples))), observed=False
    )
    by_group = grouped.agg("std" if function == "sd" else function).to_numpy(float)
    return Summary(by_group, tuple(column.take(examples) for column in by)), Numbers(by_group).pick(codes).values
