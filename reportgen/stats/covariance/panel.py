"""Errors for rows that are correlated over time: in a series, within each unit of a panel, or across all of them."""

from collections.abc import Callable

import numpy as np

from reportgen.catalog import ErrorChoice
from reportgen.data.table import Index, distinct_values
from reportgen.errors import DataError, counted
from reportgen.stats.arrays import LazyVector, Vector, blocks, positions_of
from reportgen.stats.covariance.kinds import small_sample_factor
from reportgen.stats.covariance.sandwich import Covariance
from reportgen.stats.fitted import Fitted
from reportgen.stats.groups import Groups
from reportgen.stats.results import Array, StandardErrors


def newey_west(fitted: Fitted, choice: ErrorChoice) -> Covariance:
    """Equals `sandwich::NeweyWest(prewhite = FALSE, adjust = TRUE)`; in a panel, fixest's `NW`, within each unit."""
    timeline, lags = fitted.design.table.timeline, choice.lags or 0
    if timeline is None or timeline.units is None:
        places: Vector = LazyVector(fitted.n, lambda rows: positions_of(rows, fitted.n))
        count, df = None, fitted.df
    else:
        times = _times(fitted, lags)
        # The rows are in order of unit and time, and on this line no lag reaches from one unit to the next.
        places = timeline.units[fitted.design.locate()] * np.intp(times.count + lags) + times.codes
        count, df = times.count, times.count - 1
    factor = small_sample_factor(fitted, count or fitted.n)
    meat = _bartlett(fitted.scores, places, lags, fitted.kernel.rank) * factor
    return Covariance(fitted, StandardErrors(choice.kind, df, lags=choice.lags), meat, factor=factor, times=count)


def driscoll_kraay(fitted: Fitted, choice: ErrorChoice) -> Covariance:
    """Newey and West's on the scores summed by time, so that units may share shocks. Equals fixest's `DK`."""
    lags = choice.lags or 0
    times = _times(fitted, lags)
    periods = times.categories()
    sums = np.hstack(list(fitted.summed_scores(periods)))
    factor = small_sample_factor(fitted, times.count)
    meat = _bartlett(lambda rows: sums[:, rows], np.arange(times.count), lags, len(sums)) * factor
    errors = StandardErrors(choice.kind, times.count - 1, lags=lags)
    return Covariance(fitted, errors, meat, ((periods, sums @ sums.T),), factor=factor, times=times.count)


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


def _bartlett(scores: Callable[[Index], Array], places: Vector, lags: int, width: int) -> Array:
    """Σ s·s' over pairs of scores, with Bartlett's weight 1 − j/(lags + 1) for two whose rising `places` are j apart.

    A window of lags + 1 places slides along. Two scores meet in lags + 1 − j of its sums, which gives those weights.
    """
    meat, window = np.zeros((width, width)), lags + 1
    for rows in blocks(len(places), width):
        reach = slice(max(rows.start - lags, 0), rows.stop)
        # The sum changes only where a score enters or leaves. The next block takes over at its first place.
        entries = places[reach]
        stop = places[rows.stop] if rows.stop < len(places) else None
        ends, which = distinct_values(np.append(entries, entries + window).clip(places[rows.start], stop))
        changes = [np.bincount(which, np.append(score, -score)) for score in scores(reach)]
        sums = np.cumsum(changes, axis=1)[:, :-1] * np.sqrt(np.diff(ends))
        meat += sums @ sums.T
    return meat / window
