"""What was issued. These values are stored as they are, and marking reads nothing else."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from reportgen.config.assignment import Credit, Criterion
from reportgen.files import is_device_name
from reportgen.report.words import Words
from reportgen.stats.results import Array

DECISION = "breusch_pagan_reject"
"""The one answer that is yes or no."""
LONGEST_ANSWER = 30_000
"""In characters. A spreadsheet's cell, in which the teacher reads a written answer, holds little more."""
Rows = tuple[tuple[float | None, ...], ...]
"""A matrix, with None where an entry is undefined."""


@dataclass(frozen=True)
class Box:
    """One row of answers.csv, and its place in its question's matrix."""

    name: str
    row: int = 0
    column: int = 0


@dataclass(frozen=True)
class Question:
    name: str
    """The topic; with a number, where there are several written questions."""
    topic: str
    text: str
    points: float
    precision: int
    boxes: tuple[Box, ...]
    rubric: tuple[Criterion, ...] = ()

    @property
    def each(self) -> float:
        return self.points / len(self.boxes)

    @property
    def numeric(self) -> tuple[Box, ...]:
        worded = self.topic in ("collinear", "interpretation")
        return () if worded else tuple(box for box in self.boxes if box.name != DECISION)


@dataclass(frozen=True)
class Homework:
    """What is the same for the whole class. It holds no answer, so a worksheet may see all of it."""

    title: str
    subtitle: str | None
    author: str | None
    language: str
    paper: str
    formula: str
    data: str
    """A hash of the rows that the samples are drawn from."""
    rows: int
    own_samples: bool
    intercept: bool
    critical: dict[str, float]
    questions: tuple[Question, ...]
    credit: Credit

    @cached_property
    def words(self) -> Words:
        return Words(self.language, "reportgen.classroom")

    def wording(self, topic: str, **values: str) -> str:
        """A step's usual words. Without an intercept, sums of squares are about zero."""
        uncentred = not self.intercept and topic in ("tss", "ess", "r_squared")
        return self.words(f"topics.{topic}.{'uncentred' if uncentred else 'text'}", **values)

    @property
    def max_score(self) -> float:
        return round(sum(question.points for question in self.questions), 2)

    @property
    def box_names(self) -> list[str]:
        return [box.name for question in self.questions for box in question.boxes]


@dataclass(frozen=True)
class Key:
    """One sample, and its right answers."""

    rows: tuple[int, ...]
    """Their numbers among the source's data rows."""
    x: Rows
    y: Rows
    new_x: Rows
    """The rows to predict."""
    values: dict[str, Rows]
    rejects: bool
    collinear: tuple[tuple[str, ...], ...]
    """The spellings of each column that answers the question. The first is the key's own."""

    def value(self, topic: str) -> Array:
        return np.array(self.values[topic], float)


@dataclass(frozen=True)
class Student:
    id: str
    name: str

    @property
    def stem(self) -> str:
        """The id as a file's name on any system. An ordinary id is its own."""
        safe = re.sub(r"[^\w.@+' -]|^[. ]|[. ]$", "_", unicodedata.normalize("NFC", self.id))
        return f"_{safe}" if is_device_name(safe) else safe

    @property
    def caption(self) -> str:
        return f"{self.name} ({self.id})" if self.name else self.id


@dataclass(frozen=True)
class Gradebook:
    """A Moodle worksheet or a Canvas export, kept to be handed back with the marks in it."""

    system: str
    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    ids: tuple[str, ...]
    """Each row's student, or "" for a row that is none."""
    column: int
    maxima: tuple[float | None, ...]
    """What each row's mark is out of; None leaves the score unscaled."""
    separator: str
    decimal: str
    bom: bool


@dataclass(frozen=True)
class Issued:
    secret: str
    homework: Homework
    style: str
    """The teacher's style sheet, for the pages that marking writes."""
    students: tuple[Student, ...]
    keys: dict[str, Key]
    """By id; or one alone, under "", where everyone has the same data."""
    gradebook: Gradebook | None

    def key(self, student: Student) -> Key:
        return self.keys[student.id if self.homework.own_samples else ""]
