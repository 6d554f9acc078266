"""The variation that absorbed effects leave, which is all that the coefficients are estimated from."""

from reportgen.stats.arrays import ratio
from reportgen.stats.diagnostics.results import Spread, WithinVariation
from reportgen.stats.fitted import Fitted


def within_variation(fitted: Fitted) -> WithinVariation | None:
    """Under the weights of the last least-squares step, which for Poisson are the fitted means.

    An event's periods are averages and not columns of that step, so they have none.
    """
    design, solved = fitted.design, fitted.kernel.design
    if solved.absorbed is None:
        return None
    terms = {name: at for at, name in enumerate(design.names) if name in solved.columns}
    names, places = (*terms, design.response.name), [*terms.values(), -1]
    mean_weight = 1.0 if solved.weights is None else float(solved.weights.mean())
    root = (mean_weight * (design.n - 1)) ** 0.5
    *spreads, response = (
        Spread(column.spread / root, column.length / root, ratio(column.length, column.spread) ** 2)
        for column in solved.absorbed.within(names, lambda rows: design.block(rows)[places])
    )
    return WithinVariation(response, dict(zip(terms, spreads, strict=True)))
