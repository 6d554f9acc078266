"""Text to a tree, by precedence climbing over R's operators."""

import math
import re
import unicodedata
from typing import NamedTuple

from reportgen.expressions.syntax import MISSING, ExpressionError, Logical, Name, Node, Number, Operation, Text, show

MAX_LENGTH = 100_000
MAX_DEPTH = 50

_TOKEN = re.compile(
    r"""(?P<space>\s+)
      | (?P<number>(?:[0-9]++\.?[0-9]*+|\.[0-9]++)(?:[eE][-+]?[0-9]++)?(?![\w.]))
      | (?P<name>(?:[^\W\d]|\.)(?:[\w.]|[^\x00-\x7f\s−“”‘’≤≥≠×])*)
      | `(?P<quoted>[^`]+)`
      | "(?P<text>[^"]*)" | '(?P<single>[^']*)' | [“‘](?P<curly>[^”’]*)[”’]
      | \[(?P<level>[\[(][^\[\](),]+,[^\[\](),]+[\])]|(?:[^\[\]]|\[[^\[\]]*\])*)\]  # cut() makes levels like (0,30]
      | (?P<symbol>%in%|%%|%/%|\*\*|&&|\|\||[<>=!]=|[-−+*/^:~(),<>=!&|≤≥≠×])""",
    re.VERBOSE,
)
_SPELLINGS = {"**": "^", "&&": "&", "||": "|", "−": "-", "≤": "<=", "≥": ">=", "≠": "!=", "×": "*"}
COMPARISONS = ("==", "!=", "<", "<=", ">", ">=")
_BINDING = {"~": 1, "=": 1, "|": 2, "&": 3, **dict.fromkeys(COMPARISONS, 5), "+": 6, "-": 6, "*": 7, "/": 7}
_BINDING |= {"%in%": 8, "%%": 8, "%/%": 8, ":": 9, "^": 11}
_PREFIX_BINDING = {"!": 4, "-": 10, "+": 10}
_CONSTANTS: dict[str, Node] = {"NA": MISSING, "Inf": Number(math.inf)}
"""Only inside c() and ifelse(). Elsewhere they are columns, such as sodium or inflation."""
_BACKTICKS = "Put backticks round a column name that has spaces or symbols, or starts with a digit."


class _Token(NamedTuple):
    kind: str
    value: str
    position: int


def parse(text: str) -> Node:
    if len(text) > MAX_LENGTH:
        raise ExpressionError(f"it has {len(text):,} characters, and the limit is {MAX_LENGTH:,}. Shorten it.")
    parser = _Parser(_tokens(unicodedata.normalize("NFC", text)))
    node = parser.expression(0, 0)
    parser.expect("end", "")
    # Operators after a parenthesis deepen the tree without deepening the parser.
    layer, depth = [node], 0
    while layer := [operand for part in layer if isinstance(part, Operation) for operand in part.operands]:
        _check_depth(depth := depth + 1)
    return node


def _check_depth(depth: int) -> None:
    if depth > MAX_DEPTH:
        raise ExpressionError(f"it nests more than {MAX_DEPTH} deep. Remove some parentheses.")


def _tokens(text: str) -> list[_Token]:
    found, position = [], 0
    while position < len(text):
        match = _TOKEN.match(text, position)
        if match is None:
            problem = "is never closed." if text[position] in "`\"'[" else f"is not allowed. {_BACKTICKS}"
            raise ExpressionError(f'"{text[position]}" at character {position + 1} {problem}')
        kind = str(match.lastgroup)
        value = match.group(kind)
        if kind != "space":
            value = _SPELLINGS.get(value, value) if kind == "symbol" else value
            found.append(_Token("text" if kind in ("single", "curly") else kind, value, position + 1))
        position = match.end()
    return [*found, _Token("end", "", len(text) + 1)]


class _Parser:
    def __init__(self, tokens: list[_Token]) -> None:
        self.tokens = tokens
        self.index = 0
        self.open_calls: list[str] = []

    def peek(self, ahead: int = 0) -> _Token:
        return self.tokens[min(self.index + ahead, len(self.tokens) - 1)]

    def take(self) -> _Token:
        token = self.peek()
        self.index += 1
        return token

    def accept(self, symbol: str) -> bool:
        found = self.peek()[:2] == ("symbol", symbol)
        if found:
            self.take()
        return found

    def expect(self, kind: str, value: str) -> None:
        token = self.take()
        if token[:2] != (kind, value):
            raise _unexpected(token, f'"{value}"' if value else "an operator")

    def binding(self) -> int:
        return _BINDING.get(self.peek().value, 0) if self.peek().kind == "symbol" else 0

    def expression(self, floor: int, depth: int) -> Node:
        _check_depth(depth)
        left = self.operand(depth)
        while (binding := self.binding()) > floor:
            symbols, operands = [], [left]
            while self.binding() == binding:
                symbols.append(self.take().value)
                # A power groups to the right: 2^3^2 is 2^(3^2).
                operands.append(self.expression(binding - 1 if symbols[-1] == "^" else binding, depth + 1))
            left = Operation("chain", tuple(symbols), tuple(operands))
        return left

    def operand(self, depth: int) -> Node:
        token = self.take()
        match token.kind, token.value:
            case "number", value:
                if not math.isfinite(float(value)):
                    raise ExpressionError(f"{value} at character {token.position} is too large a number.")
                return Number(float(value))
            case "text", value:
                return Text(value)
            case "name", "TRUE" | "FALSE":
                return Logical(token.value == "TRUE")
            case "name", value if self.accept("("):
                return self.with_level(self.call(value, depth))
            case "name", value if value in _CONSTANTS and self.open_calls[-1:] in (["c"], ["ifelse"]):
                return _CONSTANTS[value]
            case "name" | "quoted", value:
                return self.with_level(Name(value))
            case "symbol", "(":
                inner = self.expression(0, depth + 1)
                self.expect("symbol", ")")
                return Operation("group", (), (inner,))
            case "symbol", value if value in _PREFIX_BINDING:
                return Operation("prefix", (value,), (self.expression(_PREFIX_BINDING[value], depth + 1),))
        raise _unexpected(token, "a name or a number")

    def with_level(self, node: Node) -> Node:
        return Name(show(node), self.take().value.strip()) if self.peek().kind == "level" else node

    def call(self, function: str, depth: int) -> Node:
        keywords: list[str] = []
        arguments: list[Node] = []
        self.open_calls.append(function)
        while not self.accept(")"):
            if arguments and not self.accept(","):
                raise _unexpected(self.peek(), '"," or ")"')
            keyed = self.peek().kind == "name" and self.peek(1)[:2] == ("symbol", "=")
            keywords.append(self.take().value if keyed else "")
            if keyed:
                self.take()
            arguments.append(self.expression(_BINDING["="], depth + 1))
        self.open_calls.pop()
        return Operation("call", (function, *keywords), tuple(arguments))


def _unexpected(token: _Token, wanted: str) -> ExpressionError:
    if token.kind == "end":
        return ExpressionError(f"it ends where {wanted} should follow.")
    advice = f" {_BACKTICKS}" if token.kind in ("name", "number", "level") else ""
    if token.value in ("and", "or"):
        advice = ' Write & for "and", and | for "or".'
    if token[:2] == ("symbol", ","):
        advice = " Join terms with +, and write decimals with a point."
    return ExpressionError(f'expected {wanted} at character {token.position}, but found "{token.value}".{advice}')
