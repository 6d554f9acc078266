"""One student's marks: their answer, the right one and the reason, followed by their worked solution."""

import datetime
from collections.abc import Iterator

from reportgen.classroom import pages
from reportgen.classroom.binding import join_pdfs
from reportgen.classroom.homework import Homework, Key, Question, Student
from reportgen.classroom.issuing.solution import key_values, solution
from reportgen.classroom.marking.marks import Mark, MarkedSheet, chosen_option
from reportgen.classroom.numbers import values_by_mark
from reportgen.report.blocks import MARKS, Block, Equations, Paragraph, Section
from reportgen.report.metrics import shorten, width
from reportgen.report.numerals import MINUS
from reportgen.report.theme import Theme
from reportgen.report.words import Words
from reportgen.report.writers.render import render

_KeyValues = dict[str, float | str]
_MOST_LISTED = 2
_NUMBER_EMS = 7
"""The width that a number has in a matrix."""
_TONES = {"right": "good", "convention": "good", "follows": "minor", "mistake": "bad", "wrong": "bad"}


def feedback_pdf(
    homework: Homework, student: Student, key: Key, sheet: MarkedSheet, solved: bytes, style: str, date: datetime.date
) -> bytes:
    """The marks, and then the solution. `solved` is its PDF from when the work was issued, or empty if lost."""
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
        blocks += _question(title, question, sheet, right, words)
    score, most = pages.amount(sheet.score, words), pages.amount(homework.max_score, words)
    section = Section("feedback", words("feedback.score", score=score, most=most), blocks)
    marks = render(pages.document(homework, student.caption, [section], date), theme, [".pdf"])[".pdf"]
    return join_pdfs(marks, solved or render(solution(homework, student, key, date), theme, [".pdf"])[".pdf"])


def _question(title: str, question: Question, sheet: MarkedSheet, right: _KeyValues, words: Words) -> Iterator[Block]:
    """Each answer that is not plainly right, beside the right one and with its reason; several, as matrices."""
    marks = {box.name: sheet.marks[box.name] for box in question.boxes}
    doubtful = [name for name, mark in marks.items() if mark.verdict != "right" or mark.comment]
    if not doubtful:
        yield Paragraph(MARKS["good"], title)
        return
    if question.topic == "interpretation":
        yield Paragraph(_reason(marks[question.name], words), f"{title}.", "leads")
        yield Paragraph(marks[question.name].answer or MARKS["none"], words("feedback.yours"))
        yield from pages.rubric(question, words)
        return
    given = {
        name: f"{_sign(mark, question)}\u00a0{_quoted(mark.answer, question, words)}" for name, mark in marks.items()
    }
    wanted = {name: _number(right[name], question, words) for name in marks}
    # A heading such as "p-value" does not say which one was asked for.
    yield Paragraph(question.text if question.address or question.options else "", f"{title}.", "leads")
    if len(doubtful) <= _MOST_LISTED:
        for name in doubtful:
            compared = words("feedback.compared", yours=given[name], right=wanted[name].removesuffix("."))
            lead = f"{name}:" if len(marks) > 1 else ""
            yield Paragraph(f"{compared} {_reason(marks[name], words)}", lead, "item")
        return
    for tile in pages.tiles(question):
        sides = (("feedback.yours", given), ("feedback.right", wanted))
        yield Equations([[pages.plain(f"{words(name)}\u2002"), pages.entries(tile, texts)] for name, texts in sides])
    by_reason: dict[str, list[str]] = {}
    for name in doubtful:
        by_reason.setdefault(_reason(marks[name], words), []).append(name)
    for reason, names in by_reason.items():
        yield Paragraph(reason, f"{words.join(names, 6)}:" if len(names) < len(marks) else "", "last")


def _quoted(answer: str, question: Question, words: Words) -> str:
    """The answer as it was typed, or with fewer figures where it is too long for its place in a matrix."""
    if not question.number_boxes:
        return (chosen_option(answer, question) or answer[:200]).removesuffix(".")
    if width(answer) > _NUMBER_EMS and (values := values_by_mark(answer)):
        own_mark = max(".,", key=answer.rfind)
        return _number(min(values.values(), key=abs), question, words).replace(words.numerals.decimal, own_mark)
    return shorten(answer.replace("-", MINUS), _NUMBER_EMS)


def _number(value: float | str, question: Question, words: Words) -> str:
    return value if isinstance(value, str) else pages.number(value, question.precision + 2, words)


def _sign(mark: Mark, question: Question) -> str:
    if mark.verdict != "teacher":
        return MARKS[_TONES.get(mark.verdict, "none")]
    if mark.points > 0.999 * question.points_per_box:
        return MARKS["good"]
    return MARKS["minor" if mark.points else "bad"]


def _reason(mark: Mark, words: Words) -> str:
    reason = "follows" if mark.verdict == "follows" else mark.reason
    return f"{words(f'reasons.{reason}', detail=mark.detail)} {mark.comment}".strip()
