import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reportgen.data.origin import Origin
from reportgen.data.prepare.evaluate import evaluate
from reportgen.data.table import Categories, Dates, Numbers, Table
from reportgen.errors import DataError
from reportgen.expressions.expression import parse_filter
from reportgen.expressions.formula import parse_formula, term_name
from reportgen.expressions.hypothesis import parse_restriction
from reportgen.expressions.parser import parse
from reportgen.expressions.syntax import ExpressionError, show

TABLE = Table(
    {
        "x": Numbers(np.array([0.0, -1.0, np.nan])),
        "y": Categories(np.array([0, 1, -1], np.int32), ("a", "1")),
        "d": Dates(np.array(["2026-01-01", "NaT", "2026-01-03"], "datetime64[us]")),
    },
    np.arange(1, 4),
    Origin("d.csv", "csv", "", 3),
)


def total(count):
    return " + ".join(f"x{number}" for number in range(count))


@pytest.mark.parametrize(
    ("right", "terms"),
    [
        ("a*b*c", "1|a|b|c|a:b|a:c|b:c|a:b:c"),
        ("(a + b + c)^2 - a:c", "1|a|b|c|a:b|b:c"),
        ("b:a + a + a:b", "1|a|b:a"),
        ("(a + b):c", "1|a:c|b:c"),
        ("0 + a", "a"),
        ("-1 + a", "a"),
        ("a - 1 + 1", "1|a"),
        ("1", "1"),
        (". - b", "1|a|c"),
        (".^2", "1|a|b|c|a:b|a:c|b:c"),
        ("I(a**2) + I( a+b/2 )", "1|I(a^2)|I(a + b/2)"),
        ("poly(a,2,raw=TRUE) + factor(`b c`)", "1|poly(a, 2, raw = TRUE)|factor(b c)"),
        ("log(Solar.R) + região", "1|log(Solar.R)|região"),
    ],
)
def test_a_formula_expands_to_rs_terms_in_rs_order(right, terms):
    expanded = parse_formula(f"log(y) ~ {right}").expand(["a", "y", "b", "c"])
    assert "|".join(["1"] * expanded.intercept + list(map(term_name, expanded.terms))) == terms


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("y + x", "one ~"),
        ("y ~ x +", "it ends"),
        ("y ~ x^2", r"Write I\(x\^2\)"),
        ("y ~ 2*x", r"Write I\(2 \* x\)"),
        ("y ~ x/100", "inside I"),
        ("y ~ ln(x)", 'no function "ln". Did you mean "log"'),
        ("y ~ i(x)", 'Did you mean "factor"'),
        ("y ~ C(x)", 'Did you mean "factor"'),
        ("y ~ Superficie (m²)", "backticks"),
        ('y ~ "hours worked"', "`hours worked`"),
        ("y ~ x + (1 | g)", r"no random effects.*\| g"),
        ("y ~ a, b", r"Join terms with \+"),
        ("y ~ hours worked", "character 11.*backticks"),
        ("y ~ `open", "never closed"),
        ("y ~ y", "both the response and a predictor"),
        ("y ~ 0", "nothing to estimate"),
        ("poly(y, 2) ~ x", "cannot be the response"),
        ("y ~ poly(x, 99)", "degree 1 to 25"),
        ("y ~ I(__import__('os'))", "no function"),
        pytest.param("y ~ " + "(" * 60 + "x" + ")" * 60, "nests more than 50", id="parentheses"),
        pytest.param("y ~ " + "-(" * 40_000, "nests more than 50", id="past Python's limit"),
        pytest.param("y ~ I(" + "(" * 40 + "x" + "^2*2+2<2&x|x)" * 40 + ")", "nests more than 50", id="operators"),
        pytest.param("y ~ " + "1" * 90_000 + "a", "backticks", id="digits"),
        pytest.param("y ~ " + "x + " * 30_000, "limit is 100,000", id="length"),
        pytest.param("y ~ " + total(40).replace("+", "*"), "2,000 terms", id="terms"),
        pytest.param("y ~ " + ":".join([f"({total(10)})^10"] * 1000), "2,000 terms", id="repeated products"),
    ],
)
def test_a_bad_formula_says_what_to_write(text, message):
    with pytest.raises(ExpressionError, match=message):
        parse_formula(text)


