"""What a selection returns."""

from dataclasses import dataclass
from math import nan


@dataclass(frozen=True)
class Step:
    action: str
    """start, add or drop; for best_subset, `best` with the best model of each size."""
    terms: tuple[str, ...]
    """The term that moved; for start and best, the model's terms."""
    rss: float
    ess: float
    r_squared: float
    adj_r_squared: float
    sigma: float
    aic: float
    bic: float
    cp: float
    p_value: float = nan
    """The p-value of the partial F test of the term that moved."""


@dataclass(frozen=True)
class Selection:
    terms: tuple[str, ...]
    aic: float
    bic: float
    cp: float
    steps: tuple[Step, ...]
