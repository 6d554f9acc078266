"""Every estimator, kind of standard error, test, figure and language, each named once.

The config's allowed names and its schema follow from these tables, so they import nothing heavy: an entry says which
module of stats/ holds its function, and that module is imported when a run first needs it.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, Literal

LANGUAGE_FOLDER = Path(__file__).parent / "report" / "languages"
LANGUAGES = sorted(file.stem for file in LANGUAGE_FOLDER.glob("*.yaml"))
MAX_SHAPIRO_ROWS = 5_000
MAX_SLOW_INTERVALS = 100
"""How many predictions get an interval with absorbed effects or a bootstrap, where each takes a pass over the data."""
ResponseKind = Literal["number", "binary", "count"]


@dataclass(frozen=True)
class Entry:
    code: str
    """Where its function is, under stats/: `module:function`, or `module` if the function has the entry's name."""

    def function(self, name: str) -> Callable[..., Any]:
        module, _, function = self.code.partition(":")
        resolved: Callable[..., Any] = resolve_name(f"reportgen.stats.{module}:{function or name}")
        return resolved


@dataclass(frozen=True)
class Diagnostic(Entry):
    """A diagnostic figure. `TestEntry` extends it for a test."""

    default: Literal["always", "series", "never"] = "never"
    """When it is shown without being asked for."""
    min_df: int = 1
    """The residual degrees of freedom that it needs. An exact fit has none."""
    needs_leverage: bool = False


@dataclass(frozen=True)
class TestEntry(Diagnostic):
    takes: Literal["fitted", "ordered", "rows", "in_time"] = "fitted"
    """The attribute of `Diagnosis` that the function is given."""
    min_rows: int = 3
    max_rows: int | None = None
    needs_predictors: bool = False
    needs_panel: bool = False
    needs_long_levels: bool = False
    """It misleads where the levels of absorbed effects have few rows each."""


@dataclass(frozen=True)
class Estimator(Entry):
    """Its function takes a `Design` and returns a `Fitted`. The other fields say what applies to it."""

    title: str
    """How an error message names it."""
    errors: Collection[str]
    options: Collection[str]
    """Which of `OPTIONS` a model may set."""
    parts: Collection[str]
    """Which of `assumptions`, `collinearity`, `influence`, `matrices` and `newton_step` its results hold."""
    tests: Collection[str]
    figures: Collection[str]
    statistics: Collection[str]
    """Which of `STATISTICS` its column in the table of models may hold."""
    default_errors: str = "classical"
    response: ResponseKind = "number"
    scale: Literal["response", "log_odds", "probit", "log"] = "response"
    """What a coefficient is a change in."""
    is_ordinary: bool = False
    """Plain least squares, which the table of models need not name."""


@dataclass(frozen=True)
class ErrorKind(Entry):
    """Its function takes a `Fitted` and an `ErrorChoice`."""

    phrase: str | None = None
    """Its key in the language files, where it shares one with other kinds."""
    is_robust: bool = True
    """It allows for heteroskedasticity."""
    leverage_power: float = 0
    """Each residual is divided by this power of 1 − h."""
    pairs: Literal["rows", "times"] | None = None
    """What its lags pair: the rows of one series or unit, or whole times."""


@dataclass(frozen=True)
class ErrorChoice:
    """A model's `se`: a name in `ERRORS`, with its settings."""

    kind: str = "classical"
    clusters: tuple[str, ...] = ()
    lags: int | None = None
    draws: int | None = None
    each_way: bool = False
    """In two-way clustering, give each way its own G/(G − 1), as sandwich and statsmodels do. Marking accepts this."""

    @property
    def entry(self) -> ErrorKind:
        return ERRORS[self.kind]


OPTIONS = ("weights", "hypotheses", "estimates", "scenarios", "predict", "effects", "select")

