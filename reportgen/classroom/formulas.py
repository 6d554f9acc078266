"""Each step of least squares by hand: the textbook's formulas, other accepted conventions, and the usual mistakes.

The key comes from `stats`. These formulas only retrace what a student may have done with their own numbers.
A formula's parameters name what it is computed from. The last two axes are a matrix, 1×1 for a scalar.
"""

import functools
import inspect
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np

from reportgen.classroom.homework import Key
from reportgen.classroom.numbers import rounded
from reportgen.classroom.paths import lookup, number_at
from reportgen.stats.results import Array


@dataclass(frozen=True)
class Formula:
    verdict: str
    """follows, convention or mistake."""
    reason: str
    compute: Callable[..., Array | list[Array]]
    is_shortcut: bool = False
    """Whether it skips a step. It then differs from the long way only where the student wrote one of its inputs."""

    @functools.cached_property
    def inputs(self) -> tuple[str, ...]:
        return tuple(inspect.signature(self.compute).parameters)

    def results(self, inputs: Iterable[Any]) -> list[Array]:
        """What the formula gives: one result, or several, as for each wrong number of degrees of freedom."""
        computed = self.compute(*inputs)
        return computed if isinstance(computed, list) else [computed]


def _inverse(matrix: Array) -> Array:
    try:
        return np.asarray(np.linalg.inv(matrix), float)
    except np.linalg.LinAlgError:
        return np.full_like(matrix, np.nan)


def _diagonal(matrix: Array) -> Array:
    return np.diagonal(matrix, axis1=-2, axis2=-1)[..., None]


def _mean(columns: Array) -> Array:
    return columns.mean(axis=-2, keepdims=True)


def _squares(columns: Array) -> Array:
    return (columns**2).sum(axis=-2, keepdims=True)


def _interval(coefficients: Array, margin: Array) -> Array:
    return coefficients + margin * np.array([-1.0, 1.0])


def _vif(xtx_inverse: Array, x: Array, c: int) -> Array:
    return _diagonal(xtx_inverse) * _squares(x - c * _mean(x)).mT


def _auxiliary(residuals: Array, regressors: Array) -> tuple[Array, Array]:
    """Breusch and Pagan's auxiliary regression, of e² over its mean on the regressors: its ESS and TSS."""
    scaled = residuals**2 / _mean(residuals**2) - 1
    centred = np.nan_to_num(regressors - _mean(regressors))
    centred = centred / np.maximum(np.abs(centred).max(axis=-2, keepdims=True), 1e-300)
    return _squares(centred @ (np.linalg.pinv(centred) @ scaled)), _squares(scaled)


_textbook = functools.partial(Formula, "follows", "follows")
_shortcut = functools.partial(_textbook, is_shortcut=True)
_convention = functools.partial(Formula, "convention")
_mistake = functools.partial(Formula, "mistake")