def test_a_long_sum_is_within_the_limits():
    assert len(parse_formula(f"y ~ {total(2000)}").expand().terms) == 2000
    assert len(parse_formula(f"y ~ ({total(60)})^2").expand().terms) == 1830


@pytest.mark.parametrize(
    ("text", "value"), [("-2^2", -4), ("2^3^2", 512), ("2^-1", 0.5), ("8/4/2", 1), ("1 - 2 - 3*2", -7), ("2 × −3", -6)]
)
def test_arithmetic_has_rs_precedence(text, value):
    assert evaluate(parse(text), TABLE).values[0] == value


@pytest.mark.parametrize(
    ("text", "base", "term"),
    [("log({}, 2)", 2, "log2(x)"), ("log({}, base = 10)", 10, "log10(x)"), ("log({}, 1.1)", 1.1, "I(log(x)/log(1.1))")],
)
def test_a_logarithm_takes_a_base(text, base, term):
    """Python's `math.log` is the oracle."""
    assert evaluate(parse(text.format(7)), TABLE).values[0] == pytest.approx(math.log(7, base))
    assert term_name(parse_formula(f"y ~ {text.format('x')}").expand().terms[0]) == term


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("x = 1", "write =="),
        ("1 < x < 5", "Join them with &"),
        ("x > 1 and y", "Write &"),
        ("x %in% 1", "takes a list"),
    ],
)
def test_a_filter_from_another_language_is_corrected(text, message):
    with pytest.raises(ExpressionError, match=message):
        parse_filter(text)


@pytest.mark.parametrize(
    ("text", "multipliers", "value"),
    [
        ("a = b", {"a": 1, "b": -1}, 0),
        ("a", {"a": 1}, 0),
        ("2*(a - b/4) + 1 == 3", {"a": 2, "b": -0.5}, 2),
        ("(Intercept) + I(a^2) = 1", {"(Intercept)": 1, "I(a^2)": 1}, 1),
        ("g[São Paulo] = factor(c)[6]", {"g[São Paulo]": 1, "factor(c)[6]": -1}, 0),
        ("a = -a:g[South]", {"a": 1, "a:g[South]": 1}, 0),
    ],
)
def test_a_hypothesis_is_a_linear_restriction(text, multipliers, value):
    restriction = parse_restriction(text)
    assert (restriction.multipliers, restriction.value) == (multipliers, value)


@pytest.mark.parametrize("text", ["a*b = 0", "a > 0", "a = b = 0", "a = a", "a/0 = 1", "!a"])
def test_other_hypotheses_are_refused(text):
    with pytest.raises(ExpressionError):
        parse_restriction(text)


ATOMS = st.sampled_from(["x", "y", "d", ".", "0", "1", "2.5", "1e308", "TRUE", '"a"', '"2026-01-02"', "y[a]", "c()"])
OPERATORS = st.sampled_from(["+", "-", "*", "/", "^", ":", "~", "=", "==", "<", "&", "|", " %in% ", ","])
OPENINGS = st.sampled_from(["(", "-(", "!(", "I(", "log(", "is.na(", "c(", "poly(", "factor(", "scale("])
EXPRESSIONS = st.recursive(
    ATOMS,
    lambda inner: (
        st.tuples(inner, OPERATORS, inner).map("".join) | st.tuples(OPENINGS, inner, st.just(")")).map("".join)
    ),
    max_leaves=6,
)
TEXTS = (
    EXPRESSIONS | st.text(max_size=20) | st.lists(ATOMS | OPERATORS | OPENINGS | st.just(")"), max_size=8).map("".join)
)


@settings(max_examples=500, deadline=None)
@given(TEXTS)
def test_any_text_gives_a_result_or_an_error_that_a_user_can_read(text):
    attempts = (
        lambda: parse_formula(f"z ~ {text}").expand(["x", "y"]),
        lambda: parse_formula(f"{text} ~ z"),
        lambda: parse_restriction(text),
        lambda: evaluate(parse_filter(text).node, TABLE),
    )
    for attempt in attempts:
        try:
            attempt()
        except (ExpressionError, DataError) as error:
            assert str(error).endswith((".", "?"))


@settings(deadline=None)
@given(EXPRESSIONS.filter(lambda text: "," not in text))
def test_an_expression_as_shown_parses_to_itself(text):
    try:
        node = parse(text)
    except ExpressionError:
        return
    assert parse(show(node)) == node
