"""`assign`, stage by stage: the questions, the roster, a sample for each newcomer, their pages, the files."""

import dataclasses
import datetime
import secrets
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from reportgen.classroom.folder import HANDOUTS, RECORD, Folder
from reportgen.classroom.gradebooks.roster import read_roster
from reportgen.classroom.gradebooks.uploads import moodle_zip
from reportgen.classroom.homework import Homework, Issued, Key, Student
from reportgen.classroom.issuing.questions import make_homework
from reportgen.classroom.issuing.samples import Population, Sample, key_of
from reportgen.classroom.issuing.solution import key_values, solution
from reportgen.classroom.issuing.worksheet import Handout, blank_answers, worksheet
from reportgen.classroom.spreadsheets import to_csv
from reportgen.config.assignment import Assignment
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


def prepare(spec: Spec, today: datetime.date) -> tuple[Assignment, Theme, Population, Homework]:
    """All that does not depend on the roster, and so every fault that the config itself can have."""
    if (assignment := spec.assignment) is None:
        raise ConfigError(f"{spec.where()}: it has no assignment. Add one, as in: assignment: {{rows: 12}}")
    if assignment.template and not assignment.template.is_file():
        where = spec.where("assignment", "template")
        raise ConfigError(f"{where}: there is no file {assignment.template}. Paths are relative to the config.")
    theme = load_theme(spec, assignment.template)
    population = Population(spec, assignment, read_table(spec, as_of=today))
    return assignment, theme, population, make_homework(assignment, population)


def assign(
    spec: Spec, roster: Path, folder: Folder, workers: Workers, progress: Callable[[str], None]
) -> AssignSummary:
    today = datetime.date.today()
    assignment, theme, population, homework = prepare(spec, today)
    listed, gradebook = read_roster(roster, assignment.canvas_column or homework.title, homework.max_score)
    before = _earlier(folder, homework, spec) or Issued(secrets.token_hex(32), homework, theme.style, (), {}, None)
    students = _merged(before.students, listed, roster)

    keys, jobs = dict(before.keys), []
    for count, student in enumerate(students, 1):
        paths = _paths(folder, student)
        if student in before.students and all(path.exists() for path in paths.values()):
            continue
        progress(f"Drawing sample {count:,} of {len(students):,}")
        owner = student.id if homework.own_samples else ""
        sample = population.reissue(keys[owner]) if owner in keys else population.draw(before.secret, student.id)
        key = keys[owner] = keys.get(owner) or key_of(sample)
        jobs.append(
            (student, workers.executor.submit(_student_files, homework, assignment, student, sample, key, theme, today))
        )
    files: dict[Path, bytes] = {}
    for count, (student, job) in enumerate(jobs, 1):
        progress(f"Writing worksheet {count:,} of {len(jobs):,}")
        made, known = job.result(), student in before.students
        files |= {path: made[name] for name, path in _paths(folder, student).items() if not (known and path.exists())}

    issued = dataclasses.replace(before, students=students, keys=keys, gradebook=gradebook or before.gradebook)
    archive = folder.teacher / "moodle-worksheets.zip" if gradebook and gradebook.system == "moodle" else None
    if archive:
        files[archive] = moodle_zip(_handouts(folder, listed, files))
    # The record goes first, so that no worksheet can ever be there without its key.
    write_files({folder.record: RECORD.to_bytes(issued), **files})
    twins = Counter(key.rows for key in keys.values())
    new = len(students) - len(before.students)
    return AssignSummary(new, len(before.students), sum(count for count in twins.values() if count > 1), archive)


def _earlier(folder: Folder, homework: Homework, spec: Spec) -> Issued | None:
    """What an earlier run issued, once it is known to be the same assignment."""
    if not folder.record.exists():
        if any(folder.root.glob("students/*/worksheet.pdf")):
            raise ConfigError(
                f"{folder.root}: it holds worksheets, but not teacher/{folder.record.name}, which has their keys. "
                "Restore that file, or name a new folder."
            )
        return None
    issued = folder.load()
    fields = [field.name for field in dataclasses.fields(homework) if field.compare]
    if changed := [name for name in fields if getattr(homework, name) != getattr(issued.homework, name)]:
        # These follow from the others, and are no keys of the config.
        named = [name for name in changed if name not in ("own_samples", "intercept", "critical")] or ["confidence"]
        raise ConfigError(
            f"{folder.root}: it was issued from another version of {spec.where()}, which differs in: "
            f"{', '.join(named)}. Undo the change to add students, or name a new folder to issue the work afresh."
        )
    return issued


def _merged(earlier: tuple[Student, ...], listed: list[Student], roster: Path) -> tuple[Student, ...]:
    """Nobody is dropped or renamed, as their worksheet may already be out."""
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


def _paths(folder: Folder, student: Student) -> dict[str, Path]:
    own = {name: folder.handout(student, name) for name in HANDOUTS}
    return own | {"key": folder.key(student), "solution": folder.solution(student)}


def _handouts(folder: Folder, students: list[Student], new: dict[Path, bytes]) -> Iterator[tuple[Student, str, bytes]]:
    for student in students:
        for name in HANDOUTS:
            path = folder.handout(student, name)
            yield student, name, new.get(path) or path.read_bytes()


def _student_files(
    homework: Homework,
    assignment: Assignment,
    student: Student,
    sample: Sample,
    key: Key,
    theme: Theme,
    date: datetime.date,
) -> dict[str, bytes]:
    """A worker's job: everything for one student."""
    handout = _handout(sample, assignment)
    sheet = worksheet(homework, student, handout, date)
    return {
        "worksheet.pdf": render(sheet, theme, [".pdf"])[".pdf"],
        "worksheet.html": render(sheet, theme, [".html"])[".html"],
        "data.csv": to_csv(handout.lines),
        "answers.csv": blank_answers(homework),
        "key": to_csv([("question", "answer"), *key_values(homework, key)]),
        "solution": render(solution(homework, student, key, date), Theme(style=theme.style), [".pdf"])[".pdf"],
    }


def _handout(sample: Sample, assignment: Assignment) -> Handout:
    model, context = sample.model, sample.context
    used = [model.response, *(name for name, column in model.columns.items() if column.parts)]
    return Handout(
        lines=sample.lines,
        labels=sample.results.labels,
        response=model.response,
        columns=[name if column.parts else context.words("worksheet.ones") for name, column in model.columns.items()],
        design={} if set(used) <= set(sample.table.columns) else {"y": sample.matrices.y, "X": sample.matrices.x},
        dependent=bool(model.aliased),
        instructions=assignment.instructions,
        source=sample.spec.source,
    )
