"""Time a whole report, and take its peak memory, at one million and ten million rows of 10 predictors.

Usage: python benchmarks/scaling.py

It needs about 1 GB of disk for the larger file.
"""

import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

CONFIG = """data: data.csv
models:
  Simple: y ~ x1
  Full: {formula: y ~ ., select: [both_aic, both_p]}
"""


def write_data(path, millions):
    import numpy as np
    import pyarrow as pa
    from pyarrow import csv

    random = np.random.default_rng()
    names = ["y", *(f"x{number}" for number in range(1, 11))]
    with csv.CSVWriter(path, pa.schema((name, pa.float64()) for name in names)) as writer:
        for _ in range(millions):
            x = random.normal(size=(10, 1_000_000)) + 0.5 * random.normal(size=1_000_000)
            y = np.linspace(-1, 1, 10) @ x + random.normal(size=1_000_000)
            writer.write_table(pa.table([column.round(5) for column in (y, *x)], names))


def main():
    for millions in (1, 10):
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch)
            # In a child, so that this process stays small: a child's peak memory starts from its parent's.
            with ProcessPoolExecutor(1) as child:
                child.submit(write_data, folder / "data.csv", millions).result()
            (folder / "report.yaml").write_text(CONFIG)
            start = time.perf_counter()
            run = subprocess.Popen([sys.executable, "-m", "reportgen", "report.yaml", "--quiet"], cwd=folder)
            usage = os.wait4(run.pid, 0)[2]
            seconds, size = time.perf_counter() - start, (folder / "report.pdf").stat().st_size
            print(
                f"{millions * 10**6:,} rows: {seconds:.1f} s, {usage.ru_maxrss / 1024:.0f} MB, PDF {size / 1e6:.2f} MB"
            )


if __name__ == "__main__":
    main()
