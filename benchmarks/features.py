"""Time each feature on small and large data, through the command line and through `reportgen.build`.

Usage: python benchmarks/features.py [NAME...]

The command line is timed as a whole cold process. `build` is timed in a process that has already made one report, as
in a notebook, and so starts no other process. The data are drawn afresh on every run. Prints a Markdown table.
"""

import re
import sqlite3
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import get_args

import numpy as np
import pandas as pd
import yaml

import reportgen
from reportgen.config.model import Method
from reportgen.config.output import FORMATS

TERMS = "x1 + x2 + x3 + x4 + x5 + x6"
PANEL = {"panel": "unit", "time": "year"}
YEARS = 10


@dataclass
class Case:
    sizes: tuple[int, ...] = (300, 500_000)
    predictors: int = 6
    levels: int = 4
    source: str = "csv"
    output: str = ".pdf"
    only: str | None = None
    data: dict = field(default_factory=dict)
    model: dict = field(default_factory=dict)
    config: dict = field(default_factory=dict)


def absorbing(effects, **model):
    return Case(model={"formula": f"y ~ {TERMS} | {effects}", "se": {"cluster": "unit"}, **model})


CASES = {
    "default report": Case(),
    "all tests and figures": Case(config={"diagnostics": {"tests": "all", "figures": "all"}}),
    "walkthrough": Case(config={"sections": ["walkthrough"]}),
    "effects": Case(model={"formula": "y ~ x1 * g + x2 + I(x2^2) + x3", "effects": True}),
    "estimates and scenarios": Case(model={"estimates": {"Ratio": "x1 / x2"}, "scenarios": {"Up": {"x1": "x1 + 1"}}}),
    "predictions for a file": Case(model={"predict": "new.csv"}),
    "200 predictors": Case((1_000, 50_000), predictors=200),
    "500-level factor": Case((3_000, 200_000), levels=500),
    "weights": Case(model={"weights": "w"}),
    "HC3 errors": Case(model={"se": "HC3"}),
    "clustered errors": Case(model={"se": {"cluster": "firm"}}),
    "Newey-West errors": Case(model={"se": {"newey_west": 12}}),
    "absorbed effects, one set": absorbing("unit"),
    "absorbed effects, three sets": absorbing("unit + firm + year"),
    "absorbed effects, ids as text": absorbing("name + year", se={"cluster": "name"}),
    "absorbed effects, five models": Case(
        config={"models": {f"M{count}": f"y ~ {TERMS[: 5 * count - 3]} | unit + firm" for count in range(1, 6)}}
    ),
    "two-way clusters": absorbing("unit + year", se={"cluster": ["unit", "firm"]}),
    "wild bootstrap": absorbing("region + year", se={"cluster": "region", "bootstrap": 9999}),
    "Driscoll-Kraay errors": Case(data=PANEL, model={"formula": f"y ~ {TERMS} | unit", "se": {"driscoll_kraay": 2}}),
    "instruments": Case(model={"formula": "y ~ x4 + x5 + x6 | unit | x1 ~ x2 + x3", "se": {"cluster": "unit"}}),
    "event study": Case(data=PANEL, model={"formula": "y ~ x1 + event(start) | unit + year"}),
    "logit": Case(model={"formula": f"yes ~ {TERMS} + g", "family": "logit"}),
    "probit": Case(model={"formula": f"yes ~ {TERMS} + g", "family": "probit"}),
    "Poisson": Case(model={"formula": f"count ~ {TERMS} + g", "family": "poisson"}),
    "Poisson with absorbed effects": absorbing("", formula=f"count ~ {TERMS} | firm + year", family="poisson"),
    "join, derived columns and lags": Case(
        data={"join": [{"path": "years.csv", "key": "year"}], "derive": {"real": "x1 / index"}, **PANEL},
        model={"formula": "y ~ real + lag(x2, 0:2) + I(x3 - mean(x3, by = unit))"},
    ),
    **{
        method: Case(predictors=15, output=".json", model={"select": [method]}, config={"sections": ["selection"]})
        for method in get_args(Method)
    },
    "xlsx input": Case((300, 100_000), source="xlsx"),
    "SQL input": Case(source="sqlite"),
    "Parquet input": Case(source="parquet"),
    **{f"{suffix[1:]} output": Case(output=suffix) for suffix in FORMATS if suffix != ".pdf"},
    "one table": Case(output=".tex", only="models"),
    "one figure": Case(output=".png", only="coefficients"),
}


