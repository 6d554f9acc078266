"""The stages in order: config, data, groups, gates, analysis, document, bytes, files."""

import datetime
import os
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, TypeVar

from threadpoolctl import threadpool_limits

from reportgen.analysis import analyse, check
from reportgen.config.load import load_spec
from reportgen.config.spec import Spec
from reportgen.data.read import read_table
from reportgen.data.table import Table
from reportgen.errors import NoRowsError, ReportError, RequirementError
from reportgen.files import write_files
from reportgen.pipeline import gates
from reportgen.pipeline.groups import Groups, about, left_out_note, split
from reportgen.pipeline.outputs import Claims, formats_of, output_paths
from reportgen.report.blocks import Section
from reportgen.report.context import check_hidden
from reportgen.report.document import compose
from reportgen.report.theme import Theme, load_theme
from reportgen.report.writers.notebook import Report
from reportgen.report.writers.render import PAGES, render
from reportgen.results import Results
from reportgen.workers import INLINE, Workers

T = TypeVar("T")


@dataclass(frozen=True)
class Job:
    """All that one report needs. It pickles, and refers to no file, so any worker on any machine can run it."""

    spec: Spec
    table: Table
    date: datetime.date
    formats: tuple[str, ...]
    theme: Theme = field(default_factory=Theme)
    group: str | None = None


@dataclass(frozen=True)
class Reports:
    """The reports that one config asks for, with its data read once."""

    whole: Job
    groups: Groups
    paths: dict[str | None, list[Path]]

    def jobs(self) -> Iterator[Job]:
        for group, rows in self.groups.rows.items():
            yield replace(self.whole, table=self.whole.table.take(rows), group=group)


def plan_reports(spec: Spec, date: datetime.date, claims: Claims | None, frame: Any = None) -> Reports:
    """Read the data and split it. Without `claims`, nothing is to be written."""
    theme = load_theme(spec, spec.template)
    try:
        table = read_table(spec, frame, date)
    except NoRowsError as error:
        if not spec.require.min_rows:
            raise
        raise RequirementError(f"{spec.where('require', 'min_rows')}: too few rows: {error}") from None
    check_hidden(spec, table)
    gates.check_fresh(spec, table, date)
    groups = split(spec, table)
    gates.check_dropped(spec, table, groups.left_out, f'a missing "{spec.by}"')
    paths: dict[str | None, list[Path]] = {group: [] for group in groups.rows}
    if claims:
        paths = output_paths(spec, date, list(groups.rows))
        claims.claim(spec, (path for own in paths.values() for path in own))
    # A job may cross a network, so it carries no address that could hold a password.
    portable = replace(spec, email=None, data=replace(spec.data, url=None, values=None))
    return Reports(Job(portable, table, date, formats_of(next(iter(paths.values()))), theme), groups, paths)


def results_of(job: Job) -> Results:
    _pass_gates(job)
    # The fit works in small blocks, where more threads only slow it. One also makes every caller's last digits agree.
    with threadpool_limits(1, "blas"):
        return analyse(job.spec, job.table, figures=any(suffix in PAGES for suffix in job.formats), group=job.group)


def outputs_of(
    job: Job, results: Results, workers: Workers = INLINE, opening: Sequence[Section] = ()
) -> dict[str, bytes]:
    """The bytes of each format. With `workers`, one report's pages and figures are made side by side."""
    made = {".json": results.to_json().encode()} if ".json" in job.formats else {}
    if rendered := [suffix for suffix in job.formats if suffix != ".json"]:
        made |= render(compose(job.spec, results, job.theme, job.date, opening), job.theme, rendered, workers)
    return made


def write_outputs(paths: Iterable[Path], made: Mapping[str, bytes]) -> None:
    write_files({path: made[path.suffix.lower()] for path in paths})


def validate(spec: Spec, date: datetime.date, claims: Claims | None = None) -> Reports:
    """Raise what a run would, short of computing and rendering."""

    def check_job(job: Job) -> None:
        _pass_gates(job)
        check(job.spec, job.table)

    reports = plan_reports(spec, date, claims or Claims([spec]))
    _for_each(reports, check_job)
    return reports


def build(
    config: str | os.PathLike[str] | Mapping[str, Any],
    data: Any = None,
    output: str | os.PathLike[str] | Iterable[str | os.PathLike[str]] | None = None,
    as_of: datetime.date | None = None,
) -> Report | dict[str, Report]:
    """Run a config, given as a path or a dict, and return its results; with `by`, a dict of them by group.

    `data`, a DataFrame or a path, replaces the config's data, and `output` its outputs. With no output in either,
    nothing is written. No process is started, and no global state changes. History, mail, the lock and the groups'
    index belong to the command line.
    """

    def make(job: Job) -> Report:
        results = results_of(job)
        write_outputs(reports.paths[job.group], outputs_of(job, results))
        return Report.of(results, job.spec)

    file = Path(data) if isinstance(data, str | os.PathLike) else None
    frame = None if file else data
    wanted = [output] if isinstance(output, str | os.PathLike) else output or ()
    spec = load_spec(config, data=file, output=[Path(path) for path in wanted], needs_data=frame is None)
    date = as_of.date() if isinstance(as_of, datetime.datetime) else as_of or datetime.date.today()
    reports = plan_reports(spec, date, Claims([spec]) if spec.output else None, frame)
    if reports.groups.left_out:
        warnings.warn(left_out_note(spec, reports.groups.left_out), stacklevel=2)
    made = _for_each(reports, make)
    return {str(group): report for group, report in made.items()} if spec.by else made[None]


def _pass_gates(job: Job) -> None:
    if job.group is not None:
        # One group's feed can stop while the others' go on.
        gates.check_fresh(job.spec, job.table, job.date)
    gates.check_rows(job.spec, job.table)


def _for_each(reports: Reports, action: Callable[[Job], T]) -> dict[str | None, T]:
    """One group's failure does not stop the rest. The first is raised at the end, with the messages of all."""
    done, failed = {}, {}
    for job in reports.jobs():
        try:
            done[job.group] = action(job)
        except ReportError as error:
            failed[about(job.spec, job.group, str(error))] = error
    if failed:
        first = next(iter(failed.values()))
        first.args = ("\n".join(failed),)
        raise first
    return done
