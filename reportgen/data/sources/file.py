"""A data file, opened by its path."""

import os
from pathlib import Path
from typing import BinaryIO

from reportgen.data.sources.formats import read_file
from reportgen.data.sources.source import Request, Source
from reportgen.errors import DataError, suggest


def read_path(path: Path, request: Request) -> Source:
    try:
        if path.is_dir():
            from reportgen.data.sources.parquet import read_folder

            return read_folder(path, request)
        with path.open("rb") as stream:
            version = os.fstat(stream.fileno())
            try:
                return read_file(stream, request)
            finally:
                # This outranks any other fault, since the change may have caused it.
                _refuse_if_changed(stream, version, path)
    except FileNotFoundError:
        nearest = suggest(
            path.name,
            (other.name for other in path.parent.glob("*") if path.suffix.lower() in ("", other.suffix.lower())),
        )
        raise DataError(f"{path}: there is no such file. A path in a config is relative to it.{nearest}") from None
    except OSError as error:
        raise DataError(f"{path}: cannot read it: {error.strerror or error}. Name a file that you may read.") from None


def _refuse_if_changed(stream: BinaryIO, before: os.stat_result, path: Path) -> None:
    """A new file renamed over this one does no harm: it changes only the open file's links, and so its ctime."""
    after = os.fstat(stream.fileno())
    touched = before.st_ctime_ns != after.st_ctime_ns and before.st_nlink == after.st_nlink
    if touched or (before.st_size, before.st_mtime_ns) != (after.st_size, after.st_mtime_ns):
        raise DataError(
            f"{path}: it changed while it was read. Run again once it is written, or have its writer save it under "
            "another name and then rename it."
        )
