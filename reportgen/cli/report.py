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
from reportgen.pipeline.execution.batch import is_one_report, load_configs, start_workers
from reportgen.pipeline.execution.dispatch import Calls
from reportgen.pipeline.outputs import Claims, contents_of, file_names
from reportgen.pipeline.state import recorded

if TYPE_CHECKING:
    from reportgen.pipeline.run import Run


def run(arguments: argparse.Namespace, terminal: Terminal) -> int:
    loaded = load_configs(arguments.configs, arguments.data, partial(_outputs, arguments))
    specs = [spec for spec, errors in loaded if not errors]
    with start_workers(specs, arguments.jobs, arguments.cluster) as (dispatcher, helpers), terminal.ticking():
        from reportgen.pipeline.jobs import make_report
        from reportgen.pipeline.run import Run

        claims, make = Claims(specs), partial(make_report)
        if specs and is_one_report(specs):
            make = partial(make, terminal_width=_table_width(specs[0], terminal))
            if not arguments.cluster:
                make = partial(make, helpers=helpers, progress=terminal.progress)
        runs = [Run(spec, arguments.as_of, claims, make, errors=errors) for spec, errors in loaded]
        for run in runs:
            run.other_data, run.other_output = bool(arguments.data), bool(_outputs(arguments, run.config))
            run.progress = terminal.progress
            # A run by hand of a broken config leaves the night's index alone.
            run.has_index = not (run.errors and run.one_off)
        dispatcher.run(_calls(run, terminal, name_config=len(runs) > 1) for run in runs)
    _summarise(runs, terminal)
    return exit_code(error for run in runs for error in run.errors)


def _outputs(arguments: argparse.Namespace, config: Path) -> list[Output]:
    """The outputs that the command line asks for. --only without -o gets a file of its own, not the report's."""
    paths, parts = arguments.output, list(filter(None, (arguments.only, arguments.model)))
    if parts and not paths:
        stem = "-".join([config.stem, *file_names(parts).values()])
        paths = [config.parent / f"{stem}.pdf"]
    return [Output(path, arguments.only, arguments.model) for path in paths]


def _table_width(spec: Spec, terminal: Terminal) -> int | None:
    """The width of the table of models to print. None for a quiet run, for excerpts only, and for JSON in a pipe."""
    whole = [content for content in contents_of(spec) if content.is_whole]
    for_a_program = whole == [Content(".json")] and not sys.stdout.isatty()
    return None if terminal.quiet or for_a_program or not whole else terminal.width


def _calls(run: "Run", terminal: Terminal, name_config: bool) -> Calls:
    """One config's run, under its lock, and then its warnings and errors."""
    with run.noting_errors(), recorded(run) as locked:
        if run.spec.history or run.spec.email:
            from reportgen.nightly.run import nightly_calls

            yield from nightly_calls(run, locked)
        else:
            yield from run.calls()
    for message in (*run.warnings, *map(str, run.errors)):
        terminal.error(f"{run.config}: {message}" if name_config and str(run.config) not in message else message)


def _summarise(runs: list["Run"], terminal: Terminal) -> None:
    products = [product for run in runs for product in run.made.values()]
    for notice in {product.notice for product in products if product.notice}:
        terminal.say(notice)
    first = runs[0]
    effect = "--data records nothing" if first.other_data else "-o deletes nothing"
    nightly = [run.config for run in runs if run.one_off and (run.spec.history or run.spec.email)]
    notes = [f"{config}: a run with {effect}, and sends no mail." for config in nightly]
    if len(runs) > 1 or any(group is not None for group in first.outputs):
        failed = sum(len(run.outputs) or 1 for run in runs) - len(products)
        total = f"{counted(len(products), 'report')} written" + (f", {failed:,} failed." if failed else ".")
        # A quiet run that failed still says how much of it did.
        show = terminal.error if terminal.quiet and any(run.errors for run in runs) else terminal.say
        show("\n".join([*map(_summary_line, runs), *notes, total]))
    elif products:
        table = [products[0].terminal_table, ""] if products[0].terminal_table else []
        terminal.say("\n".join([*table, *(f"Wrote {output.path}" for output in first.outputs[None]), *notes]))


def _summary_line(run: "Run") -> str:
    written = "nothing"
    if None in run.made:
        written = ", ".join(str(output.path) for output in run.outputs[None])
    elif run.made:
        written = f"{len(run.made):,} of {len(run.outputs):,} reports"
        written += f", listed in {run.index.path}" if run.index else ""
    line = f"{run.config}: wrote {written}"
    return f"FAILED {line} (exit {exit_code(run.errors)})" if run.errors else f"ok     {line}"
