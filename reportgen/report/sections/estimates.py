"""The tables of coefficients: the models side by side, and each one in full."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from reportgen.report.blocks import Cell, Line, Table
from reportgen.report.context import Context
from reportgen.results import ModelResults
from reportgen.stats.results import DesignColumn, Estimate, FitSummary

_FIT_ROWS = ("n", "r_squared", "adj_r_squared", "sigma", "rmse", "f_statistic", "aic", "bic", "log_likelihood")


@dataclass(frozen=True)
class _Stub:
    """A row of a table of coefficients, with the name that its coefficient has in each model."""

    label: str
    names: Sequence[str | None] = ()
    indented: bool = False
    folded: bool = False


def _stubs(context: Context, models: Sequence[ModelResults]) -> Iterator[_Stub]:
    """Terms in order of first appearance; a category's levels under its name and reference. `a:b` meets `b:a`."""
    terms: dict[frozenset[str], dict[frozenset[object], tuple[DesignColumn, list[str | None]]]] = {}
    for position, model in enumerate(models):
        for name, column in model.columns.items():
            rows = terms.setdefault(frozenset(part.variable for part in column.parts), {})
            rows.setdefault(frozenset(column.parts), (column, [None] * len(models)))[1][position] = name
    for _, rows in sorted(terms.items(), key=lambda pair: len(pair[0])):
        first = next(iter(rows.values()))[0]
        title = " × ".join(map(context.variable, first.parts)) or context.column(first)
        if context.is_hidden(first):
            present = [any(names[position] for _, names in rows.values()) for position in range(len(models))]
            yield _Stub(title, [title if there else None for there in present], folded=True)
        elif len(first.parts) == 1 and first.parts[0].categorical:
            yield _Stub(_with_reference(context, title, first.parts[0].variable, models))
            yield from (_Stub(column.parts[0].level or "", names, True) for column, names in rows.values())
        else:
            yield from (_Stub(context.column(column), names) for column, names in rows.values())


def _with_reference(context: Context, title: str, variable: str, models: Sequence[ModelResults]) -> str:
    contrasted = [model for model in models if variable in model.references and variable not in model.uncontrasted]
    levels = [model.references[variable] for model in contrasted]
    if len(set(levels)) > 1 or any(variable in model.uncontrasted for model in models):
        names = {id(model): name for name, model in context.results.models.items()}
        levels = [f"{model.references[variable]} [{names[id(model)]}]" for model in contrasted]
    return context.words("models.reference", name=title, level="; ".join(dict.fromkeys(levels))) if levels else title


def side_by_side(context: Context) -> Table:
    words, named = context.words, context.results.models
    models = list(named.values())
    lines = []
    for stub in _stubs(context, models):
        if not stub.names:
            lines.append(Line([Cell(stub.label)], "group"))
        elif stub.folded:
            lines.append(Line([Cell(stub.label), *(Cell(words("yes" if name else "no")) for name in stub.names)]))
        else:
            pairs = [stacked_estimate(context, model, name) for model, name in zip(models, stub.names, strict=True)]
            lines.append(Line([Cell(stub.label), *(above for above, _ in pairs)], indented=stub.indented))
            if any(below.text for _, below in pairs):
                lines.append(Line([Cell(), *(below for _, below in pairs)], "under"))
    for key in _FIT_ROWS:
        cells = [Cell(words(f"fit.{key}")), *(_fit_cell(context, model.fit, key) for model in models)]
        lines.append(Line(cells, "apart" if key == "n" else ""))
    kinds = list(dict.fromkeys(context.errors(model.errors) for model in models))
    if len(kinds) > 1:
        lines.append(Line([Cell(words("models.errors")), *(Cell(_short_errors(context, model)) for model in models)]))
    if any(model.weights for model in models):
        weights = (Cell(context.label(model.weights) if model.weights else words("no")) for model in models)
        lines.append(Line([Cell(words("models.weights")), *weights]))
    responses = [context.variable(model.outcome) for model in models]
    if len(set(responses)) == 1:
        title, header = words("models.side_by_side", response=responses[0]), list(named)
    else:
        title, header = words("models.side_by_side_mixed"), [f"{a}\n{b}" for a, b in zip(named, responses, strict=True)]
    under = words(f"models.under_{context.spec.table.under}", level=context.confidence, errors=words.join(kinds))
    notes = [under, context.stars_legend, words("models.sigma_note")]
    if len({model.sample for model in models}) > 1:
        notes.append(words("models.not_comparable"))
    if not all(model.fit.centred for model in models):
        notes.append(words("models.uncentred"))
    return Table("models", title, ["", *header], lines, list(filter(None, notes)))


