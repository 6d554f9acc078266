"""The last rows of the table of models: the statistics that apply to each, or those that `table.stats` names."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence

from reportgen.catalog import CRITERIA, STATISTICS
from reportgen.report.blocks import Cell, Line
from reportgen.report.context import Context
from reportgen.results import ModelResults

_R_SQUARED = ("r_squared", "adj_r_squared", "within_r_squared")
_OVERALL_TESTS = ("f_statistic", "chi_squared")


def shown_statistics(context: Context, models: Sequence[ModelResults]) -> dict[str, list[bool]]:
    """For each row, which models have a cell in it."""
    asked, ranked = context.spec.table.stats, _rankable(models)
    rows = {
        key: [_has(model, key) and (asked is not None or _is_telling(model, key, ranked)) for model in models]
        for key in (STATISTICS if asked is None else asked)
    }
    return {key: present for key, present in rows.items() if any(present)}


def _is_telling(model: ModelResults, key: str, ranked: int | None) -> bool:
    """Whether a statistic is worth showing unasked."""
    if key in _R_SQUARED:
        # Two-stage least squares does not seek a good fit, and its R² may be negative.
        return not model.instruments
    if key in _OVERALL_TESTS:
        # An event's periods before the start and after it ask different questions.
        return not model.event
    return key not in CRITERIA or model.sample == ranked


def _rankable(models: Sequence[ModelResults]) -> int | None:
    """The criteria serve only to rank, so their rows hold the largest set of models that may be ranked, if any."""
    sizes = Counter(model.sample for model in models if _has(model, "aic")).most_common()
    return sizes[0][0] if len(sizes) == 1 or (sizes and sizes[0][1] > 1) else None


def _has(model: ModelResults, key: str) -> bool:
    if key == "f_statistic" and model.errors.draws and model.fit.f_df > 1:
        # The bootstrap tests one restriction at a time, so this test's stars would not be the table's.
        return False
    if key in ("pseudo_r_squared", "auc", "chi_squared") and not model.fit.f_df:
        return False
    if key == "clusters":
        return model.errors.clusters is not None
    if key == "overidentification":
        return bool(model.instruments and model.instruments.overidentification)
    return key in model.entry.statistics and getattr(model.fit, key, math.nan) is not None


def statistic_lines(context: Context, models: Sequence[ModelResults]) -> Iterator[Line]:
    for key, present in shown_statistics(context, models).items():
        if key == "first_stage":
            yield from _first_stages(context, models)
        else:
            cells = (_cell(context, one, key) if there else Cell() for one, there in zip(models, present, strict=True))
            yield Line([Cell(context.words(f"fit.{key}")), *cells])


def _first_stages(context: Context, models: Sequence[ModelResults]) -> Iterator[Line]:
    """One row, unless some model instruments several columns; then a row for each."""
    stages = [model.instruments.first_stage if model.instruments else {} for model in models]
    several = any(len(found) > 1 for found in stages)
    rows: dict[str, list[Cell]] = {}
    for position, (model, found) in enumerate(zip(models, stages, strict=True)):
        for name, stage in found.items():
            key = "fit.first_stage_of" if several else "fit.first_stage"
            cells = rows.setdefault(context.words(key, term=context.coefficient(model, name)), [Cell()] * len(models))
            cells[position] = context.number(stage.statistic, 1)
    return (Line([Cell(label), *cells]) for label, cells in rows.items())


def _cell(context: Context, model: ModelResults, key: str) -> Cell:
    fit, numerals = model.fit, context.numerals
    if key == "n":
        return context.count(fit.n)
    if key == "clusters":
        if model.errors.ways:
            return Cell("; ".join(map(numerals.integer, model.errors.ways.values())))
        return context.count(model.errors.clusters or 0)
    if key == "overidentification" and model.instruments and model.instruments.overidentification:
        return context.p_value(model.instruments.overidentification.p_value)
    if key == "pre_trend" and model.event:
        return context.p_value(model.event.pre_trend.p_value)
    value = getattr(fit, "f_statistic" if key == "chi_squared" else key)
    digits = max(context.places(value), 0)
    if key in (*_R_SQUARED, "pseudo_r_squared", "auc"):
        mark = "†" if key in _R_SQUARED and not fit.centred else ""
        return Cell(numerals.share(value, max(digits, 2)) + mark, value)
    if key in _OVERALL_TESTS:
        return Cell(numerals.fixed(value, digits) + context.stars(fit.f_p_value, model.errors), value)
    return context.number(value, min(context.places(1), 1) if key in CRITERIA else digits)


def statistic_notes(context: Context, models: Sequence[ModelResults]) -> Iterator[str]:
    words, shown = context.words, shown_statistics(context, models)

    def having(*keys: str) -> list[ModelResults]:
        return [model for at, model in enumerate(models) if any(shown[key][at] for key in keys if key in shown)]

    if "sigma" in shown and "rmse" in shown:
        yield words("models.sigma_note")
    yield from (words(f"fit_notes.{key}") for key in shown if f"fit_notes.{key}" in words.phrases)
    if any(math.isnan(one.fit.f_statistic) and one.fit.f_df and not one.fit.exact for one in having(*_OVERALL_TESTS)):
        yield words("models.no_f")
    if any(model.instruments for model in having(*_R_SQUARED)):
        yield words("models.instrumented_r_squared")
    for measures in ((*_R_SQUARED, "sigma", "rmse", *CRITERIA), ("pseudo_r_squared", "auc", *CRITERIA)):
        if len({model.sample for model in having(*measures)}) > 1:
            yield _not_comparable(context, having(*_R_SQUARED, "sigma", "rmse", "pseudo_r_squared", "auc", *CRITERIA))
    if not all(model.fit.centred for model in having(*_R_SQUARED)):
        yield words("models.uncentred")


def _not_comparable(context: Context, models: Sequence[ModelResults]) -> str:
    samples: dict[int, list[str]] = {model.sample: [] for model in models}
    for name, model in context.results.models.items():
        if any(model is one for one in models):
            samples[model.sample].append(name)
    if alike := [context.words.join(names, 20) for names in samples.values() if len(names) > 1]:
        return context.words("models.comparable_only", sets="; ".join(alike))
    return context.words("models.none_comparable")
