"""`grade`, stage by stage: the files, their marks, the teacher's own, then feedback, gradebooks and the report."""

import datetime
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Future
from dataclasses import dataclass
from pathlib import Path

from reportgen.classroom.folder import Folder
from reportgen.classroom.gradebooks.roster import ClassList
from reportgen.classroom.gradebooks.uploads import filled, moodle_zip
from reportgen.classroom.homework import Issued, Student
from reportgen.classroom.marking.answers import Answers
from reportgen.classroom.marking.class_report import ReviewNote, class_report
from reportgen.classroom.marking.feedback import feedback_pdf
from reportgen.classroom.marking.inbox import INBOX, Inbox, Submission, load_inbox, receive, with_results
from reportgen.classroom.marking.marks import KeyMatcher, MarkedSheet, mark
from reportgen.classroom.marking.overrides import Overrides
from reportgen.classroom.marking.submissions import why_unmatched
from reportgen.classroom.spreadsheets import Value, to_csv, to_workbook
from reportgen.errors import ConfigError
from reportgen.files import remove_files, write_files
from reportgen.report.theme import Theme
from reportgen.report.words import Words
from reportgen.report.writers.render import render
from reportgen.workers import Workers


@dataclass(frozen=True)
class GradeSummary:
    issued: Issued
    sheets: Mapping[Student, MarkedSheet]
    notes: list[ReviewNote]
    written: list[Path]
    """The files for the whole class."""
    kept: int
    """How many students were marked on the files of an earlier run."""


def grade(
    folder: Folder, source: Path, afresh: bool, workers: Workers, progress: Callable[[str], None]
) -> GradeSummary:
    """Students with no file in `source` keep what they handed in before, unless `afresh`."""
    issued, today = folder.load(), datetime.date.today()
    if folder.teacher.resolve().is_relative_to(source.resolve()):
        raise ConfigError(f"{source}: it holds the keys, which would be marked too. Name the submissions' own folder.")
    overrides = Overrides(folder.teacher / "marks.csv", issued)
    progress("Marking")
    earlier = Inbox() if afresh else load_inbox(folder, issued)
    new, unmatched = receive(issued, source)
    # Marking the keys is a trial, which must not leave full marks behind.
    trial = source.resolve() == folder.keys.resolve()
    inbox = new if trial else earlier.updated(new)
    marked, notes = mark_all(issued, inbox, unmatched, workers)
    sheets, jobs, stale = {}, {}, []
    for student in issued.students:
        if (sheet := overrides.apply(student, marked.get(student))) is None:
            if folder.feedback(student).exists():
                stale.append(folder.feedback(student))
            continue
        sheets[student] = sheet
        notes += [ReviewNote("outdated", student, detail=name) for name in overrides.outdated(student, sheet)]
        arguments = student, issued.key(student), sheet, _solution(folder, student), issued.style, today
        jobs[student] = workers.executor.submit(feedback_pdf, issued.homework_of(student), *arguments)
    report = render(class_report(issued, sheets, notes, today), Theme(style=issued.style), [".pdf"])
    feedbacks = {}
    for count, (student, job) in enumerate(jobs.items(), 1):
        progress(f"Writing feedback {count:,} of {len(jobs):,}")
        feedbacks[student] = job.result()

    made = {**_records(issued, sheets, notes), "class.pdf": report[".pdf"], **_for_gradebook(issued, sheets, feedbacks)}
    files = {folder.teacher / name: content for name, content in made.items()}
    if (extended := overrides.with_pending_rows(sheets)) is not None:
        files[overrides.path] = extended
    feedback = {folder.feedback(student): content for student, content in feedbacks.items()}
    write_files({folder.inbox: INBOX.to_bytes(earlier if trial else inbox)} | files | feedback)
    remove_files(stale)
    return GradeSummary(issued, sheets, notes, list(files), sum(student.id not in new.files for student in marked))


