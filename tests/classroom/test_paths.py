"""Any number of the results as a question; decisions and choices; and samples of panels and series."""

import json
import random
import re

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from classroom.pupils import ROOT, Desk, as_csv, assign, figures, grade, scores, table
from reading import flat, needs, pdf_text
from scipy import stats

from reportgen.classroom.homework import Issued, Student
from reportgen.classroom.issuing.wording import describe
from reportgen.cli.main import run
from reportgen.config.assignment import Credit
from reportgen.errors import ConfigError

PENGUINS = str(ROOT / "examples" / "penguins.csv")
FORMULA = "body_mass_g ~ bill_length_mm + bill_depth_mm + sex"
LENGTH = "models.M.coefficients.bill_length_mm"
FIGURES = ("estimate", "std_error", "statistic", "p_value", "conf_low", "conf_high")
CHOICE = {"ask": "choice", "text": "Why?", "options": ["β > 0", "β < 0", "Neither", "Both"], "answer": "β < 0"}


def settings(questions, model=None, rows=30, data=PENGUINS, **more):
    models = {"M": {"formula": FORMULA} | (model or {})}
    return {"data": data, "models": models, "assignment": {"rows": rows, "questions": questions} | more}


def simulated_panel(units=30, years=12):
    chance = np.random.default_rng(5)
    frame = pd.DataFrame({"firm": np.repeat(np.arange(units), years), "year": np.tile(2000 + np.arange(years), units)})
    frame = frame.assign(x=chance.normal(size=len(frame)).round(3), spare=1.5)
    frame["y"] = (frame["x"] + chance.normal(size=len(frame))).round(3)
    return {name: column.tolist() for name, column in frame.items()}


def addresses(tree, start=()):
    if isinstance(tree, dict | list):
        for step, branch in tree.items() if isinstance(tree, dict) else enumerate(tree):
            yield from addresses(branch, (*start, step))
    elif type(tree) in (int, float):
        yield start


@pytest.mark.parametrize("language", ["en", "es", "pt"])
def test_every_number_of_the_results_has_words_and_no_two_the_same(language):
    model = {"hypotheses": ["bill_length_mm = 0"], "effects": True, "select": ["both_aic"]}
    model["predict"] = [{"bill_length_mm": 40, "bill_depth_mm": 18, "sex": "male"}]
    parts = ["hypotheses[1].df", "predictions.1.estimate", "effects.sex[male].estimate", "selection.both_aic.cp"]
    parts += ["tests.white.statistic", "matrices.xtx[1,2]"]
    paths = [f"models.M.{part}" for part in parts] + [
        "descriptives.body_mass_g.sd",
        "correlation.body_mass_g.bill_depth_mm",
    ]
    one = Desk(settings([*paths, "comparisons.1.p_value"], model) | {"language": language} | {
        "models": {"Small": "body_mass_g ~ sex", "M": {"formula": FORMULA} | model}
    })  # fmt: skip
    whole = one.population.whole
    described = {address: describe(address, whole) for address in addresses(whole.json)}
    assert len(set(described.values())) == len(described) > 300
    for question in one.homework.questions:
        assert question.lead != whole.context.words("numbers.other")
        assert not re.search(r"[{}]|models\.", question.text)


@pytest.mark.parametrize(
    ("question", "message"),
    [
        ("models.N.fit.n", 'there is no "N" there'),
        ("models.M.coefficients.bill_lenght_mm.estimate", 'Did you mean "bill_length_mm"?'),
        (LENGTH, "Add one to the path. Choose from: estimate, std_error"),
        ("models.M.tests.whte.p_value", 'Did you mean "white"?'),
        ("models.M.hypotheses.0.p_value", "a list of 1, counted from 1"),
        ("models.M.fit.centred", "this is no number for this model"),
        ({"ask": "models.M.fit.aic", "decide": 0.05}, "no p-value here"),
        ({"ask": "sigma2", "decide": 0.05}, "takes no decide"),
        ({"ask": "sigma2", "rubric": ["Neat."]}, "sigma2: it is marked automatically"),
        ({"ask": "sigma2", "term": "sex"}, "sigma2: it takes no term"),
        ({"ask": "sigma2", "answer": "3"}, "sigma2: it takes no options or answer"),
        ({"ask": "vif", "term": "(Intercept)"}, "vif: it is undefined for this model"),
        ({"ask": "sigma2", "points": 0}, "none is worth anything"),
        (CHOICE | {"answer": "B"}, "must be one of its options"),
        (CHOICE | {"options": ["β < 0"]}, "2 to 26 different options"),
    ],
)
def test_a_path_that_leads_to_no_number_is_explained(question, message):
    with pytest.raises(ConfigError, match=re.escape(message)):
        Desk(settings([question], {"hypotheses": ["bill_length_mm = 0"]}))


