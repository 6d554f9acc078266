"""Which column is the response, and which others would give it away."""

import itertools
import re
from collections.abc import Iterator

import numpy as np

from reportgen.data.table import Categories, Column, Dates, Table
from reportgen.errors import ConfigError, DataError, suggest
from reportgen.starter.structure import Timing, as_words, is_code, is_id, is_time, n_distinct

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
    possible = [name for name, column in table.columns.items() if _can_be_response(column)]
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
    ends = measured if len(measured) < 2 else [measured[0], measured[-1]]
    # From the strongest evidence to the weakest. The first that points to any column must point to just one.
    for matches in (
        [name for name in possible if _RESPONSE.fullmatch(as_words(name))],
        [name for name in (ends if len(measured) > 8 else measured) if _USUAL_OUTCOME.fullmatch(as_words(name))],
        [name for name in ends if _OUTCOME_AT_AN_END.search(as_words(name)) and not timing.time],
        measured,
    ):
        if len(matches) == 1:
            return matches[0]
        if matches:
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


def _can_be_response(column: Column) -> bool:
    if isinstance(column, Categories):
        return n_distinct(column) == 2
    return not isinstance(column, Dates) and n_distinct(column) > 1


def leaked_columns(response: str, y: np.ndarray, columns: dict[str, np.ndarray]) -> dict[str, str]:
    """Target leakage: the columns that are computed from the response, or it from them, each with the reason."""
    logs = {name: _log(x) for name, x in columns.items()}
    leaks = {}
    for name, x in columns.items():
        if reason := next(_leak_signs(name, x, response, y, logs), None):
            leaks[name] = reason
    while summand := _largest_summand(y, {name: x for name, x in columns.items() if name not in leaks}):
        leaks[summand] = "with other columns, it adds up to the response"
    return leaks


def _leak_signs(name: str, x: np.ndarray, response: str, y: np.ndarray, logs: dict[str, np.ndarray]) -> Iterator[str]:
    log_x, log_y = logs[name], _log(y)
    if max(r_squared(*pair) for pair in itertools.product((x, log_x), (y, log_y))) > 1 - _EXACT:
        yield "it is the response on another scale"
    _, gaps = _widths_and_gaps(x, bands=y)
    if gaps.min() > 0:
        yield "the response is this, cut into bands"
    # A treatment with a large effect also separates the responses, but leaves wide gaps between them.
    widths, gaps = _widths_and_gaps(y, bands=x)
    if gaps.min() > 0 and np.median(gaps) < np.median(widths) / 5:
        yield "it is the response, cut into bands"
    for other, log_z in logs.items():
        if other != name and (operation := _product_or_ratio(log_y, log_x, log_z)):
            yield f"the response is this {operation} {other}"
    x_words, y_words = as_words(name), as_words(response)
    # Such as lwage or wage_rank beside wage.
    named_after_y = len(y_words) > 2 and y_words in (x_words.removeprefix("l"), *x_words.split())
    if named_after_y and "lag" not in x_words and r_squared(x, y) > 0.25:
        yield "by its name, it is computed from the response"
    if _MONEY.search(x_words) and _SOLD.search(y_words):
        yield "by its name, it contains the response"


def _product_or_ratio(log_y: np.ndarray, log_x: np.ndarray, log_z: np.ndarray) -> str | None:
    """Returns "times" if y ∝ x·z and "divided by" if y ∝ x/z, allowing for small adjustments such as a discount."""
    rows = np.isfinite(log_y + log_x + log_z)
    if rows.sum() < 15:
        return None
    log_y, log_x, log_z = log_y[rows], log_x[rows], log_z[rows]
    limit = 0.02 * min(log_y.var(), log_x.var(), log_z.var())
    if (log_y - log_x + log_z).var() < limit:
        return "divided by"
    # Of two factors, the one that varies more is left out, and the other stays.
    return "times" if (log_y - log_x - log_z).var() < limit and log_x.var() >= log_z.var() else None


def _widths_and_gaps(amounts: np.ndarray, bands: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The width of the range of `amounts` in each of a few bands, and the gaps between ranges (negative: overlap)."""
    rows = np.isfinite(bands + amounts)
    bands, amounts = bands[rows], amounts[rows]
    levels, counts = np.unique(bands, return_counts=True)
    if not 2 <= len(levels) <= min(12, len(bands) / 5) or len(bands) - counts.max() < 10:
        return np.zeros(1), np.zeros(1)
    ranges = sorted((amounts[bands == level].min(), amounts[bands == level].max()) for level in levels)
    lows, highs = np.transpose(ranges)
    return highs - lows, lows[1:] - highs[:-1]


def _largest_summand(y: np.ndarray, columns: dict[str, np.ndarray]) -> str | None:
    """If y is exactly a linear combination of the columns, the one with the largest standardised coefficient."""
    names = [name for name, x in columns.items() if np.isnan(x).mean() < 0.1]
    matrix = np.column_stack([y, *(columns[name] for name in names)])
    matrix = matrix[np.isfinite(matrix).all(axis=1)]
    if len(names) < 2 or len(matrix) < len(names) + 15 or not matrix[:, 0].std():
        return None
    matrix = (matrix - matrix.mean(axis=0)) / np.where(matrix.std(axis=0), matrix.std(axis=0), 1)
    y, design = matrix[:, 0], matrix[:, 1:]
    coefficients = np.linalg.lstsq(design, y, rcond=1e-7)[0]
    return names[int(coefficients.argmax())] if (y - design @ coefficients).var() < _EXACT else None


def r_squared(x: np.ndarray, y: np.ndarray) -> float:
    """The squared correlation over the complete pairs, or 0 if there are under three or either is constant."""
    rows = np.isfinite(x + y)
    if rows.sum() < 3 or not (x[rows].std() and y[rows].std()):
        return 0.0
    return float(np.corrcoef(x[rows], y[rows])[0, 1] ** 2)


def _log(x: np.ndarray) -> np.ndarray:
    """log x, with NaN where x ≤ 0, and everywhere if 30% of the rows or more are."""
    usable = (x > 0) & (np.mean(x <= 0) < 0.3)
    return np.log(np.where(usable, x, np.nan))
