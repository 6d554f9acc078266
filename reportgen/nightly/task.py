"""What a worker does for one report: picklable values in, bytes and a small record out."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor
from dataclasses import dataclass, replace

from reportgen.errors import OutputError
from reportgen.nightly.changes import Changes, first_run
from reportgen.nightly.differences import Differences
from reportgen.nightly.dispatch import DIED
from reportgen.nightly.history import Past
from reportgen.nightly.snapshot import Snapshot
from reportgen.pipeline.reports import Job, outputs_of, results_of
from reportgen.report.blocks import Block, Facts, Heading, Paragraph, Section
from reportgen.report.context import Context
from reportgen.report.findings.summary import summary
from reportgen.report.words import Words
from reportgen.report.writers.notebook import models_as_text
from reportgen.workers import INLINE, Workers


@dataclass(frozen=True)
class Task:
    job: Job
    past: Past = ()
    mailed: bool = False
    width: int | None = None
    """The terminal's width, where it is to show the table of models."""


@dataclass(frozen=True)
class Digest:
    """What the parent keeps of a report once it is written."""

    snapshot: Snapshot
    changed: bool
    findings: str
    table: str


def make_report(
    task: Task, helpers: Workers = INLINE, progress: Callable[[str], object] = str
) -> tuple[dict[str, bytes], Digest]:
    job, spec = task.job, task.job.spec
    progress("Fitting the models")
    results = results_of(job)
    context = Context(spec, results, Words(spec.language, "reportgen.nightly"))
    snapshot, changed = Snapshot.of(context), True
    opening: list[Section] = []
    if spec.history and task.past:
        found = Differences(task.past[-1][1], snapshot, spec.history.threshold, spec.confidence)
        opening, changed = [Changes(context, found, task.past, job.date).section()], found.notable
        results = replace(results, changes=found.estimates())
    elif spec.history:
        opening, results = [first_run(context.words)], replace(results, changes={})
    progress("Writing the report")
    try:
        made = outputs_of(job, results, helpers, opening)
    except BrokenExecutor:
        raise OutputError(f"{spec.file}: {DIED}") from None
    findings = ""
    if task.mailed:
        sections = [*opening, Section("summary", context.words("summary.title"), list(summary(context)))]
        findings = "\n\n".join(part for one in sections for part in (one.title.upper(), *_prose(one.blocks)))
    return made, Digest(snapshot, changed, findings, models_as_text(spec, results, task.width) if task.width else "")


def _prose(blocks: Iterable[Block]) -> Iterator[str]:
    """The blocks' words as plain paragraphs. Tables and figures are left to the attachment."""
    for block in blocks:
        if isinstance(block, Paragraph):
            yield " ".join(filter(None, ("-" * (block.style == "item"), block.lead, block.text)))
        elif isinstance(block, Heading):
            yield f"{block.text}:"
        elif isinstance(block, Facts):
            for fact in block.facts:
                said = f"{fact.verdict.text}." if fact.verdict else ""
                yield " ".join(filter(None, (f"- {fact.name}:", said, fact.text, fact.code)))
