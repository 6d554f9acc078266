"""What the statistics return. Field names are those of the results JSON, and an undefined number is NaN.

Importing this loads no SciPy, so a process that only renders can unpickle it cheaply.
"""

from dataclasses import dataclass, field
from math import nan
from typing import Any

import numpy as np
from numpy.typing import NDArray

from reportgen.catalog import ERRORS, ErrorKind

Array = NDArray[np.float64]


def unpublished(**options: Any) -> Any:
    """A field that serves the report and stays out of the JSON."""
    return field(metadata={"json": False}, repr=False, **options)


@dataclass(frozen=True)
class Row:
    number: int
    """Among the source's data rows, from 1."""
    label: str
    """The `row_label` column's text; without one, the number. After `data.long`, the wide column's name follows."""


@dataclass(frozen=True)
class Description:
    n: int
    missing: int
    complete_rate: float
    zeros: int
    min: float
    q1: float
    median: float
    q3: float
    max: float
    range: float
    sum: float
    mean: float
    se_mean: float
    ci_half_width: float
    variance: float
    sd: float
    cv: float
    histogram: tuple[int, ...]
    """Counts in equal bins from min to max."""


@dataclass(frozen=True)
class Counts:
    n: int
    missing: int
    distinct: int
    levels: dict[str, int]
    """Every level in order; past 100 distinct levels, only the 100 commonest."""


@dataclass(frozen=True)
class Estimate:
    estimate: float = nan
    std_error: float = nan
    statistic: float = nan
    p_value: float = nan
    conf_low: float = nan
    conf_high: float = nan


@dataclass(frozen=True)
class ColumnPart:
    """One factor of the product that makes a design column."""

    variable: str
    """As the formula writes it: `log(income)`, `factor(cyl)`, `poly(x, 2)`, `region`."""
    column: str | None
    """The one column that the variable is made from; None where it uses several."""
    level: str | None = None
    """A category's level, or the degree of a polynomial's column."""
    categorical: bool = False


@dataclass(frozen=True)
class DesignColumn:
    term: str
    """The formula's term, such as `educ:region`; `(Intercept)` for the intercept, which has no parts."""
    parts: tuple[ColumnPart, ...]


@dataclass(frozen=True)
class StandardErrors:
    kind: str
    """A name in `catalog.ERRORS`."""
    df: float
    """The degrees of freedom of t and F; infinite for z and χ²."""
    cluster: str | None = None
    clusters: int | None = None
    ways: dict[str, int] | None = None
    """With two cluster columns, the number of clusters in each. `cluster` is then the one with fewer."""
    draws: int | None = None
    """The number of bootstrap draws."""
    lags: int | None = None
    leverage_one: tuple[Row, ...] = ()
    """Rows of leverage 1, where these leave some coefficient without a robust error."""
    one_cluster: tuple[str, ...] = ()
    """The coefficients that cannot be estimated without some one cluster, and so have no clustered error."""

    @property
    def entry(self) -> ErrorKind:
        return ERRORS[self.kind]

    @property
    def cluster_columns(self) -> list[str]:
        return list(self.ways or filter(None, [self.cluster]))


@dataclass(frozen=True)
class Dropped:
    rows: int
    missing: dict[str, int]
    """For each column, how many of the dropped rows lack it. One row may count under several."""
    zero_weight: int = 0
    for_other_models: int = 0
    """Complete for this model, but dropped under `sample: common`."""
    lone: int = 0
    """Singletons: alone in a level of the absorbed effects."""
    all_zero: int = 0
    """In a Poisson model, of absorbed levels whose counts are all 0."""
    no_baseline: int = 0
    """In an event study, of cohorts that are not seen in the period before their start."""
    no_control: int = 0
    """In an event study, of periods in which no control is seen."""
    separated: int = 0
    """Under a likelihood, the rows whose response some terms predict perfectly."""
    filtered: int = 0
    """Left out by the model's own filter. These are not dropped, and so not among `rows`."""
    unmatched: tuple[int, ...] = ()
    """Without a match, in each join. Here and below, a row that lacks a value counts once, under its first cause."""
    lagged: int = 0
    """The period that a lag reads is absent or has no value."""
    undefined: int = 0
    incomplete: int = 0
    """The source has no value."""


