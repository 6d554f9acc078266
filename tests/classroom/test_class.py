"""A whole class through both commands. Each expected mark is counted from how that student was made to err.

Set REPORTGEN_CLASS_SIZE=200 for a class of full size.
"""

import io
import os
import shutil
import subprocess
import zipfile

import numpy as np
import openpyxl
import pytest
import statsmodels.api as sm
from classroom.pupils import (
    BASIC,
    as_csv,
    asked,
    assign,
    by_hand,
    by_statsmodels,
    config,
    data_of,
    flat,
    grade,
    scores,
    table,
    times,
)  # fmt: skip
from statsmodels.stats.diagnostic import het_breuschpagan

FULL = 29
RSS_ROUTE = {"explained": False}


def as_workbook(rows):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in [("question", "answer"), *rows.items()]:
        book.active.append(row)
    book.save(file)
    return file.getvalue()


def early_rounding(x, y):
    spoiled = np.linalg.inv(x.T @ x).round(3) @ x.T @ y
    return by_statsmodels(x, y) | flat({"coefficients": spoiled})


def no_intercept(x, y):
    return by_statsmodels(x, y) | flat({"coefficients": [0, *sm.OLS(y, x[:, 1:]).fit().params]})


def percentage(x, y):
    rows = by_statsmodels(x, y)
    return rows | {"r_squared": 100 * rows["r_squared"]}


# How a student works, and the marks out of 29 that this deserves.
WORKERS = [
    (by_statsmodels, FULL),
    (lambda x, y: by_hand(x, y, write=4), FULL),
    (lambda x, y: by_hand(x, y, write=6, shortcut=True, **RSS_ROUTE), FULL),
    (percentage, FULL),
    (lambda x, y: by_hand(x, y, write=4, xty=times(1.003, 1), **RSS_ROUTE), FULL - 1),
    (lambda x, y: by_hand(x, y, sigma2=times(9 / 12)), FULL - 1),
    (lambda x, y: by_hand(x, y, std_errors=np.square), FULL - 3),
    (lambda x, y: by_hand(x, y, r_squared=lambda plain: 1 - (1 - plain) * 11 / 9), FULL - 1),
    (early_rounding, FULL - 3),
    (no_intercept, FULL - 3),
    (lambda x, y: dict.fromkeys(by_statsmodels(x, y), 0), 0),
]
SAVERS = [
    ("{}.csv", lambda rows: as_csv(rows).encode()),
    ("{}/answers.csv", lambda rows: as_csv(rows, ";", ",").encode("utf-8-sig")),
    ("{}.xlsx", as_workbook),
    (
        "{}.csv",
        lambda rows: as_csv({name: f"{v:.10E}".replace("-", "−", int(v < 0)) for name, v in rows.items()}).encode(),
    ),
]
TROUBLE = ["absent", "garbled", "twice", "copier", "misnamed"]


@pytest.fixture(scope="module")
def marked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("class")
    size = int(os.environ.get("REPORTGEN_CLASS_SIZE", len(WORKERS) + len(TROUBLE)))
    ids = [f"{number:04}" for number in range(size - len(TROUBLE))]
    roster = "id,name\n" + "".join(f"{one},Student {one}\n" for one in (*ids, *TROUBLE))
    assert assign(folder, config(BASIC), roster.replace("Student 0000", "=1+1 <b>"), "--jobs", "2") == 0
    # Marking needs neither.
    (folder / "hw.yaml").unlink()
    (folder / "roster.csv").unlink()

    def right(student):
        return as_csv(asked(folder, student, by_statsmodels(*data_of(folder, student))))

    expected = {"absent": None, "garbled": None, "twice": FULL, "misnamed": None}
    with zipfile.ZipFile(folder / "all.zip", "w") as archive:
        for number, student in enumerate(ids):
            (work, expected[student]), (name, save) = WORKERS[number % len(WORKERS)], SAVERS[number % len(SAVERS)]
            archive.writestr(name.format(student), save(asked(folder, student, work(*data_of(folder, student)))))
        archive.writestr("garbled.xlsx", as_workbook({"sigma2": 1})[:500])
        archive.writestr("twice.csv", "question,answer\nsigma2,1e9\n")
        archive.writestr("twice/answers.csv", right("twice"))
        archive.writestr("twice/data.csv", "murder\n1\n")
        archive.writestr("copier.csv", right(ids[0]))
        archive.writestr("../../escaped.csv", right("misnamed"))
        archive.writestr("__MACOSX/._0000.csv", b"\0")
    assert grade(folder, folder / "all.zip", jobs=2) == 0
    return folder, expected


