"""What the report says of estimates, scenarios and a file's predictions."""

import re

import numpy as np
import pandas as pd
import pytest
from reading import document, texts

from reportgen.report.blocks import Figure, Paragraph

X = np.tile([1.0, 2.0, 3.0, 4.0], 10)
NOISE = np.repeat([-1.0, 1.0], 20)
DATA = {
    "x": X,
    "y": 100 + 20 * X + NOISE,
    "pay": np.exp(X + NOISE / 10),
    "yes": (X + NOISE > 2.5) | (np.arange(40) == 0),
    "z": NOISE,
}


def answers(formula, config=None, frame=DATA, **settings):
    page = document(frame, {"M": {"formula": formula, **settings}}, **(config or {})).sections[0]
    items = (block for block in page.blocks if isinstance(block, Paragraph) and block.evidence)
    lines = (block for block in items if block.evidence.name in ("estimates", "scenarios"))
    return [f"{block.lead} {block.text}".strip().replace("\u00a0", " ") for block in lines]


def test_answers_follow_the_picture_under_their_labels_and_in_their_units():
    asked = {"estimates": {"Five (kg)": "5 * x"}, "scenarios": {"Up": {"x": "pmin(x + 1, 4)"}}}
    assert answers("y ~ x", {"labels": {"y": "Sales ($)"}}, **asked) == [
        "Five. 100.0 kg (95% CI 98.5 to 101.5).",
        "Up. The model takes average Sales from $150 to $165, an increase of $15.00 (95% CI 14.78 to 15.22).",
    ]
    blocks = document(DATA, {"M": {"formula": "y ~ x + z", **asked}}).sections[0].blocks
    assert blocks[[isinstance(block, Figure) for block in blocks].index(True) + 1].lead == "Five."


def test_a_logged_response_is_in_its_own_units_and_a_probability_in_points():
    (logged,) = answers("log(pay) ~ x", scenarios={"Low": {"x": 1}})
    assert f"average pay from {DATA['pay'].mean():.1f} to {np.e * np.cosh(0.1):.1f}, a decrease of 18.6 (" in logged
    (chance,) = answers("yes ~ x", family="logit", scenarios={"High": {"x": 4}})
    assert re.search(r"the probability of yes from 52\.5% to [\d.]+%, an increase of [\d.]+ percentage points", chance)


def test_a_scenario_says_what_limits_it():
    asked = {"Zero": {"x": "x - 1"}, "Far": {"x": "x + 2"}, "Other": {"z": 0}}
    undefined, far, other = answers("y ~ log(x)", scenarios=asked)
    assert "no figure, as in 10 rows this leaves log(x) with no value" in undefined
    assert far.endswith("In 50% of the rows this takes x beyond anything in the data.")
    assert other.endswith("at 150. The model's predictions do not depend on z.")


def test_weak_instruments_leave_no_interval_on_page_one():
    frame = DATA | {"tool": np.sin(np.arange(40))}
    for line in answers("y ~ 1 | x ~ tool", frame=frame, estimates={"E": "2 * x"}, scenarios={"S": {"x": 1}}):
        assert "no reliable interval" in line


def test_a_question_that_models_share_is_answered_once_for_each_response():
    models = {"A": "pay ~ x", "B": "y ~ x", "C": "y ~ x + z"}
    page = document(DATA, models, defaults={"estimates": {"E": "x"}}).sections[0]
    leads = [block.lead for block in page.blocks if isinstance(block, Paragraph) and block.lead]
    assert leads == ["E.", "E, in the model “A”."]


def test_page_one_counts_the_answers_that_it_has_no_room_for():
    found = answers("y ~ x", estimates={f"E{number}": f"{number} * x" for number in range(1, 41)})
    assert len(found) == 6
    assert found[-1].startswith("Another 35 answers")


@pytest.mark.parametrize("language", ["en", "es", "pt"])
def test_the_report_lists_a_files_first_rows_and_accounts_for_the_rest(tmp_path, language):
    pd.DataFrame({"x": [2.0] * 300 + [0.0] * 77 + [9.0] * 23}).to_csv(path := tmp_path / "new.csv", index=False)
    asked = {"predict": path, "estimates": {"E": "log(x)"}, "scenarios": {"S": {"x": 2}}}
    report = document(DATA, {"M": {"formula": "log(pay) ~ log(x)", **asked}}, language=language)
    table = report.find("predictions")
    assert len(table.lines) == 15
    assert table.lines[0].cells[2].value == pytest.approx(report.find("scenarios").lines[0].cells[2].value)
    assert re.search(r"15 .* 400 .*new\.csv.* 77 .* 301.* 23 ", " ".join(table.notes))
    assert any("new.csv" in text for block in report.sections[-1].blocks for text in texts(block))
