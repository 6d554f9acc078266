"""CSV and its kin. The ends of a file, and any irregular block, are read row by row; the rest goes to `bulk`."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import BinaryIO

from reportgen.data.sources.source import Request, Row, Source
from reportgen.data.sources.text import SAMPLE_BYTES, Text, record_start
from reportgen.data.tidy.layout import EDGE, Body, find_header, is_blank, matches, top_rows
from reportgen.data.tidy.numerals import parse_number
from reportgen.errors import DataError

BULK_BYTES = 100_000
"""Below this, importing the bulk parser takes longer than reading row by row."""
_SEPARATORS = "\t;|, "
_DECLARATION = re.compile(rb'"?sep=(.)"?[;,\t]*\r?(?:\n|(?<=\r))', re.IGNORECASE)


def read_delimited(stream: BinaryIO, request: Request) -> Source:
    text = Text(stream, request.name, request.data.encoding)
    blocks = text.blocks()
    block = next(blocks, b"")
    # A spreadsheet hides this line, so it has no number.
    if declared := _DECLARATION.match(block):
        block = block[declared.end() :]
    if re.match(rb"\s*<(?:!doctype|html|\?xml|table|meta)", block[:200], re.IGNORECASE):
        raise DataError(f"{request.name}: it is a web page or XML. Open it in a spreadsheet; save it as xlsx or CSV.")
    cut = _head_end(block, request.data.header_line or 1)
    head = block[:cut]
    separator = request.data.separator or (declared[1].decode() if declared else _separator(head, request))
    rows = top_rows(_rows(head, separator, request.name), request)
    body = Body(request, _with_row_names(find_header(rows, request), rows, head, separator), rows)
    body.add_rows(_rows(head, separator, request.name))
    bulk = None
    for block in chain([block[cut:]], blocks):  # noqa: B020 (rebinding frees the first block)
        if len(block) > BULK_BYTES and separator.isascii() and separator != " " and not body.ended:
            from reportgen.data.sources.bulk import Bulk

            bulk = bulk or Bulk(body, separator)
            end = _tail_start(block, separator)
            block = block[end:] if end and bulk.add(block, end) else block
        if not body.ended:
            body.add_rows(_rows(block, separator, request.name, body.line))
    source = body.finish()
    source.bom = text.bom
    encoding = (text.encoding or "utf-8").replace("_", "-")
    source.facts |= {"separator": separator, "encoding": encoding, "sha256": text.sha256.hexdigest()}
    if bulk:
        source.facts["decimal"] = bulk.decimal
        bulk.release()
    return source


def _head_end(block: bytes, header_line: int) -> int:
    """Enough whole records to find the header in."""
    if len(block) <= BULK_BYTES:
        return len(block)
    ends = (match.end() for match in re.finditer(rb"\n|\r(?!\n)", block))
    end = next(islice(ends, header_line + 2 * EDGE, None), len(block))
    return len(block) if end == len(block) else record_start(block[: end + 1], end) or len(block)


def _tail_start(block: bytes, separator: str) -> int:
    """Where the last rows that hold anything begin: if the file ends here, its foot is among them."""
    end = len(block)
    while end and not block[max(end - SAMPLE_BYTES, 0) : end].strip(b" \r\n" + separator.encode()):
        end = max(end - SAMPLE_BYTES, 0)
    start = max(end - SAMPLE_BYTES, 0)
    return record_start(block, start + len(block[start:end].rstrip(b" \r\n" + separator.encode())), EDGE)


def _rows(block: bytes, separator: str, name: str, line: int = 0) -> Iterator[list[str]]:
    text = block.decode().replace("\r\r\n", "\n")
    lines = map(str.strip, io.StringIO(text, newline="")) if separator == " " else io.StringIO(text, newline="")
    # An unclosed quote swallows the rest of the file, and this last line with it.
    reader = csv.reader(chain(lines, ["\0"]), delimiter=separator, skipinitialspace=True)
    try:
        for cells in reader:
            if cells == ["\0"]:
                return
            if cells and cells[-1].endswith("\0"):
                break
            line += 1
            yield cells
        fault = "is never closed"
    except csv.Error:
        fault = f"is not closed within {csv.field_size_limit():,} characters"
    raise DataError(f'{name}: a quote (") or a cell opens on line {line + 1} and {fault}. Close or remove it.')


def _separator(head: bytes, request: Request) -> str:
    """The one whose split shows the expected names; then the one that gives even rows of clean cells."""
    merits = {}
    for separator in _SEPARATORS:
        if separator.encode() in head:
            try:
                rows = top_rows(_rows(head, separator, request.name), request)
            except DataError:
                rows = top_rows((line.split(separator) for line in head.decode().splitlines()), request)
            merits[separator] = rows
    if len(merits) > 1:
        return max(merits, key=lambda separator: _merit(merits[separator], separator, request))
    found = next(iter(merits), ",")
    # A lone column keeps its decimal commas and its spaces.
    lone = merits and len(merits[found]) > 1 and len(merits[found][0].cells) == 1
    rest = [found.join(row.cells) for row in merits[found][1:]] if lone else []
    return ";" if rest and all(parse_number(text) is not None for text in rest) else found


def _merit(rows: Sequence[Row], separator: str, request: Request) -> tuple[int, float]:
    split = [row.cells for row in rows if len(row.cells) > 1]
    usual = Counter(map(len, split)).most_common(1)
    score = 0.0
    for cells in split[:30]:
        numbers = sum(parse_number(cell) is not None for cell in cells[:20])
        unsplit = sum(
            bool(re.search("[\t;|]" if separator != " " else "[\t;|]|,(?![0-9])", cell)) for cell in cells[:20]
        )
        score += 1 + (len(cells) == usual[0][0]) / 2 + (numbers - unsplit) / len(cells[:20])
    named = max((matches(row, request.expected) for row in rows[:30]), default=0)
    # Spaces occur in any text, so they must split clearly better than the others.
    return named, score * (0.8 if separator == " " else 1)


def _with_row_names(header: Row, rows: Sequence[Row], head: bytes, separator: str) -> Row:
    """R's write.table gives its column of row names no cell in the header."""
    below = [row.cells for row in rows if row.line > header.line]
    longer = all(len(cells) == len(header.cells) + 1 and not is_blank(cells[-1:]) for cells in below)
    quoted = all(line.startswith(b'"') for line in head.splitlines()[header.line :][:3])
    names = [cells[0] for cells in below]
    counting = len(names) > 4 and names == [str(number + 1) for number in range(len(names))]
    if below and longer and (quoted or counting or separator in " \t") and len(set(names)) == len(names):
        return Row(header.line, ["", *header.cells])
    return header
