"""After a kill, a full disk or a bad feed, the last good report stands and the next run works."""

import datetime
import json
import os
import signal
from pathlib import Path

import pytest

from reportgen.nightly import status

STATUS = Path(".reportgen/r.yaml/status.json")
# Stops with the new report drafted but not yet in place, and says so.
STALL = """
import pathlib, time
real = pathlib.Path.replace
def stall(draft, target):
    if target.name == "r.json":
        pathlib.Path("stalled").touch()
        time.sleep(600)
    return real(draft, target)
pathlib.Path.replace = stall
"""


@pytest.fixture
def nightly(site):
    site.config(history=5, require={"min_rows": 20, "max_dropped": 0.1, "fresh": {"column": "day", "days": 2}})
    assert site.run().code == 0
    site.feed(slope=7)
    return site


def test_a_run_locks_others_out_until_it_is_killed(nightly):
    process = nightly.start("r.yaml", "--as-of", "2026-03-02", before=STALL)
    nightly.wait_until(Path("stalled").exists)
    ran = nightly.run(day=2)
    assert ran.code == 75
    assert "in progress" in ran.err
    assert nightly.command("status", "r.yaml").out.startswith("running")
    process.send_signal(signal.SIGKILL)
    process.wait()
    assert nightly.slope() == 2.5
    ran = nightly.command("status", "r.yaml")
    assert (ran.code, ran.out.split()[0]) == (4, "killed")
    assert nightly.run(day=2).code == 0
    assert nightly.slope() == 7.5
    assert nightly.files() == ["r.json"]


def test_a_full_disk_leaves_the_last_good_report(nightly):
    limit = (
        "import resource, sys; sys.dont_write_bytecode = True; resource.setrlimit(resource.RLIMIT_FSIZE, (900, 900))"
    )
    ran = nightly.spawn("r.yaml", "--as-of", "2026-03-02", before=limit)
    assert ran.code == 5
    assert "could not write it" in ran.err
    assert (nightly.files(), nightly.slope()) == (["r.json"], 2.5)
    assert nightly.run(day=3).code == 0
    assert round(nightly.json()["changes"]["M"]["x"]["previous"], 1) == 2.5


@pytest.mark.parametrize(
    ("spoil", "code", "reason"),
    [
        (lambda lines: lines[:3], 4, "can use 2 rows of feed.csv, and needs 20"),
        (lambda lines: lines[:41] + ["," + line.partition(",")[2] for line in lines[41:]], 4, "drops 40 of the 80"),
        (lambda lines: lines[:1] + ["," + line.partition(",")[2] for line in lines[1:]], 4, "can use 0 rows"),
        (lambda lines: [line.replace("2026-03-01", "2026-02-27") for line in lines], 4, "3 days before 2026-03-02"),
        (lambda lines: [], 3, "feed.csv"),
    ],
)
def test_a_bad_feed_stops_the_run_with_its_reason(nightly, spoil, code, reason):
    Path("feed.csv").write_text("\n".join(spoil(Path("feed.csv").read_text().splitlines())))
    ran = nightly.run(day=2)
    assert (ran.code, nightly.slope()) == (code, 2.5)
    assert reason in ran.err
    assert "Traceback" not in ran.err
    shown = nightly.command("status", "r.yaml", "--quiet")
    assert shown.code == code
    assert reason in shown.err
    nightly.feed(slope=7)
    assert nightly.run(day=3).code == nightly.command("status", "r.yaml").code == 0


def test_outputs_have_ordinary_permissions(site):
    site.config()
    before = os.umask(0o027)
    try:
        site.run()
    finally:
        os.umask(before)
    assert Path("out/r.json").stat().st_mode & 0o777 == 0o640


def test_an_old_draft_of_another_date_is_cleared_and_a_new_one_is_not(nightly):
    old, new = (Path(f"out/.r-{day}.json.reportgen-0123456789ab") for day in ("old", "new"))
    old.touch()
    new.touch()
    os.utime(old, (0, 0))
    nightly.run()
    assert (old.exists(), new.exists()) == (False, True)


