"""`reportgen check`."""

import argparse
import datetime

from reportgen.cli.terminal import Terminal
from reportgen.config.spec import Spec
from reportgen.nightly.batch import load_configs
from reportgen.nightly.failure import Failure, attempt, exit_code
from reportgen.nightly.history import Ledger
from reportgen.nightly.index import claim_index
from reportgen.nightly.mail import route
from reportgen.nightly.outcome import Request
from reportgen.nightly.run import check_settings
from reportgen.pipeline.groups import left_out_note
from reportgen.pipeline.outputs import Claims
from reportgen.pipeline.reports import validate


def run(arguments: argparse.Namespace, terminal: Terminal) -> int:
    loaded = load_configs(Request(arguments.configs, arguments.as_of, arguments.data))
    claims = Claims(spec for spec in loaded.values() if isinstance(spec, Spec))
    codes = []
    for spec in loaded.values():
        found = spec if isinstance(spec, Failure) else attempt(_check, spec, arguments.as_of, claims)
        if isinstance(found, Failure):
            terminal.error(found.message)
            codes.append(found.code)
        else:
            terminal.say(found)
    return exit_code(codes)


def _check(spec: Spec, date: datetime.date, claims: Claims) -> str:
    assert spec.file
    check_settings(spec)
    if spec.email:
        route(spec)
    if spec.history:
        Ledger(spec.file, spec.history.keep)
    reports = validate(spec, date, claims)
    if spec.assignment:
        from reportgen.classroom.issuing.assign import prepare

        prepare(spec, date)
    counts = f"rows: {len(reports.whole.table):,}, models: {len(spec.models)}"
    if spec.by:
        claim_index(spec, spec.file, date, claims)
        counts += f", groups: {len(reports.paths):,}"
    note = f"\n{left_out_note(spec, reports.groups.left_out)}" if reports.groups.left_out else ""
    return f"{spec.file}: valid ({counts}).{note}"
