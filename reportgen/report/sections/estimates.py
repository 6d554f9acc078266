"""The tables of coefficients: the models side by side, and each one in full."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from reportgen.report.blocks import Cell, Line, Table
from reportgen.report.brief import Brief
from reportgen.results import ModelResults
from reportgen.stats.values import DesignColumn, Estimate, FitSummary

_FIT_ROWS = ("n", "r_squared", "adj_r_squared", "sigma", "rmse", "f_statistic", "aic", "bic", "log_likelihood")


@dataclass(frozen=True)
class _Stub:
    """A row of a table of coefficients, with the name that its coefficient has in each model."""

    label: str
    names: Sequence[str | None] = ()
    indented: bool = False
    folded: bool = False


def _stubs(brief: Brief, models: Sequence[ModelResults]) -> Iterator[_Stub]:
    """Terms in order of first appearance; a category's levels under its name and reference. `a:b` meets `b:a`."""
    terms: dict[frozenset[str], dict[frozenset[object], tuple[DesignColumn, list[str | None]]]] = {}
    for position, model in enumerate(models):
        for name, column in model.columns.items():
            rows = terms.setdefault(frozenset(part.variable for part in column.parts), {})
            rows.setdefault(frozenset(column.parts), (column, [None] * len(models)))[1][position] = name
    for _, rows in sorted(terms.items(), key=lambda pair: len(pair[0])):
        first = next(iter(rows.values()))[0]
        title = " × ".join(map(brief.variable, first.parts)) or brief.column(first)
        if brief.is_hidden(first):
            present = [any(names[position] for _, names in rows.values()) for position in range(len(models))]
            yield _Stub(title, [title if there else None for there in present], folded=True)
        elif len(first.parts) == 1 and first.parts[0].categorical:
            yield _Stub(_with_reference(brief, title, first.parts[0].variable, models))
            yield from (_Stub(column.parts[0].level or "", names, True) for column, names in rows.values())
        else:
            yield from (_Stub(brief.column(column), names) for column, names in rows.values())


def uncontrasted(model: ModelResults) -> set[str]:
    """The category that stands in for a missing intercept, with a coefficient for every level."""
    mains = (column.parts[0] for column in model.columns.values() if len(column.parts) == 1)
    return {
        one.variable for one in mains if one.categorical and model.references.get(one.variable) in (None, one.level)
    }


def _with_reference(brief: Brief, title: str, variable: str, models: Sequence[ModelResults]) -> str:
    contrasted = [model for model in models if variable in model.references and variable not in uncontrasted(model)]
    levels = [model.references[variable] for model in contrasted]
    if len(set(levels)) > 1 or any(variable in uncontrasted(model) for model in models):
        names = {id(model): name for name, model in brief.results.models.items()}
        levels = [f"{model.references[variable]} [{names[id(model)]}]" for model in contrasted]
    return brief.words("models.reference", name=title, level="; ".join(dict.fromkeys(levels))) if levels else title


def side_by_side(brief: Brief) -> Table:
    words, named = brief.words, brief.results.models
    models = list(named.values())
    lines = []
    for stub in _stubs(brief, models):
        if not stub.names:
            lines.append(Line([Cell(stub.label)], "group"))
        elif stub.folded:
            lines.append(Line([Cell(stub.label), *(Cell(words("yes" if name else "no")) for name in stub.names)]))
        else:
            pairs = [_pair(brief, model, name) for model, name in zip(models, stub.names, strict=True)]
            lines.append(Line([Cell(stub.label), *(above for above, _ in pairs)], indented=stub.indented))
            if any(below.text for _, below in pairs):
                lines.append(Line([Cell(), *(below for _, below in pairs)], "under"))
    for key in _FIT_ROWS:
        cells = [Cell(words(f"fit.{key}")), *(_fit_cell(brief, model.fit, key) for model in models)]
        lines.append(Line(cells, "apart" if key == "n" else ""))
    kinds = list(dict.fromkeys(brief.errors(model.errors) for model in models))
    if len(kinds) > 1:
        lines.append(Line([Cell(words("models.errors")), *(Cell(_short_errors(brief, model)) for model in models)]))
    if any(model.weights for model in models):
        weights = (Cell(brief.label(model.weights) if model.weights else words("no")) for model in models)
        lines.append(Line([Cell(words("models.weights")), *weights]))
    responses = [brief.variable(model.outcome) for model in models]
    if len(set(responses)) == 1:
        title, header = words("models.side_by_side", response=responses[0]), list(named)
    else:
        title, header = words("models.side_by_side_mixed"), [f"{a}\n{b}" for a, b in zip(named, responses, strict=True)]
    under = words(f"models.under_{brief.spec.table.under}", level=brief.confidence, errors=words.join(kinds))
    notes = [under, brief.stars_legend, words("models.sigma_note")]
    if len({model.sample for model in models}) > 1:
        notes.append(words("models.not_comparable"))
    if not all(model.fit.centred for model in models):
        notes.append(words("models.uncentred"))
    return Table("models", title, ["", *header], lines, list(filter(None, notes)))


