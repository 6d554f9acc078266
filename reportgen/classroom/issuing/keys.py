"""A sample's right answers, from the analysis that the reports use."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from reportgen.classroom.formulas import step_values
from reportgen.classroom.homework import Key, Question, Rows
from reportgen.classroom.issuing.alternatives import statistics
from reportgen.classroom.issuing.samples import Sample
from reportgen.classroom.paths import number_at
from reportgen.specification import checked_models
from reportgen.stats.diagnostics.results import TEST_LEVEL


def make_key(sample: Sample, questions: Sequence[Question] = ()) -> Key:
    key = Key(sample.source_rows, positions=sample.positions, statistics=statistics(sample, questions))
    if (name := sample.study.by_hand) is None:
        return key
    results, matrices = sample.json["models"][name], sample.model.matrices
    assert matrices
    kept = [list(sample.model.columns).index(term) for term in matrices.terms]
    new_rows = checked_models(sample.study.spec, sample.table)[name].new_rows
    p_value = number_at(results, ("tests", "breusch_pagan", "p_value"))
    return replace(
        key,
        x=_rows(matrices.x[:, kept]),
        y=_rows(matrices.y),
        new_x=_rows([row.x[kept] for row in new_rows]),
        values={topic: _rows(values) for topic, values in step_values(results).items()},
        rejects=p_value is not None and p_value < TEST_LEVEL,
        collinear=_collinear(sample),
    )


def _rows(values: Any) -> Rows:
    rows = (np.atleast_1d(row).tolist() for row in np.atleast_1d(np.asarray(values, float)))
    return tuple(tuple(value if math.isfinite(value) else None for value in row) for row in rows)


def _collinear(sample: Sample) -> tuple[tuple[str, ...], ...]:
    """The names of each column of an exact dependency, as any could be left out; or else of the largest VIF."""
    model, vif = sample.model, sample.collinearity.vif
    names = [*reversed(model.aliased), *(name for parts in model.aliased.values() for name in parts)]
    names = names or sorted(vif, key=vif.__getitem__)[-1:]
    columns = list(model.columns)
    return tuple(
        (name, sample.context.coefficient(model, name), str(columns.index(name) + 1))
        for name in dict.fromkeys(names)
        if model.columns[name].parts
    )
