"""Choose page breaks for several pages at once, as Knuth and Plass choose line breaks for a paragraph."""

import math
from collections.abc import Sequence

MOST_EMPTY = 1 / 3
"""The share of a page that may be left empty."""
_EXTRA_PAGE = 100


def badness(empty: float) -> float:
    """One page with much space is better than several with nearly as much."""
    return 0 if empty <= MOST_EMPTY else 1 + 12 * (empty - MOST_EMPTY)


def even_breaks(spans: Sequence[tuple[float, float]], room: float) -> tuple[float, list[int]]:
    """The least badness on the fewest pages, and the spans that then open all but the first.

    A span is the top and the bottom of what must stay together. Among equals, earlier pages are the fuller.
    The badness is infinite where a span is taller than a page.
    """
    count = len(spans)
    costs, following = [math.inf] * count + [0.0], [count] * count
    for first in reversed(range(count)):
        for end in range(first + 1, count + 1):
            if (empty := 1 - (spans[end - 1][1] - spans[first][0]) / room) < 0:
                break
            cost = costs[end] + _EXTRA_PAGE + badness(empty)
            if cost <= costs[first]:
                costs[first], following[first] = cost, end
    starts = [following[0]]
    while starts[-1] < count:
        starts.append(following[starts[-1]])
    return costs[0] - _EXTRA_PAGE * len(starts), starts[:-1]
