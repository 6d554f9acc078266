"""The tests, the collinearity and the influential rows of each diagnosed model."""

import math
from collections.abc import Iterator
from dataclasses import replace

from reportgen.report.blocks import Block, Cell, Fact, Facts, Heading, Line, Paragraph, Table, verdict
from reportgen.report.context import Context
from reportgen.report.findings.checks import checks
from reportgen.report.findings.verdicts import (
    HIGH_VIF,
    MODERATE_VIF,
    collinearity_tone,
    is_saturated,
    tone,
    why_skipped,
)
from reportgen.report.numerals import UNDEFINED
from reportgen.report.sections.diagnostic_figures import diagnostic_figures
from reportgen.report.sections.models.coefficient_plot import coefficient_plot
from reportgen.results import ModelResults
from reportgen.stats.diagnostics.results import TEST_LEVEL, Collinearity, Influence, Skipped, Test

HIGH_CONDITION = 30
_MOST_PROPORTIONS = 12
_MOST_VIFS = 30
_MEASURES = ("leverage", "studentized", "cooks_distance", "dffits", "dfbetas")


def diagnostics(context: Context) -> Iterator[Block]:
    words = context.words
    if "models" not in context.spec.sections:
        yield from coefficient_plot(context)
    for name, model in context.results.models.items():
        if name not in context.spec.diagnosed:
            continue
        if len(context.results.models) > 1:
            yield Heading(words("models.heading", model=name))
        if model.weights and not model.fit.exact:
            yield Paragraph(words("diagnostics.weighted", weights=context.label(model.weights)), style="leads")
        if model.fit.exact:
            yield Paragraph(words("diagnostics.exact"))
        elif model.tests:
            yield _tests(context, name, model, model.tests)
        if remedies := [Fact(one.name, one.detail, code=one.code) for one in checks(context, name) if one.detail]:
            yield Paragraph(words("checks.behind"), style="leads")
            yield Facts(remedies)
        if model.collinearity and len(model.collinearity.vif) > 1 and model.collinearity.generalized_vif:
            yield _inflation(context, name, model, model.collinearity)
        if model.collinearity and len(model.collinearity.terms) > 1:
            yield _conditioning(context, name, model, model.collinearity)
        if model.fit.exact:
            continue
        if model.influence:
            yield _influence(context, name, model, model.influence)
        yield from diagnostic_figures(context, name, model)


def _tests(context: Context, name: str, model: ModelResults, tests: dict[str, Test | Skipped]) -> Table:
    words, lines = context.words, []
    for key, test in tests.items():
        cells = [Cell(words(f"tests.{key}.name")), Cell(words(f"tests.{key}.null"))]
        if isinstance(test, Skipped):
            cells.append(Cell(words("tests.skipped", reason=why_skipped(words, test))))
        else:
            said = tone(key, test, model.fit.n)
            degrees = Cell("; ".join(map(context.numerals.integer, test.df)), test.df[0] if len(test.df) == 1 else None)
            outcome = Cell(words("tests.no_verdict")) if said == "none" else verdict(said, words(f"verdict.{said}"))
            cells += [context.number(test.statistic, 4), degrees, context.p_value(test.p_value), outcome]
        lines.append(Line(cells))
    header = [words(key) for key in ("tests.test", "tests.null", "tests.statistic", "df", "estimate.p_value")]
    notes = [words("tests.level", level=context.numerals.level(TEST_LEVEL)), words("tests.caution")]
    ran = [key for key, test in tests.items() if isinstance(test, Test)]
    notes += [words(f"tests.{key}.note") for key in ran if f"tests.{key}.note" in words.phrases]
    if "white" in tests and is_saturated(tests["white"], model.fit.n):
        notes.append(words("tests.white.saturated"))
    if {"durbin_watson", "breusch_godfrey"} & set(ran) and not context.spec.data.time:
        notes.append(words("tests.file_order"))
    return context.table("tests", name, words("tests.title"), [*header, words("tests.verdict")], lines, notes)


