"""A first config for a data file: short, commented, and ready to run."""

import json
import os
import re
import textwrap
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from reportgen.config.data import Data
from reportgen.data.table import Categories, Column, Numbers, Table, as_categories
from reportgen.data.tidy.numerals import parse_number
from reportgen.errors import ConfigError
from reportgen.starter.predictors import MAX_LEVELS, Choice, choose_predictors
from reportgen.starter.reading import DataFile, read_everything
from reportgen.starter.response import choose_response
from reportgen.starter.structure import Timing, find_timing, missing_codes, n_distinct


def starter_config(data: Path, response: str | None, target: Path) -> str:
    """The text of a config for `data`, to be saved as `target`."""
    file = read_everything(data, response, Data())
    table = file.table
    timing = find_timing(table, besides=table.resolve(response) if response else None)
    try:
        response = choose_response(table, timing, response)
    except ConfigError as error:
        if not file.assumed.columns:
            raise
        raise ConfigError(f"{error} The file has no header, so v1 is its first column, and so on.") from None
    choice = choose_predictors(table, response, timing)
    lines = [
        *_comment(f"Make the report with: reportgen {_in_shell(target.name)}"),
        f"title: {_in_yaml(data.stem)}",
        "",
        "data:",
        f"  path: {_in_yaml(_relative(data, target))}",
        *_format_lines(file),
        *_type_lines(table, [response, *choice.predictors]),
        *_timing_lines(table, timing),
        *_missing_code_lines(table, timing),
        "",
        *_model_lines(table, response, timing, choice),
        *_left_out_lines(file.unread | choice.left_out),
        "",
        f"# labels: {{{json.dumps(response, ensure_ascii=False)}: A readable name}}",
        "# language: en    # or es, pt",
        "# output: [report.pdf, report.html]",
    ]
    return "\n".join(lines) + "\n"


def _format_lines(file: DataFile) -> Iterator[str]:
    origin, assumed = file.table.origin, file.assumed
    if origin.sheet:
        yield f"  sheet: {_in_yaml(origin.sheet)}"
    if assumed.columns:
        yield f"  columns: [{', '.join(assumed.columns)}]    # The file has no header. Give these better names."
    if assumed.decimal:
        yield f'  decimal: "{assumed.decimal}"    # Check this: 1.234 and 1,234 may be decimals or thousands.'
    elif origin.separator not in (None, "," if origin.decimal == "." else ";"):
        yield f'  decimal: "{origin.decimal}"'


def _type_lines(table: Table, used: list[str]) -> Iterator[str]:
    """Declare columns of codes such as 01 to be categories, or a run would read them as numbers."""
    levels = {name: column.levels for name in used if isinstance(column := table[name], Categories)}
    if codes := [name for name in levels if any(parse_number(level) is not None for level in levels[name])]:
        yield f"  types: {{{', '.join(f'{_in_yaml(name)}: category' for name in codes)}}}"


def _timing_lines(table: Table, timing: Timing) -> Iterator[str]:
    if timing.season:
        season, parts = timing.season
        period = f"{_in_formula(timing.time)} + ({_in_formula(season)} - 1) / {parts}"
        yield f"  derive: {{{_time_name(table, timing)}: {_in_yaml(period)}}}"
    if timing.unit:
        yield f"  panel: {_in_yaml(timing.unit)}    # {n_distinct(table[timing.unit]):,} units, followed over time."
    if timing.time:
        comment = "" if timing.unit else "    # The rows are a series."
        yield f"  time: {_in_yaml(_time_name(table, timing))}{comment}"


def _time_name(table: Table, timing: Timing) -> str:
    if not timing.season:
        return timing.time
    name = "period"
    while name in map(str.casefold, table.columns):
        name += "_"
    return name


def _missing_code_lines(table: Table, timing: Timing) -> Iterator[str]:
    columns_of: dict[str, list[str]] = {}
    for name, column in table.columns.items():
        for code in missing_codes(column) if name not in timing.columns else ():
            columns_of.setdefault(f"{code:.15g}", []).append(name)
    for mark, names in columns_of.items():
        yield from _comment(f"Check this: {mark} looks like a code for a missing value, in {', '.join(names)}.", "  ")
    if columns_of:
        yield f"  # missing: {json.dumps(['', 'NA', *columns_of])}    # Remove the first # to read them as missing."


