import json
import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import traceback
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from reportgen.config.load import load_spec
from reportgen.data.read import read_table
from reportgen.errors import ConfigError, DataError

PASSWORD = "s3cr@t/100%"
SETUP = """
create table sales (y numeric, x integer, shop text, day date);
insert into sales values (1.5, 1, 'b', '2026-01-01'), (2.25, null, 'a :b', '2026-01-02'), (3, 3, null, '2026-01-03');
"""
EXPECTED = {"y": ["1.5", "2.25"], "x": ["1", ""], "shop": ["b", "a :b"], "day": ["2026-01-01", "2026-01-02"]}


@pytest.fixture
def query(tmp_path):
    def query(url, text="select * from sales where day <= :as_of and shop <> ' :c' order by y;"):
        config = tmp_path / "c.yaml"
        config.write_text(f'data:\n  url: "{url}"\n  query: {json.dumps(text)}\nmodels:\n  M: y ~ x + shop + day\n')
        return read_table(load_spec(config), as_of=date(2026, 1, 2))

    return query


@pytest.fixture
def sqlite(tmp_path):
    with closing(sqlite3.connect(tmp_path / "shop 1.db")) as connection:
        connection.executescript(SETUP)
    return "sqlite:///shop 1.db"


@pytest.fixture(scope="module")
def server():
    """The URL of a PostgreSQL of our own, on a socket in a temporary folder."""
    found = [*Path("/usr/lib/postgresql").glob("*/bin/initdb"), *filter(None, [shutil.which("initdb")])]
    if not found:
        pytest.skip("PostgreSQL is not installed")
    # It refuses to run as root, and a socket's path must be short.
    user = "postgres" if os.geteuid() == 0 else None
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)

        def run(program, *arguments):
            command = [Path(found[0]).with_name(program), *arguments]
            environment = os.environ | {"PGPASSWORD": PASSWORD}
            subprocess.run(command, user=user, cwd=folder, env=environment, check=True, stdout=subprocess.DEVNULL)

        Path(folder, "password").write_text(PASSWORD)
        Path(folder, "password").chmod(0o644)
        run("initdb", "-D", "db", "-U", "reader", "-A", "scram-sha-256", "--pwfile", "password", "--no-sync")
        run("pg_ctl", "-D", "db", "-l", "log", "-w", "-o", f"-c listen_addresses='' -k {folder} -F", "start")
        try:
            run("psql", "-h", folder, "-U", "reader", "postgres", "-c", SETUP + "create sequence counter;")
            yield f"postgres://reader:${{DB_PASSWORD}}@/postgres?host={folder}"
        finally:
            run("pg_ctl", "-D", "db", "-m", "immediate", "-w", "stop")


@pytest.fixture
def postgres(server, monkeypatch):
    monkeypatch.setenv("DB_PASSWORD", PASSWORD)
    return server


@pytest.mark.parametrize(("database", "name"), [("sqlite", "sqlite shop 1.db"), ("postgres", "postgresql postgres")])
def test_a_query_is_bound_to_the_runs_date(query, shown, request, database, name):
    table = query(request.getfixturevalue(database))
    assert shown(table) == EXPECTED
    assert (table.origin.name, table.origin.format) == (name, "sql")
    assert PASSWORD not in repr(table)


def test_the_date_may_be_cast(query, postgres):
    assert len(query(postgres, "select * from sales where day > :as_of::date - 1")) == 2


@pytest.mark.parametrize("database", ["sqlite", "postgres"])
def test_a_query_cannot_write(query, request, database):
    url = request.getfixturevalue(database)
    for text in (
        "delete from sales returning *",
        "select *, nextval('counter') from sales",
        "commit; drop table sales",
        "select * from sales; commit; begin read write; drop table sales; commit",
    ):
        with pytest.raises(DataError, match="the query failed"):
            query(url, text)
    assert len(query(url)) == 2


def test_an_empty_result_is_refused(query, sqlite):
    with pytest.raises(DataError, match="no rows"):
        query(sqlite, "select * from sales where y > 9")


def test_a_missing_sqlite_file_is_not_created(query, tmp_path):
    with pytest.raises(DataError, match="no database file"):
        query("sqlite:///absent.db")
    assert not (tmp_path / "absent.db").exists()


def test_a_missing_driver_or_variable_is_named(query, monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "pymysql", None)
    with pytest.raises(ConfigError, match='pip install "pymysql"'):
        query(f"mysql+pymysql://me@/shop?unix_socket={tmp_path}/none")
    monkeypatch.delenv("DB_URL", raising=False)
    with pytest.raises(ConfigError, match=r"c.yaml:2: the environment variable DB_URL is not set"):
        query("${DB_URL}")


@pytest.mark.parametrize("secret", ["hunter2", "a@hunter2", "a/hunter2"])
@pytest.mark.parametrize("start", ["postgres:", "nonsense:", "postgres"])
def test_no_error_shows_the_password(query, server, monkeypatch, secret, start):
    monkeypatch.setenv("DB_URL", server.replace("${DB_PASSWORD}", secret).replace("postgres:", start))
    with pytest.raises((ConfigError, DataError)) as caught:
        query("${DB_URL}")
    assert "hunter2" not in "".join(traceback.format_exception(caught.value))


@pytest.mark.parametrize("database", ["sqlite", "postgres"])
@pytest.mark.parametrize("text", ["[[:digit:]]", ":00:00", ":as_of", "100% %s %(a)s ?", "a\\:b", "it's -- :as_of"])
def test_a_query_reaches_the_database_as_written(query, shown, request, database, text):
    quoted = text.replace("'", "''")
    sent = f"""-- it's not :as_of
        select y, x, '{quoted}' as shop, day, 1 as ":as_of" /* nor ' :as_of */ from sales where day < :as_of"""
    assert shown(query(request.getfixturevalue(database), sent))["shop"] == [text]


def test_postgresql_has_more_ways_to_quote(query, shown, postgres):
    sent = r"select y, x, $a$':as_of$a$ || E'\':as_of' as shop, :as_of - 1 as day from sales where x = 1"
    assert shown(query(postgres, sent)) == {"y": ["1.5"], "x": ["1"], "shop": ["':as_of':as_of"], "day": ["2026-01-01"]}


def test_an_infinite_date_stops_only_a_run_that_uses_it(query, postgres):
    assert len(query(postgres, "select *, 'infinity'::date a, '-infinity'::timestamptz b from sales")) == 3
    with pytest.raises(DataError, match=r'"day", row 3: "infinity" is not a date.*data.missing'):
        query(postgres, "select y, x, shop, case when x = 3 then 'infinity' else day end as day from sales")


@pytest.mark.parametrize(
    ("x", "value"), [("0.3::real", 0.3), ("0.3::real::float8", 0.3), ("123.0078125::float8", 123.0078125)]
)
def test_32_bit_floats_are_the_decimals_that_were_typed(query, postgres, x, value):
    assert query(postgres, f"select y, {x} as x, shop, day from sales")["x"].values[0] == value


def test_a_sqlite_file_may_lie_in_a_folder_of_any_name(sqlite, tmp_path):
    (folder := tmp_path / "São #1 at 100%25").mkdir()
    (tmp_path / "shop 1.db").rename(folder / "shop 1.db")
    (folder / "c.yaml").write_text(f"data: {{url: '{sqlite}', query: select * from sales}}\nmodels: {{M: y ~ x}}\n")
    table = read_table(load_spec(folder / "c.yaml"))
    assert (len(table), table.origin.name) == (3, "sqlite shop 1.db")
