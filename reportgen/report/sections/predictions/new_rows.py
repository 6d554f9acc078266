"""The table of predictions: every row that the config lists, or the first rows of a file."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from reportgen.catalog import MAX_SLOW_INTERVALS, ResponseKind
from reportgen.report.blocks import Cell, Line, Table
from reportgen.report.context import Context, ModelContext, line
from reportgen.report.numerals import UNDEFINED
from reportgen.stats.results import Forecast, Prediction

_BOUNDS = ("estimate", "conf_low", "conf_high", "pred_low", "pred_high")
_MOST_ROWS, _MOST_INPUTS = 15, 5
"""Limits on a table of a file's rows. With more inputs than this, only the rows' names are shown."""


def predictions_table(context: ModelContext) -> Table:
    """Rows that the config lists for a logged response come twice: in its own units, and as modelled."""
    words, model, rows = context.words, context.model, context.model.predictions or ()
    on_two_scales = model.unlogged is not None and not model.new_rows
    shown = rows[:_MOST_ROWS] if model.new_rows else rows
    header, input_cells = _file_inputs(context, shown) if model.new_rows else _listed_inputs(context, shown)
    has_prediction_interval = response_kind(context) == "number"
    bounds = _BOUNDS if has_prediction_interval else _BOUNDS[:3]
    header.append(words("predictions.estimate"))
    header += context.header("predictions" if has_prediction_interval else "estimate", *bounds[1:])

    def lines(forecasts: Iterable[Forecast]) -> Iterator[Line]:
        for inputs, forecast in zip(input_cells, forecasts, strict=True):
            rough_error = (forecast.conf_high - forecast.conf_low) / 4
            cells = (context.estimate(getattr(forecast, key), rough_error) for key in bounds)
            yield line(*inputs, *cells, indented=on_two_scales)

    response, body = context.unlogged_outcome, list(lines(row.natural or row for row in shown))
    if on_two_scales:
        modelled = words("predictions.as_modelled", response=context.outcome)
        body = [line(response, kind="group"), *body, line(modelled, kind="group"), *lines(shown)]
    notes = [*_file_notes(context, rows, len(shown)), *_notes(context, shown)]
    return context.table("predictions", predictions_title(context, response), header, body, notes)


def response_kind(context: ModelContext) -> ResponseKind:
    """The catalog's kind of response, but `binary` also for least squares on 0 and 1."""
    model = context.model
    return "binary" if model.entry.response == "number" and model.binary_response else model.entry.response


def predictions_title(context: ModelContext, response: str) -> str:
    if response_kind(context) == "binary":
        return context.words("predictions.probability", response=context.success)
    return context.words("predictions.table", response=response)


def _listed_inputs(context: Context, rows: Sequence[Prediction]) -> tuple[list[str], list[list[Cell]]]:
    """The header and the cells of the inputs: one cell a row, as each row may give different inputs."""
    input_cells = []
    for row in rows:
        inputs = (f"{context.label(name)}\u00a0=\u00a0{_input(context, row, name, 7).text}" for name in row.inputs)
        input_cells.append([Cell("; ".join(inputs) or UNDEFINED)])
    return [context.words("predictions.inputs")], input_cells


def _file_inputs(context: Context, rows: Sequence[Prediction]) -> tuple[list[str], list[list[Cell]]]:
    """The header and the cells of a file's inputs: the row's name, then a column for each input."""
    names = list(rows[0].inputs) if len(rows[0].inputs) <= _MOST_INPUTS else []
    input_cells = []
    for row in rows:
        label = row.label or str(row.row)
        inputs = [_input(context, row, name, 5) for name in names]
        input_cells.append([Cell(f"{label}†" if set(row.outside) - set(names) else label), *inputs])
    return [context.words("predictions.row"), *map(context.label, names)], input_cells


def _input(context: Context, row: Prediction, column: str, figures: int) -> Cell:
    value, mark = row.inputs[column], "†" if column in row.outside else ""
    if isinstance(value, str):
        return Cell(context.level(value))
    if value % 1 == 0 and 0 < value < 10_000:
        # It may be a year, which takes no thousands mark.
        return Cell(f"{value:.0f}{mark}", value)
    return Cell(context.numerals.short(value, figures) + mark, value)


def _file_notes(context: ModelContext, rows: Sequence[Prediction], shown: int) -> Iterator[str]:
    """Notes on a file of new rows. They count all its rows, shown or not."""
    words, model, total = context.words, context.model, len(rows)
    if model.new_rows is None:
        return
    key = "predictions.first_of_file" if shown < total else "predictions.of_file"
    yield words(key, file=model.new_rows.name, shown=shown, total=total)
    for variable, count in Counter(row.unknown for row in rows if row.unknown).items():
        first = next(row.row for row in rows if row.unknown == variable)
        yield words("predictions.unknown", count=count, name=context.label(variable), first=first)
    if shown < total:
        outside = sum(math.isfinite(row.estimate) for row in rows if row.outside)
        yield words.counting("predictions.rows_outside", outside)
    has_intervals = any(math.isfinite(row.conf_low) for row in rows[:MAX_SLOW_INTERVALS])
    if has_intervals and total > MAX_SLOW_INTERVALS and (model.absorbed or model.errors.draws):
        yield words("predictions.slow_intervals", count=MAX_SLOW_INTERVALS)


def _notes(context: ModelContext, rows: Sequence[Prediction]) -> Iterator[str]:
    words, model = context.words, context.model
    predicted = [row for row in rows if math.isfinite(row.estimate)]
    yield words(f"predictions.interval.{response_kind(context)}", level=context.confidence)
    yield context.errors_note()
    is_number = response_kind(context) == "number"
    if is_number and model.errors.entry.is_robust and any(math.isfinite(row.pred_low) for row in rows):
        yield words("predictions.one_variance")
    if model.unlogged:
        yield words("predictions.smeared")
    elif is_number and model.outcome.variable != model.outcome.column:
        yield words("predictions.scale", response=context.outcome)
    if any(row.outside for row in rows):
        yield words("predictions.outside")
    if any(math.isnan(row.estimate) and not row.unknown for row in rows):
        yield words("predictions.not_estimable")
    if any(math.isnan(row.conf_low) for row in predicted):
        yield words("predictions.no_interval")
    elif is_number and model.weights and any(math.isnan(row.pred_low) for row in predicted):
        yield words("predictions.needs_weight", weights=model.weights)
