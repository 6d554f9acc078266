"""Derived columns: the config's own, and the calls such as lag(x) that its filters and formulas hold."""

from dataclasses import replace

import numpy as np

from reportgen.config.spec import Spec
from reportgen.data.origin import Derived
from reportgen.data.prepare import gaps
from reportgen.data.prepare.evaluate import Summaries, evaluate, located
from reportgen.data.prepare.filters import check_levels
from reportgen.data.prepare.time_order import check_one_row_a_period, in_time_order
from reportgen.data.table import Categories, Column, Derivation, Numbers, Table, as_categories, matching
from reportgen.errors import ConfigError, DataError
from reportgen.expressions.expression import has_shift
from reportgen.expressions.syntax import Node, function_of, rename, show


def with_derived(table: Table, spec: Spec, ordered: bool = False) -> Table:
    """The table in order of time, with every derived column. `ordered` is as for `in_time_order`."""
    summaries: Summaries = {}
    definitions: dict[str, Node] = {}
    records: dict[str, Derived] = {}
    for name, (node, keys) in spec.definitions.items():
        # The unit or the time may be derived too.
        table = in_time_order(table, spec, ordered)
        where = spec.located(*keys)
        definitions[name] = node = rename(node, table.resolve)
        check_levels(node, table, where)
        subject = f"{where}: {show(node)}"
        if has_shift(node):
            if table.timeline is None:
                raise ConfigError(f"{subject} needs the columns of data.time and data.panel. Derive those first.")
            check_one_row_a_period(table, spec, subject)
        with located(where):
            column = evaluate(node, table, summaries)
        table, undefined = _with_column(table, name, node, column)
        if has_shift(node) and column.missing.all():
            _refuse_empty_lag(table, spec, subject)
        if name in spec.data.derive:
            table = _typed(table, name, spec)
            records[name] = Derived(spec.data.derive[name].text, undefined)
    table = in_time_order(table, spec, ordered)
    table = replace(table, preparation=replace(table.preparation, derived=records))
    unfiltered = table if any(map(has_shift, definitions.values())) else None
    return replace(table, derivation=Derivation(definitions, summaries, spec.data.panel, spec.data.time, unfiltered))


def defined(column: Column) -> Column:
    """The column with each undefined value, which `evaluate` gives as ±inf, made missing."""
    if isinstance(column, Numbers) and (infinite := np.isinf(column.values)).any():
        return Numbers(np.where(infinite, np.nan, column.values))
    return column


def _with_column(table: Table, name: str, node: Node, computed: Column) -> tuple[Table, int]:
    """The table with the new column and the causes of its gaps, and the number of rows where it is undefined."""
    column = defined(computed)
    table = replace(table, columns=table.columns | {name: column})
    if not len(empty := np.flatnonzero(column.missing)):
        return table, 0
    undefined = ~computed.take(empty).missing
    if function_of(node) == "cut":
        # A value outside all the bands is undefined too.
        undefined = ~evaluate(node.operands[0], table).take(empty).missing
    codes = np.zeros(len(table), np.uint8)
    codes[empty] = np.where(undefined, gaps.UNDEFINED, gaps.causes([node], table, empty))
    if codes.any():
        table = replace(table, gaps=table.gaps | {name: codes})
    return table, int(undefined.sum())


def _typed(table: Table, name: str, spec: Spec) -> Table:
    """Apply `data.types` to a derived column. It can only make one categorical: the expression gives other types."""
    for key in matching(name, spec.data.types):
        column, kind = table.columns[name], spec.data.types[key]
        if kind == "category":
            return replace(table, columns=table.columns | {name: as_categories(column)})
        if kind != "number" or not isinstance(column, Numbers):
            advice = " For 1 and 0, write ifelse(condition, 1, 0)." if isinstance(column, Categories) else ""
            raise ConfigError(
                f'{spec.where("data", "types", key)}: data.types: "{name}" is derived, so its expression gives its '
                f"type. Remove it from data.types.{advice}"
            )
    return table


def _refuse_empty_lag(table: Table, spec: Spec, subject: str) -> None:
    assert table.timeline is not None
    calendar = table.timeline.calendar
    size = "" if calendar.has_dates else f"{calendar.size:g}, "
    period = f"{size}the greatest common divisor of its gaps" if calendar.step == "even" else f"a {calendar.step}"
    raise DataError(
        f'{subject} has no value in any row of {table.origin.name}, where one period of "{spec.data.time}" is '
        f"{period}. Use a shorter lag, or set data.step; step: row counts the distinct times."
    )
