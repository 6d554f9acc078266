"""`reportgen schedule`."""

import argparse

from reportgen.cli.terminal import Terminal
from reportgen.errors import ConfigError
from reportgen.nightly.schedulers.cron import Cron
from reportgen.nightly.schedulers.daily import DailyJob, Scheduler, reschedule
from reportgen.nightly.schedulers.github import GitHub
from reportgen.nightly.schedulers.systemd import Systemd


def run(arguments: argparse.Namespace, terminal: Terminal) -> None:
    if arguments.at is None and not arguments.remove:
        raise ConfigError("Give the time of day, as in --at 04:30.")
    job = DailyJob.parse(arguments.configs, "00:00" if arguments.at is None else arguments.at)
    kind = arguments.scheduler
    scheduler: Scheduler = GitHub(job) if kind == "github" else Systemd() if kind == "systemd" else Cron()
    if arguments.remove:
        # The configs are not read, as they may be gone already.
        place = reschedule(scheduler, job, install=False)
        terminal.say(f"Removed from {place}." if place else "There was no such job, so nothing changed.")
        return
    variables = job.variables
    needs = f"these environment variables: {', '.join(variables)}" if variables else "no environment variable"
    notes = [f"The job needs {needs}.", *scheduler.advice(variables)]
    if arguments.install:
        place = reschedule(scheduler, job, install=True)
        terminal.say("\n".join([f"Installed in {place}, to run daily at {job.at:%H:%M}.", *notes]))
    else:
        # As comments, so that the whole output can be saved as it is.
        terminal.say(scheduler.text(job) + "\n".join(f"# {note}" for note in notes))
