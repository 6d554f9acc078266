"""A source's raw cells to a table of typed columns."""

import hashlib
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from reportgen.data.origin import Origin
from reportgen.data.sources.source import Request, Source
from reportgen.data.table import Categories, Column, Table
from reportgen.data.tidy.columns import ColumnParser
from reportgen.data.tidy.decimal_mark import DecimalMarkError, Doubt, decide_mark, lost_their_mark
from reportgen.data.tidy.totals import data_rows
from reportgen.errors import DataError, NoRowsError


def typed_table(request: Request, source: Source, narrow: Callable[[Table], Table] = lambda table: table) -> Table:
    """The data rows that `narrow` keeps, of the source's chosen columns, which it gives up."""
    if not source.size:
        raise NoRowsError(f"{request.name}: it has column names, but no rows. Check the export or query that made it.")
    needs = request.choose(source.header)
    decimal = _decimal(request, source)
    parser = ColumnParser(request, decimal or ".", source.place)
    columns: dict[str, Column] = {}
    for position, need in needs.items():
        try:
            column = parser.column(need, source.columns.pop(position))
        except DataError:
            if need.kind == "optional":
                continue
            raise
        if need.named or not column.missing.all():
            columns[need.name] = column
    kept, suspects = data_rows(request, source, columns.values())
    facts: dict[str, Any] = source.facts | {"thousands": next(iter(parser.thousands), None)}
    facts["decimal"] = parser.decimal if "separator" in facts or decimal == "," else None
    if kept.stop < source.size:
        facts["last_line"] = source.last[kept.stop - source.size - 1].line
    facts["sha256"] = facts.get("sha256") or _digest(columns)
    labels = {needs[position].name: label for position, label in source.labels.items()}
    origin = Origin(request.name, rows=kept.stop - kept.start, **facts)
    table = Table(columns, np.arange(1, source.size + 1) - kept.start, origin, labels)
    if origin.rows < source.size:
        trimmed = table.take(kept).columns.items()
        columns = {name: column.used() if isinstance(column, Categories) else column for name, column in trimmed}
        table = replace(table, columns=columns, rows=table.rows[kept])
    table = narrow(table)
    if suspects:
        left = np.zeros(source.size, bool)
        left[table.rows + kept.start - 1] = True
        for position, parts, fault in suspects:
            if left[position] and left[parts].any():
                raise DataError(f"{request.name}: {fault}")
    return table


def _decimal(request: Request, source: Source) -> str | None:
    if known := request.data.decimal or source.facts.get("decimal"):
        return known
    needs = request.choose(source.header)
    texts = {at: cells.texts for at, cells in source.columns.items() if needs[at].may_be_numbers and not cells.ordered}
    # In the config's own values, 1.234 is YAML's number, as it is between commas.
    separator = source.facts.get("separator", "," if source.facts["format"] == "inline" else None)
    stored = {at: source.columns[at].numbers for at in texts if texts[at]} if separator is None else {}
    for at, numbers in stored.items():
        if numbers is not None and lost_their_mark(numbers, texts[at]):
            row = int(np.nanargmax(np.abs(numbers)))
            raise DataError(
                f'{request.name}: column "{needs[at].name}", {source.place(row)}: {numbers[row]:.0f} stands among '
                "small decimals kept as text, so a spreadsheet may have taken its decimal mark for a thousands mark. "
                "Use the original file, or set data.decimal if the number is right."
            )
    found = decide_mark(texts, source.first, separator, stored)
    if isinstance(found, Doubt):
        cells = source.columns[found.column]
        row = int(cells.spread([text.strip() == found.text for text in cells.texts], False).argmax())
        raise DecimalMarkError(
            f'{request.name}: column "{needs[found.column].name}", {source.place(row)}: "{found.text}" may have a '
            'decimal mark or a thousands mark, and no other cell tells which. Set data.decimal to "." or ",".',
            found.mark,
        )
    return found


def _digest(columns: dict[str, Column]) -> str:
    digest = hashlib.sha256()
    for name, column in columns.items():
        values, levels = (column.codes, column.levels) if isinstance(column, Categories) else (column.values, ())
        digest.update(repr((name, levels)).encode())
        digest.update(np.ascontiguousarray(values).view(np.uint8).data)
    return digest.hexdigest()
