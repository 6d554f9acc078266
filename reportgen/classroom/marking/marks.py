"""A student's answers to marks, each with its reason."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from reportgen.classroom.formulas import FORMULAS, ON_REGRESSORS
from reportgen.classroom.homework import DECISION, Homework, Issued, Key, Question, Student
from reportgen.classroom.issuing.solution import key_values
from reportgen.classroom.marking.answers import Answers
from reportgen.classroom.marking.follow_through import judge_steps
from reportgen.classroom.marking.judgement import BLANK, FOLLOWS, RIGHT, UNDECIDED, UNREADABLE, WRONG, Judgement, agrees
from reportgen.classroom.marking.statistics import judge_statistics
from reportgen.classroom.spreadsheets import comparable
from reportgen.expressions.syntax import fold
from reportgen.stats.results import Array


@dataclass(frozen=True)
class Mark:
    answer: str
    verdict: str
    """right, convention, follows, mistake, wrong or blank; `pending` for the teacher, and `teacher` once they have."""
    reason: str
    points: float
    detail: str = ""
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
    by_hand = [question for question in homework.questions if question.topic in FORMULAS]
    written = {question.topic: _matrix(question, key, answers) for question in by_hand}
    steps = judge_steps(homework, key, written) if written else {}
    statistics = judge_statistics(homework, key, answers)
    shares = {"right": 1.0, "convention": 1.0, "follows": homework.credit.follows, "mistake": homework.credit.mistake}
    marks = {}
    for question in homework.questions:
        for box in question.boxes:
            if not (text := answers.texts.get(box.name, "")):
                found = BLANK
            elif question.address:
                found = statistics[box.name]
            elif question.topic == "interpretation":
                found = Judgement("pending", "pending")
            elif question.topic == "choice":
                found = _choice(text, question)
            elif question.topic == "collinear":
                found = _collinear(text, key)
            elif box.name == DECISION:
                statistic = steps.get((question.topic, 0, 0), BLANK)
                found = _decision(answers.decision(box.name), homework, key, written[question.topic][0, 0], statistic)
            else:
                found = steps.get((question.topic, box.row, box.column), UNREADABLE)
            points = shares.get(found.verdict, 0.0) * question.points_per_box
            marks[box.name] = Mark(text, found.verdict, found.reason, points, found.detail)
    return MarkedSheet(marks)


def chosen_option(text: str, question: Question) -> str | None:
    """An option may be given in its own words, or by its label on this student's worksheet."""
    by_label = dict(zip(question.labels, question.options, strict=True))
    by_words = {fold(option): option for option in question.options}
    by_both = {fold(f"({label}) {option}"): option for label, option in by_label.items()}
    return (by_both | by_words).get(fold(text)) or by_label.get(comparable(text))


def _choice(text: str, question: Question) -> Judgement:
    if (chosen := chosen_option(text, question)) is None:
        return Judgement("wrong", "no_option")
    return RIGHT if chosen == question.answer else Judgement("wrong", "other_option")


def _matrix(question: Question, key: Key, answers: Answers) -> Array:
    right = key.value(question.topic)
    written = np.full(right.shape, np.nan)
    for box in question.numeric:
        if (value := answers.number(box.name, right[box.row, box.column])) is not None:
            written[box.row, box.column] = value
    return written


def _collinear(text: str, key: Key) -> Judgement:
    for place, spellings in enumerate(key.collinear):
        if comparable(text) in map(comparable, spellings):
            return Judgement("convention", "same_dependency") if place else RIGHT
    return WRONG


def _decision(rejects: bool | None, homework: Homework, key: Key, statistic: float, found: Judgement) -> Judgement:
    if rejects is None:
        return UNDECIDED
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
        keys = (dict(key_values(issued.homework, issued.key(student))) for student in self.students)
        self.keys = np.array([[key[box.name] for _, box in self.boxes] for key in keys], float)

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
