"""The Moodle quiz, read back by the grammar of cloze questions that Moodle's importer follows."""

import base64
import html
import io
import re
from xml.etree import ElementTree

import pandas as pd
import pytest
import statsmodels.formula.api as smf
from classroom.pupils import FORMULA, assign, config

BOX = re.compile(r"\{(\d+):(NUMERICAL|MULTICHOICE|MULTICHOICE_VS):(.+?)\}")
ANSWER = re.compile(r"(=|%\d+%)((?:&amp;#|[^#])+)(?:#(.*))?")
NUMBER = r"-?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
OPTIONS = ["a {1:SA:=b} ~ #1", "<b>=x</b> & y\\", "100%"]


def boxes(question):
    """Each box's weight and kind, and its answers as (share, text, feedback)."""
    return [
        (int(weight), kind, [ANSWER.fullmatch(answer).groups() for answer in answers.split("~")])
        for weight, kind, answers in BOX.findall(question.findtext("questiontext/text"))
    ]


def first_fit(answers, value):
    for share, text, feedback in answers:
        centre, tolerance = map(float, re.fullmatch(f"({NUMBER}):({NUMBER})", text).groups())
        if abs(value - centre) <= tolerance:
            return share, feedback
    return None


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("quiz")
    questions = [
        {"ask": "models.Robust.coefficients.poverty.std_error", "text": "Is {2:NM:=1} <i>text</i>?\x07"},
        {"ask": "models.Robust.coefficients.poverty", "decide": 0.05},
        {"ask": "choice", "text": "Which?", "options": OPTIONS, "answer": OPTIONS[1]},
        {"ask": "xty", "points": 1.5},
        "interpretation",
    ]
    settings = config(
        questions, title="Week 1/2 & more", models={"Robust": {"formula": FORMULA, "se": "HC1"}, "M": FORMULA}
    )
    assert assign(folder, settings, "id\n1\n") == 0
    assert assign(folder, settings, "id\n2\n", "--jobs", "1", "--quiz", "moodle") == 0
    return folder


def test_the_quiz_is_one_category_with_a_question_for_each_sample_and_its_data(folder):
    content = (folder / "hw/teacher/quiz.xml").read_bytes()
    assert content.startswith(b'<?xml version="1.0" encoding="UTF-8"?>\n')
    category, *questions = ElementTree.fromstring(content)
    assert (category.get("type"), category.findtext("category/text")) == ("category", "$course$/Week 1//2 & more")
    assert [question.get("type") for question in questions] == ["cloze", "cloze"]
    for student, question in zip("12", questions, strict=True):
        assert "@@PLUGINFILE@@/data.csv" in question.findtext("questiontext/text")
        attached = base64.b64decode(question.findtext("questiontext/file"))
        assert attached == (folder / f"hw/students/{student}/data.csv").read_bytes()


def test_the_boxes_take_statsmodels_answers_name_a_mistake_and_keep_the_teachers_text_as_text(folder):
    for question in ElementTree.parse(folder / "hw/teacher/quiz.xml").findall("question[@type='cloze']"):
        data = pd.read_csv(io.BytesIO(base64.b64decode(question.findtext("questiontext/file"))))
        fit, found = smf.ols(FORMULA, data).fit(), boxes(question)
        assert [weight for weight, _, _ in found] == [2, 2, 2, 1, 1, 1]
        error, decision, choice, *xty = (answers for _, _, answers in found)
        assert first_fit(error, float(f"{fit.HC1_se['poverty']:.4g}")) == ("=", None)
        share, feedback = first_fit(error, fit.bse["poverty"])
        assert (share, "classical standard errors" in feedback) == ("%0%", True)
        rejects = fit.get_robustcov_results("HC1").pvalues[1] < 0.05
        assert [text for share, text, _ in decision if share == "="] == ["Yes" if rejects else "No"]
        # The importer decodes an option once, and the browser again.
        shown = [(share, html.unescape(html.unescape(text))) for share, text, _ in choice]
        assert shown == list(zip(("%0%", "=", "%0%"), OPTIONS, strict=True))
        assert all(first_fit(*pair) for pair in zip(xty, fit.model.exog.T @ fit.model.endog, strict=True))
        assert "<i>" not in question.findtext("questiontext/text")
