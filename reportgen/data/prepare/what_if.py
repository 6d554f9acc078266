"""The derived columns where the others have new values: in a scenario, or in new rows. Summaries stay fixed."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace

import numpy as np

from reportgen.data.calendar import UNPLACED, Timeline
from reportgen.data.prepare import keys
from reportgen.data.prepare.derive import defined
from reportgen.data.prepare.evaluate import evaluate, is_logical, logical, ones_and_zeros
from reportgen.data.table import Categories, Column, Dates, Numbers, Table, as_categories, matching, relabelled, stacked
from reportgen.errors import DataError, suggest
from reportgen.expressions.expression import has_shift, parse_expression, same_row_columns
from reportgen.expressions.syntax import ExpressionError, Name, Node, Text, names_in, show

_DATE = re.compile(r"\d{4}-\d\d-\d\d")


def parse_change(table: Table, name: str, text: str) -> Node:
    """A column's new value in a scenario. One of its levels, or a date, needs no quotes."""
    column, text = table[name], text.strip()
    if isinstance(column, Dates) and _DATE.fullmatch(text):
        return Text(text)
    if isinstance(column, Categories) and (matching(text, column.levels) or not _is_expression(text, table)):
        return Text(text)
    return parse_expression(text).node


def _is_expression(text: str, table: Table) -> bool:
    """Whether the text is an expression. An unknown name counts as a level, so that the error lists the levels."""
    try:
        node = parse_expression(text).node
    except ExpressionError:
        return "(" in text
    return not isinstance(node, Name) or bool(matching(node.name, table.columns))


def with_changes(table: Table, changes: Mapping[str, Node]) -> Table:
    """The same rows with some columns changed, and whatever is derived from these derived again.

    Each change is computed from the columns as they were, and a summary in it from the table's rows. A lag also sees
    the change in rows that a filter removed. What is undefined is missing.
    """
    derivation = table.derivation
    unfiltered, positions = table, np.arange(len(table))
    if derivation.unfiltered is not None and derivation.unfiltered.timeline and table.timeline:
        unfiltered, positions = derivation.unfiltered, derivation.unfiltered.timeline.positions_of(table.timeline)
    inside = np.zeros(len(unfiltered), bool)
    inside[positions] = True
    columns = {
        table.resolve(name): _typed_like(unfiltered[name], defined(evaluate(node, unfiltered, over=inside)), name, node)
        for name, node in changes.items()
    }
    for name, node in derivation.definitions.items():
        if name not in columns and columns.keys() & names_in(node):
            current = replace(unfiltered, columns=unfiltered.columns | columns)
            columns[name] = _derived_again(node, current, unfiltered[name], table)
    return replace(table, columns=table.columns | {name: column.take(positions) for name, column in columns.items()})


def with_derived_columns(table: Table, given: Mapping[str, Column], wanted: Iterable[str], size: int = 1) -> Table:
    """New rows, with the `given` columns and those of `wanted` that follow from them. Names are spelled as in `table`.

    Where the rows give their time, and in a panel their unit, a lag reads the data's rows and the new ones.
    """
    rows = Table(dict(given), np.arange(1, size + 1), table.origin, table.labels)
    needed = set(inputs_of(table, wanted))
    for name, node in table.derivation.definitions.items():
        if name in given or name not in needed or not rows.columns.keys() >= set(same_row_columns(node)):
            continue
        blanks = {source: table[source].pick(np.full(size, -1)) for source in names_in(node)}
        current, positions = replace(rows, columns=blanks | rows.columns), np.arange(size)
        if has_shift(node):
            if (continued := _after_the_data(table, current, names_in(node))) is None:
                continue
            current, positions = continued
        rows.columns[name] = _derived_again(node, current, table[name], table).take(positions)
    return rows


def inputs_of(table: Table, names: Iterable[str]) -> list[str]:
    """These columns, and all that they are derived from: for a lag, the unit and the time too."""
    inputs, derivation = dict.fromkeys(names), table.derivation
    for name, node in reversed(derivation.definitions.items()):
        if name in inputs:
            inputs |= dict.fromkeys(names_in(node))
            if has_shift(node):
                inputs |= {table.resolve(key): None for key in (derivation.panel, derivation.time) if key}
    return list(inputs)


def _derived_again(node: Node, current: Table, original: Column, table: Table) -> Column:
    column = defined(evaluate(node, current, table.derivation.summaries))
    return as_categories(column) if isinstance(original, Categories) else column


def _typed_like(original: Column, column: Column, name: str, node: Node) -> Column:
    """A changed column in the type and the levels of the original."""
    if isinstance(original, Dates) and isinstance(node, Text):
        try:
            return Dates(np.full(len(original.values), node.value, "datetime64[us]"))
        except ValueError:
            raise DataError(f'"{node.value}" is not a date. Write it year first, as in 2026-12-31.') from None
    if is_logical(original) and isinstance(column, Numbers):
        return logical(column.values != 0, column.missing)
    if isinstance(original, Categories):
        column = as_categories(column).without_unused_levels()
        spelled = []
        for level in column.levels:
            if len(spellings := matching(level, original.levels)) != 1:
                raise DataError(f'"{name}" has no level "{level}".{suggest(level, original.levels)}')
            spelled.append(spellings[0])
        return relabelled(column.codes, spelled, original.levels)
    if isinstance(original, Numbers) and is_logical(column):
        return Numbers(ones_and_zeros(column))
    if type(column) is not type(original):
        kind = "dates" if isinstance(original, Dates) else "numbers"
        raise DataError(f'"{name}" holds {kind}, and {show(node)} does not. Give it {kind}.')
    return column


def _after_the_data(table: Table, rows: Table, names: Iterable[str]) -> tuple[Table, keys.Positions] | None:
    """The data's rows and the new ones on one calendar, with the new ones' positions. None if they give no time."""
    panel, time, unfiltered = table.derivation.panel, table.derivation.time, table.derivation.unfiltered
    if unfiltered is None or unfiltered.timeline is None or time is None:
        return None
    if not all(table.resolve(name) in rows.columns for name in (panel, time) if name):
        return None
    times = rows[time]
    if isinstance(times, Categories):
        same_time = keys.look_up([times], [unfiltered[time]])
        periods = Numbers(unfiltered.timeline.periods.astype(float)).pick(same_time).values
    else:
        periods = unfiltered.timeline.calendar.periods(times.values)
    units = None
    if panel and unfiltered.timeline.units is not None:
        units = np.append(unfiltered.timeline.units, np.int32(-1))[keys.look_up([rows[panel]], [unfiltered[panel]])]
        periods[units < 0] = np.nan
        unfiltered = unfiltered.take(np.isin(unfiltered.timeline.units, units))
    assert unfiltered.timeline is not None
    # A new row comes first, and so stands in for the data's row of that unit and period.
    timeline = Timeline(
        np.concatenate([np.where(periods >= 0, periods, UNPLACED).astype(np.int64), unfiltered.timeline.periods]),
        None if units is None else np.append(units, unfiltered.timeline.units),  # type: ignore[arg-type]
        unfiltered.timeline.calendar,
    )
    columns = {name: stacked([rows[name], unfiltered[name]]) for name in names}
    order = np.argsort(timeline.keys, kind="stable")
    both = Table(columns, np.append(rows.rows, unfiltered.rows), table.origin, timeline=timeline)
    return both.take(order), np.argsort(order)[: len(rows)]
