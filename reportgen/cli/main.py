"""The arguments, and the exit code. Each command's module loads only when it runs, so `--help` answers at once."""

import argparse
import contextlib
import datetime
import gc
import importlib
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from reportgen import __version__
from reportgen.cli.terminal import Terminal
from reportgen.errors import ReportError

_COMMANDS = {
    "init": "write a commented config for a data file",
    "check": "validate configs and their data, and write nothing",
    "schedule": "print, install or remove a daily job",
    "status": "show each config's last run, and fail if one failed or is overdue",
    "assign": "give each student on a roster their own worksheet",
    "grade": "mark the submissions to an assignment",
}
_EXIT_CODES = """exit codes:
  0 done, 1 a bug in reportgen, 2 bad config or usage, 3 bad data, 4 the data fell
  short of `require`, 5 could not write or send, 75 another run holds the lock"""


def main() -> None:
    from reportgen.workers import tune_process

    tune_process()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    code = run(sys.argv[1:])
    # Or the interpreter would spend a tenth of a small run searching for garbage on its way out.
    gc.freeze()
    sys.exit(code)


def run(words: Sequence[str]) -> int:
    command, *options = words if words and words[0] in _COMMANDS else ["report", *words]
    parser = _parser(command)
    arguments = parser.parse_intermixed_args(options)
    if command == "report" and (stray := _stray_word(arguments.configs)):
        advice = (
            "To name an output, put -o before it."
            if stray.suffix
            else "A command goes first, as in: reportgen check CONFIG"
        )
        parser.error(f'"{stray}" is not a config, so nothing was run. {advice}')
    terminal = Terminal(getattr(arguments, "quiet", False))
    try:
        return importlib.import_module(f"reportgen.cli.{command}").run(arguments, terminal) or 0
    except ReportError as error:
        terminal.error(str(error))
        return error.exit_code
    except KeyboardInterrupt:
        terminal.error("Interrupted.")
        return 130
    except BrokenPipeError:
        # The reader, such as `head`, has seen enough. Python would complain again when it flushes on exit.
        with contextlib.suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0


def _stray_word(configs: Sequence[Path]) -> Path | None:
    """A misspelt command, or an output without its -o. The configs beside it must not run and send their mail."""
    if len(configs) == 1:
        return None
    not_yaml = (path for path in configs if path.suffix.lower() not in (".yaml", ".yml"))
    return next((path for path in not_yaml if not path.exists() or path.suffix.lower() in (".pdf", ".html")), None)


def _date(text: str) -> datetime.date:
    try:
        return datetime.date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f'"{text}" is not a date. Write it as YYYY-MM-DD.') from None


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f'"{text}" is not a whole number of 1 or more.')
    return int(text)


def _parser(command: str) -> argparse.ArgumentParser:
    if command == "report":
        others = "\n".join(f"  reportgen {name:<9} {summary}" for name, summary in _COMMANDS.items())
        parser = argparse.ArgumentParser(
            "reportgen",
            description="Write the regression report that a YAML config describes.",
            epilog=f"other commands (each takes --help):\n{others}\n\n{_EXIT_CODES}",
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
        parser.add_argument("--version", action="version", version=f"reportgen {__version__}")
    else:
        parser = argparse.ArgumentParser(f"reportgen {command}", description=f"{_COMMANDS[command].capitalize()}.")
    add = parser.add_argument
    if command in ("report", "check", "schedule", "status"):
        add("configs", metavar="CONFIG", nargs="+", type=Path, help="a YAML file that names data and models")
    if command == "report":
        formats = "pdf, html, json, tex, md, txt, docx, xlsx, csv or parquet; with --only, also svg or png"
        about = f"a file to write: {formats}"
        add("-o", "--output", metavar="FILE", action="append", default=[], type=Path, help=about)
        add("--only", metavar="NAME", help="write one table or figure, such as models, correlation, coefficients or qq")
        add("--model", metavar="NAME", help="whose table, figure or rows, where several models have them")
        add("--cluster", metavar="ADDRESS", help="send the reports to this Dask scheduler")
    if command in ("report", "check"):
        add("--data", metavar="FILE", type=Path, help="use this data file instead of the config's")
        today = datetime.date.today()
        add("--as-of", metavar="DATE", type=_date, default=today, help="the run's date; by default today")
    if command == "init":
        add("data", metavar="DATA", type=Path, help="the data file")
        add("--response", metavar="COLUMN", help="the column to explain")
        add("-o", "--output", metavar="CONFIG", type=Path, help="the config to write; by default beside the data")
    if command == "schedule":
        add("--at", metavar="HH:MM", help="the time of day; not needed with --remove")
        add("--with", dest="scheduler", choices=("cron", "systemd", "github"), default="cron", help="by default cron")
        action = parser.add_mutually_exclusive_group()
        action.add_argument("--install", action="store_true", help="install the job, in place of an earlier one")
        action.add_argument("--remove", action="store_true", help="remove the job")
    if command == "assign":
        add("config", metavar="CONFIG", type=Path, help="a config with an `assignment`")
        add("--roster", metavar="FILE", required=True, type=Path, help="ids and names, or a Moodle or Canvas export")
        add("-o", "--output", metavar="FOLDER", required=True, type=Path, help="the assignment's folder")
        add("--quiz", choices=("moodle",), help="also write the samples as a quiz, in teacher/quiz.xml")
    if command == "grade":
        add("folder", metavar="FOLDER", type=Path, help="the folder that `assign` wrote")
        add("submissions", metavar="SUBMISSIONS", type=Path, help="a folder or a zip")
        add("--afresh", action="store_true", help="forget the files that earlier runs marked")
    if command in ("report", "assign", "grade"):
        add("--jobs", metavar="N", type=_positive, help="the processes to use; by default one a core")
    if command in ("report", "check", "status", "assign", "grade"):
        add("--quiet", action="store_true", help="print only errors")
    return parser
