import dataclasses
import datetime
import html
import math
import re
import shutil
import sqlite3
from pathlib import Path

import pytest

import reportgen
from reportgen.config.keys import key
from reportgen.config.load import load_spec
from reportgen.config.model import Model
from reportgen.nightly.history.differences import Move
from reportgen.nightly.history.settings import model_settings
from reportgen.nightly.history.snapshot import Term

HISTORY = ".reportgen/r.yaml/history"
EXAMPLE = Path(__file__).parents[2] / "configs" / "nightly.yaml"


def opening(name="out/r.html"):
    """The text of the report's first section."""
    section = re.search(r"<section id=.*?</section>", Path(name).read_text(encoding="utf-8"), re.S)[0]
    assert section.startswith('<section id="changes"')
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", section)).split())


def previous(site, name="out/r.json"):
    return round(site.json(name)["changes"]["M"]["x"]["previous"], 1)


def test_the_first_run_says_that_there_is_nothing_to_compare(site):
    site.config(history=3, output=["out/r.json", "out/r.html"])
    site.run()
    assert site.json()["changes"] == {}
    assert "first run on record" in opening()


def test_the_report_opens_with_rows_shifts_signs_and_a_plot(site):
    site.config(history=3, output=["out/r.json", "out/r.html"])
    site.feed(groups=["A"])
    site.run()
    before = site.json()["models"]["M"]["coefficients"]["x"]
    site.feed(slope=-2, rows=50, groups=["A"])
    site.run(day=2)
    now = site.json()["models"]["M"]["coefficients"]["x"]["estimate"]
    assert site.json()["changes"]["M"]["x"] == {"previous": before["estimate"], "current": now}
    said = opening()
    assert "of 1 March 2026. The data hold 50 rows, 10 more than then." in said
    assert f"moved by {(before['estimate'] - now) / before['std_error']:.0f} standard errors" in said
    assert "Its sign flipped." in said
    assert "Estimates over time" in said


def test_a_verdict_that_flips_is_told(site):
    site.config(history=3, output="out/r.html", models={"M": "y ~ x"})
    for day, curve in ((1, 0), (2, 1)):
        rows = (f"{x + curve * x * x + x * 7 % 5},{x}" for x in range(40))
        Path("feed.csv").write_text("\n".join(["y,x", *rows]))
        site.run(day=day)
    assert re.search("RESET test went from “No evidence against” to “Rejected”", opening())


@pytest.mark.parametrize(("se", "is_told"), [("classical", True), ({"cluster": "g"}, False)])
def test_a_rejection_that_the_report_calls_inconclusive_is_no_change(site, se, is_told):
    site.config(history=3, output="out/r.html", models={"M": {"formula": "y ~ x", "se": se}})
    for day, power in ((1, 1), (2, 9)):
        rows = (f"{x + (math.sin(x * x) + math.sin(7 * x * x)) ** power},{x},{x % 10}" for x in range(60))
        Path("feed.csv").write_text("\n".join(["y,x,g", *rows]))
        site.run(day=day)
    assert ("Shapiro–Wilk test went from “No evidence against” to “Rejected”" in opening()) == is_told


def test_a_changed_model_is_told_and_not_plotted_with_the_old(site):
    site.config(history=3, output=["out/r.json", "out/r.html"])
    site.run()
    site.config(history=3, output=["out/r.json", "out/r.html"], models={"M": "y ~ x"})
    site.run(day=2)
    assert "itself changed: its formula went from “y ~ x + z” to “y ~ x”" in opening()
    assert "over time" not in opening()
    assert site.json()["changes"]["M"]["z"]["current"] is None


def test_an_estimate_without_an_error_is_remembered_and_drawn(site):
    site.config(history=3, output="out/r.html", models={"M": "y ~ x + I(2 * x)"}, by="g")
    Path("feed.csv").write_text("y,x,g\n1,1,a\n2,2,a\n3,3,a\n4,4,a\n")
    assert site.run().code == site.run(day=2).code == 0
    assert "No estimate moved" in opening("out/r-a.html")


@pytest.mark.parametrize("keep", [1, 5])
def test_running_a_date_again_replaces_it(site, keep):
    site.config(history=keep)
    for day, slope in ((1, 1), (2, 5), (2, 8)):
        site.feed(slope=slope)
        site.run(day=day)
    assert previous(site) == 1.5
    assert site.files(HISTORY) == ["2026-03-01.json", "2026-03-02.json"]
    site.run(day=3)
    assert previous(site) == 8.5


def test_each_group_is_compared_with_its_own_last_good_run(site):
    site.config(history=5, by="g")
    site.run()
    site.feed(slope=6, groups=["North"])
    site.run(day=2)
    site.feed(slope=9)
    site.run(day=3)
    assert (previous(site, "out/r-North.json"), previous(site, "out/r-South.json")) == (6, 3)


