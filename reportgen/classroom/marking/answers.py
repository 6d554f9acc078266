"""One handed-in file to its answers, as text."""

import functools
import io
import math
import re
import zipfile
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from reportgen.classroom.homework import LONGEST_ANSWER
from reportgen.classroom.numbers import values_by_mark
from reportgen.classroom.spreadsheets import column_of, comparable, from_csv, unguarded
from reportgen.data.sources.grid import read_grid

MAX_WORKBOOK_BYTES = 20_000_000
_FAR_CELL = re.compile(rb'<(?:\w+:)?c [^>]*?r="(?:[A-Z]{3}\d+|[A-Z]+\d{6,})"')
_YES = "yes y true reject rejected rejecth0 si s sim verdadero verdadeiro rechazar serechaza rejeitar"
_NO = "no n false donotreject failtoreject notrejected donotrejecth0 nao falso norechazar noserechaza naorejeitar"
_DECISIONS = dict.fromkeys(_YES.split(), True) | dict.fromkeys(_NO.split(), False)
_ID_ROW = "id"
Row = Sequence[str]


class UnreadableError(Exception):
    """A file that gives no answers. Its argument is a phrase under `unreadable`, as the teacher reads it later."""


@dataclass(frozen=True)
class Answers:
    texts: dict[str, str]
    """By the box's name. Blanks are left out."""
    doubts: dict[str, list[str]] = field(default_factory=dict)
    """The rows that name no box (`unknown`), are answered twice (`conflicting`) or were cut (`shortened`)."""
    from_results: bool = False
    """Whether they were read from a results JSON, which the student's typed answers complete."""
    student: str = ""
    """The id in a file that the worksheet's page saved."""

    @functools.cached_property
    def decimal(self) -> str | None:
        """The file's decimal mark, where all the numbers that can be read only one way have the same."""
        marks = {next(iter(values)) for values in map(values_by_mark, self.texts.values()) if len(values) == 1}
        return marks.pop() if len(marks) == 1 else None

    def number(self, name: str, near: float) -> float | None:
        """A box's number. 1,234 is read by the file's decimal mark, or else whichever way is closer to `near`."""
        text = self.texts.get(name, "")
        values = {mark: value for mark, value in values_by_mark(text).items() if math.isfinite(value)}
        if self.decimal in values and self.decimal in text:
            return values[self.decimal]
        return min(values.values(), key=lambda value: abs(value - near), default=None)

    def decision(self, name: str) -> bool | None:
        return _DECISIONS.get(comparable(self.texts.get(name, "")))


def read_answers(name: str, content: bytes, boxes: Sequence[str]) -> Answers:
    box_of = functools.partial(box_named, boxes=boxes)
    given: dict[str, list[str]] = {}
    unknown, student = [], ""
    for label, text in _pairs(*_rows(name, content), box_of):
        if box := box_of(label):
            given.setdefault(box, []).append(unguarded(text.strip()))
        elif label == _ID_ROW:
            student = unguarded(text.strip())
        elif label and text:
            unknown.append(label)
    if not given:
        raise UnreadableError("no_questions")
    distinct = {box: list(dict.fromkeys(filter(None, texts))) for box, texts in given.items()}
    joined = {box: " | ".join(texts) for box, texts in distinct.items() if texts}
    doubts = {
        "unknown": unknown,
        "conflicting": [box for box, texts in distinct.items() if len(texts) > 1],
        "shortened": [box for box, text in joined.items() if len(text) > LONGEST_ANSWER],
    }
    texts = {box: text[:LONGEST_ANSWER] for box, text in joined.items()}
    return Answers(texts, {kind: names for kind, names in doubts.items() if names}, student=student)


def box_named(label: str, boxes: Collection[str]) -> str | None:
    return label if label in boxes else _spellings(tuple(boxes)).get(_plain(label))


@functools.cache
def _spellings(boxes: tuple[str, ...]) -> dict[str, str]:
    return {_plain(box): box for box in boxes}


def _plain(label: str) -> str:
    """A box's name without what people and spreadsheets change in it: case, spaces, quotes and `[1;2]`."""
    return re.sub(r"[;.]", ",", re.sub(r'[\s"]', "", label).casefold())


def _rows(name: str, content: bytes) -> tuple[Sequence[Row], str | None]:
    """The file's rows, and their separator, which a workbook lacks."""
    if content.startswith((b"%PDF", b"\x89PNG", b"\xff\xd8\xff")):
        raise UnreadableError("picture")
    try:
        if not content.startswith((b"PK", b"\xd0\xcf")):
            return from_csv(content, lambda row: bool(_columns(row)))
        if content.startswith(b"PK") and _is_oversized(content):
            raise UnreadableError("workbook")
        grid = read_grid(name, content, ("question", "answer"))
    except UnreadableError:
        raise
    except Exception:
        # zipfile and zlib raise many types for a broken file, and one student's must not stop the class's marking.
        raise UnreadableError("damaged") from None
    return [grid.header, *grid.rows], None


def _is_oversized(content: bytes) -> bool:
    """Whether a workbook is large, or has a stray cell far away, up to which the data's reader would fill it."""
    with zipfile.ZipFile(io.BytesIO(content)) as book:
        parts = book.infolist()
        return sum(part.file_size for part in parts) > MAX_WORKBOOK_BYTES or any(
            _FAR_CELL.search(book.read(part)) for part in parts if "worksheets/" in part.filename
        )


def _columns(header: Row) -> tuple[int, int] | None:
    question = column_of(header, "question", "pregunta", "pergunta", "questão")
    answer = column_of(header, "answer", "respuesta", "resposta")
    return None if question is None or answer is None else (question, answer)


def _pairs(
    rows: Sequence[Row], separator: str | None, box_of: Callable[[str], str | None]
) -> Iterator[tuple[str, str]]:
    """Each row's label and answer."""
    for line, header in enumerate(rows[:50]):
        if not (columns := _columns(header)):
            continue
        question, answer = columns
        for row in rows[line + 1 :]:
            cells = [*row, *[""] * len(header)]
            # In a text editor, people leave the quotes off xtx[1,2], off a decimal comma, and off a sentence.
            if box_of(rejoined := ",".join(cells[question : question + 2])):
                cells[question : question + 2] = [rejoined]
            spills = separator == "," and not any(header[answer + 1 :])
            yield cells[question].strip(), ",".join(takewhile(bool, cells[answer:])) if spills else cells[answer]
        return
    # The header is gone; or a spreadsheet that expects semicolons opened each whole line into one cell.
    for row in rows:
        text = ",".join(filter(None, row))
        if gaps := [gap for gap in re.finditer(r"[\s,;:=]+|$", text[:300]) if box_of(text[: gap.start()])]:
            yield text[: gaps[-1].start()], text[gaps[-1].end() :].strip('"; \t')
