"""Which column is the response, and which others would give it away."""

import re
from collections.abc import Iterator
from typing import Any

import numpy as np

from reportgen.data.table import Categories, Column, Dates, Table
from reportgen.errors import ConfigError, DataError, suggest
from reportgen.starter.structure import Timing, distinct, is_code, is_id, is_time, words

_RESPONSE = re.compile(r"y|response|target|outcome|dependent|depvar|respuesta|resposta")
_USUAL_OUTCOME = re.compile(
    r"(\w+ )?(wages?|salary|sal[aá]rio|earnings|sales|ventas|vendas|revenue|yield|churn(ed)?|default(ed)?|survived"
    r"|converted|admit(ted)?|approved|deny|denied|participation)"
)
_OUTCOME_AT_AN_END = re.compile(r"\b(prices?|precio|pre[cç]o|score|nota)\b")
_MONEY = re.compile(r"\b(revenues?|turnover|profits?|ingresos?|receita|faturamento|facturaci[oó]n)\b")
_SOLD = re.compile(r"\b(sales|units|quantity|qty|sold|ventas|vendas|unidades|cantidad|quantidade)\b")
_EXACT = 1e-6
"""The share of the variance that rounding may leave unexplained in an identity."""


def choose_response(table: Table, timing: Timing, asked: str | None) -> str:
    """The column asked for; else the only one that could be a response, or the only one that is named like one."""
    possible = [name for name, column in table.columns.items() if _may_respond(column)]
    if asked:
        if (name := table.resolve(asked)) not in possible:
            fault = f'"{name}" is not a column of varying numbers, or of two answers such as yes and no.'
            raise DataError(f"{table.origin.name}: {fault}{suggest('', possible)}")
        return name
    if not possible:
        raise DataError(f"{table.origin.name}: no column holds numbers that vary, so there is no response to model.")
    measured = [
        name
        for name in possible
        if name not in timing.columns
        and not (is_id(name, table[name]) or is_code(name, table[name]) or table[name].missing.mean() > 0.5)
    ]
    measured = [name for name in measured if not is_time(name, table[name])] or measured
    # Tables mostly begin or end with their outcome. In the middle of a wide one, a wage is one more control.
    ends = measured[:1] + measured[1:][-1:]
    for clear in (
        [name for name in possible if _RESPONSE.fullmatch(words(name))],
        [name for name in (ends if len(measured) > 8 else measured) if _USUAL_OUTCOME.fullmatch(words(name))],
        [name for name in ends if _OUTCOME_AT_AN_END.search(words(name)) and not timing.time],
        measured,
    ):
        if len(clear) == 1:
            return clear[0]
        if clear:
            break
    years = [name for name in measured if re.fullmatch(r"(19|20)[0-9]{2}", name)]
    if len(years) > 2:
        raise ConfigError(
            f"{table.origin.name}: it has a column for each year. To make them rows, write a config with data.long: "
            f"{{columns: {years[0]}..{years[-1]}, names: year, values: value}}. Or name one with --response."
        )
    raise ConfigError(
        f"{table.origin.name}: no column is clearly the one to explain. Name it with --response."
        f"{suggest('', measured or possible)}"
    )


def _may_respond(column: Column) -> bool:
    if isinstance(column, Categories):
        return distinct(column) == 2
    return not isinstance(column, Dates) and distinct(column) > 1


def giveaways(response: str, outcome: Any, numbers: dict[str, Any]) -> dict[str, str]:
    """The columns that are computed from the response or it from them, each with the reason."""
    found, all_logs = {}, {name: _log(values) for name, values in numbers.items()}
    for name, values in numbers.items():
        if reason := next(_reasons(name, values, response, outcome, all_logs), None):
            found[name] = reason
    while part := _largest_part(outcome, {name: values for name, values in numbers.items() if name not in found}):
        found[part] = "with other columns, it adds up to the response"
    return found


