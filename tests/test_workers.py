import contextlib
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import BrokenExecutor
from functools import partial

import pytest

from reportgen.workers import INLINE, pool

PARENT = """
import multiprocessing, time
from reportgen.workers import pool
with pool(2, int) as workers:
    workers.submit(int).result()
    workers.submit(time.sleep, 600)
    print(*(child.pid for child in multiprocessing.active_children()), flush=True)
    time.sleep(600)
"""


def test_a_pool_of_none_runs_in_this_process():
    with pool(0) as workers:
        assert workers is INLINE
        assert workers.submit(os.getpid).result() == os.getpid()
        assert isinstance(workers.submit(int, "x").exception(), ValueError)


def test_a_worker_warms_up_first_and_has_one_blas_thread(tmp_path):
    with pool(1, partial(os.chdir, tmp_path), may_fork=False) as workers:
        assert workers.submit(os.getcwd).result() == str(tmp_path)
        assert workers.submit(os.getenv, "OPENBLAS_NUM_THREADS").result() == "1"


def test_a_warm_up_that_fails_does_not_break_the_pool():
    with pool(1, partial(int, "x"), may_fork=False) as workers:
        assert workers.submit(abs, -1).result() == 1


def test_leaving_a_pool_cuts_its_tasks_short_even_amid_large_results():
    with pool(2, may_fork=False) as workers:
        endless = workers.submit(time.sleep, 600)
        large = [workers.submit(bytes, 20_000_000) for _ in range(8)]
        large[0].result()
    assert isinstance(endless.exception(), BrokenExecutor)


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_a_killed_parent_leaves_no_worker(method):
    environment = os.environ | {"REPORTGEN_START_METHOD": method}
    parent = subprocess.Popen([sys.executable, "-c", PARENT], stdout=subprocess.PIPE, env=environment)
    children = list(map(int, parent.stdout.readline().split()))
    parent.kill()
    try:
        # The workers hold the pipe too, so it closes only when the last has gone.
        parent.communicate(timeout=60)
    except subprocess.TimeoutExpired:
        for child in children:
            with contextlib.suppress(ProcessLookupError):
                os.kill(child, signal.SIGKILL)
        raise
    assert children


@pytest.mark.parametrize("first", ["", "import numpy"])
def test_a_fit_has_one_blas_thread_whether_or_not_numpy_was_loaded_first(first):
    program = f"""{first}
from reportgen import workers
workers.tune_process()
import numpy, threadpoolctl
with workers.one_blas_thread():
    assert all(found["num_threads"] == 1 for found in threadpoolctl.threadpool_info())
"""
    subprocess.run([sys.executable, "-c", program], check=True, env=os.environ | {"OPENBLAS_NUM_THREADS": "2"})


def test_numpys_deferred_tools_stay_unloaded_under_scipy_and_still_work():
    program = """
import sys
from reportgen.workers import defer_numpy_tools
defer_numpy_tools()
import scipy.special
assert "numpy.f2py.crackfortran" not in sys.modules
from numpy.testing import assert_equal
assert_equal(1, 1)
"""
    subprocess.run([sys.executable, "-c", program], check=True)


def test_a_tuned_process_leaves_arrow_its_threads():
    count = "import pyarrow; print(pyarrow.cpu_count())"
    tuned = f"from reportgen.workers import tune_process; tune_process(); {count}"
    plain, after = (subprocess.check_output([sys.executable, "-c", code]) for code in (count, tuned))
    assert after == plain
