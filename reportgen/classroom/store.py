"""An assignment's folder: where each file goes, and the record of what was issued."""

import dataclasses
import json
import types
from dataclasses import dataclass
from pathlib import Path
from typing import Any, get_args, get_origin

from reportgen.classroom.homework import Issued, Student
from reportgen.config.reader import is_union
from reportgen.errors import ConfigError, DataError

FORMAT = 1
HANDOUTS = ("worksheet.pdf", "worksheet.html", "data.csv", "answers.csv")


@dataclass(frozen=True)
class Folder:
    root: Path

    @property
    def teacher(self) -> Path:
        return self.root / "teacher"

    @property
    def record(self) -> Path:
        return self.teacher / "assignment.json"

    @property
    def inbox(self) -> Path:
        return self.teacher / "submissions.json"

    @property
    def keys(self) -> Path:
        return self.teacher / "keys"

    def handout(self, student: Student, name: str) -> Path:
        return self.root / "students" / student.stem / name

    def key(self, student: Student) -> Path:
        return self.keys / f"{student.stem}.csv"

    def solution(self, student: Student) -> Path:
        return self.teacher / "solutions" / f"{student.stem}.pdf"

    def feedback(self, student: Student) -> Path:
        return self.teacher / "feedback" / f"{student.stem}.pdf"


def to_json(issued: Issued) -> bytes:
    return json.dumps({"format": FORMAT, **dataclasses.asdict(issued)}, ensure_ascii=False, allow_nan=False).encode()


def load(folder: Folder) -> Issued:
    path = folder.record
    try:
        stored = json.loads(path.read_bytes())
        if (number := stored["format"]) > FORMAT:
            raise ConfigError(
                f"{path}: it has format {number}, and this reportgen reads format {FORMAT}. Upgrade reportgen."
            )
        return _revive(Issued, stored)
    except (FileNotFoundError, NotADirectoryError):
        raise ConfigError(
            f"{folder.root}: this is not an assignment's folder, as it lacks teacher/{path.name}. "
            "Name the folder that `reportgen assign` wrote."
        ) from None
    except OSError as error:
        raise DataError(f"{path}: cannot read it: {error.strerror}. Check its permissions.") from None
    except (ValueError, KeyError, TypeError, AttributeError):
        raise DataError(f"{path}: it is damaged, and the keys are in it. Restore it from a backup.") from None


def _revive(kind: Any, value: Any) -> Any:
    """JSON back to the annotated type."""
    arguments = get_args(kind)
    if is_union(kind):
        return None if value is None and types.NoneType in arguments else _revive(arguments[0], value)
    if get_origin(kind) is tuple:
        return tuple(_revive(arguments[0], item) for item in value)
    if get_origin(kind) is dict:
        return {name: _revive(arguments[1], item) for name, item in value.items()}
    if isinstance(kind, type) and dataclasses.is_dataclass(kind):
        return kind(**{field.name: _revive(field.type, value[field.name]) for field in dataclasses.fields(kind)})
    return value
