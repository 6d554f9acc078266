"""The config's data to one typed table."""

from datetime import date
from typing import Any

from reportgen.config.spec import Spec
from reportgen.data.convert import typed_table
from reportgen.data.needs import Needs, expected_names
from reportgen.data.prepare import rows
from reportgen.data.prepare.time_order import check_panel, check_placed, in_time_order
from reportgen.data.sources.file import read_path
from reportgen.data.sources.records import read_frame, read_values
from reportgen.data.sources.source import Request, Source
from reportgen.data.table import Table, matching


def read_table(spec: Spec, frame: Any = None, as_of: date | None = None) -> Table:
    """The columns that the config uses, filtered and in order. `frame` replaces the config's source."""
    request, source = _open(spec, frame, as_of or date.today())
    needs = request.choose(source.header)
    declared = {needs[at].name for at, cells in source.columns.items() if cells.ordered or cells.labels}
    ordered = bool(matching(spec.data.time or "", declared))
    table = typed_table(
        request, source, lambda whole: rows.filtered(in_time_order(whole, spec, ordered), spec), spec.by
    )
    check_placed(table, spec)
    check_panel(table, spec)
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
