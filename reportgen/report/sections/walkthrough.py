"""Least squares by hand: the derivation, then each step with the actual matrices."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from reportgen.report.blocks import Block, Equations, Heading, Matrix, Notation, Paragraph
from reportgen.report.context import Context
from reportgen.report.findings.caveats import dependencies
from reportgen.report.notation import matrix, notation
from reportgen.results import ModelResults
from reportgen.stats.results import Matrices

_AGREEMENT = 1e-6


def walkthrough(context: Context) -> Iterator[Block]:
    words = context.words
    yield Heading(words("walkthrough.derivation"))
    yield Paragraph(words("walkthrough.model"), style="leads")
    yield _line("y = Xβ + e")
    yield Paragraph(words("walkthrough.squares"), style="leads")
    yield _line("e′e = (y − Xβ)′(y − Xβ) = y′y − 2β′X′y + β′X′Xβ")
    yield Paragraph(words("walkthrough.minimum"), style="leads")
    yield Equations([[notation("∂ e′e", "∂β"), notation(" = −2X′y + 2X′Xβ = 0")]])
    yield Paragraph(words("walkthrough.normal"), style="leads")
    yield _line("X′Xβ̂ = X′y", "→", "β̂ = (X′X)⁻¹X′y")
    for name, model in context.results.models.items():
        if model.matrices:
            yield Heading(words("models.heading", model=name))
            yield Paragraph(model.formula, style="formula")
            yield from steps(context, model, model.matrices)


def _line(*equations: str) -> Equations:
    return Equations([[notation(text)] for text in equations])


def steps(context: Context, model: ModelResults, held: Matrices) -> Iterator[Block]:
    """One model, from its data to R²."""
    words, fit, short = context.words, model.fit, context.numerals.short
    n, k = fit.n, fit.rank
    numbers = iter(range(1, 20))

    def step(key: str, *more: str, **values: Any) -> Paragraph:
        lead = f"{next(numbers)}. {words(f'walkthrough.{key}.lead')}"
        return Paragraph(" ".join((words(f"walkthrough.{key}.text", **values), *more)), lead, "leads")

    def shown(name: str, values: Any, *shape: int, ems: float = 42) -> list[Notation | Matrix]:
        return [notation(f"{name} = "), matrix(values, context.numerals, shape or None, ems)]

    names = words.join((context.column(column) for column in model.columns.values()), 12)
    weighted = [words("walkthrough.weighted", weights=context.label(model.weights))] if model.weights else []
    yield step("data", *weighted, response=context.variable(model.outcome), n=n, columns=names)
    columns = held.x.shape[1]
    yield Equations([shown("y", held.y, n, 1), shown("X", held.x, n, columns, ems=32)])
    yield step("transpose")
    yield Equations([shown("X′", held.x.T, columns, n, ems=48)])
    if held.singular_xtx is not None:
        yield step("singular")
        yield Equations([shown("X′X", held.singular_xtx), [notation('"det"(X′X) = 0')]])
        yield Paragraph(
            " ".join((*dependencies(context, model), words("walkthrough.reduced", count=k))), style="caution"
        )
    yield step("products")
    yield Equations([shown("X′X", held.xtx), shown("X′y", held.xty)])
    yield step("inverse")
    yield Equations([shown("(X′X)⁻¹", held.xtx_inverse)])
    yield step("coefficients")
    yield Equations([shown("β̂ = (X′X)⁻¹X′y", held.coefficients)])
    yield step("residuals")
    vectors = {"ŷ = Xβ̂": held.fitted, "û = y − ŷ": held.residuals, "ŷ + û": held.fitted + held.residuals}
    yield Equations([shown(name, vector, n, 1) for name, vector in vectors.items()])
    yield step("variance")
    sigma = [notation("σ̂² = "), notation("û′û", "n − k"), notation(" = ")]
    sigma += [notation(f'"{short(fit.rss)}"', f'"{short(n)} − {k}"'), notation(f' = "{short(fit.sigma**2)}"')]
    yield Equations([[notation(f'e′e = û′û = "{short(fit.rss)}"')], sigma])
    classical = model.errors.kind == "classical"
    yield step("covariance" if classical else "sandwich", errors=context.errors(model.errors))
    errors = np.sqrt(np.abs(np.diag(held.covariance)))
    covariance = shown("V = σ̂²(X′X)⁻¹" if classical else "V", held.covariance, ems=38)
    yield Equations([covariance, shown(f'"{words("walkthrough.se")}"(β̂) = √"diag"(V)', errors)])
    plain = fit.centred and not model.weights
    yield step("variation" if plain else "weighted_variation" if fit.centred else "uncentred", mean=short(held.mean))
    total, explained = (f'"{words(f"walkthrough.{key}")}"' for key in ("tss", "ess"))
    mean = " − ȳ" if plain else " − ȳ√w" if fit.centred else ""
    sums = [f"({vector}{mean})′({vector}{mean})" if mean else f"{vector}′{vector}" for vector in "yŷ"]
    yield _line(f'{total} = {sums[0]} = "{short(held.tss)}"', f'{explained} = {sums[1]} = "{short(held.ess)}"')
    ratio = [notation(explained, total), notation(" = "), notation(f'"{short(held.ess)}"', f'"{short(held.tss)}"')]
    yield Equations([[notation("R² = "), *ratio, notation(f' = "{short(fit.r_squared)}"')]])
    gap = held.solver_difference
    check = step("agrees" if gap < _AGREEMENT else "differs", difference=short(max(gap, 1e-12), 1))
    yield Paragraph(check.text, check.lead)
