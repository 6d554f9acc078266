"""The config's own `estimates` and `scenarios` on page one, each under its label."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from reportgen.report.blocks import Evidence, Paragraph
from reportgen.report.context import Context
from reportgen.report.findings.amounts import Response, alike, split_unit, with_unit
from reportgen.report.findings.ranking import is_weak
from reportgen.results import ModelResults
from reportgen.stats.results import Estimate, Scenario

_MOST_LINES = 6
_NOTABLE_SHARE = 0.1
"""Any shift takes the rows at one end out of the range. Past this share of the rows, the reader is told."""


@dataclass(frozen=True)
class OwnUnits(Response):
    """A response whose changes are never in per cent, as they are differences of means."""

    @property
    def log_base(self) -> None:
        return None

    @property
    def label(self) -> str:
        return self.context.variable(self.model.unlogged or self.model.outcome)

    def level(self, text: str) -> str:
        return with_unit(self.context, text, "%" if self.is_probability else split_unit(self.label)[1])


class _Answer(NamedTuple):
    table: str
    label: str
    question: str
    text: str


def asked(context: Context) -> Iterator[Paragraph]:
    """The main model's come first. The same question, put to several models of one response, is answered once."""
    found: dict[tuple[str, ...], Paragraph] = {}
    for name in sorted(context.results.models, key=lambda name: name != context.main):
        model = context.results.models[name]
        for table, label, question, text in _answers(context, model):
            lead = label if name == context.main else context.words("asked.of_model", label=label, model=name)
            paragraph = Paragraph(text, f"{lead}.", "item", Evidence(table, name))
            found.setdefault((label, question, model.response), paragraph)
    lines = list(found.values())
    if len(lines) <= _MOST_LINES:
        yield from lines
        return
    yield from lines[: _MOST_LINES - 1]
    rest = [label for label, *_ in found][_MOST_LINES - 1 :]
    text = context.words("asked.more", count=len(rest), names=context.words.join(rest, 4))
    yield Paragraph(text, style="item", evidence=lines[_MOST_LINES - 1].evidence)


def _answers(context: Context, model: ModelResults) -> Iterator[_Answer]:
    """Under weak instruments the delta method's intervals do not hold, so none is given."""
    bounds: dict[str, Any] = {}
    if model.instruments and is_weak(model.instruments):
        bounds = {"conf_low": math.nan, "conf_high": math.nan}
    for label, estimate in (model.estimates or {}).items():
        name, unit = split_unit(label)
        yield _Answer("estimates", name, estimate.expression, _estimate(context, replace(estimate, **bounds), unit))
    for label, scenario in (model.scenarios or {}).items():
        sentences = _scenario(OwnUnits(context, model), replace(scenario, **bounds))
        yield _Answer("scenarios", label, str(scenario.changes), " ".join(sentences))


def _estimate(context: Context, found: Estimate, unit: str) -> str:
    """Only the label can tell the unit of a function of the coefficients, as in `Gap (%)`."""
    if math.isnan(found.estimate):
        return context.words("asked.no_estimate")
    if not -math.inf < found.conf_low < found.conf_high < math.inf:
        amount = with_unit(context, alike(context, found.estimate)[0], unit)
        return f"{amount}." if found.std_error == 0 else f"{context.words('amounts.untested', change=amount)}."
    middle, low, high = alike(context, found.estimate, found.conf_low, found.conf_high)
    amount = with_unit(context, middle, unit)
    if unit == "%":
        low, high = with_unit(context, low, unit), with_unit(context, high, unit)
    return f"{context.words('amounts.interval', change=amount, low=low, high=high, level=context.confidence)}."


def _scenario(response: OwnUnits, scenario: Scenario) -> Iterator[str]:
    context = response.context
    if math.isnan(scenario.change):
        yield from why_no_figure(context, scenario)
        return
    baseline, estimate, change, low, high = (
        response.scaled(value)
        for value in (scenario.baseline, scenario.estimate, scenario.change, scenario.conf_low, scenario.conf_high)
    )
    # Digits that tell the two apart are shown only as far as the interval supports them.
    margin = max(abs(change), high - low) if math.isfinite(high - low) else abs(change)
    before, after, _ = map(response.level, alike(context, baseline, estimate, baseline + math.copysign(margin, change)))
    subject = context.words("asked.average", response=response.name)
    if response.is_probability:
        subject = response.name
    if change:
        amount = response.change(Estimate(change, conf_low=low, conf_high=high), names_response=False)
        yield context.words("asked.moves", subject=subject, before=before, after=after, change=amount)
    else:
        yield context.words("asked.stays", subject=subject, before=before)
    yield from cautions(context, scenario)


def why_no_figure(context: Context, scenario: Scenario) -> Iterator[str]:
    if scenario.undefined:
        variable, count = max(scenario.undefined.items(), key=lambda pair: pair[1])
        yield context.words("asked.undefined", name=context.label(variable), count=count)
    elif math.isnan(scenario.change):
        yield context.words("asked.unidentified")


def cautions(context: Context, scenario: Scenario) -> Iterator[str]:
    words = context.words
    if scenario.unused:
        yield words("asked.unused", names=words.join(map(context.label, scenario.unused), last="nor"))
    column, share = max(scenario.outside.items(), key=lambda pair: pair[1], default=("", 0.0))
    if share > _NOTABLE_SHARE and math.isfinite(scenario.change):
        yield words("asked.outside", name=context.label(column), share=context.numerals.percent(share, 0))
