"""Feed calls to an executor a few at a time, and outlive the workers that die."""

import contextlib
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, wait
from dataclasses import dataclass
from typing import Any

from reportgen.errors import OutputError
from reportgen.nightly.failure import Failure, attempt
from reportgen.workers import Workers

DIED = (
    "the process that was making this report died. It may have run out of memory: run with fewer --jobs, "
    "or on a larger machine."
)
_SPARE = 2
"""Calls sent beyond one a worker, so that none idles while the parent reads or writes."""


@dataclass(frozen=True)
class Call:
    function: Callable[[Any], Any]
    argument: Any
    then: Callable[[Any], Iterable["Call"]]
    """Runs in the parent, with the function's value or a Failure. It may ask for more calls."""


class Dispatcher(contextlib.AbstractContextManager["Dispatcher"]):
    def __init__(self, start: Callable[[bool], contextlib.AbstractContextManager[Workers]]) -> None:
        """`start` gives the workers. Its argument says whether they replace some that broke."""
        self.start = start
        self.stack = contextlib.ExitStack()
        self.running: dict[Future[Any], Call] = {}
        self.asked: deque[Call] = deque()
        self._open(again=False)

    def __exit__(self, *_: object) -> None:
        self.stack.close()

    def run(self, calls: Iterator[Call]) -> None:
        """Each call is drawn only when there is room for it, which bounds the tables and results in memory."""
        while True:
            while len(self.running) < self._room and (call := self._next(calls)):
                self.running[self._submit(call)] = call
            if not self.running:
                return
            done = wait(self.running, return_when=FIRST_COMPLETED).done
            if any(map(_broke, done)):
                self._recover()
            else:
                for future in [future for future in self.running if future in done]:
                    self._finish(self.running.pop(future), future)

    @property
    def _room(self) -> int:
        return 1 if isinstance(self.workers, Failure) or not self.workers.count else self.workers.count + _SPARE

    def _next(self, calls: Iterator[Call]) -> Call | None:
        return self.asked.popleft() if self.asked else next(calls, None)

    def _open(self, again: bool) -> None:
        """Workers that cannot be had fail each call, so that every config still records and mails its failure."""
        self.stack.close()
        self.workers: Workers | Failure = attempt(lambda: self.stack.enter_context(self.start(again)))

    def _submit(self, call: Call) -> Future[Any]:
        settled: Future[Any] = Future()
        if isinstance(self.workers, Failure):
            settled.set_result(self.workers)
            return settled
        try:
            return self.workers.executor.submit(attempt, call.function, call.argument)
        except Exception as error:
            settled.set_exception(error)
            return settled

    def _recover(self) -> None:
        """One death breaks every call in a pool. Each runs again alone, so that only the one at fault fails."""
        wait(self.running)
        caught, self.running = self.running, {}
        self._open(again=True)
        for future, call in caught.items():
            if _broke(future) and _broke(future := self._submit(call)):
                self._open(again=True)
            self._finish(call, future)

    def _finish(self, call: Call, future: Future[Any]) -> None:
        error = OutputError(DIED) if _broke(future) else future.exception()
        self.asked.extend(call.then(future.result() if error is None else Failure.of(error)))


def _broke(future: Future[Any]) -> bool:
    return isinstance(future.exception(), BrokenExecutor)
