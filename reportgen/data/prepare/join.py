"""Left joins: each row takes the columns of the one row of another table that has its key."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from reportgen.config.data import Join
from reportgen.data.origin import Joined
from reportgen.data.prepare import keys
from reportgen.data.prepare.gaps import unmatched_in
from reportgen.data.table import Table
from reportgen.errors import DataError


def check_key(other: Table, join: Join, where: str) -> None:
    """Refuse a key that repeats, which would multiply the rows."""
    names = list(join.pairs.values())
    if (rows := keys.first_repeat([other[name] for name in names])) is not None:
        more = f" (and {len(rows) - 2:,} more)" if len(rows) > 2 else ""
        raise DataError(
            f"{where}: {other.origin.name} has {_key_at(other, names, rows[0])} in rows {other.rows[rows[0]]} and "
            f"{other.rows[rows[1]]}{more}, so joining it would multiply the rows. Keep one row for each key, "
            "or add the column that tells them apart to key."
        )


def joined(table: Table, other: Table, join: Join, where: str) -> Table:
    main_key, other_key = list(join.pairs), list(join.pairs.values())
    positions = keys.look_up([table[name] for name in main_key], [other[name] for name in other_key])
    unmatched = positions < 0
    if unmatched.all():
        raise DataError(
            f"{where}: no row of {table.origin.name} has a match in {other.origin.name}. The one starts with "
            f"{_key_at(table, main_key, 0)}, and the other with {_key_at(other, other_key, 0)}. Check the key, "
            "and that both write it alike."
        )
    taken = {*map(other.resolve, other_key), *table.columns}
    added = {name: column.pick(positions) for name, column in other.columns.items() if name not in taken}
    preparation = table.preparation
    record = Joined(other.origin, tuple(main_key), int(unmatched.sum()))
    gaps = dict.fromkeys(added, unmatched * np.uint8(unmatched_in(len(preparation.joins)))) if record.unmatched else {}
    return replace(
        table,
        columns=table.columns | added,
        labels=other.labels | table.labels,
        gaps=table.gaps | gaps,
        preparation=replace(preparation, joins=(*preparation.joins, record)),
    )


def _key_at(table: Table, names: Sequence[str], position: int) -> str:
    return " and ".join(f'{name} "{table[name].text(position)}"' for name in names)
