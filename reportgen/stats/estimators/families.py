"""The distributions that are fitted by maximum likelihood, each with its link."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy import special

from reportgen.stats.links import LOG, LOGIT, PROBIT, Link
from reportgen.stats.results import Array


@dataclass(frozen=True)
class Family:
    """Functions of each row's response y and linear predictor η."""

    link: Link
    derivatives: Callable[[Array, Array], tuple[Array, Array, Array]]
    """ℓ, without its term that is free of η; the score, ∂ℓ/∂η; and the observed information, −∂²ℓ/∂η²."""
    information: Callable[[Array], Array]
    """The expected information, as a function of η."""
    binary: bool

    def bounds(self, y: Array) -> Array:
        """−1 where y is at its lower bound of 0, 1 where it is at an upper bound, and 0 elsewhere."""
        return 2 * y - 1 if self.binary else -1.0 * (y == 0)

    def constant(self, y: Array) -> Array:
        """The log-likelihood's term that is free of η."""
        return np.zeros_like(y) if self.binary else -special.gammaln(y + 1)


def _logit(y: Array, eta: Array) -> tuple[Array, Array, Array]:
    sign = 2 * y - 1
    # Written in e^−|η|, which keeps its digits in both tails.
    margin, small = sign * eta, np.exp(-np.abs(eta))
    likelier = 1 / (1 + small)
    # The probability of the outcome that did not occur. The maximum is `small` for a positive margin, and else 1.
    missed = np.maximum(small, margin <= 0) * likelier
    return np.minimum(margin, 0) - np.log1p(small), sign * missed, small * likelier**2


def _probit(y: Array, eta: Array) -> tuple[Array, Array, Array]:
    sign = 2 * y - 1
    hazard = _inverse_mills(sign * eta)
    return special.log_ndtr(sign * eta), sign * hazard, hazard * (hazard + sign * eta)


def _inverse_mills(z: Array) -> Array:
    """φ(z)/Φ(z)."""
    return np.sqrt(2 / np.pi) / special.erfcx(-z / np.sqrt(2))


def _poisson(y: Array, eta: Array) -> tuple[Array, Array, Array]:
    mean = np.exp(eta)
    return y * eta - mean, y - mean, mean


LOGISTIC = Family(LOGIT, _logit, LOGIT.slope, binary=True)
NORMAL = Family(PROBIT, _probit, lambda eta: _inverse_mills(eta) * _inverse_mills(-eta), binary=True)
POISSON = Family(LOG, _poisson, np.exp, binary=False)
