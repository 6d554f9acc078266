"""A document as neutral values. Every string is plain text: each writer escapes it for its own format."""

import datetime
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from reportgen.report.figures.panels import Panel
from reportgen.report.metrics import TEXT_WIDTH
from reportgen.report.words import Words

MARKS = {"good": "✓", "bad": "▲", "minor": "◆", "none": "–"}
"""A verdict's mark, by its tone, so that it never rests on colour alone."""


@dataclass(frozen=True)
class Cell:
    text: str = ""
    value: float | None = None
    """The number behind the text, at full precision. Such cells are aligned on the decimal mark."""
    upper: float | None = None
    """For an interval, its upper end; `value` is then the lower."""
    bars: tuple[int, ...] = ()
    """A small histogram, drawn in place of text."""
    tone: str = ""
    """A key of MARKS, or `flag` for a number that passes a threshold."""
    shade: float = 0.0
    """From −1 to 1: on a page, the cell's background is orange below zero and blue above, and deeper the further."""


def verdict(tone: str, word: str) -> Cell:
    return Cell(f"{MARKS[tone]}\u00a0{word}", tone=tone)


@dataclass(frozen=True)
class Line:
    """A table's row. Where it has fewer cells than the header, the last one spans the rest."""

    cells: Sequence[Cell]
    kind: str = ""
    """`group` heads the rows below; `under` belongs to the row above; `apart` starts a new part, after a space."""
    indented: bool = False


@dataclass(frozen=True)
class ColumnGroup:
    """A heading over neighbouring columns, which are given by their positions in the header."""

    title: str
    columns: range


@dataclass(frozen=True)
class Table:
    name: str
    """What the table is, the same in every language: `models`, `descriptives`, `tests`."""
    title: str
    header: Sequence[str]
    """Each column's name, which may have a second line after a line break."""
    lines: Sequence[Line]
    notes: Sequence[str] = ()
    label: str = ""
    """Such as "Table 3", set by `numbered`."""
    model: str = ""
    """The model that it belongs to, where each model has a table of this name."""
    groups: Sequence[ColumnGroup] = ()
    latex_label: str = ""
    """Its key for LaTeX's `\\label` and `\\ref`."""

    @property
    def caption(self) -> str:
        return f"{self.label}. {self.title}" if self.label else self.title

    def is_numeric(self, column: int) -> bool:
        """Whether a column holds numbers. The first never counts, as it names the rows."""
        cells = (line.cells[column] for line in self.lines if 0 < column < len(line.cells))
        return any(cell.value is not None for cell in cells)


@dataclass(frozen=True)
class Figure:
    """Panels run left to right and wrap. Two half-width figures in a row stand side by side."""

    title: str
    panels: Sequence[Panel]
    notes: Sequence[str] = ()
    label: str = ""
    name: str = ""
    """What the figure is, the same in every language: `coefficients`, `qq`."""
    model: str = ""
    """The model that it belongs to, where each model has a figure of this name."""
    description: str = ""
    """What it shows, for a reader who cannot see it. By default, its title and its axes."""

    @property
    def rows(self) -> list[list[Panel]]:
        rows: list[list[Panel]] = []
        for panel in self.panels:
            if not rows or sum(other.width for other in rows[-1]) + panel.width > TEXT_WIDTH:
                rows.append([])
            rows[-1].append(panel)
        return rows


@dataclass(frozen=True)
class Evidence:
    """A link to the table, figure or section of this name, tried in that order. It is not shown if there is none."""

    name: str
    model: str = ""
    """The model that the table or figure belongs to, where each model has one."""


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Paragraph:
    text: str
    lead: str = ""
    """Bold words that open it."""
    style: str = ""
    """`answer` for the sentence that opens page one, `item` for a bulleted point, `caution` for a warning, `formula`,
    `leads` to stay with what follows, or `last` to stay with what precedes."""
    evidence: Evidence | None = None


@dataclass(frozen=True)
class Fact:
    name: str
    text: str
    verdict: Cell | None = None
    code: str = ""
    """A line of YAML that the text leads up to."""
    evidence: Evidence | None = None


@dataclass(frozen=True)
class Facts:
    """Names down the left, and what there is to say of each on the right."""

    facts: Sequence[Fact]


@dataclass(frozen=True)
class Notation:
    """Symbols, as runs of (text, style) with style `b`, `i`, `sub` or none; with `below`, a fraction."""

    runs: Sequence[tuple[str, str]]
    below: Sequence[tuple[str, str]] = ()


@dataclass(frozen=True)
class Matrix:
    columns: Sequence[Sequence[str]]
    """The entries shown, a column at a time."""
    size: str
    """The whole matrix's dimensions, as `200×30`."""


@dataclass(frozen=True)
class Equations:
    """Equations that share a line where they fit. Each is a sequence of pieces."""

    equations: Sequence[Sequence[Notation | Matrix]]


@dataclass(frozen=True)
class Markdown:
    """A user's own text, already turned into safe HTML."""

    html: str


Block = Table | Figure | Heading | Paragraph | Facts | Equations | Markdown


@dataclass(frozen=True)
class Section:
    name: str
    """Its anchor, and the template block that sets it."""
    title: str
    blocks: Sequence[Block]


@dataclass(frozen=True)
class Document:
    title: str
    sections: Sequence[Section]
    words: Words
    date: datetime.date
    subtitle: str | None = None
    author: str | None = None
    paper: str = "A4"
    contents: bool = True
    template: str = "report.html.j2"
    """The built-in template that sets it, unless the theme brings its own."""
    values: dict[str, Any] = field(default_factory=dict)
    """More plain values for the template."""
    tab_title: str = ""
    """For a browser's tab and a PDF's properties, where the title alone would not tell reports apart."""
    index: str = ""
    """The relative address of the groups' index, which the HTML links back to."""

    def blocks(self) -> Iterator[Block]:
        return (block for section in self.sections for block in section.blocks)

    @property
    def tables(self) -> list[Table]:
        return [block for block in self.blocks() if isinstance(block, Table)]

    @property
    def figures(self) -> list[Figure]:
        return [block for block in self.blocks() if isinstance(block, Figure)]

    @property
    def panels(self) -> list[Panel]:
        return [panel for figure in self.figures for panel in figure.panels]

    def find(self, name: str, model: str = "") -> Table | Figure | None:
        """The first table of this name, or else the first figure. Given a model, those of other models are skipped."""
        blocks: list[Table | Figure] = [*self.tables, *self.figures]
        named = (block for block in blocks if block.name == name)
        return next((block for block in named if not model or block.model in (model, "")), None)


def numbered(sections: Sequence[Section], words: Words, source: str | None = None) -> list[Section]:
    """Number the tables and the figures, and credit the source under each."""
    counts = {"table": 0, "figure": 0}
    credit = (words("source", source=source),) if source else ()

    def number(block: Block) -> Block:
        if not isinstance(block, Table | Figure):
            return block
        kind = "table" if isinstance(block, Table) else "figure"
        counts[kind] += 1
        return replace(block, label=words(kind, number=counts[kind]), notes=(*block.notes, *credit))

    return [replace(section, blocks=[number(block) for block in section.blocks]) for section in sections]
