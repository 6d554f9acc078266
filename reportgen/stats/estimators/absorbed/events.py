"""Sun and Abraham's (2021) event study, as in fixest's `sunab`.

Each cohort has its own effect in each period, and a term is the average of the cohorts' effects so many periods after
their starts. No unit that is already treated serves as a control, so staggered starts do not bias it.
"""

from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from reportgen.data.table import Categories, distinct_values
from reportgen.errors import DataError
from reportgen.stats.arrays import Mask, Positions, lengths
from reportgen.stats.covariance.sandwich import Covariance
from reportgen.stats.design.events import REFERENCE, EventTime
from reportgen.stats.design.matrix import Design, Term
from reportgen.stats.estimators.absorbed.single_cluster import decided_by_cluster, decided_by_row
from reportgen.stats.estimators.absorbed.within import regression, with_effects, within
from reportgen.stats.estimators.least_squares import LeastSquares
from reportgen.stats.estimators.likelihood import poisson
from reportgen.stats.estimators.rank import Aliasing
from reportgen.stats.estimators.results import EventStudy
from reportgen.stats.fitted import Fitted
from reportgen.stats.inference.coefficients import estimates, wald
from reportgen.stats.results import Array


def events(design: Design) -> Fitted:
    study = _Study(design)
    transformed, columns = within(study.by_cell)
    by_cell = regression(transformed, columns[-1].noise if columns else 0.0)
    fitted = with_effects(study.averaged(by_cell), design, [*columns[: study.first], *columns[-1:]])
    return fitted.describing(lambda cov, confidence: {"event": study.summary(cov, confidence)})


def poisson_events(design: Design) -> Fitted:
    """A cohort whose counts in some period are all 0 has an effect of −∞ there, so that period's term has no value."""
    study = _Study(design)
    by_cell = poisson(study.by_cell)
    eta, cell_details = by_cell.linear_predictor, by_cell.details
    assert eta is not None and cell_details is not None
    *others, cells = by_cell.design.terms
    if cells.variables != (study.time.cells,):
        raise DataError("every count that event() would compare with is 0. Use family: linear, or other controls.")
    design = replace(by_cell.design, terms=(*others, design.terms[-1]))
    fitted = study.averaged(by_cell)
    explained = np.asarray(design.combination(np.append(fitted.aliasing.padded(fitted.coefficients), 0.0)))

    def details(cov: Covariance, confidence: float) -> dict[str, Any]:
        """The cells' own names give way to those of their averages."""
        found = cell_details(cov, confidence)
        for key in found.keys() & {"absorbed_terms", "within_shares"}:
            found[key] = {name: value for name, value in found[key].items() if name in design.columns}
        lost = {*found["separated"], *(design.names[study.first :] if design.dropped.separated else ())}
        separated = tuple(design.names[at] for at in fitted.aliasing.aliased if design.names[at] in lost)
        return found | {"separated": separated, "event": study.summary(cov, confidence)}

    return replace(fitted, design=design, offset=eta - explained, details=details)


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

    def _count(self, levels: Positions) -> Positions:
        return np.bincount(levels, minlength=len(self.time.levels))[1:]

    def averaged(self, by_cell: Fitted) -> Fitted:
        """An average that the cells' regression does not identify is aliased."""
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
        return replace(fitted, one_row=partial(self._one_row, fitted), one_cluster=partial(self._one_cluster, fitted))

    def _one_row(self, fitted: Fitted) -> tuple[Positions, Array]:
        rows, shifts = np.zeros(0, np.intp), np.zeros((0, 0))
        if kernel := self._without_event(fitted):
            rows, shifts = decided_by_row(kernel)
        levels = self.levels(fitted.design)
        single = self._count(levels) == 1
        own = np.flatnonzero(np.append(False, single)[levels])
        return np.union1d(rows, own), self._shifts(fitted, shifts, single)

    def _one_cluster(self, fitted: Fitted, clusters: Categories) -> Array:
        """A cohort of one unit is common, so an average rests on one cluster only where all its rows lie in one."""
        kernel = self._without_event(fitted)
        shifts = decided_by_cluster(kernel, clusters) if kernel else np.zeros((0, 0))
        pairs, _ = distinct_values(self.levels(fitted.design) * len(clusters.levels) + clusters.codes)
        return self._shifts(fitted, shifts, self._count(pairs // len(clusters.levels)) == 1)

    def _without_event(self, fitted: Fitted) -> LeastSquares | None:
        """The other terms' own fit, which tells what one row or cluster decides of them."""
        if not (fitted.aliasing.kept < self.first).any():
            return None
        cells = fitted.kernel.design
        replaced = {position: values for position, values in cells.replaced.items() if position < self.first}
        return LeastSquares(replace(cells, terms=cells.terms[:-1], replaced=replaced))

    def _shifts(self, fitted: Fitted, others: Array, single: Mask) -> Array:
        """The other terms' shifts, and one for each of the event's terms that is marked."""
        marked = np.append(np.zeros(self.first, bool), single)[fitted.aliasing.kept]
        padded = np.zeros((len(marked), others.shape[1]))
        padded[: len(others)] = others
        return np.hstack([padded, np.diag(lengths(fitted.bread_root.T))[:, marked]])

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
