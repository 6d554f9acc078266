"""A first config for a data file: short, commented, and ready to run."""

import json
import os
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from reportgen.config.data import Data
from reportgen.data.convert import typed_table
from reportgen.data.sources.file import read_path
from reportgen.data.sources.source import Need, Request
from reportgen.data.table import Categories, Column, Dates, Numbers, Table, matching
from reportgen.data.tidy.decimal_mark import DecimalMarkError
from reportgen.data.tidy.header import NoHeaderError
from reportgen.errors import ConfigError, DataError, suggest
from reportgen.expressions.syntax import fold

MAX_PREDICTORS = 8
MAX_LEVELS = 12
_IDENTIFIER = re.compile(
    r"\b(id|ids|uuid|key|index|idx|row|rownames?|obs|unnamed|zip|zipcode|postcode|phone|tel[eé]fon[eo]|ssn|cpf|cnpj"
    r"|cep|dni|rut|folio|matr[ií]cula|identifi\w+|date|fecha|timestamp)\b|^(no|nr|nº|n°|#)\.?$|^(cod|c[oó]digo|code)\b"
    r"|\b(code|number)$|^(firm|subject|participant|respondent|patient|household|person|customer|case|unit)$"
)
_OUTCOME = re.compile(
    r"\b(y|response|target|outcome|prices?|precio|pre[cç]o|wages?|salary|sal[aá]rio|income|ingresos?|renda|sales"
    r"|ventas|vendas|revenue|score|nota|yield)\b"
)
_CALENDAR = re.compile(r"\b(year|month|day|a[nñ]o|m[eê]s|d[ií]a)\b")


def starter_config(data: Path, response: str | None, target: Path) -> str:
    """The text of a config for `data`, to be saved as `target`."""
    table, header, assumed = _read_with_assumptions(data, response, Data())
    outcome = _response(table, response)
    predictors = _predictors(table, outcome)
    lines = [f"# Make the report with: reportgen {target.name}", f"title: {_quoted(data.stem)}", "", "data:"]
    lines += [f"  path: {_quoted(_relative(data, target))}"]
    if table.origin.sheet:
        lines += [f"  sheet: {_quoted(table.origin.sheet)}"]
    if assumed.columns:
        lines += [f"  columns: [{', '.join(assumed.columns)}]    # The file has no header. Give these better names."]
    if assumed.decimal:
        lines += [f'  decimal: "{assumed.decimal}"    # Check this: 1.234 and 1,234 may be decimals or thousands.']
    elif table.origin.separator not in (None, "," if table.origin.decimal == "." else ";"):
        lines += [f'  decimal: "{table.origin.decimal}"']
    lines += [f"  # filter: {_quoted(_named(outcome) + ' > 0')}", "", "# response ~ predictors, as in R.", "models:"]
    models = {"Simple": predictors[:1], "Full": predictors} if len(predictors) > 1 else {"Model": predictors}
    for name, terms in models.items():
        right = " + ".join(_named(term) for term in table.columns if term in terms) or "1"
        lines += [f"  {name}: {_quoted(f'{_named(outcome)} ~ {right}')}"]
    if unused := [name for name in header if name and name.isprintable() and name not in (outcome, *predictors)]:
        lines += [f"# Columns left out: {', '.join(unused[:12])}{', …' if len(unused) > 12 else ''}"]
    lines += ["", f"# labels: {{{json.dumps(outcome, ensure_ascii=False)}: A readable name}}"]
    lines += ["# language: en    # or es, pt", "# output: [report.pdf, report.html]"]
    return "\n".join(lines) + "\n"


def _read_with_assumptions(path: Path, response: str | None, settings: Data) -> tuple[Table, Sequence[str], Data]:
    """Where a run would stop for a setting, assume the likeliest, for the config to state."""
    try:
        return *_read(path, response, settings), settings
    except DecimalMarkError as error:
        settings = replace(settings, decimal="," if error.mark == "," else ".")
    except NoHeaderError as error:
        settings = replace(settings, columns=tuple(f"v{number + 1}" for number in range(error.width)))
    return _read_with_assumptions(path, response, settings)


def _read(path: Path, response: str | None, settings: Data) -> tuple[Table, Sequence[str]]:
    """The columns that a formula can name and that read without a fault, and the whole header."""

    def choose(header: Sequence[str]) -> dict[int, Need]:
        counts = Counter(map(fold, header))
        usable = [name for name in header if counts[fold(name)] == 1 and name.isprintable() and "`" not in name]
        asked = matching(response, usable) if response else []
        if response and not asked:
            raise ConfigError(f'--response: {path.name} has no single column "{response}".{suggest(response, usable)}')
        names = set(usable) - {"", "."}
        return {
            at: Need(name, "any" if name in asked else "optional") for at, name in enumerate(header) if name in names
        }

    request = Request(path.name, settings, choose, [response] if response else ())
    source = read_path(path, request)
    return typed_table(request, source), source.header


