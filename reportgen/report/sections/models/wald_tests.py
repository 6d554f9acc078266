"""The tables of joint tests: between nested models, of whole terms, and of the user's hypotheses."""

import math
from collections.abc import Collection, Iterator, Sequence

from reportgen.report.blocks import Cell, Table
from reportgen.report.context import Context, ModelContext, line
from reportgen.report.findings.verdicts import rejection_tone
from reportgen.stats.results import FTest, Hypothesis, StandardErrors


def nested_models(context: Context) -> Table:
    words, tests = context.words, context.results.comparisons
    header = [words("models.restricted"), words("models.full"), *_header(context, tests)]
    full_errors = [context.results.models[test.full].errors for test in tests]
    pairs = zip(tests, full_errors, strict=True)
    lines = [line(test.restricted, test.full, *_cells(context, test, tests, errors)) for test, errors in pairs]
    # Instruments do not seek a good fit, so there the test says nothing of it.
    instrumented = any(context.results.models[test.full].instruments for test in tests)
    key = "models.nested_terms_note" if instrumented else "models.nested_note"
    notes = [words(key, errors=context.errors(*full_errors, resampled=False)), *_notes(context, tests, full_errors)]
    title = words("models.nested" if all(map(_is_f, tests)) and not instrumented else "models.nested_wald")
    return Table("comparisons", title, header, lines, notes)


def whole_terms(context: ModelContext) -> Iterator[Table]:
    """The type II ANOVA. It omits an event, whose periods before and after the start ask different questions."""
    words, model = context.words, context.model
    anova = {term: test for term, test in model.anova.items() if not (model.event and term == "event")}
    tests, lines = anova.values(), []
    # With one column a term, and no interaction, each F is the square of a t in the table of coefficients.
    if all(test.df <= 1 for test in tests) and all(len(column.parts) <= 1 for column in model.columns.values()):
        return
    has_squares = any(math.isfinite(test.sum_squares) for test in tests) and not model.instruments
    for term, test in anova.items():
        squares = [context.significant(test.sum_squares, 5)] if has_squares else []
        lines.append(line(context.term_label(term), *squares, *_cells(context, test, tests, model.errors)))
    header = [words("models.term"), *_header(context, tests)]
    if has_squares:
        header.insert(1, words("models.sum_squares"))
    notes = [words("models.anova_note"), *_model_notes(context, tests)]
    if model.uncontrasted:
        notes.insert(1, words("models.anova_uncentred"))
    title = words("models.anova" if all(map(_is_f, tests)) and not model.instruments else "models.anova_wald")
    yield context.table("anova", title, header, lines, notes)


def hypotheses(context: ModelContext, tests: Sequence[Hypothesis]) -> Table:
    words, level, lines = context.words, 1 - context.results.confidence, []
    for test in tests:
        # Without its mark and colour: to reject one's own hypothesis is no fault of the model.
        verdict = words(f"verdict.{rejection_tone(test.p_value, level)}")
        cells = _cells(context, test, tests, context.model.errors)
        lines.append(line(words.join(test.restrictions, 20), *cells, verdict))
    header = [words("tests.null"), *_header(context, tests), words("tests.verdict")]
    notes = [words("tests.level", level=context.numerals.level(level)), *_model_notes(context, tests)]
    return context.table("hypotheses", words("models.hypotheses"), header, lines, notes)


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
    """A test's statistic, degrees of freedom and p-value, in the columns that all the tests `among` need."""
    cells = [context.statistic(test.statistic), context.count(test.df)]
    if any(map(_is_f, among)):
        cells.append(context.count(int(test.df_residual)) if _is_f(test) else Cell())
    if test.resampled:
        return [*cells, Cell(context.p_value(test.p_value, errors).text + "†", test.p_value)]
    return [*cells, context.p_value(test.p_value)]


def _model_notes(context: ModelContext, tests: Collection[FTest]) -> list[str]:
    return [context.errors_note(resampled=False), *_notes(context, tests, [context.model.errors] * len(tests))]


def _notes(context: Context, tests: Collection[FTest], errors: list[StandardErrors]) -> Iterator[str]:
    words = context.words
    if any(map(_is_f, tests)) and not all(map(_is_f, tests)):
        yield words("models.f_or_chi_squared")
    if any(test.resampled for test in tests):
        yield words("models.resampled")
    of_bootstraps = (test for test, its_errors in zip(tests, errors, strict=True) if its_errors.draws)
    if any(not test.resampled and math.isfinite(test.p_value) for test in of_bootstraps):
        yield words("models.not_resampled")
    if any(math.isnan(test.statistic) for test in tests):
        yield words("models.no_f")
