"""Even out a PDF's pages, from where WeasyPrint has put each block. Lengths are in CSS pixels.

A table that must not split can leave much of the page before it empty. The figure that follows it then moves up into
that space, as a float does in LaTeX. Failing that, a few earlier pages end a little sooner, and so share the space.
"""

import itertools
from collections.abc import Callable, Iterator, Sequence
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
_BRIEF = ("changes", "summary")
"""The sections of page one, which give up nothing to even out the others."""


def evenly_paged(root: Element, lay_out: Callable[[], Any]) -> Any:
    """WeasyPrint's document, laid out again after each kind of improvement that its pages turn out to need."""
    anchors = [anchor for section in root.iter("section") for _, anchor in _blocks(section)]
    # WeasyPrint tells the place of whatever has an id.
    ids = {"contents", *(anchor.attrib.setdefault("id", f"block-{at}") for at, anchor in enumerate(anchors))}
    sections = [section for section in root.iter("section") if section.get("id") not in _BRIEF]
    document = lay_out()
    for improve in (_release_tables, _float_figures, _share_space):
        pages = [
            [_Placed(name, top, bottom) for name, (_, top, _, bottom) in page.anchors.items() if name in ids]
            for page in document.pages
        ]
        if len(pages) > 1 and all(pages) and improve(sections, _Layout(pages, document.pages[0].height)):
            document = lay_out()
    return document


class _Placed(NamedTuple):
    """A block, or the piece of one that lies on a page."""

    id: str
    top: float
    bottom: float


class _Layout:
    def __init__(self, pages: list[list[_Placed]], paper_height: float) -> None:
        self.pages = pages
        self.margin = min(page[0].top for page in pages[1:])
        self.room = paper_height - 2 * self.margin

    def empty(self, page: list[_Placed]) -> float:
        """The share of the page below its last block."""
        return 1 - (page[-1].bottom - self.margin) / self.room

    def height(self, element: Element) -> float:
        names = {inner.get("id") for inner in element.iter()}
        pieces = ([block for block in page if block.id in names] for page in self.pages)
        return sum(blocks[-1].bottom - blocks[0].top + _MARGIN for blocks in pieces if blocks)


def _release_tables(sections: Sequence[Element], layout: _Layout) -> bool:
    """Let a table split freely where, with its headings, it has turned out taller than a page."""
    first = {block.id: number for number, page in reversed(list(enumerate(layout.pages))) for block in page}
    last = {block.id: number for number, page in enumerate(layout.pages) for block in page}
    released = False
    for section in sections:
        start = None
        for block, anchor in _blocks(section):
            start = start or anchor.attrib["id"]
            if "unbroken" in _kinds(block) and first.get(start) != last.get(anchor.attrib["id"]):
                parts = block.findall("div")
                for element in [block, *parts] if len(parts) == 1 else [block]:
                    _add_style(element, "break-inside:auto")
                released = True
            if not _kinds(block) & _STAY_WITH_NEXT:
                start = None
    return released


def _float_figures(sections: Sequence[Element], layout: _Layout) -> bool:
    """Where a table opens a page, under any headings, put the next figure before it if that fills a gap."""
    gaps = {after[0].id: layout.empty(before) for before, after in itertools.pairwise(layout.pages)}
    moved = False
    for section in sections:
        for at, block in enumerate(list(section)):
            if (gap := gaps.get(block.get("id", ""), 0)) <= MOST_EMPTY:
                continue
            headings = list(itertools.takewhile(lambda one: _kinds(one) & _STAY_WITH_NEXT, section[at:]))
            table = at + len(headings)
            kinds = [_kinds(child) & {"table", "figure"} for child in section[table : table + 2]]
            if kinds != [{"table", "figure"}, {"figure"}]:
                continue
            if sum(map(layout.height, [*headings, section[table + 1]])) <= gap * layout.room:
                section[table], section[table + 1] = section[table + 1], section[table]
                moved = True
    return moved


def _share_space(sections: Sequence[Element], layout: _Layout) -> bool:
    """Page one is a brief and the last page is the end, so both may stop where they like."""
    openers, settled = dict(_openers(sections)), 0
    for last in range(1, len(layout.pages) - 1):
        if layout.empty(layout.pages[last]) <= MOST_EMPTY:
            continue
        gain, best = _LEAST_GAIN, []
        for first in reversed(range(max(last + 1 - _MOST_PAGES, settled), last)):
            pages = layout.pages[first : last + 1]
            runs = _runs(pages, layout, openers)
            least, starts = even_breaks([(run.top, run.bottom) for run in runs], layout.room)
            saved = sum(badness(layout.empty(page)) for page in pages) - least
            if len(starts) == last - first and saved > gain:
                gain, best = saved, [runs[at].id for at in starts]
        for name in best:
            _add_style(openers[name], "break-before:page;margin-top:0")
            settled = last + 1
    return settled > 0


def _runs(pages: list[list[_Placed]], layout: _Layout, openers: dict[str, Element]) -> list[_Placed]:
    """The stretches of these pages that must stay together, as they would lie on one endless page."""
    runs = [_Placed(pages[0][0].id, layout.margin, pages[0][0].top)]
    seen = {runs[0].id}
    for page in pages:
        # A block that runs on from the page before, or a repeated header, follows at once.
        offset = runs[-1].bottom - page[0].top + (0 if page[0].id in seen else _MARGIN)
        for name, top, bottom in page:
            if name in openers and name not in seen:
                runs.append(_Placed(name, top + offset, 0))
            runs[-1] = runs[-1]._replace(bottom=bottom + offset)
            seen.add(name)
    return runs


def _openers(sections: Sequence[Element]) -> Iterator[tuple[str, Element]]:
    """The blocks that may open a page."""
    for section in sections:
        previous: set[str] = set()
        for block, anchor in _blocks(section):
            if not (previous & _STAY_WITH_NEXT or _kinds(block) & _STAY_WITH_PREVIOUS):
                yield anchor.attrib["id"], block
            previous = _kinds(anchor if anchor.tag == "thead" else block)


def _blocks(parent: Element) -> Iterator[tuple[Element, Element]]:
    """Its children, or the pieces of one that may split, each with the element that marks its place.

    A cell marks its row, because in WeasyPrint nothing inside an element with an id shares a computed style.
    """
    for child in parent:
        may_split = "unbroken" not in _kinds(child)
        if may_split and child.tag == "figure":
            yield from _blocks(child)
        elif may_split and (header := child.find("table[@class='ruled']/thead")) is not None:
            yield child, header
            yield from ((row, row[0]) for row in child.iterfind("table/tbody/tr"))
        else:
            yield child, child


def _kinds(element: Element) -> set[str]:
    return {element.tag, *element.get("class", "").split()}


def _add_style(element: Element, style: str) -> None:
    element.set("style", f"{element.get('style', '')};{style}")
