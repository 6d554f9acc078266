"""teacher/marks.csv: the teacher's own marks. Marking adds rows for written answers, and never changes a mark."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NoReturn

from reportgen.classroom.gradebooks.roster import Register
from reportgen.classroom.homework import Issued, Student
from reportgen.classroom.marking.answers import Answers
from reportgen.classroom.marking.marks import Script, mark
from reportgen.classroom.spreadsheets import column_of, guarded, loose, read_sheet, to_csv, unguarded
from reportgen.data.sources.grid import Grid
from reportgen.data.tidy.numerals import parse_number
from reportgen.errors import DataError, suggest

TOTAL = "total"
_HEADER = ("id", "name", "question", "answer", "points", "comment")


@dataclass(frozen=True)
class _Entry:
    row: int
    points: float | None
    comment: str
    answer: str


class Overrides:
    def __init__(self, path: Path, issued: Issued) -> None:
        self.path, self.issued = path, issued
        blank = Grid(_HEADER, (), (), ".", ",", "utf-8", True)
        self.grid = read_sheet(path, ("id", "question", "points")) if path.exists() else blank
        self.at = {name: at for name in _HEADER if (at := column_of(self.grid.header, name)) is not None}
        if lacking := [name for name in ("id", "question", "points") if name not in self.at]:
            raise DataError(f'{path}: it has no column "{lacking[0]}". Restore the header: {",".join(_HEADER)}')
        homework = issued.homework
        self.scopes = {box.name: ([box.name], one.each) for one in homework.questions for box in one.boxes}
        self.scopes |= {one.name: ([box.name for box in one.boxes], one.points) for one in homework.questions}
        self.scopes[TOTAL] = [], homework.max_score
        self.entries: dict[Student, dict[str, _Entry]] = {}
        register = Register(issued.students)
        for row in range(len(self.grid.rows)):
            self._read(row, register)

    def _read(self, row: int, register: Register) -> None:
        cells = dict.fromkeys(_HEADER, "") | {name: self.grid.rows[row][at] for name, at in self.at.items()}

        def refuse(problem: str) -> NoReturn:
            raise DataError(f"{self.path}:{self.grid.lines[row]}: {problem}")

        student, name = register.by_id(cells["id"]), "".join(cells["question"].split()).casefold()
        if student is None:
            refuse(f'no student has the id "{cells["id"]}". Copy it from grades.csv.')
        if name not in self.scopes:
            refuse(f'there is no question "{cells["question"]}".{suggest(name, self.scopes)}')
        points, most = parse_number(cells["points"]), self.scopes[name][1]
        if cells["points"] and (points is None or not 0 <= points <= most + 0.005):
            refuse(f'"{cells["points"]}" is not a mark for {name}. Give a number from 0 to {most:.4g}.')
        own = self.entries.setdefault(student, {})
        if name in own and own[name].points is not None:
            if points is not None:
                refuse(f"{name} of {student.id} is also marked on line {self.grid.lines[own[name].row]}. Remove one.")
            return
        comment = unguarded(cells["comment"])
        own[name] = _Entry(row, None if points is None else min(points, most), comment, cells["answer"])

    def applied(self, student: Student, script: Script | None) -> Script | None:
        """A mark for someone who handed in no file, such as for work on paper, gives them a score."""
        entries = self.entries.get(student, {})
        if script is None and all(entry.points is None for entry in entries.values()):
            return None
        script = script or mark(self.issued.homework, self.issued.key(student), Answers({}))
        marks = dict(script.marks)
        # A mark for one number outranks one for its whole question.
        for name in sorted(entries, key=lambda name: -len(self.scopes[name][0])):
            entry, boxes = entries[name], self.scopes[name][0]
            for box in boxes:
                marks[box] = replace(marks[box], comment=entry.comment)
                if entry.points is not None:
                    marks[box] = replace(
                        marks[box], verdict="teacher", reason="teacher", points=entry.points / len(boxes)
                    )
        total = entries.get(TOTAL)
        return Script(marks, total.points, total.comment) if total else Script(marks)

    def outdated(self, student: Student, script: Script) -> Iterator[str]:
        """The answers that have changed since the teacher marked them."""
        for name, entry in self.entries.get(student, {}).items():
            marked = entry.points is not None and entry.answer and name in script.marks
            if marked and loose(entry.answer) != loose(script.marks[name].answer):
                yield name

    def extended(self, scripts: Mapping[Student, Script]) -> bytes | None:
        """The file with a row for each written answer that awaits a mark; None where it needs no change."""
        rows = [list(row) for row in self.grid.rows]
        for student, script in scripts.items():
            for name in script.pending:
                cells = {"answer": guarded(script.marks[name].answer)}
                if (entry := self.entries.get(student, {}).get(name)) is None:
                    cells |= {"id": student.id, "name": student.name, "question": name}
                    rows.append([""] * len(self.grid.header))
                for column in cells.keys() & self.at.keys():
                    rows[entry.row if entry else -1][self.at[column]] = cells[column]
        if self.path.exists() and rows == [list(row) for row in self.grid.rows]:
            return None
        return to_csv([self.grid.header, *rows], self.grid.separator or ",", bom=True)
