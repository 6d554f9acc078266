"""The page that links a config's groups and compares their estimates."""

import datetime
import math
import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import quote

from reportgen.config.spec import Spec
from reportgen.errors import OutputError
from reportgen.nightly.snapshot import Snapshot, Term
from reportgen.nightly.state import located
from reportgen.pipeline.outputs import Claims, digest, filled, shared_folder
from reportgen.report.blocks import Block, Cell, Document, Figure, Line, Paragraph, Section, Table, numbered, verdict
from reportgen.report.figures.panels import Forest, Interval
from reportgen.report.metrics import HALF, TEXT_WIDTH, width
from reportgen.report.theme import Theme
from reportgen.report.words import Words
from reportgen.report.writers.render import render

_MOST_TERMS = 12
_MOST_PANELS = 6
_MOST_PLOTTED = 60


def claim_index(spec: Spec, config: Path, date: datetime.date, claims: Claims) -> Path:
    """index.html; or where that is anyone else's, a name made from the config's."""
    folder = filled(spec, shared_folder(spec), date.isoformat(), "")
    choices = [path for path in (folder / "index.html", folder / f"index-{config.stem}.html") if not claims.owner(path)]
    usable = [path for path in choices if _is_ours(path, config)] or [p for p in choices if not os.path.lexists(p)]
    if not usable:
        raise OutputError(
            f"{folder}: index.html and index-{config.stem}.html are both taken by other files. "
            f"Move one away, or give {config} an output folder of its own."
        )
    claims.claim(spec, usable[:1])
    return usable[0]


def owner_mark(index: Path, config: Path) -> str:
    """Names the config without showing a path, and still does when their folders move together."""
    return f"index-{digest(_link(located(config), index))}"


def _is_ours(path: Path, config: Path) -> bool:
    try:
        return f'content="{owner_mark(path, config)}"'.encode() in path.read_bytes()
    except OSError:
        return False


def _link(target: Path, page: Path) -> str:
    try:
        return quote(os.fsencode(Path(os.path.relpath(located(target), located(page).parent)).as_posix()))
    except ValueError:
        # On Windows, no relative path leads to another drive.
        return located(target).as_uri()


def links(paths: list[Path], index: Path) -> list[tuple[str, str]]:
    """Each output's format and address, the pages first."""
    ordered = sorted(paths, key=lambda path: {".html": 0, ".pdf": 1}.get(path.suffix.lower(), 2))
    return [(path.suffix[1:].upper(), _link(path, index)) for path in ordered]


@dataclass(frozen=True)
class Index:
    spec: Spec
    date: datetime.date
    style: str
    mark: str
    made: Mapping[str, Snapshot]
    links: Mapping[str, list[tuple[str, str]]]
    """For every group, in order. One that failed has none."""
    left_out: int


def render_index(index: Index) -> bytes:
    spec, words = index.spec, Words(index.spec.language, "reportgen.nightly")
    page = _Page(index, words, spec.labels.get(spec.by or "", spec.by or ""))
    sections = [
        Section("reports", words("index.reports"), list(page.introduction())),
        Section("estimates", words("index.estimates"), list(page.estimates())),
    ]
    document = Document(
        title=spec.title or words("index.title", column=page.column),
        subtitle=" · ".join(filter(None, (spec.subtitle, spec.title and words("index.title", column=page.column)))),
        author=spec.author,
        sections=numbered([section for section in sections if section.blocks], words, spec.source),
        words=words,
        date=index.date,
        contents=False,
        template="index.html.j2",
        values={"mark": index.mark, "column": page.column, "groups": list(map(page.entry, index.links))},
    )
    return render(document, Theme(style=index.style), [".html"])[".html"]


@dataclass(frozen=True)
class _Page:
    index: Index
    words: Words
    column: str

    @property
    def main(self) -> str:
        return next(iter(self.index.made.values())).main

    def introduction(self) -> Iterator[Block]:
        index, words = self.index, self.words
        yield Paragraph(words("index.count", count=len(index.links), column=self.column, model=self.main))
        if failed := [group for group in index.links if group not in index.made]:
            yield Paragraph(words("index.failed", names=words.join(failed), count=len(failed)), style="caution")
        if index.left_out:
            yield Paragraph(words("index.left_out", count=index.left_out, column=self.column), style="caution")

    def entry(self, group: str) -> dict[str, Any]:
        entry = {"name": group, "links": self.index.links[group], "rows": "", "r_squared": "", "failed": ""}
        if group not in self.index.made:
            return entry | {"failed": verdict("bad", self.words("index.no_report")).text}
        model, numerals = self.index.made[group].models[self.main], self.words.numerals
        return entry | {"rows": numerals.integer(model.n), "r_squared": numerals.share(model.r_squared)}

    def estimates(self) -> Iterator[Block]:
        for model in sorted(self.index.spec.models, key=lambda name: name != self.main):
            terms: dict[str, dict[str, Term]] = {}
            for group, snapshot in self.index.made.items():
                for term in snapshot.models[model].terms.values():
                    if term.role != "hidden" and math.isfinite(term.estimate):
                        terms.setdefault(term.label, {})[group] = term
            if model == self.main and len(self.index.made) <= _MOST_PLOTTED:
                yield from self.figure(terms)
            if terms:
                yield self.table(model, terms)

    def titled(self, key: str, model: str) -> str:
        return self.words("of_model", title=self.words(key, column=self.column), model=model)

    def table(self, model: str, terms: dict[str, dict[str, Term]]) -> Table:
        words, shown = self.words, list(terms)[:_MOST_TERMS]
        fixed, digits = words.numerals.fixed, self.index.spec.table.digits
        if digits is None:
            digits = 3
        lines = []
        for group in self.index.made:
            own = [terms[label].get(group) for label in shown]
            above = [Cell(fixed(term.estimate, digits), term.estimate) if term else Cell() for term in own]
            below = [Cell(f"({fixed(term.std_error, digits)})", term.std_error) if term else Cell() for term in own]
            lines += [Line([Cell(group), *above]), Line([Cell(), *below], "under")]
        notes = [words("index.table_note")]
        notes += [words("changes.omitted", count=len(terms) - len(shown))] * (len(terms) > len(shown))
        return Table("groups", self.titled("index.table", model), [self.column, *shown], lines, notes)

    def figure(self, terms: dict[str, dict[str, Term]]) -> Iterator[Figure]:
        groups = list(self.index.made)
        slopes = {label: found for label, found in terms.items() if next(iter(found.values())).role == "slope"}
        room = HALF if len(slopes) > 1 else TEXT_WIDTH
        margin = min(12 + 8 * max(map(width, groups)), room / 3)
        panels = []
        for label, found in list(slopes.items())[:_MOST_PANELS]:
            rows = ((row, found[group]) for row, group in enumerate(groups) if group in found)
            intervals = [Interval(row, 0, term.conf_low, term.estimate, term.conf_high) for row, term in rows]
            panels.append(Forest(groups, [self.main], intervals, label, room, 13 * len(groups) + 34, margin))
        if panels:
            notes = [self.words("index.figure_note", level=self.words.numerals.level(self.index.spec.confidence))]
            notes += [self.words("changes.omitted", count=len(slopes) - len(panels))] * (len(slopes) > len(panels))
            yield Figure(self.titled("index.figure", self.main), panels, notes)
