"""The small record of one report, from which history and the index compare reports."""

import math
from dataclasses import dataclass
from typing import Any

from reportgen.report.context import Context
from reportgen.report.findings.verdicts import tone
from reportgen.results import ModelResults


@dataclass(frozen=True)
class Term:
    label: str
    role: str
    """`slope`, `intercept`, or `hidden` where `table.hide` folds it away."""
    estimate: float
    std_error: float
    p_value: float
    conf_low: float
    conf_high: float


@dataclass(frozen=True)
class ModelSnapshot:
    definition: dict[str, str]
    """The settings that give the estimates their meaning."""
    n: int
    r_squared: float
    terms: dict[str, Term]
    verdicts: dict[str, str]
    """For each test that ran: good, minor or bad."""


@dataclass(frozen=True)
class Snapshot:
    rows: int
    main: str
    """The model that the findings are about."""
    models: dict[str, ModelSnapshot]

    @classmethod
    def of(cls, context: Context) -> "Snapshot":
        models = {name: _model(context, name, model) for name, model in context.results.models.items()}
        return cls(context.results.data.rows, context.main, models)

    @classmethod
    def parse(cls, stored: dict[str, Any]) -> "Snapshot":
        models = {}
        for name, model in stored["models"].items():
            terms = {term: Term(**_with_nan(values)) for term, values in model["terms"].items()}
            models[name] = ModelSnapshot(**_with_nan(model | {"terms": terms}))
        return cls(int(stored["rows"]), stored["main"], models)


def _with_nan(stored: dict[str, Any]) -> dict[str, Any]:
    return {name: math.nan if value is None else value for name, value in stored.items()}


def _model(context: Context, name: str, model: ModelResults) -> ModelSnapshot:
    errors = model.errors
    definition = {
        "formula": " ".join(model.formula.split()),
        "weights": model.weights or "",
        "se": " ".join(str(part) for part in (errors.kind, errors.cluster, errors.lags) if part is not None),
        "filter": context.results.data.filter or "",
        "reference": ", ".join(f"{variable}: {level}" for variable, level in sorted(model.references.items())),
        "sample": context.spec.sample,
        "by": context.spec.by or "",
    }
    terms = {term: _term(context, model, term) for term in model.coefficients}
    return ModelSnapshot(definition, model.fit.n, model.fit.r_squared, terms, _verdicts(model))


def _term(context: Context, model: ModelResults, name: str) -> Term:
    column, found = model.columns[name], model.coefficients[name]
    label = context.column(column)
    # Two groups may lack different levels, and estimates against different references must not pass for the same.
    if references := [model.references[part.variable] for part in column.parts if part.variable in model.references]:
        label = context.words("models.reference", name=label, level="; ".join(references))
    role = "hidden" if context.is_hidden(column) else "slope" if column.parts else "intercept"
    return Term(label, role, found.estimate, found.std_error, found.p_value, found.conf_low, found.conf_high)


def _verdicts(model: ModelResults) -> dict[str, str]:
    tests = dict(model.tests or {})
    if found := model.assumptions:
        tests |= {"reset": found.form, "koenker": found.variance, found.normality_test: found.normality}
        tests |= {"breusch_godfrey": found.serial} if found.serial else {}
    tones = {name: tone(name, test, model.fit.n) for name, test in tests.items()}
    return {name: said for name, said in tones.items() if said != "none"}
