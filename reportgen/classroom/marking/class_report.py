"""The teacher's overview: the spread of marks, each question's outcome, the commonest mistakes, and what to look at."""

import datetime
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from reportgen.classroom import pages
from reportgen.classroom.homework import Homework, Issued, Student
from reportgen.classroom.marking.marks import MarkedSheet
from reportgen.classroom.marking.review import ReviewNote
from reportgen.report.blocks import Block, Cell, Document, Figure, Line, Paragraph, Section, Table, numbered
from reportgen.report.figures.panels import Chart
from reportgen.report.metrics import TEXT_WIDTH
from reportgen.report.words import Words
from reportgen.stats.plots.plot import Bars, Plot

_MOST_MISTAKES, _MOST_NOTES = 10, 40
_OUTCOMES = {"right": ("right", "convention"), "follows": ("follows",), "mistake": ("mistake",)}
_OUTCOMES |= {"wrong": ("wrong",), "blank": ("blank",), "teacher": ("teacher", "pending")}


def class_report(
    issued: Issued, sheets: Mapping[Student, MarkedSheet], notes: Sequence[ReviewNote], date: datetime.date
) -> Document:
    homework, words, marked = issued.homework, issued.homework.words, list(sheets.values())
    parts = {
        "spread": _spread(homework, marked, len(issued.students), words),
        "outcomes": _outcomes(homework, marked, words),
        "mistakes": _mistakes(homework, marked, words),
        "review": _review(notes, words),
    }
    filled = {name: blocks for name, part in parts.items() if (blocks := list(part))}
    sections = [Section(name, words(f"class.{name}.title"), blocks) for name, blocks in filled.items()]
    subtitle = " · ".join(filter(None, (homework.subtitle, words("class.title"))))
    return pages.document(homework, subtitle, numbered(sections, words), date)


def _spread(homework: Homework, sheets: Sequence[MarkedSheet], size: int, words: Words) -> Iterator[Block]:
    text = [words("class.spread.counts", marked=len(sheets), size=size, missing=size - len(sheets))]
    if not sheets:
        yield Paragraph(text[0])
        return
    scores = np.array([sheet.score for sheet in sheets])
    summary = dict(zip(("least", "q1", "median", "q3", "best"), np.percentile(scores, range(0, 101, 25)), strict=True))
    summary |= {"mean": scores.mean(), "most": homework.max_score}
    text.append(words("class.spread.summary", **{name: pages.amount(v, words) for name, v in summary.items()}))
    yield Paragraph(" ".join(text))
    if pending := sum(len(sheet.pending) for sheet in sheets):
        yield Paragraph(words("class.spread.pending", count=pending), style="caution")
    heights, edges = np.histogram(scores, 20, (0, homework.max_score))
    plot = Plot(bars=Bars(edges, heights.astype(float)))
    chart = Chart(plot, words("class.spread.score"), words("class.students"), TEXT_WIDTH, 140)
    yield Figure(words("class.spread.figure"), [chart])


def _outcomes(homework: Homework, sheets: Sequence[MarkedSheet], words: Words) -> Iterator[Block]:
    lines, exact = [], words.numerals.exact
    for number, question in enumerate(homework.questions if sheets else (), 1):
        verdicts = Counter(sheet.marks[box.name].verdict for sheet in sheets for box in question.boxes)
        shares = [100 * sum(verdicts[name] for name in names) / verdicts.total() for names in _OUTCOMES.values()]
        mean = float(np.mean([sheet.earned(question) for sheet in sheets]))
        points = [Cell(pages.amount(question.points, words), question.points), Cell(exact(mean, 2), mean)]
        outcomes = [Cell(exact(share, 1) if share else "0", share) for share in shares]
        lines.append(Line([Cell(pages.heading(number, question, words)), *points, *outcomes]))
    header = [words(f"class.outcomes.{name}") for name in ("question", "points", "mean", *_OUTCOMES)]
    if lines:
        yield Table("outcomes", words("class.outcomes.table"), header, lines, [words("class.outcomes.note")])


def _mistakes(homework: Homework, sheets: Sequence[MarkedSheet], words: Words) -> Iterator[Block]:
    counts: Counter[tuple[str, str]] = Counter()
    for number, question in enumerate(homework.questions, 1):
        for sheet in sheets:
            marks = (sheet.marks[box.name] for box in question.boxes)
            named = [mark for mark in marks if mark.verdict == "mistake" or mark.reason == "impossible"]
            reasons = {words(f"reasons.{mark.reason}", detail=mark.detail) for mark in named}
            counts.update((pages.heading(number, question, words), reason) for reason in sorted(reasons))
    lines = [
        Line([Cell(title), Cell(reason), Cell(words.numerals.integer(count), count)])
        for (title, reason), count in counts.most_common(_MOST_MISTAKES)
    ]
    header = [words("class.outcomes.question"), words("class.mistakes.mistake"), words("class.students")]
    if lines:
        yield Table("mistakes", words("class.mistakes.table"), header, lines)


def _review(notes: Sequence[ReviewNote], words: Words) -> Iterator[Block]:
    if notes:
        yield Paragraph(words("class.review.text", count=len(notes)), style="leads")
    for note in notes[:_MOST_NOTES]:
        lead = " · ".join(filter(None, (note.student.caption if note.student else "", note.file[-120:])))
        yield Paragraph(note.text(words)[:400], f"{lead}:", "item")
    if len(notes) > _MOST_NOTES:
        yield Paragraph(words("class.review.more", count=len(notes) - _MOST_NOTES))
