"""What absorbed effects, instruments, events and likelihoods add to the results. Field names are those of the JSON."""

from dataclasses import dataclass

from reportgen.stats.results import DesignColumn, Estimate, FTest, unpublished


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
