"""The loop that sends jobs to an executor a few at a time, and replaces workers that die."""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Sequence
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, wait
from contextlib import AbstractContextManager, ExitStack
from dataclasses import dataclass
from typing import Any

from reportgen.errors import ReportError, as_report_error, attempt
from reportgen.workers import Workers, pool

_SPARE_BATCHES = 2
"""Sent on top of one for each worker, so that no worker idles while the parent reads or writes."""


@dataclass(frozen=True)
class Call:
    task: Callable[[], Any]
    """Runs in a worker."""
    then: Callable[[Any], None]
    """Runs in the parent, with the task's value or its ReportError."""


Batch = Sequence[Call]
"""Calls that travel together, so that what they share is sent once."""
WAIT: Batch = ()
Calls = Generator[Batch, None, None]
"""A run, as a generator of batches. After yielding WAIT it resumes once they have all returned; other runs go on."""


class Dispatcher(ExitStack):
    def __init__(self, start: Callable[[bool], AbstractContextManager[Workers]] = lambda restarting: pool(0)) -> None:
        """`start` gives the workers, and is told whether they replace broken ones. By default, calls run here."""
        super().__init__()
        self.start = start
        self.running: dict[Future[Any], tuple[Calls, Batch]] = {}
        self._open(restarting=False)

    def run(self, runs: Iterable[Calls]) -> None:
        """Drive the runs to their end. A batch is drawn only when there is room for it, which bounds the memory."""
        ready, paused = deque(runs), list[Calls]()
        while ready or paused or self.running:
            busy = {calls for calls, _ in self.running.values()}
            if resumed := next((calls for calls in paused if calls not in busy), None):
                paused.remove(resumed)
                ready.appendleft(resumed)
            if not ready or len(self.running) >= self.capacity:
                self._collect()
            elif batch := next(ready[0], None):
                self.running[self._submit(batch)] = ready[0], batch
            elif batch is WAIT:
                paused.append(ready.popleft())
            else:
                ready.popleft()

    def _open(self, restarting: bool) -> None:
        """Start the workers. If that fails, each call gets the error, so every config still records and mails it."""
        self.close()
        self.workers: Workers | ReportError = attempt(lambda: self.enter_context(self.start(restarting)))
        count = self.workers.count if isinstance(self.workers, Workers) else 0
        self.capacity = count + _SPARE_BATCHES if count else 1

    def _submit(self, batch: Batch) -> Future[Any]:
        failed: Future[Any] = Future()
        try:
            if isinstance(self.workers, Workers):
                return self.workers.submit(_attempt_each, [call.task for call in batch])
            failed.set_exception(self.workers)
        except Exception as error:
            failed.set_exception(error)
        return failed

    def _collect(self) -> None:
        """Wait for a result. A dead worker fails all of a pool's calls, so each is retried singly to find the cause."""
        done = wait(self.running, return_when=FIRST_COMPLETED).done
        if any(map(_pool_broke, done)):
            done = wait(self.running).done
            self._open(restarting=True)
        for future in [future for future in self.running if future in done]:
            _, batch = self.running.pop(future)
            if _pool_broke(future) or (future.exception() and len(batch) > 1):
                for call in batch:
                    if _pool_broke(retry := self._submit([call])):
                        self._open(restarting=True)
                    _finish([call], retry)
            else:
                _finish(batch, future)


def _attempt_each(tasks: Iterable[Callable[[], Any]]) -> list[Any]:
    return list(map(attempt, tasks))


def _finish(batch: Batch, future: Future[Any]) -> None:
    error = future.exception()
    for position, call in enumerate(batch):
        call.then(future.result()[position] if error is None else as_report_error(error))


def _pool_broke(future: Future[Any]) -> bool:
    return isinstance(future.exception(), BrokenExecutor)
