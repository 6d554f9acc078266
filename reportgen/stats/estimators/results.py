"""What absorbed effects, instruments, events and likelihoods add to the results. Field names are those of the JSON."""

from dataclasses import dataclass

from reportgen.stats.results import DesignColumn, Estimate, FTest, unpublished


@dataclass(frozen=True)
class AbsorbedSet:
    levels: int


@dataclass(frozen=True, kw_only=True)
class FirstStage(FTest):
    """One endogenous column's regression on the instruments, with the F test of the excluded ones."""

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
    """The test that the endogenous term has no effect, and the confidence set that inverts it."""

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
    """Wu and Hausman's test, in its control-function form."""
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
    """The average effect on the treated, over all their periods from the start on."""
    pre_trend: FTest
    cohorts: int
    control_units: int
