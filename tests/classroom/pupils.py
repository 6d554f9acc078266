"""Simulated students. They see only data.csv, and use statsmodels or plain NumPy, never reportgen's statistics."""

import csv
import datetime
import decimal
import io
from pathlib import Path
from unittest import mock

import numpy as np
import pandas as pd
import statsmodels.api as sm
import yaml
from scipy import stats
from statsmodels.stats.outliers_influence import variance_inflation_factor

from reportgen.classroom.issuing.assign import prepare
from reportgen.classroom.issuing.keys import make_key
from reportgen.classroom.marking.answers import Answers
from reportgen.classroom.marking.marks import mark
from reportgen.classroom.spreadsheets import to_csv
from reportgen.cli.main import run
from reportgen.config.load import load_spec

ROOT = Path(__file__).parents[2]
STATES = ROOT / "examples" / "homework" / "states.csv"
FORMULA = "murder ~ poverty + urban"
BASIC = ["xtx", "xty", "xtx_inverse", "coefficients", "sigma2", "std_errors", "r_squared"]
FURTHER = ["t_statistics", "f_statistic", "confidence_interval", "prediction", "vif", "breusch_pagan"]
STEPS = ["fitted", "residuals", "rss", "covariance", "tss", "ess", "adj_r_squared"]
NEW_ROW = {"poverty": 15, "urban": 60}
NUMBERS = {
    **dict.fromkeys(["0,00125", ".00125", "1.25e-3", "1,25E-03", "1.25x10-3", "1.25×10⁻³", "1,25 x 10^-3"], 0.00125),
    **dict.fromkeys(["1.25*10**(-3)", "1/800", "0.125%", "+0.00125", " 0.00125 ", "０．００１２５"], 0.00125),
    **dict.fromkeys(["1,250", "1.250", "1 250", "1'250.0", "1.250,00", "1.25×10³", "$1,250", "R$ 1.250,0"], 1250),
    **dict.fromkeys(["−3", "-3.", "– 3", "-6/2"], -3),
    **dict.fromkeys(["0,,288", "1.2.3", "1,23,4", "1/0", "1/0,0", "1 or 2", "1e", "1.25x103", "--3", "-", "%"]),
    **dict.fromkeys(["nan", "inf", "1 2", "(3)", "3-", "0x10", "1_000", "٣", "<0.001", "1" * 101]),
}
"""What people type, and its value: None where it is no number. The page and the marker are both held to it."""


def config(questions=BASIC, **changes):
    model = {"formula": FORMULA, "predict": [NEW_ROW]}
    return {"data": str(STATES), "models": {"M": model}, "assignment": {"rows": 12, "questions": questions}} | changes


def assign(folder, settings, roster, *more):
    """Runs the command, with the assignment in folder/hw. `roster` is the file's text."""
    (folder / "hw.yaml").write_text(yaml.safe_dump(settings, sort_keys=False), encoding="utf-8")
    (folder / "roster.csv").write_text(roster, encoding="utf-8")
    paths = [folder / "hw.yaml", "--roster", folder / "roster.csv", "-o", folder / "hw"]
    # A fixed secret, so that every run of the tests draws the same samples.
    with mock.patch("secrets.token_hex", return_value="5ec2e7" * 10):
        return run(["assign", *map(str, paths), "--quiet", *(more or ("--jobs", "1"))])


def grade(folder, submissions, *more, jobs=1):
    return run(["grade", str(folder / "hw"), str(submissions), "--quiet", "--jobs", str(jobs), *more])


def table(path, **options):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file, **options))


def scores(folder):
    return {row["id"]: float(row["score"]) if row["score"] else None for row in table(folder / "hw/teacher/grades.csv")}


def data_of(folder, student):
    frame = pd.read_csv(folder / "hw" / "students" / student / "data.csv")
    return sm.add_constant(frame[["poverty", "urban"]].to_numpy(float)), frame["murder"].to_numpy(float)


def flat(steps):
    """Matrices to the rows of answers.csv."""
    rows = {}
    for name, values in steps.items():
        for index, value in np.ndenumerate(values):
            rows[name + (f"[{','.join(str(at + 1) for at in index)}]" if index else "")] = value
    return rows


