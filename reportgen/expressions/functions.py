"""The functions of the expression language, and the arguments that each takes."""

from itertools import pairwise
from typing import NamedTuple

from reportgen.expressions.syntax import ExpressionError, Logical, Node, Number, Text, function_of, show

MAX_DEGREE = 25
MAX_RANGE = 100_000
MAX_BANDS = 1_000


class Signature(NamedTuple):
    usage: str
    positional: tuple[str, ...] = ("x",)
    """The parameters that may be given in order. Those that are not in `SETTINGS` must be given."""
    keywords: tuple[str, ...] = ()


SHIFTS = ("lag", "lead", "diff")
"""The functions that read other periods of the same unit."""
SUMMARIES = ("mean", "median", "sum", "min", "max", "sd")
"""The functions that read all the rows, or all those of a group."""
DATE_PARTS = ("year", "quarter", "month", "weekday")
STEPS = ("floor", "ceiling", "round", "cut", *DATE_PARTS)
"""The step functions, which have no slope."""
MATHS = ("log", "log2", "log10", "log1p", "exp", "sqrt", "abs", "floor", "ceiling")
EXTREMES = ("pmin", "pmax")
"""The functions that take two values or more."""
SETTINGS = ("k", "digits", "degree", "raw", "breaks", "labels", "right", "include.lowest", "na.rm")
"""The parameters that take a constant, rather than a value for each row."""

FUNCTIONS = {
    **{name: Signature(f"{name}(x)") for name in ("I", *MATHS, "is.na", "scale", "factor")},
    **{name: Signature(f"{name}(date)") for name in DATE_PARTS},
    **{name: Signature(f"{name}(x, y)") for name in EXTREMES},
    **{name: Signature(f"{name}(x) or {name}(x, 2)", ("x", "k")) for name in SHIFTS},
    **{name: Signature(f"{name}(x) or {name}(x, by = group)", ("x",), ("by", "na.rm")) for name in SUMMARIES},
    "round": Signature("round(x) or round(x, 2)", ("x", "digits")),
    "ifelse": Signature("ifelse(x > 0, x, 0)", ("test", "yes", "no")),
    "cut": Signature(
        'cut(x, c(0, 30, Inf), labels = c("young", "old"))', ("x", "breaks", "labels"), ("right", "include.lowest")
    ),
    "poly": Signature(f"poly(x, 2) or poly(x, 2, raw = TRUE), of degree 1 to {MAX_DEGREE}", ("x", "degree"), ("raw",)),
}


def misuse(call: Node) -> ExpressionError:
    function = call.symbols[0]
    advice = f" For each row's own, write p{function}(x, y)." if function in ("min", "max") else ""
    return ExpressionError(f"{show(call)} should read {FUNCTIONS[function].usage}.{advice}")


def arguments(call: Node) -> dict[str, Node]:
    """A call's arguments by parameter, matched as R matches them: by keyword first, and then in order."""
    function, *keywords = call.symbols
    signature = FUNCTIONS[function]
    given = list(zip(keywords, call.operands, strict=True))
    if function in EXTREMES:
        if len(given) < 2 or any(keywords):
            raise misuse(call)
        return {str(position): node for position, node in enumerate(call.operands)}
    named = {keyword: node for keyword, node in given if keyword}
    free = (name for name in signature.positional if name not in named)
    bound = dict(zip(free, (node for keyword, node in given if not keyword), strict=False)) | named
    required = {name for name in signature.positional if name not in SETTINGS}
    if len(bound) < len(given) or not required <= set(bound) <= {*signature.positional, *signature.keywords}:
        raise misuse(call)
    # Other code takes the first operand for the value that the function is applied to.
    if bound[signature.positional[0]] is not call.operands[0]:
        raise misuse(call)
    return bound


def listed(node: Node) -> tuple[Node, ...]:
    """The items of c(...), or the whole numbers of a range such as 0:3. Anything else is a list of one."""
    if function_of(node) == "c":
        return tuple(item for operand in node.operands for item in listed(operand))
    if node.symbols != (":",):
        return (node,)
    first, last = map(whole_number, node.operands)
    if first is None or last is None or abs(last - first) >= MAX_RANGE:
        raise ExpressionError(f"{show(node)} should be a range of under {MAX_RANGE:,} whole numbers, such as 0:3.")
    step = 1 if first <= last else -1
    return tuple(Number(float(value)) for value in range(first, last + step, step))


