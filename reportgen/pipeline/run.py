"""One config's run, in the parent process: read the data, split it, hand out the jobs, and write what comes back."""

import contextlib
import datetime
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

from reportgen.config.output import DATASETS, Content, Output
from reportgen.config.spec import Spec
from reportgen.data.read import read_table
from reportgen.data.table import Table
from reportgen.errors import NoRowsError, ReportError, RequirementError, as_report_error
from reportgen.files import remove_drafts, write_files
from reportgen.pipeline import gates
from reportgen.pipeline.execution.dispatch import WAIT, Call, Calls
from reportgen.pipeline.groups import Groups, split, with_group_name
from reportgen.pipeline.index import Index, link
from reportgen.pipeline.jobs import Hook, Job, Product, make_report, without_secrets
from reportgen.pipeline.outputs import Claims, Group, by_readability, contents_of, outputs_by_group

_MOST_BATCHES = 500
"""Every job holds the name of every group, so sending thousands one by one would cost more than fitting them."""


@dataclass
class Run:
    """The first fields say what to run, and those from `rows` on what happened. One report's error stops no other."""

    spec: Spec
    date: datetime.date
    claims: Claims
    make: Callable[[Job], Product] = make_report
    hook_for: Callable[[Group], Hook | None] = lambda group: None
    frame: Any = None
    """A DataFrame, in place of the config's data."""
    has_index: bool = True
    writes_files: bool = True
    other_data: bool = False
    other_output: bool = False
    """Whether --data, and -o, replaced the config's own."""
    earlier_groups: Sequence[str] = ()
    """The groups of the last run in the history, for when its index is gone."""
    progress: Callable[[str], object] = lambda stage: None

    rows: int = 0
    rows_without_group: int = 0
    outputs: dict[Group, list[Output]] = field(default_factory=dict)
    """For every group, whether or not its report was made."""
    made: dict[Group, Product] = field(default_factory=dict)
    failed: dict[Group, ReportError] = field(default_factory=dict)
    vanished: dict[str, datetime.date] = field(default_factory=dict)
    """Groups that had a report and now have no rows, with the date on which they were first missed."""
    index: Index | None = None
    errors: list[ReportError] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    @property
    def config(self) -> Path:
        assert self.spec.file
        return self.spec.file

    @property
    def one_off(self) -> bool:
        """A run with other data or other outputs is not the scheduled one: it has no status, mail or retention."""
        return self.other_data or self.other_output

    @contextlib.contextmanager
    def noting_errors(self) -> Iterator[None]:
        """An error ends the block and joins `errors`, so that the steps after it still happen."""
        try:
            yield
        except Exception as error:
            self.errors.append(as_report_error(error))

    def calls(self) -> Calls:
        """Yield the jobs to a Dispatcher, then write the index. A run that starts with an error has no jobs."""
        failed_already = bool(self.errors)
        if self.spec.by and self.has_index:
            with self.noting_errors():
                self.index = Index.claim(self.spec, self.date, self.claims)
        if not failed_already:
            with self.noting_errors():
                jobs = self._jobs()
                # A PDF takes far longer to make than to send, so each is a batch of one.
                has_pdf = Content(".pdf") in contents_of(self.spec)
                for first in jobs:
                    yield [first, *islice(jobs, 0 if has_pdf else len(self.outputs) // _MOST_BATCHES)]
        yield WAIT
        # Reports come back in any order. Restore that of the groups.
        self.made = {group: self.made[group] for group in self.outputs if group in self.made}
        # If the groups are unknown, write an index only to replace an earlier one.
        if self.index and self.writes_files and (self.outputs or self.index.path.exists()):
            from reportgen.pipeline.index_page import IndexPage

            self.progress(f"{self.spec.file}: writing the index")
            with self.noting_errors():
                write_files({self.index.path: IndexPage(self, self.index).render()})

    def _jobs(self) -> Iterator[Call]:
        """A generator, so that a group's rows are copied only when a worker is ready for them."""
        spec, theme = without_secrets(self.spec), None
        has_text = any(content.suffix not in (".json", *DATASETS) for content in contents_of(spec))
        if has_text or spec.template or spec.style or spec.text:
            from reportgen.report.theme import load_theme

            theme = load_theme(spec, spec.template)
        table = self._read()
        groups = self._split(table)
        if self.index:
            self._note_vanished(self.index.vanished(spec, self.date, groups, self.earlier_groups))
        for group, rows in groups.items():
            index_link = link(self.index.path, by_readability(self.outputs[group])[0].path) if self.index else ""
            job = Job(spec, table.group(rows), self.date, theme, group, index_link, self.hook_for(group))
            yield Call(partial(self.make, job), partial(self._receive, group))

    def _read(self) -> Table:
        spec = self.spec
        self.progress(f"{spec.file}: reading the data")
        try:
            table = read_table(spec, self.frame, self.date)
        except NoRowsError as error:
            if not spec.require.min_rows:
                raise
            raise RequirementError(f"{spec.where('require', 'min_rows')}: too few rows: {error}") from None
        if spec.table.hide or spec.table.keep or spec.focus:
            from reportgen.report.context import check_terms

            check_terms(spec, table)
        gates.check_fresh(spec, table, self.date)
        self.rows = len(table)
        return table

    def _split(self, table: Table) -> Groups:
        """Split the rows by group, and claim each group's outputs."""
        spec = self.spec
        groups, left_out = split(spec, table)
        gates.check_dropped(spec, table, f'a missing "{spec.by}"', left_out, among=len(table))
        outputs = outputs_by_group(spec, self.date, groups)
        paths = [output.path for group in groups for output in outputs[group]]
        self.claims.claim(spec, paths)
        if self.writes_files:
            remove_drafts(paths)
        self.outputs, self.rows_without_group = outputs, left_out
        if left_out:
            rows = "1 row has" if left_out == 1 else f"{left_out:,} rows have"
            self.warnings.append(
                f'{spec.where("by")}: {rows} no "{spec.by}" (empty, NA or the like), and so no place in any report. '
                'If NA is a group, set data.missing: [""].'
            )
        return groups

    def _note_vanished(self, vanished: dict[str, datetime.date]) -> None:
        """Warn of each group that has lost all its rows. Under `min_rows`, its first date without any is a failure."""
        spec, self.vanished = self.spec, vanished
        for group, since in vanished.items():
            if spec.require.min_rows and since == self.date and not self.one_off:
                self.outputs[group] = []
                message = (
                    f"{spec.where('require', 'min_rows')}: require.min_rows: this group had a report in the last run, "
                    "and now has no rows. Check the data's source. If it is gone for good, later dates will not fail."
                )
                self._fail(group, RequirementError(message))
            else:
                message = (
                    f"{spec.where('by')}: this group has had no rows since the run of {since}, so its last report is "
                    "out of date. Check the data's source. If the group is gone for good, delete its files."
                )
                self.warnings.append(with_group_name(spec, group, message))

    def _receive(self, group: Group, product: Product | ReportError) -> None:
        try:
            if isinstance(product, ReportError):
                raise product
            if self.writes_files:
                files = {output.path: product.contents[output.content] for output in self.outputs[group]}
                write_files(files, tidy=False)
            self.made[group] = replace(product, contents={})
        except Exception as error:
            self._fail(group, as_report_error(error))
        if group is not None:
            self.progress(f"{self.spec.file}: {len(self.made):,} of {len(self.outputs):,} reports done")

    def _fail(self, group: Group, error: ReportError) -> None:
        self.failed[group] = error
        self.errors.append(error.reworded(with_group_name(self.spec, group, str(error))))