CRITERIA = ("aic", "bic", "log_likelihood")
STATISTICS = (
    "n", "clusters", "r_squared", "adj_r_squared", "within_r_squared", "pseudo_r_squared", "auc", "sigma", "rmse",
    "f_statistic", "chi_squared", "first_stage", "overidentification", "pre_trend", *CRITERIA,
)  # fmt: skip
"""The last rows of the table of models, in their usual order."""
_OF_SQUARES = ("n", "clusters", "r_squared", "adj_r_squared", "sigma", "rmse", "f_statistic")
_OF_LIKELIHOODS = ("n", "clusters", "pseudo_r_squared", "chi_squared", *CRITERIA)

_ROBUST = ErrorKind("covariance.kinds:robust", "robust")
ROW_ERRORS = {
    "classical": ErrorKind("covariance.kinds", is_robust=False),
    "HC0": _ROBUST,
    "HC1": _ROBUST,
    "HC2": replace(_ROBUST, leverage_power=0.5),
    "HC3": replace(_ROBUST, leverage_power=1),
}
"""The kinds that `se` names in one word."""
ERRORS = {
    **ROW_ERRORS,
    "cluster": ErrorKind("covariance.kinds"),
    "two_way": ErrorKind("covariance.two_way"),
    "bootstrap": ErrorKind("covariance.bootstrap"),
    "newey_west": ErrorKind("covariance.panel", pairs="rows"),
    "driscoll_kraay": ErrorKind("covariance.panel", pairs="times"),
}

_VARIANCE = TestEntry("diagnostics.auxiliary", needs_predictors=True, needs_long_levels=True)
_NORMALITY = TestEntry("diagnostics.normality", takes="ordered", needs_long_levels=True)
RESIDUAL_TESTS = {
    "breusch_pagan": replace(_VARIANCE, default="always"),
    "koenker": replace(_VARIANCE, default="always"),
    "white": _VARIANCE,
    "shapiro_wilk": replace(_NORMALITY, default="always", max_rows=MAX_SHAPIRO_ROWS),
    "kolmogorov_smirnov": replace(_NORMALITY, min_rows=5),
    "cramer_von_mises": replace(_NORMALITY, min_rows=8),
    "anderson_darling": replace(_NORMALITY, default="always", min_rows=8),
    "jarque_bera": _NORMALITY,
    "durbin_watson": TestEntry("diagnostics.serial", "series", takes="in_time"),
    "breusch_godfrey": TestEntry("diagnostics.serial", "series", takes="in_time", min_df=2),
    "wooldridge": TestEntry("diagnostics.serial", "series", takes="in_time", min_df=2, needs_panel=True),
    "reset": TestEntry("diagnostics.auxiliary", "always", needs_predictors=True),
    "outlier": TestEntry("diagnostics.influence", "always", takes="rows", min_df=2, needs_leverage=True),
}
BINARY_TESTS = {"hosmer_lemeshow": TestEntry("diagnostics.calibration", "always", min_rows=30)}
COUNT_TESTS = {"dispersion": TestEntry("diagnostics.calibration", "always", needs_long_levels=True)}
TESTS = {**RESIDUAL_TESTS, **BINARY_TESTS, **COUNT_TESTS}

RESIDUAL_FIGURES = {
    "residuals_fitted": Diagnostic("plots.residuals", "always"),
    "qq": Diagnostic("plots.residuals", "always", needs_leverage=True),
    "scale_location": Diagnostic("plots.residuals", "always", needs_leverage=True),
    "residual_histogram": Diagnostic("plots.residuals", "always"),
    "leverage": Diagnostic("plots.influence", "always", min_df=2, needs_leverage=True),
    "cooks_distance": Diagnostic("plots.influence", "always", needs_leverage=True),
    "standardized_residuals": Diagnostic("plots.influence", "series", needs_leverage=True),
    "studentized_fitted": Diagnostic("plots.influence", min_df=2, needs_leverage=True),
    "observed_fitted": Diagnostic("plots.residuals", min_df=0),
    "residual_box": Diagnostic("plots.residuals"),
    "dffits": Diagnostic("plots.influence", min_df=2, needs_leverage=True),
    "autocorrelation": Diagnostic("plots.residuals", "series"),
    "fit_spread": Diagnostic("plots.residuals"),
    "dfbetas": Diagnostic("plots.influence", min_df=2, needs_leverage=True),
    "added_variable": Diagnostic("plots.residuals", min_df=0),
    "component_residual": Diagnostic("plots.residuals"),
}
BINARY_FIGURES = dict.fromkeys(("calibration", "roc", "binned_residuals"), Diagnostic("plots.calibration", "always"))
COUNT_FIGURES = dict.fromkeys(("count_frequencies", "binned_residuals"), Diagnostic("plots.calibration", "always"))
INSTRUMENT_FIGURES = {"first_stage": Diagnostic("plots.first_stage", "always", min_df=0)}
FIGURES = {
    "coefficients": Diagnostic("", "always"),
    **INSTRUMENT_FIGURES,
    **BINARY_FIGURES,
    **COUNT_FIGURES,
    **RESIDUAL_FIGURES,
}
"""Each function takes a `Panels` and returns panels. The report draws `coefficients` from the estimates alone."""

