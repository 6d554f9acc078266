"""The table of average marginal effects: on a probability in percentage points, and on a count also in per cent."""

import math
from dataclasses import replace

from reportgen.catalog import ESTIMATORS
from reportgen.report.blocks import Cell, Line, Table
from reportgen.report.context import Context
from reportgen.report.sections.models.cells import estimate_cells, estimate_header
from reportgen.results import ModelResults
from reportgen.stats.results import Effect, Estimate


def effects_table(context: Context, name: str, model: ModelResults) -> Table:
    words, effects = context.words, dict.fromkeys((model.effects or {}).values())
    kind = ESTIMATORS[model.estimator].response
    if kind == "number" and model.binary_response:
        kind = "binary"
    header = estimate_header(context, model, words("effects.predictor"))
    lines = []
    for effect in effects:
        cells = estimate_cells(context, _in_points(effect) if kind == "binary" else effect)
        cells += [context.number(100 * ratio, 1, 3) for ratio in effect.relative]
        lines.append(Line([Cell(_effect_name(context, effect)), *cells]))
    if kind == "count":
        header += [words("marginal.per_cent"), *header[-2:]]
    response = context.success(model) if kind == "binary" else context.response(model)
    notes = [words(f"marginal.{kind}.note", response=response)]
    notes += [context.errors_note(model.errors), context.stars_legend]
    if any(math.isnan(one.std_error) for one in effects) and not model.fit.exact:
        notes.append(words("effects.undefined"))
    return context.table("effects", name, words(f"marginal.{kind}.title"), header, lines, notes)


def _in_points(one: Estimate) -> Estimate:
    return replace(one, **{key: 100 * getattr(one, key) for key in ("estimate", "std_error", "conf_low", "conf_high")})


def _effect_name(context: Context, effect: Effect) -> str:
    name = context.quantity(effect.column)
    if effect.level is not None:
        return context.words("effects.level", name=name, level=effect.level, reference=effect.reference)
    return context.words("effects.level", name=name, level="1", reference="0") if effect.binary else name
