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
from reportgen.stats.covariance.decisive import absorbed_shifts
from reportgen.stats.covariance.sandwich import Covariance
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
    """The event study of counts. A cohort with only zeros in a period has an effect of −∞, so that term is NaN."""
    study = _Study(design)
    by_cell = maximize(study.by_cell, POISSON)
    *others, cells = by_cell.design.terms
    if cells.variables != (study.time.cells,):
        raise DataError("every count that event() would compare with is 0. Use family: linear, or other controls.")
    reduced = replace(by_cell.design, terms=(*others, design.terms[-1]))
    fitted = study.averaged(by_cell, reduced)

    def separated(cov: Covariance, confidence: float) -> dict[str, Any]:
        """The separated coefficients, under the names of the event's terms and not of their cells."""
        assert by_cell.details is not None
        lost = by_cell.details(cov, confidence)["separated"]
        if reduced.n < design.n:
            lost += reduced.names[study.first :]
        aliased = (reduced.names[column] for column in fitted.aliasing.aliased)
        return {"separated": tuple(name for name in aliased if name in lost)}

    # There is an offset even with no absorbed effects: each cohort's effect, less the average.
    return with_offset(fitted).with_details(separated)


class _Study:
    def __init__(self, design: Design) -> None:
        *others, term = design.terms
        (time,) = term.variables
        assert isinstance(time, EventTime)
        self.design, self.time = design, time
        self.by_cell = replace(design, terms=(*others, Term((time.cells,), (True,))))
        """The design with a column for each cohort in each period since the start."""
        self.first = design.places[term].start
        """The place of the event's first column."""
        self.periods = np.array(time.levels[1:], int)
        self.totals = np.bincount(self.levels(design), design.weights)[1:]
        """The total weight of each period's rows."""

    def levels(self, design: Design) -> Positions:
        """For each of a design's rows, its term's number from 1; or 0 for a control or the period before the start."""
        return self.time.values[design.locate()].astype(np.intp)

    def averaged(self, by_cell: Fitted, design: Design) -> Fitted:
        """The cells' coefficients averaged into the `design`'s terms. An average that is not estimable is aliased."""
        cells, first = self.time.cells.values[self.design.locate()], self.first
        level_of = np.zeros(self.time.cells.width, np.intp)
        level_of[cells] = self.levels(self.design)
        level_of = level_of[1:] - 1
        averages = np.eye(self.design.width, self.by_cell.width)
        averages[first:] = 0.0
        shares = np.bincount(cells, self.design.weights)[1:] / self.totals[level_of]
        averages[first + level_of, first + np.arange(len(shares))] = shares
        cell_aliasing = by_cell.aliasing
        estimable = cell_aliasing.estimable(averages)
        estimable[:first] = np.isin(np.arange(first), cell_aliasing.kept)
        if not estimable[first:].any():
            raise DataError(
                "the other terms and the absorbed effects account for every period of event(). "
                "Remove those that mark a cohort in a period, or the treatment itself."
            )
        averages = averages[estimable][:, cell_aliasing.kept]
        kept, aliased = np.flatnonzero(estimable), np.flatnonzero(~estimable)
        is_covariate = cell_aliasing.aliased < first
        multiples = np.zeros((len(kept), len(aliased)))
        multiples[:, : is_covariate.sum()] = averages @ cell_aliasing.multiples[:, is_covariate]
        fitted = replace(
            by_cell,
            aliasing=Aliasing(kept, aliased, multiples, averages @ cell_aliasing.lengths),
            coefficients=averages @ by_cell.coefficients,
            bread_root=averages @ by_cell.bread_root,
        )
        fitted = with_effects(fitted, design).with_details(lambda *asked: {"event": self.summary(*asked)})
        return replace(
            fitted,
            row_shifts=lambda: self._decisive(fitted, np.arange(design.n)),
            cluster_shifts=lambda clusters: self._decisive(fitted, clusters.codes)[1],
        )

    def _decisive(self, fitted: Fitted, codes: NDArray[Any]) -> tuple[Positions, Array]:
        """The decisive clusters among `codes`, and their shifts. A cohort of one unit is common, so an average counts
        as resting on a cluster only where all its rows lie in it."""
        levels, kept = self.levels(fitted.design), fitted.aliasing.kept
        count = int(codes.max()) + 1
        pairs, _ = distinct_values(levels * count + codes)
        in_one = np.bincount(pairs // count, minlength=len(self.time.levels)) == 1
        in_one[0] = False
        marked = np.append(np.zeros(self.first, bool), in_one[1:])[kept]
        clusters = np.unique(codes[in_one[levels]])
        shifts = np.diag(lengths(fitted.bread_root.T))[:, marked]
        if not (kept < self.first).any():
            return clusters, shifts
        # The covariates' shifts come from a fit without the event.
        cells = fitted.kernel.design
        decisive, covariates = absorbed_shifts(Factorization(cells.with_terms(cells.terms[:-1])), codes)
        covariates = np.pad(covariates, ((0, len(kept) - len(covariates)), (0, 0)))
        return np.union1d(clusters, decisive), np.hstack([covariates, shifts])

    def summary(self, cov: Covariance, confidence: float) -> EventStudy:
        design, aliasing = cov.fitted.design, cov.fitted.aliasing
        shares = np.append(np.zeros(self.first), np.where(self.periods >= 0, self.totals, 0.0))[None]
        shares /= shares.sum()
        treated = np.append(False, self.periods >= 0)[self.levels(design)]
        units = [clusters.codes[treated] for clusters in design.clusters] or [np.flatnonzero(treated)]
        # The average over all periods has an error if several clusters are treated, even where one period has none.
        pooled = replace(cov, decisive_shifts=None) if all(len(np.unique(codes)) > 1 for codes in units) else cov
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
