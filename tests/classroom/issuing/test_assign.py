"""Issuing: the samples, the folder, and what students can see."""

import json
import re

import numpy as np
import pytest
import statsmodels.api as sm
from classroom.pupils import (
    BASIC,
    FURTHER,
    ROOT,
    STEPS,
    Desk,
    asked,
    assign,
    by_statsmodels,
    config,
    data_of,
    grade,
    scores,
    table,
)  # fmt: skip
from reading import flat, needs, pdf_text
from statsmodels.stats.diagnostic import het_breuschpagan

from reportgen.classroom.formulas import FORMULAS
from reportgen.classroom.gradebooks.roster import read_roster
from reportgen.cli.main import run
from reportgen.report.words import Words

ONE = "id,name\n007,Ada Example\n"


def contents(folder):
    return {path: path.read_bytes() for path in (folder / "hw").rglob("*") if path.is_file()}


def test_a_sample_depends_on_the_secret_and_the_id_alone():
    first, second = Desk(config()).population, Desk(config()).population
    rows = [one.draw(*seed, ()).source_rows for one in (first, second) for seed in ("a1", "a2", "b1")]
    assert rows[:3] == rows[3:]
    assert len(set(map(tuple, rows))) == 3


def test_singular_ill_conditioned_and_borderline_samples_are_drawn_again():
    chance = np.random.default_rng(1)
    # Most rows have nearly the same x, and few have level b.
    x = np.r_[100 + chance.normal(size=30) / 100, np.linspace(10, 200, 10)]
    values = {"y": (x / 50 + chance.normal(size=40)).tolist(), "x": x.tolist(), "g": list("abaaaaaaaa" * 4)}
    assignment = {"rows": 8, "questions": ["t_statistics", "breusch_pagan"]}
    desk = Desk({"data": {"values": values}, "models": {"M": "y ~ x + g"}, "assignment": assignment})
    for student in range(25):
        matrices = desk.population.draw("secret", str(student), desk.homework.questions).model.matrices
        fit = sm.OLS(matrices.y, matrices.x).fit()
        assert matrices.x.shape == (8, 3)
        assert np.linalg.cond(matrices.x / np.linalg.norm(matrices.x, axis=0)) <= 30
        assert not any(0.04 < p < 0.0625 for p in (*fit.pvalues, het_breuschpagan(fit.resid, matrices.x)[1]))


def test_without_rows_everyone_gets_all_the_data(tmp_path):
    settings = config(models={"M": "murder ~ . - state"}, assignment={"questions": ["sigma2"]})
    assert assign(tmp_path, settings, ONE + "../b,Bo\n") == 0
    first, second = (table(tmp_path / "hw/students" / name / "data.csv") for name in ("007", "_._b"))
    assert first == second
    assert len(first) == 50


def test_a_longer_roster_adds_the_newcomers_and_restores_lost_files_and_changes_nothing_else(tmp_path):
    assert assign(tmp_path, config(["sigma2"]), ONE) == 0
    before = contents(tmp_path)
    del before[tmp_path / "hw/teacher/assignment.json"]
    (tmp_path / "hw/students/007/data.csv").unlink()
    assert assign(tmp_path, config(["sigma2"]), "id,name\n001,Bo\n007,Ada Example\n") == 0
    assert before.items() <= contents(tmp_path).items()
    assert {path.name for path in (tmp_path / "hw/students/001").iterdir()} == {
        "worksheet.pdf", "worksheet.html", "data.csv", "answers.csv",
    }  # fmt: skip