def test_names_that_hold_dots_and_brackets_are_found():
    values = {"y": [3, 1, 4, 1, 5, 9, 2, 6], "Solar.R": [2, 7, 1, 8, 2, 8, 1, 9], "g": list("abababba")}
    paths = ["models.No. 1.coefficients.log(Solar.R).estimate", "models.No. 1.coefficients.g[b].std_error"]
    one = Desk(
        {"data": {"values": values}, "models": {"No. 1": "y ~ log(Solar.R) + g"}, "assignment": {"questions": paths}}
    )
    fit = smf.ols("y ~ g + np.log(Q('Solar.R'))", one.data).fit()
    assert one.lost(dict(zip(paths, (fit.params.iloc[2], fit.bse.iloc[1]), strict=True))) == {}


@pytest.mark.parametrize("seed", range(12))
def test_a_test_worked_from_rounded_figures_keeps_its_marks(seed):
    chance = random.Random(seed)
    precision, asked = chance.choice([3, 4, 5]), chance.sample(FIGURES, chance.randint(1, 6))
    questions = [*(f"{LENGTH}.{figure}" for figure in asked), "models.M.predictions.1.estimate"]
    model = {"se": "HC1", "predict": [{"bill_length_mm": 40, "bill_depth_mm": 18, "sex": "male"}]}
    one = Desk(settings(questions, model, precision=precision, credit={"follows": 0}), str(seed))
    assert one.homework.credit == Credit(follows=0)
    fit = smf.ols(FORMULA, one.data).fit(cov_type="HC1")

    def carried(value):
        return chance.choice([value, figures(value, precision)])

    for _ in range(8):
        estimate, error = carried(fit.params["bill_length_mm"]), carried(fit.bse["bill_length_mm"])
        statistic, margin = carried(estimate / error), carried(stats.t.ppf(0.975, fit.df_resid)) * error
        found = (
            estimate,
            error,
            statistic,
            2 * stats.t.sf(abs(statistic), fit.df_resid),
            estimate - margin,
            estimate + margin,
        )
        rows = {f"{LENGTH}.{name}": value for name, value in zip(FIGURES, found, strict=True)}
        rows[questions[-1]] = carried(fit.params.to_numpy()) @ [1, 1, 40, 18]
        assert one.lost({name: figures(value, precision) for name, value in rows.items()}) == {}


def test_rounded_coefficients_keep_their_marks_where_a_prediction_or_an_estimate_cancels():
    values = simulated_panel()
    values["y"] = [y + year - 2000 for y, year in zip(values["y"], values["year"], strict=True)]
    model = {"formula": "y ~ year", "predict": [{"year": 2003}], "estimates": {"Start": "(Intercept) + 2001 * year"}}
    paths = ["models.M.predictions.1.estimate", "models.M.estimates.Start.estimate"]
    one = Desk(settings(paths, model, 60, {"values": values}))
    written = figures(smf.ols("y ~ year", one.data).fit().params, 4)
    marks = one.mark(
        {path: figures(written @ [1, year], 4) for path, year in zip(paths, (2003, 2001), strict=True)}
    ).marks
    assert [mark.reason for mark in marks.values()] == ["rounding", "rounding"]


def test_a_slip_is_followed_into_the_test_and_an_invented_table_is_not():
    one = Desk(settings([f"{LENGTH}.{figure}" for figure in FIGURES]))
    fit = smf.ols(FORMULA, one.data).fit()

    def worked(estimate, error):
        margin, p_value = stats.t.ppf(0.975, 26) * error, 2 * stats.t.sf(abs(estimate / error), 26)
        found = estimate, error, estimate / error, p_value, estimate - margin, estimate + margin
        return {f"{LENGTH}.{name}": figures(value, 4) for name, value in zip(FIGURES, found, strict=True)}

    estimate, error = fit.params["bill_length_mm"], fit.bse["bill_length_mm"]
    assert one.lost(worked(estimate, 1.7 * error)) == {f"{LENGTH}.std_error": "wrong"}
    assert one.mark(worked(77, 51)).score == 0
    assert set(one.lost(worked(estimate, error) | {f"{LENGTH}.statistic": 1.02 * estimate / error})) == {
        f"{LENGTH}.statistic"
    }


