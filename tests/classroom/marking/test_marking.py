"""Single students' marks. Right values come from statsmodels, or from Echeverry's and Bezerra's tutorials."""

import functools
from dataclasses import replace

import numpy as np
import pytest
import statsmodels.api as sm
from classroom.pupils import BASIC, FURTHER, STEPS, Desk, by_hand, by_statsmodels, config, figures, flat, times
from statsmodels.stats.diagnostic import het_breuschpagan

from reportgen.classroom.issuing.solution import key_values
from reportgen.config.assignment import Credit

ECHEVERRY = {
    "y": [10, 50, 90, 70, 85, 60, 40, 110, 35, 15],
    "x1": [5, 25, 45, 35, 42, 33, 20, 55, 17, 8],
    "x2": [15, 35, 9, 7, 6, 6, 4, 10, 3, 2],
}
BEZERRA = {
    "y": [4.7, 54.3, 53.1, 23.2, 48.6, 46.9, 41.6, 1.2],
    "X1": [1.373, 3.628, -1.184, 1.710, 2.835, 6.524, -0.352, 0.328],
    "X2": [0, 1, 0, 1, 0, 1, 0, 0],
    "X3": [1, 0, 1, 0, 1, 0, 1, 1],
}
BY_HAND = (*BASIC, "t_statistics", "f_statistic", "confidence_interval", "prediction")


@functools.cache
def desk(questions=tuple(BASIC), student="1"):
    return Desk(config(list(questions)), student)


def inline(values, formula, questions=BASIC):
    return Desk({"data": {"values": values}, "models": {"M": formula}, "assignment": {"questions": questions}})


def test_every_kind_of_key_equals_statsmodels():
    one = desk((*BASIC, *FURTHER, *STEPS))
    expected = by_statsmodels(one.x, one.y)
    found = dict(key_values(one.homework, one.key))
    assert found.pop("breusch_pagan_reject").lower() == expected["breusch_pagan_reject"]
    assert found == pytest.approx({name: expected[name] for name in found}, rel=1e-9)
    assert {item.verdict for item in one.mark(expected).marks.values()} == {"right"}


def test_the_key_has_the_numbers_that_the_spanish_tutorial_prints():
    one = inline(ECHEVERRY, "y ~ x1 + x2", [*BASIC, "vif", "breusch_pagan"])
    printed = {"xtx[2,2]": 10531, "xty[3]": 5465, "xtx_inverse[2,3]": 0.0000086502, "coefficients[1]": -0.67635865}
    printed |= {"sigma2": 5.148631, "std_errors[3]": 0.07829125, "r_squared": 0.9962662, "vif[2]": 1.000151}
    printed["breusch_pagan"] = 0.3144014
    found = dict(key_values(one.homework, one.key))
    assert {name: found[name] for name in printed} == pytest.approx(printed, rel=1e-6)


@pytest.mark.parametrize("carry", [4, 5, 17])
@pytest.mark.parametrize("shortcut", [False, True])
@pytest.mark.parametrize("explained", [False, True])
def test_honest_rounding_loses_nothing_by_either_route(carry, shortcut, explained):
    for student in "123":
        one = desk(BY_HAND, student)
        rows = by_hand(one.x, one.y, write=4, carry=carry, shortcut=shortcut, explained=explained)
        assert one.lost(rows) == {}


@pytest.mark.parametrize(("write", "carry"), [(17, 17), (4, 17), (4, 4)])
@pytest.mark.parametrize(
    ("slip", "box"),
    [
        ({"xtx": times(1.01, 1, 1)}, "xtx[2,2]"),
        ({"xty": times(1.01, 1)}, "xty[2]"),
        ({"xtx_inverse": times(1.002, 2, 2)}, "xtx_inverse[3,3]"),
        ({"coefficients": times(1.05, 1)}, "coefficients[2]"),
        ({"rss": lambda rss: 0.87 * rss}, "sigma2"),
        ({"std_errors": times(10, 0)}, "std_errors[1]"),
    ],
)
def test_one_slip_costs_one_mark(slip, box, write, carry):
    one = desk(BY_HAND)
    assert one.lost(by_hand(one.x, one.y, write=write, carry=carry, explained=False, **slip)) == {box: "wrong"}


@pytest.mark.parametrize("box", ["xtx_inverse[1,1]", "coefficients[2]", "sigma2", "std_errors[3]", "r_squared"])
def test_rounded_working_does_not_make_room_for_a_wrong_answer(box):
    one = desk()
    rows = by_hand(one.x, one.y, write=4)
    assert set(one.lost(rows | {box: 1.07 * rows[box]})) == {box}


