"""The configs of one command, and the processes that they share. This module imports nothing heavy."""

import contextlib
import importlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path

from reportgen.config.load import load_spec
from reportgen.config.output import Content, Output
from reportgen.config.spec import Spec
from reportgen.errors import ReportError, attempt
from reportgen.files import located
from reportgen.pipeline.execution.dispatch import Dispatcher
from reportgen.pipeline.outputs import contents_of, planned
from reportgen.workers import Workers, cores, defer_numpy_tools, pool

_MOST_HELPERS = 3
"""For one report, more would spend longer importing matplotlib than they save in drawing."""


def load_configs(
    configs: Iterable[Path], data: Path | None, output: Callable[[Path], Sequence[Output]] = lambda config: ()
) -> dict[Path, Spec | ReportError]:
    """A config that is named twice counts once. `output` gives the outputs that replace a config's own."""
    distinct: dict[Path, Path] = {}
    for config in configs:
        distinct.setdefault(located(config), config)

    def load(config: Path) -> Spec:
        return planned(
            load_spec(config, data=data, output=output(config)), other_data=bool(data and not output(config))
        )

    return {config: attempt(load, config) for config in distinct.values()}


def is_one_report(specs: Sequence[Spec]) -> bool:
    return len(specs) <= 1 and not any(spec.by for spec in specs)


@contextlib.contextmanager
def start_workers(specs: Sequence[Spec], jobs: int | None, address: str | None) -> Iterator[tuple[Dispatcher, Workers]]:
    """A dispatcher and helpers. Several reports share processes through the first; one PDF uses the second.

    Call it before importing the rest of the pipeline, so that the workers load their libraries meanwhile.
    """
    contents = {content for spec in specs for content in contents_of(spec)}
    jobs = jobs or cores()
    helping = spread = 0
    if not is_one_report(specs) and jobs > 1:
        spread = jobs if any(spec.by for spec in specs) else min(jobs, len(specs))
    elif Content(".pdf") in contents and not address:
        helping = min(jobs - 1, _MOST_HELPERS)

    def start(again: bool) -> contextlib.AbstractContextManager[Workers]:
        if address and specs:
            from reportgen.pipeline.execution.cluster import cluster

            return cluster(address)
        return pool(spread, partial(_warm_up, contents), may_fork=not again)

    with pool(helping) as helpers, Dispatcher(start) as dispatcher:
        if helpers.count:
            helpers.executor.submit(_prepare_pdf)
        defer_numpy_tools()
        yield dispatcher, helpers


def _prepare_pdf() -> None:
    from reportgen.report.writers import pdf

    pdf.prepare()


def _warm_up(contents: set[Content]) -> None:
    defer_numpy_tools()
    modules = ["reportgen.pipeline.jobs"]
    if any(content.is_page or content.is_figure for content in contents):
        modules += ["reportgen.report.document", "reportgen.report.writers.html", "reportgen.report.figures.draw"]
    if any(content.is_page and content.suffix == ".pdf" for content in contents):
        _prepare_pdf()
    for module in modules:
        importlib.import_module(module)
