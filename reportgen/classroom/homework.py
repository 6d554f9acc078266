"""What was issued. These values are stored as they are, and marking reads nothing else."""

import hmac
import re
import unicodedata
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from reportgen.classroom.distributions import Distribution
from reportgen.classroom.paths import Address
from reportgen.config.assignment import Credit, Criterion
from reportgen.files import is_device_name
from reportgen.report.words import Words
from reportgen.stats.results import Array

DECISION = "breusch_pagan_reject"
"""The name of the one yes-or-no box among the matrix questions."""
EXACT = 15
"""The `precision` of a question whose answer is a count, and so must be exact."""
LONGEST_ANSWER = 30_000
"""In characters. A spreadsheet's cell, in which the teacher reads a written answer, holds little more."""
MOST_BY_ROW = 100
"""The most rows for which anyone writes out fitted values or residuals."""
Rows = tuple[tuple[float | None, ...], ...]
"""A matrix, with None where an entry is undefined."""


@dataclass(frozen=True)
class Box:
    """One row of answers.csv, and its place in its question's matrix."""

    name: str
    row: int = 0
    column: int = 0

    @property
    def place(self) -> tuple[int, int]:
        return self.row, self.column


@dataclass(frozen=True)
class Question:
    name: str
    """Its path or its topic. Choices are numbered, as are written questions where there are several."""
    topic: str
    """One of the config's topics; or for a path, `statistic` or `decision`."""
    text: str
    points: float
    precision: int
    boxes: tuple[Box, ...]
    rubric: tuple[Criterion, ...] = ()
    """Empty where it is kept from the students."""
    lead: str = ""
    """Its heading, where the topic's usual one does not apply."""
    address: Address = ()
    """Where its number, or a decision's p-value, stands in the results."""
    level: float = 0.0
    """The significance level of a decision."""
    options: tuple[str, ...] = ()
    answer: str = ""
    """A choice's right option."""

    @property
    def quantity(self) -> str:
        """The last step of its path, such as `std_error`. A model's `f_p_value` counts as `p_value`, and so on."""
        return str(self.address[-1]).removeprefix("f_")

    @property
    def is_probability(self) -> bool:
        return self.topic == "statistic" and self.quantity.endswith("p_value")

    @property
    def labels(self) -> list[str]:
        """What students write for each option: letters, or numbers where an option is itself a letter."""
        has_letter = any(len(option) == 1 and option.isalpha() for option in self.options)
        return [str(index + 1) if has_letter else chr(ord("a") + index) for index in range(len(self.options))]

    @property
    def points_per_box(self) -> float:
        return self.points / len(self.boxes)

    @property
    def number_boxes(self) -> tuple[Box, ...]:
        worded = self.topic in ("collinear", "interpretation", "decision", "choice")
        return () if worded else tuple(box for box in self.boxes if box.name != DECISION)


@dataclass(frozen=True)
class Homework:
    """What is the same for the whole class."""

    title: str
    subtitle: str | None
    author: str | None
    language: str
    paper: str
    formula: str
    """The model that is worked by hand, or empty. `intercept` and `critical` are about the same model."""
    data: str
    """A hash of the rows that the samples are drawn from."""
    rows: int
    own_samples: bool
    """Whether each student draws a sample of `rows` rows, or all share the whole data."""
    intercept: bool
    critical: dict[str, float]
    questions: tuple[Question, ...]
    credit: Credit
    models: dict[str, str] = field(default_factory=dict)
    """The words that define each model that a path asks about."""
    derived: tuple[str, ...] = ()
    """The definitions of the columns that students make themselves."""
    by_hand: str = ""
    """The name of the model that is worked by hand."""
    confidence: float = 0.95

    @cached_property
    def words(self) -> Words:
        return Words(self.language)

    @property
    def max_score(self) -> float:
        return round(sum(question.points for question in self.questions), 2)

    @property
    def box_names(self) -> list[str]:
        return [box.name for question in self.questions for box in question.boxes]

    def yes_or_no(self, rejects: bool) -> str:
        return self.words("yes" if rejects else "no")


@dataclass(frozen=True)
class Alternative:
    """Another value that a student may reach, and what it would mean."""

    verdict: str
    """convention or mistake."""
    reason: str
    value: float
    detail: str = ""


@dataclass(frozen=True)
class Statistic:
    """One number of a sample's results."""

    value: float
    alternatives: tuple[Alternative, ...]
    beside: dict[str, float]
    """Its row of the results, by name: the estimate, standard error, statistic, p-value and interval."""
    distributions: tuple[Distribution, ...]
    """The distribution of its test statistic, then those that other programs use."""


@dataclass(frozen=True)
class Key:
    """One sample, and its right answers."""

    rows: tuple[int, ...]
    """The sampled rows' numbers in the source."""
    x: Rows = ()
    y: Rows = ()
    new_x: Rows = ()
    """The rows to predict."""
    values: dict[str, Rows] = field(default_factory=dict)
    """Each step of least squares by hand."""
    rejects: bool = False
    """Whether the Breusch–Pagan test does."""
    collinear: tuple[tuple[str, ...], ...] = ()
    """For each column that answers `collinear`, the ways to name it. The key shows the first column."""
    statistics: dict[str, Statistic] = field(default_factory=dict)
    """The answer to each question that is a path, by the question's name."""
    positions: tuple[int, ...] = ()
    """The rows' places in the prepared data. `rows` cannot tell these, as `long` makes several rows of one."""

    def value(self, topic: str) -> Array:
        return np.array(self.values[topic], float)

    def equals(self, other: "Key") -> bool:
        """Whether both have the same matrices and statistics, but for a computer's rounding."""
        mine, theirs = (
            np.concatenate([*key.x, *key.y, *key.new_x, [number.value for number in key.statistics.values()]])
            for key in (self, other)
        )
        return mine.shape == theirs.shape and np.allclose(mine, theirs, rtol=1e-5, atol=1e-12)


@dataclass(frozen=True)
class Student:
    id: str
    name: str

    @property
    def stem(self) -> str:
        """The id as a file's name that any system takes. An ordinary id is unchanged."""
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
    """The position of the column that takes the marks."""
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
    """By the student's id; or a single key, under "", where everyone has the same data."""
    gradebook: Gradebook | None

    def key_name(self, student: Student) -> str:
        return student.id if self.homework.own_samples else ""

    def key(self, student: Student) -> Key:
        return self.keys[self.key_name(student)]

    def homework_of(self, student: Student) -> Homework:
        """The homework with the options of each choice shuffled for this student."""

        def shuffled(question: Question) -> Question:
            seed = f"{student.id}\n{question.name}"
            order = sorted(question.options, key=lambda option: keyed_number(self.secret, f"{seed}\n{option}"))
            return replace(question, options=tuple(order))

        return replace(self.homework, questions=tuple(map(shuffled, self.homework.questions)))


def keyed_number(secret: str, seed: str) -> int:
    """A random number from a keyed hash, since NumPy does not promise the same stream on another build."""
    return int.from_bytes(hmac.digest(secret.encode(), seed.encode(), "sha256"))
