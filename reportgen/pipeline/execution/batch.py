"""The configs of one command, and the processes that they share. This module imports nothing heavy."""

import contextlib
import importlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path

from reportgen.config.load import load_spec
from reportgen.config.output import Content, Output
from reportgen.config.spec import Spec
from reportgen.errors import ReportError, as_report_error
from reportgen.files import canonical_path
from reportgen.pipeline.execution.dispatch import Dispatcher
from reportgen.pipeline.outputs import contents_of, plan_outputs
from reportgen.pipeline.unreadable import fallback_spec
from reportgen.workers import Workers, cores, defer_numpy_tools, pool

_MOST_HELPERS = 3
"""For one report, more would spend longer importing matplotlib than they save in drawing."""


def load_configs(
    configs: Iterable[Path], data: Path | None, output: Callable[[Path], Sequence[Output]] = lambda config: ()
) -> list[tuple[Spec, list[ReportError]]]:
    """Each config once, with its errors. `output` gives the outputs that replace a config's own."""
    loaded: dict[Path, tuple[Spec, list[ReportError]]] = {}
    for config in configs:
        try:
            spec = load_spec(config, data=data, output=output(config))
            spec, errors = plan_outputs(spec, other_data=bool(data and not output(config))), []
        except Exception as error:
            spec, errors = fallback_spec(config), [as_report_error(error)]
        loaded.setdefault(canonical_path(config), (spec, errors))
    return list(loaded.values())


def is_one_report(specs: Sequence[Spec]) -> bool:
    return len(specs) <= 1 and not any(spec.by for spec in specs)


@contextlib.contextmanager
def start_workers(specs: Sequence[Spec], jobs: int | None, address: str | None) -> Iterator[tuple[Dispatcher, Workers]]:
    """The dispatcher, which spreads several reports over processes, and the helpers that share the work of one PDF.

    Call it before importing the rest of the pipeline, so that the workers load their libraries meanwhile.
    """
    contents = {content for spec in specs for content in contents_of(spec)}
    jobs = jobs or cores()
    helper_count = worker_count = 0
    if not is_one_report(specs) and jobs > 1:
        worker_count = jobs if any(spec.by for spec in specs) else min(jobs, len(specs))
    elif Content(".pdf") in contents and not address:
        helper_count = min(jobs - 1, _MOST_HELPERS)

    def start(restarting: bool) -> contextlib.AbstractContextManager[Workers]:
        if address and specs:
            from reportgen.pipeline.execution.cluster import cluster

            return cluster(address)
        return pool(worker_count, partial(_warm_up, contents), may_fork=not restarting)

    with pool(helper_count) as helpers, Dispatcher(start) as dispatcher:
        if helpers.count:
            helpers.submit(_prepare_pdf)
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
