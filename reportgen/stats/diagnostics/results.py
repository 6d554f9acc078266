"""What the diagnostics return."""

from dataclasses import dataclass
from math import nan

from reportgen.stats.inference.results import Driver
from reportgen.stats.results import Array, Row

TEST_LEVEL = 0.05
"""Tests of assumptions reject below this, whatever the intervals' confidence."""


@dataclass(frozen=True)
class Test:
    statistic: float = nan
    p_value: float = nan
    df: tuple[int, ...] = ()
    size: float = nan
    """How large the departure is, whatever the number of rows: the R² of the auxiliary regression for the tests of
    variance and for RESET, the first autocorrelation for those of serial correlation, and for those of normality
    √(skewness² + excess kurtosis²/4)."""
    row: Row | None = None
    """The outlier test's row."""
    by_cluster: "Test | None" = None
    """Where RESET rejects and the rows are clustered or persist over time, the test that allows for this."""


@dataclass(frozen=True)
class Skipped:
    skipped: str
    """exact_fit, too_few_rows, too_many_rows, no_predictors, too_many_terms or degenerate; for a serial test also
    needs_panel, no_panel, no_pairs, one_unit or unit_effects; with absorbed effects, short_levels or too_many_levels;
    and for Poisson, not_counts."""
    limit: int | None = None
    """The bound that was crossed, where there is one."""


@dataclass(frozen=True)
class Collinearity:
    vif: dict[str, float]
    """For each estimable design column but the intercept, or the column that stands in for it."""
    tolerance: dict[str, float]
    generalized_vif: dict[str, float]
    """GVIF^(1/df), which is on the scale of a VIF, for each column of the data. All the design columns made from it
    alone count together, and interactions are left out, so that what these create is passed over. The dummies of
    units and periods are partialled out first, as absorbed effects would be."""
    terms: tuple[str, ...]
    """The design columns of `variance_proportions`."""
    eigenvalues: Array
    condition_indices: Array
    variance_proportions: Array


@dataclass(frozen=True)
class Spread:
    """A column's standard deviation, before and after absorbed effects are taken out."""

    overall: float
    within: float
    share: float
    """The share of its variance that they leave."""


@dataclass(frozen=True)
class WithinVariation:
    response: Spread
    terms: dict[str, Spread]


@dataclass(frozen=True)
class Extreme:
    max: float
    row: int | None
    threshold: float
    flagged: int
    """How many rows pass the threshold."""


@dataclass(frozen=True)
class InfluentialRow:
    row: Row
    leverage: float
    studentized: float
    cooks_distance: float
    dffits: float
    dfbetas: float
    """The largest in size, with its sign."""
    dfbetas_term: str


@dataclass(frozen=True)
class Influence:
    leverage: Extreme
    studentized: Extreme
    cooks_distance: Extreme
    dffits: Extreme
    dfbetas: Extreme
    rows: tuple[InfluentialRow, ...]
    """Of the rows that pass any threshold, the ten with the largest Cook's distance."""


@dataclass(frozen=True)
class Assumptions:
    """What the findings rest on, whichever tests the config lists."""

    variance: Test | Skipped
    """Koenker's test."""
    form: Test | Skipped
    """RESET."""
    normality: Test | Skipped
    normality_test: str
    """shapiro_wilk, or anderson_darling where that has too many rows."""
    outlier: Test | Skipped
    serial: Test | Skipped | None
    """Only where the rows are a series or a panel."""
    serial_test: str
    """wooldridge in a panel of several units, or else breusch_godfrey."""
    robust: tuple[Driver, ...] | None
    """The model's `drivers` again under `robust_kind`, where its errors are classical and `variance` rejects, at 5% or
    at the level that `confidence` implies."""
    robust_kind: str
    """HC3; or with absorbed effects HC1, as their leverage makes HC3 too large."""
    strongest_row: InfluentialRow | None
    """The row with the largest Cook's distance."""
    without_row: tuple[Driver, ...] | None
    """The model's `drivers` again without that row, under the model's own errors."""
    leverage_one: int = 0
    """How many rows have a leverage of 1. They have no Cook's distance, yet some coefficient rests on each."""
    first_leverage_one: Row | None = None
