"""The diagnostics of each diagnosed model: first its estimator's own, then its residuals, columns and rows."""

from collections.abc import Iterator

from reportgen.report.blocks import Block, Fact, Facts, Heading, Paragraph
from reportgen.report.context import Context
from reportgen.report.findings.checks import checks
from reportgen.report.findings.picture import event_picture
from reportgen.report.findings.verdicts import Check
from reportgen.report.sections.diagnostics.collinearity import collinearity_tables
from reportgen.report.sections.diagnostics.events import event_table
from reportgen.report.sections.diagnostics.figures import diagnostic_figures
from reportgen.report.sections.diagnostics.influence import influence_table
from reportgen.report.sections.diagnostics.instruments import instrument_evidence
from reportgen.report.sections.diagnostics.tests import tests_table
from reportgen.report.sections.diagnostics.within import within_table
from reportgen.report.sections.models.coefficient_plot import coefficient_plot
from reportgen.results import ModelResults


def diagnostics(context: Context) -> Iterator[Block]:
    """An event study has its plot and its table here even where it is not diagnosed, as they are its result."""
    if "models" not in context.spec.sections:
        yield from coefficient_plot(context)
    for name, model in context.results.models.items():
        is_diagnosed = name in context.spec.diagnosed
        if len(context.results.models) > 1 and (is_diagnosed or model.event):
            yield Heading(context.words("models.heading", model=name))
        if model.event:
            yield event_table(context, name, model, model.event)
            if not _is_on_page_one(context, name):
                yield from event_picture(context, name, model)
        if is_diagnosed:
            yield from _diagnosis(context, name, model)


def _is_on_page_one(context: Context, name: str) -> bool:
    return "summary" in context.spec.sections and name == context.main


def _diagnosis(context: Context, name: str, model: ModelResults) -> Iterator[Block]:
    words = context.words
    if model.within:
        yield within_table(context, name, model, model.within)
    if model.instruments:
        yield from instrument_evidence(context, name, model, model.instruments)
    if model.fit.exact:
        yield Paragraph(words("diagnostics.exact"))
    elif model.weights and (model.tests or model.plots):
        scaled = model.entry.response == "number" and not model.instruments
        key = "diagnostics.weighted" if scaled else "diagnostics.weighted_rows"
        yield Paragraph(words(key, weights=context.label(model.weights)), style="leads")
    if model.tests and not model.fit.exact:
        yield tests_table(context, name, model, model.tests)
    behind = checks(context, name) if _is_on_page_one(context, name) else []
    if remedies := [_remedy(context, one) for one in behind if one.detail]:
        yield Paragraph(words("checks.behind"), style="leads")
        yield Facts(remedies)
    if model.collinearity:
        yield from collinearity_tables(context, name, model, model.collinearity)
    if model.fit.exact:
        return
    if model.influence:
        yield influence_table(context, name, model, model.influence)
    if missing := " ".join(_left_out(context, model)):
        yield Paragraph(missing)
    yield from diagnostic_figures(context, name, model)


def _remedy(context: Context, check: Check) -> Fact:
    """A check that rests on no test repeats its finding, so that the line of YAML has a reason."""
    is_bare = check.detail == context.words("checks.remedy")
    return Fact(check.name, f"{check.text} {check.detail}" if is_bare else check.detail, code=check.code)


def _left_out(context: Context, model: ModelResults) -> Iterator[str]:
    """What a reader would look for in vain: whatever the config names, and any figure that the data forbid."""
    words, entry, chosen = context.words, model.entry, context.spec.diagnostics
    tests, figures = (names if isinstance(names, tuple) else () for names in (chosen.tests, chosen.figures))
    foreign = [words(f"tests.{key}.name") for key in tests if key not in entry.tests]
    foreign += [_title(context, key) for key in figures if key not in entry.figures and key != "coefficients"]
    if foreign:
        yield words("left_out.foreign", names=words.join(foreign, 30), count=len(foreign))
    if "influence" in entry.parts and model.influence is None:
        yield words("left_out.influence")
    for reason in dict.fromkeys(model.undrawn.values()):
        keys = [key for key, own in model.undrawn.items() if own == reason and (key in figures or own != "no_data")]
        if keys:
            names = words.join((_title(context, key) for key in keys), 30)
            yield words("left_out.undrawn", names=names, reason=words(f"skipped.{reason}"))


def _title(context: Context, figure: str) -> str:
    return context.words("left_out.title", title=context.words(f"figures.{figure}.title"))
