"""Data that is already Python's values: JSON, `data.values`, and DataFrames."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, BinaryIO

from reportgen.data.sources.source import Request, Source, from_columns, refusing_damage
from reportgen.data.sources.text.blocks import Text
from reportgen.data.tidy.cells import from_values
from reportgen.errors import ConfigError, DataError


def read_values(columns: Mapping[Any, Sequence[Any]], request: Request) -> Source:
    lists = list(columns.values())
    if len(sizes := set(map(len, lists))) > 1:
        raise DataError(f"{request.name}: its columns differ in length. Write null for a missing value.")
    return from_columns(request, list(columns), lambda column: from_values(list(lists[column])), max(sizes, default=0))


def read_json(stream: BinaryIO, request: Request) -> Source:
    text = b"".join(Text(stream, request.name, request.data.encoding).blocks()).decode().strip()
    with refusing_damage(request.name, "JSON"):
        content, end = json.JSONDecoder().raw_decode(text)
        if end < len(text):
            # More follows the first value, so this is JSON Lines.
            content = [json.loads(line) for line in text.split("\n") if line.strip()]
        return read_values(_columns(content, request.name), request)


def _columns(content: Any, name: str) -> Mapping[str, Sequence[Any]]:
    """JSON as columns. It may be records, a list for each column, or either under one key, as web services send."""
    if _is_records(content):
        records = [dict(_flat(record)) for record in content]
        names = dict.fromkeys(key for record in records for key in record)
        return {key: [record.get(key) for record in records] for key in names}
    if isinstance(content, dict):
        parts = list(content.values())
        if isinstance(content.get("columns"), list) and isinstance(rows := content.get("data"), list):
            return _columns([dict(zip(content["columns"], row, strict=True)) for row in rows], name)
        if len(tables := [part for part in parts if part and _is_records(part)]) == 1:
            return _columns(tables[0], name)
        if not tables and all(isinstance(part, list) for part in parts):
            return content
        # pandas writes each column as a mapping from its index, or each row under its number.
        if all(isinstance(part, dict) and part.keys() == parts[0].keys() for part in parts):
            if all(map(str.isdigit, content)) and not any(map(str.isdigit, parts[0] if parts else ())):
                return _columns(parts, name)
            return {key: [part[index] for index in parts[0]] for key, part in content.items()}
    raise DataError(f'{name}: it does not hold one table. Write a list of records, as in [{{"y": 1, "x": 2}}, …].')


def _is_records(content: Any) -> bool:
    return isinstance(content, list) and all(isinstance(record, dict) for record in content)


def _flat(record: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in record.items():
        if isinstance(value, dict):
            yield from _flat(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def read_frame(frame: Any, request: Request) -> Source:
    """A pandas DataFrame with its named index, a mapping of columns, or anything that exports Arrow, as Polars does."""
    from reportgen.data.sources.arrow import from_pandas, read_arrow

    if isinstance(frame, Mapping):
        source = read_values(frame, request)
    elif hasattr(frame, "iloc") and hasattr(frame, "columns"):
        index = [name for name in frame.index.names if name is not None and name not in frame.columns]
        series = [*map(frame.index.get_level_values, index), *(column for _, column in frame.items())]
        source = from_columns(request, [*index, *frame.columns], lambda at: from_pandas(series[at]), len(frame))
    elif hasattr(frame, "__arrow_c_stream__"):
        source = read_arrow(frame, request)
    else:
        raise ConfigError(f"data: expected a DataFrame, but found {type(frame).__name__}. Name a file in the config.")
    return replace(source, format="dataframe")
