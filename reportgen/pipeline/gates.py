"""The config's `require`: stop a report that would rest on too few rows, or on old ones."""

import datetime
from typing import NoReturn

import numpy as np

from reportgen.config.spec import Spec
from reportgen.data.prepare.filters import where_true
from reportgen.data.table import Dates, Table
from reportgen.errors import DataError, RequirementError, counted
from reportgen.results import Results


def check_fresh(spec: Spec, table: Table, date: datetime.date, of_group: bool = False) -> None:
    if (fresh := spec.require.fresh) is None:
        return
    place = "this group" if of_group else table.origin.name
    column, subject = table[fresh.column], f'"{fresh.column}" in {place}'
    if column.missing.all():
        _refuse(spec, "fresh", f"{subject} has no date at all.")
    if not isinstance(column, Dates):
        raise DataError(
            f"{spec.where('require', 'fresh')}: require.fresh: {subject} holds values such as "
            f'"{column.text(int(column.missing.argmin()))}", which are not dates. Give their format, as '
            f'data.types: {{{fresh.column}: "%Y%m%d"}}.'
        )
    days = column.values[~column.missing].astype("datetime64[D]")
    # One mistyped year must not make a dead feed look alive, so dates after the run's do not count.
    past = days[days <= np.datetime64(date)]
    which, nearest, side = ("newest", past.max(), "before") if len(past) else ("earliest", days.min(), "after")
    if (distance := abs(int((nearest - np.datetime64(date)).astype(int)))) > fresh.days:
        when = f"{counted(distance, 'day')} {side} {date}"
        _refuse(spec, "fresh", f"the {which} {subject} is {nearest}, {when}, and the limit is {fresh.days:,}.")


def check_rows(spec: Spec, table: Table, results: Results) -> None:
    """Apply `min_rows` and `max_dropped` to the rows that each fit used, which may be fewer than the complete ones."""
    for name, model in results.models.items():
        _check_model(spec, table, name, model.fit.n, model.dropped.rows)


def check_complete_rows(spec: Spec, table: Table) -> None:
    """Apply `min_rows` and `max_dropped` to the complete rows, after a fit has failed: too few may be the cause."""
    if spec.require.min_rows is None and spec.require.max_dropped is None:
        return
    for name, model in spec.models.items():
        columns = [*model.formula.columns, *model.clusters, *filter(None, [model.weights])]
        incomplete = np.any([table[column].missing for column in columns], axis=0)
        kept = where_true(model.filter.node, table, spec.located("models", name, "filter")) if model.filter else True
        _check_model(spec, table, name, int(np.sum(~incomplete & kept)), int(np.sum(incomplete & kept)))


def check_dropped(spec: Spec, table: Table, subject: str, count: int, among: int) -> None:
    """Refuse if `count / among`, the share of its rows that `subject` drops, is over `max_dropped`."""
    if (limit := spec.require.max_dropped) is not None and count and count / among > limit:
        share = f"{count:,} of the {among:,} rows of {table.origin.name} ({100 * count / among:.3g}%)"
        _refuse(spec, "max_dropped", f"{subject} drops {share}, and the limit is {100 * limit:g}%.")


def _check_model(spec: Spec, table: Table, name: str, used: int, dropped: int) -> None:
    if (minimum := spec.require.min_rows) is not None and used < minimum:
        rows = f"{counted(used, 'row')} of {table.origin.name}"
        _refuse(spec, "min_rows", f'the model "{name}" can use {rows}, and needs {minimum:,}.')
    check_dropped(spec, table, f'the model "{name}"', dropped, among=used + dropped)


def _refuse(spec: Spec, key: str, reason: str) -> NoReturn:
    where = spec.located("require", key)
    raise RequirementError(f"{where}: {reason} Check the data's source, or loosen the requirement.") from None
