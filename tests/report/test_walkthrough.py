"""Each step of the walkthrough follows from the digits printed before it."""

import re

import numpy as np
import pandas as pd
import pytest
from reading import document, prose
from scipy import stats

import reportgen
from reportgen.report.blocks import Equations, Heading, Matrix

RANDOM = np.random.default_rng(3)
# Twelve rows are printed whole.
DATA = pd.DataFrame(RANDOM.normal(size=(12, 4)).round(2), columns=["y", "x", "z", "q"]).assign(
    unit=np.repeat([1, 2, 3, 4], 3),
    time=np.tile([1, 2, 3], 4),
    shop=[1, 2, 3, 4, 1, 2, 3, 4, 2, 1, 4, 3],
    w=RANDOM.uniform(0.5, 2, 12).round(1),
    yes=[0, 1, 1, 0, 0, 1, 0, 1, 0, 0, 1, 0],
    count=[1, 0, 4, 2, 7, 3, 0, 2, 1, 5, 9, 4],
    start=np.repeat([2, 3, np.nan, np.nan], 3),
)
DATA["p"] = (DATA.z + DATA.q / 2 + RANDOM.normal(size=12) / 2).round(2)
PANEL = {"panel": "unit", "time": "time"}
ERRORS = ["classical", "HC0", "HC1", {"cluster": "shop"}, {"cluster": "unit"}, {"cluster": ["unit", "shop"]}]
ERRORS += [{"newey_west": 1}, {"driscoll_kraay": 1}]
weighted = pytest.mark.parametrize("weights", [None, "w"])


