"""One `concurrent.futures.Executor` for one core, a pool of processes or a cluster."""

import contextlib
import gc
import os
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future
from dataclasses import dataclass
from typing import Any

_THREAD_SETTINGS = ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")


class _Inline(Executor):
    """Runs each task at once, in this process."""

    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        future: Future[Any] = Future()
        try:
            future.set_result(fn(*args, **kwargs))
        except Exception as error:
            future.set_exception(error)
        return future


@dataclass(frozen=True)
class Workers:
    executor: Executor
    count: int
    """How many tasks can run beside this process."""


INLINE = Workers(_Inline(), 0)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def tune_process() -> None:
    """For a process that is ours alone: one BLAS thread, and a garbage collector that seldom interrupts.

    Imports and page layout make millions of objects, and the default collector would spend a third of the run on them.
    """
    for name in _THREAD_SETTINGS:
        os.environ[name] = "1"
    gc.set_threshold(1_000_000, 2, 2)


@contextlib.contextmanager
def pool(count: int, warm_up: Callable[[], object] | None = None, *, may_fork: bool = True) -> Iterator[Workers]:
    """`count` processes, or with 0 none. They end with their parent.

    They start with the first task; or with `warm_up` at once, and each runs it. A forked process shares its parent's
    locks, so a caller that holds one passes `may_fork=False`.
    """
    if count < 1:
        yield INLINE
        return
    import multiprocessing
    import shutil
    import tempfile
    from concurrent.futures import ProcessPoolExecutor

    # Forking is quickest, but only safe on Linux, and only while this process has one thread.
    forks = sys.platform == "linux" and threading.active_count() == 1
    method = os.environ.get("REPORTGEN_START_METHOD") or ("fork" if forks else "spawn")
    context = multiprocessing.get_context(method if may_fork else "spawn")
    # A worker is stopped without cleaning up, and the PDF engine keeps its fonts in a temporary folder.
    scratch = tempfile.mkdtemp(prefix="reportgen-")
    executor = ProcessPoolExecutor(count, context, initializer=_start_worker, initargs=(warm_up, scratch))
    try:
        for _ in range(count if warm_up else 0):
            # Spawned processes start one a task.
            executor.submit(int)
        yield Workers(executor, count)
    finally:
        _stop(executor)
        shutil.rmtree(scratch, ignore_errors=True)


def _stop(executor: Any) -> None:
    """Whatever is still running is no longer wanted, and Python 3.11 has no public way to stop it."""
    for process in list(executor._processes.values()):
        process.terminate()
    # With the last writer gone, a result that was cut off cannot keep the pool's own thread waiting for the rest.
    executor._result_queue._writer.close()
    # That thread must end now: at exit it would race with the interpreter, which then prints a traceback.
    executor.shutdown(wait=True)


def _start_worker(warm_up: Callable[[], object] | None, scratch: str) -> None:
    import multiprocessing
    import shutil
    import signal
    import tempfile

    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            shutil.rmtree(scratch, ignore_errors=True)
            os._exit(1)

    tune_process()
    tempfile.tempdir = scratch
    # Ctrl-C reaches the whole process group; the parent alone answers it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_parent, daemon=True).start()
    if warm_up:
        # A failure here would break the pool. The first task meets it again, and reports it.
        with contextlib.suppress(Exception):
            warm_up()
        # What was loaded lasts as long as the process, so the collector need not walk it again.
        gc.freeze()