@pytest.mark.parametrize("write", [4, 17])
@pytest.mark.parametrize(
    ("slip", "lost"),
    [
        ({"sigma2": times(9 / 12)}, {"sigma2": "n_for_df"}),
        ({"sigma2": np.sqrt}, {"sigma2": "root_for_variance"}),
        ({"std_errors": np.square}, {f"std_errors[{at}]": "variance_for_error" for at in (1, 2, 3)}),
        ({"r_squared": lambda plain: 1 - (1 - plain) * 11 / 9}, {"r_squared": "adjusted"}),
    ],
)
def test_a_usual_mistake_is_named_and_costs_only_its_own_marks(slip, lost, write):
    one = desk(BY_HAND)
    assert one.lost(by_hand(one.x, one.y, write=write, **slip)) == lost


def test_an_inverse_rounded_to_four_decimals_costs_marks_in_the_inverse_alone():
    one = inline(ECHEVERRY, "y ~ x1 + x2")
    rows = by_hand(one.x, one.y, explained=False, xtx_inverse=lambda inverse: inverse.round(4))
    assert [rows[f"coefficients[{at}]"] for at in (1, 2, 3)] == pytest.approx([-0.309, 1.643, -0.109], abs=1e-3)
    lost = one.lost(rows)
    assert {name.partition("[")[0] for name in lost} == {"xtx_inverse"}
    assert set(lost.values()) == {"rounded_inverse"}


def test_coefficients_from_an_inverse_rounded_out_of_sight_are_named():
    one = inline(ECHEVERRY, "y ~ x1 + x2")
    spoiled = np.linalg.inv(one.x.T @ one.x).round(4) @ one.x.T @ one.y
    rows = by_hand(one.x, one.y, explained=False, coefficients=lambda _: spoiled)
    assert one.lost(rows) == {f"coefficients[{at}]": "rounded_inverse" for at in (1, 2, 3)}


@pytest.mark.parametrize("shift", [0, 1])
def test_a_missing_intercept_is_named_once_wherever_the_slopes_are_written(shift):
    one = desk(("coefficients", "sigma2", "std_errors", "r_squared"))
    fit = sm.OLS(one.y, one.x[:, 1:]).fit()
    rows = {"sigma2": fit.scale, "r_squared": fit.rsquared}
    for at in (0, 1):
        rows |= {f"coefficients[{at + 1 + shift}]": fit.params[at], f"std_errors[{at + 1 + shift}]": fit.bse[at]}
    lost = {name: reason for name, reason in one.lost(rows).items() if reason != "blank"}
    assert lost == {f"coefficients[{at + 1 + shift}]": "no_intercept" for at in (0, 1)}


@pytest.mark.parametrize("filler", ["", 0, 1, -1, 7, 1e300, "nan", "inf", "n/a"])
def test_the_same_thing_in_every_box_earns_nothing(filler):
    one = desk((*BASIC, *FURTHER, *STEPS))
    assert one.mark(dict.fromkeys(one.homework.box_names, filler)).score == 0


def test_zeros_identities_and_a_nearly_singular_matrix_lead_nowhere():
    one = desk()
    ones = {"xty": np.ones(3), "coefficients": np.ones(3), "sigma2": 1, "std_errors": np.ones(3)}
    assert one.mark(flat({"xtx": np.eye(3), "xtx_inverse": np.eye(3)} | ones)).score == 0
    flimsy = np.outer([1.111, 2.222, 3.333], [1.111, 2.222, 3.333]) + np.diag([1, 2, 3]) / 1000
    assert one.mark(flat({"xtx": figures(flimsy, 4), "xtx_inverse": np.arange(101, 110).reshape(3, 3)})).score == 0
    right = by_hand(one.x, one.y)
    zeros = dict.fromkeys(["sigma2", "std_errors[1]", "std_errors[2]", "std_errors[3]"], 0)
    assert one.lost(right | zeros).keys() == zeros.keys()


def test_an_impossible_value_earns_nothing_even_where_it_follows():
    one = desk()
    rows = by_hand(one.x, one.y, coefficients=times(3, 1))
    assert rows["r_squared"] > 1
    assert one.lost(rows) == {"coefficients[2]": "wrong", "r_squared": "impossible"}


def test_a_blank_costs_its_own_mark_and_a_slip_beside_it_is_still_followed():
    one = desk()
    rows = by_hand(one.x, one.y, explained=False, xty=times(1.01, 0)) | {"xtx_inverse[2,1]": ""}
    assert one.lost(rows) == {"xty[1]": "wrong", "xtx_inverse[2,1]": "blank"}


def test_a_zero_is_right_where_the_key_is_zero():
    groups = {"y": [1, 3, 2, 7, 5, 9, 4], "g": list("aabbccc")}
    one = inline(groups, "y ~ g", ["xtx"])
    assert one.lost(flat({"xtx": [[7, 2, 3], [2, 2, 0], [3, 0, 3]]})) == {}
    assert one.mark(flat({"xtx": np.zeros((3, 3))})).score == 0


