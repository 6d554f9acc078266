"""Whom to tell about a config that cannot be read."""

import itertools
from dataclasses import replace
from pathlib import Path

import yaml

from reportgen.config.load import load_spec
from reportgen.config.nightly import Email
from reportgen.config.spec import Spec
from reportgen.errors import ReportError, attempt
from reportgen.pipeline.state import LastRun, last_run


def spec_for_alert(config: Path) -> Spec:
    """A spec with no models. Its `email` is the config's own if that part is sound, or else the last run's."""
    email = attempt(_email_alone, config)
    if isinstance(email, ReportError):
        record = attempt(last_run, config)
        email = record.email if isinstance(record, LastRun) else None
    return Spec(models={}, file=config, email=email and replace(email, when="failure"))


def _email_alone(config: Path) -> Email | None:
    """Read the lines from `email:` to the next key, whatever is wrong elsewhere."""
    with config.open(encoding="utf-8-sig", errors="replace") as file:
        lines = file.read(1_000_000).splitlines()
    first, *rest = itertools.dropwhile(lambda line: not line.startswith("email:"), lines)
    block = [first, *itertools.takewhile(lambda line: line[:1] in ("", " ", "#", "}"), rest)]
    values = yaml.load("\n".join(block), yaml.BaseLoader)
    return load_spec(values | {"models": {"M": "y ~ x"}}, needs_data=False).email
