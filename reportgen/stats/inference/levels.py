"""A prediction at given levels of the absorbed effects. It equals the prediction of the model with their dummies.

The levels' effects are a weighted sum of the rows, and so is the prediction. Its error is that of the coefficient of
a single column, which holds those weights.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from reportgen.data.prepare.evaluate import evaluate
from reportgen.data.table import Categories, Table, as_categories
from reportgen.errors import ConfigError
from reportgen.stats.covariance.sandwich import Covariance, covariance
from reportgen.stats.design.matrix import Design, Term
from reportgen.stats.estimators.least_squares import LeastSquares
from reportgen.stats.fitted import Fitted
from reportgen.stats.inference.coefficients import estimates
from reportgen.stats.results import Array, Estimate


def levels_of(design: Design, row: Table, where: str) -> dict[str, int]:
    """A new row's level in each set of absorbed effects."""
    found = {}
    for name, groups in design.absorbed.sets.items() if design.absorbed else ():
        same, stated = np.ones(design.n, bool), []
        for node in design.absorbed_by[name]:
            known, given = (evaluate(node, table, design.response.summaries) for table in (design.table, row))
            known, text = known.take(design.locate()), as_categories(given).text(0)
            if isinstance(known, Categories):
                same &= np.isin(known.codes, [code for code, level in enumerate(known.levels) if level == text])
            elif not isinstance(given, Categories):
                same &= known.values == given.values[0]
            stated.append(text)
        if not same.any():
            raise ConfigError(
                f'{where}: "{name}" is {" and ".join(stated)}, a level that none of the model\'s rows has, so its '
                "effect is unknown. Give another, or use a model without these effects."
            )
        found[name] = int(groups.codes[same.argmax()])
    return found


def at_levels(cov: Covariance, x: Array, levels: Mapping[str, int], confidence: float) -> Estimate:
    """The linear predictor. Levels that nothing connects have none."""
    fitted, design, within = cov.fitted, cov.fitted.design, cov.fitted.kernel.design
    assert within.absorbed is not None and fitted.offset is not None
    if (column := within.absorbed.influence(levels)) is None:
        return Estimate()
    shares = column if within.weights is None else column * within.weights
    gap = x - sum(design.block(rows)[:-1] @ shares[rows] for rows in design.blocks())
    size = sum(np.abs(design.block(rows)[:-1]) @ np.abs(shares[rows]) for rows in design.blocks())
    gap[np.abs(gap) <= 1e-10 * size] = 0.0
    function = gap[None, fitted.aliasing.kept]
    direction = fitted.directions(function)
    column += within.unweighted(next(fitted.kernel.combinations(direction)))
    kernel = LeastSquares(
        replace(within, terms=(Term((design.response,), (False,)),), replaced={0: column, -1: column})
    )
    level_rows = [within.absorbed.sets[name].codes == level for name, level in levels.items()]

    def shifts(alone: bool) -> Array:
        return kernel.bread_root if alone or cov.undefined(function, direction)[0] else np.empty((1, 0))

    def one_cluster(clusters: Categories) -> Array:
        return shifts(not all(np.ptp(clusters.codes[rows]) for rows in level_rows))

    single = Fitted.of(
        kernel,
        residuals=fitted.residuals,
        dispersion=fitted.dispersion,
        df=fitted.df,
        absorbed=_Others(fitted, kernel),
        one_row=lambda: (np.zeros(0, np.intp), shifts(False)),
        one_cluster=one_cluster,
    )
    value = x @ fitted.aliasing.padded(fitted.coefficients) + shares @ fitted.offset
    errors = replace(covariance(single, cov.choice), resample=None)
    defined = fitted.aliasing.estimable(gap[None])
    return estimates(errors, np.array([value]), kernel.bread_root**-2, defined, confidence)[0]


@dataclass(frozen=True)
class _Others:
    """All of a model but that single column, which still counts in n − k and in each row's leverage."""

    model: Fitted
    single: LeastSquares

    def parameters(self, clusters: Sequence[Categories]) -> int:
        return self.model.parameters(clusters) - 1

    def leverage(self) -> Array:
        return self.model.leverage - self.single.leverage
