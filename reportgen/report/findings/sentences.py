"""One predictor's effect, in sentences."""

import math
from collections.abc import Iterator

from reportgen.report.findings.amounts import with_unit
from reportgen.report.findings.ranking import DIFFERENCE, Levels, Ranking, is_average, is_condition
from reportgen.stats.inference.results import Driver
from reportgen.stats.results import Estimate

_MOST_LEVELS = 3
_MOST_GROUPS = 4


def sentences(ranking: Ranking, levels: Levels) -> Iterator[str]:
    """The first can stand alone."""
    first = levels[0]
    if first.kind == DIFFERENCE:
        yield from _difference_in_differences(ranking, first)
        return
    yield from _effect(ranking, first)
    if len(levels) > 1:
        yield from _other_levels(ranking, levels)
    yield from _shape(ranking, first)


def _change(ranking: Ranking, driver: Driver, found: Estimate, names_response: bool = True) -> str:
    return ranking.response.change(ranking.per_step(driver, found), names_response)


def _subject(ranking: Ranking, driver: Driver) -> str:
    """What changes, such as "Each additional 10 kg of Mass"."""
    words, name, step = ranking.context.words, ranking.label(driver.column), ranking.step(driver)
    if is_condition(driver):
        return words("drivers.subject.condition", name=name)
    if driver.level is not None:
        return words("drivers.subject.level", name=name, level=driver.level, reference=driver.reference)
    if driver.binary:
        return words("drivers.subject.binary", name=name)
    return words("drivers.subject.rise", name=name, step=ranking.step_text(driver, step))


def _effect(ranking: Ranking, driver: Driver) -> Iterator[str]:
    words, subject = ranking.context.words, _subject(ranking, driver)
    groups = [group for group in driver.groups if math.isfinite(group.estimate)]
    if not groups:
        key = "average" if is_average(driver) else "plain"
        if len(driver.lags) > 1:
            key = "lasting"
        elif any(driver.lags):
            key = "later"
        first, last = min(driver.lags, default=0), max(driver.lags, default=0)
        delay = ranking.context.periods(last)
        change = _change(ranking, driver, driver)
        yield words(f"drivers.{key}", subject=subject, change=change, first=first, last=last, delay=delay)
        if driver.interacts:
            yield words("drivers.depends", names=words.join(map(ranking.label, driver.interacts)))
        return
    is_cut = len(groups) > _MOST_GROUPS
    if is_cut:
        groups = [extreme(groups, key=lambda group: group.estimate) for extreme in (max, min)]
    moderator = ranking.label(driver.moderator)
    clauses = [
        words(
            "drivers.where",
            change=_change(ranking, driver, group, names_response=not position),
            moderator=moderator,
            level=_level(ranking, driver, group.level),
        )
        for position, group in enumerate(groups)
    ]
    yield words("drivers.average", subject=subject, change=words("drivers.between_groups").join(clauses))
    if is_cut:
        yield words("drivers.extremes", count=len(driver.groups))
    tests = ranking.term_tests(driver, interactions_only=True)
    if tests and not any(map(ranking.context.is_clear, tests)):
        yield words("drivers.groups_alike")


def _level(ranking: Ranking, driver: Driver, level: str | float) -> str:
    text = ranking.value(driver.moderator, level)
    return text if isinstance(level, str) else with_unit(ranking.context, text, ranking.unit(driver.moderator))


def _other_levels(ranking: Ranking, levels: Levels) -> Iterator[str]:
    words, first = ranking.context.words, levels[0]
    others = [one for one in levels[1:_MOST_LEVELS] if not one.groups and ranking.is_clear(levels)]
    for driver in others:
        yield words("drivers.next_level", level=driver.level, change=_change(ranking, driver, driver, False))
    if left := len(levels) - 1 - len(others):
        yield words("drivers.more_levels", count=left)
    if math.isfinite(first.levels_p) and not ranking.is_clear(levels):
        yield words("drivers.levels_alike")


def _shape(ranking: Ranking, driver: Driver) -> Iterator[str]:
    context = ranking.context
    if math.isfinite(driver.turning_point):
        point = with_unit(context, context.numerals.significant(driver.turning_point), ranking.unit(driver.column))
        key = "drivers.peak" if driver.peaks else "drivers.trough"
        yield context.words(key, response=ranking.response.name, name=ranking.label(driver.column), at=point)
    elif driver.curved:
        yield context.words("drivers.curved")


def _difference_in_differences(ranking: Ranking, driver: Driver) -> Iterator[str]:
    words = ranking.context.words
    control, treated = (ranking.value(driver.moderator, group.level) for group in driver.groups)
    before, after = ("0", "1") if driver.binary else (driver.reference or "", driver.level or "")
    names = {"period": ranking.label(driver.column), "treatment": ranking.label(driver.moderator)}
    states = {"before": ranking.value(driver.column, before), "after": ranking.value(driver.column, after)}
    change = _change(ranking, driver, driver)
    yield words("drivers.difference", change=change, treated=treated, control=control, **names, **states)
    if all(math.isfinite(group.estimate) for group in driver.groups):
        theirs, own = (_change(ranking, driver, group, False) for group in driver.groups)
        yield words("drivers.differences", own=own, theirs=theirs, treated=treated, control=control, **names)
