"""The steps to the standard errors: classical ones, or the sandwich with its bread, meat and factor."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from reportgen.report.blocks import Block, Equations, Notation
from reportgen.report.notation import notation
from reportgen.report.sections.walkthrough.sheet import Sheet
from reportgen.stats.results import Matrices
from reportgen.stats.walkthrough.results import Sandwich

_FOR_LEVERAGE = {"HC2": "/√(1 − h)", "HC3": "/(1 − h)"}


@dataclass(frozen=True)
class Symbols:
    """How the steps so far have written the parts of the covariance."""

    x: str
    residuals: str
    bread: str
    dispersion: str
    """Empty under a likelihood, where it is 1."""
    is_averaged: bool = False

    def averaged(self, product: str) -> str:
        return f"A{product}A′" if self.is_averaged else product


def covariance(sheet: Sheet, held: Matrices, sandwich: Sandwich | None, symbols: Symbols) -> Iterator[Block]:
    if sandwich is None:
        yield sheet.step("covariance")
        formula = symbols.dispersion + symbols.averaged(symbols.bread)
    else:
        yield from _meat(sheet, sandwich, symbols)
        yield from _factor(sheet, sandwich)
        undefined = [sheet.words("walkthrough.undefined")] if np.isnan(held.covariance).any() else []
        yield sheet.step("bread", *undefined)
        yield Equations([sheet.shown(f"B = {symbols.bread}", held.xtx_inverse, ems=38)])
        formula = f"c {symbols.averaged('BMB')}"
    errors = np.sqrt(np.abs(np.diag(held.covariance)))
    shown = sheet.shown(f"V = {formula}", held.covariance, ems=38)
    yield Equations([shown, sheet.shown(f'{sheet.word("se")}(β̂) = √"diag"(V)', errors)])


def _meat(sheet: Sheet, found: Sandwich, symbols: Symbols) -> Iterator[Block]:
    errors, words = sheet.model.errors, sheet.words
    scaled = symbols.residuals + _FOR_LEVERAGE.get(errors.kind, "")
    shown = [sheet.tall(f'S = "diag"({scaled}){symbols.x}', found.scores)]
    said = []
    if found.leverage is not None:
        said.append(words("walkthrough.leverage"))
        shown.insert(0, sheet.tall("h", found.leverage))
    if found.clusters is not None:
        columns = words.join(sheet.context.label(name or "") for name in errors.ways or [errors.cluster])
        said.append(words("walkthrough.clusters", columns=columns))
        shown.append(sheet.tall("C", found.clusters))
    yield sheet.step("scores", *said, errors=sheet.context.errors(errors))
    yield Equations(shown)
    if found.sums is not None:
        yield sheet.step("cluster_meat")
        sums = sheet.shown("U", found.sums, errors.clusters or 0, len(found.meat))
        yield Equations([sums, sheet.shown("M = U′U", found.meat)])
    elif found.ways:
        yield sheet.step("two_way_meat", *([words("walkthrough.clipped")] if found.clipped else []))
        yield Equations([sheet.shown(name, meat) for name, meat in zip(("M₁", "M₂", "M₁₂"), found.ways, strict=True)])
        yield Equations([sheet.shown("M" if found.clipped else "M = M₁ + M₂ − M₁₂", found.meat, ems=36)])
    elif errors.lags is not None:
        in_panel = errors.kind == "newey_west" and sheet.context.spec.data.panel
        yield sheet.step(
            "serial_meat", words(f"walkthrough.pairs.{'panel' if in_panel else errors.kind}"), lags=errors.lags
        )
        yield Equations([sheet.shown("M = S′KS", found.meat)])
    else:
        yield sheet.step("row_meat")
        yield Equations([sheet.shown("M = S′S", found.meat)])


def _factor(sheet: Sheet, found: Sandwich) -> Iterator[Block]:
    number, errors = sheet.number, sheet.model.errors
    n, k = number(sheet.model.fit.n), number(found.parameters)
    said = [sheet.words("walkthrough.nested", k=found.parameters)] if found.parameters < sheet.model.fit.rank else []
    fractions: list[Notation] = []
    if found.groups:
        key, g = "cluster_factor" if errors.clusters else "time_factor", number(found.groups)
        fractions = [notation("G", "G − 1"), notation(" · "), notation("n − 1", "n − k"), notation(" = ")]
        fractions += [notation(g, f"{g} − 1"), notation(" · "), notation(f"{n} − 1", f"{n} − {k}"), notation(" = ")]
    elif found.factor != 1:
        key = "row_factor"
        fractions = [notation("n", "n − k"), notation(" = "), notation(n, f"{n} − {k}"), notation(" = ")]
    else:
        key = "no_factor"
    yield sheet.step(key, *said)
    yield Equations([[notation("c = "), *fractions, notation(number(found.factor))]])
