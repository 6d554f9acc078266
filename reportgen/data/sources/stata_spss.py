"""Stata and SPSS files, with their variable and value labels."""

from dataclasses import replace
from typing import Any, BinaryIO

import pyreadstat

from reportgen.data.sources.source import Request, Source, refusing_damage
from reportgen.data.tidy.cells import from_values


def read_stata(stream: BinaryIO, request: Request) -> Source:
    with refusing_damage(request.name, "a Stata file"):
        return _read(pyreadstat.read_dta, stream, request)


def read_spss(stream: BinaryIO, request: Request) -> Source:
    with refusing_damage(request.name, "an SPSS file"):
        return _read(pyreadstat.read_sav, stream, request)


def _read(reader: Any, stream: BinaryIO, request: Request) -> Source:
    options = {"output_format": "dict", "encoding": request.data.encoding}
    names = reader(stream, metadataonly=True, **options)[1].column_names
    chosen = {position: names[position] for position in request.choose(names)}
    stream.seek(0)
    values, about = reader(stream, usecols=list(chosen.values()), **options)
    source = Source(names, {}, about.number_rows or 0)
    for position, name in chosen.items():
        cells = from_values(values.pop(name))
        # Stata's labels for its missing values, .a to .z, are keyed by letters.
        labels = about.variable_value_labels.get(name, {}).items()
        own = {code: str(label) for code, label in labels if isinstance(code, str) == (cells.numbers is None)}
        source.columns[position], source.size = replace(cells, labels=own), cells.size
        if label := about.column_names_to_labels.get(name):
            source.labels[position] = label
    return source
