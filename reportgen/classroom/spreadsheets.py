"""Small tables in and out, where people's own text must stay text."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence

from reportgen.files import decode, escape_formula

Value = str | float | None


def comparable(text: str) -> str:
    """Letters and digits alone, without case or accents: the form in which typed words are compared."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text))).casefold()


def column_of(header: Sequence[str], *names: str) -> int | None:
    """The position of the first of the names that the header has."""
    titles = [comparable(title) for title in header]
    return next((titles.index(name) for name in map(comparable, names) if name in titles), None)


def from_csv(content: bytes, is_header: Callable[[Sequence[str]], bool]) -> tuple[list[list[str]], str]:
    """The rows and the separator of a table that we wrote and a person saved again. Raises ValueError.

    Its cells hold prose, whose commas and lines would mislead a guess, so the known header tells the separator.
    """
    if (decoded := decode(content)) is None:
        raise ValueError("it is not a text file")
    text = decoded[0].removeprefix("\ufeff")
    first_lines = text[:10_000].splitlines()[:50]
    by_header = (mark for line in first_lines for mark in ",;\t" if is_header(line.split(mark)))
    separator = next(by_header, None) or next((mark for mark in "\t;" if first_lines and mark in first_lines[0]), ",")
    try:
        return list(csv.reader(io.StringIO(text, newline=""), delimiter=separator)), separator
    except csv.Error as error:
        raise ValueError(str(error)) from None


def unguarded(text: str) -> str:
    """The text without the apostrophe that keeps a spreadsheet from taking it for a formula or a number."""
    return re.sub(r"^'(?=[-+=@\d])", "", text)


def to_csv(rows: Iterable[Sequence[Value]], separator: str = ",", decimal: str = ".", bom: bool = False) -> bytes:
    def text(value: Value) -> str:
        if isinstance(value, str):
            return escape_formula(value)
        return "" if value is None else f"{value:.15g}".replace(".", decimal)

    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows([text(value) for value in row] for row in rows)
    return file.getvalue().encode("utf-8-sig" if bom else "utf-8")


def to_workbook(rows: Sequence[Sequence[Value]]) -> bytes:
    """The rows as an Excel file. Unlike a CSV, it can tell a spreadsheet that 007 is text."""
    import xlsxwriter

    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"strings_to_formulas": False, "strings_to_urls": False, "in_memory": True}) as book:
        sheet = book.add_worksheet()
        for line, row in enumerate(rows):
            for position, value in enumerate(row):
                # `write` would take text in braces for an array formula.
                (sheet.write_string if isinstance(value, str) else sheet.write)(line, position, value)
        sheet.set_row(0, None, book.add_format({"bold": True}))
        sheet.freeze_panes(1, 0)
        sheet.autofit()
    return file.getvalue()
