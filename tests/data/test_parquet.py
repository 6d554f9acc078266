import tracemalloc

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest

from reportgen.data.sources import memory, parquet
from reportgen.errors import DataError

RANDOM = np.random.default_rng(3)
DATA = pd.DataFrame(
    {
        "y": RANDOM.normal(size=120),
        "x": pd.array(RANDOM.choice([1, 2, 5, None], 120), "Int64"),
        "size": pd.Categorical(RANDOM.choice(["small", "large"], 120), ["small", "large"]),
        "shop": np.repeat(["Lima/Sur", "São Paulo", None], 40),
        "year": np.repeat([2025, 2026], 60),
    }
)
FORMULA = "y ~ x + size + shop + year"


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "sales"
    (folder / "_temporary").mkdir(parents=True)
    for number in range(12):
        DATA[10 * number : 10 * number + 10].to_parquet(folder / f"part-{number}.parquet")
    for name in ("_SUCCESS", ".part-0.parquet.crc", "README.md", "_temporary/part-0.parquet"):
        (folder / name).write_text("not data")
    return folder


def test_a_folder_and_small_batches_give_the_same_table_as_one_file(read, shown, folder, tmp_path, monkeypatch):
    DATA.to_parquet(tmp_path / "all.parquet", row_group_size=50)
    whole = shown(read(tmp_path / "all.parquet", FORMULA))
    monkeypatch.setattr(parquet, "BATCH_ROWS", 7)
    for path in (folder, tmp_path / "all.parquet"):
        table = read(path, FORMULA)
        assert (shown(table), table["size"].levels, table.origin.format) == (whole, ("small", "large"), "parquet")


def test_the_names_of_partition_folders_are_columns(read, shown, folder, tmp_path):
    DATA.to_parquet(tmp_path / "parts", partition_cols=["year", "shop"])
    assert shown(read(tmp_path / "parts", FORMULA)) == shown(read(folder, FORMULA))


def test_a_folders_hash_follows_its_files(read, folder):
    before = read(folder).origin.sha256
    assert read(folder).origin.sha256 == before
    DATA[:9].to_parquet(folder / "part-0.parquet")
    assert read(folder).origin.sha256 != before


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (
            lambda folder: DATA[["y"]].to_parquet(folder / "part-3.parquet"),
            'sales/part-3.parquet: it has no column "x"',
        ),
        (lambda folder: (folder / "part-3.parquet").write_text("PAR1"), "sales/part-3.parquet: cannot read it"),
        (lambda folder: (folder / "_delta_log").mkdir(), "deleted rows"),
        (lambda folder: [path.unlink() for path in folder.glob("*.parquet")], "no Parquet files"),
    ],
)
def test_a_folder_that_is_not_one_table_is_refused(read, folder, change, message):
    change(folder)
    with pytest.raises(DataError, match=message):
        read(folder)


def test_a_file_that_arrives_during_the_read_is_noticed(read, folder, monkeypatch):
    monkeypatch.setattr(parquet, "check_fits", lambda *_: DATA.to_parquet(folder / "late.parquet"))
    with pytest.raises(DataError, match="changed while they were read"):
        read(folder)


@pytest.fixture
def large(tmp_path):
    """A million rows by ten columns."""
    table = pa.table({name: np.arange(1e6) % (7 + at) for at, name in enumerate("yxabcdefgh")})
    pa.parquet.write_table(table, tmp_path / "large.parquet")
    return tmp_path / "large.parquet"


def test_reading_takes_little_more_than_the_columns_used(read, large):
    tracemalloc.start()
    try:
        read(large, "y ~ x + a + b + c + d + e + f")
        assert tracemalloc.get_traced_memory()[1] < 1.5 * 8 * 8e6
    finally:
        tracemalloc.stop()


def test_data_that_cannot_fit_is_refused_with_its_size(read, large, monkeypatch):
    monkeypatch.setattr(memory, "available_bytes", lambda: 60_000_000)
    with pytest.raises(DataError, match=r"1,000,000 rows of 10 columns need 0.12 GB of memory"):
        read(large, "y ~ .")
    assert len(read(large)) == 1_000_000


def test_a_containers_limit_counts(tmp_path, monkeypatch):
    (tmp_path / "memory").mkdir()
    (tmp_path / "memory" / "memory.limit_in_bytes").write_text("1000\n")
    assert memory.available_bytes() > 0
    monkeypatch.setattr(memory, "_CGROUPS", tmp_path)
    assert memory.available_bytes() == 0


@pytest.mark.parametrize(("name", "write"), [("d.csv", "to_csv"), ("d.feather", "to_feather"), ("d.dta", "to_stata")])
def test_other_files_that_cannot_fit_are_refused_too(read, tmp_path, monkeypatch, name, write):
    getattr(DATA[["y", "year"]], write)(tmp_path / name)
    monkeypatch.setattr(memory, "_ALWAYS_FITS", 0)
    monkeypatch.setattr(memory, "available_bytes", lambda: 10)
    with pytest.raises(DataError, match=rf"{name}: about 12[01] rows of 2 columns need"):
        read(tmp_path / name, "y ~ year")
