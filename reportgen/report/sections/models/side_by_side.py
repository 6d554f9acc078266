"""The table of models: a column a model, with its coefficients, then how it was specified, then its statistics."""

import math
from collections.abc import Iterator
from dataclasses import replace

from reportgen.report.blocks import ColumnGroup, Line, Table
from reportgen.report.context import Context, line
from reportgen.report.findings.caveats import why_not_estimable
from reportgen.report.sections.models.cells import stacked_coefficient, stacked_estimate, stacked_lines, under_note
from reportgen.report.sections.models.fit_statistics import statistic_lines, statistic_notes
from reportgen.report.sections.models.specification import effect_lines, method_lines, yes_or_no
from reportgen.report.sections.models.terms import Term, heading, is_control, row_label, split_terms, terms_of


def side_by_side(context: Context) -> Table:
    context = _in_groups(context)
    words, style, names = context.words, context.spec.table, list(context.models)
    listed, controls, others = _sorted_terms(context)
    specification = list(effect_lines(context, controls))
    if others:
        having = {name for term in others for name in term.models}
        specification.append(yes_or_no(context, words("models.other_terms"), having))
    lines = [row for term in listed for row in _term_lines(context, term)]
    for part in ([*specification, *method_lines(context)], list(statistic_lines(context))):
        lines += [replace(first, kind="apart") for first in part[:1]] + part[1:]
    title, header = _title_and_header(context)
    groups = [
        ColumnGroup(group, range(names.index(members[0]) + 1, names.index(members[-1]) + 2))
        for group, members in style.groups.items()
    ]
    notes = list(dict.fromkeys(filter(None, _notes(context, listed, others))))
    return Table("models", style.caption or title, header, lines, notes, groups=groups, latex_label=style.label or "")


def _in_groups(context: Context) -> Context:
    """The context with each group's models moved together, to where the first of them stands."""
    groups = {name: members for members in context.spec.table.groups.values() for name in members}
    models = context.results.models
    ordered = {member: models[member] for name in models for member in groups.get(name, [name])}
    return replace(context, results=replace(context.results, models=ordered))


def _sorted_terms(context: Context) -> tuple[list[Term], list[Term], list[Term]]:
    """The terms that get rows; the controls, shown with the absorbed effects; and those that `table.keep` omits."""
    models, keep = context.results.models, context.spec.table.keep
    terms = terms_of(models)
    kept, unnamed = split_terms(context, terms, keep)
    absorbed = {name for model in models.values() for name in model.absorbed or ()}
    controls: list[Term] = []
    others: list[Term] = []
    for term in unnamed:
        is_absorbed_elsewhere = term.is_category and term.parts[0].column in absorbed
        is_folded = is_absorbed_elsewhere and context.is_hidden(term.first)
        if is_folded or is_control(context, term, models):
            controls.append(term)
        else:
            others.append(term)
    if keep:
        return kept, controls, [term for term in others if term.parts]
    if not any(term.parts for term in others):
        # With nothing else in the models, the dummies are what the study is about.
        return terms, [], []
    return others, controls, []


def _term_lines(context: Context, term: Term) -> Iterator[Line]:
    models = context.results.models
    if context.is_hidden(term.first):
        yield yes_or_no(context, context.term(term.first), term.models)
        return
    if term.is_category:
        yield line(heading(context, term, models), kind="group")
    for column, names in term.coefficients:
        pairs = (stacked_coefficient(context, model, names.get(name)) for name, model in models.items())
        yield from stacked_lines(row_label(context, term, column), pairs, term.is_category)
    if term.is_event:
        pairs = (stacked_estimate(context, one, one.event.average if one.event else None) for one in models.values())
        yield from stacked_lines(context.words("event_time.average"), pairs, indented=True)


def _title_and_header(context: Context) -> tuple[str, list[str]]:
    responses = {of_model.response for of_model in context.models.values()}
    if len(responses) == 1:
        return context.words("models.side_by_side", response=responses.pop()), ["", *context.models]
    header = [f"{name}\n{of_model.response}" for name, of_model in context.models.items()]
    return context.words("models.side_by_side_mixed"), ["", *header]


def _notes(context: Context, listed: list[Term], others: list[Term]) -> Iterator[str]:
    words, style, models = context.words, context.spec.table, context.results.models.values()
    kinds = {context.short_errors(model.errors) for model in models}
    errors = context.errors(*(model.errors for model in models))
    yield under_note(context, errors if len(kinds) < 3 else words("models.errors_in_row"))
    if len(kinds) >= 3 and any(model.errors.draws for model in models):
        yield words("models.bootstrap_note")
    yield context.stars_legend
    scales = dict.fromkeys(model.entry.scale for model in models)
    yield from (words(f"scales.{scale}.note") for scale in scales if scale != "response")
    # Least squares on a natural logarithm is on the scale of a Poisson model.
    if len(scales) > 1 and len({"log" if model.log_base == math.e else model.entry.scale for model in models}) > 1:
        yield words("models.mixed_scales")
    shown = [row.names for term in listed if not context.is_hidden(term.first) for row in term.coefficients]
    for name, model in context.results.models.items():
        coefficients = [names[name] for names in shown if name in names]
        reasons = (why_not_estimable(model, column) for column in coefficients if column in model.aliased)
        yield from (words(f"lost.{reason}.note") for reason in reasons if reason != "aliased")
        if not set(model.errors.one_cluster).isdisjoint(coefficients):
            yield words("models.one_cluster" if model.errors.clusters else "models.one_period")
    yield _others_note(context, listed, others)
    yield words.naming("models.not_found", (name for name in style.keep if not split_terms(context, listed, [name])[0]))
    yield from statistic_notes(context)
    yield from style.notes


def _others_note(context: Context, listed: list[Term], others: list[Term]) -> str:
    """The note that names the terms that `table.keep` omits. Of a term that is partly listed, the omitted levels."""
    with_rows = {term.first.term for term in listed}
    columns = (row.column for term in others for row in term.coefficients)
    names = (context.column_label(column) if column.term in with_rows else context.term(column) for column in columns)
    key = "models.same_other_terms" if len({term.models for term in others}) == 1 else "models.other_terms_note"
    return context.words.naming(key, names, 20)
