"""For each number asked of the results, the other values that a student may reach, and what each would mean.

To name a mistake, the model is changed as that mistake would change it, and fitted again.
"""

import itertools
import math
import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from reportgen.analysis import analyse
from reportgen.catalog import ESTIMATORS, FAMILIES, ROW_ERRORS, ErrorChoice
from reportgen.classroom.homework import Alternative, Question, Statistic
from reportgen.classroom.issuing.conventions import ReportedNumber
from reportgen.classroom.issuing.samples import Sample
from reportgen.classroom.issuing.study import DEFINING_KEYS, Study
from reportgen.classroom.issuing.wording import describe
from reportgen.classroom.numbers import rounded
from reportgen.classroom.paths import Address, lookup, model_of, number_at
from reportgen.config.model import GroupedErrors, Model
from reportgen.data.prepare.evaluate import evaluate
from reportgen.data.table import Numbers, Table
from reportgen.errors import ReportError
from reportgen.expressions.formula import parse_formula
from reportgen.expressions.hypothesis import parse_restriction
from reportgen.expressions.syntax import ExpressionError
from reportgen.specification import checked_models
from reportgen.stats.results import Estimate

_LOG = re.compile(r"\blog\(([^()]+)\)")
_ALSO_KNOWN_AS = {("breusch_pagan", "koenker"): "koenker", ("rmse", "sigma"): "root_mse"}
_OF_COEFFICIENTS = (("predictions", "estimate"), ("estimates", "estimate"))
"""The third and fifth steps of a path such as models.Full.predictions.1.estimate."""
_MOST_NEIGHBOURS = 12


@dataclass(frozen=True)
class _Variant:
    """A model as a mistake would leave it, or as another program fits it."""

    reason: str
    model: Model
    detail: str = ""
    rename: Callable[[str], str] = str
    """From a term's name in the question to its name in this model."""
    verdict: str = "mistake"


class _EachWayCorrected(GroupedErrors):
    @property
    def choice(self) -> ErrorChoice:
        return replace(super().choice, each_way=True)


def statistics(sample: Sample, questions: Sequence[Question]) -> dict[str, Statistic]:
    """The right value and the alternatives of each question that is a path, by the question's name."""
    asked = [question for question in questions if question.address]
    refits = {name: list(_refits(sample, name, asked)) for name in sample.study.spec.models}
    return {question.name: _statistic(sample, question, refits) for question in asked}


def _statistic(sample: Sample, question: Question, refits: Mapping[str, Sequence[tuple[_Variant, Any]]]) -> Statistic:
    address, right = question.address, ReportedNumber(sample.json, question.address)
    others = [*right.accepted(), *right.mistakes(), *_from_rounded_coefficients(sample, question, right.value)]
    for variant, results in refits.get(model_of(sample.json, address), ()):
        renamed = (*address[:2], *(variant.rename(step) if isinstance(step, str) else step for step in address[2:]))
        if number_at(results, renamed) is not None:
            refitted = ReportedNumber(results, renamed)
            values = refitted.in_any_program()
            if variant.verdict == "convention":
                values += [other.value for other in refitted.accepted()]
            others += [Alternative(variant.verdict, variant.reason, value, variant.detail) for value in values]
    others += _neighbouring_numbers(sample, address)
    distinct: dict[str, Alternative] = {}
    for other in sorted(others, key=lambda other: other.verdict != "convention"):
        if math.isfinite(other.value) and not math.isclose(other.value, right.value, rel_tol=1e-7):
            distinct.setdefault(f"{other.value:.9g}", other)
    return Statistic(right.value, tuple(distinct.values()), right.quantities, tuple(right.distributions))


def _from_rounded_coefficients(sample: Sample, question: Question, value: float) -> Iterator[Alternative]:
    """A prediction or an estimate from rounded coefficients. Its terms may cancel, so rounding can move it far."""
    if len(question.address) != 5 or question.address[2::2] not in _OF_COEFFICIENTS:
        return
    name, entry = str(question.address[1]), question.address[3]
    checked, model = checked_models(sample.study.spec, sample.table)[name], sample.results.models[name]
    exact = np.nan_to_num([model.coefficients.get(term, Estimate()).estimate for term in checked.design.names])
    for figures in range(question.precision, question.precision + 3):
        written = rounded(exact, figures)
        if isinstance(entry, str):
            columns = {term: Numbers(written[[at]]) for at, term in enumerate(checked.design.names)}
            estimate = evaluate(checked.estimates[entry].node, Table(dict(columns), np.arange(1), sample.table.origin))
            assert isinstance(estimate, Numbers)
            yield Alternative("convention", "rounding", estimate.values.item())
        elif ESTIMATORS[model.estimator].scale == "response":
            yield Alternative("convention", "rounding", value + float(checked.new_rows[entry].x @ (written - exact)))


