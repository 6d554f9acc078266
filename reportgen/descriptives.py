"""The part of the results that describes the data, whatever the models make of it."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from reportgen.config.spec import Spec
from reportgen.data.table import Categories, Numbers, Table
from reportgen.expressions.syntax import names_in
from reportgen.results import DataSummary
from reportgen.specification import CheckedModel, located_column, ordinary_columns
from reportgen.stats import describe, over_time
from reportgen.stats.results import Array


def data_summary(spec: Spec, table: Table, group: str | None) -> DataSummary:
    condition = spec.data.filter.text if spec.data.filter else None
    time = panel = None
    if table.timeline and spec.data.time:
        time = over_time.periods(table.timeline, table[spec.data.time])
        panel = None if table.timeline.units is None else over_time.units(table.timeline.units, time.periods)
    return DataSummary(len(table), table.origin, condition, group, table.preparation, time, panel)


def described_columns(spec: Spec, table: Table, models: Iterable[CheckedModel]) -> list[str]:
    if spec.variables == "all":
        return ordinary_columns(spec, table)
    if spec.variables is None:
        # As log(x) is described by x, so is lag(x).
        sources = {name: names_in(node) for name, node in table.implicit_columns.items()}
        used = (name for model in models for name in model.design_spec.terms.columns)
        return list(dict.fromkeys(source for name in used for source in sources.get(name, [name])))
    return list(dict.fromkeys(located_column(spec, table, name, "variables") for name in spec.variables))


def descriptions(spec: Spec, table: Table, names: list[str], figures: bool) -> dict[str, Any]:
    """The fields of the results that describe the data. Dates have none."""
    numbers = {name: column.values for name in names if isinstance(column := table[name], Numbers)}
    fields: dict[str, Any] = {}
    if "descriptives" in spec.sections:
        fields["descriptives"] = {name: describe.describe(values, spec.confidence) for name, values in numbers.items()}
        factors = {name: column for name in names if isinstance(column := table[name], Categories)}
        fields["categories"] = {name: describe.count_levels(column) for name, column in factors.items()}
        fields |= _over_time(spec, table, numbers, figures)
    if "correlation" in spec.sections and len(numbers) > 1:
        rows = dict(zip(numbers, describe.correlations(list(numbers.values())).tolist(), strict=True))
        fields["correlation"] = {name: dict(zip(numbers, row, strict=True)) for name, row in rows.items()}
        fields["constant"] = tuple(name for name, row in fields["correlation"].items() if np.isnan(row[name]))
    return fields


def _over_time(spec: Spec, table: Table, numbers: dict[str, Array], figures: bool) -> dict[str, Any]:
    """The fields of the results that describe a series or a panel."""
    if (timeline := table.timeline) is None or spec.data.time is None:
        return {}
    keys = [table.resolve(name) for name in (spec.data.time, spec.data.panel) if name]
    columns = {name: values for name, values in numbers.items() if name not in keys}
    fields: dict[str, Any] = {}
    if timeline.units is not None:
        fields["variation"] = {name: over_time.variation(values, timeline.units) for name, values in columns.items()}
    if figures:
        fields["courses"] = over_time.courses(columns, timeline, table[spec.data.time])
    return fields
