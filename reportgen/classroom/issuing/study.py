"""The config and the data, cut down to the models that the questions name and the columns that those need.

Keys are computed from this alone, so that whatever is asked can be had from data.csv.
"""

import contextlib
import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from reportgen.catalog import ESTIMATORS, TESTS
from reportgen.classroom.paths import QuestionError, first_key
from reportgen.config.assignment import BY_HAND, TOPICS, Assignment
from reportgen.config.data import Data
from reportgen.config.model import Model
from reportgen.config.nightly import Require
from reportgen.config.spec import Diagnostics, Spec
from reportgen.data.mentions import mentions
from reportgen.data.prepare.derive import with_derived
from reportgen.data.prepare.filters import with_references
from reportgen.data.table import Table, as_categories, matching
from reportgen.errors import ConfigError, suggest
from reportgen.expressions.syntax import names_in
from reportgen.specification import CheckedModel, checked_models

DEFINING_KEYS = ("formula", "family", "filter", "weights", "se")
"""The keys that make a model what it is. The others ask things of it."""
_MOST_NEW_ROWS = 100
_DESCRIPTIONS = ("descriptives", "categories", "variation", "correlation")
_SECTIONS = {
    "matrices": "walkthrough",
    "selection": "selection",
    **dict.fromkeys(("tests", "collinearity", "influence", "within"), "diagnostics"),
    **dict.fromkeys(("predictions", "effects"), "predictions"),
    **dict.fromkeys(("descriptives", "categories", "variation"), "descriptives"),
    "correlation": "correlation",
}
"""The section that a part of the results is computed for."""
_OPTIONS = {"predictions": "predict", "selection": "select"}
_OPTIONS |= {key: key for key in ("hypotheses", "estimates", "scenarios")}
"""The model's key that a part of the results comes from. It is dropped where no question needs it."""


@dataclass(frozen=True)
class Study:
    spec: Spec
    assignment: Assignment
    table: Table
    """The rows that samples are drawn from, with the columns of data.csv."""
    by_hand: str | None
    """The model that the matrix questions are about, if there are any."""
    other_models: dict[str, Model]
    """All the config's models, any of which a student may fit by mistake."""
    is_ready_made: bool = False
    """Whether the table already has every column, lags included."""

    def prepared(self, table: Table) -> Table:
        """The table with its derived columns, made from these rows alone: a lag or a mean sees no others."""
        if self.is_ready_made or not self.spec.definitions:
            return table
        return with_references(with_derived(table, self.spec), self.spec)


def make_study(spec: Spec, assignment: Assignment, table: Table) -> Study:
    topics = {question.ask for question in assignment.asked}
    has_paths = bool(topics - set(TOPICS))
    by_hand = None
    if topics & set(BY_HAND) or not has_paths:
        by_hand = assignment.model or list(spec.models)[-1]
        _check_by_hand(spec, by_hand)
    trimmed = _trimmed_spec(spec, assignment, by_hand)
    checked = checked_models(trimmed, table)
    if by_hand:
        table = table.take(checked[by_hand].design.locate())
    elif table.timeline is None:
        used = [np.arange(len(table))[model.design.locate()] for model in checked.values()]
        table = table.take(np.unique(np.concatenate(used)))

    if by_hand and "prediction" in topics and not trimmed.models[by_hand].predict:
        model = replace(trimmed.models[by_hand], predict=(_median_row(table, checked[by_hand]),))
        trimmed = replace(trimmed, models=trimmed.models | {by_hand: model})
        checked = checked_models(trimmed, table)
    if by_hand and not has_paths and assignment.columns == "used":
        return _ready_made(trimmed, assignment, table, checked[by_hand])
    csv_spec, columns = _for_data_csv(trimmed, table, checked.values(), assignment.columns == "all")
    table = Table({name: table[name] for name in columns}, table.rows, table.origin, table.labels, table.timeline)
    return Study(csv_spec, assignment, table, by_hand, spec.models)


def _ready_made(spec: Spec, assignment: Assignment, table: Table, checked: CheckedModel) -> Study:
    """The study for matrix questions alone: data.csv has just the formula's columns, and a row for each row of X."""
    model = spec.models[checked.name]
    columns = {
        name: table[name] for name in (*checked.design_spec.terms.columns, *map(table.resolve, model.formula.columns))
    }
    rows = _new_rows(checked.name, model, table, columns) if model.file_of_rows else ()
    model = replace(model, filter=None, predict=rows or tuple(row.predictors for row in checked.new_rows))
    csv_spec = replace(spec, models={checked.name: model}, data=Data(reference=spec.data.reference), by=None)
    table = Table(columns, table.rows, table.origin, table.labels, table.timeline)
    return Study(csv_spec, assignment, table, checked.name, {}, is_ready_made=True)


def _check_by_hand(spec: Spec, name: str) -> None:
    model = spec.models[name]
    if model.weights or not ESTIMATORS[model.estimator].is_ordinary or model.errors.entry.is_robust:
        raise ConfigError(
            f'{spec.where("models", name)}: the matrix questions are ordinary least squares by hand, and "{name}" has '
            "weights, robust errors or another estimator. Name a model without them in assignment.model, or ask for "
            f"its results by their paths, as in models.{name}.fit.n."
        )


