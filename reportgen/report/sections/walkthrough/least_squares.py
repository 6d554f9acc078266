"""The steps of least squares, from the data to R²."""

from collections.abc import Iterator

from reportgen.report.blocks import Block, Equations, Paragraph
from reportgen.report.findings.caveats import dependencies
from reportgen.report.notation import notation
from reportgen.report.sections.walkthrough.sheet import Sheet, line
from reportgen.stats.results import Matrices

_AGREEMENT = 1e-6


def data(sheet: Sheet, held: Matrices) -> Iterator[Block]:
    """With every column of the formula, also one that turns out to be redundant."""
    model, n = sheet.model, sheet.model.fit.n
    columns = sheet.names(model.columns)
    yield sheet.step("data", *sheet.weighted("weighted"), response=sheet.response, n=n, columns=columns)
    yield Equations([sheet.tall("y", held.y), sheet.tall("X", held.x)])
    yield sheet.step("transpose")
    yield Equations([sheet.shown("X′", held.x.T, held.x.shape[1], n, ems=48)])
    if held.singular_xtx is not None:
        yield sheet.step("singular")
        yield Equations([sheet.shown("X′X", held.singular_xtx), [notation('"det"(X′X) = 0')]])
        reduced = sheet.words("walkthrough.reduced", count=model.fit.rank)
        yield Paragraph(" ".join((*dependencies(sheet.context, model), reduced)), style="caution")


def solution(sheet: Sheet, held: Matrices, x: str, beta: str) -> Iterator[Block]:
    """`x` and `beta` are the symbols of the regressors and of their coefficients."""
    yield sheet.step("second_stage" if sheet.model.instruments else "products")
    yield Equations([sheet.shown(f"{x}′{x}", held.xtx), sheet.shown(f"{x}′y", held.xty)])
    yield sheet.step("inverse")
    yield Equations([sheet.shown(f"({x}′{x})⁻¹", held.xtx_inverse)])
    yield sheet.step("coefficients")
    yield Equations([sheet.shown(f"{beta} = ({x}′{x})⁻¹{x}′y", held.coefficients)])


def residuals(sheet: Sheet, held: Matrices, beta: str) -> Iterator[Block]:
    yield sheet.step("actual_residuals" if sheet.model.instruments else "residuals")
    vectors = {f"ŷ = X{beta}": held.fitted, "û = y − ŷ": held.residuals, "ŷ + û": held.fitted + held.residuals}
    yield Equations([sheet.tall(name, vector) for name, vector in vectors.items()])


def variance(sheet: Sheet, held: Matrices) -> Iterator[Block]:
    fit, columns, rss = sheet.model.fit, len(held.terms), sheet.number(sheet.model.fit.rss)
    if sheet.model.absorbed:
        yield sheet.step("variance", sheet.words("walkthrough.counted", columns=columns, effects=fit.rank - columns))
    else:
        yield sheet.step("variance")
    sigma = [notation("σ̂² = "), notation("û′û", "n − k"), notation(" = ")]
    sigma.append(notation(rss, f"{sheet.number(fit.n)} − {sheet.number(fit.rank)}"))
    yield Equations([[notation(f"e′e = û′û = {rss}")], [*sigma, notation(f" = {sheet.number(fit.sigma**2)}")]])


def r_squared(sheet: Sheet, held: Matrices) -> Iterator[Block]:
    fit, mean = sheet.model.fit, ""
    if fit.within_r_squared is not None:
        key = "within_variation"
    elif not fit.centred:
        key = "uncentred"
    else:
        key, mean = ("weighted_variation", " − ȳ√w") if sheet.model.weights else ("variation", " − ȳ")
    yield sheet.step(key, mean=sheet.context.numerals.short(held.mean))
    total, explained = sheet.word("tss"), sheet.word("ess")
    tss, ess = sheet.number(held.tss), sheet.number(held.ess)
    sums = [f"({vector}{mean})′({vector}{mean})" if mean else f"{vector}′{vector}" for vector in "yŷ"]
    yield line(f"{total} = {sums[0]} = {tss}", f"{explained} = {sums[1]} = {ess}")
    share = sheet.number(fit.r_squared if fit.within_r_squared is None else fit.within_r_squared)
    ratio = [notation(explained, total), notation(" = "), notation(ess, tss)]
    yield Equations([[notation("R² = "), *ratio, notation(f" = {share}")]])


def check(sheet: Sheet, held: Matrices) -> Paragraph:
    gap = held.solver_difference
    difference = sheet.context.numerals.short(max(gap, 1e-12), 1)
    step = sheet.step("agrees" if gap < _AGREEMENT else "differs", difference=difference)
    return Paragraph(step.text, step.lead)
