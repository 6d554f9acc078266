"""Read a data file with no config: every readable column, and the reason why each other one is not."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from reportgen.config.data import Data
from reportgen.data.convert import typed_table
from reportgen.data.sources.file import read_path
from reportgen.data.sources.source import Need, Request
from reportgen.data.table import Table, matching
from reportgen.data.tidy.decimal_mark import DecimalMarkError
from reportgen.data.tidy.header import NoHeaderError
from reportgen.errors import ConfigError, suggest
from reportgen.expressions.syntax import fold
from reportgen.starter.structure import is_group_name


class DataFile(NamedTuple):
    table: Table
    assumed: Data
    """Guesses at the settings without which a run would stop: the decimal mark, or names for unnamed columns."""
    unread: dict[str, str]
    """Each column that is not in the table, and why."""


def read_everything(path: Path, response: str | None, assumed: Data) -> DataFile:
    try:
        return _read(path, response, assumed)
    except DecimalMarkError as error:
        assumed = replace(assumed, decimal="," if error.mark == "," else ".")
    except NoHeaderError as error:
        assumed = replace(assumed, columns=tuple(f"v{number + 1}" for number in range(error.width)))
    return read_everything(path, response, assumed)


def _read(path: Path, response: str | None, assumed: Data) -> DataFile:
    def choose(header: Sequence[str]) -> dict[int, Need]:
        unusable = _unusable_names(header)
        usable = {position: name for position, name in enumerate(header) if position not in unusable}
        response_names = matching(response, usable.values()) if response else []
        if response and not response_names:
            nearest = suggest(response, usable.values())
            raise ConfigError(f'--response: {path.name} has no single column "{response}".{nearest}')
        kinds = {name: "code" for name in header if is_group_name(name)} | dict.fromkeys(response_names, "any")
        return {position: Need(name, kinds.get(name, "optional")) for position, name in usable.items()}

    request = Request(path.name, assumed, choose, [response] if response else ())
    source = read_path(path, request)
    table = typed_table(request, source)
    unnamed = {f"column {position + 1}": reason for position, reason in _unusable_names(source.header).items()}
    return DataFile(table, assumed, unnamed | source.faults)


def _unusable_names(header: Sequence[str]) -> dict[int, str]:
    counts, reasons = Counter(map(fold, header)), {}
    for position, name in enumerate(header):
        if not name:
            reasons[position] = "no name"
        elif counts[fold(name)] > 1:
            reasons[position] = f'the name "{name}" is repeated'
        elif name == "." or "`" in name or not name.isprintable():
            reasons[position] = f'a formula cannot hold the name "{name}"'
    return reasons
