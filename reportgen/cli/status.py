"""`reportgen status`."""

import argparse
import textwrap

from reportgen.cli.terminal import Terminal
from reportgen.errors import ReportError, attempt
from reportgen.nightly.status import health

_MOST_ERRORS = 5


def run(arguments: argparse.Namespace, terminal: Terminal) -> int:
    codes = []
    for config in arguments.configs:
        found = attempt(health, config)
        codes.append(found.exit_code)
        if isinstance(found, ReportError):
            terminal.error(str(found))
            continue
        errors = list(found.errors[:_MOST_ERRORS])
        if len(found.errors) > _MOST_ERRORS:
            errors.append(f"… and {len(found.errors) - _MOST_ERRORS:,} more.")
        lines = [f"{found.word:<10}{config}: {found.detail}", *(textwrap.indent(error, " " * 10) for error in errors)]
        (terminal.error if found.exit_code and terminal.quiet else terminal.say)("\n".join(lines))
    return min(filter(None, codes), default=0)
