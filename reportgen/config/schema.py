"""The config's JSON Schema, from the annotations that the reader follows. `python -m reportgen.config.schema`."""

import dataclasses
import json
import types
from pathlib import Path
from typing import Annotated, Any, Literal, get_args, get_origin

from reportgen.config.keys import Parsed
from reportgen.config.reading.reader import is_required, is_union, keys_of
from reportgen.config.spec import Spec

Schema = dict[str, Any]
# An editor takes 2020 for a number and `no` for a boolean, where the reader sees names.
_SCALARS = {str: ["string", "number", "boolean"], Path: "string", bool: "boolean", int: "integer", float: "number"}


def schema_text() -> str:
    schema = {"$schema": "http://json-schema.org/draft-07/schema#", "title": "reportgen config", **_describe(Spec)}
    return json.dumps(schema, indent=2, ensure_ascii=False) + "\n"


def _describe(kind: Any) -> Schema:
    origin, arguments = get_origin(kind), get_args(kind)
    if kind is types.NoneType:
        return {"type": "null"}
    if is_union(kind):
        return _any_of(*map(_describe, arguments))
    if origin is Literal:
        return {"enum": list(arguments)}
    if origin is tuple:
        item = _describe(arguments[0])
        return _any_of({"type": "array", "items": item}, item)
    if origin is dict:
        names = {"propertyNames": _describe(arguments[0])} if get_origin(arguments[0]) is Literal else {}
        return {"type": "object", **names, "additionalProperties": _describe(arguments[1])}
    if origin is Annotated:
        base, rule = arguments
        if isinstance(rule, Parsed):
            return {"type": "string"}
        low, high = ("exclusiveMinimum", "exclusiveMaximum") if rule.exclusive else ("minimum", "maximum")
        return _describe(base) | {low: rule.low} | ({} if rule.high is None else {high: rule.high})
    return _record(kind) if dataclasses.is_dataclass(kind) else {"type": _SCALARS[kind]}


def _record(kind: Any) -> Schema:
    fields = keys_of(kind)
    record: Schema = {
        "type": "object",
        "properties": {name: _property(field) for name, field in fields.items()},
        "additionalProperties": False,
    }
    if required := [name for name, field in fields.items() if is_required(field)]:
        record["required"] = required
    return _any_of(record, *(_describe(field.type) for field in fields.values() if field.metadata["shorthand"]))


def _property(field: dataclasses.Field[Any]) -> Schema:
    plain = isinstance(field.default, str | int | float | tuple) and field.default != ()
    default = {"default": field.default} if plain else {}
    return {"description": field.metadata["about"], **default, **_describe(field.type)}


def _any_of(*schemas: Schema) -> Schema:
    flat = [option for schema in schemas for option in schema.get("anyOf", [schema])]
    options = [option for position, option in enumerate(flat) if option not in flat[:position]]
    return {"anyOf": options} if len(options) > 1 else options[0]


if __name__ == "__main__":
    print(schema_text(), end="")
