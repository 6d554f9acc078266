"""The choice of page breaks, against trying them all."""

import itertools
import math

import numpy as np
import pytest

from reportgen.report.writers.printing.even_pages import badness, even_breaks


def spans_of(heights):
    return list(itertools.pairwise([0, *itertools.accumulate(heights)]))


def score(heights, starts):
    pages = [sum(heights[first:end]) for first, end in itertools.pairwise([0, *starts, len(heights)])]
    return (len(pages), sum(badness(1 - page / 100) for page in pages)) if max(pages) <= 100 else (math.inf, 0)


@pytest.mark.parametrize("seed", range(20))
def test_no_other_breaks_give_fewer_or_more_even_pages(seed):
    heights = np.random.default_rng(seed).integers(5, 80, 9).tolist()
    penalty, starts = even_breaks(spans_of(heights), 100)
    best = min(score(heights, some) for count in range(9) for some in itertools.combinations(range(1, 9), count))
    assert score(heights, starts) == pytest.approx(best)
    assert penalty == pytest.approx(best[1])


def test_pages_end_early_only_to_spare_a_later_one():
    assert even_breaks(spans_of([25] * 11), 100) == (0, [4, 8])
    assert even_breaks(spans_of([25] * 6 + [90]), 100) == (0, [3, 6])


def test_a_block_taller_than_a_page_cannot_be_placed():
    assert even_breaks(spans_of([10, 101, 10]), 100)[0] == math.inf
