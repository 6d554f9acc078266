import sys

from reportgen.cli import terminal


def test_a_long_stage_keeps_counting_seconds_on_a_terminal_and_leaves_no_trace(site, capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setattr(terminal, "_UPDATE_SECONDS", 0.01)
    screen = terminal.Terminal()
    with screen.ticking():
        screen.progress("Fitting")
        screen.started -= 60
        site.wait_until(lambda: screen.line_length > len("Fitting…"))
    printed = capsys.readouterr().err
    assert " s] Fitting…" in printed
    assert printed.endswith(" \r")


def test_a_single_report_names_its_stages_on_a_terminal(site, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    site.config()
    printed = site.run().err
    assert printed.index("reading the data") < printed.index("Fitting the models to 80 rows") < printed.index("Writing")
