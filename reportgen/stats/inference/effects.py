"""What each predictor does to the response: average marginal effects, and the curve of average predictions."""

import math
from dataclasses import replace
from math import nan
from typing import Any

import numpy as np

from reportgen.data.table import Numbers
from reportgen.expressions.syntax import Name, Node, Operation, function_of
from reportgen.stats.arrays import quiet, standard_deviation
from reportgen.stats.covariance.sandwich import Covariance
from reportgen.stats.inference.coefficients import estimates, testable, wald
from reportgen.stats.inference.predictors import Predictor, average_row, predictors
from reportgen.stats.plots.binning import MAX_PANELS, commonest_levels, noting_omitted
from reportgen.stats.plots.plot import Band, Plot
from reportgen.stats.results import Array, Effect

_LOG_BASES = {"log": math.e, "log2": 2.0, "log10": 10.0}
_CURVE_POINTS = 41
_MOST_RETESTED = 200
"""Past so many levels, the ANOVA's F is not computed a second time, as it would slow the report."""


def log_base(node: Node) -> float | None:
    """The base, where the variable is a logarithm. log1p is none: its differences are not ratios."""
    while isinstance(node, Operation) and (function_of(node) == "I" or node.kind == "group"):
        node = node.operands[0]
    return _LOG_BASES.get(function_of(node) or "")


def key_effects(cov: Covariance, confidence: float) -> tuple[Effect, ...]:
    """Each predictor's effect as a reader would put it: a logged one per unit of its logarithm."""
    return _effects(cov, confidence, per_log=True)


def marginal_effects(cov: Covariance, confidence: float) -> dict[str, Effect]:
    """Exact derivatives, or differences from the reference level, averaged over the rows without weights."""
    found = _effects(cov, confidence, per_log=False)
    return {one.column if one.level is None else f"{one.column}[{one.level}]": one for one in found}


@quiet
def _effects(cov: Covariance, confidence: float, per_log: bool) -> tuple[Effect, ...]:
    described: list[tuple[Array, dict[str, Any]]] = []
    design = cov.fit.design
    for predictor in predictors(design):
        common = {"column": predictor.name, "interacts": predictor.interacts}
        alone = len(predictor.terms) == 1 and len(predictor.terms[0].variables) == 1
        if predictor.factor:
            rows, (reference, *levels) = predictor.rows_at_levels(), predictor.factor.levels
            common |= {
                "kind": "level" if alone and not predictor.interacts else "average_level",
                "reference": reference,
            }
            described += [
                (row - rows[0], common | {"level": level}) for row, level in zip(rows[1:], levels, strict=True)
            ]
        else:
            kind, row = _slope(predictor, alone, per_log)
            values = predictor.design.numbers(predictor.name)
            low, high = values.min(), values.max()
            spread = standard_deviation(values)
            details = {
                "kind": kind,
                "binary": bool(low == 0 and high == 1 and np.count_nonzero(values) == np.count_nonzero(values == 1)),
                "spread": spread,
                "whole": bool(spread < 1 <= high - low and not (values % 1).any()),
                **(_shape(cov, predictor, low, high) if kind == "average_slope" else {}),
            }
            described.append((row, common | details))
    if not described:
        return ()
    functions = np.array([row for row, _ in described])
    defined = testable(cov.fit, functions)
    if any(len(design.columns[design.names[column]].parts) > 1 for column in cov.fit.span.aliased):
        # An empty cell aliases the last of an interaction's columns, which need not be the cell's own.
        interacting = np.array([bool(details["interacts"]) for _, details in described])
        defined = np.where(interacting, cov.fit.estimable(functions), defined)
    found = estimates(cov, functions, confidence, defined)
    effects = [Effect(**vars(one), **details) for one, (_, details) in zip(found, described, strict=True)]
    joint = _levels_tests(cov, effects, functions) if per_log else {}
    return tuple(replace(one, levels_p=joint.get(one.column, nan)) for one in effects)


def _levels_tests(cov: Covariance, effects: list[Effect], functions: Array) -> dict[str, float]:
    """Whether each category's levels differ. Without an intercept the ANOVA asks instead whether all are zero."""
    places: dict[str, list[int]] = {}
    for place, one in enumerate(effects):
        if one.kind == "level":
            places.setdefault(one.column, []).append(place)
    return {
        column: wald(cov, functions[own][:, cov.fit.kept]).p_value
        for column, own in places.items()
        if 1 < len(own) <= _MOST_RETESTED and not functions[own][:, cov.fit.span.aliased].any()
    }


def _slope(predictor: Predictor, alone: bool, per_log: bool) -> tuple[str, Array]:
    node, itself = predictor.variables[0].node, Name(predictor.name)
    base = (
        _LOG_BASES.get(function_of(node) or "") if isinstance(node, Operation) and node.operands == (itself,) else None
    )
    if not alone or not (node == itself or (base and per_log)):
        return "average_slope", predictor.average_slope()
    row = np.zeros(predictor.design.width)
    row[predictor.design.places[predictor.terms[0]]] = 1 / math.log(base) if base else 1.0
    return "log" if base else "slope", row


def _shape(cov: Covariance, predictor: Predictor, low: float, high: float) -> dict[str, Any]:
    """A line or a quadratic is known by its constant first or second differences, however the formula spells it."""
    if predictor.interacts or any(variable.levels for variable in predictor.variables):
        return {}
    grid = np.linspace(low, high, _CURVE_POINTS)
    rows = predictor.rows_at(Numbers(grid), len(grid))
    noise = 1e-12 * np.abs(rows).max(axis=0)
    straight, quadratic = ((np.abs(np.diff(rows, order, axis=0)) <= noise).all() for order in (2, 3))
    if straight or not quadratic:
        return {"curved": not straight}
    ends = rows[[0, -1]] - rows[len(grid) // 2]
    left, right = ends @ cov.fit.padded(cov.fit.coefficients)
    offset = (left - right) / (2 * (left + right))
    inside = abs(offset) < 1 and testable(cov.fit, ends).all()
    return {"curved": True, "turning_point": float((low + high) / 2 + offset * (high - low) / 2) if inside else nan}


@quiet
def effect_panels(cov: Covariance, confidence: float) -> tuple[Plot, ...]:
    """The mean prediction over the model's rows, with one predictor set to each of its values in turn."""
    design = cov.fit.design
    average, found = average_row(design), predictors(design)
    panels = []
    for predictor in found[:MAX_PANELS]:
        names: tuple[str, ...] = ()
        facts: dict[str, float] = {}
        if predictor.factor:
            shown, names, facts = commonest_levels(predictor.factor.take(design.locate()))
            x, rows = np.arange(len(shown), dtype=float), predictor.rows_at_levels()[shown]
        else:
            values = design.numbers(predictor.name)
            x = np.linspace(values.min(), values.max(), _CURVE_POINTS)
            rows = predictor.rows_at(Numbers(x), len(x))
        for term, place in design.places.items():
            if term not in predictor.terms:
                rows[:, place] = average[place]
        curve = estimates(cov, rows, confidence, cov.fit.estimable(rows))
        low, middle, high = np.array([(point.conf_low, point.estimate, point.conf_high) for point in curve]).T
        if np.isfinite(middle).any():
            panels.append(Plot(predictor.name, band=Band(x, low, middle, high), categories=names, facts=facts))
    return noting_omitted(panels, len(found) - MAX_PANELS)