@contextlib.contextmanager
def in_question(spec: Spec, number: int, ask: str) -> Iterator[None]:
    """Gives a fault its question, counted from 1, and that question's file and line."""
    try:
        yield
    except QuestionError as error:
        where = spec.where("assignment", "questions", str(number))
        raise ConfigError(f"{where}: {'assignment.questions: ' if spec.file else ''}{ask}: {error}") from None


def _trimmed_spec(spec: Spec, assignment: Assignment, by_hand: str | None) -> Spec:
    """The config with only the models, options, tests and sections that some question needs."""
    # For each model, the parts of its results that are asked about: fit, tests, predictions and so on.
    parts: dict[str, set[str]] = {}
    tests: list[str] = []
    if by_hand:
        parts[by_hand] = {"matrices", "tests"}
        tests.append("breusch_pagan")
        if any(asked.ask == "prediction" for asked in assignment.asked):
            parts[by_hand].add("predictions")
    roots = set()
    paths = {number: asked.ask for number, asked in enumerate(assignment.asked, 1) if asked.ask not in TOPICS}
    for number, path in paths.items():
        with in_question(spec, number, path):
            if not re.search(r"[.\[]", path):
                raise QuestionError(f"this is neither a topic nor a path into the results.{suggest(path, TOPICS)}")
            root, rest = first_key(path, ("models", "comparisons", "data", *_DESCRIPTIONS))
            roots.add(root)
            if root == "models":
                name, rest = first_key(rest, spec.models)
                part, rest = first_key(rest, [re.split(r"[.\[]", rest)[0].lower()])
                parts.setdefault(name, set()).add(part)
                if part == "tests":
                    tests.append(first_key(rest, TESTS)[0])
    if "breusch_pagan" in tests:
        # R and Python give Koenker's form under this name.
        tests.append("koenker")
    if not parts or roots - {"models"}:
        parts = {name: parts.get(name, set()) for name in spec.models}
    wanted = roots.union(*parts.values())
    diagnosed = tuple(name for name in parts if "diagnostics" in map(_SECTIONS.get, parts[name]))
    sections: Any = tuple(dict.fromkeys(section for part, section in _SECTIONS.items() if part in wanted))
    return replace(
        spec,
        models={name: _with_options(model, parts[name]) for name, model in spec.models.items() if name in parts},
        variables=spec.variables if roots & set(_DESCRIPTIONS) else (),
        sections=sections,
        diagnostics=Diagnostics(diagnosed, tuple(dict.fromkeys(tests))),
    )


def _with_options(model: Model, parts: set[str]) -> Model:
    blank = Model(model.formula)
    unused = {key: getattr(blank, key) for part, key in _OPTIONS.items() if part not in parts}
    return replace(model, effects="effects" in parts, **unused)


def _for_data_csv(spec: Spec, table: Table, checked: Iterable[CheckedModel], every: bool) -> tuple[Spec, list[str]]:
    """The config as it would be for data.csv, and that file's columns: `every` one of the source, or those used."""
    # New rows and scenarios are in terms of the source's columns, so students must make the derived ones follow.
    students_derive = every or any(model.predict or model.scenarios for model in spec.models.values())
    data = Data(panel=spec.data.panel, time=spec.data.time, step=spec.data.step)
    if every:
        data = replace(data, row_label=spec.data.row_label)
    bare = replace(spec, data=data, require=Require(), labels={}, by=spec.by if every else None)
    names = [name for model in checked for name in model.design_spec.terms.columns]
    names += [mention.name for mention in mentions(bare) if matching(mention.name, table.columns)]
    if every or spec.variables == "all":
        names = [*table.source_columns, *names]
    used = dict.fromkeys(map(table.resolve, names))
    derive = {}
    for name, expression in reversed(spec.data.derive.items()) if students_derive else ():
        if table.resolve(name) in used:
            derive[name] = expression
            used |= dict.fromkeys(map(table.resolve, names_in(expression.node)))
    types = {name: kind for name, kind in spec.data.types.items() if matching(name, derive)}
    reference = {name: level for name, level in spec.data.reference.items() if matching(name, used)}
    data = replace(data, derive=dict(reversed(derive.items())), types=types, reference=reference)
    for_csv = replace(bare, data=data, labels=spec.labels)
    models = {
        name: replace(model, predict=_new_rows(name, model, table, used)) for name, model in for_csv.models.items()
    }
    return replace(for_csv, models=models), [name for name in used if not matching(name, for_csv.definitions)]


def _new_rows(name: str, model: Model, table: Table, columns: Collection[str]) -> tuple[dict[str, str], ...]:
    """The rows to predict, as a list even where they came in a file, and without what only another model uses."""
    rows = model.listed_rows
    if model.file_of_rows:
        file = table.new_rows[name]
        places = range(min(len(file), _MOST_NEW_ROWS))
        rows = tuple({column: file[column].text(at) for column in file.source_columns} for at in places)
    return tuple({column: text for column, text in row.items() if matching(column, columns)} for row in rows)


def _median_row(table: Table, checked: CheckedModel) -> dict[str, str]:
    """The middle row in the inputs' order. A real row is valid in any function, and keeps any exact dependency."""
    inputs = checked.design.inputs
    order = np.lexsort(np.array([*(as_categories(table[name]).codes for name in inputs), table.rows][::-1]))
    return {name: table[name].text(order[len(order) // 2]) for name in inputs}
