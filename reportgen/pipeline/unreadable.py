"""A config that cannot be read still owes its readers an alert, and an index that says why there is no report."""

import itertools
from dataclasses import replace
from pathlib import Path

import yaml

from reportgen.config.load import load_spec
from reportgen.config.nightly import Email
from reportgen.config.output import Output
from reportgen.config.spec import Spec
from reportgen.errors import ReportError, attempt
from reportgen.pipeline.state import LastRun, last_run


def fallback_spec(config: Path) -> Spec:
    """A spec with no models, from the last run's record. The config's `email` is used if it can still be read."""
    spec = Spec(models={}, file=config)
    if isinstance(last := attempt(last_run, config), LastRun):
        output = Output(config.parent / last.index_folder / "report.html")
        spec = replace(spec, email=last.email, language=last.language, by=last.by, output=(output,))
    if not isinstance(email := attempt(_read_email, config), ReportError):
        spec = replace(spec, email=email)
    return replace(spec, email=replace(spec.email, when="failure")) if spec.email else spec


def _read_email(config: Path) -> Email | None:
    """Read the lines from `email:` to the next key, whatever is wrong elsewhere."""
    with config.open(encoding="utf-8-sig", errors="replace") as file:
        lines = file.read(1_000_000).splitlines()
    first, *rest = itertools.dropwhile(lambda line: not line.startswith("email:"), lines)
    block = [first, *itertools.takewhile(lambda line: line[:1] in ("", " ", "#", "}"), rest)]
    keys = yaml.load("\n".join(block), yaml.BaseLoader)
    return load_spec(keys | {"models": {"M": "y ~ x"}, "history": 1}, needs_data=False).email
