"""One student's marks: their answer, the right one and the reason, followed by their worked solution."""

import datetime
import io
from collections.abc import Iterator
from dataclasses import replace

import pikepdf

from reportgen.classroom import pages
from reportgen.classroom.homework import Homework, Key, Question, Student
from reportgen.classroom.issuing.solution import key_values, solution
from reportgen.classroom.marking.marks import Mark, MarkedSheet, chosen_option
from reportgen.classroom.numbers import readings
from reportgen.report.blocks import MARKS, Block, Equations, Heading, Paragraph, Section
from reportgen.report.metrics import shorten, width
from reportgen.report.numerals import MINUS
from reportgen.report.theme import Theme
from reportgen.report.words import Words
from reportgen.report.writers.render import render

_TONES = {"right": "good", "convention": "good", "follows": "minor", "mistake": "bad", "wrong": "bad"}


def feedback_pdf(
    homework: Homework, student: Student, key: Key, sheet: MarkedSheet, solved: bytes, style: str, date: datetime.date
) -> bytes:
    """`solved` is the solution's PDF from when the work was issued, or empty where that is lost."""
    words, theme = homework.words, Theme(style=style)
    notes = [words("feedback.legend", **MARKS), words("feedback.worked")]
    if sheet.pending:
        notes.insert(0, words("feedback.provisional"))
    blocks: list[Block] = [Paragraph(" ".join(notes))]
    if sheet.total is not None or sheet.comment:
        blocks.append(Paragraph(sheet.comment or words("reasons.teacher"), words("feedback.comment"), "caution"))
    right = dict(key_values(homework, key))
    for number, question in enumerate(homework.questions, 1):
        earned, most = pages.amount(sheet.earned(question), words), pages.points(question.points, words)
        title = words("feedback.question", heading=pages.heading(number, question, words), earned=earned, most=most)
        if reasons := list(_reasons(question, sheet, words)):
            blocks += [Heading(title), *_answers(question, sheet, right, words), *reasons]
        else:
            blocks.append(Heading(f"{title}\u2002{MARKS['good']}"))
    score, most = pages.amount(sheet.score, words), pages.amount(homework.max_score, words)
    section = Section("feedback", words("feedback.score", score=score, most=most), blocks)
    marks = render(pages.document(homework, student.caption, [section], date), theme, [".pdf"])[".pdf"]
    return _joined(marks, solved or render(solution(homework, student, key, date), theme, [".pdf"])[".pdf"])


def _joined(first: bytes, second: bytes) -> bytes:
    """The second's pages after the first's, with their tags, so that a screen reader reads on."""
    file = io.BytesIO()
    with pikepdf.open(io.BytesIO(first)) as pdf, pikepdf.open(io.BytesIO(second)) as other:
        start = len(pdf.pages)
        pdf.pages.extend(other.pages)
        if "/StructTreeRoot" in other.Root:
            tags, added = pdf.Root.StructTreeRoot, pdf.copy_foreign(other.Root.StructTreeRoot)
            # The parent tree is a list of pairs, each of a page's number and the tags on that page.
            offset, pairs = int(tags.ParentTree.Nums[-2]) + 1, added.ParentTree.Nums.as_list()
            for at in range(0, len(pairs), 2):
                tags.ParentTree.Nums.extend(pikepdf.Array([int(pairs[at]) + offset, pairs[at + 1]]))
            for page in pdf.pages[start:]:
                page.StructParents = int(page.StructParents) + offset
            for element in added.K.as_list():
                element.P = tags
                tags.K.append(element)
        pdf.save(file, deterministic_id=True)
    return file.getvalue()


def _answers(question: Question, sheet: MarkedSheet, right: dict[str, float | str], words: Words) -> Iterator[Block]:
    if question.topic == "interpretation":
        yield Paragraph(sheet.marks[question.name].answer or MARKS["none"], words("feedback.yours"))
        yield from pages.rubric(question, words)
        return
    if question.topic == "choice":
        answer = sheet.marks[question.name].answer
        yield Paragraph(chosen_option(answer, question) or answer or MARKS["none"], words("feedback.yours"))
        yield Paragraph(question.answer, words("feedback.right"))
        return
    given, wanted = {}, {}
    for box in question.boxes:
        mark, value = sheet.marks[box.name], right[box.name]
        given[box.name] = f"{_sign(mark, question)}\u2002{_shortened(mark.answer, question, words)}"
        wanted[box.name] = value if isinstance(value, str) else _number(value, question, words)
    worded = ([[box]] for box in question.boxes if box not in question.numeric)
    for tile in (*pages.tiles(question), *worded):
        sides = (("feedback.yours", given), ("feedback.right", wanted))
        pieces = ([pages.plain(f"{words(name)}\u2002"), pages.entries(tile, texts)] for name, texts in sides)
        yield Equations([pages.joined(side) for side in pieces])


def _shortened(answer: str, question: Question, words: Words) -> str:
    """As it was typed, or with fewer figures where it is too long for its place in a matrix."""
    room = 7 if question.numeric else 20
    if width(answer) > room and (values := readings(answer)):
        return _number(min(values.values(), key=abs), question, words).replace(
            words.numerals.decimal, max(".,", key=answer.rfind)
        )
    return shorten(answer.replace("-", MINUS) if question.numeric else answer, room)


def _number(value: float, question: Question, words: Words) -> str:
    """Without thousands marks, which could be taken for the decimal mark that the student used."""
    return replace(words.numerals, thousands="").short(value, question.precision + 2)


def _sign(mark: Mark, question: Question) -> str:
    if mark.verdict == "teacher":
        return MARKS["good" if mark.points > 0.999 * question.each else "minor" if mark.points else "bad"]
    return MARKS[_TONES.get(mark.verdict, "none")]


def _reasons(question: Question, sheet: MarkedSheet, words: Words) -> Iterator[Block]:
    """A paragraph for each reason, naming its boxes. A right answer needs none."""
    grouped: dict[str, list[str]] = {}
    for box in question.boxes:
        mark = sheet.marks[box.name]
        if mark.verdict != "right" or mark.comment:
            reason = "follows" if mark.verdict == "follows" else mark.reason
            grouped.setdefault(f"{words(f'reasons.{reason}', detail=mark.detail)} {mark.comment}".strip(), []).append(
                box.name
            )
    for text, names in grouped.items():
        lead = "" if len(names) == len(question.boxes) else f"{words.join(names, 6)}:"
        yield Paragraph(text, lead, "last")
