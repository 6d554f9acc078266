"""Which reader a file goes to. Each is imported only when it is needed, since most bring a large library."""

import hashlib
from importlib import import_module
from pathlib import PurePath
from typing import Any, BinaryIO

from reportgen.data.sources.source import Request, Source
from reportgen.errors import DataError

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


def read_file(stream: BinaryIO, request: Request) -> Source:
    start = stream.read(16)
    stream.seek(0)
    if start.startswith(b"SQLite format"):
        raise DataError(f"{request.name}: it is a database. Set data.url: sqlite:///{request.name} and data.query.")
    extension = PurePath(request.name).suffix.lower().removeprefix(".")
    by_content = (reader for magic, reader in _BY_CONTENT.items() if start.startswith(magic))
    reader = next(by_content, _BY_EXTENSION.get(extension, _TEXT))
    facts: dict[str, Any] = {"format": extension or "txt"}
    # Text is hashed while it is parsed.
    if reader != _TEXT:
        facts["sha256"] = hashlib.file_digest(stream, "sha256").hexdigest()  # type: ignore[call-overload]
        stream.seek(0)
    module, function = reader.rsplit(".", 1)
    source: Source = getattr(import_module(f"reportgen.data.sources.{module}"), function)(stream, request)
    source.facts |= facts
    return source
