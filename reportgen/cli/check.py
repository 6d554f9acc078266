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
        one = Run(spec, arguments.as_of, claims, check_report, writes=False, progress=terminal.progress, errors=errors)
        if not errors:
            with terminal.ticking(), one.noting_errors():
                _check(one)
        if errors:
            terminal.error("\n".join(map(str, errors)))
        else:
            counts = f"rows: {one.rows:,}, models: {len(spec.models)}"
            groups = f", groups: {len(one.outputs):,}" if spec.by else ""
            terminal.say("\n".join([f"{one.config}: valid ({counts}{groups}).", *one.warnings]))
    return exit_code(error for _, errors in loaded for error in errors)


def _check(run: Run) -> None:
    if run.spec.history or run.spec.email:
        from reportgen.nightly.run import check_nightly

        check_nightly(run)
    Dispatcher().run([run.calls()])
    if run.spec.assignment and not run.errors:
        from reportgen.classroom.issuing.assign import prepare

        prepare(run.spec, run.date)
