import html
import re
import shutil
from pathlib import Path

import pytest


def shown(name="out/index.html"):
    body = Path(name).read_text(encoding="utf-8").partition("<main")[2]
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", body)).split())


def test_when_every_group_fails_the_index_says_why_and_links_nothing(site):
    site.config(by="g", require={"min_rows": 30})
    site.run()
    site.feed(rows=5)
    assert site.run(site.folder / "r.yaml", day=2).code == 4
    assert shown().count("can use 5 rows") == 2
    assert "JSON" not in shown()
    assert str(site.folder) not in shown()


def test_when_the_data_cannot_be_read_the_index_says_so_and_remembers_its_groups(site):
    site.config(by="g")
    site.run()
    Path("feed.csv").unlink()
    assert site.run(day=2).code == 3
    assert "could make no report: feed.csv: there is no such file" in shown()
    assert "JSON" not in shown()
    site.feed(groups=["North"])
    assert "South" in site.run(day=3).err


@pytest.mark.parametrize("options", [[], ["-o", "out/r.json"]])
def test_a_group_that_vanishes_is_named_for_as_long_as_its_old_file_stays(site, options):
    site.config(by="g")
    site.run("r.yaml", *options)
    site.feed(groups=["North"])
    for day in (2, 3):
        ran = site.run("r.yaml", "--quiet", *options, day=day)
        assert ran.code == 0
        assert "g = 'South': r.yaml:" in ran.err
        assert "no rows since the run of 2026-03-02" in ran.err
        assert "No rows since the run of 2 March 2026" in shown()
    Path("out/r-South.json").unlink()
    assert site.run("r.yaml", "--quiet", *options, day=4).err == ""
    assert "South" not in shown()


@pytest.mark.parametrize("keys", [{}, {"history": 3}])
def test_a_group_is_missed_in_dated_folders_too_on_the_first_date(site, keys):
    site.config(by="g", output="out [1]/{date}/r.json", **keys)
    site.run()
    site.feed(groups=["North"])
    assert "South" in site.run(day=4).err
    assert "South had a report" in shown("out [1]/2026-03-04/index.html")
    assert site.run(day=5).err == ""


def test_history_remembers_the_groups_on_a_machine_that_keeps_no_outputs(site):
    site.config(by="g", history=3)
    site.run()
    shutil.rmtree("out")
    site.feed(groups=["North"])
    assert "South" in site.run(day=2).err


def test_when_the_config_cannot_be_read_the_index_says_so_unless_the_run_is_by_hand(site):
    site.config(by="g", language="es")
    site.run()
    Path("r.yaml").write_text("models: [")
    assert site.run("r.yaml", "-o", "mine.json").code == site.run("r.yaml", "--data", "feed.csv").code == 2
    assert "JSON" in shown()
    for day in (2, 3):
        assert site.run(site.folder / "r.yaml", day=day).code == 2
        assert f"{day} de marzo" in Path("out/index.html").read_text(encoding="utf-8")
        assert "r.yaml:1: this is not valid YAML" in shown()
        assert "JSON" not in shown()


def test_the_estimates_are_set_as_in_the_table_of_models(site):
    site.config(by="g", table={"under": "interval", "digits": 2}, output=["out/r.json", "out/r.html"])
    site.run()
    slope = site.json("out/r-South.json")["models"]["M"]["coefficients"]["x"]
    interval = f"[{slope['conf_low']:.2f},{slope['conf_high']:.2f}]"
    for page in ("out/index.html", "out/r-South.html"):
        assert interval in shown(page).replace(" ", "")
    assert "95% confidence intervals are in brackets" in shown()


def test_the_plot_has_each_name_whole_as_text_and_each_point_in_its_place(site):
    names = ["The Autonomous Community of the Principality of Asturias and its neighbours", "北京"]
    site.feed(groups=names)
    site.config(by="g", models={"M": "y ~ x + z"})
    site.run()
    panel = Path("out/index.html").read_text(encoding="utf-8").split("<b>x</b>")[1].split("<b>z</b>")[0]
    assert re.findall(r"<span>(.+)</span>", panel) == names
    ticks = [float(tick) for tick in re.findall(r">([\d.]+)</text>", panel)]
    points = [ticks[-1] * float(place) / 100 for place in re.findall(r'cx="([\d.]+)%"', panel)]
    assert (ticks[0], points) == (0, pytest.approx([2, 3], abs=0.05))


def test_each_report_has_its_own_tab_title_and_a_link_back(site):
    site.config(by="g", title="Sales", output="out/{group}/r.html")
    site.run()
    page = Path("out/South/r.html").read_text(encoding="utf-8")
    assert "<title>South · Sales</title>" in page
    assert 'href="../index.html"' in page


def test_a_logit_shows_its_pseudo_r_squared(site):
    site.config(
        by="g",
        data={"path": "feed.csv", "derive": {"high": "y > 5"}},
        models={"M": {"formula": "high ~ z", "family": "logit"}},
    )
    site.run()
    assert f"North 40 {site.json('out/r-North.json')['models']['M']['fit']['pseudo_r_squared']:.3f}" in shown()
    assert "pseudo" in shown().lower()


def test_a_poisson_model_of_amounts_shows_no_pseudo_r_squared_as_it_depends_on_their_unit(site):
    site.config(by="g", models={"M": {"formula": "I(abs(y) / 7) ~ x", "family": "poisson"}})
    site.run()
    assert "North 40 — JSON" in shown()


def test_the_focus_is_compared_first(site):
    site.config(by="g", focus="z")
    site.run()
    assert re.findall("<b>(.)</b>", Path("out/index.html").read_text(encoding="utf-8")) == ["z", "x"]


def test_the_groups_on_a_page_of_version_0_1_are_remembered(site):
    site.config(by="g")
    site.run()
    owner = re.search('<meta name="reportgen-owner".*', Path("out/index.html").read_text(encoding="utf-8"))[0]
    # The rows as that version wrote them.
    rows = (f'<tr>\n<td>{name}</td>\n<td class="count">40</td>\n</tr>' for name in ("North", "R&amp;D", "South"))
    Path("out/index.html").write_text("\n".join([owner, *rows]))
    assert re.findall("g = '(.*?)'", site.run(day=2).err) == ["R&D"]
