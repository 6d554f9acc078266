"""`grade`, stage by stage: the files, their marks, the teacher's own, then feedback, gradebooks and the report."""

import datetime
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Future
from dataclasses import dataclass
from pathlib import Path

from reportgen.classroom import store
from reportgen.classroom.gradebooks.roster import Register
from reportgen.classroom.gradebooks.uploads import filled, moodle_zip
from reportgen.classroom.homework import Issued, Student
from reportgen.classroom.marking.answers import Answers, read_answers
from reportgen.classroom.marking.class_report import Note, class_report
from reportgen.classroom.marking.feedback import feedback_pdf
from reportgen.classroom.marking.marks import Lookalikes, Script, mark
from reportgen.classroom.marking.overrides import Overrides
from reportgen.classroom.marking.submissions import owner, uploads
from reportgen.classroom.spreadsheets import Value, to_csv, to_workbook
from reportgen.classroom.store import Folder
from reportgen.data.sources.source import refusing_damage
from reportgen.errors import ConfigError, DataError
from reportgen.files import remove_files, write_files
from reportgen.report.theme import Theme
from reportgen.report.writers.render import render
from reportgen.workers import Workers


@dataclass(frozen=True)
class Outcome:
    issued: Issued
    scripts: Mapping[Student, Script]
    notes: list[Note]
    written: list[Path]
    """The files for the whole class."""


def grade(folder: Folder, source: Path, workers: Workers, progress: Callable[[str], None]) -> Outcome:
    issued, today = store.load(folder), datetime.date.today()
    if folder.teacher.resolve().is_relative_to(source.resolve()):
        raise ConfigError(f"{source}: it holds the keys, which would be marked too. Name the submissions' own folder.")
    overrides = Overrides(folder.teacher / "marks.csv", issued)
    progress("Marking")
    marked, notes = mark_all(issued, source, workers)
    scripts, jobs, stale = {}, {}, []
    for student in issued.students:
        if (script := overrides.applied(student, marked.get(student))) is None:
            if folder.feedback(student).exists():
                stale.append(folder.feedback(student))
                notes.append(Note("withdrawn", student))
            continue
        scripts[student] = script
        notes += [Note("outdated", student, detail=name) for name in overrides.outdated(student, script)]
        if not (worked := _solution(folder, student)):
            notes.append(Note("no_solution", student))
        arguments = issued.homework, student, issued.key(student), script, worked, issued.style, today
        jobs[student] = workers.executor.submit(feedback_pdf, *arguments)
    report = render(class_report(issued, scripts, notes, today), Theme(style=issued.style), [".pdf"])
    sheets = {}
    for count, (student, job) in enumerate(jobs.items(), 1):
        progress(f"Writing feedback {count:,} of {len(jobs):,}")
        sheets[student] = job.result()

    made = {**_records(issued, scripts, notes), "class.pdf": report[".pdf"], **_for_gradebook(issued, scripts, sheets)}
    files = {folder.teacher / name: content for name, content in made.items()}
    if (extended := overrides.extended(scripts)) is not None:
        files[overrides.path] = extended
    write_files(files | {folder.feedback(student): content for student, content in sheets.items()})
    remove_files(stale)
    return Outcome(issued, scripts, notes, list(files))


def mark_all(issued: Issued, source: Path, workers: Workers) -> tuple[dict[Student, Script], list[Note]]:
    """Of a student's several files the best counts, so that a duplicate is no penalty."""
    homework, register, lookalikes = issued.homework, Register(issued.students), Lookalikes(issued)
    found: dict[Student, list[tuple[str, Answers, Future[Script]]]] = {}
    notes, senders = [], set()
    for upload in uploads(source):
        student = owner(upload.path, register, issued.gradebook.system if issued.gradebook else None)
        sender = student or upload.path.removesuffix(upload.name)
        if not upload.is_handout:
            senders.add(sender)
        elif sender in senders:
            # It came back with the answers. Where it comes alone, it may be the work itself, such as a scan.
            continue
        try:
            with refusing_damage(upload.name, "a table"):
                answers = read_answers(upload.name, upload.read(), homework.box_names)
        except DataError as error:
            notes.append(Note("unreadable", student, upload.path, _cause(error, upload.name)))
            continue
        other = lookalikes.source(answers, student)
        if student is None:
            notes.append(Note("unmatched", None, upload.path))
        else:
            job = workers.executor.submit(mark, homework, issued.key(student), answers)
            found.setdefault(student, []).append((upload.path, answers, job))
        if other:
            notes.append(Note("other_key", student, upload.path, other.caption))
    scripts = {}
    for student, files in found.items():
        path, answers, job = max(files, key=lambda file: (file[2].result().score, len(file[1].texts)))
        scripts[student] = job.result()
        notes += [Note("duplicate", student, other, path) for other, kept, _ in files if kept is not answers]
        notes += [Note(kind, student, path, detail) for kind, detail in _oddities(answers, scripts[student])]
    return scripts, notes


def _cause(error: DataError, name: str) -> str:
    """The reader's advice is for the author of a config, and the teacher has none for these files."""
    return str(error).removeprefix(f"{name}: ").partition(". ")[0].rstrip(".")


def _oddities(answers: Answers, script: Script) -> Iterator[tuple[str, str]]:
    unread = [name for name, one in script.marks.items() if one.reason in ("unreadable", "undecided")]
    lists = {
        "unknown": answers.unknown,
        "conflicting": answers.conflicting,
        "not_understood": [name for name in unread if name not in answers.conflicting],
    }
    yield from ((kind, ", ".join(names)[:200]) for kind, names in lists.items() if names)
    if not answers.texts:
        yield "empty", ""


def _solution(folder: Folder, student: Student) -> bytes:
    try:
        content = folder.solution(student).read_bytes()
    except OSError:
        return b""
    return content if content.rstrip().endswith(b"%%EOF") else b""


def _records(issued: Issued, scripts: Mapping[Student, Script], notes: list[Note]) -> dict[str, bytes]:
    homework, words = issued.homework, issued.homework.words
    grades: list[list[Value]] = [["id", "name", "score", "max_score", "pending", *(q.name for q in homework.questions)]]
    details: list[list[Value]] = [["id", "question", "answer", "verdict", "reason", "points"]]
    for student in issued.students:
        if script := scripts.get(student):
            parts = [round(script.earned(question), 2) for question in homework.questions]
            grades.append([student.id, student.name, script.score, homework.max_score, len(script.pending), *parts])
            for name, one in script.marks.items():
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
    issued: Issued, scripts: Mapping[Student, Script], sheets: Mapping[Student, bytes]
) -> dict[str, bytes]:
    if (gradebook := issued.gradebook) is None:
        return {}
    scores = {student.id: script.score for student, script in scripts.items()}
    made = {f"{gradebook.system}-grades.csv": filled(gradebook, scores, issued.homework.max_score)}
    if gradebook.system == "moodle":
        listed = ((student, "feedback.pdf", sheet) for student, sheet in sheets.items() if student.id in gradebook.ids)
        made["moodle-feedback.zip"] = moodle_zip(listed)
    return made