# n rows, k coefficients, c = 1 with an intercept and 0 without, p the significant figures asked for.
# t, normal and one_sided are the critical values in `Homework.critical`.
# Each list opens with the textbook's formula, and a quantity depends only on those above it.
FORMULAS: dict[str, list[Formula]] = {
    "xtx": [_textbook(lambda x: x.mT @ x)],
    "xty": [_textbook(lambda x, y: x.mT @ y)],
    "xtx_inverse": [
        _textbook(lambda xtx: _inverse(xtx)),
        _mistake("reciprocals", lambda xtx: 1 / xtx),
        _mistake("adjugate", lambda xtx: _inverse(xtx) * np.linalg.det(xtx)[..., None, None]),
    ],
    "coefficients": [
        _textbook(lambda xtx_inverse, xty: xtx_inverse @ xty),
        _shortcut(lambda xtx, xty: _inverse(xtx) @ xty),
        _mistake("rounded_inverse", lambda xtx_inverse, xty: [xtx_inverse.round(to) @ xty for to in range(2, 10)]),
        _mistake("rounded_inverse", lambda xtx_inverse, xty, p: [rounded(xtx_inverse, to) @ xty for to in range(2, p)]),
    ],
    "fitted": [_textbook(lambda x, coefficients: x @ coefficients)],
    "residuals": [_textbook(lambda y, fitted: y - fitted), _mistake("reversed", lambda y, fitted: fitted - y)],
    "rss": [
        _textbook(lambda residuals: _squares(residuals)),
        _textbook(lambda y, coefficients, xty: _squares(y) - coefficients.mT @ xty),
    ],
    "sigma2": [
        _textbook(lambda rss, n, k: rss / (n - k)),
        _mistake("n_for_df", lambda rss, n: rss / n),
        _mistake("wrong_df", lambda rss, n, k: [rss / (n - 1), rss / (n - k + 1), rss / (n - k - 1)]),
        _mistake("root_for_variance", lambda rss, n, k: np.sqrt(rss / (n - k))),
        _mistake("undivided", lambda rss: rss),
    ],
    "covariance": [
        _textbook(lambda sigma2, xtx_inverse: sigma2 * xtx_inverse),
        _mistake("n_for_df", lambda sigma2, xtx_inverse, n, k: sigma2 * (n - k) / n * xtx_inverse),
        _mistake("root_for_variance", lambda sigma2, xtx_inverse: np.sqrt(sigma2) * xtx_inverse),
    ],
    "std_errors": [
        _textbook(lambda covariance: np.sqrt(_diagonal(covariance))),
        _shortcut(lambda sigma2, xtx_inverse: np.sqrt(sigma2 * _diagonal(xtx_inverse))),
        _mistake("variance_for_error", lambda covariance: _diagonal(covariance)),
        _mistake("n_for_df", lambda covariance, n, k: np.sqrt(_diagonal(covariance) * (n - k) / n)),
        _mistake("no_sigma2", lambda xtx_inverse: np.sqrt(_diagonal(xtx_inverse))),
        _mistake("root_for_variance", lambda sigma2, xtx_inverse: np.sqrt(np.sqrt(sigma2) * _diagonal(xtx_inverse))),
    ],
    "tss": [
        _textbook(lambda y, c: _squares(y - c * _mean(y))),
        _textbook(lambda y, n, c, p: _squares(y) - c * n * rounded(_mean(y), p) ** 2),
        _convention("centred", lambda y: _squares(y - _mean(y))),
        _mistake("uncentred", lambda y: _squares(y)),
    ],
    "ess": [
        _textbook(lambda fitted, y, c: _squares(fitted - c * _mean(y))),
        _textbook(lambda coefficients, xty, y, n, c: coefficients.mT @ xty - c * n * _mean(y) ** 2),
        _textbook(lambda tss, rss: tss - rss),
        _shortcut(lambda tss, sigma2, n, k: tss - sigma2 * (n - k)),
        _mistake("unexplained", lambda rss: rss),
        _mistake("uncentred", lambda fitted: _squares(fitted)),
    ],
    "r_squared": [
        _textbook(lambda ess, tss: ess / tss),
        _textbook(lambda rss, tss: 1 - rss / tss),
        _shortcut(lambda sigma2, tss, n, k: 1 - sigma2 * (n - k) / tss),
        _convention("centred", lambda rss, y: 1 - rss / _squares(y - _mean(y))),
        _convention("percentage", lambda ess, tss: np.where((ess > 0) & (ess < tss), 100 * ess / tss, np.nan)),
        _mistake("adjusted", lambda rss, tss, n, k, c: 1 - rss / (n - k) * (n - c) / tss),
        _mistake("adjusted", lambda sigma2, tss, n, c: 1 - sigma2 * (n - c) / tss),
        _mistake("unexplained", lambda rss, tss: rss / tss),
        _mistake("correlation", lambda rss, tss: np.sqrt(1 - rss / tss)),
        _mistake("uncentred", lambda rss, y: 1 - rss / _squares(y)),
    ],
    "adj_r_squared": [
        _textbook(lambda r_squared, n, k, c: 1 - (1 - r_squared) * (n - c) / (n - k)),
        _textbook(lambda sigma2, tss, n, c: 1 - sigma2 * (n - c) / tss),
        _mistake("unadjusted", lambda r_squared: r_squared),
    ],
    "t_statistics": [
        _textbook(lambda coefficients, std_errors: coefficients / std_errors),
        _convention("absolute", lambda coefficients, std_errors: np.abs(coefficients / std_errors)),
        _mistake("variance_for_error", lambda coefficients, std_errors: coefficients / std_errors**2),
    ],
    "f_statistic": [
        _textbook(lambda r_squared, n, k, c: r_squared / (k - c) / (1 - r_squared) * (n - k)),
        _textbook(lambda ess, sigma2, k, c: ess / (k - c) / sigma2),
        _textbook(lambda ess, rss, n, k, c: ess / (k - c) / rss * (n - k)),
        _mistake("k_for_slopes", lambda r_squared, n, k: r_squared / k / (1 - r_squared) * (n - k)),
        _mistake("n_for_df", lambda r_squared, n, k, c: r_squared / (k - c) / (1 - r_squared) * n),
    ],
    "confidence_interval": [
        _textbook(lambda coefficients, std_errors, t: _interval(coefficients, t * std_errors)),
        _textbook(lambda coefficients, std_errors, t, p: _interval(coefficients, rounded(t * std_errors, p))),
        _convention(
            "table",
            lambda coefficients, std_errors, t: [
                _interval(coefficients, round(t, to) * std_errors) for to in (2, 3, 4)
            ],
        ),
        _mistake(
            "normal",
            lambda coefficients, std_errors, normal: [
                _interval(coefficients, z * std_errors) for z in (normal, round(normal, 2))
            ],
        ),
        _mistake(
            "one_sided", lambda coefficients, std_errors, one_sided: _interval(coefficients, one_sided * std_errors)
        ),
        _mistake("variance_for_error", lambda coefficients, std_errors, t: _interval(coefficients, t * std_errors**2)),
    ],
    "prediction": [
        _textbook(lambda new_x, coefficients: new_x @ coefficients),
        _mistake("no_intercept", lambda new_x, coefficients, c: new_x[..., c:] @ coefficients[..., c:, :]),
    ],
    "vif": [
        _textbook(lambda xtx_inverse, x, c: _vif(xtx_inverse, x, c)),
        _convention("rounding", lambda x, c, p: 1 / (1 - rounded(1 - 1 / _vif(_inverse(x.mT @ x), x, c), p))),
        _mistake("tolerance", lambda xtx_inverse, x, c: 1 / _vif(xtx_inverse, x, c)),
    ],
    "breusch_pagan": [
        _textbook(lambda residuals, fitted: _auxiliary(residuals, fitted)[0] / 2),
        _convention("koenker", lambda residuals, x, n: n * np.divide(*_auxiliary(residuals, x))),
        _convention("koenker_fitted", lambda residuals, fitted, n: n * np.divide(*_auxiliary(residuals, fitted))),
        _convention("on_regressors", lambda residuals, x: _auxiliary(residuals, x)[0] / 2),
    ],
}
SQUARE = ("xtx", "xtx_inverse", "covariance")
ON_REGRESSORS = ("koenker", "on_regressors")
"""The forms of Breusch and Pagan's test that have a degree of freedom for each regressor."""


