"""From a formula and a table to a design: which rows count, and every reason to refuse them."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

import numpy as np

from reportgen.catalog import ResponseKind
from reportgen.data.prepare import gaps
from reportgen.data.prepare.evaluate import Summaries, evaluate, is_logical, located, ones_and_zeros, require_finite
from reportgen.data.table import Categories, Column, Dates, Numbers, Table, as_categories, position_type
from reportgen.errors import DataError, counted
from reportgen.expressions.formula import Terms
from reportgen.expressions.functions import poly_arguments
from reportgen.expressions.syntax import Name, Node, Operation, function_of, names_in, show
from reportgen.stats.absorption.projection import Projection
from reportgen.stats.arrays import Mask, quiet
from reportgen.stats.design.compared import keep_compared
from reportgen.stats.design.events import Timing
from reportgen.stats.design.matrix import Design, Term, code_formula
from reportgen.stats.design.responses import check_counts, yes_or_no
from reportgen.stats.design.variables import Polynomial, Variable, argument, as_number
from reportgen.stats.groups import Groups
from reportgen.stats.results import Array, Dropped

MAX_LEVELS = 2_000
MAX_COLUMNS = 3_000
MAX_CELLS = 2_000_000_000
MAX_EXPONENT = 100
"""A column's largest value must lie within 10^±this, so that sums of squares neither overflow nor vanish."""
IDENTIFIER_LEVELS, IDENTIFIER_SHARE = 20, 0.9
"""A factor names rows, not groups, where it has more than so many levels, and a level for this share of the rows."""


@dataclass(frozen=True)
class DesignSpec:
    """What a design is made from, with every column under the table's spelling."""

    terms: Terms
    weights: str | None = None
    clusters: tuple[str, ...] = ()
    references: dict[str, str] = field(default_factory=dict)
    """For a numeric column inside factor(), the level to put first. The table has ordered the other columns' levels."""
    row_label: str | None = None
    selected: Mask | None = None
    """The rows that pass the model's own filter."""
    response: ResponseKind = "number"
    where: str = "model"
    """The model's place in the config, with which its errors start."""

    @property
    def absorbed(self) -> dict[str, tuple[Node, ...]]:
        """The variables of each set of absorbed effects, under its name."""
        return {"^".join(map(show, variables)): variables for variables in self.terms.absorbed}

    @property
    def nodes(self) -> list[Node]:
        """Everything that a row needs a value for."""
        absorbed = (variable for effects in self.terms.absorbed for variable in effects)
        others = (Name(column) for column in (self.weights, *self.clusters) if column)
        return list(dict.fromkeys([self.terms.response, *self.terms.variables, *absorbed, *others]))


def complete_rows(specs: Iterable[DesignSpec], table: Table) -> Mask:
    """The rows that are complete for all the models."""
    complete = np.ones(len(table), bool)
    for node, where in {argument(node): spec.where for spec in specs for node in spec.nodes}.items():
        with located(where):
            complete &= ~evaluate(node, table).missing
    return complete


@quiet
def make_design(spec: DesignSpec, table: Table, common: Mask | None = None) -> Design:
    """As in R, `poly`, `scale` and summaries use the filtered or `common` rows, before incomplete ones are dropped."""
    with located(spec.where):
        return _Sample(spec, table, common).design()


