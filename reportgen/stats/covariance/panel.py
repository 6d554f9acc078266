"""Errors for a panel whose rows are correlated over time: within each unit, or across all of them."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from reportgen.catalog import ErrorChoice
from reportgen.data.table import Index
from reportgen.errors import DataError, counted
from reportgen.stats.arrays import Positions, blocks
from reportgen.stats.covariance import kinds
from reportgen.stats.covariance.sandwich import Covariance
from reportgen.stats.fitted import Fitted
from reportgen.stats.groups import Groups
from reportgen.stats.results import Array, StandardErrors


def newey_west(fitted: Fitted, choice: ErrorChoice) -> Covariance:
    """In a panel, only rows of the same unit are paired. Equals fixest's `NW`."""
    design, lags = fitted.design, choice.lags or 0
    timeline = design.table.timeline
    if timeline is None or timeline.units is None:
        return kinds.newey_west(fitted, choice)
    times = _times(fitted, lags)
    # The rows are in order of unit and time, and on this line no lag reaches from one unit to the next.
    places = timeline.units[design.locate()] * np.intp(times.count + lags) + times.codes
    factor = kinds.small_sample_factor(fitted, times.count)
    meat = _bartlett(fitted.scores, places, lags, fitted.kernel.rank) * factor
    return replace(kinds.by_row(fitted, choice, times.count - 1, meat, factor), times=times.count)


def driscoll_kraay(fitted: Fitted, choice: ErrorChoice) -> Covariance:
    """Newey and West's on the scores summed by time, so that units may share shocks. Equals fixest's `DK`."""
    lags = choice.lags or 0
    times = _times(fitted, lags)
    periods = times.categories()
    sums = np.hstack(list(fitted.summed_scores(periods)))
    factor = kinds.small_sample_factor(fitted, times.count)
    meat = _bartlett(lambda rows: sums[:, rows], np.arange(times.count), lags, len(sums)) * factor
    errors = StandardErrors(choice.kind, times.count - 1, lags=lags)
    untestable = kinds.one_cluster(fitted, periods, sums @ sums.T)
    return Covariance(fitted, errors, meat, untestable, factor=factor, times=times.count)


def _times(fitted: Fitted, lags: int) -> Groups:
    timeline = fitted.design.table.timeline
    assert timeline is not None
    times = Groups.numbering(timeline.periods[fitted.design.locate()])
    if times.count <= max(lags, 1):
        raise DataError(
            f"errors with {counted(lags, 'lag')} need more than the {counted(times.count, 'time')} that the model's "
            "rows have. Use fewer lags, or cluster the errors."
        )
    return times


def _bartlett(scores: Callable[[Index], Array], places: Positions, lags: int, width: int) -> Array:
    """Σ s·s' over all pairs of scores, times 1 − j/(lags + 1) for two that are j apart. `places` must rise."""
    half = np.zeros((width, width))
    for rows in blocks(len(places), width):
        reach = slice(max(rows.start - lags, 0), rows.stop)
        block, at = scores(reach), places[reach]
        earlier = block / 2
        for back in range(1, min(lags + 1, len(at))):
            earlier[:, back:] += block[:, :-back] * np.maximum(1 - (at[back:] - at[:-back]) / (lags + 1), 0)
        own = slice(rows.start - reach.start, None)
        half += block[:, own] @ earlier[:, own].T
    return half + half.T
