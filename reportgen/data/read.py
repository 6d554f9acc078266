"""The config's data to one typed table."""

import hashlib
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Any

import numpy as np

from reportgen.config.spec import Spec
from reportgen.data.needs import Needs, expected_names
from reportgen.data.origin import Origin
from reportgen.data.prepare import rows
from reportgen.data.sources.formats import read_file
from reportgen.data.sources.records import read_frame, read_values
from reportgen.data.sources.source import Request, Source
from reportgen.data.table import Categories, Column, Table, matching
from reportgen.data.tidy.columns import ColumnParser
from reportgen.data.tidy.decimal_mark import DecimalMarkError, Doubt, decide_mark, lost_their_mark
from reportgen.data.tidy.totals import data_rows
from reportgen.errors import DataError, NoRowsError, suggest


def read_table(spec: Spec, frame: Any = None, as_of: date | None = None) -> Table:
    """The columns that the config uses, filtered and in order. `frame` replaces the config's source."""
    request, source = _open(spec, frame, as_of or date.today())
    needs = request.choose(source.header)
    declared = {needs[at].name for at, cells in source.columns.items() if cells.ordered or cells.labels}
    table = typed_table(request, source, lambda whole: rows.filtered(whole, spec))
    table = rows.in_time_order(table, spec, bool(matching(spec.data.time or "", declared)))
    return rows.with_references(table, spec)


def _open(spec: Spec, frame: Any, as_of: date) -> tuple[Request, Source]:
    data = spec.data

    def request_for(name: str) -> Request:
        return Request(name, data, Needs(spec, name), expected_names(spec))

    if frame is not None:
        source, kind = read_frame(frame, request := request_for("the DataFrame")), "dataframe"
    elif data.path is not None:
        return (request := request_for(data.path.name)), read_path(data.path, request)
    elif data.url is not None:
        from reportgen.data.sources.database import database_name, database_url, read_database

        url = database_url(spec)
        source, kind = read_database(url, spec, request := request_for(database_name(url)), as_of), "sql"
    else:
        source, kind = read_values(data.values or {}, request := request_for("data.values")), "inline"
    source.facts["format"] = kind
    return request, source


def read_path(path: Path, request: Request) -> Source:
    try:
        with path.open("rb") as stream:
            return read_file(stream, request)
    except FileNotFoundError:
        nearest = suggest(
            path.name,
            (other.name for other in path.parent.glob("*") if path.suffix.lower() in ("", other.suffix.lower())),
        )
        raise DataError(f"{path}: there is no such file. A path in a config is relative to it.{nearest}") from None
    except OSError as error:
        raise DataError(f"{path}: cannot read it: {error.strerror or error}. Name a file that you may read.") from None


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
