"""`reportgen check`."""

import argparse

from reportgen.cli.terminal import Terminal
from reportgen.config.load import load_spec
from reportgen.errors import ReportError
from reportgen.pipeline import validate


def run(arguments: argparse.Namespace, terminal: Terminal) -> int:
    code = 0
    for config in arguments.configs:
        try:
            spec = load_spec(config, data=arguments.data)
            table = validate(spec, arguments.as_of)
        except ReportError as error:
            terminal.error(str(error))
            code = code or error.exit_code
        else:
            terminal.say(f"{config}: valid (rows: {len(table):,}, models: {len(spec.models)}).")
    return code
