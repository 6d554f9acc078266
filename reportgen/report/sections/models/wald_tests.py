"""The tables of joint tests: between nested models, of whole terms, and of the user's hypotheses."""

import math
from collections.abc import Collection, Iterator

from reportgen.report.blocks import Cell, Line, Table
from reportgen.report.context import Context
from reportgen.results import ModelResults
from reportgen.stats.results import FTest, StandardErrors


def nested_models(context: Context) -> Table:
    words, tests = context.words, context.results.comparisons
    header = [words("models.restricted"), words("models.full"), *_header(context, tests)]
    fuller = [context.results.models[one.full].errors for one in tests]
    lines = [
        Line([Cell(test.restricted), Cell(test.full), *_cells(context, test, tests, errors)])
        for test, errors in zip(tests, fuller, strict=True)
    ]
    kinds = context.errors(*fuller, resampled=False)
    # Instruments do not seek a good fit, so there the test says nothing of it.
    instrumented = any(context.results.models[one.full].instruments for one in tests)
    meaning = words("models.nested_terms_note" if instrumented else "models.nested_note", errors=kinds)
    notes = [meaning, *_notes(context, tests, fuller)]
    title = words("models.nested" if all(map(_is_f, tests)) and not instrumented else "models.nested_wald")
    return Table("comparisons", title, header, lines, notes)


def whole_terms(context: Context, name: str, model: ModelResults) -> Iterator[Table]:
    """An event's periods are not tested as one term: those before the start and after it ask different questions."""
    anova = {term: test for term, test in model.anova.items() if not (model.event and term == "event")}
    # With one column a term, and no interaction, each F is the square of a t in the table of coefficients.
    if all(test.df <= 1 for test in anova.values()) and all(len(one.parts) <= 1 for one in model.columns.values()):
        return
    words, tests, lines = context.words, anova.values(), []
    has_squares = any(math.isfinite(test.sum_squares) for test in tests) and not model.instruments
    for term, test in anova.items():
        squares = [context.significant(test.sum_squares, 5)] if has_squares else []
        lines.append(Line([Cell(context.term(model, term)), *squares, *_cells(context, test, tests, model.errors)]))
    header = [words("models.term"), *_header(context, tests)]
    if has_squares:
        header.insert(1, words("models.sum_squares"))
    notes = [words("models.anova_note"), *_own_notes(context, tests, model)]
    if model.uncontrasted:
        notes.insert(1, words("models.anova_uncentred"))
    is_least_squares = all(map(_is_f, tests)) and not model.instruments
    title = words("models.anova" if is_least_squares else "models.anova_wald")
    yield context.table("anova", name, title, header, lines, notes)


def hypotheses(context: Context, name: str, model: ModelResults) -> Table:
    words, tests, lines = context.words, model.hypotheses or (), []
    for test in tests:
        tone = "none" if math.isnan(test.p_value) else "bad" if context.is_clear(test.p_value) else "good"
        # Without its mark and colour: to reject one's own hypothesis is no fault of the model.
        said = Cell(words(f"verdict.{tone}"))
        lines.append(Line([Cell(words.join(test.restrictions, 20)), *_cells(context, test, tests, model.errors), said]))
    header = [words("tests.null"), *_header(context, tests), words("tests.verdict")]
    level = context.numerals.level(1 - context.results.confidence)
    notes = [words("tests.level", level=level), *_own_notes(context, tests, model)]
    return context.table("hypotheses", name, words("models.hypotheses"), header, lines, notes)


def distribution(context: Context, df: int, df_residual: float) -> str:
    """`F(2, 47)` or `χ²(2)`."""
    if math.isinf(df_residual):
        return f"χ²({df})"
    return context.words("models.f_statistic", df=str(df), df_residual=str(df_residual))


def _is_f(test: FTest) -> bool:
    return math.isfinite(test.df_residual)


def _header(context: Context, tests: Collection[FTest]) -> list[str]:
    symbols = " / ".join(dict.fromkeys("F" if _is_f(test) else "χ²" for test in tests))
    keys = ("df", "df_residual") if any(map(_is_f, tests)) else ("df",)
    return [symbols, *map(context.words, keys), context.words("estimate.p_value")]


def _cells(context: Context, test: FTest, among: Collection[FTest], errors: StandardErrors) -> list[Cell]:
    cells = [context.statistic(test.statistic), context.count(test.df)]
    if any(map(_is_f, among)):
        cells.append(context.count(int(test.df_residual)) if _is_f(test) else Cell())
    if test.resampled:
        return [*cells, Cell(context.p_value(test.p_value, errors).text + "†", test.p_value)]
    return [*cells, context.p_value(test.p_value)]


def _own_notes(context: Context, tests: Collection[FTest], model: ModelResults) -> list[str]:
    return [context.errors_note(model.errors, resampled=False), *_notes(context, tests, [model.errors] * len(tests))]


def _notes(context: Context, tests: Collection[FTest], errors: list[StandardErrors]) -> Iterator[str]:
    words = context.words
    if any(map(_is_f, tests)) and not all(map(_is_f, tests)):
        yield words("models.f_or_chi_squared")
    if any(test.resampled for test in tests):
        yield words("models.resampled")
    of_bootstraps = (test for test, own in zip(tests, errors, strict=True) if own.draws)
    if any(not test.resampled and math.isfinite(test.p_value) for test in of_bootstraps):
        yield words("models.not_resampled")
    if any(math.isnan(test.statistic) for test in tests):
        yield words("models.no_f")
