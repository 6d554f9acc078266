"""Run a command's configs. Nothing heavy is imported until the workers have started, so that they load meanwhile."""

import contextlib
import importlib
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from reportgen.config.load import load_spec
from reportgen.config.spec import Spec
from reportgen.nightly.dispatch import Call, Dispatcher
from reportgen.nightly.failure import Failure, attempt
from reportgen.nightly.outcome import Outcome, Request
from reportgen.nightly.state import located
from reportgen.pipeline.outputs import Claims, formats_of
from reportgen.report.writers import pdf
from reportgen.workers import Workers, cores, pool

_MOST_HELPERS = 3
"""For one report, more would spend longer importing matplotlib than they save in drawing."""


def load_configs(request: Request) -> dict[Path, Spec | Failure]:
    """A config that is named twice counts once."""
    distinct: dict[Path, Path] = {}
    for config in request.configs:
        distinct.setdefault(located(config), config)
    return {path: attempt(load_spec, path, data=request.data, output=request.output) for path in distinct.values()}


def run_configs(request: Request, progress: Callable[[str], None], finished: Callable[[Outcome], None]) -> None:
    loaded = load_configs(request)
    specs = [spec for spec in loaded.values() if isinstance(spec, Spec)]
    formats = {suffix for spec in specs for suffix in formats_of(spec.output) or [".pdf"]}
    grouped, jobs = any(spec.by for spec in specs), request.jobs or cores()
    single = len(specs) <= 1 and not grouped and not request.cluster
    # The cores go to one report's pages and figures, or to whole reports, never to both.
    helping = min(jobs - 1, _MOST_HELPERS) if single and ".pdf" in formats else 0
    spread = 0 if single or jobs == 1 else jobs if grouped else min(jobs, len(specs))

    def start(again: bool) -> contextlib.AbstractContextManager[Workers]:
        if request.cluster and specs:
            from reportgen.nightly.cluster import cluster

            return cluster(request.cluster)
        return pool(spread, partial(_warm_up, formats), may_fork=not again)

    def tell(outcome: Outcome, ended: bool) -> None:
        if ended:
            finished(outcome)
        elif len(outcome.paths) > 1:
            progress(f"{outcome.config}: {len(outcome.digests):,} of {len(outcome.paths):,} reports written")

    with pool(helping) as helpers, Dispatcher(start) as dispatcher:
        if helpers.count:
            helpers.executor.submit(pdf.prepare)
        from reportgen.nightly.run import Run, refuse
        from reportgen.nightly.task import make_report

        def calls(make: Callable[..., Any], request: Request) -> Iterator[Call]:
            claims = Claims(specs)
            for config, spec in loaded.items():
                if isinstance(spec, Failure):
                    finished(refuse(config, request, spec))
                else:
                    progress("Reading the data" if single else f"{config}: reading the data")
                    yield from Run(config, spec, request, claims, tell).calls(make)

        make = partial(make_report, helpers=helpers, progress=progress) if single else make_report
        dispatcher.run(calls(make, request if len(loaded) == 1 and not grouped else replace(request, width=None)))


def _warm_up(formats: set[str]) -> None:
    modules = ["reportgen.nightly.task"]
    if formats & {".pdf", ".html"}:
        modules += ["reportgen.report.writers.html", "reportgen.report.figures.draw"]
    if ".pdf" in formats:
        pdf.prepare()
        modules += ["matplotlib.backends.backend_pdf", "pikepdf"]
    for module in modules:
        importlib.import_module(module)
