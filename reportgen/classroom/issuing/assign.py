"""`assign`, stage by stage: the questions, the roster, a sample for each newcomer, their pages, the files."""

import datetime
import secrets
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from reportgen.classroom.folder import HANDOUTS, RECORD, REPORT_TEMPLATE, Folder
from reportgen.classroom.gradebooks.roster import read_roster
from reportgen.classroom.gradebooks.uploads import moodle_zip
from reportgen.classroom.homework import Homework, Issued, Key, Question, Student
from reportgen.classroom.issuing.keys import make_key
from reportgen.classroom.issuing.questions import make_homework
from reportgen.classroom.issuing.quiz import moodle_quiz
from reportgen.classroom.issuing.report_template import report_template
from reportgen.classroom.issuing.samples import Population, Sample
from reportgen.classroom.issuing.solution import key_values, solution
from reportgen.classroom.issuing.study import make_study
from reportgen.classroom.issuing.worksheet import blank_answers, worksheet, worksheet_pdf
from reportgen.classroom.spreadsheets import to_csv
from reportgen.config.assignment import Ask
from reportgen.config.spec import Spec
from reportgen.data.read import read_table
from reportgen.errors import ConfigError, DataError
from reportgen.expressions.syntax import fold
from reportgen.files import write_files
from reportgen.report.theme import Theme, load_theme
from reportgen.report.writers.render import render
from reportgen.workers import Workers


@dataclass(frozen=True)
class AssignSummary:
    new: int
    kept: int
    sharing: int
    """How many students drew the same rows as another."""
    moodle_zip: Path | None
    quiz: Path | None
    questions: tuple[Question, ...]


def prepare(spec: Spec, today: datetime.date) -> tuple[Theme, Population, Homework]:
    """The part of the work that needs no roster. It raises every fault that the config itself can have."""
    if (assignment := spec.assignment) is None:
        raise ConfigError(f"{spec.where()}: it has no assignment. Add one, as in: assignment: {{rows: 12}}")
    if assignment.template and not assignment.template.is_file():
        where = spec.where("assignment", "template")
        raise ConfigError(f"{where}: there is no file {assignment.template}. Paths are relative to the config.")
    theme = load_theme(spec, assignment.template)
    table = read_table(replace(spec, variables="all") if assignment.columns == "all" else spec, as_of=today)
    population = Population(make_study(spec, assignment, table))
    return theme, population, make_homework(population)


def assign(
    spec: Spec, roster: Path, folder: Folder, quiz: bool, workers: Workers, progress: Callable[[str], None]
) -> AssignSummary:
    today = datetime.date.today()
    theme, population, homework = prepare(spec, today)
    assignment = population.study.assignment
    listed, gradebook = read_roster(roster, assignment.canvas_column or homework.title, homework.max_score)
    blank = Issued(secrets.token_hex(32), homework, theme.style, (), {}, None)
    before = _earlier(folder, population, homework) or blank
    students = _merged(before.students, listed, roster)

    issued = replace(before, students=students, gradebook=gradebook or before.gradebook)
    handouts = (*HANDOUTS, REPORT_TEMPLATE) if assignment.report_template else HANDOUTS
    keys, jobs, files = dict(before.keys), {}, dict[Path, bytes]()
    if not homework.own_samples and not keys:
        keys[""] = make_key(population.whole, homework.questions)
    for count, student in enumerate(students, 1):
        paths = {name: folder.handout(student, name) for name in handouts}
        paths |= {"key": folder.key(student), "solution": folder.solution(student)}
        if student in before.students:
            paths = {name: path for name, path in paths.items() if not path.exists()}
        if not paths:
            continue
        progress(f"Drawing sample {count:,} of {len(students):,}")
        key = keys.get(issued.key_name(student))
        sample = population.reissue(key) if key else population.draw(issued.secret, student.id, homework.questions)
        arguments = issued.homework_of(student), student, sample, key, theme, today
        jobs[student] = paths, workers.submit(_student_files, *arguments)
    for count, (student, (paths, job)) in enumerate(jobs.items(), 1):
        progress(f"Writing worksheet {count:,} of {len(jobs):,}")
        keys[issued.key_name(student)], contents = job.result()
        files |= {path: contents[name] for name, path in paths.items()}

    archive = folder.teacher / "moodle-worksheets.zip" if gradebook and gradebook.system == "moodle" else None
    if archive:
        entries = ((student, folder.handout(student, name)) for student in listed for name in handouts)
        files[archive] = moodle_zip((who, path.name, files.get(path) or path.read_bytes()) for who, path in entries)
    if quiz:
        files[folder.quiz] = moodle_quiz(issued.homework, ((population.reissue(key), key) for key in keys.values()))
    # The record goes first, so that no worksheet can ever be there without its key.
    write_files({folder.record: RECORD.to_bytes(replace(issued, keys=keys)), **files})
    draws = Counter(key.positions or key.rows for key in keys.values())
    return AssignSummary(
        new=len(students) - len(before.students),
        kept=len(before.students),
        sharing=sum(count for count in draws.values() if count > 1),
        moodle_zip=archive,
        quiz=folder.quiz if quiz else None,
        questions=issued.homework.questions,
    )


