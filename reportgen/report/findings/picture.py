"""Page one's picture: the drivers by the effect of a typical change, or an event study's periods."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from reportgen.report.blocks import Figure
from reportgen.report.context import ModelContext
from reportgen.report.figures.panels import Chart, Forest, Interval
from reportgen.report.findings.amounts import ResponseUnits
from reportgen.report.findings.ranking import DIFFERENCE, Levels, Ranking, effects_by_group, is_condition, is_contrast
from reportgen.report.metrics import TEXT_WIDTH, width
from reportgen.stats.inference.results import Driver, GroupEffect
from reportgen.stats.plots.plot import Band, Plot
from reportgen.stats.results import Estimate

_MOST_ROWS = 9
_MOST_LEVELS = 3


class _Row(NamedTuple):
    name: str
    low: float
    middle: float
    high: float
    level_rank: int


def drivers_picture(ranking: Ranking) -> Iterator[Figure]:
    """A forest plot of the effect of a typical change in each predictor. The study's subjects get the first places."""
    context, words = ranking.context, ranking.words
    others = [levels for levels in ranking.predictors if levels not in ranking.subjects]
    others = [levels for levels in others if not (levels[0].groups and levels[0].column in ranking.moderators)]
    rows = [row for levels in (*ranking.subjects, *others) for row in _rows(ranking, levels)]
    if not rows:
        return
    kept = sorted(rows, key=lambda row: row.level_rank >= _MOST_LEVELS)[:_MOST_ROWS]
    kept.sort(key=lambda row: -abs(row.middle))
    names = [row.name for row in kept]
    intervals = [Interval(index, 0, row.low, row.middle, row.high) for index, row in enumerate(kept)]
    margin = min(8 * max(map(width, names)) + 10, 230)
    height = min(16 * len(kept) + 20, 144) + 31
    notes = [words("picture.note", level=context.confidence)]
    if any(not is_contrast(levels[0]) for levels in ranking.predictors):
        notes.append(words("picture.typical"))
    notes.append(words.counting("picture.omitted", len(rows) - len(kept)))
    forest = Forest(names, [""], intervals, ranking.response.axis, TEXT_WIDTH, height, margin)
    title = words("picture.title", response=ranking.response.name)
    yield Figure(title, [forest], notes, name="drivers", model=context.main)


def _rows(ranking: Ranking, levels: Levels) -> Iterator[_Row]:
    for rank, driver in enumerate(levels):
        for effect in effects_by_group(driver):
            change = ranking.scaled(effect, ranking.typical_step(driver))
            if math.isfinite(effect.estimate) and (math.isfinite(change.conf_low) or ranking.model.fit.exact):
                yield _Row(_row_name(ranking, driver, effect), change.conf_low, change.estimate, change.conf_high, rank)


def _row_name(ranking: Ranking, driver: Driver, effect: Estimate) -> str:
    words, name = ranking.words, ranking.label(driver.column)
    if driver.kind == DIFFERENCE or is_condition(driver):
        name = ranking.name(driver)
    elif is_contrast(driver):
        level, reference = ranking.states(driver)
        name = words("picture.against", name=name, level=level, reference=reference)
    else:
        name = f"{name}: +{ranking.step_text(driver, ranking.typical_step(driver))}"
    if isinstance(effect, GroupEffect):
        return f"{name} ({ranking.label(driver.moderator)} = {ranking.value_text(effect.level)})"
    return name


def event_picture(context: ModelContext) -> Iterator[Figure]:
    """An event study's effect in each period, against period −1."""
    words, model, name, response = context.words, context.model, context.name, ResponseUnits(context)
    if not model.event:
        return
    effects = {period: model.coefficients[term] for term, period in model.event.periods.items()}
    effects[-1] = Estimate(0.0)
    periods = range(min(effects), max(effects) + 1)
    in_order = (effects.get(period, Estimate()) for period in periods)
    ends = [(effect.conf_low, effect.estimate, effect.conf_high) for effect in in_order]
    low, middle, high = np.array([list(map(response.scaled, row)) for row in ends]).T
    plot = Plot(
        band=Band(np.arange(len(periods), dtype=float), low, middle, high),
        horizontal=(0.0,),
        vertical=(periods.index(-1) + 0.5,),
        categories=tuple(map(context.numerals.integer, periods)),
    )
    chart = Chart(plot, words("picture.event.axis"), response.axis, TEXT_WIDTH, 170)
    title = words("picture.event.title", response=response.name)
    notes = [words("picture.event.note", level=context.confidence)]
    estimated = (effect for period, effect in effects.items() if period != -1 and math.isfinite(effect.estimate))
    if any(math.isnan(effect.conf_low) for effect in estimated):
        notes.append(words("picture.event.no_line"))
    if name != context.main:
        title = context.of_model(title, name)
    yield Figure(title, [chart], notes, name="event", model=name)
