"""What changes in the findings when the model is read again: under robust errors, or without one row."""

import math
from collections.abc import Iterator
from dataclasses import replace

from reportgen.report.findings.amounts import alike
from reportgen.report.findings.ranking import Ranking, pictured
from reportgen.stats.inference.results import Driver
from reportgen.stats.results import Estimate

Again = tuple[Driver, ...] | None


def _pairs(ranking: Ranking, again: Again) -> Iterator[tuple[Driver, Driver]]:
    """Each figure that the findings give, beside the same figure read again."""
    later = {(one.column, one.kind, one.level): one for one in again or ()}
    for before in ranking.drivers:
        if now := later.get((before.column, before.kind, before.level)):
            parts = zip(before.groups, now.groups, strict=False) if pictured(before) is before.groups else None
            for old, new in parts or [(before, now)]:
                if math.isfinite(old.estimate):
                    yield _with_estimate(before, old), _with_estimate(now, new)


def _with_estimate(driver: Driver, found: Estimate) -> Driver:
    return replace(driver, estimate=found.estimate, std_error=found.std_error, p_value=found.p_value)


def changed_conclusions(ranking: Ranking, again: Again) -> str:
    """As clauses; empty where none differs."""
    context = ranking.context
    moved: dict[str, list[str]] = {"lost": [], "gained": [], "reversed": [], "unknown": []}
    for before, now in _pairs(ranking, again):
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


def largest_shift(ranking: Ranking, again: Again) -> str:
    """How far the estimate that moves most goes, if that is over half a standard error."""
    pairs = [(old, new) for old, new in _pairs(ranking, again) if old.std_error > 0 and math.isfinite(new.estimate)]
    far = [(old, new) for old, new in pairs if abs(new.estimate - old.estimate) >= old.std_error / 2]
    if not far:
        return ""
    context = ranking.context
    old, new = max(far, key=lambda pair: abs(pair[1].estimate - pair[0].estimate) / pair[0].std_error)
    step, name = ranking.step(old), ranking.name(old)
    if step != 1:
        name = context.words("checks.per", name=name, step=ranking.step_text(old, step))
    amounts = alike(context, *(ranking.per_step(old, one).estimate for one in (old, new)))
    before, after = map(ranking.response.amount, amounts)
    return context.words("checks.shift", name=name, before=before, after=after)
