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


def models(context: Context) -> Iterator[Block]:
    yield side_by_side(context)
    yield from coefficient_plot(context)
    if context.results.comparisons:
        yield wald_tests.nested_models(context)
    named = context.results.models
    has_criteria = shown_statistics(context, list(named.values())).get("aic", [False] * len(named))
    for (name, model), in_table in zip(named.items(), has_criteria, strict=True):
        yield Heading(context.words("models.heading", model=name))
        yield Paragraph(model.formula, style="formula")
        yield Paragraph(description(context, model, with_criteria=not in_table))
        if cautions := list(caveats(context, model)):
            yield Paragraph(" ".join(cautions), style="caution")
        yield coefficient_table(context, name, model)
        yield from wald_tests.whole_terms(context, name, model)
        if model.hypotheses:
            yield wald_tests.hypotheses(context, name, model)