def test_a_class_gets_its_marks_its_feedback_and_a_list_of_what_went_wrong(marked):
    folder, expected = marked
    teacher, found = folder / "hw" / "teacher", scores(folder)
    # Only the number of rows is the same in every sample.
    assert found.pop("copier") == 1
    assert found == expected
    handed_in = {student for student, score in expected.items() if score is not None} | {"copier"}
    assert {path.stem for path in (teacher / "feedback").iterdir()} == handed_in

    review = table(teacher / "review.csv")
    assert sorted((row["id"], row["problem"]) for row in review) == [
        ("", "other_key"),
        ("", "unmatched"),
        ("0000", "identical"),
        ("copier", "identical"),
        ("copier", "not_own"),
        ("copier", "other_key"),
        ("garbled", "unreadable"),
        ("twice", "duplicate"),
    ]
    assert any("(misnamed)" in row["detail"] for row in review)
    assert not list(folder.parent.rglob("escaped.csv"))
    named = {row["reason"] for row in table(teacher / "details.csv") if row["verdict"] == "mistake"}
    assert named >= {"n_for_df", "variance_for_error", "adjusted", "rounded_inverse", "no_intercept"}

    assert table(teacher / "grades.csv")[0]["name"] == "'=1+1 <b>"
    cells = openpyxl.load_workbook(teacher / "grades.xlsx").active[2][:3]
    assert [(cell.value, cell.data_type) for cell in cells] == [("0000", "s"), ("=1+1 <b>", "s"), (FULL, "n")]

    if shutil.which("pdftotext"):
        feedback, report = (text_of(teacher / name) for name in ("feedback/0005.pdf", "class.pdf"))
        sigma2 = by_statsmodels(*data_of(folder, "0005"))["sigma2"]
        typed = f"{sigma2 * 0.75:.6g}".replace(".", ",")
        for words in ("28 of 29", f"{sigma2:.6g}", typed, "The divisor used is n", "Worked solution"):
            assert words in feedback
        assert "The divisor used is n" in report
        assert "=1+1 <b>" in text_of(folder / "hw/students/0000/worksheet.pdf")


def text_of(pdf):
    return " ".join(subprocess.check_output(["pdftotext", pdf, "-"], text=True).split())


def test_the_teachers_marks_survive_marking_again(tmp_path, capsys):
    assert assign(tmp_path, config(["sigma2", "interpretation"]), "id,name\n01,Ada\n02,Bo\n") == 0
    (inbox := tmp_path / "in").mkdir()
    (inbox / "01.csv").write_text("question,answer\nsigma2,1e9\ninterpretation,=Poverty matters.\n")
    assert grade(tmp_path, inbox) == 0
    marks = tmp_path / "hw/teacher/marks.csv"
    assert [(row["id"], row["answer"], row["points"]) for row in table(marks)] == [("01", "'=Poverty matters.", "")]

    # As a Spanish Excel saves it, without the leading zeros.
    own = "id;question;answer;points;comment\n1;interpretation;Poverty matters.;2,5;Así es\n1;sigma2;;1;\n2;total;;3;\n"
    marks.write_text(own, encoding="cp1252")
    (inbox / "01.csv").write_text("question,answer\nsigma2,1e9\ninterpretation,Something else.\n")
    assert grade(tmp_path, inbox) == 0
    assert scores(tmp_path) == {"01": 3.5, "02": 3}
    assert marks.read_text(encoding="cp1252") == own
    assert [row["problem"] for row in table(tmp_path / "hw/teacher/review.csv")] == ["outdated"]

    marks.write_text("id,question,points\n01,sigma2,5\n")
    assert grade(tmp_path, inbox) == 3
    assert 'marks.csv:2: "5" is not a mark for sigma2' in capsys.readouterr().err


def test_a_moodle_worksheet_comes_back_filled_in_with_its_zips(tmp_path):
    header = 'Identificador,"Nombre completo",Estado,Calificación,"Calificación máxima","Última modificación"'
    header += ",Comentarios de retroalimentación\n"
    roster = "\ufeff" + header + '"Participante 31","Ana_Muestra",x,,"100,00",-,Antiguo\n'
    roster += '"Participante 32",@Bo,x,"50,00","100,00",-,\n'
    assert assign(tmp_path, config(["breusch_pagan", "sigma2"], language="es"), roster) == 0
    x, y = data_of(tmp_path, "31")
    rows = by_statsmodels(x, y) | {"sigma2": "", "breusch_pagan": het_breuschpagan(sm.OLS(y, x).fit().resid, x)[0]}
    with zipfile.ZipFile(tmp_path / "all.zip", "w") as archive:
        archive.writestr("Ana Muestra_31_assignsubmission_file/32.csv", as_csv(asked(tmp_path, "31", rows)))
    assert grade(tmp_path, tmp_path / "all.zip") == 0
    teacher = tmp_path / "hw/teacher"
    # Neither the old comment nor Bo's old grade goes back, as each would replace a newer one.
    assert [list(row.values()) for row in table(teacher / "moodle-grades.csv")] == [
        ["Participante 31", "Ana_Muestra", "66,67", "100,00", "-"]
    ]
    with (
        zipfile.ZipFile(teacher / "moodle-worksheets.zip") as out,
        zipfile.ZipFile(teacher / "moodle-feedback.zip") as back,
    ):
        assert out.read("Bo_32_assignsubmission_file_/data.csv") == (tmp_path / "hw/students/32/data.csv").read_bytes()
        assert len(out.namelist()) == 8
        assert back.namelist() == ["Ana Muestra_31_assignsubmission_file_/feedback.pdf"]


