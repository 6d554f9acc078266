"""The responses that logit, probit and Poisson models accept."""

import numpy as np

from reportgen.data.table import Categories, Column, Numbers, Table
from reportgen.errors import DataError
from reportgen.stats.arrays import Mask

_LISTED_LEVELS = 5


def yes_or_no(name: str, column: Column, table: Table, used: Mask) -> tuple[Numbers, str]:
    """The response as 0 and 1, and the value that counts as 1. Of two levels, the reference is the failure."""
    start = f'the response "{name}"'
    if isinstance(column, Categories):
        present = np.flatnonzero(column.take(used).counts())
        levels = [column.levels[code] for code in present]
        if len(levels) > 2:
            listed = ", ".join(f'"{level}"' for level in levels[:_LISTED_LEVELS])
            raise DataError(
                f"{start} has {len(levels):,} levels in {table.origin.name}, among them {listed}, and logit and probit "
                f'need two. Model one against the rest, as in I({name} == "{levels[-1]}"), or keep two with a filter.'
            )
        numbers, success = Numbers(np.where(column.missing, np.nan, column.codes == present[-1])), levels[-1]
    else:
        invalid = used & (column.values != 0) & (column.values != 1) if isinstance(column, Numbers) else used
        if not isinstance(column, Numbers) or invalid.any():
            at = int(invalid.argmax())
            raise DataError(
                f"{start} is {column.text(at)} in row {table.rows[at]} of {table.origin.name}, and logit and probit "
                f"need 0 and 1, true and false, or two levels. Write a condition, as in I({name} > 0); "
                f"factor({name}) for two codes; or family: poisson for a count."
            )
        numbers, success = column, "1"
    if np.ptp(numbers.values[used]) == 0:
        raise DataError(
            f"{start} is {column.text(int(used.argmax()))} in every row used from {table.origin.name}, so there is "
            "nothing to explain. Keep rows with both outcomes."
        )
    return numbers, success


def check_counts(name: str, column: Numbers, table: Table, used: Mask) -> None:
    """Amounts that are not whole are accepted: the estimates hold for them too, with robust errors."""
    if (negative := used & (column.values < 0)).any():
        at = int(negative.argmax())
        raise DataError(
            f'the response "{name}" is {column.text(at)} in row {table.rows[at]} of {table.origin.name}, and a Poisson '
            "model takes no negative count. Correct it, or leave the row out with data.filter."
        )
    if not column.values[used].any():
        raise DataError(
            f'the response "{name}" is 0 in every row used from {table.origin.name}, so there is nothing to explain. '
            "Keep rows with other counts."
        )
