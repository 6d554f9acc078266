"""What every reader of a format is asked for, and what it hands back."""

import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from numpy.typing import NDArray

from reportgen.config.data import SourceKeys
from reportgen.data.tidy.cells import Cells, text_of
from reportgen.errors import DataError, NoRowsError, ReportError

MISSING_MARKS = frozenset(
    {"", "NA", "N/A", "n/a", "NaN", "nan", "null", "NULL", ".", "..", "...", "…", ":", "<NA>", "NaT", "\\N"}
    | {"#N/A", "#N/D", "#NV", "#DIV/0!", "#¡DIV/0!", "#VALUE!", "#VALOR!", "#¡VALOR!", "#REF!", "#¡REF!", "#NUM!"}
    | {"#NÚM!", "#¡NUM!", "#NAME?", "#NOME?", "#¿NOMBRE?", "#NULL!", "#NULO!", "#¡NULO!", "#SPILL!", "#CALC!"}
    | {"#ERROR!", "#NA", "#N/A N/A", "Err:502", "Err:503", "#VALEUR!", "#NOM?", "#NOMBRE!", "#NUL!"}
    | {"#WERT!", "#BEZUG!", "#ZAHL!"}
)


class Need(NamedTuple):
    """One column to read."""

    name: str
    """As the config spells it."""
    kind: str = "any"
    """`number`, `category`, a date's format, or one of the kinds that the cells settle:

    - `any`: numbers, dates or text, whichever the cells are.
    - `time`: like `any`, but a month without a day is a date too.
    - `factor`: text wherever numbers would merge two codes, such as 3.1 and 3.10.
    - `code`: like `factor`, and 007 keeps its zeros.
    - `value and code`: used as both, so that such a merge is a fault.
    - `extra`: only described, so that only a fault among numbers matters.
    - `optional`: left out if it has a fault.
    - `unused`: never read.
    """
    named: bool = True
    """False where it came with `.` or `all`."""

    @property
    def as_written(self) -> bool:
        """Whether the cells' spelling matters, so that a reader must not parse them as numbers."""
        return self.kind in ("category", "code", "factor", "value and code") or "%" in self.kind

    @property
    def may_be_numbers(self) -> bool:
        return self.kind not in ("category", "unused") and "%" not in self.kind


@dataclass(frozen=True)
class Request:
    name: str
    """The source's name, for errors."""
    data: SourceKeys
    choose: Callable[[Sequence[str]], Mapping[int, Need]]
    """From the header to the positions to read."""
    expected: Sequence[str] = ()
    """Names that the header should hold. They help to find it, and its sheet."""
    keep_titles: bool = False
    """Keep the lines that look like units or titles, and take any first row for the header."""

    @cached_property
    def missing(self) -> frozenset[str]:
        given = self.data.missing
        return MISSING_MARKS if given is None else frozenset({"", *(mark.strip() for mark in given)})

    @property
    def last_line(self) -> int:
        return self.data.last_line or sys.maxsize


class Row(NamedTuple):
    line: int
    cells: Sequence[Any]

    def text(self, column: int) -> str:
        return text_of(self.cells[column]) if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        """The cells that are not empty, as text."""
        return [text for text in map(text_of, self.cells) if text]


@dataclass
class Source:
    header: Sequence[str]
    needs: Mapping[int, Need]
    columns: dict[int, Cells]
    """The chosen columns, by position."""
    size: int
    labels: dict[str, str] = field(default_factory=dict)
    format: str = "inline"
    facts: dict[str, Any] = field(default_factory=dict)
    """The other fields of `Origin` that the reader knows."""
    lines: NDArray[Any] | None = None
    """In a text file or a sheet, each row's line."""
    first_rows: Sequence[Row] = ()
    last_rows: Sequence[Row] = ()
    """In a text file or a sheet, the rows at either end, with all their columns."""
    row_labels: Sequence[Cells] = ()
    """In a text file or a sheet, the first few columns of words, where a total's label may stand."""
    faults: dict[str, str] = field(default_factory=dict)
    """Why each `optional` column that could not be typed was left out."""

    def place(self, position: int) -> str:
        return f"row {position + 1}" + ("" if self.lines is None else f" (line {self.lines[position]})")


def from_columns(request: Request, header: Sequence[Any], column: Callable[[int], Cells], size: int) -> Source:
    """A source whose names and rows are known, with no layout to find. `column` gives the cells at a position."""
    if not (names := [str(name).strip() for name in header]):
        raise NoRowsError(f"{request.name}: it has no rows or columns. Check the export or query that made it.")
    needs = request.choose(names)
    return Source(names, needs, {position: column(position) for position in needs}, size)


@contextmanager
def refusing_damage(name: str, kind: str) -> Iterator[None]:
    """Make any failure of a library a DataError. They raise many types, and a panic in Rust is not an Exception."""
    try:
        yield
    except (ReportError, KeyboardInterrupt, SystemExit, MemoryError, ImportError):
        raise
    except BaseException as error:
        reason = (str(error).splitlines() or [type(error).__name__])[0][:200].rstrip(".")
        raise DataError(
            f"{name}: cannot read it as {kind}: {reason}. Save it again, with no password, or export it as CSV."
        ) from None
