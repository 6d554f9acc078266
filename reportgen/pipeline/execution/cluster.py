"""A Dask cluster as an executor. Tasks and results travel as bytes, so no disk is shared."""

import contextlib
import logging
import pickle
import threading
from asyncio import CancelledError
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future, InvalidStateError
from typing import Any

from reportgen import __version__
from reportgen.errors import ConfigError, OutputError, as_report_error
from reportgen.workers import Workers

TIMEOUT = 30.0
"""Seconds to wait for the scheduler, and for a cluster that has no worker to get one."""
_ONE_AT_A_TIME = threading.Lock()
"""A Dask worker may have many threads, but matplotlib and the PDF engine keep global state."""


@contextlib.contextmanager
def cluster(address: str) -> Iterator[Workers]:
    try:
        from distributed import Client
    except ImportError:
        raise ConfigError('--cluster needs Dask. Run: pip install "dask[distributed]"') from None
    # Each fault that Dask would log reaches the user as an error of ours.
    for name in ("distributed", "distributed.client"):
        logging.getLogger(name).setLevel(logging.CRITICAL)
    with contextlib.ExitStack() as stack:
        try:
            client = Client(address, timeout=TIMEOUT, set_as_default=False)
            stack.callback(client.close)
            client.wait_for_workers(1, timeout=TIMEOUT)
        except ValueError as error:
            raise ConfigError(f"--cluster {address}: {error}. Write it like tcp://host:8786.") from None
        except OSError:
            raise OutputError(
                f"--cluster {address}: no scheduler with a worker answered in {TIMEOUT:g} seconds. "
                "Check the address, and that both are running."
            ) from None
        yield stack.enter_context(_Cluster(client))


class _Cluster(Workers):
    """Dask itself gives a lost worker's task to another. Losing the scheduler, or every worker, breaks the executor."""

    def __init__(self, client: Any) -> None:
        self.client, self.count = client, len(client.nthreads())
        self.ended = threading.Event()
        self.waiting: set[Future[Any]] = set()
        threading.Thread(target=self._watch, daemon=True).start()

    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        future: Future[Any] = Future()
        self.waiting.add(future)
        future.add_done_callback(self.waiting.discard)
        if self.ended.is_set() or self.client.status != "running":
            raise BrokenExecutor
        remote = self.client.submit(run_pickled, __version__, pickle.dumps((fn, args, kwargs)), pure=False)
        # Not in a callback: Python waits for Dask's thread at exit, and a lost worker's result may never arrive.
        threading.Thread(target=_copy_result, args=(future, remote), daemon=True).start()
        return future

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        self.ended.set()
        for future in self.waiting.copy():
            with contextlib.suppress(InvalidStateError):
                future.set_exception(BrokenExecutor())

    def _watch(self) -> None:
        """Shut down once no worker is left. Otherwise Dask would hold the tasks, and the run its locks, for ever."""
        while not self.ended.wait(TIMEOUT / 10):
            try:
                self.client.wait_for_workers(1, timeout=TIMEOUT)
            except (CancelledError, Exception):
                self.shutdown()


def _copy_result(future: Future[Any], remote: Any) -> None:
    from distributed import KilledWorker

    with contextlib.suppress(InvalidStateError):
        try:
            future.set_result(pickle.loads(remote.result()))
        except KilledWorker:
            future.set_exception(as_report_error(BrokenExecutor()))
        except ImportError as error:
            future.set_exception(ConfigError(f"--cluster: on a worker: {error}. Install reportgen on each."))
        except (CancelledError, Exception) as error:
            future.set_exception(error if remote.status == "error" else BrokenExecutor())


def run_pickled(version: str, task: bytes) -> bytes:
    if version != __version__:
        raise ConfigError(f"--cluster: a worker has reportgen {__version__}. Install {version} there, as it is here.")
    with _ONE_AT_A_TIME:
        function, args, kwargs = pickle.loads(task)
        return pickle.dumps(function(*args, **kwargs))
