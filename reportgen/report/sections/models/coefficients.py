"""One model's coefficients in full. A logit's stand beside their odds ratios, and a Poisson's beside rate ratios."""

import math
from collections.abc import Iterator
from dataclasses import replace

from reportgen.report.blocks import Cell, ColumnGroup, Line, Table
from reportgen.report.context import Context
from reportgen.report.numerals import magnitude
from reportgen.report.sections.models.cells import estimate_cells, estimate_header, why_lost
from reportgen.report.sections.models.terms import Term, is_control, rows_of, terms_of
from reportgen.results import ModelResults
from reportgen.stats.results import Estimate

_SCALES_WITH_RATIOS = ("log_odds", "log")
_LARGEST_EXPONENT = 700


def coefficient_table(context: Context, name: str, model: ModelResults) -> Table:
    """The dummies of units and periods come last."""
    words, scale = context.words, model.entry.scale
    terms = sorted(terms_of([model]), key=lambda term: is_control(context, term, [model]))
    lines = [line for term in terms for line in _lines(context, model, term)]
    header = estimate_header(context, model, words("models.term"))
    notes = [words(f"scales.{scale}.note")] if scale != "response" else []
    title, groups = words("models.coefficients"), []
    if scale in _SCALES_WITH_RATIOS:
        title = words(f"scales.{scale}.title")
        header.insert(5, header[1])
        notes += _ratio_notes(context, model, scale)
        groups.append(ColumnGroup(words("models.coefficient"), range(1, 5)))
        groups.append(ColumnGroup(words(f"scales.{scale}.ratio"), range(5, 8)))
    notes.append(context.errors_note(model.errors))
    if math.isfinite(model.errors.df) and not model.errors.draws:
        notes.append(words("models.degrees", count=model.errors.df))
    table = context.table("coefficients", name, title, header, lines, [*notes, context.stars_legend])
    return replace(table, groups=groups)


def _lines(context: Context, model: ModelResults, term: Term) -> Iterator[Line]:
    if context.is_hidden(term.columns[0]):
        yield Line([Cell(term.title(context)), Cell(context.words("models.folded"))])
        return
    for row in rows_of(context, term, [model]):
        if not row.names or (key := row.names[0]) is None:
            yield Line([Cell(row.label)], "group")
        elif key in model.aliased:
            yield Line([Cell(row.label), Cell(_reason(context, model, key))], indented=row.indented)
        else:
            yield Line([Cell(row.label), *_cells(context, model, model.coefficients[key])], indented=row.indented)
    if term.is_event and model.event:
        average = Cell(context.words("event_time.average"))
        yield Line([average, *_cells(context, model, model.event.average)], indented=True)


def _reason(context: Context, model: ModelResults, name: str) -> str:
    sets = context.words.join(map(context.absorbed, (model.absorbed_terms or {}).get(name, ())))
    return context.words(f"lost.{why_lost(model, name)}.long", sets=sets)


def _cells(context: Context, model: ModelResults, one: Estimate) -> list[Cell]:
    cells = estimate_cells(context, model, one)
    if model.entry.scale not in _SCALES_WITH_RATIOS:
        return cells
    ratio, low, high = map(_exponential, (one.estimate, one.conf_low, one.conf_high))
    error = ratio * one.std_error
    del cells[4:]
    for value in (ratio, low, high):
        places = max(context.places(max(error, value)), 0)
        # A ratio near 1 gets the decimals that tell the ends of its interval apart.
        cells.append(context.number(value, max(places, -magnitude(error)) if ratio > 0.1 else places, 3))
    return cells


def _exponential(value: float) -> float:
    return math.exp(value) if abs(value) < _LARGEST_EXPONENT else math.nan


def _ratio_notes(context: Context, model: ModelResults, scale: str) -> Iterator[str]:
    columns = model.columns.values()
    yield context.words(f"scales.{scale}.ratio_note")
    if any(not column.parts for column in columns):
        yield context.words(f"scales.{scale}.intercept")
    for variable in model.uncontrasted:
        yield context.words(f"scales.{scale}.levels", name=context.term(model, variable))
    if any(len(column.parts) > 1 for column in columns):
        yield context.words("scales.interaction")
    if scale == "log" and any(part.variable.startswith("log(") for column in columns for part in column.parts):
        yield context.words("scales.elasticity")
