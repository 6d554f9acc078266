"""The models: side by side, plotted, compared, and each in full."""

import math
from collections.abc import Iterable, Iterator

from reportgen.report.blocks import Block, Cell, Heading, Line, Paragraph, Table, verdict
from reportgen.report.context import Context
from reportgen.report.findings.caveats import caveats, dropped
from reportgen.report.numerals import magnitude
from reportgen.report.sections.coefficient_plot import coefficient_plot
from reportgen.report.sections.estimates import in_full, side_by_side
from reportgen.results import ModelResults
from reportgen.stats.results import FTest


def models(context: Context) -> Iterator[Block]:
    words = context.words
    yield side_by_side(context)
    yield from coefficient_plot(context)
    if context.results.comparisons:
        lines = [
            Line([Cell(one.restricted), Cell(one.full), *_f_cells(context, one)]) for one in context.results.comparisons
        ]
        header = [words("models.restricted"), words("models.full"), *_f_header(context, context.results.comparisons)]
        fuller = [context.results.models[one.full].errors for one in context.results.comparisons]
        kinds = words.join(dict.fromkeys(map(context.errors, fuller)))
        notes = [words("models.nested_note", errors=kinds), *_f_notes(context, context.results.comparisons)]
        yield Table("comparisons", words("models.nested"), header, lines, notes)
    for name, model in context.results.models.items():
        yield Heading(words("models.heading", model=name))
        yield Paragraph(model.formula, style="formula")
        yield Paragraph(" ".join(filter(None, _fit_sentences(context, model))))
        if cautions := list(caveats(context, model)):
            yield Paragraph(" ".join(cautions), style="caution")
        yield in_full(context, name, model)
        # With one column a term, and no interaction, each F is the square of a t in the table above.
        if any(test.df > 1 for test in model.anova.values()) or any(len(c.parts) > 1 for c in model.columns.values()):
            yield _anova(context, name, model)
        if model.hypotheses:
            yield _hypotheses(context, name, model)


def _fit_sentences(context: Context, model: ModelResults) -> Iterator[str]:
    words, numerals, fit = context.words, context.numerals, model.fit
    weights = context.label(model.weights or "")
    if fit.pseudo_r_squared is not None:
        yield words("models.likelihood", count=fit.n, share=numerals.share(fit.pseudo_r_squared))
        yield dropped(context, model)
        return
    yield words("models.weighted" if model.weights else "models.fitted", count=fit.n, weights=weights)
    yield dropped(context, model)
    if fit.f_df and math.isfinite(fit.adj_r_squared):
        key = "models.r_squared" if fit.centred else "models.r_squared_uncentred"
        yield words(key, plain=numerals.share(fit.r_squared), adjusted=numerals.share(fit.adj_r_squared))
    if fit.exact:
        return
    yield words("models.sigma", sigma=numerals.significant(fit.sigma, 4), count=fit.df_residual)
    if math.isfinite(fit.f_statistic):
        f, p = numerals.fixed(fit.f_statistic, 2), numerals.p_clause(fit.f_p_value)
        yield words(
            "models.f" if fit.centred else "models.f_uncentred",
            f=f,
            df=str(fit.f_df),
            df_residual=str(model.errors.df),
            p=p,
        )
    places = max(3 - magnitude(fit.sigma), 0)
    # A residual that is zero but for rounding is zero.
    values = (value if abs(value) > 1e-9 * fit.sigma else 0.0 for value in fit.residual_quartiles)
    quartiles = (numerals.short(value, 3) if places > 7 else numerals.fixed(value, places) for value in values)
    key = "models.weighted_quartiles" if model.weights else "models.quartiles"
    yield words(key, **dict(zip(("min", "q1", "median", "q3", "max"), quartiles, strict=True)))


def _f_header(context: Context, tests: Iterable[FTest]) -> list[str]:
    symbols = " / ".join(dict.fromkeys("χ²" if math.isinf(test.df_residual) else "F" for test in tests))
    return [symbols, context.words("df"), context.words("df_residual"), context.words("estimate.p_value")]


def _f_cells(context: Context, test: FTest) -> list[Cell]:
    return [
        context.number(test.statistic),
        context.count(test.df),
        Cell() if math.isinf(test.df_residual) else context.count(int(test.df_residual)),
        context.p_value(test.p_value),
    ]


def _f_notes(context: Context, tests: Iterable[FTest]) -> list[str]:
    return [context.words("models.no_f")] if any(math.isnan(test.statistic) for test in tests) else []


def _anova(context: Context, name: str, model: ModelResults) -> Table:
    words, lines = context.words, []
    has_squares = any(math.isfinite(test.sum_squares) for test in model.anova.values())
    for term, test in model.anova.items():
        squares = [context.significant(test.sum_squares, 5)] if has_squares else []
        lines.append(Line([Cell(context.term(model, term)), *squares, *_f_cells(context, test)]))
    header = [words("models.term"), *_f_header(context, model.anova.values())]
    if has_squares:
        header.insert(1, words("models.sum_squares"))
    notes = [words("models.anova_note"), context.errors_note(model.errors), *_f_notes(context, model.anova.values())]
    if model.uncontrasted:
        notes.insert(1, words("models.anova_uncentred"))
    return context.table("anova", name, words("models.anova"), header, lines, notes)


def _hypotheses(context: Context, name: str, model: ModelResults) -> Table:
    words, lines = context.words, []
    for test in model.hypotheses or ():
        tone = "none" if math.isnan(test.p_value) else "bad" if context.is_clear(test.p_value) else "good"
        said = verdict(tone, words(f"verdict.{tone}"))
        lines.append(Line([Cell(words.join(test.restrictions, 20)), *_f_cells(context, test), said]))
    header = [words("tests.null"), *_f_header(context, model.hypotheses or ()), words("tests.verdict")]
    level = context.numerals.level(1 - context.results.confidence)
    notes = [
        words("tests.level", level=level),
        context.errors_note(model.errors),
        *_f_notes(context, model.hypotheses or ()),
    ]
    return context.table("hypotheses", name, words("models.hypotheses"), header, lines, notes)
