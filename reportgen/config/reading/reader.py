"""Turn the YAML tree into the spec's dataclasses, by their type annotations, and collect every fault on the way."""

import dataclasses
import math
import re
import types
import unicodedata
from collections.abc import Collection
from pathlib import Path
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from reportgen.config.keys import Between, Keys, Parsed
from reportgen.config.reading.tree import Node
from reportgen.errors import suggest

Fault = tuple[int, Keys, str]
"""A line of the config, the keys that lead to it, and what is wrong there."""
_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_SYNONYMS = {
    **{"robust": "HC1", "ols": "linear", "gaussian": "linear", "binomial": "logit", "logistic": "logit"},
    **{"english": "en", "spanish": "es", "español": "es", "portuguese": "pt", "português": "pt", "pt-br": "pt"},
    **{"file": "path", "r2": "r_squared", "stepwise": "both_aic"},
}
"""What to suggest for the keys and choices that people bring from other programs."""


def keys_of(kind: Any) -> dict[str, dataclasses.Field[Any]]:
    """A spec class's fields, by the names that the config gives them."""
    return {field.metadata["name"] or field.name: field for field in dataclasses.fields(kind) if field.metadata}


def is_required(field: dataclasses.Field[Any]) -> bool:
    return field.default is dataclasses.MISSING and field.default_factory is dataclasses.MISSING


def is_union(kind: Any) -> bool:
    return get_origin(kind) in (Union, types.UnionType)


class Reader:
    """Reads nodes as the types that the spec declares. In its methods, `kind` is such a type annotation."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.faults: list[Fault] = []
        self.unread: set[str] = set()
        """The top-level keys under which some value could not be read, and stands as None."""
        self.lines: dict[Keys, int] = {}

    def refuse(self, node: Node, keys: Keys, message: str) -> None:
        self.faults.append((node.line, keys, message))
        self.unread.update(keys[:1])

    def read(self, kind: Any, node: Node, keys: Keys) -> Any:
        """The node's value; or None, with the fault recorded."""
        try:
            return self.value(kind, node, keys)
        except ValueError as error:
            names = _inner_keys(kind) if is_union(kind) and node.kind == "scalar" else ()
            advice = f" Or write {{{names[0]}: …}}, with keys from: {', '.join(names)}." if names else ""
            return self.refuse(node, keys, f"{error}{advice}")

    def value(self, kind: Any, node: Node, keys: Keys) -> Any:
        """The node's value. A fault in the node itself raises ValueError."""
        origin, arguments = get_origin(kind), get_args(kind)
        if is_union(kind):
            if node.kind == "null" and types.NoneType in arguments:
                return None
            options = [option for option in arguments if option is not types.NoneType]
            return self.value(_choose(options, node), node, keys)
        if origin is tuple:
            return self.sequence(arguments[0], node, keys)
        if origin is dict:
            return self.mapping(arguments[0], arguments[1], node, keys)
        if dataclasses.is_dataclass(kind):
            return self.record(kind, node, keys)
        if node.kind == "null" and not (node.text and kind is str):
            advice = "" if keys[-1].isidentifier() else " Inside { }, put quotes round a value that holds a comma."
            raise ValueError(f"it has no value. Give one, or remove the key.{advice}")
        if node.kind in ("list", "mapping"):
            advice = " Give only one. Put quotes round text that starts with [ or {." if kind in (str, Path) else ""
            raise ValueError(f"expected one value, but found a {node.kind}.{advice}")
        return self.folder / _path(node.text) if kind is Path else _scalar(kind, node.text)

    def sequence(self, kind: Any, node: Node, keys: Keys) -> tuple[Any, ...]:
        """A single value is read as a list of one."""
        items = node.items if node.kind == "list" else (node,)
        if dataclasses.is_dataclass(kind):
            self.lines |= {(*keys, str(number)): item.line for number, item in enumerate(items, 1)}
        values = [self.read(kind, item, keys) for item in items]
        return tuple(dict.fromkeys(values) if get_origin(kind) is Literal else values)

    def mapping(self, name_kind: Any, value_kind: Any, node: Node, keys: Keys) -> dict[str, Any]:
        if node.kind != "mapping":
            example = (node.items[0] if node.items else node).text or "value"
            raise ValueError(
                f"expected names with values, each indented on its own line as name: {example}, with no dash."
            )
        values = {}
        for text, (name, value) in self.entries(node, keys).items():
            if keys == ("models",) and text in keys_of(value_kind) and value.text and "~" not in value.text:
                advice = "Under the model's name, indent formula: … and then this key."
                self.refuse(name, keys, f'"{text}" is a key of a model, and not its name. {advice}')
            else:
                values[self.read(name_kind, name, keys)] = self.read(value_kind, value, (*keys, text))
        return values

    def record(self, kind: Any, node: Node, keys: Keys) -> Any:
        fields, values = keys_of(kind), {}
        if node.kind != "mapping":
            if (shorthand := _shorthand(kind)) is None:
                return self.refuse(node, keys, f"expected key: value lines, with keys from: {', '.join(fields)}.")
            values[shorthand] = self.value(fields[shorthand].type, node, keys)
        for text, (name, value) in self.entries(node, keys).items():
            if text not in fields:
                self.faults.append((name.line, keys, _unknown(text, value, fields)))
            elif value.kind != "null" or is_required(fields[text]):
                values[fields[text].name] = self.read(fields[text].type, value, (*keys, text))
        for text, field in fields.items():
            if is_required(field) and field.name not in values:
                self.refuse(node, keys, f'"{text}" is missing. {field.metadata["about"]}')
                values[field.name] = None
        return kind(**values)

    def entries(self, node: Node, keys: Keys) -> dict[str, tuple[Node, Node]]:
        """A mapping's key and value nodes, by the key's text. Each key's line is recorded."""
        entries: dict[str, tuple[Node, Node]] = {}
        for name, value in node.pairs:
            text = unicodedata.normalize("NFC", name.text)
            if not text:
                self.faults.append((name.line, keys, "a key must be a name."))
            elif text in entries:
                first = entries[text][0].line
                self.faults.append(
                    (name.line, keys, f'"{text}" is given twice, first on line {first}. Rename or remove one.')
                )
            else:
                entries[text] = name, value
                self.lines[(*keys, text)] = name.line
        return entries


