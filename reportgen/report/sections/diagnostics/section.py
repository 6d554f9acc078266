"""The diagnostics of each model: first those special to its estimator, then its residuals, columns and rows."""

from collections.abc import Iterator

from reportgen.report.blocks import Block, Fact, Facts, Heading, Paragraph
from reportgen.report.context import Context, ModelContext
from reportgen.report.findings.checks import Check, Checks
from reportgen.report.findings.picture import event_picture
from reportgen.report.findings.ranking import Ranking
from reportgen.report.sections.diagnostics.collinearity import collinearity_tables
from reportgen.report.sections.diagnostics.events import event_table
from reportgen.report.sections.diagnostics.figures import diagnostic_figures
from reportgen.report.sections.diagnostics.influence import influence_table
from reportgen.report.sections.diagnostics.instruments import instrument_evidence
from reportgen.report.sections.diagnostics.tests import tests_table
from reportgen.report.sections.diagnostics.within import within_table
from reportgen.report.sections.models.coefficient_plot import coefficient_plot
from reportgen.report.words import prose


def diagnostics(context: Context) -> Iterator[Block]:
    """An event study has its plot and its table here even where it is not diagnosed, as they are its result."""
    if "models" not in context.spec.sections:
        yield from coefficient_plot(context)
    for name, of_model in context.models.items():
        is_diagnosed, event = name in context.spec.diagnosed, of_model.model.event
        if len(context.models) > 1 and (is_diagnosed or event):
            yield Heading(context.words("models.heading", model=name))
        if event:
            yield event_table(of_model, event)
            if not _is_on_page_one(of_model):
                yield from event_picture(of_model)
        if is_diagnosed:
            yield from _diagnosis(of_model)


def _is_on_page_one(context: ModelContext) -> bool:
    return "summary" in context.spec.sections and context.name == context.main


def _diagnosis(context: ModelContext) -> Iterator[Block]:
    words, model = context.words, context.model
    if model.within:
        yield within_table(context, model.within)
    if model.instruments:
        yield from instrument_evidence(context, model.instruments)
    if model.fit.exact:
        yield Paragraph(words("diagnostics.exact"))
    elif model.weights and (model.tests or model.plots):
        scaled = model.entry.response == "number" and not model.instruments
        key = "diagnostics.weighted" if scaled else "diagnostics.weighted_rows"
        yield Paragraph(words(key, weights=context.weights), style="leads")
    if model.tests and not model.fit.exact:
        yield tests_table(context, model.tests)
    checks = Checks(Ranking(context)) if _is_on_page_one(context) else ()
    if remedies := [_remedy(context, check) for check in checks if check.detail or check.code]:
        yield Paragraph(words("checks.behind"), style="leads")
        yield Facts(remedies)
    if model.collinearity:
        yield from collinearity_tables(context, model.collinearity)
    if model.fit.exact:
        return
    if model.influence:
        yield influence_table(context, model.influence)
    if missing := prose(*_left_out(context)):
        yield Paragraph(missing)
    yield from diagnostic_figures(context)


def _remedy(context: Context, check: Check) -> Fact:
    """A check's test and the YAML that remedies it. With no test, its finding is repeated as the reason."""
    text = prose(check.detail or check.text, context.words("checks.remedy") if check.code else "")
    return Fact(context.words(f"checks.{check.topic}.name"), text, code=check.code)


def _left_out(context: ModelContext) -> Iterator[str]:
    """Why a test or figure is missing: the config names one that does not apply, or the data cannot give it."""
    words, model, entry, chosen = context.words, context.model, context.model.entry, context.spec.diagnostics
    tests, figures = (names if isinstance(names, tuple) else () for names in (chosen.tests, chosen.figures))
    inapplicable = [words(f"tests.{key}.name") for key in tests if key not in entry.tests]
    inapplicable += [_title(context, key) for key in figures if key not in entry.figures and key != "coefficients"]
    yield words.naming("left_out.foreign", inapplicable, 30)
    if "influence" in entry.parts and model.influence is None:
        yield words("left_out.influence")
    for reason in dict.fromkeys(model.undrawn.values()):
        keys = [key for key, why in model.undrawn.items() if why == reason and (key in figures or why != "no_data")]
        titles = (_title(context, key) for key in keys)
        yield words.naming("left_out.undrawn", titles, 30, reason=words(f"skipped.{reason}"))


def _title(context: Context, figure: str) -> str:
    return context.words("left_out.title", title=context.words(f"figures.{figure}.title"))
