"""An estimate as the cells of a table: along a row with its test, or stacked over its error."""

import math
from collections.abc import Iterable, Iterator

from reportgen.report.blocks import Cell, Line, Table
from reportgen.report.context import Context, ModelContext, line
from reportgen.report.findings.caveats import why_lost
from reportgen.results import ModelResults
from reportgen.stats.results import Estimate


def estimate_table(
    context: ModelContext, name: str, title: str, stub: str, lines: Iterable[Line], notes: Iterable[str]
) -> Table:
    """Each line is a label, in the column named `stub`, and then `estimate_cells`."""
    statistic = "z" if math.isinf(context.model.errors.df) else "statistic"
    p_value = "bootstrap_p_value" if context.model.errors.draws else "p_value"
    header = context.header("estimate", "estimate", "std_error", statistic, p_value, "conf_low", "conf_high")
    return context.table(name, title, [stub, *header], lines, [*notes, context.stars_legend])


def estimate_cells(context: ModelContext, one: Estimate) -> list[Cell]:
    errors, values = context.model.errors, (one.estimate, one.std_error, one.conf_low, one.conf_high)
    estimate, error, low, high = (context.estimate(value, one.std_error) for value in values)
    starred = Cell(estimate.text + context.stars(one.p_value, errors), one.estimate)
    return [starred, error, context.number(one.statistic, 2), context.p_value(one.p_value, errors), low, high]


def stacked_lines(label: str, pairs: Iterable[tuple[Cell, Cell]], indented: bool) -> Iterator[Line]:
    above, below = zip(*pairs, strict=True)
    yield line(label, *above, indented=indented)
    if any(cell.text for cell in below):
        yield line("", *below, kind="under")


def under_note(context: Context, errors: str) -> str:
    """What stands under each estimate."""
    return context.words(f"models.under_{context.spec.table.under}", level=context.confidence, errors=errors)


def stacked_coefficient(context: Context, model: ModelResults, name: str | None) -> tuple[Cell, Cell]:
    if name is not None and name in model.aliased:
        return Cell(context.words(f"lost.{why_lost(model, name)}.short")), Cell()
    return stacked_estimate(context, model, None if name is None else model.coefficients[name])


def stacked_estimate(context: Context, model: ModelResults, one: Estimate | None) -> tuple[Cell, Cell]:
    """An estimate with its stars, and what stands under it. Both are empty where the model has no such estimate."""
    if one is None:
        return Cell(), Cell()
    places = context.places(one.std_error)
    # Where those decimals would lose the estimate or its error, or leave one digit of each, both get more.
    values = [value for value in (one.estimate, one.std_error) if value and math.isfinite(value)]
    coarse = context.spec.table.digits is None and all(abs(value) < 10 ** (1 - places) for value in values)
    lost = coarse or any(not round(value, places) for value in values)

    def text(value: float) -> str:
        return context.numerals.fixed(value, places, 3 if lost and not model.fit.exact else 0)

    above = Cell(text(one.estimate) + context.stars(one.p_value, model.errors), one.estimate)
    if context.spec.table.under == "interval" and math.isfinite(one.conf_low):
        interval = context.words("marks.interval", low=text(one.conf_low), high=text(one.conf_high))
        return above, Cell(interval, one.conf_low, one.conf_high)
    return above, Cell(f"({text(one.std_error)})", one.std_error)