def test_estimates_scenarios_and_predictions_from_a_file_can_be_asked(tmp_path):
    (tmp_path / "new.csv").write_text("x,note\n0.5,a\n2,b\n")
    model = {
        "formula": "y ~ x + square",
        "estimates": {"Turn": "-x / (2 * square)"},
        "predict": str(tmp_path / "new.csv"),
    }
    model["scenarios"] = {"More": {"x": "x + 1"}}
    paths = [
        f"models.M.{part}" for part in ("estimates.Turn.estimate", "scenarios.More.change", "predictions.2.pred_low")
    ]
    one = Desk(settings(paths, model, 60, {"values": simulated_panel(), "derive": {"square": "x^2"}}))
    fit = smf.ols("y ~ x + I(x**2)", one.data).fit()
    turn, change = -fit.params.iloc[1] / fit.params.iloc[2] / 2, (fit.predict(one.data + 1) - fit.fittedvalues).mean()
    low = fit.get_prediction(pd.DataFrame({"x": [2]})).conf_int(obs=True)[0, 0]
    assert {mark.verdict for mark in one.mark(dict(zip(paths, (turn, change, low), strict=True))).marks.values()} == {
        "right"
    }
    assert all(
        words in question.text
        for words, question in zip(("-x / (2", "x + 1", "2"), one.homework.questions, strict=True)
    )


def test_a_p_value_may_be_given_as_programs_print_it():
    box = "models.M.coefficients.sex[male].p_value"
    one = Desk(settings([box], rows=200))
    verdicts = {text: one.mark({box: text}).score for text in ("0.000", "< 2e-16", "<0,001", "<0.05", "0.001")}
    assert verdicts == {"0.000": 1, "< 2e-16": 1, "<0,001": 1, "<0.05": 0, "0.001": 0}


def test_a_decision_follows_from_the_students_own_p_value():
    test = "models.M.coefficients.sex[male]"
    one = Desk(settings([f"{test}.p_value", {"ask": test, "decide": 0.05}], rows=200))
    assert one.lost({f"{test}.p_value": 0.31, test: "no"}) == {f"{test}.p_value": "wrong"}
    assert one.lost({f"{test}.p_value": 0, test: "no"}) == {test: "wrong"}
    assert one.mark({test: "no"}).score == one.mark({f"{test}.p_value": 7, test: "no"}).score == 0
    assert one.mark({test: "Sí"}).score == 1


def test_choices_come_in_each_students_own_order_and_are_marked_by_label_or_by_words():
    one = Desk(settings([CHOICE]))
    issued, places = Issued("secret", one.homework, "", (), {}, None), set()
    for student in range(12):
        one.homework = issued.homework_of(Student(str(student), ""))
        places.add(place := one.homework.questions[0].options.index("β < 0"))
        right, wrong = "abcd"[place], "abcd"[place - 1]
        marks = [one.mark({"choice[1]": text}).score for text in (right, f"({right.upper()})", "β < 0", wrong, "β > 0")]
        assert marks == [1, 1, 1, 0, 0]
    assert len(places) > 2


def test_an_option_that_is_a_letter_is_never_taken_for_a_label():
    one = Desk(settings([CHOICE | {"options": ["C", "A", "B"], "answer": "B"}]))
    assert [one.mark({"choice[1]": text}).score for text in ("B", "b", "3", "C", "2")] == [1, 1, 1, 0, 0]


def test_a_sample_of_a_panel_is_whole_units_and_its_lags_are_its_own():
    data = {"values": simulated_panel(), "panel": "firm", "time": "year", "filter": "year > 2001"}
    box = "models.M.coefficients.lag(x, 1).estimate"
    one = Desk(settings([box], {"formula": "y ~ x + lag(x, 1) | firm"}, 80, data))
    assert list(one.data.groupby("firm").size()) == [10] * 8
    assert "spare" not in one.data
    lagged = one.data.assign(before=one.data.groupby("firm")["x"].shift())
    assert one.lost({box: smf.ols("y ~ x + before + C(firm)", lagged).fit().params["before"]}) == {}


