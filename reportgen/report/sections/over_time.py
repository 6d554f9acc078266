"""The descriptives of a series or a panel: its periods, its variation within and between units, and time plots."""

from collections.abc import Iterator

from reportgen.report.blocks import Block, Figure, Paragraph, Table
from reportgen.report.context import Context, line
from reportgen.report.figures.panels import Chart
from reportgen.report.metrics import HALF, TEXT_WIDTH
from reportgen.report.words import prose
from reportgen.stats.over_time import Periods, Variation

_DEVIATIONS = ("overall", "between", "within")


def over_time(context: Context) -> Iterator[Block]:
    results = context.results
    if results.data.time is None:
        return
    yield Paragraph(prose(*_coverage(context, results.data.time)), style="leads")
    if results.variation:
        yield _variation(context, results.variation)
    if results.courses:
        yield _time_plots(context)


def _coverage(context: Context, time: Periods) -> Iterator[str]:
    words, data, panel = context.words, context.spec.data, context.results.data.panel
    span = words("over_time.span", periods=context.periods(time.periods), first=time.first, last=time.last)
    if panel is None:
        yield words("over_time.series", span=span)
    else:
        yield words("over_time.panel", count=panel.units, unit=context.label(data.panel or ""), span=span)
        if panel.balanced:
            yield words("over_time.balanced")
        elif panel.fewest_periods == panel.most_periods:
            yield words("over_time.staggered", count=panel.most_periods)
        else:
            yield words("over_time.unbalanced", fewest=panel.fewest_periods, most=panel.most_periods)
    if time.length not in (None, 1):
        length = context.numerals.short(time.length or 0)
        yield words("over_time.length", length=length, time=context.label(data.time or ""))
    yield words.counting("over_time.absent", time.absent)


def _variation(context: Context, variation: dict[str, Variation]) -> Table:
    words, lines = context.words, []
    for name, spread in variation.items():
        deviations = (context.significant(getattr(spread, key), 4) for key in _DEVIATIONS)
        lines.append(line(context.label(name), *deviations, context.percent(spread.within_share)))
    header = [words("descriptives.variable"), *context.header("over_time", *_DEVIATIONS, "within_share")]
    return Table("variation", words("over_time.variation"), header, lines, [words("over_time.variation_note")])


def _time_plots(context: Context) -> Figure:
    words, plots = context.words, context.results.courses
    time, facts = context.label(context.spec.data.time or ""), plots[0].facts
    whole_ticks = plots[0].band is not None and plots[0].band.x[-1] - plots[0].band.x[0] >= 3
    # With an odd number, the first, which is a response, takes a row to itself.
    widths = [TEXT_WIDTH if position < len(plots) % 2 else HALF for position in range(len(plots))]
    panels = [
        Chart(plot, time, context.label(plot.subject), width, 118, whole_x=whole_ticks)
        for plot, width in zip(plots, widths, strict=True)
    ]
    notes = []
    if facts["across"]:
        notes.append(words("over_time.across"))
    if facts["run"] > 1:
        notes.append(words("over_time.runs" if facts["across"] else "over_time.runs_range", count=int(facts["run"])))
    if any(plot.facts["share"] for plot in plots):
        notes.append(words("over_time.share"))
    notes.append(words.counting("figures.omitted", facts.get("omitted", 0)))
    return Figure(words("over_time.figure"), panels, notes, name="over_time")
