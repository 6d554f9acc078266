"""What needs the teacher's eye: unreadable, misnamed, repeated or copied files, and rows that were not understood."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np

from reportgen.classroom.gradebooks.roster import ClassList
from reportgen.classroom.homework import Homework, Issued, Student
from reportgen.classroom.issuing.solution import key_values
from reportgen.classroom.marking.answers import Answers
from reportgen.classroom.marking.inbox import Submission
from reportgen.classroom.marking.judgement import agrees
from reportgen.classroom.marking.marks import MarkedSheet
from reportgen.classroom.marking.submissions import why_unmatched
from reportgen.report.words import Words


class ReviewNote(NamedTuple):
    """Something for the teacher to look at. It costs the student nothing."""

    kind: str
    student: Student | None
    file: str = ""
    detail: str = ""

    def text(self, words: Words) -> str:
        return words(f"notes.{self.kind}", detail=self.detail)


class MarkedFile(NamedTuple):
    path: str
    answers: Answers
    sheet: MarkedSheet


def file_notes(issued: Issued, files: Mapping[Student | None, list[Submission]]) -> Iterator[ReviewNote]:
    """The files that are unreadable, nobody's, or seem to be another student's. In `files`, None holds nobody's."""
    words, matcher, class_list = issued.homework.words, _KeyMatcher(issued), ClassList(issued.students)
    for student, submitted in files.items():
        for file in submitted:
            if file.answers is None:
                yield ReviewNote("unreadable", student, file.path, words(f"unreadable.{file.fault}"))
                continue
            if student is None:
                yield ReviewNote(why_unmatched(file.path), None, file.path)
            if other := matcher.source(file.answers, student):
                yield ReviewNote("other_key", student, file.path, other.caption)
            if student and file.answers.student and class_list.by_id(file.answers.student) != student:
                yield ReviewNote("other_id", student, file.path, file.answers.student[:100])


def answer_notes(homework: Homework, ranked: Mapping[Student, list[MarkedFile]]) -> Iterator[ReviewNote]:
    """Duplicates, doubtful rows and identical sheets. Each student's first file is the one that counts."""
    by_numbers: dict[tuple[float | None, ...], dict[Student, MarkedFile]] = {}
    boxes = [box for question in homework.questions for box in question.number_boxes]
    for student, (best, *others) in ranked.items():
        yield from (ReviewNote("duplicate", student, other.path, best.path) for other in others)
        for kind, names in _doubts(best).items():
            if names:
                yield ReviewNote(kind, student, best.path, homework.words.join(name[:80] for name in names))
        if not best.answers.texts:
            yield ReviewNote("empty", student, best.path)
        numbers = tuple(best.answers.number(box.name, 0) for box in boxes)
        if any(numbers):
            by_numbers.setdefault(numbers, {})[student] = best
    for group in by_numbers.values():
        # Those who share their data, and are right, cannot help agreeing.
        verdicts = {mark.verdict for file in group.values() for mark in file.sheet.marks.values()}
        for student, file in group.items() if len(group) > 1 and "wrong" in verdicts else ():
            captions = homework.words.join(other.caption for other in group if other != student)
            yield ReviewNote("identical", student, file.path, captions)


def _doubts(file: MarkedFile) -> dict[str, list[str]]:
    marks, doubts = file.sheet.marks, file.answers.doubts
    unread = [name for name, mark in marks.items() if mark.reason in ("unreadable", "undecided", "no_option")]
    return doubts | {
        "not_understood": [name for name in unread if name not in doubts.get("conflicting", ())],
        "not_own": [name for name, mark in marks.items() if mark.reason == "not_own"],
    }


class _KeyMatcher:
    """Finds another student whose key some answers fit, as a copied or misnamed file's do."""

    def __init__(self, issued: Issued) -> None:
        questions = issued.homework.questions if issued.homework.own_samples else ()
        self.boxes = [(question, box) for question in questions for box in question.number_boxes]
        self.students = issued.students
        keys = (dict(key_values(issued.homework, issued.key(student))) for student in self.students)
        self.keys = np.array([[key[box.name] for _, box in self.boxes] for key in keys], float)

    def source(self, answers: Answers, student: Student | None) -> Student | None:
        if not self.boxes:
            return None
        typical = np.median(self.keys, axis=0)
        numbers = [answers.number(box.name, near) for (_, box), near in zip(self.boxes, typical, strict=True)]
        written = np.array(numbers, float)
        fits = agrees(written, self.keys, np.array([question.precision for question, _ in self.boxes]))
        unexplained = np.isfinite(written) & (~fits[self.students.index(student)] if student else True)
        # A symmetric matrix repeats its entries, and a chance match must not count twice.
        _, distinct = np.unique(written[unexplained], return_index=True)
        counts = fits[:, unexplained][:, distinct].sum(axis=1)
        enough = min(max(3, len(distinct) / 2), 6, max(len(self.boxes), 2))
        return self.students[int(counts.argmax())] if counts.max() >= enough else None
