"""`reportgen.build`: a run from Python."""

import datetime
import os
import warnings
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from reportgen.config.load import load_spec
from reportgen.errors import BugError
from reportgen.pipeline.jobs import Addition, Job
from reportgen.pipeline.outputs import Claims
from reportgen.pipeline.run import Run
from reportgen.report.writers.notebook import Report
from reportgen.results import Results


def build(
    config: str | os.PathLike[str] | Mapping[str, Any],
    data: Any = None,
    output: str | os.PathLike[str] | Iterable[str | os.PathLike[str]] | None = None,
    as_of: datetime.date | None = None,
) -> Report | dict[str, Report]:
    """Run a config, given as a path or a dict, and return its results; with `by`, a dict of them by group.

    `data`, a DataFrame or a path, replaces the config's data, and `output` its outputs. With no output in either,
    nothing is written. No process is started, and no global state changes. History, mail, the lock and the groups'
    index belong to the command line. One group's failure does not stop the rest, and is raised at the end.
    """
    file = Path(data) if isinstance(data, str | os.PathLike) else None
    frame = None if file else data
    wanted = [output] if isinstance(output, str | os.PathLike) else output or ()
    spec = load_spec(config, data=file, output=[Path(path) for path in wanted], needs_data=frame is None)
    date = as_of.date() if isinstance(as_of, datetime.datetime) else as_of or datetime.date.today()
    run = Run(spec, date, Claims([spec]) if spec.output else None, frame=frame, indexed=False)
    try:
        run.complete(_return_results)
    except BugError as error:
        # In Python, the exception itself is of more use than its text.
        raise error.__cause__ or error from None
    for note in (*run.warnings, *run.notes):
        warnings.warn(note, stacklevel=2)
    if spec.by:
        return {str(group): product.returned for group, product in run.made.items()}
    return run.made[None].returned


def _return_results(job: Job, results: Results) -> Addition:
    return Addition(results, returned=Report.of(results, job.spec))