def test_a_changed_config_a_mangled_id_and_a_newer_format_are_refused(tmp_path, capsys):
    assert assign(tmp_path, config(["sigma2"]), ONE) == 0
    before = contents(tmp_path)
    assert assign(tmp_path, config(["r_squared"]), ONE + "008,Bo\n") == 2
    assert "differs in: questions" in capsys.readouterr().err
    (tmp_path / "fewer.csv").write_text((ROOT / "examples/homework/states.csv").read_text().replace("17.5", "17.6"))
    assert assign(tmp_path, config(["sigma2"], data="fewer.csv"), ONE) == 2
    assert "differs in: data" in capsys.readouterr().err
    assert assign(tmp_path, config(["sigma2"]), "id,name\n7,Ada Example\n") == 3
    assert 'was issued as "007"' in capsys.readouterr().err
    assert contents(tmp_path) == before
    record = tmp_path / "hw/teacher/assignment.json"
    record.write_text(json.dumps({"format": 2}))
    assert grade(tmp_path, tmp_path / "hw/students") == 2
    assert "in format 2" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("settings", "roster", "code", "message"),
    [
        (config(["xtx", "xtz"]), ONE, 2, 'Did you mean "xty"?'),
        (config(["xtx", "xtx"]), ONE, 2, '"xtx" is asked twice'),
        (config([{"ask": "vif", "term": "povery"}]), ONE, 2, 'Did you mean "poverty"?'),
        (config(["collinear"]), ONE, 2, "three predictors"),
        (config(assignment={"rows": 51}), ONE, 3, "only 50 complete rows"),
        (config(assignment={"rows": 3}), ONE, 2, "takes 4 to 5,000 rows"),
        (config(assignment={"template": "lost.j2"}), ONE, 2, "there is no file"),
        (config(assignment=None), ONE, 2, "it has no assignment"),
        (config(models={"M": {"formula": "murder ~ urban", "se": "HC3"}}), ONE, 2, "robust errors"),
        (config(), "id,name\nab,Ada\nAB,Bo\n", 3, 'roster.csv:3: the id "AB"'),
        (config(), "id,name\n1,Ada\n,Bo\n2,Cy\n", 3, 'roster.csv:3: "Bo" has no id'),
        (config(), "id,name\n1,Ada\n,Max\n", 3, 'roster.csv:3: "Max" has no id'),
        (config(), "Identifier,Full name,Grade,Scale\nParticipant 1,Ada,,Poor Good\n", 3, "graded on a scale"),
        (config(), "who,where\nAda,here\n", 3, 'no column "id"'),
    ],
)
def test_a_fault_is_explained_and_nothing_is_written(tmp_path, capsys, settings, roster, code, message):
    assert assign(tmp_path, settings, roster) == code
    assert message in capsys.readouterr().err
    assert not (tmp_path / "hw").exists()


@pytest.mark.parametrize(
    ("roster", "ids"),
    [
        ("id,email\nA 01,ada@example.org\nA 02,bo@example.org\n", ["A 01", "A 02"]),
        ("id,email\nA 01,ada@example.org\n", ["A 01"]),
        ("id,email\nada,ada@example.org\nmax,max@example.org\n", ["ada", "max"]),
        ("id,name\nada,Ada Example\nsoma,Soma Sample\n", ["ada", "soma"]),
        ("id,name\nA 01,Ada\nA 02,Bo\n2 students,\n", ["A 01", "A 02"]),
        *((f"id,name\n1,Ada\n{last}\n", ["1"]) for last in ("Total: 1,", "Total,1", "Count,1", ",Total", "Mean,")),
    ],
)
def test_a_rosters_last_row_is_left_out_only_where_it_sums_up_the_class(tmp_path, roster, ids):
    (path := tmp_path / "roster.csv").write_text(roster)
    assert [student.id for student in read_roster(path, "", 1)[0]] == ids


def test_no_answer_reaches_a_students_files_even_through_a_template(tmp_path, capsys):
    settings = config(
        [*BASIC, *FURTHER, *STEPS, {"ask": "interpretation", "text": "Why <em>?", "rubric": ["Context."]}]
    )
    settings["assignment"]["template"] = "own.html.j2"
    template = '{% extends "worksheet.html.j2" %}{% block logo %}<p>For {{ student.name }}: VALUES</p>{% endblock %}'
    (tmp_path / "own.html.j2").write_text(template.replace("VALUES", "{{ results }}"))
    assert assign(tmp_path, settings, ONE) == 2
    assert "'results' is undefined" in capsys.readouterr().err
    (tmp_path / "own.html.j2").write_text(template.replace("VALUES", "{{ sections }}"))
    assert assign(tmp_path, settings, ONE) == 0

    own = tmp_path / "hw/students/007"
    page = (own / "worksheet.html").read_text(encoding="utf-8")
    assert all(words in page for words in ("For Ada Example", "Why &lt;em&gt;?", "Context. (1 point)"))
    shown = re.sub(r"<style>.*?</style>", "", page, flags=re.S) + (own / "data.csv").read_text()
    numbers = np.array([float(text) for text in re.findall(r"\d+\.\d{3,}", shown)])
    rows = by_statsmodels(*data_of(tmp_path, "007"))
    assert not any(np.isclose(numbers, abs(v), rtol=1e-6).any() for v in rows.values() if not isinstance(v, str))
    assert {row["answer"] for row in table(own / "answers.csv")} == {""}
    assert json.loads((tmp_path / "hw/teacher/assignment.json").read_bytes())["secret"] not in page


