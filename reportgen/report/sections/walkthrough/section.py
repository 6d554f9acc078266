"""The derivation, and then for each model the steps that its estimator takes."""

from collections.abc import Iterator

from reportgen.report.blocks import Block, Heading, Paragraph
from reportgen.report.context import Context
from reportgen.report.sections.walkthrough.derivation import derivation
from reportgen.report.sections.walkthrough.least_squares import least_squares
from reportgen.report.sections.walkthrough.likelihood import newtons_method
from reportgen.report.sections.walkthrough.sheet import Sheet
from reportgen.report.sections.walkthrough.transformations import from_the_data


def walkthrough(context: Context) -> Iterator[Block]:
    yield from derivation(context)
    for name, of_model in context.models.items():
        sheet, model = Sheet(of_model), of_model.model
        yield Heading(context.words("models.heading", model=name))
        yield Paragraph(model.formula, style="formula")
        if model.newton_step and sheet.steps.maximum:
            yield from newtons_method(sheet, model.newton_step, sheet.steps.maximum)
        else:
            yield from from_the_data(sheet)
            yield from least_squares(sheet)
