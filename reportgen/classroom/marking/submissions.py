"""The handed-in files, from a folder or a zip, and whose each is. Nothing is ever unpacked to disk."""

import difflib
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, Any

from reportgen.classroom.folder import HANDOUTS, REPORT_TEMPLATE
from reportgen.classroom.gradebooks.roster import ClassList
from reportgen.classroom.homework import Student
from reportgen.classroom.marking.answers import UnreadableError
from reportgen.classroom.spreadsheets import comparable
from reportgen.errors import ConfigError, DataError

MAX_FILES = 20_000
MAX_FILE_BYTES = 2_000_000
MAX_TOTAL_BYTES = 1_000_000_000
_MOODLE = re.compile(r"(?P<name>[^/]*?)_(?P<number>\d+)_assignsubmission_(?:file|onlinetext)_?/?(?P<rest>.*)")
_CANVAS = re.compile(r"(?P<name>[^/\d]*?)(?:_late)?_(?P<number>\d+)_\d+_(?P<rest>[^/]*)$", re.IGNORECASE)
_TEAM = re.compile(r"(group|grupo|team|equipo|equipe)\b", re.IGNORECASE)
_NAME_AFFIXES = re.compile(
    r"[-_ ]*(?:answers|respuestas|respostas|results)[-_ ]*|(?: ?\(\d+\)|[-_ ]+(?:copy|c[oó]pia))$|\.csv$", re.IGNORECASE
)


@dataclass(frozen=True)
class Upload:
    path: str
    """Inside the folder or the zip, with forward slashes."""
    size: int
    open: Callable[[], IO[Any]]

    @property
    def name(self) -> str:
        return PurePosixPath(self.path).name

    @property
    def is_handout(self) -> bool:
        """Whether it is named as a handout that need not come back, after any prefix that a site adds."""
        return self.name.rpartition("_")[2] in {*HANDOUTS, REPORT_TEMPLATE, "report.pdf"} - {"answers.csv"}

    def read(self) -> bytes:
        if self.size > MAX_FILE_BYTES:
            raise UnreadableError("too_large")
        try:
            with self.open() as stream:
                return stream.read(MAX_FILE_BYTES)
        except (OSError, EOFError, ValueError, NotImplementedError, zipfile.BadZipFile, zlib.error):
            raise UnreadableError("damaged") from None


def uploads(source: Path) -> Iterator[Upload]:
    """The files of a folder or a zip, without hidden ones and with handouts last. Read each before the next."""
    if source.is_dir():
        files = [path for path in source.rglob("*") if path.is_file()]
        listed = [Upload(_path_text(f.relative_to(source)), f.stat().st_size, partial(f.open, "rb")) for f in files]
        yield from _within_limits(source, listed)
        return
    try:
        archive = zipfile.ZipFile(source)
    except FileNotFoundError:
        raise ConfigError(f"{source}: there is no such folder or zip. Check the path.") from None
    except (OSError, ValueError, NotImplementedError, zipfile.BadZipFile):
        raise DataError(f"{source}: it is neither a folder nor a readable zip. Download or unpack it again.") from None
    with archive:
        entries = [entry for entry in archive.infolist() if not entry.filename.endswith(("/", "\\"))]
        listed = [Upload(e.filename.replace("\\", "/"), e.file_size, partial(_open, archive, e)) for e in entries]
        yield from _within_limits(source, listed)


def _path_text(path: Path) -> str:
    """The path as valid text, which a name from another system may not be."""
    return path.as_posix().encode(errors="replace").decode()


def _open(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> IO[bytes]:
    # Python bounds what it inflates at a time for these two methods only.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) or entry.flag_bits & 1:
        raise UnreadableError("encrypted")
    return archive.open(entry)


def _within_limits(source: Path, listed: list[Upload]) -> list[Upload]:
    total = sum(upload.size for upload in listed if upload.size <= MAX_FILE_BYTES)
    if len(listed) > MAX_FILES or total > MAX_TOTAL_BYTES:
        raise DataError(
            f"{source}: it holds {len(listed):,} files and {total // 10**6:,} MB to read, and the limits are "
            f"{MAX_FILES:,} and {MAX_TOTAL_BYTES // 10**6:,} MB. Remove what is not a submission."
        )
    wanted = (upload for upload in listed if not _is_clutter(upload))
    return sorted(wanted, key=lambda upload: (upload.is_handout, upload.path))


def _is_clutter(upload: Upload) -> bool:
    hidden = any(re.match(r"\.[^.]|~\$|__MACOSX$", part) for part in upload.path.split("/"))
    return hidden or upload.name.casefold() in ("thumbs.db", "desktop.ini")


def owner_of(path: str, class_list: ClassList, system: str | None) -> Student | None:
    """The student that a path names, or None for nobody or two people. `system` is the site of the roster."""
    if why_unmatched(path) == "anonymous":
        return None
    for kind, pattern in (("moodle", _MOODLE), ("canvas", _CANVAS)):
        if not (match := pattern.search(path)):
            continue
        numbered, named = class_list.by_id(match["number"]), class_list.by_name(match["name"])
        if kind == "moodle" and not _is_own_folder(numbered, match["name"]):
            numbered = None
        if kind == system:
            return numbered or _owner_by_path(match["rest"], class_list)
        # On another roster the site's number is not an id, and may be someone else's by chance.
        if numbered in named:
            return numbered
        if len(named) == 1:
            return named[0]
        if student := _owner_by_path(match["rest"], class_list) or (None if named or system else numbered):
            return student
    return _owner_by_path(path, class_list)


def _is_own_folder(student: Student | None, folder: str) -> bool:
    """Whether Moodle's folder is this participant's. A team's bears the group's number, which may be anyone's."""
    if student is None or _TEAM.match(folder):
        return False
    if not student.name or comparable(folder).startswith("participant"):
        return True
    # A zip may garble accents, and a site may show the surname first.
    likeness = difflib.SequenceMatcher(None, _sorted_words(folder), _sorted_words(student.name)).ratio()
    return comparable(student.name) in comparable(folder) or likeness >= 0.7


def _sorted_words(name: str) -> str:
    return comparable("".join(sorted(name.casefold().replace("_", " ").split())))


def why_unmatched(path: str) -> str:
    """The phrase under `notes` for a file whose path names no student."""
    if _MOODLE.search(path):
        return "team"
    return "anonymous" if PurePosixPath(path).name.startswith("anon_") else "unmatched"


def _owner_by_path(path: str, class_list: ClassList) -> Student | None:
    """The student whose id is the file's name or a folder's; failing that, the only one of that name."""
    *folders, name = path.split("/")
    stem = PurePosixPath(name).stem
    texts = [*folders, stem if class_list.by_id(stem) else _NAME_AFFIXES.sub("", stem)]
    students = {student for text in texts if (student := class_list.by_id(text))}
    students = students or {student for text in texts for student in class_list.by_name(text)}
    return students.pop() if len(students) == 1 else None
