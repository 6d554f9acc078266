"""The variation that absorbed effects leave, which is all that the coefficients are estimated from."""

from reportgen.stats.arrays import ratio
from reportgen.stats.diagnostics.results import Spread, WithinVariation
from reportgen.stats.fitted import Fitted


def within_variation(fitted: Fitted) -> WithinVariation | None:
    """Each column's spread before and after demeaning, under the kernel's weights: for Poisson, the fitted means.

    An event's periods are averages and not columns of the kernel, so they have none.
    """
    design, demeaned = fitted.design, fitted.kernel.design
    if demeaned.absorbed is None:
        return None
    terms = {name: place for place, name in enumerate(design.names) if name in demeaned.columns}
    names, places = (*terms, design.response.name), [*terms.values(), -1]
    mean_weight = 1.0 if demeaned.weights is None else float(demeaned.weights.mean())
    root = (mean_weight * (design.n - 1)) ** 0.5
    *spreads, response = (
        Spread(column.spread / root, column.length / root, ratio(column.length, column.spread) ** 2)
        for column in demeaned.absorbed.within(names, lambda rows: design.block(rows)[places])
    )
    return WithinVariation(response, dict(zip(terms, spreads, strict=True)))
