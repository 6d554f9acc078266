"""A spec and a table to Results: fit each model, and compute only what the spec's sections hold."""

from collections.abc import Collection
from typing import Any

from reportgen.catalog import ESTIMATORS
from reportgen.config.spec import Spec
from reportgen.data.prepare.evaluate import located
from reportgen.data.table import Table
from reportgen.descriptives import data_summary, described_columns, descriptions
from reportgen.results import ModelResults, Results
from reportgen.specification import CheckedModel, checked_model, checked_models, respelled
from reportgen.stats.arrays import all_whole, quiet
from reportgen.stats.covariance.sandwich import Covariance, covariance
from reportgen.stats.diagnostics.collinearity import collinearity
from reportgen.stats.diagnostics.diagnosis import Diagnosis, assumptions
from reportgen.stats.diagnostics.influence import influence
from reportgen.stats.diagnostics.within import within_variation
from reportgen.stats.fitted import Fitted
from reportgen.stats.inference import coefficients as inference
from reportgen.stats.inference import drivers, effects
from reportgen.stats.inference.estimates import estimate
from reportgen.stats.inference.hypotheses import hypothesis
from reportgen.stats.inference.predictions import predictions
from reportgen.stats.inference.scenarios import scenario
from reportgen.stats.plots.diagnostic import diagnostic_panels
from reportgen.stats.plots.scatter import scatter_panels
from reportgen.stats.results import Comparison
from reportgen.stats.selection.stepwise import select
from reportgen.stats.smearing import log_base, unlogged
from reportgen.stats.walkthrough.matrices import matrices, newton_step
from reportgen.stats.walkthrough.steps import steps


@quiet
def analyse(
    spec: Spec, table: Table, *, figures: bool, group: str | None = None, fit: Collection[str] | None = None
) -> Results:
    """Fit the models and describe the data. `figures` asks for the numbers behind the figures too.

    `group` is this table's value of the `by` column. `fit` names the models to fit, where not all are wanted; the
    others still decide the common rows and the variables.
    """
    all_models = checked_models(spec, table).values()
    described = described_columns(spec, table, all_models)
    wanted = [checked for checked in all_models if fit is None or checked.name in fit]
    models, comparisons = _fit_models(spec, wanted, figures)
    shows_scatter = figures and "scatter" in spec.sections
    scatter, omitted = scatter_panels(checked.design for checked in wanted) if shows_scatter else ({}, 0)
    return Results(
        data=data_summary(spec, table, group),
        confidence=spec.confidence,
        models=models,
        comparisons=comparisons,
        labels=table.labels | respelled(spec.labels, table),
        scatter=scatter,
        scatter_omitted=omitted,
        **descriptions(spec, table, described, figures),
    )


def _fit_models(
    spec: Spec, wanted: list[CheckedModel], figures: bool
) -> tuple[dict[str, ModelResults], tuple[Comparison, ...]]:
    """Each model, and the test of each against the one before it where they are nested."""
    models: dict[str, ModelResults] = {}
    comparisons, earlier = [], []
    for asked in wanted:
        fitted = fit_model(spec, asked)
        with located(asked.design_spec.where):
            cov = covariance(fitted, asked.errors)
        # The estimator may have set rows aside.
        checked = checked_model(spec, asked.name, asked.design_spec, fitted.design)
        earlier.append(checked)
        sample = next(number for number, other in enumerate(earlier) if _comparable(spec, checked, other))
        models[checked.name] = _model_results(spec, checked, cov, sample, figures)
        may_nest = len(earlier) > 1 and _may_nest(models[earlier[-2].name], models[checked.name])
        if may_nest and (test := inference.nested_test(earlier[-2].design, cov)):
            comparisons.append(Comparison(**vars(test), restricted=earlier[-2].name, full=checked.name))
        # A fit holds several vectors as long as the data.
        del fitted, cov
        projection = asked.design.absorbed
        if projection and not any(later.design.absorbed is projection for later in wanted[len(models) :]):
            projection.forget()
    return models, tuple(comparisons)


def _may_nest(small: ModelResults, large: ModelResults) -> bool:
    return (small.sample, small.estimator) == (large.sample, large.estimator) and small.fit.rank < large.fit.rank


@quiet
def fit_model(spec: Spec, checked: CheckedModel) -> Fitted:
    name = spec.models[checked.name].estimator
    with located(checked.design_spec.where):
        fitted: Fitted = ESTIMATORS[name].function(name)(checked.design)
    return fitted


