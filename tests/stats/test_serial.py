"""Serial correlation in a panel. The values are R's, with plm 2.6 and sandwich, on the same formula for the data."""

import numpy as np
import pandas as pd
import pytest

from reportgen import build

ROWS = np.arange(72.0)
PANEL = pd.DataFrame({"unit": ROWS // 6, "t": ROWS % 6, "x": np.sin(ROWS**2)})
PANEL["y"] = PANEL.x + np.cos(PANEL.unit * 3) + np.sin(ROWS * 0.9) + np.sin(ROWS**3)
KEYS = {"panel": "unit", "time": "t"}


def run(model, frame=PANEL, data=KEYS):
    return build({"data": data, "models": {"M": model}}, frame.sample(frac=1, random_state=0), output=[])


@pytest.mark.parametrize("formula", ["y ~ x + factor(unit)", "y ~ x | unit"])
def test_with_unit_effects_the_tests_equal_pwartest_and_pbnftest(formula):
    tests = run(formula).models["M"].tests
    assert (tests["wooldridge"].statistic, tests["wooldridge"].df) == (pytest.approx(12.5317182764), (1, 11))
    assert tests["durbin_watson"].statistic == pytest.approx(1.36206511839)


def test_breusch_godfrey_is_skipped_where_unit_effects_would_bias_it():
    assert run("y ~ x + factor(unit)").models["M"].tests["breusch_godfrey"].skipped == "unit_effects"


def test_pooled_residuals_are_paired_within_units():
    model = run("y ~ x").models["M"]
    # lm(e ~ e1) under vcovCL(type = "HC0", cadjust = FALSE); and n·R² of lm(e ~ x + e1), with 0 for a unit's first e1.
    assert model.tests["wooldridge"].statistic == pytest.approx(27.8047206616)
    assert model.tests["breusch_godfrey"].statistic == pytest.approx(18.0691093533)
    assert (model.assumptions.serial_test, model.assumptions.serial) == ("wooldridge", model.tests["wooldridge"])


def test_times_that_repeat_with_no_panel_skip_the_serial_tests():
    model = run("y ~ x", data={"time": "t"}).models["M"]
    assert {model.tests[name].skipped for name in ("durbin_watson", "breusch_godfrey")} == {"needs_panel"}
    assert model.assumptions.serial.skipped == "needs_panel"


def test_two_periods_under_unit_effects_leave_nothing_to_test():
    assert run("y ~ x + factor(unit)", PANEL[PANEL.t < 2]).models["M"].tests["wooldridge"].skipped == "degenerate"


def test_independent_errors_are_seldom_rejected_in_a_ragged_weighted_panel():
    p_values = []
    for seed in range(40):
        random = np.random.default_rng(seed)
        frame = pd.DataFrame({"unit": np.arange(400) // 5, "t": np.arange(400) % 5, "x": random.normal(size=400)})
        frame["w"] = random.uniform(0.5, 2, 400)
        frame["y"] = frame.x + frame.unit + random.normal(size=400) / np.sqrt(frame.w)
        model = {"formula": "y ~ x + factor(unit)", "weights": "w"}
        config = {
            "data": KEYS,
            "models": {"M": model},
            "sections": "diagnostics",
            "diagnostics": {"tests": "wooldridge"},
        }
        found = build(config, frame.sample(frac=0.8, random_state=seed), output=[])
        p_values.append(found.models["M"].tests["wooldridge"].p_value)
    assert sum(p_value < 0.05 for p_value in p_values) <= 6


def test_a_panel_is_described_as_plm_describes_it():
    results = run("y ~ x")
    found = results.variation["y"]
    assert (found.overall, found.between, found.within) == pytest.approx((1.3751143057, 0.7732065334, 1.15550552))
    assert (results.data.panel.units, results.data.time.periods, results.data.panel.balanced) == (12, 6, True)
    ragged = run("y ~ x", PANEL[(PANEL.t != 2) & (ROWS != 7)]).data
    assert (ragged.panel.balanced, ragged.panel.fewest_periods, ragged.time.absent) == (False, 4, 1)
