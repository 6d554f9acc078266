"""Arrow's columns as cells, for Parquet, Feather, DataFrames and large text files.

Arrow imports pandas on `to_numpy`, and on any Python value that it must convert. A run that reads a file needs neither.
"""

import json
from contextlib import suppress
from typing import Any, BinaryIO

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from reportgen.data.sources.memory import check_fits
from reportgen.data.sources.source import Request, Source, from_columns, refusing_damage
from reportgen.data.tidy.cells import EXACT_LIMIT, NO_DATE, Cells, GrowingColumn, from_values, text_of

_LEAST_OF_LENGTH = np.append([0, 0], 10.0 ** np.arange(1, 16))
"""At position n, the least whole number that is written with n digits."""


def read_feather(stream: BinaryIO, request: Request) -> Source:
    with refusing_damage(request.name, "Feather"):
        names = pa.ipc.open_file(stream).schema.names
        chosen = sorted(request.choose([name.strip() for name in names]))
        file = pa.ipc.open_file(stream, options=pa.ipc.IpcReadOptions(included_fields=chosen))
        columns, size = {position: GrowingColumn() for position in chosen}, 0
        for number in range(file.num_record_batches):
            batch = pa.table(file.get_batch(number))
            if number == 0:
                check_fits(request.name, batch.num_rows * file.num_record_batches, len(chosen))
            size += batch.num_rows
            for field, column, position in zip(batch.schema, batch.columns, chosen, strict=False):
                columns[position].add(from_field(field, column))
        return from_columns(request, names, lambda position: columns[position].whole(), size)


def read_arrow(table: Any, request: Request) -> Source:
    table = table if isinstance(table, pa.Table) else pa.table(table)
    return from_columns(request, table.column_names, lambda at: from_field(table.field(at), table[at]), table.num_rows)


def from_field(field: pa.Field, column: pa.ChunkedArray) -> Cells:
    """The cells of a table's column. pandas stores a period as a count, with its frequency in the field."""
    metadata = field.metadata or {}
    if getattr(field.type, "extension_name", None) == "pandas.period":
        frequency, column = field.type.freq, column.cast(pa.int64())
    elif metadata.get(b"ARROW:extension:name") == b"pandas.period":
        frequency = json.loads(metadata[b"ARROW:extension:metadata"])["freq"]
    else:
        return from_arrow(column)
    from pandas import PeriodIndex

    return from_pandas(PeriodIndex.from_ordinals(values_of(column, NO_DATE.astype(np.int64)), freq=frequency))


def from_pandas(series: Any) -> Cells:
    """The cells of a Series or an Index. A period becomes its first day."""
    array = series.array
    if hasattr(array, "categories"):
        texts = list(map(text_of, array.categories.array))
        return Cells(len(array), codes=array.codes.astype(np.int32), texts=texts, ordered=True)
    if hasattr(array, "to_timestamp"):
        array = array.to_timestamp()
    with suppress(pa.ArrowException, OverflowError):
        if series.dtype != object:
            return from_arrow(pa.chunked_array([pa.array(array, from_pandas=True)]))
    # Arrow has no type for mixed values.
    return from_values([None if gap else value for gap, value in zip(series.isna(), series, strict=True)])


def from_arrow(column: pa.ChunkedArray, declared: bool = True) -> Cells:
    """The cells of an Arrow column. `declared` takes a dictionary's order for the order of the levels."""
    kind, size = column.type, len(column)
    if pa.types.is_dictionary(kind):
        codes, values = _decoded(column)
        return Cells(size, codes=codes, texts=list(map(text_of, values)), ordered=declared)
    if pa.types.is_float64(kind):
        return Cells(size, numbers=values_of(column, np.float64("nan")))
    if pa.types.is_floating(kind):
        return Cells(size, numbers=_widened(column))
    if pa.types.is_timestamp(kind) or pa.types.is_date(kind):
        ticks = column.cast(pa.timestamp("us", getattr(kind, "tz", None)), safe=False).cast(pa.int64())
        return Cells(size, dates=values_of(ticks, NO_DATE.astype(np.int64)).view("datetime64[us]"))
    if pa.types.is_integer(kind) and (numbers := _short_integers(column)) is not None:
        return Cells(size, numbers=numbers)
    if pa.types.is_string(kind) and (cells := _integers_as_text(column)):
        return cells
    try:
        codes, values = _decoded(pa.chunked_array([column.combine_chunks().dictionary_encode()]))
    except pa.ArrowNotImplementedError:
        return from_values(column.to_pylist())
    if values and isinstance(values[0], str):
        return Cells(size, codes=codes, texts=list(map(str.strip, values)))
    return from_values([*values, None]).take(codes)


