"""A text file's bytes to blocks of whole records in UTF-8, with the file's hash and encoding."""

import codecs
import hashlib
import os
import re
from collections.abc import Iterator
from threading import Thread
from typing import BinaryIO

from reportgen.errors import DataError
from reportgen.files import decode

BLOCK_BYTES = 16 << 20
SAMPLE_BYTES = 1 << 16
_LONGEST_CELL_IN_LINES = 1_000


class Text:
    """A text file, read in blocks. `encoding` and `sha256` are final once `blocks` is exhausted."""

    def __init__(self, stream: BinaryIO, name: str, encoding: str | None) -> None:
        self.stream, self.name, self.encoding = stream, name, encoding
        self.sha256 = hashlib.sha256()
        self._decoder: codecs.IncrementalDecoder | None = None

    def blocks(self) -> Iterator[bytes]:
        size = self.stream.seek(0, os.SEEK_END)
        start, carried = 0, b""
        while start < size:
            # A chunk ends with a line, found by looking ahead, since joining two reads would copy the whole file.
            self.stream.seek(start + BLOCK_BYTES)
            end = min(start + BLOCK_BYTES + len(self.stream.readline()), size)
            self.stream.seek(start)
            chunk = self.stream.read(end - start)
            hashing = Thread(target=self.sha256.update, args=(chunk,))
            hashing.start()
            block = carried + self._in_utf8(chunk, start, final=end == size)
            if start == 0 and b"\0" in block[:SAMPLE_BYTES].rstrip(b"\0"):
                raise self._not_text()
            cut = record_start(block, len(block)) if end < size else len(block)
            block, carried, start = block[:cut], block[cut:], end
            if block:
                yield block
            hashing.join()

    def _in_utf8(self, chunk: bytes, start: int, final: bool) -> bytes:
        # ASCII reads alike in UTF-8 and Windows-1252, so the question waits for the first accent.
        if self.encoding or not chunk.isascii():
            self.encoding = self.encoding or self._detect_encoding(chunk)
            self._decoder = self._decoder or codecs.getincrementaldecoder(self.encoding)()
            try:
                chunk = self._decoder.decode(chunk, final).encode().removeprefix(codecs.BOM_UTF8)
            except UnicodeError as error:
                self.stream.seek(0)
                line = self.stream.read(start + getattr(error, "start", 0)).count(b"\n") + 1
                raise DataError(
                    f"{self.name}: line {line} is not {self.encoding} text. "
                    "Set data.encoding to the file's own, or save it again as UTF-8."
                ) from None
        # DOS programs end a file with Ctrl-Z.
        return chunk.rstrip(b"\x1a\0") if final else chunk

    def _detect_encoding(self, chunk: bytes) -> str:
        accent = re.search(rb"[\x80-\xff]", chunk)
        start = chunk.rfind(b"\n", 0, accent.start() if accent else 0) + 1
        end = chunk.find(b"\n", start + SAMPLE_BYTES)
        # An even length keeps the last unit of UTF-16 whole.
        decoded = decode(chunk[start : end + end % 2] if end >= 0 else chunk[start:])
        if decoded is None:
            raise self._not_text()
        return decoded[1]

    def _not_text(self) -> DataError:
        return DataError(
            f"{self.name}: it is not text in {self.encoding or 'UTF-8, UTF-16 or Windows-1252'}. Set data.encoding, "
            "as in utf-16-le or cp850, or save it as CSV in UTF-8. Unpack it first if it is compressed."
        )


def record_start(block: bytes, before: int, lines: int = 0) -> int:
    """The last start of a line, at least `lines` lines above `before`, that is not inside a quoted cell."""
    newline = b"\n" if b"\n" in block else b"\r"
    start = block.rfind(newline, 0, before) + 1
    for _ in range(lines):
        start = block.rfind(newline, 0, max(start - 1, 0)) + 1
    quotes = block.count(b'"', 0, start) if b'"' in block else 0
    candidate = start
    for _ in range(_LONGEST_CELL_IN_LINES):
        if quotes % 2 == 0:
            return candidate
        previous = block.rfind(newline, 0, candidate - 1) + 1
        quotes -= block.count(b'"', previous, candidate)
        candidate = previous
    # No cell is that long, so the odd quote is a stray one, as in 5" pipe.
    return start
