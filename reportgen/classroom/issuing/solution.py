"""One student's worked solution, from their key: each question, after the steps that it needs."""

import datetime
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from reportgen.classroom import pages
from reportgen.classroom.formulas import FORMULAS, right_answer
from reportgen.classroom.homework import DECISION, Homework, Key, Question, Student
from reportgen.report.blocks import Block, Document, Equations, Notation, Paragraph, Section
from reportgen.report.notation import matrix
from reportgen.report.words import Words

_WORKINGS = {
    "sigma2": ("rss", " / ", "df"),
    "r_squared": ("ess", " / ", "tss"),
    "adj_r_squared": ("1 − (1 − ", "r_squared", ") × ", "total_df", " / ", "df"),
    "t_statistics": ("coefficients", " ÷ ", "std_errors"),
    "f_statistic": ("(", "ess", " / ", "slopes", ") / (", "rss", " / ", "df", ")"),
    "confidence_interval": ("coefficients", " ∓ ", "t", " × ", "std_errors"),
    "prediction": ("new_x", "coefficients"),
}
"""The numbers to put into a step's formula, by name, and the symbols between them."""
_MOST_LISTED = 100
_IMPLIED = ("fitted", "rss", "covariance", "tss", "ess")
"""The next step's own words cover these, so they are shown only where they are asked."""


def key_values(homework: Homework, key: Key) -> Iterator[tuple[str, float | str]]:
    """Each box that has one right answer, with that answer."""
    for question in homework.questions:
        if question.topic == "statistic":
            yield question.name, key.statistics[question.name].value
        elif question.topic == "decision":
            yield question.name, homework.yes_or_no(key.statistics[question.name].value < question.level)
        elif question.topic == "choice":
            yield question.name, question.answer
        elif question.topic == "collinear":
            yield question.name, key.collinear[0][0]
        elif question.number_boxes:
            right = right_answer(key, question.topic)
            yield from ((box.name, float(right[box.place])) for box in question.number_boxes)
        if question.topic == "breusch_pagan":
            yield DECISION, homework.yes_or_no(key.rejects)


def solution(homework: Homework, student: Student, key: Key, date: datetime.date) -> Document:
    words = homework.words
    blocks: list[Block] = []
    covered = {*_IMPLIED, *(question.topic for question in homework.questions)}
    for number, question in enumerate(homework.questions, 1):
        if question.topic == "interpretation":
            continue
        for topic in _needed(question.topic):
            if topic not in covered:
                covered.add(topic)
                lead = f"{words(f'topics.{topic}.lead')}."
                step = Paragraph(words(pages.step_phrase(topic, homework.intercept)), lead, "leads")
                blocks += [step, _equation(topic, slice(None), homework, key)]
        blocks += _answer(number, question, homework, key)
    return pages.document(homework, student.caption, [Section("solution", words("solution.title"), blocks)], date)


def _needed(topic: str) -> Iterator[str]:
    """The steps that the textbook's formula builds on, earliest first."""
    for name in FORMULAS[topic][0].inputs if topic in FORMULAS else ():
        if name in FORMULAS:
            yield from _needed(name)
            yield name


def _answer(number: int, question: Question, homework: Homework, key: Key) -> Iterator[Block]:
    words, topic, text = homework.words, question.topic, question.text
    if f"topics.{topic}.worked" in words.phrases:
        decision = homework.yes_or_no(key.rejects).lower()
        critical = words.numerals.short(homework.critical["on_fitted"], 4)
        text = words(f"topics.{topic}.worked", df=homework.rows - len(key.x[0]), decision=decision, critical=critical)
    yield Paragraph(text, f"{pages.heading(number, question, words)}.", "leads")
    if topic == "collinear":
        yield Equations([[pages.plain(key.collinear[0][1])]])
    elif topic == "choice":
        yield Paragraph(question.answer, words("feedback.right"), "last")
    elif question.address:
        yield Paragraph(" ".join(_statistic(question, homework, key)), style="last")
    else:
        yield _equation(topic, sorted({box.row for box in question.number_boxes}), homework, key)


def _statistic(question: Question, homework: Homework, key: Key) -> Iterator[str]:
    """The sentences that give a number of the results, and how it follows from the others in its row."""
    words, right = homework.words, key.statistics[question.name]
    numerals, quantity = words.numerals, question.quantity
    value = pages.number(right.value, question.precision + 2, words)
    if question.topic == "decision":
        side = "rejected" if right.value < question.level else "not_rejected"
        yield words(f"solution.{side}", p=value, level=numerals.short(question.level))
        return
    yield words("solution.value", value=value)
    if not right.distributions:
        return
    row = {name: pages.number(number, question.precision + 2, words) for name, number in right.beside.items()}
    distribution = right.distributions[0]
    if quantity == "p_value":
        df = ", ".join(map(numerals.integer, distribution.df))
        yield words(f"solution.tails.{distribution.name}", df=df, **row)
    elif quantity in ("statistic", "conf_low", "conf_high") and distribution.is_signed:
        critical = distribution.critical(homework.confidence)
        yield words(f"solution.{quantity}", critical=numerals.short(critical, 6), **row)


def _equation(topic: str, rows: Any, homework: Homework, key: Key) -> Equations:
    """A step's symbols, its working and its result. `rows` picks the coefficients that the question is about."""
    words, n, k = homework.words, homework.rows, len(key.x[0])
    counts = {"df": n - k, "total_df": n - homework.intercept, "slopes": k - homework.intercept}
    constants = {**counts, **homework.critical, "new_x": key.new_x}
    working = (*_WORKINGS[topic], " = ") if topic in _WORKINGS else ()
    pieces: list[Any] = [pages.left_side(topic, words)]
    for name in (*working, topic):
        if name in key.values:
            values = right_answer(key, name)
            values = values[rows] if len(values) == len(key.values[topic]) and topic != "prediction" else values
        elif name in constants:
            values = np.array(constants[name], float)
        else:
            pieces.append(pages.plain(name))
            continue
        if name in ("fitted", "residuals"):
            pieces.append(_transposed(values, words))
        elif values.size > 1:
            pieces.append(replace(matrix(values, words.numerals, ems=24 if working else 38), size=""))
        else:
            pieces.append(pages.plain(words.numerals.short(values.item())))
    return Equations([pages.joined(pieces)])


def _transposed(vector: Any, words: Words) -> Notation:
    """A vector as long as the data is written across, where it takes a few lines and not a page."""
    entries = [pages.number(value, 7, words) for value in vector.ravel()[:_MOST_LISTED]]
    if vector.size > _MOST_LISTED:
        entries.append("…")
    return pages.plain(f"({'; '.join(entries)})′")
