"""A data file, and the reader that it goes to. Each is imported only when needed, as most bring a large library."""

import hashlib
import os
from importlib import import_module
from pathlib import Path
from typing import BinaryIO

from reportgen.data.sources.source import Request, Source
from reportgen.errors import DataError, suggest

_TEXT = "text.delimited.read_delimited"
# Content outranks the extension: web sites hand out text named .xls, and people rename workbooks to .csv.
_BY_CONTENT = {
    b"PK\x03\x04": "workbook.read_workbook",
    b"\xd0\xcf\x11\xe0": "workbook.read_workbook",
    b"PAR1\x15": "parquet.read_parquet",
    b"ARROW1\0": "arrow.read_feather",
    b"<stata_dta>": "stata_spss.read_stata",
    b"$FL2": "stata_spss.read_spss",
    b"$FL3": "stata_spss.read_spss",
}
_BY_EXTENSION = {
    "parquet": "parquet.read_parquet",
    "feather": "arrow.read_feather",
    "dta": "stata_spss.read_stata",
    "sav": "stata_spss.read_spss",
    **dict.fromkeys(("json", "jsonl", "ndjson"), "records.read_json"),
}


def read_path(path: Path, request: Request) -> Source:
    try:
        if path.is_dir():
            from reportgen.data.sources.parquet import read_folder

            return read_folder(path, request)
        with path.open("rb") as stream:
            before = os.fstat(stream.fileno())
            try:
                return read_file(stream, request)
            finally:
                # This outranks any other fault, since the change may have caused it.
                _refuse_if_changed(stream, before, path)
    except FileNotFoundError:
        nearest = suggest(
            path.name,
            (other.name for other in path.parent.glob("*") if path.suffix.lower() in ("", other.suffix.lower())),
        )
        raise DataError(
            f"{path}: there is no such file. A path is relative to the config that holds it, if any.{nearest}"
        ) from None
    except OSError as error:
        raise DataError(f"{path}: cannot read it: {error.strerror or error}. Name a file that you may read.") from None


def read_file(stream: BinaryIO, request: Request) -> Source:
    start = stream.read(16)
    if start.startswith(b"SQLite format"):
        raise DataError(f"{request.name}: it is a database. Set data.url: sqlite:///{request.name} and data.query.")
    extension = Path(request.name).suffix.lower().removeprefix(".")
    by_content = (reader for magic, reader in _BY_CONTENT.items() if start.startswith(magic))
    module, function = next(by_content, _BY_EXTENSION.get(extension, _TEXT)).rsplit(".", 1)
    stream.seek(0)
    source: Source = getattr(import_module(f"reportgen.data.sources.{module}"), function)(stream, request)
    source.format = extension or "txt"
    # Text is hashed while it is parsed.
    if "sha256" not in source.facts:
        stream.seek(0)
        source.facts["sha256"] = hashlib.file_digest(stream, "sha256").hexdigest()  # type: ignore[call-overload]
    return source


def _refuse_if_changed(stream: BinaryIO, before: os.stat_result, path: Path) -> None:
    """Refuse a file that was written to. One renamed over it does no harm, and changes only its links and ctime."""
    after = os.fstat(stream.fileno())
    touched = before.st_ctime_ns != after.st_ctime_ns and before.st_nlink == after.st_nlink
    if touched or (before.st_size, before.st_mtime_ns) != (after.st_size, after.st_mtime_ns):
        raise DataError(
            f"{path}: it changed while it was read. Run again once it is written, or have its writer save it under "
            "another name and then rename it."
        )
