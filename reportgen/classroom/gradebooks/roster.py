"""The class list: a plain table, Moodle's grading worksheet or Canvas's gradebook."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from reportgen.classroom.homework import Gradebook, Student
from reportgen.classroom.spreadsheets import column_of, comparable
from reportgen.data.sources.grid import Grid, read_grid
from reportgen.data.sources.source import Row
from reportgen.data.tidy.numerals import parse_number
from reportgen.data.tidy.totals import summary_label
from reportgen.errors import DataError
from reportgen.expressions.syntax import fold

_IDENTIFIER = ("Identifier", "Identificador")
_ID = ("id", "student id", *_IDENTIFIER, "código", "matrícula")
_NAME = ("name", "Full name", "student name", "student", "Nombre completo", "nombre", "Nome completo", "nome")
_GRADE = ("Grade", "Calificación", "Nota", "Avaliação")
_MAXIMUM = ("Maximum Grade", "Calificación máxima", "Nota máxima", "Avaliação máxima")
_CANVAS_ASSIGNMENT = re.compile(r"(.*) \(\d+\)")
_LONGEST_ID = 100


def read_roster(path: Path, column: str, max_score: float) -> tuple[list[Student], Gradebook | None]:
    """The students, and the gradebook if a site exported it. `column` names the assignment in one from Canvas."""
    try:
        grid = read_grid(path.name, path.read_bytes(), ("id", "name"))
    except OSError as error:
        raise DataError(f"{path}: cannot read it: {error.strerror}. Check the path.") from None
    header = grid.header
    names = _cells(grid, column_of(header, *_NAME))
    gradebook = None
    from_moodle = column_of(header, *_IDENTIFIER) is not None
    if from_moodle and column_of(header, "Scale", "Escala") is not None:
        raise DataError(
            f"{path}: this Moodle assignment is graded on a scale, and reportgen gives points. Set its grade type to "
            "Point, and download the grading worksheet again."
        )
    if from_moodle and column_of(header, *_MAXIMUM) is not None:
        gradebook = _moodle(grid, path)
    elif tuple(header[:2]) == ("Student", "ID") or tuple(header[:3]) == ("LastName", "FirstName", "ID"):
        names = [", ".join(row[: header.index("ID")]) for row in grid.rows]
        gradebook = _canvas(grid, column, max_score) if "Section" in header else None
    elif column_of(header, *_ID) is None:
        raise DataError(
            f'{path}: it has no column "id", only: {", ".join(header[:10])}. Give a table with the columns id and '
            "name, a Moodle grading worksheet or a Canvas gradebook export."
        )
    ids = gradebook.ids if gradebook else _cells(grid, column_of(header, *_ID))
    rows, listed = list(zip(grid.lines, ids, names, strict=True)), []
    if len(rows) > 1 and _ends_in_summary(ids, names):
        rows.pop()
    for line, student_id, name in rows:
        if comparable(student_id):
            listed.append((line, Student(student_id, " ".join(name.split()))))
        elif name and not gradebook:
            raise DataError(f'{path}:{line}: "{name}" has no id. Give one, or remove the row.')
    _check(path, listed)
    return [student for _, student in listed], gradebook


def identity_columns(gradebook: Gradebook) -> list[int]:
    """The columns that the site needs beside the mark. Any other would overwrite what the site has."""
    header = gradebook.header
    if gradebook.system == "canvas":
        return list(range(header.index("Section") + 1))
    named = (column_of(header, *names) for names in (_IDENTIFIER, _NAME, _MAXIMUM))
    # Moodle refuses a file that lacks "Last modified (grade)".
    dates = (at for at, title in enumerate(header) if "modifi" in comparable(title))
    return [at for at in (*named, *dates) if at is not None]


def _cells(grid: Grid, position: int | None) -> Sequence[str]:
    return ["" if position is None else row[position] for row in grid.rows]


def _ends_in_summary(ids: Sequence[str], names: Sequence[str]) -> bool:
    """Whether the last row is one such as "Total,30" or "30 students". A student may be called Max or Soma."""
    cells = [cell for cell in (ids[-1], names[-1]) if cell]
    if label := summary_label(Row(0, cells[:1])):
        has_count = any(letter.isdigit() for letter in "".join(cells))
        return has_count or (len(cells) == 1 and label.kind != "other")
    is_phrase = [" " in student_id and not name for student_id, name in zip(ids, names, strict=True)]
    return is_phrase[-1] and not any(is_phrase[:-1])


def _check(path: Path, listed: Sequence[tuple[int, Student]]) -> None:
    if not listed:
        raise DataError(f"{path}: it lists no students. Add a row for each, with an id and a name.")
    first: dict[str, int] = {}
    for line, student in listed:
        if len(student.stem.encode()) > _LONGEST_ID:
            raise DataError(f"{path}:{line}: this id is too long to name a folder. Keep it to {_LONGEST_ID} letters.")
        if (other := first.setdefault(fold(student.stem), line)) != line:
            raise DataError(
                f'{path}:{line}: the id "{student.id}" would share a folder with the one on line {other}. '
                "Give each student one row, and ids that differ in more than case or punctuation."
            )


def _gradebook(grid: Grid, system: str, ids: Iterable[str], column: int, maxima: Sequence[str]) -> Gradebook:
    # The maximum shows how this site writes a grade.
    decimal = next((match[1] for text in maxima if (match := re.search(r"([.,])\d+$", text))), grid.decimal or ".")
    out_of = tuple(parse_number(text, decimal) or None for text in maxima)
    separator = grid.separator or ","
    return Gradebook(system, grid.header, grid.rows, tuple(ids), column, out_of, separator, decimal, grid.bom)


def _moodle(grid: Grid, path: Path) -> Gradebook:
    column = column_of(grid.header, *_GRADE)
    if column is None:
        raise DataError(f'{path}: this Moodle worksheet has no column "Grade". Download it again, and use it as it is.')
    matches = [re.fullmatch(r"\D*(\d+)", text) for text in _cells(grid, column_of(grid.header, *_IDENTIFIER))]
    ids = (match[1] if match else "" for match in matches)
    return _gradebook(grid, "moodle", ids, column, _cells(grid, column_of(grid.header, *_MAXIMUM)))


def _canvas(grid: Grid, name: str, max_score: float) -> Gradebook:
    """The marks go in the column of that name; or in the only assignment's, if it is empty; or else in a new one."""
    ids = _cells(grid, grid.header.index("ID"))
    possible = next((row for row in grid.rows if comparable(row[0]) == "pointspossible"), None)
    titles = {at: match[1] for at, title in enumerate(grid.header) if (match := _CANVAS_ASSIGNMENT.fullmatch(title))}
    named = [at for at, title in enumerate(grid.header) if fold(name) in (fold(title), fold(titles.get(at, title)))]
    unmarked = [at for at in titles if not any(row[at] for row, student in zip(grid.rows, ids, strict=True) if student)]
    if chosen := named or (unmarked if len(titles) == 1 else []):
        return _gradebook(grid, "canvas", ids, chosen[0], [possible[chosen[0]] if possible else ""] * len(ids))
    out_of = f"{max_score:g}".replace(".", grid.decimal or ".")
    rows = tuple((*row, out_of if row is possible else "") for row in grid.rows)
    wider = replace(grid, header=(*grid.header, name), rows=rows)
    return _gradebook(wider, "canvas", ids, len(grid.header), [""] * len(ids))


class ClassList:
    """Finds a student from an id or a name as someone typed it."""

    def __init__(self, students: Iterable[Student]) -> None:
        self._exact: dict[str, Student] = {}
        self._numbers: dict[str, list[Student]] = defaultdict(list)
        self._names: dict[str, list[Student]] = defaultdict(list)
        for student in students:
            self._exact |= dict.fromkeys(map(fold, (student.stem, student.id, f"'{student.id}")), student)
            self._numbers[student.id.lstrip("0")].append(student)
            parts = student.name.split()
            # Either order: Canvas writes the surname first.
            for name in {comparable("".join(parts[at:] + parts[:at])) for at in range(len(parts))}:
                self._names[name].append(student)

    def by_id(self, text: str) -> Student | None:
        """A spreadsheet drops an id's leading zeros, so they are not needed where no doubt arises."""
        same_number = self._numbers.get(text.lstrip("0"), []) if text.isdecimal() else []
        return self._exact.get(fold(text)) or (same_number[0] if len(same_number) == 1 else None)

    def by_name(self, text: str) -> list[Student]:
        return self._names.get(comparable(text), []) if comparable(text) else []
