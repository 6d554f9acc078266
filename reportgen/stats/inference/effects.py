"""What each predictor does to the response: average marginal effects, and the curve of average predictions."""

import math
from dataclasses import replace
from typing import Any

import numpy as np

from reportgen.data.table import BOOLEAN_LEVELS, Numbers
from reportgen.expressions.syntax import Name, Operation
from reportgen.stats.arrays import quiet, rowwise, standard_deviation
from reportgen.stats.covariance.sandwich import Covariance
from reportgen.stats.fitted import Fitted
from reportgen.stats.inference.delta import Linearized, delta_method
from reportgen.stats.inference.predictors import Predictor, predictors
from reportgen.stats.links import IDENTITY, LOG
from reportgen.stats.plots.binning import MAX_PANELS, noting_omitted, panel_of_levels
from reportgen.stats.plots.plot import Band, Plot
from reportgen.stats.results import Effect
from reportgen.stats.smearing import log_base


@quiet
def marginal_effects(cov: Covariance, confidence: float) -> dict[str, Effect]:
    """Average marginal effects: exact derivatives, or differences from 0 or the reference level, under the weights."""
    effects = _tested_effects(cov, confidence)
    if cov.fitted.link is LOG:
        on_logs = _tested_effects(replace(cov, fitted=replace(cov.fitted, link=IDENTITY)), confidence)
        ratios = (np.expm1([effect.estimate, effect.conf_low, effect.conf_high]).tolist() for effect in on_logs)
        effects = [replace(effect, relative=tuple(ratio)) for effect, ratio in zip(effects, ratios, strict=True)]
    return {name: effect for effect in effects for name in _names(effect)}


def _tested_effects(cov: Covariance, confidence: float) -> list[Effect]:
    tested = []
    for predictor in predictors(cov.fitted.design):
        effects, functions = effects_of(cov.fitted, predictor, per_log=False)
        tests = delta_method(cov, functions, confidence)
        tested += [replace(effect, **vars(test)) for effect, test in zip(effects, tests, strict=True)]
    return tested


def _names(effect: Effect) -> list[str]:
    """A true-or-false column is both a factor and a column of 0 and 1, so its effect has the name of each."""
    if effect.level is None:
        return [effect.column]
    as_factor = f"{effect.column}[{effect.level}]"
    return [as_factor, effect.column] if (effect.reference, effect.level) == BOOLEAN_LEVELS else [as_factor]


def effects_of(fitted: Fitted, predictor: Predictor, per_log: bool) -> tuple[list[Effect], Linearized]:
    """A predictor's untested effects, and their functions. With `per_log`, a logged column's is per unit of log."""
    effect = Effect(column=predictor.name, kind="slope", binary=predictor.is_binary, interacts=predictor.interacts)
    by_row = fitted.absorbed is not None and fitted.link is not IDENTITY
    if predictor.factor:
        reference, *levels = predictor.factor.levels
        kind = "level" if predictor.stands_alone and not predictor.interacts else "average_level"
        effects = [replace(effect, kind=kind, level=level, reference=reference) for level in levels]
        means = predictor.at(fitted, predictor.grid, by_row)
        return effects, means[1:] - means[0]
    node, itself = predictor.variables[0].node, Name(predictor.name)
    values, fixed_slope = predictor.design.lazy_numbers(predictor.name), None
    base = log_base(node) if isinstance(node, Operation) and node.operands == (itself,) and per_log else None
    if base and len(predictor.variables) == 1:
        effect, values = replace(effect, kind="log"), rowwise(np.log, values)
        fixed_slope = 1 / math.log(base)
    elif predictor.stands_alone and node == itself:
        fixed_slope = 1.0
    else:
        effect = replace(effect, kind="average_slope", **_shape(replace(fitted, link=IDENTITY), predictor))
    if predictor.is_binary:
        function = np.diff(predictor.at(fitted, Numbers(predictor.ends), by_row), axis=0)
    else:
        function = predictor.slope(fitted, fixed_slope, by_row)
    return [replace(effect, spread=standard_deviation(values))], function


def _shape(fitted: Fitted, predictor: Predictor) -> dict[str, Any]:
    """Curvature and any turning point, told by constant first or second differences, however the formula is spelt."""
    if predictor.interacts or any(variable.levels for variable in predictor.variables):
        return {}
    gradients, (low, high) = predictor.at(fitted, predictor.grid)[:, 1:], predictor.ends
    noise = 1e-12 * np.abs(gradients).max(axis=0)
    straight, quadratic = ((np.abs(np.diff(gradients, order, axis=0)) <= noise).all() for order in (2, 3))
    if straight or not quadratic:
        return {"curved": not straight}
    ends = gradients[[0, -1]] - gradients[len(gradients) // 2]
    left, right = ends @ fitted.aliasing.padded(fitted.coefficients)
    # The vertex of the parabola through (−1, left), (0, 0) and (1, right).
    vertex = (left - right) / (2 * (left + right))
    if not (abs(vertex) < 1 and fitted.aliasing.estimable(ends).all()):
        return {"curved": True}
    turning_point = float((low + high) / 2 + vertex * (high - low) / 2)
    return {"curved": True, "turning_point": turning_point, "peaks": bool(left + right < 0)}


@quiet
def effect_panels(cov: Covariance, confidence: float) -> tuple[Plot, ...]:
    """The mean prediction over the model's rows, with one predictor set to each of its values in turn."""
    design, link = cov.fitted.design, cov.fitted.link
    candidates, panels = predictors(design), []
    for predictor in candidates[:MAX_PANELS]:
        means, panel = predictor.at(cov.fitted, predictor.grid), Plot(predictor.name)
        if predictor.factor:
            shown, panel = panel_of_levels(predictor.name, predictor.factor.take(design.locate()))
            x, means = np.arange(len(shown), dtype=float), means[shown]
        else:
            x = np.linspace(predictor.ends[0], predictor.ends[1], len(means))
        # The band is made on the linear predictor's scale, so that it stays among the possible means.
        eta = link.predictor(means[:, :1])
        curve = delta_method(replace(cov, resample=None), np.hstack([eta, means[:, 1:] / link.slope(eta)]), confidence)
        low, middle, high = link.mean(np.array([(row.conf_low, row.estimate, row.conf_high) for row in curve]).T)
        if np.isfinite(middle).any():
            panels.append(replace(panel, band=Band(x, low, middle, high)))
    return noting_omitted(panels, len(candidates) - MAX_PANELS)
