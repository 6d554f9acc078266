"""The keys that say where the data are, and how to read and prepare them."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from reportgen.config.kinds import Between, Parsed, key
from reportgen.expressions.values import Filter, parse_filter

Line = Annotated[int, Between(1)]
Step = Literal["day", "weekday", "week", "month", "quarter", "year", "row"]


@dataclass(frozen=True)
class Data:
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
    separator: str | None = key("The character between a text file's cells.", None)
    quotes: bool | None = key("False if quotes are plain text; true if they always enclose a cell.", None)
    keep_totals: bool = key("Read rows that seem to be totals of others as data.", False)
    decimal: Literal[".", ","] | None = key("The decimal mark.", None)
    encoding: str | None = key("A text file's encoding, such as cp1252.", None)
    missing: tuple[str, ...] | None = key("The marks for a missing value, in place of the usual ones.", None)
    types: dict[str, str] = key("For a column: number, category, or a date's format such as %d/%m/%Y.", {})
    two_digit_years_from: int | None = key("The earliest year that a two-digit year may mean, such as 1930.", None)
    panel: str | None = key("With time: the column of the units that are followed over time.", None)
    time: str | None = key("The rows are a series, in this column's order.", None)
    step: Step | None = key("One period of the calendar; by default the longest that fits all the times.", None)
    filter: Annotated[Filter, Parsed(parse_filter)] | None = key("Keep the rows where this holds.", None)
    reference: dict[str, str] = key("For a categorical column, the level that the others are compared with.", {})
    row_label: str | None = key("The column that names rows in figures and tables.", None)
