"""Results as plain tables for other programs, as R's broom gives them: CSV, Parquet, or a DataFrame."""

import dataclasses
import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from reportgen.data.table import Categories, Column, Numbers
from reportgen.files import escape_formula
from reportgen.results import Results
from reportgen.stats.results import Array

if TYPE_CHECKING:
    import pandas as pd

_ROW_COLUMNS = ("model", "row", "observed", "fitted", "residual", "leverage", "cooks_distance")


@dataclass(frozen=True)
class Observations:
    """One model's rows."""

    model: str
    rows: NDArray[np.int64]
    """Their numbers in the source."""
    labels: dict[str, Column]
    """The columns that name them."""
    numbers: dict[str, Array]


def rows(models: Iterable[Observations]) -> pa.Table:
    """A row for each row of each model."""
    parts = []
    for model in models:
        columns = {
            "model": _from_column(Categories(np.zeros(len(model.rows), np.int32), (model.model,))),
            "row": _from_numpy(model.rows),
        }
        columns |= {_users_name(name, _ROW_COLUMNS): _from_column(column) for name, column in model.labels.items()}
        columns |= {name: _from_column(Numbers(values)) for name, values in model.numbers.items()}
        parts.append(pa.table(columns))
    return pa.concat_tables(parts, promote_options="default")


def coefficients(results: Results) -> pa.Table:
    """A row for each term of each model."""
    return _table(
        {"model": name, "term": term, **_numbers(estimate)}
        for name, model in results.models.items()
        for term, estimate in model.coefficients.items()
    )


def fits(results: Results) -> pa.Table:
    """A row for each model."""
    return _table(
        {"model": name, "estimator": model.estimator, "response": model.response, **_numbers(model.fit)}
        for name, model in results.models.items()
    )


def predictions(results: Results) -> pa.Table:
    """A row for each prediction of each model: what names it, its inputs, and its numbers."""
    records = [
        ({"model": name, "row": number, "label": row.label}, row.inputs, _numbers(row) | {"unknown": row.unknown})
        for name, model in results.models.items()
        for number, row in enumerate(model.predictions or (), 1)
    ]
    reserved = {name for keys, _, numbers in records for name in (*keys, *numbers)}
    headers = {name: _users_name(name, reserved) for _, inputs, _ in records for name in inputs}
    return _table(
        keys | {header: inputs.get(name) for name, header in headers.items()} | numbers
        for keys, inputs, numbers in records
    )


def export(table: pa.Table, suffix: str) -> bytes:
    sink = pa.BufferOutputStream()
    if suffix == ".parquet":
        from pyarrow import parquet

        texts = [field.name for field in table.schema if pa.types.is_dictionary(field.type)]
        parquet.write_table(_without_categories(table), sink, use_dictionary=texts)
    else:
        from pyarrow import csv

        csv.write_csv(
            pa.table(list(map(_with_escaped_formulas, table.columns)), list(map(escape_formula, table.column_names))),
            sink,
        )
    return bytes(sink.getvalue())


def as_frame(table: pa.Table) -> "pd.DataFrame":
    frame: pd.DataFrame = _without_categories(table).to_pandas(date_as_object=False)
    return frame


def _without_categories(table: pa.Table) -> pa.Table:
    """The table with categories as text. Otherwise a filtered copy would still list the levels that it lost."""
    fields = [field.with_type(pa.string()) if pa.types.is_dictionary(field.type) else field for field in table.schema]
    return table.cast(pa.schema(fields))


def _with_escaped_formulas(column: pa.ChunkedArray) -> pa.ChunkedArray:
    """The column with no text that a spreadsheet would run as a formula."""
    if not pa.types.is_dictionary(column.type):
        return column
    return pa.chunked_array(
        pa.DictionaryArray.from_arrays(part.indices, _from_texts(map(escape_formula, part.dictionary.to_pylist())))
        for part in column.chunks
    )


def _from_column(column: Column) -> pa.Array:
    if isinstance(column, Categories):
        return pa.DictionaryArray.from_arrays(_from_numpy(column.codes, column.missing), _from_texts(column.levels))
    if isinstance(column, Numbers):
        return _from_numpy(column.values, ~np.isfinite(column.values))
    times = _from_numpy(column.values, column.missing)
    whole_days = np.array_equal(column.values.astype("datetime64[D]"), column.values, equal_nan=True)
    return times.cast(pa.date32()) if whole_days else times


def _from_numpy(values: NDArray[Any], missing: NDArray[np.bool_] | None = None) -> pa.Array:
    """An Arrow array made without `pa.array`, which would spend a third of a second importing pandas."""
    valid = None if missing is None else pa.py_buffer(np.packbits(~missing, bitorder="little"))
    data = np.packbits(values, bitorder="little") if values.dtype == bool else np.ascontiguousarray(values)
    kind = pa.from_numpy_dtype(values.dtype)
    return pa.Array.from_buffers(kind, len(values), [valid, pa.py_buffer(data.view(np.uint8))])


def _from_texts(texts: Iterable[str]) -> pa.Array:
    encoded = [text.encode(errors="replace") for text in texts]
    offsets = np.cumsum([0, *map(len, encoded)], dtype=np.int32)
    return pa.StringArray.from_buffers(len(encoded), pa.py_buffer(offsets), pa.py_buffer(b"".join(encoded)))


def _users_name(name: str, reserved: Iterable[str]) -> str:
    """The name for a column of the user's: `data.model` where `model` is one of the reserved names."""
    return f"data.{name}" if name in reserved else name


def _numbers(record: Any, prefix: str = "") -> dict[str, Any]:
    """A result's single numbers, under the JSON's names. Those of a part, such as `natural`, start with its name."""
    numbers: dict[str, Any] = {}
    for field in dataclasses.fields(record):
        value = getattr(record, field.name) if field.metadata.get("json", True) else None
        if dataclasses.is_dataclass(value):
            numbers |= _numbers(value, f"{prefix}{field.name}_")
        elif isinstance(value, int | float | np.generic):
            numbers[prefix + field.name] = value
    return numbers


def _table(records: Iterable[Mapping[str, Any]]) -> pa.Table:
    """A row for each record, and a column for each name that has a value in any of them."""
    listed = list(records)
    names = dict.fromkeys(name for record in listed for name in record)
    columns = {name: [record.get(name) for record in listed] for name in names}
    return pa.table({name: _from_list(values) for name, values in columns.items() if values.count(None) < len(values)})


def _from_list(values: list[Any]) -> pa.Array:
    if not any(isinstance(value, str) for value in values):
        numbers = np.array([False if value is None else value for value in values])
        return _from_numpy(numbers, np.array([value is None or not math.isfinite(value) for value in values]))
    # One model may take a column as a number, and another as a level.
    texts = [f"{value:.15g}" if isinstance(value, float) else value for value in values]
    codes = {text: code for code, text in enumerate(dict.fromkeys(text for text in texts if text is not None))}
    return _from_column(Categories(np.array([codes.get(text, -1) for text in texts], np.int32), tuple(codes)))
