"""With absorbed effects, the diagnostics are those of the same model with dummies."""

import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from stats.panel_cases import DATA, WEIGHTS

from reportgen.analysis import analyse
from reportgen.config.load import load_spec
from reportgen.data.read import read_table
from reportgen.stats.diagnostics.results import Skipped

# Written by r_diagnostics.R, with lm, glm, lmtest and car.
R = json.loads(Path(__file__).with_name("r_diagnostics.json").read_text())
every_model = pytest.mark.parametrize(("sets", "weights"), [(sets, kind) for sets in R["absorbed"] for kind in WEIGHTS])


def diagnosed(formula, data=DATA, **settings):
    config = {"models": {"M": {"formula": formula, **settings}}, "diagnostics": {"tests": "all", "figures": "all"}}
    spec = load_spec(config, needs_data=False)
    return analyse(spec, read_table(spec, data), figures=True).models["M"]


def both(sets, weights):
    return diagnosed(f"y ~ x + p | {sets}", weights=WEIGHTS[weights]), R["absorbed"][sets][weights]


@every_model
def test_residual_tests_equal_those_with_dummies(sets, weights):
    found, expected = both(sets, weights)
    wanted = expected["tests"] | {"breusch_godfrey": expected["breusch_godfrey"]} | (expected["packaged"] or {})
    assert {name: found.tests[name].statistic for name in wanted} == pytest.approx(wanted, rel=1e-6)


@every_model
def test_influence_equals_that_with_dummies(sets, weights):
    found, expected = both(sets, weights)
    largest = {name: getattr(found.influence, name).max for name in expected["influence"]}
    assert largest == pytest.approx(expected["influence"], rel=1e-7)
    without = {driver.column: driver.estimate for driver in found.assumptions.without_row}
    assert [without["x"], without["p"]] == pytest.approx(expected["without"], rel=1e-7)


@every_model
def test_figures_hold_the_fitted_values_and_residuals_of_the_dummies(sets, weights):
    found, expected = both(sets, weights)
    assert found.plots["residuals_fitted"][0].points.x == pytest.approx(expected["fitted"], abs=1e-7)
    assert found.plots["standardized_residuals"][0].points.y == pytest.approx(expected["standardized"], abs=1e-7)
    assert found.plots["added_variable"][0].points.x == pytest.approx(expected["added"], abs=1e-7)
    assert found.undrawn == {}


@every_model
def test_collinearity_and_variation_are_of_what_the_effects_leave(sets, weights):
    found, expected = both(sets, weights)
    assert found.collinearity.vif == pytest.approx({"x": expected["vif"], "p": expected["vif"]})
    assert found.collinearity.condition_indices[-1] == pytest.approx(expected["condition_index"])
    spreads = [found.within.response, *found.within.terms.values()]
    assert [one.within for one in spreads] == pytest.approx(expected["within_sd"])
    assert [one.overall for one in spreads] == pytest.approx(expected["overall_sd"])
    assert {term: one.share for term, one in found.within.terms.items()} == pytest.approx(found.within_shares)


def test_influence_on_counts_equals_quasipoissons_with_dummies():
    found = diagnosed("count ~ x | id + year", DATA.assign(count=np.round(np.exp(DATA.y / 4))), family="poisson")
    assert {name: getattr(found.influence, name).max for name in R["poisson"]} == pytest.approx(R["poisson"], rel=1e-5)


def test_diagnostics_of_amounts_do_not_depend_on_their_unit():
    data = DATA.assign(amount=np.exp(DATA.y / 4))
    small, large = (diagnosed(f"I(amount * {unit}) ~ x | id", data, family="poisson") for unit in (1, 1000))
    assert large.influence.cooks_distance.max == pytest.approx(small.influence.cooks_distance.max)
    assert large.tests["dispersion"] == Skipped("not_counts")
    assert large.undrawn == {"count_frequencies": "not_counts"}


def test_short_levels_skip_the_tests_of_spread_and_shape():
    tests = diagnosed("y ~ x | id", DATA[DATA.year.isin([2002, 2004, 2005])]).tests
    assert tests["koenker"] == tests["shapiro_wilk"] == Skipped("short_levels", 5)
    assert 0 < tests["outlier"].p_value <= 1


@pytest.mark.parametrize("family", ["linear", "poisson"])
def test_sets_too_large_for_leverage_lose_only_what_rests_on_it(family):
    random, rows = np.random.default_rng(0), 22_000
    data = pd.DataFrame({"a": np.arange(rows) % 2100, "b": random.permutation(rows) % 2050})
    found = diagnosed(
        "y ~ x | a + b", data.assign(x=random.normal(size=rows), y=random.poisson(3, rows)), family=family
    )
    assert found.influence is None
    assert found.undrawn["cooks_distance"] == "too_many_levels"
    assert {"residuals_fitted", "binned_residuals"} & set(found.plots)


@pytest.mark.parametrize("instruments", [["z1"], ["z1", "z2"]])
def test_the_first_stages_figure_has_its_slope_and_partial_r_squared(instruments):
    found = diagnosed(f"y ~ x | id | p ~ {' + '.join(instruments)}", weights="w")
    stage, (plot,) = found.instruments.first_stage["p"], found.plots["first_stage"]
    x, y = plot.points.x, plot.points.y
    assert x @ y / (x @ x) == pytest.approx(stage.coefficients["z1"].estimate if len(instruments) == 1 else 1)
    assert (x @ y) ** 2 / (x @ x) / (y @ y) == pytest.approx(stage.partial_r_squared)
