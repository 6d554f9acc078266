"""One predictor's effect, in sentences."""

import math
from collections.abc import Iterator

from reportgen.report.findings.amounts import with_unit
from reportgen.report.findings.ranking import DIFFERENCE, Levels, Ranking, is_average, is_condition
from reportgen.stats.inference.results import Driver, GroupEffect
from reportgen.stats.results import Estimate

_MOST_LEVELS = 3
_MOST_GROUPS = 4


def sentences(ranking: Ranking, levels: Levels) -> Iterator[str]:
    """The sentences on one predictor. The first makes sense alone, as it may open the report."""
    first = levels[0]
    if first.kind == DIFFERENCE:
        yield from _difference_in_differences(ranking, first)
        return
    groups = [group for group in first.groups if math.isfinite(group.estimate)]
    yield from _effect_by_group(ranking, first, groups) if groups else _effect(ranking, first)
    if len(levels) > 1:
        yield from _other_levels(ranking, levels)
    yield from _shape(ranking, first)


def _change(ranking: Ranking, driver: Driver, effect: Estimate, names_response: bool = True) -> str:
    return ranking.response.change(ranking.per_step(driver, effect), names_response)


def _subject(ranking: Ranking, driver: Driver) -> str:
    """What changes, such as "Each additional 10 kg of Mass"."""
    words, name, step = ranking.words, ranking.label(driver.column), ranking.step(driver)
    if is_condition(driver):
        return words("drivers.subject.condition", name=name)
    if driver.level is not None:
        level, reference = ranking.states(driver)
        return words("drivers.subject.level", name=name, level=level, reference=reference)
    if driver.binary:
        return words("drivers.subject.binary", name=name)
    return words("drivers.subject.rise", name=name, step=ranking.step_text(driver, step))


def _effect(ranking: Ranking, driver: Driver) -> Iterator[str]:
    key = "average" if is_average(driver) else "plain"
    if len(driver.lags) > 1:
        key = "lasting"
    elif any(driver.lags):
        key = "later"
    first, last = min(driver.lags, default=0), max(driver.lags, default=0)
    words, delay = ranking.words, ranking.context.periods(last)
    subject, change = _subject(ranking, driver), _change(ranking, driver, driver)
    yield words(f"drivers.{key}", subject=subject, change=change, first=first, last=last, delay=delay)
    yield words.naming("drivers.depends", map(ranking.label, driver.interacts))


def _effect_by_group(ranking: Ranking, driver: Driver, groups: list[GroupEffect]) -> Iterator[str]:
    words, moderator = ranking.words, ranking.label(driver.moderator)
    has_many_groups = len(groups) > _MOST_GROUPS
    if has_many_groups:
        groups = [extreme(groups, key=lambda group: group.estimate) for extreme in (max, min)]
    clauses: list[str] = []
    for group in groups:
        change = _change(ranking, driver, group, names_response=not clauses)
        level = ranking.value_text(group.level)
        if not isinstance(group.level, str):
            level = with_unit(ranking.context, level, ranking.unit(driver.moderator))
        clauses.append(words("drivers.where", change=change, moderator=moderator, level=level))
    subject = _subject(ranking, driver)
    yield words("drivers.average", subject=subject, change=words("drivers.between_groups").join(clauses))
    if has_many_groups:
        yield words("drivers.extremes", count=len(driver.groups))
    p_values = ranking.term_p_values(driver, interactions_only=True)
    if p_values and not any(map(ranking.context.is_clear, p_values)):
        yield words("drivers.groups_alike")


def _other_levels(ranking: Ranking, levels: Levels) -> Iterator[str]:
    words, first = ranking.words, levels[0]
    others = [driver for driver in levels[1:_MOST_LEVELS] if not driver.groups and ranking.is_clear(levels)]
    for driver in others:
        yield words("drivers.next_level", level=driver.level, change=_change(ranking, driver, driver, False))
    yield words.counting("drivers.more_levels", len(levels) - 1 - len(others))
    if math.isfinite(first.levels_p) and not ranking.is_clear(levels):
        yield words("drivers.levels_alike")


def _shape(ranking: Ranking, driver: Driver) -> Iterator[str]:
    context = ranking.context
    if math.isfinite(driver.turning_point):
        point = context.numerals.significant(driver.turning_point)
        if driver.whole and driver.turning_point > 1000:  # It may be a year.
            point = ranking.value_text(round(driver.turning_point))
        point = with_unit(context, point, ranking.unit(driver.column))
        key = "drivers.peak" if driver.peaks else "drivers.trough"
        yield context.words(key, response=ranking.response.name, name=ranking.label(driver.column), at=point)
    elif driver.curved:
        yield context.words("drivers.curved")


def _difference_in_differences(ranking: Ranking, driver: Driver) -> Iterator[str]:
    words = ranking.words
    control, treated = (ranking.value_text(group.level) for group in driver.groups)
    after, before = ranking.states(driver)
    names = {"treatment": ranking.label(driver.moderator), "treated": treated, "control": control}
    change, period = _change(ranking, driver, driver), ranking.label(driver.column)
    yield words("drivers.difference", change=change, period=period, before=before, after=after, **names)
    if all(math.isfinite(group.estimate) for group in driver.groups):
        in_control, in_treated = (_change(ranking, driver, group, names_response=False) for group in driver.groups)
        yield words("drivers.differences", own=in_treated, theirs=in_control, **names)