def _comparable(spec: Spec, one: CheckedModel, other: CheckedModel) -> bool:
    """Whether two models share their rows, response, weights and kind of likelihood. Logit and probit are one kind."""
    kinds = {ESTIMATORS[spec.models[checked.name].estimator].response for checked in (one, other)}
    first, second = ((checked.design_spec.terms.response, checked.design_spec.weights) for checked in (one, other))
    return len(kinds) == 1 and first == second and one.design.same_rows(other.design)


def _model_results(spec: Spec, checked: CheckedModel, cov: Covariance, sample: int, figures: bool) -> ModelResults:
    model, fitted, design = spec.models[checked.name], cov.fitted, cov.fitted.design
    return ModelResults(
        formula=model.formula.text,
        filter=model.filter.text if model.filter else None,
        estimator=model.estimator,
        response=design.response.name,
        weights=checked.design_spec.weights,
        errors=cov.errors,
        dropped=design.dropped,
        coefficients=inference.coefficients(cov, spec.confidence),
        references=design.references,
        aliased=inference.aliases(fitted),
        fit=inference.summary(cov),
        anova=inference.anova(cov),
        columns=design.columns,
        outcome=design.response.parts[0],
        log_base=log_base(design.response.node),
        unlogged=unlogged(fitted),
        sample=sample,
        binary_response=design.has_binary_response,
        poisson_of_amounts=model.family == "poisson" and not all_whole(design.responses),
        hypotheses=tuple(hypothesis(cov, stated) for stated in checked.hypotheses) or None,
        estimates={label: estimate(cov, one, spec.confidence) for label, one in checked.estimates.items()} or None,
        scenarios={label: scenario(cov, one, spec.confidence) for label, one in checked.scenarios.items()} or None,
        **(fitted.details(cov, spec.confidence) if fitted.details else {}),
        **_section_fields(spec, checked, cov, figures),
    )


def _section_fields(spec: Spec, checked: CheckedModel, cov: Covariance, figures: bool) -> dict[str, Any]:
    """The fields of a model's results that belong to one section each."""
    model, confidence, fitted, sections = spec.models[checked.name], spec.confidence, cov.fitted, set(spec.sections)
    entry, diagnosis, diagnosed = ESTIMATORS[model.estimator], Diagnosis(fitted), checked.name in spec.diagnosed
    controls = drivers.controls(fitted.design, spec.focus) if sections & {"summary", "models", "diagnostics"} else ()
    fields: dict[str, Any] = {"controls": controls, "plots": {}}
    if "summary" in sections and (diagnosed or not spec.diagnosed):
        fields["drivers"] = drivers.drivers(cov, confidence, controls)
        if diagnosed and "assumptions" in entry.parts:
            fields["assumptions"] = assumptions(diagnosis, cov.choice, confidence, spec.data.time is not None, controls)
    if diagnosed and "collinearity" in entry.parts and sections & {"summary", "diagnostics"}:
        fields["collinearity"] = collinearity(fitted, controls)
    if "walkthrough" in sections:
        fields["matrices"] = matrices(cov) if "matrices" in entry.parts else None
        fields["newton_step"] = newton_step(fitted) if "newton_step" in entry.parts else None
        fields["steps"] = steps(cov, has_matrices="matrices" in entry.parts)
    if "diagnostics" in sections and diagnosed:
        fields["within"] = within_variation(fitted)
        fields["tests"] = {name: diagnosis.test(name) for name in spec.tests if name in entry.tests}
        fields["influence"] = influence(diagnosis.rows) if "influence" in entry.parts else None
        if figures:
            wanted = [name for name in spec.figures if name in entry.figures]
            fields["plots"], fields["undrawn"] = diagnostic_panels(diagnosis, wanted)
    if "selection" in sections and model.select:
        fields["selection"] = {method: select(fitted.kernel, method) for method in model.select}
    if "predictions" in sections:
        predicted = tuple(prediction for rows in checked.new_rows for prediction in predictions(cov, rows, confidence))
        fields["predictions"] = predicted or None
        fields["new_rows"] = next((rows.file.origin for rows in checked.new_rows if rows.file), None)
        # A binary model's coefficients do not show the percentage points that page one gives.
        if model.effects or (entry.response == "binary" and "drivers" in fields):
            fields["effects"] = effects.marginal_effects(cov, confidence)
        if model.effects and figures and (panels := effects.effect_panels(cov, confidence)):
            fields["plots"]["effects"] = panels
    return fields