@pytest.mark.parametrize(
    ("title", "column", "points", "mark"),
    [("Tarefa 2", "Tarefa 2 (8)", "20.00", "20.00"), ("Nova", "Nova", "1", "1.00")],
)
def test_a_canvas_export_comes_back_with_the_marks_in_the_assignments_column(tmp_path, title, column, points, mark):
    roster = (
        "Student,ID,SIS User ID,Section,Tarefa 1 (7),Tarefa 2 (8),Current Score\n,,,,Manual Posting,,\n"
        '    Points Possible,,,,10.00,20.00,(read only)\n"Exemplo, Ana",41,0099,A,7.00,,70.00\n'
        '"Ausente, Bo",42,0100,A,5.00,12.00,50.00\n'
    )
    assert assign(tmp_path, config(["sigma2"], language="pt", title=title), roster) == 0
    (inbox := tmp_path / "in").mkdir()
    rows = asked(tmp_path, "41", by_statsmodels(*data_of(tmp_path, "41")))
    (inbox / "exemploana_LATE_41_9001_answers.csv").write_text(as_csv(rows))
    assert grade(tmp_path, inbox) == 0
    possible, student = table(tmp_path / "hw/teacher/canvas-grades.csv")
    assert (possible[column], student[column]) == (points, mark)
    assert student == {"Student": "Exemplo, Ana", "ID": "41", "SIS User ID": "0099", "Section": "A", column: mark}


def test_a_handout_is_passed_over_beside_the_answers_and_never_when_it_comes_alone(tmp_path):
    assert assign(tmp_path, config(["sigma2"]), "id,name\nall,\nscan,\npage,\nrenamed,\n") == 0
    inbox, issued = tmp_path / "in", tmp_path / "hw"
    shutil.copytree(issued / "students/all", inbox / "all")
    for source, target in {
        "teacher/keys/all.csv": "all/answers.csv",
        "students/scan/worksheet.pdf": "scan/worksheet.pdf",
        "students/page/worksheet.html": "page/worksheet.html",
        "teacher/keys/renamed.csv": "renamed/data.csv",
    }.items():
        (inbox / target).parent.mkdir(exist_ok=True)
        shutil.copy(issued / source, inbox / target)
    assert grade(tmp_path, inbox) == 0
    assert scores(tmp_path) == {"all": 1, "scan": None, "page": None, "renamed": 1}
    review = [(row["id"], row["problem"]) for row in table(issued / "teacher/review.csv")]
    assert sorted(review) == [("page", "unreadable"), ("scan", "unreadable")]


def test_a_latecomer_on_a_plain_roster_does_not_cost_the_class_its_gradebook(tmp_path):
    roster = "Identifier,Full name,Grade,Maximum Grade\nParticipant 31,Ana,,10.00\n"
    assert assign(tmp_path, config(["sigma2"]), roster) == 0
    assert assign(tmp_path, config(["sigma2"]), "id,name\nlate,Bo\n") == 0
    assert grade(tmp_path, tmp_path / "hw/teacher/keys") == 0
    assert scores(tmp_path) == {"31": 1, "late": 1}
    assert [row["Grade"] for row in table(tmp_path / "hw/teacher/moodle-grades.csv")] == ["10.00"]


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs pdftotext")
def test_feedback_quotes_the_students_decimal_mark_and_the_teachers_comment_as_typed(tmp_path):
    assert assign(tmp_path, config(["xty", "interpretation"], language="es"), "id,name\n1,Ada\n") == 0
    (inbox := tmp_path / "in").mkdir()
    (inbox / "1.csv").write_text("question,answer\nxty[1],1.5\nxty[2],2.718281828459045\ninterpretation,Sube.\n")
    (tmp_path / "hw/teacher/marks.csv").write_text("id,question,points,comment\n1,xty,1,-1 por el signo\n")
    # The first run adds a row to marks.csv, and so guards the comment.
    assert grade(tmp_path, inbox) == grade(tmp_path, inbox) == 0
    feedback = text_of(tmp_path / "hw/teacher/feedback/1.pdf")
    assert "2.71828" in feedback
    assert " -1 por el signo" in feedback
