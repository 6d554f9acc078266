"""Tables as Markdown, in the pipe syntax of GitHub and Pandoc."""

import re
from collections.abc import Iterable, Iterator

from reportgen.report.blocks import Document, Table
from reportgen.report.writers.exports.text import cell_text, one_line

_ENTITIES = {"<": "&lt;", ">": "&gt;", "&": "&amp;"}


def export(document: Document) -> bytes:
    title = [f"# {_escape(document.title)}"] if document.title else []
    tables = ("\n".join(_table(table)) for table in document.tables)
    return ("\n\n".join((*title, *tables)) + "\n").encode()


def _escape(text: str) -> str:
    return re.sub(r"[\\`*_\[\]|$~#@^{}<>&]", lambda match: _ENTITIES.get(match[0], "\\" + match[0]), one_line(text))


def _row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"


def _table(table: Table) -> Iterator[str]:
    columns = range(len(table.header))
    yield f"**{table.label}.** {_escape(table.title)}\n" if table.label else f"**{_escape(table.title).strip()}**\n"
    # A pipe table has one header row and no spans, so a group's title leads each of its columns' names.
    groups = {index: f"{group.title}: " for group in table.groups for index in group.columns}
    yield _row(_escape(groups.get(index, "") + name) for index, name in enumerate(table.header))
    yield _row("---:" if table.is_numeric(index) else ":---" for index in columns)
    for line in table.lines:
        cells = [_escape(cell_text(cell)) for cell in line.cells] + [""] * (len(columns) - len(line.cells))
        if line.kind == "group":
            cells[0] = f"*{cells[0].strip()}*"
        elif line.indented:
            cells[0] = f"&emsp;{cells[0]}"
        yield _row(cells)
    if table.notes:
        yield "\n" + _escape(" ".join(table.notes))
