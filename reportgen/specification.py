"""Each model of a config, checked against the table and turned into a design. Nothing is fitted here."""

from dataclasses import dataclass, replace

from reportgen.catalog import ESTIMATORS, ErrorChoice
from reportgen.config.spec import Spec
from reportgen.data.new_rows import new_rows_of_group
from reportgen.data.prepare.evaluate import located
from reportgen.data.prepare.filters import kept_rows
from reportgen.data.prepare.time_order import check_one_row_a_period
from reportgen.data.table import Numbers, Table, matching
from reportgen.data.tidy.cells import text_of
from reportgen.data.tidy.numerals import parse_number
from reportgen.errors import ConfigError, DataError
from reportgen.expressions.expression import Expression
from reportgen.expressions.syntax import ExpressionError
from reportgen.stats.design.matrix import Design
from reportgen.stats.design.memory import check_memory
from reportgen.stats.design.new_rows import NewRows, listed_row, rows_of_file
from reportgen.stats.design.sample import DesignSpec, complete_rows, make_design
from reportgen.stats.inference.estimates import function_of_coefficients
from reportgen.stats.inference.hypotheses import Equations, equations
from reportgen.stats.inference.scenarios import Changed, changed_rows
from reportgen.stats.selection.subsets import check_subsets


@dataclass(frozen=True)
class CheckedModel:
    """A model that has passed every check, and is ready to fit."""

    name: str
    design_spec: DesignSpec
    design: Design
    errors: ErrorChoice
    hypotheses: tuple[Equations, ...]
    estimates: dict[str, Expression]
    scenarios: dict[str, Changed]
    new_rows: tuple[NewRows, ...]


def checked_models(spec: Spec, table: Table) -> dict[str, CheckedModel]:
    """Every model's design. Those with the same absorbed effects on the same rows share one projection."""
    design_specs = {name: _design_spec(spec, name, table) for name in spec.models}
    common = complete_rows(design_specs.values(), table) if spec.sample == "common" else None
    models: dict[str, CheckedModel] = {}
    for name, design_spec in design_specs.items():
        design = make_design(design_spec, table, common)
        refitted = "summary" in spec.sections and name in spec.diagnosed
        check_memory(design, design_spec.response, refitted, design_spec.where)
        for other in models.values():
            if design.same_effects(other.design):
                design = replace(design, absorbed=other.design.absorbed)
        models[name] = checked_model(spec, name, design_spec, design)
    return models


def _design_spec(spec: Spec, name: str, table: Table) -> DesignSpec:
    model, keys, label = spec.models[name], ("models", name), spec.data.row_label
    try:
        others = ordinary_columns(spec, table)
        terms = model.formula.expand(others, lambda column: located_column(spec, table, column, *keys, "formula"))
    except ExpressionError as error:
        raise ConfigError(f"{spec.located(*keys, 'formula')}: {error}") from None
    return DesignSpec(
        terms,
        weights=located_column(spec, table, model.weights, *keys, "weights") if model.weights else None,
        clusters=tuple(located_column(spec, table, column, *keys, "se") for column in model.clusters),
        references=_numeric_references(spec, table),
        selected=kept_rows(model.filter.node, table, spec.located(*keys, "filter")) if model.filter else None,
        row_label=located_column(spec, table, label, "data", "row_label") if label else None,
        response=ESTIMATORS[model.estimator].response,
        where=spec.located(*keys),
    )


def checked_model(spec: Spec, name: str, design_spec: DesignSpec, design: Design) -> CheckedModel:
    model = spec.models[name]
    where = {key: spec.located("models", name, key) for key in ("se", "select", "hypotheses", "predict")}
    errors = replace(model.errors, clusters=design_spec.clusters)
    if errors.entry.pairs == "rows":
        check_one_row_a_period(design.table, spec, f"{where['se']}: {errors.kind}", design.locate())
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


def located_column(spec: Spec, table: Table, column: str, *keys: str) -> str:
    """The table's spelling of a column that the config names under these keys."""
    with located(spec.located(*keys)):
        return table.resolve(column)


def respelled(by_column: dict[str, str], table: Table) -> dict[str, str]:
    """The mapping with its keys in the table's spelling. A key that is no column, such as a term, stays as it is."""
    matches = {name: matching(name, table.columns) for name in by_column}
    return {matches[name][0] if len(matches[name]) == 1 else name: value for name, value in by_column.items()}


def _numeric_references(spec: Spec, table: Table) -> dict[str, str]:
    """The reference level of each numeric column, as factor() spells it."""
    references = respelled(spec.data.reference, table).items()
    return {
        name: text_of(parse_number(text, "."))
        for name, text in references
        if isinstance(table.columns.get(name), Numbers)
    }


def ordinary_columns(spec: Spec, table: Table) -> list[str]:
    """What `.` and `variables: all` stand for: not `by` or `panel`, nor text or dates that only name or order rows."""
    keys = (spec.data.row_label, spec.data.time)
    key_columns = [column for name in keys if name for column in matching(name, table.columns)]
    excluded = [name for name in key_columns if not isinstance(table[name], Numbers)]
    excluded += [column for name in (spec.by, spec.data.panel) if name for column in matching(name, table.columns)]
    return [name for name in table.columns if name not in excluded and name not in table.implicit_columns]
