"""The models: side by side, plotted, compared, and each in full."""

import math
from collections.abc import Iterable, Iterator

from reportgen.report.blocks import Block, Cell, Figure, Heading, Line, Paragraph, Table, verdict
from reportgen.report.context import Context
from reportgen.report.figures.panels import Forest, Interval
from reportgen.report.findings.caveats import caveats, dropped
from reportgen.report.metrics import TEXT_WIDTH, width
from reportgen.report.numerals import magnitude
from reportgen.report.sections.estimates import in_full, side_by_side, uncontrasted
from reportgen.results import ModelResults
from reportgen.stats.results import Estimate, FTest

_MOST_SERIES = 4
_MOST_PLOTTED = 64
_PANEL_HEIGHT = 230
_SCALE_RATIO = 15


def models(context: Context) -> Iterator[Block]:
    words = context.words
    yield side_by_side(context)
    yield from coefficient_plot(context)
    if context.results.comparisons:
        lines = [
            Line([Cell(one.restricted), Cell(one.full), *_f_cells(context, one)]) for one in context.results.comparisons
        ]
        header = [words("models.restricted"), words("models.full"), *_f_header(context)]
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
    yield words("models.weighted" if model.weights else "models.fitted", count=fit.n, weights=weights)
    yield dropped(context, model)
    if fit.f_df and math.isfinite(fit.adj_r_squared):
        key = "models.r_squared" if fit.centred else "models.r_squared_uncentred"
        yield words(key, plain=numerals.share(fit.r_squared), adjusted=numerals.share(fit.adj_r_squared))
    if fit.exact:
        return
    yield words("models.sigma", sigma=numerals.fixed(fit.sigma, 3, 3), count=fit.df_residual)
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
    values = (value * (abs(value) > 1e-9 * fit.sigma) for value in fit.residual_quartiles)
    quartiles = (numerals.short(value, 3) if places > 7 else numerals.fixed(value, places) for value in values)
    key = "models.weighted_quartiles" if model.weights else "models.quartiles"
    yield words(key, **dict(zip(("min", "q1", "median", "q3", "max"), quartiles, strict=True)))


def _f_header(context: Context) -> list[str]:
    return ["F", context.words("df"), context.words("df_residual"), context.words("estimate.p_value")]


def _f_cells(context: Context, test: FTest) -> list[Cell]:
    return [
        context.number(test.statistic),
        context.count(test.df),
        context.count(test.df_residual),
        context.p_value(test.p_value),
    ]


def _f_notes(context: Context, tests: Iterable[FTest]) -> list[str]:
    return [context.words("models.no_f")] * any(math.isnan(test.statistic) for test in tests)


def _anova(context: Context, name: str, model: ModelResults) -> Table:
    words, classical = context.words, model.errors.kind == "classical"
    lines = []
    for term, test in model.anova.items():
        squares = [Cell(context.numerals.significant(test.sum_squares, 5), test.sum_squares)] * classical
        lines.append(Line([Cell(context.term(model, term)), *squares, *_f_cells(context, test)]))
    header = [words("models.term"), *[words("models.sum_squares")] * classical, *_f_header(context)]
    notes = [words("models.anova_note"), context.errors_note(model.errors), *_f_notes(context, model.anova.values())]
    if uncontrasted(model):
        notes.insert(1, words("models.anova_uncentred"))
    return Table("anova", context.of_model(words("models.anova"), name), header, lines, notes)


def _hypotheses(context: Context, name: str, model: ModelResults) -> Table:
    words, lines = context.words, []
    for test in model.hypotheses or ():
        tone = "none" if math.isnan(test.p_value) else "bad" if context.is_clear(test.p_value) else "good"
        said = verdict(tone, words(f"verdict.{tone}"))
        lines.append(Line([Cell(words.join(test.restrictions, 20)), *_f_cells(context, test), said]))
    header = [words("tests.null"), *_f_header(context), words("tests.verdict")]
    level = context.numerals.level(1 - context.results.confidence)
    notes = [
        words("tests.level", level=level),
        context.errors_note(model.errors),
        *_f_notes(context, model.hypotheses or ()),
    ]
    return Table("hypotheses", context.of_model(words("models.hypotheses"), name), header, lines, notes)


