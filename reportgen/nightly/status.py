"""Each config's last run, and whether an operator should look at it."""

import contextlib
import datetime
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from reportgen.errors import ConfigError, LockedError, OutputError, RequirementError
from reportgen.nightly import state
from reportgen.nightly.failure import Failure, exit_code

OVERDUE = datetime.timedelta(hours=26)
"""A day, an hour for a change of the clocks, and an hour for a scheduler that runs late."""
MISSING = RequirementError.exit_code
"""The exit code for a report that is not there, though no run failed: it too is short of fresh."""


@dataclass(frozen=True)
class LastRun:
    date: str
    started: str
    finished: str | None = None
    """None while it runs, and for ever if it was killed."""
    exit_code: int = 0
    reports: int = 0
    errors: Sequence[str] = ()


@dataclass(frozen=True)
class Health:
    word: str
    detail: str
    code: int = 0
    errors: Sequence[str] = ()


def record_start(config: Path, date: datetime.date) -> LastRun:
    # Read first, so that a newer version's record is refused. A damaged one is simply replaced.
    with contextlib.suppress(OutputError):
        _last_run(config)
    state.store(_path(config), asdict(run := LastRun(date.isoformat(), _now().isoformat())))
    return run


def record_end(config: Path, run: LastRun, reports: int, failures: Sequence[Failure]) -> None:
    code, errors = exit_code(failure.code for failure in failures), [failure.message for failure in failures]
    ended = replace(run, finished=_now().isoformat(), exit_code=code, reports=reports, errors=errors)
    state.store(_path(config), asdict(ended))


def health(config: Path) -> Health:
    if not config.is_file():
        raise ConfigError(f"{config}: there is no such config. Check the path.")
    if (run := _last_run(config)) is None:
        return Health("never run", "no run is on record", MISSING)
    if run.finished is None:
        try:
            with state.lock(config):
                # It may have ended a moment ago.
                run = _last_run(config) or run
        except LockedError:
            late = Health("overdue", f"{_when(run)}, and is still running", MISSING)
            return late if _is_late(run) else Health("running", _when(run))
    if run.finished is None:
        return Health("killed", f"{_when(run)}, and never finished", MISSING)
    detail = f"{_when(run)}, wrote {run.reports:,} report{'s' * (run.reports != 1)}"
    if run.exit_code:
        return Health("failed", f"{detail}, exit {run.exit_code}", run.exit_code, run.errors)
    return Health("overdue", detail, MISSING) if _is_late(run) else Health("ok", detail)


def _last_run(config: Path) -> LastRun | None:
    def parse(values: dict[str, Any]) -> LastRun:
        _when(run := LastRun(**values))
        return run

    return state.load(_path(config), parse) if _path(config).exists() else None


def _when(run: LastRun) -> str:
    return f"started {datetime.datetime.fromisoformat(run.started).astimezone():%Y-%m-%d %H:%M} for {run.date}"


def _is_late(run: LastRun) -> bool:
    return _now() - datetime.datetime.fromisoformat(run.started) > OVERDUE


def _now() -> datetime.datetime:
    return datetime.datetime.now(datetime.UTC).replace(microsecond=0)


def _path(config: Path) -> Path:
    return state.state_folder(config) / "status.json"
