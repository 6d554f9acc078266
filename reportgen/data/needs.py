"""Which columns a config uses, and how."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from reportgen.config.spec import Spec
from reportgen.data.sources.source import Need
from reportgen.data.table import matching
from reportgen.errors import ConfigError, DataError, suggest
from reportgen.expressions.syntax import ExpressionError, Name, fold, function_of, names_in


class Mention(NamedTuple):
    name: str
    keys: tuple[str, ...]
    use: str
    """`formula`, `value`, `time`, `filter`, `code`, or `setting` where a key only describes the column."""


def mentions(spec: Spec) -> Iterator[Mention]:
    """Formulas come first, since their spelling names the terms."""
    data, fresh = spec.data, spec.require.fresh
    found: list[tuple[Sequence[str | None], tuple[str, ...], str]] = [
        (model.formula.columns, ("models", name, "formula"), "formula") for name, model in spec.models.items()
    ]
    for name, model in spec.models.items():
        found += [([model.weights], ("models", name, "weights"), "value")]
        found += [(model.clusters, ("models", name, "se", "cluster"), "code")]
    found += [
        (spec.variables if isinstance(spec.variables, tuple) else (), ("variables",), "value"),
        (names_in(data.filter.condition) if data.filter else (), ("data", "filter"), "filter"),
        ([data.time], ("data", "time"), "time"),
        ([fresh.column] if fresh else [], ("require", "fresh", "column"), "time"),
        ([data.row_label], ("data", "row_label"), "code"),
        ([spec.by], ("by",), "code"),
    ]
    for keys, named in (
        (("labels",), spec.labels),
        (("data", "types"), data.types),
        (("data", "reference"), data.reference),
    ):
        found += [([name], (*keys, name), "setting") for name in named]
    return (Mention(name, keys, use) for names, keys, use in found for name in names if name)


def expected_names(spec: Spec) -> list[str]:
    return list({fold(name): name for name, _, use in mentions(spec) if use != "setting"}.values())


@dataclass(frozen=True)
class Needs:
    """Called with a source's header, it gives the positions to read, in order."""

    spec: Spec
    source: str

    def __call__(self, header: Sequence[str]) -> dict[int, Need]:
        spec = self.spec
        position_of = self._positions(header)
        names: dict[int, str] = {}
        uses: dict[int, set[str]] = {}
        for name, _, use in mentions(spec):
            if use != "setting":
                names.setdefault(position_of[name], name)
                uses.setdefault(position_of[name], set()).add(use)
        named = set(names)
        if spec.variables == "all" or any(model.formula.has_dot for model in spec.models.values()):
            # A column with no name holds row numbers, or remarks in the margin.
            names = {position: name for position, name in enumerate(header) if name} | names
        for position, use in self._modelled(names, position_of):
            uses.setdefault(position, set()).add(use)
        types = {position_of[name]: kind for name, kind in spec.data.types.items() if name in position_of}
        needs = {
            position: Need(
                names[position], types.get(position) or self._kind(uses.get(position, set())), position in named
            )
            for position in sorted(names)
        }
        return self._without_repeats(needs, header)

    def _kind(self, uses: set[str]) -> str:
        if "time" in uses:
            return "time"
        if "value" in uses:
            return "any"
        if "code" in uses:
            return "code" if uses & {"filter", "factor", "dot"} or self.spec.variables == "all" else "category"
        if uses & {"filter", "factor", "dot"}:
            return "any"
        # What is left was named only to be removed from a formula, or came with `all`.
        return "extra" if self.spec.variables == "all" and not uses else "unused"

    def _modelled(self, names: dict[int, str], position_of: dict[str, int]) -> Iterator[tuple[int, str]]:
        """The columns that remain once each formula is expanded, and whether as values or as factors."""
        positions = {name: position for position, name in names.items()}
        for title, model in self.spec.models.items():
            try:
                terms = model.formula.expand(list(positions), lambda name: names[position_of[name]])
            except ExpressionError as error:
                raise ConfigError(f"{self.spec.where('models', title, 'formula')}: models.{title}: {error}") from None
            written = {position_of[name] for name in model.formula.columns}
            for variable in (variable for effects in terms.absorbed for variable in effects):
                uses = ("code", "factor") if isinstance(variable, Name) else ("value",)
                yield from ((positions[name], use) for name in names_in(variable) for use in uses)
            if terms.event:
                yield from ((positions[name], "time") for name in names_in(terms.event))
            for variable in {terms.response, *terms.variables}:
                for position in (positions[name] for name in names_in(variable)):
                    use = "factor" if function_of(variable) == "factor" else "value"
                    yield position, use if position in written else "dot"

    def _positions(self, header: Sequence[str]) -> dict[str, int]:
        found, faults = {}, {}
        places: dict[str, int] = {name: position for position, name in reversed(list(enumerate(header)))}
        for name, keys, use in mentions(self.spec):
            candidates = [name] if name in places else matching(name, header)
            if len(set(candidates)) == 1:
                found[name] = places[candidates[0]]
            elif candidates:
                listed = " or ".join(f'"{candidate}"' for candidate in candidates)
                faults[name] = f'{self.spec.where(*keys)}: "{name}" may be {listed} in {self.source}. Spell it exactly.'
            elif name not in faults and not (keys[0] == "labels" and self._is_term(name, header)):
                faults[name] = (
                    f'{self.spec.where(*keys)}: no column "{name}" in {self.source}.{_advice(name, use, header)}'
                )
        if faults:
            if len(header) == 1 and re.search("[,;\t]", header[0]):
                faults[""] = "Each line is one cell. Split it with the spreadsheet's Text to Columns, and save again."
            elif not found and len(faults) > 1 and self.spec.data.path:
                faults[""] = "If the header was not found, set data.header_line, data.separator or data.sheet."
            raise ConfigError("\n".join(faults.values()))
        return found

    def _is_term(self, name: str, header: Sequence[str]) -> bool:
        """Whether a label is for something like I(x^2), a:b or region[South], rather than for a column."""
        parts = name.replace("[", "(").replace(":", "(")
        return name == "(Intercept)" or (
            "(" in parts and any(column and fold(column) in fold(name) for column in header)
        )

    def _without_repeats(self, needs: dict[int, Need], header: Sequence[str]) -> dict[int, Need]:
        places: dict[str, list[int]] = {}
        for position, name in enumerate(header):
            places.setdefault(name, []).append(position + 1)
        for position, need in needs.items():
            if len(repeats := places[header[position]]) > 1 and need.kind not in ("extra", "unused"):
                raise DataError(
                    f'{self.source}: the columns {repeats[0]} and {repeats[1]} are both named "{header[position]}". '
                    "Rename one of them."
                )
        return {at: need for at, need in needs.items() if need.named or len(places[header[at]]) == 1}


def _advice(name: str, use: str, header: Sequence[str]) -> str:
    nearest = suggest(name, filter(None, header))
    if "," in name and all(matching(part, header) for part in name.split(",")):
        return f" Put brackets round a list: [{name}]."
    if use == "filter" and name.upper() in ("TRUE", "FALSE"):
        return f" Write {name.upper()} in capitals."
    if use == "filter" and name.upper() in ("NA", "NULL", "NONE"):
        return " Test for a missing value with is.na(column)."
    if use == "filter" and "Did you mean" not in nearest:
        return f' Put quotes round a level, as in "{name}".{nearest}'
    return nearest
