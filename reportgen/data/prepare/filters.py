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
from reportgen.expressions.syntax import Name, Node, Text, show, walk


def filtered(table: Table, spec: Spec) -> Table:
    if spec.data.filter is None:
        return table
    kept = kept_rows(spec.data.filter.node, table, spec.located("data", "filter"))
    removed = len(table) - int(kept.sum())
    return replace(table.take(kept), preparation=replace(table.preparation, filtered=removed)) if removed else table


def where_true(condition: Node, table: Table, where: str) -> NDArray[np.bool_]:
    """The mask of the rows where a condition is true. Where it is missing, it is not."""
    check_levels(condition, table, where)
    with located(where):
        result = evaluate(condition, table)
    if not is_logical(result):
        raise ConfigError(f"{where}: {show(condition)} is not a condition. Compare it with something, as in x > 0.")
    return ones_and_zeros(result) > 0


def kept_rows(condition: Node, table: Table, where: str) -> NDArray[np.bool_]:
    """The rows that a filter keeps, of which there must be some."""
    if not (kept := where_true(condition, table, where)).any():
        raise NoRowsError(
            f"{where}: none of the {len(table):,} rows of {table.origin.name} has {show(condition)}. Loosen it."
        )
    return kept


def check_levels(expression: Node, table: Table, where: str) -> None:
    """Refuse a quoted level that looks like a typo of another. Any other may just be absent from this run's data."""
    for comparison in (node for node in walk(expression) if node.symbols in (("==",), ("!=",), ("%in%",))):
        names = [side.name for side in comparison.operands if isinstance(side, Name)]
        if not names or not isinstance(column := table[names[0]], Categories):
            continue
        texts = (part.value for part in walk(comparison) if isinstance(part, Text))
        absent = [text for text in texts if not matching(text, column.levels)]
        for text in absent:
            if meant := next((level for level in column.levels if _is_typo(text, level)), None):
                raise DataError(
                    f'{where}: "{names[0]}" is never "{text}" in {table.origin.name}. Did you mean "{meant}"?'
                )


def _is_typo(text: str, level: str) -> bool:
    typed, known = alphabetical(text)[0], alphabetical(level)[0]
    # "Plant 7" beside "Plant 8", and "Group A" beside "Group B", are siblings.
    if abs(len(typed) - len(known)) > 1 or re.findall(r"\d+|\b\w\b", typed) != re.findall(r"\d+|\b\w\b", known):
        return False
    return sorted(typed) == sorted(known) or difflib.SequenceMatcher(None, typed, known).ratio() >= 0.8


def with_references(table: Table, spec: Spec) -> Table:
    """The table with each reference level first."""
    columns = dict(table.columns)
    for name, level in spec.data.reference.items():
        absent = f'{spec.where("data", "reference", name)}: data.reference: "{name}" is never "{level}" in'
        for key in matching(name, columns):
            if isinstance(column := columns[key], Numbers):
                # factor() puts it first. It is checked here, as one of several groups may lack it.
                value, present = parse_number(level, "."), as_categories(column).levels
                if value is None or text_of(value) not in present:
                    raise DataError(f"{absent} {table.origin.name}.{suggest('', present)}")
            elif isinstance(column, Categories):
                present = column.without_unused_levels().levels
                if len(spellings := matching(level, present)) != 1:
                    rows = "the rows that the filter keeps" if matching(level, column.levels) else table.origin.name
                    raise DataError(f"{absent} {rows}.{suggest(level, present)}")
                is_other = [other not in spellings for other in column.levels]
                columns[key] = column.reordered(np.argsort(is_other, kind="stable"))
    return replace(table, columns=columns)
