"""A source's raw cells to a table of typed columns."""

import hashlib
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from reportgen.data.origin import Origin
from reportgen.data.sources.source import Request, Source
from reportgen.data.table import Categories, Column, Numbers, Table, position_type
from reportgen.data.tidy.columns import ColumnParser
from reportgen.data.tidy.decimal_mark import source_mark
from reportgen.data.tidy.flags import without_flags
from reportgen.data.tidy.totals import Totals, data_rows, find_totals
from reportgen.errors import DataError, NoRowsError


def typed_table(request: Request, source: Source) -> Table:
    """The chosen columns, taken out of the source. A row that totals others is refused."""
    table, check_totals = typed_with_totals(request, source)
    check_totals(table, None)
    return table


def typed_with_totals(request: Request, source: Source) -> tuple[Table, Callable[[Table, str | None], None]]:
    """As `typed_table`, but totals stay, and the refusal is left for the caller to make.

    It takes the rows that are left after any filter, and the column that splits them into reports.
    """
    if not source.size:
        raise NoRowsError(f"{request.name}: it has column names, but no rows. Check the export or query that made it.")
    needs = request.choose(source.header)
    for position, need in needs.items():
        if need.may_be_numbers and not need.as_written:
            source.columns[position] = without_flags(source.columns[position], request.missing)
    decimal = request.data.decimal or source_mark(source, needs, request.name)
    parser = ColumnParser(request, decimal or ".", source.place)
    columns: dict[str, Column] = {}
    row_labels = source.row_labels if source.last else [cells for cells in source.columns.values() if cells.texts]
    for position, need in needs.items():
        try:
            column = parser.column(need, source.columns.pop(position))
        except DataError:
            if need.kind == "optional":
                continue
            raise
        if need.named or not column.missing.all():
            columns[need.name] = column
    numbers = [column.values for column in columns.values() if isinstance(column, Numbers)]
    may_have_totals = (
        numbers and source.size > 2 and not request.data.keep_totals and source.facts["format"] != "inline"
    )
    has_foot = may_have_totals and len(source.last) > 2 and not request.data.last_line
    kept = data_rows(source, numbers) if has_foot else slice(0, source.size)
    facts: dict[str, Any] = source.facts | {"thousands": next(iter(parser.thousands), source.facts.get("thousands"))}
    facts["decimal"] = parser.decimal if "separator" in facts or decimal == "," else None
    if kept.stop < source.size:
        facts["last_line"] = source.last[kept.stop - source.size - 1].line
    facts["sha256"] = facts.get("sha256") or _digest(columns)
    labels = {needs[position].name: label for position, label in source.labels.items()}
    origin = Origin(request.name, rows=kept.stop - kept.start, **facts)
    table = Table(columns, np.arange(1, origin.rows + 1, dtype=position_type(origin.rows)), origin, labels)
    if origin.rows < source.size:
        trimmed = ((name, column.take(kept)) for name, column in columns.items())
        columns = {name: column.used() if isinstance(column, Categories) else column for name, column in trimmed}
        table = replace(table, columns=columns)
    found = find_totals(row_labels, numbers, kept) if may_have_totals else []
    lines = source.lines[kept] if found and source.lines is not None else None

    def check_totals(left: Table, by: str | None) -> None:
        for totals in found:
            _refuse_beside_parts(totals, left, by, request, lines)

    return table, check_totals


def _refuse_beside_parts(totals: Totals, table: Table, by: str | None, request: Request, lines: Any) -> None:
    """Totals are no fault where they and their parts go to different reports, or the filter leaves out either."""
    rows = np.isin(table.rows - 1, totals.places)
    parts = ~rows
    if by and isinstance(groups := table[by], Categories):
        rows &= np.isin(groups.codes, groups.codes[parts])
    if not (rows.any() and parts.any()):
        return
    position = table.rows[rows].min() - 1
    advice = "Remove such rows, or leave them out with data.filter. If they are data, set data.keep_totals: true."
    if lines is not None and totals.places[0] == len(lines) - 1:
        if request.data.last_line:
            return
        advice = f"Set data.last_line: {lines[-2]} to leave it out, or {lines[-1]} to keep it."
    label = f', "{totals.label}",' if totals.label else ""
    place = f"row {position + 1}" if lines is None else f"row {position + 1} (line {lines[position]})"
    raise DataError(f"{request.name}: {place}{label} seems to be a total or mean of other rows. {advice}")


def _digest(columns: dict[str, Column]) -> str:
    digest = hashlib.sha256()
    for name, column in columns.items():
        values, levels = (column.codes, column.levels) if isinstance(column, Categories) else (column.values, ())
        digest.update(repr((name, levels)).encode())
        digest.update(np.ascontiguousarray(values).view(np.uint8).data)
    return digest.hexdigest()
