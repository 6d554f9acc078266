"""The steps of least squares, from the cross products to R²."""

from collections.abc import Iterator
from dataclasses import replace

from reportgen.report.blocks import Block, Equations
from reportgen.report.notation import notation
from reportgen.report.sections.walkthrough.covariance import covariance
from reportgen.report.sections.walkthrough.sheet import Sheet, equations

_AGREEMENT = 1e-6


def least_squares(sheet: Sheet) -> Iterator[Block]:
    model, steps, matrices = sheet.model, sheet.steps, sheet.matrices
    x = "X̂" if steps.first_stage else "X"
    beta = "β̂" if steps.averages is None else "γ"
    yield sheet.step("second_stage" if steps.first_stage else "products")
    yield sheet.small({f"{x}′{x}": matrices.xtx, f"{x}′y": matrices.xty})
    yield sheet.step("inverse")
    yield sheet.small({f"({x}′{x})⁻¹": matrices.xtx_inverse})
    yield sheet.step("coefficients")
    yield sheet.small({f"{beta} = ({x}′{x})⁻¹{x}′y": matrices.coefficients})
    if steps.averages is not None:
        terms = (sheet.context.coefficient_label(term) for term in model.columns if term not in model.aliased)
        yield sheet.step("averages", terms=sheet.words.join(terms, 12))
        yield sheet.small({"A": steps.averages, "β̂ = Aγ": steps.averages @ matrices.coefficients})
    yield sheet.step("residuals.actual" if steps.first_stage else "residuals")
    fitted, residuals = matrices.fitted, matrices.residuals
    yield sheet.tall({f"ŷ = X{beta}": fitted, "û = y − ŷ": residuals, "ŷ + û": fitted + residuals})
    if not steps.maximum:
        yield from _variance(sheet)
    yield from covariance(sheet, x, "û", f"({x}′{x})⁻¹")
    if not steps.maximum and not steps.first_stage:
        yield from _r_squared(sheet)
    outcome = "agrees" if matrices.solver_difference < _AGREEMENT else "differs"
    difference = sheet.context.numerals.short(max(matrices.solver_difference, 1e-12), 1)
    yield replace(sheet.step(f"check.{outcome}", difference=difference), style="")


def _variance(sheet: Sheet) -> Iterator[Block]:
    fit, columns, rss = sheet.model.fit, len(sheet.matrices.terms), sheet.number(sheet.model.fit.rss)
    counted = sheet.say("counted", columns=columns, effects=fit.rank - columns) if sheet.model.absorbed else ""
    yield sheet.step("variance", counted)
    sigma = [notation("σ̂² = "), notation("û′û", "n − k"), notation(" = ")]
    sigma.append(notation(rss, f"{sheet.number(fit.n)} − {sheet.number(fit.rank)}"))
    yield Equations([[notation(f"e′e = û′û = {rss}")], [*sigma, notation(f" = {sheet.number(fit.sigma**2)}")]])


def _r_squared(sheet: Sheet) -> Iterator[Block]:
    fit, matrices, less_mean = sheet.model.fit, sheet.matrices, ""
    if fit.within_r_squared is not None:
        variant = "within"
    elif not fit.centred:
        variant = "uncentred"
    else:
        variant, less_mean = ("weighted", " − ȳ√w") if sheet.model.weights else ("text", " − ȳ")
    yield sheet.step(f"variation.{variant}", mean=sheet.context.numerals.short(matrices.mean))
    total, explained = f'"{sheet.say("tss")}"', f'"{sheet.say("ess")}"'
    tss, ess = sheet.number(matrices.tss), sheet.number(matrices.ess)
    sums = [f"({vector}{less_mean})′({vector}{less_mean})" if less_mean else f"{vector}′{vector}" for vector in "yŷ"]
    yield equations(f"{total} = {sums[0]} = {tss}", f"{explained} = {sums[1]} = {ess}")
    share = sheet.number(fit.r_squared if fit.within_r_squared is None else fit.within_r_squared)
    ratio = [notation(explained, total), notation(" = "), notation(ess, tss)]
    yield Equations([[notation("R² = "), *ratio, notation(f" = {share}")]])
