"""How a linear predictor η becomes the response's mean."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy import special

from reportgen.stats.results import Array


@dataclass(frozen=True)
class Link:
    mean: Callable[[Array], Array]
    """The inverse link, μ(η)."""
    slope: Callable[[Array], Array]
    """dμ/dη; `curvature` is d²μ/dη²."""
    curvature: Callable[[Array], Array]
    predictor: Callable[[Array], Array]
    """The link function, η(μ)."""


def _logistic_density(eta: Array) -> Array:
    small = np.exp(-np.abs(eta))
    return small / (1 + small) ** 2


def _normal_density(eta: Array) -> Array:
    return np.exp(-(eta**2) / 2) / (2 * np.pi) ** 0.5


LOGIT = Link(special.expit, _logistic_density, lambda eta: -np.tanh(eta / 2) * _logistic_density(eta), special.logit)
PROBIT = Link(special.ndtr, _normal_density, lambda eta: -eta * _normal_density(eta), special.ndtri)
LOG = Link(np.exp, np.exp, np.exp, np.log)
IDENTITY = Link(np.positive, np.ones_like, np.zeros_like, np.positive)
