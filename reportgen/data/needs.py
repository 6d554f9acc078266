"""Which of a source's columns to read, and as what. Each class is called with a header, as `Request.choose`."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from reportgen.config.spec import Spec
from reportgen.data.mentions import Mention, Use, formula_uses, mentions
from reportgen.data.prepare.reshape import position_in, wide_columns
from reportgen.data.sources.source import Need
from reportgen.data.table import matching
from reportgen.errors import ConfigError, DataError, suggest
from reportgen.expressions.hypothesis import INTERCEPT
from reportgen.expressions.syntax import fold


class Header(NamedTuple):
    source: str
    names: Sequence[str]


@dataclass(frozen=True)
class MainNeeds:
    """The columns to read from the main source. A name in the config must be there, in a joined file, or derived."""

    spec: Spec
    joined: tuple[Header, ...] = ()
    """What each joined file offers beside its key."""
    source: str = ""

    @property
    def expected(self) -> list[str]:
        """Names that the header should hold."""
        elsewhere = {fold(name) for name in (*self._made, *(name for _, names in self.joined for name in names))}
        columns = (name for name, _, use in mentions(self.spec) if use not in ("setting", "possible"))
        names = [name for name in columns if fold(name) not in elsewhere]
        if long := self.spec.data.long:
            names += [end.strip() for entry in long.columns for end in entry.split("..")]
        return list({fold(name): name for name in names}.values())

    def __call__(self, header: Sequence[str]) -> dict[int, Need]:
        wide = wide_columns(self.spec, header, self.source)
        narrow = ["" if name in wide else name for name in header]
        self._check_names(narrow)
        needs = _needs(self.spec, narrow, self.spec.data.types)
        if long := self.spec.data.long:
            needs |= {header.index(name): Need(name, self.kind_of(long.values)) for name in wide}
        return _without_repeats(needs, header, self.source)

    def kind_of(self, name: str) -> str:
        """How to read a column that `data.long` makes."""
        kind = _needs(self.spec, [name], self.spec.data.types).get(0, Need(name)).kind
        return "any" if kind in ("unused", "extra") else kind

    @property
    def _made(self) -> dict[str, tuple[str, ...]]:
        """The columns that the config makes, in order, each with the keys that name it."""
        long = self.spec.data.long
        made = {long.names: ("data", "long", "names"), long.values: ("data", "long", "values")} if long else {}
        return made | {name: keys for name, (_, keys) in self.spec.definitions.items()}

    def _check_names(self, header: Sequence[str]) -> None:
        sources: dict[str, list[str]] = {}
        for source, names in (Header(self.source, header), *self.joined):
            for name in filter(None, names):
                sources.setdefault(name, []).append(source)
        for name, keys in self._made.items():
            if clash := matching(name, sources):
                raise ConfigError(
                    f'{self.spec.where(*keys)}: {sources[clash[0]][0]} already has a column "{clash[0]}". '
                    "Give this one another name."
                )
        sources |= {name: ["data.derive"] for name in self._made}
        faults: dict[str, str] = {}
        for mention in mentions(self.spec):
            if fault := self._fault(mention, sources):
                faults.setdefault(mention.name, f"{self.spec.where(*mention.keys)}: {fault}")
        if faults:
            raise ConfigError("\n".join([*faults.values(), *self._header_advice(header, len(faults))]))

    def _fault(self, mention: Mention, sources: dict[str, list[str]]) -> str | None:
        """What is wrong with a mention, if anything. `sources` gives the files that have each column."""
        name, keys, use = mention
        if not (spellings := matching(name, sources)):
            if use == "possible" or (keys[0] == "labels" and _is_term(name, sources)):
                return None
            files = dict.fromkeys([self.source, *(joined.source for joined in self.joined)])
            return f'no column "{name}" in {" or ".join(files)}.{_advice(mention, sources)}'
        spelling = spellings[0]
        source, *others = dict.fromkeys(source for column in spellings for source in sources[column])
        if sum(source in sources[column] for column in spellings) > 1:
            choices = " or ".join(f'"{choice}"' for choice in spellings)
            return f'"{name}" may be {choices} in {source}. Spell it exactly.'
        if others and use != "setting":
            return f'"{name}" is a column of both {source} and {others[0]}. Add it to the join\'s key, or rename one.'
        derived = list(self.spec.data.derive)
        if keys[:2] == ("data", "derive") and spelling in derived[derived.index(keys[2]) :]:
            return f'"{name}" is not derived yet. Move its definition above that of "{keys[2]}".'
        if keys[:2] == ("data", "join") and spelling in derived:
            return f'"{name}" is derived, and joins come first. Join on columns of the files.'
        return None

    def _header_advice(self, header: Sequence[str], faults: int) -> Iterator[str]:
        if len(header) == 1 and re.search("[,;\t]", header[0]):
            yield "Each line is one cell. Split it with the spreadsheet's Text to Columns, and save again."
        elif faults > 1 and self.spec.data.path and not _positions(self.spec, header):
            yield "If the header was not found, set data.header_line, data.separator or data.sheet."


@dataclass(frozen=True)
class JoinNeeds:
    """The columns to read from a joined file: its key, and whichever of the config's columns it has."""

    spec: Spec
    number: int
    source: str = ""

    @property
    def expected(self) -> list[str]:
        return list(self.spec.data.join[self.number].pairs.values())

    def __call__(self, header: Sequence[str]) -> dict[int, Need]:
        spec, join = self.spec, self.spec.data.join[self.number]
        where = spec.where("data", "join", str(self.number + 1))
        position = {name: position_in(header, name, where, self.source) for name in (*self.expected, *join.types)}
        needs = _needs(spec, header, spec.data.types | join.types)
        dated = [name for name, _, use in mentions(spec) if use == "time"]
        dated += [name for name, kind in spec.data.types.items() if "%" in kind]
        for main_name, name in join.pairs.items():
            kind = "time" if matching(main_name, dated) else "code"
            declared = (join.types[key] for key in matching(name, join.types))
            needs[position[name]] = Need(name, next(declared, kind))
        return _without_repeats(needs, header, self.source)


