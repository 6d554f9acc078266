"""The files that go back to Moodle or Canvas."""

import io
import re
import zipfile
from collections.abc import Iterable, Mapping

from reportgen.classroom.gradebooks.roster import identity_columns
from reportgen.classroom.homework import Gradebook, Student
from reportgen.classroom.spreadsheets import comparable, to_csv


def grades_file(gradebook: Gradebook, scores: Mapping[str, float | None], max_score: float) -> bytes:
    """The marks on the site's own scale. A row with no mark is left out, as a blank would clear the site's."""
    columns = sorted({*identity_columns(gradebook), gradebook.column})
    rows = [gradebook.header]
    for row, student_id, maximum in zip(gradebook.rows, gradebook.ids, gradebook.maxima, strict=True):
        if (score := scores.get(student_id)) is not None:
            # Moodle silently skips a grade above the maximum, which rounding could cause.
            mark = min(round(score / max_score * maximum, 2), maximum) if maximum else score
            text = f"{mark:.2f}".replace(".", gradebook.decimal)
            rows.append((*row[: gradebook.column], text, *row[gradebook.column + 1 :]))
        elif comparable(row[0]) == "pointspossible":
            rows.append(row)
    kept = ([row[column] for column in columns] for row in rows)
    return to_csv(kept, gradebook.separator, gradebook.decimal, gradebook.bom)


def moodle_zip(files: Iterable[tuple[Student, str, bytes]]) -> bytes:
    """A zip for "Upload multiple feedback files in a zip", with the folder names of Moodle's own download."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for student, name, content in files:
            # Moodle takes the text after the first underscore for the participant's number.
            owner = " ".join(re.sub(r"[^\w'-]|_", " ", student.name).split())[:60] or "Participant"
            entry = zipfile.ZipInfo(f"{owner}_{student.id}_assignsubmission_file_/{name}")
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED, compresslevel=1)
    return file.getvalue()
