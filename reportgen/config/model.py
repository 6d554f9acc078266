"""The keys of one model."""

from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass, fields, make_dataclass
from pathlib import Path
from typing import Annotated, Literal, TypeAlias

from reportgen.catalog import ESTIMATORS, FAMILIES, OPTIONS, ROW_ERRORS, ErrorChoice
from reportgen.config.data import Filter, SourceKeys
from reportgen.config.keys import Between, Count, Parsed, key
from reportgen.expressions.expression import Expression
from reportgen.expressions.formula import Formula, parse_formula
from reportgen.expressions.hypothesis import Restriction, parse_function, parse_restriction
from reportgen.expressions.syntax import fold, function_of

Method = Literal[
    "forward_aic", "forward_bic", "forward_p", "backward_aic", "backward_bic", "backward_p", "both_aic", "both_bic",
    "both_p", "best_subset",
]  # fmt: skip
ErrorName: TypeAlias = Literal[tuple(ROW_ERRORS)]  # type: ignore[valid-type]
Family: TypeAlias = Literal[tuple(FAMILIES)]  # type: ignore[valid-type]
Equation = Annotated[Restriction, Parsed(parse_restriction)]


@dataclass(frozen=True)
class GroupedErrors:
    cluster: tuple[str, ...] = key("Cluster the errors by this column, or by two.", ())
    bootstrap: Annotated[int, Between(99, 999_999)] | None = key(
        "With one cluster column: this many draws of the wild cluster bootstrap.", None
    )
    newey_west: Count | None = key("Newey-West errors with this many lags; in a panel, within units.", None)
    driscoll_kraay: Count | None = key("Driscoll-Kraay errors with this many lags.", None)

    @property
    def choice(self) -> ErrorChoice:
        if self.cluster and self.bootstrap:
            return ErrorChoice("bootstrap", self.cluster, draws=self.bootstrap)
        if self.cluster:
            return ErrorChoice("cluster" if len(self.cluster) == 1 else "two_way", self.cluster)
        if self.newey_west is not None:
            return ErrorChoice("newey_west", lags=self.newey_west)
        return ErrorChoice("driscoll_kraay", lags=self.driscoll_kraay)

    def conflicts(self) -> Iterator[str]:
        if sum(kind is not None for kind in (self.cluster or None, self.newey_west, self.driscoll_kraay)) != 1:
            yield "give either cluster, newey_west or driscoll_kraay."
        elif len(self.cluster) > 2 or len(set(map(fold, self.cluster))) < len(self.cluster):
            yield "cluster takes one column, or two different ones."
        elif self.bootstrap and len(self.cluster) != 1:
            yield "the bootstrap draws a sign for each cluster, so it goes with one cluster column. Name just one."


@dataclass(frozen=True)
class Model:
    formula: Annotated[Formula, Parsed(parse_formula)] = key("An R formula, such as y ~ x1 + x2.", shorthand=True)
    family: Family = key("Least squares, or a model of a yes-or-no response or of counts.", "linear")
    filter: Filter | None = key("Fit this model only to the rows where this holds.", None)
    weights: str | None = key("A column of analytic weights.", None)
    se: ErrorName | GroupedErrors | None = key("The standard errors; by default classical, and HC1 for Poisson.", None)
    hypotheses: tuple[tuple[Equation, ...], ...] = key("Linear hypotheses. A list inside is tested jointly.", ())
    estimates: dict[str, Annotated[Expression, Parsed(parse_function)]] = key(
        "Functions of the coefficients, by label, such as Peak: -x / (2 * I(x^2)).", {}
    )
    scenarios: dict[str, dict[str, str]] = key(
        "By name, the columns to change, each with its new value or level, such as price: price * 1.1.", {}
    )
    predict: Path | SourceKeys | dict[str, str] | tuple[dict[str, str], ...] = key(
        "New rows to predict: a file, or a list of rows with a value for every predictor.", ()
    )
    effects: bool = key("Report average marginal effects.", False)
    select: tuple[Method, ...] = key("Methods of selection among the formula's terms.", ())

    @property
    def estimator(self) -> str:
        """A name in `catalog.ESTIMATORS`."""
        if self.family == "poisson" and self.formula.has_event:
            return "poisson_events"
        if self.family != "linear":
            return str(self.family)
        if self.formula.instruments:
            return "instruments"
        if self.formula.has_event:
            return "events"
        return "absorbed" if self.formula.absorbed else "linear"

    @property
    def errors(self) -> ErrorChoice:
        if isinstance(self.se, GroupedErrors):
            return self.se.choice
        return ErrorChoice(self.se or ESTIMATORS[self.estimator].default_errors)

    @property
    def clusters(self) -> tuple[str, ...]:
        return self.errors.clusters

    @property
    def listed_rows(self) -> tuple[dict[str, str], ...]:
        """The rows to predict, where the config itself lists them."""
        if isinstance(self.predict, dict):
            return (self.predict,)
        return self.predict if isinstance(self.predict, tuple) else ()

    @property
    def file_of_rows(self) -> SourceKeys | None:
        """The file of rows to predict."""
        if isinstance(self.predict, Path):
            return SourceKeys(self.predict)
        return self.predict if isinstance(self.predict, SourceKeys) else None

    def conflicts(self) -> Iterator[tuple[str, str]]:
        """Each key whose value is at odds with the model's other keys, and why."""
        entry = ESTIMATORS[self.estimator]
        if isinstance(self.se, GroupedErrors) and (problem := next(self.se.conflicts(), None)):
            yield "se", problem
        elif (kind := self.errors.kind) not in entry.errors:
            yield "se", f"{kind} errors do not apply to {entry.title}. Use one of: {', '.join(entry.errors)}."
        if self.family != "linear" and self.formula.instruments:
            yield "family", f"instruments do not apply to {entry.title}. Use family: linear."
        elif entry.response == "binary" and self.formula.has_event:
            yield "family", f"event() does not apply to {entry.title}. Use family: linear."
        elif entry.response == "binary" and self.formula.absorbed:
            yield "family", f"absorbed effects bias {entry.title}. Use family: linear, or factor() for a few levels."
        if entry.response != "binary" and function_of(self.formula.response) == "factor":
            yield "formula", "a factor cannot be the response here. Name a column of numbers, or set family: logit."
        for option in OPTIONS:
            if getattr(self, option) and option not in entry.options:
                yield option, f"{option} does not apply to {entry.title}. Remove it."
        if () in self.hypotheses:
            yield "hypotheses", "a joint hypothesis is empty. Remove it."
        for name, changes in self.scenarios.items():
            if len(set(map(fold, changes))) < max(len(changes), 1):
                yield "scenarios", f'"{name}" must change some columns, each once, as in price: price * 1.1.'
        if self.file_of_rows:
            yield from (("predict", problem) for _, problem in self.file_of_rows.source_conflicts())


Defaults = make_dataclass("Defaults", [(f.name, f.type, copy(f)) for f in fields(Model)[1:]], frozen=True)
"""A model's keys without its formula."""
Defaults.__module__ = __name__