def draw(case, rows):
    """A panel of units over years, with a few values missing, in the columns that the case names."""
    random = np.random.default_rng()
    x = random.standard_t(8, (rows, case.predictors)) + 0.4 * random.normal(size=(rows, 1))
    data = pd.DataFrame(x, columns=[f"x{number + 1}" for number in range(case.predictors)])
    level, (unit, year) = random.permutation(rows) % case.levels, np.divmod(np.arange(rows), YEARS)
    signal = x @ random.normal(size=case.predictors) + np.sin(level)
    data = data.assign(y=signal + random.normal(size=rows) * (1 + np.abs(x[:, 0]) / 4))
    data = data.assign(g=[f"level {number}" for number in level])
    others = {
        "yes": (signal / 2 + random.logistic(size=rows) > 0).astype(int),
        "count": random.poisson(np.exp(signal / signal.std() / 3)),
        "w": random.uniform(0.5, 2, rows),
        "unit": unit,
        "year": 2010 + year,
        "name": np.char.add("unit-", unit.astype(str)),
        "firm": random.integers(0, rows // 8, rows),
        "region": unit % 25,
        "start": np.where(unit % 5 > 1, 2011 + unit % 5, np.nan),
    }
    named = re.findall(r"\w+", repr((case.data, case.model, case.config)))
    data = data.mask(random.random(data.shape) < 0.01 / case.predictors)
    return data.assign(**{name: values for name, values in others.items() if name in named}).round(4)


def prepare(case, rows, folder):
    data, path = draw(case, rows), folder / f"data.{case.source}"
    source = {"path": path.name}
    if case.source == "sqlite":
        data.to_sql("facts", sqlite3.connect(path), index=False)
        source = {"url": f"sqlite:///{path.name}", "query": "select * from facts"}
    else:
        {"csv": data.to_csv, "xlsx": data.to_excel, "parquet": data.to_parquet}[case.source](path, index=False)
    data[: rows // 100].dropna().to_csv(folder / "new.csv", index=False)
    years = pd.DataFrame({"year": 2010 + np.arange(YEARS), "index": 1.02 ** np.arange(YEARS)})
    years.to_csv(folder / "years.csv", index=False)
    formula = "y ~ " + " + ".join([*data.columns[: case.predictors], "g"])
    config = {
        "data": source | case.data,
        "models": {"Simple": "y ~ x1", "Full": {"formula": formula, **case.model}},
        "output": [{"path": f"report{case.output}", **({"only": case.only} if case.only else {})}],
        **case.config,
    }
    (folder / "config.yaml").write_text(yaml.safe_dump(config, sort_keys=False))
    return folder / "config.yaml"


def seconds(action, *arguments, **options):
    start = time.perf_counter()
    action(*arguments, **options)
    return f"{time.perf_counter() - start:.2f}"


def main(names):
    with tempfile.TemporaryDirectory() as scratch:
        reportgen.build(prepare(Case(), 100, Path(scratch)))
    print("| Feature | Rows | Command | `build` | Rows | Command | `build` |\n|---|" + "--:|" * 6)
    for name in names or CASES:
        cells = [name]
        for rows in CASES[name].sizes:
            with tempfile.TemporaryDirectory() as scratch:
                config = prepare(CASES[name], rows, Path(scratch))
                command = [sys.executable, "-m", "reportgen", config, "--quiet"]
                cells += [f"{rows:,}", seconds(subprocess.run, command, check=True), seconds(reportgen.build, config)]
        print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
