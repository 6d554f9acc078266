"""One student's worked solution: the report's own walkthrough, then the questions that go beyond it."""

import datetime
from collections.abc import Iterator

import numpy as np

from reportgen.classroom import pages
from reportgen.classroom.homework import Homework, Key, Question, Student
from reportgen.classroom.issuing.samples import Sample
from reportgen.report.blocks import Block, Document, Equations, Matrix, Notation, Paragraph, Section
from reportgen.report.findings.caveats import dependencies
from reportgen.report.notation import matrix
from reportgen.report.sections.walkthrough import steps


def solution(homework: Homework, student: Student, sample: Sample, key: Key, date: datetime.date) -> Document:
    words = sample.context.words
    # The last step compares the result with the report's tables, and there are none here.
    *worked, _ = steps(sample.context, sample.model, sample.held)
    sections = [Section("solution", words("solution.title"), worked)]
    further: list[Block] = []
    for number, question in enumerate(homework.questions, 1):
        if blocks := list(_further(question, homework, sample, key)):
            lead = words("solution.question", heading=pages.heading(number, question, words))
            further += [Paragraph(_explanation(question, homework, sample, key), f"{lead}.", "leads"), *blocks]
    sections += [Section("further", words("solution.further"), further)] if further else []
    return pages.document(homework, student.caption, sections, date)


def _explanation(question: Question, homework: Homework, sample: Sample, key: Key) -> str:
    words, short, topic = sample.context.words, sample.context.numerals.short, question.topic
    if topic == "collinear" and sample.model.aliased:
        return " ".join(dependencies(sample.context, sample.model))
    if topic == "prediction":
        return question.text
    values = {}
    if topic == "breusch_pagan":
        test, other = (sample.variance_tests.get(name) for name in ("breusch_pagan", "koenker"))
        assert test and other
        values = {
            "decision": words("yes" if key.rejects else "no").lower(),
            "p": words.numerals.p_clause(test.p_value),
            "critical": short(homework.critical["on_fitted"], 4),
            "koenker": short(other.statistic, 5),
        }
    return words(f"topics.{topic}.worked", df=sample.model.fit.df_residual, **values)


def _further(question: Question, homework: Homework, sample: Sample, key: Key) -> Iterator[Block]:
    words, fit, topic = sample.context.words, sample.model.fit, question.topic

    def line(*pieces: str | float | np.ndarray) -> Equations:
        def shown(piece: str | float | np.ndarray) -> Notation | Matrix:
            if isinstance(piece, np.ndarray):
                return matrix(piece, words.numerals, ems=24) if piece.size > 1 else shown(piece.item())
            return pages.symbols(piece, words) if isinstance(piece, str) else pages.plain(words.numerals.short(piece))

        return Equations([[shown(piece) for piece in pieces]])

    coefficients, errors, df = key.value("coefficients"), key.value("std_errors"), fit.df_residual
    vif = key.value("vif")[homework.intercept :]
    if topic == "adj_r_squared":
        ratio = f") × {fit.n - homework.intercept} / {df} = "
        yield line("R²_{<adjusted>} = 1 − (1 − ", fit.r_squared, ratio, fit.adj_r_squared)
    elif topic == "t_statistics":
        yield line("t = ", coefficients, " ÷ ", errors, " = ", key.value(topic))
    elif topic == "f_statistic":
        yield line("F = (", sample.held.ess, f" / {fit.f_df}) / (", fit.rss, f" / {df}) = ", fit.f_statistic)
    elif topic == "confidence_interval":
        yield line(coefficients, " ∓ ", homework.critical["t"], " × ", errors, " = ", key.value(topic))
    elif topic == "prediction":
        yield line("ŷ_{0} = X_{0}β̂ = ", np.array(key.new_x, float), coefficients, " = ", key.value(topic))
    elif topic == "vif":
        yield line("R²_{j} = ", 1 - 1 / vif, '\u2003"<vif>" = 1 / (1 − R²_{j}) = ', vif)
    elif topic == "breusch_pagan":
        statistic = key.value(topic).item()
        yield line('"BP" = ', 2 * statistic, " / 2 = ", statistic)
    elif topic == "collinear":
        yield Equations([[pages.plain(key.collinear[0][1])]])
