"""The loop that sends jobs to an executor a few at a time, and replaces workers that die."""

import contextlib
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, wait
from dataclasses import dataclass
from typing import Any, Final

from reportgen.errors import ReportError, as_report_error, attempt
from reportgen.workers import Workers, pool

_SPARE = 2
"""Calls sent beyond one a worker, so that none idles while the parent reads or writes."""


@dataclass(frozen=True)
class Call:
    function: Callable[[Any], Any]
    argument: Any
    then: Callable[[Any], None]
    """Runs in the parent, with the function's value or its ReportError."""


WAIT: Final = "wait"
Calls = Generator[Call | str, None, None]
"""A run, as a generator of calls. After yielding WAIT it resumes once they have all returned; other runs go on."""


class Dispatcher(contextlib.AbstractContextManager["Dispatcher"]):
    def __init__(self, start: Callable[[bool], contextlib.AbstractContextManager[Workers]] | None = None) -> None:
        """`start` gives the workers, and is told whether they replace broken ones. Without it, calls run here."""
        self.start = start or (lambda again: pool(0))
        self.stack = contextlib.ExitStack()
        self.running: dict[Future[Any], tuple[Calls, Call]] = {}
        self._open(again=False)

    def __exit__(self, *_: object) -> None:
        self.stack.close()

    def run(self, runs: Iterable[Calls]) -> None:
        """Each call is drawn only when there is room for it, which bounds the tables and results in memory."""
        ready, paused = deque(runs), list[Calls]()
        while ready or paused or self.running:
            busy = {calls for calls, _ in self.running.values()}
            if resumed := next((calls for calls in paused if calls not in busy), None):
                paused.remove(resumed)
                ready.appendleft(resumed)
            if not ready or len(self.running) >= self._room:
                self._collect()
            elif isinstance(call := next(ready[0], None), Call):
                self.running[self._submit(call)] = ready[0], call
            elif call == WAIT:
                paused.append(ready.popleft())
            else:
                ready.popleft()

    @property
    def _room(self) -> int:
        return 1 if isinstance(self.workers, ReportError) or not self.workers.count else self.workers.count + _SPARE

    def _open(self, again: bool) -> None:
        """Start the workers. If that fails, each call gets the error, so every config still records and mails it."""
        self.stack.close()
        self.workers: Workers | ReportError = attempt(lambda: self.stack.enter_context(self.start(again)))

    def _submit(self, call: Call) -> Future[Any]:
        settled: Future[Any] = Future()
        if isinstance(self.workers, ReportError):
            settled.set_result(self.workers)
            return settled
        try:
            return self.workers.executor.submit(attempt, call.function, call.argument)
        except Exception as error:
            settled.set_exception(error)
            return settled

    def _collect(self) -> None:
        done = wait(self.running, return_when=FIRST_COMPLETED).done
        if any(map(_broke, done)):
            self._recover()
        else:
            for future in [future for future in self.running if future in done]:
                _finish(self.running.pop(future)[1], future)

    def _recover(self) -> None:
        """One death breaks every call in a pool. Each runs again alone, so that only the one at fault fails."""
        wait(self.running)
        caught, self.running = self.running, {}
        self._open(again=True)
        for future, (_, call) in caught.items():
            if _broke(future) and _broke(future := self._submit(call)):
                self._open(again=True)
            _finish(call, future)


def _finish(call: Call, future: Future[Any]) -> None:
    error = future.exception()
    call.then(future.result() if error is None else as_report_error(error))


def _broke(future: Future[Any]) -> bool:
    return isinstance(future.exception(), BrokenExecutor)
