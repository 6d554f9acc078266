import datetime
import json
import math
from dataclasses import dataclass, field
from typing import Literal

import pytest

from reportgen.errors import ConfigError, DataError, OutputError
from reportgen.stored import Format


@dataclass(frozen=True)
class Part:
    value: float
    unit: Literal["kg", "m"] = "kg"


@dataclass(frozen=True)
class Record:
    day: datetime.date
    parts: dict[str, tuple[Part, ...]] = field(default_factory=dict)
    pair: tuple[str, int] = ("", 0)
    either: float | str | None = None


def written(tmp_path, **values):
    (path := tmp_path / "record.json").write_text(json.dumps({"format": 1, "day": "2026-03-01"} | values))
    return path


@pytest.mark.parametrize("either", [None, 1.5, "año"])
def test_a_record_comes_back_as_it_was_saved(tmp_path, either):
    record = Record(datetime.date(2026, 3, 1), {"a": (Part(0.1), Part(2, "m"))}, ("x", 3), either)
    Format(Record).save(tmp_path / "r.json", record)
    assert Format(Record).load(tmp_path / "r.json") == record


def test_an_undefined_number_is_stored_as_null(tmp_path):
    Format(Part).save(path := tmp_path / "r.json", Part(math.nan))
    assert json.loads(path.read_text())["value"] is None
    assert math.isnan(Format(Part).load(path).value)


def test_unknown_fields_are_ignored_and_absent_ones_take_their_defaults(tmp_path):
    path = written(tmp_path, later=[1], parts={"a": [{"value": 1.0, "colour": "red"}]})
    assert Format(Record).load(path) == Record(datetime.date(2026, 3, 1), {"a": (Part(1.0),)})


@pytest.mark.parametrize(("number", "expected"), [(1, "abc"), (2, "ac"), (3, "a")])
def test_only_the_later_migrations_run_and_in_order(tmp_path, number, expected):
    steps = [lambda old, letter=letter: old | {"either": old["either"] + letter} for letter in "bc"]
    assert Format(Record, steps).load(written(tmp_path, format=number, either="a")).either == expected


def test_a_newer_format_is_refused(tmp_path):
    with pytest.raises(ConfigError, match="in format 2, and this one reads format 1"):
        Format(Record).load(written(tmp_path, format=2))


@pytest.mark.parametrize(
    "damage",
    [
        {"format": "1"},
        {"day": "yesterday"},
        {"day": None},
        {"parts": []},
        {"parts": {"a": [{"value": "1.5"}]}},
        {"parts": {"a": [{"unit": "m"}]}},
        {"parts": {"a": [{"value": 1, "unit": "mile"}]}},
        {"pair": ["x"]},
        {"either": []},
    ],
)
def test_a_value_of_the_wrong_type_is_damage(tmp_path, damage):
    with pytest.raises(DataError, match=r"record\.json: this record is damaged\. Restore it\."):
        Format(Record, error=DataError, remedy="Restore it.").load(written(tmp_path, **damage))


def test_a_file_that_cannot_be_read_is_named(tmp_path):
    with pytest.raises(OutputError, match="could not read it"):
        Format(Record).load(tmp_path)
