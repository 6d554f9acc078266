"""The config's filter, order in time and reference levels, applied to a typed table."""

import difflib
import re
from dataclasses import replace
from typing import Any

import numpy as np

from reportgen.config.spec import Spec
from reportgen.data.prepare.evaluate import evaluate, is_logical
from reportgen.data.table import Categories, Table, matching
from reportgen.data.tidy.levels import alphabetical
from reportgen.errors import ConfigError, DataError, NoRowsError, suggest
from reportgen.expressions.syntax import Name, Node, Operation, Text, show, walk


def filtered(table: Table, spec: Spec) -> Table:
    """The rows where the filter is true. Where it is missing, it is not."""
    if spec.data.filter is None:
        return table
    where, condition = f"{spec.where('data', 'filter')}: data.filter", spec.data.filter.condition
    for node in walk(condition):
        _check_levels(node, table, where)
    result = evaluate(condition, table)
    if not isinstance(result, Categories) or not is_logical(result):
        raise ConfigError(f"{where}: {show(condition)} is not a condition. Compare it with something, as in x > 0.")
    kept = np.array([*(level == "TRUE" for level in result.levels), False])[result.codes]
    if not kept.any():
        raise NoRowsError(
            f"{where}: none of the {len(table):,} rows of {table.origin.name} has {show(condition)}. Loosen it."
        )
    return table if kept.all() else table.take(kept)


def _check_levels(node: Node, table: Table, where: str) -> None:
    """A level may be absent from tonight's data, so only one that is a slip away from another is refused."""
    if not isinstance(node, Operation) or node.symbols not in (("==",), ("!=",), ("%in%",)):
        return
    names = [side.name for side in node.operands if isinstance(side, Name)]
    if not names or not isinstance(column := table[names[0]], Categories):
        return
    for text in (part.value for part in walk(node) if isinstance(part, Text)):
        near = () if matching(text, column.levels) else (level for level in column.levels if _is_slip(text, level))
        if meant := next(iter(near), None):
            raise DataError(f'{where}: "{names[0]}" is never "{text}" in {table.origin.name}. Did you mean "{meant}"?')


def _is_slip(text: str, level: str) -> bool:
    one, other = alphabetical(text)[0], alphabetical(level)[0]
    # "Plant 7" beside "Plant 8", and "Group A" beside "Group B", are siblings.
    if abs(len(one) - len(other)) > 1 or re.findall(r"\d+|\b\w\b", one) != re.findall(r"\d+|\b\w\b", other):
        return False
    return sorted(one) == sorted(other) or difflib.SequenceMatcher(None, one, other).ratio() >= 0.8


def in_time_order(table: Table, spec: Spec, declared: bool) -> Table:
    """`declared` says that the source gave the time column's levels their order."""
    if (name := spec.data.time) is None:
        return table
    column = table[name]
    if (missing := column.missing).any():
        raise DataError(
            f'{table.origin.name}: column "{name}", row {table.rows[missing.argmax()]}: the time is missing, '
            f"so the row has no place in the series. Fill it in, or set data.filter: '!is.na({name})'."
        )
    keys: Any
    if isinstance(column, Categories):
        keys = (column if declared else _by_numbers(column.used(), name, table)).codes
    else:
        keys = column.values
    return table if (keys[1:] >= keys[:-1]).all() else table.take(np.argsort(keys, kind="stable"))


def _by_numbers(column: Categories, name: str, table: Table) -> Categories:
    """Periods that differ only in their numbers, as "wave 2", "2026Q1" or "Q1 2026", with the year first."""
    numbers = [re.findall(r"[0-9]{1,18}", level) for level in column.levels]
    years = all(len(found) == 1 or (len(found) == 2 and max(map(len, found)) == 4) for found in numbers)
    clock = all(re.fullmatch(r"[0-9]{1,2}(:[0-9]{2}){1,2}", level) for level in column.levels)
    if not (years or clock) or len({re.sub(r"[0-9]+", "0", level) for level in column.levels}) > 1:
        raise DataError(
            f'{table.origin.name}: column "{name}": text such as "{column.levels[0]}" has no order in time. '
            f'Give its format, as data.types: {{{name}: "%b-%y"}}, or set data.time to a column of dates or numbers.'
        )
    keys = [[int(number) for number in sorted(found, key=lambda number: len(number) != 4)] for found in numbers]
    return column.reordered(sorted(range(len(keys)), key=keys.__getitem__))


def with_references(table: Table, spec: Spec) -> Table:
    columns = dict(table.columns)
    for name, level in spec.data.reference.items():
        for key in matching(name, columns):
            if not isinstance(column := columns[key], Categories):
                continue
            present = column.used().levels
            if len(found := matching(level, present)) != 1:
                left = (
                    "in the rows that the filter keeps" if matching(level, column.levels) else f"in {table.origin.name}"
                )
                raise DataError(
                    f'{spec.where("data", "reference", name)}: data.reference: "{name}" is never "{level}" {left}.'
                    f"{suggest(level, present)}"
                )
            columns[key] = column.reordered(
                sorted(range(len(column.levels)), key=lambda at: column.levels[at] != found[0])
            )
    return replace(table, columns=columns)