def test_a_group_that_loses_all_its_rows_falls_short_of_min_rows_for_one_date(site):
    site.config(history=5, by="g", require={"min_rows": 10})
    site.run()
    site.feed(slope=6, groups=["North"])
    ran = site.run(day=2)
    assert (ran.code, site.command("status", "r.yaml").code, site.slope("out/r-North.json")) == (4, 4, 6)
    assert "g = 'South'" in ran.err
    assert "1 report written, 1 failed." in ran.out
    assert "could not make the report for South" in Path("out/index.html").read_text(encoding="utf-8")
    assert site.run(day=3).code == 0


def test_groups_of_another_column_are_not_missed(site):
    for day, by in enumerate(("g", "day"), 1):
        site.config(history=5, by=by, require={"min_rows": 10})
        assert site.run(day=day).code == 0


def test_retention_deletes_only_our_own_unchanged_dated_files(site):
    site.config(history=2, output=["out/{date}.json", "out/latest.json"])
    Path("out").mkdir()
    Path("out/2026-02-01.json").write_text("a stranger's")
    site.run(day=1)
    Path("out/2026-03-01.json").write_text("annotated")
    for day in (2, 3, 4):
        site.run(day=day)
    assert site.files() == ["2026-02-01.json", "2026-03-01.json", "2026-03-03.json", "2026-03-04.json", "latest.json"]


def test_retention_waits_for_a_wholly_good_run_and_takes_dated_folders(site):
    site.config(history=1, by="g", output="out/{date}/{group}.json")
    site.run(day=1)
    Path("out/2026-03-02/South.json").mkdir(parents=True)
    assert site.run(day=2).code == 5
    assert site.files() == ["2026-03-01", "2026-03-02"]
    Path("out/2026-03-02/South.json").rmdir()
    site.run(day=3)
    assert site.files() == ["2026-03-03"]


def test_running_an_old_date_deletes_neither_it_nor_the_newest(site):
    site.config(history=1, output="out/{date}.json")
    site.run(day=9)
    site.run(day=2)
    assert site.files() == ["2026-03-02.json", "2026-03-09.json"]
    assert site.json("out/2026-03-02.json")["changes"] == {}


def test_a_copy_of_the_folder_does_not_delete_from_the_original(site, tmp_path_factory):
    site.config(history=1, output="out/{date}.json")
    site.run()
    copy = shutil.copytree(site.folder, tmp_path_factory.mktemp("copy") / "site")
    site.run(copy / "r.yaml", day=2)
    assert (site.files(), site.files(copy / "out")) == (["2026-03-01.json"], ["2026-03-02.json"])


def test_other_data_are_compared_with_the_record_but_never_enter_it(site):
    site.config(history=1, output="out/{date}.json")
    site.run()
    site.feed(slope=9, name="trial.csv")
    ran = site.run("r.yaml", "--data", "trial.csv", day=2)
    assert "records nothing" in ran.out
    assert previous(site, "out/trial/2026-03-02.json") == 2.5
    assert (site.files(HISTORY), site.files()) == (["2026-03-01.json"], ["2026-03-01.json", "trial"])


@pytest.mark.parametrize(
    "keys", [{"output": "out/{date}.json"}, {"output": "out/{group}/r.json", "by": "g", "history": 2}]
)
def test_a_trial_of_other_data_replaces_nothing_of_the_scheduled_run(site, keys):
    site.config(**keys)
    site.run()
    nights = {path: path.read_bytes() for path in Path("out").rglob("*.*")}
    site.feed(slope=9, name="trial.csv")
    assert site.run("r.yaml", "--data", "trial.csv").code == 0
    assert {path: path.read_bytes() for path in nights} == nights
    assert len(list(Path("out/trial").rglob("*.*"))) == len(nights)


def test_other_data_keep_their_output_where_there_is_no_scheduled_run_to_protect(site):
    site.config()
    site.run()
    site.feed(slope=9, name="trial.csv")
    site.run("r.yaml", "--data", "trial.csv")
    assert site.slope() == 9.5


def test_a_trial_never_takes_the_place_of_a_night_even_with_no_record_or_from_python(site):
    site.config(output="out/{date}.json")
    site.run()
    shutil.rmtree(".reportgen")
    site.feed(slope=9, name="trial.csv")
    site.run("r.yaml", "--data", "trial.csv")
    reportgen.build("r.yaml", "trial.csv", as_of=datetime.date(2026, 3, 2))
    assert (site.slope("out/2026-03-01.json"), site.files()) == (2.5, ["2026-03-01.json", "trial"])
    assert site.files("out/trial") == ["2026-03-01.json", "2026-03-02.json"]


def test_an_estimate_that_has_no_p_value_has_not_ceased_to_be_clear():
    clear, undefined = (Term("slope", 2, 0.1, p_value, 1.8, 2.2) for p_value in (0.001, math.nan))
    assert Move("M", "x", clear, undefined).flags(threshold=1, confidence=0.95) == []
    assert Move("M", "x", clear, dataclasses.replace(clear, p_value=0.2)).flags(1, 0.95) == ["lost"]


@pytest.fixture
def released(site):
    """What version 0.1.0 left after running en.yaml and es.yaml on the 1st and the 2nd."""
    shutil.copytree(Path(__file__).with_name("format1"), ".", dirs_exist_ok=True)
    Path("state").rename(".reportgen")
    return site


