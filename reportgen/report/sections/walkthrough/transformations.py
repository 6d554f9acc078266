"""The steps that lead up to least squares: the data, the within transformation, and the first stage of instruments."""

from collections.abc import Iterator

from reportgen.report.blocks import Block, Equations, Paragraph
from reportgen.report.findings.caveats import dependencies
from reportgen.report.notation import notation
from reportgen.report.sections.walkthrough.sheet import Sheet
from reportgen.report.words import prose
from reportgen.stats.walkthrough.results import WithinStep


def from_the_data(sheet: Sheet) -> Iterator[Block]:
    """A likelihood with no plain start shows Newton's last step, as the weighted regression that it equals."""
    steps, held, first = sheet.steps, sheet.held, sheet.steps.first_stage
    if last := steps.maximum:
        yield sheet.step("last_step", sheet.weights("p"))
        working = "w = d²/v" if steps.weights is None else "w = pd²/v"
        yield sheet.tall({"t": last.y, "μ": last.means, "p": steps.weights, working: last.weights})
    if steps.within:
        yield from _within(sheet, steps.within)
    elif steps.maximum:
        yield sheet.step("working", *_columns(sheet, "₀"))
        yield sheet.tall({"y = √w y₀": held.y, "X = √w X₀": held.x})
    elif first:
        yield sheet.step("given", *_columns(sheet, ""), sheet.weights(), mark="")
        yield sheet.tall({"y": held.y, "X": first.x, "Z": first.z})
    else:
        yield from _as_written(sheet)
    if first:
        yield sheet.step("first_stage")
        yield sheet.small({"Z′Z": first.ztz, "Z′X": first.ztx})
        yield sheet.small({"(Z′Z)⁻¹": first.ztz_inverse, "Π = (Z′Z)⁻¹Z′X": first.coefficients}, ems=38)
        yield sheet.step("predicted")
        yield sheet.tall({"X̂ = ZΠ": held.x}, ems=42)


def _as_written(sheet: Sheet) -> Iterator[Block]:
    """With every column of the formula, also one that turns out to be redundant."""
    model, held = sheet.model, sheet.held
    yield sheet.step("given", sheet.columns("X", model.columns), sheet.weights(), mark="")
    yield sheet.tall({"y": held.y, "X": held.x})
    yield sheet.step("transpose")
    yield Equations([sheet.shown("X′", held.x.T, held.x.shape[1], model.fit.n, ems=48)])
    if held.singular_xtx is not None:
        yield sheet.step("singular")
        yield Equations([sheet.shown("X′X", held.singular_xtx), [notation('"det"(X′X) = 0')]])
        reduced = sheet.say("reduced", count=model.fit.rank)
        yield Paragraph(prose(*dependencies(sheet.context), reduced), style="caution")


def _columns(sheet: Sheet, mark: str) -> Iterator[str]:
    """What X and Z hold. `mark` follows their symbols."""
    yield sheet.columns(f"X{mark}", sheet.held.terms)
    if sheet.steps.first_stage:
        yield sheet.columns(f"Z{mark}", sheet.steps.first_stage.terms)
    yield sheet.left_out()


def _within(sheet: Sheet, found: WithinStep) -> Iterator[Block]:
    steps, held, first = sheet.steps, sheet.held, sheet.steps.first_stage
    sets = [sheet.context.absorbed(name) for name in sheet.model.absorbed or ()]
    said = [*_columns(sheet, "₀"), sheet.words.naming("walkthrough.levels", sets)]
    parts = {name: part for name, part in (("y", found.y), ("X", found.x), ("Z", found.z)) if part}
    data = {f"{name}₀": part.data for name, part in parts.items()}
    yield sheet.step("working", *said) if steps.maximum else sheet.step("given", *said, sheet.weights("w"), mark="₀")
    yield sheet.tall({**data, "L": found.levels, "w": None if steps.maximum else steps.weights})
    is_weighted = steps.maximum or sheet.model.weights
    yield sheet.step("means" if len(sets) == 1 else "several_means", sheet.say("weighted_means") if is_weighted else "")
    yield sheet.tall({f"P{name}₀": part.fitted for name, part in parts.items()})
    yield sheet.step("within.weighted" if is_weighted else "within")
    left = {"y": held.y, "X": first.x, "Z": first.z} if first else {"y": held.y, "X": held.x}
    form = "{0} = √w({0}₀ − P{0}₀)" if is_weighted else "{0} = {0}₀ − P{0}₀"
    yield sheet.tall({form.format(name): values for name, values in left.items()})
