"""The one value that the JSON, the reports, history and marking all read."""

import dataclasses
import json
import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from reportgen.catalog import ESTIMATORS, Estimator
from reportgen.data.origin import Origin, Preparation
from reportgen.stats.diagnostics.results import Assumptions, Collinearity, Influence, Skipped, Test, WithinVariation
from reportgen.stats.estimators.results import AbsorbedSet, EventStudy, Instruments
from reportgen.stats.inference.results import Driver
from reportgen.stats.over_time import Periods, Units, Variation
from reportgen.stats.plots.plot import Plot
from reportgen.stats.results import (
    ColumnPart,
    Comparison,
    Counts,
    Description,
    DesignColumn,
    Dropped,
    Effect,
    Estimate,
    FitSummary,
    FTest,
    FunctionEstimate,
    Hypothesis,
    Matrices,
    Prediction,
    Scenario,
    StandardErrors,
    unpublished,
)
from reportgen.stats.selection.results import Selection
from reportgen.stats.walkthrough.results import NewtonStep, Steps

FORMAT = 1


@dataclass(frozen=True)
class DataSummary:
    rows: int
    """After the filter."""
    origin: Origin
    filter: str | None = None
    group: str | None = None
    """This report's value of the `by` column."""
    preparation: Preparation = dataclasses.field(default_factory=Preparation)
    time: Periods | None = None
    panel: Units | None = None


@dataclass(frozen=True)
class ModelResults:
    """A part that the config did not ask for is None."""

    formula: str
    estimator: str
    """A name in `catalog.ESTIMATORS`."""
    response: str
    weights: str | None
    errors: StandardErrors
    dropped: Dropped
    coefficients: dict[str, Estimate]
    references: dict[str, str]
    """For each categorical variable that is coded against one, its reference level."""
    aliased: dict[str, dict[str, float]]
    """For each column that cannot be estimated, the multiples of other columns that add up to it."""
    fit: FitSummary
    anova: dict[str, FTest]
    columns: dict[str, DesignColumn] = unpublished()
    """What each coefficient's column is made of."""
    outcome: ColumnPart = unpublished()
    """The response's variable and column."""
    log_base: float | None = unpublished()
    """Where the response is log, log2 or log10 of something, the base."""
    unlogged: ColumnPart | None = unpublished()
    """What a logged response is the logarithm of: scenarios and natural predictions are in its units."""
    sample: int = unpublished()
    """Models share this number when they share rows, response, weights and kind of likelihood, and so may be ranked."""
    binary_response: bool = unpublished()
    """Whether the response is 0 or 1 in every row."""
    poisson_of_amounts: bool = unpublished()
    """Whether it is a Poisson model of a response that is not whole counts. Its likelihood then depends on the unit."""
    controls: tuple[str, ...] = unpublished(default=())
    """The predictors that the findings pass over, such as the dummies of units and periods."""
    drivers: tuple[Driver, ...] = unpublished(default=())
    """The effects for the findings."""
    filter: str | None = None
    absorbed: dict[str, AbsorbedSet] | None = None
    absorbed_terms: dict[str, tuple[str, ...]] | None = None
    """For each coefficient whose column is wholly absorbed, the sets of effects that absorb it."""
    within_shares: dict[str, float] | None = None
    """For each coefficient, the share of its column's variation that absorbed effects leave."""
    within: WithinVariation | None = None
    instruments: Instruments | None = None
    event: EventStudy | None = None
    success: str | None = None
    """For logit and probit, the response's value that counts as 1."""
    separated: tuple[str, ...] | None = None
    """Under a likelihood, the coefficients that are undefined because they predict some rows perfectly."""
    matrices: Matrices | None = None
    newton_step: NewtonStep | None = None
    steps: Steps | None = None
    hypotheses: tuple[Hypothesis, ...] | None = None
    estimates: dict[str, FunctionEstimate] | None = None
    scenarios: dict[str, Scenario] | None = None
    predictions: tuple[Prediction, ...] | None = None
    new_rows: Origin | None = None
    """The file that the rows to predict came from."""
    effects: dict[str, Effect] | None = None
    """Average marginal effects per unit of each column, under `column` or `column[level]`."""
    selection: dict[str, Selection] | None = None
    tests: dict[str, Test | Skipped] | None = None
    collinearity: Collinearity | None = None
    influence: Influence | None = None
    assumptions: Assumptions | None = unpublished(default=None)
    plots: dict[str, tuple[Plot, ...]] = unpublished(default_factory=dict)
    """The panels of each diagnostic figure, and under `effects` the predicted response along each predictor."""
    undrawn: dict[str, str] = unpublished(default_factory=dict)
    """For each diagnostic figure that applies and yet cannot be drawn, the reason, as in `Skipped`."""

    @property
    def entry(self) -> Estimator:
        """What the catalog says of its estimator."""
        return ESTIMATORS[self.estimator]

    @property
    def uncontrasted(self) -> set[str]:
        """The factors with a coefficient for every level, as the first one has where there is no intercept."""
        mains = (column.parts[0] for column in self.columns.values() if len(column.parts) == 1)
        factors = (part for part in mains if part.categorical)
        return {part.variable for part in factors if self.references.get(part.variable) in (None, part.level)}


