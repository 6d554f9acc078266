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
from reportgen.pipeline.outputs import contents_of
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
    for_caller: Any = None
    """A value for the caller, who finds it in `Product.for_caller`."""


Hook = Callable[["Job", Results], Addition]


@dataclass(frozen=True)
class Job:
    """All that one report needs. It pickles, and refers to no file, so any worker on any machine can run it."""

    spec: Spec
    table: Table
    date: datetime.date
    theme: "Theme | None" = None
    """None where only numbers are written."""
    group: str | None = None
    index_link: str = ""
    """The address of the groups' index, relative to this report."""
    hook: Hook | None = None

    @property
    def formats(self) -> list[str]:
        """The extensions of the outputs that hold the whole report."""
        return [content.suffix for content in contents_of(self.spec) if content.is_whole]


@dataclass
class Product:
    """What comes back from a job."""

    contents: dict[Content, bytes] = field(default_factory=dict)
    summary: "GroupSummary | None" = None
    """For the groups' index."""
    terminal_table: str = ""
    notice: str | None = None
    """Tells the user that a browser printed the PDF, in place of WeasyPrint."""
    for_caller: Any = None


def without_secrets(spec: Spec) -> Spec:
    """The spec to send over a network: no URL, which may hold a password, and no inline data, which is not needed."""
    joins = tuple(replace(join, url=None, values=None) for join in spec.data.join)
    return replace(spec, email=None, data=replace(spec.data, url=None, values=None, join=joins))


def make_report(
    job: Job, helpers: Workers = INLINE, progress: Callable[[str], object] = str, terminal_width: int | None = None
) -> Product:
    """Fit the models and make the bytes of each output. With `helpers`, pages and figures are made in parallel."""
    progress(f"Fitting the models to {len(job.table):,} rows")
    results, product = None, Product()
    # If only excerpts are wanted, skip the whole analysis: each fits just the models that it shows.
    if job.formats or job.hook or job.index_link or job.spec.require != Require():
        results = results_of(job, figures=any(suffix in PAGES for suffix in job.formats))
        addition = job.hook(job, results) if job.hook else Addition(results)
        progress("Writing the report")
        product.contents = _whole_report(job, addition, helpers)
        product.for_caller = addition.for_caller
    excerpts = Excerpts(job, results)
    product.contents |= {part: excerpts.write(part) for part in contents_of(job.spec) if not part.is_whole}
    if any(content.is_page and content.suffix == ".pdf" for content in product.contents):
        from reportgen.report.writers.pdf import fallback_notice

        # Asked of a process that printed, as any other would first have to load WeasyPrint.
        product.notice = helpers.submit(fallback_notice).result()
    if results and job.index_link:
        from reportgen.pipeline.index_page import summarise

        product.summary = summarise(job.spec, results)
    if results and terminal_width:
        from reportgen.report.writers.notebook import models_as_text

        product.terminal_table = models_as_text(job.spec, results, terminal_width)
    return product


def check_report(job: Job) -> Product:
    """Raise what `make_report` would, short of drawing and laying out."""
    excerpts = Excerpts(job, results_of(job, figures=False))
    for content in contents_of(job.spec):
        if content.only and content.suffix not in DATASETS:
            excerpts.document(content)
    return Product()


def results_of(job: Job, figures: bool) -> Results:
    """Run the analysis, and raise if the data fall short of the config's `require`."""
    if job.group is not None:
        # One group's feed can stop while the others' go on.
        gates.check_fresh(job.spec, job.table, job.date, of_group=True)
    try:
        # The fit works in small blocks, where more threads only slow it. One also makes all callers' last digits agree.
        with one_blas_thread():
            results = analyse(job.spec, job.table, figures=figures, group=job.group)
    except DataError:
        gates.check_complete_rows(job.spec, job.table)
        raise
    gates.check_rows(job.spec, job.table, results)
    return results


def _whole_report(job: Job, addition: Addition, helpers: Workers) -> dict[Content, bytes]:
    contents = {".json": addition.results.to_json().encode()} if ".json" in job.formats else {}
    if rendered := [suffix for suffix in job.formats if suffix != ".json"]:
        from reportgen.report.document import compose
        from reportgen.report.writers.render import render

        assert job.theme
        document = compose(job.spec, addition.results, job.theme, job.date, addition.opening)
        if job.group is not None:
            # The group comes first, as a narrow tab shows only the start.
            document = replace(document, tab_title=f"{job.group} · {document.title}", index=job.index_link)
        contents |= render(document, job.theme, rendered, helpers)
    return {Content(suffix): file for suffix, file in contents.items()}
