import sys

from reportgen.cli import terminal


def test_a_long_stage_keeps_counting_seconds_on_a_terminal_and_leaves_no_trace(site, capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setattr(terminal, "_PATIENCE", 0.01)
    shown = terminal.Terminal()
    with shown.ticking():
        shown.progress("Fitting")
        shown.started -= 60
        site.wait_until(lambda: shown.shown > len("Fitting…"))
    said = capsys.readouterr().err
    assert " s] Fitting…" in said
    assert said.endswith(" \r")


def test_a_single_report_names_its_stages_on_a_terminal(site, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    site.config()
    said = site.run().err
    assert said.index("reading the data") < said.index("Fitting the models to 80 rows") < said.index("Writing")
