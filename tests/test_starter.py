import csv

import numpy as np
import pytest

from reportgen.analysis import analyse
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
def draft(tmp_path):
    """The path of the starter config of these columns, saved in another folder."""

    def draft(columns, response=None, separator=","):
        data, target = tmp_path / "my data: 1.csv", tmp_path / "configs" / "c.yaml"
        with data.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file, delimiter=separator).writerows([columns, *zip(*columns.values(), strict=True)])
        target.parent.mkdir(exist_ok=True)
        target.write_text(starter_config(data, response, target), encoding="utf-8")
        return target

    return draft


@pytest.fixture
def start(draft):
    """The starter config of these columns as a spec, once its models have been seen to fit."""

    def start(*arguments, **options):
        spec = load_spec(draft(*arguments, **options))
        assert analyse(spec, read_table(spec), figures=False).models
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


def config_of(start, columns, response=None):
    return start(columns, response).file.read_text(encoding="utf-8")


def shops(rows=120, seed=2):
    """Twelve stores over ten weeks."""
    random = np.random.default_rng(seed)
    price = random.uniform(2, 9, rows).round(2)
    units = (90 - 6 * price + random.normal(0, 9, rows)).round()
    store = np.repeat([101, 102, 205, 206, 310, 311, 412, 413, 514, 515, 616, 617], 10)
    return {"store": store, "week": np.tile(range(1, 11), 12), "units": units, "price": price}


def test_a_panel_absorbs_unit_and_time_and_names_what_they_absorb(start):
    data = shops()
    spec = start(data | {"area": data["store"] * 1.5 % 7}, "units")
    assert (spec.data.panel, spec.data.time) == ("store", "week")
    assert spec.models["Model"].formula.text == "units ~ price | store + week"
    assert "# - area: absorbed by the effects after |." in spec.file.read_text()


def test_a_panel_whose_predictors_never_change_within_a_unit_absorbs_only_time(start):
    data = shops()
    spec = start({"chick": data["store"], "t": data["week"], "y": data["units"], "diet": np.repeat(list("ab"), 60)})
    assert (spec.data.panel, spec.models["Model"].formula.text) == ("chick", "y ~ diet | t")