def _short_errors(context: Context, model: ModelResults) -> str:
    errors = model.errors
    if errors.kind.startswith("HC"):
        return errors.kind
    return context.words(f"errors.short.{errors.kind}", column=context.label(errors.cluster or ""), lags=errors.lags)


def stacked_estimate(context: Context, model: ModelResults, name: str | None) -> tuple[Cell, Cell]:
    """An estimate with its stars, and what stands under it."""
    if name is None:
        return Cell(), Cell()
    if name in model.aliased:
        return Cell(context.words("models.not_estimable")), Cell()
    one, style = model.coefficients[name], context.spec.table
    places = context.places(one.std_error)
    # Where those decimals would lose the estimate or its error, both get significant digits.
    lost = any(value and not round(value, places) for value in (one.estimate, one.std_error) if math.isfinite(value))

    def text(value: float) -> str:
        return context.numerals.fixed(value, places, 3 if lost and not model.fit.exact else 0)

    above = Cell(text(one.estimate) + context.stars(one.p_value), one.estimate)
    if style.under == "interval" and math.isfinite(one.conf_low):
        interval = context.words("marks.interval", low=text(one.conf_low), high=text(one.conf_high))
        return above, Cell(interval, one.conf_low, one.conf_high)
    return above, Cell(f"({text(one.std_error)})", one.std_error)


def _fit_cell(context: Context, fit: FitSummary, key: str) -> Cell:
    value = getattr(fit, key)
    digits = max(context.places(value), 0)
    if key == "n":
        return context.count(value)
    if key.endswith("r_squared"):
        return Cell(context.numerals.share(value, max(digits, 2)) + ("" if fit.centred else "†"), value)
    if key == "f_statistic" and fit.pseudo_r_squared is not None:
        return context.number(math.nan)
    if key == "f_statistic":
        return Cell(context.numerals.fixed(value, digits) + context.stars(fit.f_p_value), value)
    return context.number(value, digits if key in ("sigma", "rmse") else min(context.places(1), 1))


def estimate_header(context: Context, model: ModelResults, first: str) -> list[str]:
    keys = (
        "estimate",
        "std_error",
        "z" if math.isinf(model.errors.df) else "statistic",
        "p_value",
        "conf_low",
        "conf_high",
    )
    return [first, *(context.words(f"estimate.{key}", level=context.confidence) for key in keys)]


def estimate_cells(context: Context, one: Estimate) -> list[Cell]:
    def number(value: float) -> Cell:
        return context.number(value, context.places(one.std_error), 3)

    starred = Cell(number(one.estimate).text + context.stars(one.p_value), one.estimate)
    test = context.number(one.statistic, 2), context.p_value(one.p_value)
    return [starred, number(one.std_error), *test, number(one.conf_low), number(one.conf_high)]


def in_full(context: Context, name: str, model: ModelResults) -> Table:
    words, lines = context.words, []
    for stub in _stubs(context, [model]):
        key = stub.names[0] if stub.names else None
        if key is None:
            cells = []
        elif stub.folded or key in model.aliased:
            cells = [Cell(words("models.folded" if stub.folded else "models.not_estimable"))]
        else:
            cells = estimate_cells(context, model.coefficients[key])
        lines.append(Line([Cell(stub.label), *cells], "" if cells else "group", stub.indented))
    notes = [context.errors_note(model.errors), context.stars_legend]
    if math.isfinite(model.errors.df):
        notes.insert(1, words("models.degrees", count=model.errors.df))
    header = estimate_header(context, model, words("models.term"))
    return context.table("coefficients", name, words("models.coefficients"), header, lines, notes)
