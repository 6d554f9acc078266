"""The student's page. Its template is given the data and the questions' words, and never an answer."""

import base64
import datetime
import functools
import hashlib
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from markupsafe import Markup

from reportgen.classroom import pages
from reportgen.classroom.binding import join_pdfs, page_count
from reportgen.classroom.homework import DECISION, EXACT, LONGEST_ANSWER, Homework, Question, Student
from reportgen.classroom.issuing.samples import Sample
from reportgen.classroom.numbers import LONGEST_NUMBER, NUMBER
from reportgen.classroom.spreadsheets import Value, to_csv
from reportgen.config.assignment import Assignment
from reportgen.report.assets import data_uri, read_asset
from reportgen.report.blocks import Document, Equations, Notation, Paragraph, Section
from reportgen.report.notation import matrix, notation
from reportgen.report.theme import Theme
from reportgen.report.words import Words
from reportgen.report.writers import pdf
from reportgen.report.writers.html import page_of
from reportgen.report.writers.render import render

_MOST_PRINTED_ROWS, _MOST_PRINTED_COLUMNS = 100, 8


@dataclass(frozen=True)
class Listing:
    """The student's data. On paper, it is left to data.csv unless it is `short`."""

    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    short: bool


@dataclass(frozen=True)
class Field:
    """A box on the screen."""

    label: str
    """What a screen reader says."""
    row: int = 0
    column: int = 0


@dataclass(frozen=True)
class Boxes:
    """Places to answer in. `form` is number, word, choice or text; `tiles` are grids of names in answers.csv."""

    form: str
    label: Notation | None
    tiles: Sequence[Sequence[Sequence[str]]]
    fields: dict[str, Field]
    options: Sequence[str] = ()


def blank_answers(homework: Homework) -> bytes:
    return to_csv([("question", "answer"), *((name, "") for name in homework.box_names)])


def worksheet(homework: Homework, student: Student, sample: Sample, date: datetime.date) -> Document:
    words, script, data = homework.words, read_asset("worksheet.js"), to_csv(sample.csv_rows)
    file = f"answers-{student.stem}.csv"
    parts = {
        "instructions": _instructions(homework, sample.study.assignment, file),
        "data": _data(homework, sample),
        "questions": (block for at, one in enumerate(homework.questions, 1) for block in _question(at, one, words)),
    }
    sections = [Section(name, words(f"worksheet.{name}"), list(blocks)) for name, blocks in parts.items()]
    # Browsers give all local files one store, so the name must tell apart students and assignments.
    storage = hashlib.sha256(repr((homework.title, homework.subtitle, student.id, data, sections[1:])).encode())
    page = {
        "storage": f"reportgen-{storage.hexdigest()[:24]}",
        "id": student.id,
        "file": file,
        "number": NUMBER,
        "longestNumber": LONGEST_NUMBER,
        "longestAnswer": LONGEST_ANSWER,
        "words": {key.partition(".")[2]: text for key, text in words.phrases.items() if key.startswith("answering.")},
    }
    values = {
        "student": {"id": student.id, "name": student.name},
        "by_hand": bool(homework.formula),
        "page": json.dumps(page),
        "data_file": data_uri(data, "text/csv"),
        "worksheet_style": Markup(read_asset("worksheet.css")),
        "screen_style": Markup(read_asset("worksheet-screen.css")),
        "script": Markup(script),
        "script_hash": base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    }
    subtitle = " · ".join(filter(None, (homework.subtitle, student.caption)))
    return pages.document(homework, subtitle, sections, date, template="worksheet.html.j2", values=values)


def worksheet_pdf(homework: Homework, sheet: Document, theme: Theme) -> bytes:
    """The worksheet's PDF. Grids of boxes are slow to lay out, so the class shares the pages of matrix questions.

    They cannot be shared if they hold choices, which differ by student, or if a teacher's template lays them out.
    """
    if theme.entry or not homework.formula or any(question.options for question in homework.questions):
        return render(sheet, theme, [".pdf"])[".pdf"]
    *opening, questions = sheet.sections
    front = render(replace(sheet, sections=opening), theme, [".pdf"])[".pdf"]
    values = sheet.values | {"first_page": page_count(front) + 1}
    rest = replace(sheet, subtitle=None, sections=[questions], values=values)
    return join_pdfs(front, _printed(page_of(rest, theme, (), pdf=True).html()))


@functools.lru_cache(maxsize=4)
def _printed(html: str) -> bytes:
    return pdf.print_html(html)


def _instructions(homework: Homework, assignment: Assignment, file: str) -> Iterator[Paragraph]:
    words = homework.words
    yield from map(Paragraph, filter(None, (assignment.instructions or "").splitlines()))
    sentences = {
        words("worksheet.own"): homework.own_samples,
        words("worksheet.programs"): homework.models,
        words("worksheet.digits"): True,
        words("worksheet.follows"): homework.credit.follows,
        words("worksheet.total", points=pages.points(homework.max_score, words)): True,
    }
    yield Paragraph(" ".join(text for text, applies in sentences.items() if applies))
    yield Paragraph(words("worksheet.hand_in", file=file))
    if assignment.report_template:
        yield Paragraph(words("worksheet.template"))


