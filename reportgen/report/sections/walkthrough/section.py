"""The derivation, and then for each model the steps that its estimator takes."""

from collections.abc import Iterator

from reportgen.report.blocks import Block, Equations, Heading, Paragraph
from reportgen.report.context import Context
from reportgen.report.sections.walkthrough import least_squares, likelihood, transformations
from reportgen.report.sections.walkthrough.covariance import Symbols, covariance
from reportgen.report.sections.walkthrough.derivation import derivation
from reportgen.report.sections.walkthrough.sheet import Sheet, figures_needed
from reportgen.stats.results import Matrices
from reportgen.stats.walkthrough.results import Steps


def walkthrough(context: Context) -> Iterator[Block]:
    yield from derivation(context)
    for name, model in context.results.models.items():
        assert model.steps
        held = model.matrices or model.steps.regression
        assert held
        sheet = Sheet(context, model, figures_needed(model.steps, held))
        yield Heading(context.words("models.heading", model=name))
        yield Paragraph(model.formula, style="formula")
        if model.newton_step and model.steps.maximum:
            yield from likelihood.newton_step(sheet, model.newton_step, model.steps.weights)
            yield from likelihood.maximum(sheet, held, model.steps.maximum)
            yield from covariance(sheet, held, model.steps.sandwich, Symbols("X", "u", "H⁻¹", ""))
        else:
            yield from _columns(sheet, model.steps, held)
            yield from _regression(sheet, model.steps, held)


def _columns(sheet: Sheet, steps: Steps, held: Matrices) -> Iterator[Block]:
    """From the data to the y and X of the least-squares step."""
    if steps.maximum:
        yield from likelihood.last_step(sheet, steps.maximum, steps.weights)
    if steps.within:
        yield from transformations.within(sheet, steps, held, steps.within)
    elif steps.maximum:
        yield from transformations.working(sheet, steps, held)
    elif steps.regression:
        yield from transformations.given(sheet, steps, held)
    else:
        yield from least_squares.data(sheet, held)
    if steps.first_stage:
        yield from transformations.first_stage(sheet, held, steps.first_stage)


def _regression(sheet: Sheet, steps: Steps, held: Matrices) -> Iterator[Block]:
    is_averaged = steps.averages is not None
    x, beta = "X̂" if steps.first_stage else "X", "γ" if is_averaged else "β̂"
    yield from least_squares.solution(sheet, held, x, beta)
    if steps.averages is not None:
        model = sheet.model
        yield sheet.step("averages", terms=sheet.names(term for term in model.columns if term not in model.aliased))
        yield Equations([sheet.shown("A", steps.averages), sheet.shown("β̂ = Aγ", steps.averages @ held.coefficients)])
    yield from least_squares.residuals(sheet, held, beta)
    if not steps.maximum:
        yield from least_squares.variance(sheet, held)
    symbols = Symbols(x, "û", f"({x}′{x})⁻¹", "" if steps.maximum else "σ̂²", is_averaged)
    yield from covariance(sheet, held, steps.sandwich, symbols)
    if not steps.maximum and not steps.first_stage:
        yield from least_squares.r_squared(sheet, held)
    yield least_squares.check(sheet, held)
