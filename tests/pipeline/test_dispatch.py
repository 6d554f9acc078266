import contextlib
import os
import signal
from functools import partial

import pytest

from reportgen.errors import OutputError
from reportgen.pipeline.execution.dispatch import WAIT, Call, Dispatcher
from reportgen.workers import pool


def processes(restarting):
    return pool(2, may_fork=False)


def results_of(start, tasks, size=1):
    results = {}

    def keep(number):
        return lambda value: results.update({number: value})

    calls = [Call(partial(*task), keep(number)) for number, task in enumerate(tasks)]
    with Dispatcher(start) as dispatcher:
        dispatcher.run([(calls[first : first + size] for first in range(0, len(calls), size))])
    return [results[number] for number in range(len(tasks))]


@pytest.mark.parametrize("size", [1, 3])
def test_a_worker_that_dies_fails_only_its_own_call(size):
    tasks = [(abs, -1), (signal.raise_signal, signal.SIGKILL), (abs, -3), (os._exit, 9), (abs, -5), (abs, -6)]
    results = results_of(processes, tasks, size)
    outcomes = [f"exit {result.exit_code}" if isinstance(result, OutputError) else result for result in results]
    assert outcomes == [1, "exit 5", 3, "exit 5", 5, 6]
    assert "died" in str(results[1])


def test_a_value_that_cannot_come_back_fails_only_its_own_call_of_a_batch():
    first, lost, last = results_of(processes, [(abs, -1), (memoryview, b""), (abs, -3)], size=3)
    assert (first, lost.exit_code, last) == (1, 1, 3)


def test_calls_are_drawn_only_as_there_is_room():
    drawn, finished, in_flight = [], [], []

    def calls():
        for number in range(30):
            drawn.append(number)
            in_flight.append(len(drawn) - len(finished))
            yield [Call(partial(abs, number), finished.append)]

    with Dispatcher(processes) as dispatcher:
        dispatcher.run([calls()])
    assert sorted(finished) == drawn
    assert max(in_flight) == 4


def test_workers_that_cannot_start_fail_every_call():
    @contextlib.contextmanager
    def start(restarting):
        raise OutputError("no workers")
        yield

    assert list(map(str, results_of(start, [(abs, 1), (abs, 2)]))) == ["no workers"] * 2


def test_a_run_that_waits_gets_all_its_results_and_does_not_hold_up_the_next():
    events = []

    def calls(name):
        back = []
        events.append(f"{name} starts")
        yield from ([Call(partial(abs, number), back.append)] for number in (-1, -2))
        yield WAIT
        events.append(f"{name} has {sum(back)}")

    with Dispatcher(processes) as dispatcher:
        dispatcher.run(map(calls, "ab"))
    assert (events[:2], sorted(events[2:])) == (["a starts", "b starts"], ["a has 3", "b has 3"])
