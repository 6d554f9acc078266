"""Predictions for new rows, and average marginal effects."""

import math
from collections.abc import Iterator

from reportgen.report.blocks import Block, Cell, Figure, Line, Table
from reportgen.report.context import Context
from reportgen.report.figures.panels import Chart
from reportgen.report.sections.estimates import estimate_cells, estimate_header
from reportgen.report.sections.variables import grid_size, layer_notes
from reportgen.results import ModelResults
from reportgen.stats.results import Effect, Prediction

_BOUNDS = ("estimate", "conf_low", "conf_high", "pred_low", "pred_high")


def predictions(context: Context) -> Iterator[Block]:
    words = context.words
    for name, model in context.results.models.items():
        response = context.variable(model.outcome)
        if model.predictions:
            yield _predicted(context, name, model, model.predictions)
        if model.effects:
            lines = [
                Line([Cell(_effect_name(context, one)), *estimate_cells(context, one)])
                for one in model.effects.values()
            ]
            notes = [words("effects.note", response=response), context.errors_note(model.errors), context.stars_legend]
            if any(math.isnan(one.std_error) for one in model.effects.values()) and not model.fit.exact:
                notes.append(words("effects.undefined"))
            header = estimate_header(context, model, words("effects.predictor"))
            yield context.table("effects", name, words("effects.title"), header, lines, notes)
        if plots := model.plots.get("effects"):
            # One scale, so that a predictor which does little looks flat.
            ends = [end for plot in plots if plot.band for end in (*plot.band.low, *plot.band.middle, *plot.band.high)]
            scale = min(filter(math.isfinite, ends)), max(filter(math.isfinite, ends))
            panels = [
                Chart(plot, context.label(plot.subject), response, *grid_size(len(plots)), scale) for plot in plots
            ]
            note = words("effects.figure_note", level=context.confidence, errors=context.errors(model.errors))
            notes = [note, *layer_notes(context, plots)]
            title = context.of_model(words("effects.figure", response=response), name)
            yield Figure(title, panels, notes, name="effects", model=name)


def _effect_name(context: Context, effect: Effect) -> str:
    name = context.quantity(effect.column)
    if effect.level is None:
        return name
    return context.words("effects.level", name=name, level=effect.level, reference=effect.reference)


def _predicted(context: Context, name: str, model: ModelResults, rows: tuple[Prediction, ...]) -> Table:
    words, lines = context.words, []
    for row in rows:
        inputs = "; ".join(
            f"{context.label(column)}\u00a0=\u00a0{value if isinstance(value, str) else context.numerals.short(value)}"
            + "†" * (column in row.outside)
            for column, value in row.inputs.items()
        )
        places = context.places((row.conf_high - row.conf_low) / 4)
        numbers = (context.number(getattr(row, key), places, 3) for key in _BOUNDS)
        lines.append(Line([Cell(inputs or "—"), *numbers]))
    notes = [words("predictions.note", level=context.confidence), context.errors_note(model.errors)]
    if model.errors.kind != "classical" and any(math.isfinite(row.pred_low) for row in rows):
        notes.append(words("predictions.one_variance"))
    if model.outcome.variable != model.outcome.column:
        notes.append(words("predictions.scale", response=context.variable(model.outcome)))
    if any(row.outside for row in rows):
        notes.append(words("predictions.outside"))
    if any(math.isnan(row.estimate) for row in rows):
        notes.append(words("predictions.not_estimable"))
    elif model.weights and math.isfinite(model.fit.sigma) and any(math.isnan(row.pred_low) for row in rows):
        notes.append(words("predictions.needs_weight", weights=model.weights))
    title = words("predictions.table", response=context.variable(model.outcome))
    header = [words(f"predictions.{key}") for key in ("inputs", *_BOUNDS)]
    return context.table("predictions", name, title, header, lines, notes)
