"""One report, from picklable values to the bytes of its outputs. Report code loads only if a format needs it."""

import datetime
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from reportgen.analysis import analyse
from reportgen.config.nightly import Require
from reportgen.config.output import DATASETS, PAGES, Content
from reportgen.config.spec import Spec
from reportgen.data.table import Table
from reportgen.errors import DataError
from reportgen.pipeline import gates
from reportgen.pipeline.excerpts import Excerpts
from reportgen.results import Results
from reportgen.workers import INLINE, Workers, one_blas_thread

if TYPE_CHECKING:
    from reportgen.pipeline.index_page import GroupSummary
    from reportgen.report.blocks import Section
    from reportgen.report.theme import Theme


@dataclass(frozen=True)
class Addition:
    """What a caller's hook adds to a report, between the analysis and the writing."""

    results: Results
    opening: Sequence["Section"] = ()
    """Sections to stand before the config's own."""
    returned: Any = None
    """A value for the caller, who finds it in `Product.returned`."""


Hook = Callable[["Job", Results], Addition]


@dataclass(frozen=True)
class Job:
    """All that one report needs. It pickles, and refers to no file, so any worker on any machine can run it."""

    spec: Spec
    table: Table
    date: datetime.date
    contents: tuple[Content, ...]
    theme: "Theme | None" = None
    """None where only numbers are written."""
    group: str | None = None
    index: str = ""
    """The address of the groups' index, relative to this report."""
    hook: Hook | None = None

    @property
    def formats(self) -> list[str]:
        """Those in which the whole report is written."""
        return [content.suffix for content in self.contents if content.is_whole]

    @property
    def draws(self) -> bool:
        return any(suffix in PAGES for suffix in self.formats)


@dataclass(frozen=True)
class Product:
    """What comes back from a job."""

    contents: dict[Content, bytes] = field(default_factory=dict)
    summary: "GroupSummary | None" = None
    """For the groups' index."""
    terminal_table: str = ""
    returned: Any = None


def make_report(
    job: Job, helpers: Workers = INLINE, progress: Callable[[str], object] = str, terminal_width: int | None = None
) -> Product:
    """With `helpers`, the pages and the figures are made side by side."""
    progress(f"Fitting the models to {len(job.table):,} rows")
    if not (job.formats or job.hook or job.index or terminal_width or job.spec.require != Require()):
        return Product(_excerpts(job, None))
    results = results_of(job)
    addition = job.hook(job, results) if job.hook else Addition(results)
    progress("Writing the report")
    whole = {Content(suffix): file for suffix, file in _whole(job, addition, helpers).items()}
    product = Product(whole | _excerpts(job, results), returned=addition.returned)
    if job.index:
        from reportgen.pipeline.index_page import summarise

        product = replace(product, summary=summarise(job.spec, results))
    if terminal_width:
        from reportgen.report.writers.notebook import models_as_text

        product = replace(product, terminal_table=models_as_text(job.spec, results, terminal_width))
    return product


def check_report(job: Job) -> Product:
    """Raise what `make_report` would, short of drawing and laying out."""
    excerpts = Excerpts(job.spec, job.table, job.date, job.group, results_of(replace(job, contents=())))
    for content in job.contents:
        if content.only and content.suffix not in DATASETS:
            excerpts.document(content)
    return Product()


def results_of(job: Job) -> Results:
    """The analysis, if it meets the config's `require`."""
    if job.group is not None:
        # One group's feed can stop while the others' go on.
        gates.check_fresh(job.spec, job.table, job.date)
    try:
        # The fit works in small blocks, where more threads only slow it. One also makes all callers' last digits agree.
        with one_blas_thread():
            results = analyse(job.spec, job.table, figures=job.draws, group=job.group)
    except DataError:
        gates.check_complete_rows(job.spec, job.table)
        raise
    gates.check_rows(job.spec, job.table, results)
    return results


def _excerpts(job: Job, results: Results | None) -> dict[Content, bytes]:
    excerpts = Excerpts(job.spec, job.table, job.date, job.group, results, job.draws)
    return {content: excerpts.write(content, job.theme) for content in job.contents if not content.is_whole}


def _whole(job: Job, addition: Addition, helpers: Workers) -> dict[str, bytes]:
    contents = {".json": addition.results.to_json().encode()} if ".json" in job.formats else {}
    if rendered := [suffix for suffix in job.formats if suffix != ".json"]:
        from reportgen.report.document import compose
        from reportgen.report.writers.render import render

        assert job.theme
        document = compose(job.spec, addition.results, job.theme, job.date, addition.opening)
        if job.group is not None:
            # The group comes first, as a narrow tab shows only the start.
            document = replace(document, tab_title=f"{job.group} · {document.title}", index=job.index)
        contents |= render(document, job.theme, rendered, helpers)
    return contents
