"""Small tables and configs for the tests of the statistics, and R's values for one of them."""

import json
from pathlib import Path

import numpy as np

from reportgen.analysis import analyse
from reportgen.config.load import load_spec
from reportgen.data.origin import Origin
from reportgen.data.table import Categories, Dates, Numbers, Table

# Written by r_values.R, with car, sandwich, lmtest and nortest.
R = json.loads(Path(__file__).with_name("r_values.json").read_text())
DATA = R["data"]
EVERYTHING = {"models": "all", "tests": "all", "figures": "all"}


def column(values):
    if isinstance(values, np.ndarray) and values.dtype.kind == "M":
        return Dates(values.astype("datetime64[us]"))
    if not any(isinstance(value, str) for value in values[:50]):
        return Numbers(np.array(values, float))
    levels = sorted({value for value in values if value is not None})
    codes = {level: code for code, level in enumerate(levels)}
    return Categories(np.array([codes.get(value, -1) for value in values], np.int32), tuple(map(str, levels)))


def table(data):
    rows = len(next(iter(data.values())))
    columns = {name: column(values) for name, values in data.items()}
    return Table(columns, np.arange(1, rows + 1), Origin("data.csv", "csv", "", rows))


def spec(models, **config):
    return load_spec({"models": models, **config}, needs_data=False)


def report(values, models, figures=False, **config):
    return analyse(spec(models, **config), table(values), figures=figures)


def model(values, formula, config=None, figures=False, **settings):
    return report(values, {"M": {"formula": formula, **settings}}, figures, **(config or {})).models["M"]


def diagnosed(values, formula, **settings):
    return model(values, formula, {"diagnostics": EVERYTHING}, figures=True, **settings)


def field(named, name):
    return [getattr(item, name) for item in named.values()]


def simulated(seed, rows=80):
    """Errors that grow with x, two factors, weights and clusters."""
    random = np.random.default_rng(seed)
    x, z, noise = random.normal(size=(3, rows))
    g = random.permutation(np.resize(list("abc"), rows))
    return {
        "y": 1 + x - 0.5 * z + (g == "b") + noise * (1 + np.abs(x)),
        "x": x,
        "z": z,
        "u": random.lognormal(size=rows),
        "g": g,
        "h": random.permutation(np.resize(list("pq"), rows)),
        "w": random.uniform(0.2, 3, rows),
        "firm": random.permutation(np.arange(rows) % 11),
    }


def without(data, position):
    return {name: np.delete(values, position) for name, values in data.items()}
