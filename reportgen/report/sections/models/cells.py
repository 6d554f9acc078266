"""An estimate as the cells of a table: along a row with its test, or stacked over its error."""

import math
from collections.abc import Iterable, Iterator

from reportgen.report.blocks import Cell, Line, Table
from reportgen.report.context import Context, ModelContext, line
from reportgen.report.findings.caveats import why_not_estimable
from reportgen.results import ModelResults
from reportgen.stats.results import Estimate


def estimate_table(
    context: ModelContext, name: str, title: str, label_header: str, lines: Iterable[Line], notes: Iterable[str]
) -> Table:
    """A table whose lines are a label and then `estimate_cells`. `label_header` names the first column."""
    statistic = "z" if math.isinf(context.model.errors.df) else "statistic"
    p_value = "bootstrap_p_value" if context.model.errors.draws else "p_value"
    header = context.header("estimate", "estimate", "std_error", statistic, p_value, "conf_low", "conf_high")
    return context.table(name, title, [label_header, *header], lines, [*notes, context.stars_legend])


def estimate_cells(context: ModelContext, estimate: Estimate) -> list[Cell]:
    """The estimate with its stars, its standard error, t or z, the p-value, and the interval's ends."""
    errors = context.model.errors
    values = (estimate.estimate, estimate.std_error, estimate.conf_low, estimate.conf_high)
    point, error, low, high = (context.estimate(value, estimate.std_error) for value in values)
    starred = Cell(point.text + context.stars(estimate.p_value, errors), estimate.estimate)
    return [starred, error, context.number(estimate.statistic, 2), context.p_value(estimate.p_value, errors), low, high]


def stacked_lines(label: str, pairs: Iterable[tuple[Cell, Cell]], indented: bool) -> Iterator[Line]:
    above, below = zip(*pairs, strict=True)
    yield line(label, *above, indented=indented)
    if any(cell.text for cell in below):
        yield line("", *below, kind="under")


def under_note(context: Context, errors: str) -> str:
    """The note that says whether standard errors or intervals stand under the estimates."""
    return context.words(f"models.under_{context.spec.table.under}", level=context.confidence, errors=errors)


def stacked_coefficient(context: Context, model: ModelResults, name: str | None) -> tuple[Cell, Cell]:
    if name is not None and name in model.aliased:
        return Cell(context.words(f"lost.{why_not_estimable(model, name)}.short")), Cell()
    return stacked_estimate(context, model, None if name is None else model.coefficients[name])


def stacked_estimate(context: Context, model: ModelResults, estimate: Estimate | None) -> tuple[Cell, Cell]:
    """An estimate with its stars, and what stands under it. Both are empty where the model has no such estimate."""
    if estimate is None:
        return Cell(), Cell()
    places = context.decimals(estimate.std_error)
    # Where those decimals would lose the estimate or its error, or leave one digit of each, both get more.
    values = [value for value in (estimate.estimate, estimate.std_error) if value and math.isfinite(value)]
    is_coarse = context.spec.table.digits is None and all(abs(value) < 10 ** (1 - places) for value in values)
    needs_more = is_coarse or any(not round(value, places) for value in values)

    def text(value: float) -> str:
        return context.numerals.fixed(value, places, 3 if needs_more and not model.fit.exact else 0)

    above = Cell(text(estimate.estimate) + context.stars(estimate.p_value, model.errors), estimate.estimate)
    if context.spec.table.under == "interval" and math.isfinite(estimate.conf_low):
        interval = context.words("marks.interval", low=text(estimate.conf_low), high=text(estimate.conf_high))
        return above, Cell(interval, estimate.conf_low, estimate.conf_high)
    return above, Cell(f"({text(estimate.std_error)})", estimate.std_error)
