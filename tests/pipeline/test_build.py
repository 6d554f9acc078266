import datetime
import json
import pickle
import re
import sqlite3

import pandas as pd
import pytest

import reportgen
from reportgen.config.load import load_spec
from reportgen.errors import ConfigError, DataError, RequirementError
from reportgen.pipeline.outputs import Claims, file_names
from reportgen.pipeline.run import Run

DAY = datetime.date(2026, 3, 5)
MODELS = {"M": "y ~ x"}


@pytest.fixture
def frame():
    """The slope is 2 in group a, whose last day is the 5th, and 3 in group b, whose last day is the 1st."""
    rows = [(slope * x, x, g, day) for x in range(10) for slope, g, day in ((2, "a", 5), (3, "b", 1))]
    return pd.DataFrame(rows, columns=["y", "x", "g", "day"]).assign(
        day=lambda made: "2026-03-0" + made.day.astype(str)
    )


def slope(results):
    return round(results.models["M"].coefficients["x"].estimate, 6)


def test_without_an_output_build_writes_nothing(frame, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert slope(reportgen.build({"models": MODELS, "history": 3}, frame)) == 2.5
    assert not list(tmp_path.iterdir())


def test_with_by_build_writes_and_returns_each_group(frame, tmp_path):
    results = reportgen.build({"models": MODELS, "by": "g"}, frame, tmp_path / "r-{date}.json", DAY)
    assert {group: slope(found) for group, found in results.items()} == {"a": 2, "b": 3}
    assert sorted(path.name for path in tmp_path.iterdir()) == ["r-2026-03-05-a.json", "r-2026-03-05-b.json"]
    assert json.loads((tmp_path / "r-2026-03-05-b.json").read_text())["data"]["group"] == "b"


def test_a_group_with_a_stale_feed_fails_after_the_others_are_written(frame, tmp_path):
    config = {"models": MODELS, "by": "g", "require": {"fresh": {"column": "day", "days": 3}}}
    with pytest.raises(RequirementError, match=r"g = 'b'.* 4 days before 2026-03-05"):
        reportgen.build(config, frame, tmp_path / "{group}.json", DAY)
    assert [path.name for path in tmp_path.iterdir()] == ["a.json"]


def test_a_requirement_that_is_just_met_passes(frame):
    frame.loc[0, "y"] = None
    require = {"min_rows": 19, "max_dropped": 0.05, "fresh": {"column": "day", "days": 0}}
    assert reportgen.build({"models": MODELS, "require": require}, frame, as_of=DAY).models["M"].fit.n == 19
    for stricter in ({"min_rows": 20}, {"max_dropped": 0.049}):
        with pytest.raises(RequirementError, match=next(iter(stricter))):
            reportgen.build({"models": MODELS, "require": require | stricter}, frame, as_of=DAY)


def test_a_date_in_the_future_does_not_make_a_stale_feed_fresh(frame):
    frame.loc[0, "day"] = "2062-03-05"
    config = {"models": MODELS, "require": {"fresh": {"column": "day", "days": 2}}}
    with pytest.raises(RequirementError, match="is 2026-03-05"):
        reportgen.build(config, frame, as_of=datetime.date(2026, 4, 1))


def test_data_dated_wholly_in_the_future_is_not_fresh(frame):
    config = {"models": MODELS, "require": {"fresh": {"column": "day", "days": 2}}}
    with pytest.raises(RequirementError, match=r"earliest .* is 2062-03-05, 13,149 days after 2026-03-05"):
        reportgen.build(config, frame.assign(day="2062-03-05"), as_of=DAY)
    assert slope(reportgen.build(config, frame.assign(day="2026-03-06"), as_of=DAY)) == 2.5


def test_a_bug_reaches_python_as_itself(frame, monkeypatch):
    monkeypatch.setattr("reportgen.pipeline.jobs.results_of", lambda job, figures: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        reportgen.build({"models": MODELS, "by": "g"}, frame)


def test_freshness_needs_a_column_of_dates(frame):
    with pytest.raises(DataError, match="not dates"):
        reportgen.build({"models": MODELS, "require": {"fresh": {"column": "x", "days": 2}}}, frame)


def test_rows_without_a_group_warn_and_count_as_dropped(frame):
    frame.loc[:3, "g"] = None
    with pytest.warns(UserWarning, match='4 rows have no "g"'):
        reportgen.build({"models": MODELS, "by": "g"}, frame)
    with pytest.raises(RequirementError, match='a missing "g" drops 4 of the 20'):
        reportgen.build({"models": MODELS, "by": "g", "require": {"max_dropped": 0.1}}, frame)


@pytest.mark.parametrize(
    ("keys", "fault"),
    [
        ({"output": "{group}.json"}, "there are no groups"),
        ({"output": ["a.json", "A.JSON"]}, "already an output"),
        ({"output": ["{group}b.json", "a{group}.json"], "by": "g"}, "already an output"),
    ],
)
def test_outputs_that_cannot_be_told_apart_are_refused(frame, tmp_path, monkeypatch, keys, fault):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(ConfigError, match=fault):
        reportgen.build({"models": MODELS} | keys, frame)
    assert not list(tmp_path.iterdir())


def test_an_output_never_replaces_the_data(frame, tmp_path):
    frame.to_csv(data := tmp_path / "data.txt", index=False)
    with pytest.raises(ConfigError, match="is an input"):
        reportgen.build({"models": MODELS, "data": data}, output=data)


def test_braces_in_the_configs_folder_are_not_placeholders(frame, tmp_path):
    (folder := tmp_path / "{group} {date}").mkdir()
    (folder / "r.yaml").write_text("models: {M: y ~ x}\noutput: '{date}.json'")
    reportgen.build(folder / "r.yaml", frame, as_of=DAY)
    assert (folder / "2026-03-05.json").exists()


def test_group_names_are_safe_and_distinct_on_any_disk():
    values = ["North", "NORTH", "a b", "a_b", "a/b", "..", ".", "-1", "nul", "Index", "{date}", "\n", "x" * 300, "東京"]
    names = file_names([*values, "x" * 301, "\u00e9", "e\u0301"])
    assert len({name.casefold() for name in names.values()}) == len(names)
    assert all(re.fullmatch(r"\w[\w.+-]{0,99}", name) for name in names.values())
    assert not {"nul", "index"} & {name.casefold() for name in names.values()}
    assert file_names(["North", "São Paulo", "1.5"]) == {"North": "North", "São Paulo": "São_Paulo", "1.5": "1.5"}


def test_a_job_carries_no_address(frame, tmp_path):
    frame.to_sql("t", database := sqlite3.connect(tmp_path / "feed.db"))
    database.close()
    email = {"to": "a@example.org", "from": "b@example.org", "server": "smtp://me:hush@127.0.0.1"}
    data = {"url": f"sqlite:///{tmp_path}/feed.db?password=hush", "query": "select * from t"}
    (call,) = next(Run(load_spec({"models": MODELS, "data": data, "email": email}), DAY, Claims([])).calls())
    assert b"hush" not in pickle.dumps(call.task)
