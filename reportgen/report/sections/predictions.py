"""The section of what the config asks of each model: estimates, scenarios, predictions and marginal effects."""

import math
from collections.abc import Iterator

from reportgen.report.blocks import Block, Figure
from reportgen.report.context import Context
from reportgen.report.figures.panels import Chart
from reportgen.report.sections.asked import estimates_table, scenarios_table
from reportgen.report.sections.models.marginal_effects import effects_table
from reportgen.report.sections.new_rows import predictions_table
from reportgen.report.sections.variables import grid_size, layer_notes


def predictions(context: Context) -> Iterator[Block]:
    words = context.words
    for name, model in context.results.models.items():
        response = context.response(model)
        if model.estimates:
            yield estimates_table(context, name, model)
        if model.scenarios:
            yield scenarios_table(context, name, model)
        if model.predictions:
            yield predictions_table(context, name, model)
        if model.effects:
            yield effects_table(context, name, model)
        if plots := model.plots.get("effects"):
            # One scale, so that a predictor which does little looks flat.
            ends = [end for plot in plots if plot.band for end in (*plot.band.low, *plot.band.middle, *plot.band.high)]
            scale = min(filter(math.isfinite, ends)), max(filter(math.isfinite, ends))
            panels = [
                Chart(plot, context.label(plot.subject), response, *grid_size(len(plots)), scale) for plot in plots
            ]
            errors = context.errors(model.errors, resampled=False)
            note = words("effects.figure_note", level=context.confidence, errors=errors)
            notes = [note, *layer_notes(context, plots)]
            title = context.of_model(words("effects.figure", response=response), name)
            yield Figure(title, panels, notes, name="effects", model=name)
