"""The wild cluster bootstrap, against refitting to every pattern of signs."""

import hashlib
import itertools

import numpy as np
import pandas as pd
import pytest
from stats.panel_cases import DATA, fit, values

from reportgen.stats.covariance.bootstrap import signs

SE = {"cluster": "region", "bootstrap": 999}


def refitted(sets, weights, value):
    """The p-value of x = value, by the definition, with a dummy for each level."""
    root = np.sqrt(DATA[weights].to_numpy()) if weights else np.ones(len(DATA))
    dummies = [pd.get_dummies(DATA[name], dtype=float) for name in sets]
    design = np.column_stack([DATA.x, DATA.p, np.ones(len(DATA)), *dummies]) * root[:, None]
    y, clusters = (DATA.y - value * DATA.x).to_numpy() * root, pd.get_dummies(DATA.region, dtype=float).to_numpy()
    null = design[:, 1:] @ np.linalg.pinv(design[:, 1:], rcond=1e-10) @ y
    draws = null + np.array(list(itertools.product([1, -1], repeat=8))) @ clusters.T * (y - null)
    solver = np.linalg.pinv(design, rcond=1e-10)
    scores = (draws - draws @ solver.T @ design.T) * solver[0] @ clusters
    t = np.abs(draws @ solver[0]) / np.linalg.norm(scores, axis=1)
    return np.mean(t >= t[0] * (1 - 1e-9))


@pytest.mark.parametrize("weights", [None, "w"])
@pytest.mark.parametrize("sets", [[], ["id"], ["shop"], ["id", "year"], ["id", "year", "shop"], ["shop", "year"]])
def test_the_p_values_and_the_interval_equal_refitting(sets, weights):
    formula = f"y ~ x + p | {' + '.join(sets)}" if sets else "y ~ x + p"
    model = fit(formula, se=SE, weights=weights, hypotheses=["x = 0.9", "2 * x = 2.2"], effects=True)
    row = model["coefficients"]["x"]
    assert row["p_value"] == model["effects"]["x"]["p_value"] == refitted(sets, weights, 0)
    assert [test["p_value"] for test in model["hypotheses"]] == [refitted(sets, weights, at) for at in (0.9, 1.1)]
    for end, outwards in ((row["conf_low"], -1e-6), (row["conf_high"], 1e-6)):
        assert refitted(sets, weights, end + outwards) < 0.05 <= refitted(sets, weights, end - outwards)


def test_the_standard_errors_stay_the_clustered_ones():
    plain, drawn = fit("y ~ x", se={"cluster": "region"}), fit("y ~ x", se=SE)
    assert values(drawn, "std_error") == pytest.approx(values(plain, "std_error"))
    assert drawn["errors"]["draws"] == 256


def test_five_clusters_reject_nothing():
    row = fit("y ~ x", DATA[DATA.region < "f"], se=SE)["coefficients"]["x"]
    assert row["p_value"] >= 2 / 32
    assert row["conf_low"] is row["conf_high"] is None


def test_the_signs_are_the_bits_of_a_hash():
    drawn = np.vstack(list(signs(30_000, 99)))
    bits = int.from_bytes(hashlib.shake_128((98).to_bytes(8, "little")).digest(5), "little")
    assert drawn.shape == (99, 30_000)
    assert drawn[98, :40].tolist() == [2 * (bits >> place & 1) - 1 for place in range(40)]
