"""An unbalanced panel with staggered starts, R's values for it, and a way to fit a model to it."""

import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import reportgen

# Written by r_panel.R, with lm, sandwich, AER and fixest.
R = json.loads(Path(__file__).with_name("r_panel.json").read_text())
DATA = pd.DataFrame(R["data"])
WEIGHTS = {"plain": None, "weighted": "w"}
GROUPED = {
    "unit": {"cluster": "id"},
    "region": {"cluster": "region"},
    "two_way": {"cluster": ["id", "year"]},
    "crossed": {"cluster": ["region", "shop"]},
    "newey_west": {"newey_west": 2},
    "driscoll_kraay": {"driscoll_kraay": 2},
}
ERRORS = {"classical": "classical", "HC1": "HC1", **GROUPED}


def results(models, data=DATA, panel=True, **config):
    source = {"data": {"panel": "id", "time": "year"}} if panel else {}
    return reportgen.build({"models": models, **source, **config}, data=data, output=[]).to_dict()


def fit(formula, data=DATA, panel=True, **settings):
    return results({"M": {"formula": formula, **settings}}, data, panel)["models"]["M"]


def values(model, field, terms=None):
    table = model["coefficients"]
    return np.array([table[term][field] for term in terms or table], float)


def assert_table(model, expected, rename=str):
    assert set(model["coefficients"]) == set(map(rename, expected["estimate"]))
    for field in expected.keys() & {"estimate", "std_error", "p_value"}:
        found = values(model, field, list(map(rename, expected[field])))
        assert found == pytest.approx(list(expected[field].values()), rel=1e-6, abs=1e-12), field
