"""`reportgen assign`."""

import argparse

from reportgen.cli.terminal import Terminal
from reportgen.config.load import load_spec
from reportgen.report.writers import pdf
from reportgen.workers import cores, pool


def run(arguments: argparse.Namespace, terminal: Terminal) -> None:
    spec = load_spec(arguments.config)
    jobs = arguments.jobs or cores()
    with pool(jobs if jobs > 1 else 0, pdf.prepare) as workers:
        from reportgen.classroom.folder import Folder
        from reportgen.classroom.issuing.assign import assign

        folder = Folder(arguments.output)
        summary = assign(spec, arguments.roster, folder, bool(arguments.quiz), workers, terminal.progress)
        if notice := workers.submit(pdf.fallback_notice).result():
            terminal.say(notice)
    kept = f" (issued before, and unchanged: {summary.kept:,})" if summary.kept else ""
    terminal.say(f"New worksheets: {summary.new:,}{kept}. Hand out the folders in {folder.root / 'students'}.")
    terminal.say(f"Keep {folder.teacher} to yourself: it holds the keys.")
    for question in summary.questions:
        if any(isinstance(step, int) for step in question.address):
            terminal.say(f"Lists count from 1, so {question.name} reads: {question.text}")
    if summary.moodle_zip:
        terminal.say(f"To hand them out in Moodle, upload {summary.moodle_zip} as feedback files.")
    if summary.quiz:
        terminal.say(f"Import {summary.quiz} into Moodle's question bank, and add a random question from its category.")
    written = sum(question.topic == "interpretation" for question in summary.questions)
    if summary.quiz and written:
        terminal.say(f"Written questions are not in it: {written}. Add them to the quiz as essays.")
    if summary.sharing:
        terminal.say(f"{summary.sharing:,} students have the same rows as another, as the data has few to draw from.")
