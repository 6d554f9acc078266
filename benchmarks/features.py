"""Time each feature on small and large data, through the command line and through `reportgen.build`.

Usage: python benchmarks/features.py [NAME...]

The command line is timed as a whole cold process. `build` is timed in a process that has already made one report, as
in a notebook, and so uses one core. The data are drawn afresh on every run. Prints a Markdown table.
"""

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


@dataclass
class Case:
    sizes: tuple[int, ...] = (300, 500_000)
    predictors: int = 6
    levels: int = 4
    source: str = "csv"
    output: str = ".pdf"
    model: dict = field(default_factory=dict)
    config: dict = field(default_factory=dict)


CASES = {
    "default report": Case(),
    "all tests and figures": Case(config={"diagnostics": {"tests": "all", "figures": "all"}}),
    "walkthrough": Case(config={"sections": ["walkthrough"]}),
    "effects": Case(model={"formula": "y ~ x1 * g + x2 + I(x2^2) + x3", "effects": True}),
    "200 predictors": Case((1_000, 50_000), predictors=200),
    "500-level factor": Case((3_000, 200_000), levels=500),
    "HC3 errors": Case(model={"se": "HC3"}),
    "clustered errors": Case(model={"se": {"cluster": "firm"}}),
    "Newey-West errors": Case(model={"se": {"newey_west": 12}}),
    **{
        method: Case(predictors=15, output=".json", model={"select": [method]}, config={"sections": ["selection"]})
        for method in get_args(Method)
    },
    "xlsx input": Case((300, 100_000), source="xlsx"),
    "SQL input": Case(source="sqlite"),
    "Parquet input": Case(source="parquet"),
    **{f"{suffix[1:]} output": Case(output=suffix) for suffix in FORMATS if suffix != ".pdf"},
}


def draw(case, rows):
    random = np.random.default_rng()
    x = random.standard_t(8, (rows, case.predictors)) + 0.4 * random.normal(size=(rows, 1))
    data = pd.DataFrame(x, columns=[f"x{number + 1}" for number in range(case.predictors)])
    level = random.permutation(rows) % case.levels
    y = x @ random.normal(size=case.predictors) + np.sin(level) + random.normal(size=rows) * (1 + np.abs(x[:, 0]) / 4)
    data = data.assign(y=y, g=[f"level {number}" for number in level], firm=random.integers(0, rows // 8, rows))
    return data.mask(random.random(data.shape) < 0.01 / case.predictors).round(4)


def prepare(case, rows, folder):
    data, path = draw(case, rows), folder / f"data.{case.source}"
    source = path.name
    if case.source == "sqlite":
        data.to_sql("facts", sqlite3.connect(path), index=False)
        source = {"url": f"sqlite:///{path.name}", "query": "select * from facts"}
    else:
        {"csv": data.to_csv, "xlsx": data.to_excel, "parquet": data.to_parquet}[case.source](path, index=False)
    formula = "y ~ " + " + ".join(name for name in data if name not in ("y", "firm"))
    models = {"Simple": "y ~ x1", "Full": {"formula": formula, **case.model}}
    config = {"data": source, "models": models, "output": f"report{case.output}", **case.config}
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
