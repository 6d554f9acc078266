"""The order of the section's tables and figures."""

from collections.abc import Iterator

from reportgen.report.blocks import Block
from reportgen.report.context import Context
from reportgen.report.sections.predictions.effects import effects_figure, effects_table
from reportgen.report.sections.predictions.estimates import estimates_table, scenarios_table
from reportgen.report.sections.predictions.new_rows import predictions_table


def predictions(context: Context) -> Iterator[Block]:
    for name, model in context.results.models.items():
        if model.estimates:
            yield estimates_table(context, name, model)
        if model.scenarios:
            yield scenarios_table(context, name, model)
        if model.predictions:
            yield predictions_table(context, name, model)
        if model.effects:
            yield effects_table(context, name, model)
        if plots := model.plots.get("effects"):
            yield effects_figure(context, name, model, plots)
