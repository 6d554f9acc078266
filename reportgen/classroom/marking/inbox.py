"""What each student has handed in, kept between runs so that a late file costs nobody else their mark."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from reportgen.classroom.folder import Folder
from reportgen.classroom.gradebooks.roster import ClassList
from reportgen.classroom.homework import Issued, Student
from reportgen.classroom.marking.answers import Answers, UnreadableError, read_answers
from reportgen.classroom.marking.results_file import read_results
from reportgen.classroom.marking.submissions import owner_of, uploads
from reportgen.classroom.spreadsheets import from_csv, unguarded
from reportgen.errors import DataError
from reportgen.stored import Format


@dataclass(frozen=True)
class Submission:
    path: str
    answers: Answers | None
    fault: str = ""
    """Why there are no answers: a phrase under `unreadable`."""

    @property
    def kind(self) -> str:
        if not (self.answers and self.answers.texts):
            return "empty"
        return "results" if self.answers.from_results else "typed"


@dataclass(frozen=True)
class Inbox:
    files: dict[str, list[Submission]] = field(default_factory=dict)
    """By the student's id."""

    def updated(self, new: "Inbox") -> "Inbox":
        """A student's new files replace their earlier ones, unless they are all blank or unreadable.

        Results and typed answers complete each other, so each replaces only its own kind.
        """
        files = dict(self.files)
        for student, sent in new.files.items():
            renewed = {file.kind for file in sent}
            files[student] = [file for file in files.get(student, []) if file.kind not in {*renewed, "empty"}] + sent
        return Inbox(files)


INBOX = Format(Inbox, error=DataError, remedy="Restore it, or mark all the submissions together with --afresh.")


def receive(issued: Issued, source: Path) -> tuple[Inbox, list[Submission]]:
    """The files of a folder or a zip, by student; and those that match no student."""
    class_list, system = ClassList(issued.students), issued.gradebook.system if issued.gradebook else None
    inbox, unmatched, senders = Inbox(), [], set()
    for upload in uploads(source):
        student = owner_of(upload.path, class_list, system)
        sender = student or upload.path.removesuffix(upload.name)
        if not upload.is_handout:
            senders.add(sender)
        elif sender in senders:
            # It came back with the answers. Where it comes alone, it may be the work itself, such as a scan.
            continue
        try:
            content = upload.read()
            if upload.name.lower().endswith(".json"):
                file = Submission(upload.path, read_results(content, issued.homework))
            else:
                file = Submission(upload.path, read_answers(upload.name, content, issued.homework.box_names))
        except UnreadableError as error:
            file = Submission(upload.path, None, str(error))
        if file.answers and not student:
            student = class_list.by_id(file.answers.student)
        if student:
            inbox.files.setdefault(student.id, []).append(file)
        else:
            unmatched.append(file)
    return inbox, unmatched


def with_results(files: Sequence[Submission]) -> list[Submission]:
    """One student's files, where a results JSON fills what a table of answers leaves blank."""
    results = [file.answers for file in files if file.answers and file.answers.from_results]
    tables = [file for file in files if file.answers and not file.answers.from_results]
    if not (results and tables):
        return list(files)
    merged = [
        Submission(table.path, replace(table.answers, texts=numbers.texts | table.answers.texts))
        for table in tables
        for numbers in results
        if table.answers
    ]
    return merged + [file for file in files if file.answers is None]


def load_inbox(folder: Folder, issued: Issued) -> Inbox:
    """What was handed in before. A folder marked by the first release has it only in details.csv."""
    if folder.inbox.exists():
        return INBOX.load(folder.inbox)
    details, class_list = folder.teacher / "details.csv", ClassList(issued.students)
    if not details.exists():
        return Inbox()
    texts: dict[Student, dict[str, str]] = {}
    for row in _records(details):
        if (student := class_list.by_id(row.get("id", ""))) and row.get("answer") and "question" in row:
            texts.setdefault(student, {})[row["question"]] = unguarded(row["answer"])
    files = {}
    for student, given in texts.items():
        # Answers that are the key, digit for digit, are left from a trial.
        if given != {row["question"]: row["answer"] for row in _records(folder.key(student))}:
            files[student.id] = [Submission(details.name, Answers(given))]
    return Inbox(files)


def _records(path: Path) -> list[dict[str, str]]:
    try:
        (header, *rows), _ = from_csv(path.read_bytes(), lambda row: "answer" in row)
    except FileNotFoundError:
        return []
    except (OSError, ValueError):
        raise DataError(f"{path}: cannot read it. Mark all the submissions together with --afresh.") from None
    return [dict(zip(header, row, strict=False)) for row in rows]