@dataclass(frozen=True)
class Change:
    previous: float
    current: float


@dataclass(frozen=True)
class Results:
    data: DataSummary
    confidence: float
    models: dict[str, ModelResults]
    comparisons: tuple[Comparison, ...]
    labels: dict[str, str] = unpublished()
    """The config's labels, and the data file's where it gives none, under the table's spelling of each column."""
    descriptives: dict[str, Description] | None = None
    categories: dict[str, Counts] | None = None
    variation: dict[str, Variation] | None = None
    """In a panel, each described column's spread between and within units."""
    courses: tuple[Plot, ...] = unpublished(default=())
    """In a series or a panel, the first few described columns over time."""
    correlation: dict[str, dict[str, float]] | None = None
    constant: tuple[str, ...] = unpublished(default=())
    """The described columns that do not vary, and so have no correlation."""
    scatter: dict[str, tuple[Plot, ...]] = unpublished(default_factory=dict)
    """For each response, as its formula writes it, a panel against each predictor's column."""
    scatter_omitted: int = unpublished(default=0)
    """Panels left out past the limit, the least correlated first."""
    changes: dict[str, dict[str, Change]] | None = None

    def to_dict(self) -> dict[str, Any]:
        """The results as the JSON holds them."""
        return {"format": FORMAT, **plain(self)}

    def to_json(self) -> str:
        return _indented(self.to_dict()) + "\n"


def _indented(value: Any, margin: str = "\n") -> str:
    """JSON with a line a key, and a line a vector. The library's own indenting takes seconds over a large matrix."""
    inner = margin + " "
    if isinstance(value, dict) and value:
        entries = (f"{_on_one_line(str(name))}: {_indented(item, inner)}" for name, item in value.items())
        return "{" + inner + f",{inner}".join(entries) + margin + "}"
    if isinstance(value, list) and value and isinstance(value[0], dict | list):
        return "[" + inner + f",{inner}".join(_indented(item, inner) for item in value) + margin + "]"
    return _on_one_line(value)


_on_one_line = json.JSONEncoder(ensure_ascii=False, allow_nan=False).encode


def plain(value: Any) -> Any:
    """Dicts, lists, text and finite numbers only. What is undefined becomes None; a field that is None is left out."""
    if isinstance(value, float):
        return float(value) if math.isfinite(value) else None
    if isinstance(value, np.ndarray) and value.dtype.kind == "f":
        return np.where(np.isfinite(value), value, np.array(None)).tolist()
    if isinstance(value, np.ndarray | np.generic):
        return plain(value.tolist())
    if isinstance(value, tuple | list):
        return [plain(item) for item in value]
    if isinstance(value, dict):
        return {name: plain(item) for name, item in value.items()}
    if dataclasses.is_dataclass(value):
        fields = (field.name for field in dataclasses.fields(value) if field.metadata.get("json", True))
        return {name: plain(item) for name in fields if (item := getattr(value, name)) is not None}
    return value
