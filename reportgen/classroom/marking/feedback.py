"""One student's marks: their answer, the right one and the reason, followed by their worked solution."""

import datetime
import io
from collections.abc import Iterator
from dataclasses import replace

import pikepdf

from reportgen.classroom import pages
from reportgen.classroom.homework import Homework, Key, Question, Student
from reportgen.classroom.marking.marks import Mark, Script, key_values
from reportgen.data.tidy.numerals import parse_number
from reportgen.report.blocks import MARKS, Block, Equations, Heading, Paragraph, Section
from reportgen.report.metrics import shorten, width
from reportgen.report.numerals import MINUS
from reportgen.report.theme import Theme
from reportgen.report.words import Words
from reportgen.report.writers.render import render

_TONES = {"right": "good", "convention": "good", "follows": "minor", "mistake": "bad", "wrong": "bad"}


def feedback_pdf(
    homework: Homework, student: Student, key: Key, script: Script, solution: bytes, style: str, date: datetime.date
) -> bytes:
    """`solution` is the PDF that was made when the work was issued, so its pages are not laid out again."""
    words = homework.words
    score = words(
        "feedback.score", score=pages.amount(script.score, words), most=pages.amount(homework.max_score, words)
    )
    notes = [words("feedback.provisional")] * bool(script.pending) + [words("feedback.legend", **MARKS)]
    blocks: list[Block] = [Paragraph(" ".join(notes + [words("feedback.worked")] * bool(solution)))]
    if script.total is not None or script.comment:
        blocks.append(Paragraph(script.comment or words("reasons.teacher"), words("feedback.comment"), "caution"))
    right = dict(key_values(homework, key))
    for number, question in enumerate(homework.questions, 1):
        earned, most = pages.amount(script.earned(question), words), pages.points(question.points, words)
        title = pages.heading(number, question, words)
        blocks.append(Heading(words("feedback.question", heading=title, earned=earned, most=most)))
        blocks += [*_answers(question, script, right, words), *_reasons(question, script, words)]
    sheet = pages.document(homework, student.caption, [Section("feedback", score, blocks)], date)
    content = render(sheet, Theme(style=style), [".pdf"])[".pdf"]
    return _joined(content, solution) if solution else content


def _joined(first: bytes, second: bytes) -> bytes:
    """The second PDF's pages after the first's."""
    file = io.BytesIO()
    with pikepdf.open(io.BytesIO(first)) as pdf, pikepdf.open(io.BytesIO(second)) as other:
        pdf.pages.extend(other.pages)
        pdf.save(file, deterministic_id=True)
    return file.getvalue()


def _answers(question: Question, script: Script, right: dict[str, float | str], words: Words) -> Iterator[Block]:
    if question.topic == "interpretation":
        yield Paragraph(script.marks[question.name].answer or MARKS["none"], words("feedback.yours"))
        yield from pages.rubric(question, words)
        return
    given, wanted = {}, {}
    for box in question.boxes:
        mark, value = script.marks[box.name], right[box.name]
        given[box.name] = f"{_sign(mark, question)}\u2002{_fitted(mark.answer, question, words)}"
        wanted[box.name] = value if isinstance(value, str) else _number(value, question, words)
    worded = ([[box]] for box in question.boxes if box not in question.numeric)
    for tile in (*pages.tiles(question), *worded):
        sides = (("feedback.yours", given), ("feedback.right", wanted))
        yield Equations([[pages.plain(f"{words(name)}\u2002"), pages.entries(tile, texts)] for name, texts in sides])


def _fitted(answer: str, question: Question, words: Words) -> str:
    """As it was typed, or with fewer figures where it is too long for its place in a matrix."""
    room = 7 if question.numeric else 20
    if width(answer) > room and (value := parse_number(answer)) is not None:
        return _number(value, question, words).replace(words.numerals.decimal, max(".,", key=answer.rfind))
    return shorten(answer.replace("-", MINUS) if question.numeric else answer, room)


def _number(value: float, question: Question, words: Words) -> str:
    """Without thousands marks, which could be taken for the decimal mark that the student used."""
    return replace(words.numerals, thousands="").short(value, question.precision + 2)


def _sign(mark: Mark, question: Question) -> str:
    if mark.verdict == "teacher":
        return MARKS["good" if mark.points > 0.999 * question.each else "minor" if mark.points else "bad"]
    return MARKS[_TONES.get(mark.verdict, "none")]


def _reasons(question: Question, script: Script, words: Words) -> Iterator[Block]:
    grouped: dict[tuple[str, str], list[str]] = {}
    for box in question.boxes:
        mark = script.marks[box.name]
        if mark.verdict != "right" or mark.comment:
            follows = mark.verdict == "follows"
            grouped.setdefault(("follows" if follows else mark.reason, mark.comment), []).append(box.name)
    for (reason, comment), names in grouped.items():
        lead = "" if len(names) == len(question.boxes) else f"{words.join(names, 6)}:"
        yield Paragraph(f"{words(f'reasons.{reason}')} {comment}".strip(), lead, "last")
