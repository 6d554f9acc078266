"""A query's rows, through SQLAlchemy. Nothing is ever written, and no message holds a password."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

import numpy as np
import sqlalchemy as sql

from reportgen.config.load import from_environment
from reportgen.data.sources.arrow import from_float32
from reportgen.data.sources.memory import check_fits
from reportgen.data.sources.source import Request, Source
from reportgen.data.tidy.cells import Cells, GrowingColumn, from_values
from reportgen.errors import ConfigError, DataError, ReportError

_BATCH_ROWS = 20_000
_QUOTED_OR_COMMENT = r"""'[^']*'|"[^"]*"|`[^`]*`|(?<!\w)(\$\w*\$).*?\1|--[^\n]*|/\*.*?\*/"""
_SECRET = re.compile("pass|pwd|secret|token|key|odbc_connect", re.IGNORECASE)
_DRIVERS = {"psycopg": "psycopg[binary]", "psycopg2": "psycopg2-binary", "MySQLdb": "mysqlclient"}


def database_url(written: str, folder: Path, where: str) -> sql.URL:
    """`data.url` with its variables filled in. A SQLite path is relative to `folder`; `where` starts an error."""
    # A password that is one whole variable may hold any character, so it is escaped.
    template = re.sub(
        r"(://[^:/@]*:)(\$\{\w+\})(?=@)",
        lambda match: match[1] + quote(from_environment(match[2], where), safe=""),
        written,
    )
    text = from_environment(template, where).strip()
    try:
        url = sql.make_url(re.sub(r"^postgres(?=[:+])", "postgresql", text))
    except (sql.exc.ArgumentError, ValueError):
        url = None
    # After an unescaped @ or /, the rest of a password would pass for the host or the database, and be shown.
    if url is None or (url.get_backend_name() != "sqlite" and "@" in f"{url.host}{url.database}"):
        raise ConfigError(
            f"{where}: data.url is not a database URL. Write it like postgresql://user:${{PASSWORD}}@host/name or "
            "sqlite:///file.db. In a password, write @ as %40 and / as %2F."
        )
    if url.drivername == "postgresql" and (find_spec("psycopg") or not find_spec("psycopg2")):
        url = url.set(drivername="postgresql+psycopg")
    if "psycopg" in url.drivername and "connect_timeout" not in url.query:
        # An unattended run should fail, not wait for ever.
        return url.update_query_dict({"connect_timeout": "30"})
    if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
        path = folder / str(url.database).removeprefix("file:")
        if not path.is_file():
            raise DataError(f"{where}: there is no database file {path}. Its path is relative to the config.")
        return sql.URL.create("sqlite", database=path.absolute().as_uri(), query={"mode": "ro", "uri": "true"})
    return url


def database_name(url: sql.URL) -> str:
    return f"{url.get_backend_name()} {Path(unquote(url.database or '')).name}".strip()


def read_database(url: sql.URL, request: Request, as_of: date, where: str) -> Source:
    engine = _engine(url, where)
    with _explained(url, request.name, "cannot connect", "Check data.url, and that the database is running."):
        connection = engine.connect()
    with _explained(url, request.name, "the query failed", "Check data.query. It may only read."), connection:
        if engine.driver == "psycopg":
            _keep_impossible_dates_as_text(connection.connection.driver_connection)
        # With no parameters, neither SQLAlchemy nor the driver looks for colons or percent signs in the query.
        connection.execution_options(stream_results=True, no_parameters=True, postgresql_readonly=True)
        result = connection.exec_driver_sql(_dated(request.data.query or "", as_of, engine.dialect))
        header = [str(name).strip() for name in result.keys()]  # noqa: SIM118 (a result iterates over its rows)
        needs = request.choose(header)
        growing, size = {position: GrowingColumn() for position in needs}, 0
        for rows in result.partitions(_BATCH_ROWS):
            columns = list(zip(*rows, strict=True))
            size += len(rows)
            for position, column in growing.items():
                column.add(from_values(columns[position]))
            check_fits(f"{request.name}, so far", size, len(growing), held=8 * size * len(growing))
    cells = {position: _without_float32_noise(column.whole()) for position, column in growing.items()}
    return Source(header, needs, cells, size, format="sql")


