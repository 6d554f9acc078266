"""A run with `history` or `email`: each report is compared with its last good run, then recorded and mailed."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from reportgen.config.spec import Spec
from reportgen.nightly.history.changes import Changes
from reportgen.nightly.history.differences import Differences
from reportgen.nightly.history.records import Past, Records
from reportgen.nightly.history.snapshot import Snapshot
from reportgen.pipeline.execution.dispatch import Calls
from reportgen.pipeline.jobs import Addition, Hook, Job
from reportgen.pipeline.outputs import DATE, Group, holds, shared_folder
from reportgen.pipeline.run import Run
from reportgen.report.blocks import Block, Facts, Heading, Paragraph, Section
from reportgen.report.context import Context
from reportgen.report.findings.summary import summary
from reportgen.report.words import Words
from reportgen.results import Results


@dataclass(frozen=True)
class Review:
    """What a worker sends back about one report."""

    snapshot: Snapshot | None
    changed: bool
    findings: str
    """As plain text, for the mail."""


def check_nightly(spec: Spec, config: Path) -> None:
    """Raise any error in the stored history or the mail's settings."""
    if spec.history:
        Records(config, spec.history.keep)
    if spec.email:
        from reportgen.nightly.mail.outbox import Route

        if faults := Route(spec).faults:
            raise faults[0]


def nightly_calls(run: Run, config: Path, locked: bool) -> Calls:
    spec, records = run.spec, None
    mailed = spec.email is not None and not run.one_off
    if spec.history and not run.errors:
        with run.noting_errors():
            records = Records(config, spec.history.keep)

    def hook_for(group: Group) -> Hook:
        return partial(_review, records.past(group, run.date) if records else (), mailed)

    yield from run.calls(hook_for, records.last_groups(spec.by, run.date) if records and spec.by else [])
    if records and locked and run.made and not run.other_data:
        with run.noting_errors():
            _remember(run, records)
    if mailed:
        from reportgen.nightly.mail.outbox import post

        with run.noting_errors():
            post(run, config)


def _remember(run: Run, records: Records) -> None:
    spec, files = run.spec, []
    # Only dated outputs are ever deleted, and never those that were named with -o.
    if not run.one_off:
        dated = [at for at, output in enumerate(spec.output) if holds(spec, output.path, DATE)]
        files = [run.outputs[group][at].path for group in run.made for at in dated]
        if run.index and holds(spec, shared_folder(spec), DATE):
            files.append(run.index.path)
    snapshots = {group: product.returned.snapshot for group, product in run.made.items()}
    records.add(run.date, snapshots, run.failed, files, run.one_off)
    if not run.errors:
        records.prune(run.date, run.one_off)


def _review(past: Past, mailed: bool, job: Job, results: Results) -> Addition:
    """In the worker: compare the results with the last good run, and put the findings into words."""
    spec = job.spec
    context = Context(spec, results, Words(spec.language))
    snapshot = Snapshot.of(context) if spec.history else None
    opening, changed, findings = [], True, ""
    if spec.history and snapshot and past:
        found = Differences(past[-1][1], snapshot, spec.history.threshold, spec.confidence)
        opening, changed = [Changes(context, found, past, job.date).section()], found.notable
        results = replace(results, changes=found.estimates())
    elif spec.history:
        opening = [Section("changes", context.words("changes.title"), [Paragraph(context.words("changes.first"))])]
        results = replace(results, changes={})
    if mailed:
        sections = [*opening, Section("summary", context.words("summary.title"), list(summary(context)))]
        findings = "\n\n".join(part for one in sections for part in (one.title.upper(), *_prose(one.blocks)))
    return Addition(results, opening, Review(snapshot, changed, findings))


def _prose(blocks: Iterable[Block]) -> Iterator[str]:
    """The blocks' words as plain paragraphs. Tables and figures are left to the attachment."""
    for block in blocks:
        if isinstance(block, Paragraph):
            bullet = "-" if block.style == "item" else ""
            yield " ".join(filter(None, (bullet, block.lead, block.text)))
        elif isinstance(block, Heading):
            yield f"{block.text}:"
        elif isinstance(block, Facts):
            for fact in block.facts:
                said = f"{fact.verdict.text}." if fact.verdict else ""
                yield " ".join(filter(None, (f"- {fact.name}:", said, fact.text, fact.code)))
