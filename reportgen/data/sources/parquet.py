"""Parquet, read a column and a batch at a time, so that memory holds little more than the columns used."""

from typing import BinaryIO

from pyarrow.parquet import ParquetFile

from reportgen.data.sources.arrow import from_field
from reportgen.data.sources.source import Request, Source, from_columns, refusing_damage


def read_parquet(stream: BinaryIO, request: Request) -> Source:
    with refusing_damage(request.name, "Parquet"):
        file = ParquetFile(stream)
        names = file.schema_arrow.names
        return from_columns(
            request,
            names,
            lambda at: from_field(file.schema_arrow[at], file.read([names[at]])[0]),
            file.metadata.num_rows,
        )