def test_a_prediction_without_a_row_takes_a_middling_one_of_the_data():
    one = Desk(
        settings(
            ["prediction"],
            {"formula": "y ~ log(half)"},
            10,
            {"values": simulated_panel(), "derive": {"half": "year / 2"}},
        )
    )
    assert one.key.new_x == ((1, pytest.approx(np.log(1003))),)
    assert "half\u00a0=\u00a01,003" in one.homework.questions[0].text


def test_a_sample_of_a_series_is_a_stretch():
    data, box = {"values": simulated_panel(1, 100), "time": "year"}, "models.M.coefficients.x.std_error"
    starts = set()
    for student in "1234":
        one = Desk(settings([box], {"formula": "y ~ x", "se": {"newey_west": 3}}, 40, data), student)
        assert list(np.diff(one.data["year"])) == [1] * 39
        starts.add(one.data["year"][0])
        fit = smf.ols("y ~ x", one.data).fit(cov_type="HAC", cov_kwds={"maxlags": 3})
        assert one.mark({box: fit.bse["x"]}).marks[box].reason == "small_sample"
    assert len(starts) > 1


def test_every_sample_can_estimate_every_model_asked():
    rare = {"y": np.random.default_rng(2).normal(size=60).tolist(), "x": list(range(60)), "g": ["b", *"a" * 19] * 3}
    config = settings(["models.M.fit.aic", "models.Rare.fit.aic"], {"formula": "y ~ x"}, 8, {"values": rare})
    config["models"]["Rare"] = "y ~ g"
    one = Desk(config)
    for student in range(15):
        sample = one.population.draw("secret", str(student), one.homework.questions)
        assert "b" in {line[-1] for line in sample.csv_rows}


@pytest.mark.parametrize("columns", ["used", "all"])
def test_a_derived_column_is_given_or_else_made_from_the_students_own_rows(columns):
    data, box = (
        {"values": simulated_panel(), "derive": {"gap": "x - mean(x)"}},
        "models.M.coefficients.(Intercept).estimate",
    )
    one = Desk(settings([box], {"formula": "y ~ gap"}, 50, data, columns=columns))
    if columns == "all":
        assert (list(one.data), one.homework.derived) == (["firm", "year", "x", "spare", "y"], ("gap = x - mean(x)",))
        one.data["gap"] = one.data["x"] - one.data["x"].mean()
    else:
        assert list(one.data) == ["y", "gap"]
    assert one.lost({box: smf.ols("y ~ gap", one.data).fit().params.iloc[0]}) == {}


@needs("pdftotext")
def test_a_hidden_rubric_and_the_right_option_reach_no_student(tmp_path):
    essay = {"ask": "interpretation", "text": "Explain.", "rubric": ["Names the confounder."], "show_rubric": False}
    config = settings([CHOICE, essay, f"{LENGTH}.estimate"], report_template=True, template="own.j2")
    (tmp_path / "own.j2").write_text('{% extends "worksheet.html.j2" %}{% block logo %}{{ sections }}{% endblock %}')
    assert assign(tmp_path, config, "id\n1\n") == 0
    (inbox := tmp_path / "in").mkdir()
    (inbox / "1.csv").write_text(as_csv({"interpretation": "It rises."}))
    assert grade(tmp_path, inbox) == 0
    own = tmp_path / "hw/students/1"
    shown = "".join((own / name).read_text("utf-8") for name in ("worksheet.html", "report.yaml", "answers.csv"))
    shown += flat(pdf_text(own / "worksheet.pdf") + pdf_text(tmp_path / "hw/teacher/feedback/1.pdf"))
    assert "Explain." in shown
    assert "confounder" not in shown
    page = (own / "worksheet.html").read_text("utf-8")
    assert page.count("β &lt; 0") == page.count("β &gt; 0") > 0


