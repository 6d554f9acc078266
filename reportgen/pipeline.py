"""The stages in order: config, data, analysis, document, bytes, files."""

import datetime
import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from reportgen.analysis import analyse, check
from reportgen.config.load import load_spec
from reportgen.config.spec import Spec
from reportgen.data.read import read_table
from reportgen.data.table import Table
from reportgen.files import write_files
from reportgen.outputs import output_paths
from reportgen.report.blocks import Section
from reportgen.report.brief import check_hidden
from reportgen.report.document import compose
from reportgen.report.notebook import Report
from reportgen.report.render import PAGES, render
from reportgen.report.theme import Theme, load_theme
from reportgen.results import Results
from reportgen.workers import INLINE, Workers


@dataclass(frozen=True)
class Job:
    """All that one report needs. It pickles, and refers to no file, so any worker on any machine can run it."""

    spec: Spec
    table: Table
    date: datetime.date
    formats: tuple[str, ...]
    theme: Theme = field(default_factory=Theme)
    group: str | None = None


def results_of(job: Job) -> Results:
    check_hidden(job.spec, job.table)
    return analyse(job.spec, job.table, figures=any(suffix in PAGES for suffix in job.formats), group=job.group)


def outputs_of(
    job: Job, results: Results, workers: Workers = INLINE, opening: Sequence[Section] = ()
) -> dict[str, bytes]:
    """The bytes of each format. With `workers`, one report's pages and figures are made side by side."""
    made = {".json": results.to_json().encode()} if ".json" in job.formats else {}
    if rendered := [suffix for suffix in job.formats if suffix != ".json"]:
        made |= render(compose(job.spec, results, job.theme, job.date, opening), job.theme, rendered, workers)
    return made


def validate(spec: Spec, date: datetime.date) -> Table:
    """Raise what a run would, short of computing and rendering."""
    output_paths(spec, date)
    load_theme(spec, spec.template)
    table = read_table(spec, as_of=date)
    check_hidden(spec, table)
    check(spec, table)
    return table


def build(
    config: str | os.PathLike[str] | Mapping[str, Any],
    data: Any = None,
    output: str | os.PathLike[str] | Iterable[str | os.PathLike[str]] | None = None,
) -> Report:
    """Run a config, given as a path or a dict, and return its results.

    `data`, a DataFrame or a path, replaces the config's data, and `output` its outputs. With no output in either,
    nothing is written. No process is started, and no global state changes.
    """
    file = Path(data) if isinstance(data, str | os.PathLike) else None
    frame = None if file else data
    wanted = [output] if isinstance(output, str | os.PathLike) else output or ()
    spec = load_spec(config, data=file, output=[Path(path) for path in wanted], needs_data=frame is None)
    today = datetime.date.today()
    paths = output_paths(spec, today) if spec.output else []
    formats = tuple(dict.fromkeys(path.suffix.lower() for path in paths))
    job = Job(spec, read_table(spec, frame, today), today, formats, load_theme(spec, spec.template))
    results = results_of(job)
    made = outputs_of(job, results)
    write_files({path: made[path.suffix.lower()] for path in paths})
    return Report.of(results, spec)