def about_data(homework: Homework, sample: Sample) -> Iterator[Paragraph]:
    """What the data are, and the models to fit to them."""
    words, spec = homework.words, sample.study.spec
    if homework.formula:
        model = sample.model
        names = (name if column.parts else words("worksheet.ones") for name, column in model.columns.items())
        columns = words.join((f"({at})\u00a0{name}" for at, name in enumerate(names, 1)), len(model.columns))
        text = words("worksheet.model", formula=homework.formula, n=homework.rows, response=model.response, x=columns)
        yield Paragraph(f"{text} {words('worksheet.dependent')}" if model.aliased else text)
    if homework.models:
        shape = "panel" if spec.data.panel else "series" if spec.data.time else "rows"
        yield Paragraph(words(f"worksheet.{shape}", n=len(sample.table), unit=spec.data.panel, time=spec.data.time))
    if homework.derived:
        yield Paragraph(words("worksheet.derive", definitions="; ".join(homework.derived)))
    yield from (Paragraph(text, f"{name}.", "item") for name, text in homework.models.items())
    notes = [f"{name}: {label}." for name in sample.study.table.columns if (label := sample.results.labels.get(name))]
    if spec.source:
        notes.append(words("source", source=spec.source))
    if notes:
        yield Paragraph(" ".join(notes), style="notes")


def _data(homework: Homework, sample: Sample) -> Iterator[Any]:
    yield from about_data(homework, sample)
    words, (header, *lines) = homework.words, sample.csv_rows
    rows = list(zip(*(_column(cells, words) for cells in zip(*lines, strict=True)), strict=True))
    short = len(rows) <= _MOST_PRINTED_ROWS and len(header) <= _MOST_PRINTED_COLUMNS
    yield Listing(list(map(str, header)), rows, short and bool(homework.formula))
    if not homework.formula:
        return
    model, matrices = sample.model, sample.model.matrices
    assert matrices
    # y and X are printed only where they are more than the data's columns and a column of ones.
    if not {model.response, *(name for name, column in model.columns.items() if column.parts)} <= set(header):
        design = {"y = ": matrices.y, "X = ": matrices.x}
        yield Equations([[notation(name), matrix(values, words.numerals)] for name, values in design.items()])


def _column(cells: Sequence[Value], words: Words) -> list[str]:
    """A column's cells as text: every digit and no thousands marks, so that it can be pasted into a spreadsheet."""
    texts = [f"{cell:.15g}" if isinstance(cell, float) else str(cell or "") for cell in cells]
    if any(isinstance(cell, str) for cell in cells):
        return texts
    places = max(len(text.partition(".")[2]) for text in texts)
    if places <= 6 and not any("e" in text for text in texts):
        texts = ["" if cell is None else f"{cell:.{places}f}" for cell in cells]
    return [text.replace(".", words.numerals.decimal) for text in texts]


def question_text(question: Question, words: Words) -> str:
    terms = [pages.points(question.points, words)]
    if question.number_boxes and question.precision != EXACT:
        terms.append(words("worksheet.figures", count=question.precision))
    return f"{question.text} ({'; '.join(terms)})"


def _question(number: int, question: Question, words: Words) -> Iterator[Any]:
    heading, yes_no = pages.heading(number, question, words), (words("yes"), words("no"))
    one_box, fields = [[[question.name]]], {question.name: Field(f"{heading}. {question.text}")}
    yield Paragraph(question_text(question, words), f"{heading}.", "leads")
    yield from pages.rubric(question, words)
    if question.topic == "statistic":
        yield Boxes("number wide probability" if question.is_probability else "number wide", None, one_box, fields)
    elif question.topic == "decision":
        yield Boxes("choice", pages.plain(words("worksheet.yes_or_no") + " "), one_box, fields, yes_no)
    elif question.topic == "choice":
        options = [f"({label}) {option}" for label, option in zip(question.labels, question.options, strict=True)]
        yield from (Paragraph(option, style="option") for option in options)
        yield Boxes("choice", None, one_box, fields, options)
    elif question.number_boxes:
        tiles = [[[box.name for box in row] for row in tile] for tile in pages.tiles(question)]
        yield Boxes("number", pages.left_side(question.topic, words), tiles, _fields(question, heading, words))
    else:
        yield Boxes("word" if question.topic == "collinear" else "text", None, one_box, fields)
    if question.topic == "breusch_pagan":
        asked = words("topics.breusch_pagan.decision")
        yield Boxes("choice", pages.plain(f"{asked} "), [[[DECISION]]], {DECISION: Field(asked)}, yes_no)


def _fields(question: Question, heading: str, words: Words) -> dict[str, Field]:
    boxes, fields = question.number_boxes, {}
    rows = sorted({box.row for box in boxes})
    place = "worksheet.entry" if any(box.column for box in boxes) else "worksheet.row"
    for box in boxes:
        label = words(place, heading=heading, row=box.row + 1, column=box.column + 1)
        fields[box.name] = Field(label if len(boxes) > 1 else heading, rows.index(box.row), box.column)
    return fields
