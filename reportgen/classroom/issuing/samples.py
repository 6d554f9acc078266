"""Each student's own rows: whole units of a panel, a stretch of a series, or else rows at random."""

import hashlib
import itertools
import math
import statistics
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from reportgen.analysis import analyse
from reportgen.classroom.homework import Key, Question, keyed_number
from reportgen.classroom.issuing.study import Study
from reportgen.classroom.paths import number_at
from reportgen.classroom.spreadsheets import Value, to_csv
from reportgen.data.table import Column, Numbers, Table
from reportgen.errors import ConfigError, DataError
from reportgen.report.context import Context
from reportgen.report.words import Words
from reportgen.results import ModelResults, Results
from reportgen.stats.diagnostics.results import TEST_LEVEL, Collinearity, Test
from reportgen.stats.walkthrough.matrices import MAX_WALKTHROUGH_ROWS

MAX_DRAWS = 1_000
MAX_ROWS = 20_000
_WELL_CONDITIONED = 30.0
"""Belsley's bound on the condition index. A sample may also reach twice that of the whole data."""
_BORDERLINE = 1.25
"""A verdict is borderline where its p-value is within this factor of the level."""


@dataclass(frozen=True)
class Sample:
    study: Study
    table: Table
    """The sample's rows, with any columns that the student derives."""
    results: Results
    positions: tuple[int, ...]
    """Its rows' places in the study's table; none where it has them all."""

    @property
    def source_rows(self) -> tuple[int, ...]:
        return tuple(self.study.table.rows[list(self.positions) or slice(None)].tolist())

    @property
    def model(self) -> ModelResults:
        """The results of the model that is worked by hand."""
        assert self.study.by_hand
        return self.results.models[self.study.by_hand]

    @property
    def collinearity(self) -> Collinearity:
        assert self.model.collinearity
        return self.model.collinearity

    @cached_property
    def json(self) -> dict[str, Any]:
        return self.results.to_dict()

    @cached_property
    def context(self) -> Context:
        return Context(self.study.spec, self.results, Words(self.study.spec.language))

    @cached_property
    def csv_rows(self) -> list[list[Value]]:
        """The rows of data.csv, header first."""
        cells = [_cells(self.table[name], len(self.table)) for name in self.study.table.columns]
        return [list(self.study.table.columns), *map(list, zip(*cells, strict=True))]


def _cells(column: Column, count: int) -> list[Value]:
    if isinstance(column, Numbers):
        return [None if math.isnan(value) else value for value in column.values.tolist()]
    return [column.text(position) for position in range(count)]


