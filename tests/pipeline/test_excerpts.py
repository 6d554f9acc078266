"""Outputs with `only`: one table or figure."""

import numpy as np
import pandas as pd
import pytest
from reading import document, flat, needs, pdf_text

from reportgen import ReportError, analysis, build
from reportgen.config.output import FIGURE_ITEMS, TABLE_ITEMS
from reportgen.config.spec import Section

MODELS = {"A": "y ~ x", "B": "y ~ x + z"}


def read(site, name):
    return (site.folder / name).read_text(encoding="utf-8")


@pytest.fixture
def fitted(monkeypatch):
    """The names of the models that get fitted."""
    names, real = [], analysis.fit_model
    monkeypatch.setattr(analysis, "fit_model", lambda spec, model: names.append(model.name) or real(spec, model))
    return names


@pytest.mark.parametrize("suffix", ["tex", "md", "txt", "html"])
def test_a_table_alone_has_its_source_once_and_no_number(site, suffix):
    site.config(models=MODELS, source="Our survey", title="Whole report")
    assert site.run("r.yaml", "--only", "models", "-o", f"t.{suffix}").code == 0
    text = read(site, f"t.{suffix}")
    assert text.count("Our survey") == 1
    assert not any(word in text for word in ("Table 1", "Whole report", "Nested"))


@needs("pdftotext")
def test_a_picture_names_its_source_whole_however_long(site):
    source = "The $national$ survey of households and of firms, " * 4 + "end"
    site.config(source=source, output={"path": "f.pdf", "only": "qq"})
    assert site.run().code == 0
    assert source in flat(pdf_text(site.folder / "f.pdf"))


@pytest.mark.parametrize(
    ("words", "models"),
    [
        (["descriptives"], []),
        (["correlation"], []),
        (["tests"], ["B"]),
        (["coefficients", "--model", "A"], ["A"]),
        (["models"], ["A", "B"]),
    ],
)
def test_only_the_models_that_it_needs_are_fitted(site, fitted, words, models):
    site.config(models=MODELS)
    assert site.run("r.yaml", "-o", "t.md", "-o", "t.tex", "--only", *words).code == 0
    assert fitted == models


def test_what_the_report_holds_is_not_computed_again(site, fitted):
    site.config(models=MODELS, output=["r.json", {"path": "t.md", "only": "models"}])
    assert (site.run().code, fitted) == (0, ["A", "B"])


@pytest.mark.parametrize(
    ("name", "suffix"),
    [("coefficients", "md"), ("tests", "md"), ("descriptives", "md"), ("qq", "svg"), ("scatter", "svg")],
)
def test_it_is_the_same_with_or_without_the_report_beside_it(site, name, suffix):
    sections, table = ["descriptives", "scatter", "models", "diagnostics"], {"groups": {"Both": ["A", "B"]}}
    output = ["r.html", {"path": f"a.{suffix}", "only": name}]
    site.config(models=MODELS, sections=sections, table=table, output=output)
    assert site.run().code == site.run("r.yaml", "--only", name, "-o", f"b.{suffix}").code == 0
    assert read(site, f"a.{suffix}") == read(site, f"b.{suffix}")


def test_a_model_alone_needs_none_of_those_it_is_compared_or_grouped_with(site):
    output = ["r.json", *({"path": f"c.{suffix}", "only": "coefficients", "model": "A"} for suffix in ("md", "svg"))]
    site.config(models=MODELS, table={"groups": {"Both": ["A", "B"]}}, output=output)
    assert site.run().code == 0
    assert [line.split("|")[1].strip() for line in read(site, "c.md").splitlines()[4:6]] == ["Intercept", "x"]
    assert "| z" not in read(site, "c.md")


def test_what_the_sections_leave_out_can_be_had_and_stays_out_of_the_report(site):
    site.config(models=MODELS, output=["r.json", {"path": "f.svg", "only": "dfbetas", "model": "A"}])
    assert site.run().code == 0
    assert "<svg" in read(site, "f.svg")
    assert "influence" not in site.json("r.json")["models"]["A"]


def test_one_model_alone_keeps_the_common_rows(tmp_path):
    frame = pd.DataFrame({"y": [1, 3, 2, 5, 4, 9], "x": range(6), "z": [1, 0, 0, 1, 1, np.nan]})
    output = {"path": tmp_path / "c.csv", "only": "coefficients", "model": "A"}
    build({"models": MODELS, "sample": "common"}, frame, output)
    assert pd.read_csv(tmp_path / "c.csv").estimate.tolist() == pytest.approx([1.4, 0.8])


