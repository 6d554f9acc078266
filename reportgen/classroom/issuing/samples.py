"""Each student's own rows, and their key, from the analysis that the reports use."""

import hashlib
import hmac
import itertools
import math
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from reportgen.analysis import analyse, plan_models
from reportgen.classroom.homework import Key, Rows
from reportgen.classroom.spreadsheets import Value, to_csv
from reportgen.config.assignment import Assignment
from reportgen.config.spec import Diagnostics, Spec
from reportgen.data.table import Numbers, Table, as_categories
from reportgen.errors import ConfigError, DataError
from reportgen.report.context import Context
from reportgen.report.words import Words
from reportgen.results import ModelResults, Results
from reportgen.stats.diagnostics.results import TEST_LEVEL, Collinearity, Test
from reportgen.stats.results import Matrices
from reportgen.stats.walkthrough import MAX_WALKTHROUGH_ROWS

MAX_DRAWS = 1_000
_WELL_CONDITIONED = 30.0
"""Belsley's bound on the condition index. A sample may also reach twice that of the whole data."""
_BORDERLINE = 1.25
"""A verdict is borderline where its p-value is within this factor of the level."""


@dataclass(frozen=True)
class Sample:
    spec: Spec
    table: Table
    results: Results

    @property
    def model(self) -> ModelResults:
        return next(iter(self.results.models.values()))

    @property
    def matrices(self) -> Matrices:
        assert self.model.matrices
        return self.model.matrices

    @property
    def collinearity(self) -> Collinearity:
        assert self.model.collinearity
        return self.model.collinearity

    @property
    def variance_tests(self) -> dict[str, Test]:
        return {name: test for name, test in (self.model.tests or {}).items() if isinstance(test, Test)}

    @cached_property
    def context(self) -> Context:
        return Context(self.spec, self.results, Words(self.spec.language, "reportgen.classroom"))

    @property
    def lines(self) -> list[list[Value]]:
        """The data under its header."""
        columns = self.table.columns
        cells = [
            column.values.tolist() if isinstance(column, Numbers) else map(column.text, range(len(self.table)))
            for column in columns.values()
        ]
        return [list(columns), *map(list, zip(*cells, strict=True))]


class Population:
    """The model's complete rows, and the analysis of them all, which each sample must resemble."""

    def __init__(self, spec: Spec, assignment: Assignment, table: Table) -> None:
        self.topics = {asked.ask for asked in assignment.asked}
        self.where = spec.where("assignment", "rows")
        self.table, self.spec = _narrowed(spec, assignment, table)
        self.size = assignment.rows or len(self.table)
        self.whole = self.sample(np.arange(len(self.table)))
        if self.size > len(self.table):
            raise DataError(
                f"{self.where}: assignment.rows is {self.size:,}, but {table.origin.name} has only "
                f"{len(self.table):,} complete rows. Ask for fewer, or remove rows to give everyone the same data."
            )
        least = len(self.whole.model.columns) + 1
        if not least <= self.size <= MAX_WALKTHROUGH_ROWS:
            raise ConfigError(
                f"{self.where}: a worksheet for this model takes {least} to {MAX_WALKTHROUGH_ROWS:,} rows, and this "
                f"one would have {self.size:,}. Set assignment.rows within that range."
            )
        if self.whole.model.fit.exact:
            raise DataError(f"{self.where}: the model fits exactly, so it has no errors to estimate. Use other data.")

    @property
    def digest(self) -> str:
        parts = (self.table.rows.astype("<i8").tobytes(), to_csv(self.whole.lines))
        return hashlib.sha256(b"".join(parts)).hexdigest()

    def sample(self, positions: Any) -> Sample:
        table = self.table.take(positions)
        return Sample(self.spec, table, analyse(self.spec, table, figures=False))

    def reissue(self, key: Key) -> Sample:
        return self.sample(np.flatnonzero(np.isin(self.table.rows, key.rows)))

    def draw(self, secret: str, student: str) -> Sample:
        if self.size == len(self.table):
            return self.whole
        faults = []
        for attempt in range(MAX_DRAWS):
            try:
                sample = self.sample(_positions(secret, f"{student}\n{attempt}", self.size, len(self.table)))
            except (DataError, ConfigError):
                # The whole data passed these checks, so the sample lacks a level or a spread.
                faults.append("singular")
                continue
            if not (fault := self._defect(sample)):
                return sample
            faults.append(fault)
        raise DataError(
            f"{self.where}: none of {MAX_DRAWS:,} samples of {self.size} rows would do: most were "
            f"{max(set(faults), key=faults.count)}. Raise assignment.rows, or use a model with fewer terms or levels."
        )

    def _defect(self, sample: Sample) -> str:
        model, whole = sample.model, self.whole.model
        dependent = [{name: set(parts) for name, parts in one.aliased.items()} for one in (model, whole)]
        if list(model.columns) != list(whole.columns) or dependent[0] != dependent[1] or model.fit.exact:
            return "singular"
        worst, usual = (one.collinearity.condition_indices.max() for one in (sample, self.whole))
        if worst > max(_WELL_CONDITIONED, 2 * usual):
            return "ill-conditioned"
        return "borderline" if self._is_borderline(sample) else ""

    def _is_borderline(self, sample: Sample) -> bool:
        model, level = sample.model, 1 - self.spec.confidence
        ratios = []
        if self.topics & {"t_statistics", "confidence_interval", "interpretation"}:
            ratios += [estimate.p_value / level for estimate in model.coefficients.values()]
        if "f_statistic" in self.topics:
            ratios.append(model.fit.f_p_value / level)
        if "breusch_pagan" in self.topics:
            forms = [test.p_value / TEST_LEVEL for test in sample.variance_tests.values()]
            # Textbooks differ on the form, and the verdict must not.
            if len(forms) < 2 or min(forms) < 1 < max(forms):
                return True
            ratios += forms
        if "collinear" in self.topics and not model.aliased:
            second, largest = sorted(sample.collinearity.vif.values())[-2:]
            if largest < 1.05 * second:
                return True
        return any(1 / _BORDERLINE < ratio < _BORDERLINE for ratio in ratios)


