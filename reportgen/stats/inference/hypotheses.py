"""Linear hypotheses on a model's coefficients. Equals `car::linearHypothesis`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from math import nan

import numpy as np

from reportgen.errors import ConfigError, suggest
from reportgen.expressions.hypothesis import Restriction
from reportgen.expressions.syntax import fold
from reportgen.stats.arrays import lengths, quiet
from reportgen.stats.covariance.sandwich import Covariance
from reportgen.stats.design.matrix import Design
from reportgen.stats.estimators.rank import Span, rounding, triangle_of
from reportgen.stats.inference.coefficients import wald
from reportgen.stats.results import Array, FTest, Hypothesis


@dataclass(frozen=True)
class Equations:
    """functions · β = values, over all the design's columns."""

    texts: tuple[str, ...]
    functions: Array
    values: Array


def equations(design: Design, restrictions: Sequence[Restriction], where: str) -> Equations:
    functions = np.zeros((len(restrictions), design.width))
    for row, restriction in zip(functions, restrictions, strict=True):
        for name, multiplier in restriction.multipliers.items():
            row[place_of_coefficient(design, name, f'{where}: "{restriction.text}"')] += multiplier
        if not row.any():
            raise ConfigError(
                f'{where}: "{restriction.text}" restricts no coefficient, as its sides cancel. Remove it.'
            )
    texts = tuple(restriction.text for restriction in restrictions)
    values = np.array([restriction.value for restriction in restrictions])
    if _independent(functions, values) is None:
        raise ConfigError(f"{where}: {' and '.join(texts)} contradict each other. Test them apart.")
    return Equations(texts, functions, values)


@quiet
def hypothesis(cov: Covariance, stated: Equations) -> Hypothesis:
    """An equation that follows from the others adds no degree of freedom. One that is not estimable has no test."""
    functions = stated.functions[:, cov.fitted.aliasing.kept]
    rows = _independent(functions, stated.values)
    if rows is None or not cov.fitted.aliasing.testable(stated.functions).all():
        test = FTest(len(functions), cov.errors.df, nan, nan)
    else:
        test = wald(cov, functions[rows], functions[rows] @ cov.fitted.coefficients - stated.values[rows])
    return Hypothesis(**vars(test), restrictions=stated.texts)


@quiet
def _independent(functions: Array, values: Array) -> list[int] | None:
    """The equations that do not follow from earlier ones; None where they cannot all hold."""
    scale = lengths(functions)
    r = triangle_of((functions[:, scale > 0] / scale[scale > 0]).T) if scale.any() else np.zeros((len(values),) * 2)
    span = Span(r, len(values), rounding(r))
    multiples = span.dependencies[0]
    implied, size = values[span.kept] @ multiples, np.abs(values[span.kept]) @ np.abs(multiples)
    return span.kept.tolist() if (np.abs(implied - values[span.aliased]) <= 1e-9 * size).all() else None


def find_coefficient(design: Design, name: str) -> int | None:
    if name in design.columns:
        return design.names.index(name)
    matches = [position for position, column in enumerate(design.names) if _loosely(column) == _loosely(name)]
    return matches[0] if len(matches) == 1 else None


def place_of_coefficient(design: Design, name: str, where: str) -> int:
    if (place := find_coefficient(design, name)) is not None:
        return place
    references = {_loosely(f"{variable}[{level}]") for variable, level in design.references.items()}
    if _loosely(name) in references:
        raise ConfigError(f"{where}: {name} is the reference level, which has no coefficient. Write 0 in its place.")
    raise ConfigError(f'{where}: the model has no coefficient "{name}".{suggest(name, design.names)}')


def _loosely(name: str) -> tuple[str, ...]:
    """A name without case, spaces, the order of an interaction, or the brackets that R's regionSouth lacks."""
    bare = re.sub(r"[\s\[\]]", "", fold(name))
    return tuple(sorted(("(intercept)" if bare == "intercept" else bare).split(":")))
