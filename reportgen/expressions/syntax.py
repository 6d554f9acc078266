"""The tree that formulas, filters and hypotheses parse to, and its text as R would print it."""

import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace


class ExpressionError(ValueError):
    """Text that is not a valid expression. The caller adds the file and line."""


class Node:
    """A part of an expression. These fields are empty except in an `Operation`, so that any node can be asked."""

    kind: str = ""
    symbols: tuple[str, ...] = ()
    operands: tuple["Node", ...] = ()


@dataclass(frozen=True)
class Number(Node):
    value: float


@dataclass(frozen=True)
class Text(Node):
    value: str


@dataclass(frozen=True)
class Logical(Node):
    value: bool | None
    """None is R's NA."""


@dataclass(frozen=True)
class Name(Node):
    """A column, or with `level` a coefficient such as region[South]."""

    name: str
    level: str | None = None
    definition: Node | None = field(default=None, compare=False)
    """The call, such as lag(x), that defines a column named by that call's text."""


@dataclass(frozen=True)
class Operation(Node):
    """A node with operands.

    `call`: `symbols` holds the function's name, then each argument's keyword ("" where it has none).
    `prefix`: one symbol and one operand. `group`: one operand in parentheses.
    `chain`: operands of one precedence with the symbols between them; flat, so that a long sum is not deep.
    """

    kind: str
    symbols: tuple[str, ...]
    operands: tuple[Node, ...]


DOT = Name(".")
MISSING = Logical(None)


def function_of(node: Node) -> str | None:
    """The name of the function that this node calls, if it is a call."""
    return node.symbols[0] if node.kind == "call" else None


def walk(*nodes: Node) -> Iterator[Node]:
    for node in nodes:
        yield node
        yield from walk(*node.operands)


def calls(node: Node, *functions: str) -> list[Node]:
    """The calls of these functions, at any depth."""
    return [part for part in walk(node) if function_of(part) in functions]


def names_in(*nodes: Node) -> tuple[str, ...]:
    """The columns that the nodes mention, in order, each once."""
    return tuple(dict.fromkeys(part.name for part in walk(*nodes) if isinstance(part, Name) and part != DOT))


def map_operands(function: Callable[[Node], Node], node: Node) -> Node:
    return replace(node, operands=tuple(map(function, node.operands))) if isinstance(node, Operation) else node


def rename(node: Node, resolve: Callable[[str], str]) -> Node:
    """The same tree with each column's name passed through `resolve`."""
    if isinstance(node, Name) and node != DOT:
        return replace(node, name=resolve(node.name))
    return map_operands(lambda operand: rename(operand, resolve), node)


def show(node: Node) -> str:
    """The node as R's `deparse` spaces it, without backticks: this is how terms are named."""
    match node:
        case Number(value):
            return f"{value:.15g}".replace("inf", "Inf")
        case Text(value):
            return f'"{value}"'
        case Logical(value):
            return "NA" if value is None else str(value).upper()
        case Name(name, level):
            return name if level is None else f"{name}[{level}]"
    parts = [show(operand) for operand in node.operands]
    if node.kind == "call":
        keyed = (f"{key} = {part}" if key else part for key, part in zip(node.symbols[1:], parts, strict=True))
        return f"{node.symbols[0]}({', '.join(keyed)})"
    if node.kind == "group":
        return f"({parts[0]})"
    if node.kind == "prefix":
        return node.symbols[0] + parts[0]
    joints = (symbol if symbol in ("^", "/", ":", "%%", "%/%") else f" {symbol} " for symbol in node.symbols)
    return parts[0] + "".join(joint + part for joint, part in zip(joints, parts[1:], strict=True))


def fold(name: str) -> str:
    """A key for comparing names, which ignores letter case, outer or repeated spaces, and Unicode form."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def term_key(name: str) -> str:
    """A key for comparing terms' names, which ignores case, spaces, backticks and the order in an interaction."""
    return ":".join(sorted(fold(name).replace(" ", "").replace("`", "").split(":")))
