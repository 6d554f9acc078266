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
"""Of a file. Past so many inputs, only the rows' names are shown."""


def predictions_table(context: ModelContext) -> Table:
    """Listed rows of a logged response come twice: in its own units, and as modelled."""
    words, model, rows = context.words, context.model, context.model.predictions or ()
    is_twice = model.unlogged is not None and not model.new_rows
    shown = rows[:_MOST_ROWS] if model.new_rows else rows
    header, stubs = _file_stubs(context, shown) if model.new_rows else _listed_stubs(context, shown)
    bounds, names = (_BOUNDS, "predictions") if response_kind(context) == "number" else (_BOUNDS[:3], "estimate")
    header += [words("predictions.estimate"), *context.header(names, *bounds[1:])]

    def lines(forecasts: Iterable[Forecast]) -> Iterator[Line]:
        for stub, one in zip(stubs, forecasts, strict=True):
            error = (one.conf_high - one.conf_low) / 4
            yield line(*stub, *(context.estimate(getattr(one, key), error) for key in bounds), indented=is_twice)

    response, body = context.own_outcome, list(lines(row.natural or row for row in shown))
    if is_twice:
        modelled = words("predictions.as_modelled", response=context.outcome)
        body = [line(response, kind="group"), *body, line(modelled, kind="group"), *lines(shown)]
    notes = [*_file_notes(context, rows, len(shown)), *_notes(context, shown)]
    return context.table("predictions", predicted(context, response), header, body, notes)


def response_kind(context: ModelContext) -> ResponseKind:
    """Least squares on a response of 0 and 1 gives probabilities too."""
    model = context.model
    return "binary" if model.entry.response == "number" and model.binary_response else model.entry.response


def predicted(context: ModelContext, response: str) -> str:
    """The title of a model's predictions."""
    if response_kind(context) == "binary":
        return context.words("predictions.probability", response=context.success)
    return context.words("predictions.table", response=response)


def _listed_stubs(context: Context, rows: Sequence[Prediction]) -> tuple[list[str], list[list[Cell]]]:
    """One cell for all of a row's inputs, as each row may give other ones."""
    stubs = []
    for row in rows:
        inputs = (f"{context.label(name)}\u00a0=\u00a0{_input(context, row, name, 7).text}" for name in row.inputs)
        stubs.append([Cell("; ".join(inputs) or UNDEFINED)])
    return [context.words("predictions.inputs")], stubs


def _file_stubs(context: Context, rows: Sequence[Prediction]) -> tuple[list[str], list[list[Cell]]]:
    names = list(rows[0].inputs) if len(rows[0].inputs) <= _MOST_INPUTS else []
    stubs = []
    for row in rows:
        label = row.label or str(row.row)
        inputs = [_input(context, row, name, 5) for name in names]
        stubs.append([Cell(f"{label}†" if set(row.outside) - set(names) else label), *inputs])
    return [context.words("predictions.row"), *map(context.label, names)], stubs


def _input(context: Context, row: Prediction, column: str, figures: int) -> Cell:
    value, mark = row.inputs[column], "†" if column in row.outside else ""
    if isinstance(value, str):
        return Cell(context.level(value))
    if value % 1 == 0 and 0 < value < 10_000:
        # It may be a year, which takes no thousands mark.
        return Cell(f"{value:.0f}{mark}", value)
    return Cell(context.numerals.short(value, figures) + mark, value)


def _file_notes(context: ModelContext, rows: Sequence[Prediction], shown: int) -> Iterator[str]:
    """These count all the file's rows, shown or not."""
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
    words, model, made = context.words, context.model, [row for row in rows if math.isfinite(row.estimate)]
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
    if any(math.isnan(row.conf_low) for row in made):
        yield words("predictions.no_interval")
    elif is_number and model.weights and any(math.isnan(row.pred_low) for row in made):
        yield words("predictions.needs_weight", weights=model.weights)
