"""The table of models: a column a model, with its coefficients, then how it was specified, then its statistics."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from reportgen.report.blocks import Cell, ColumnGroup, Line, Table
from reportgen.report.context import Context
from reportgen.report.sections.models.cells import (
    stacked_coefficient,
    stacked_estimate,
    stacked_lines,
    under_note,
    why_lost,
)
from reportgen.report.sections.models.fit_statistics import statistic_lines, statistic_notes
from reportgen.report.sections.models.specification import effect_lines, method_lines, yes_or_no
from reportgen.report.sections.models.terms import Term, chosen, is_control, rows_of, terms_of
from reportgen.results import ModelResults


@dataclass(frozen=True)
class _Shown:
    """What becomes of each term."""

    listed: list[Term]
    """With their coefficients, or where `table.hide` names them, as one row."""
    controls: list[Term]
    """A row each, among the absorbed effects."""
    others: list[Term]
    """Left out by `table.keep`. One row tells which models have any."""


def side_by_side(context: Context) -> Table:
    style = context.spec.table
    names = _in_groups(context)
    models = [context.results.models[name] for name in names]
    shown = _shown(context, models)
    specification = [*effect_lines(context, models, shown.controls)]
    if shown.others:
        present = zip(*(term.present for term in shown.others), strict=True)
        specification.append(yes_or_no(context, context.words("models.other_terms"), map(any, present)))
    specification += method_lines(context, models)
    lines = [line for term in shown.listed for line in _term_lines(context, term, models)]
    for part in (specification, list(statistic_lines(context, models))):
        lines += [replace(line, kind="apart") for line in part[:1]] + part[1:]
    title, header = _title_and_header(context, names, models)
    groups = [
        ColumnGroup(heading, range(names.index(members[0]) + 1, names.index(members[-1]) + 2))
        for heading, members in style.groups.items()
    ]
    notes = list(dict.fromkeys(filter(None, _notes(context, models, shown))))
    return Table("models", style.caption or title, header, lines, notes, groups=groups, latex_label=style.label or "")


def _in_groups(context: Context) -> list[str]:
    """The models in the config's order, but each group's together, where the first of them stands."""
    groups = {name: members for members in context.spec.table.groups.values() for name in members}
    return list(dict.fromkeys(member for name in context.results.models for member in groups.get(name, [name])))


def _shown(context: Context, models: Sequence[ModelResults]) -> _Shown:
    terms, keep = terms_of(models), context.spec.table.keep
    kept, rest = chosen(context, terms, keep)
    absorbed = {name for model in models for name in model.absorbed or ()}
    controls: list[Term] = []
    others: list[Term] = []
    for term in rest:
        is_absorbed_elsewhere = term.is_category and term.parts[0].column in absorbed
        is_folded = is_absorbed_elsewhere and context.is_hidden(term.columns[0])
        (controls if is_folded or is_control(context, term, models) else others).append(term)
    if keep:
        return _Shown(kept, controls, [term for term in others if term.parts])
    if not any(term.parts for term in others):
        # With nothing else in the models, the dummies are what the study is about.
        return _Shown(terms, [], [])
    return _Shown(others, controls, [])


def _term_lines(context: Context, term: Term, models: Sequence[ModelResults]) -> Iterator[Line]:
    if context.is_hidden(term.columns[0]):
        yield yes_or_no(context, term.title(context), term.present)
        return
    for row in rows_of(context, term, models):
        if row.names:
            pairs = (stacked_coefficient(context, *pair) for pair in zip(models, row.names, strict=True))
            yield from stacked_lines(row.label, pairs, row.indented)
        else:
            yield Line([Cell(row.label)], "group")
    if term.is_event:
        blank = Cell(), Cell()
        averages = [stacked_estimate(context, one, one.event.average) if one.event else blank for one in models]
        yield from stacked_lines(context.words("event_time.average"), averages, indented=True)


def _title_and_header(context: Context, names: list[str], models: Sequence[ModelResults]) -> tuple[str, list[str]]:
    responses = [context.response(model) for model in models]
    if len(set(responses)) == 1:
        return context.words("models.side_by_side", response=responses[0]), ["", *names]
    header = [f"{name}\n{response}" for name, response in zip(names, responses, strict=True)]
    return context.words("models.side_by_side_mixed"), ["", *header]


def _notes(context: Context, models: Sequence[ModelResults], shown: _Shown) -> Iterator[str]:
    words, style = context.words, context.spec.table
    kinds = {context.short_errors(model.errors) for model in models}
    errors = context.errors(*(model.errors for model in models))
    yield under_note(context, errors if len(kinds) < 3 else words("models.errors_in_row"))
    if len(kinds) >= 3 and any(model.errors.draws for model in models):
        yield words("models.bootstrap_note")
    yield context.stars_legend
    scales = dict.fromkeys(model.entry.scale for model in models)
    yield from (words(f"scales.{scale}.note") for scale in scales if scale != "response")
    # Least squares on a natural logarithm is on the scale of a Poisson model.
    if len(scales) > 1 and len({"log" if one.log_base == math.e else one.entry.scale for one in models}) > 1:
        yield words("models.mixed_scales")
    listed = [names for term in shown.listed if not context.is_hidden(term.columns[0]) for names in term.names]
    for model, names in zip(models, zip(*listed, strict=True), strict=False):
        reasons = (why_lost(model, name) for name in names if name in model.aliased)
        yield from (words(f"lost.{reason}.note") for reason in reasons if reason != "aliased")
        if not set(model.errors.one_cluster).isdisjoint(names):
            yield words("models.one_cluster" if model.errors.clusters else "models.one_period")
    if shown.others:
        yield _others_note(context, shown)
    if absent := [name for name in style.keep if not chosen(context, shown.listed, [name])[0]]:
        yield words("models.not_found", names=words.join(absent))
    yield from statistic_notes(context, models)
    yield from style.notes


def _others_note(context: Context, shown: _Shown) -> str:
    """A term of which `table.keep` shows some levels is named by the rest of them."""
    partly = {term.columns[0].term for term in shown.listed}
    names: list[str] = []
    for term in shown.others:
        names += map(context.column, term.columns) if term.columns[0].term in partly else [term.title(context)]
    alike = len({tuple(term.present) for term in shown.others}) == 1
    key = "models.same_other_terms" if alike else "models.other_terms_note"
    return context.words(key, terms=context.words.join(names, 20))
