"""The config's data to one prepared table: read, made long, joined, derived and filtered, in that order."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import Any

from reportgen.config.data import SourceKeys
from reportgen.config.spec import Spec
from reportgen.data.convert import typed_table, typed_with_totals
from reportgen.data.needs import Header, JoinNeeds, MainNeeds
from reportgen.data.new_rows import read_new_rows
from reportgen.data.prepare import filters, join, reshape
from reportgen.data.prepare.derive import with_derived
from reportgen.data.prepare.time_order import check_panel, check_placed, in_time_order
from reportgen.data.sources.file import read_path
from reportgen.data.sources.records import read_frame, read_values
from reportgen.data.sources.source import Need, Request, Source
from reportgen.data.table import Table, matching
from reportgen.errors import ConfigError, DataError


def read_table(spec: Spec, frame: Any = None, as_of: date | None = None) -> Table:
    """The columns that the config uses, filtered and in order. `frame` replaces the config's source."""
    as_of = as_of or date.today()
    # The joined files come first: they are the smaller, and a key that repeats in one should stop the run at once.
    joined_files = [_read_joined(spec, number, as_of) for number in range(len(spec.data.join))]
    needs = MainNeeds(spec, tuple(header for header, _ in joined_files))
    request, source = _open(spec, spec.data, ("data",), needs, as_of, frame)
    declared = {source.needs[n].name for n, cells in source.columns.items() if cells.ordered or cells.labels}
    # Where the source declares the time column's levels, their order is the order in time.
    ordered = bool(matching(spec.data.time or "", declared))
    table, check_totals = typed_with_totals(request, source)
    table = _made_long(table, spec, request, source.header)
    # Sorting now, if the source itself has the unit and the time, moves the fewest columns.
    table = in_time_order(table, spec, ordered)
    for number, (_, other) in enumerate(joined_files):
        table = join.joined(table, other, spec.data.join[number], _where(spec, number))
    table = with_derived(table, spec, ordered)
    table = filters.filtered(table, spec)
    check_totals(table, spec.by)
    check_placed(table, spec)
    check_panel(table, spec)
    table = filters.with_references(table, spec)
    joined = [other for _, other in joined_files]
    files = {name: model.file_of_rows for name, model in spec.models.items() if model.file_of_rows}
    new_rows = {name: read_new_rows(spec, name, file, table, joined) for name, file in files.items()}
    return replace(table, new_rows=new_rows)


def _open(
    spec: Spec, data: SourceKeys, keys: tuple[str, ...], needs: MainNeeds | JoinNeeds, as_of: date, frame: Any = None
) -> tuple[Request, Source]:
    """The request for a source, and what its reader returns. `keys` say where `data` stands in the config."""

    def request_for(name: str) -> Request:
        return Request(name, data, replace(needs, source=name), needs.expected)

    if frame is not None:
        request = request_for("the DataFrame")
        return request, read_frame(frame, request)
    if data.path is not None:
        request = request_for(data.path.name)
        return request, read_path(data.path, request)
    if data.url is not None:
        from reportgen.data.sources.database import database_name, database_url, read_database

        where = spec.where(*keys, "url")
        url = database_url(data.url, spec.folder, where)
        request = request_for(database_name(url))
        return request, read_database(url, request, as_of, where)
    request = request_for("data.values")
    return request, read_values(data.values or {}, request)


def _where(spec: Spec, number: int) -> str:
    return f"{spec.where('data', 'join', str(number + 1))}: data.join"


def _read_joined(spec: Spec, number: int, as_of: date) -> tuple[Header, Table]:
    entry = spec.data.join[number]
    try:
        request, source = _open(spec, entry, ("data", "join", str(number + 1)), JoinNeeds(spec, number), as_of)
        # Only the rows that are matched count, so the file may hold totals.
        table, _ = typed_with_totals(request, source)
    except (ConfigError, DataError) as error:
        # The readers' advice names keys such as data.decimal.
        raise type(error)(f"{error} Settings for reading a joined file go in its own entry of data.join.") from None
    join.check_key(table, entry, _where(spec, number))
    offered = [name for name in source.header if name and not matching(name, entry.pairs.values())]
    return Header(request.name, offered), table


def _made_long(table: Table, spec: Spec, request: Request, header: Sequence[str]) -> Table:
    if (long := spec.data.long) is None:
        return table
    wide = reshape.wide_columns(spec, header, request.name)
    # The stacked columns' names are typed like any other cells, so that years become numbers.
    need = Need(long.names, MainNeeds(spec).kind_of(long.names))
    naming = Request(f"the header of {request.name}", request.data, lambda _: {0: need})
    names = typed_table(naming, read_values({long.names: wide}, naming))[long.names]
    table = reshape.to_long(table, wide, (long.names, names), long.values)
    return replace(table, preparation=replace(table.preparation, long_rows=len(table)))
