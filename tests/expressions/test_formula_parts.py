"""Absorbed effects, instruments and events in a formula."""

import pytest

from reportgen.expressions.formula import parse_formula, term_name
from reportgen.expressions.syntax import ExpressionError, Name


def names(terms):
    return [term_name(term) for term in terms]


def test_the_parts_come_in_the_order_of_fixest():
    terms = parse_formula("y ~ a*b | state + factor(year) + state^month^day | log(p) + p:a ~ tax + z").expand()
    assert names(terms.terms) == ["a", "b", "a:b", "log(p)", "p:a"]
    assert names(terms.absorbed) == ["state", "year", "state:month:day"]
    assert names(terms.endogenous) == ["log(p)", "p:a"]
    assert names(terms.instruments) == ["tax", "z"]


def test_the_absorbed_effects_may_be_left_out():
    terms = parse_formula("y ~ 1 | p ~ z").expand()
    assert (terms.intercept, names(terms.terms), terms.absorbed) == (True, ["p"], ())


def test_a_set_that_is_named_twice_counts_once():
    assert names(parse_formula("y ~ x | a^b + b^a + c + c").absorbed) == ["a:b", "c"]


def test_absorbed_effects_hold_an_intercept():
    assert parse_formula("y ~ 0 + x | a").expand().intercept


def test_a_dot_leaves_out_the_columns_that_have_another_role():
    columns = ["y", "x", "state", "p", "z"]
    assert names(parse_formula("y ~ . | state | p ~ z").expand(columns).terms) == ["x", "p"]
    assert names(parse_formula("y ~ . + event(p) | state").expand(columns).terms) == ["x", "z"]


def test_an_event_is_kept_apart_from_the_terms():
    formula = parse_formula("y ~ x + event(Start) | id + year")
    terms = formula.expand(resolve=str.lower)
    assert (names(terms.terms), terms.event) == (["x"], Name("start"))
    assert formula.columns == ("y", "x", "Start", "id", "year")


def test_a_bar_inside_a_function_is_still_or():
    assert names(parse_formula("y ~ I(a > 1 | b > 1)").expand().terms) == ["I(a > 1 | b > 1)"]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("y ~ x | a | b", "one | too many"),
        ("y ~ x | p ~ z | a", "instruments come last"),
        ("y ~ x | a:b", "state^year"),
        ("y ~ x | 0 | p ~ z", "middle part is optional"),
        ("y ~ x | a[t]", "factor(a):t"),
        ("y ~ 1 | a", "nothing to estimate"),
        ("y ~ p | p ~ z", "p is both a predictor and endogenous"),
        ("y ~ z | p ~ z", "z is both a predictor and an instrument"),
        ("y ~ x | p ~ y", "y is both the response and an instrument"),
        ("y ~ x | p ~ 1", "Name the endogenous terms and their instruments"),
        ("y ~ x | p ~ z + .", "Name the endogenous terms and their instruments"),
        ("y ~ x * event(s) | a", "term of its own"),
        ("y ~ event(s) + event(t)", "stands once"),
        ("y ~ event(s, t)", "first treated time"),
        ("y ~ event(s) | p ~ z", "does not go with instruments"),
    ],
)
def test_a_misplaced_part_is_refused(text, said):
    with pytest.raises(ExpressionError) as error:
        parse_formula(text)
    assert said in str(error.value)
