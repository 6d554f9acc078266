"""Text to a tree, by precedence climbing over R's operators."""

import math
import re
import unicodedata
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from reportgen.expressions.syntax import MISSING, ExpressionError, Logical, Name, Node, Number, Operation, Text, show

MAX_LENGTH = 100_000
MAX_DEPTH = 50

_TOKEN = re.compile(
    r"""(?P<number>(?:[0-9]++\.?[0-9]*+|\.[0-9]++)(?:[eE][-+]?[0-9]++)?(?![\w.]))
      | (?P<name>(?:[^\W\d]|\.)(?:[\w.]|[^\x00-\x7f\s−“”‘’≤≥≠×])*)
      | `(?P<quoted>[^`]+)`
      | (?P<text>"[^"]*" | '[^']*' | [“‘][^”’]*[”’])
      | \[(?P<level>[\[(][^\[\](),]+,[^\[\](),]+[\])]|(?:[^\[\]]|\[[^\[\]]*\])*)\]  # cut() makes levels like (0,30]
      | (?P<symbol>%in%|%%|%/%|\*\*|&&|\|\||[<>=!]=|[-−+*/^:~(),<>=!&|≤≥≠×])
      | (?P<other>\S)""",
    re.VERBOSE,
)
_SPELLINGS = {"**": "^", "&&": "&", "||": "|", "−": "-", "≤": "<=", "≥": ">=", "≠": "!=", "×": "*"}
COMPARISONS = ("==", "!=", "<", "<=", ">", ">=")
_PRECEDENCE = {"~": 1, "=": 1, "|": 2, "&": 3, **dict.fromkeys(COMPARISONS, 5), "+": 6, "-": 6, "*": 7, "/": 7}
_PRECEDENCE |= {"%in%": 8, "%%": 8, "%/%": 8, ":": 9, "^": 11}
_PREFIX_PRECEDENCE = {"!": 4, "-": 10, "+": 10}
_CONSTANTS: dict[str, Node] = {"NA": MISSING, "Inf": Number(math.inf)}
"""These are constants only inside c() and ifelse(). Elsewhere they name columns, such as sodium or inflation."""
_BACKTICKS = "Put backticks round a column name that has spaces or symbols, or starts with a digit."


class _Token(NamedTuple):
    kind: str
    """A group of `_TOKEN`, or `end`. A symbol is a kind of its own."""
    value: str
    position: int


def parse(text: str) -> Node:
    if len(text) > MAX_LENGTH:
        raise ExpressionError(f"it has {len(text):,} characters, and the limit is {MAX_LENGTH:,}. Shorten it.")
    parser = _Parser(unicodedata.normalize("NFC", text))
    # Text that nests beyond Python's own limit is far beyond ours.
    with suppress(RecursionError):
        node = parser.expression()
        parser.expect("end", "an operator")
        if _depth(node) <= MAX_DEPTH:
            return node
    raise ExpressionError(f"it nests more than {MAX_DEPTH} deep. Remove some parentheses.")


def _depth(node: Node) -> int:
    return 1 + max(map(_depth, node.operands), default=-1)


def _tokens(text: str) -> Iterator[_Token]:
    for match in _TOKEN.finditer(text):
        kind, position = str(match.lastgroup), match.start() + 1
        value = match[kind]
        if kind == "other":
            problem = "is never closed." if value in "`\"'[" else f"is not allowed. {_BACKTICKS}"
            raise ExpressionError(f'"{value}" at character {position} {problem}')
        if kind == "symbol":
            kind = value = _SPELLINGS.get(value, value)
        yield _Token(kind, value[1:-1] if kind == "text" else value, position)
    yield _Token("end", "", len(text) + 1)


class _Parser:
    def __init__(self, text: str) -> None:
        self.tokens = deque(_tokens(text))
        self.open_calls: list[str] = []

    def accept(self, kind: str) -> _Token | None:
        return self.tokens.popleft() if self.tokens[0].kind == kind else None

    def expect(self, kind: str, wanted: str) -> None:
        if not self.accept(kind):
            raise _unexpected(self.tokens[0], wanted)

    def precedence(self) -> int:
        return _PRECEDENCE.get(self.tokens[0].kind, 0)

    def expression(self, floor: int = 0) -> Node:
        """The longest expression whose operators all have a precedence above `floor`."""
        left = self.operand()
        while (precedence := self.precedence()) > floor:
            symbols, operands = [], [left]
            while self.precedence() == precedence:
                symbols.append(self.tokens.popleft().value)
                # A power groups to the right: 2^3^2 is 2^(3^2).
                operands.append(self.expression(precedence - 1 if symbols[-1] == "^" else precedence))
            left = Operation("chain", tuple(symbols), tuple(operands))
        return left

    def operand(self) -> Node:
        kind, value, position = token = self.tokens.popleft()
        match kind:
            case "number":
                if not math.isfinite(float(value)):
                    raise ExpressionError(f"{value} at character {position} is too large a number.")
                return Number(float(value))
            case "text":
                return Text(value)
            case "name" if value in ("TRUE", "FALSE"):
                return Logical(value == "TRUE")
            case "name" if self.accept("("):
                return self.with_level(self.call(value))
            case "name" if value in _CONSTANTS and self.open_calls[-1:] in (["c"], ["ifelse"]):
                return _CONSTANTS[value]
            case "name" | "quoted":
                return self.with_level(Name(value))
            case "(":
                inner = self.expression()
                self.expect(")", '")"')
                return Operation("group", (), (inner,))
            case _ if kind in _PREFIX_PRECEDENCE:
                return Operation("prefix", (kind,), (self.expression(_PREFIX_PRECEDENCE[kind]),))
        raise _unexpected(token, "a name or a number")

    def with_level(self, node: Node) -> Node:
        """The node, or a coefficient such as region[South] if a level in brackets follows it."""
        level = self.accept("level")
        return Name(show(node), level.value.strip()) if level else node

    def call(self, function: str) -> Node:
        keywords: list[str] = []
        arguments: list[Node] = []
        self.open_calls.append(function)
        while not self.accept(")"):
            if arguments:
                self.expect(",", '"," or ")"')
            if self.tokens[0].kind == "name" and self.tokens[1].kind == "=":
                keywords.append(self.tokens.popleft().value)
                self.accept("=")
            else:
                keywords.append("")
            arguments.append(self.expression(_PRECEDENCE["="]))
        self.open_calls.pop()
        if (function, keywords) in (("log", ["", ""]), ("log", ["", "base"])):
            return _logarithm(*arguments)
        return Operation("call", (function, *keywords), tuple(arguments))


def _logarithm(value: Node, base: Node) -> Node:
    """R's log(x, base) rewritten with functions of one argument, so that effects and smearing know the base."""
    if base in (Number(2), Number(10)):
        return Operation("call", (f"log{show(base)}", ""), (value,))
    logs = tuple(Operation("call", ("log", ""), (part,)) for part in (value, base))
    return Operation("call", ("I", ""), (Operation("chain", ("/",), logs),))


def _unexpected(token: _Token, wanted: str) -> ExpressionError:
    if token.kind == "end":
        return ExpressionError(f"it ends where {wanted} should follow.")
    advice = f" {_BACKTICKS}" if token.kind in ("name", "number", "level") else ""
    if token.value in ("and", "or"):
        advice = ' Write & for "and", and | for "or".'
    if token.kind == ",":
        advice = " Join terms with +, and write decimals with a point."
    return ExpressionError(f'expected {wanted} at character {token.position}, but found "{token.value}".{advice}')
