"""Find rows by their values in some columns. pandas does the hashing, and is imported only when it is called for."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from reportgen.data.table import Categories, Column, Dates, Numbers, as_categories
from reportgen.expressions.syntax import fold

Positions = NDArray[np.intp]


def groups(columns: Sequence[Column]) -> tuple[Positions, Positions]:
    """Each row's group, or −1 where a column is missing; and one row of each group."""
    import pandas as pd

    codes, *others = (pd.factorize(_hashable(column))[0] for column in columns)
    for more in others:
        codes = pd.factorize(np.where((codes < 0) | (more < 0), np.nan, codes * (more.max() + 1.0) + more))[0]
    # The spare last slot is where code −1 lands.
    examples = np.zeros(codes.max() + 2, np.intp)
    examples[codes] = np.arange(len(codes))
    return codes, examples[:-1]


def first_repeat(columns: Sequence[Column]) -> Positions | None:
    """The rows that hold the first combination to occur twice. One with a missing value never counts."""
    codes, examples = groups(columns)
    repeated = (codes >= 0) & (np.append(examples, 0)[codes] != np.arange(len(codes)))
    return np.flatnonzero(codes == codes[repeated.argmax()]) if repeated.any() else None


def look_up(wanted: Sequence[Column], known: Sequence[Column]) -> Positions:
    """For each row of `wanted`, the position of the first row of `known` with the same values, or −1."""
    import pandas as pd

    def index(columns: Sequence[Column]) -> Any:
        arrays = [_hashable(column) for column in columns]
        return pd.Index(arrays[0], copy=False) if len(arrays) == 1 else pd.MultiIndex.from_arrays(arrays)

    left, right = zip(*map(_comparable, wanted, known), strict=True)
    entries = index(right)
    usable = np.flatnonzero(~entries.duplicated() & ~np.any([column.missing for column in right], axis=0))
    return np.append(usable, -1)[entries[usable].get_indexer(index(left))]


def _hashable(column: Column) -> NDArray[Any]:
    if isinstance(column, Categories):
        return np.where(column.missing, np.nan, column.codes)
    return column.values


def _comparable(left: Column, right: Column) -> tuple[Column, Column]:
    """Two columns as one type, since each file's is decided alone: one may write 007 where the other has 7."""
    if type(left) is type(right) and not isinstance(left, Categories):
        return left, right
    if isinstance(left, Numbers) or isinstance(right, Numbers):
        return _numerals(left), _numerals(right)
    left, right = as_categories(left), as_categories(right)
    # As within one file, levels that differ only in letter case or spaces are the same, unless both occur.
    exact = {level: code for code, level in enumerate(right.levels)}
    spellings = Counter(map(fold, exact))
    near = {fold(level): exact[level] for level in exact.keys() - left.levels if spellings[fold(level)] == 1}
    recoded = [exact[level] if level in exact else near.get(fold(level), -1) for level in left.levels]
    return Categories(np.array([*recoded, -1], np.int32)[left.codes], right.levels), right


def _numerals(column: Column) -> Numbers:
    """The column as numbers, missing where a value is not one."""
    import pandas as pd

    if isinstance(column, Categories):
        values = pd.to_numeric(np.array([*column.levels, ""], object), errors="coerce")
        return Numbers(np.asarray(values, float)[column.codes])
    return Numbers(np.full(len(column.values), np.nan)) if isinstance(column, Dates) else column
