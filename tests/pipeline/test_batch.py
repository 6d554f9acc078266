import os
import pickle
import re
import subprocess
from pathlib import Path
from urllib.parse import unquote

import pytest

from reportgen.config.load import load_spec
from reportgen.pipeline import jobs
from reportgen.pipeline.execution.dispatch import Dispatcher
from reportgen.pipeline.jobs import without_secrets


def test_a_single_report_prints_its_table_and_its_path(site):
    site.config(output="out/r.txt")
    ran = site.run()
    assert ran.code == 0
    assert "Intercept" in ran.out
    assert ran.out.endswith(f"Wrote {Path('out/r.txt')}\n")


def test_a_quiet_good_run_prints_nothing(site):
    site.config(by="g", history=3)
    site.config("s.yaml", output="s.json")
    ran = site.run("r.yaml", "s.yaml", "--quiet")
    assert (ran.code, ran.out, ran.err) == (0, "", "")


def test_one_failure_does_not_stop_the_other_configs(site):
    site.config("a.yaml", data="gone.csv")
    Path("b.yaml").write_text("models: [")
    site.config("c.yaml", output="out/c.json")
    ran = site.run("a.yaml", "b.yaml", "c.yaml")
    assert ran.code == 2
    assert site.files() == ["c.json"]
    assert "a.yaml: gone.csv: there is no such file" in ran.err
    assert [line.split()[0] for line in ran.out.splitlines()[:3]] == ["FAILED", "FAILED", "ok"]
    assert ran.out.endswith("1 report written, 2 failed.\n")


def test_a_bug_in_one_report_shows_its_traceback_and_spares_the_rest(site, monkeypatch):
    real = jobs.results_of
    monkeypatch.setattr(jobs, "results_of", lambda job, figures: 1 / 0 if job.group == "North" else real(job, figures))
    site.config(by="g")
    ran = site.run()
    assert ran.code == 1
    assert "Traceback" in ran.err
    assert "ZeroDivisionError" in ran.err
    assert site.files() == ["index.html", "r-South.json"]


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_no_report_gets_the_numbers_or_figures_of_another(site, method):
    site.feed(groups="ABCDE")
    site.config(by="g", output=["out/{group}.json", "out/{group}.html"])
    site.config("s.yaml", output="out/all.json")
    ran = site.spawn("r.yaml", "s.yaml", "--jobs", "2", "--as-of", "2026-03-01", REPORTGEN_START_METHOD=method)
    assert ran.code == 0, ran.err
    assert [site.slope(f"out/{group}.json") for group in "ABCDE"] == [2, 3, 4, 5, 6]
    spread = {name: Path("out", name).read_bytes() for name in site.files()}
    site.run("r.yaml", "s.yaml")
    assert spread == {name: Path("out", name).read_bytes() for name in site.files()}


def test_many_groups_travel_in_a_bounded_number_of_batches_and_each_keeps_its_own_numbers(site, monkeypatch):
    real, sizes = Dispatcher._submit, []
    monkeypatch.setattr(Dispatcher, "_submit", lambda self, batch: sizes.append(len(batch)) or real(self, batch))
    monkeypatch.setattr("reportgen.pipeline.run._MOST_BATCHES", 3)
    site.feed(groups="ABCDEFG")
    site.config(by="g", output="out/{group}.json")
    assert site.run().code == 0
    assert sizes == [3, 3, 1]
    assert [site.slope(f"out/{group}.json") for group in "ABCDEFG"] == list(range(2, 9))


def test_one_job_starts_no_process_and_loads_nothing_unused(site):
    site.config(output="r.html")
    unused = "{'multiprocessing.context', 'smtplib', 'distributed', 'weasyprint'}"
    before = f"import atexit, sys; atexit.register(lambda: print({unused} & set(sys.modules)))"
    assert site.spawn("r.yaml", "--jobs", "1", "--quiet", before=before).out == "set()\n"


@pytest.mark.parametrize(("output", "unused"), [("r.json", "report|nightly"), ("r.html", "nightly")])
def test_a_plain_run_imports_only_what_its_output_needs(site, output, unused):
    site.config(output=output)
    ran = site.spawn("r.yaml", before="import atexit, sys; atexit.register(lambda: print(*sys.modules))")
    assert " reportgen.analysis " in ran.out
    assert re.findall(rf" (?:reportgen\.(?:{unused})|smtplib|concurrent\.futures\.process)\b\S*", ran.out) == []


def test_the_output_folder_is_listed_as_often_for_many_groups_as_for_few(site, monkeypatch):
    real, listings = os.scandir, []
    monkeypatch.setattr(os, "scandir", lambda path: listings.append(path) or real(path))
    site.config(by="g")
    site.run()
    counts = []
    for groups in ("AB", "ABCDEFGHIJ"):
        site.feed(groups=groups)
        listings.clear()
        site.run()
        counts.append(len(listings))
    assert counts[0] == counts[1]


def test_the_helper_for_a_pdf_starts_before_anything_heavy_is_imported(site):
    site.config(output="r.pdf", title="Tonight")
    heavy = "{'numpy', 'pyarrow', 'scipy', 'matplotlib', 'filelock'}"
    before = f"import os, sys; os.register_at_fork(before=lambda: print({heavy} & set(sys.modules), flush=True))"
    ran = site.spawn("r.yaml", "--jobs", "2", "--quiet", before=before, REPORTGEN_START_METHOD="fork")
    assert (ran.code, ran.out) == (0, "set()\n")
    assert "Tonight" in subprocess.check_output(["pdftotext", "r.pdf", "-"], text=True)


