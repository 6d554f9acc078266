"""Reading one handed-in file, and telling whose it is."""

import io
import zipfile

import openpyxl
import pytest
from classroom.pupils import NUMBERS, as_csv

from reportgen.classroom.gradebooks.roster import ClassList
from reportgen.classroom.homework import Student
from reportgen.classroom.marking import submissions
from reportgen.classroom.marking.answers import Answers, UnreadableError, read_answers
from reportgen.errors import DataError

BOXES = ["xtx[1,2]", "coefficients[1]", "sigma2"]


def workbook(cells):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for place, value in ({"A1": "question", "B1": "answer"} | cells).items():
        book.active[place] = value
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        b'question,answer\n"xtx[1,2]",10531\ncoefficients[1],-0.6764\nsigma2,5.149\n',
        "question;answer\r\nxtx[1,2];10.531\r\ncoefficients[1];−0,6764\r\nsigma2;5,149E+00\r\n".encode("utf-8-sig"),
        "question\tanswer\nxtx[1,2]\t10531\ncoefficients[1]\t-6,764e-1\nsigma2\t5,149\n".encode("utf-16"),
        b"question,answer\nxtx[1,2],10531\ncoefficients[1],-0,6764\nsigma2,5,149\n",
        b'"question,answer";\r\n"xtx[1,2],";10531\r\n"coefficients[1],";-0,6764\r\n"sigma2,5,149";\r\n',
        b'"XTX[1, 2]",10531\ncoefficients[1],-0.6764\nsigma2,5.149\n',
        b'My homework\n\nnote,Answer,Question\neasy,"10,531","xtx[1,2]"\n,-0.6764,coefficients[1]\n,5.149,sigma2\n',
        workbook({"A2": BOXES[0], "B2": 10531, "A3": BOXES[1], "B3": "−0,6764", "A4": BOXES[2], "B4": 5.149}),
    ],
    ids=["plain", "semicolons", "utf-16", "unquoted", "one column", "no header", "rearranged", "workbook"],
)
def test_a_file_gives_the_same_numbers_however_it_was_saved(content):
    answers, right = read_answers("answers.csv", content, BOXES), [10531, -0.6764, 5.149]
    assert [answers.number(*pair) for pair in zip(BOXES, right, strict=True)] == right


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize(
    "line", ["however, slowly, and not always", "0,3217 a 1,324", "sigma2,7", "xtx[1,2],3", 'a "so-called"; b\tc', ""]
)
def test_a_written_answer_may_hold_any_line(line, separator):
    rows = {"xtx[1,2]": "10531", "interpretation": f"It rises,\n{line}\nas we saw.", "sigma2": "5"}
    content = as_csv(rows, separator).encode("utf-8-sig")
    assert read_answers("answers.csv", content, [*BOXES, "interpretation"]) == Answers(rows)


def test_the_files_own_decimal_mark_is_never_read_as_thousands():
    assert Answers({"a": "1.998", "b": "0.5"}).number("a", 1998) == 1.998


def test_two_different_answers_to_one_box_are_no_number():
    answers = read_answers("a.csv", b"question,answer\nsigma2,1\nsigma2,2\nsigma3,4\n", BOXES)
    assert answers.number("sigma2", 1) is None
    assert answers.doubts == {"conflicting": ["sigma2"], "unknown": ["sigma3"]}


def test_a_workbook_with_a_stray_far_cell_is_refused_before_it_is_read():
    with pytest.raises(UnreadableError, match="workbook"):
        read_answers("a.xlsx", workbook({"XFD1048576": 1}), BOXES)


@pytest.mark.parametrize(
    ("path", "system", "expected"),
    [
        ("007.csv", None, "007"),
        ("week 1/007/answers.csv", None, "007"),
        ("7.xlsx", None, "007"),
        ("007_answers (12).csv", None, "007"),
        ("answers (12).csv", None, None),
        ("007/12.csv", None, None),
        ("answers-007 (1).csv", None, "007"),
        ("Ada Example.csv", None, "007"),
        ("sample_bo/answers.csv", None, "12"),
        ("Ada Example/Bo Sample.csv", None, None),
        ("Bo Sample_12_assignsubmission_file/007.csv", "moodle", "12"),
        ("Sample, B├│_12_assignsubmission_file/answers.csv", "moodle", "12"),
        ("Participant_12_assignsubmission_file/answers.csv", "moodle", "12"),
        ("Group A_12_assignsubmission_file/answers.csv", "moodle", None),
        ("The Outliers_12_assignsubmission_file/answers.csv", "moodle", None),
        ("The Outliers_12_assignsubmission_file/answers.csv", None, None),
        ("The Outliers_12_assignsubmission_file/007.csv", "moodle", "007"),
        ("anon_x7Kq2_12_456_answers.csv", "canvas", None),
        ("Bo Sample_12_assignsubmission_file_/answers.csv", "moodle", "12"),
        ("Bo Sample_12_assignsubmission_file_answers.csv", "moodle", "12"),
        ("Bo Sample_99_assignsubmission_file/answers.csv", "moodle", None),
        ("samplebo_12_456_answers.csv", "canvas", "12"),
        ("samplebo_LATE_12_7_answers-1.csv", "canvas", "12"),
        ("Ada Example_12_assignsubmission_file/answers.csv", None, "007"),
        ("exampleada_555_456_answers.csv", None, "007"),
    ],
)
def test_a_path_names_its_student_or_nobody(path, system, expected):
    found = submissions.owner_of(path, ClassList([Student("007", "Ada Example"), Student("12", "Bo Sample")]), system)
    assert (found and found.id) == expected


def test_a_zip_is_read_within_its_limits(tmp_path, monkeypatch):
    with zipfile.ZipFile(tmp_path / "all.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("1.csv", b"0" * (submissions.MAX_FILE_BYTES + 1))
        archive.writestr("2.csv", b"0")
    large = next(listed := submissions.uploads(tmp_path / "all.zip"))
    with pytest.raises(UnreadableError, match="too_large"):
        large.read()
    assert next(listed).read() == b"0"
    monkeypatch.setattr(submissions, "MAX_FILES", 1)
    with pytest.raises(DataError, match="holds 2 files"):
        next(submissions.uploads(tmp_path / "all.zip"))


@pytest.mark.parametrize(("text", "value"), NUMBERS.items())
def test_a_number_may_be_written_as_on_paper(text, value):
    assert Answers({"a": text}).number("a", 1000) == (value and pytest.approx(value, rel=1e-15))