def _widened(column: pa.ChunkedArray) -> NDArray[np.float64]:
    """32-bit floats as the decimals that were typed: 0.3, and not 0.30000001192092896. Whole numbers stay exact."""
    exact = values_of(column, np.float64("nan"))
    # Arrow writes the shortest decimal that gives the same float.
    shortest = values_of(column.cast(pa.large_string()).cast(pa.float64()), np.float64("nan"))
    return np.where(exact == np.round(exact), exact, shortest)


def from_float32(numbers: NDArray[np.float64]) -> NDArray[np.float64]:
    """The decimals that were typed, from 32-bit floats that a library has handed over as 64-bit ones."""
    return _widened(pa.chunked_array([numbers.astype(np.float32)]))


def values_of(column: pa.ChunkedArray, blank: Any) -> Any:
    """A numeric column as a NumPy array in the type of `blank`, which stands for each null."""
    values = np.empty(len(column), blank.dtype)
    start = 0
    for chunk in filter(len, column.chunks):
        part = values[start : start + len(chunk)]
        if chunk.null_count:
            part[:] = blank
            part[np.from_dlpack(chunk.is_valid().cast(pa.uint8())).view(bool)] = np.from_dlpack(chunk.drop_null())
        else:
            part[:] = np.from_dlpack(chunk)
        start += len(chunk)
    return values


def _short_integers(column: pa.ChunkedArray) -> NDArray[np.float64] | None:
    """The integers as floats, or None where a float would lose a digit."""
    numbers = values_of(column, np.float64("nan"))
    return None if (numbers >= EXACT_LIMIT).any() or (numbers <= -EXACT_LIMIT).any() else numbers


def _integers_as_text(column: pa.ChunkedArray) -> Cells | None:
    """Text that is mostly ids, as numbers, to spare a Python string for each. None if 007 would lose its zeros."""
    from pyarrow import compute

    is_digits = compute.ascii_is_decimal(column)
    if 2 * (compute.sum(is_digits).as_py() or 0) <= len(column) - column.null_count:
        return None
    others = column.filter(compute.invert(is_digits))
    digits = column.filter(is_digits) if len(others) or column.null_count else column
    if compute.any(compute.match_substring_regex(others, "[0-9]")).as_py():
        return None
    try:
        values = _short_integers(digits.cast(pa.int64()))
    except pa.ArrowInvalid:
        return None
    lengths = values_of(compute.binary_length(digits), np.intp(0))
    if values is None or (values < _LEAST_OF_LENGTH.take(lengths, mode="clip")).any():
        return None
    if digits is column:
        return Cells(len(column), values)
    # 1 for an id, 0 for a word, −1 for a null.
    kinds = values_of(is_digits.cast(pa.int8()), np.int8(-1))
    numbers, codes = np.full(len(column), np.nan), np.full(len(column), -1, np.int32)
    numbers[kinds == 1] = values
    if not len(others):
        return Cells(len(column), numbers)
    codes[kinds == 0], texts = _decoded(others.dictionary_encode())
    return Cells(len(column), numbers, codes=codes, texts=texts)


def _decoded(column: pa.ChunkedArray) -> tuple[NDArray[np.int32], list[Any]]:
    """A dictionary column's positions, with −1 for a null, and its values."""
    whole = column.unify_dictionaries().combine_chunks()
    return values_of(pa.chunked_array([whole.indices]), np.int32(-1)), whole.dictionary.to_pylist()
