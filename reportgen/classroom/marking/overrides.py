"""teacher/marks.csv: the teacher's own marks. Marking adds rows for written answers, and never changes a mark."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NoReturn

from reportgen.classroom.gradebooks.roster import ClassList
from reportgen.classroom.homework import Issued, Student
from reportgen.classroom.marking.answers import Answers, box_named
from reportgen.classroom.marking.marks import MarkedSheet, mark
from reportgen.classroom.spreadsheets import column_of, comparable, from_csv, to_csv, unguarded
from reportgen.data.tidy.numerals import parse_number
from reportgen.errors import DataError, suggest
from reportgen.files import escape_formula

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
        try:
            content = path.read_bytes() if path.exists() else to_csv([_HEADER])
            (self.header, *rows), self.separator = from_csv(content, lambda row: column_of(row, "points") is not None)
        except (OSError, ValueError):
            raise DataError(f"{path}: cannot read it. Save it as CSV, with the header {','.join(_HEADER)}") from None
        self.rows = [row + [""] * (len(self.header) - len(row)) for row in rows]
        self.columns = {name: at for name in _HEADER if (at := column_of(self.header, name)) is not None}
        if lacking := [name for name in ("id", "question", "points") if name not in self.columns]:
            raise DataError(f'{path}: it has no column "{lacking[0]}". Restore the header: {",".join(_HEADER)}')
        homework = issued.homework
        self.scopes: dict[str, tuple[list[str], float]] = {}
        """For each name that a mark can be given to: the boxes that it covers, and the most points."""
        for question in homework.questions:
            self.scopes |= {box.name: ([box.name], question.points_per_box) for box in question.boxes}
            self.scopes[question.name] = [box.name for box in question.boxes], question.points
        self.scopes[TOTAL] = [], homework.max_score
        self.entries: dict[Student, dict[str, _Entry]] = {student: {} for student in issued.students}
        class_list = ClassList(issued.students)
        for row, cells in enumerate(self.rows):
            if any(cells):
                self._read(row, class_list)

    def _read(self, row: int, class_list: ClassList) -> None:
        cells = dict.fromkeys(_HEADER, "") | {name: self.rows[row][at].strip() for name, at in self.columns.items()}

        def refuse(problem: str) -> NoReturn:
            raise DataError(f"{self.path}:{row + 2}: {problem}")

        student = class_list.by_id(cells["id"])
        name = box_named(cells["question"], self.scopes) or cells["question"]
        if student is None:
            refuse(f'no student has the id "{cells["id"]}". Copy it from grades.csv.')
        if name not in self.scopes:
            refuse(f'there is no question "{cells["question"]}".{suggest(name, self.scopes)}')
        points, most = parse_number(cells["points"]), self.scopes[name][1]
        if cells["points"] and (points is None or not 0 <= points <= most + 0.005):
            refuse(f'"{cells["points"]}" is not a mark for {name}. Give a number from 0 to {most:.4g}.')
        entries = self.entries[student]
        if name in entries and entries[name].points is not None:
            if points is not None:
                refuse(f"{name} of {student.id} is also marked on line {entries[name].row + 2}. Remove one.")
            return
        comment = unguarded(cells["comment"])
        entries[name] = _Entry(row, None if points is None else min(points, most), comment, cells["answer"])

    def apply(self, marked: Mapping[Student, MarkedSheet]) -> dict[Student, MarkedSheet]:
        """The sheets with the teacher's marks. One for work with no file, such as on paper, makes a new sheet."""
        issued, sheets = self.issued, {}
        for student, entries in self.entries.items():
            if student in marked or any(entry.points is not None for entry in entries.values()):
                sheet = marked.get(student) or mark(issued.homework_of(student), issued.key(student), Answers({}))
                sheets[student] = self._overridden(sheet, entries)
        return sheets

    def _overridden(self, sheet: MarkedSheet, entries: Mapping[str, _Entry]) -> MarkedSheet:
        marks = dict(sheet.marks)
        # A mark for one number outranks one for its whole question.
        for name in sorted(entries, key=lambda name: -len(self.scopes[name][0])):
            entry, boxes = entries[name], self.scopes[name][0]
            for box in boxes:
                marks[box] = replace(marks[box], comment=entry.comment)
                if entry.points is not None:
                    share = entry.points / len(boxes)
                    marks[box] = replace(marks[box], verdict="teacher", reason="teacher", points=share)
        total = entries.get(TOTAL)
        return MarkedSheet(marks, total.points, total.comment) if total else MarkedSheet(marks)

    def outdated(self, student: Student, sheet: MarkedSheet) -> Iterator[str]:
        """The answers that have changed since the teacher marked them."""
        for name, entry in self.entries[student].items():
            marked = entry.points is not None and entry.answer and name in sheet.marks
            if marked and comparable(entry.answer) != comparable(sheet.marks[name].answer):
                yield name

    def with_pending_rows(self, sheets: Mapping[Student, MarkedSheet]) -> bytes | None:
        """The file with a row for each written answer that awaits a mark; None where it needs no change."""
        rows = [list(row) for row in self.rows]
        for student, sheet in sheets.items():
            for name in sheet.pending:
                cells = {"answer": escape_formula(sheet.marks[name].answer)}
                if (entry := self.entries[student].get(name)) is None:
                    cells |= {"id": student.id, "name": student.name, "question": name}
                    rows.append([""] * len(self.header))
                for column in cells.keys() & self.columns.keys():
                    rows[entry.row if entry else -1][self.columns[column]] = cells[column]
        if self.path.exists() and rows == self.rows:
            return None
        return to_csv([self.header, *rows], self.separator, bom=True)
