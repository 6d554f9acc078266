"""Which columns a first model uses, and why each of the others is left out."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from reportgen.data.table import Categories, Column, Dates, Numbers, Table, as_categories, group_codes
from reportgen.starter.response import leaked_columns, r_squared
from reportgen.starter.structure import Timing, as_floats, is_code, is_group_name, is_id, is_time, is_whole, n_distinct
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
    """In falling order of their R² with the response."""
    factors: set[str] = field(default_factory=set)
    """Numeric columns that are codes, for `factor()`."""
    left_out: dict[str, str] = field(default_factory=dict)


def choose_predictors(table: Table, response: str, timing: Timing) -> Choice:
    """A linear model of a panel absorbs unit and time, or only time where nothing varies within the units."""
    if not timing.unit or n_distinct(table[response]) == 2:
        return _choose(table, response, timing, [])
    within = _choose(table, response, timing, timing.columns)
    y_varies_within = _marginal_r_squared(as_floats(table[response]), as_categories(table[timing.unit])) < 1 - 1e-9
    return within if within.predictors and y_varies_within else _choose(table, response, timing, timing.columns[1:])


def _choose(table: Table, response: str, timing: Timing, absorbed: list[str]) -> Choice:
    choice = Choice(absorbed)
    names = [name for name in table.columns if name not in (response, *timing.columns)]
    choice.left_out = {name: reason for name in names if (reason := _why_unusable(name, table[name]))}
    if len(names) == 1 and is_whole(table[names[0]]) and not is_group_name(names[0]):
        # With nothing else to explain the response, 1, 2, 3 is a quantity.
        choice.left_out = {name: reason for name, reason in choice.left_out.items() if reason != _ID}
    sample = table.take(_sampled_rows(table, response, absorbed))
    candidates = {name: sample[name] for name in names if name not in choice.left_out}
    choice.factors = {name for name in candidates if is_code(name, table[name])}
    candidates |= {name: as_categories(candidates[name]) for name in choice.factors}

    y = as_floats(sample[response])
    explained = {name: _marginal_r_squared(y, column) for name, column in candidates.items()}
    ranked = sorted(candidates, key=lambda name: -explained[name])
    # A lone column stays, however well it fits.
    if len(ranked) > 1:
        amounts = [name for name in ranked if isinstance(x := candidates[name], Numbers) or n_distinct(x) == 2]
        numbers = {name: as_floats(candidates[name]) for name in amounts[:_MAX_COMPARED]}
        choice.left_out |= {name: "it determines the response" for name in ranked if explained[name] > 1 - 1e-9}
        choice.left_out |= leaked_columns(response, y, numbers)

    effects = [group_codes(sample[name]) for name in absorbed]
    for name in ranked:
        if name not in choice.left_out:
            chosen = [candidates[other] for other in choice.predictors]
            if reason := _why_not_added(candidates[name], chosen, sample[response], effects):
                choice.left_out[name] = reason
            else:
                choice.predictors.append(name)
    return choice


def _why_unusable(name: str, column: Column) -> str | None:
    """Why a column cannot be a predictor in any model, or None if it can."""
    count, filled = n_distinct(column), int((~column.missing).sum())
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


def _sampled_rows(table: Table, response: str, absorbed: list[str]) -> np.ndarray:
    """A reproducible random sample of the rows that have a response. A panel is sampled by unit."""
    rows = np.flatnonzero(~table[response].missing)
    keys = group_codes(table[absorbed[0]])[rows] if absorbed else rows
    order = np.random.default_rng(0).permutation(keys.max() + 1)[keys]
    return rows[np.sort(np.argsort(order, kind="stable")[:_SAMPLE_ROWS])]


def _why_not_added(column: Column, chosen: list[Column], response: Column, effects: list[np.ndarray]) -> str | None:
    """Why a column cannot join the predictors already chosen, or None if it can."""
    if len(chosen) == MAX_PREDICTORS:
        return f"less related to the response than the {MAX_PREDICTORS} in the model"
    rows = np.flatnonzero(~np.any([predictor.missing for predictor in (*chosen, column)], axis=0))
    if len(rows) < max(len(response.missing) / 2, 3):
        return "with it, fewer than half the rows would be complete"
    if any(_is_recoding(column.take(rows), other.take(rows)) for other in chosen):
        return "it and another predictor are codings of the same thing"
    *old, new = (_standardised(predictor.take(rows)) for predictor in (*chosen, column))
    regressors = np.vstack([*old, new])
    # Each coefficient needs two degrees of freedom; for a yes/no response, two rows with the rarer answer.
    df = len(rows) - 1
    if n_distinct(response) == 2:
        df = np.bincount(group_codes(response)[rows], minlength=2).min()
    if effects:
        projection = Projection({str(key): Groups.numbering(codes[rows]) for key, codes in enumerate(effects)})
        projection.remove(regressors)
        df -= projection.rank
    if not len(new) or np.abs(regressors[-len(new) :]).max() < 1e-8:
        return "absorbed by the effects after |" if effects else "only one value in the complete rows"
    if len(regressors) > max(df // 2, 1):
        return "too few rows for more predictors"
    if np.linalg.matrix_rank(regressors, 1e-6) < len(regressors):
        return "the other predictors determine it"
    return None


def _is_recoding(x: Column, z: Column) -> bool:
    """Whether both have few values and one is a function of the other, like a scale and a dummy for its top answer."""
    fewer, more = sorted((n_distinct(x), n_distinct(z)))
    if fewer < 2 or more > min(2 * MAX_LEVELS, len(x.missing) / 5):
        return False
    pairs = group_codes(x).astype(np.int64) * len(x.missing) + group_codes(z)
    return len(np.unique(pairs)) == more


def _standardised(column: Any) -> np.ndarray:
    """The column's regressors, one in each row, centred and of unit length. Levels give dummies, a constant nothing."""
    if isinstance(column, Categories):
        used = column.without_unused_levels()
        values = (used.codes == np.arange(1, len(used.levels))[:, None]).astype(float)
    else:
        values = column.values[None] / (np.abs(column.values).max() or 1)
    values = values[np.ptp(values, axis=1) > 0]
    centred = values - values.mean(axis=1, keepdims=True)
    return centred / np.linalg.norm(centred, axis=1, keepdims=True)


def _marginal_r_squared(y: np.ndarray, column: Column) -> float:
    """R² of the regression of y on this one column."""
    if not isinstance(column, Categories):
        return r_squared(y, as_floats(column))
    rows = ~column.missing & ~np.isnan(y)
    codes = column.codes[rows]
    means = np.bincount(codes, y[rows]) / np.bincount(codes).clip(min=1)
    return r_squared(y[rows], means[codes])
