"""The order of the section's tables and figures."""

from collections.abc import Iterator

from reportgen.report.blocks import Block
from reportgen.report.context import Context
from reportgen.report.sections.predictions.effects import effects_figure, effects_table
from reportgen.report.sections.predictions.estimates import estimates_table, scenarios_table
from reportgen.report.sections.predictions.new_rows import predictions_table


def predictions(context: Context) -> Iterator[Block]:
    for one in context.models.values():
        if one.model.estimates:
            yield estimates_table(one)
        if one.model.scenarios:
            yield scenarios_table(one)
        if one.model.predictions:
            yield predictions_table(one)
        if one.model.effects:
            yield effects_table(one)
        if plots := one.model.plots.get("effects"):
            yield effects_figure(one, plots)
