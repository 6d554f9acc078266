"""A lag, a lead or a difference in the reader's words: `Price (2 months earlier)` for lag(price, 2)."""

import re
from collections.abc import Callable

from reportgen.expressions.functions import SHIFTS, periods_back
from reportgen.expressions.syntax import Node, Operation, function_of, rename, show
from reportgen.report.words import Words


def in_words(node: Node, label: Callable[[str], str], step: str, words: Words) -> str:
    """Any other expression stays as it is written, with its columns' labels."""
    if not isinstance(node, Operation) or function_of(node) not in SHIFTS:
        return show(rename(node, label))
    name, count = in_words(node.operands[0], label, step, words), periods_back(node)
    periods = words(f"over_time.steps.{step}", count=abs(count))
    if function_of(node) == "diff":
        if count < 1:
            return show(rename(node, label))
        return words("shifts.change" if count == 1 else "shifts.change_over", name=name, periods=periods)
    if count == 0:
        return name
    return words("shifts.earlier" if count > 0 else "shifts.later", name=name, periods=periods)


def without_lag_0(variable: str) -> str:
    """lag(price, 0) is the price itself."""
    return re.sub(r"^lag\((.+), 0\)$", r"\1", variable)
