"""`reportgen check`."""

import argparse
from pathlib import Path

from reportgen.cli.terminal import Terminal
from reportgen.config.spec import Spec
from reportgen.errors import ReportError, attempt, exit_code
from reportgen.pipeline.execution.batch import load_configs
from reportgen.pipeline.jobs import check_report
from reportgen.pipeline.outputs import Claims
from reportgen.pipeline.run import Run


def run(arguments: argparse.Namespace, terminal: Terminal) -> int:
    loaded = load_configs(arguments.configs, arguments.data)
    claims = Claims(spec for spec in loaded.values() if isinstance(spec, Spec))
    errors = []
    for config, spec in loaded.items():
        with terminal.ticking():
            found = attempt(_check, config, spec, arguments, claims, terminal) if isinstance(spec, Spec) else spec
        if isinstance(found, ReportError):
            terminal.error(str(found))
            errors.append(found)
        else:
            terminal.say(found)
    return exit_code(errors)


def _check(config: Path, spec: Spec, arguments: argparse.Namespace, claims: Claims, terminal: Terminal) -> str:
    if spec.history or spec.email:
        from reportgen.nightly.run import check_nightly

        check_nightly(spec, config)
    run = Run(spec, arguments.as_of, claims, check_report, writes=False, progress=terminal.progress)
    run.complete()
    if spec.assignment:
        from reportgen.classroom.issuing.assign import prepare

        prepare(spec, run.date)
    counts = f"rows: {run.rows:,}, models: {len(spec.models)}"
    if spec.by:
        counts += f", groups: {len(run.outputs):,}"
    return "\n".join([f"{config}: valid ({counts}).", *run.warnings])
