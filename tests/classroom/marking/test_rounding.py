"""Work that is rounded to the precision asked, at any step, keeps its marks. The steps are the textbook's, in NumPy."""

import random
from dataclasses import replace

import numpy as np
import pytest
from classroom.pupils import BASIC, FURTHER, NEW_ROW, STEPS, Desk, by_statsmodels, config, figures, flat
from scipy import stats

from reportgen.config.assignment import Credit

TOPICS = [*BASIC, *FURTHER, *STEPS]


def honest_work(x, y, precision, chance):
    """Each step is carried on whole or rounded, at random, and by whichever of its usual formulas."""
    (n, k), written = x.shape, {}

    def step(name, *ways):
        value = np.array(chance.choice(ways))
        written[name] = figures(value, precision)
        return chance.choice([value, written[name]])

    xtx, xty = step("xtx", x.T @ x), step("xty", x.T @ y)
    inverse = step("xtx_inverse", np.linalg.inv(xtx))
    b = step("coefficients", inverse @ xty)
    fitted = step("fitted", x @ b)
    residuals = step("residuals", y - fitted)
    rss = step("rss", residuals @ residuals, y @ y - b @ xty)
    sigma2 = step("sigma2", rss / (n - k))
    covariance = step("covariance", sigma2 * inverse)
    errors = step("std_errors", np.sqrt(np.diag(covariance)))
    tss = step("tss", ((y - y.mean()) ** 2).sum())
    ess = step("ess", ((fitted - y.mean()) ** 2).sum(), tss - rss)
    r_squared = step("r_squared", ess / tss, 1 - rss / tss)
    step("adj_r_squared", 1 - (1 - r_squared) * (n - 1) / (n - k))
    step("t_statistics", b / errors)
    step("f_statistic", r_squared / (k - 1) / (1 - r_squared) * (n - k), ess / (k - 1) / sigma2)
    step("confidence_interval", b[:, None] + np.outer(errors, [-1, 1]) * stats.t.ppf(0.975, n - k))
    step("prediction", np.array([1, *NEW_ROW.values()]) @ b)
    scaled = residuals**2 / np.mean(residuals**2)
    step("breusch_pagan", np.corrcoef(scaled, fitted)[0, 1] ** 2 * n * scaled.var() / 2)
    return {name: value for name, value in flat(written).items() if np.isfinite(value)}


@pytest.mark.parametrize("seed", range(40))
def test_work_rounded_to_the_precision_asked_at_any_step_keeps_its_marks(seed):
    chance = random.Random(seed)
    precision, asked = chance.choice([3, 4, 4, 5]), chance.sample(TOPICS, chance.choice([1, 3, 6, 12, len(TOPICS)]))
    settings = config(asked)
    settings["assignment"]["precision"] = precision
    desk = Desk(settings, str(seed))
    # Rounding is no slip, so it must not depend on the credit for follow-through.
    desk.homework = replace(desk.homework, credit=Credit(follows=0))
    for _ in range(4):
        with np.errstate(invalid="ignore"):
            rows = honest_work(desk.x, desk.y, precision, chance)
        assert {name: why for name, why in desk.lost(rows).items() if why != "blank"} == {}, (precision, asked)


@pytest.mark.parametrize("topic", ["coefficients", "std_errors", "t_statistics"])
def test_wrong_numbers_do_not_pass_for_the_rounding_of_steps_that_were_not_asked(topic):
    desk, chance = Desk(config([topic])), random.Random(topic)
    right = {name: by_statsmodels(desk.x, desk.y)[name] for name in desk.homework.box_names}
    for name in [*right] * 5:
        wrong = right[name] * (1 + chance.choice([-1, 1]) * chance.uniform(0.01, 0.2))
        assert set(desk.lost({box: figures(value, 4) for box, value in (right | {name: wrong}).items()})) == {name}
