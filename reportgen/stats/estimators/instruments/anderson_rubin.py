"""Anderson and Rubin's test of one endogenous term and its confidence set, which hold however weak the instruments.

The test of a value b is the F of the instruments in the regression of y − b·x on them. Its moments are linear in b
and their covariance quadratic, so three regressions give the test of every value.
"""

import itertools
from collections.abc import Callable
from dataclasses import replace
from math import inf, nan

import numpy as np
from scipy import linalg, special

from reportgen.stats.covariance.sandwich import Covariance, sandwich
from reportgen.stats.covariance.two_way import clipped
from reportgen.stats.estimators.linear import with_residuals
from reportgen.stats.estimators.results import AndersonRubin
from reportgen.stats.fitted import Fitted
from reportgen.stats.inference.coefficients import wald
from reportgen.stats.results import Array
from reportgen.workers import in_threads

_PROBES = 64


def instrument_moments(fitted: Fitted, count: int) -> Array:
    """The response's coordinates on an orthonormal basis of the last `count` columns, net of the others."""
    return np.asarray(linalg.solve_triangular(fitted.bread_root[-count:, -count:], fitted.coefficients[-count:]))


def anderson_rubin(reduced_form: Fitted, first_stage: Covariance, count: int, confidence: float) -> AndersonRubin:
    """The test and its set, from the reduced form and the first stage. Their last `count` columns are instruments."""
    choice = first_stage.choice
    # The two regressions have the same columns, and so the same decisive rows or clusters.
    reduced = replace(sandwich(reduced_form, choice), decisive_shifts=first_stage.decisive_shifts)
    test = wald(reduced, np.eye(len(reduced_form.names))[-count:])
    if np.isnan(test.statistic):
        return AndersonRubin(**vars(test), intervals=None, conf_low=nan, conf_high=nan)
    y, x = (instrument_moments(cov.fitted, count) for cov in (reduced, first_stage))
    # With b = centre + unit·t, about the estimate and on the scale of its error, the powers of t are of like size.
    centre = float(x @ y / (x @ x))
    residuals = reduced.fitted.residuals - centre * first_stage.fitted.residuals
    at_centre = with_residuals(reduced_form, residuals)
    unit = float(np.sqrt(at_centre.dispersion / (x @ x))) or 1.0
    at_one = with_residuals(reduced_form, residuals - unit * first_stage.fitted.residuals)
    # The meat is a quadratic in t, known from its leading term and its values at 0 and 1.
    constant, meat_at_one = in_threads(lambda fit: _meat(sandwich(fit, choice)), (at_centre, at_one), reduced_form.n)
    square = _meat(first_stage) * unit**2
    meats = constant, meat_at_one - constant - square, square
    moments = y - centre * x, -unit * x
    critical = count * float(special.fdtri(count, test.df_residual, confidence))

    def accepts(angle: float) -> bool:
        t = np.tan(angle)
        meat = clipped(reduced.fitted, meats[0] + t * (meats[1] + t * meats[2]))
        moment = moments[0] + t * moments[1]
        return bool(np.linalg.eigvalsh(critical * meat[-count:, -count:] - np.outer(moment, moment))[0] >= 0)

    crossings = _crossings(moments, [critical * meat[-count:, -count:] for meat in meats])
    intervals = tuple((centre + unit * low, centre + unit * high) for low, high in _intervals(accepts, crossings))
    low, high = (intervals[0][0], intervals[-1][1]) if intervals else (nan, nan)
    return AndersonRubin(**vars(test), intervals=intervals, conf_low=low, conf_high=high)


def _meat(cov: Covariance) -> Array:
    """The meat before any negative eigenvalues are clipped, so that it is a quadratic in the residuals."""
    if cov.meat is None:
        return np.eye(cov.fitted.kernel.rank) * cov.fitted.dispersion
    return cov.meat if cov.unclipped is None else cov.unclipped


def _crossings(moments: tuple[Array, Array], limits: list[Array]) -> Array:
    """Each t at which limit(t) − m(t)·m(t)' is singular, as it is where the statistic crosses its critical value.

    They are the eigenvalues of that quadratic, so an interval is found however narrow it is.
    """
    m0, m1 = moments
    products = np.outer(m0, m0), np.outer(m0, m1) + np.outer(m1, m0), np.outer(m1, m1)
    a0, a1, a2 = np.subtract(limits, products) / np.abs(products[2]).max()
    identity, zero = np.eye(len(m0)), np.zeros_like(a0)
    roots = linalg.eigvals(np.block([[zero, identity], [-a0, -a1]]), np.block([[identity, zero], [zero, a2]]))
    return np.asarray(roots[np.isfinite(roots) & (roots.imag == 0)].real)


def _intervals(accepts: Callable[[float], bool], crossings: Array) -> list[tuple[float, float]]:
    """The accepted intervals of t, by bisection on the angle arctan(t), which reaches both ends of the line."""
    edges = np.union1d(np.arctan(crossings), np.linspace(-np.pi / 2, np.pi / 2, _PROBES))
    probes = [(angle, accepts(angle)) for angle in (edges[0], *(edges[:-1] + edges[1:]) / 2, edges[-1])]
    ends = [-inf] if probes[0][1] else []
    for (low, at_low), (high, at_high) in itertools.pairwise(probes):
        if at_low != at_high:
            for _ in range(50):
                middle = (low + high) / 2
                low, high = (middle, high) if accepts(middle) == at_low else (low, middle)
            ends.append(float(np.tan(low)))
    return list(zip(ends[::2], [*ends[1::2], inf], strict=False))
