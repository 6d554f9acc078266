"""Poisson regression with absorbed effects. Each step of the reweighting takes them out under its own weights."""

from dataclasses import replace

import numpy as np

from reportgen.stats.absorption.projection import Projection, Within
from reportgen.stats.arrays import rowwise
from reportgen.stats.design.matrix import Design
from reportgen.stats.estimators.absorbed.within import absorbed_fields, absorbed_results, within
from reportgen.stats.estimators.least_squares import LeastSquares
from reportgen.stats.fitted import Fitted
from reportgen.stats.results import Array


def match_totals(design: Design, eta: Array) -> None:
    """Add to η, for each absorbed set in turn, the effects that make each level's fitted total its observed one."""
    for groups in design.absorbed.sets.values() if design.absorbed else ():
        pair = design.y, np.exp(eta)
        observed, fitted = (groups.sums(one if design.weights is None else one * design.weights) for one in pair)
        eta += np.log(observed / fitted).take(groups.codes)


class WithinSteps:
    """The weighted least-squares step, which remembers the columns of its last call."""

    def __init__(self) -> None:
        self.columns: list[Within] = []

    def __call__(self, design: Design) -> LeastSquares:
        assert design.absorbed is not None
        self.columns = []
        transformed, self.columns = within(replace(design, absorbed=Projection(design.absorbed.sets, design.weights)))
        return LeastSquares(transformed)

    def with_effects(self, fitted: Fitted) -> Fitted:
        design = fitted.design
        assert design.absorbed is not None and fitted.linear_predictor is not None
        coefficients = fitted.aliasing.padded(fitted.coefficients)
        offset = rowwise(np.subtract, fitted.linear_predictor, design.combination(np.append(coefficients, 0.0)))
        found = absorbed_results(design, design.absorbed, self.columns[:-1])
        fitted = replace(fitted, **absorbed_fields(fitted.kernel), offset=offset)
        return fitted.describing(lambda *_: found)
