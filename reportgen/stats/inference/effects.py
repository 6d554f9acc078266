"""What each predictor does to the response: average marginal effects, and the curve of average predictions."""

import math
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from reportgen.data.table import BOOLEAN_LEVELS, Numbers
from reportgen.expressions.syntax import Name, Node, Operation, function_of
from reportgen.stats.arrays import count, extreme_rows, quiet, rowwise, standard_deviation
from reportgen.stats.covariance.sandwich import Covariance
from reportgen.stats.design.matrix import Term, TermColumns
from reportgen.stats.fitted import Fitted
from reportgen.stats.inference.averages import mean_slope
from reportgen.stats.inference.coefficients import estimates
from reportgen.stats.inference.levels import with_error_of_effects
from reportgen.stats.inference.predictors import Predictor, predictors
from reportgen.stats.links import IDENTITY, LOG
from reportgen.stats.plots.binning import MAX_PANELS, commonest_levels, noting_omitted
from reportgen.stats.plots.plot import Band, Plot
from reportgen.stats.results import Array, Effect

_LOG_BASES = {"log": math.e, "log2": 2.0, "log10": 10.0}
_CURVE_POINTS = 41


def log_base(node: Node) -> float | None:
    """The base, where the variable is a logarithm. log1p is none: its differences are not ratios."""
    while isinstance(node, Operation) and (function_of(node) == "I" or node.kind == "group"):
        node = node.operands[0]
    return _LOG_BASES.get(function_of(node) or "")


@quiet
def marginal_effects(cov: Covariance, confidence: float) -> dict[str, Effect]:
    """Exact derivatives, or differences from 0 or the reference level, averaged with the model's weights."""
    effects = _tested_effects(cov, confidence)
    if cov.fitted.link is LOG:
        on_logs = _tested_effects(replace(cov, fitted=replace(cov.fitted, link=IDENTITY)), confidence)
        ratios = (np.expm1([one.estimate, one.conf_low, one.conf_high]).tolist() for one in on_logs)
        effects = [replace(one, relative=tuple(ratio)) for one, ratio in zip(effects, ratios, strict=True)]
    return {name: one for one in effects for name in _names(one)}


def _tested_effects(cov: Covariance, confidence: float) -> list[Effect]:
    fitted, found = cov.fitted, []
    by_row = fitted.absorbed is not None and fitted.link is not IDENTITY
    for predictor in predictors(fitted.design):
        effects, rows = zip(*effects_of(fitted, replace(predictor, by_row=by_row), per_log=False), strict=True)
        gradients, by_rows = np.hsplit(np.array(rows), [fitted.design.width])
        values = np.array([one.estimate for one in effects])
        tests = estimates(cov, values, gradients, fitted.aliasing.estimable(gradients), confidence)
        for effect, test, gradient, row in zip(effects, tests, gradients, by_rows, strict=True):
            found.append(replace(effect, **vars(with_error_of_effects(cov, test, gradient, row, confidence))))
    return found


def _names(effect: Effect) -> list[str]:
    """A true-or-false column is both a factor and a column of 0 and 1, so its effect has the name of each."""
    if effect.level is None:
        return [effect.column]
    as_factor = f"{effect.column}[{effect.level}]"
    return [as_factor, effect.column] if (effect.reference, effect.level) == BOOLEAN_LEVELS else [as_factor]


def effects_of(fitted: Fitted, predictor: Predictor, per_log: bool) -> list[tuple[Effect, Array]]:
    """Each with its gradient, and not yet tested. With `per_log`, a logged column's is per unit of its logarithm."""
    return _levels(fitted, predictor) if predictor.factor else [_slope(fitted, predictor, per_log)]


def _levels(fitted: Fitted, predictor: Predictor) -> list[tuple[Effect, Array]]:
    assert predictor.factor is not None
    (values, gradients), (reference, *levels) = predictor.at_levels(fitted), predictor.factor.levels
    kind = "level" if predictor.stands_alone and not predictor.interacts else "average_level"
    effect = Effect(column=predictor.name, kind=kind, reference=reference, interacts=predictor.interacts)
    return [
        (replace(effect, level=level, estimate=values[at] - values[0]), gradients[at] - gradients[0])
        for at, level in enumerate(levels, 1)
    ]


