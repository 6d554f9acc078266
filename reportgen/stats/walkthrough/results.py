"""What estimators and kinds of error add to the walkthrough. Field names are those of the JSON.

Rows are those that `Matrices.rows` lists, and aliased columns are left out.
"""

from dataclasses import dataclass

from reportgen.stats.results import Array, Matrices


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
    """Every row's working weight at the start: μ′² over the variance."""
    multiplier: float
    """μ′ over the variance, which is 1 but for probit."""
    score: Array
    """X'w(y − μ) times `multiplier`."""
    information: Array
    """X'wX times `weight`."""
    information_inverse: Array
    coefficients: Array
    """After the step: `start` plus the inverse times the score."""


@dataclass(frozen=True)
class Maximum:
    """Each row at the likelihood's maximum."""

    y: Array
    means: Array
    weights: Array
    """The working weights, times any weights that the config gives."""
    multipliers: Array
    """A row's score is its row of X times this."""
    working_response: Array


@dataclass(frozen=True)
class Demeaned:
    """Some columns before the within transformation, and their fit on the absorbed effects' dummies."""

    data: Array
    fitted: Array


@dataclass(frozen=True)
class WithinStep:
    levels: Array
    """Each row's level in each set of absorbed effects, numbered from 1."""
    y: Demeaned
    x: Demeaned
    z: Demeaned | None


@dataclass(frozen=True)
class FirstStep:
    """The first stage of 2SLS. The second is `Steps.regression`, whose X is Z times `coefficients`."""

    terms: tuple[str, ...]
    """The columns of Z: the exogenous terms, and then the instruments."""
    x: Array
    z: Array
    ztz: Array
    ztz_inverse: Array
    ztx: Array
    coefficients: Array


@dataclass(frozen=True)
class Sandwich:
    """The covariance is `factor` times bread · meat · bread, with the bread from `Steps.regression` or `matrices`."""

    scores: Array
    """A row's scores are its row of X times its residual; under HC2 and HC3, enlarged for its `leverage`."""
    leverage: Array | None
    clusters: Array | None
    """Each row's cluster in each way, numbered from 1."""
    sums: Array | None
    """Under one-way clustering, each cluster's summed scores; past 5,000 clusters, the first and last ten."""
    ways: tuple[Array, ...] | None
    """Under two-way clustering, the meat of each way and then that of their intersection."""
    clipped: bool
    """Whether negative eigenvalues were set to 0, so that the meat is not the first two less the third."""
    meat: Array
    parameters: int
    """The k in the small-sample `factor`."""
    groups: int | None
    """The G in the factor, where it has one: the number of clusters, or of times."""
    factor: float


@dataclass(frozen=True)
class Steps:
    """A step that the model does not take is None."""

    regression: Matrices | None
    """The least-squares step that the estimator ends in, unless that is the whole model and so in `matrices`."""
    weights: Array | None
    """The weights that the config gives the model."""
    within: WithinStep | None
    first_stage: FirstStep | None
    maximum: Maximum | None
    averages: Array | None
    """For an event study, the matrix that turns the regression's coefficients into the model's."""
    sandwich: Sandwich | None
