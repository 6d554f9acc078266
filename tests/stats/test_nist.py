"""The eleven linear regressions of NIST's Statistical Reference Datasets, which are in the public domain.

The files in nist/ are NIST's own, each with its certified values.
"""

import re
from pathlib import Path

import numpy as np
import pytest
from stats.cases import field, model

DIGITS = {"Filip": 7, "Longley": 12, "Norris": 12, "NoInt1": 13, "NoInt2": 13, "Pontius": 12}
DIGITS |= {f"Wampler{number}": 12 for number in range(1, 6)}


def certified(pattern, text):
    return np.array(re.findall(pattern, text, re.MULTILINE), float)


@pytest.mark.parametrize("name", DIGITS)
def test_the_fit_has_nists_certified_digits(name):
    text = (Path(__file__).with_name("nist") / f"{name}.dat").read_text()
    header, *lines = text.rpartition("Data:")[2].strip().splitlines()
    data = dict(zip(header.split(), np.loadtxt(lines).T, strict=True))
    numbers, estimates, errors = certified(r"^ +B(\d+) +(\S+) +(\S+)", text).T
    terms = "." if len(data) > 2 else " + ".join(f"I(x^{power:.0f})" for power in numbers if power)
    found = model(data, f"y ~ {int(0 in numbers)} + {terms}", {"sections": ["models"]})
    tolerance = 10.0 ** -DIGITS[name]
    np.testing.assert_allclose(field(found.coefficients, "estimate"), estimates, rtol=tolerance)
    np.testing.assert_allclose(field(found.coefficients, "std_error"), errors, rtol=tolerance)
    np.testing.assert_allclose(found.fit.sigma, certified(r"Standard Deviation +([\d.]\S+)", text), rtol=tolerance)
    np.testing.assert_allclose(found.fit.r_squared, certified(r"R-Squared +(\S+)", text), rtol=tolerance)
    if not found.fit.exact:
        statistic = certified(r"^Regression +\S+ +\S+ +\S+ +(\S+)", text)
        np.testing.assert_allclose(found.fit.f_statistic, statistic, rtol=10 * tolerance)