def _short_errors(brief: Brief, model: ModelResults) -> str:
    errors = model.errors
    if errors.kind.startswith("HC"):
        return errors.kind
    return brief.words(f"errors.short.{errors.kind}", column=brief.label(errors.cluster or ""), lags=errors.lags)


def _pair(brief: Brief, model: ModelResults, name: str | None) -> tuple[Cell, Cell]:
    """An estimate with its stars, and what stands under it."""
    if name is None:
        return Cell(), Cell()
    if name in model.aliased:
        return Cell(brief.words("models.not_estimable")), Cell()
    one, style = model.coefficients[name], brief.spec.table
    # Where the table's digits would lose the estimate or its error, both get significant digits.
    lost = any(
        value and not round(value, style.digits) for value in (one.estimate, one.std_error) if math.isfinite(value)
    )

    def text(value: float) -> str:
        return brief.numerals.fixed(value, style.digits, 3 if lost and not model.fit.exact else 0)

    above = Cell(text(one.estimate) + brief.stars(one.p_value), one.estimate)
    if style.under == "interval" and math.isfinite(one.conf_low):
        interval = brief.words("marks.interval", low=text(one.conf_low), high=text(one.conf_high))
        return above, Cell(interval, one.conf_low, one.conf_high)
    return above, Cell(f"({text(one.std_error)})", one.std_error)


def _fit_cell(brief: Brief, fit: FitSummary, key: str) -> Cell:
    value, digits = getattr(fit, key), brief.spec.table.digits
    if key == "n":
        return brief.count(value)
    if key.endswith("r_squared"):
        return Cell(brief.numerals.share(value, max(digits, 2)) + "†" * (not fit.centred), value)
    if key == "f_statistic":
        return Cell(brief.numerals.fixed(value, digits) + brief.stars(fit.f_p_value), value)
    return brief.number(value, digits if key in ("sigma", "rmse") else min(digits, 1))


def estimate_header(brief: Brief, first: str) -> list[str]:
    keys = ("estimate", "std_error", "statistic", "p_value", "conf_low", "conf_high")
    return [first, *(brief.words(f"estimate.{key}", level=brief.confidence) for key in keys)]


def estimate_cells(brief: Brief, one: Estimate) -> list[Cell]:
    def number(value: float) -> Cell:
        return brief.number(value, brief.spec.table.digits, 3)

    starred = Cell(number(one.estimate).text + brief.stars(one.p_value), one.estimate)
    test = brief.number(one.statistic, 2), brief.p_value(one.p_value)
    return [starred, number(one.std_error), *test, number(one.conf_low), number(one.conf_high)]


def in_full(brief: Brief, name: str, model: ModelResults) -> Table:
    words, lines = brief.words, []
    for stub in _stubs(brief, [model]):
        key = stub.names[0] if stub.names else None
        if key is None:
            cells = []
        elif stub.folded or key in model.aliased:
            cells = [Cell(words("models.folded" if stub.folded else "models.not_estimable"))]
        else:
            cells = estimate_cells(brief, model.coefficients[key])
        lines.append(Line([Cell(stub.label), *cells], "" if cells else "group", stub.indented))
    notes = [brief.errors_note(model.errors), words("models.degrees", count=model.errors.df), brief.stars_legend]
    title = brief.of_model(words("models.coefficients"), name)
    return Table("coefficients", title, estimate_header(brief, words("models.term")), lines, list(filter(None, notes)))
