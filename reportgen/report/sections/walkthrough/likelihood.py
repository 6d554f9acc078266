"""The steps of maximum likelihood: one Newton step from the null model, and then the maximum."""

from collections.abc import Iterator

from reportgen.report.blocks import Block, Equations
from reportgen.report.sections.walkthrough.covariance import covariance
from reportgen.report.sections.walkthrough.sheet import Sheet, equations
from reportgen.stats.walkthrough.results import Maximum, NewtonStep


def newtons_method(sheet: Sheet, step: NewtonStep, maximum: Maximum) -> Iterator[Block]:
    model, matrices, weights, number = sheet.model, sheet.matrices, sheet.steps.weights, sheet.number
    coding = sheet.say("binary") if model.success not in (None, "1") else ""
    yield sheet.step("given", coding, sheet.columns("X", step.terms), sheet.left_out(), sheet.weights("p"), mark="")
    yield sheet.tall({"y": step.y, "X": step.x, "p": weights})
    yield sheet.step("start" if model.fit.centred else "start.at_zero")
    yield sheet.small({"β₀": step.start})
    yield equations(f"μ = {number(step.mean)}", f"d/v = {number(step.multiplier)}", f"d²/v = {number(step.weight)}")
    yield sheet.step("score")
    p, diagonal = ("", "") if weights is None else ("p", '"diag"(p)')
    score, information = f"g = (d/v) X′{diagonal}(y − μ)", f"H = (d²/v) X′{diagonal}X"
    yield sheet.small({score: step.score, information: step.information}, ems=36)
    yield sheet.step("newton")
    yield sheet.small({"H⁻¹": step.information_inverse, "β₁ = β₀ + H⁻¹g": step.coefficients})
    yield sheet.step("maximum")
    yield sheet.small({"β̂": [model.coefficients[term].estimate for term in matrices.terms]})
    yield sheet.tall({"μ": maximum.means, f"u = {p}(y − μ)d/v": maximum.multipliers, f"w = {p}d²/v": maximum.weights})
    yield sheet.step("information")
    yield Equations([sheet.equation("H = X′WX", matrices.xtx, ems=38), sheet.equation("H⁻¹", matrices.xtx_inverse)])
    yield from covariance(sheet, "X", "u", "H⁻¹")
