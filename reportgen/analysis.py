"""A spec and a table to Results. Only what the spec's sections hold is computed."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from reportgen.catalog import ESTIMATORS, ErrorChoice
from reportgen.config.spec import Spec
from reportgen.data.like_data import new_rows_of_group
from reportgen.data.prepare.filters import passing
from reportgen.data.prepare.time_order import check_one_row_a_period
from reportgen.data.table import Categories, Numbers, Table, matching
from reportgen.data.tidy.cells import text_of
from reportgen.data.tidy.numerals import parse_number
from reportgen.errors import ConfigError, DataError
from reportgen.expressions.syntax import ExpressionError, names_in
from reportgen.results import DataSummary, ModelResults, Results
from reportgen.stats import describe, over_time
from reportgen.stats.arrays import quiet
from reportgen.stats.covariance.sandwich import Covariance, covariance
from reportgen.stats.design.matrix import Design
from reportgen.stats.design.memory import check_memory
from reportgen.stats.design.new_rows import NewRows, listed_row, rows_of_file
from reportgen.stats.design.sample import DesignSpec, complete_rows, make_design
from reportgen.stats.diagnostics.collinearity import collinearity
from reportgen.stats.diagnostics.diagnosis import Diagnosis, assumptions
from reportgen.stats.diagnostics.influence import influence
from reportgen.stats.diagnostics.within import within_variation
from reportgen.stats.fitted import Fitted
from reportgen.stats.inference import coefficients as inference
from reportgen.stats.inference import drivers, effects
from reportgen.stats.inference.estimates import Function, estimate, function_of_coefficients
from reportgen.stats.inference.hypotheses import Equations, equations, hypothesis
from reportgen.stats.inference.predictions import predictions
from reportgen.stats.inference.scenarios import Changed, changed_rows, scenario
from reportgen.stats.plots.diagnostic import diagnostic_panels
from reportgen.stats.plots.scatter import scatter_panels
from reportgen.stats.results import Array, Comparison
from reportgen.stats.selection.stepwise import select
from reportgen.stats.selection.subsets import check_subsets
from reportgen.stats.smearing import unlogged
from reportgen.stats.walkthrough.matrices import matrices, newton_step
from reportgen.stats.walkthrough.steps import steps


@dataclass(frozen=True)
class CheckedModel:
    """A model that has passed every check, and is ready to fit."""

    name: str
    design_spec: DesignSpec
    design: Design
    errors: ErrorChoice
    hypotheses: tuple[Equations, ...]
    estimates: dict[str, Function]
    scenarios: dict[str, Changed]
    new_rows: tuple[NewRows, ...]


@quiet
def analyse(
    spec: Spec, table: Table, *, figures: bool, group: str | None = None, fit: Collection[str] | None = None
) -> Results:
    """`figures` asks for what the figures are drawn from. `group` is this table's value of the `by` column.

    `fit` names the models to fit, where not all are wanted. The others still decide the common rows and the variables.
    """
    plans = list(plan_models(spec, table).values())
    described = _described(spec, table, plans)
    plans = [plan for plan in plans if fit is None or plan.name in fit]
    models, comparisons = _fit_models(spec, plans, figures)
    shows_scatter = figures and "scatter" in spec.sections
    scatter, omitted = scatter_panels(plan.design for plan in plans) if shows_scatter else ({}, 0)
    return Results(
        data=_data_summary(spec, table, group),
        confidence=spec.confidence,
        models=models,
        comparisons=comparisons,
        labels=table.labels | _respelled(spec.labels, table),
        scatter=scatter,
        scatter_omitted=omitted,
        **_descriptions(spec, table, described, figures),
    )


def _data_summary(spec: Spec, table: Table, group: str | None) -> DataSummary:
    condition = spec.data.filter.text if spec.data.filter else None
    time = panel = None
    if table.timeline and spec.data.time:
        time = over_time.periods(table.timeline, table[spec.data.time])
        panel = None if table.timeline.units is None else over_time.units(table.timeline.units, time.periods)
    return DataSummary(len(table), table.origin, condition, group, table.preparation, time, panel)


def plan_models(spec: Spec, table: Table) -> dict[str, CheckedModel]:
    wanted = {name: _design_spec(spec, name, table) for name in spec.models}
    common = complete_rows(wanted.values(), table) if spec.sample == "common" else None
    plans: dict[str, CheckedModel] = {}
    for name, one in wanted.items():
        design = make_design(one, table, common)
        check_memory(design, one.response, one.where)
        for other in plans.values():
            if design.same_effects(other.design):
                design = replace(design, absorbed=other.design.absorbed)
        plans[name] = _checked(spec, name, one, design)
    return plans


def _resolve(spec: Spec, table: Table, column: str, *keys: str) -> str:
    try:
        return table.resolve(column)
    except DataError as error:
        raise DataError(f"{spec.located(*keys)}: {error}") from None


def _respelled(by_column: dict[str, str], table: Table) -> dict[str, str]:
    """The same mapping under the table's spelling. A key that is no column, such as a term, stays as it is."""
    found = {name: matching(name, table.columns) for name in by_column}
    return {found[name][0] if len(found[name]) == 1 else name: value for name, value in by_column.items()}


