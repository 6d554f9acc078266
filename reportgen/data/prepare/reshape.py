"""Wide to long: several columns become one, beside a column of their names."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from reportgen.config.spec import Spec
from reportgen.data.table import Categories, Column, Dates, Numbers, Table, matching, stacked
from reportgen.data.tidy.levels import in_order
from reportgen.errors import ConfigError, DataError, suggest

_KINDS = {Numbers: "numbers", Dates: "dates", Categories: "text"}


def position_in(header: Sequence[str], name: str, where: str, source: str) -> int:
    """The position of the one column that the name means."""
    spellings = matching(name, header)
    if len(set(spellings)) != 1:
        raise ConfigError(f'{where}: no column "{name}" in {source}.{suggest(name, filter(None, header))}')
    return header.index(spellings[0])


def wide_columns(spec: Spec, header: Sequence[str], source: str) -> list[str]:
    """The names that `data.long.columns` stands for, as the header spells them."""
    position = partial(position_in, header, where=spec.located("data", "long", "columns"), source=source)
    names: list[str] = []
    for entry in spec.data.long.columns if spec.data.long else ():
        first, dots, last = (part.strip() for part in entry.partition(".."))
        if not dots or matching(entry, header):
            names.append(header[position(entry)])
        elif first.isdecimal() and last.isdecimal():
            low, high = sorted((int(first), int(last)))
            years = [name for name in header if re.fullmatch(r"[0-9]{1,18}", name) and low <= int(name) <= high]
            names += years or [header[position(first)]]
        else:
            low, high = sorted((position(first), position(last)))
            names += filter(None, header[low : high + 1])
    return list(dict.fromkeys(names))


def to_long(table: Table, wide: Sequence[str], names: tuple[str, Column], values: str) -> Table:
    """Stack the `wide` columns into one, named `values`. A row keeps its number in the file.

    `names` is the name of the column that tells them apart, and its value for each of them.
    """
    name, labels = names
    others = {title: column for title, column in table.columns.items() if title not in wide}
    long = replace(table, columns=others).take(np.tile(np.arange(len(table)), len(wide)))
    added = {name: labels.take(np.repeat(np.arange(len(wide)), len(table))), values: _one_column(table, wide, values)}
    return replace(long, columns=long.columns | added, long_names=name)


def _one_column(table: Table, wide: Sequence[str], values: str) -> Column:
    """The `wide` columns end to end. They must be of one type, which an empty one takes from the others."""
    filled = {name: column for name in wide if not (column := table.columns[name]).missing.all()}
    kinds = {type(column): name for name, column in reversed(filled.items())}
    if len(kinds) > 1:
        stated = " and ".join(f'"{name}" holds {_KINDS[kind]}' for kind, name in kinds.items())
        odd = filled[kinds.get(Categories) or kinds[Dates]]
        raise DataError(
            f'{table.origin.name}: data.long: {stated}, so they cannot be one column. If "'
            f'{odd.text(int(odd.missing.argmin()))}" marks a missing value, list it under data.missing; '
            f"otherwise leave its column out, or set data.types: {{{values}: category}}."
        )
    blank = next(iter(filled.values()), table.columns[wide[0]]).pick(np.full(len(table), -1))
    column = stacked([filled.get(name, blank) for name in wide])
    if isinstance(column, Categories):
        order = {level: position for position, level in enumerate(in_order(column.levels, "."))}
        return column.reordered(sorted(range(len(column.levels)), key=lambda code: order[column.levels[code]]))
    return column
