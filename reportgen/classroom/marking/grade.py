"""`grade`, stage by stage: the files, their marks, the teacher's own, then feedback, gradebooks and the report."""

import datetime
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from reportgen.classroom.folder import Folder
from reportgen.classroom.gradebooks.uploads import grades_file, moodle_zip
from reportgen.classroom.homework import Homework, Issued, Key, Student
from reportgen.classroom.marking.class_report import class_report
from reportgen.classroom.marking.feedback import feedback_pdf
from reportgen.classroom.marking.inbox import INBOX, Inbox, Submission, load_inbox, receive, with_results
from reportgen.classroom.marking.marks import MarkedSheet, mark
from reportgen.classroom.marking.overrides import Overrides
from reportgen.classroom.marking.review import MarkedFile, ReviewNote, answer_notes, file_notes
from reportgen.classroom.spreadsheets import Value, to_csv, to_workbook
from reportgen.errors import ConfigError
from reportgen.files import remove_files, write_files
from reportgen.report.theme import Theme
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
    received = {student: with_results(inbox.files.get(student.id, ())) for student in issued.students}
    ranked = _mark_all(issued, received, workers)
    notes = [*file_notes(issued, {None: unmatched} | received), *answer_notes(issued.homework, ranked)]
    sheets = overrides.apply({student: files[0].sheet for student, files in ranked.items()})
    jobs = {}
    for student, sheet in sheets.items():
        notes += [ReviewNote("outdated", student, detail=name) for name in overrides.outdated(student, sheet)]
        arguments = student, issued.key(student), sheet, _solution(folder, student), issued.style, today
        jobs[student] = workers.submit(feedback_pdf, issued.homework_of(student), *arguments)
    report = render(class_report(issued, sheets, notes, today), Theme(style=issued.style), [".pdf"])
    feedbacks = {}
    for count, (student, job) in enumerate(jobs.items(), 1):
        progress(f"Writing feedback {count:,} of {len(jobs):,}")
        feedbacks[student] = job.result()

    contents = _records(issued, sheets, notes) | {"class.pdf": report[".pdf"]}
    contents |= _for_gradebook(issued, sheets, feedbacks)
    files = {folder.teacher / name: content for name, content in contents.items()}
    if (extended := overrides.with_pending_rows(sheets)) is not None:
        files[overrides.path] = extended
    feedback = {folder.feedback(student): content for student, content in feedbacks.items()}
    write_files({folder.inbox: INBOX.to_bytes(earlier if trial else inbox)} | files | feedback)
    remove_files(folder.feedback(student) for student in issued.students if student not in sheets)
    return GradeSummary(issued, sheets, notes, list(files), sum(student.id not in new.files for student in ranked))


def _mark_all(
    issued: Issued, received: Mapping[Student, list[Submission]], workers: Workers
) -> dict[Student, list[MarkedFile]]:
    """Each student's readable files, marked and with the best first. A student with none is left out."""
    jobs = {
        student: workers.submit(_best_first, issued.homework_of(student), issued.key(student), files)
        for student, files in received.items()
        if any(file.answers for file in files)
    }
    return {student: job.result() for student, job in jobs.items()}


def _best_first(homework: Homework, key: Key, files: list[Submission]) -> list[MarkedFile]:
    """One student's files, marked. The best counts, so that a duplicate is no penalty."""
    marked = [MarkedFile(file.path, file.answers, mark(homework, key, file.answers)) for file in files if file.answers]
    return sorted(marked, key=lambda file: (file.sheet.score, len(file.answers.texts)), reverse=True)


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
            earned = [round(sheet.earned(question), 2) for question in homework.questions]
            grades.append([student.id, student.name, sheet.score, homework.max_score, len(sheet.pending), *earned])
            for name, box in sheet.marks.items():
                details.append([student.id, name, box.answer, box.verdict, box.reason, round(box.points, 4)])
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
    files = {f"{gradebook.system}-grades.csv": grades_file(gradebook, scores, issued.homework.max_score)}
    if gradebook.system == "moodle":
        listed = ((student, "feedback.pdf", pdf) for student, pdf in feedbacks.items() if student.id in gradebook.ids)
        files["moodle-feedback.zip"] = moodle_zip(listed)
    return files
