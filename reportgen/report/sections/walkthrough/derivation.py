"""What opens the walkthrough: the reasoning behind each estimator that the models use, and no other."""

from collections.abc import Iterator

from reportgen.report.blocks import Block, Equations, Heading, Paragraph
from reportgen.report.context import Context
from reportgen.report.notation import notation
from reportgen.report.sections.walkthrough.sheet import equations

_FAMILIES = {
    "logit": equations('μ = 1/(1 + "exp"(−η))', "d = v = μ(1 − μ)"),
    "probit": equations("μ = Φ(η)", "d = φ(η)", "v = μ(1 − μ)"),
    "poisson": equations('μ = "exp"(η)', "d = v = μ"),
}
_DERIVATIONS = {
    "least_squares": {
        "model": equations("y = Xβ + e"),
        "squares": equations("e′e = (y − Xβ)′(y − Xβ) = y′y − 2β′X′y + β′X′Xβ"),
        "minimum": Equations([[notation("∂ e′e", "∂β"), notation(" = −2X′y + 2X′Xβ = 0")]]),
        "normal": equations("X′Xβ̂ = X′y", "→", "β̂ = (X′X)⁻¹X′y"),
    },
    "likelihood": {
        "model": equations("η = Xβ"),
        **_FAMILIES,
        "score": equations("u = (y − μ)d/v", "g = X′u = 0"),
        "step": equations('W = "diag"(d²/v)', "H = X′WX", "β₁ = β₀ + H⁻¹g"),
    },
    "within": {
        "model": equations("y₀ = X₀β + Dα + e"),
        "projection": equations("P = D(D′D)⁻¹D′", "y = y₀ − Py₀", "X = X₀ − PX₀"),
    },
    "stages": {"first": equations("Π = (Z′Z)⁻¹Z′X", "X̂ = ZΠ"), "second": equations("β̂ = (X̂′X̂)⁻¹X̂′y", "û = y − Xβ̂")},
}
"""Each phrase under `walkthrough.derive`, with the equations that follow it."""


def derivation(context: Context) -> Iterator[Block]:
    models = context.results.models.values()
    unused = _FAMILIES.keys() - {model.family for model in context.spec.models.values()}
    needed = {
        "least_squares": not all(model.newton_step for model in models),
        "likelihood": len(unused) < len(_FAMILIES),
        "within": any(model.absorbed for model in models),
        "stages": any(model.instruments for model in models),
    }
    for name in filter(needed.get, _DERIVATIONS):
        yield Heading(context.words(f"walkthrough.derive.{name}.title"))
        for key, block in _DERIVATIONS[name].items():
            if key not in unused:
                yield Paragraph(context.words(f"walkthrough.derive.{name}.{key}"), style="leads")
                yield block