def test_status_is_silent_when_quiet_and_well(nightly):
    ran = nightly.command("status", "r.yaml", "--quiet")
    assert (ran.code, ran.out, ran.err) == (0, "", "")


@pytest.mark.parametrize(("hours", "word", "code"), [(25, "ok", 0), (27, "overdue", 4)])
def test_a_run_is_overdue_after_a_day_and_a_little(nightly, monkeypatch, hours, word, code):
    monkeypatch.setattr(status, "now", lambda: datetime.datetime.now(datetime.UTC) + datetime.timedelta(hours=hours))
    ran = nightly.command("status", "r.yaml")
    assert (ran.out.split()[0], ran.code) == (word, code)


def test_status_fails_for_a_config_that_never_ran(nightly):
    nightly.config("new.yaml")
    ran = nightly.command("status", "r.yaml", "new.yaml")
    assert ran.code == 4
    assert [line[:10].strip() for line in ran.out.splitlines()] == ["ok", "never run"]


def test_a_config_broken_by_an_edit_shows_as_failed(nightly):
    Path("r.yaml").write_text("models: [")
    assert nightly.run().code == nightly.command("status", "r.yaml").code == 2


def test_a_one_off_run_does_not_hide_a_failed_night(nightly):
    assert nightly.run(day=9).code == 4
    assert nightly.run("r.yaml", "-o", "mine.json").code == 0
    assert nightly.command("status", "r.yaml").code == 4


@pytest.mark.parametrize("record", [STATUS, Path(".reportgen/r.yaml/history/2026-03-01.json")])
def test_a_record_in_a_newer_format_is_refused_and_kept(nightly, record):
    record.write_text(newer := json.dumps({"format": 99}))
    ran = nightly.run(day=2)
    assert ran.code == 2
    assert "a newer reportgen wrote this" in ran.err
    assert record.read_text() == newer


def test_a_damaged_status_does_not_stop_the_next_run(nightly):
    STATUS.write_text("{")
    assert "damaged" in nightly.command("status", "r.yaml").err
    assert nightly.run(day=2).code == nightly.command("status", "r.yaml").code == 0


def test_a_folder_that_can_keep_no_record_still_gives_a_report(site):
    # Unlike a folder's permissions, this stops root too.
    Path(".reportgen").touch()
    site.config()
    assert site.run().code == 0
    site.config(history=3)
    assert site.run("r.yaml", "-o", "elsewhere/r.json").code == 0
    ran = site.run()
    assert ran.code == 5
    assert "could not keep the record" in ran.err


def test_text_where_history_holds_an_estimate_is_damage(nightly):
    record = Path(".reportgen/r.yaml/history/2026-03-01.json")
    stored = json.loads(record.read_text())
    stored["reports"][""]["models"]["M"]["terms"]["x"]["estimate"] = "2.5"
    record.write_text(json.dumps(stored))
    ran = nightly.run(day=2)
    assert (ran.code, ran.err) == (5, f"{record}: this record is damaged. Delete it, and run again.\n")


@pytest.mark.parametrize(("output", "jobs", "code"), [("r.pdf", "1", 5), ("r.pdf", "2", 5), ("r.json", "2", 0)])
def test_a_full_temporary_folder_gives_no_traceback(site, output, jobs, code):
    full = """
import os, tempfile
tempfile.tempdir = os.path.abspath("full")
def refusing(real):
    def call(path, *arguments, **options):
        if str(path).startswith(tempfile.tempdir):
            raise OSError(28, "No space left on device")
        return real(path, *arguments, **options)
    return call
os.mkdir, os.open = refusing(os.mkdir), refusing(os.open)
"""
    site.config(output=output, by="g")
    ran = site.spawn("r.yaml", "--jobs", jobs, before=full)
    assert (ran.code, "Traceback" in ran.err, "TMPDIR" in ran.err) == (code, False, bool(code))