def _numeric_references(spec: Spec, table: Table) -> dict[str, str]:
    """The reference level of each numeric column, as factor() spells it."""
    references = _respelled(spec.data.reference, table).items()
    return {
        name: text_of(parse_number(text, "."))
        for name, text in references
        if isinstance(table.columns.get(name), Numbers)
    }


def _ordinary_columns(spec: Spec, table: Table) -> list[str]:
    """What `.` and `variables: all` stand for: not `by` or `panel`, nor text or dates that only name or order rows."""
    keys = (spec.data.row_label, spec.data.time)
    naming = [found for name in keys if name for found in matching(name, table.columns)]
    apart = [name for name in naming if not isinstance(table[name], Numbers)]
    apart += [found for name in (spec.by, spec.data.panel) if name for found in matching(name, table.columns)]
    return [name for name in table.columns if name not in apart and name not in table.implicit_columns]


def _design_spec(spec: Spec, name: str, table: Table) -> DesignSpec:
    model, keys, label = spec.models[name], ("models", name), spec.data.row_label
    try:
        others = _ordinary_columns(spec, table)
        terms = model.formula.expand(others, lambda column: _resolve(spec, table, column, *keys, "formula"))
    except ExpressionError as error:
        raise ConfigError(f"{spec.located(*keys, 'formula')}: {error}") from None
    return DesignSpec(
        terms,
        weights=_resolve(spec, table, model.weights, *keys, "weights") if model.weights else None,
        clusters=tuple(_resolve(spec, table, column, *keys, "se") for column in model.clusters),
        references=_numeric_references(spec, table),
        selected=passing(model.filter.node, table, spec.located(*keys, "filter")) if model.filter else None,
        row_label=_resolve(spec, table, label, "data", "row_label") if label else None,
        response=ESTIMATORS[model.estimator].response,
        where=spec.located(*keys),
    )


def _checked(spec: Spec, name: str, design_spec: DesignSpec, design: Design) -> CheckedModel:
    model = spec.models[name]
    where = {key: spec.located("models", name, key) for key in ("se", "select", "hypotheses", "predict")}
    errors = replace(model.errors, clusters=design_spec.clusters)
    if errors.kind == "newey_west":
        check_one_row_a_period(design.table, spec, f"{where['se']}: newey_west", design.locate())
    if errors.lags is not None and errors.lags >= design.n:
        raise DataError(
            f"{where['se']}: {errors.lags:,} lags need more than the {design.n:,} complete rows in "
            f"{design.table.origin.name}. Use fewer lags."
        )
    if "best_subset" in model.select:
        check_subsets(design, where["select"])
    hypotheses = tuple(equations(design, joint, where["hypotheses"]) for joint in model.hypotheses)
    functions = {
        label: function_of_coefficients(design, stated, spec.located("models", name, "estimates", label))
        for label, stated in model.estimates.items()
    }
    scenarios = {
        label: changed_rows(design, stated, spec.located("models", name, "scenarios", label))
        for label, stated in model.scenarios.items()
    }
    rows = [
        listed_row(design, row, design_spec.weights, f"{where['predict']}, row {number}")
        for number, row in enumerate(model.listed_rows, 1)
    ]
    if model.file_of_rows and len(file := new_rows_of_group(design.table, name, spec.by)):
        rows.append(rows_of_file(design, file, design_spec.weights, where["predict"]))
    return CheckedModel(name, design_spec, design, errors, hypotheses, functions, scenarios, tuple(rows))