def _reasons(name: str, values: Any, response: str, outcome: Any, all_logs: dict[str, Any]) -> Iterator[str]:
    logs, outcome_logs = all_logs[name], _log(outcome)
    if max(r_squared(one, other) for one in (values, logs) for other in (outcome, outcome_logs)) > 1 - _EXACT:
        yield "it is the response on another scale"
    if _bands(outcome, values)[1].min() > 0:
        yield "the response is this, cut into bands"
    # A treatment with a large effect also parts the responses, but leaves wide gaps between them.
    widths, gaps = _bands(values, outcome)
    if gaps.min() > 0 and np.median(gaps) < np.median(widths) / 5:
        yield "it is the response, cut into bands"
    for other, other_logs in all_logs.items():
        if other != name and (operation := _product(outcome_logs, logs, other_logs)):
            yield f"the response is this {operation} {other}"
    own = words(response)
    related = own in (words(name).removeprefix("l"), *words(name).split()) and len(own) > 2
    if related and "lag" not in words(name) and r_squared(values, outcome) > 0.25:
        yield "by its name, it is computed from the response"
    if _MONEY.search(words(name)) and _SOLD.search(own):
        yield "by its name, it contains the response"


def _product(outcome_logs: Any, logs: Any, other_logs: Any) -> str | None:
    """How the response is one column times or over another, but for small adjustments such as a discount."""
    rows = np.isfinite(outcome_logs + logs + other_logs)
    if rows.sum() < 15:
        return None
    outcome, one, other = outcome_logs[rows], logs[rows], other_logs[rows]
    limit = 0.02 * min(outcome.var(), one.var(), other.var())
    if (outcome - one + other).var() < limit:
        return "divided by"
    # Of two factors, the one that varies more is left out, and the other stays.
    return "times" if (outcome - one - other).var() < limit and one.var() >= other.var() else None


def _bands(bands: Any, values: Any) -> tuple[Any, Any]:
    """The range of `values` in each of a few bands, and the gaps between them, negative where they overlap."""
    rows = np.isfinite(bands + values)
    bands, values = bands[rows], values[rows]
    levels, counts = np.unique(bands, return_counts=True)
    if not 2 <= len(levels) <= min(12, len(bands) / 5) or len(bands) - counts.max() < 10:
        return np.zeros(1), np.zeros(1)
    ranges = sorted((values[bands == level].min(), values[bands == level].max()) for level in levels)
    steps = np.diff(np.ravel(ranges))
    return steps[::2], steps[1::2]


def _largest_part(outcome: Any, numbers: dict[str, Any]) -> str | None:
    """Where the response is exactly a weighted sum of columns, the one that adds most to it."""
    names = [name for name, values in numbers.items() if np.isnan(values).mean() < 0.1]
    matrix = np.column_stack([outcome, *map(numbers.__getitem__, names)])
    matrix = matrix[np.isfinite(matrix).all(axis=1)]
    if len(names) < 2 or len(matrix) < len(names) + 15 or not matrix[:, 0].std():
        return None
    matrix = (matrix - matrix.mean(axis=0)) / np.where(matrix.std(axis=0), matrix.std(axis=0), 1)
    weights = np.linalg.lstsq(matrix[:, 1:], matrix[:, 0], rcond=1e-7)[0]
    return names[int(weights.argmax())] if (matrix[:, 0] - matrix[:, 1:] @ weights).var() < _EXACT else None


def r_squared(one: Any, other: Any) -> float:
    rows = np.isfinite(one + other)
    if rows.sum() < 3 or not (one[rows].std() and other[rows].std()):
        return 0.0
    return float(np.corrcoef(one[rows], other[rows])[0, 1] ** 2)


def _log(values: Any) -> Any:
    """Missing where a value is not positive, and everywhere if many are not."""
    usable = (values > 0) & (np.mean(values <= 0) < 0.3)
    return np.log(np.where(usable, values, np.nan))
