"""Least squares with absorbed effects. By Frisch, Waugh and Lovell's theorem it equals the fit with their dummies."""

from dataclasses import replace

import numpy as np

from reportgen.stats.absorption.projection import Projection
from reportgen.stats.arrays import ratio, rowwise
from reportgen.stats.design.matrix import Design
from reportgen.stats.estimators.linear import regression, with_statistics
from reportgen.stats.estimators.results import AbsorbedSet
from reportgen.stats.fitted import Fitted
from reportgen.stats.results import Array


def absorbed(design: Design) -> Fitted:
    fitted = with_effects(with_statistics(regression(design.demeaned())), design)
    return replace(fitted, without=lambda position: absorbed(design.without(position)))


def with_effects(fitted: Fitted, design: Design) -> Fitted:
    """The fit as it is reported: on the columns before demeaning, with the details of any absorbed effects."""
    fitted = replace(fitted, design=design)
    if design.absorbed is None:
        return fitted
    demeaned = fitted.kernel.design.within
    columns = {name: demeaned[name] for name in design.names if name in demeaned}
    lost = {name: design.names.index(name) for name, column in columns.items() if not column.length}
    details = {
        "absorbed": {name: AbsorbedSet(groups.count) for name, groups in design.absorbed.sets.items()},
        "absorbed_terms": {name: _absorbing(design.absorbed, design.column(place)) for name, place in lost.items()},
        "within_shares": {name: ratio(column.length, column.spread) ** 2 for name, column in columns.items()},
    }
    return with_offset(fitted).with_details(lambda *_: details)


def with_offset(fitted: Fitted) -> Fitted:
    """The fit with its `offset`, η − Xβ."""
    eta = fitted.predicted if fitted.linear_predictor is None else fitted.linear_predictor
    explained = fitted.design.times(fitted.aliasing.padded(fitted.coefficients))
    return replace(fitted, offset=rowwise(np.subtract, eta, explained))


def _absorbing(projection: Projection, column: Array) -> tuple[str, ...]:
    """A minimal choice of the sets that absorb a column, found by dropping each needless one, from the last."""
    needed = dict(projection.sets)
    for name in reversed(list(projection.sets)):
        others = {other: groups for other, groups in needed.items() if other != name}
        if others and not Projection(others).within([""], lambda rows: column[None, rows])[0].length:
            needed = others
    return tuple(needed)
