"""The steps that lead up to least squares: the within transformation, and the first stage of instruments."""

from collections.abc import Iterator

from reportgen.report.blocks import Block, Equations
from reportgen.report.sections.walkthrough.sheet import Sheet
from reportgen.stats.results import Matrices
from reportgen.stats.walkthrough.results import FirstStep, Steps, WithinStep


def given(sheet: Sheet, steps: Steps, held: Matrices) -> Iterator[Block]:
    """The data of a model that absorbs nothing."""
    said = (*_columns(sheet, steps, held, ""), *sheet.weighted("weighted_all"))
    yield sheet.step("given", *said, mark="", response=sheet.response, n=sheet.model.fit.n)
    first = steps.first_stage
    equations = [sheet.tall("y", held.y), sheet.tall("X", first.x if first else held.x)]
    yield Equations([*equations, sheet.tall("Z", first.z)] if first else equations)


def working(sheet: Sheet, steps: Steps, held: Matrices) -> Iterator[Block]:
    """The regression of Newton's last step, where nothing is absorbed."""
    yield sheet.step("working", *_columns(sheet, steps, held, "₀"))
    yield Equations([sheet.tall("y = √w y₀", held.y), sheet.tall("X = √w X₀", held.x)])


def _columns(sheet: Sheet, steps: Steps, held: Matrices, mark: str) -> Iterator[str]:
    """What X and Z hold. `mark` follows their symbols."""
    model, words = sheet.model, sheet.words
    own = [term for term in held.terms if term in model.columns]
    names = [sheet.context.coefficient(model, term) for term in own]
    if cells := len(held.terms) - len(own):
        names.append(words("walkthrough.cells", count=cells))
    yield words("walkthrough.columns", x=f"X{mark}", columns=words.join(names, 12), count=len(held.terms))
    if steps.first_stage:
        yield words("walkthrough.instruments", z=f"Z{mark}", columns=sheet.names(steps.first_stage.terms))
    yield from sheet.left_out()


def within(sheet: Sheet, steps: Steps, held: Matrices, found: WithinStep) -> Iterator[Block]:
    words, maximum = sheet.words, steps.maximum
    sets = [sheet.context.absorbed(name) for name in sheet.model.absorbed or ()]
    said = [*_columns(sheet, steps, held, "₀"), words("walkthrough.levels", sets=words.join(sets), count=len(sets))]
    parts = {name: part for name, part in (("y", found.y), ("X", found.x), ("Z", found.z)) if part}
    shown = [sheet.tall(f"{name}₀", part.data) for name, part in parts.items()]
    shown.append(sheet.tall("L", found.levels))
    weights = maximum.weights if maximum else steps.weights
    if maximum:
        yield sheet.step("working", *said)
    else:
        said += sheet.weighted("holds_weights")
        yield sheet.step("given", *said, mark="₀", response=sheet.response, n=sheet.model.fit.n)
    yield Equations(shown if weights is None or maximum else [*shown, sheet.tall("w", weights)])
    weighted = [] if weights is None else [words("walkthrough.weighted_means")]
    yield sheet.step("means" if len(sets) == 1 else "several_means", *weighted)
    yield Equations([sheet.tall(f"P{name}₀", part.fitted) for name, part in parts.items()])
    yield sheet.step("within" if weights is None else "weighted_within")
    first = steps.first_stage
    left = {"y": held.y, "X": first.x, "Z": first.z} if first else {"y": held.y, "X": held.x}
    form = "{0} = {0}₀ − P{0}₀" if weights is None else "{0} = √w({0}₀ − P{0}₀)"
    yield Equations([sheet.tall(form.format(name), values) for name, values in left.items()])


def first_stage(sheet: Sheet, held: Matrices, found: FirstStep) -> Iterator[Block]:
    yield sheet.step("first_stage")
    yield Equations([sheet.shown("Z′Z", found.ztz), sheet.shown("Z′X", found.ztx)])
    yield Equations(
        [sheet.shown("(Z′Z)⁻¹", found.ztz_inverse), sheet.shown("Π = (Z′Z)⁻¹Z′X", found.coefficients, ems=38)]
    )
    yield sheet.step("predicted")
    yield Equations([sheet.tall("X̂ = ZΠ", held.x, ems=42)])
