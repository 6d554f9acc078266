"""CSV and its kin. The ends of a file, and any irregular block, are read row by row; other blocks go to `bulk`."""

import os
import re
from collections.abc import Sequence
from itertools import chain, islice
from typing import BinaryIO

from reportgen.data.sources.memory import check_fits
from reportgen.data.sources.source import Request, Row, Source
from reportgen.data.sources.text.blocks import SAMPLE_BYTES, Text, record_start
from reportgen.data.sources.text.dialect import BLANKS, find_separator, split_rows
from reportgen.data.tidy.header import EDGE_ROWS, find_header, is_blank, is_comment, top_rows
from reportgen.data.tidy.layout import Body
from reportgen.data.tidy.notes import is_value
from reportgen.errors import DataError

BULK_BYTES = 250_000
"""Below this, importing the bulk parser takes longer than reading row by row."""
MAX_LINE_BYTES = 2_000_000
_FRACTION = re.compile(r"-?[0-9]+[.,][0-9]+")
_DECLARATION = re.compile(rb'"?sep=(.)"?[;,\t]*\r?(?:\n|(?<=\r))', re.IGNORECASE)


def read_delimited(stream: BinaryIO, request: Request) -> Source:
    file_bytes = stream.seek(0, os.SEEK_END)
    text = Text(stream, request.name, request.data.encoding)
    blocks = text.blocks()
    block = next(blocks, b"")
    # A spreadsheet hides this line, so it has no number.
    if declared := _DECLARATION.match(block):
        block = block[declared.end() :]
    if re.match(rb"\s*<(?:!doctype|html|\?xml|table|meta)", block[:200], re.IGNORECASE):
        raise DataError(f"{request.name}: it is a web page or XML. Open it in a spreadsheet; save it as xlsx or CSV.")
    cut = _head_end(block, request)
    head = block[:cut].decode()
    separator = request.data.separator or (declared[1].decode() if declared else find_separator(head, request))
    rows = top_rows(split_rows(head, separator, request), request)
    header = find_header(rows, request)
    if not request.data.columns:
        header = _one_name_a_column(header, rows, head, separator)
    body = Body(request, header, rows, separator)
    body.add_rows(split_rows(head, separator, request))
    if not request.data.last_line:
        # The first block's end is past any titles, though later rows may be a little shorter.
        sample = block[-SAMPLE_BYTES:]
        lines = file_bytes * max(sample.count(b"\n"), sample.count(b"\r")) // len(sample)
        check_fits(request.name, lines, len(body.needs))
        body.expect(int(1.2 * lines))
    bulk = None
    for block in chain([block[cut:]], blocks):  # noqa: B020 (rebinding frees the first block)
        if len(block) > BULK_BYTES and separator.isascii() and separator != BLANKS and not body.ended:
            from reportgen.data.sources.text.bulk import Bulk

            bulk = bulk or Bulk(body, separator)
            end = _tail_start(block, separator)
            block = block[end:] if end and bulk.add(block, end) else block
        if not body.ended:
            body.add_rows(split_rows(block.decode(), separator, request, body.line))
    source = body.finish()
    encoding = (text.encoding or "utf-8").replace("_", "-")
    source.facts |= {"separator": separator, "encoding": encoding, "sha256": text.sha256.hexdigest()}
    if bulk:
        source.facts |= bulk.finish()
    return source


def _head_end(block: bytes, request: Request) -> int:
    """The offset that ends the file's head: enough whole records to find the header in."""
    if len(block) <= BULK_BYTES:
        return len(block)
    lines = re.finditer(rb"[^\r\n]*+(?:\r?\n|\r|$)", block)
    end, count = len(block), (request.data.header_line or 1) + 2 * EDGE_ROWS
    for line in islice((line for line in lines if line[0][:1] != b"#"), count):
        if len(line[0]) > MAX_LINE_BYTES:
            raise DataError(f"{request.name}: a line is over {MAX_LINE_BYTES // 10**6} MB long, so it is not a table.")
        end = line.end()
    return len(block) if end == len(block) else record_start(block[: end + 1], end) or len(block)


def _tail_start(block: bytes, separator: str) -> int:
    """Where the last rows that hold anything begin: if the file ends here, its foot is among them."""
    padding, start = b" \r\n" + separator.encode(), len(block)
    while start and not block[start : start + SAMPLE_BYTES].strip(padding):
        start = max(start - SAMPLE_BYTES, 0)
    return record_start(block, start + len(block[start : start + SAMPLE_BYTES].rstrip(padding)), EDGE_ROWS)


def _one_name_a_column(header: Row, rows: Sequence[Row], head: str, separator: str) -> Row:
    """The header with one cell for each column. R gives its row names none, and NumPy starts the line with a #."""
    below = [row.cells for row in rows if row.line > header.line and not is_comment(row.cells[0])]
    if separator == BLANKS and header.cells[0] == "#" and all(len(cells) < len(header.cells) for cells in below[:5]):
        return Row(header.line, header.cells[1:])
    longer = all(len(cells) == len(header.cells) + 1 and not is_blank(cells[-1:]) for cells in below)
    row_names = [cells[0] for cells in below]
    if not (below and longer and len(set(row_names)) == len(row_names)) or all(map(_FRACTION.fullmatch, row_names[:3])):
        return header
    quoted = all(line.startswith('"') for line in head.splitlines()[header.line :][:3])
    counting = len(row_names) > 4 and row_names == [str(number + 1) for number in range(len(row_names))]
    # The extra cell is neither a remark, nor what follows a decimal comma.
    named = all(is_value(cells[-1]) and not is_value(cells[0]) for cells in below[:5])
    commas_may_be_decimal = separator == "," and "." not in "".join(below[0])
    if quoted or counting or (named and not commas_may_be_decimal) or separator in " \t":
        return Row(header.line, ["", *header.cells])
    return header
