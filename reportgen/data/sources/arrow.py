"""Parquet, Feather, and Arrow's columns in general."""

from typing import Any, BinaryIO

import numpy as np
import pyarrow as pa

from reportgen.data.sources.source import Request, Source, from_columns, refusing_damage
from reportgen.data.tidy.cells import EXACT, NO_DATE, Cells, from_values, text_of


def read_parquet(stream: BinaryIO, request: Request) -> Source:
    with refusing_damage(request.name, "Parquet"):
        from pyarrow.parquet import ParquetFile

        file = ParquetFile(stream)
        names = file.schema_arrow.names
        return from_columns(request, names, lambda at: from_arrow(file.read([names[at]])[0]), file.metadata.num_rows)


def read_feather(stream: BinaryIO, request: Request) -> Source:
    with refusing_damage(request.name, "Feather"):
        from pyarrow import ipc

        return read_arrow(ipc.open_file(stream).read_all(), request)


def read_arrow(table: Any, request: Request) -> Source:
    table = table if isinstance(table, pa.Table) else pa.table(table)
    return from_columns(request, table.column_names, lambda position: from_arrow(table[position]), table.num_rows)


def from_arrow(column: pa.ChunkedArray, declared: bool = True) -> Cells:
    """With `declared`, a dictionary's order is the order of the levels."""
    kind, size = column.type, len(column)
    if pa.types.is_dictionary(kind):
        whole = column.unify_dictionaries().combine_chunks()
        codes = values_of(pa.chunked_array([whole.indices]), np.int32(-1))
        return Cells(size, codes=codes, texts=list(map(text_of, whole.dictionary.to_pylist())), ordered=declared)
    if pa.types.is_floating(kind) or pa.types.is_integer(kind):
        numbers = values_of(column, np.float64("nan"))
        if pa.types.is_floating(kind) or not (np.abs(numbers) >= EXACT).any():
            return Cells(size, numbers=numbers)
    elif pa.types.is_timestamp(kind) or pa.types.is_date(kind):
        ticks = column.cast(pa.timestamp("us", getattr(kind, "tz", None)), safe=False).cast(pa.int64())
        return Cells(size, dates=values_of(ticks, NO_DATE.astype(np.int64)).view("datetime64[us]"))
    elif pa.types.is_string(kind) or pa.types.is_large_string(kind):
        return from_arrow(column.dictionary_encode(), declared=False)
    return from_values(column.to_pylist())


def values_of(column: pa.ChunkedArray, blank: Any) -> Any:
    """Straight from the buffers, since Arrow's own `to_numpy` imports pandas."""
    kind = column.type
    letter = "f" if pa.types.is_floating(kind) else "i" if pa.types.is_signed_integer(kind) else "u"
    values = np.empty(len(column), blank.dtype)
    start = 0
    for chunk in filter(len, column.chunks):
        validity, data = chunk.buffers()
        end = chunk.offset + len(chunk)
        part = values[start : start + len(chunk)]
        part[:] = np.frombuffer(data, f"{letter}{kind.byte_width}", end)[chunk.offset :]
        if chunk.null_count:
            part[np.unpackbits(np.frombuffer(validity, np.uint8), bitorder="little")[chunk.offset : end] == 0] = blank
        start += len(chunk)
    return values
