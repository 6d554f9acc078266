"""A Parquet file, or a folder of them, read in batches so that memory holds little more than the columns used."""

import hashlib
import re
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, NamedTuple
from urllib.parse import unquote

import numpy as np
import pyarrow as pa
from pyarrow.parquet import ParquetFile

from reportgen.data.sources.arrow import from_field
from reportgen.data.sources.memory import check_fits
from reportgen.data.sources.source import Request, Source, refusing_damage
from reportgen.data.tidy.cells import Cells, GrowingColumn
from reportgen.errors import DataError

BATCH_ROWS = 1 << 18


class _File(NamedTuple):
    name: str
    content: Path | BinaryIO
    partition: Mapping[str, str] = {}
    """The columns that its folders name, as in year=2026/."""


def read_parquet(stream: BinaryIO, request: Request) -> Source:
    return _read([_File(request.name, stream)], request)


def read_folder(folder: Path, request: Request) -> Source:
    """One table, from every Parquet file in a folder and those under it."""
    if (folder / "_delta_log").exists() or (folder / ".hoodie").exists() or any(folder.glob("metadata/*.avro")):
        raise DataError(
            f"{folder}: it is a Delta, Hudi or Iceberg table, whose files also hold deleted rows. Export it as Parquet."
        )
    if not (listing := _listing(folder)):
        raise DataError(f"{folder}: it is a folder with no Parquet files. Name a file, or a folder of Parquet files.")
    files = [_File(f"{folder.name}/{path.as_posix()}", folder / path, _partition(path)) for path in listing]
    with ThreadPoolExecutor(1) as hashing:
        digests = hashing.map(_digest, (folder / path for path in listing))
        try:
            source = _read(files, request)
            checksums = "".join(f"{digest}  {path.as_posix()}\n" for digest, path in zip(digests, listing, strict=True))
        finally:
            hashing.shutdown(cancel_futures=True)
    if _listing(folder) != listing:
        raise DataError(f"{folder}: its files changed while they were read. Run again once they are written.")
    source.facts["sha256"] = hashlib.sha256(checksums.encode()).hexdigest()
    return source


def _listing(folder: Path) -> dict[Path, tuple[int, int]]:
    """Each file's size and time, with part-2 before part-10. Spark and Hive hide their metadata behind _ or a dot."""
    listing = {}
    for path in sorted(folder.rglob("*"), key=lambda path: re.sub(r"[0-9]+", lambda run: run[0].zfill(20), str(path))):
        inner = path.relative_to(folder)
        hidden = any(part.startswith(("_", ".")) and "=" not in part for part in inner.parts)
        if not hidden and path.suffix.lower() in (".parquet", ".parq", ".pq", "") and path.is_file():
            listing[inner] = path.stat().st_size, path.stat().st_mtime_ns
    return listing


def _partition(path: Path) -> dict[str, str]:
    pairs = (part.split("=", 1) for part in path.parent.parts if "=" in part)
    return {unquote(key): unquote(value).replace("__HIVE_DEFAULT_PARTITION__", "") for key, value in pairs}


def _digest(path: Path) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def _read(files: Sequence[_File], request: Request) -> Source:
    names: list[str] = []
    size = 0
    for file in files:
        with _opened(file) as parquet:
            known = set(names)
            names += [name for name in parquet.schema_arrow.names if name not in known]
            names += [name for name in file.partition if name not in names]
            size += parquet.metadata.num_rows
    header = [name.strip() for name in names]
    needs = request.choose(header)
    check_fits(request.name, size, len(needs))
    columns = {position: GrowingColumn(size) for position in needs}
    for file in files:
        with _opened(file) as parquet:
            for position, column in columns.items():
                for piece in _pieces(parquet, file, names[position]):
                    column.add(piece)
    pa.default_memory_pool().release_unused()
    return Source(header, needs, {at: column.whole() for at, column in columns.items()}, size, format="parquet")


def _pieces(parquet: ParquetFile, file: _File, name: str) -> Iterator[Cells]:
    size = parquet.metadata.num_rows
    if name in parquet.schema_arrow.names:
        for batch in parquet.iter_batches(BATCH_ROWS, columns=[name], use_threads=False):
            yield from_field(batch.field(name), pa.chunked_array([batch[name]]))
    elif name in file.partition:
        yield Cells(size, codes=np.zeros(size, np.int32), texts=[file.partition[name]])
    elif size:
        raise DataError(f'{file.name}: it has no column "{name}", as other files in its folder do. Move it elsewhere.')


@contextmanager
def _opened(file: _File) -> Iterator[ParquetFile]:
    with refusing_damage(file.name, "Parquet"), ParquetFile(file.content, buffer_size=1 << 20, pre_buffer=False) as pq:
        yield pq
