"""How well the fitted means of a logit, probit or Poisson model match what was observed."""

from dataclasses import dataclass

import numpy as np
from scipy import special

from reportgen.stats.arrays import Mask, all_whole, blocks, quantiles, rowwise
from reportgen.stats.diagnostics.results import Skipped, Test
from reportgen.stats.fitted import Fitted
from reportgen.stats.results import Array


def roc_curve(fitted: Fitted) -> tuple[Array, Array]:
    """The false and true positive rates, with the weights, at each threshold of probability from the highest down."""
    design = fitted.design
    # Probabilities that differ only by rounding tie.
    probabilities = rowwise(lambda mean: -mean.round(12), fitted.predicted)
    order = np.argsort(ranked := np.asarray(probabilities))
    ranked.sort()
    ends = np.concatenate([[True], ranked[1:] != ranked[:-1], [True]])
    del ranked
    ones, running = (design.y != 0)[order], np.zeros(design.n + 1)
    weights = 1.0 if design.weights is None else design.weights[order]
    del order

    def reached(outcome: Mask) -> Array:
        np.multiply(outcome, weights, out=running[1:])
        totals = np.cumsum(running, out=running)[ends]
        return np.divide(totals, totals[-1], out=totals)

    return reached(~ones), reached(ones)


def area_under(false_positives: Array, true_positives: Array) -> float:
    """The area under the ROC curve, by trapezoids."""
    spans = (slice(rows.start, rows.stop + 1) for rows in blocks(len(true_positives) - 1, 4))
    return sum(float(np.trapezoid(true_positives[span], false_positives[span])) for span in spans)


@dataclass(frozen=True)
class Bins:
    """Rows grouped by their fitted mean, with a weighted mean for each group."""

    predicted: Array
    observed: Array
    std_errors: Array
    """The standard error of each observed mean, if the fitted means are right."""


def binned(fitted: Fitted, count: int) -> Bins:
    """Up to `count` groups, cut at the fitted means' quantiles. Rows that tie stay together."""
    design, means = fitted.design, np.asarray(fitted.predicted).round(12)
    groups = np.searchsorted(quantiles(np.sort(means), np.arange(1, count) / count), means)
    weights = np.ones(design.n) if design.weights is None else design.weights
    sums = np.array([np.bincount(groups, weights * values) for values in (1.0, means, design.y, weights)])
    total, predicted, observed, squared_weights = sums[:, sums[0] > 0]
    predicted, observed = predicted / total, observed / total
    if design.success is None:
        # Counts are seldom Poisson, so their variance is taken from the residuals.
        residuals = design.y - means
        residuals -= np.bincount(groups, weights * residuals)[groups] / sums[0][groups]
        rss, sizes = (np.bincount(groups, values)[sums[0] > 0] for values in ((weights * residuals) ** 2, None))
        dispersions = _pooled(rss / (predicted * squared_weights), sizes, max(1 / 8, 3 / count))
        variances = dispersions * predicted * squared_weights
    else:
        variances = predicted * (1 - predicted) * squared_weights
    return Bins(predicted, observed, np.sqrt(variances) / total)


def _pooled(values: Array, sizes: Array, reach: float) -> Array:
    """Each group's value, averaged with those of the groups within this share of the rows on either side.

    By itself, a group of counts that are all 0 would seem to have no variance.
    """
    centres = (sizes.cumsum() - sizes / 2) / sizes.sum()
    shares = (np.abs(centres - centres[:, None]) <= reach) * sizes
    return np.asarray(shares @ np.nan_to_num(values) / shares.sum(axis=1))


def hosmer_lemeshow(fitted: Fitted) -> Test | Skipped:
    """χ² of the observed against the expected shares in tenths of the rows. Equals `ResourceSelection::hoslem.test`."""
    bins = binned(fitted, 10)
    gaps, df = bins.observed - bins.predicted, len(bins.predicted) - 2
    if df < 1:
        return Skipped("degenerate")
    statistic = float(np.nansum((gaps / bins.std_errors) ** 2))
    return Test(statistic, float(special.chdtrc(df, statistic)), (df,), float(np.abs(gaps).max()))


def dispersion(fitted: Fitted) -> Test | Skipped:
    """Cameron and Trivedi's one-sided z test that counts vary more than Poisson's. Equals `AER::dispersiontest`."""
    design, means = fitted.design, np.asarray(fitted.predicted)
    if not all_whole(design.responses):
        return Skipped("not_counts")
    excess = ((design.y - means) ** 2 - design.y) / means
    mean = float(np.average(excess, weights=design.weights))
    deviations = (excess - mean) * design.shares(slice(0, design.n))
    if not (variance := float(deviations @ deviations) * design.n / (design.n - 1)):
        return Skipped("degenerate")
    statistic = mean / variance**0.5
    return Test(statistic, float(special.ndtr(-statistic)), size=mean + 1)