class _Sample:
    def __init__(self, spec: DesignSpec, table: Table, common: Mask | None) -> None:
        self.spec, self.table, self.common = spec, table, common
        self.source = table.origin.name
        self.summaries: Summaries = {}
        masks = [mask for mask in (common, spec.selected) if mask is not None]
        self.eligible: Mask | None = np.all(masks, axis=0) if masks else None
        self.exponents: dict[Node, float] = {}
        """For each numeric variable, log₁₀ of its largest absolute value."""
        self.values = {node: evaluate(argument(node), table, self.summaries, self.eligible) for node in spec.nodes}
        self.used, dropped = self.choose_rows()
        self.timing = None
        if (start := spec.terms.event) is not None:
            self.timing = Timing(start, evaluate(start, table, self.summaries, self.eligible), table, self.used)
        absorbed = {name: [self.values[node] for node in nodes] for name, nodes in spec.absorbed.items()}
        self.sets, self.dropped = keep_compared(self.used, dropped, absorbed, self.timing, self.nonzero_counts())
        self.n = len(table) - self.dropped.filtered - self.dropped.rows
        self.positions = (
            np.arange(len(table), dtype=position_type(len(table)))[self.used] if self.n < len(table) else None
        )
        self.index = slice(None) if self.positions is None else self.positions

    def nonzero_counts(self) -> Mask | None:
        """For a model of counts, the rows where the count is not 0."""
        column = self.values[self.spec.terms.response]
        if self.spec.response != "count":
            return None
        if is_logical(column):
            return ones_and_zeros(column) != 0
        return column.values != 0 if isinstance(column, Numbers) else None

    def choose_rows(self) -> tuple[Mask, Dropped]:
        used = np.ones(len(self.table), bool) if self.spec.selected is None else self.spec.selected.copy()
        selected = int(np.count_nonzero(used))
        absent = {node: empty for node, column in self.values.items() if (empty := column.missing & used).any()}
        incomplete = np.flatnonzero(np.any([*absent.values()], axis=0))
        counts = {name: int(self.table[name].take(incomplete).missing.sum()) for name in names_in(*absent)}
        missing = {name: count for name, count in counts.items() if count}
        used[incomplete] = False
        complete = in_common = selected - len(incomplete)
        if self.common is not None:
            used &= self.common
            in_common = int(np.count_nonzero(used))
        if self.spec.weights:
            used &= self.checked_weights(self.spec.weights, used) > 0
        n = int(np.count_nonzero(used))
        if not n:
            reasons = {f'lack "{name}"': count for name, count in missing.items()}
            reasons |= {"are incomplete for another model": complete - in_common, "have a weight of 0": in_common}
            stated = ", ".join(f"{count:,} {reason}" for reason, count in reasons.items() if count)
            raise DataError(
                f"no complete rows are left of the {selected:,} in {self.source}{': ' if stated else ''}{stated}. "
                "Fill in the data, or leave those columns out."
            )
        causes = np.bincount(gaps.causes(absent, self.table, incomplete), minlength=256).tolist()
        return used, Dropped(
            rows=selected - n,
            missing=missing,
            zero_weight=in_common - n,
            for_other_models=complete - in_common,
            filtered=len(used) - selected,
            unmatched=tuple(causes[gaps.unmatched_in(join)] for join in range(len(self.table.preparation.joins))),
            lagged=causes[gaps.LAGGED],
            undefined=causes[gaps.UNDEFINED],
            incomplete=causes[gaps.INCOMPLETE],
        )

    def checked_weights(self, name: str, used: Mask) -> Array:
        column = self.table[name]
        if not isinstance(column, Numbers):
            raise DataError(f'the weights "{name}" in {self.source} are not numbers. Name a column of numbers.')
        if (negative := (column.values < 0) & used).any():
            first = int(negative.argmax())
            raise DataError(
                f'the weight "{name}" is {column.text(first)} in row {self.table.rows[first]} of {self.source}. '
                "A weight cannot be negative: correct it, or leave the row out with data.filter."
            )
        return column.values

    def design(self) -> Design:
        terms, spec = self.spec.terms, self.spec
        response, success = self.response(terms.response)
        variables = {node: self.variable(node) for node in terms.variables}
        coded, endogenous, instruments = code_formula(terms, variables)
        if self.timing:
            coded += (Term((self.timing.variable(np.flatnonzero(self.used)),), (True,)),)
        if not coded:
            raise DataError(
                f"{self.source} has no other column for . to stand for. Keep the intercept, or add a column."
            )
        weights = self.numbers(Name(spec.weights))[self.index] if spec.weights else None
        clusters = tuple(map(self.clusters, spec.clusters))
        design = Design(self.table, response, coded, self.dropped, self.positions, weights, clusters, spec.row_label)
        absorbed = Projection(self.sets, weights) if self.sets else None
        design = replace(design, absorbed=absorbed, absorbed_by=spec.absorbed)
        design = replace(design, success=success, endogenous=endogenous, instruments=instruments)
        needed, given = (sum(term.width for term in part) for part in (endogenous, instruments))
        if given < needed:
            raise DataError(
                f"{needed} endogenous terms need at least {needed} instruments, and the formula has {given}. "
                "Add instruments after the last ~, or instrument fewer terms."
            )
        stages = [design, replace(design, terms=design.exogenous + instruments)] if instruments else [design]
        for stage in stages:
            self.check_size(stage)
            self.check_magnitudes(stage)
        return design

    def response(self, node: Node) -> tuple[Variable, str | None]:
        """The response and, for logit and probit, its value that counts as 1."""
        column, name, success = self.values[node], show(argument(node)), None
        if self.spec.response == "binary":
            if function_of(node) == "factor":
                column = self.factor(node, column)
            self.values[node], success = yes_or_no(name, column, self.table, self.used)
        elif is_logical(column):
            self.values[node] = evaluate(as_number(node), self.table, self.summaries)
        values = self.numbers(node)
        if self.spec.response == "count":
            check_counts(name, Numbers(values), self.table, self.used)
        return Variable(node, values, summaries=self.summaries), success

    def numbers(self, node: Node) -> Array:
        column = self.values[node]
        if not isinstance(column, Numbers):
            role = "the response " if node == self.spec.terms.response else ""
            example = column.text(int(self.used.argmax()))
            otherwise = ", or family: logit for two levels" if role else ""
            raise DataError(
                f'{role}"{show(argument(node))}" holds {"dates" if isinstance(column, Dates) else "text"} in '
                f'{self.source}, such as "{example}", where numbers are needed. Use a column of numbers{otherwise}.'
            )
        values = column.values[self.index]
        if math.isinf(size := max(values.max(), -values.min())):
            require_finite(argument(node), column, self.table, self.used)
        self.exponents[node] = math.log10(size) if size else 0.0
        return column.values

    def variable(self, node: Node) -> Variable:
        column = self.values[node]
        if isinstance(node, Operation) and function_of(node) == "poly":
            values = self.numbers(node)
            return Variable(node, values, polynomial=self.polynomial(node, values), summaries=self.summaries)
        if isinstance(column, Categories) or function_of(node) == "factor":
            factor = self.factor(node, column)
            return Variable(node, factor.codes, factor.levels, summaries=self.summaries)
        if isinstance(column, Dates):
            raise DataError(
                f'"{show(node)}" holds dates in {self.source}, which cannot be a predictor. Use a column of numbers, '
                f"such as the year, or write factor({show(node)}) for a dummy a date. To order the rows, set data.time."
            )
        return Variable(node, self.numbers(node), summaries=self.summaries)

    def polynomial(self, node: Operation, values: Array) -> Polynomial:
        degree, raw = poly_arguments(node)
        if raw:
            self.exponents[node] *= degree
            return Polynomial(degree)
        present = np.isfinite(values)
        known = values[present if self.eligible is None else present & self.eligible]
        # The first rows nearly always settle it, without a sort of the whole column.
        if len(np.unique(known[:1000])) <= degree and (distinct := len(np.unique(known))) <= degree:
            raise DataError(
                f"{show(node)} needs more than {degree} distinct values, and {self.source} has {distinct}. "
                "Lower the degree."
            )
        return Polynomial.orthonormal(known, degree)

    def factor(self, node: Node, column: Column) -> Categories:
        if not isinstance(column, Categories):
            require_finite(argument(node), column, self.table, self.used)
            # Naming a million levels would take seconds, so they are counted first.
            self.check_levels(node, len(np.unique(column.values[self.index])))
        factor = as_categories(column)
        present = np.flatnonzero(factor.take(self.index).counts()).tolist()
        self.check_levels(node, len(present))
        if len(present) == 1:
            raise DataError(
                f'"{show(node)}" has one level, "{factor.levels[present[0]]}", in the {self.n:,} rows used from '
                f"{self.source}. Remove it from the formula, or keep rows with another level."
            )
        if reference := self.spec.references.get(show(argument(node))):
            present.sort(key=lambda code: factor.levels[code] != reference)
        return factor if present == list(range(len(factor.levels))) else factor.reordered(present)

    def check_levels(self, node: Node, count: int) -> None:
        start = f'"{show(node)}" has {count:,} different values in the {self.n:,} rows used from {self.source}'
        if count > max(IDENTIFIER_LEVELS, IDENTIFIER_SHARE * self.n):
            raise DataError(
                f"{start}, so it is an identifier and not a predictor. Remove it from the formula; "
                "to name rows by it, set data.row_label."
            )
        if count > MAX_LEVELS:
            raise DataError(f"{start}, and a factor may have {MAX_LEVELS:,} levels. Group them, or remove it.")

    def clusters(self, name: str) -> Categories:
        groups = self.sets.get(name) or Groups.of(self.table[name].take(self.index))
        if groups.count < 2:
            raise DataError(
                f'"{name}" makes one cluster of the {self.n:,} rows used from {self.source}, and clustered errors '
                "need at least two. Cluster by another column, or use se: HC3."
            )
        return groups.categories()

    def check_size(self, design: Design) -> None:
        widest = max(design.terms, key=lambda term: term.width)
        start = f"the formula makes {design.width:,} coefficients"
        start += f', {widest.width:,} of them for "{widest.name}",' if widest.width > 1 else ","
        if design.width > MAX_COLUMNS:
            raise DataError(f"{start} and the limit is {MAX_COLUMNS:,}. Use fewer terms or levels.")
        if design.width > self.n:
            raise DataError(
                f"{start} but {self.source} has only {counted(self.n, 'complete row')} to estimate them from. "
                "Use fewer terms, or more rows."
            )
        if design.width * self.n > MAX_CELLS:
            raise DataError(
                f"{start} which on {self.n:,} rows passes the limit of {MAX_CELLS:,} cells. "
                "Use fewer terms or levels, or fewer rows."
            )
        if len(design.columns) < design.width:
            raise DataError(
                "two coefficients would have the same name. Rename the column or level that has [ ] or : in it."
            )

    def check_magnitudes(self, design: Design) -> None:
        weight = self.exponents[Name(self.spec.weights)] / 2 if self.spec.weights else 0.0
        for variables in ((design.response,), *(term.variables for term in design.terms if term.variables)):
            exponent = weight + sum(self.exponents.get(variable.node, 0.0) for variable in variables)
            if abs(exponent) > MAX_EXPONENT:
                raise DataError(
                    f'"{":".join(variable.name for variable in variables)}" is of the order of 1e{exponent:.0f} in '
                    f"{self.source}, and the limit is 1e±{MAX_EXPONENT}. Change its units."
                )
        if not design.intercept and not any(design.block(rows)[:-1].any() for rows in design.blocks()):
            raise DataError(f"every predictor is 0 in the rows used from {self.source}. Keep the intercept.")