def _choose(options: list[Any], node: Node) -> Any:
    """Which of a key's allowed types to read the node as, by whether it is a mapping, a list or one value."""
    for option in options:
        if node.kind == "mapping" and dataclasses.is_dataclass(option):
            # Where a plain mapping is allowed too, such as a row to predict, the dataclass needs its shorthand key.
            given = {name.text for name, _ in node.pairs}
            is_long_form = _shorthand(option) in given and given <= set(keys_of(option))
            fits = is_long_form or not any(get_origin(other) is dict for other in options)
        elif node.kind == "mapping":
            fits = get_origin(option) is dict
        elif node.kind == "list":
            fits = get_origin(option) is tuple
        elif get_origin(option) is Literal:
            fits = node.text.casefold() in map(str.casefold, get_args(option))
        else:
            fits = not dataclasses.is_dataclass(option)
        if fits:
            return option
    return options[0]


def _shorthand(kind: Any) -> str | None:
    """The key of a spec class that a lone value sets."""
    return next((name for name, field in keys_of(kind).items() if field.metadata["shorthand"]), None)


def _suggest(text: str, known: Collection[str]) -> str:
    synonym = _SYNONYMS.get(text.strip().casefold())
    return f' Did you mean "{synonym}"?' if synonym in known else suggest(text, known)


def _unknown(text: str, value: Node, known: dict[str, Any]) -> str:
    if value.kind == "null" and not text.isidentifier():
        advice = "put a space after the colon" if ":" in text else "put quotes round a value that holds a comma"
        return f'unknown key "{text}". Inside {{ }}, {advice}.'
    advice = _suggest(text, known)
    parents = [name for name, field in known.items() if text in _inner_keys(field.type)]
    if parents and f"{text}s" not in known:
        places = ["a model" if parent == "models" else parent for parent in parents if parent != "defaults"]
        advice = f" Indent it under {' or '.join(sorted(places, reverse=True))}."
    return f'unknown key "{text}".{advice}'


def _inner_keys(kind: Any) -> list[str]:
    if dataclasses.is_dataclass(kind) and isinstance(kind, type):
        return list(keys_of(kind))
    return [key for argument in get_args(kind) for key in _inner_keys(argument)]


def _scalar(kind: Any, text: str) -> Any:
    if get_origin(kind) is Annotated:
        base, rule = get_args(kind)
        return rule.parse(text) if isinstance(rule, Parsed) else _bounded(_number(base, text), rule)
    if get_origin(kind) is Literal:
        choices = {choice.casefold(): choice for choice in get_args(kind)}
        if text.strip().casefold() not in choices:
            raise ValueError(f'"{text}" is not a choice.{_suggest(text, choices.values())}')
        return choices[text.strip().casefold()]
    if kind is bool:
        if text.casefold() not in _BOOLEANS:
            raise ValueError(f'expected true or false, but found "{text}".')
        return _BOOLEANS[text.casefold()]
    return unicodedata.normalize("NFC", text) if kind is str else _number(kind, text)


def _path(text: str) -> Path:
    if not text.strip() or "\0" in text:
        raise ValueError("this is not a file's name.")
    if re.match(r"[\w+:]{2,}://|.*\b(?:password|pwd) ?=", text, re.IGNORECASE):
        raise ValueError("this is a URL or a login, not a file's name. For a database, set data.url and data.query.")
    if re.search("[\a-\r\x1b]", text):
        raise ValueError("between double quotes, a backslash starts an escape. Use single quotes, or /.")
    # A config written on Windows, or in a word processor, should run anywhere.
    text = re.sub(r"^[“‘](.+)[”’]$", r"\1", text).replace("\\", "/")
    return Path(text).expanduser() if text.startswith("~/") else Path(text)


def _number(kind: type, text: str) -> float:
    if not re.fullmatch(r"[-+]?([0-9]++(_[0-9]++)*+\.?[0-9]*+|\.[0-9]+)([eE][-+]?[0-9]+)?", text.strip()):
        raise ValueError(f'expected a number, written like 0.95 or 1000, but found "{text}".')
    value = float(text)
    if not math.isfinite(value) or (kind is int and value % 1):
        raise ValueError(f'expected a {"whole" if kind is int else "smaller"} number, but found "{text}".')
    return kind(value)


def _bounded(value: float, bounds: Between) -> float:
    high = math.inf if bounds.high is None else bounds.high
    if not bounds.low <= value <= high or (bounds.exclusive and value in (bounds.low, high)):
        wanted = f"at least {bounds.low:g}" if bounds.high is None else f"between {bounds.low:g} and {high:g}"
        raise ValueError(f"it must be {wanted}, but is {value:g}.")
    return value