def test_a_history_of_version_0_1_shows_no_change_and_all_its_dates(released):
    assert released.run("en.yaml", "-o", "r.html", "-o", "r.json", day=3).code == 0
    said = opening("r.html")
    assert "No estimate moved" in said
    assert "comparable" not in said
    assert "defined otherwise" not in said
    for name, model in released.json("out/2026-03-02.json")["models"].items():
        remembered = {term: change["previous"] for term, change in released.json("r.json")["changes"][name].items()}
        assert remembered == {term: one["estimate"] for term, one in model["coefficients"].items()}


def test_a_spanish_history_of_version_0_1_goes_on_in_any_language(released):
    assert released.run("es.yaml", day=3).code == 0
    assert "Tipo: b (referencia:" in opening("out/es-North.html")
    assert "comparable" not in opening("out/es-North.html")
    assert "Tipo" not in Path(".reportgen/es.yaml/history/2026-03-03.json").read_text()
    Path("es.yaml").write_text(Path("es.yaml").read_text().replace("language: es", "").replace("HC1", "HC3"))
    assert released.run("es.yaml", day=3).code == 0
    assert "Tipo: b (reference:" in opening("out/es-North.html")
    assert "its standard errors went from “HC1” to “HC3”" in opening("out/es-North.html")


def test_a_change_in_how_the_data_are_read_is_told(site):
    for day, missing in ((1, "NA"), (2, "-99")):
        site.config(history=3, output="out/r.html", data={"path": "feed.csv", "missing": [missing]})
        site.run(day=day)
    assert "The setting data.missing of “M” went from “NA” to “-99”" in opening()


def test_a_derived_column_changes_only_the_models_that_rest_on_it(site):
    for day, power in ((1, 2), (2, 3)):
        data = {"path": "feed.csv", "derive": {"p": f"z ^ {power}", "q": "P + 1"}}
        site.config(history=3, output="out/r.html", data=data, models={"Uses": "y ~ x + q", "M": "y ~ x"})
        site.run(day=day)
    assert re.findall("The setting .*? to “.*?”", opening()) == [
        "The setting data.derive.p of “Uses” went from “z ^ 2” to “z ^ 3”"
    ]


def test_a_new_key_of_a_model_counts_once_it_is_set():
    later = dataclasses.make_dataclass("Later", [("shrink", float, key("", 0.0))], bases=(Model,), frozen=True)
    spec = load_spec({"data": "d.csv", "models": {"M": {"formula": "y ~ x", "effects": True}}})
    unset, chosen = (
        model_settings(dataclasses.replace(spec, models={"M": later(spec.models["M"].formula, shrink=value)}), "M")
        for value in (0.0, 0.5)
    )
    assert unset == model_settings(spec, "M")
    assert chosen == unset | {"shrink": "0.5"}


def test_a_run_with_its_own_output_adds_a_date_but_replaces_and_deletes_nothing(site):
    site.config(history=1, output="out/{date}.json")
    site.run()
    for day, slope in ((1, 4), (2, 6)):
        site.feed(slope=slope)
        site.run("r.yaml", "-o", "mine/{date}.json", day=day)
    assert (previous(site, "mine/2026-03-02.json"), site.files()) == (2.5, ["2026-03-01.json"])
    for day in (3, 4):
        site.run(day=day)
    assert site.files("mine") == ["2026-03-01.json", "2026-03-02.json"]


def test_a_month_with_a_stale_night_and_a_broken_night(site):
    database = sqlite3.connect("feed.db", isolation_level=None)
    database.execute("create table sales (day, y, x)")
    site.config(
        data={"url": "sqlite:///feed.db", "query": "select * from sales where day <= :as_of"},
        models={"M": "y ~ x"},
        output="out/{date}.json",
        history=10,
        require={"fresh": {"column": "day", "days": 0}},
    )
    codes = {}
    for day in range(1, 31):
        rows = [(f"2026-03-{day:02}", day * x + x * 7 % 5, x) for x in range(10 * (day != 11))]
        database.executemany("insert into sales values (?, ?, ?)", rows)
        if day == 25:
            database.execute("alter table sales rename to gone")
        codes[day] = site.run(day=day).code
        if day == 25:
            database.execute("alter table gone rename to sales")
    database.close()
    assert {day: code for day, code in codes.items() if code} == {11: 4, 25: 3}
    assert site.files() == [f"2026-03-{day}.json" for day in range(20, 31) if day != 25]
    last_good = site.json("out/2026-03-24.json")["models"]["M"]["coefficients"]["x"]["estimate"]
    assert site.json("out/2026-03-26.json")["changes"]["M"]["x"]["previous"] == last_good


@pytest.mark.parametrize("date", ["1999-12-31", "2026-03-01", "2040-02-29"])
def test_the_example_runs_on_any_date(site, date):
    shutil.copy(EXAMPLE, "nightly.yaml")
    assert site.command("nightly.yaml", "--as-of", date, "-o", "r.json").code == 0
    assert 2 * 0.9 < site.json("r.json")["models"]["Time"]["coefficients"]["km"]["estimate"] < 3 * 1.1
