"""Parse YAML, or take a dict, into a tree of text with line numbers.

Scalars stay text, so that `no`, `on` and `010` are names and `1e-3` is a number, according to the key that holds them.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

import yaml

from reportgen.errors import ConfigError

MAX_BYTES = 5_000_000
MAX_VALUES = 1_000_000
MAX_DEPTH = 30
# Long text counts as several values, so that aliases cannot multiply it either.
_BYTES_PER_VALUE = 10
_KEYS_UNDER_VALUE = re.compile(r"( *)(\w[^:\n]*): +([^\s#].*)\n\1 +\w+:.*")
Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class Node(NamedTuple):
    """A `scalar` or `null` with its text, a `list` with its items, or a `mapping` with its pairs of key and value."""

    kind: str
    line: int
    text: str = ""
    items: tuple["Node", ...] = ()
    pairs: tuple[tuple["Node", "Node"], ...] = ()
    size: int = 1
    """How many values it holds, with its aliases written out."""


def from_yaml(text: str, file: str) -> Node:
    # Text copied from a web page has no-break spaces where YAML needs plain ones.
    text = re.sub(r"(?m)^[ \xa0-]+|:\xa0", lambda match: match[0].replace("\xa0", " "), text)
    try:
        events = yaml.parse(text, Loader=Loader)
        documents = [
            _node(next(events), events, {}, file, 0) for event in events if isinstance(event, yaml.DocumentStartEvent)
        ]
    except yaml.YAMLError as error:
        raise ConfigError(_explain(error, text, file)) from None
    filled = [document for document in documents if document.kind != "null"]
    if len(filled) > 1:
        raise ConfigError(
            f"{file}:{filled[1].line}: a second YAML document starts here. Give each config its own file."
        )
    return filled[0] if filled else Node("mapping", 1)


def from_python(value: Any, depth: int = 0) -> Node:
    if depth > MAX_DEPTH:
        raise ConfigError(f"config: it nests more than {MAX_DEPTH} deep.")
    if isinstance(value, Mapping):
        pairs = tuple((from_python(name, depth + 1), from_python(item, depth + 1)) for name, item in value.items())
        return Node("mapping", 0, pairs=pairs)
    if isinstance(value, Iterable) and not isinstance(value, str | bytes):
        return Node("list", 0, items=tuple(from_python(item, depth + 1) for item in value))
    return Node("null", 0) if value is None else Node("scalar", 0, str(value))


def _node(event: Any, events: Iterator[Any], anchors: dict[str, Node], file: str, depth: int) -> Node:
    """The node that starts with this event of the parser. Its children are taken from `events`."""
    line = event.start_mark.line + 1
    if isinstance(event, yaml.AliasEvent):
        if event.anchor not in anchors:
            raise ConfigError(f"{file}:{line}: *{event.anchor} has no finished anchor &{event.anchor} above it.")
        return anchors[event.anchor]
    if event.tag and event.tag != "tag:yaml.org,2002:str":
        raise ConfigError(
            f'{file}:{line}: YAML reads "{event.tag}" as a tag. Put quotes round a value that starts with !.'
        )
    if isinstance(event, yaml.ScalarEvent):
        null = not event.style and event.value in ("", "~", "null", "Null", "NULL")
        node = Node("null" if null else "scalar", line, event.value, size=1 + len(event.value) // _BYTES_PER_VALUE)
    else:
        if depth > MAX_DEPTH:
            raise ConfigError(f"{file}:{line}: the YAML nests more than {MAX_DEPTH} deep. Check its brackets.")
        items, size = [], 1
        while not isinstance(child := next(events), yaml.CollectionEndEvent):
            items.append(_node(child, events, anchors, file, depth + 1))
            size += items[-1].size
            if size > MAX_VALUES:
                raise ConfigError(
                    f"{file}:{line}: with its aliases written out, this holds over {MAX_VALUES:,} values. "
                    "Use fewer aliases, and move data into a file."
                )
        if isinstance(event, yaml.SequenceStartEvent):
            node = Node("list", line, items=tuple(items), size=size)
        else:
            node = Node("mapping", line, pairs=_merged(list(zip(items[::2], items[1::2], strict=True))), size=size)
    if event.anchor:
        anchors[event.anchor] = node
    return node


def _merged(pairs: list[tuple[Node, Node]]) -> tuple[tuple[Node, Node], ...]:
    """Apply YAML's `<<` key: the mapping's own keys win, then the earlier source's."""
    sources = [source for name, value in pairs if name.text == "<<" for source in value.items or (value,)]
    if any(source.kind != "mapping" for source in sources):
        return tuple(pairs)
    merged = [pair for pair in pairs if pair[0].text != "<<"]
    seen = {name.text for name, _ in merged}
    for source in sources:
        merged += [pair for pair in source.pairs if pair[0].text not in seen]
        seen.update(name.text for name, _ in source.pairs)
    return tuple(merged)


def _explain(error: yaml.YAMLError, text: str, file: str) -> str:
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        return f"{file}: this is not YAML text: {str(error).splitlines()[0]}. Save it as plain UTF-8."
    lines = text.rstrip().split("\n")
    unclosed = error.context_mark if re.search("flow|quoted|simple key", error.context or "") else None
    number = min((unclosed or error.problem_mark).line, len(lines) - 1)
    advice = "Check the indentation and brackets, and put quotes round a value that holds : # { [ or a comma."
    if "\t" in lines[number]:
        advice = "Indent with spaces, not tabs."
    elif lines[number].startswith("```"):
        advice = "Remove the lines that start with ```."
    elif re.search(r"[:\[,-]\s*[`%@]", lines[number]):
        advice = "Put quotes round a value that starts with ` or % or @."
    elif cramped := [n for n in (number - 1, number) if n >= 0 and re.match(r" *\w+:[^\s/\\]", lines[n])]:
        number, advice = cramped[0], "Put a space after the colon."
    elif "escape" in (error.problem or "") or "hexdecimal" in (error.problem or ""):
        advice = "Use single quotes round a value that holds a backslash."
    elif keys_under_value := _KEYS_UNDER_VALUE.fullmatch("\n".join(lines[: number + 1][-2:])):
        _, name, value = keys_under_value.groups()
        key = "formula" if "~" in value else "KEY"
        if name == "data":
            key = "path"
        advice = f'To give "{name}" more keys, move its value to the next line, indented, as {key}: ….'
    return f"{file}:{number + 1}: this is not valid YAML ({error.problem}). {advice}"
