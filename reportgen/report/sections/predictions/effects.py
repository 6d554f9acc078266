"""Average marginal effects: on a probability in percentage points, and on a count also in per cent."""

import math
from dataclasses import replace

from reportgen.report.blocks import Figure, Line, Table
from reportgen.report.context import Context, ModelContext, line
from reportgen.report.sections.models.cells import estimate_cells, estimate_table
from reportgen.report.sections.predictions.new_rows import predictions_title, response_kind
from reportgen.report.sections.variables import layer_notes, response_panel
from reportgen.stats.plots.plot import Plot
from reportgen.stats.results import Effect, Estimate


def effects_table(context: ModelContext) -> Table:
    words, kind = context.words, response_kind(context)
    # A true-or-false column's effect is stored under two names.
    effects = dict.fromkeys((context.model.effects or {}).values())
    lines = []
    for effect in effects:
        cells = estimate_cells(context, _in_percentage_points(effect) if kind == "binary" else effect)
        lines.append(line(_effect_name(context, effect), *cells, indented=kind == "count"))
    if kind == "count":
        units, per_cent = (line(text, kind="group") for text in context.header("marginal", "units", "per_cent"))
        lines = [units, *lines, per_cent, *(_in_per_cent(context, effect) for effect in effects)]
    response = context.success if kind == "binary" else context.response
    notes = [words(f"marginal.{kind}.note", response=response), context.errors_note()]
    if any(math.isnan(effect.std_error) for effect in effects) and not context.model.fit.exact:
        notes.append(words("effects.undefined"))
    return estimate_table(context, "effects", words(f"marginal.{kind}.title"), words("effects.predictor"), lines, notes)


def effects_figure(context: ModelContext, plots: tuple[Plot, ...]) -> Figure:
    """The mean prediction along each predictor. The panels share a scale, so that a small effect looks flat."""
    words, model, response = context.words, context.model, context.response
    axis = words("effects.probability") if response_kind(context) == "binary" else response
    ends = [end for plot in plots if plot.band for end in (*plot.band.low, *plot.band.middle, *plot.band.high)]
    scale = min(filter(math.isfinite, ends)), max(filter(math.isfinite, ends))
    panels = [response_panel(context, plot, axis, len(plots), scale) for plot in plots]
    note = words("effects.figure_note", level=context.confidence, errors=context.errors(model.errors, resampled=False))
    title = context.of_model(words("effects.figure", predicted=predictions_title(context, response)), context.name)
    if model.absorbed:
        note = f"{note} {words('effects.from_average')}"
    return Figure(title, panels, [note, *layer_notes(context, plots)], name="effects", model=context.name)


def _in_per_cent(context: Context, effect: Effect) -> Line:
    """An effect on a count in per cent. Its interval is not symmetric, so it has no standard error."""
    estimate, low, high = (context.number(100 * ratio, 1, 3) for ratio in effect.relative or [math.nan] * 3)
    return line(_effect_name(context, effect), estimate, "", "", "", low, high, indented=True)


def _in_percentage_points(effect: Estimate) -> Estimate:
    scaled = {key: 100 * getattr(effect, key) for key in ("estimate", "std_error", "conf_low", "conf_high")}
    return replace(effect, **scaled)


def _effect_name(context: Context, effect: Effect) -> str:
    name = context.label(effect.column)
    if effect.level is not None:
        level, reference = context.level(effect.level), context.level(effect.reference or "")
        return context.words("effects.level", name=name, level=level, reference=reference)
    return context.words("effects.level", name=name, level="1", reference="0") if effect.binary else name