def test_other_conventions_earn_full_marks_under_their_own_names():
    one = desk((*BASIC, *FURTHER))
    rows, fit = by_statsmodels(one.x, one.y), sm.OLS(one.y, one.x).fit()
    rows |= {"r_squared": 100 * fit.rsquared, "t_statistics[1]": abs(fit.tvalues[0])}
    rows["confidence_interval[2,1]"] = fit.params[1] - 2.26 * fit.bse[1]
    rows["breusch_pagan"] = het_breuschpagan(fit.resid, one.x)[0]
    script = one.mark(rows)
    assert script.score == one.homework.max_score
    reasons = {item.reason for item in script.marks.values() if item.verdict == "convention"}
    assert reasons == {"percentage", "absolute", "table", "koenker"}


def test_a_decision_follows_from_the_students_own_statistic_and_not_from_a_blank():
    one = inline(ECHEVERRY, "y ~ x1 + x2", ["breusch_pagan"])
    assert one.lost({"breusch_pagan": 5.5, "breusch_pagan_reject": "Sí"}) == {"breusch_pagan": "wrong"}
    assert one.lost({"breusch_pagan": 0.3144, "breusch_pagan_reject": "sim"}) == {"breusch_pagan_reject": "wrong"}
    assert one.mark({"breusch_pagan_reject": "yes"}).score == 0
    assert one.mark({"breusch_pagan": 0.3144, "breusch_pagan_reject": "Não"}).score == 2


def test_the_dummy_trap_is_found_and_the_rest_is_worked_without_it():
    one = inline(BEZERRA, "y ~ X1 + X2 + X3", ["collinear", "coefficients"])
    rows = flat({"coefficients": [29.048521, 1.319131, 7.202301]})
    verdicts = [one.mark(rows | {"collinear": name}).marks["collinear"].verdict for name in ("x3", "X2", "X1")]
    assert verdicts == ["right", "convention", "wrong"]
    assert one.lost(rows | {"collinear": "X3"}) == {}


def test_a_model_without_an_intercept_is_marked_against_the_uncentred_r_squared():
    one = inline(ECHEVERRY, "y ~ 0 + x1 + x2", ["coefficients", "r_squared", "f_statistic"])
    fit = sm.OLS(one.y, one.x).fit()
    assert one.lost(flat({"coefficients": fit.params, "r_squared": fit.rsquared, "f_statistic": fit.fvalue})) == {}


def test_the_teacher_sets_points_precision_and_credit():
    one = Desk(config([{"ask": "sigma2", "points": 4, "precision": 2}, {"ask": "std_errors", "points": 6}]))
    one.homework = replace(one.homework, credit=Credit(follows=0.5, mistake=0.25))
    rows = by_hand(one.x, one.y)
    assert one.mark(rows | {"sigma2": figures(rows["sigma2"], 2)}).score == 10
    assert one.mark(by_hand(one.x, one.y, sigma2=times(9 / 12))).score == 1 + 3


def test_a_slip_copied_across_the_diagonal_costs_once_but_symmetry_alone_earns_nothing():
    one = inline(ECHEVERRY, "y ~ x1 + x2", ["xtx"])
    key = dict(key_values(one.homework, one.key))
    assert one.lost(key | {"xtx[1,2]": 258, "xtx[2,1]": 258}) == {"xtx[1,2]": "wrong"}
    assert one.mark({name: 3 * value for name, value in key.items()}).score == 0


@pytest.mark.parametrize("questions", [BY_HAND, BY_HAND[2:], BY_HAND[3:]])
def test_a_copied_or_invented_sheet_earns_no_follow_through(questions):
    one, other = desk(questions), desk(questions, "2")
    chance = np.random.default_rng(3)
    invented = np.c_[np.ones(12), chance.normal(20, 5, (12, 2))], chance.normal(5, 2, 12)
    for x, y in ((other.x, other.y), invented):
        earned = {name for name, found in one.mark(by_hand(x, y)).marks.items() if found.points}
        assert earned <= {"xtx[1,1]"}


def test_leaving_the_first_steps_blank_does_not_make_a_copy_ones_own():
    one, other = desk(BY_HAND), desk(BY_HAND, "2")
    rows = {name: value for name, value in by_hand(other.x, other.y).items() if not name.startswith(("xtx[", "xty["))}
    assert one.mark(rows | {"xtx[1,1]": 12}).score == 1


def test_one_miscopied_cell_of_the_data_is_still_followed():
    one = desk()
    x = one.x.copy()
    x[0, 2] += 9
    assert {name.partition("[")[0] for name in one.lost(by_hand(x, one.y))} <= {"xtx", "xty", "sigma2", "r_squared"}


@pytest.mark.parametrize("carry", [4, 5, 6])
def test_unwritten_steps_may_be_rounded_to_more_figures_than_were_asked_for(carry):
    for student in "123":
        one = desk(("coefficients", "sigma2", "r_squared"), student)
        assert one.lost(by_hand(one.x, one.y, write=4, carry=carry, shortcut=True)) == {}
