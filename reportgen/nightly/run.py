"""A run with `history` or `email`: each report is compared with its last good run, then recorded and mailed."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from reportgen.nightly.history.changes import Changes
from reportgen.nightly.history.differences import paired_estimates
from reportgen.nightly.history.records import Past, Records
from reportgen.nightly.history.snapshot import Snapshot, take_snapshot
from reportgen.nightly.mail.outbox import Mailer, send_mail
from reportgen.pipeline.execution.dispatch import Calls
from reportgen.pipeline.jobs import Addition, Job
from reportgen.pipeline.run import Run
from reportgen.report.blocks import Block, Facts, Heading, Paragraph, Section
from reportgen.report.context import Context
from reportgen.report.findings.summary import summary
from reportgen.report.words import Words
from reportgen.results import Results


@dataclass(frozen=True)
class Review:
    """What a worker sends back about one report."""

    snapshot: Snapshot
    changed: bool
    findings: str
    """As plain text, for the mail."""


def check_nightly(run: Run) -> None:
    """Raise any error in the stored history or the mail's settings."""
    if run.spec.history:
        Records(run)
    if run.spec.email and (faults := Mailer(run.spec).faults):
        raise faults[0]


def nightly_calls(run: Run, locked: bool) -> Calls:
    """`Run.calls` with the comparison hooked into each job. Then add to the history, prune it, and send the mail."""
    records = None
    sends_mail = run.spec.email is not None and not run.one_off
    if run.spec.history and not run.errors:
        with run.noting_errors():
            records = Records(run)
            run.earlier_groups = records.last_groups()
    run.hook_for = lambda group: partial(_review, records.past(group) if records else (), sends_mail)
    yield from run.calls()
    if records and locked and run.made and not run.other_data:
        with run.noting_errors():
            records.add({group: product.for_caller.snapshot for group, product in run.made.items()})
            if not run.errors:
                records.prune()
    if sends_mail:
        with run.noting_errors():
            send_mail(run)


def _review(past: Past, sends_mail: bool, job: Job, results: Results) -> Addition:
    """In the worker: compare the results with the last good run, and put the findings into words."""
    spec, words = job.spec, Words(job.spec.language)
    context = Context(spec, results, words)
    snapshot = take_snapshot(context)
    opening, changed, findings = [], True, ""
    if spec.history and past:
        changes = Changes(context, past, job.date, snapshot, spec.history.threshold)
        opening = [Section("changes", words("changes.title"), list(changes.blocks()))]
        changed = changes.notable
        results = replace(results, changes=paired_estimates(changes.before, snapshot))
    elif spec.history:
        opening = [Section("changes", words("changes.title"), [Paragraph(words("changes.first"))])]
        results = replace(results, changes={})
    if sends_mail:
        sections = [*opening, Section("summary", words("summary.title"), list(summary(context)))]
        findings = "\n\n".join(text for part in sections for text in (part.title.upper(), *_prose(part.blocks)))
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
                verdict = f"{fact.verdict.text}." if fact.verdict else ""
                yield " ".join(filter(None, (f"- {fact.name}:", verdict, fact.text, fact.code)))
