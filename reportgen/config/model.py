"""The keys of one model."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Literal

from reportgen.config.kinds import Between, Parsed, key
from reportgen.expressions.formula import Formula, parse_formula
from reportgen.expressions.hypothesis import Restriction, parse_restriction
from reportgen.expressions.syntax import fold

Method = Literal[
    "forward_aic", "forward_bic", "forward_p", "backward_aic", "backward_bic", "backward_p", "both_aic", "both_bic",
    "both_p", "best_subset",
]  # fmt: skip
Equation = Annotated[Restriction, Parsed(parse_restriction)]


@dataclass(frozen=True)
class GroupedErrors:
    cluster: tuple[str, ...] = key("Cluster the errors by this column, or by two.", ())
    bootstrap: Annotated[int, Between(99, 999_999)] | None = key(
        "With one cluster column: this many draws of the wild cluster bootstrap.", None
    )
    newey_west: Annotated[int, Between(0)] | None = key(
        "Newey-West errors with this many lags; in a panel, within units.", None
    )
    driscoll_kraay: Annotated[int, Between(0)] | None = key("Driscoll-Kraay errors with this many lags.", None)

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
    weights: str | None = key("A column of analytic weights.", None)
    se: Literal["classical", "HC0", "HC1", "HC2", "HC3"] | GroupedErrors = key("The standard errors.", "classical")
    hypotheses: tuple[tuple[Equation, ...], ...] = key("Linear hypotheses. A list inside is tested jointly.", ())
    predict: tuple[dict[str, str], ...] = key("New rows to predict, each with a value for every predictor.", ())
    effects: bool = key("Report average marginal effects.", False)
    select: tuple[Method, ...] = key("Methods of selection among the formula's terms.", ())

    @property
    def clusters(self) -> tuple[str, ...]:
        return self.se.cluster if isinstance(self.se, GroupedErrors) else ()

    @property
    def cluster(self) -> str | None:
        return self.clusters[0] if self.clusters else None
