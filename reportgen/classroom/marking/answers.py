"""One handed-in file to its answers, as text; and that text to a number."""

import io
import re
import unicodedata
import zipfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from reportgen.classroom.spreadsheets import column_of, unguarded
from reportgen.data.sources.grid import Grid, read_grid
from reportgen.data.tidy.numerals import parse_number
from reportgen.errors import DataError
from reportgen.files import decode

MAX_WORKBOOK_BYTES = 20_000_000
LONGEST_ANSWER = 5_000
_NAME = r"[a-z_0-9]+(?:\s*\[\s*\d+\s*(?:[,;.]\s*\d+\s*)?\])?"
_BARE_NAME = re.compile(r"^(\w+\[\d+, ?\d+\])(?=,)", re.MULTILINE)
_BARE_ANSWER = re.compile(rf'^("?{_NAME}"?),(?!\s*")([^\r\n,;\t]+,[^\r\n"]*[^\s,"])(?=\r?$)', re.MULTILINE)
_WHOLE_LINE = re.compile(rf'"*({_NAME})"*[\s,;:=]*(.*?)[\s,;]*', re.IGNORECASE | re.DOTALL)
_FAR_CELL = re.compile(rb'<(?:\w+:)?c [^>]*?r="(?:[A-Z]{3}\d+|[A-Z]+\d{6,})"')
_POWER = re.compile(r"\s*[x×*·]\s*10\s*(?:\^|\*\*)\s*\(?([-−+]?\d+)\)?$")
_RAISED = re.compile(r"(?<=10)[⁻⁺]?[⁰¹²³⁴-⁹]+$")


@dataclass(frozen=True)
class Answers:
    texts: dict[str, str]
    """By the box's name. Blanks are left out."""
    decimal: str | None = None
    unknown: tuple[str, ...] = ()
    """Answered rows that name no box."""
    conflicting: tuple[str, ...] = ()
    """Boxes answered twice, and differently. Their text holds both, and so reads as no number."""

    def number(self, name: str, near: float) -> float | None:
        """1,234 can be read two ways. Unless it has the file's own decimal mark, the reading nearer `near` is taken."""
        text = _RAISED.sub(lambda match: "^" + unicodedata.normalize("NFKC", match[0]), self.texts.get(name, ""))
        text = _POWER.sub(r"e\1", text).replace("−", "-")
        above, slash, below = text.partition("/")
        if slash:
            top, bottom = parse_number(above, self.decimal), parse_number(below, self.decimal)
            return top / bottom if top is not None and bottom else None
        marks = self.decimal if self.decimal and self.decimal in text else ".,"
        readings = [value for mark in marks if (value := parse_number(text, mark)) is not None]
        return min(readings, key=lambda value: abs(value - near), default=None)


def read_answers(name: str, content: bytes, boxes: Sequence[str]) -> Answers:
    """Raises DataError where the file cannot be read, or names none of the boxes."""
    grid = read_grid(name, _prepared(name, content), ("question", "answer"))
    given: dict[str, list[str]] = {box: [] for box in boxes}
    unknown, recognized = [], False
    for label, text in _pairs(grid):
        box = re.sub(r"[;.]", ",", "".join(label.split()).casefold())
        recognized |= box in given
        text = unguarded(text)
        if text and box not in given:
            unknown.append(label)
        elif text and text not in given[box]:
            given[box].append(text)
    if not recognized:
        raise DataError(f"{name}: it holds none of this worksheet's questions. Ask for the filled-in answers.csv.")
    return Answers(
        {box: " | ".join(texts)[:LONGEST_ANSWER] for box, texts in given.items() if texts},
        grid.decimal,
        tuple(filter(None, unknown)),
        tuple(box for box, texts in given.items() if len(texts) > 1),
    )


def _prepared(name: str, content: bytes) -> bytes:
    if content.startswith(b"PK"):
        _check_workbook(name, content)
    elif content.startswith((b"%PDF", b"\x89PNG", b"\xff\xd8\xff")):
        raise DataError(f"{name}: it is a PDF or a picture. Ask for answers.csv, or mark it yourself in marks.csv.")
    elif not content.startswith(b"\xd0\xcf") and (decoded := decode(content)):
        # In a text editor, people leave the quotes off xtx[1,2] and off a decimal comma.
        text = _BARE_NAME.sub(r'"\1"', decoded[0])
        if re.match(r'\ufeff?"?question"?,"?answer"?\s*$', text, re.MULTILINE):
            text = _BARE_ANSWER.sub(r'\1,"\2"', text)
        return content if text == decoded[0] else text.encode()
    return content


def _check_workbook(name: str, content: bytes) -> None:
    """The data's reader allows far larger workbooks, and one stray cell far away makes it fill all between."""
    with zipfile.ZipFile(io.BytesIO(content)) as book:
        parts = book.infolist()
        if sum(part.file_size for part in parts) > MAX_WORKBOOK_BYTES or any(
            _FAR_CELL.search(book.read(part)) for part in parts if "worksheets/" in part.filename
        ):
            raise DataError(f"{name}: this workbook is far larger than its answers need. Ask for it as CSV.")


def _pairs(grid: Grid) -> Iterator[tuple[str, str]]:
    question = column_of(grid.header, "question", "pregunta", "pergunta", "questão")
    answer = column_of(grid.header, "answer", "respuesta", "resposta")
    if question is not None and answer is not None:
        yield from ((row[question], row[answer]) for row in grid.rows)
        return
    # The header is gone; or a spreadsheet that expects semicolons opened each whole line into one cell.
    for row in (grid.header, *grid.rows):
        first, *rest = [cell for cell in row if cell] or [""]
        if (match := _WHOLE_LINE.fullmatch(first)) and match[1].casefold() != "question":
            yield match[1], match[2].strip('"') or "".join(rest[:1])
