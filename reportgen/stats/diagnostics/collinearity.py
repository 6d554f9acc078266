"""Variance inflation factors and Belsley's condition indices, from the R factor alone."""

import numpy as np
from scipy.linalg import lapack

from reportgen.stats.arrays import lengths, quiet
from reportgen.stats.diagnostics.results import Collinearity
from reportgen.stats.estimators.least_squares import LeastSquares
from reportgen.stats.estimators.rank import triangle_of
from reportgen.stats.fitted import Fitted
from reportgen.stats.results import Array


@quiet
def collinearity(fitted: Fitted, controls: tuple[str, ...]) -> Collinearity:
    """Equals olsrr's `ols_coll_diag`. The VIFs are centred wherever the columns span a constant."""
    fit = fitted.kernel
    centred, names = _centred(fitted)
    inflation = (lengths(centred) * lengths(lapack.dtrtri(centred)[0].T)) ** 2 if names else np.zeros(0)
    vif = dict(zip(names, np.maximum(inflation, 1.0).tolist(), strict=True))
    _, singular, axes = np.linalg.svd(fit.condensed_x / lengths(fit.condensed_x))
    shares = (axes / singular[:, None]) ** 2
    return Collinearity(
        vif=vif,
        tolerance={name: 1 / value for name, value in vif.items()},
        generalized_vif=_generalized(fit, centred, names, controls),
        terms=fitted.names,
        eigenvalues=singular**2,
        condition_indices=singular[0] / singular,
        variance_proportions=shares / shares.sum(axis=0),
    )


def _centred(fitted: Fitted) -> tuple[Array, tuple[str, ...]]:
    """The R factor of the centred columns, and their names.

    Where columns add up to a constant, as a factor's dummies do, the first of them stands in for the intercept.
    """
    fit, design, r = fitted.kernel, fitted.kernel.design, fitted.kernel.condensed_x
    if design.intercept:
        return r[1:, 1:], fitted.names[1:]
    ones = np.broadcast_to(1.0, (1, design.n))
    (constant,), residual = fit.partial_out(lambda rows: design.weighted(ones[:, rows].copy(), rows))
    if residual.lengths[0] > residual.tolerance[0]:
        return r, fitted.names
    shares = np.abs(fit.bread_root @ constant) * lengths(r)
    first = int(np.argmax(shares > 1e-6 * shares.max()))
    with_intercept = triangle_of(np.column_stack([constant, np.delete(r, first, axis=1)]))
    return with_intercept[1:, 1:], fitted.names[:first] + fitted.names[first + 1 :]


def _generalized(
    fit: LeastSquares, centred: Array, names: tuple[str, ...], controls: tuple[str, ...]
) -> dict[str, float]:
    """Fox and Monette's GVIF^(1/df) among the main effects, grouped by the column of data that they are made from."""
    columns = (fit.design.columns[name].parts for name in names)
    mains = {position: parts[0] for position, parts in enumerate(columns) if len(parts) == 1}
    main_columns = {part.column for part in mains.values()}
    # I(x * z) beside x or z is an interaction by another name.
    compound = (variable for variable in fit.design.variables if len(variable.columns) > 1)
    products = {variable.name for variable in compound if main_columns.intersection(variable.columns)}
    dummies = [position for position, part in mains.items() if part.column in controls]
    mains = {j: part for j, part in mains.items() if part.variable not in products and part.column not in controls}
    if not mains:
        return {}
    groups: dict[str, list[int]] = {}
    for place, part in enumerate(mains.values()):
        groups.setdefault(part.column or part.variable, []).append(place)
    r = triangle_of(centred[:, [*dummies, *mains]])[len(dummies) :, len(dummies) :]
    inverse = lapack.dtrtri(r)[0]
    volumes = {name: _log_volume(r[:, group]) + _log_volume(inverse[group].T) for name, group in groups.items()}
    return {name: max(float(np.exp(2 * volume / len(groups[name]))), 1.0) for name, volume in volumes.items()}


def _log_volume(columns: Array) -> float:
    """Half the log determinant of their cross products."""
    return float(np.log(np.abs(triangle_of(columns).diagonal())).sum())