def _model_lines(table: Table, response: str, timing: Timing, choice: Choice) -> Iterator[str]:
    left, effects = _in_formula(response), ""
    time = _in_formula(_time_name(table, timing))
    if n_distinct(column := table[response]) == 2:
        left, success = _as_yes_no(response, column)
        yield from _comment(f"A yes/no response: the models give the probability that {response} is {success}.")
        yield "defaults:\n  family: logit"
        if timing.unit:
            yield "# A logit cannot absorb the units, so it compares all rows. Its errors are clustered by unit."
            if n_distinct(table[timing.time]) <= MAX_LEVELS and not timing.season:
                effects = f" + factor({time})"
    elif timing.unit:
        yield "# The part after | has a constant for each of its values. Errors are clustered by unit."
        effects = f" | {_in_formula(timing.unit)} + {time}" if timing.unit in choice.absorbed else f" | {time}"
    elif timing.time:
        # Newey and West's (1994) rule for the number of lags.
        lags = int(4 * (len(table) / 100) ** (2 / 9))
        yield f"defaults:\n  se: {{newey_west: {lags}}}    # Errors that allow for correlation over time."
    yield "# response ~ predictors, as in R.\nmodels:"
    chosen = choice.predictors
    models = {"Simple": chosen[:1], "Full": chosen} if len(chosen) > 1 else {"Model": chosen}
    for title, used in models.items():
        terms = [_term(name, choice) for name in table.columns if name in used]
        # Absorbed effects alone leave nothing to estimate.
        right = " + ".join(terms) + effects if terms else "1"
        yield f"  {title}: {_in_yaml(f'{left} ~ {right}')}"


def _as_yes_no(name: str, column: Column) -> tuple[str, str]:
    """The response as a logit takes it, and the value that counts as yes."""
    success = as_categories(column).without_unused_levels().levels[1]
    if isinstance(column, Numbers) and (np.nanmin(column.values), np.nanmax(column.values)) != (0, 1):
        # A level's name is rounded, and == needs every digit.
        exact = repr(float(np.nanmax(column.values))).removesuffix(".0")
        return f"I({_in_formula(name)} == {exact})", success
    return _in_formula(name), f'"{success}"' if isinstance(column, Categories) else success


def _term(name: str, choice: Choice) -> str:
    return f"factor({_in_formula(name)})" if name in choice.factors else _in_formula(name)


def _left_out_lines(reasons: dict[str, str]) -> Iterator[str]:
    names_of: dict[str, list[str]] = {}
    for name, reason in reasons.items():
        names_of.setdefault(reason, []).append(name)
    if names_of:
        yield "\n# Columns left out:"
    for reason, names in names_of.items():
        yield from _comment(f"- {', '.join(names)}: {reason.removesuffix('.')}.")


def _comment(text: str, indent: str = "") -> list[str]:
    printable = "".join(letter if letter.isprintable() else " " for letter in text)
    lines = textwrap.wrap(printable, 114, subsequent_indent="  ", break_long_words=False, break_on_hyphens=False)
    return [f"{indent}# {line}" for line in lines]


def _in_shell(name: str) -> str:
    """Double quotes serve every shell, Windows' too."""
    return name if re.fullmatch(r"[\w.-]+", name) else f'"{name}"'


def _in_formula(column: str) -> str:
    plain = re.fullmatch(r"[^\W\d][\w.]*", column) and column not in ("TRUE", "FALSE", "NA", "Inf")
    return column if plain else f"`{column}`"


def _in_yaml(text: str) -> str:
    plain = re.fullmatch(r"[\w.][\w./ ~+>|()=-]*(?<! )", text) and text.lower() != "null"
    return text if plain else json.dumps(text, ensure_ascii=False)


def _relative(data: Path, target: Path) -> str:
    try:
        return Path(os.path.relpath(data.parent.resolve() / data.name, target.parent.resolve())).as_posix()
    except ValueError:
        # On Windows, no relative path leads to another drive.
        return data.resolve().as_posix()
