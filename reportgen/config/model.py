"""The keys of one model."""

from dataclasses import dataclass
from typing import Annotated, Literal

from reportgen.config.kinds import Between, Parsed, key
from reportgen.expressions.formula import Formula, parse_formula
from reportgen.expressions.hypothesis import Restriction, parse_restriction

Method = Literal[
    "forward_aic", "forward_bic", "forward_p", "backward_aic", "backward_bic", "backward_p", "both_aic", "both_bic",
    "both_p", "best_subset",
]  # fmt: skip
Equation = Annotated[Restriction, Parsed(parse_restriction)]


@dataclass(frozen=True)
class GroupedErrors:
    cluster: str | None = key("Cluster the errors by this column.", None)
    newey_west: Annotated[int, Between(0)] | None = key("Newey-West errors with this many lags.", None)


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
    def cluster(self) -> str | None:
        return self.se.cluster if isinstance(self.se, GroupedErrors) else None
