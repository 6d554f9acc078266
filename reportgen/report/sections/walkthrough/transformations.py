"""The steps that lead up to least squares: the data, the within transformation, and the first stage of instruments."""

from collections.abc import Iterator

from reportgen.report.blocks import Block, Equations, Paragraph
from reportgen.report.findings.caveats import dependencies
from reportgen.report.notation import notation
from reportgen.report.sections.walkthrough.sheet import Sheet
from reportgen.report.words import prose
from reportgen.stats.walkthrough.results import WithinStep


def from_the_data(sheet: Sheet) -> Iterator[Block]:
    """The steps from the data to the X and y of least squares: for a likelihood, those of Newton's last step."""
    steps, matrices, first = sheet.steps, sheet.matrices, sheet.steps.first_stage
    if last := steps.maximum:
        yield sheet.step("last_step", sheet.weights("p"))
        working = "w = d²/v" if steps.weights is None else "w = pd²/v"
        yield sheet.tall({"t": last.y, "μ": last.means, "p": steps.weights, working: last.weights})
    if steps.within:
        yield from _within(sheet, steps.within)
    elif steps.maximum:
        yield sheet.step("working", *_columns(sheet, "₀"))
        yield sheet.tall({"y = √w y₀": matrices.y, "X = √w X₀": matrices.x})
    elif first:
        yield sheet.step("given", *_columns(sheet, ""), sheet.weights(), mark="")
        yield sheet.tall({"y": matrices.y, "X": first.x, "Z": first.z})
    else:
        yield from _all_columns(sheet)
    if first:
        yield sheet.step("first_stage")
        yield sheet.small({"Z′Z": first.ztz, "Z′X": first.ztx})
        yield sheet.small({"(Z′Z)⁻¹": first.ztz_inverse, "Π = (Z′Z)⁻¹Z′X": first.coefficients}, ems=38)
        yield sheet.step("predicted")
        yield sheet.tall({"X̂ = ZΠ": matrices.x}, ems=42)


def _all_columns(sheet: Sheet) -> Iterator[Block]:
    """X and its transpose with every column of the formula, even one that turns out to be redundant."""
    model, matrices = sheet.model, sheet.matrices
    yield sheet.step("given", sheet.columns("X", model.columns), sheet.weights(), mark="")
    yield sheet.tall({"y": matrices.y, "X": matrices.x})
    yield sheet.step("transpose")
    yield Equations([sheet.equation("X′", matrices.x.T, matrices.x.shape[1], model.fit.n, ems=48)])
    if matrices.singular_xtx is not None:
        yield sheet.step("singular")
        yield Equations([sheet.equation("X′X", matrices.singular_xtx), [notation('"det"(X′X) = 0')]])
        reduced = sheet.say("reduced", count=model.fit.rank)
        yield Paragraph(prose(*dependencies(sheet.context), reduced), style="caution")


def _columns(sheet: Sheet, mark: str) -> Iterator[str]:
    """Sentences that name the columns of X and Z. `mark` is the subscript on their symbols."""
    yield sheet.columns(f"X{mark}", sheet.matrices.terms)
    if sheet.steps.first_stage:
        yield sheet.columns(f"Z{mark}", sheet.steps.first_stage.terms)
    yield sheet.left_out()


def _within(sheet: Sheet, within: WithinStep) -> Iterator[Block]:
    steps, matrices, first = sheet.steps, sheet.matrices, sheet.steps.first_stage
    sets = [sheet.context.absorbed_label(name) for name in sheet.model.absorbed or ()]
    remarks = [*_columns(sheet, "₀"), sheet.words.naming("walkthrough.levels", sets)]
    parts = {name: part for name, part in (("y", within.y), ("X", within.x), ("Z", within.z)) if part}
    data = {f"{name}₀": part.data for name, part in parts.items()}
    if steps.maximum:
        yield sheet.step("working", *remarks)
    else:
        yield sheet.step("given", *remarks, sheet.weights("w"), mark="₀")
    yield sheet.tall({**data, "L": within.levels, "w": None if steps.maximum else steps.weights})
    is_weighted = steps.maximum or sheet.model.weights
    yield sheet.step("means" if len(sets) == 1 else "several_means", sheet.say("weighted_means") if is_weighted else "")
    yield sheet.tall({f"P{name}₀": part.fitted for name, part in parts.items()})
    yield sheet.step("within.weighted" if is_weighted else "within")
    demeaned = {"y": matrices.y, "X": first.x, "Z": first.z} if first else {"y": matrices.y, "X": matrices.x}
    form = "{0} = √w({0}₀ − P{0}₀)" if is_weighted else "{0} = {0}₀ − P{0}₀"
    yield sheet.tall({form.format(name): values for name, values in demeaned.items()})
