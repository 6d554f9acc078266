"""Page one's picture: the drivers by the effect of a typical change, or an event study's periods."""

import math
from collections.abc import Iterator

import numpy as np

from reportgen.report.blocks import Figure
from reportgen.report.context import ModelContext
from reportgen.report.figures.panels import Chart, Forest, Interval
from reportgen.report.findings.amounts import Response
from reportgen.report.findings.ranking import DIFFERENCE, Ranking, is_condition, is_switch, pictured
from reportgen.report.metrics import TEXT_WIDTH, width
from reportgen.stats.inference.results import Driver, GroupEffect
from reportgen.stats.plots.plot import Band, Plot
from reportgen.stats.results import Estimate

_MOST_ROWS = 9
_MOST_LEVELS = 3


def drivers_picture(ranking: Ranking) -> Iterator[Figure]:
    """The subjects of the study are never left out."""
    context, words = ranking.context, ranking.words
    others = [levels for levels in ranking.predictors if levels not in ranking.subjects]
    others = [levels for levels in others if not (levels[0].groups and levels[0].column in ranking.moderators)]
    rows = [
        (_row_name(ranking, driver, found), ranking.scaled(found, ranking.typical_step(driver)), position)
        for levels in (*ranking.subjects, *others)
        for position, driver in enumerate(levels)
        for found in pictured(driver)
        if math.isfinite(found.estimate)
    ]
    rows = [row for row in rows if math.isfinite(row[1].conf_low)] if not ranking.model.fit.exact else rows
    if not rows:
        return
    kept = sorted(rows, key=lambda row: row[2] >= _MOST_LEVELS)[:_MOST_ROWS]
    kept.sort(key=lambda row: -abs(row[1].estimate))
    names = [name for name, _, _ in kept]
    intervals = [Interval(row, 0, one.conf_low, one.estimate, one.conf_high) for row, (_, one, _) in enumerate(kept)]
    margin, height = min(8 * max(map(width, names)) + 10, 230), min(16 * len(kept) + 20, 144) + 31
    notes = [words("picture.note", level=context.confidence)]
    if any(not is_switch(levels[0]) for levels in ranking.predictors):
        notes.append(words("picture.typical"))
    notes.append(words.counting("picture.omitted", len(rows) - len(kept)))
    forest = Forest(names, [""], intervals, ranking.response.axis, TEXT_WIDTH, height, margin)
    title = words("picture.title", response=ranking.response.name)
    yield Figure(title, [forest], notes, name="drivers", model=context.main)


def _row_name(ranking: Ranking, driver: Driver, found: Estimate) -> str:
    words, name = ranking.words, ranking.label(driver.column)
    if driver.kind == DIFFERENCE or is_condition(driver):
        name = ranking.name(driver)
    elif is_switch(driver):
        name = words("picture.against", name=name, level=driver.level or "1", reference=driver.reference or "0")
    else:
        name = f"{name}: +{ranking.step_text(driver, ranking.typical_step(driver))}"
    if isinstance(found, GroupEffect):
        return f"{name} ({ranking.label(driver.moderator)} = {ranking.value(found.level)})"
    return name


def event_picture(context: ModelContext) -> Iterator[Figure]:
    words, model, name, response = context.words, context.model, context.name, Response(context)
    if not model.event:
        return
    found = {period: model.coefficients[term] for term, period in model.event.periods.items()}
    found[-1] = Estimate(0.0)
    periods = range(min(found), max(found) + 1)
    ends = [(one.conf_low, one.estimate, one.conf_high) for one in (found.get(at, Estimate()) for at in periods)]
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
    if any(math.isfinite(one.estimate) and math.isnan(one.conf_low) for at, one in found.items() if at != -1):
        notes.append(words("picture.event.no_line"))
    if name != context.main:
        title = context.of_model(title, name)
    yield Figure(title, [chart], notes, name="event", model=name)
