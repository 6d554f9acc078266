"""The order of the section's tables and figures."""

from collections.abc import Iterator

from reportgen.report.blocks import Block
from reportgen.report.context import Context
from reportgen.report.sections.predictions.effects import effects_figure, effects_table
from reportgen.report.sections.predictions.estimates import estimates_table, scenarios_table
from reportgen.report.sections.predictions.new_rows import predictions_table


def predictions(context: Context) -> Iterator[Block]:
    for of_model in context.models.values():
        if of_model.model.estimates:
            yield estimates_table(of_model)
        if of_model.model.scenarios:
            yield scenarios_table(of_model)
        if of_model.model.predictions:
            yield predictions_table(of_model)
        if of_model.model.effects:
            yield effects_table(of_model)
        if plots := of_model.model.plots.get("effects"):
            yield effects_figure(of_model, plots)
