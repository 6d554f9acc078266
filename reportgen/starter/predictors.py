"""Which columns a first model uses, and why each of the others is left out."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from reportgen.data.table import Categories, Column, Dates, Numbers, Table, as_categories, group_codes
from reportgen.starter.response import giveaways, r_squared
from reportgen.starter.structure import Timing, distinct, is_code, is_id, is_time, is_whole, missing_codes, names_groups
from reportgen.stats.absorption.projection import Projection
from reportgen.stats.groups import Groups

MAX_PREDICTORS = 20
MAX_LEVELS = 12
_SAMPLE_ROWS = 20_000
_MAX_COMPARED = 60
_ID = "an id or a name"


@dataclass
class Choice:
    absorbed: list[str]
    predictors: list[str] = field(default_factory=list)
    """The one most related to the response first."""
    factors: set[str] = field(default_factory=set)
    """Numeric columns that are codes, for `factor()`."""
    left_out: dict[str, str] = field(default_factory=dict)


def choose_predictors(table: Table, response: str, timing: Timing) -> Choice:
    """A linear model of a panel absorbs unit and time, or only time where nothing varies within the units."""
    if not timing.unit or distinct(table[response]) == 2:
        return _choose(table, response, timing, [])
    within = _choose(table, response, timing, timing.columns)
    varies = _explained(_values(table[response]), as_categories(table[timing.unit])) < 1 - 1e-9
    return within if within.predictors and varies else _choose(table, response, timing, timing.columns[1:])


def _choose(table: Table, response: str, timing: Timing, absorbed: list[str]) -> Choice:
    choice = Choice(absorbed)
    names = [name for name in table.columns if name not in (response, *timing.columns)]
    choice.left_out = {name: reason for name in names if (reason := _unfit(name, table[name]))}
    if len(names) == 1 and is_whole(table[names[0]]) and not names_groups(names[0]):
        # With nothing else to explain the response, 1, 2, 3 is a quantity.
        choice.left_out = {name: reason for name, reason in choice.left_out.items() if reason != _ID}
    sample = table.take(_sampled_rows(table, response, absorbed))
    candidates = {name: sample[name] for name in names if name not in choice.left_out}
    choice.factors = {name for name in candidates if is_code(name, table[name])}
    candidates |= {name: as_categories(candidates[name]) for name in choice.factors}

    outcome = _values(sample[response])
    explained = {name: _explained(outcome, column) for name, column in candidates.items()}
    ranked = sorted(candidates, key=lambda name: -explained[name])
    # A lone column stays, however well it fits.
    if len(ranked) > 1:
        amounts = [name for name in ranked if isinstance(candidates[name], Numbers) or distinct(candidates[name]) == 2]
        numbers = {name: _values(candidates[name]) for name in amounts[:_MAX_COMPARED]}
        choice.left_out |= {name: "it determines the response" for name in ranked if explained[name] > 1 - 1e-9}
        choice.left_out |= giveaways(response, outcome, numbers)

    effects = [group_codes(sample[name]) for name in absorbed]
    for name in ranked:
        if name not in choice.left_out:
            chosen = [candidates[other] for other in choice.predictors]
            if reason := _obstacle(candidates[name], chosen, sample[response], effects):
                choice.left_out[name] = reason
            else:
                choice.predictors.append(name)
    return choice


def _unfit(name: str, column: Column) -> str | None:
    """Why a column is no predictor, whatever the others are."""
    count, filled = distinct(column), int((~column.missing).sum())
    if count < 2:
        return "only one value"
    if 2 * filled < len(column.missing):
        return "mostly empty"
    if isinstance(column, Dates) or (isinstance(column, Categories) and count > MAX_LEVELS and is_time(name, column)):
        return "a date, but the rows are not a series or a panel in it"
    if is_id(name, column):
        return _ID
    if (isinstance(column, Categories) or is_code(name, column)) and count > min(MAX_LEVELS, filled // 2):
        return "taken for the codes of many groups, which a formula can absorb, as in y ~ x | store"
    return None


def _sampled_rows(table: Table, response: str, absorbed: list[str]) -> Any:
    """Rows that have a response, from all over the table. A panel's units stay whole."""
    rows = np.flatnonzero(~table[response].missing)
    keys = group_codes(table[absorbed[0]])[rows] if absorbed else rows
    order = np.random.default_rng(0).permutation(keys.max() + 1)[keys]
    return rows[np.sort(np.argsort(order, kind="stable")[:_SAMPLE_ROWS])]


def _obstacle(column: Column, chosen: list[Column], response: Column, effects: list[Any]) -> str | None:
    """Why a column cannot join those already chosen."""
    if len(chosen) == MAX_PREDICTORS:
        return f"less related to the response than the {MAX_PREDICTORS} in the model"
    rows = np.flatnonzero(~np.any([one.missing for one in (*chosen, column)], axis=0))
    if len(rows) < max(len(response.missing) / 2, 3):
        return "with it, fewer than half the rows would be complete"
    if any(_is_recoding(column.take(rows), other.take(rows)) for other in chosen):
        return "it and another predictor are codings of the same thing"
    *others, own = (_design(one.take(rows)) for one in (*chosen, column))
    matrix, room = np.vstack([*others, own]), len(rows) - 1
    if distinct(response) == 2:
        room = np.bincount(group_codes(response)[rows], minlength=2).min()
    if effects:
        projection = Projection({str(at): Groups.numbering(codes[rows]) for at, codes in enumerate(effects)})
        projection.remove(matrix)
        room -= projection.rank
    if not len(own) or np.abs(matrix[-len(own) :]).max() < 1e-8:
        return "absorbed by the effects after |" if effects else "only one value in the complete rows"
    if len(matrix) > max(room // 2, 1):
        return "too few rows for more predictors"
    if np.linalg.matrix_rank(matrix, 1e-6) < len(matrix):
        return "the other predictors determine it"
    return None


def _is_recoding(one: Column, other: Column) -> bool:
    """Whether either is a function of the other's few values, as the dummy for a scale's top answer is."""
    count = max(distinct(one), distinct(other))
    if count > min(2 * MAX_LEVELS, len(one.missing) / 5) or min(distinct(one), distinct(other)) < 2:
        return False
    return len(np.unique(group_codes(one).astype(np.int64) * len(one.missing) + group_codes(other))) == count


def _values(column: Any) -> Any:
    """Numbers, or the positions of two levels, without the values that may stand for missing ones."""
    if isinstance(column, Categories):
        return np.where(column.missing, np.nan, column.codes)
    return np.where(np.isin(column.values, missing_codes(column)), np.nan, column.values)


def _design(column: Any) -> Any:
    """Centred rows of unit length: the values, or a dummy for each level but the first. A constant gives none."""
    if isinstance(column, Categories):
        used = column.used()
        values = (used.codes == np.arange(1, len(used.levels))[:, None]).astype(float)
    else:
        values = column.values[None] / (np.abs(column.values).max() or 1)
    values = values[np.ptp(values, axis=1) > 0]
    centred = values - values.mean(axis=1, keepdims=True)
    return centred / np.linalg.norm(centred, axis=1, keepdims=True)


def _explained(outcome: Any, column: Column) -> float:
    """R² of the response on this column alone."""
    if not isinstance(column, Categories):
        return r_squared(outcome, _values(column))
    rows = ~column.missing & ~np.isnan(outcome)
    codes = column.codes[rows]
    means = np.bincount(codes, outcome[rows]) / np.bincount(codes).clip(min=1)
    return r_squared(outcome[rows], means[codes])
