"""Least squares with absorbed effects. By Frisch, Waugh and Lovell's theorem it equals the fit with their dummies."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from reportgen.errors import DataError
from reportgen.stats.absorption.projection import Projection, Within
from reportgen.stats.arrays import ratio, rowwise
from reportgen.stats.design.matrix import Design
from reportgen.stats.estimators.absorbed.single_cluster import decided_by_cluster, decided_by_row
from reportgen.stats.estimators.least_squares import LeastSquares
from reportgen.stats.estimators.results import AbsorbedSet
from reportgen.stats.fitted import Fitted
from reportgen.stats.results import Array


def absorbed(design: Design) -> Fitted:
    transformed, columns = within(design)
    fitted = with_effects(regression(transformed, columns[-1].noise), design, columns)
    return replace(fitted, without=lambda position: absorbed(design.without(position)))


def within(design: Design) -> tuple[Design, list[Within]]:
    """The design with the effects taken out of [X y], and those columns. Without effects it stays as it is."""
    if design.absorbed is None:
        return design, []
    design.absorbed.prepare()
    columns = design.absorbed.within((*design.names, design.response.name), design.block)
    if not any(column.length for column in columns[:-1]):
        raise DataError(
            f"the effects of {' and '.join(design.absorbed.sets)} absorb every term: {', '.join(design.names[:9])}. "
            "Add a predictor that varies within their levels, or absorb fewer."
        )
    values = {position: column.values for position, column in enumerate(columns[:-1])}
    return design.replacing(values | {-1: columns[-1].values}, design.weights), columns


def regression(design: Design, noise: float = 0.0) -> Fitted:
    """Least squares on columns that are free of the effects, if there are any, with all that a covariance needs."""
    kernel = LeastSquares(design)
    fitted = Fitted.of(kernel, **absorbed_fields(kernel))
    return with_residuals(fitted, kernel.residuals, noise)


def absorbed_fields(kernel: LeastSquares) -> dict[str, Any]:
    """The fields of a `Fitted` that tell a covariance of the effects."""
    if kernel.design.absorbed is None:
        return {}
    return {
        "absorbed": kernel.design.absorbed,
        "one_row": partial(decided_by_row, kernel),
        "one_cluster": partial(decided_by_cluster, kernel),
    }


def with_residuals(fitted: Fitted, residuals: Array, noise: float = 0.0) -> Fitted:
    """Residuals that are no longer than the `noise` of rounding make an exact fit."""
    df, rss = fitted.n - fitted.parameters(), float(residuals @ residuals)
    if df <= 0 or rss <= noise**2:
        residuals, rss = np.zeros(fitted.n), 0.0
    return replace(fitted, own_residuals=residuals, dispersion=ratio(rss, max(df, 0)), df=df)


def with_effects(fitted: Fitted, design: Design, columns: Sequence[Within], likelihood: bool = True) -> Fitted:
    """The fit as it is reported: on the design's own columns, with its statistics and what the effects took."""
    kernel, rss = fitted.kernel, float(fitted.residuals @ fitted.residuals)
    unexplained = ratio(rss, columns[-1].spread ** 2 if columns else kernel.tss)
    centred = bool(columns) or design.intercept
    statistics = {
        "rss": rss,
        "sigma": fitted.dispersion**0.5,
        "rmse": (rss / fitted.n) ** 0.5,
        "r_squared": 1 - unexplained,
        "adj_r_squared": 1 - unexplained * ratio(fitted.n - centred, fitted.df),
    }
    if likelihood:
        statistics |= zip(("log_likelihood", "aic", "bic"), kernel.criteria(rss, fitted.parameters()), strict=True)
    if design.absorbed is None:
        return replace(fitted, design=design, statistics=statistics)
    statistics["within_r_squared"] = 1 - ratio(rss, kernel.tss)
    multipliers = np.append(-fitted.aliasing.padded(fitted.coefficients), 1.0)
    offset = rowwise(np.subtract, design.combination(multipliers), fitted.errors)
    found = absorbed_results(design, design.absorbed, columns[:-1])
    return replace(fitted, design=design, statistics=statistics, offset=offset, details=lambda *_: found)


def absorbed_results(design: Design, projection: Projection, columns: Sequence[Within]) -> dict[str, Any]:
    """The fields of `ModelResults` that describe the effects. `columns` are the first of the design's, or all."""
    lost = [position for position, column in enumerate(columns) if not column.length]
    return {
        "absorbed": {name: AbsorbedSet(groups.count) for name, groups in projection.sets.items()},
        "absorbed_terms": {design.names[at]: _absorbing(projection, design.column(at)) for at in lost},
        "within_shares": {
            name: ratio(column.length, column.spread) ** 2 for name, column in zip(design.names, columns, strict=False)
        },
    }


def _absorbing(projection: Projection, column: Array) -> tuple[str, ...]:
    """The sets that absorb a column: without each that the others can do without, from the last."""
    needed = dict(projection.sets)
    for name in reversed(list(projection.sets)):
        others = {other: groups for other, groups in needed.items() if other != name}
        if others and not Projection(others).within([""], lambda rows: column[None, rows])[0].length:
            needed = others
    return tuple(needed)