def _positions(spec: Spec, header: Sequence[str]) -> dict[str, int]:
    """Where each name of the config stands, if it is in this header."""
    places = {name: position for position, name in reversed(list(enumerate(header)))}
    return {name: places[found[0]] for name, _, _ in mentions(spec) if (found := matching(name, places))}


def _needs(spec: Spec, header: Sequence[str], types: dict[str, str]) -> dict[int, Need]:
    """By position, each column of the header that the config uses, and how to read it."""
    position_of = _positions(spec, header)
    names: dict[int, str] = {}
    uses: dict[int, set[Use]] = {}
    for name, _, use in mentions(spec):
        if use != "setting" and name in position_of:
            names.setdefault(position_of[name], name)
            uses.setdefault(position_of[name], set()).add(use)
    named = set(names)
    if spec.uses_every_column:
        # A column with no name holds row numbers, or remarks in the margin.
        names = {position: name for position, name in enumerate(header) if name} | names
    positions = {name: position for position, name in names.items()}
    spelling = {name: names[position] for name, position in position_of.items() if position in names}
    for name, use in formula_uses(spec, list(positions), lambda name: spelling.get(name, name)):
        if name in positions:
            uses.setdefault(positions[name], set()).add(use)
    declared = {header.index(found[0]): kind for name, kind in types.items() if (found := matching(name, header))}
    return {
        position: Need(name, declared.get(position) or _kind(uses.get(position, set()), spec), position in named)
        for position, name in names.items()
    }


def _kind(uses: set[Use], spec: Spec) -> str:
    """The kind of `Need` that serves all of a column's uses."""
    described = spec.variables == "all"
    if "time" in uses:
        return "time"
    if "value" in uses:
        return "value and code" if uses & {"group", "factor"} else "any"
    if "group" in uses:
        return "code" if uses & {"expression", "factor", "dot"} or described else "category"
    if "factor" in uses:
        return "factor"
    if uses & {"expression", "possible", "dot"}:
        return "any"
    # Any other column was named only to be removed from a formula, or came with `all`.
    return "extra" if described and not uses else "unused"


def _without_repeats(needs: dict[int, Need], header: Sequence[str], source: str) -> dict[int, Need]:
    """The needs in order. A header name that repeats is refused if its column is used, and else may be dropped."""
    places: dict[str, list[int]] = {}
    for position, name in enumerate(header):
        places.setdefault(name, []).append(position + 1)
    for position, need in needs.items():
        if len(repeats := places[header[position]]) > 1 and need.kind not in ("extra", "unused"):
            raise DataError(
                f'{source}: the columns {repeats[0]} and {repeats[1]} are both named "{header[position]}". '
                "Rename one of them."
            )
    in_order = sorted(needs.items())
    return {position: need for position, need in in_order if need.named or len(places[header[position]]) == 1}


def _is_term(name: str, header: Collection[str]) -> bool:
    """Whether a label is for something like I(x^2), a:b or region[South], rather than for a column."""
    return name == INTERCEPT or (
        re.search(r"[(\[:]", name) is not None and any(fold(column) in fold(name) for column in header)
    )


def _advice(mention: Mention, header: Collection[str]) -> str:
    name, nearest = mention.name, suggest(mention.name, header)
    if "," in name and all(matching(part, header) for part in name.split(",")):
        return f" Put brackets round a list: [{name}]."
    if name.startswith("i.") and matching(name[2:], header):
        return f" For a dummy a level, write factor({name[2:]})."
    if mention.use != "expression":
        return nearest
    if name.upper() in ("TRUE", "FALSE"):
        return f" Write {name.upper()} in capitals."
    if name.upper() in ("NA", "NULL", "NONE"):
        return " Test for a missing value with is.na(column)."
    return nearest if "Did you mean" in nearest else f' Put quotes round a level, as in "{name}".{nearest}'