def mark_all(
    issued: Issued, inbox: Inbox, unmatched: list[Submission], workers: Workers
) -> tuple[dict[Student, MarkedSheet], list[ReviewNote]]:
    """Of a student's several files the best counts, so that a duplicate is no penalty."""
    homework, matcher, class_list = issued.homework, KeyMatcher(issued), ClassList(issued.students)
    notes = [ReviewNote(why_unmatched(file.path), None, file.path) for file in unmatched if file.answers]
    found: dict[Student, list[tuple[str, Answers, Future[MarkedSheet]]]] = {}
    for student, files in ((None, unmatched), *((one, inbox.files.get(one.id, ())) for one in issued.students)):
        for file in with_results(files) if student else files:
            if file.answers is None:
                notes.append(ReviewNote("unreadable", student, file.path, homework.words(f"unreadable.{file.fault}")))
                continue
            if other := matcher.source(file.answers, student):
                notes.append(ReviewNote("other_key", student, file.path, other.caption))
            if student and file.answers.student and class_list.by_id(file.answers.student) != student:
                notes.append(ReviewNote("other_id", student, file.path, file.answers.student[:100]))
            if student:
                job = workers.executor.submit(mark, issued.homework_of(student), issued.key(student), file.answers)
                found.setdefault(student, []).append((file.path, file.answers, job))
    sheets: dict[Student, MarkedSheet] = {}
    twins: dict[tuple[float | None, ...], dict[Student, str]] = {}
    for student, marked in found.items():
        path, answers, job = max(marked, key=lambda file: (file[2].result().score, len(file[1].texts)))
        sheets[student] = job.result()
        notes += [ReviewNote("duplicate", student, other, path) for other, kept, _ in marked if kept is not answers]
        notes += [
            ReviewNote(kind, student, path, detail)
            for kind, detail in _doubts(answers, sheets[student], homework.words)
        ]
        numbers = tuple(answers.number(box.name, 0) for question in homework.questions for box in question.numeric)
        if any(numbers):
            twins.setdefault(numbers, {})[student] = path
    for group in twins.values():
        # Those who share their data, and are right, cannot help agreeing.
        if len(group) > 1 and any(one.verdict == "wrong" for twin in group for one in sheets[twin].marks.values()):
            for student, path in group.items():
                others = homework.words.join(other.caption for other in group if other != student)
                notes.append(ReviewNote("identical", student, path, others))
    return sheets, notes


def _doubts(answers: Answers, sheet: MarkedSheet, words: Words) -> Iterator[tuple[str, str]]:
    unread = [name for name, one in sheet.marks.items() if one.reason in ("unreadable", "undecided", "no_option")]
    lists = answers.doubts | {
        "not_understood": [name for name in unread if name not in answers.doubts.get("conflicting", ())],
        "not_own": [name for name, one in sheet.marks.items() if one.reason == "not_own"],
    }
    yield from ((kind, words.join(name[:80] for name in names)) for kind, names in lists.items() if names)
    if not answers.texts:
        yield "empty", ""


def _solution(folder: Folder, student: Student) -> bytes:
    try:
        content = folder.solution(student).read_bytes()
    except OSError:
        return b""
    return content if content.rstrip().endswith(b"%%EOF") else b""


def _records(issued: Issued, sheets: Mapping[Student, MarkedSheet], notes: list[ReviewNote]) -> dict[str, bytes]:
    homework, words = issued.homework, issued.homework.words
    grades: list[list[Value]] = [["id", "name", "score", "max_score", "pending", *(q.name for q in homework.questions)]]
    details: list[list[Value]] = [["id", "question", "answer", "verdict", "reason", "points"]]
    for student in issued.students:
        if sheet := sheets.get(student):
            parts = [round(sheet.earned(question), 2) for question in homework.questions]
            grades.append([student.id, student.name, sheet.score, homework.max_score, len(sheet.pending), *parts])
            for name, one in sheet.marks.items():
                details.append([student.id, name, one.answer, one.verdict, one.reason, round(one.points, 4)])
        else:
            grades.append([student.id, student.name, None, homework.max_score, *[None] * (len(grades[0]) - 4)])
    review: list[list[Value]] = [["id", "name", "file", "problem", "detail"]]
    for note in notes:
        who = note.student or Student("", "")
        review.append([who.id, who.name, note.file, note.kind, note.text(words)])
    return {
        "grades.csv": to_csv(grades),
        "grades.xlsx": to_workbook(grades),
        "details.csv": to_csv(details),
        "review.csv": to_csv(review),
    }


def _for_gradebook(
    issued: Issued, sheets: Mapping[Student, MarkedSheet], feedbacks: Mapping[Student, bytes]
) -> dict[str, bytes]:
    if (gradebook := issued.gradebook) is None:
        return {}
    scores = {student.id: sheet.score for student, sheet in sheets.items()}
    made = {f"{gradebook.system}-grades.csv": filled(gradebook, scores, issued.homework.max_score)}
    if gradebook.system == "moodle":
        listed = ((student, "feedback.pdf", pdf) for student, pdf in feedbacks.items() if student.id in gradebook.ids)
        made["moodle-feedback.zip"] = moodle_zip(listed)
    return made
