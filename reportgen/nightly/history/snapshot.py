"""The small record of one report, from which later runs tell what changed. It holds keys, and no words for readers."""

import math
from dataclasses import dataclass
from functools import cached_property

from reportgen.nightly.history.settings import Definition, model_settings
from reportgen.report.context import Context, ModelContext
from reportgen.report.findings.verdicts import is_inconclusive, tone
from reportgen.results import ModelResults


@dataclass(frozen=True)
class Term:
    role: str
    """`slope`, `intercept`, or `hidden` where `table.hide` folds it away."""
    estimate: float
    std_error: float
    p_value: float
    conf_low: float
    conf_high: float


@dataclass(frozen=True)
class ModelSnapshot:
    definition: Definition
    n: int
    r_squared: float
    terms: dict[str, Term]
    verdicts: dict[str, str]
    """For each test that reached a verdict: good, minor or bad."""

    @cached_property
    def estimated(self) -> dict[str, Term]:
        """The terms that the report shows an estimate of."""
        return {key: term for key, term in self.terms.items() if term.role != "hidden" and math.isfinite(term.estimate)}


@dataclass(frozen=True)
class Snapshot:
    rows: int
    main: str
    """The model that the findings are about."""
    models: dict[str, ModelSnapshot]

    @property
    def grouped_by(self) -> str | None:
        return next((model.definition.get("by") for model in self.models.values()), None)


def take_snapshot(context: Context) -> Snapshot:
    models = {name: _model(context, name, model) for name, model in context.results.models.items()}
    return Snapshot(context.results.data.rows, context.main, models)


def _model(context: Context, name: str, model: ModelResults) -> ModelSnapshot:
    # The kind of errors and the reference levels have defaults that depend on the model and on the data.
    references = ", ".join(f"{variable}: {level}" for variable, level in sorted(model.references.items()))
    definition: Definition = {"se": model.errors.kind, **model_settings(context.spec, name), "reference": references}
    terms = {}
    for key, row in model.coefficients.items():
        column = model.columns[key]
        role = "hidden" if context.is_hidden(column) else "slope" if column.parts else "intercept"
        terms[key] = Term(role, row.estimate, row.std_error, row.p_value, row.conf_low, row.conf_high)
    return ModelSnapshot(definition, model.fit.n, model.fit.r_squared, terms, _verdicts(context.models[name]))


def _verdicts(context: ModelContext) -> dict[str, str]:
    model = context.model
    tests = dict(model.tests or {})
    if checks := model.assumptions:
        tests |= {"reset": checks.form, "koenker": checks.variance, checks.normality_test: checks.normality}
        if checks.serial:
            tests[checks.serial_test] = checks.serial
    verdicts = {name: tone(name, test, model.fit.n) for name, test in tests.items()}
    inconclusive = {name for name, verdict in verdicts.items() if verdict == "bad" and is_inconclusive(context, name)}
    return {name: verdict for name, verdict in verdicts.items() if verdict != "none" and name not in inconclusive}