def _fit_models(
    spec: Spec, plans: list[CheckedModel], figures: bool
) -> tuple[dict[str, ModelResults], tuple[Comparison, ...]]:
    """Each model, and the test of each against the one before it where they are nested."""
    models: dict[str, ModelResults] = {}
    comparisons, earlier = [], []
    for asked in plans:
        cov = _estimated(spec, asked)
        # The estimator may have set rows aside.
        plan = _checked(spec, asked.name, asked.design_spec, cov.fitted.design)
        earlier.append(plan)
        sample = next(number for number, other in enumerate(earlier) if _comparable(spec, plan, other))
        previous = models[earlier[-2].name] if models else None
        models[plan.name] = _model(spec, plan, cov, sample, figures)
        alike = previous and (previous.sample, previous.estimator) == (sample, models[plan.name].estimator)
        larger = previous and alike and previous.fit.rank < cov.fitted.parameters()
        if larger and (test := inference.nested_test(earlier[-2].design, cov)):
            comparisons.append(Comparison(**vars(test), restricted=earlier[-2].name, full=plan.name))
        # A fit holds several vectors as long as the data.
        del cov
    return models, tuple(comparisons)


@quiet
def fit_model(spec: Spec, plan: CheckedModel) -> Fitted:
    name = spec.models[plan.name].estimator
    try:
        fitted: Fitted = ESTIMATORS[name].function(name)(plan.design)
    except DataError as error:
        raise DataError(f"{plan.design_spec.where}: {error}") from None
    return fitted


def _estimated(spec: Spec, plan: CheckedModel) -> Covariance:
    fitted = fit_model(spec, plan)
    try:
        return covariance(fitted, plan.errors)
    except DataError as error:
        raise DataError(f"{plan.design_spec.where}: {error}") from None


def _comparable(spec: Spec, one: CheckedModel, other: CheckedModel) -> bool:
    """Whether the two have the same kind of likelihood, response, weights and rows. Logit and probit may have."""
    kinds = {ESTIMATORS[spec.models[plan.name].estimator].response for plan in (one, other)}
    first, second = ((plan.design_spec.terms.response, plan.design_spec.weights) for plan in (one, other))
    return len(kinds) == 1 and first == second and one.design.same_rows(other.design)


def _model(spec: Spec, plan: CheckedModel, cov: Covariance, sample: int, figures: bool) -> ModelResults:
    model, fitted, design = spec.models[plan.name], cov.fitted, cov.fitted.design
    return ModelResults(
        formula=model.formula.text,
        filter=model.filter.text if model.filter else None,
        estimator=model.estimator,
        response=design.response.name,
        weights=plan.design_spec.weights,
        errors=cov.errors,
        dropped=design.dropped,
        coefficients=inference.coefficients(cov, spec.confidence),
        references=design.references,
        aliased=inference.aliases(fitted),
        fit=inference.summary(cov),
        anova=inference.anova(cov),
        columns=design.columns,
        outcome=design.response.parts[0],
        log_base=effects.log_base(design.response.node),
        unlogged=unlogged(fitted),
        sample=sample,
        binary_response=design.has_binary_response,
        hypotheses=tuple(hypothesis(cov, stated) for stated in plan.hypotheses) or None,
        estimates={label: estimate(cov, one, spec.confidence) for label, one in plan.estimates.items()} or None,
        scenarios={label: scenario(cov, one, spec.confidence) for label, one in plan.scenarios.items()} or None,
        **(fitted.details(cov, spec.confidence) if fitted.details else {}),
        **_sections(spec, plan, cov, figures),
    )