class Population:
    """The rows that samples are drawn from. `whole` is the analysis of them all, which each sample must resemble."""

    def __init__(self, study: Study) -> None:
        self.study, self.table = study, study.table
        self.where = study.spec.where("assignment", "rows")
        self.size = study.assignment.rows or len(self.table)
        if self.size > len(self.table):
            raise DataError(
                f"{self.where}: assignment.rows is {self.size:,}, but {self.table.origin.name} has only "
                f"{len(self.table):,} complete rows. Ask for fewer, or remove rows to give everyone the same data."
            )
        self.units = None if self.table.timeline is None else self.table.timeline.units
        if study.by_hand and self.units is not None and self.size < len(self.table):
            # Everyone's matrices have the same size, which must be that of whole units.
            lengths = np.unique(self.units, return_counts=True)[1]
            self.size = self._unit_count(len(lengths)) * int(np.bincount(lengths).argmax())
        self.own_samples = self.size < len(self.table)
        self.whole = self.sample(())
        models = self.whole.results.models.values()
        least = max(len(model.columns) for model in models) + 1
        most = MAX_WALKTHROUGH_ROWS if study.by_hand else MAX_ROWS
        if not least <= self.size <= most:
            raise ConfigError(
                f"{self.where}: a worksheet for this model takes {least} to {most:,} rows, and this one would have "
                f"{self.size:,}. Set assignment.rows within that range."
            )
        if any(model.fit.exact for model in models):
            raise DataError(f"{self.where}: the model fits exactly, so it has no errors to estimate. Use other data.")
        if study.by_hand and self.whole.model.fit.n < len(self.table):
            raise ConfigError(
                f"{study.spec.where('models', study.by_hand)}: the matrix questions need a row of X for each row of "
                "data.csv, and a lag leaves some out. Make the lag a column of its own, under data.derive."
            )

    @property
    def digest(self) -> str:
        parts = (self.table.rows.astype("<i8").tobytes(), to_csv(self.whole.csv_rows))
        return hashlib.sha256(b"".join(parts)).hexdigest()

    def sample(self, positions: Iterable[int]) -> Sample:
        chosen = tuple(map(int, positions))
        table = self.table.take(np.array(chosen)) if chosen else self.table
        # A result that names a row must name it as data.csv does.
        table = self.study.prepared(replace(table, rows=np.arange(1, len(table) + 1)))
        return Sample(self.study, table, analyse(self.study.spec, table, figures=False), chosen)

    def reissue(self, key: Key) -> Sample:
        if not self.own_samples:
            return self.whole
        return self.sample(key.positions or np.flatnonzero(np.isin(self.table.rows, key.rows)))

    def draw(self, secret: str, student: str, questions: Sequence[Question]) -> Sample:
        if not self.own_samples:
            return self.whole
        defects = []
        for attempt in range(MAX_DRAWS):
            try:
                sample = self.sample(self._positions(secret, f"{student}\n{attempt}"))
            except (DataError, ConfigError):
                # The whole data passed these checks, so the sample lacks a level or a spread.
                defects.append("singular")
                continue
            if not (defect := self._defect(sample, questions)):
                return sample
            defects.append(defect)
        raise DataError(
            f"{self.where}: none of {MAX_DRAWS:,} samples of {self.size} rows would do: most were "
            f"{statistics.mode(defects)}. Raise assignment.rows, or use a model with fewer terms or levels."
        )

    def _unit_count(self, among: int) -> int:
        return min(max(round(self.size * among / len(self.table)), 2), among)

    def _positions(self, secret: str, seed: str) -> Any:
        count, timeline = len(self.table), self.table.timeline
        if self.units is not None:
            units = np.unique(self.units)
            chosen = _random_subset(secret, seed, self._unit_count(len(units)), len(units))
            return np.flatnonzero(np.isin(self.units, units[chosen]))
        if timeline is not None and timeline.repeated is None:
            return _random_subset(secret, seed, 1, count - self.size + 1)[0] + np.arange(self.size)
        return np.array(_random_subset(secret, seed, self.size, count))

    def _defect(self, sample: Sample, questions: Sequence[Question]) -> str:
        """Why the sample must be drawn again, in words that follow "most were"; or "" if it will do."""
        pairs = zip(sample.results.models.values(), self.whole.results.models.values(), strict=True)
        if not all(self._is_estimable(*pair) for pair in pairs):
            return "singular"
        asked = [(question, number_at(sample.json, question.address)) for question in questions if question.address]
        if any(value is None for _, value in asked):
            return "without some number that is asked"
        if any(question.address[0] == "comparisons" for question, _ in asked):
            # A sample without some incomplete row may nest more models, which would shift the list.
            drawn, whole = sample.results.comparisons, self.whole.results.comparisons
            if [pair.full for pair in drawn] != [pair.full for pair in whole]:
                return "with other models nested"
        p_ratios = [value / question.level for question, value in asked if value and question.level]
        if self.study.by_hand:
            if sample.model.fit.n != self.size:
                return "of another size, as the panel's units differ in length"
            condition, whole_condition = (one.collinearity.condition_indices.max() for one in (sample, self.whole))
            if condition > max(_WELL_CONDITIONED, 2 * whole_condition):
                return "ill-conditioned"
            p_ratios += self._by_hand_ratios(sample, {question.topic for question in questions})
        return "borderline" if any(1 / _BORDERLINE < ratio < _BORDERLINE for ratio in p_ratios) else ""

    def _is_estimable(self, model: ModelResults, whole: ModelResults) -> bool:
        """Whether it has the whole data's terms. Only a panel's may lack some: the dummies of units not drawn."""
        has_terms = list(model.columns) == list(whole.columns) or self.study.spec.data.panel is not None
        same_coding = model.references == whole.references and _dependencies(model) == _dependencies(whole)
        return has_terms and same_coding and _undefined(model) <= _undefined(whole) and not model.fit.exact

    def _by_hand_ratios(self, sample: Sample, topics: set[str]) -> list[float]:
        """The ratio of each p-value in the matrix questions to its level. Any other close call counts as 1."""
        model, level = sample.model, 1 - self.study.spec.confidence
        ratios = []
        if topics & {"t_statistics", "confidence_interval", "interpretation"}:
            ratios += [estimate.p_value / level for estimate in model.coefficients.values()]
        if "f_statistic" in topics:
            ratios.append(model.fit.f_p_value / level)
        if "breusch_pagan" in topics:
            tests = [(model.tests or {}).get(name) for name in ("breusch_pagan", "koenker")]
            forms = [test.p_value / TEST_LEVEL for test in tests if isinstance(test, Test)]
            # Textbooks differ on the form, and the verdict must not.
            ratios += [1] if len(forms) < 2 or min(forms) < 1 < max(forms) else forms
        if "collinear" in topics and not model.aliased:
            second, largest = sorted(sample.collinearity.vif.values())[-2:]
            if largest < 1.05 * second:
                ratios.append(1)
        return ratios


def _undefined(model: ModelResults) -> set[str]:
    return {term for term, coefficient in model.coefficients.items() if math.isnan(coefficient.estimate)}


def _dependencies(model: ModelResults) -> dict[str, set[str]]:
    return {name: set(parts) for name, parts in model.aliased.items()}


def _random_subset(secret: str, seed: str, count: int, among: int) -> list[int]:
    """`count` different numbers below `among`, in order."""
    chosen, turns = set[int](), itertools.count()
    while len(chosen) < count:
        chosen.add(keyed_number(secret, f"{seed}\n{next(turns)}") % among)
    return sorted(chosen)
