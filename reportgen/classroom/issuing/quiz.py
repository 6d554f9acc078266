"""The samples as a Moodle quiz: a category of cloze questions, one a sample, in Moodle XML."""

import base64
import math
from collections.abc import Iterable, Iterator
from fractions import Fraction
from xml.etree.ElementTree import Element, SubElement, tostring

import numpy as np

from reportgen.classroom import pages
from reportgen.classroom.homework import DECISION, EXACT, Box, Homework, Key, Question
from reportgen.classroom.issuing.samples import Sample
from reportgen.classroom.issuing.solution import key_values
from reportgen.classroom.issuing.worksheet import about_data, question_text
from reportgen.classroom.numbers import last_figure
from reportgen.classroom.spreadsheets import to_csv

_LARGEST_DENOMINATOR = 100


def moodle_quiz(homework: Homework, samples: Iterable[tuple[Sample, Key]]) -> bytes:
    """The quiz's XML. Written answers are left out, as a cloze question has no box for one."""
    quiz = Element("quiz")
    # In a category's path, two slashes stand for one in its name.
    category = "$course$/" + _printable(homework.title).replace("/", "//")
    _with_text(SubElement(quiz, "question", type="category"), "category", category)
    for number, (sample, key) in enumerate(samples, 1):
        question = SubElement(quiz, "question", type="cloze")
        _with_text(question, "name", f"{_printable(homework.title)} {number:03}")
        text = _with_text(question, "questiontext", "\n".join(_body(homework, sample, key)), format="html")
        file = SubElement(text, "file", name="data.csv", path="/", encoding="base64")
        file.text = base64.b64encode(to_csv(sample.csv_rows)).decode()
    return b'<?xml version="1.0" encoding="UTF-8"?>\n' + tostring(quiz, "unicode").encode() + b"\n"


def _with_text(parent: Element, tag: str, text: str, **attributes: str) -> Element:
    element = SubElement(parent, tag, attributes)
    SubElement(element, "text").text = text
    return element


def _body(homework: Homework, sample: Sample, key: Key) -> Iterator[str]:
    words = homework.words
    asked = [question for question in homework.questions if question.topic != "interpretation"]
    # Moodle takes whole weights only, and scales the question to its mark in the quiz.
    shares = [Fraction(question.points_per_box).limit_denominator(_LARGEST_DENOMINATOR) for question in asked]
    scale = math.lcm(*(share.denominator for share in shares))
    for line in filter(None, (sample.study.assignment.instructions or "").splitlines()):
        yield f"<p>{_escaped(line)}</p>"
    yield f'<p><a href="@@PLUGINFILE@@/data.csv">{_escaped(words("worksheet.download"))}</a></p>'
    yield from (f"<p><b>{_escaped(one.lead)}</b> {_escaped(one.text)}</p>" for one in about_data(homework, sample))
    right = dict(key_values(homework, key))
    for number, (question, share) in enumerate(zip(asked, shares, strict=True), 1):
        heading = _escaped(pages.heading(number, question, words))
        yield f"<p><b>{heading}.</b> {_escaped(question_text(question, words))}</p>"
        rows: dict[int, list[str]] = {}
        for box in question.boxes:
            kind, answers = _answers(box, question, right[box.name], homework, key)
            label = _escaped(words("topics.breusch_pagan.decision")) if box.name == DECISION else ""
            rows.setdefault(box.row, []).append(f"<td>{label} {{{int(share * scale)}:{kind}:{'~'.join(answers)}}}</td>")
        yield "<table>" + "".join(f"<tr>{''.join(cells)}</tr>" for cells in rows.values()) + "</table>"


def _answers(box: Box, question: Question, right: float | str, homework: Homework, key: Key) -> tuple[str, list[str]]:
    """A box's kind and its answers, of which Moodle takes the first that fits."""
    words = homework.words
    if question.topic == "collinear":
        # A star is a wildcard there.
        return "SHORTANSWER", ["=" + _escaped(name).replace("*", r"\*") for names in key.collinear for name in names]
    if isinstance(right, str):
        kind = "MULTICHOICE_VS" if question.options else "MULTICHOICE"
        options = question.options or (words("yes"), words("no"))
        return kind, [f"{'=' if option == right else '%0%'}{_in_box(option)}" for option in options]
    answers = [f"={_with_tolerance(right, question)}"]
    for other in key.statistics[box.name].alternatives if question.address else ():
        share = "=" if other.verdict == "convention" else f"%{round(100 * homework.credit.mistake)}%"
        reason = _in_box(words(f"reasons.{other.reason}", detail=other.detail))
        answers.append(f"{share}{_with_tolerance(other.value, question)}#{reason}")
    return "NUMERICAL", answers


def _with_tolerance(value: float, question: Question) -> str:
    """Moodle's value:tolerance. That is one in the last figure asked for, or a p-value's three printed decimals."""
    tolerance = 0.0 if question.precision == EXACT else float(last_figure(np.array(value), question.precision))
    return f"{value:.12g}:{max(tolerance, 0.0005) if question.is_probability else tolerance:.3g}"


def _printable(text: str) -> str:
    """The text with spaces for its control characters, which XML cannot hold."""
    return "".join(letter if letter.isprintable() or letter == "\u00a0" else " " for letter in text)


def _escaped(text: str) -> str:
    """The text as HTML in which no brace opens a box, and no sign has a meaning for Moodle."""
    return "".join(f"&#{ord(letter)};" if letter in '&<>"{}~#\\@' else letter for letter in _printable(text))


def _in_box(text: str) -> str:
    """The text escaped twice: Moodle decodes what stands in a box once, and then shows it as HTML."""
    return _escaped(text).replace("&", "&amp;")
