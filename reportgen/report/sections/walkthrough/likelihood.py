"""The steps of a likelihood: one of Newton's from a plain start, and where they end."""

from collections.abc import Iterator

from reportgen.report.blocks import Block, Equations
from reportgen.report.sections.walkthrough.sheet import Sheet, line
from reportgen.stats.results import Array, Matrices
from reportgen.stats.walkthrough.results import Maximum, NewtonStep


def newton_step(sheet: Sheet, step: NewtonStep, weights: Array | None) -> Iterator[Block]:
    model, words, number = sheet.model, sheet.words, sheet.number
    said = [words("walkthrough.binary")] if model.success not in (None, "1") else []
    said.append(words("walkthrough.columns", x="X", columns=sheet.names(step.terms), count=len(step.terms)))
    said += [*sheet.left_out(), *sheet.weighted("prior_weights")]
    yield sheet.step("given", *said, mark="", response=sheet.response, n=model.fit.n)
    shown = [sheet.tall("y", step.y), sheet.tall("X", step.x)]
    yield Equations(shown if weights is None else [*shown, sheet.tall("p", weights)])
    yield sheet.step("start" if model.fit.centred else "start_at_zero")
    yield Equations([sheet.shown("β₀", step.start)])
    yield line(f"μ = {number(step.mean)}", f"d/v = {number(step.multiplier)}", f"d²/v = {number(step.weight)}")
    yield sheet.step("score")
    prior = "" if weights is None else '"diag"(p)'
    score = sheet.shown(f"g = (d/v) X′{prior}(y − μ)", step.score)
    yield Equations([score, sheet.shown(f"H = (d²/v) X′{prior}X", step.information, ems=36)])
    yield sheet.step("newton")
    yield Equations([sheet.shown("H⁻¹", step.information_inverse), sheet.shown("β₁ = β₀ + H⁻¹g", step.coefficients)])


def maximum(sheet: Sheet, held: Matrices, found: Maximum) -> Iterator[Block]:
    prior = "p" if sheet.model.weights else ""
    yield sheet.step("maximum")
    estimates = [sheet.model.coefficients[term].estimate for term in held.terms]
    yield Equations([sheet.shown("β̂", estimates)])
    rows = {"μ": found.means, f"u = {prior}(y − μ)d/v": found.multipliers, f"w = {prior}d²/v": found.weights}
    yield Equations([sheet.tall(name, values) for name, values in rows.items()])
    yield sheet.step("information")
    yield Equations([sheet.shown("H = X′WX", held.xtx, ems=38), sheet.shown("H⁻¹", held.xtx_inverse)])


def last_step(sheet: Sheet, found: Maximum, weights: Array | None) -> Iterator[Block]:
    """Where no plain start can be shown, Newton's last step is, as the weighted regression that it equals."""
    yield sheet.step("last_step", *sheet.weighted("prior_weights"), response=sheet.response, n=sheet.model.fit.n)
    shown = [sheet.tall("t", found.y), sheet.tall("μ", found.means)]
    if weights is not None:
        shown.append(sheet.tall("p", weights))
    yield Equations([*shown, sheet.tall("w = d²/v" if weights is None else "w = pd²/v", found.weights)])
