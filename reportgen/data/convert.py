"""A source's raw cells to a table of typed columns."""

import hashlib
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from reportgen.data.origin import Origin
from reportgen.data.sources.source import Request, Source
from reportgen.data.table import Categories, Column, Numbers, Table, position_type
from reportgen.data.tidy.columns import RawColumn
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
    """The table with any totals still in it, and a check that refuses them, to call once the rows are filtered.

    The check takes the filtered table and the `by` column.
    """
    if not source.size:
        raise NoRowsError(f"{request.name}: it has column names, but no rows. Check the export or query that made it.")
    row_labels = source.row_labels if source.last_rows else [cells for cells in source.columns.values() if cells.texts]
    columns = _typed_columns(request, source)
    numbers = [column.values for column in columns.values() if isinstance(column, Numbers)]
    kept, totals = slice(0, source.size), []
    if numbers and source.size > 2 and not request.data.keep_totals and source.format != "inline":
        if len(source.last_rows) > 2 and not request.data.last_line:
            kept = data_rows(source, numbers)
        totals = find_totals(row_labels, numbers, kept)
    if kept.stop < source.size:
        source.facts["last_line"] = source.last_rows[kept.stop - source.size - 1].line
    source.facts["sha256"] = source.facts.get("sha256") or _digest(columns)
    origin = Origin(request.name, source.format, rows=kept.stop - kept.start, **source.facts)
    if origin.rows < source.size:
        trimmed = ((name, column.take(kept)) for name, column in columns.items())
        columns = {
            name: column.without_unused_levels() if isinstance(column, Categories) else column
            for name, column in trimmed
        }
    table = Table(columns, np.arange(1, origin.rows + 1, dtype=position_type(origin.rows)), origin, source.labels)
    lines = source.lines[kept] if totals and source.lines is not None else None
    return table, partial(_refuse_totals, totals, request, lines)


def _typed_columns(request: Request, source: Source) -> dict[str, Column]:
    """Type each column, and take its cells out of the source to free them. The marks go in `source.facts`."""
    for position, need in source.needs.items():
        if need.may_be_numbers and not need.as_written:
            source.columns[position] = without_flags(source.columns[position], request.missing)
    decimal = request.data.decimal or source_mark(source, request.name) or "."
    source.facts["decimal"] = decimal if "separator" in source.facts or decimal == "," else None
    columns = {}
    for position, need in source.needs.items():
        raw = RawColumn(request, need, source.columns.pop(position), decimal, source.place)
        try:
            column = raw.typed()
        except DataError as error:
            if need.kind != "optional":
                raise
            source.faults[need.name] = str(error).removeprefix(f'{request.name}: column "{need.name}", ')
            continue
        source.facts["thousands"] = source.facts.get("thousands") or min(raw.thousands, default=None)
        if need.named or not column.missing.all():
            columns[need.name] = column
    return columns


def _refuse_totals(candidates: list[Totals], request: Request, lines: Any, table: Table, by: str | None) -> None:
    """Refuse totals that share a report with their parts. `by` or the filter may have separated them."""
    for totals in candidates:
        rows = np.isin(table.rows - 1, totals.positions)
        parts = ~rows
        if by and isinstance(groups := table[by], Categories):
            rows &= np.isin(groups.codes, groups.codes[parts])
        is_last = lines is not None and totals.positions[0] == len(lines) - 1
        if not (rows.any() and parts.any()) or (is_last and request.data.last_line):
            continue
        advice = "Remove such rows, or leave them out with data.filter. If they are data, set data.keep_totals: true."
        if is_last:
            advice = f"Set data.last_line: {lines[-2]} to leave it out, or {lines[-1]} to keep it."
        row = table.rows[rows].min()
        label = f', "{totals.label}",' if totals.label else ""
        place = f"row {row}" if lines is None else f"row {row} (line {lines[row - 1]})"
        raise DataError(f"{request.name}: {place}{label} seems to be a total or mean of other rows. {advice}")


def _digest(columns: dict[str, Column]) -> str:
    digest = hashlib.sha256()
    for name, column in columns.items():
        values, levels = (column.codes, column.levels) if isinstance(column, Categories) else (column.values, ())
        digest.update(repr((name, levels)).encode())
        digest.update(np.ascontiguousarray(values).view(np.uint8).data)
    return digest.hexdigest()
