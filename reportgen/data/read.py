"""The config's data to one typed table."""

import hashlib
from dataclasses import replace
from datetime import date
from typing import Any

import numpy as np

from reportgen.config.spec import Spec
from reportgen.data.evaluate import evaluate
from reportgen.data.origin import Origin
from reportgen.data.table import BOOLEAN_LEVELS, Categories, Column, Dates, Numbers, Table, matching
from reportgen.errors import ConfigError, DataError, suggest
from reportgen.expressions.syntax import names_in


def read_table(spec: Spec, frame: Any = None, as_of: date | None = None) -> Table:
    import pandas as pd

    data, name, kind = spec.data, "the data", "dataframe"
    if frame is None and data.path:
        if not data.path.is_file():
            raise DataError(f"{data.path}: there is no such file. Paths are relative to the config.")
        frame = pd.read_csv(data.path, keep_default_na=False, na_values=["", "NA"], float_precision="round_trip")
        name, kind = data.path.name, "csv"
    elif frame is None:
        frame, kind = pd.DataFrame(data.values), "inline"
        for column in frame:
            if pd.to_numeric(frame[column], errors="coerce").notna().any():
                frame[column] = frame[column].astype(float)
    wanted = [name for model in spec.models.values() for name in (*model.formula.columns, model.weights, model.cluster)]
    wanted += [data.time, data.row_label, spec.by, *(names_in(data.filter.condition) if data.filter else ())]
    everything = spec.variables == "all" or any(model.formula.has_dot for model in spec.models.values())
    spelled = {}
    for column in filter(None, [*wanted, *(spec.variables if isinstance(spec.variables, tuple) else ())]):
        if not (found := matching(column, frame.columns)):
            raise ConfigError(f'{spec.where("models")}: no column "{column}" in {name}.{suggest(column, frame.columns)}')
        spelled[found[0]] = column
    columns = {spelled.get(key, key): _column(frame[key]) for key in frame if everything or key in spelled}
    digest = hashlib.sha256(pd.util.hash_pandas_object(frame).to_numpy().tobytes()).hexdigest()
    table = Table(columns, np.arange(1, len(frame) + 1), Origin(name, kind, digest, len(frame)))
    if data.filter and isinstance(kept := evaluate(data.filter.condition, table), Categories):
        table = table.take(kept.codes == 1)
    if data.time and not isinstance(time := table[data.time], Categories):
        table = table.take(np.argsort(time.values, kind="stable"))
    for column, level in data.reference.items():
        if isinstance(old := table.columns.get(column), Categories):
            order = sorted(range(len(old.levels)), key=[found != level for found in old.levels].__getitem__)
            table = replace(table, columns=table.columns | {column: old.reordered(order)})
    return table


def _column(series: Any) -> Column:
    if series.dtype.kind == "b":
        return Categories(series.to_numpy(np.int32), BOOLEAN_LEVELS)
    if series.dtype.kind in "iuf":
        return Numbers(series.to_numpy(float))
    if series.dtype.kind == "M":
        return Dates(series.to_numpy("datetime64[us]"))
    codes, levels = series.factorize()
    order = sorted(range(len(levels)), key=lambda position: str(levels[position]).casefold())
    return Categories(codes.astype(np.int32), tuple(map(str, levels))).reordered(order)
