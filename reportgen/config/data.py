"""The keys that say where the data are, and how to read and prepare them."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from reportgen.config.keys import Between, Conflicts, Parsed, key
from reportgen.expressions.expression import Expression, parse_expression, parse_filter
from reportgen.expressions.syntax import fold

Line = Annotated[int, Between(1)]
Step = Literal["day", "weekday", "week", "month", "quarter", "year", "row"]
Filter = Annotated[Expression, Parsed(parse_filter)]

MAX_JOINS = 50
_SEPARATOR_NAMES = {"tab": "\t", "\\t": "\t", "space": " ", "comma": ",", "semicolon": ";"}


def _separator(text: str) -> str:
    separator = _SEPARATOR_NAMES.get(text.lower(), text)
    if len(separator) != 1 or separator in '"\r\n\0':
        raise ValueError('it must be one character, such as ";", or the word tab or space.')
    return separator


def _encoding(name: str) -> str:
    try:
        "a".encode(name)
    except (LookupError, ValueError):
        raise ValueError(f'"{name}" is not an encoding. Usual ones are utf-8, utf-16 and cp1252.') from None
    return name


@dataclass(frozen=True)
class SourceKeys:
    """Where a table is, and how to read it."""

    path: Path | None = key(
        "A csv, tsv, txt, xlsx, xls, ods, parquet, feather, dta, sav or json file, or a folder of Parquet files.",
        None,
        shorthand=True,
    )
    values: dict[str, tuple[str | None, ...]] | None = key("The data itself: a list for each column.", None)
    url: str | None = key("A SQLAlchemy URL. ${NAME} reads the environment.", None, secret=True)
    query: str | None = key("The SQL to run. :as_of is the run's date.", None)
    sheet: str | None = key("The workbook's sheet.", None)
    header_line: Line | None = key("The line of the column names, as a spreadsheet numbers it.", None)
    columns: tuple[str, ...] | None = key("The column names, for a file that has no header.", None)
    last_line: Line | None = key("The last line of data, as a spreadsheet numbers it.", None)
    separator: Annotated[str, Parsed(_separator)] | None = key("The character between a text file's cells.", None)
    quotes: bool | None = key("False if quotes are plain text; true if they always enclose a cell.", None)
    comments: bool | None = key("True if every line that starts with # is a comment; false if none is.", None)
    keep_totals: bool = key("Read rows that seem to be totals of others as data.", False)
    decimal: Literal[".", ","] | None = key("The decimal mark.", None)
    encoding: Annotated[str, Parsed(_encoding)] | None = key("A text file's encoding, such as cp1252.", None)
    missing: tuple[str, ...] | None = key("The marks for a missing value, in place of the usual ones.", None)
    types: dict[str, str] = key("For a column: number, category, or a date's format such as %d/%m/%Y.", {})
    two_digit_years_from: int | None = key("The earliest year that a two-digit year may mean, such as 1930.", None)

    def source_conflicts(self) -> Conflicts:
        if sum(source is not None for source in (self.path, self.values, self.url)) != 1:
            yield (), "give exactly one of path, values, or url with query."
        elif (self.url is None) != (self.query is None):
            yield (), "url and query go together. Give both."
        if self.values and len(lengths := {len(cells): name for name, cells in self.values.items()}) > 1:
            counts = ", ".join(f"{name} has {length}" for length, name in lengths.items())
            yield ("values",), f"the columns differ in length: {counts}. Write null for a missing value."
        if self.header_line and self.last_line and self.last_line <= self.header_line:
            yield ("last_line",), "it must come after header_line."
        for column, kind in self.types.items():
            if kind not in ("number", "category") and "%" not in kind:
                yield ("types", column), f'"{kind}" is not a type. Write number, category, or a format like "%d/%m/%Y".'


@dataclass(frozen=True, kw_only=True)
class Join(SourceKeys):
    key: tuple[str, ...] | dict[str, str] = key(
        "The columns that a row is matched by; where their names differ, as {in the data: in this file}."
    )

    @property
    def pairs(self) -> dict[str, str]:
        """From each key column's name in the data to its name in the joined file."""
        return self.key if isinstance(self.key, dict) else {name: name for name in self.key}


@dataclass(frozen=True)
class Long:
    columns: tuple[str, ...] = key("The columns to stack: a list, or a range such as 1960..2024.")
    names: str = key("The new column of their names.")
    values: str = key("The new column of their values.")


@dataclass(frozen=True)
class Data(SourceKeys):
    long: Long | None = key("Stack several columns into one, with a row for each.", None)
    join: tuple[Join, ...] = key("Other tables, whose columns each row takes from the row that has its key.", ())
    derive: dict[str, Annotated[Expression, Parsed(parse_expression)]] = key(
        "New columns, each an expression of the columns before it.", {}
    )
    panel: str | None = key("With time: the column of the units that are followed over time.", None)
    time: str | None = key("The rows are a series, in this column's order.", None)
    step: Step | None = key("One period of the calendar; by default the longest that fits all the times.", None)
    filter: Filter | None = key("Keep the rows where this holds.", None)
    reference: dict[str, str] = key("For a categorical column, the level that the others are compared with.", {})
    row_label: str | None = key("The column that names rows in figures and tables.", None)

    @property
    def sources(self) -> tuple[SourceKeys, ...]:
        return (self, *self.join)

    def conflicts(self, needs_source: bool) -> Conflicts:
        """`needs_source` is false where a DataFrame stands in for the path, values or url."""
        if needs_source:
            yield from self.source_conflicts()
        for number, join in enumerate(self.join, 1):
            yield from ((("join", str(number)), problem) for _, problem in join.source_conflicts())
            if not join.key:
                yield ("join", str(number)), "its key is empty. Name the columns that a row is matched by."
        if len(self.join) > MAX_JOINS:
            yield ("join",), f"there may be {MAX_JOINS} joins at most. Put some of the files together."
        if self.long and not self.long.columns:
            yield ("long", "columns"), "name the columns to stack."
        new_columns = [*((self.long.names, self.long.values) if self.long else ()), *self.derive]
        for position, name in enumerate(new_columns):
            if name in new_columns[:position]:
                yield ("derive" if name in self.derive else "long", name), f'"{name}" names two columns. Rename one.'
        for name in ("panel", "step"):
            if getattr(self, name) and not self.time:
                yield (name,), "it goes with time. Name the column of years or dates in data.time."
        if self.panel and fold(self.panel) == fold(self.time or ""):
            yield ("panel",), "it names the same column as time. Name the column of the units."
