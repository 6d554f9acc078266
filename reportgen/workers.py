"""One `concurrent.futures.Executor` for one core, a pool of processes or a cluster."""

import contextlib
import contextvars
import gc
import os
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

_THREAD_SETTINGS = ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")
"""Not OMP_NUM_THREADS, which would also leave Arrow one thread to parse a file with."""
_ROWS_WORTH_A_THREAD = 50_000
MOST_THREADS = 4
"""Each thread has working arrays of its own, and more threads would only wait on memory access."""
_TUNED, _ONE_THREAD_ALREADY = threading.Event(), threading.Event()
_BETWEEN_TASKS = threading.Lock()
"""Held while a worker may be sending a result. If it were killed then, the pool would wait for ever."""

Item = TypeVar("Item")
Result = TypeVar("Result")


class Workers(Executor):
    """An executor that knows its size. This base class starts no process: it runs each task as it is submitted."""

    count = 0
    """How many tasks can run beside this process."""

    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        future: Future[Any] = Future()
        try:
            future.set_result(fn(*args, **kwargs))
        except Exception as error:
            future.set_exception(error)
        return future


INLINE = Workers()


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_threads(task: Callable[[Item], Result], items: Iterable[Item], rows: int) -> list[Result]:
    """`map`, in parallel threads if each task works on many rows, as NumPy and Arrow then release the GIL.

    The tasks must not depend on each other, so the results are the same on any number of cores.
    """
    if rows < _ROWS_WORTH_A_THREAD or cores() == 1:
        return list(map(task, items))
    from concurrent.futures import ThreadPoolExecutor

    # NumPy keeps its error state in the caller's context.
    context = contextvars.copy_context()
    with ThreadPoolExecutor(min(cores(), MOST_THREADS)) as threads:
        return list(threads.map(lambda item: context.copy().run(task, item), items))


def tune_process() -> None:
    """Set one BLAS thread and rare garbage collection. Only for a process of ours, never a Python caller's.

    Imports and page layout make millions of objects, and the default collector would spend a third of the run on them.
    """
    _TUNED.set()
    # BLAS reads these settings only as it loads.
    if "numpy" not in sys.modules:
        _ONE_THREAD_ALREADY.set()
    for name in _THREAD_SETTINGS:
        os.environ[name] = "1"
    gc.set_threshold(1_000_000, 2, 2)
    # matplotlib and WeasyPrint both import it, and seldom use it.
    _defer("fontTools.subset")


def one_blas_thread() -> contextlib.AbstractContextManager[Any]:
    """Limit BLAS to one thread inside a `with` block, in any process."""
    # Finding the libraries costs as much as a small fit, so a tuned process skips it.
    if _ONE_THREAD_ALREADY.is_set():
        return contextlib.nullcontext()
    from threadpoolctl import threadpool_limits

    return threadpool_limits(1, "blas")


def defer_numpy_tools() -> None:
    """Load NumPy's Fortran and testing tools only if they are used. Only for a process of ours.

    SciPy imports every name in NumPy, and these two would take an eighth of a small run.
    """
    _defer("numpy.f2py", "numpy.testing")


def defer_matplotlib_tools() -> None:
    """Load matplotlib's polar, geographic and 3D axes only if they are used. It does nothing in a caller's process."""
    if _TUNED.is_set():
        _defer("matplotlib.projections")


def _defer(*names: str) -> None:
    """Importing these modules does nothing until one of their names is used."""
    import importlib.util

    for name in names:
        if name not in sys.modules and (spec := importlib.util.find_spec(name)) and spec.loader:
            spec.loader = importlib.util.LazyLoader(spec.loader)
            sys.modules[name] = module = importlib.util.module_from_spec(spec)
            spec.loader.exec_module(module)
            package, _, attribute = name.rpartition(".")
            setattr(sys.modules[package], attribute, module)


@contextlib.contextmanager
def pool(count: int, warm_up: Callable[[], object] | None = None, *, may_fork: bool = True) -> Iterator[Workers]:
    """A pool of `count` processes, which end with their parent. With 0, tasks run in this process.

    They start with the first task, unless `warm_up` is given: then they start at once, and each runs it. A forked
    process shares its parent's locks, so a caller that holds one passes `may_fork=False`.
    """
    if count < 1:
        yield INLINE
        return
    import multiprocessing
    import tempfile
    from concurrent.futures import ProcessPoolExecutor

    # Forking is quickest, but only safe on Linux, and only while this process has one thread.
    fork_is_safe = sys.platform == "linux" and threading.active_count() == 1
    method = os.environ.get("REPORTGEN_START_METHOD") or ("fork" if fork_is_safe else "spawn")
    context = multiprocessing.get_context(method if may_fork else "spawn")
    with contextlib.ExitStack() as stack:
        try:
            # A worker is stopped without cleaning up, and the PDF engine keeps its fonts in a temporary folder.
            scratch = stack.enter_context(tempfile.TemporaryDirectory(prefix="reportgen-", ignore_cleanup_errors=True))
            stop_receiver, stop = map(stack.enter_context, context.Pipe(duplex=False))
            executor = stack.enter_context(
                ProcessPoolExecutor(count, context, _start_worker, (warm_up, scratch, stop_receiver))
            )
        except OSError:
            # With no temporary folder or no semaphores, the work can still be done here.
            workers = INLINE
        else:
            # Whatever is still running at the end is no longer wanted.
            stack.callback(stop.send, None)
            for _ in range(count if warm_up else 0):
                # A spawning pool starts one process for each task, so give it an empty task for each.
                executor.submit(int)
            workers = _Pool(executor, collect_garbage=warm_up is not None, count=count)
        yield workers


@dataclass
class _Pool(Workers):
    """Processes whose tasks may be cut short."""

    executor: Executor
    collect_garbage: bool
    """Whether to collect each task's garbage while it is still in the processor's cache. It pays in a long series."""
    count: int

    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        return self.executor.submit(_run_stoppable, partial(fn, *args, **kwargs), self.collect_garbage)


def _run_stoppable(task: Callable[[], Result], collect_garbage: bool = False) -> Result:
    _BETWEEN_TASKS.release()
    try:
        if collect_garbage:
            gc.collect(0)
        return task()
    finally:
        _BETWEEN_TASKS.acquire()


def _start_worker(warm_up: Callable[[], object] | None, scratch: str, stop: Any) -> None:
    import signal
    import tempfile

    tune_process()
    tempfile.tempdir = scratch
    # Ctrl-C reaches the whole process group; the parent alone answers it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _BETWEEN_TASKS.acquire()
    threading.Thread(target=_end_when_told, args=(scratch, stop), daemon=True).start()
    if warm_up:
        # A failure here would break the pool. The first task meets it again, and reports it.
        with contextlib.suppress(Exception):
            _run_stoppable(warm_up)
        # What was loaded lasts as long as the process, so the collector need not walk it again.
        gc.freeze()


def _end_when_told(scratch: str, stop: Any) -> None:
    """End this worker when its parent dies, or asks. One that is idle is left for the pool to end."""
    import multiprocessing.connection
    import shutil

    parent = multiprocessing.parent_process()
    assert parent
    multiprocessing.connection.wait([parent.sentinel, stop])
    while parent.is_alive():
        if _BETWEEN_TASKS.acquire(timeout=0.1):
            os._exit(1)
    shutil.rmtree(scratch, ignore_errors=True)
    os._exit(1)
