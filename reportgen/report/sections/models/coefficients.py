"""One model's coefficients in full. A logit's stand beside their odds ratios, and a Poisson's beside rate ratios."""

import math
from collections.abc import Iterator
from dataclasses import replace

from reportgen.report.blocks import Cell, ColumnGroup, Line, Table
from reportgen.report.context import ModelContext, line
from reportgen.report.findings.caveats import absorbing, why_not_estimable
from reportgen.report.numerals import magnitude
from reportgen.report.sections.models.cells import estimate_cells, estimate_table
from reportgen.report.sections.models.terms import Term, heading, is_control, row_label, terms_of
from reportgen.stats.results import Estimate

_SCALES_WITH_RATIOS = ("log_odds", "log")
_LARGEST_EXPONENT = 700


def coefficient_table(context: ModelContext) -> Table:
    """The table of one model's coefficients, with the dummies of units and periods last."""
    words, scale, models = context.words, context.model.entry.scale, {context.name: context.model}
    terms = sorted(terms_of(models), key=lambda term: is_control(context, term, models))
    lines = (row for term in terms for row in _lines(context, term))
    title = words(f"scales.{scale}.title" if scale in _SCALES_WITH_RATIOS else "models.coefficients")
    table = estimate_table(context, "coefficients", title, words("models.term"), lines, _notes(context))
    if scale not in _SCALES_WITH_RATIOS:
        return table
    coefficients, ratios = words("models.coefficient"), words(f"scales.{scale}.ratio")
    # The ratio is a second estimate, and the interval after it is the ratio's.
    header = [*table.header[:5], words("estimate.estimate"), *table.header[5:]]
    groups = [ColumnGroup(coefficients, range(1, 5)), ColumnGroup(ratios, range(5, 8))]
    return replace(table, header=header, groups=groups)


def _lines(context: ModelContext, term: Term) -> Iterator[Line]:
    words, model = context.words, context.model
    if context.is_hidden(term.first):
        yield line(context.term(term.first), words("models.folded"))
        return
    if term.is_category:
        yield line(heading(context, term, {context.name: model}), kind="group")
    for column, names in term.coefficients:
        name = names[context.name]
        if name in model.aliased:
            cells = [Cell(words(f"lost.{why_not_estimable(model, name)}.long", sets=absorbing(context, name)))]
        else:
            cells = _cells(context, model.coefficients[name])
        yield line(row_label(context, term, column), *cells, indented=term.is_category)
    if term.is_event and model.event:
        yield line(words("event_time.average"), *_cells(context, model.event.average), indented=True)


def _cells(context: ModelContext, estimate: Estimate) -> list[Cell]:
    cells = estimate_cells(context, estimate)
    if context.model.entry.scale not in _SCALES_WITH_RATIOS:
        return cells
    ratio, low, high = map(_exponential, (estimate.estimate, estimate.conf_low, estimate.conf_high))
    error = ratio * estimate.std_error
    del cells[4:]
    for value in (ratio, low, high):
        places = max(context.decimals(max(error, value)), 0)
        # A ratio near 1 gets the decimals that tell the ends of its interval apart.
        cells.append(context.number(value, max(places, -magnitude(error)) if ratio > 0.1 else places, 3))
    return cells


def _exponential(value: float) -> float:
    return math.exp(value) if abs(value) < _LARGEST_EXPONENT else math.nan


def _notes(context: ModelContext) -> Iterator[str]:
    words, model = context.words, context.model
    scale, columns = model.entry.scale, model.columns.values()
    if scale != "response":
        yield words(f"scales.{scale}.note")
    if scale in _SCALES_WITH_RATIOS:
        yield words(f"scales.{scale}.ratio_note")
        if any(not column.parts for column in columns):
            yield words(f"scales.{scale}.intercept")
        for variable in model.uncontrasted:
            yield words(f"scales.{scale}.levels", name=context.term_label(variable))
        if any(len(column.parts) > 1 for column in columns):
            yield words("scales.interaction")
    if scale == "log" and any(part.variable.startswith("log(") for column in columns for part in column.parts):
        yield words("scales.elasticity")
    yield context.errors_note()
    if math.isfinite(model.errors.df) and not model.errors.draws:
        yield words("models.degrees", count=model.errors.df)
