"""Time a join, five derived columns and two panel lags from CSV to JSON, beside pandas and statsmodels.

Usage: python benchmarks/preparation.py [MILLIONS OF ROWS]

The target is half the script's time, in no more memory. Both must give the same estimates and errors.
"""

import json
import math
import os
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

WEEKS = 100
RUNS = 5
CONFIG = """data:
  path: sales.csv
  join: [{path: prices.csv, key: week}]
  panel: store
  time: week
  derive:
    real_price: price / cpi
    log_units: log(units)
    log_price: log(real_price)
    gap: real_price - mean(real_price, by = store)
    large: ifelse(area > 500, 1, 0)
models:
  M: log_units ~ log_price + lag(log_price) + lag(log_units) + gap + large
sections: [models]
"""
SCRIPT = """
import json
import numpy as np, pandas as pd, statsmodels.api as sm

d = pd.read_csv("sales.csv", engine="pyarrow", usecols=["store", "week", "units", "price", "area"])
d = d.merge(pd.read_csv("prices.csv"), on="week", how="left", validate="m:1")
d = d.sort_values(["store", "week"], ignore_index=True)
d["real_price"] = d.price / d.cpi
d["log_units"] = np.log(d.units)
d["log_price"] = np.log(d.real_price)
d["gap"] = d.real_price - d.groupby("store").real_price.transform("mean")
d["large"] = (d.area > 500).astype(float)
follows = (d.store.diff() == 0) & (d.week.diff() == 1)
d["lag(log_price)"] = d.log_price.shift().where(follows)
d["lag(log_units)"] = d.log_units.shift().where(follows)
terms = ["log_price", "lag(log_price)", "lag(log_units)", "gap", "large"]
d = d[["store", "log_units", *terms]].dropna()
fit = sm.OLS(d.log_units, d[terms].assign(const=1.0)).fit(cov_type="cluster", cov_kwds={"groups": d.store})
json.dump({term: [fit.params[term], fit.bse[term]] for term in terms}, open("script.json", "w"))
"""


def write_data(folder, rows):
    """Week by week, as a sales system appends them, with one row in fifty absent."""
    import numpy as np
    import pyarrow as pa
    from pyarrow import csv

    random = np.random.default_rng(1)
    stores = math.ceil(rows / WEEKS / 0.98)
    kept = np.sort(random.choice(stores * WEEKS, rows, replace=False))
    week, store = np.divmod(kept, stores)
    price = random.lognormal(1, 0.3, rows).round(2)
    sales = {
        "store": store + 1,
        "week": week + 1,
        "units": (200 * price**-1.2 * random.lognormal(0, 0.4, rows)).round(1),
        "price": price,
        "area": random.integers(100, 900, stores)[store],
        "staff": random.integers(1, 40, rows),
    }
    csv.write_csv(pa.table(sales), folder / "sales.csv")
    weeks = np.arange(1, WEEKS + 1)
    csv.write_csv(pa.table({"week": weeks, "cpi": (1.001**weeks).round(4)}), folder / "prices.csv")


def measured(folder, *arguments):
    """Seconds by the clock, seconds of processor time, and the peak memory in MB."""
    start = time.perf_counter()
    _, status, usage = os.wait4(subprocess.Popen([sys.executable, *arguments], cwd=folder).pid, 0)
    if status:
        sys.exit("The run failed.")
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def main():
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        # In a child, so that this process stays small: a child's peak memory starts from its parent's.
        with ProcessPoolExecutor(1) as child:
            child.submit(write_data, folder, int(float(sys.argv[1] if sys.argv[1:] else 5) * 10**6)).result()
        (folder / "study.yaml").write_text(CONFIG)
        commands = ("-m", "reportgen", "study.yaml", "-o", "study.json", "--quiet"), ("-c", SCRIPT)
        runs = [[measured(folder, *command) for command in commands] for _ in range(RUNS)]
        ours, theirs = (list(map(statistics.median, zip(*own, strict=True))) for own in zip(*runs, strict=True))
        found = json.loads((folder / "study.json").read_text())["models"]["M"]["coefficients"]
        for term, (estimate, std_error) in json.loads((folder / "script.json").read_text()).items():
            pairs = (found[term]["estimate"], estimate), (found[term]["std_error"], std_error)
            if not all(math.isclose(*pair, rel_tol=1e-6) for pair in pairs):
                sys.exit(f"The two disagree on {term}.")
    for name, (wall, processor, memory) in (("reportgen", ours), ("pandas and statsmodels", theirs)):
        print(f"{name}: {wall:.1f} s, {processor:.1f} s of processor time, {memory:.0f} MB")
    print(f"{theirs[0] / ours[0]:.1f} times as fast by the clock, and {theirs[1] / ours[1]:.1f} by processor time")


if __name__ == "__main__":
    main()
