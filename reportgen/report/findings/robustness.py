"""What changes in the findings under robust standard errors, or without one row."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from reportgen.report.findings.amounts import with_same_decimals
from reportgen.report.findings.ranking import Ranking, effects_by_group
from reportgen.stats.inference.results import Driver
from reportgen.stats.results import Estimate


def _pairs(ranking: Ranking, reestimated: Sequence[Driver] | None) -> Iterator[tuple[Driver, Driver]]:
    """Each effect that the findings report, paired with its new estimate."""
    by_key = {(driver.column, driver.kind, driver.level): driver for driver in reestimated or ()}
    for before in ranking.drivers:
        if now := by_key.get((before.column, before.kind, before.level)):
            new_effects = now.groups if effects_by_group(before) is before.groups else (now,)
            for old, new in zip(effects_by_group(before), new_effects, strict=False):
                if math.isfinite(old.estimate):
                    yield _with_estimate(before, old), _with_estimate(now, new)


def _with_estimate(driver: Driver, effect: Estimate) -> Driver:
    return replace(driver, estimate=effect.estimate, std_error=effect.std_error, p_value=effect.p_value)


def changed_conclusions(ranking: Ranking, reestimated: Sequence[Driver] | None) -> str:
    """Clauses on the effects that lose or gain significance, or change sign. Empty where none does."""
    context = ranking.context
    moved: dict[str, list[str]] = {"lost": [], "gained": [], "reversed": [], "unknown": []}
    for before, now in _pairs(ranking, reestimated):
        was_clear, is_clear = context.is_clear(before.p_value), context.is_clear(now.p_value)
        if was_clear and math.isnan(now.p_value):
            moved["unknown"].append(ranking.name(before))
        elif was_clear != is_clear:
            moved["gained" if is_clear else "lost"].append(ranking.name(before))
        elif is_clear and before.estimate * now.estimate < 0:
            moved["reversed"].append(ranking.name(before))
        elif math.isfinite(before.levels_p + now.levels_p):
            was_clear, is_clear = context.is_clear(before.levels_p), context.is_clear(now.levels_p)
            if was_clear != is_clear:
                moved["gained" if is_clear else "lost"].append(ranking.label(before.column))
    return "; ".join(context.words.naming(f"checks.{key}", names, 4) for key, names in moved.items() if names)


def largest_shift(ranking: Ranking, reestimated: Sequence[Driver] | None) -> str:
    """A sentence on the estimate that moves most, if it moves by half a standard error or more."""
    pairs = [(old, new) for old, new in _pairs(ranking, reestimated) if math.isfinite(new.estimate)]
    far = [(old, new) for old, new in pairs if abs(new.estimate - old.estimate) >= old.std_error / 2 > 0]
    if not far:
        return ""
    context = ranking.context
    old, new = max(far, key=lambda pair: abs(pair[1].estimate - pair[0].estimate) / pair[0].std_error)
    step, name = ranking.step(old), ranking.name(old)
    if step != 1:
        name = context.words("checks.per", name=name, step=ranking.step_text(old, step))
    amounts = with_same_decimals(context, *(ranking.per_step(old, effect).estimate for effect in (old, new)))
    before, after = map(ranking.response.amount, amounts)
    return context.words("checks.shift", name=name, before=before, after=after)