def by_statsmodels(x, y):
    fit = sm.OLS(y, x).fit()
    auxiliary = sm.OLS(fit.resid**2 / np.mean(fit.resid**2), sm.add_constant(fit.fittedvalues)).fit()
    steps = {
        "xtx": x.T @ x,
        "xty": x.T @ y,
        "xtx_inverse": fit.normalized_cov_params,
        "coefficients": fit.params,
        "fitted": fit.fittedvalues,
        "residuals": fit.resid,
        "rss": fit.ssr,
        "sigma2": fit.scale,
        "covariance": fit.cov_params(),
        "std_errors": fit.bse,
        "tss": fit.centered_tss,
        "ess": fit.ess,
        "r_squared": fit.rsquared,
        "adj_r_squared": fit.rsquared_adj,
        "t_statistics": fit.tvalues,
        "f_statistic": fit.fvalue,
        "confidence_interval": fit.conf_int(),
        "prediction": fit.predict([1, *NEW_ROW.values()])[0],
        "breusch_pagan": auxiliary.ess / 2,
    }
    rows = flat(steps) | {f"vif[{at + 1}]": variance_inflation_factor(x, at) for at in (1, 2)}
    return rows | {"breusch_pagan_reject": "yes" if stats.chi2.sf(auxiliary.ess / 2, 1) < 0.05 else "no"}


def figures(values, count):
    """Rounded as people do, with halves away from zero."""
    context = decimal.Context(count, decimal.ROUND_HALF_UP)
    return np.vectorize(lambda value: float(context.create_decimal(f"{value:.{max(count, 12)}g}")))(values)


def by_hand(x, y, *, write=17, carry=17, shortcut=False, explained=True, **slips):
    """The tutorial's steps. Each is written to `write` figures, and carried on with `carry`.

    `slips` maps a step to a function that spoils it. `shortcut` takes RSS as y'y − b'X'y, and `explained` takes R² as
    ESS / TSS, not 1 − RSS / TSS.
    """
    (n, k), steps = x.shape, {}

    def step(name, value):
        value = figures(slips.get(name, np.asarray)(np.array(value)), carry)
        steps[name] = figures(value, write)
        return value

    xtx, xty = step("xtx", x.T @ x), step("xty", x.T @ y)
    inverse = step("xtx_inverse", np.linalg.inv(xtx))
    b = step("coefficients", inverse @ xty)
    rss = slips.get("rss", float)(y @ y - b @ xty if shortcut else ((y - x @ b) ** 2).sum())
    sigma2 = step("sigma2", rss / (n - k))
    errors = step("std_errors", np.sqrt(np.abs(sigma2 * np.diag(inverse))))
    tss = ((y - y.mean()) ** 2).sum()
    r_squared = step("r_squared", ((x @ b - y.mean()) ** 2).sum() / tss if explained else 1 - rss / tss)
    step("t_statistics", b / errors)
    step("f_statistic", r_squared / (k - 1) / (1 - r_squared) * (n - k))
    step("confidence_interval", b[:, None] + np.outer(errors, [-1, 1]) * stats.t.ppf(0.975, n - k))
    step("prediction", np.array([1, *NEW_ROW.values()])[-k:] @ b)
    return flat(steps)


def times(factor, *index):
    """A slip that scales one entry, or all."""

    def spoil(values):
        values[index] *= factor
        return values

    return spoil


def as_csv(rows, separator=",", decimal="."):
    file = io.StringIO()
    lines = [(name, str(value).replace(".", decimal)) for name, value in rows.items()]
    csv.writer(file, delimiter=separator).writerows([("question", "answer"), *lines])
    return file.getvalue()


def asked(folder, student, rows):
    """Those of the rows that the student's answers.csv has."""
    names = [row["question"] for row in table(folder / "hw" / "students" / student / "answers.csv")]
    return {name: rows.get(name, "") for name in names}


class Desk:
    def __init__(self, settings, student="1"):
        _, self.population, self.homework = prepare(load_spec(settings), datetime.date.today())
        sample = self.population.draw("secret", student, self.homework.questions)
        self.key = make_key(sample, self.homework.questions)
        self.data = pd.read_csv(io.BytesIO(to_csv(sample.csv_rows)))
        self.x, self.y = np.array(self.key.x), np.ravel(self.key.y)

    def mark(self, rows):
        return mark(self.homework, self.key, Answers({name: str(value) for name, value in rows.items()}))

    def lost(self, rows):
        """The reason for each answer that earned nothing."""
        return {name: one.reason for name, one in self.mark(rows).marks.items() if not one.points}
