"""How a linear predictor η becomes the response's mean."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from reportgen.stats.results import Array


@dataclass(frozen=True)
class Link:
    mean: Callable[[Array], Array]
    slope: Callable[[Array], Array]
    """The mean's derivative with respect to η, and `curvature` its second derivative."""
    curvature: Callable[[Array], Array]
    predictor: Callable[[Array], Array]
    """The η of a mean."""


IDENTITY = Link(np.positive, np.ones_like, np.zeros_like, np.positive)
