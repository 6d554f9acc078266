"""The command, as a process."""

import os
import shutil
import subprocess
import sys
import zipfile

import pytest
from reading import ROOT, needs, pdf_text

from reportgen import __version__

CONFIG = "data: d.csv\nmodels: {M: y ~ x}\n"


@pytest.fixture
def run(tmp_path):
    (tmp_path / "d.csv").write_text("y,x\n2,1\n4,2\n5,3\n4,4\n5,5\n7,6\n")
    (tmp_path / "c.yaml").write_text(CONFIG)

    def run(*words, flags=(), **environment):
        command = [sys.executable, *flags, "-m", "reportgen", *words]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, env=os.environ | environment)

    return run


def imported(result):
    return {line.split("|")[-1].strip().split(".")[0] for line in result.stderr.splitlines()}


def test_a_run_prints_the_table_and_writes_a_pdf_beside_the_config(run, tmp_path):
    result = run("c.yaml")
    # R: lm(y ~ x) has the slope 0.7714286.
    assert (result.returncode, "0.771*" in result.stdout, "c.pdf" in result.stdout) == (0, True, True)
    assert (tmp_path / "c.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_run_leaves_no_temporary_file(run, tmp_path, jobs):
    (tmp_path / "scratch").mkdir()
    assert run("c.yaml", "--jobs", jobs, TMPDIR=str(tmp_path / "scratch")).returncode == 0
    assert list((tmp_path / "scratch").iterdir()) == []


def test_the_bytes_do_not_depend_on_the_processes(run, tmp_path):
    (tmp_path / "c.yaml").write_text(CONFIG + "diagnostics: {figures: all}")
    run("c.yaml", "-o", "one.pdf", "--jobs", "1", PYTHONHASHSEED="1")
    run("c.yaml", "-o", "three.pdf", "--jobs", "3", PYTHONHASHSEED="2", REPORTGEN_START_METHOD="spawn")
    assert (tmp_path / "one.pdf").read_bytes() == (tmp_path / "three.pdf").read_bytes()


@pytest.mark.parametrize("flag", ["--help", "--version"])
def test_help_and_version_load_no_library(run, flag):
    result = run(flag, flags=["-X", "importtime"])
    assert ("usage: reportgen" if flag == "--help" else __version__) in result.stdout
    assert not imported(result) & {"numpy", "yaml", "jinja2"}


def test_json_loads_nothing_that_draws(run):
    loaded = imported(run("c.yaml", "-o", "r.json", flags=["-X", "importtime"]))
    assert "numpy" in loaded
    assert not loaded & {"matplotlib", "weasyprint", "pandas", "jinja2"}


@pytest.fixture
def no_pango(tmp_path):
    (tmp_path / "broken").mkdir()
    (tmp_path / "broken" / "weasyprint.py").write_text("raise OSError('cannot load library libpango-1.0-0')")


@needs("chromium")
@needs("pdftotext")
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_without_pango_a_browser_prints_the_pdf_and_one_line_says_so(run, tmp_path, no_pango, jobs):
    result = run("c.yaml", "--jobs", jobs, PYTHONPATH="broken")
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.count("Pango is not installed, so PDFs are printed with") == 1
    assert "0.771*" in pdf_text(tmp_path / "c.pdf")


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere, browsers are found off the PATH too")
def test_without_pango_or_a_browser_html_works_and_a_pdf_gives_the_install_line(run, tmp_path, no_pango):
    assert run("c.yaml", "-o", "r.html", PYTHONPATH="broken").returncode == 0
    result = run("c.yaml", PYTHONPATH="broken", PATH="")
    assert result.returncode == 5
    assert "Install it with:" in result.stderr
    assert "Traceback" not in result.stderr
    assert not (tmp_path / "c.pdf").exists()


@pytest.mark.parametrize(
    ("words", "code", "said"),
    [
        (["gone.yaml"], 2, "gone.yaml: cannot read this config"),
        (["c.yaml", "-o", "r.doc"], 2, "no known extension"),
        (["c.yaml", "--as-of", "9/3/26"], 2, "YYYY-MM-DD"),
        (["c.yaml", "--data", "c.txt", "-o", "r.json"], 3, "c.txt"),
        (["c.yaml", "-o", "d.csv/r.json"], 5, "could not write"),
    ],
)
def test_errors_have_their_exit_code_and_no_traceback(run, words, code, said):
    result = run(*words)
    assert (result.returncode, said in result.stderr, "Traceback" in result.stderr) == (code, True, False)


def test_check_finds_the_faults_of_an_assignment(run, tmp_path):
    (tmp_path / "c.yaml").write_text(CONFIG + "assignment: {questions: [{ask: coefficients, term: xx}]}")
    result = run("check", "c.yaml")
    assert (result.returncode, 'Did you mean "x"?' in result.stderr) == (2, True)


def test_init_writes_a_config_that_checks_and_never_overwrites(run, tmp_path):
    assert run("init", "d.csv", "--response", "y").returncode == 0
    before = set(tmp_path.iterdir())
    assert run("check", "d.yaml").returncode == 0
    assert set(tmp_path.iterdir()) == before
    assert run("init", "d.csv", "-o", "c.yaml").returncode == 2
    assert (tmp_path / "c.yaml").read_text() == CONFIG


def test_a_wheel_holds_every_module_template_and_phrase_and_runs_outside_the_checkout(run, tmp_path):
    source = tmp_path / "source"
    for name in ("reportgen", "templates"):
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    wanted = {path.relative_to(source).as_posix() for path in source.glob("*/**/*") if path.is_file()}
    script = "from setuptools import build_meta; build_meta.build_wheel('dist')"
    subprocess.run([sys.executable, "-c", script], cwd=source, check=True, capture_output=True)
    with zipfile.ZipFile(next(source.glob("dist/*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
        packed = {name.replace("reportgen/templates/", "templates/") for name in wheel.namelist()}
    assert wanted - packed <= {"templates/fonts/derive.py"}
    assert run("c.yaml", "-o", "r.html", PYTHONPATH="site").returncode == 0


@pytest.mark.parametrize(("require", "code"), [("", 3), ("require: {min_rows: 5}", 4)])
def test_an_empty_feed_is_bad_data_or_falls_short_of_what_is_required(run, tmp_path, require, code):
    (tmp_path / "d.csv").write_text("y,x\n")
    (tmp_path / "c.yaml").write_text(CONFIG + require)
    assert run("c.yaml", "-o", "r.json").returncode == code
