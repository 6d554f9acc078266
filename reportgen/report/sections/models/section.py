"""The order of the section's tables, figure and paragraphs."""

from collections.abc import Iterator

from reportgen.report.blocks import Block, Heading, Paragraph
from reportgen.report.context import Context
from reportgen.report.findings.caveats import caveats
from reportgen.report.sections.models import wald_tests
from reportgen.report.sections.models.coefficient_plot import coefficient_plot
from reportgen.report.sections.models.coefficients import coefficient_table
from reportgen.report.sections.models.description import description
from reportgen.report.sections.models.fit_statistics import shown_statistics
from reportgen.report.sections.models.side_by_side import side_by_side
from reportgen.report.words import prose


def models(context: Context) -> Iterator[Block]:
    yield side_by_side(context)
    yield from coefficient_plot(context)
    if context.results.comparisons:
        yield wald_tests.nested_models(context)
    ranked = shown_statistics(context).get("aic", {})
    for name, of_model in context.models.items():
        yield Heading(context.words("models.heading", model=name))
        yield Paragraph(of_model.model.formula, style="formula")
        yield Paragraph(prose(*description(of_model, with_criteria=name not in ranked)))
        if cautions := prose(*caveats(of_model)):
            yield Paragraph(cautions, style="caution")
        yield coefficient_table(of_model)
        yield from wald_tests.whole_terms(of_model)
        if of_model.model.hypotheses:
            yield wald_tests.hypotheses(of_model, of_model.model.hypotheses)
