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
"""`formula` is any name in one, until it is expanded to a `value`, a `factor` or what the `dot` stands for.
`expression` is a filter's or a derived column's input. A `group` tells rows apart, as a cluster or a join's key does.
A `setting`, such as a label, only describes the column. A name in a scenario's value is a `possible` column, as it may
be a level; so is one in a row to predict, which may be a lag."""


class Mention(NamedTuple):
    name: str
    keys: tuple[str, ...]
    use: Use


def mentions(spec: Spec) -> Iterator[Mention]:
    """Formulas come first, since their spelling names the terms."""
    data, fresh = spec.data, spec.require.fresh
    for name, model in spec.models.items():
        yield from _each(model.formula.columns, "formula", "models", name, "formula")
    for name, model in spec.models.items():
        yield from _each([model.weights], "value", "models", name, "weights")
    yield from _each(spec.variables if isinstance(spec.variables, tuple) else (), "value", "variables")
    for node, keys in (*spec.definitions.values(), *spec.filters):
        yield from _in_expression(node, keys)
    for name, model in spec.models.items():
        for title, changes in model.scenarios.items():
            yield from _in_scenario(changes, ("models", name, "scenarios", title))
        yield from _each(chain(*model.listed_rows), "possible", "models", name, "predict")
    yield from _each([data.time], "time", "data", "time")
    yield from _each([data.panel], "group", "data", "panel")
    for name, model in spec.models.items():
        yield from _each(model.clusters, "group", "models", name, "se", "cluster")
    yield from _each([fresh.column] if fresh else [], "time", "require", "fresh", "column")
    yield from _each([data.row_label], "group", "data", "row_label")
    yield from _each([spec.by], "group", "by")
    for number, join in enumerate(data.join, 1):
        yield from _each(join.pairs, "group", "data", "join", str(number))
        yield from _each(join.pairs, "expression", "data", "join", str(number))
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


def _each(names: Iterable[str | None], use: Use, *keys: str) -> Iterator[Mention]:
    return (Mention(name, keys, use) for name in names if name)


def _in_expression(node: Node, keys: tuple[str, ...], use: Use = "expression") -> Iterator[Mention]:
    yield from _each(names_in(node), use, *keys)
    yield from _each(_plain(call.operands[0] for call in calls(node, *DATE_PARTS)), "time", *keys)
    for given in map(arguments, calls(node, *SUMMARIES)):
        yield from _each(_plain(listed(given["by"]) if "by" in given else ()), "group", *keys)


def _in_scenario(changes: Mapping[str, str], keys: tuple[str, ...]) -> Iterator[Mention]:
    yield from _each(changes, "expression", *keys)
    for text in changes.values():
        with suppress(ExpressionError):
            yield from _in_expression(parse_expression(text).node, keys, "possible")


def _plain(nodes: Iterable[Node]) -> list[str]:
    return [node.name for node in nodes if isinstance(node, Name)]
