"""The table of predictions: every row that the config lists, or the first rows of a file."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence

from reportgen.catalog import MAX_SLOW_INTERVALS
from reportgen.report.blocks import Cell, Line, Table
from reportgen.report.context import Context
from reportgen.results import ModelResults
from reportgen.stats.results import Forecast, Prediction

_BOUNDS = ("estimate", "conf_low", "conf_high", "pred_low", "pred_high")
_MOST_OF_A_FILE = 15


def predictions_table(context: Context, name: str, model: ModelResults) -> Table:
    """A logged response has two parts: in its own units, and as modelled."""
    words, rows, modelled = context.words, model.predictions or (), context.variable(model.outcome)
    shown = rows[:_MOST_OF_A_FILE] if model.new_rows else rows
    response, lines = modelled, [_line(context, row, row) for row in shown]
    if model.unlogged:
        response = context.variable(model.unlogged)
        lines = [
            Line([Cell(response)], "group"),
            *(_line(context, row, row.natural) for row in shown if row.natural),
            Line([Cell(words("predictions.as_modelled", response=modelled))], "group"),
            *lines,
        ]
    header = [words(f"predictions.{key}") for key in ("inputs", *_BOUNDS)]
    notes = [*_file_notes(context, model, rows, len(shown)), *_notes(context, model, shown)]
    return context.table("predictions", name, words("predictions.table", response=response), header, lines, notes)


def _line(context: Context, row: Prediction, numbers: Forecast) -> Line:
    inputs = "; ".join(_input(context, row, column) for column in row.inputs) or "—"
    if row.row is not None:
        inputs = f"{row.label or context.words('predictions.row', number=row.row)}: {inputs}"
    places = context.places((numbers.conf_high - numbers.conf_low) / 4)
    return Line([Cell(inputs), *(context.number(getattr(numbers, key), places, 3) for key in _BOUNDS)])


def _input(context: Context, row: Prediction, column: str) -> str:
    value = row.inputs[column]
    text = f"{context.label(column)}\u00a0=\u00a0{value if isinstance(value, str) else context.numerals.short(value)}"
    return f"{text}†" if column in row.outside else text


def _file_notes(context: Context, model: ModelResults, rows: Sequence[Prediction], shown: int) -> Iterator[str]:
    """These count all the file's rows, shown or not."""
    if model.new_rows is None:
        return
    words, total = context.words, len(rows)
    key = "predictions.first_of_file" if shown < total else "predictions.of_file"
    yield words(key, file=model.new_rows.name, shown=shown, total=total)
    for variable, count in Counter(row.unknown for row in rows if row.unknown).items():
        first = next(row.row for row in rows if row.unknown == variable)
        yield words("predictions.unknown", count=count, name=context.label(variable), first=first)
    if shown < total and (count := sum(bool(row.outside) for row in rows)):
        yield words("predictions.rows_outside", count=count)
    if total > MAX_SLOW_INTERVALS and (model.absorbed or model.errors.draws):
        yield words("predictions.slow_intervals", count=MAX_SLOW_INTERVALS)


def _notes(context: Context, model: ModelResults, rows: Sequence[Prediction]) -> Iterator[str]:
    words, predicted = context.words, [row for row in rows if math.isfinite(row.estimate)]
    yield words("predictions.note", level=context.confidence)
    yield context.errors_note(model.errors)
    if model.errors.kind != "classical" and any(math.isfinite(row.pred_low) for row in rows):
        yield words("predictions.one_variance")
    if model.unlogged:
        yield words("predictions.smeared")
    elif model.outcome.variable != model.outcome.column:
        yield words("predictions.scale", response=context.variable(model.outcome))
    if any(row.outside for row in rows):
        yield words("predictions.outside")
    if any(math.isnan(row.estimate) and not row.unknown for row in rows):
        yield words("predictions.not_estimable")
    if any(math.isnan(row.conf_low) for row in predicted):
        yield words("predictions.no_interval")
    elif model.weights and math.isfinite(model.fit.sigma) and any(math.isnan(row.pred_low) for row in predicted):
        yield words("predictions.needs_weight", weights=model.weights)
