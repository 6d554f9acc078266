"""Each row's fitted value, residual and influence. Results keep no row's values, so the models are fitted again."""

import contextlib
from collections.abc import Iterator, Sequence

import numpy as np

from reportgen.analysis import fit_model
from reportgen.catalog import ESTIMATORS
from reportgen.config.spec import Spec
from reportgen.data.table import Table
from reportgen.errors import DataError
from reportgen.report.writers.exports.datasets import Observations
from reportgen.specification import checked_models
from reportgen.stats.arrays import Vector, quiet
from reportgen.stats.diagnostics.influence import RowMeasures
from reportgen.stats.fitted import Fitted
from reportgen.workers import one_blas_thread


def observations(spec: Spec, table: Table, models: Sequence[str]) -> Iterator[Observations]:
    """A generator, so that only one model's rows are in memory."""
    checked = quiet(checked_models)(spec, table)
    for name in models:
        with one_blas_thread():
            rows = _rows_of(spec, name, fit_model(spec, checked.pop(name)))
        yield rows


@quiet
def _rows_of(spec: Spec, model: str, fitted: Fitted) -> Observations:
    """One model's rows, in the order of the data's source."""
    design, table = fitted.design, fitted.design.table
    positions = np.arange(len(table))[design.locate()]
    order = np.argsort(table.rows[positions], kind="stable")
    positions = positions[order]
    predicted = np.asarray(fitted.predicted)
    numbers: dict[str, Vector] = {"observed": design.y, "fitted": predicted, "residual": design.y - predicted}
    # The estimators that allow HC3 are those with leverage. An instrumented fit is not a projection, and has none.
    if "HC3" in ESTIMATORS[spec.models[model].estimator].errors:
        # With several large sets of absorbed effects, leverage costs too much to compute.
        with contextlib.suppress(DataError):
            numbers |= {"leverage": fitted.leverage, "cooks_distance": RowMeasures(fitted).cooks_distance}
    # After `long`, several rows share the number of the line that they come from.
    label_columns = (spec.data.row_label, spec.data.long.names if spec.data.long else None)
    labels = {name: table[name].take(positions) for name in label_columns if name}
    return Observations(model, table.rows[positions], labels, {name: vector[order] for name, vector in numbers.items()})
