"""The config's `defaults`: keys that every model has unless it gives its own."""

import copy
import dataclasses

from reportgen.config.model import Model
from reportgen.config.reading.reader import Fault, keys_of
from reportgen.config.reading.tree import Node, from_python
from reportgen.expressions.syntax import fold

Defaults = dataclasses.make_dataclass(
    "Defaults",
    [(field.name, field.type, copy.copy(field)) for field in dataclasses.fields(Model) if field.name != "formula"],
    frozen=True,
)
"""A model's keys without its formula."""
Defaults.__module__ = __name__


def with_defaults(root: Node) -> Node:
    """The config with the defaults written into each model, and with a panel's errors clustered by its units."""
    models = _entry(root, "models")
    if models is None or models.kind != "mapping":
        return root
    defaults, panel = _entry(root, "defaults"), _entry(_entry(root, "data"), "panel")
    if panel and (by := _entry(root, "by")) and fold(by.text) == fold(panel.text):
        # Each report then holds one unit, which is one series.
        panel = None
    pairs = defaults.pairs if defaults and defaults.kind == "mapping" else ()
    shared = [(name, value) for name, value in pairs if name.text in keys_of(Defaults)]
    filled = _mapping(models, [(name, _filled(model, shared, panel)) for name, model in models.pairs])
    return _mapping(root, [(name, filled if value is models else value) for name, value in root.pairs])


def without_inherited(faults: list[Fault]) -> list[Fault]:
    """A fault in the defaults is told once, and not again for each model."""
    shared = {(line, keys[1:], message) for line, keys, message in faults if keys[:1] == ("defaults",)}
    return [
        (line, keys, message)
        for line, keys, message in faults
        if (line, keys[2:], message) not in shared or keys[0] != "models"
    ]


def _filled(model: Node, defaults: list[tuple[Node, Node]], panel: Node | None) -> Node:
    """A model's own `null` stays, and so clears the default."""
    own = list(model.pairs) if model.kind == "mapping" else [(Node("scalar", model.line, "formula"), model)]
    given = {name.text for name, _ in own}
    pairs = own + [pair for pair in defaults if pair[0].text not in given]
    if panel and panel.kind == "scalar" and _entry(_mapping(model, pairs), "se") is None:
        clustered = Node("scalar", panel.line, "se"), from_python({"cluster": panel.text})
        pairs = [*(pair for pair in pairs if pair[0].text != "se"), clustered]
    return model if pairs == own else _mapping(model, pairs)


def _entry(node: Node | None, name: str) -> Node | None:
    """A mapping's value, unless it is absent or null."""
    pairs = node.pairs if node and node.kind == "mapping" else ()
    return next((value for key, value in pairs if key.text == name and value.kind != "null"), None)


def _mapping(node: Node, pairs: list[tuple[Node, Node]]) -> Node:
    return Node("mapping", node.line, items=tuple(part for pair in pairs for part in pair))
