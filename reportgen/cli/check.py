"""`reportgen check`."""

import argparse
from pathlib import Path

from reportgen.cli.terminal import Terminal
from reportgen.config.spec import Spec
from reportgen.errors import ReportError, exit_code
from reportgen.pipeline.batch import load_configs
from reportgen.pipeline.dispatch import Dispatcher
from reportgen.pipeline.jobs import check_report
from reportgen.pipeline.outputs import Claims
from reportgen.pipeline.run import Run


def run(arguments: argparse.Namespace, terminal: Terminal) -> int:
    loaded = load_configs(arguments.configs, arguments.data)
    claims = Claims(spec for spec in loaded.values() if isinstance(spec, Spec))
    errors = []
    for config, spec in loaded.items():
        if isinstance(spec, ReportError):
            found = [spec]
        else:
            trial = Run(spec, arguments.as_of, claims, check_report, writes=False, progress=terminal.progress)
            with terminal.ticking(), trial.noting_errors():
                _check(config, trial, terminal)
            found = trial.errors
        for error in found:
            terminal.error(str(error))
        errors += found
    return exit_code(errors)


def _check(config: Path, run: Run, terminal: Terminal) -> None:
    spec = run.spec
    if spec.history or spec.email:
        from reportgen.nightly.run import check_nightly

        check_nightly(spec, config)
    Dispatcher().run([run.calls()])
    if run.errors:
        return
    if spec.assignment:
        from reportgen.classroom.issuing.assign import prepare

        prepare(spec, run.date)
    counts = f"rows: {run.rows:,}, models: {len(spec.models)}"
    if spec.by:
        counts += f", groups: {len(run.paths):,}"
    terminal.say("\n".join([f"{config}: valid ({counts}).", *run.warnings, *run.notes]))
