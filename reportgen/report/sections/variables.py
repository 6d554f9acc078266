"""The descriptive statistics, and the scatter plots of the response."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from reportgen.report.blocks import Block, Cell, Figure, Line, Paragraph, Table
from reportgen.report.context import Context, line, without_lag_0
from reportgen.report.figures.panels import Chart
from reportgen.report.metrics import HALF, THIRD
from reportgen.report.numerals import magnitude
from reportgen.report.sections.over_time import over_time
from reportgen.stats.plots.plot import Plot
from reportgen.stats.results import Counts, Description

_SPREAD = ("mean", "sd", "min", "q1", "median", "q3", "max")
_DETAIL = ("n", "missing", "complete_rate", "zeros", "range", "sum", "variance", "se_mean", "ci_half_width", "cv")
_UNPADDED = ("min", "q1", "median", "q3", "max", "range", "sum")
_LEVELS_LISTED = 12


def descriptives(context: Context) -> Iterator[Block]:
    words, results = context.words, context.results
    numeric, categorical = results.descriptives or {}, results.categories or {}
    if not numeric and not categorical:
        return
    yield Paragraph(words("descriptives.intro", count=results.data.rows), style="leads")
    if numeric:
        yield _table(context, "descriptives", "spread", numeric, (*_SPREAD, "histogram"))
        yield _table(context, "precision", "detail", numeric, _DETAIL)
    if categorical:
        header = context.header("descriptives", "level", "rows", "share")
        lines = [row for name, counts in categorical.items() for row in _levels(context, name, counts)]
        yield Table("categories", words("descriptives.categories"), header, lines, [words("descriptives.share_note")])
    yield from over_time(context)


def _table(context: Context, name: str, phrase: str, numeric: dict[str, Description], keys: Sequence[str]) -> Table:
    lines = [
        line(context.label(column), *(_cell(context, description, key) for key in keys))
        for column, description in numeric.items()
    ]
    title, note = context.header("descriptives", phrase, f"{phrase}_note")
    return Table(name, title, context.header("descriptives", "variable", *keys), lines, [note])


def _cell(context: Context, description: Description, key: str) -> Cell:
    value, numerals = getattr(description, key), context.numerals
    if key == "histogram":
        return Cell(bars=value)
    if key in ("n", "missing", "zeros"):
        return context.count(value)
    if key == "complete_rate":
        return context.percent(value)
    if key == "cv":
        return context.number(value)
    if not description.sd > 0:
        return Cell(numerals.short(value), value)
    if key in ("variance", "se_mean", "ci_half_width"):
        return context.significant(value, 4)
    # As many decimals as the variable's spread makes meaningful, without padding zeros on what was observed.
    places = max(3 - magnitude(description.sd), 0)
    while key in _UNPADDED and places and round(value, places - 1) == round(value, places):
        places -= 1
    if key in _SPREAD and _is_years(description):
        return Cell(replace(numerals, thousands="").fixed(value, min(places, 1)), value)
    return context.significant(value, 4) if places > 7 else context.number(value, places)


def _is_years(description: Description) -> bool:
    """Whether the values look like years, which take no thousands mark. A wrong guess loses only the mark."""
    return all(1800 <= end <= 2100 and end == round(end) for end in (description.min, description.max))


def _levels(context: Context, name: str, counts: Counts) -> Iterator[Line]:
    words = context.words
    heading = words("descriptives.category", name=context.label(name), count=counts.distinct, missing=counts.missing)
    yield line(heading, kind="group")
    shown = counts.levels
    if counts.distinct > _LEVELS_LISTED:
        shown = dict(sorted(shown.items(), key=lambda pair: -pair[1])[: _LEVELS_LISTED - 2])
    rows = [(context.level(level), count) for level, count in shown.items()]
    if counts.distinct > len(shown):
        others = words("descriptives.other_levels", count=counts.distinct - len(shown))
        rows.append((others, counts.n - sum(shown.values())))
    for level, count in rows:
        yield line(level, context.count(count), context.percent(count / (counts.n or math.nan)), indented=True)


def scatter(context: Context) -> Iterator[Block]:
    words, results = context.words, context.results
    outcomes = {of_model.model.response: of_model.response for of_model in context.models.values()}
    # A logit of `deny` and least squares on `I(deny == "yes")` have one response.
    figures: dict[str, dict[str, Plot]] = {}
    for response, response_plots in results.scatter.items():
        by_subject = {without_lag_0(plot.subject): plot for plot in response_plots}
        figures.setdefault(outcomes.get(response, response), {}).update(by_subject)
    for position, (name, by_subject) in enumerate(figures.items(), 1):
        plots = tuple(by_subject.values())
        notes = [words("scatter.note")]
        if any(plot.boxes for plot in plots):
            notes.append(words("scatter.boxes"))
        if any(plot.band for plot in plots):
            notes.append(words("scatter.shares"))
        correlated = [plot for plot in plots if math.isfinite(plot.facts.get("correlation", math.nan))]
        if len(correlated) > 1:
            closest = max(correlated, key=lambda plot: abs(plot.facts["correlation"]))
            r = context.numerals.share(closest.facts["correlation"], 2)
            notes.append(words("scatter.closest", name=context.label(closest.subject), r=r))
        notes += layer_notes(context, plots)
        if results.scatter_omitted and position == len(figures):
            notes.append(words("figures.omitted", count=results.scatter_omitted))
        panels = [response_panel(context, plot, name, len(plots), (0, 1) if plot.band else None) for plot in plots]
        yield Figure(words("scatter.figure", response=name), panels, notes, name="scatter")


def response_panel(context: Context, plot: Plot, response: str, count: int, scale: tuple[float, float] | None) -> Chart:
    """The response against one predictor, as one of `count` panels."""
    worded = replace(plot, categories=tuple(map(context.level, plot.categories)))
    return Chart(worded, context.label(plot.subject), response, *grid_size(count), scale)


def grid_size(count: int) -> tuple[float, float]:
    """The width and height of each of `count` panels: two or three to a row, whichever leaves fewer gaps."""
    return (HALF, 136) if count in (1, 2, 4) else (THIRD, 118)


def layer_notes(context: Context, plots: tuple[Plot, ...]) -> Iterator[str]:
    """Notes on a figure's shading, and on the rows, levels and panels that it leaves out."""
    yield context.words.counting("shown.undrawn", plots[0].facts.get("undrawn", 0))
    if any(plot.density for plot in plots):
        yield context.words("figures.density")
    if cut := next((plot for plot in plots if "omitted_levels" in plot.facts), None):
        yield context.words("figures.some_levels", count=len(cut.categories))
    yield context.words.counting("figures.omitted", plots[0].facts.get("omitted", 0))
