"""Marking a folder again, and a folder that the first release issued."""

import shutil
from pathlib import Path

import pikepdf
import pytest
from classroom.pupils import as_csv, assign, by_statsmodels, config, data_of, grade, scores, table

from reportgen.cli.main import run

RELEASED = Path(__file__).parents[1] / "released"
ROSTER = "id,name\n1,Ada\n2,Bo\n3,Cy\n"


def hand_in(folder, name, files):
    for path, rows in files.items():
        (folder / name / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / name / path).write_text(as_csv(rows), encoding="utf-8")
    return folder / name


def right(folder, student):
    return by_statsmodels(*data_of(folder, student))


def problems(folder):
    return [(row["id"], row["problem"]) for row in table(folder / "hw/teacher/review.csv")]


@pytest.fixture
def issued(tmp_path):
    assert assign(tmp_path, config(["coefficients"]), ROSTER) == 0
    return tmp_path


def test_a_late_file_costs_nobody_else_their_mark_or_their_feedback(issued):
    assert grade(issued, hand_in(issued, "first", {"1.csv": right(issued, "1")})) == 0
    shutil.rmtree(issued / "first")
    late = hand_in(issued, "late", {"2.csv": right(issued, "2"), "1.csv": {"coefficients[1]": ""}})
    assert grade(issued, late) == 0
    assert scores(issued) == {"1": 3, "2": 3, "3": None}
    assert {path.stem for path in (issued / "hw/teacher/feedback").iterdir()} == {"1", "2"}
    assert grade(issued, late, "--afresh") == 0
    assert scores(issued) == {"1": 0, "2": 3, "3": None}


def test_a_trial_on_the_keys_leaves_no_marks_behind_and_loses_none(issued):
    assert grade(issued, hand_in(issued, "first", {"1.csv": {"coefficients[1]": 1e9}})) == 0
    assert grade(issued, issued / "hw/teacher/keys") == 0
    assert grade(issued, hand_in(issued, "late", {"2.csv": right(issued, "2")})) == 0
    assert scores(issued) == {"1": 0, "2": 3, "3": None}


def test_marks_given_before_submissions_were_recorded_are_kept(issued):
    first = hand_in(issued, "first", {"1.csv": right(issued, "1")})
    shutil.copy(issued / "hw/teacher/keys/3.csv", first)
    assert grade(issued, first) == 0
    (issued / "hw/teacher/submissions.json").unlink()
    assert grade(issued, hand_in(issued, "late", {"2.csv": right(issued, "2")})) == 0
    assert scores(issued) == {"1": 3, "2": 3, "3": None}


def test_identical_sheets_on_shared_data_are_listed_only_where_they_share_a_wrong_answer(tmp_path):
    assert assign(tmp_path, config(assignment={"questions": ["coefficients"]}), ROSTER + "4,Di\n") == 0
    good = {name: value for name, value in right(tmp_path, "1").items() if name.startswith("coefficients")}
    bad = good | {"coefficients[2]": 77.7}
    assert grade(tmp_path, hand_in(tmp_path, "in", {"1.csv": good, "2.csv": good, "3.csv": bad, "4.csv": bad})) == 0
    assert problems(tmp_path) == [("3", "identical"), ("4", "identical")]


def test_files_of_teams_anonymous_files_and_scans_are_explained_in_the_class_language(tmp_path):
    roster = "Identifier,Full name,Grade,Maximum Grade\nParticipant 31,Ana Muestra,,10.00\n"
    assert assign(tmp_path, config(["sigma2"], language="es"), roster) == 0
    files = dict.fromkeys(["Los Atípicos_31_assignsubmission_file/a.csv", "anon_k3_31_9_a.csv"], right(tmp_path, "31"))
    (hand_in(tmp_path, "in", files) / "31.pdf").write_bytes(b"%PDF-1.7")
    assert grade(tmp_path, tmp_path / "in") == 0
    assert scores(tmp_path) == {"31": None}
    details = {row["problem"]: row["detail"] for row in table(tmp_path / "hw/teacher/review.csv")}
    assert "número del grupo" in details["team"]
    assert "calificación anónima" in details["anonymous"]
    assert "Es un PDF" in details["unreadable"]


def test_an_assignment_of_the_first_release_is_still_marked_and_still_takes_new_students(tmp_path):
    shutil.copytree(RELEASED / "issued", tmp_path / "hw")
    assert grade(tmp_path, hand_in(tmp_path, "first", {"31.csv": right(tmp_path, "31")})) == 0
    assert scores(tmp_path) == {"31": 29, "32": None}
    assert table(tmp_path / "hw/teacher/moodle-grades.csv") == [
        {"Identifier": "Participant 31", "Full name": "Ada Example", "Grade": "9.06"}
        | {"Maximum Grade": "10.00", "Last modified (grade)": "-"}
    ]

    (tmp_path / "roster.csv").write_text("id,name\n33,Cy\n")
    (tmp_path / "hw/students/32/data.csv").unlink()
    words = ["assign", RELEASED / "homework.yaml", "--roster", tmp_path / "roster.csv", "-o", tmp_path / "hw"]
    assert run([*map(str, words), "--jobs", "1"]) == 0
    assert table(tmp_path / "hw/students/32/data.csv") == table(RELEASED / "issued/students/32/data.csv")
    assert grade(tmp_path, hand_in(tmp_path, "late", {f"{one}.csv": right(tmp_path, one) for one in ("32", "33")})) == 0
    assert scores(tmp_path) == {"31": 29, "32": 29, "33": 29}


def test_feedback_is_tagged_to_its_last_page_even_where_the_solution_was_lost(issued):
    (issued / "hw/teacher/solutions/1.pdf").write_bytes(b"%PDF cut short")
    assert grade(issued, issued / "hw/teacher/keys") == 0
    for student in "12":
        with pikepdf.open(issued / f"hw/teacher/feedback/{student}.pdf") as pdf:
            pairs = list(pdf.Root.StructTreeRoot.ParentTree.Nums)
            tags = dict(zip(pairs[::2], pairs[1::2], strict=True))
            assert len(pdf.pages) > 1
            assert all(tags[page.StructParents][0].Pg.objgen == page.objgen for page in pdf.pages)
