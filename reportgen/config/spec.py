"""Every key of the config, with its type, default and meaning."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias, get_args

from reportgen.catalog import FIGURES, LANGUAGES, TESTS, Diagnostic
from reportgen.config.assignment import Assignment
from reportgen.config.data import Data
from reportgen.config.keys import Keys, Probability, key
from reportgen.config.model import Defaults, Model
from reportgen.config.nightly import Email, History, Require
from reportgen.config.output import Output
from reportgen.config.table import TableStyle, names_of_terms
from reportgen.expressions.expression import implicit_columns
from reportgen.expressions.syntax import Node, term_key

Section = Literal[
    "summary", "descriptives", "correlation", "scatter", "walkthrough", "models", "diagnostics", "selection",
    "predictions",
]  # fmt: skip
TestName: TypeAlias = Literal[tuple(TESTS)]  # type: ignore[valid-type]
FigureName: TypeAlias = Literal[tuple(FIGURES)]  # type: ignore[valid-type]
Language: TypeAlias = Literal[tuple(LANGUAGES)]  # type: ignore[valid-type]

_USUAL_SECTIONS = tuple(section for section in get_args(Section) if section != "walkthrough")


class LocatedExpression(NamedTuple):
    """An expression, and the keys that lead to it in the config, for an error to name."""

    node: Node
    keys: Keys


@dataclass(frozen=True)
class Diagnostics:
    models: Literal["all"] | tuple[str, ...] | None = key(
        "The models to diagnose; by default the last, or the last with the focus.", None
    )
    tests: Literal["all"] | tuple[TestName, ...] | None = key("The tests; by default a set for a general reader.", None)
    figures: Literal["all"] | tuple[FigureName, ...] | None = key("The figures; by default the usual ones.", None)


@dataclass(frozen=True)
class Spec:
    """A whole config. Paths are already joined to its folder."""

    models: dict[str, Model] = key("The models, by name.")
    data: Data = key("The data: a path, or a mapping with path, values, or url and query.", Data())
    defaults: Defaults | None = key(  # type: ignore[valid-type]
        "Keys for every model. A model's own value replaces one, and null clears it.", None
    )
    title: str | None = key("The report's title.", None)
    subtitle: str | None = key("A line under the title.", None)
    author: str | None = key("Who signs the report.", None)
    source: str | None = key("Where the data come from; printed under tables and figures.", None)
    language: Language = key("The language of all text, and its decimal mark.", "en")
    template: Path | None = key("A Jinja template, which may extend report.html.j2.", None)
    style: Path | None = key("A style sheet, applied after the built-in one.", None)
    paper: Literal["A4", "Letter"] = key("The PDF's paper size.", "A4")
    text: dict[Section, str] = key("Your own Markdown, added to the named sections.", {})
    table: TableStyle = key("How the table of models is set.", TableStyle())
    focus: tuple[str, ...] = key("What the study is about. Page one leads with it, and the rest are controls.", ())
    labels: dict[str, str] = key("Readable names for columns.", {})
    variables: Literal["all"] | tuple[str, ...] | None = key("What is described; by default what the models use.", None)
    sample: Literal["own", "common"] = key("Each model's own complete rows, or those complete for all.", "own")
    confidence: Probability = key("The level of every interval.", 0.95)
    diagnostics: Diagnostics = key("Which models, tests and figures to check.", Diagnostics())
    sections: tuple[Section, ...] = key("The report's sections, in order.", _USUAL_SECTIONS)
    output: tuple[Output, ...] = key("The files to write. A name may hold {date} and {group}.", ())
    by: str | None = key("Write one set of outputs for each value of this column.", None)
    require: Require = key("What the data must satisfy for a report to be written.", Require())
    history: History | None = key("Remember runs, and report what changed.", None)
    email: Email | None = key("Mail the findings and the PDF.", None)
    assignment: Assignment | None = key("Homework made from this config.", None)

    file: Path | None = None
    """The config's own path; None where it was given as a dict."""
    lines: dict[Keys, int] = field(default_factory=dict, repr=False, compare=False)

    def where(self, *keys: str) -> str:
        """The start of an error about a key: `wages.yaml:7`, the line of the deepest of `keys` that was written."""
        if self.file is None:
            return ".".join(("config", *keys))
        line = next((self.lines[keys[:n]] for n in range(len(keys), 0, -1) if keys[:n] in self.lines), None)
        return f"{self.file}:{line}" if line else str(self.file)

    def located(self, *keys: str) -> str:
        """The start of an error that also names the key: `wages.yaml:7: data.filter`."""
        return f"{self.where(*keys)}: {'.'.join(keys)}" if self.file else self.where(*keys)

    @property
    def folder(self) -> Path:
        return self.file.parent if self.file else Path()

    @property
    def inputs(self) -> tuple[Path, ...]:
        """The files that no output may overwrite."""
        new_rows = (model.file_of_rows for model in self.models.values())
        data = (source.path for source in (*self.data.sources, *new_rows) if source)
        return tuple(path for path in (self.file, *data, self.template, self.style) if path)

    @property
    def filters(self) -> list[LocatedExpression]:
        """The data's filter, then each model's."""
        owners = {("data",): self.data.filter} | {("models", name): model.filter for name, model in self.models.items()}
        return [LocatedExpression(condition.node, (*keys, "filter")) for keys, condition in owners.items() if condition]

    @cached_property
    def definitions(self) -> dict[str, LocatedExpression]:
        """The derived columns in order: those of `data.derive`, then the calls such as lag(x) that are columns."""
        definitions = {
            name: LocatedExpression(derived.node, ("data", "derive", name))
            for name, derived in self.data.derive.items()
        }
        places = [(implicit_columns(node), keys) for node, keys in self.filters]
        places += [(model.formula.implicit_columns, ("models", name, "formula")) for name, model in self.models.items()]
        for columns, keys in places:
            for name, node in columns.items():
                definitions.setdefault(name, LocatedExpression(node, keys))
        return definitions

    @property
    def uses_every_column(self) -> bool:
        return self.variables == "all" or any(model.formula.has_dot for model in self.models.values())

    @property
    def diagnosed(self) -> tuple[str, ...]:
        """The names of the models to diagnose: by default the last, or the last with a term in `focus`."""
        chosen = self.diagnostics.models
        if chosen is not None:
            return tuple(self.models) if chosen == "all" else chosen
        return tuple(self.models_with_focus or self.models)[-1:]

    @cached_property
    def models_with_focus(self) -> list[str]:
        """The models with a term for something in `focus`."""
        focus = set(map(term_key, self.focus))
        return [name for name, model in self.models.items() if focus & set(map(term_key, names_of_terms(model)))]

    @property
    def tests(self) -> tuple[str, ...]:
        possible = {name: entry for name, entry in TESTS.items() if self.data.panel or not entry.needs_panel}
        return self._chosen(self.diagnostics.tests, possible)

    @property
    def figures(self) -> tuple[str, ...]:
        return self._chosen(self.diagnostics.figures, FIGURES)

    def _chosen(self, given: str | tuple[str, ...] | None, entries: Mapping[str, Diagnostic]) -> tuple[str, ...]:
        """The tests or figures that the config names; by default the usual ones, with those for a series last."""
        if given is not None:
            return tuple(entries if given == "all" else given)
        wanted = ("always",) if self.data.time is None else ("always", "series")
        return tuple(name for when in wanted for name, entry in entries.items() if entry.default == when)
