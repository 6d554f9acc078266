"""The student's page. It is made from the data and the questions alone: no result reaches this module."""

import base64
import datetime
import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from reportgen.classroom import pages
from reportgen.classroom.homework import DECISION, Homework, Question, Student
from reportgen.classroom.spreadsheets import Value, to_csv
from reportgen.report.assets import data_uri, read_asset
from reportgen.report.blocks import Document, Equations, Notation, Paragraph, Section
from reportgen.report.notation import matrix, notation
from reportgen.report.words import Words
from reportgen.stats.results import Array

_MOST_PRINTED_ROWS, _MOST_PRINTED_COLUMNS = 100, 8


@dataclass(frozen=True)
class Handout:
    """All that a student is told of their sample."""

    lines: Sequence[Sequence[Value]]
    """The data under its header."""
    labels: dict[str, str]
    response: str
    columns: Sequence[str]
    """The names of X's columns."""
    design: dict[str, Array]
    """y and X, where they are not simply the data's columns and a column of ones."""
    dependent: bool
    """Whether X's columns are linearly dependent. Which of them are is for the student to find."""
    instructions: str | None
    source: str | None


@dataclass(frozen=True)
class Listing:
    """The student's data. On paper, it is left to data.csv unless it is `short`."""

    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    short: bool


@dataclass(frozen=True)
class Boxes:
    """Places to answer in: `number`, `word`, `choice` or `text`, as tiles of rows of names in answers.csv."""

    form: str
    label: Notation | None
    tiles: Sequence[Sequence[Sequence[str]]]


def blank_answers(homework: Homework) -> bytes:
    return to_csv([("question", "answer"), *((name, "") for name in homework.box_names)])


def worksheet(homework: Homework, student: Student, handout: Handout, date: datetime.date) -> Document:
    words, script, data = homework.words, read_asset("worksheet.js"), to_csv(handout.lines)
    questions = [block for at, one in enumerate(homework.questions, 1) for block in _question(at, one, words)]
    sections = [
        Section("instructions", words("worksheet.instructions"), list(_instructions(homework, handout, words))),
        Section("data", words("worksheet.data"), list(_data(homework, handout, words))),
        Section("questions", words("worksheet.questions"), questions),
    ]
    # Browsers give all local files one store, so the name must tell apart students and assignments.
    storage = hashlib.sha256(repr((homework.title, homework.box_names, student.id, data)).encode()).hexdigest()[:24]
    values = {
        "student": {"id": student.id, "name": student.name},
        "storage": f"reportgen-{storage}",
        "data_file": data_uri(data, "text/csv"),
        "worksheet_style": Markup(read_asset("worksheet.css")),
        "screen_style": Markup(read_asset("worksheet-screen.css")),
        "script": Markup(script),
        "script_hash": base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    }
    subtitle = " · ".join(filter(None, (homework.subtitle, student.caption)))
    return pages.document(homework, subtitle, sections, date, template="worksheet.html.j2", values=values)


def _instructions(homework: Homework, handout: Handout, words: Words) -> Iterator[Paragraph]:
    yield from map(Paragraph, filter(None, (handout.instructions or "").splitlines()))
    own = [words("worksheet.own")] if homework.own_samples else []
    follows = [words("worksheet.follows")] if homework.credit.follows else []
    total = words("worksheet.total", points=pages.points(homework.max_score, words))
    yield Paragraph(" ".join((*own, words("worksheet.digits"), *follows, total)))
    yield Paragraph(words("worksheet.hand_in"))


def _data(homework: Homework, handout: Handout, words: Words) -> Iterator[Any]:
    columns = words.join((f"({at})\u00a0{name}" for at, name in enumerate(handout.columns, 1)), len(handout.columns))
    text = [words("worksheet.model", formula=homework.formula, n=homework.rows, response=handout.response, x=columns)]
    if handout.dependent:
        text.append(words("worksheet.dependent"))
    yield Paragraph(" ".join(text), style="leads")
    header, *lines = handout.lines
    rows = list(zip(*(_column(cells, words) for cells in zip(*lines, strict=True)), strict=True))
    short = len(rows) <= _MOST_PRINTED_ROWS and len(header) <= _MOST_PRINTED_COLUMNS
    yield Listing(list(map(str, header)), rows, short)
    notes = [f"{name}: {label}." for name in header if (label := handout.labels.get(str(name)))]
    if handout.source:
        notes.append(words("source", source=handout.source))
    if notes:
        yield Paragraph(" ".join(notes), style="notes")
    if design := handout.design.items():
        yield Equations([[notation(f"{name} = "), matrix(values, words.numerals)] for name, values in design])


def _column(cells: Sequence[Value], words: Words) -> list[str]:
    """Every digit, with no thousands marks, so that it can be pasted into a spreadsheet."""
    texts = [cell if isinstance(cell, str) else f"{cell:.15g}" for cell in cells]
    if any(isinstance(cell, str) for cell in cells):
        return texts
    places = max(len(text.partition(".")[2]) for text in texts)
    if places <= 6 and not any("e" in text for text in texts):
        texts = [f"{cell:.{places}f}" for cell in cells]
    return [text.replace(".", words.numerals.decimal) for text in texts]


def _question(number: int, question: Question, words: Words) -> Iterator[Any]:
    terms = [pages.points(question.points, words)]
    terms += [words("worksheet.figures", count=question.precision)] if question.numeric else []
    text = f"{question.text} ({'; '.join(terms)})"
    yield Paragraph(text, f"{pages.heading(number, question, words)}.", "leads")
    yield from pages.rubric(question, words)
    if question.numeric:
        tiles = [[[box.name for box in row] for row in tile] for tile in pages.tiles(question)]
        yield Boxes("number", pages.left_side(question.topic, words), tiles)
    else:
        yield Boxes("word" if question.topic == "collinear" else "text", None, [[[question.name]]])
    if question.topic == "breusch_pagan":
        yield Boxes("choice", pages.plain(words("topics.breusch_pagan.decision") + " "), [[[DECISION]]])
