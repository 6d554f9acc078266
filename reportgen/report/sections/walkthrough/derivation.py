"""What opens the walkthrough: the reasoning behind each estimator that the models use, and no other."""

from collections.abc import Iterator

from reportgen.report.blocks import Block, Equations, Heading, Paragraph
from reportgen.report.context import Context
from reportgen.report.notation import notation
from reportgen.report.sections.walkthrough.sheet import line
from reportgen.report.words import Words

_FAMILIES = {
    "logit": ('μ = 1/(1 + "exp"(−η))', "d = v = μ(1 − μ)"),
    "probit": ("μ = Φ(η)", "d = φ(η)", "v = μ(1 − μ)"),
    "poisson": ('μ = "exp"(η)', "d = v = μ"),
}


def derivation(context: Context) -> Iterator[Block]:
    words, models = context.words, context.results.models.values()
    families = [name for name in _FAMILIES if any(model.family == name for model in context.spec.models.values())]
    if not all(model.newton_step for model in models):
        yield from _least_squares(words)
    if families:
        yield from _likelihood(words, families)
    if any(model.absorbed for model in models):
        yield Heading(words("walkthrough.derive.within.title"))
        yield _says(words, "derive.within.model")
        yield line("y₀ = X₀β + Dα + e")
        yield _says(words, "derive.within.projection")
        yield line("P = D(D′D)⁻¹D′", "y = y₀ − Py₀", "X = X₀ − PX₀")
    if any(model.instruments for model in models):
        yield Heading(words("walkthrough.derive.stages.title"))
        yield _says(words, "derive.stages.first")
        yield line("Π = (Z′Z)⁻¹Z′X", "X̂ = ZΠ")
        yield _says(words, "derive.stages.second")
        yield line("β̂ = (X̂′X̂)⁻¹X̂′y", "û = y − Xβ̂")


def _says(words: Words, key: str) -> Paragraph:
    return Paragraph(words(f"walkthrough.{key}"), style="leads")


def _least_squares(words: Words) -> Iterator[Block]:
    yield Heading(words("walkthrough.derivation"))
    yield _says(words, "model")
    yield line("y = Xβ + e")
    yield _says(words, "squares")
    yield line("e′e = (y − Xβ)′(y − Xβ) = y′y − 2β′X′y + β′X′Xβ")
    yield _says(words, "minimum")
    yield Equations([[notation("∂ e′e", "∂β"), notation(" = −2X′y + 2X′Xβ = 0")]])
    yield _says(words, "normal")
    yield line("X′Xβ̂ = X′y", "→", "β̂ = (X′X)⁻¹X′y")


def _likelihood(words: Words, families: list[str]) -> Iterator[Block]:
    yield Heading(words("walkthrough.derive.likelihood.title"))
    yield _says(words, "derive.likelihood.model")
    yield line("η = Xβ")
    for family in families:
        yield _says(words, f"derive.likelihood.{family}")
        yield line(*_FAMILIES[family])
    yield _says(words, "derive.likelihood.score")
    yield line("u = (y − μ)d/v", "g = X′u = 0")
    yield _says(words, "derive.likelihood.step")
    yield line('W = "diag"(d²/v)', "H = X′WX", "β₁ = β₀ + H⁻¹g")
