"""Page one's answers to the `estimates` and `scenarios` that the config asks for."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from reportgen.report.blocks import Evidence, Paragraph
from reportgen.report.context import Context, ModelContext
from reportgen.report.findings.amounts import ResponseUnits, split_unit, with_interval, with_same_decimals, with_unit
from reportgen.report.findings.ranking import has_weak_instruments
from reportgen.report.words import prose
from reportgen.stats.results import Estimate, Scenario

_MOST_LINES = 6
_NOTABLE_SHARE = 0.1
"""The share of rows that a scenario may take outside the data's range unremarked, as any shift takes some."""


def asked(context: Context) -> list[Paragraph]:
    """A line for each answer, the main model's first. Models of one response answer a shared question once."""
    answers: dict[tuple[str, ...], Paragraph] = {}
    for name in sorted(context.models, key=lambda name: name != context.main):
        for table, label, question, text in _answers(context.models[name]):
            lead = label if name == context.main else context.words("asked.of_model", label=label, model=name)
            paragraph = Paragraph(text, f"{lead}.", "item", Evidence(table, name))
            answers.setdefault((label, question, context.results.models[name].response), paragraph)
    lines = list(answers.values())
    if len(lines) > _MOST_LINES:
        omitted = [label for label, *_ in answers][_MOST_LINES - 1 :]
        text = context.words("asked.more", count=len(omitted), names=context.words.join(omitted, 4))
        lines[_MOST_LINES - 1 :] = [replace(lines[_MOST_LINES - 1], text=text, lead="")]
    return lines


def _answers(context: ModelContext) -> Iterator[tuple[str, str, str, str]]:
    """Each answer's table, label, question and text. Under weak instruments the delta method gives no interval."""
    model = context.model
    blanked: dict[str, Any] = {"conf_low": math.nan, "conf_high": math.nan} if has_weak_instruments(model) else {}
    for label, estimate in (model.estimates or {}).items():
        # Only the label can tell the unit of a function of the coefficients, as in `Gap (%)`.
        name, unit = split_unit(label)
        if math.isnan(estimate.estimate):
            text = context.words("asked.no_estimate")
        else:
            text = f"{with_interval(context, replace(estimate, **blanked), unit)}."
        yield "estimates", name, estimate.expression, text
    for label, scenario in (model.scenarios or {}).items():
        text = prose(_movement(context, replace(scenario, **blanked)), cautions(context, scenario))
        yield "scenarios", label, str(scenario.changes), text


def _movement(context: ModelContext, scenario: Scenario) -> str:
    if math.isnan(scenario.change):
        return ""
    response = ResponseUnits(context, in_own_units=True)
    means = scenario.baseline, scenario.estimate, scenario.change, scenario.conf_low, scenario.conf_high
    baseline, estimate, change, low, high = map(response.scaled, means)
    # Digits that tell the two apart are shown only as far as the interval supports them.
    margin = max(abs(change), high - low) if math.isfinite(high - low) else abs(change)
    texts = with_same_decimals(context, baseline, estimate, baseline + math.copysign(margin, change))
    before, after, _ = (with_unit(context, text, response.unit) for text in texts)
    subject = response.name if response.is_probability else context.words("asked.average", response=response.name)
    if not change:
        return context.words("asked.stays", subject=subject, before=before)
    amount = response.change(Estimate(change, conf_low=low, conf_high=high), names_response=False)
    return context.words("asked.moves", subject=subject, before=before, after=after, change=amount)


def cautions(context: Context, scenario: Scenario) -> str:
    """Why a scenario has no estimate, or else how far it extrapolates; and which of its changes do nothing."""
    words, reason = context.words, ""
    column, share = max(scenario.outside.items(), key=lambda pair: pair[1], default=("", 0.0))
    if scenario.undefined:
        variable, count = max(scenario.undefined.items(), key=lambda pair: pair[1])
        reason = words("asked.undefined", name=context.label(variable), count=count)
    elif math.isnan(scenario.change):
        reason = words("asked.unidentified")
    elif share > _NOTABLE_SHARE:
        reason = words("asked.outside", name=context.label(column), share=context.numerals.percent(share, 0))
    return prose(reason, words.naming("asked.unused", map(context.label, scenario.unused), last="nor"))
