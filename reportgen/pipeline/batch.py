"""The configs of one command, and the processes that they share. This module imports nothing heavy."""

import contextlib
import importlib
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path

from reportgen.config.load import load_spec
from reportgen.config.spec import Spec
from reportgen.errors import ReportError, attempt
from reportgen.pipeline.dispatch import Dispatcher
from reportgen.pipeline.outputs import PAGES, formats_of
from reportgen.pipeline.state import located
from reportgen.workers import Workers, cores, defer_numpy_tools, pool

_MOST_HELPERS = 3
"""For one report, more would spend longer importing matplotlib than they save in drawing."""


def load_configs(
    configs: Iterable[Path], data: Path | None, output: Sequence[Path] = ()
) -> dict[Path, Spec | ReportError]:
    """A config that is named twice counts once."""
    distinct: dict[Path, Path] = {}
    for config in configs:
        distinct.setdefault(located(config), config)
    return {path: attempt(load_spec, path, data=data, output=output) for path in distinct.values()}


def is_one_report(specs: Sequence[Spec]) -> bool:
    return len(specs) <= 1 and not any(spec.by for spec in specs)


@contextlib.contextmanager
def start_workers(specs: Sequence[Spec], jobs: int | None, address: str | None) -> Iterator[tuple[Dispatcher, Workers]]:
    """A dispatcher for whole reports, and helpers for one report's pages and figures. Only one gets processes.

    Call it before importing the rest of the pipeline, so that the workers load their libraries meanwhile.
    """
    formats = {suffix for spec in specs for suffix in formats_of(spec.output) or [".pdf"]}
    jobs = jobs or cores()
    helping = spread = 0
    if not is_one_report(specs) and jobs > 1:
        spread = jobs if any(spec.by for spec in specs) else min(jobs, len(specs))
    elif ".pdf" in formats and not address:
        helping = min(jobs - 1, _MOST_HELPERS)

    def start(again: bool) -> contextlib.AbstractContextManager[Workers]:
        if address and specs:
            from reportgen.pipeline.cluster import cluster

            return cluster(address)
        return pool(spread, partial(_warm_up, formats), may_fork=not again)

    with pool(helping) as helpers, Dispatcher(start) as dispatcher:
        if helpers.count:
            helpers.executor.submit(_prepare_pdf)
        defer_numpy_tools()
        yield dispatcher, helpers


def _prepare_pdf() -> None:
    from reportgen.report.writers import pdf

    pdf.prepare()


def _warm_up(formats: set[str]) -> None:
    defer_numpy_tools()
    modules = ["reportgen.pipeline.jobs"]
    if formats.intersection(PAGES):
        modules += ["reportgen.report.document", "reportgen.report.writers.html", "reportgen.report.figures.draw"]
    if ".pdf" in formats:
        _prepare_pdf()
    for module in modules:
        importlib.import_module(module)
