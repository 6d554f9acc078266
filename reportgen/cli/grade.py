"""`reportgen grade`."""

import argparse
from collections import Counter

from reportgen.cli.terminal import Terminal
from reportgen.report.writers import pdf
from reportgen.workers import cores, pool


def run(arguments: argparse.Namespace, terminal: Terminal) -> None:
    jobs = arguments.jobs or cores()
    with pool(jobs if jobs > 1 else 0, pdf.prepare) as workers:
        from reportgen.classroom.folder import Folder
        from reportgen.classroom.marking.grade import grade

        folder = Folder(arguments.folder)
        summary = grade(folder, arguments.submissions, arguments.afresh, workers, terminal.progress)
        if notice := workers.submit(pdf.fallback_notice).result():
            terminal.say(notice)
    scores = [sheet.score for sheet in summary.sheets.values()]
    mean = f" Mean: {sum(scores) / len(scores):.1f} of {summary.issued.homework.max_score:g}." if scores else ""
    terminal.say(f"Marked {len(scores):,} of {len(summary.issued.students):,} students.{mean}")
    if summary.kept:
        terminal.say(f"Of those, {summary.kept:,} handed in before this run. To forget earlier runs, add --afresh.")
    if kinds := Counter(note.kind.replace("_", " ") for note in summary.notes):
        counts = ", ".join(f"{kind}: {count:,}" for kind, count in kinds.items())
        terminal.say(f"To look at, in {folder.teacher / 'review.csv'}: {counts}.")
    if pending := sum(len(sheet.pending) for sheet in summary.sheets.values()):
        terminal.say(
            f"Written answers to mark: {pending:,}. They count for nothing until you give their points in "
            f"{folder.teacher / 'marks.csv'} and run this again."
        )
    if summary.issued.gradebook and summary.issued.gradebook.system == "moodle":
        terminal.say("In Moodle, allow updating records modified more recently than the spreadsheet, or it skips them.")
    for path in summary.written:
        terminal.say(f"Wrote {path}")
    if scores:
        terminal.say(f"Wrote {folder.teacher / 'feedback'}")
