"""The design matrix, coded as R's `model.matrix` codes it and made a block of rows at a time."""

import itertools
import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from reportgen.data.table import Categories, Index, Numbers, Table, position_type
from reportgen.errors import DataError
from reportgen.expressions.formula import Terms
from reportgen.expressions.hypothesis import INTERCEPT
from reportgen.expressions.syntax import Node
from reportgen.stats.absorption.projection import Projection, Within
from reportgen.stats.arrays import LazyVector, Mask, Positions, Vector, blocks, value_blocks
from reportgen.stats.design.variables import Variable
from reportgen.stats.results import Array, DesignColumn, Dropped, Row

_MANY_LEVELS = 48
RESPONSE = ""
"""The response's key in `Design.within`. No column's name is empty."""

TermColumns = Callable[[Index], NDArray[Any]]
"""From some of the table's rows to a term's columns there, transposed. A single value stands for all the rows."""


@dataclass(frozen=True, eq=False)
class Term:
    """A product of variables. The intercept has none."""

    variables: tuple[Variable, ...] = ()
    contrasts: tuple[bool, ...] = ()
    """For each variable, whether its first level is left out as the reference."""

    @cached_property
    def name(self) -> str:
        return ":".join(variable.name for variable in self.variables) or INTERCEPT

    @cached_property
    def width(self) -> int:
        return math.prod(variable.width - contrast for variable, contrast in self.coding())

    @cached_property
    def columns(self) -> dict[str, DesignColumn]:
        choices = [variable.parts[1:] if contrast else variable.parts for variable, contrast in self.coding()]
        columns = {}
        # R varies the first variable fastest.
        for backwards in itertools.product(*reversed(choices)):
            parts = backwards[::-1]
            names = (part.variable if part.level is None else f"{part.variable}[{part.level}]" for part in parts)
            columns[":".join(names) or INTERCEPT] = DesignColumn(self.name, parts)
        return columns

    def contains(self, other: "Term") -> bool:
        """Whether `other` is marginal to this term, as a is to a:b."""
        return len(other.variables) < len(self.variables) and set(other.variables) < set(self.variables)

    def product(self, coded: Sequence[NDArray[Any]]) -> NDArray[Any]:
        """The term's columns, transposed: every product of one coded column from each of its variables."""
        if not coded:
            return np.ones((1, 1))
        result = coded[0][self.contrasts[0] :]
        for rows, contrast in zip(coded[1:], self.contrasts[1:], strict=True):
            result = rows[contrast:, None] * result
            result = result.reshape(result.shape[0] * result.shape[1], result.shape[2])
        return result

    def at(self, index: Index) -> NDArray[Any]:
        """The term's columns at some of the table's rows."""
        return self.product([variable.coded(variable.values[index]) for variable in self.variables])

    def coding(self) -> Iterator[tuple[Variable, bool]]:
        return zip(self.variables, self.contrasts, strict=True)


def code_terms(products: Sequence[tuple[Variable, ...]], intercept: bool) -> tuple[Term, ...]:
    """Choose contrasts by R's rule: a factor loses its first level where its term without it lies in an earlier term.

    Without an intercept, the first factor that would lose a level keeps it.
    """
    terms = [Term()] if intercept else []
    earlier: list[set[Variable]] = [set()]
    has_constant = intercept
    for variables in products:
        contrasts = [bool(one.levels) and any(set(variables) - {one} <= term for term in earlier) for one in variables]
        if not has_constant and True in contrasts:
            contrasts[contrasts.index(True)], has_constant = False, True
        terms.append(Term(variables, tuple(contrasts)))
        earlier.append(set(variables))
    return tuple(terms)


