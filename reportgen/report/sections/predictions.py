"""The section of what the config asks of each model: estimates, scenarios, predictions and marginal effects."""

import math
from collections.abc import Iterator

from reportgen.report.blocks import Block, Cell, Figure, Line
from reportgen.report.context import Context
from reportgen.report.figures.panels import Chart
from reportgen.report.sections.asked import estimates_table, scenarios_table
from reportgen.report.sections.estimates import estimate_cells, estimate_header
from reportgen.report.sections.new_rows import predictions_table
from reportgen.report.sections.variables import grid_size, layer_notes
from reportgen.stats.results import Effect


def predictions(context: Context) -> Iterator[Block]:
    words = context.words
    for name, model in context.results.models.items():
        response = context.variable(model.outcome)
        if model.estimates:
            yield estimates_table(context, name, model)
        if model.scenarios:
            yield scenarios_table(context, name, model)
        if model.predictions:
            yield predictions_table(context, name, model)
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
