import itertools

import numpy as np
import pytest
from stats.cases import DATA, R, field, model, simulated

from reportgen.errors import ConfigError

ONLY_SELECTION = {"sections": ["selection"]}


def selected(data, formula, method, **settings):
    return model(data, formula, ONLY_SELECTION, select=[method], **settings).selection[method]


def unordered(terms):
    return {frozenset(term.split(":")) for term in terms}


@pytest.mark.parametrize("formula", R["selection"])
def test_stepwise_by_aic_and_bic_equals_rs_step(formula):
    found = model(DATA, formula, ONLY_SELECTION, weights="w", select=list(R["selection"][formula])).selection
    for method, expected in R["selection"][formula].items():
        assert unordered(found[method].terms) == unordered(expected["terms"])
        assert found[method].aic == pytest.approx(expected["aic"], rel=1e-11)


def test_halds_cement_takes_the_textbook_path_by_p():
    # The data are MASS::cement, and each Cp is from R's lm.
    cement = {
        "x1": [7, 1, 11, 11, 7, 11, 3, 1, 2, 21, 1, 11, 10],
        "x2": [26, 29, 56, 31, 52, 55, 71, 31, 54, 47, 40, 66, 68],
        "x3": [6, 15, 8, 8, 6, 9, 17, 22, 18, 4, 23, 9, 8],
        "x4": [60, 52, 20, 47, 33, 22, 6, 44, 22, 26, 34, 12, 12],
        "y": [78.5, 74.3, 104.3, 87.6, 95.9, 109.2, 102.7, 72.5, 93.1, 115.9, 83.8, 113.3, 109.4],
    }
    steps = selected(cement, "y ~ .", "both_p").steps
    assert [step.terms for step in steps] == [(), ("x4",), ("x1",), ("x2",)]
    assert [step.cp for step in steps] == pytest.approx([442.9, 138.7, 5.5, 3.0], abs=0.05)
    assert selected(cement, "y ~ .", "backward_p").terms == ("x1", "x2", "x4")
    assert selected(cement, "y ~ .", "best_subset").terms == ("x1", "x2")


@pytest.mark.parametrize("start", ["1", "0"])
@pytest.mark.parametrize("seed", range(2))
def test_best_subset_is_the_lowest_bic_among_refits_that_respect_marginality(seed, start):
    data, terms = simulated(seed), ["x", "g", "h", "z", "x:z"]
    subsets = (subset for size in range(1, 6) for subset in itertools.combinations(terms, size))
    allowed = [subset for subset in subsets if "x:z" not in subset or {"x", "z"} <= set(subset)]
    scores = {one: model(data, f"y ~ {start} + {' + '.join(one)}", ONLY_SELECTION).fit.bic for one in allowed}
    found = selected(data, f"y ~ {start} + {' + '.join(terms)}", "best_subset")
    assert found.terms == min(scores, key=scores.get)
    for step in (step for step in found.steps if step.terms):
        assert step.bic == pytest.approx(min(bic for one, bic in scores.items() if len(one) == len(step.terms)))


def test_an_interaction_keeps_its_main_effects():
    data = simulated(3)
    data["y"] = 5 * data["x"] * data["z"] + 0.1 * data["u"]
    found = model(data, "y ~ x * z + h", select=["backward_bic", "backward_p", "best_subset"]).selection
    assert all({"x", "z", "x:z"} <= set(terms) for terms in field(found, "terms"))


@pytest.mark.parametrize("method", ["both_aic", "forward_p", "backward_bic", "best_subset"])
def test_of_two_equivalent_terms_the_earlier_is_chosen(method):
    assert selected(simulated(4, 400), "y ~ x + I(1 - 3 * x)", method).terms == ("x",)


def test_a_step_has_the_p_value_of_its_f_test():
    data = simulated(5, 400)
    last = selected(data, "y ~ x + g", "forward_p").steps[-1]
    assert last.p_value == pytest.approx(model(data, "y ~ x + g").anova["g"].p_value)


def test_best_subset_is_refused_past_twenty_terms_or_with_many_wide_factors():
    rows = np.arange(3000)
    data = {"y": np.sin(rows)} | {f"x{at}": rows % (100 + at) for at in range(21)}
    with pytest.raises(ConfigError, match="at most 20 terms"):
        selected(data, "y ~ .", "best_subset")
    with pytest.raises(ConfigError, match="too long"):
        selected(data, "y ~ " + " + ".join(f"factor(x{at})" for at in range(15)), "best_subset")
