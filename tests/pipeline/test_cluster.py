import socket
import subprocess
import sys
import threading
from types import SimpleNamespace

import pytest

from reportgen.errors import ConfigError
from reportgen.pipeline.execution import cluster

distributed = pytest.importorskip("distributed")
GROUPS = [f"g{number:02}" for number in range(16)]


@pytest.fixture
def dask(tmp_path_factory, site):
    """A scheduler and two worker processes on the loopback address. The workers' folder does not hold the feed."""
    options = {"host": "127.0.0.1", "scheduler_port": 0, "dashboard_address": "127.0.0.1:0", "silence_logs": 50}
    with distributed.LocalCluster(n_workers=0, **options) as made:
        command = [sys.executable, "-m", "distributed.cli.dask_worker", made.scheduler_address, "--no-nanny"]
        command += ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0", "--nthreads", "2"]
        folder = tmp_path_factory.mktemp("workers")
        workers = {
            name: subprocess.Popen([*command, "--name", name, "--local-directory", folder], cwd=folder)
            for name in ("first", "second")
        }
        site.processes += workers.values()
        site.wait_until(lambda: len(made.scheduler.running) == 2)
        yield SimpleNamespace(address=made.scheduler_address, scheduler=made.scheduler, workers=workers)
        for worker in workers.values():
            worker.kill()


def test_every_report_arrives_though_a_worker_is_stopped_mid_run(site, dask):
    site.feed(groups=GROUPS)
    parts = ["out/{group}.csv", {"path": "out/{group}.tex", "only": "models"}]
    site.config(by="g", output=["out/{group}.json", "out/{group}.html", *parts])
    process = site.start("r.yaml", "--cluster", dask.address, "--as-of", "2026-03-01")
    victim = dask.scheduler.workers[dask.scheduler.aliases["first"]]
    site.wait_until(lambda: site.files() and victim.processing)
    dask.workers["first"].kill()
    assert "index.html" not in site.files()
    out, err = process.communicate(timeout=180)
    assert process.returncode == 0, err
    assert out.endswith("16 reports written.\n")
    assert [site.slope(f"out/{group}.json") for group in GROUPS] == list(range(2, 18))
    remote = {path: path.read_bytes() for path in site.folder.glob("out/*")}
    site.run()
    assert remote == {path: path.read_bytes() for path in site.folder.glob("out/*")}


def test_a_cluster_that_loses_every_worker_fails_the_run_rather_than_hang(site, dask, monkeypatch):
    def stop_all():
        site.wait_until(lambda: dask.scheduler.tasks)
        for worker in dask.workers.values():
            worker.kill()

    monkeypatch.setattr(cluster, "TIMEOUT", 2.0)
    site.feed(groups=GROUPS)
    site.config(by="g")
    (stopper := threading.Thread(target=stop_all)).start()
    ran = site.run("r.yaml", "--cluster", dask.address)
    stopper.join()
    assert ran.code == 5
    assert "no scheduler with a worker" in ran.err


def test_the_process_ends_though_a_result_never_arrives(dask):
    """As when a worker is lost between finishing a task and handing over its result."""
    program = """
import sys, threading, distributed
from reportgen.pipeline.execution.cluster import cluster
asked = threading.Event()
distributed.Future.result = lambda remote: (asked.set(), threading.Event().wait())
with cluster(sys.argv[1]) as workers:
    lost = workers.submit(int)
    asked.wait()
print(type(lost.exception()).__name__)
"""
    ran = subprocess.run([sys.executable, "-c", program, dask.address], capture_output=True, text=True, timeout=60)
    assert (ran.returncode, ran.stdout) == (0, "BrokenExecutor\n")


def test_a_scheduler_that_does_not_answer_is_a_failed_run(site, monkeypatch):
    monkeypatch.setattr(cluster, "TIMEOUT", 0.2)
    site.config()
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        ran = site.run("r.yaml", "--cluster", f"tcp://127.0.0.1:{closed.getsockname()[1]}")
    assert ran.code == site.command("status", "r.yaml").code == 5
    assert "Traceback" not in ran.err


def test_without_dask_the_error_says_what_to_install(site, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    site.config()
    ran = site.run("r.yaml", "--cluster", "tcp://127.0.0.1:1")
    assert ran.code == 2
    assert "pip install" in ran.err


def test_a_worker_with_another_version_refuses_the_task():
    with pytest.raises(ConfigError, match=r"Install 0\.0\.0 there"):
        cluster.run_pickled("0.0.0", b"")