def code_formula(terms: Terms, variables: Mapping[Node, Variable]) -> tuple[tuple[Term, ...], ...]:
    """The model's terms, the endogenous ones among them, and the instruments, coded as in the first stage."""
    exogenous = terms.terms[: len(terms.terms) - len(terms.endogenous)]

    def code(products: Sequence[Sequence[Node]]) -> tuple[Term, ...]:
        return code_terms([tuple(variables[node] for node in term) for term in products], terms.intercept)

    coded, first_stage = code(terms.terms), code((*exogenous, *terms.instruments))
    shared = len(coded) - len(terms.endogenous)
    return (coded[1:] if terms.absorbed else coded), coded[shared:], first_stage[shared:]


@dataclass(frozen=True, eq=False)
class Design:
    """A model's rows and columns. It shares the table's arrays, and copies only the block that is asked for."""

    table: Table
    response: Variable
    terms: tuple[Term, ...]
    dropped: Dropped
    positions: NDArray[np.signedinteger[Any]] | None = None
    """The model's rows in the table; None where it uses them all."""
    weights: Array | None = None
    """One for each of the model's rows, as are the codes of `clusters`."""
    clusters: tuple[Categories, ...] = ()
    row_label: str | None = None
    success: str | None = None
    """For logit and probit, the response's value that counts as 1."""
    absorbed: Projection | None = None
    """The absorbed effects, which take the intercept's place."""
    absorbed_by: Mapping[str, tuple[Node, ...]] = field(default_factory=dict)
    """For each set of absorbed effects, the variables whose values make its levels."""
    endogenous: tuple[Term, ...] = ()
    """The last of `terms`, where these are instrumented."""
    instruments: tuple[Term, ...] = ()
    replaced: Mapping[int, Vector] = field(default_factory=dict)
    """Columns that an estimator has replaced, a whole term at a time, by position. The response is −1."""
    within: Mapping[str, Within] = field(default_factory=dict)
    """In a `demeaned` design, each column after the within transformation, by name."""

    @property
    def n(self) -> int:
        return len(self.table if self.positions is None else self.positions)

    @property
    def intercept(self) -> bool:
        return not self.terms[0].variables

    @property
    def has_constant(self) -> bool:
        """Whether it has an intercept, or absorbed effects in its place."""
        return self.intercept or self.absorbed is not None

    @property
    def exogenous(self) -> tuple[Term, ...]:
        return self.terms[: len(self.terms) - len(self.endogenous)]

    @cached_property
    def places(self) -> dict[Term, slice]:
        """Where each term's columns stand."""
        ends = itertools.accumulate(term.width for term in self.terms)
        return {term: slice(end - term.width, end) for term, end in zip(self.terms, ends, strict=True)}

    @cached_property
    def width(self) -> int:
        return sum(term.width for term in self.terms)

    @cached_property
    def columns(self) -> dict[str, DesignColumn]:
        return {name: column for term in self.terms for name, column in term.columns.items()}

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(name for term in self.terms for name in term.columns)

    @cached_property
    def variables(self) -> tuple[Variable, ...]:
        return tuple(dict.fromkeys(variable for term in self.terms for variable in term.variables))

    @cached_property
    def inputs(self) -> tuple[str, ...]:
        """The table's columns that the predictors are made from."""
        return tuple(dict.fromkeys(column for variable in self.variables for column in variable.columns))

    @property
    def references(self) -> dict[str, str]:
        return {factor.name: factor.levels[0] for term in self.terms for factor, contrast in term.coding() if contrast}

    @property
    def y(self) -> Array:
        return np.asarray(self.responses)

    @property
    def responses(self) -> Vector:
        """The response on the model's rows, with no copy."""
        return self.replaced[-1] if -1 in self.replaced else self.on_model_rows(self.response.values)

    @property
    def has_binary_response(self) -> bool:
        ones = 0
        for y in value_blocks(self.responses):
            if (count := int(np.count_nonzero(y))) > np.count_nonzero(y == 1):
                return False
            ones += count
        return 0 < ones < self.n

    def on_model_rows(self, values: NDArray[Any]) -> Vector:
        """A vector over the table's rows, restricted to the model's rows, with no copy."""
        return values if self.positions is None else LazyVector(self.n, lambda rows: values[self.locate(rows)])

    def mask_on_model_rows(self, marked: Mask) -> Mask:
        """A mask over the table's rows, restricted to the model's rows."""
        # The mask is usually all false, and then any n of its entries will do.
        return marked[self.locate()] if marked.any() else marked[: self.n]

    def numbers(self, name: str) -> Array:
        """A numeric column of the table, on the model's rows."""
        return np.asarray(self.lazy_numbers(name))

    def lazy_numbers(self, name: str) -> Vector:
        """A numeric column of the table, on the model's rows, with no copy."""
        return self.on_model_rows(cast(Numbers, self.table[name]).values)

    def locate(self, rows: Index = slice(None)) -> Index:
        """Some of the model's rows, as an index into the table."""
        if self.positions is None:
            return rows
        index = self.positions[rows]
        if isinstance(rows, slice) and index[-1] - index[0] == len(index) - 1:
            return slice(int(index[0]), int(index[-1]) + 1)
        # Widened once, or NumPy would do it for each column; but a wide copy of all the positions would be large.
        return index if len(index) == self.n else index.astype(np.intp)

    def same_rows(self, other: "Design") -> bool:
        if self.positions is None or other.positions is None:
            return self.n == other.n
        return np.array_equal(self.positions, other.positions)

    def same_effects(self, other: "Design") -> bool:
        """Whether both absorb the same effects, on the same rows and with the same weights."""
        if self.absorbed is None or other.absorbed is None or not self.same_rows(other):
            return False
        return self.absorbed.equals(other.absorbed)

    def blocks(self) -> Iterator[slice]:
        return blocks(self.n, self.width + 1)

    @cached_property
    def by_level(self) -> Positions | None:
        """The rows sorted by a factor of many levels, if there is one. Most dummies are then 0 in any one block."""
        widest = max(self.variables, key=lambda variable: len(variable.levels), default=None)
        if widest is None or self.absorbed or len(widest.levels) < _MANY_LEVELS:
            return None
        return np.argsort(widest.values[self.locate()], kind="stable")

    def block(self, rows: Index) -> Array:
        """[X y] for these rows, transposed: a row of the result is a column of the design."""
        index = self.locate(rows)
        response = self.replaced[-1][rows] if -1 in self.replaced else self.response.values[index]
        block = np.empty((self.width + 1, len(response)))
        for place, values in self._columns(rows, index):
            block[place] = values
        block[-1] = response
        return block

    def nonzero_block(self, rows: Index, wanted: Mask) -> tuple[Positions, Array]:
        """The positions and values of the columns of `block` that are `wanted` or not all 0. The response is last."""
        columns: dict[int, NDArray[Any]] = {}
        for place, values in self._columns(rows, self.locate(rows)):
            for offset in np.flatnonzero(values.any(axis=1) | wanted[place]):
                columns[place.start + offset] = values[offset]
        columns[self.width] = self.responses[rows]
        return np.array(list(columns)), np.array(np.broadcast_arrays(*columns.values()), float)

    def _columns(self, rows: Index, index: Index) -> Iterator[tuple[slice, NDArray[Any]]]:
        """Runs of the columns of X with their places, at some of the model's `rows`, which `index` locates."""
        for term, place in self.places.items():
            if place.start in self.replaced:
                for column in range(place.start, place.stop):
                    yield slice(column, column + 1), self.replaced[column][rows][None]
            else:
                yield place, term.at(index)

    def times(self, coefficients: Array) -> LazyVector:
        """Xβ."""
        return LazyVector(self.n, lambda rows: coefficients @ self.block(rows)[:-1], self.width + 1)

    def replacing(self, columns: Mapping[int, Vector], weights: Array | None) -> "Design":
        """The same rows with other weights, and other values for some columns of [X y]."""
        absorbed = self.absorbed
        if absorbed and weights is not self.weights:
            absorbed = Projection(absorbed.sets, weights)
        return replace(self, replaced={**self.replaced, **columns}, weights=weights, absorbed=absorbed)

    def demeaned(self) -> "Design":
        """The design after the within transformation, which takes any absorbed effects out of [X y]."""
        if self.absorbed is None:
            return self
        columns = self.absorbed.within((*self.names, self.response.name), self.block)
        if not any(column.length for column in columns[:-1]):
            raise DataError(
                f"the effects of {' and '.join(self.absorbed.sets)} absorb every term: {', '.join(self.names[:9])}. "
                "Add a predictor that varies within their levels, or absorb fewer."
            )
        return replace(self, within=dict(zip((*self.names, RESPONSE), columns, strict=True))).with_terms(self.terms)

    def with_terms(self, terms: tuple[Term, ...]) -> "Design":
        """The design with other terms. It stays demeaned if it was, and loses any other replaced columns."""
        names = [*enumerate(name for term in terms for name in term.columns), (-1, RESPONSE)]
        replaced = {position: self.within[name].values for position, name in names if self.within}
        return replace(self, terms=terms, replaced=replaced)

    @cached_property
    def total_weight(self) -> float:
        return self.n if self.weights is None else float(self.weights.sum())

    def shares(self, rows: slice) -> Array:
        """These rows' shares of the total weight."""
        return (np.ones(rows.stop - rows.start) if self.weights is None else self.weights[rows]) / self.total_weight

    def mean(self, term: Term, columns: TermColumns) -> Array:
        """The weighted mean of values for a term's columns."""
        total, size = np.zeros((2, term.width))
        for rows in blocks(self.n, term.width):
            values, shares = np.asarray(columns(self.locate(rows)), float), self.shares(rows)
            if values.shape[1] < len(shares):
                return values[:, 0]
            total += values @ shares
            size += np.abs(values) @ shares
        # The mean of a centred column is 0. Left as rounding noise, it would get a t statistic like any other effect.
        return np.where(np.abs(total) < 1e-13 * size, 0.0, total)

    @cached_property
    def means(self) -> Array:
        return np.concatenate([self.mean(term, term.at) for term in self.terms])

    def column(self, position: int) -> Array:
        """One column of X, whole."""
        if position in self.replaced:
            return np.asarray(self.replaced[position])
        return np.asarray(LazyVector(self.n, lambda rows: self.block(rows)[position], self.width + 1))

    def weighted(self, values: Array, rows: Index = slice(None)) -> Array:
        """Multiply these rows' values by √w, in place."""
        if self.weights is not None:
            values *= np.sqrt(self.weights[rows])
        return values

    def unweighted(self, values: Array, rows: Index = slice(None)) -> Array:
        return values if self.weights is None else values / np.sqrt(self.weights[rows])

    def row(self, position: int) -> Row:
        return self.table_row(position if self.positions is None else int(self.positions[position]))

    def table_row(self, position: int) -> Row:
        number = int(self.table.rows[position])
        label = (self.table[self.row_label].text(position) if self.row_label else "") or str(number)
        if (names := self.table.long_names) in self.table.columns and names != self.row_label:
            label += f" ({self.table[names].text(position)})"
        return Row(number, label)

    def without(self, position: int) -> "Design":
        kept = np.ones(self.n, bool)
        kept[position] = False
        return self.keeping(kept)

    def keeping(self, kept: Mask) -> "Design":
        positions = np.arange(self.n, dtype=position_type(self.n)) if self.positions is None else self.positions
        return replace(
            self,
            positions=positions[kept],
            weights=None if self.weights is None else self.weights[kept],
            clusters=tuple(clusters.take(kept).without_unused_levels() for clusters in self.clusters),
            absorbed=self.absorbed and self.absorbed.take(np.flatnonzero(kept)),
            replaced={position: np.asarray(values)[kept] for position, values in self.replaced.items()},
        )