def _earlier(folder: Folder, population: Population, homework: Homework) -> Issued | None:
    """What an earlier run issued, once it is known to be the same assignment."""
    if not folder.record.exists():
        if any(folder.root.glob("students/*/worksheet.pdf")):
            raise ConfigError(
                f"{folder.root}: it holds worksheets, but not teacher/{folder.record.name}, which has their keys. "
                "Restore that file, or name a new folder."
            )
        return None
    issued = folder.load()
    if changed := _changes(issued, population, homework):
        raise ConfigError(
            f"{folder.root}: it was issued from another version of {population.study.spec.where()}, which differs in: "
            f"{', '.join(changed)}. Undo the change to add students, or name a new folder to issue the work afresh."
        )
    return issued


def _changes(issued: Issued, population: Population, homework: Homework) -> list[str]:
    """What the teacher has changed. Our own phrases do not count, as a later release may reword them."""
    earlier = issued.homework
    names = ("subtitle", "author", "language", "paper", "formula", "derived", "data", "rows", "credit")
    changed = [name for name in names if getattr(homework, name) != getattr(earlier, name)]
    if population.study.spec.title not in (None, earlier.title):
        changed.append("title")
    if homework.critical != earlier.critical and not changed:
        changed.append("confidence")
    same = len(homework.questions) == len(earlier.questions)
    if not (same and all(map(_is_unchanged, population.study.assignment.asked, homework.questions, earlier.questions))):
        changed.append("questions")
    if changed:
        return changed
    # The models are stored only in words, so they are compared by what they give on an issued sample.
    key = next(iter(issued.keys.values()))
    return [] if key.equals(make_key(population.reissue(key), homework.questions)) else ["models"]


def _is_unchanged(asked: Ask, now: Question, then: Question) -> bool:
    rubric = now.rubric if asked.rubric else then.rubric
    return (asked.text or "") in then.text and then == replace(now, text=then.text, lead=then.lead, rubric=rubric)


def _merged(earlier: tuple[Student, ...], listed: list[Student], roster: Path) -> tuple[Student, ...]:
    """The earlier students, then the newcomers. Nobody is dropped or renamed, as their worksheet may be out."""
    known = {fold(student.stem).lstrip("0"): student for student in earlier}
    ids, listed_ids = {student.id for student in earlier}, {student.id for student in listed}
    newcomers = [student for student in listed if student.id not in ids]
    for student in newcomers:
        other = known.get(fold(student.stem).lstrip("0"))
        if other and (other.id not in listed_ids or fold(other.stem) == fold(student.stem)):
            raise DataError(
                f'{roster}: the id "{student.id}" was issued as "{other.id}". Write it the same way: a spreadsheet '
                "drops leading zeros unless the column is text."
            )
    return (*earlier, *newcomers)


def _student_files(
    homework: Homework, student: Student, sample: Sample, key: Key | None, theme: Theme, date: datetime.date
) -> tuple[Key, dict[str, bytes]]:
    """A worker's job: one student's key, made here if they have none yet, and their files by name."""
    key = key or make_key(sample, homework.questions)
    sheet = worksheet(homework, student, sample, date)
    files = {
        "worksheet.pdf": worksheet_pdf(homework, sheet, theme),
        "worksheet.html": render(sheet, theme, [".html"])[".html"],
        "data.csv": to_csv(sample.csv_rows),
        "answers.csv": blank_answers(homework),
        "key": to_csv([("question", "answer"), *key_values(homework, key)]),
        "solution": render(solution(homework, student, key, date), Theme(style=theme.style), [".pdf"])[".pdf"],
    }
    if sample.study.assignment.report_template:
        files[REPORT_TEMPLATE] = report_template(homework, student, sample)
    return key, files
