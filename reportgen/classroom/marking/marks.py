"""A student's answers to marks, each with its reason."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from reportgen.classroom.formulas import ON_REGRESSORS
from reportgen.classroom.homework import DECISION, Homework, Issued, Key, Question, Student
from reportgen.classroom.marking.answers import Answers
from reportgen.classroom.marking.follow_through import judge_steps
from reportgen.classroom.marking.judgement import BLANK, FOLLOWS, RIGHT, UNREADABLE, WRONG, Judgement, agrees
from reportgen.classroom.spreadsheets import loose
from reportgen.stats.results import Array

_YES = ("yes", "y", "true", "reject", "rejected", "si", "s", "sim", "verdadero", "verdadeiro", "rechazar", "rejeitar")
_NO = ("no", "n", "false", "donotreject", "failtoreject", "nao", "falso", "norechazar", "naorejeitar")
_DECISIONS = dict.fromkeys(_YES, True) | dict.fromkeys(_NO, False)


@dataclass(frozen=True)
class Mark:
    answer: str
    verdict: str
    """right, convention, follows, mistake, wrong or blank; `pending` for the teacher, and `teacher` once they have."""
    reason: str
    points: float
    comment: str = ""


@dataclass(frozen=True)
class MarkedSheet:
    """One student's marked work."""

    marks: Mapping[str, Mark]
    """By the box's name."""
    total: float | None = None
    """The teacher's own score, in place of the sum."""
    comment: str = ""

    @property
    def score(self) -> float:
        return round(sum(mark.points for mark in self.marks.values()) if self.total is None else self.total, 2)

    @property
    def pending(self) -> list[str]:
        return [name for name, mark in self.marks.items() if mark.verdict == "pending" and self.total is None]

    def earned(self, question: Question) -> float:
        return sum(self.marks[box.name].points for box in question.boxes)


def mark(homework: Homework, key: Key, answers: Answers) -> MarkedSheet:
    written = {one.topic: _matrix(one, key, answers) for one in homework.questions if one.numeric}
    found = judge_steps(homework, key, written) if written else {}
    shares = {"right": 1.0, "convention": 1.0, "follows": homework.credit.follows, "mistake": homework.credit.mistake}
    marks = {}
    for question in homework.questions:
        for box in question.boxes:
            if not (text := answers.texts.get(box.name, "")):
                judgement = BLANK
            elif question.topic == "interpretation":
                judgement = Judgement("pending", "pending")
            elif question.topic == "collinear":
                judgement = _collinear(text, key)
            elif box.name == DECISION:
                statistic = found.get((question.topic, 0, 0), BLANK)
                judgement = _decision(text, homework, key, written[question.topic][0, 0], statistic)
            else:
                judgement = found.get((question.topic, box.row, box.column), UNREADABLE)
            marks[box.name] = Mark(text, *judgement, shares.get(judgement.verdict, 0.0) * question.each)
    return MarkedSheet(marks)


def _matrix(question: Question, key: Key, answers: Answers) -> Array:
    right = key.value(question.topic)
    written = np.full(right.shape, np.nan)
    for box in question.numeric:
        if (value := answers.number(box.name, right[box.row, box.column])) is not None:
            written[box.row, box.column] = value
    return written


def _collinear(text: str, key: Key) -> Judgement:
    for place, spellings in enumerate(key.collinear):
        if loose(text) in map(loose, spellings):
            return Judgement("convention", "same_dependency") if place else RIGHT
    return WRONG


def _decision(text: str, homework: Homework, key: Key, statistic: float, found: Judgement) -> Judgement:
    rejects = _DECISIONS.get(loose(text))
    if rejects is None:
        return Judgement("wrong", "undecided")
    if rejects == key.rejects:
        return RIGHT
    critical = homework.critical["on_regressors" if found.reason in ON_REGRESSORS else "on_fitted"]
    if statistic > 0 and rejects == (statistic > critical):
        return found if found.verdict == "convention" else FOLLOWS
    return WRONG


class KeyMatcher:
    """Finds another student whose key some answers fit, as a copied or misnamed file's do."""

    def __init__(self, issued: Issued) -> None:
        questions = issued.homework.questions if issued.homework.own_samples else ()
        self.boxes = [(question, box) for question in questions for box in question.numeric]
        self.students = issued.students
        keys = map(issued.key, self.students)
        self.keys = np.array(
            [[key.values[q.topic][box.row][box.column] for q, box in self.boxes] for key in keys], float
        )

    def source(self, answers: Answers, student: Student | None) -> Student | None:
        if not self.boxes:
            return None
        typical = np.median(self.keys, axis=0)
        written = np.array(
            [answers.number(box.name, at) for (_, box), at in zip(self.boxes, typical, strict=True)], float
        )
        fits = agrees(written, self.keys, np.array([question.precision for question, _ in self.boxes]))
        unexplained = np.isfinite(written) & (~fits[self.students.index(student)] if student else True)
        # A symmetric matrix repeats its entries, and a chance match must not count twice.
        _, first = np.unique(written[unexplained], return_index=True)
        counts = fits[:, unexplained][:, first].sum(axis=1)
        enough = min(max(3, len(first) / 2), 6, max(len(self.boxes), 2))
        return self.students[int(counts.argmax())] if counts.max() >= enough else None
