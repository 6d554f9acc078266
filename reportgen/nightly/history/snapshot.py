"""The small record of one report, from which later runs tell what changed. It holds keys, and no words for readers."""

from dataclasses import dataclass
from typing import Any

from reportgen.nightly.history.settings import model_settings
from reportgen.report.context import Context
from reportgen.report.findings.verdicts import tone
from reportgen.results import ModelResults

_NOT_IN_FORMAT_1 = (
    "query", "sheet", "header_line", "last_line", "separator", "decimal", "encoding", "missing", "types", "time",
)  # fmt: skip
"""The keys of `data` that a config could have then, and that were not recorded."""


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
    definition: dict[str, str | None]
    """The settings that define the model. None stands for a setting that format 1 did not record."""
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

    @property
    def grouped_by(self) -> str | None:
        return next((model.definition.get("by") for model in self.models.values()), None)


def from_format_1(report: dict[str, Any]) -> dict[str, Any]:
    """Format 1 had `filter` for `data.filter`, no colon in `se`, and none of the other keys of `data`."""
    for model in report["models"].values():
        definition = model["definition"]
        definition |= {"data.filter": definition.pop("filter"), "se": definition["se"].replace(" ", ": ", 1)}
        definition |= {f"data.{key}": None for key in _NOT_IN_FORMAT_1}
    return report


def _model(context: Context, name: str, model: ModelResults) -> ModelSnapshot:
    # The kind of errors and the reference levels have defaults that depend on the model and on the data.
    references = ", ".join(f"{variable}: {level}" for variable, level in sorted(model.references.items()))
    definition = {"se": model.errors.kind, **model_settings(context.spec, name), "reference": references}
    terms = {term: _term(context, model, term) for term in model.coefficients}
    return ModelSnapshot(dict(definition), model.fit.n, model.fit.r_squared, terms, _verdicts(model))


def _term(context: Context, model: ModelResults, name: str) -> Term:
    column, found = model.columns[name], model.coefficients[name]
    role = "hidden" if context.is_hidden(column) else "slope" if column.parts else "intercept"
    return Term(role, found.estimate, found.std_error, found.p_value, found.conf_low, found.conf_high)


def _verdicts(model: ModelResults) -> dict[str, str]:
    tests = dict(model.tests or {})
    if found := model.assumptions:
        tests |= {"reset": found.form, "koenker": found.variance, found.normality_test: found.normality}
        tests |= {found.serial_test: found.serial} if found.serial else {}
    tones = {name: tone(name, test, model.fit.n) for name, test in tests.items()}
    return {name: said for name, said in tones.items() if said != "none"}