@needs("pdftotext")
def test_the_printed_worksheet_has_the_data_and_every_question_and_the_solution_every_answer(tmp_path):
    assert assign(tmp_path, config([*BASIC, *FURTHER, "interpretation"]), ONE) == 0
    own = tmp_path / "hw/students/007"
    printed = flat(pdf_text(own / "worksheet.pdf", "-layout"))
    for question in json.loads((tmp_path / "hw/teacher/assignment.json").read_bytes())["homework"]["questions"]:
        assert flat(question["text"])[:30] in printed
        assert all(box["name"] in printed for box in question["boxes"])
    for row in table(own / "data.csv"):
        assert f"{float(row['murder']):.1f} {float(row['poverty']):.1f} {row['urban']}" in printed
    solved = pdf_text(tmp_path / "hw/teacher/solutions/007.pdf").replace("−", "-").replace(",", "")
    numbers = np.array([float(text) for text in re.findall(r"-?\d+\.?\d*", solved)])
    for name, value in asked(tmp_path, "007", by_statsmodels(*data_of(tmp_path, "007"))).items():
        assert isinstance(value, str) or abs(value) < 1e-4 or np.isclose(numbers, value, rtol=1e-6).any(), name


def test_the_example_runs_as_it_is_and_its_keys_earn_every_automatic_mark(tmp_path):
    (roster := tmp_path / "roster.csv").write_text(
        "".join((ROOT / "examples/homework/roster.csv").read_text("utf-8").splitlines(True)[:3]), "utf-8"
    )
    words = ["assign", ROOT / "configs/homework.yaml", "--roster", roster, "-o", tmp_path / "hw", "--jobs", 1]
    assert run(list(map(str, words))) == 0
    assert grade(tmp_path, tmp_path / "hw/teacher/keys") == 0
    assert scores(tmp_path) == {"001": 27, "002": 27}


def test_every_formula_has_the_words_for_its_reason():
    english = Words("en").phrases
    assert all(f"reasons.{formula.reason}" in english for formulas in FORMULAS.values() for formula in formulas)


def test_reworded_phrases_leave_a_folder_open_to_new_students_and_a_changed_model_does_not(
    tmp_path, capsys, monkeypatch
):
    model = {"formula": "murder ~ poverty + urban", "hypotheses": ["poverty = 0", "urban = 0"]}
    questions = ["sigma2", "interpretation", {"ask": "models.M.hypotheses[2].p_value", "text": "Test it."}]
    assert assign(tmp_path, config(questions, models={"M": model}), ONE) == 0
    for phrase in ("homework.title", "topics.sigma2.text", "numbers.p_value", "fitting.linear", "asking.number"):
        monkeypatch.setitem(Words("en").phrases, phrase, "Reworded.")
    assert assign(tmp_path, config(questions, models={"M": model}), ONE + "008,Bo\n") == 0
    assert "Reworded" not in (tmp_path / "hw/students/008/worksheet.html").read_text("utf-8")
    assert (
        assign(tmp_path, config(questions, models={"M": model | {"hypotheses": ["urban = 0", "urban = 1"]}}), ONE) == 2
    )
    assert "differs in: models" in capsys.readouterr().err
    questions[-1]["text"] = "Test another."
    assert assign(tmp_path, config(questions, models={"M": model}), ONE) == 2
    assert "differs in: questions" in capsys.readouterr().err


def test_the_teacher_is_told_which_entry_of_a_list_is_asked(tmp_path, capsys):
    model = {"formula": "murder ~ poverty + urban", "hypotheses": ["poverty = 0", "urban = 0"]}
    assert assign(tmp_path, config(["models.M.hypotheses.1.p_value"], models={"M": model}), ONE) == 0
    assert (
        run(["assign", *map(str, (tmp_path / "hw.yaml", "--roster", tmp_path / "roster.csv", "-o", tmp_path / "hw"))])
        == 0
    )
    assert "hypotheses.1.p_value reads: For the test that poverty = 0" in "".join(capsys.readouterr())