def _response(table: Table, asked: str | None) -> str:
    """By its name where that tells; else the first measurement."""
    numbers = {name: _distinct(column) for name, column in table.columns.items() if isinstance(column, Numbers)}
    numbers = {name: distinct for name, distinct in numbers.items() if distinct > 1}
    if asked:
        if (name := table.resolve(asked)) not in numbers:
            raise DataError(f'{table.origin.name}: "{name}" is not a column of varying numbers.{suggest("", numbers)}')
        return name
    if not numbers:
        raise DataError(f"{table.origin.name}: no column holds numbers that vary, so there is no response to model.")

    def merit(name: str) -> tuple[bool, ...]:
        column, words = table[name], _words(name)
        plausible = not (_IDENTIFIER.search(words) or _mostly_empty(column))
        measured = not (_counts_rows(column) or _CALENDAR.search(words))
        return plausible, bool(_OUTCOME.search(words)), measured, numbers[name] > 2

    return max(numbers, key=merit)


def _predictors(table: Table, response: str) -> list[str]:
    """The strongest first, for as long as the complete rows can carry them."""
    outcome: Any = table[response]
    rows = ~outcome.missing
    fit = [name for name, column in table.columns.items() if name != response and _may_predict(name, column)]
    # 1, 2, 3, … is a row number, unless the table has nothing else.
    fit = [name for name in fit if not _counts_rows(table[name])] or fit
    strength = {name: _explained(outcome.values, table[name]) for name in fit}
    chosen: list[str] = []
    fewest = rows.sum() / 2
    for name in sorted(fit, key=lambda name: -strength[name]):
        kept = rows & ~table[name].missing
        columns = [table[other].take(np.flatnonzero(kept)[:20_000]) for other in (*chosen, name)]
        if kept.sum() < max(fewest, 3) or min(map(_distinct, columns)) < 2 or (strength[name] > 1 - 1e-9 and fit[1:]):
            continue
        design = np.column_stack([_design(column) for column in columns])
        if design.shape[1] <= max((kept.sum() - 1) // 3, 1) and np.linalg.matrix_rank(design, 1e-7) == design.shape[1]:
            chosen.append(name)
            rows = kept
        if len(chosen) == MAX_PREDICTORS:
            break
    return chosen


def _may_predict(name: str, column: Column) -> bool:
    if isinstance(column, Dates) or _mostly_empty(column) or _IDENTIFIER.search(_words(name)):
        return False
    distinct = _distinct(column)
    return distinct > 1 and (isinstance(column, Numbers) or distinct <= min(MAX_LEVELS, len(column.codes) // 2))


def _design(column: Any) -> Any:
    """Centred columns of unit length: the values, or a dummy for each level but the first."""
    if isinstance(column, Categories):
        used = column.used()
        values = (used.codes[:, None] == np.arange(1, len(used.levels))).astype(float)
    else:
        values = column.values[:, None] / np.abs(column.values).max()
    centred = values - values.mean(axis=0)
    return centred / np.linalg.norm(centred, axis=0)


def _explained(response: Any, column: Column) -> float:
    """R² of the response on this column alone."""
    rows = np.flatnonzero(~np.isnan(response) & ~column.missing)[:20_000]
    outcome, predictor = Numbers(response[rows]), column.take(rows)
    if min(_distinct(outcome), _distinct(predictor)) < 2:
        return 0.0
    return float(np.square(np.linalg.qr(_design(predictor))[0].T @ _design(outcome)).sum())


def _distinct(column: Column) -> int:
    return len(np.unique((column.codes if isinstance(column, Categories) else column.values)[~column.missing]))


def _mostly_empty(column: Column) -> bool:
    return bool(column.missing.mean() > 0.5)


def _counts_rows(column: Column) -> bool:
    """Whole numbers that never repeat and leave few gaps, or that are too long to be a measurement."""
    if not isinstance(column, Numbers) or (column.values % 1 != 0).any() or _distinct(column) < len(column.values):
        return False
    low, high = column.values.min(), column.values.max()
    return bool(high - low < 1.2 * len(column.values) or (low >= 1e7 and high < 1.5 * low))


def _words(name: str) -> str:
    """customerID and customer_id both become "customer id"."""
    return fold(re.sub(r"(?<=[a-z])(?=[A-Z])|[_.]", " ", name))


def _named(column: str) -> str:
    plain = re.fullmatch(r"[^\W\d][\w.]*", column) and column not in ("TRUE", "FALSE")
    return column if plain else f"`{column}`"


def _quoted(text: str) -> str:
    plain = re.fullmatch(r"[\w.][\w./ ~+>-]*(?<! )", text) and text.lower() != "null"
    return text if plain else json.dumps(text, ensure_ascii=False)


def _relative(data: Path, target: Path) -> str:
    try:
        return Path(os.path.relpath(data.parent.resolve() / data.name, target.parent.resolve())).as_posix()
    except ValueError:
        # On Windows, no relative path leads to another drive.
        return data.resolve().as_posix()
