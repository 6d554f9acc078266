"""`reportgen CONFIG...`."""

import argparse
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from reportgen.cli.terminal import Terminal
from reportgen.config.output import Content, Output
from reportgen.config.spec import Spec
from reportgen.errors import ReportError, counted, exit_code
from reportgen.pipeline.batch import is_one_report, load_configs, start_workers
from reportgen.pipeline.dispatch import Calls
from reportgen.pipeline.outputs import Claims, as_trial, contents_of, file_names
from reportgen.pipeline.state import recorded

if TYPE_CHECKING:
    from reportgen.pipeline.run import Run


def run(arguments: argparse.Namespace, terminal: Terminal) -> int:
    loaded = load_configs(arguments.configs, arguments.data, partial(_outputs, arguments))
    specs = [spec for spec in loaded.values() if isinstance(spec, Spec)]
    with start_workers(specs, arguments.jobs, arguments.cluster) as (dispatcher, helpers), terminal.ticking():
        from reportgen.pipeline.jobs import make_report
        from reportgen.pipeline.run import Run

        claims, make = Claims(specs), partial(make_report)
        if specs and is_one_report(specs):
            make = partial(make, terminal_width=_table_width(specs[0], terminal))
            if not arguments.cluster:
                make = partial(make, helpers=helpers, progress=terminal.progress)
        runs = {}
        for config, found in loaded.items():
            spec = _spec_to_run(config, found, arguments)
            runs[config] = Run(
                spec,
                arguments.as_of,
                claims,
                make,
                progress=terminal.progress,
                other_data=bool(arguments.data),
                other_output=bool(_outputs(arguments, config)),
            )
            if isinstance(found, ReportError):
                runs[config].errors.append(found)
        dispatcher.run(_calls(config, one, terminal, len(runs) > 1) for config, one in runs.items())
        if not (arguments.cluster or terminal.quiet) and any(map(_wrote_pdf, runs.values())):
            from reportgen.report.writers.pdf import fallback_notice

            if notice := helpers.executor.submit(fallback_notice).result():
                terminal.say(notice)
    _summarise(runs, terminal)
    return exit_code(error for one in runs.values() for error in one.errors)


def _outputs(arguments: argparse.Namespace, config: Path) -> list[Output]:
    """Those that replace the config's. --only without -o names a file of its own, so that it replaces no report."""
    paths, parts = arguments.output, list(filter(None, (arguments.only, arguments.model)))
    if parts and not paths:
        paths = [config.parent / f"{'-'.join([config.stem, *file_names(parts).values()])}.pdf"]
    return [Output(path, arguments.only, arguments.model) for path in paths]


def _wrote_pdf(run: "Run") -> bool:
    return bool(run.made) and any(one.is_page and one.suffix == ".pdf" for one in contents_of(run.spec))


def _table_width(spec: Spec, terminal: Terminal) -> int | None:
    """None where the table of models would be extra work, or where a program that asks for JSON has the numbers."""
    whole = [content for content in contents_of(spec) if content.is_whole]
    for_a_program = whole == [Content(".json")] and not sys.stdout.isatty()
    return None if terminal.quiet or for_a_program or not whole else terminal.width


def _spec_to_run(config: Path, found: Spec | ReportError, arguments: argparse.Namespace) -> Spec:
    own_outputs = not _outputs(arguments, config)
    if isinstance(found, Spec):
        return as_trial(found) if arguments.data and own_outputs else found
    from reportgen.nightly.unreadable import stand_in

    # A run by hand sends no mail, and leaves the night's index alone.
    return stand_in(config) if own_outputs and not arguments.data else Spec(models={}, file=config)


def _calls(config: Path, run: "Run", terminal: Terminal, several: bool) -> Calls:
    with run.noting_errors(), recorded(run, config) as locked:
        if run.spec.history or run.spec.email:
            from reportgen.nightly.run import nightly_calls

            yield from nightly_calls(run, config, locked)
        else:
            yield from run.calls()
    for message in (*run.warnings, *map(str, run.errors)):
        terminal.error(f"{config}: {message}" if several and str(config) not in message else message)


def _summarise(runs: dict[Path, "Run"], terminal: Terminal) -> None:
    first, *others = runs.values()
    if others or set(first.paths) - {None}:
        text = "\n".join(_summary_lines(runs))
        # A quiet run that failed still says how much of it did.
        if terminal.quiet and any(one.errors for one in runs.values()):
            terminal.error(text)
        else:
            terminal.say(text)
    elif product := first.made.get(None):
        table = [product.terminal_table, ""] if product.terminal_table else []
        terminal.say("\n".join([*table, *(f"Wrote {path}" for path in first.paths[None]), *first.notes]))


def _summary_lines(runs: dict[Path, "Run"]) -> Iterator[str]:
    for config, one in runs.items():
        line = f"{config}: wrote {_written(one)}"
        yield f"FAILED {line} (exit {exit_code(one.errors)})" if one.errors else f"ok     {line}"
    yield from (note for one in runs.values() for note in one.notes)
    written = sum(len(one.made) for one in runs.values())
    missing = sum(len(one.paths) or 1 for one in runs.values()) - written
    yield f"{counted(written, 'report')} written" + (f", {missing:,} failed." if missing else ".")


def _written(run: "Run") -> str:
    if None in run.made:
        return ", ".join(map(str, run.paths[None]))
    if not run.made:
        return "nothing"
    return f"{len(run.made):,} of {len(run.paths):,} reports" + (f", listed in {run.index.path}" if run.index else "")