def coefficient_plot(context: Context) -> Iterator[Figure]:
    """The main model, beside up to three others of the same response."""
    words, named = context.words, context.results.models
    main = named[context.main]
    # Without an intercept, a level's coefficient is its mean, and does not belong beside a difference.
    alike = (
        name for name, one in named.items() if (one.response, one.fit.centred) == (main.response, main.fit.centred)
    )
    others = [name for name in alike if name != context.main]
    series = [*others[1 - _MOST_SERIES :], context.main]
    rows: dict[str, dict[int, Estimate]] = {}
    for name in reversed(series):
        for key, column in named[name].columns.items():
            if column.parts and key not in named[name].aliased and not context.is_hidden(column):
                rows.setdefault(context.column(column), {})[series.index(name)] = named[name].coefficients[key]
    if not rows or "coefficients" not in context.spec.figures:
        return
    by_strength = sorted(rows, key=lambda label: min(one.p_value for one in rows[label].values()))
    kept = {label: estimates for label, estimates in rows.items() if label in by_strength[:_MOST_PLOTTED]}
    scales = _by_scale(kept)
    margin = min(8 * max(map(width, kept)) + 10, 170)
    step = 9 + 4.5 * len(series) if len(kept) < 16 else 6 + 4 * len(series)
    panels: list[Forest] = []
    for labels in scales:
        size = math.ceil(len(labels) / math.ceil(len(labels) * step / _PANEL_HEIGHT))
        for chunk in (labels[start : start + size] for start in range(0, len(labels), size)):
            intervals = [
                Interval(row, index, one.conf_low, one.estimate, one.conf_high)
                for row, label in enumerate(chunk)
                for index, one in rows[label].items()
            ]
            legend, axis = (
                len(series) > 1 and not panels,
                words("models.plot_axis", response=context.variable(main.outcome)),
            )
            height = len(chunk) * step + 31 + 14 * legend
            panels.append(Forest(chunk, series, intervals, axis, TEXT_WIDTH, height, margin, legend))
    kinds = words.join(dict.fromkeys(context.errors(named[name].errors) for name in series))
    notes = [words("models.plot_note", level=context.confidence, errors=kinds)]
    notes += [words("models.plot_scales")] * (len(panels) > 1)
    notes += [words("models.plot_omitted", count=len(rows) - len(kept))] * (len(rows) > len(kept))
    title = words("models.plot")
    yield Figure(title if len(series) > 1 else context.of_model(title, context.main), panels, notes)


def _by_scale(rows: dict[str, dict[int, Estimate]]) -> list[list[str]]:
    """Terms in groups of like size: on one axis, a coefficient per dollar would vanish beside one per region."""
    # The standard error tells the units too, and keeps a term that is merely near zero from being magnified.
    # A term without one has no scale of its own, and joins the first group.
    reach = {
        label: max(
            (max(abs(one.estimate), 20 * one.std_error) for one in row.values() if one.std_error >= 0), default=0
        )
        for label, row in rows.items()
    }
    groups, waiting = [], [sorted((label for label in rows if reach[label] > 0), key=lambda label: -reach[label])]
    while group := waiting and waiting.pop():
        if reach[group[0]] <= _SCALE_RATIO * reach[group[-1]]:
            groups.append(group)
        else:
            cut = max(range(1, len(group)), key=lambda index: reach[group[index - 1]] / reach[group[index]])
            waiting += [group[cut:], group[:cut]]
    place = {label: index for index, group in enumerate(groups) for label in group}
    return [[label for label in rows if place.get(label, 0) == index] for index in range(len(groups) or 1)]