def _sections(spec: Spec, plan: CheckedModel, cov: Covariance, figures: bool) -> dict[str, Any]:
    """The fields of a model's results that belong to one section each."""
    model, confidence, fitted = spec.models[plan.name], spec.confidence, cov.fitted
    entry, diagnosis, diagnosed = ESTIMATORS[model.estimator], Diagnosis(fitted), plan.name in spec.diagnosed
    found: dict[str, Any] = {"plots": {}}
    if {"summary", "models", "diagnostics"}.intersection(spec.sections):
        found["controls"] = drivers.controls(fitted.design, spec.focus)
    if "summary" in spec.sections and (diagnosed or not spec.diagnosed):
        found["drivers"] = drivers.drivers(cov, confidence, found["controls"])
        if diagnosed and "assumptions" in entry.parts:
            found["assumptions"] = assumptions(
                diagnosis, plan.errors, confidence, spec.data.time is not None, found["controls"]
            )
    if diagnosed and "collinearity" in entry.parts and {"summary", "diagnostics"}.intersection(spec.sections):
        found["collinearity"] = collinearity(fitted, found["controls"])
    if "walkthrough" in spec.sections and "matrices" in entry.parts:
        found["matrices"] = matrices(cov)
    if "walkthrough" in spec.sections and "newton_step" in entry.parts:
        found["newton_step"] = newton_step(fitted)
    if "walkthrough" in spec.sections:
        found["steps"] = steps(cov, has_matrices="matrices" in entry.parts)
    if "diagnostics" in spec.sections and diagnosed:
        found["within"] = within_variation(fitted)
        found["tests"] = {name: diagnosis.test(name) for name in spec.tests if name in entry.tests}
        found["influence"] = influence(diagnosis.rows) if "influence" in entry.parts else None
        if figures:
            wanted = [name for name in spec.figures if name in entry.figures]
            found["plots"], found["undrawn"] = diagnostic_panels(diagnosis, wanted)
    if "selection" in spec.sections and model.select:
        found["selection"] = {method: select(fitted.kernel, method) for method in model.select}
    if "predictions" in spec.sections:
        found["predictions"] = (
            tuple(one for rows in plan.new_rows for one in predictions(cov, rows, confidence)) or None
        )
        found["new_rows"] = next((rows.file.origin for rows in plan.new_rows if rows.file), None)
        if model.effects:
            found["effects"] = effects.marginal_effects(cov, confidence)
            if figures and (panels := effects.effect_panels(cov, confidence)):
                found["plots"]["effects"] = panels
    return found


def _described(spec: Spec, table: Table, plans: Iterable[CheckedModel]) -> list[str]:
    if spec.variables == "all":
        return _ordinary_columns(spec, table)
    if spec.variables is None:
        # As log(x) is described by x, so is lag(x).
        sources = {name: names_in(node) for name, node in table.implicit_columns.items()}
        used = (name for plan in plans for name in plan.design_spec.terms.columns)
        return list(dict.fromkeys(source for name in used for source in sources.get(name, [name])))
    return list(dict.fromkeys(_resolve(spec, table, name, "variables") for name in spec.variables))


def _descriptions(spec: Spec, table: Table, names: list[str], figures: bool) -> dict[str, Any]:
    """The fields of the results that describe the data. Dates have none."""
    numbers = {name: column.values for name in names if isinstance(column := table[name], Numbers)}
    found: dict[str, Any] = {}
    if "descriptives" in spec.sections:
        found["descriptives"] = {name: describe.describe(values, spec.confidence) for name, values in numbers.items()}
        factors = {name: column for name in names if isinstance(column := table[name], Categories)}
        found["categories"] = {name: describe.count_levels(column) for name, column in factors.items()}
        found |= _over_time(spec, table, numbers, figures)
    if "correlation" in spec.sections and len(numbers) > 1:
        rows = dict(zip(numbers, describe.correlations(list(numbers.values())).tolist(), strict=True))
        found["correlation"] = {name: dict(zip(numbers, row, strict=True)) for name, row in rows.items()}
        found["constant"] = tuple(name for name, row in found["correlation"].items() if np.isnan(row[name]))
    return found


def _over_time(spec: Spec, table: Table, numbers: dict[str, Array], figures: bool) -> dict[str, Any]:
    """The fields of the results that describe a series or a panel."""
    if (timeline := table.timeline) is None or spec.data.time is None:
        return {}
    keys = [table.resolve(name) for name in (spec.data.time, spec.data.panel) if name]
    columns = {name: values for name, values in numbers.items() if name not in keys}
    found: dict[str, Any] = {}
    if timeline.units is not None:
        found["variation"] = {name: over_time.variation(values, timeline.units) for name, values in columns.items()}
    if figures:
        found["courses"] = over_time.courses(columns, timeline, table[spec.data.time])
    return found
