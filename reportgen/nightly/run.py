"""One config's run, as the parent sees it: lock, read, hand out, write, record, mail."""

import contextlib
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from reportgen.config.spec import Spec
from reportgen.errors import ConfigError, OutputError, RequirementError
from reportgen.files import write_files
from reportgen.nightly import state, status
from reportgen.nightly.dispatch import Call
from reportgen.nightly.failure import Failure, attempt
from reportgen.nightly.history import Ledger
from reportgen.nightly.outcome import Outcome, Request
from reportgen.nightly.task import Digest, Task
from reportgen.pipeline.groups import about, left_out_note
from reportgen.pipeline.outputs import DATE, Claims, holds, output_patterns, shared_folder
from reportgen.pipeline.reports import Reports, plan_reports, write_outputs


def check_settings(spec: Spec) -> None:
    if spec.email and spec.email.when == "change" and not spec.history:
        raise ConfigError(
            f"{spec.where('email', 'when')}: email.when: a change can only be told from earlier runs. "
            "Add history: {keep: 30}."
        )


def refuse(config: Path, request: Request, failure: Failure) -> Outcome:
    """The outcome of a config that could not be read. If it ever ran, `status` must stop saying that all is well."""
    if not request.one_off and state.state_folder(config).is_dir():
        with contextlib.suppress(Exception), state.lock(config):
            status.record_end(config, status.record_start(config, request.date), 0, [failure])
    return Outcome(config, failures=[failure])


class Run:
    def __init__(
        self, config: Path, spec: Spec, request: Request, claims: Claims, tell: Callable[[Outcome, bool], None]
    ) -> None:
        """`tell` hears of each report, and with True, of the end."""
        self.config, self.spec, self.request, self.claims, self.tell = config, spec, request, claims, tell
        self.outcome = Outcome(config)
        self.lock = contextlib.ExitStack()
        self.locked = False
        self.started: status.LastRun | None = None
        self.ledger: Ledger | None = None
        self.failed: set[str | None] = set()

    def calls(self, make: Callable[[Task], Any]) -> Iterator[Call]:
        """A call for each report. The last to come back ends the run."""
        if isinstance(reports := attempt(self._open), Failure):
            self._fail(reports)
            self._close()
            return
        self.portable, self.style = reports.whole.spec, reports.whole.theme.style
        mailed = bool(self.spec.email and self.started)
        for job in reports.jobs():
            past = self.ledger.past(job.group, job.date) if self.ledger else ()
            yield Call(make, Task(job, past, mailed, self.request.width), partial(self._deliver, job.group))

    def _open(self) -> Reports:
        spec, request, outcome = self.spec, self.request, self.outcome
        self._take_lock()
        if self.locked and not request.one_off:
            self.started = status.record_start(self.config, request.date)
        check_settings(spec)
        if spec.history:
            self.ledger = Ledger(self.config, spec.history.keep)
        if request.one_off and (spec.history or spec.email):
            effect = "records nothing" if request.data else "deletes nothing"
            outcome.notes.append(
                f"{self.config}: a run with {'--data' if request.data else '-o'} {effect}, and sends no mail."
            )
        reports = plan_reports(spec, request.date, self.claims)
        outcome.paths, outcome.left_out = dict(reports.paths), reports.groups.left_out
        if outcome.left_out:
            outcome.notes.append(left_out_note(spec, outcome.left_out))
        if self.ledger and spec.by and spec.require.min_rows and not request.one_off:
            self._fail_vanished(self.ledger.last_groups(spec.by, request.date))
        return reports

    def _fail_vanished(self, expected: list[str]) -> None:
        """A group whose feed stops is not among the data's groups, so no other check would miss it."""
        error = RequirementError(
            f"{self.spec.where('require', 'min_rows')}: require.min_rows: this group had a report in the last run, and "
            "now has no rows. Check the data's source. If the group is gone for good, later dates will not ask for it."
        )
        for group in expected:
            if group not in self.outcome.paths:
                self.outcome.paths[group] = []
                self.failed.add(group)
                self._fail(Failure.of(error), group)

    def _take_lock(self) -> None:
        spec, request = self.spec, self.request
        if request.output and (request.data or not spec.history):
            # It touches nothing that another run of the config would.
            return
        try:
            self.lock.enter_context(state.lock(self.config))
            self.locked = True
        except OutputError:
            # A config in a read-only folder can still be run, unless it relies on the record.
            if not request.one_off and (spec.history or spec.email):
                raise

    def _deliver(self, group: str | None, made: tuple[dict[str, bytes], Digest] | Failure) -> list[Call]:
        outcome = self.outcome
        failure = made if isinstance(made, Failure) else attempt(write_outputs, outcome.paths[group], made[0])
        if failure:
            self.failed.add(group)
            self._fail(failure, group)
        elif not isinstance(made, Failure):
            outcome.digests[group] = made[1]
        self.tell(outcome, False)
        if len(outcome.digests) + len(self.failed) < len(outcome.paths):
            return []
        outcome.digests = {group: outcome.digests[group] for group in outcome.paths if group in outcome.digests}
        if self.spec.by and outcome.digests and (call := self._step(self._index_call)):
            return [call]
        self._close()
        return []

    def _index_call(self) -> Call:
        from reportgen.nightly import index

        outcome, date = self.outcome, self.request.date
        path = index.claim_index(self.spec, self.config, date, self.claims)
        made = {str(group): digest.snapshot for group, digest in outcome.digests.items()}
        links = {str(group): index.links(own, path) if group in made else [] for group, own in outcome.paths.items()}
        mark = index.owner_mark(path, self.config)
        page = index.Index(self.portable, date, self.style, mark, made, links, outcome.left_out)
        return Call(index.render_index, page, partial(self._deliver_index, path))

    def _deliver_index(self, path: Path, page: bytes | Failure) -> list[Call]:
        if failure := page if isinstance(page, Failure) else attempt(write_files, {path: page}):
            self._fail(failure)
        else:
            self.outcome.index = path
        self._close()
        return []

    def _close(self) -> None:
        outcome = self.outcome
        with self.lock:
            if self.ledger and self.locked and outcome.digests and not self.request.data:
                self._step(self._remember, self.ledger)
            if self.started:
                if self.spec.email:
                    from reportgen.nightly.mail import post

                    self._step(post, self.spec, outcome, self.request.date)
                self._step(status.record_end, self.config, self.started, len(outcome.digests), outcome.failures)
        self.tell(outcome, True)

    def _remember(self, ledger: Ledger) -> None:
        spec, outcome, date, one_off = self.spec, self.outcome, self.request.date, self.request.one_off
        # An output without {date} is always the newest of its kind, and one named with -o is the user's own.
        dated = [not one_off and holds(spec, pattern, DATE) for pattern in output_patterns(spec)]
        files = [
            path for group in outcome.digests for path, ours in zip(outcome.paths[group], dated, strict=True) if ours
        ]
        if outcome.index and not one_off and holds(spec, shared_folder(spec), DATE):
            files.append(outcome.index)
        made = {group: digest.snapshot for group, digest in outcome.digests.items()}
        ledger.record(date, made, self.failed, files, one_off)
        if not outcome.failures:
            ledger.prune(date, one_off)

    def _step(self, action: Callable[..., Any], *arguments: Any) -> Any:
        """The action's value; or None, with its failure noted, so that the steps after it still happen."""
        if isinstance(value := attempt(action, *arguments), Failure):
            self._fail(value)
            return None
        return value

    def _fail(self, failure: Failure, group: str | None = None) -> None:
        self.outcome.failures.append(replace(failure, message=about(self.spec, group, failure.message)))
