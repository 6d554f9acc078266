"""What every estimator returns, and all that covariances and inference know of a model.

Each estimator ends in a weighted least-squares step, its kernel, with √w·X = QR. Scores are given in the coordinates
of Q, where the bread is the identity, so an ill-conditioned X costs no more digits than it must. In those coordinates
a linear function f'β is the vector f'R⁻¹, called its direction.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Protocol

import numpy as np

from reportgen.data.table import Categories, Index
from reportgen.stats.arrays import LazyVector, Positions, Vector, rowwise
from reportgen.stats.design.matrix import Design
from reportgen.stats.estimators.least_squares import LeastSquares
from reportgen.stats.estimators.rank import Aliasing
from reportgen.stats.links import IDENTITY, Link
from reportgen.stats.results import Array

_MAX_SUMS = 2**25
"""How many sums of scores are held at once."""


class Absorbed(Protocol):
    """Effects that were taken out of the kernel's columns."""

    def parameters(self, clusters: Sequence[Categories]) -> int:
        """How many parameters they add to the k of n − k, under these clusters or none."""

    def leverage(self) -> Array:
        """What they add to each row's leverage."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Fitted:
    design: Design
    """The rows that were used, and a column for each reported coefficient."""
    kernel: LeastSquares
    aliasing: Aliasing
    coefficients: Array
    """β̂, without the aliased columns."""
    bread_root: Array
    """R⁻¹, with a row for each coefficient. The bread, (X'WX)⁻¹, is this times its transpose."""
    model_residuals: Array | None = None
    """The residuals, where they may differ from the kernel's, as those of two-stage least squares do."""
    dispersion: float
    """σ̂² = RSS/(n − k); 1 under a likelihood."""
    df: float
    """The degrees of freedom of t and F. Where they are infinite, tests are z and χ²."""
    link: Link = IDENTITY
    linear_predictor: Array | None = None
    """η for each row, under a link."""
    statistics: dict[str, Any] = field(default_factory=dict)
    """The fields of `FitSummary` that depend on the estimator."""
    details: Callable[[Any, float], dict[str, Any]] | None = None
    """From a `Covariance` and the confidence, the fields of `ModelResults` that depend on the estimator."""
    absorbed: Absorbed | None = None
    offset: Vector | None = None
    """What absorbed effects add to each row's linear predictor."""
    row_shifts: Callable[[], tuple[Positions, Array]] | None = None
    cluster_shifts: Callable[[Categories], Array] | None = None
    """These replace the functions so named in covariance/decisive.py, where the kernel alone cannot tell."""
    without: Callable[[int], "Fitted"] | None = None
    """From a row's position, the fit without that row."""
    first_stages: tuple["Fitted", ...] = ()
    """With instruments, the regression of each endogenous column on them and the other terms."""

    @classmethod
    def of(cls, kernel: LeastSquares, **overrides: Any) -> "Fitted":
        """The kernel's solution as a fit, with any fields that the estimator overrides."""
        shared: dict[str, Any] = {
            "design": kernel.design,
            "aliasing": kernel.aliasing,
            "coefficients": kernel.coefficients,
            "bread_root": kernel.bread_root,
            "dispersion": kernel.variance,
            "df": kernel.df,
            "absorbed": kernel.design.absorbed,
        }
        return cls(kernel=kernel, **(shared | overrides))

    def with_details(self, more: Callable[[Any, float], dict[str, Any]]) -> "Fitted":
        """The same fit, with more fields in its `details`."""
        earlier = self.details or (lambda *_: {})
        return replace(self, details=lambda cov, confidence: earlier(cov, confidence) | more(cov, confidence))

    @property
    def n(self) -> int:
        return self.design.n

    @property
    def residuals(self) -> Array:
        """The weighted residuals, √w·e; under a link, Pearson's."""
        return self.kernel.residuals if self.model_residuals is None else self.model_residuals

    @property
    def errors(self) -> Vector:
        """The residuals without the weights, e."""
        residuals, design = self.residuals, self.design
        return LazyVector(self.n, lambda rows: design.unweighted(residuals[rows], rows))

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(self.design.names[column] for column in self.aliasing.kept)

    @property
    def exact(self) -> bool:
        """The residuals are zero but for rounding."""
        return not self.dispersion > 0

    def parameters(self, clusters: Sequence[Categories] = ()) -> int:
        """The k of n − k."""
        return self.kernel.rank + (self.absorbed.parameters(clusters) if self.absorbed else 0)

    @cached_property
    def leverage(self) -> Array:
        if self.absorbed is None:
            return self.kernel.leverage
        total = self.kernel.leverage + self.absorbed.leverage()
        return np.where(total > 1 - 1e-9, 1.0, total)

    @property
    def predicted(self) -> Vector:
        """Each row's fitted mean, on the response's scale."""
        if self.linear_predictor is None:
            return rowwise(np.subtract, self.design.responses, self.errors)
        return rowwise(self.link.mean, self.linear_predictor)

    def directions(self, functions: Array) -> Array:
        """f'R⁻¹ for each linear function f of the coefficients, a row each."""
        used = functions.any(axis=0)
        return functions[:, used] @ self.bread_root[used]

    def scores(self, rows: Index) -> Array:
        """These rows' terms in the estimating equations, qᵢ·√wᵢ·eᵢ, a column each."""
        return self.kernel.basis(rows) * self.residuals[rows]

    def summed_scores(self, groups: Categories) -> Iterator[Array]:
        """Each group's sum of scores, as a column. The groups come in one block, unless that would be too large."""
        size = max(_MAX_SUMS // self.kernel.rank, 1)
        for start in range(0, len(groups.levels), size):
            count = min(size, len(groups.levels) - start)
            # Rows of the other blocks' groups fall in two spare columns at the end.
            codes = groups.codes if count == len(groups.levels) else np.clip(groups.codes - start, -1, count)
            yield self.kernel.summed_basis(self.residuals, codes, count + 2)[:, :count]
