"""The config's filter and reference levels, applied to a typed table."""

import difflib
import re
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from reportgen.config.spec import Spec
from reportgen.data.prepare.evaluate import evaluate, is_logical, located, ones_and_zeros
from reportgen.data.table import Categories, Numbers, Table, as_categories, matching
from reportgen.data.tidy.cells import text_of
from reportgen.data.tidy.levels import alphabetical
from reportgen.data.tidy.numerals import parse_number
from reportgen.errors import ConfigError, DataError, NoRowsError, suggest
from reportgen.expressions.syntax import Name, Node, Operation, Text, show, walk


def filtered(table: Table, spec: Spec) -> Table:
    if spec.data.filter is None:
        return table
    kept = passing(spec.data.filter.node, table, spec.located("data", "filter"))
    removed = len(table) - int(kept.sum())
    return replace(table.take(kept), preparation=replace(table.preparation, filtered=removed)) if removed else table


def where_true(condition: Node, table: Table, where: str) -> NDArray[np.bool_]:
    """Where a condition is missing, it is not true."""
    check_levels(condition, table, where)
    with located(where):
        result = evaluate(condition, table)
    if not is_logical(result):
        raise ConfigError(f"{where}: {show(condition)} is not a condition. Compare it with something, as in x > 0.")
    return ones_and_zeros(result) > 0


def passing(condition: Node, table: Table, where: str) -> NDArray[np.bool_]:
    """The rows that a filter keeps, of which there must be some."""
    if not (kept := where_true(condition, table, where)).any():
        raise NoRowsError(
            f"{where}: none of the {len(table):,} rows of {table.origin.name} has {show(condition)}. Loosen it."
        )
    return kept


def check_levels(expression: Node, table: Table, where: str) -> None:
    for node in walk(expression):
        _check_comparison(node, table, where)


def _check_comparison(node: Node, table: Table, where: str) -> None:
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


def with_references(table: Table, spec: Spec) -> Table:
    columns = dict(table.columns)
    for name, level in spec.data.reference.items():
        for key in matching(name, columns):
            where = f'{spec.where("data", "reference", name)}: data.reference: "{name}" is never "{level}"'
            if isinstance(column := columns[key], Numbers):
                # factor() puts it first. It is checked here, as one of several groups may lack it.
                value, present = parse_number(level, "."), as_categories(column).levels
                if value is None or text_of(value) not in present:
                    raise DataError(f"{where} in {table.origin.name}.{suggest('', present)}")
            if not isinstance(column, Categories):
                continue
            present = column.used().levels
            if len(found := matching(level, present)) != 1:
                left = (
                    "in the rows that the filter keeps" if matching(level, column.levels) else f"in {table.origin.name}"
                )
                raise DataError(f"{where} {left}.{suggest(level, present)}")
            columns[key] = column.reordered(
                sorted(range(len(column.levels)), key=lambda at: column.levels[at] != found[0])
            )
    return replace(table, columns=columns)