def _slope(fitted: Fitted, predictor: Predictor, per_log: bool) -> tuple[Effect, Array]:
    node, itself, values = (
        predictor.variables[0].node,
        Name(predictor.name),
        predictor.design.own_numbers(predictor.name),
    )
    base = log_base(node) if isinstance(node, Operation) and node.operands == (itself,) and per_log else None
    (low, high), spread = (values[end] for end in extreme_rows(values)), standard_deviation(values)
    binary = bool(low == 0 and high == 1 and not count(rowwise(lambda value: value % 1, values)))
    derivatives: dict[Term, TermColumns] = {term: partial(predictor.derivatives, term) for term in predictor.terms}
    kind, shape = "average_slope", {}
    if (base and len(predictor.variables) == 1) or (predictor.stands_alone and node == itself):
        kind, slope = ("log", 1 / math.log(base)) if base else ("slope", 1.0)
        derivatives = {term: partial(predictor.steady_derivatives, term, slope) for term in predictor.terms}
    else:
        shape = _shape(replace(fitted, link=IDENTITY), replace(predictor, by_row=False), low, high)
    if binary:
        means, gradients = predictor.at(fitted, Numbers(np.array([0.0, 1.0])), 2)
        value, gradient = means[1] - means[0], gradients[1] - gradients[0]
    else:
        value, gradient = mean_slope(fitted, derivatives, predictor.by_row)
    effect = Effect(value, column=predictor.name, kind=kind, binary=binary, spread=spread, **shape)
    return replace(effect, interacts=predictor.interacts), gradient


def _shape(fitted: Fitted, predictor: Predictor, low: float, high: float) -> dict[str, Any]:
    """A line or a quadratic is known by its constant first or second differences, however the formula spells it."""
    if predictor.interacts or any(variable.levels for variable in predictor.variables):
        return {}
    rows = predictor.at(fitted, Numbers(np.linspace(low, high, _CURVE_POINTS)), _CURVE_POINTS)[1]
    noise = 1e-12 * np.abs(rows).max(axis=0)
    straight, quadratic = ((np.abs(np.diff(rows, order, axis=0)) <= noise).all() for order in (2, 3))
    if straight or not quadratic:
        return {"curved": not straight}
    ends = rows[[0, -1]] - rows[_CURVE_POINTS // 2]
    left, right = ends @ fitted.aliasing.padded(fitted.coefficients)
    offset = (left - right) / (2 * (left + right))
    if not (abs(offset) < 1 and fitted.aliasing.estimable(ends).all()):
        return {"curved": True}
    turning_point = float((low + high) / 2 + offset * (high - low) / 2)
    return {"curved": True, "turning_point": turning_point, "peaks": bool(left + right < 0)}


@quiet
def effect_panels(cov: Covariance, confidence: float) -> tuple[Plot, ...]:
    """The mean prediction over the model's rows, with one predictor set to each of its values in turn."""
    fitted, design, link = cov.fitted, cov.fitted.design, cov.fitted.link
    found, panels = predictors(design), []
    for predictor in found[:MAX_PANELS]:
        names: tuple[str, ...] = ()
        facts: dict[str, float] = {}
        if predictor.factor:
            shown, names, facts = commonest_levels(predictor.factor.take(design.locate()))
            x = np.arange(len(shown), dtype=float)
            means, gradients = (values[shown] for values in predictor.at_levels(fitted))
        else:
            values = design.numbers(predictor.name)
            x = np.linspace(values.min(), values.max(), _CURVE_POINTS)
            means, gradients = predictor.at(fitted, Numbers(x), len(x))
        # The band is made on the linear predictor's scale, so that it stays among the possible means.
        eta = link.predictor(means)
        gradients /= link.slope(eta)[:, None]
        curve = estimates(replace(cov, resample=None), eta, gradients, fitted.aliasing.estimable(gradients), confidence)
        low, middle, high = link.mean(np.array([(one.conf_low, one.estimate, one.conf_high) for one in curve]).T)
        if np.isfinite(middle).any():
            panels.append(Plot(predictor.name, band=Band(x, low, middle, high), categories=names, facts=facts))
    return noting_omitted(panels, len(found) - MAX_PANELS)
