"""Sun and Abraham's (2021) event study, as in fixest's `sunab`.

Each cohort has its own effect in each period, and a term is the average of the cohorts' effects so many periods after
their starts. No unit that is already treated serves as a control, so staggered starts do not bias it.
"""

from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from reportgen.data.table import distinct_values
from reportgen.errors import DataError
from reportgen.stats.arrays import Positions, lengths
from reportgen.stats.covariance.sandwich import Covariance
from reportgen.stats.covariance.untestable import decided_alone
from reportgen.stats.design.events import REFERENCE, EventTime
from reportgen.stats.design.matrix import Design, Term
from reportgen.stats.estimators.absorbed.within import with_effects, with_offset
from reportgen.stats.estimators.factorization import Factorization
from reportgen.stats.estimators.families import POISSON
from reportgen.stats.estimators.likelihood import maximize
from reportgen.stats.estimators.linear import regression, with_statistics
from reportgen.stats.estimators.rank import Aliasing
from reportgen.stats.estimators.results import EventStudy
from reportgen.stats.fitted import Fitted
from reportgen.stats.inference.coefficients import estimates, wald
from reportgen.stats.results import Array


def events(design: Design) -> Fitted:
    study = _Study(design)
    return study.averaged(with_statistics(regression(study.by_cell.demeaned())), design)


def poisson_events(design: Design) -> Fitted:
    """A cohort whose counts in some period are all 0 has an effect of −∞ there, so that period's term has no value."""
    study = _Study(design)
    by_cell = maximize(study.by_cell, POISSON)
    *others, cells = by_cell.design.terms
    if cells.variables != (study.time.cells,):
        raise DataError("every count that event() would compare with is 0. Use family: linear, or other controls.")
    left = replace(by_cell.design, terms=(*others, design.terms[-1]))
    fitted = study.averaged(by_cell, left)

    def separated(cov: Covariance, confidence: float) -> dict[str, Any]:
        """The cells' own names give way to those of their averages."""
        assert by_cell.details is not None
        lost = by_cell.details(cov, confidence)["separated"] + (left.names[study.first :] if left.n < design.n else ())
        return {"separated": tuple(left.names[at] for at in fitted.aliasing.aliased if left.names[at] in lost)}

    # Even with no absorbed effects, a cohort's own effect is not the average.
    return with_offset(fitted).describing(separated)


class _Study:
    def __init__(self, design: Design) -> None:
        *others, term = design.terms
        (time,) = term.variables
        assert isinstance(time, EventTime)
        self.design, self.time = design, time
        self.by_cell = replace(design, terms=(*others, Term((time.cells,), (True,))))
        self.first = design.places[term].start
        """The place of the event's first column."""
        self.periods = np.array(time.levels[1:], int)
        self.totals = np.bincount(self.levels(design), design.weights)[1:]

    def levels(self, design: Design) -> Positions:
        """For each of a design's rows, its term's number from 1; or 0 for a control or the period before the start."""
        return self.time.values[design.locate()].astype(np.intp)

    def averaged(self, by_cell: Fitted, design: Design) -> Fitted:
        """The cells' fit in terms of the `design`, which has its rows. An average that is not identified is aliased."""
        cells, first = self.time.cells.values[self.design.locate()], self.first
        level_of = np.zeros(self.time.cells.width, np.intp)
        level_of[cells] = self.levels(self.design)
        level_of = level_of[1:] - 1
        averages = np.eye(self.design.width, self.by_cell.width)
        averages[first:] = 0.0
        shares = np.bincount(cells, self.design.weights)[1:] / self.totals[level_of]
        averages[first + level_of, first + np.arange(len(shares))] = shares
        theirs = by_cell.aliasing
        known = theirs.estimable(averages)
        known[:first] = np.isin(np.arange(first), theirs.kept)
        if not known[first:].any():
            raise DataError(
                "the other terms and the absorbed effects account for every period of event(). "
                "Remove those that mark a cohort in a period, or the treatment itself."
            )
        averages = averages[known][:, theirs.kept]
        kept, aliased, own = np.flatnonzero(known), np.flatnonzero(~known), theirs.aliased < first
        multiples = np.zeros((len(kept), len(aliased)))
        multiples[:, : own.sum()] = averages @ theirs.multiples[:, own]
        fitted = replace(
            by_cell,
            aliasing=Aliasing(kept, aliased, multiples, averages @ theirs.lengths),
            coefficients=averages @ by_cell.coefficients,
            bread_root=averages @ by_cell.bread_root,
        )
        fitted = with_effects(fitted, design).describing(lambda *asked: {"event": self.summary(*asked)})
        return replace(
            fitted,
            one_row=lambda: self._decided_alone(fitted, np.arange(design.n)),
            one_cluster=lambda clusters: self._decided_alone(fitted, clusters.codes)[1],
        )

    def _decided_alone(self, fitted: Fitted, codes: NDArray[Any]) -> tuple[Positions, Array]:
        """As `decided_alone`. A cohort of one unit is common, so an average rests on one cluster only where all its
        rows lie in one."""
        levels, kept = self.levels(fitted.design), fitted.aliasing.kept
        count = int(codes.max()) + 1
        pairs, _ = distinct_values(levels * count + codes)
        single = np.bincount(pairs // count, minlength=len(self.time.levels)) == 1
        single[0] = False
        marked = np.append(np.zeros(self.first, bool), single[1:])[kept]
        clusters, shifts = np.unique(codes[single[levels]]), np.diag(lengths(fitted.bread_root.T))[:, marked]
        if not (kept < self.first).any():
            return clusters, shifts
        # What one cluster decides of the other terms is told by their own fit.
        cells = fitted.kernel.design
        more, others = decided_alone(Factorization(cells.with_terms(cells.terms[:-1])), codes)
        return np.union1d(clusters, more), np.hstack([np.pad(others, ((0, len(kept) - len(others)), (0, 0))), shifts])

    def summary(self, cov: Covariance, confidence: float) -> EventStudy:
        design, aliasing = cov.fitted.design, cov.fitted.aliasing
        shares = np.append(np.zeros(self.first), np.where(self.periods >= 0, self.totals, 0.0))[None]
        shares /= shares.sum()
        treated = np.append(False, self.periods >= 0)[self.levels(design)]
        units = [clusters.codes[treated] for clusters in design.clusters] or [np.flatnonzero(treated)]
        pooled = replace(cov, untestable=None) if all(len(np.unique(codes)) > 1 for codes in units) else cov
        value = shares @ aliasing.padded(cov.fitted.coefficients)
        (average,) = estimates(pooled, value, shares, aliasing.estimable(shares), confidence)
        earlier = np.append(np.zeros(self.first, bool), self.periods < REFERENCE)[aliasing.kept]
        terms = np.eye(len(earlier))[earlier]
        return EventStudy(
            periods=dict(zip(design.names[self.first :], self.periods.tolist(), strict=True)),
            average=average,
            pre_trend=wald(cov, terms[np.isfinite(cov.std_errors(terms))]),
            cohorts=self.time.cohorts,
            control_units=self.time.control_units,
        )
