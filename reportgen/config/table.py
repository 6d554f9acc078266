"""The keys that set the table of models, and how the terms that they name are matched."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain
from typing import Annotated, Literal, TypeAlias

from reportgen.catalog import ESTIMATORS, STATISTICS
from reportgen.config.keys import Between, Conflicts, Parsed, Probability, key
from reportgen.config.model import Model
from reportgen.errors import suggest
from reportgen.expressions.formula import parse_formula, term_name
from reportgen.expressions.hypothesis import INTERCEPT
from reportgen.expressions.syntax import ExpressionError, names_in, show, term_key

StatisticName: TypeAlias = Literal[STATISTICS]  # type: ignore[valid-type]
_LEVEL = re.compile(r"\[.*?\](?=\s*(?::|$))")


def _latex_label(text: str) -> str:
    if forbidden := re.search(r"[\\{}%#~^$&\x00-\x1f]", text):
        raise ValueError(f"a LaTeX label cannot hold {forbidden[0]!r}. Use letters, digits, : and -, as in tab:demand.")
    return text


@dataclass(frozen=True)
class TableStyle:
    digits: Annotated[int, Between(0, 12)] | None = key(
        "Decimal places of the estimates; by default three, but no more than four digits of the standard error.", None
    )
    stars: tuple[Probability, ...] = key("The p-values that earn one, two and three stars.", (0.05, 0.01, 0.001))
    under: Literal["std_error", "interval"] = key("What stands under each estimate.", "std_error")
    hide: tuple[str, ...] = key("Terms to fold into one row each.", ())
    keep: tuple[str, ...] = key("The only terms to show, in this order.", ())
    stats: tuple[StatisticName, ...] | None = key("The statistics to show, in order; by default all that apply.", None)
    caption: str | None = key("The table's caption.", None)
    label: Annotated[str, Parsed(_latex_label)] | None = key("What a LaTeX paper's \\ref calls the table.", None)
    notes: tuple[str, ...] = key("Your own notes, after the table's.", ())
    groups: dict[str, tuple[str, ...]] = key("Headings over the columns, each with its models.", {})

    def conflicts(self, models: Mapping[str, Model]) -> Conflicts:
        """Each key that the models rule out, and why. What `.` stands for is known only once the data are read."""
        grouped: dict[str, str] = {}
        for heading, members in self.groups.items():
            if not members:
                yield ("groups", heading), "it has no model. Name some, or remove the heading."
            for name in members:
                if name not in models:
                    yield ("groups", heading), f'there is no model "{name}".{suggest(name, models)}'
                elif name in grouped:
                    yield ("groups", heading), f'"{name}" is already under "{grouped[name]}". Name each model once.'
                grouped[name] = heading
        entries = [ESTIMATORS[model.estimator] for model in models.values()]
        possible = [name for name in STATISTICS if any(name in entry.statistics for entry in entries)]
        for name in self.stats or ():
            if name not in possible:
                yield ("stats",), f"{name} applies to none of these models. Use some of: {', '.join(possible)}."
        for name in self.keep:
            if term_key(name) in map(term_key, self.hide):
                yield ("keep",), f'"{name}" is under hide too. Remove it from one of them.'
        if not any(model.formula.has_dot for model in models.values()):
            yield from self.unknown_terms(models, ())

    def unknown_terms(self, models: Mapping[str, Model], columns: Sequence[str]) -> Conflicts:
        """The names under `hide` or `keep` that are in no model, and so would silently do nothing."""
        known = list(dict.fromkeys(name for model in models.values() for name in names_of_terms(model, columns)))
        keys = set(map(term_key, known))
        for name in self.hide:
            if keys.isdisjoint(term_keys(name)):
                yield ("hide",), f'no model has a term "{name}".{suggest(name, known)}'
        for name in self.keep:
            if keys.isdisjoint(term_keys(_LEVEL.sub("", name))) and term_key(name) != term_key(INTERCEPT):
                yield ("keep",), f'no model has a term "{name}".{suggest(name, [*known, INTERCEPT])}'


def names_of_terms(model: Model, columns: Sequence[str] = ()) -> Iterator[str]:
    """Whatever a config may call a term of the model, or a part of one. `.` stands for `columns`."""
    for term in model.formula.expand(columns).terms:
        yield from (term_name(term), *map(show, term), *names_in(*term))
    for names in other_names(model).values():
        yield from names


def other_names(model: Model) -> dict[str, list[str]]:
    """Each variable's `term_key`, with the columns in it, even inside a lag; and `event`, with its other names."""
    expanded, implicit = model.formula.expand(), model.formula.implicit_columns
    names = {}
    for variable in chain(*expanded.terms):
        columns = list(names_in(variable))
        for column in columns:
            if column in implicit:
                columns += names_in(implicit[column])
        names[term_key(show(variable))] = columns
    if expanded.event:
        names["event"] = ["event", f"event({show(expanded.event)})", *names_in(expanded.event)]
    return names


@cache
def term_keys(name: str) -> frozenset[str]:
    """The `term_key` of a name, and of each term that it is in a formula: `lag(x, 0:3)` is four."""
    try:
        terms = parse_formula(f"`the response` ~ {name}").expand().terms if "(" in name else ()
    except ExpressionError:
        terms = ()
    return frozenset(map(term_key, (name, *map(term_name, terms))))
