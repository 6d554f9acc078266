"""`reportgen init`."""

import argparse
import os
import shlex

from reportgen.cli.terminal import Terminal
from reportgen.errors import ConfigError
from reportgen.files import write_files
from reportgen.starter.draft import starter_config


def run(arguments: argparse.Namespace, terminal: Terminal) -> None:
    target = arguments.output or arguments.data.parent / f"{arguments.data.stem}.yaml"
    if os.path.lexists(target):
        raise ConfigError(f"{target}: this file exists, and init never overwrites one. Name another with -o.")
    config = starter_config(arguments.data, arguments.response, target)
    write_files({target: config.encode()})
    # What init assumed and left out is in the comments, so they are shown too.
    terminal.say(f"{config}\nWrote {target}. For the report, run: reportgen {shlex.quote(str(target))}")
