"""The last rows of the table of models: the statistics that apply to each, or those that `table.stats` names."""

import math
from collections import Counter
from collections.abc import Iterator

from reportgen.catalog import CRITERIA, STATISTICS
from reportgen.report.blocks import Cell, Line
from reportgen.report.context import Context, line
from reportgen.report.sections.models.terms import Models
from reportgen.results import ModelResults

_R_SQUARED = ("r_squared", "adj_r_squared", "within_r_squared")
_RESIDUAL_SIZES = ("sigma", "rmse")
_OF_SQUARES = (*_R_SQUARED, *_RESIDUAL_SIZES)
_OF_LIKELIHOODS = ("pseudo_r_squared", "auc")
_OVERALL_TESTS = ("f_statistic", "chi_squared")


def shown_statistics(context: Context) -> dict[str, Models]:
    """For each statistic, the models that have a cell for it."""
    asked, models = context.spec.table.stats, context.results.models
    ranked_sample, rows = _ranked_sample(models), {}
    for key in STATISTICS if asked is None else asked:
        rows[key] = {
            name: model
            for name, model in models.items()
            if _has_statistic(model, key) and (asked is not None or _is_shown_by_default(model, key, ranked_sample))
        }
    return {key: having for key, having in rows.items() if having}


def _is_shown_by_default(model: ModelResults, key: str, ranked_sample: int | None) -> bool:
    if key in _R_SQUARED:
        # Two-stage least squares does not seek a good fit, and its R² may be negative.
        return not model.instruments
    if key in _OVERALL_TESTS:
        # An event's periods before the start and after it ask different questions.
        return not model.event
    if key == "pseudo_r_squared":
        return not model.poisson_of_amounts
    return key not in CRITERIA or model.sample == ranked_sample


def _ranked_sample(models: Models) -> int | None:
    """The `sample` of the largest set of models that AIC and BIC may rank. None where no two of several may be."""
    having = (model for model in models.values() if _has_statistic(model, "aic") and not model.poisson_of_amounts)
    sizes = Counter(model.sample for model in having).most_common()
    if not sizes:
        return None
    sample, count = sizes[0]
    return sample if count > 1 or len(sizes) == 1 else None


def _has_statistic(model: ModelResults, key: str) -> bool:
    if key == "f_statistic" and model.errors.draws and model.fit.f_df > 1:
        # The bootstrap tests one restriction at a time, so this test's stars would not be the table's.
        return False
    if key in (*_OF_LIKELIHOODS, "chi_squared") and not model.fit.f_df:
        return False
    if key == "clusters":
        return model.errors.clusters is not None
    if key == "overidentification":
        return bool(model.instruments and model.instruments.overidentification)
    return key in model.entry.statistics and getattr(model.fit, key, math.nan) is not None


def statistic_lines(context: Context) -> Iterator[Line]:
    rows: dict[str, dict[str, Cell]] = {}
    for key, models in shown_statistics(context).items():
        # The first stages share one row, unless some model instruments several columns.
        several = any(model.instruments and len(model.instruments.first_stage) > 1 for model in models.values())
        for name, model in models.items():
            for label, cell in _labelled_cells(context, model, key, several):
                rows.setdefault(label, {})[name] = cell
    return (line(label, *(cells.get(name, "") for name in context.models)) for label, cells in rows.items())


def _labelled_cells(context: Context, model: ModelResults, key: str, several: bool) -> Iterator[tuple[str, Cell]]:
    if key == "first_stage" and model.instruments:
        phrase = "fit.first_stage_of" if several else "fit.first_stage"
        for name, stage in model.instruments.first_stage.items():
            yield context.words(phrase, term=context.coefficient(model, name)), context.number(stage.statistic, 1)
        return
    label = context.words(f"fit.{key}")
    if key in _RESIDUAL_SIZES and model.weights:
        # As in R, these grow with the root of the weights, and so get rows of their own.
        label = context.words("fit.at_weight_one", statistic=label)
    yield label, _cell(context, model, key)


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
    digits = max(context.decimals(value), 0)
    if key in (*_R_SQUARED, *_OF_LIKELIHOODS):
        mark = "†" if key in _R_SQUARED and not fit.centred else ""
        return Cell(numerals.share(value, max(digits, 2)) + mark, value)
    if key in _OVERALL_TESTS:
        return Cell(numerals.fixed(value, digits) + context.stars(fit.f_p_value, model.errors), value)
    return context.number(value, min(context.decimals(1), 1) if key in CRITERIA else digits)


def statistic_notes(context: Context) -> Iterator[str]:
    words, shown, models = context.words, shown_statistics(context), context.results.models

    def having(*keys: str) -> dict[str, ModelResults]:
        return {name: model for name, model in models.items() if any(name in shown.get(key, ()) for key in keys)}

    if "sigma" in shown and "rmse" in shown:
        yield words("models.sigma_note")
    if any(model.weights for model in having(*_RESIDUAL_SIZES).values()):
        yield words("models.weight_one_note")
    if any(model.poisson_of_amounts for model in having("pseudo_r_squared", *CRITERIA).values()):
        yield words("models.not_counts")
    yield from (words.phrases.get(f"fit_notes.{key}", "") for key in shown)
    tested = [model.fit for model in having(*_OVERALL_TESTS).values()]
    with_r_squared = having(*_R_SQUARED).values()
    if any(math.isnan(fit.f_statistic) and fit.f_df and not fit.exact for fit in tested):
        yield words("models.no_f")
    if any(model.instruments for model in with_r_squared):
        yield words("models.instrumented_r_squared")
    if any(len(_samples(having(*measures, *CRITERIA))) > 1 for measures in (_OF_SQUARES, _OF_LIKELIHOODS)):
        samples = _samples(having(*_OF_SQUARES, *_OF_LIKELIHOODS, *CRITERIA))
        comparable = "; ".join(words.join(names, 20) for names in samples if len(names) > 1)
        yield words("models.comparable_only", sets=comparable) if comparable else words("models.none_comparable")
    if not all(model.fit.centred for model in with_r_squared):
        yield words("models.uncentred")


def _samples(models: Models) -> list[list[str]]:
    """The sets of models whose fits can be compared."""
    samples: dict[int, list[str]] = {}
    for name, model in models.items():
        samples.setdefault(model.sample, []).append(name)
    return list(samples.values())
