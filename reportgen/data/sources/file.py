"""A data file, opened by its path."""

from pathlib import Path

from reportgen.data.sources.formats import read_file
from reportgen.data.sources.source import Request, Source
from reportgen.errors import DataError, suggest


def read_path(path: Path, request: Request) -> Source:
    try:
        if path.is_dir():
            from reportgen.data.sources.parquet import read_folder

            return read_folder(path, request)
        with path.open("rb") as stream:
            return read_file(stream, request)
    except FileNotFoundError:
        nearest = suggest(
            path.name,
            (other.name for other in path.parent.glob("*") if path.suffix.lower() in ("", other.suffix.lower())),
        )
        raise DataError(f"{path}: there is no such file. A path in a config is relative to it.{nearest}") from None
    except OSError as error:
        raise DataError(f"{path}: cannot read it: {error.strerror or error}. Name a file that you may read.") from None
