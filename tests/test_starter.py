import csv

import numpy as np
import pytest

from reportgen.config.load import load_spec
from reportgen.data.read import read_table
from reportgen.errors import ConfigError, DataError
from reportgen.starter.draft import starter_config

RANDOM = np.random.default_rng(1)
ROWS = 60
X = RANDOM.normal(size=ROWS).round(2)
SURVEY = {
    "": range(ROWS),
    "customerID": RANDOM.permutation(9999)[:ROWS],
    "n": range(101, 101 + ROWS),
    "name": [f"Person {number}" for number in range(ROWS)],
    "joined": [f"2026-01-{number % 28 + 1:02}" for number in range(ROWS)],
    "country": ["BR"] * ROWS,
    "bonus": [1, 2, 3] + [""] * (ROWS - 3),
    "2º ano: %": X,
    "doubled": 2 * X,
    "weight": ["12kg", *RANDOM.normal(size=ROWS - 1)],
    "TRUE": RANDOM.choice(["a", "b", "c"], ROWS),
    "Preço #1 (R$)": 3 * X + RANDOM.normal(size=ROWS),
}


@pytest.fixture
def start(tmp_path):
    """The starter config of these columns, saved in another folder, loaded, and its table read."""

    def start(columns, response=None, separator=","):
        data, target = tmp_path / "my data: 1.csv", tmp_path / "configs" / "c.yaml"
        with data.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file, delimiter=separator).writerows([columns, *zip(*columns.values(), strict=True)])
        target.parent.mkdir(exist_ok=True)
        target.write_text(starter_config(data, response, target), encoding="utf-8")
        spec = load_spec(target)
        assert len(read_table(spec)) > 0
        return spec

    return start


def test_only_usable_predictors_are_chosen_and_awkward_names_are_quoted(start):
    spec = start(SURVEY)
    assert spec.models["Full"].formula.columns == ("Preço #1 (R$)", "2º ano: %", "TRUE")
    assert spec.models["Simple"].formula.columns == ("Preço #1 (R$)", "2º ano: %")
    assert 'path: "../my data: 1.csv"' in spec.file.read_text(encoding="utf-8")


def test_the_response_may_be_chosen_in_any_case(start):
    assert start(SURVEY, "DOUBLED").models["Full"].formula.columns[0] == "doubled"


def test_a_response_that_cannot_be_one_is_refused(start):
    with pytest.raises(ConfigError, match='Did you mean "doubled"'):
        start(SURVEY, "dubled")
    with pytest.raises(DataError, match="not a column of varying numbers"):
        start(SURVEY, "name")
    with pytest.raises(DataError, match='"12kg"'):
        start(SURVEY, "weight")
    with pytest.raises(DataError, match="no column holds numbers"):
        start({"a": "xyz", "b": "uvw"})


def test_a_tiny_table_keeps_its_only_predictor(start):
    assert start({"x": [1, 2, 3, 4], "y": [2, 4, 5, 4]}).models["Model"].formula.text == "y ~ x"


def test_a_doubtful_decimal_mark_is_written_out_to_be_checked(start):
    spec = start({"y": ["1.234", "2.500", "1.750", "3.100"], "x": [3, 9, 4, 20]}, separator=";")
    assert 'decimal: "."    # Check this' in spec.file.read_text(encoding="utf-8")
