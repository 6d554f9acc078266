"""An assignment's folder: where each file goes, and the record of what was issued."""

from pathlib import Path

from reportgen.classroom.homework import Issued, Student
from reportgen.errors import ConfigError, DataError
from reportgen.stored import Format

RECORD = Format(Issued, error=DataError, remedy="The keys are in it: restore it from a backup.")
HANDOUTS = ("worksheet.pdf", "worksheet.html", "data.csv", "answers.csv")
REPORT_TEMPLATE = "report.yaml"


class Folder:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.teacher = root / "teacher"
        self.record = self.teacher / "assignment.json"
        self.inbox = self.teacher / "submissions.json"
        self.quiz = self.teacher / "quiz.xml"
        self.keys = self.teacher / "keys"

    def handout(self, student: Student, name: str) -> Path:
        return self.root / "students" / student.stem / name

    def key(self, student: Student) -> Path:
        return self.keys / f"{student.stem}.csv"

    def solution(self, student: Student) -> Path:
        return self.teacher / "solutions" / f"{student.stem}.pdf"

    def feedback(self, student: Student) -> Path:
        return self.teacher / "feedback" / f"{student.stem}.pdf"

    def load(self) -> Issued:
        if not self.record.is_file():
            raise ConfigError(
                f"{self.root}: this is not an assignment's folder, as it lacks teacher/{self.record.name}. "
                "Name the folder that `reportgen assign` wrote."
            )
        return RECORD.load(self.record)
