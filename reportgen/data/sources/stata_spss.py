"""Stata and SPSS files, with their variable labels, value labels and dates."""

import re
from dataclasses import replace
from typing import Any, BinaryIO

import numpy as np
import pyreadstat
from numpy.typing import NDArray

from reportgen.data.sources.arrow import from_float32
from reportgen.data.sources.memory import check_fits
from reportgen.data.sources.source import Request, Source, refusing_damage
from reportgen.data.tidy.cells import NO_DATE, Cells, from_values
from reportgen.errors import DataError

_STATA_DATE = re.compile(r"%-?(?:t([cCdwmqh])|d)")
_SPSS_DATE = re.compile(r"[AEJS]?DATE|QYR|MOYR|WKYR|YMDHMS")
_MONTHS_IN = {"m": 1, "q": 3, "h": 6}
# Each of these months began after a leap second, which Stata's %tC counts.
_LEAP_MONTHS = (
    "1972-07 1973-01 1974-01 1975-01 1976-01 1977-01 1978-01 1979-01 1980-01 1981-07 1982-07 1983-07 1985-07 1988-01 "
    "1990-01 1991-01 1992-07 1993-07 1994-07 1996-01 1997-07 1999-01 2006-01 2009-01 2012-07 2015-07 2017-01"
)


def read_stata(stream: BinaryIO, request: Request) -> Source:
    with refusing_damage(request.name, "a Stata file"):
        return _read(pyreadstat.read_dta, stream, request)


def read_spss(stream: BinaryIO, request: Request) -> Source:
    with refusing_damage(request.name, "an SPSS file"):
        return _read(pyreadstat.read_sav, stream, request)


def _read(reader: Any, stream: BinaryIO, request: Request) -> Source:
    # pyreadstat knows only a few of the date formats.
    options = {"output_format": "dict", "encoding": request.data.encoding, "disable_datetime_conversion": True}
    metadata = reader(stream, metadataonly=True, **options)[1]
    names = metadata.column_names
    needs = request.choose(names)
    # pyreadstat gives each number as a Python object.
    check_fits(request.name, metadata.number_rows or 0, len(needs), bytes_a_cell=40)
    stream.seek(0)
    values, metadata = reader(stream, usecols=[names[position] for position in needs], **options)
    source = Source(names, needs, {}, metadata.number_rows or 0)
    for position, need in needs.items():
        name = names[position]
        display_format = metadata.original_variable_types[name] or ""
        if "tb" in display_format[:4] and need.kind in ("any", "time"):
            raise DataError(
                f'{request.name}: column "{name}" counts business days, whose calendar is not in the file. Convert it '
                f"with dofb() in Stata, or set data.types: {{{name}: number}} to use the count."
            )
        cells = from_values(values.pop(name))
        if cells.numbers is not None:
            if metadata.readstat_variable_types[name] == "float":
                cells = replace(cells, numbers=from_float32(cells.numbers))
            dates = _dates(cells.numbers, display_format)
            if dates is not None and need.kind != "number":
                cells = Cells(cells.size, dates=dates)
        # Stata's labels for its missing values, .a to .z, are keyed by letters.
        labels = metadata.variable_value_labels.get(name, {}).items() if cells.dates is None else ()
        value_labels = {code: str(label) for code, label in labels if isinstance(code, str) == (cells.numbers is None)}
        source.columns[position], source.size = replace(cells, labels=value_labels), cells.size
        if label := metadata.column_names_to_labels.get(name):
            source.labels[need.name] = label
    return source


def _dates(numbers: Any, display_format: str) -> NDArray[np.datetime64] | None:
    """The numbers as dates, or None if the format is not a date's. A longer period becomes its first day."""
    stata = _STATA_DATE.match(display_format)
    if not stata and not _SPSS_DATE.match(display_format):
        return None
    counts = np.nan_to_num(numbers)
    if stata:
        dates = _since_1960(np.floor(counts).astype(np.int64), stata[1] or "d")
    else:
        dates = np.datetime64("1582-10-14", "ms") + np.round(counts * 1000).astype(np.int64)
    return np.where(np.isnan(numbers), NO_DATE, dates.astype(NO_DATE.dtype))


def _since_1960(counts: NDArray[np.int64], unit: str) -> Any:
    """The dates that lie so many units after 1960 began, as Stata's `help datetime` defines its units."""
    if unit in _MONTHS_IN:
        return np.datetime64("1960-01") + counts * _MONTHS_IN[unit]
    if unit == "w":
        # Every year has 52 weeks, of which the first starts on 1 January.
        return (np.datetime64("1960") + counts // 52).astype("datetime64[D]") + 7 * (counts % 52)
    start = np.datetime64("1960-01-01", "D" if unit == "d" else "ms")
    if unit == "C":
        leaps = (np.array(_LEAP_MONTHS.split(), "datetime64[ms]") - start).astype(np.int64)
        counts = counts - 1000 * np.searchsorted(leaps + 1000 * np.arange(len(leaps)), counts, side="right")
    return start + counts