def test_the_index_links_each_group_and_compares_their_estimates(site):
    groups = ["New York", "new_york", "../up", "<b>&", "index", "CON", "São Paulo", "a#b?"]
    site.feed(groups=groups)
    site.config(by="g", output="out/{group}.json")
    assert site.run().code == 0
    page = Path("out/index.html").read_text(encoding="utf-8")
    targets = [f"out/{unquote(address)}" for address in re.findall(r'<a href="([^"]+)">JSON', page)]
    assert {site.json(target)["data"]["group"]: site.slope(target) for target in targets} == {
        group: 2 + number for number, group in enumerate(groups)
    }
    assert len({name.casefold() for name in site.files()}) == len(groups) + 1
    assert "&lt;b&gt;&amp;" in page
    assert "<b>&" not in page
    for target in targets:
        assert f"{site.json(target)['models']['M']['coefficients']['x']['estimate']:.3f}" in page


def test_a_group_that_fails_is_named_in_the_index_and_keeps_its_last_report(site):
    site.config(by="g", require={"min_rows": 30})
    site.run()
    lines = Path("feed.csv").read_text().splitlines()
    Path("feed.csv").write_text("\n".join(lines[:-20]))
    ran = site.run(day=2)
    assert ran.code == 4
    assert "g = 'South'" in ran.err
    assert site.json("out/r-South.json")["data"]["rows"] == 40
    page = Path("out/index.html").read_text(encoding="utf-8")
    assert "could not make the report for South" in page
    assert "r-South.json" not in page


def test_rows_without_a_group_are_reported(site):
    site.feed(groups=["North", ""])
    site.config(by="g")
    assert '40 rows have no "g" (empty, NA or the like)' in site.run("r.yaml", "--quiet").err
    assert "40 rows have no value of g" in Path("out/index.html").read_text(encoding="utf-8")
    assert '40 rows have no "g"' in site.command("check", "r.yaml").out


def test_an_index_never_replaces_a_strangers_page_or_another_configs_index(site):
    site.config(by="g", title="First")
    site.config("s.yaml", by="g", title="Second", output="out/s.json")
    for _ in range(2):
        assert site.run("r.yaml").code == site.run("s.yaml").code == 0
    assert "First" in Path("out/index.html").read_text(encoding="utf-8")
    assert "Second" in Path("out/index-s.html").read_text(encoding="utf-8")
    Path("out/index-s.html").write_text("mine")
    ran = site.run("s.yaml")
    assert ran.code == 5
    assert "both taken" in ran.err
    assert Path("out/index-s.html").read_text() == "mine"


def test_the_index_stands_above_folders_named_for_groups(site):
    site.config(by="g", output="out/{date}/{group}/r.json")
    site.run()
    assert site.files("out/2026-03-01") == ["North", "South", "index.html"]


@pytest.mark.parametrize("command", [[], ["check"]])
def test_two_configs_cannot_share_an_output_even_in_another_case(site, command):
    site.config("a.yaml", output="out/Same.json")
    site.config("b.yaml", output="out/same.json")
    ran = site.command(*command, "a.yaml", "b.yaml", *([] if command else ["--jobs", "1"]))
    assert ran.code == 2
    assert "already an output of a.yaml" in ran.err


def test_an_output_cannot_replace_another_configs_data(site):
    site.feed(name="feed.txt")
    site.config("a.yaml", output="feed.txt")
    site.config("b.yaml", data="feed.txt")
    assert "is an input of b.yaml" in site.run("a.yaml", "b.yaml").err
    assert Path("feed.txt").read_text().startswith("y,x")


def test_a_config_named_twice_runs_once(site):
    site.config()
    assert site.run("r.yaml", site.folder / "r.yaml").code == 0


def test_check_covers_gates_and_mail_and_writes_nothing(site, monkeypatch):
    site.config(by="g", history=2)
    assert "groups: 2" in site.command("check", "r.yaml").out
    site.config(by="g", require={"min_rows": 41})
    assert site.command("check", "r.yaml").code == 4
    monkeypatch.delenv("NO_SUCH_URL", raising=False)
    email = {"to": "a@example.org", "from": "b@example.org", "server": "${NO_SUCH_URL}"}
    site.config(email=email)
    assert "NO_SUCH_URL is not set" in site.command("check", "r.yaml").err
    site.config(email=email | {"when": "change"})
    assert "Add history" in site.command("check", "r.yaml").err
    assert site.files(".") == ["feed.csv", "r.yaml"]


@pytest.mark.parametrize("command", [["r.yaml"], ["check", "r.yaml"]])
def test_what_only_a_fit_finds_stops_check_too_and_counts_against_require(site, command):
    Path("feed.csv").write_text("y,x,z\n" + "".join(f"{int(n >= 10)},{n},{int(n >= 15)}\n" for n in range(20)))
    site.config(models={"M": {"formula": "y ~ x", "family": "logit"}})
    assert site.command(*command).code == 3
    # z predicts five rows perfectly, and the fit sets them aside.
    site.config(models={"M": {"formula": "y ~ z", "family": "logit"}}, require={"min_rows": 20})
    assert "can use 15 rows" in site.command(*command).err


def test_a_job_carries_no_address_of_a_database():
    source = {"url": "postgresql://me:hush@host/db", "query": "select 1"}
    spec = load_spec({"data": source | {"join": source | {"key": "k"}}, "models": {"M": "y ~ x"}})
    assert b"hush" not in pickle.dumps(without_secrets(spec))


@pytest.mark.parametrize("words", [["chek", "r.yaml"], ["r.yaml", "check"], ["r.yaml", "out.pdf"]])
def test_a_stray_word_on_the_command_line_runs_nothing(site, words):
    site.config()
    with pytest.raises(SystemExit, match="2"):
        site.run(*words)
    assert site.files() == []


def test_outputs_that_lack_their_brackets_are_refused(site):
    site.config(output="a.pdf, a.html")
    assert "brackets" in site.run().err
