import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
import yaml

FAKE_CRONTAB = """#!/bin/sh
if [ -e "$HOME/denied" ]; then echo "crontab: permission denied" >&2; exit 1; fi
if [ "$1" = - ]; then exec cat > "$HOME/crontab"; fi
if [ -e "$HOME/crontab" ]; then exec cat "$HOME/crontab"; fi
echo "no crontab for you" >&2; exit 1
"""
FAKE_SYSTEMCTL = '#!/bin/sh\necho "$@" >> "$HOME/systemctl.log"\n'
AWKWARD = "my 100% 'own' $HOME \"reports\""
THEIRS = "MAILTO=me\n\n0 1 * * * backup  # caf\xe9\n5 1 * * * reportgen by-hand.yaml\n".encode("latin-1")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """A home of its own, and programs that stand in for the system's, so that no real job is touched."""
    folder = tmp_path_factory.mktemp("home")
    for name, script in (("crontab", FAKE_CRONTAB), ("systemctl", FAKE_SYSTEMCTL)):
        (folder / "bin").mkdir(exist_ok=True)
        (folder / "bin" / name).write_text(script)
        (folder / "bin" / name).chmod(0o755)
    monkeypatch.setenv("PATH", f"{folder / 'bin'}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("HOME", str(folder))
    monkeypatch.delenv("XDG_CONFIG_HOME", raising=False)
    return folder


@pytest.fixture
def schedule(site):
    for name in ("a.yaml", "b.yaml"):
        site.config(name)
    return lambda *words, at="04:30": site.command("schedule", *words, "--at", at)


@pytest.fixture
def awkward(site):
    Path(AWKWARD).mkdir()
    site.config(f"{AWKWARD}/-50% off.yaml", data="../feed.csv")
    return f"{AWKWARD}/-50% off.yaml"


def test_the_cron_line_runs_in_a_bare_environment_from_an_awkward_path(schedule, awkward, home):
    Path(AWKWARD, "numpy.py").write_text("raise SystemExit(9)")
    line = schedule(awkward).out.splitlines()[0]
    assert line.startswith("30 4 * * * ")
    # As cron does: the first bare % ends the command, and the others lose their backslash.
    command = re.split(r"(?<!\\)%", line.split(" ", 5)[5])[0].replace("\\%", "%")
    bare = {"PATH": "/usr/bin:/bin", "HOME": str(home)}
    done = subprocess.run(["/bin/sh", "-c", command], env=bare, cwd=home, capture_output=True, check=False)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")
    assert Path(AWKWARD, "out/r.json").exists()


def test_installing_and_removing_can_be_repeated_and_leave_other_lines_alone(schedule, awkward, home):
    (home / "crontab").write_bytes(THEIRS)
    for at in ("04:30", "04:30", "05:00"):
        assert schedule(awkward, "--install", at=at).code == 0
    assert re.fullmatch(rb"0 5 \* \* \* [^\n]*\n", (home / "crontab").read_bytes().removeprefix(THEIRS))
    Path(awkward).unlink()
    assert "Removed" in schedule(awkward, "--remove").out
    assert "nothing changed" in schedule(awkward, "--remove").out
    assert (home / "crontab").read_bytes() == THEIRS


def test_a_config_that_moves_to_another_time_leaves_its_old_job(schedule, home):
    schedule("a.yaml", "b.yaml", "--install")
    schedule("a.yaml", "--install", at="06:00")
    jobs = re.findall(r"^(\d+ \d+) .* --quiet (.*) #", (home / "crontab").read_text(), re.M)
    assert jobs == [("30 4", "b.yaml"), ("0 6", "a.yaml")]


def test_a_job_that_the_user_added_to_is_still_ours(schedule, home):
    schedule("a.yaml", "--install")
    table = home / "crontab"
    table.write_text(table.read_text().replace(" cd ", " . ~/env; cd ").replace(" #", " --jobs 2 >> log #"))
    schedule("a.yaml", "--remove")
    assert table.read_text() == ""


def test_fifty_configs_fit_crons_limit_on_a_line(site, schedule, home):
    names = [f"regional-sales-report-{number}.yaml" for number in range(50)]
    for name in names:
        site.config(name)
    for _ in range(2):
        schedule(*names, "--install")
    table = (home / "crontab").read_text()
    assert max(map(len, table.splitlines())) < 1000
    assert re.findall(r"regional\S+", table) == names


def test_a_crontab_that_cannot_be_read_is_not_replaced(schedule, home):
    (home / "denied").touch()
    ran = schedule("a.yaml", "--install")
    assert ran.code == 5
    assert "crontab -l failed: crontab: permission denied" in ran.err


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd")
def test_systemd_accepts_the_units(schedule, awkward, home):
    schedule(awkward, "--with", "systemd", "--install")
    units = sorted((home / ".config/systemd/user").iterdir())
    done = subprocess.run(["systemd-analyze", "verify", *units], capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr) == (0, "")
    assert "my 100%% 'own' $$HOME \\\"reports\\\"/-50%% off.yaml" in units[0].read_text()
    assert "OnCalendar=*-*-* 04:30:00\nPersistent=true" in units[1].read_text()


def test_systemd_units_are_enabled_replaced_and_removed(schedule, home):
    folder = home / ".config/systemd/user"
    folder.mkdir(parents=True)
    (folder / "reportgen-theirs.timer").write_text("[Timer]\n")
    for at in ("04:30", "05:00"):
        schedule("a.yaml", "--with", "systemd", "--install", at=at)
    (timer,) = folder.glob("reportgen-a-*.timer")
    assert "05:00:00" in timer.read_text()
    assert (home / "systemctl.log").read_text().endswith(f"--user enable --now {timer.name}\n")
    for _ in range(2):
        assert schedule("a.yaml", "--with", "systemd", "--remove").code == 0
    assert [path.name for path in folder.iterdir()] == ["reportgen-theirs.timer"]
    assert f"--user disable --now {timer.name}" in (home / "systemctl.log").read_text().splitlines()[-2]


def test_the_workflow_keeps_history_and_uploads_the_reports(site, schedule):
    Path(".git").mkdir()
    Path("jobs").mkdir()
    site.config("jobs/r.yaml", output="out/{date}.pdf", data={"url": "${DATABASE_URL}", "query": "select 1"})
    for _ in range(2):
        schedule("jobs/r.yaml", "--with", "github", "--install")
    (file,) = Path(".github/workflows").iterdir()
    workflow = yaml.safe_load(file.read_text())
    assert workflow["on"]["schedule"] == [{"cron": "30 4 * * *"}]
    *_, restore, report, save, upload = workflow["jobs"]["report"]["steps"]
    assert report == {
        "run": "python -P -m reportgen --quiet jobs/r.yaml",
        "env": {"DATABASE_URL": "${{ secrets.DATABASE_URL }}"},
    }
    assert restore["with"]["path"] == save["with"]["path"] == "jobs/.reportgen/r.yaml"
    assert upload["with"]["path"] == "jobs/out/*.pdf"
    assert str(site.folder) not in file.read_text()
    schedule("jobs/r.yaml", "--with", "github", "--remove")
    assert not file.exists()


@pytest.mark.parametrize("scheduler", ["cron", "systemd", "github"])
def test_variables_are_named_and_their_values_never_written(site, schedule, monkeypatch, scheduler):
    monkeypatch.setenv("SMTP_URL", "smtp://me:hush@127.0.0.1")
    monkeypatch.setenv("DB", "hush")
    email = {"to": "a@example.org", "from": "b@example.org", "server": "${SMTP_URL}"}
    site.config(data={"url": "sqlite:///${DB}", "query": "select 1"}, email=email)
    printed = schedule("r.yaml", "--with", scheduler).out
    assert "# The job needs these environment variables: DB, SMTP_URL." in printed
    assert "hush" not in printed


def test_a_bad_time_a_bad_config_and_a_line_break_are_refused(site, schedule, home):
    assert schedule("a.yaml", "--install", at="24:00").code == 2
    assert schedule("gone.yaml", "--install").code == 2
    site.config("two\nlines.yaml")
    assert schedule("two\nlines.yaml", "--install").code == 2
    assert not (home / "crontab").exists()


@pytest.mark.parametrize(
    ("url", "needed"),
    [("postgresql://me:${PASSWORD}@db/x", True), ("${DATABASE_URL}", True), ("sqlite:///x.db", False)],
)
def test_a_workflow_installs_the_postgresql_driver_where_the_config_may_need_it(site, url, needed):
    site.config(data={"url": url, "query": "select 1"})
    text = site.command("schedule", "r.yaml", "--at", "04:30", "--with", "github").out
    assert (
        any("[postgresql]" in step.get("run", "") for step in yaml.safe_load(text)["jobs"]["report"]["steps"]) == needed
    )
    assert "60 days" in text
