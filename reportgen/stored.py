"""Records that are kept as JSON between runs: one reader and writer, with format numbers and migrations.

A field may be added to a record without a new format, if it has a default. Any other change needs a migration.
"""

import contextlib
import dataclasses
import json
import math
import types
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Generic, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from reportgen.errors import ConfigError, OutputError, ReportError
from reportgen.files import write_files

T = TypeVar("T")
Migration = Callable[[dict[str, Any]], dict[str, Any]]


@dataclass(frozen=True)
class Format(Generic[T]):
    """How one dataclass is stored."""

    record: type[T]
    migrations: Sequence[Migration] = ()
    """The first turns the JSON of format 1 into that of format 2, and so on."""
    error: type[ReportError] = OutputError
    """Raised for a file that is unreadable or damaged."""
    remedy: str = "Delete it, and run again."
    """What to do about a damaged file."""

    @property
    def number(self) -> int:
        return len(self.migrations) + 1

    def load(self, path: Path) -> T:
        try:
            stored = json.loads(path.read_bytes())
            if (number := _from_json(int, stored["format"])) > self.number:
                raise ConfigError(
                    f"{path}: a newer reportgen wrote this, in format {number}, and this one reads format "
                    f"{self.number}. Upgrade reportgen."
                )
            for migrate in self.migrations[number - 1 :]:
                stored = migrate(stored)
            return _from_json(self.record, stored)
        except OSError as error:
            raise self.error(f"{path}: could not read it: {error.strerror}. Check its permissions.") from None
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise self.error(f"{path}: this record is damaged. {self.remedy}") from None

    def to_bytes(self, record: T) -> bytes:
        return (json.dumps({"format": self.number, **_to_json(record)}, allow_nan=False) + "\n").encode()

    def save(self, path: Path, record: T) -> None:
        write_files({path: self.to_bytes(record)})


def _to_json(value: Any) -> Any:
    """A number that is not finite is stored as null, and a date as ISO 8601 text."""
    if isinstance(value, float):
        return value if math.isfinite(value) else None
    if isinstance(value, tuple | list):
        return [_to_json(item) for item in value]
    if isinstance(value, Mapping):
        return {name: _to_json(item) for name, item in value.items()}
    if dataclasses.is_dataclass(value):
        return {field.name: _to_json(getattr(value, field.name)) for field in dataclasses.fields(value)}
    return value.isoformat() if hasattr(value, "isoformat") else value


def _from_json(kind: Any, value: Any) -> Any:
    """The value as the annotated type. Raises TypeError or ValueError where it is not of that type."""
    if kind is float:
        return math.nan if value is None else _checked(value, int, float)
    if kind in (str, int, bool, types.NoneType):
        return _checked(value, kind)
    origin, arguments = get_origin(kind), get_args(kind)
    if origin in (Union, types.UnionType):
        if value is None and types.NoneType in arguments:
            return None
        for option in arguments:
            with contextlib.suppress(TypeError, ValueError, AttributeError):
                return _from_json(option, value)
        raise TypeError(value)
    if origin is Literal:
        return arguments[arguments.index(value)]
    if origin is tuple and ... not in arguments:
        return tuple(_from_json(*pair) for pair in zip(arguments, _checked(value, list), strict=True))
    if origin in (tuple, list):
        return origin(_from_json(arguments[0], item) for item in _checked(value, list))
    if origin is dict:
        return {name: _from_json(arguments[1], item) for name, item in value.items()}
    if isinstance(kind, type) and dataclasses.is_dataclass(kind):
        known = _field_types(kind)
        return kind(**{name: _from_json(known[name], item) for name, item in value.items() if name in known})
    return value if kind is Any else kind.fromisoformat(value)


def _checked(value: Any, *kinds: type) -> Any:
    if type(value) not in kinds:
        raise TypeError(value)
    return value


_field_types = cache(get_type_hints)
