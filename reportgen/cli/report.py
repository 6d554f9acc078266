"""`reportgen CONFIG...`."""

import argparse
import sys
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from reportgen.cli.terminal import Terminal
from reportgen.config.output import Content, Output
from reportgen.config.spec import Spec
from reportgen.errors import counted, exit_code
from reportgen.pipeline.batch import is_one_report, load_configs, start_workers
from reportgen.pipeline.dispatch import Calls
from reportgen.pipeline.outputs import Claims, contents_of, file_names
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
        other_output = bool(arguments.output or arguments.only or arguments.model)
        new_run = partial(Run, date=arguments.as_of, claims=claims, make=make, progress=terminal.progress)
        new_run = partial(new_run, other_data=bool(arguments.data), other_output=other_output)
        runs = {}
        for config, found in loaded.items():
            if isinstance(found, Spec):
                runs[config] = new_run(found)
            else:
                from reportgen.nightly.unreadable import stand_in

                runs[config] = new_run(stand_in(config), errors=[found], indexed=not (arguments.data or other_output))
        dispatcher.run(_calls(config, one, terminal, len(runs) > 1) for config, one in runs.items())
        if not (arguments.cluster or terminal.quiet) and any(map(_wrote_pdf, runs.values())):
            from reportgen.report.writers.pdf import fallback_notice

            if notice := helpers.executor.submit(fallback_notice).result():
                terminal.say(notice)
    _summarise(runs, terminal)
    return exit_code(error for one in runs.values() for error in one.errors)


def _outputs(arguments: argparse.Namespace, config: Path) -> list[Output]:
    """The outputs that the command line asks for. --only without -o gets a file of its own, not the report's."""
    paths, parts = arguments.output, list(filter(None, (arguments.only, arguments.model)))
    if parts and not paths:
        paths = [config.parent / f"{'-'.join([config.stem, *file_names(parts).values()])}.pdf"]
    return [Output(path, arguments.only, arguments.model) for path in paths]


def _wrote_pdf(run: "Run") -> bool:
    return bool(run.made) and any(one.is_page and one.suffix == ".pdf" for one in contents_of(run.spec))


def _table_width(spec: Spec, terminal: Terminal) -> int | None:
    """The width of the table of models to print. None if the run is quiet, writes only parts, or pipes a JSON run."""
    whole = [content for content in contents_of(spec) if content.is_whole]
    for_a_program = whole == [Content(".json")] and not sys.stdout.isatty()
    return None if terminal.quiet or for_a_program or not whole else terminal.width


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
    notes = [
        _by_hand(config, one) for config, one in runs.items() if one.one_off and (one.spec.history or one.spec.email)
    ]
    if others or set(first.outputs) - {None}:
        written = sum(len(one.made) for one in runs.values())
        missing = sum(len(one.outputs) or 1 for one in runs.values()) - written
        total = f"{counted(written, 'report')} written" + (f", {missing:,} failed." if missing else ".")
        # A quiet run that failed still says how much of it did.
        show = terminal.error if terminal.quiet and any(one.errors for one in runs.values()) else terminal.say
        show("\n".join([*(_outcome(config, one) for config, one in runs.items()), *notes, total]))
    elif product := first.made.get(None):
        table = [product.terminal_table, ""] if product.terminal_table else []
        terminal.say("\n".join([*table, *(f"Wrote {output.path}" for output in first.outputs[None]), *notes]))


def _by_hand(config: Path, run: "Run") -> str:
    effect = "--data records nothing" if run.other_data else "-o deletes nothing"
    return f"{config}: a run with {effect}, and sends no mail."


def _outcome(config: Path, run: "Run") -> str:
    written = "nothing"
    if None in run.made:
        written = ", ".join(str(output.path) for output in run.outputs[None])
    elif run.made:
        written = f"{len(run.made):,} of {len(run.outputs):,} reports"
        written += f", listed in {run.index.path}" if run.index else ""
    line = f"{config}: wrote {written}"
    return f"FAILED {line} (exit {exit_code(run.errors)})" if run.errors else f"ok     {line}"