@dataclass(frozen=True, kw_only=True)
class FitSummary:
    """A statistic that does not apply to the estimator is NaN."""

    n: int
    rank: int
    df_residual: int
    rss: float = nan
    sigma: float = nan
    rmse: float = nan
    r_squared: float = nan
    adj_r_squared: float = nan
    within_r_squared: float | None = None
    """R² of the variation that absorbed effects leave."""
    centred: bool
    """Whether R² is measured about the mean, as it is with an intercept."""
    exact: bool
    """The residuals are zero but for rounding."""
    f_statistic: float
    f_df: int
    f_p_value: float
    log_likelihood: float = nan
    aic: float = nan
    bic: float = nan
    pseudo_r_squared: float | None = None
    """McFadden's."""
    auc: float | None = None
    residual_quartiles: tuple[float, ...]
    """Minimum, the three quartiles and maximum of √w·e."""


@dataclass(frozen=True)
class FTest:
    """A Wald test. Where `df_residual` is infinite the statistic is χ², which is `df` times F."""

    df: int
    df_residual: float
    statistic: float
    p_value: float
    sum_squares: float = nan
    """Only with classical errors."""
    resampled: bool = unpublished(default=False)
    """The p-value is the bootstrap's."""


@dataclass(frozen=True, kw_only=True)
class Hypothesis(FTest):
    restrictions: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Comparison(FTest):
    restricted: str
    full: str


@dataclass(frozen=True, kw_only=True)
class FunctionEstimate(Estimate):
    expression: str


@dataclass(frozen=True)
class Scenario:
    """Mean predictions over the model's rows, in the response's own units. The error and the test are the change's."""

    changes: dict[str, str]
    baseline: float
    estimate: float
    change: float
    std_error: float
    p_value: float
    conf_low: float
    conf_high: float
    undefined: dict[str, int]
    """For each variable that the changes leave without a value, in how many rows. There is then no estimate."""
    outside: dict[str, float]
    """For each predictor that they take beyond the range of the model's rows, in what share of the rows."""
    unused: tuple[str, ...]
    """The changed columns that no predictor rests on."""


@dataclass(frozen=True)
class Forecast:
    estimate: float
    conf_low: float
    conf_high: float
    pred_low: float
    pred_high: float


@dataclass(frozen=True, kw_only=True)
class Prediction(Forecast):
    inputs: dict[str, float | str]
    outside: tuple[str, ...] = ()
    """The inputs that lie outside the range of the model's rows."""
    natural: Forecast | None = None
    """For a logged response, the forecast in the unlogged units."""
    row: int | None = None
    label: str | None = None
    """In a file of new rows, the row's number from 1, and the text of its `row_label`."""
    unknown: str | None = None
    """The variable that leaves it with no prediction: missing, undefined, or a level that the model lacks."""


@dataclass(frozen=True, kw_only=True)
class Effect(Estimate):
    """What one predictor does to the response, on the response's scale as modelled."""

    column: str
    kind: str
    """`slope`: the column enters once, as itself; this is its coefficient.
    `log`: it enters once, as log, log2 or log10; this is the coefficient per unit of its natural logarithm.
    `level`: a category that enters once; this level against the reference.
    `average_slope`, `average_level`: anything else, as the average marginal effect over the model's rows."""
    level: str | None = None
    reference: str | None = None
    binary: bool = False
    """A numeric column that holds only 0 and 1."""
    spread: float = nan
    """A numeric column's standard deviation over the model's rows."""
    interacts: tuple[str, ...] = ()
    """The other columns on which the effect depends."""
    curved: bool = False
    """The model lets the slope change along the column itself."""
    relative: tuple[float, ...] = unpublished(default=())
    """Under a log link, exp(d) − 1 and its interval's ends, where d is the average effect on the linear predictor."""
    turning_point: float = nan
    """Where a plain quadratic with no interaction turns, if that is inside the data."""
    peaks: bool = unpublished(default=False)
    """Whether that is its highest point, rather than its lowest."""


@dataclass(frozen=True)
class Matrices:
    """The walkthrough. With weights, X and y are √w·X and √w·y. All but `x` and `singular_xtx` omit aliased columns."""

    terms: tuple[str, ...]
    rows: tuple[int, ...]
    """The positions, from 0, of the rows held: all of up to 5,000, else the first and last ten."""
    x: Array
    y: Array
    singular_xtx: Array | None
    """X'X with the aliased columns in it, where there are any."""
    xtx: Array
    xtx_inverse: Array
    xty: Array
    coefficients: Array
    """(X'X)⁻¹X'y, computed as written."""
    solver_difference: float
    """Its largest difference from the QR solution, relative to the largest coefficient."""
    fitted: Array
    residuals: Array
    covariance: Array
    """The covariance of the coefficients, under the model's kind of standard error."""
    mean: float
    tss: float
    ess: float
