"""The config's own `estimates` and `scenarios` on page one, each under its label."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from reportgen.report.blocks import Evidence, Paragraph
from reportgen.report.context import Context, ModelContext
from reportgen.report.findings.amounts import Response, alike, split_unit, with_interval, with_unit
from reportgen.report.findings.ranking import has_weak_instruments
from reportgen.report.words import prose
from reportgen.stats.results import Estimate, Scenario

_MOST_LINES = 6
_NOTABLE_SHARE = 0.1
"""Any shift takes the rows at one end out of the range. Past this share of the rows, the reader is told."""


def asked(context: Context) -> list[Paragraph]:
    """The main model's come first. The same question, put to several models of one response, is answered once."""
    found: dict[tuple[str, ...], Paragraph] = {}
    for one in sorted(context.models.values(), key=lambda one: one.name != context.main):
        for table, label, question, text in _answers(one):
            lead = label if one.name == context.main else context.words("asked.of_model", label=label, model=one.name)
            paragraph = Paragraph(text, f"{lead}.", "item", Evidence(table, one.name))
            found.setdefault((label, question, one.model.response), paragraph)
    lines = list(found.values())
    if len(lines) > _MOST_LINES:
        rest = [label for label, *_ in found][_MOST_LINES - 1 :]
        text = context.words("asked.more", count=len(rest), names=context.words.join(rest, 4))
        lines[_MOST_LINES - 1 :] = [replace(lines[_MOST_LINES - 1], text=text, lead="")]
    return lines


def _answers(context: ModelContext) -> Iterator[tuple[str, str, str, str]]:
    """Each one's table, label, question and text. Under weak instruments the delta method gives no interval."""
    model = context.model
    bounds: dict[str, Any] = {"conf_low": math.nan, "conf_high": math.nan} if has_weak_instruments(model) else {}
    for label, estimate in (model.estimates or {}).items():
        # Only the label can tell the unit of a function of the coefficients, as in `Gap (%)`.
        name, unit = split_unit(label)
        if math.isnan(estimate.estimate):
            text = context.words("asked.no_estimate")
        else:
            text = f"{with_interval(context, replace(estimate, **bounds), unit)}."
        yield "estimates", name, estimate.expression, text
    for label, scenario in (model.scenarios or {}).items():
        text = prose(_movement(context, replace(scenario, **bounds)), cautions(context, scenario))
        yield "scenarios", label, str(scenario.changes), text


def _movement(context: ModelContext, found: Scenario) -> str:
    if math.isnan(found.change):
        return ""
    response = Response(context, in_own_units=True)
    means = found.baseline, found.estimate, found.change, found.conf_low, found.conf_high
    baseline, estimate, change, low, high = map(response.scaled, means)
    # Digits that tell the two apart are shown only as far as the interval supports them.
    margin = max(abs(change), high - low) if math.isfinite(high - low) else abs(change)
    texts = alike(context, baseline, estimate, baseline + math.copysign(margin, change))
    before, after, _ = (with_unit(context, text, response.unit) for text in texts)
    subject = response.name if response.is_probability else context.words("asked.average", response=response.name)
    if not change:
        return context.words("asked.stays", subject=subject, before=before)
    amount = response.change(Estimate(change, conf_low=low, conf_high=high), names_response=False)
    return context.words("asked.moves", subject=subject, before=before, after=after, change=amount)


def cautions(context: Context, scenario: Scenario) -> str:
    """Why a scenario has no figure, or what to bear in mind about the one that it has."""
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