def _narrowed(spec: Spec, assignment: Assignment, table: Table) -> tuple[Table, Spec]:
    """The model's rows and columns; and a spec of that one model, with only what a key needs."""
    name = assignment.model or list(spec.models)[-1]
    model = spec.models[name]
    if model.weights or model.estimator != "linear" or model.errors.kind != "classical":
        raise ConfigError(
            f'{spec.where("models", name)}: a worksheet is ordinary least squares by hand, and "{name}" has weights, '
            "robust errors or another estimator. Add a model without them, and name it in assignment.model."
        )
    predicts = any(asked.ask == "prediction" for asked in assignment.asked)
    model = replace(model, hypotheses=(), effects=False, select=(), predict=model.predict if predicts else ())
    plan = plan_models(replace(spec, models={name: model}), table)[name]
    # A stacked row shares its number in the file with others, and a sample is known by its rows' numbers.
    numbers = np.arange(1, len(table) + 1) if table.preparation.long_rows else table.rows
    used = (*plan.design_spec.terms.columns, *map(table.resolve, model.formula.columns))
    table = Table({column: table[column] for column in used}, numbers, table.origin, table.labels)
    table = table.take(plan.design.locate())
    rows = [{column: str(value) for column, value in row.predictors.items()} for row in plan.new_rows]
    if predicts and not rows:
        rows = [_middling_row(table, plan.design.inputs)]
    return table, replace(
        spec,
        models={name: replace(model, filter=None, predict=tuple(rows))},
        data=replace(spec.data, row_label=None, panel=None, time=None),
        variables=(),
        sections=("walkthrough", "diagnostics", "predictions"),
        diagnostics=Diagnostics(tests=("breusch_pagan", "koenker")),
    )


def _middling_row(table: Table, inputs: tuple[str, ...]) -> dict[str, str]:
    """One that the data has, so that it is valid in any function, and keeps any dependency among the columns."""
    order = np.lexsort(np.array([*(as_categories(table[name]).codes for name in inputs), table.rows][::-1]))
    return {name: table[name].text(order[len(order) // 2]) for name in inputs}


def _positions(secret: str, seed: str, count: int, among: int) -> list[int]:
    """From a keyed hash, since NumPy does not promise the same stream on another build."""
    chosen: set[int] = set()
    for turn in itertools.count():
        chosen.add(int.from_bytes(hmac.digest(secret.encode(), f"{seed}\n{turn}".encode(), "sha256")) % among)
        if len(chosen) == count:
            break
    return sorted(chosen)


def key_of(sample: Sample) -> Key:
    model, matrices, fit = sample.model, sample.matrices, sample.model.fit
    estimates = [model.coefficients[term] for term in matrices.terms]
    kept = [list(model.columns).index(term) for term in matrices.terms]
    (plan,) = plan_models(sample.spec, sample.table).values()
    test = sample.variance_tests.get("breusch_pagan", Test())
    values = {
        **{name: getattr(matrices, name) for name in ("xtx", "xty", "xtx_inverse", "covariance", "tss", "ess")},
        **{name: getattr(fit, name) for name in ("rss", "r_squared", "adj_r_squared", "f_statistic")},
        "fitted": matrices.fitted,
        "residuals": matrices.residuals,
        "sigma2": fit.sigma**2,
        "coefficients": [one.estimate for one in estimates],
        "std_errors": [one.std_error for one in estimates],
        "t_statistics": [one.statistic for one in estimates],
        "confidence_interval": [(one.conf_low, one.conf_high) for one in estimates],
        "prediction": [one.estimate for one in model.predictions or ()],
        "vif": [sample.collinearity.vif.get(term, math.nan) for term in matrices.terms],
        "breusch_pagan": test.statistic,
    }
    return Key(
        rows=tuple(sample.table.rows.tolist()),
        x=_rows(matrices.x[:, kept]),
        y=_rows(matrices.y),
        new_x=_rows([row.x[kept] for row in plan.new_rows]),
        values={name: _rows(value) for name, value in values.items()},
        rejects=bool(test.p_value < TEST_LEVEL),
        collinear=_collinear(sample),
    )


def _rows(values: Any) -> Rows:
    rows = (np.atleast_1d(row).tolist() for row in np.atleast_1d(np.asarray(values, float)))
    return tuple(tuple(value if math.isfinite(value) else None for value in row) for row in rows)


def _collinear(sample: Sample) -> tuple[tuple[str, ...], ...]:
    """Every column of an exact dependency, as any could be left out; without one, that of the largest VIF."""
    model, vif = sample.model, sample.collinearity.vif
    names = [*reversed(model.aliased), *(name for parts in model.aliased.values() for name in parts)]
    names = names or sorted(vif, key=vif.__getitem__)[-1:]
    columns = list(model.columns)
    return tuple(
        (name, sample.context.coefficient(model, name), str(columns.index(name) + 1))
        for name in dict.fromkeys(names)
        if model.columns[name].parts
    )