def number(text):
    plain = text.translate(str.maketrans("−⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "--0123456789")).replace("×10", "e")
    return np.nan if plain == "—" else float(plain)


class Printed(dict):
    """A model's matrices and numbers as printed, by the symbol on the left of each equation."""

    def __init__(self, formula, source=PANEL, **settings):
        models, config = {"M": {"formula": formula, **settings}}, {"data": source, "sections": ["walkthrough"]}
        blocks = document(DATA, models, **config).sections[0].blocks
        self.model = reportgen.build({"models": models, **config}, data=DATA, output=[]).models["M"]
        self.settings, self.formulas = settings, {}
        start = max(at for at, block in enumerate(blocks) if isinstance(block, Heading))
        for pieces in (one for block in blocks[start:] if isinstance(block, Equations) for one in block.equations):
            text = "".join(self.spelled(piece) for piece in pieces if not isinstance(piece, Matrix))
            name, last = text.split(" = ")[0], pieces[-1]
            self.formulas[name] = text
            if isinstance(last, Matrix):
                # Of a matrix that is too wide for the page, only some columns are printed.
                if all("⋯" not in column for column in last.columns):
                    self[name] = np.array([[number(entry) for entry in column] for column in last.columns]).T
            else:
                self[name] = number(text.split(" = ")[-1])

    @staticmethod
    def spelled(piece):
        above, below = ("".join(text for text, _ in runs) for runs in (piece.runs, piece.below))
        return f"(({above})/({below}))" if below else above

    def follows(self, name, value):
        """To the digits that rounding the steps before it leaves."""
        known = np.isfinite(self[name])
        value = np.broadcast_to(value, np.shape(self[name]))
        tolerance = 2e-5 * np.abs(value).max() + 1e-12
        assert np.asarray(self[name])[known] == pytest.approx(value[known], abs=tolerance), name

    def worked(self, name):
        """The value of an equation's last but one side, where the numbers are put in."""
        side = self.formulas[name].split(" = ")[-2].replace("−", "-").replace("·", "*")
        assert re.fullmatch(r"[\d\s.()*/-]+", side)
        return eval(side)


def dummies(numbers):
    return np.hstack([column[:, None] == np.unique(column) for column in numbers.T]).astype(float)


def check_within(sheet):
    root = np.sqrt(sheet.get("w", np.ones((12, 1))))
    levels = dummies(sheet["L"])
    for name in (name for name in "yXZ" if name in sheet):
        sheet.follows(f"P{name}₀", levels @ np.linalg.lstsq(levels * root, sheet[f"{name}₀"] * root, rcond=None)[0])
        sheet.follows(name, root * (sheet[f"{name}₀"] - sheet[f"P{name}₀"]))


def check_regression(sheet, x="X", beta="β̂"):
    sheet.follows(f"{x}′{x}", sheet[x].T @ sheet[x])
    sheet.follows(f"{x}′y", sheet[x].T @ sheet["y"])
    sheet.follows(f"({x}′{x})⁻¹", np.linalg.inv(sheet[f"{x}′{x}"]))
    sheet.follows(beta, sheet[f"({x}′{x})⁻¹"] @ sheet[f"{x}′y"])
    sheet.follows("ŷ", sheet["X"] @ sheet[beta])
    sheet.follows("û", sheet["y"] - sheet["ŷ"])
    if "σ̂²" in sheet:
        sheet.follows("e′e", np.sum(sheet["û"] ** 2))
        sheet.follows("σ̂²", sheet.worked("σ̂²"))
    if "R²" in sheet:
        sheet.follows("R²", sheet["ESS"] / sheet["TSS"])
    check_covariance(sheet, sheet[x], sheet["û"], sheet[f"({x}′{x})⁻¹"])


def check_covariance(sheet, x, residuals, bread):
    averages = sheet.get("A", np.eye(len(bread)))
    if "S" in sheet:
        power = {"HC2": 0.5, "HC3": 1}.get(str(sheet.settings["se"]), 0)
        sheet.follows("S", x * residuals / (1 - sheet.get("h", 0)) ** power)
        check_meat(sheet)
        sheet.follows("c", sheet.worked("c") if "/" in sheet.formulas["c"] else 1)
        sheet.follows("V", sheet["c"] * averages @ bread @ sheet["M"] @ bread @ averages.T)
    else:
        sheet.follows("V", sheet.get("σ̂²", 1) * averages @ bread @ averages.T)
    sheet.follows("SE(β̂)", np.sqrt(np.nan_to_num(np.diag(sheet["V"])))[:, None])
    table = [one for one in sheet.model.coefficients.values() if np.isfinite(one.estimate)]
    assert sheet["β̂"][:, 0] == pytest.approx([one.estimate for one in table], rel=1e-6)
    assert sheet["SE(β̂)"][:, 0] == pytest.approx([one.std_error for one in table], rel=1e-6, nan_ok=True)


def check_meat(sheet):
    scores, kind = sheet["S"], sheet.model.errors.kind
    if "U" in sheet:
        sheet.follows("U", dummies(sheet["C"]).T @ scores)
        sheet.follows("M", sheet["U"].T @ sheet["U"])
    elif "M₁" in sheet:
        for name, clusters in (("M₁", [1, 0]), ("M₂", [0, 1]), ("M₁₂", [100, 1])):
            sums = dummies((sheet["C"] @ clusters)[:, None]).T @ scores
            sheet.follows(name, sums.T @ sums)
        if "M₁₂" in sheet.formulas["M"]:
            sheet.follows("M", sheet["M₁"] + sheet["M₂"] - sheet["M₁₂"])
    elif sheet.model.errors.lags:
        time, unit = DATA.time.to_numpy(), DATA.unit.to_numpy()
        kernel = np.maximum(1 - np.abs(time - time[:, None]) / 2, 0)
        sheet.follows("M", scores.T @ (kernel * (unit == unit[:, None]) if kind == "newey_west" else kernel) @ scores)
    else:
        sheet.follows("M", scores.T @ scores)


@weighted
@pytest.mark.parametrize("se", [*ERRORS, "HC2", "HC3", {"cluster": "shop", "bootstrap": 99}], ids=str)
@pytest.mark.parametrize("formula", ["y ~ x", "y ~ x + z | unit", "y ~ x | unit + time"])
def test_least_squares_with_and_without_effects(formula, se, weights):
    sheet = Printed(formula, se=se, weights=weights)
    if "|" in formula:
        assert sheet["y₀"][:, 0] == pytest.approx(DATA.y)
        check_within(sheet)
    check_regression(sheet)


@weighted
@pytest.mark.parametrize("se", ERRORS[::2] + ERRORS[3:4], ids=str)
@pytest.mark.parametrize("formula", ["y ~ x | p ~ z", "y ~ 1 | unit | p ~ z + q", "y ~ 0 | p + x ~ z + q"])
def test_two_stages(formula, se, weights):
    sheet = Printed(formula, se=se, weights=weights)
    if "unit" in formula:
        check_within(sheet)
    sheet.follows("Z′Z", sheet["Z"].T @ sheet["Z"])
    sheet.follows("Z′X", sheet["Z"].T @ sheet["X"])
    sheet.follows("(Z′Z)⁻¹", np.linalg.inv(sheet["Z′Z"]))
    sheet.follows("Π", sheet["(Z′Z)⁻¹"] @ sheet["Z′X"])
    sheet.follows("X̂", sheet["Z"] @ sheet["Π"])
    check_regression(sheet, "X̂")


LAWS = {
    "logit": lambda eta: (mean := 1 / (1 + np.exp(-eta)), mean * (1 - mean), mean * (1 - mean)),
    "probit": lambda eta: (mean := stats.norm.cdf(eta), stats.norm.pdf(eta), mean * (1 - mean)),
    "poisson": lambda eta: (np.exp(eta),) * 3,
}


@weighted
@pytest.mark.parametrize("se", ["classical", "HC1", "HC3", {"cluster": "shop"}], ids=str)
@pytest.mark.parametrize("terms", ["x + z", "0 + x"])
@pytest.mark.parametrize("family", LAWS)
def test_newtons_step_and_the_maximum(family, terms, se, weights):
    sheet = Printed(f"{'count' if family == 'poisson' else 'yes'} ~ {terms}", family=family, se=se, weights=weights)
    x, y, prior = sheet["X"], sheet["y"], sheet.get("p", 1)
    mean, slope, variance = LAWS[family](x @ sheet["β₀"])
    sheet.follows("d/v", (slope / variance)[0, 0])
    sheet.follows("g", x.T @ (prior * (y - mean)) * sheet["d/v"])
    start = x.T @ (prior * x) * sheet["d²/v"]
    sheet.follows("β₁", sheet["β₀"] + np.linalg.solve(start, sheet["g"]))
    mean, slope, variance = LAWS[family](x @ sheet["β̂"])
    sheet.follows("μ", mean)
    sheet.follows("u", prior * (y - mean) * slope / variance)
    sheet.follows("w", prior * slope**2 / variance)
    assert x.T @ sheet["u"] == pytest.approx(0, abs=1e-4)
    sheet.follows("H", x.T @ (sheet["w"] * x))
    sheet.follows("H⁻¹", np.linalg.inv(sheet["H"]))
    check_covariance(sheet, x, sheet["u"], sheet["H⁻¹"])


@weighted
@pytest.mark.parametrize("se", ["classical", {"cluster": "unit"}], ids=str)
def test_poisson_with_effects_shows_its_last_step(se, weights):
    sheet = Printed("count ~ x | unit", family="poisson", se=se, weights=weights)
    sheet.follows("w", sheet.get("p", 1) * sheet["μ"])
    sheet.follows("y₀", np.log(sheet["μ"]) + sheet["t"] / sheet["μ"] - 1)
    check_within(sheet)
    check_regression(sheet)


@weighted
@pytest.mark.parametrize("se", ["classical", "HC1"])
def test_an_event_study_averages_its_cohorts(se, weights):
    sheet = Printed("y ~ event(start) | unit + time", se=se, weights=weights)
    assert sheet["A"].sum(axis=1) == pytest.approx(1)
    sheet.follows("β̂", sheet["A"] @ sheet["γ"])


def test_nearly_dependent_columns_get_more_digits():
    sheet = Printed("y ~ I(x + 100)", se="classical")
    by_hand = np.linalg.inv(sheet["X′X"]) @ sheet["X′y"]
    assert by_hand == pytest.approx(sheet["β̂"], rel=1e-3)


@pytest.mark.parametrize(
    ("model", "headings"),
    [
        ("y ~ x", ["normal equations"]),
        ("y ~ x | unit", ["normal equations", "Absorbing effects"]),
        ("y ~ x | p ~ z", ["normal equations", "Two stages"]),
        ({"formula": "yes ~ x", "family": "logit"}, ["Newton's method"]),
    ],
)
def test_the_derivation_suits_the_models(model, headings):
    text = prose(document(DATA, {"M": model}, sections=["walkthrough"]))
    every = ["normal equations", "Newton's method", "Absorbing effects", "Two stages"]
    assert [heading for heading in every if heading in text] == headings


def test_a_term_that_the_effects_absorb_is_named_and_left_out():
    sheet = Printed("y ~ x + I(unit^2) | unit", se="classical")
    assert sheet["X₀"][:, 0] == pytest.approx(DATA.x)
    check_regression(sheet)
    assert "is left out: unit²." in prose(document(DATA, "y ~ x + I(unit^2) | unit", sections=["walkthrough"]))