_BINARY = Estimator(
    "estimators.likelihood",
    "a logit or probit model",
    errors=(*ROW_ERRORS, "cluster", "two_way", "newey_west", "driscoll_kraay"),
    options=[option for option in OPTIONS if option != "select"],
    parts=("collinearity", "influence", "newton_step"),
    tests=BINARY_TESTS,
    figures=(*BINARY_FIGURES, "cooks_distance"),
    statistics=(*_OF_LIKELIHOODS, "auc"),
    response="binary",
)
FAMILIES = {
    "linear": Estimator(
        "estimators.linear",
        "least squares",
        errors=ERRORS,
        options=OPTIONS,
        parts=("assumptions", "collinearity", "influence", "matrices"),
        tests=RESIDUAL_TESTS,
        figures=RESIDUAL_FIGURES,
        statistics=(*_OF_SQUARES, *CRITERIA),
        is_ordinary=True,
    ),
    "logit": replace(_BINARY, scale="log_odds"),
    "probit": replace(_BINARY, scale="probit"),
    "poisson": replace(
        _BINARY,
        title="a Poisson model",
        tests=COUNT_TESTS,
        figures=(*COUNT_FIGURES, "cooks_distance"),
        default_errors="HC1",
        response="count",
        scale="log",
        statistics=_OF_LIKELIHOODS,
    ),
}
_ABSORBED = Estimator(
    "estimators.absorbed.within",
    "absorbed effects",
    errors=ERRORS,
    options=[option for option in OPTIONS if option != "select"],
    parts=("assumptions", "collinearity", "influence"),
    tests=RESIDUAL_TESTS,
    figures=RESIDUAL_FIGURES,
    statistics=(*_OF_SQUARES, "within_r_squared", *CRITERIA),
)
ESTIMATORS = {
    **FAMILIES,
    # No config names this one. Marking accepts its errors.
    "observed_probit": FAMILIES["probit"],
    "absorbed": _ABSORBED,
    "poisson_events": replace(
        FAMILIES["poisson"],
        code="estimators.absorbed.events",
        title="an event study of counts",
        parts=(),
        figures=COUNT_FIGURES,
        statistics=(*_OF_LIKELIHOODS, "pre_trend"),
        options=("weights", "hypotheses", "estimates"),
    ),
    "events": replace(
        _ABSORBED,
        code="estimators.absorbed.events",
        title="an event study",
        parts=(),
        tests=("durbin_watson", "wooldridge", "outlier"),
        figures=("residuals_fitted", "qq", "residual_histogram", "residual_box", "autocorrelation"),
        statistics=(*_ABSORBED.statistics, "pre_trend"),
        options=[option for option in OPTIONS if option not in ("predict", "select")],
    ),
    "instruments": replace(
        _ABSORBED,
        code="estimators.instruments.two_stage",
        title="instruments",
        statistics=(*_OF_SQUARES, "within_r_squared", "first_stage", "overidentification"),
        errors=[kind for kind in ERRORS if kind not in ("HC2", "HC3", "bootstrap")],
        parts=(),
        tests=(),
        figures=INSTRUMENT_FIGURES,
    ),
}
