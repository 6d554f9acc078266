"""One variable of a formula, and how its values become columns: as they are, as dummies or as a polynomial."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from reportgen.data.prepare.evaluate import Summaries, evaluate
from reportgen.data.table import Categories, Table, as_categories
from reportgen.expressions.expression import same_row_columns
from reportgen.expressions.syntax import Name, Node, Operation, function_of, names_in, show
from reportgen.stats.results import Array, ColumnPart


@dataclass(frozen=True)
class Polynomial:
    """R's `poly`. Without `centres` the powers are raw; with them, orthonormal by the three-term recurrence."""

    degree: int
    centres: tuple[float, ...] = ()
    norms: tuple[float, ...] = ()
    """What each polynomial is divided by, from degree 0."""

    @classmethod
    def orthonormal(cls, values: Array, degree: int) -> "Polynomial":
        """Stieltjes' procedure, which gives the polynomials that R finds by QR."""
        centres, norms = [], [len(values) ** 0.5]
        mean = values.mean()
        centred = values - mean
        previous, current = np.zeros(len(values)), np.full(len(values), 1 / norms[0])
        for _ in range(degree):
            centres.append(float(mean + (centred * current) @ current))
            following = (values - centres[-1]) * current - norms[-1] * previous
            norms.append(float(np.linalg.norm(following)))
            previous, current = current, following / norms[-1]
        return cls(degree, tuple(centres), tuple(norms))

    def at(self, values: Array) -> Array:
        if self.centres:
            return self._recurrence(values, np.zeros((self.degree + 1, 1)), 1 / self.norms[0])[2:]
        return np.array([values**power for power in range(1, self.degree + 1)])

    def slope(self, values: Array) -> Array:
        if self.centres:
            lower = np.vstack([np.full(len(values), 1 / self.norms[0]), self.at(values)])
            return self._recurrence(values, lower, 0.0)[2:]
        return np.array([power * values ** (power - 1) for power in range(1, self.degree + 1)])

    def _recurrence(self, values: Array, added: Array, first: float) -> Array:
        """The three-term recurrence, from degree −1. With the polynomials `added`, it gives their derivatives."""
        rows = np.zeros((self.degree + 2, len(values)))
        rows[1] = first
        for step, centre in enumerate(self.centres):
            following = (values - centre) * rows[step + 1] - self.norms[step] * rows[step] + added[step]
            rows[step + 2] = following / self.norms[step + 1]
        return rows


def argument(node: Node) -> Node:
    """What `factor` or `poly` is applied to; any other variable, whole."""
    return node.operands[0] if isinstance(node, Operation) and function_of(node) in ("factor", "poly") else node


def as_number(node: Node) -> Node:
    """As in R, a plus sign turns a condition into 0 and 1."""
    return Operation("prefix", ("+",), (node,))


@dataclass(frozen=True, eq=False)
class Variable:
    node: Node
    values: NDArray[Any]
    """For each row of the table: a number, or a position in `levels`."""
    levels: tuple[str, ...] = ()
    polynomial: Polynomial | None = None
    summaries: Summaries = field(default_factory=dict)
    """Each `scale(...)` or `mean(...)` as the model fixed it."""

    @cached_property
    def name(self) -> str:
        return show(self.node)

    @cached_property
    def columns(self) -> tuple[str, ...]:
        return names_in(self.node)

    @cached_property
    def moving_columns(self) -> tuple[str, ...]:
        """The columns that it varies with, row by row. A summary such as mean(x) is held fixed."""
        return tuple(dict.fromkeys(same_row_columns(self.node)))

    @property
    def is_factor_of_column(self) -> bool:
        """Whether its levels are a column's own values, unlike those of a condition such as I(x > 5)."""
        return bool(self.levels) and isinstance(argument(self.node), Name)

    @property
    def width(self) -> int:
        return self.polynomial.degree if self.polynomial else len(self.levels) or 1

    @property
    def parts(self) -> list[ColumnPart]:
        """What each row of `coded` stands for."""
        # R names the single column of poly(x, 1) without a number.
        degrees = [str(degree + 1) for degree in range(self.width)] if self.width > 1 else [None]
        column = self.columns[0] if len(self.columns) == 1 else None
        return [ColumnPart(self.name, column, level, bool(self.levels)) for level in self.levels or degrees]

    def coded(self, values: NDArray[Any]) -> NDArray[Any]:
        """A row for each column that the variable makes, with a dummy for every level."""
        if self.levels:
            return values == np.arange(len(self.levels), dtype=values.dtype)[:, None]
        return self.polynomial.at(values) if self.polynomial else values[None]

    def values_from(self, table: Table) -> NDArray[Any]:
        """`values` for other data: NaN for a number that is not finite, and −1 for a level that the model never saw."""
        column = evaluate(argument(self.node), table, self.summaries)
        if isinstance(column, Categories) or self.levels:
            factor = as_categories(column)
            known = {level: code for code, level in enumerate(self.levels)}
            return np.array([*(known.get(level, -1) for level in factor.levels), -1], np.int32)[factor.codes]
        return np.where(np.isinf(column.values), np.nan, column.values)

    def coded_from(self, table: Table) -> Array:
        """`coded` for other data, with NaN wherever there is no value."""
        values = self.values_from(table)
        return np.where(values < 0, np.nan, self.coded(values)) if self.levels else self.coded(values)
