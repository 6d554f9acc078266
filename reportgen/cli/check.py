"""`reportgen check`: a run that fits the models, and neither draws nor writes."""

import argparse

from reportgen.cli.terminal import Terminal
from reportgen.errors import exit_code
from reportgen.pipeline.execution.batch import load_configs
from reportgen.pipeline.execution.dispatch import Dispatcher
from reportgen.pipeline.jobs import check_report
from reportgen.pipeline.outputs import Claims
from reportgen.pipeline.run import Run


def run(arguments: argparse.Namespace, terminal: Terminal) -> int:
    loaded = load_configs(arguments.configs, arguments.data)
    claims = Claims(spec for spec, errors in loaded if not errors)
    for spec, errors in loaded:
        dry_run = Run(spec, arguments.as_of, claims, check_report, writes_files=False, errors=errors)
        dry_run.progress = terminal.progress
        if not errors:
            with terminal.ticking(), dry_run.noting_errors():
                _check(dry_run)
        if errors:
            terminal.error("\n".join(map(str, errors)))
        else:
            counts = f"rows: {dry_run.rows:,}, models: {len(spec.models)}"
            groups = f", groups: {len(dry_run.outputs):,}" if spec.by else ""
            terminal.say("\n".join([f"{dry_run.config}: valid ({counts}{groups}).", *dry_run.warnings]))
    return exit_code(error for _, errors in loaded for error in errors)


def _check(run: Run) -> None:
    if run.spec.history or run.spec.email:
        from reportgen.nightly.run import check_nightly

        check_nightly(run)
    Dispatcher().run([run.calls()])
    if run.spec.assignment and not run.errors:
        from reportgen.classroom.issuing.assign import prepare

        prepare(run.spec, run.date)
