"""Whether an operator should look at a config, judged from the record of its last run."""

import datetime
from dataclasses import dataclass
from pathlib import Path

from reportgen.errors import ConfigError, LockedError, RequirementError, counted
from reportgen.pipeline.state import LastRun, last_run, lock, now

OVERDUE = datetime.timedelta(hours=26)
"""A day, an hour for a change of the clocks, and an hour for a scheduler that runs late."""
NO_REPORT = RequirementError.exit_code
"""The exit code when no run failed, but there is no recent report."""


@dataclass(frozen=True)
class Health:
    state: str
    detail: str
    exit_code: int = 0
    errors: tuple[str, ...] = ()


def health(config: Path) -> Health:
    if not config.is_file():
        raise ConfigError(f"{config}: there is no such config. Check the path.")
    if (run := last_run(config)) is None:
        return Health("never run", "no run is on record", NO_REPORT)
    if run.finished is None:
        try:
            with lock(config):
                # It may have ended a moment ago.
                run = last_run(config) or run
        except LockedError:
            late = Health("overdue", f"{_when(run)}, and is still running", NO_REPORT)
            return late if _is_late(run) else Health("running", _when(run))
    if run.finished is None:
        return Health("killed", f"{_when(run)}, and never finished", NO_REPORT)
    detail = f"{_when(run)}, wrote {counted(run.reports, 'report')}"
    if run.exit_code:
        return Health("failed", f"{detail}, exit {run.exit_code}", run.exit_code, run.errors)
    return Health("overdue", detail, NO_REPORT) if _is_late(run) else Health("ok", detail)


def _when(run: LastRun) -> str:
    return f"started {run.started.astimezone():%Y-%m-%d %H:%M} for {run.date}"


def _is_late(run: LastRun) -> bool:
    return now() - run.started.astimezone() > OVERDUE