def _inflation(context: Context, name: str, model: ModelResults, found: Collinearity) -> Table:
    """The verdict is on each variable's generalized VIF, as page one's is."""
    words, lines = context.words, []
    terms = [term for term in found.vif if not any(part.column in model.controls for part in model.columns[term].parts)]
    largest = sorted(terms, key=lambda term: -found.vif[term])[:_MOST_VIFS]
    for term in (term for term in terms if term in largest):
        cells = [Cell(context.coefficient(model, term)), context.number(found.vif[term])]
        cells.append(context.share(found.tolerance[term]))
        first, *others = model.columns[term].parts
        if not others and (generalized := found.generalized_vif.get(first.column or first.variable)):
            said = collinearity_tone(generalized)
            cells += [context.number(generalized), verdict(said, words(f"vif.{said}"))]
        else:
            cells += [Cell(), Cell()]
        lines.append(Line(cells))
    header = [words(key) for key in ("models.term", "vif.vif", "vif.tolerance", "vif.generalized", "vif.verdict")]
    notes = [words("vif.note"), words("vif.generalized_note", moderate=MODERATE_VIF, high=HIGH_VIF)]
    if len(terms) < len(found.vif):
        notes.append(words("vif.controls", names=words.join(map(context.label, model.controls))))
    if len(terms) > len(largest):
        notes.append(words("vif.omitted", count=len(largest)))
    return context.table("vif", name, words("vif.title"), header, lines, notes)


def _conditioning(context: Context, name: str, model: ModelResults, found: Collinearity) -> Table:
    """With many terms, only the weakest dimensions, each with the terms that share it."""
    words, lines = context.words, []
    labels = [context.coefficient(model, term) for term in found.terms]
    whole = len(labels) <= _MOST_PROPORTIONS
    is_severe = "bad" in map(collinearity_tone, found.generalized_vif.values())
    for index in range(len(labels))[-_MOST_PROPORTIONS:]:
        condition, shares = float(found.condition_indices[index]), found.variance_proportions[index].tolist()
        weak = is_severe and condition > HIGH_CONDITION
        cells = [Cell(str(index + 1)), context.number(float(found.eigenvalues[index]), 3, 2)]
        cells.append(replace(context.number(condition, 2), tone="flag" if weak else ""))
        if whole:
            cells += [replace(context.share(share), tone="flag" if weak and share > 0.5 else "") for share in shares]
        else:
            cells.append(
                Cell(words.join((a for a, share in zip(labels, shares, strict=True) if share > 0.5), 4) or "—")
            )
        lines.append(Line(cells))
    header = [words(f"condition.{key}") for key in ("dimension", "eigenvalue", "index")]
    largest = float(found.condition_indices[-1])
    outcome = "condition.high" if largest > HIGH_CONDITION or model.aliased else "condition.low"
    notes = [words("condition.note" if whole else "condition.partial", high=HIGH_CONDITION, count=len(lines))]
    notes.append(words(outcome, index=context.numerals.fixed(largest, 1)))
    if largest > HIGH_CONDITION and not is_severe:
        notes.append(words("condition.harmless"))
    header += labels if whole else [words("condition.terms")]
    return context.table("collinearity", name, words("condition.title"), header, lines, notes)


def _influence(context: Context, name: str, model: ModelResults, influence: Influence) -> Block:
    words, lines = context.words, []
    if not influence.rows:
        return Paragraph(words("influence.none"))
    limits = {measure: getattr(influence, measure).threshold for measure in _MEASURES}
    for row in influence.rows:
        cells = [Cell(row.row.label)]
        for measure, limit in limits.items():
            value = getattr(row, measure)
            if abs(value) > limit:
                is_largest = row.row.number == getattr(influence, measure).row
                cells.append(Cell(context.numerals.fixed(value) + "†", value, tone="flag" if is_largest else ""))
            else:
                cells.append(context.number(value))
        term = context.coefficient(model, row.dfbetas_term)
        lines.append(Line([*cells, Cell(UNDEFINED if math.isnan(row.dfbetas) else term)]))
    header = [words(f"influence.{key}") for key in ("row", *_MEASURES, "term")]
    note = words("influence.note", **{key: context.numerals.short(limit, 3) for key, limit in limits.items()})
    notes = [note, words("influence.colour")]
    if any(math.isnan(getattr(row, measure)) for row in influence.rows for measure in _MEASURES):
        notes.append(words("influence.undefined"))
    return context.table("influence", name, words("influence.title"), header, lines, notes)
