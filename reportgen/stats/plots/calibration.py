"""The figures of a logit, probit or Poisson model: its fitted means against what was observed."""

from collections.abc import Sequence

import numpy as np
from scipy import special

from reportgen.stats.arrays import all_whole, quantiles
from reportgen.stats.diagnostics.calibration import area_under, binned, roc_curve
from reportgen.stats.diagnostics.results import Skipped
from reportgen.stats.plots.diagnostic import Panels
from reportgen.stats.plots.plot import Band, Bars, Plot, Points

_MAX_BINS = 100
_MAX_BARS = 30


def calibration(panels: Panels) -> Sequence[Plot]:
    """The observed mean against the fitted one, in tenths of the rows."""
    bins = binned(panels.fit, 10)
    ends = np.array([0.0, max(bins.predicted.max(), bins.observed.max())])
    facts = {"gap": float(np.abs(bins.observed - bins.predicted).max())}
    return [Plot(points=Points(bins.predicted, bins.observed), line=Points(ends, ends), facts=facts)]


def roc(panels: Panels) -> Sequence[Plot]:
    """The ROC curve: the true positive rate against the false positive rate."""
    false_alarms, hits = roc_curve(panels.fit)
    # Evenly along the curve, which runs one unit across and one up.
    shown = np.unique(np.searchsorted(false_alarms + hits, np.linspace(0, 2, 400)).clip(max=len(hits) - 1))
    curve, chance = Points(false_alarms[shown], hits[shown]), Points(np.arange(2.0), np.arange(2.0))
    return [Plot(points=chance, trend=curve, line=chance, facts={"auc": area_under(false_alarms, hits)})]


def binned_residuals(panels: Panels) -> Sequence[Plot]:
    """Gelman and Hill's plot: the mean of y − ŷ in √n groups, in a band of two standard errors round 0."""
    bins = binned(panels.fit, min(int(panels.design.n**0.5), _MAX_BINS))
    residuals, margin = bins.observed - bins.predicted, 2 * bins.std_errors
    band = Band(bins.predicted, -margin, np.zeros_like(margin), margin)
    facts = {"inside": float(np.mean(np.abs(residuals) <= margin))}
    return [Plot(points=Points(bins.predicted, residuals), band=band, facts=facts)]


def count_frequencies(panels: Panels) -> Sequence[Plot] | Skipped:
    """The share of the rows with each count, up to the 99th percentile, against what Poisson's law expects.

    Large counts are grouped into bars of equal width. Amounts that are not whole have no such figure.
    """
    design, means = panels.design, np.asarray(panels.fit.predicted)
    if not all_whole(design.responses):
        return Skipped("not_counts")
    last_count = max(float(quantiles(np.sort(design.y), np.array([0.99]))[0]), 1.0)
    width = np.ceil((last_count + 1) / _MAX_BARS)
    edges = np.arange(0, last_count + width + 1, width) - 0.5
    shares = design.shares(slice(0, design.n))
    observed = np.histogram(design.y, edges, weights=shares)[0]
    expected = np.diff([special.pdtr(edge - 0.5, means) @ shares for edge in edges[1:]], prepend=0)
    facts = {"observed_zeros": float(shares @ (design.y == 0)), "expected_zeros": float(shares @ np.exp(-means))}
    return [Plot(bars=Bars(edges, observed), line=Points(edges[:-1] + width / 2, expected), facts=facts)]
