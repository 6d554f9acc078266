"""The diagnostics of each diagnosed model: first its estimator's own, then its residuals, columns and rows."""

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
    for name, one in context.models.items():
        is_diagnosed, event = name in context.spec.diagnosed, one.model.event
        if len(context.models) > 1 and (is_diagnosed or event):
            yield Heading(context.words("models.heading", model=name))
        if event:
            yield event_table(one, event)
            if not _is_on_page_one(one):
                yield from event_picture(one)
        if is_diagnosed:
            yield from _diagnosis(one)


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
    behind = Checks(Ranking(context)) if _is_on_page_one(context) else ()
    if remedies := [_remedy(context, one) for one in behind if one.detail or one.code]:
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
    """A check that rests on no test repeats its finding, so that the line of YAML has a reason."""
    text = prose(check.detail or check.text, context.words("checks.remedy") if check.code else "")
    return Fact(context.words(f"checks.{check.topic}.name"), text, code=check.code)


def _left_out(context: ModelContext) -> Iterator[str]:
    """What a reader would look for in vain: whatever the config names, and any figure that the data forbid."""
    words, model, entry, chosen = context.words, context.model, context.model.entry, context.spec.diagnostics
    tests, figures = (names if isinstance(names, tuple) else () for names in (chosen.tests, chosen.figures))
    foreign = [words(f"tests.{key}.name") for key in tests if key not in entry.tests]
    foreign += [_title(context, key) for key in figures if key not in entry.figures and key != "coefficients"]
    yield words.naming("left_out.foreign", foreign, 30)
    if "influence" in entry.parts and model.influence is None:
        yield words("left_out.influence")
    for reason in dict.fromkeys(model.undrawn.values()):
        keys = [key for key, own in model.undrawn.items() if own == reason and (key in figures or own != "no_data")]
        titles = (_title(context, key) for key in keys)
        yield words.naming("left_out.undrawn", titles, 30, reason=words(f"skipped.{reason}"))


def _title(context: Context, figure: str) -> str:
    return context.words("left_out.title", title=context.words(f"figures.{figure}.title"))