def _refits(sample: Sample, name: str, questions: Sequence[Question]) -> Iterator[tuple[_Variant, Any]]:
    """Each variant of a model that can be fitted to this sample, with its results."""
    spec = sample.study.spec
    addresses = [question.address for question in questions if model_of(sample.json, question.address) == name]
    compared = spec.models if any(address[0] == "comparisons" for address in addresses) else {}
    diagnostics = replace(spec.diagnostics, models=tuple(other for other in spec.diagnosed if other == name))
    for variant in _variants(name, sample.study) if addresses else ():
        # Its hypotheses or new rows may name a term that the mistake removed.
        bare = Model(**{key: getattr(variant.model, key) for key in DEFINING_KEYS})
        for model in (variant.model, bare):
            if next(model.conflicts(), None):
                continue
            try:
                changed = replace(spec, models=compared | {name: model}, diagnostics=diagnostics, variables=())
                yield variant, analyse(changed, sample.table, figures=False).to_dict()
                break
            except ReportError:
                continue


def _variants(name: str, study: Study) -> Iterator[_Variant]:
    model = study.spec.models[name]
    derive = {column: definition.text for column, definition in study.spec.data.derive.items()}
    error_kind, programs = model.errors.kind, [model]
    if (observed := f"observed_{model.estimator}") in ESTIMATORS:
        programs.append(replace(model, family=observed))
        yield _Variant("observed_information", programs[-1], verdict="convention")
    if error_kind == "two_way":
        yield _Variant("small_sample", replace(model, se=_EachWayCorrected(model.clusters)), verdict="convention")
    for kind in ROW_ERRORS if error_kind.startswith("HC") else ("classical", "HC1"):
        if kind != error_kind:
            reason = "classical_errors" if kind == "classical" else "other_errors"
            yield from (_Variant(reason, replace(program, se=kind), kind) for program in programs)
    if model.weights:
        yield _Variant("no_weights", replace(model, weights=None), model.weights)
    if model.filter:
        yield _Variant("no_filter", replace(model, filter=None), model.filter.text)
    for reason, text, detail, rename in _mistaken_formulas(model, derive):
        try:
            joint = tuple(tuple(parse_restriction(rename(part.text)) for part in test) for test in model.hypotheses)
            yield _Variant(reason, replace(model, formula=parse_formula(text), hypotheses=joint), detail, rename)
        except ExpressionError:
            continue
    for family in FAMILIES if model.family != "linear" else ():
        same_response = family != model.family and FAMILIES[family].response == FAMILIES[model.family].response
        if family == "linear" or same_response:
            yield _Variant(f"family_{family}", replace(model, family=family))
    for other, settings in study.other_models.items():
        if other != name:
            mistaken = replace(model, **{key: getattr(settings, key) for key in DEFINING_KEYS})
            yield _Variant("other_model", mistaken, other)
            if settings.errors != model.errors:
                yield _Variant("other_model", replace(mistaken, se=model.se), other)


def _replaced(changes: Mapping[str, str], text: str) -> str:
    """The text with whole names or calls replaced."""
    return re.sub(rf"(?<![\w.])(?:{'|'.join(map(re.escape, changes))})(?![\w.])", lambda old: changes[old[0]], text)


def _each_then_all(names: Collection[str]) -> list[tuple[str, ...]]:
    singly: list[tuple[str, ...]] = [(name,) for name in names]
    return [*singly, tuple(names)] if len(names) > 1 else singly


def _mistaken_formulas(model: Model, derive: Mapping[str, str]) -> Iterator[tuple[str, str, str, Callable[[str], str]]]:
    """The formula without a logarithm, an absorbed effect or its instruments, as the fields of a `_Variant`."""
    text = model.formula.text
    logs = {match[0]: match[1] for match in _LOG.finditer(text)}
    for column in model.formula.columns:
        if column in derive and (match := _LOG.fullmatch(derive[column])):
            logs[column] = match[1]
    for forgotten in _each_then_all(logs):
        plain = {log: logs[log] if logs[log].isidentifier() else f"I({logs[log]})" for log in forgotten}
        unlogged = partial(_replaced, plain)
        yield "no_log", unlogged(text), ", ".join(logs[log] for log in forgotten), unlogged
    if logs:
        in_base_10 = partial(_replaced, {log: f"log10({inner})" for log, inner in logs.items()})
        yield "log10", in_base_10(text), "", in_base_10
    first, *later = (part.strip() for part in text.split("|"))
    if model.formula.absorbed:
        effects = [effect.strip() for effect in later[0].split("+")]
        for forgotten in _each_then_all(effects):
            kept = " + ".join(effect for effect in effects if effect not in forgotten)
            yield "no_absorbed", " | ".join(filter(None, (first, kept, *later[1:]))), ", ".join(forgotten), str
    if model.formula.instruments:
        yield "no_instruments", " | ".join((f"{first} + {later[-1].partition('~')[0]}", *later[:-1])), "", str


def _neighbouring_numbers(sample: Sample, address: Address) -> Iterator[Alternative]:
    """The numbers whose path differs in one step: another quantity, term or test, or a coefficient for an effect."""
    for at in range(2, len(address)):
        parent = lookup(sample.json, address[:at])
        steps = parent if isinstance(parent, dict) else range(len(parent))
        others = ((*address[:at], step, *address[at + 1 :]) for step in steps if step != address[at])
        values = ((other, value) for other in others if isinstance(value := lookup(sample.json, other), float))
        for other, value in itertools.islice(values, _MOST_NEIGHBOURS):
            if reason := _ALSO_KNOWN_AS.get((str(address[at]), str(other[at]))):
                yield Alternative("convention", reason, value)
            else:
                lead, subject = describe(other, sample)
                yield Alternative("mistake", "other_number", value, f"{lead} ({subject})")