def is_possible(topic: str, values: Array) -> Any:
    """Whether any data at all could give each entry."""
    if topic in SQUARE:
        return (values > 0) | ~np.eye(values.shape[-1], dtype=bool)
    if topic in ("rss", "sigma2", "std_errors", "tss", "ess", "f_statistic", "breusch_pagan"):
        return values > 0
    low, high = {"r_squared": (0, 1), "adj_r_squared": (-np.inf, 1), "vif": (1, np.inf)}.get(topic, (-np.inf, np.inf))
    return (low <= values) & (values <= high)


@functools.cache
def earlier_steps(topic: str) -> frozenset[str]:
    """All the steps from which some textbook route leads to this one."""
    routes = (formula for formula in FORMULAS[topic] if formula.verdict == "follows")
    inputs = {name for formula in routes for name in formula.inputs if name in FORMULAS}
    return frozenset(inputs).union(*map(earlier_steps, inputs))


def zero_below(topic: str, right: Array) -> Array:
    """The size below which an entry counts as zero, being only floating-point error."""
    if topic in SQUARE:
        return 1e-11 * np.sqrt(np.abs(np.outer(right.diagonal(), right.diagonal())))
    return np.full(right.shape, 1e-13 * (np.nanmax(np.abs(right)) or 1.0))


def right_answer(key: Key, topic: str) -> Array:
    right = key.value(topic)
    return np.where(np.abs(right) < zero_below(topic, right), 0.0, right)


def step_values(model: Any) -> dict[str, Any]:
    """Each step's value in one model's results JSON, with None for what is not there."""
    coefficients = lookup(model, ("coefficients",)) or {}
    terms = [term for term in coefficients if number_at(coefficients, (term, "estimate")) is not None]
    sigma = number_at(model, ("fit", "sigma"))

    def by_term(*fields: str) -> list[list[float | None]]:
        return [[number_at(coefficients, (term, field)) for field in fields] for term in terms]

    in_matrices = ("xtx", "xty", "xtx_inverse", "covariance", "tss", "ess", "fitted", "residuals")
    return {
        **{topic: lookup(model, ("matrices", topic)) for topic in in_matrices},
        **{topic: number_at(model, ("fit", topic)) for topic in ("rss", "r_squared", "adj_r_squared", "f_statistic")},
        "sigma2": None if sigma is None else sigma * sigma,
        "coefficients": by_term("estimate"),
        "std_errors": by_term("std_error"),
        "t_statistics": by_term("statistic"),
        "confidence_interval": by_term("conf_low", "conf_high"),
        "prediction": [number_at(row, ("estimate",)) for row in lookup(model, ("predictions",)) or ()],
        "vif": [number_at(model, ("collinearity", "vif", term)) for term in terms],
        "breusch_pagan": number_at(model, ("tests", "breusch_pagan", "statistic")),
    }
