"""The config's data to one prepared table: read, made long, joined, derived and filtered, in that order."""

from collections.abc import Sequence
from dataclasses import fields, replace
from datetime import date
from typing import Any

from reportgen.config.data import Data, Join, SourceKeys
from reportgen.config.spec import Spec
from reportgen.data.convert import typed_table, typed_with_totals
from reportgen.data.like_data import NewRowNeeds, like_data
from reportgen.data.needs import Header, JoinNeeds, MainNeeds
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
    others = [_read_joined(spec, number, as_of) for number in range(len(spec.data.join))]
    request, source = _open(spec, MainNeeds(spec, tuple(header for header, _ in others)), frame, as_of)
    needs = request.choose(source.header)
    declared = {needs[at].name for at, cells in source.columns.items() if cells.ordered or cells.labels}
    ordered = bool(matching(spec.data.time or "", declared))
    table, check_totals = typed_with_totals(request, source)
    table = _made_long(table, spec, request, source.header)
    # Sorting now, where the unit and the time are the source's own, moves the fewest columns.
    table = in_time_order(table, spec, ordered)
    for number, (_, other) in enumerate(others):
        table = join.joined(table, other, spec.data.join[number], _where(spec, number))
    table = with_derived(table, spec, ordered)
    table = filters.filtered(table, spec)
    check_totals(table, spec.by)
    check_placed(table, spec)
    check_panel(table, spec)
    table = filters.with_references(table, spec)
    lookups = [other for _, other in others]
    files = {name: model.file_of_rows for name, model in spec.models.items() if model.file_of_rows}
    return replace(table, new_rows={name: _new_rows(spec, name, file, table, lookups) for name, file in files.items()})


def _new_rows(spec: Spec, model: str, file: SourceKeys, table: Table, lookups: Sequence[Table]) -> Table:
    """It shares the data's marks for what is missing and its dates' formats, and takes what it lacks from the joins."""
    assert file.path is not None
    data, where = spec.data, spec.located("models", model, "predict")
    settings = Data(**{field.name: getattr(file, field.name) for field in fields(SourceKeys)})
    settings = replace(
        settings,
        missing=data.missing if file.missing is None else file.missing,
        two_digit_years_from=file.two_digit_years_from or data.two_digit_years_from,
    )
    needs = NewRowNeeds(spec, model, table, data.types | file.types, file.path.name)
    request = Request(file.path.name, settings, needs, needs.expected)
    try:
        found = like_data(typed_table(request, read_path(file.path, request)), table)
    except (ConfigError, DataError) as error:
        hint = f"Settings for reading this file go beside its path, as in predict: {{path: {request.name}, ...}}."
        # An empty file of new rows is not the data falling short of `require`.
        raise DataError(f"{where}: {error} {hint}") from None
    for entry, other in zip(data.join, lookups, strict=True):
        offered = set(other.columns) - set(map(other.resolve, entry.pairs.values()))
        lacking = offered.intersection(needs.expected) - set(found.columns)
        if lacking and all(matching(key, found.columns) for key in entry.pairs):
            found = join.joined(found, other, entry, where)
    return found


def _open(spec: Spec, needs: MainNeeds | JoinNeeds, frame: Any, as_of: date) -> tuple[Request, Source]:
    data = spec.data

    def request_for(name: str) -> Request:
        return Request(name, data, replace(needs, source=name), needs.expected)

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


def _where(spec: Spec, number: int) -> str:
    return f"{spec.where('data', 'join', str(number + 1))}: data.join"


def _read_joined(spec: Spec, number: int, as_of: date) -> tuple[Header, Table]:
    entry = spec.data.join[number]
    try:
        request, source = _open(_as_source(spec, entry, number), JoinNeeds(spec, number), None, as_of)
        # Only the rows that are matched count, so the file may hold totals.
        table, _ = typed_with_totals(request, source)
    except (ConfigError, DataError) as error:
        # The readers' advice names keys such as data.decimal.
        raise type(error)(f"{error} Settings for reading a joined file go in its own entry of data.join.") from None
    join.check_key(table, entry, _where(spec, number))
    offered = [name for name in source.header if name and not matching(name, entry.pairs.values())]
    return Header(request.name, offered), table


def _as_source(spec: Spec, entry: Join, number: int) -> Spec:
    """The config as if this joined file were its data."""
    data = Data(**{field.name: getattr(entry, field.name) for field in fields(SourceKeys)})
    line = spec.lines.get(("data", "join", str(number + 1)), 0)
    return replace(spec, data=data, lines={("data",): line})


def _made_long(table: Table, spec: Spec, request: Request, header: Sequence[str]) -> Table:
    if (long := spec.data.long) is None:
        return table
    wide = reshape.wide_columns(spec, header, request.name)
    need = Need(long.names, MainNeeds(spec).kind_of(long.names))
    naming = Request(f"the header of {request.name}", request.data, lambda _: {0: need})
    source = read_values({long.names: tuple(wide)}, naming)
    source.facts["format"] = "inline"
    table = reshape.to_long(table, wide, (long.names, typed_table(naming, source)[long.names]), long.values)
    return replace(table, preparation=replace(table.preparation, long_rows=len(table)))