def test_a_store_number_is_never_a_quantity(start):
    data = shops()
    del data["week"]
    assert "units ~ factor(store) + price\n" in config_of(start, data, "units")
    assert "types: {store: category}" in config_of(start, data | {"store": [f"0{n}" for n in data["store"]]}, "units")
    assert "# - store: taken for the codes" in config_of(start, data | {"store": np.arange(120) // 3}, "units")


@pytest.mark.parametrize(
    ("times", "lines"),
    [
        ({"day": np.datetime64("2026-01-01") + np.arange(120)}, "time: day"),
        ({"p": [f"{1990 + n // 4}Q{n % 4 + 1}" for n in range(120)]}, "time: p"),
        ({"year": 2000 + np.arange(120) // 12, "month": np.arange(120) % 12 + 1}, "{period: year + (month - 1) / 12}"),
    ],
)
def test_a_series_gets_its_time_and_errors_that_allow_for_it(start, times, lines):
    config = config_of(start, times | {"sales": shops()["units"], "price": shops()["price"]})
    assert lines in config
    assert "se: {newey_west: 4}" in config
    assert "Model: sales ~ price\n" in config


def test_dates_of_birth_are_no_series(start):
    born = np.datetime64("1950-01-01") + np.random.default_rng(4).permutation(20_000)[:120]
    spec = start({"born": born, "y": shops()["units"], "x": shops()["price"]})
    assert spec.data.time is None


@pytest.mark.parametrize(
    ("answers", "left"), [(["no", "yes"], "bought"), ([0, 1], "bought"), ([1, 2], "I(bought == 2)")]
)
def test_a_yes_no_response_gets_a_logit_without_the_column_it_was_cut_from(start, answers, left):
    data = shops()
    bought = np.array(answers)[(data["units"] > 57).astype(int)]
    config = config_of(start, {"bought": bought, "units": data["units"], "price": data["price"]}, "bought")
    assert "family: logit" in config
    assert f"Model: {left} ~ price\n" in config
    assert "# - units: the response is this, cut into bands." in config


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("leak", "reason"),
    [
        (lambda y, x, z: (y * x).round(2), "the response is this divided by price"),
        (lambda y, x, z: y * x * (1 - z / 50), "the response is this divided by price"),
        (lambda y, x, z: np.log(y), "it is the response on another scale"),
        (lambda y, x, z: y + 30 * z, "with other columns, it adds up to the response"),
        (lambda y, x, z: y // 20, "it is the response, cut into bands"),
    ],
)
def test_a_column_that_contains_the_response_is_left_out_and_the_others_stay(start, leak, reason, seed):
    data, other = shops(seed=seed), np.random.default_rng(9).uniform(size=120)
    columns = {"units": data["units"], "price": data["price"], "z": other}
    config = config_of(start, columns | {"takings": leak(*columns.values())}, "units")
    assert "Full: units ~ price + z\n" in config
    assert f"# - takings: {reason}." in config


def test_every_column_is_in_the_model_or_named_with_a_reason(start):
    comments = config_of(start, SURVEY).partition("# Columns left out:")[2]
    for line in (
        "column 1: no name",
        "customerID, n, name: an id",
        "joined: a date",
        "country: only one value",
        "bonus: mostly empty",
        "doubled: the other predictors determine it",
        'weight: row 1 (line 2): "12kg" is not a number',
    ):
        assert f"# - {line}" in comments


@pytest.mark.parametrize("code", [-200, -9, 99, 9999])
def test_a_code_for_a_missing_value_is_pointed_at(start, code):
    data = {"y": shops()["units"] + 100, "x": shops()["price"]}
    assert "Check this" not in config_of(start, data)
    data["x"][[5, 50]] = code
    config = config_of(start, data)
    assert f"# Check this: {code} looks like a code for a missing value, in x." in config
    assert f'# missing: ["", "NA", "{code}"]' in config


def test_with_no_clear_response_init_asks_and_offers_no_id(start):
    with pytest.raises(ConfigError, match=r"--response\. Choose from: a, b\.$"):
        start({"code": SURVEY["customerID"], "a": X, "b": X**2})


def test_a_file_with_no_header_keeps_its_first_row(start):
    with pytest.raises(ConfigError, match=r"--response.*v1, v2. The file has no header"):
        start({"9.5": X + X**3, "4.5": X})
    spec = start({"9.5": X + X**3, "4.5": X}, "v1")
    assert (spec.data.columns, len(read_table(spec))) == (("v1", "v2"), ROWS + 1)


def test_a_tiny_table_keeps_its_only_predictor(start):
    assert start({"x": [1, 2, 3, 4], "y": [2, 4, 5, 4]}).models["Model"].formula.text == "y ~ x"


def test_a_doubtful_decimal_mark_is_written_out_to_be_checked(start):
    spec = start({"y": ["1.234", "2.500", "1.750", "3.100"], "x": [3, 9, 4, 20]}, separator=";")
    assert 'decimal: "."    # Check this' in spec.file.read_text(encoding="utf-8")


def test_groups_that_determine_the_response_are_left_out(start):
    data = {"y": np.repeat([0, 1, 0, 1], 15), "ward": np.repeat(list("abcd"), 15), "x": X}
    assert "# - ward: it determines the response." in config_of(start, data)


def test_a_scale_and_its_own_dummy_never_stand_in_one_model(draft):
    scale = np.arange(ROWS) % 5 + 1
    columns = {"y": scale + X, "faith": scale, "devout": (scale == 5).astype(int), "age": RANDOM.normal(size=ROWS)}
    config = draft(columns).read_text(encoding="utf-8")
    assert "y ~ faith + age\n" in config
    assert "devout: it and another predictor are codings of the same thing" in config


def test_a_column_for_each_year_gets_the_key_that_makes_them_rows(draft):
    with pytest.raises(ConfigError, match=r"data\.long: \{columns: 2019\.\.2021"):
        draft({"city": SURVEY["name"], "2019": X, "2020": X**2, "2021": X**3})


def test_a_standardised_yes_no_response_is_compared_with_all_its_digits(start):
    """A two-level logit's intercept is the log odds of the upper level, here 20 rows against 40."""
    bought = (np.arange(ROWS) % 3 == 0).astype(float)
    spec = start({"y": (bought - bought.mean()) / bought.std()})
    intercept, *_ = analyse(spec, read_table(spec), figures=False).models["Model"].coefficients.values()
    assert intercept.estimate == pytest.approx(np.log(20 / 40))


def test_a_year_written_as_text_is_never_added_to_its_month(start):
    years = [f"{year}/{(year + 1) % 100}" for year in 1980 + np.arange(120) // 12]
    spec = start({"year": years, "month": np.arange(120) % 12 + 1, "y": shops()["units"], "x": shops()["price"]})
    assert spec.data.derive == {}
