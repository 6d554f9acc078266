"""Time the default report to PDF on many rows of 10 columns, and compare its peak memory with their size.

Usage: python benchmarks/scaling.py [--source csv|parquet|folder] [MILLIONS OF ROWS...]

A million rows take 80 MB, on disk as in memory. The target is 1.5 times that at 50 million.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

NAMES = ["y", *(f"x{number}" for number in range(1, 10))]
MODELS = """models:
  Simple: y ~ x1
  Full: {formula: y ~ ., select: [both_aic, both_p]}
"""


def write_data(path, millions):
    import numpy as np
    import pyarrow as pa
    from pyarrow import csv, parquet

    def tables():
        random = np.random.default_rng()
        for _ in range(millions):
            x = random.normal(size=(len(NAMES) - 1, 1_000_000)) + 0.5 * random.normal(size=1_000_000)
            y = np.linspace(-1, 1, len(x)) @ x + random.normal(size=1_000_000)
            yield pa.table([column.round(5) for column in (y, *x)], NAMES)

    if path.suffix == ".folder":
        path.mkdir()
        for number, table in enumerate(tables()):
            parquet.write_table(table, path / f"part-{number}.parquet")
        return
    writer_of = csv.CSVWriter if path.suffix == ".csv" else parquet.ParquetWriter
    with writer_of(path, pa.schema((name, pa.float64()) for name in NAMES)) as writer:
        for table in tables():
            writer.write_table(table)


def measure(source, millions):
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        # In a child, so that this process stays small: a child's peak memory starts from its parent's.
        with ProcessPoolExecutor(1) as child:
            child.submit(write_data, folder / f"data.{source}", millions).result()
        (folder / "report.yaml").write_text(f"data: data.{source}\n{MODELS}")
        start = time.perf_counter()
        run = subprocess.Popen([sys.executable, "-m", "reportgen", "report.yaml", "--quiet"], cwd=folder)
        peak = os.wait4(run.pid, 0)[2].ru_maxrss * 1024
        seconds, size = time.perf_counter() - start, (folder / "report.pdf").stat().st_size
    rows = millions * 10**6
    times = peak / (8 * rows * len(NAMES))
    return f"| {rows:,} | {seconds:.1f} | {peak / 1e6:,.0f} MB | {times:.2f} | {size / 1e6:.2f} MB |"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("millions", nargs="*", type=int, default=[1, 10, 50])
    parser.add_argument("--source", choices=("csv", "parquet", "folder"), default="parquet")
    arguments = parser.parse_args()
    print("| Rows | Seconds | Peak memory | Times the columns | PDF |\n" + "|--:" * 5 + "|")
    for millions in arguments.millions:
        print(measure(arguments.source, millions), flush=True)


if __name__ == "__main__":
    main()
