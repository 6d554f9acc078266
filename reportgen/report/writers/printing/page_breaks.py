"""Even out a PDF's pages, once it is known where each block falls. Lengths are in CSS pixels.

A table that must not split can leave much of the page before it empty. The figure that follows it then moves up into
that space, as a float does in LaTeX. Failing that, a few earlier pages end a little sooner, and so share the space.
"""

import itertools
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from reportgen.report.writers.printing.even_pages import MOST_EMPTY, badness, even_breaks

_MOST_PAGES = 4
"""Among which one page's space is shared."""
_LEAST_GAIN = 0.3
"""In badness, to be worth another layout."""
_MARGIN = 26
"""Allowed between two blocks that a page break used to part."""
_STAY_WITH_NEXT = {"h2", "h3", "figcaption", "formula", "leads", "thead", "group"}
_STAY_WITH_PREVIOUS = {"notes", "last", "joined"}
BRIEF = ("changes", "summary")


class Placed(NamedTuple):
    """A block, or the piece of one that lies on a page."""

    id: str
    top: float
    bottom: float


class Layout(NamedTuple):
    pages: list[list[Placed]]
    margin: float
    """Above the text."""
    room: float


class PageBreaks:
    """Edits a parsed page. Each method that does returns whether it must be laid out again."""

    def __init__(self, root: Element) -> None:
        """Every block gets an id, by which WeasyPrint tells its place."""
        self.sections = [section for section in root.iter("section") if section.get("id") not in BRIEF]
        self.ids = {"contents"}
        for section in root.iter("section"):
            for block in blocks_of(section):
                self.ids.add(block.attrib.setdefault("id", f"block-{len(self.ids)}"))
        self.pages: list[list[Placed]] = []
        self.margin = self.room = 0.0

    def see(self, layout: Layout) -> None:
        self.pages, self.margin, self.room = layout

    def measure(self, pages: Sequence[Any]) -> Layout:
        """Of WeasyPrint's pages."""
        placed = [
            [Placed(name, top, bottom) for name, (_, top, _, bottom) in page.anchors.items() if name in self.ids]
            for page in pages
        ]
        if len(placed) < 2 or not all(placed):
            return Layout([], 0, 0)
        margin = min(page[0].top for page in placed[1:])
        return Layout(placed, margin, pages[0].height - 2 * margin)

    def release_tables(self) -> bool:
        """Let a table split freely where, with its headings, it has turned out taller than a page."""
        first = {block.id: number for number, page in reversed(list(enumerate(self.pages))) for block in page}
        last = {block.id: number for number, page in enumerate(self.pages) for block in page}
        released = False
        for section in self.sections:
            start = None
            for block in blocks_of(section):
                start = start or block.get("id")
                if "unbroken" in kinds_of(block) and first.get(start or "") != last.get(block.attrib["id"]):
                    parts = block.findall("div")
                    for element in [block, *parts] if len(parts) == 1 else [block]:
                        _add_style(element, "break-inside:auto")
                    released = True
                if not kinds_of(block) & _STAY_WITH_NEXT:
                    start = None
        return released

    def float_figures(self) -> bool:
        moved = False
        for before, after in itertools.pairwise(self.pages):
            if self._empty(before) > MOST_EMPTY:
                moved |= self._float_figure(after, self._empty(before) * self.room)
        return moved

    def share_space(self) -> bool:
        """Page one is a brief, and may end where it likes."""
        openers, settled = dict(self._openers()), 0
        for last in range(1, len(self.pages) - 1):
            if self._empty(self.pages[last]) <= MOST_EMPTY:
                continue
            gain, best = _LEAST_GAIN, []
            for first in reversed(range(max(last + 1 - _MOST_PAGES, settled), last)):
                pages = self.pages[first : last + 1]
                shared, names = self._best_breaks(pages, openers)
                saved = sum(badness(self._empty(page)) for page in pages) - shared
                if len(names) == last - first and saved > gain:
                    gain, best = saved, names
            for name in best:
                open_page(openers[name])
                settled = last + 1
        return settled > 0

    def _empty(self, page: list[Placed]) -> float:
        return 1 - (page[-1].bottom - self.margin) / self.room

    def _height(self, element: Element) -> float:
        names = {inner.get("id") for inner in element.iter()}
        pieces = ([block for block in page if block.id in names] for page in self.pages)
        return sum(blocks[-1].bottom - blocks[0].top + _MARGIN for blocks in pieces if blocks)

    def _float_figure(self, page: list[Placed], space: float) -> bool:
        """Where a table opens this page, under any headings, put the next figure before it if that fits in `space`."""
        for section in self.sections:
            ids = [child.get("id") for child in section]
            if page[0].id in ids:
                at = ids.index(page[0].id)
                while at < len(section) and kinds_of(section[at]) & _STAY_WITH_NEXT:
                    space -= self._height(section[at])
                    at += 1
                kinds = [kinds_of(child) & {"table", "figure"} for child in section[at : at + 2]]
                if kinds == [{"table", "figure"}, {"figure"}] and self._height(section[at + 1]) <= space:
                    section[at], section[at + 1] = section[at + 1], section[at]
                    return True
        return False

    def _openers(self) -> Iterator[tuple[str, Element]]:
        """The blocks that may open a page."""
        for section in self.sections:
            previous = None
            for block in blocks_of(section):
                if previous is None or may_part(previous, block):
                    yield block.attrib["id"], block
                previous = block

    def _best_breaks(self, pages: list[list[Placed]], openers: dict[str, Element]) -> tuple[float, list[str]]:
        """The least badness of these pages, and the blocks that then open all but the first."""
        runs: list[Placed] = []
        seen = set()
        for page in pages:
            offset = runs[-1].bottom + _MARGIN - page[0].top if runs else 0
            for name, top, bottom in page:
                if not runs or (name in openers and name not in seen):
                    runs.append(Placed(name, top + offset if runs else self.margin, 0))
                runs[-1] = runs[-1]._replace(bottom=bottom + offset)
                seen.add(name)
        least, starts = even_breaks([(run.top, run.bottom) for run in runs], self.room, ends_full=True)
        return least, [runs[at].id for at in starts]


def drop_unused_ids(root: Element) -> None:
    """In WeasyPrint, what has an id shares no computed style, and neither does anything inside it."""
    targets = {link.get("href") for link in root.iter("a")}
    for block in root.findall(".//section//*[@id]"):
        if f"#{block.get('id')}" not in targets:
            del block.attrib["id"]


def may_part(before: Element, after: Element) -> bool:
    return not (kinds_of(before) & _STAY_WITH_NEXT or kinds_of(after) & _STAY_WITH_PREVIOUS)


def open_page(block: Element) -> None:
    # A style on a table itself would keep its cells from sharing theirs with those of other tables.
    head = block[0] if len(block) and block[0].tag == "figcaption" else block
    _add_style(head, "break-before:page;margin-top:0")


def _add_style(element: Element, style: str) -> None:
    element.set("style", f"{element.get('style', '')};{style}")


def kinds_of(element: Element) -> set[str]:
    return {element.tag, *element.get("class", "").split()}


def blocks_of(section: Element) -> Iterator[Element]:
    """Its children, with the pieces of a figure that may split in that figure's place."""
    for child in section:
        if child.tag == "figure" and "unbroken" not in kinds_of(child):
            yield from child
        else:
            yield child
