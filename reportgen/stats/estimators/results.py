"""What absorbed effects, instruments, events and likelihoods add to the results. Field names are those of the JSON."""

from dataclasses import dataclass

from reportgen.stats.results import Array, DesignColumn, Estimate, FTest, unpublished


@dataclass(frozen=True)
class AbsorbedSet:
    levels: int


@dataclass(frozen=True, kw_only=True)
class FirstStage(FTest):
    """The test is of the excluded instruments."""

    coefficients: dict[str, Estimate]
    partial_r_squared: float
    """The instruments' share of what the other terms leave unexplained."""


@dataclass(frozen=True)
class Overidentification:
    test: str
    """`sargan` or `hansen`."""
    df: int
    statistic: float
    p_value: float


@dataclass(frozen=True, kw_only=True)
class AndersonRubin(FTest):
    """The test is that the endogenous term has no effect."""

    intervals: tuple[tuple[float, float], ...] | None
    """The values that the test accepts, which may be unbounded or none. None where there is no test."""
    conf_low: float
    conf_high: float


@dataclass(frozen=True)
class Instruments:
    excluded: tuple[str, ...]
    """The instruments' columns."""
    first_stage: dict[str, FirstStage]
    """For each endogenous column."""
    endogeneity: FTest
    least_squares: dict[str, Estimate]
    """The same model without instruments."""
    overidentification: Overidentification | None
    """Only with more instruments than endogenous columns."""
    anderson_rubin: AndersonRubin | None
    """Only with one endogenous column, and not for an exact fit."""
    columns: dict[str, DesignColumn] = unpublished()
    """What each of the instruments' columns is made of."""


@dataclass(frozen=True)
class EventStudy:
    periods: dict[str, int]
    """For each of the event's terms, the periods since the start."""
    average: Estimate
    pre_trend: FTest
    cohorts: int
    control_units: int


@dataclass(frozen=True)
class NewtonStep:
    """The walkthrough of a likelihood: one step of Fisher's scoring, which for logit and Poisson is Newton's method."""

    terms: tuple[str, ...]
    rows: tuple[int, ...]
    """The positions of the rows that `x` and `y` hold, as in `Matrices`. Neither is weighted."""
    x: Array
    y: Array
    start: Array
    """Slopes of 0, and the intercept that gives the response's mean."""
    mean: float
    """Every row's μ at the start."""
    weight: float
    """Every row's working weight there: μ′² over the variance."""
    score: Array
    """X'w(y − μ) times μ′ over the variance, which is 1 but for probit."""
    information: Array
    """X'wX times `weight`."""
    information_inverse: Array
    coefficients: Array
    """After the step: `start` plus the inverse times the score."""
