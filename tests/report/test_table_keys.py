"""The keys under `table` that set the table of models for a paper."""

import zipfile

import numpy as np
import pandas as pd
import pytest
from reading import document, prose, rows

from reportgen.config.load import load_spec
from reportgen.errors import ConfigError
from reportgen.pipeline.build import build

DATA = pd.DataFrame(np.random.default_rng(0).uniform(1, 2, (40, 4)), columns=["y", "x", "z", "w"]).assign(
    g=list("pqrs") * 10, t=range(40)
)
MODELS = {"A": "y ~ log(x)", "B": "y ~ log(x) + z * w + g", "C": "y ~ z | log(x) ~ w"}


def labels(models=MODELS, data=None, **table):
    made = document(DATA, models, table={"stats": []} | table, sections=["models"], data=data or {})
    return [row[0] for row in rows(made, "models") if row[0]]


def test_keep_shows_its_terms_in_its_order_and_names_the_rest():
    made = document(DATA, MODELS, table={"keep": ["w", "log( x )"]})
    shown = [row for row in rows(made, "models") if row[0]]
    assert [row[0] for row in shown[:3]] == ["w", "z × w", "log(x)"]
    assert shown[3] == ["Other controls", "No", "Yes", "Yes"]
    assert "The other controls are among: z and g." in prose(made, "models")


def test_keep_takes_a_level_the_intercept_and_a_range_of_lags():
    assert labels({"B": MODELS["B"]}, keep=["g[r]", "(Intercept)"]) == [
        "g (reference: p)",
        "r",
        "Intercept",
        "Other controls",
    ]
    lags = {"M": "y ~ z + lag(x, 0:2)"}
    assert labels(lags, {"time": "t"}, keep=["lag(x, 1:2)"])[:2] == ["x (1 period earlier)", "x (2 periods earlier)"]
    assert labels(lags, {"time": "t"}, keep=["x"])[2:] == ["x (2 periods earlier)", "Other controls"]


def test_a_level_of_cut_can_be_kept_and_tested():
    model = {"formula": "y ~ band", "hypotheses": ["band[(10,20]] = band[(20,40]]"]}
    data = {"derive": {"band": "cut(t, c(-1, 10, 20, 40))"}}
    assert labels({"M": model}, data, keep=["band[(20,40]]"])[1:] == ["(20,40]", "Other controls"]


def test_a_level_that_the_data_lack_is_named():
    assert "No model has a coefficient for g[v]." in prose(document(DATA, MODELS, table={"keep": ["g[v]"]}))


def test_stats_are_shown_in_their_order():
    assert labels({"A": "y ~ x"}, stats=["aic", "n"]) == ["Intercept", "x", "AIC", "Observations (N)"]


def test_a_groups_models_stand_together():
    table = document(DATA, MODELS, table={"groups": {"Ends": ["A", "C"]}}).find("models")
    assert table.header == ["", "A", "C", "B"]
    assert [(group.title, group.columns) for group in table.groups] == [("Ends", range(1, 3))]
    assert [cell.text for cell in next(line for line in table.lines if line.cells[0].text == "Estimator").cells] == [
        "Estimator", "OLS", "2SLS", "OLS",
    ]  # fmt: skip


@pytest.mark.parametrize("suffix", ["html", "tex", "md", "txt", "docx", "xlsx"])
def test_every_writer_has_the_caption_groups_and_notes(suffix, tmp_path):
    table = {"caption": "Demand", "label": "tab:demand", "notes": "Our own note.", "groups": {"Plain": ["A", "B"]}}
    config = {"data": {"values": DATA.to_dict("list")}, "models": MODELS, "table": table, "sections": ["models"]}
    build(config | {"diagnostics": {"figures": []}}, output=(path := tmp_path / f"r.{suffix}"))
    if zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as archive:
            text = "".join(archive.read(name).decode() for name in archive.namelist() if name.endswith(".xml"))
    else:
        text = " ".join(path.read_text(encoding="utf-8").split())
    assert all(words in text for words in ("Demand", "Plain", "Our own note."))
    assert (r"\label{tab:demand}" in text) == (suffix == "tex")


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ({"keep": ["log(xx)"]}, r'table.keep: no model has a term "log\(xx\)". Did you mean "log\(x\)"'),
        ({"keep": ["z"], "hide": ["z"]}, "under hide too"),
        ({"stats": ["r_square"]}, 'Did you mean "r_squared"'),
        ({"stats": ["auc"]}, "auc applies to none of these models"),
        ({"groups": {"G": ["A", "D"]}}, 'table.groups.G: there is no model "D"'),
        ({"groups": {"G": ["A"], "H": ["A"]}}, '"A" is already under "G"'),
        ({"groups": {"G": []}}, "it has no model"),
        ({"label": r"a}\input{b"}, "a LaTeX label cannot hold"),
    ],
)
def test_a_bad_key_is_refused_when_the_config_is_read(table, message):
    with pytest.raises(ConfigError, match=message):
        load_spec({"models": MODELS, "table": table}, needs_data=False)


def test_with_a_dot_an_unknown_term_is_refused_once_the_data_are_read():
    with pytest.raises(ConfigError, match='no model has a term "v"'):
        build({"data": {"values": DATA.to_dict("list")}, "models": {"M": "y ~ ."}, "table": {"keep": ["z", "v"]}})
