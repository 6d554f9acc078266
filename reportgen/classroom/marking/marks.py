"""A student's answers to marks, each with its reason."""

from collections.abc import Mapping
from dataclasses import dataclass

from reportgen.classroom.formulas import ON_REGRESSORS
from reportgen.classroom.homework import DECISION, Homework, Key, Question
from reportgen.classroom.marking.answers import Answers
from reportgen.classroom.marking.follow_through import judge_steps
from reportgen.classroom.marking.judgement import BLANK, RIGHT, UNREADABLE, WRONG, Judgement, judge_decision
from reportgen.classroom.marking.statistics import judge_statistics
from reportgen.classroom.spreadsheets import comparable
from reportgen.expressions.syntax import fold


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
    judged = judge_steps(homework, key, answers) | judge_statistics(homework, key, answers)
    if DECISION in homework.box_names:
        judged[DECISION] = _breusch_pagan_decision(homework, key, answers, judged.get("breusch_pagan"))
    shares = {"right": 1.0, "convention": 1.0, "follows": homework.credit.follows, "mistake": homework.credit.mistake}
    marks = {}
    for question in homework.questions:
        for box in question.boxes:
            text, judgement = answers.texts.get(box.name, ""), BLANK
            if text:
                judgement = judged.get(box.name) or _judge_text(text, question, key)
            points = shares.get(judgement.verdict, 0.0) * question.points_per_box
            marks[box.name] = Mark(text, judgement.verdict, judgement.reason, points, judgement.detail)
    return MarkedSheet(marks)


def chosen_option(text: str, question: Question) -> str | None:
    """The option that an answer names, by its words or by its label on this student's worksheet."""
    by_label = dict(zip(question.labels, question.options, strict=True))
    by_words = {fold(option): option for option in question.options}
    by_both = {fold(f"({label}) {option}"): option for label, option in by_label.items()}
    return (by_both | by_words).get(fold(text)) or by_label.get(comparable(text))


def _judge_text(text: str, question: Question, key: Key) -> Judgement:
    """An answer that is neither a number nor a decision."""
    if question.topic == "interpretation":
        return Judgement("pending", "pending")
    if question.topic == "choice":
        chosen = chosen_option(text, question)
        return RIGHT if chosen == question.answer else Judgement("wrong", "other_option" if chosen else "no_option")
    if question.topic == "collinear":
        for place, spellings in enumerate(key.collinear):
            if comparable(text) in map(comparable, spellings):
                return Judgement("convention", "same_dependency") if place else RIGHT
        return WRONG
    return UNREADABLE


def _breusch_pagan_decision(homework: Homework, key: Key, answers: Answers, judgement: Judgement | None) -> Judgement:
    """`judgement` is that of the student's statistic, and tells the form of the test that they used."""
    statistic, grounds = answers.number("breusch_pagan", key.value("breusch_pagan").item()), []
    if judgement and statistic and statistic > 0:
        critical = homework.critical["on_regressors" if judgement.reason in ON_REGRESSORS else "on_fitted"]
        grounds.append((statistic > critical, judgement))
    return judge_decision(answers.decision(DECISION), key.rejects, grounds)