def number(node: Node) -> float | None:
    """The value of a literal number, with its sign. None for any other node."""
    if (node.kind, node.symbols) == ("prefix", ("-",)):
        value = number(node.operands[0])
        return None if value is None else -value
    return node.value if isinstance(node, Number) else None


def whole_number(node: Node) -> int | None:
    value = number(node)
    return int(value) if value is not None and abs(value) < 1e15 and value % 1 == 0 else None


def integer_argument(call: Node, name: str, default: int) -> int:
    if (value := whole_number(arguments(call).get(name, Number(default)))) is None:
        raise misuse(call)
    return value


def periods_back(shift: Node) -> int:
    """How many periods back a lag or a difference reads. For a lead it is negative."""
    periods = integer_argument(shift, "k", 1)
    return -periods if function_of(shift) == "lead" else periods


def flag(call: Node, name: str, default: bool) -> bool:
    node = arguments(call).get(name, Logical(default))
    if not isinstance(node, Logical) or node.value is None:
        raise misuse(call)
    return node.value


def poly_arguments(call: Node) -> tuple[int, bool]:
    """The degree, and whether the powers are raw."""
    if not 1 <= (degree := integer_argument(call, "degree", 1)) <= MAX_DEGREE:
        raise misuse(call)
    return degree, flag(call, "raw", False)


class Bands(NamedTuple):
    breaks: list[float]
    labels: list[str]
    right: bool
    """Whether a band holds its upper end, rather than its lower."""
    include_lowest: bool
    numbered: bool = False
    """Whether a value is its band's number from 1, rather than its label."""


def band_count(call: Node) -> int | None:
    """The 3 of cut(x, 3), which asks for bands of equal width. None where the breaks are listed."""
    count = whole_number(arguments(call).get("breaks", call))
    return count if count and 2 <= count <= MAX_BANDS else None


def cut_arguments(call: Node, low: float = 0.0, high: float = 1.0) -> Bands:
    """The bands of a call of `cut`. Bands of equal width divide the range from `low` to `high`."""
    if count := band_count(call):
        breaks, shown = _equal_breaks(count, low, high)
    else:
        # Unlike R's, the labels show every digit.
        breaks = shown = _listed_breaks(call)
    right, include_lowest = flag(call, "right", True), flag(call, "include.lowest", False)
    given = arguments(call).get("labels")
    if given is None or given == Logical(False):
        return Bands(breaks, _intervals(shown, right, include_lowest), right, include_lowest, numbered=bool(given))
    labels = listed(given)
    if len(labels) != len(breaks) - 1 or not all(isinstance(label, Text | Number) for label in labels):
        raise ExpressionError(f"{show(call)} makes {len(breaks) - 1} bands. Give one label in quotes for each.")
    texts = [label.value if isinstance(label, Text) else show(label) for label in labels]
    return Bands(breaks, texts, right, include_lowest)


def _listed_breaks(call: Node) -> list[float]:
    numbers = [number(item) for item in listed(arguments(call).get("breaks", call))]
    breaks = sorted({value for value in numbers if value is not None})
    if len(breaks) < max(len(numbers), 2):
        raise ExpressionError(
            f"{show(call)} needs two or more different numbers as breaks, as in c(0, 30, Inf), "
            f"or a number of bands from 2 to {MAX_BANDS:,}."
        )
    return breaks


def _equal_breaks(count: int, low: float, high: float) -> tuple[list[float], list[float]]:
    """The breaks of equal bands, and the same rounded for labels. As in R, the range is widened by a thousandth."""
    width = high - low
    breaks = [low - width / 1000, *(low + band * (width / count) for band in range(1, count)), high + width / 1000]
    for digits in range(3, 17):
        rounded = [float(f"{value:.{digits}g}") for value in breaks]
        if len(set(rounded)) == len(breaks):
            return breaks, rounded
    return breaks, breaks


def _intervals(breaks: list[float], right: bool, include_lowest: bool) -> list[str]:
    """R's labels, such as (0,30]."""
    ends = [show(Number(value)) for value in breaks]
    labels = [f"({low},{high}]" if right else f"[{low},{high})" for low, high in pairwise(ends)]
    if include_lowest and right:
        labels[0] = f"[{labels[0][1:]}"
    elif include_lowest:
        labels[-1] = f"{labels[-1][:-1]}]"
    return labels