def _dated(query: str, as_of: date, dialect: sql.Dialect) -> str:
    """The query, with the run's date for each :as_of that is not quoted or in a comment."""
    day: Any = sql.literal(as_of, sql.Date)
    # SQLite's dates are text, which a cast would cut to the year.
    day = day if dialect.name == "sqlite" else sql.cast(day, sql.Date)
    written = str(day.compile(dialect=dialect, compile_kwargs={"literal_binds": True}))
    escaped = "'" if dialect.name in ("mysql", "mariadb") else r"\b[eE]'"
    tokens = rf"{escaped}(?:[^'\\]|\\.|'')*'|{_QUOTED_OR_COMMENT}|(?<![:\w]):as_of\b"
    return re.sub(tokens, lambda token: written if token[0] == ":as_of" else token[0], query, flags=re.DOTALL)


def _keep_impossible_dates_as_text(connection: Any) -> None:
    """PostgreSQL has dates that Python lacks, such as infinity. As text, they stop only a run that uses them."""
    import psycopg

    class TextWhereImpossible(psycopg.adapt.Loader):
        def __init__(self, oid: int, context: Any = None) -> None:
            super().__init__(oid, context)
            usual: Any = psycopg.adapters.get_loader(oid, psycopg.pq.Format.TEXT)
            self.usual = usual(oid, context)

        def load(self, data: Any) -> Any:
            try:
                return self.usual.load(data)
            except psycopg.DataError:
                return bytes(data).decode()

    for kind in ("date", "timestamp", "timestamptz", "time", "timetz", "interval"):
        connection.adapters.register_loader(kind, TextWhereImpossible)


def _without_float32_noise(cells: Cells) -> Cells:
    """32-bit floats as they were typed. No driver says that a column holds them, but 0.30000001192092896 does."""
    if (numbers := cells.numbers) is None:
        return cells
    fractions = numbers[np.floor(numbers) < numbers]
    noisy = any(float(f"{value:.12g}") != value for value in fractions[:1000].tolist())
    if noisy and np.array_equal(numbers.clip(-1e38, 1e38).astype(np.float32), numbers, equal_nan=True):
        return replace(cells, numbers=from_float32(numbers))
    return cells


def _engine(url: sql.URL, where: str) -> sql.Engine:
    try:
        return sql.create_engine(url, poolclass=sql.NullPool)
    except ImportError as error:
        module = (error.name or url.get_driver_name()).partition(".")[0]
        raise ConfigError(
            f'{where}: this database needs the driver {module}. Run: pip install "{_DRIVERS.get(module, module)}"'
        ) from None
    except (sql.exc.ArgumentError, ValueError, TypeError):
        raise ConfigError(
            f'{where}: SQLAlchemy cannot open a "{url.drivername}" URL like this one. '
            "Check its start and its options, or install the package that adds this database."
        ) from None


@contextmanager
def _explained(url: sql.URL, name: str, fault: str, advice: str) -> Iterator[None]:
    try:
        yield
    except ReportError:
        raise
    except Exception as error:  # Drivers raise their own types, some outside SQLAlchemy's wrapping.
        reason = str(getattr(error, "orig", None) or error)
        options = (value for key, given in url.normalized_query.items() if _SECRET.search(key) for value in given)
        for secret in filter(None, (url.password, *options)):
            for spelling in (secret, quote(secret, safe=""), unquote(secret)):
                reason = reason.replace(spelling, "***")
        raise DataError(f"{name}: {fault}: {reason.strip().partition(chr(10))[0].rstrip('.')}. {advice}") from None
