"""Every place where a config names a column, and what it uses the column for."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import chain
from typing import Literal, NamedTuple

from reportgen.config.spec import Spec
from reportgen.errors import ConfigError
from reportgen.expressions.expression import parse_expression
from reportgen.expressions.functions import DATE_PARTS, SUMMARIES, arguments, listed
from reportgen.expressions.syntax import ExpressionError, Name, Node, calls, function_of, names_in

Use = Literal["formula", "value", "factor", "dot", "expression", "time", "group", "setting", "possible"]
"""What the config does with a column:

- `formula`: any name in a formula. Once that is expanded, it is a `value`, a `factor`, or part of the `dot`.
- `expression`: an input of a filter or of a derived column.
- `time`: it is read as a date or a period.
- `group`: it tells rows apart, as a cluster or a join's key does.
- `setting`: it is only described, as by a label.
- `possible`: perhaps not a column. In a scenario's value it may be a level, and in a row to predict a lag.
"""


class Mention(NamedTuple):
    name: str
    keys: tuple[str, ...]
    use: Use


def mentions(spec: Spec) -> Iterator[Mention]:
    """Each mention of a column. Formulas come first, since their spelling names the terms."""
    data, fresh = spec.data, spec.require.fresh
    for name, model in spec.models.items():
        yield from _mentioned(model.formula.columns, "formula", "models", name, "formula")
    for name, model in spec.models.items():
        yield from _mentioned([model.weights], "value", "models", name, "weights")
    yield from _mentioned(spec.variables if isinstance(spec.variables, tuple) else (), "value", "variables")
    for node, keys in (*spec.definitions.values(), *spec.filters):
        yield from _in_expression(node, keys)
    for name, model in spec.models.items():
        for title, changes in model.scenarios.items():
            yield from _in_scenario(changes, ("models", name, "scenarios", title))
        yield from _mentioned(chain(*model.listed_rows), "possible", "models", name, "predict")
    yield from _mentioned([data.time], "time", "data", "time")
    yield from _mentioned([data.panel], "group", "data", "panel")
    for name, model in spec.models.items():
        yield from _mentioned(model.clusters, "group", "models", name, "se", "cluster")
    yield from _mentioned([fresh.column] if fresh else [], "time", "require", "fresh", "column")
    yield from _mentioned([data.row_label], "group", "data", "row_label")
    yield from _mentioned([spec.by], "group", "by")
    for number, join in enumerate(data.join, 1):
        yield from _mentioned(join.pairs, "group", "data", "join", str(number))
        yield from _mentioned(join.pairs, "expression", "data", "join", str(number))
    settings = {("labels",): spec.labels, ("data", "types"): data.types, ("data", "reference"): data.reference}
    for section, named in settings.items():
        yield from (Mention(name, (*section, name), "setting") for name in named)


def formula_uses(spec: Spec, columns: Sequence[str], resolve: Callable[[str], str]) -> Iterator[tuple[str, Use]]:
    """What each formula does with the columns that are left in it, once `.` stands for `columns`."""
    for title, model in spec.models.items():
        try:
            terms = model.formula.expand(columns, resolve)
        except ExpressionError as error:
            raise ConfigError(f"{spec.where('models', title, 'formula')}: models.{title}: {error}") from None
        written = set(map(resolve, model.formula.columns))
        for variable in chain(*terms.absorbed):
            yield from ((name, "group" if isinstance(variable, Name) else "value") for name in names_in(variable))
        if terms.event:
            yield from ((name, "time") for name in names_in(terms.event))
        for variable in {terms.response, *terms.variables}:
            use: Use = "factor" if function_of(variable) == "factor" else "value"
            yield from ((name, use if name in written else "dot") for name in names_in(variable))
            yield from ((name, use) for name, _, use in _in_expression(variable, ()) if use == "time")


def _mentioned(names: Iterable[str | None], use: Use, *keys: str) -> Iterator[Mention]:
    return (Mention(name, keys, use) for name in names if name)


def _in_expression(node: Node, keys: tuple[str, ...], use: Use = "expression") -> Iterator[Mention]:
    yield from _mentioned(names_in(node), use, *keys)
    yield from _mentioned(_bare_names(call.operands[0] for call in calls(node, *DATE_PARTS)), "time", *keys)
    for bound in map(arguments, calls(node, *SUMMARIES)):
        yield from _mentioned(_bare_names(listed(bound["by"]) if "by" in bound else ()), "group", *keys)


def _in_scenario(changes: Mapping[str, str], keys: tuple[str, ...]) -> Iterator[Mention]:
    yield from _mentioned(changes, "expression", *keys)
    for text in changes.values():
        with suppress(ExpressionError):
            yield from _in_expression(parse_expression(text).node, keys, "possible")


def _bare_names(nodes: Iterable[Node]) -> list[str]:
    return [node.name for node in nodes if isinstance(node, Name)]