@pytest.mark.parametrize(
    ("output", "message"),
    [
        ({"path": "t.tex", "only": "modles"}, 'Did you mean "models"'),
        ({"path": "t.png", "only": "models"}, "End it with one of: .pdf, .html, .tex"),
        ({"path": "t.tex", "only": "qq"}, "End it with one of: .pdf, .svg, .png"),
        ({"path": "t.json", "only": "models"}, "cannot go in"),
        ("t.png", "Name it with `only`"),
        ({"path": "t.png", "only": "qq", "model": "C"}, 'no model "C"'),
        ({"path": "t.png", "only": "roc"}, "needs a logit or probit model"),
        ({"path": "t.png", "only": "event"}, "event()"),
        ({"path": "t.csv", "only": "predictions"}, "`predict`"),
        ({"path": "t.tex", "only": "models", "model": "A"}, "belongs to no one model"),
    ],
)
def test_what_cannot_work_is_refused_before_the_data_are_read(site, output, message):
    site.config(data="absent.csv", models=MODELS, output=["r.pdf", output])
    ran = site.command("check", "r.yaml")
    assert ran.code == 2
    assert message in ran.err
    assert ran.err.startswith("r.yaml:10: output:")


def test_nothing_to_show_is_an_error_that_check_finds_too(site):
    site.config(variables=["y"], output=["out/r.json", {"path": "out/c.png", "only": "correlation"}])
    for ran in (site.run(), site.command("check", "r.yaml")):
        assert ran.code == 2
        assert "two numeric columns" in ran.err
    assert site.files() == []


def test_only_without_a_file_replaces_no_report(site):
    site.config(output="r.pdf")
    assert site.run("r.yaml", "--only", "qq").code == 0
    assert [path.name for path in site.folder.glob("*.pdf")] == ["r-qq.pdf"]


def test_groups_dates_and_retention_apply_to_each_kind(site):
    output = [{"path": "out/t-{date}.html", "only": "models"}, "out/r-{date}.html", "out/rows-{date}.csv"]
    site.config(by="g", history=1, output=output)
    assert [site.run(day=day).code for day in (1, 2)] == [0, 0]
    assert [name for name in site.files() if "North" in name] == [
        "r-2026-03-02-North.html",
        "rows-2026-03-02-North.csv",
        "t-2026-03-02-North.html",
    ]
    index = read(site, "out/index.html")
    assert index.index("r-2026-03-02-North") < index.index("t-2026-03-02-North") < index.index("HTML (models)")
    assert pd.read_csv("out/rows-2026-03-02-South.csv").row.tolist() == list(range(41, 81))


def test_python_takes_outputs_as_a_config_does(site):
    site.config()
    build("r.yaml", output=[{"path": "t.md", "only": "descriptives"}, "s.json"])
    assert "Median" in read(site, "t.md")
    with pytest.raises(ReportError, match='Did you mean "only"'):
        build("r.yaml", output={"path": "t.md", "onyl": "models"})


def test_every_table_and_figure_of_a_report_can_be_named():
    random = np.random.default_rng(0)
    unit, year = np.divmod(np.arange(120), 6)
    frame = dict(zip("yxz", random.normal(size=(3, 120)), strict=True))
    frame |= {"unit": unit, "year": year, "g": random.choice(list("abc"), 120), "start": np.where(unit % 2, 3, np.nan)}
    full = {"hypotheses": ["x = 0"], "predict": [{"x": 1, "g": "a"}], "effects": True, "select": ["both_aic"]}
    full |= {"estimates": {"Twice": "2 * x"}, "scenarios": {"More": {"x": "x + 1"}}}
    models = {
        "A": "y ~ x",
        "B": {"formula": "y ~ x + g", **full},
        "IV": "y ~ 1 | x ~ z",
        "Logit": {"formula": "I(y > 0) ~ x", "family": "logit"},
        "Event": "y ~ event(start) | unit + year",
    }
    sections = [name for name in Section.__args__ if name != "walkthrough"]
    everything = {"models": "all", "figures": "all"}
    made = document(
        frame, models, figures=True, sections=sections, diagnostics=everything, data={"panel": "unit", "time": "year"}
    )
    assert {table.name for table in made.tables} - set(TABLE_ITEMS) == set()
    assert {figure.name for figure in made.figures} - set(FIGURE_ITEMS) == set()
