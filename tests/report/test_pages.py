"""The PDF and the HTML as they come out."""

import io
import json
import logging
import re
import subprocess
import time

import matplotlib
import numpy as np
import pandas as pd
import pikepdf
import pytest
from PIL import Image
from reading import ROOT, flat, needs, pdf_text

from reportgen import build
from reportgen.config.output import FORMATS

PENGUINS = ROOT / "configs" / "penguins.yaml"
SMALL = {"data": {"values": {"y": [2, 4, 5, 4, 5, 7], "x": [1, 2, 3, 4, 5, 6]}}, "models": {"M": "y ~ x"}}


@needs("pdftotext")
@pytest.mark.parametrize(
    ("config", "printed"),
    [
        (
            "regresion-por-matrices",
            ["0,5540924", "−0,6763586", "36,04042", "5,148631", "0,9962662", "0,3144", "0,6576"],
        ),
        (
            "regressao-linear-matrizes",
            ["29,04852", "1,319131", "7,202301", "−26,15969", "X3 = 1 − X2", "não estimável"],
        ),
    ],
)
def test_the_tutorials_reports_print_the_tutorials_numbers(tmp_path, caplog, config, printed):
    with caplog.at_level(logging.WARNING):
        build(ROOT / "configs" / f"{config}.yaml", output=tmp_path / "r.pdf")
    text = flat(pdf_text(tmp_path / "r.pdf", "-raw"))
    assert [number for number in printed if number not in text] == []
    assert not re.search(r"\b(the|and|with|Table|Figure|nan)\b", text)
    assert caplog.messages == []


@needs("pdftotext")
def test_the_pdf_has_bookmarks_and_a_running_header(tmp_path):
    build(PENGUINS, output=tmp_path / "r.pdf")
    with pikepdf.open(tmp_path / "r.pdf") as pdf, pdf.open_outline() as outline:
        assert [flat(item.title) for item in outline.root[0].children][:2] == ["Findings", "1 Descriptive statistics"]
    assert pdf_text(tmp_path / "r.pdf", "-f", "3", "-l", "3").startswith("What makes a penguin heavy?")


@needs("pdftotext")
def test_many_models_variables_and_levels_stay_within_the_margins(tmp_path):
    random = np.random.default_rng(0)
    names = [f"quite_a_long_name_of_a_variable_{number}" for number in range(25)]
    data = pd.DataFrame(random.normal(size=(240, 26)) * np.logspace(-6, 9, 26), columns=["y", *names])
    data["town"] = [f"{'Llanfairpwllgwyngyll' * 4}{row % 60}" for row in range(240)]
    models = {f"Model {n}": f"y ~ {names[n]} + {names[n + 12]}" for n in range(11)} | {"Towns": "y ~ town"}
    build({"models": models, "variables": "all", "paper": "Letter"}, data, tmp_path / "r.pdf")
    subprocess.run(["pdftoppm", "-gray", "-r", "72", tmp_path / "r.pdf", tmp_path / "page"], check=True)
    pages = np.array([Image.open(file) for file in tmp_path.glob("page*")])
    # The margins are 66 points. Ink is checked, as pdftotext can only guess the size of a figure's letters.
    assert pages[:, :, :65].min() == pages[:, :, 612 - 65 :].min() == 255
    assert "Towns" in pdf_text(tmp_path / "r.pdf")


@needs("pdftotext")
def test_users_text_stays_text_in_pages_and_figures(tmp_path):
    label, title = r"$5 to $\frac_a^", "<b>bold</b> & {{ 7*7 }}"
    build(SMALL | {"title": title, "labels": {"x": label}}, output=[tmp_path / "r.pdf", tmp_path / "r.html"])
    assert title in pdf_text(tmp_path / "r.pdf")
    assert label in pdf_text(tmp_path / "r.pdf").splitlines()
    assert "&lt;b&gt;bold&lt;/b&gt; &amp; {{ 7*7 }}" in (tmp_path / "r.html").read_text(encoding="utf-8")


def test_the_same_input_gives_the_same_bytes_whatever_the_callers_settings(tmp_path):
    build(SMALL, output=[tmp_path / f"a{suffix}" for suffix in FORMATS])
    # Zip files stamp the time to two seconds.
    time.sleep(2)
    with matplotlib.rc_context({"lines.linestyle": ":", "savefig.bbox": "tight", "text.usetex": True}):
        before = dict(matplotlib.rcParams)
        build(SMALL, output=[tmp_path / f"b{suffix}" for suffix in FORMATS])
        assert dict(matplotlib.rcParams) == before
    assert [s for s in FORMATS if (tmp_path / f"a{s}").read_bytes() != (tmp_path / f"b{s}").read_bytes()] == []


@needs("pdftotext")
def test_many_rows_give_a_small_pdf_that_still_labels_the_extreme_row(tmp_path):
    random = np.random.default_rng(3)
    data = pd.DataFrame(random.normal(size=(60_000, 2)), columns=["y", "x"]).assign(who="someone")
    data.loc[41_233, ["y", "who"]] = 40, "Zebedee"
    config = {"data": {"row_label": "who"}, "models": {"M": "y ~ x"}, "diagnostics": {"figures": "all"}}
    build(config, data, tmp_path / "r.pdf")
    assert (tmp_path / "r.pdf").stat().st_size < 600_000
    assert pdf_text(tmp_path / "r.pdf").splitlines().count("Zebedee") >= 10


def test_results_show_their_table_in_a_notebook_and_at_a_prompt():
    results = build({"models": {"<M>": "y ~ x"}}, pd.DataFrame(SMALL["data"]["values"]))
    # R: lm(y ~ x) has the slope 0.7714286.
    assert re.search(r"<table.*&lt;M&gt;.*0\.771\*", results._repr_html_(), re.S)
    assert "0.771*" in repr(results)
    assert json.load(io.StringIO(results.to_json()))["format"] == 1