def test_the_report_template_runs_once_filled_and_its_results_are_marked_beside_the_typed_answers(tmp_path):
    questions = [f"{LENGTH}.std_error", {"ask": LENGTH, "decide": 0.05}, "models.M.hypotheses.1.p_value", CHOICE]
    questions += ["models.M.tests.white.p_value", "models.M.coefficients.sex[female].estimate", "coefficients", "xtx"]
    data = {"path": PENGUINS, "reference": {"sex": "male"}}
    config = settings(questions, {"se": "HC3", "hypotheses": [["bill_length_mm = 0", "bill_depth_mm = 0"]]}, 40, data)
    config["models"] = {"Hand": "body_mass_g ~ bill_depth_mm"} | config["models"]
    config["assignment"] |= {"report_template": True, "model": "Hand"}
    assert assign(tmp_path, config, "id,name\n1,Ada\n2,Bo\n3,Cy\n") == 0
    students = tmp_path / "hw/students"
    assert run([str(students / "1/report.yaml"), "--quiet"]) == 2
    for student, errors in {"1": "HC3", "2": "classical"}.items():
        template = students / student / "report.yaml"
        template.write_text(template.read_text("utf-8").replace("___", "body_mass_g ~ bill_depth_mm", 2), "utf-8")
        text = (
            template.read_text("utf-8")
            .replace("formula: ___", f"formula: {FORMULA}")
            .replace("se: ___", f"se: {errors}")
        )
        template.write_text(text, "utf-8")
        assert run([str(template), "--quiet", "-o", str(students / student / f"results-{student}.json")]) == 0
    (students / "1/answers.csv").write_text(as_csv({"choice[1]": "β < 0"}), "utf-8")
    (students / "3/answers.csv").unlink()
    (students / "3/results-3.json").write_text(json.dumps({"models": {"M": {"coefficients": [1]}, "Hand": 5}}))
    assert grade(tmp_path, students) == 0
    assert (scores(tmp_path)["1"], scores(tmp_path)["3"]) == (12, None)
    reasons = {row["question"]: row["reason"] for row in table(tmp_path / "hw/teacher/details.csv") if row["id"] == "2"}
    assert (reasons[f"{LENGTH}.std_error"], reasons["choice[1]"]) == ("classical_errors", "blank")
    assert [(row["id"], row["problem"]) for row in table(tmp_path / "hw/teacher/review.csv")] == [("3", "unreadable")]


def test_matrix_questions_on_a_stacked_lagged_and_filtered_model_get_the_lag_ready_made():
    values = np.random.default_rng(0).integers(1, 99, (6, 8))
    wide = {"unit": list("abcdefgh"), **{str(2020 + year): column.tolist() for year, column in enumerate(values)}}
    model = {"formula": "y ~ lag(half)", "filter": "t > 2021", "se": "classical", "predict": {"unit": "a", "t": 2026}}
    data = {"values": wide, "long": {"columns": "2020..2025", "names": "t", "values": "y"}, "derive": {"half": "y / 2"}}
    one = Desk(settings(["coefficients", "prediction"], model, 10, data | {"panel": "unit", "time": "t"}))
    assert (len(one.population.table), one.key.new_x) == (32, ((1, values[-1, 0] / 2),))
    assert one.homework.rows == len(one.data) == 8
    assert one.x[:, 1].tolist() == one.data["lag(half)"].tolist()
    assert [line[0] for line in one.population.reissue(one.key).csv_rows[1:]] == one.data["y"].tolist()


def test_a_row_is_numbered_as_in_the_students_own_file():
    one = Desk(settings([box := "models.M.influence.cooks_distance.row"]))
    distances = smf.ols(FORMULA, one.data).fit().get_influence().cooks_distance[0]
    assert one.lost({box: distances.argmax() + 1}) == {}


def test_a_panels_variation_can_be_asked():
    data = {"values": simulated_panel(), "panel": "firm", "time": "year"}
    one = Desk(settings([box := "variation.x.between"], {"formula": "y ~ x | firm"}, 120, data))
    assert one.lost({box: one.data.groupby("firm")["x"].mean().std()}) == {}


@pytest.mark.parametrize("faulty", ["models.M.fit.r_sqared", "models.N.fit.n", "models.M.fit.n"])
def test_a_fault_names_the_line_of_its_question(tmp_path, capsys, faulty):
    assert assign(tmp_path, settings(["models.M.fit.n", faulty, "sigma2"]), "id\n1\n") == 2
    line = (tmp_path / "hw.yaml").read_text().splitlines().index("  - sigma2")
    assert f"hw.yaml:{line}: " in capsys.readouterr().err
