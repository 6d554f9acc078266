"""`reportgen status`."""

import argparse
import textwrap

from reportgen.cli.terminal import Terminal
from reportgen.errors import ReportError, attempt
from reportgen.nightly.status import health

_MOST_ERRORS = 5
_INDENT = " " * 10


def run(arguments: argparse.Namespace, terminal: Terminal) -> int:
    codes = []
    for config in arguments.configs:
        status = attempt(health, config)
        codes.append(status.exit_code)
        if isinstance(status, ReportError):
            terminal.error(str(status))
            continue
        lines = [f"{status.state:<10}{config}: {status.detail}"]
        lines += [textwrap.indent(error, _INDENT) for error in status.errors[:_MOST_ERRORS]]
        if len(status.errors) > _MOST_ERRORS:
            lines.append(f"{_INDENT}… and {len(status.errors) - _MOST_ERRORS:,} more.")
        show = terminal.error if status.exit_code and terminal.quiet else terminal.say
        show("\n".join(lines))
    return min(filter(None, codes), default=0)
