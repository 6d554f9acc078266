"""The steps to the standard errors: classical ones, or the sandwich with its bread, meat and factor."""

from collections.abc import Iterator

import numpy as np

from reportgen.report.blocks import Block, Equations, Notation
from reportgen.report.notation import notation
from reportgen.report.sections.walkthrough.sheet import Sheet
from reportgen.stats.walkthrough.results import Sandwich

_FOR_LEVERAGE = {0: "", 0.5: "/√(1 − h)", 1: "/(1 − h)"}


def covariance(sheet: Sheet, x: str, residuals: str, bread: str) -> Iterator[Block]:
    """The steps to V and the standard errors. `x`, `residuals` and `bread` are the symbols used for them so far."""
    steps, matrices = sheet.steps, sheet.matrices
    if steps.sandwich is None:
        yield sheet.step("covariance")
        factor = "" if steps.maximum else "σ̂²"
        product = bread
    else:
        yield from _meat(sheet, steps.sandwich, x, residuals)
        yield from _factor(sheet, steps.sandwich)
        yield sheet.step("bread", sheet.say("undefined") if np.isnan(matrices.covariance).any() else "")
        factor, product = "c ", f"{bread}M{bread}"
    if steps.averages is not None:
        product = f"A{product}A′"
    name = f'"{sheet.say("se")}"(β̂) = √"diag"(V)'
    errors = np.sqrt(np.abs(np.diag(matrices.covariance)))
    yield sheet.small({f"V = {factor}{product}": matrices.covariance, name: errors}, ems=34)


def _meat(sheet: Sheet, sandwich: Sandwich, x: str, residuals: str) -> Iterator[Block]:
    errors, context = sheet.model.errors, sheet.context
    leverage = "" if sandwich.leverage is None else sheet.say("leverage")
    clusters = sheet.words.naming("walkthrough.clusters", map(context.label, errors.cluster_columns))
    kind = context.errors(errors, resampled=False)
    yield sheet.step("scores", leverage, clusters, errors=kind, x=x, residuals=residuals)
    scores = f'S = "diag"({residuals}{_FOR_LEVERAGE[errors.entry.leverage_power]}){x}'
    yield sheet.tall({"h": sandwich.leverage, scores: sandwich.scores, "C": sandwich.clusters})
    if sandwich.sums is not None:
        yield sheet.step("meat.clusters")
        sums = sheet.equation("U", sandwich.sums, errors.clusters or 0, len(sandwich.meat))
        yield Equations([sums, sheet.equation("M = U′U", sandwich.meat)])
    elif sandwich.ways:
        yield sheet.step("meat.two_way", sheet.say("clipped") if sandwich.clipped else "")
        yield sheet.small(dict(zip(("M₁", "M₂", "M₁₂"), sandwich.ways, strict=True)))
        yield sheet.small({"M" if sandwich.clipped else "M = M₁ + M₂ − M₁₂": sandwich.meat}, ems=36)
    elif errors.lags is not None:
        in_panel = errors.entry.pairs == "rows" and context.spec.data.panel
        yield sheet.step("meat.serial", sheet.say(f"pairs.{'panel' if in_panel else errors.kind}"), lags=errors.lags)
        yield sheet.small({"M = S′KS": sandwich.meat})
    else:
        yield sheet.step("meat.rows")
        yield sheet.small({"M = S′S": sandwich.meat})


def _factor(sheet: Sheet, sandwich: Sandwich) -> Iterator[Block]:
    number, fit = sheet.number, sheet.model.fit
    n, k = number(fit.n), number(sandwich.parameters)
    remarks = [sheet.say("nested", k=sandwich.parameters)] if sandwich.parameters < fit.rank else []
    fractions: list[Notation] = []
    if sandwich.groups:
        remarks.insert(0, sheet.say("factor.clusters" if sheet.model.errors.clusters else "factor.times"))
        g = number(sandwich.groups)
        fractions = [notation("G", "G − 1"), notation(" · "), notation("n − 1", "n − k"), notation(" = ")]
        fractions += [notation(g, f"{g} − 1"), notation(" · "), notation(f"{n} − 1", f"{n} − {k}"), notation(" = ")]
    elif sandwich.factor != 1:
        fractions = [notation("n", "n − k"), notation(" = "), notation(n, f"{n} − {k}"), notation(" = ")]
    yield sheet.step("factor" if fractions else "factor.none", *remarks)
    yield Equations([[notation("c = "), *fractions, notation(number(sandwich.factor))]])
