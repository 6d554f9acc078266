"""A config's lock and the record of its last run, kept in `.reportgen/` beside it."""

import contextlib
import datetime
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from reportgen.config.load import variables_in
from reportgen.config.nightly import Email
from reportgen.config.spec import Language, Spec
from reportgen.errors import LockedError, OutputError, exit_code
from reportgen.pipeline.outputs import relative_to_config, shared_folder
from reportgen.stored import Format

if TYPE_CHECKING:
    from reportgen.pipeline.run import Run

_LOCK_SECONDS = 0.25
"""How long to wait for the lock. `status` holds it for an instant, to see whether a run is in progress."""


@dataclass(frozen=True)
class LastRun:
    date: datetime.date
    started: datetime.datetime
    finished: datetime.datetime | None = None
    """None while it runs, and for ever if it was killed."""
    exit_code: int = 0
    reports: int = 0
    errors: tuple[str, ...] = ()
    email: Email | None = None
    """This and the fields below are for a night when the config can no longer be read."""
    language: Language = "en"
    by: str | None = None
    index_folder: str = ""
    """Relative to the config's folder."""


_STATUS = Format(LastRun)


def state_folder(config: Path) -> Path:
    return config.parent / ".reportgen" / config.name


def last_run(config: Path) -> LastRun | None:
    return _STATUS.load(_status_file(config)) if _status_file(config).exists() else None


def _status_file(config: Path) -> Path:
    return state_folder(config) / "status.json"


def now() -> datetime.datetime:
    return datetime.datetime.now(datetime.UTC).replace(microsecond=0)


def lock(config: Path) -> contextlib.AbstractContextManager[object]:
    """The operating system's lock, which ends with the process however that ends."""
    import filelock

    try:
        return filelock.FileLock(state_folder(config) / "lock").acquire(timeout=_LOCK_SECONDS)
    except filelock.Timeout:
        raise LockedError(f"{config}: another run of this config is in progress. Wait for it to end.") from None
    except OSError as error:
        raise OutputError(
            f"{state_folder(config)}: could not keep the record of this run: {error.strerror or error}. "
            "Make the config's folder writable, or for a single run, name an output with -o."
        ) from None


@contextlib.contextmanager
def recorded(run: "Run") -> Iterator[bool]:
    """Hold the lock round a run, and record its start and its end. Yields whether the lock is held."""
    held_lock = record = None
    try:
        held_lock = lock(run.config) if _needs_lock(run) else None
    except OutputError as error:
        # A config in a read-only folder can still be run, unless it relies on the record.
        if not run.one_off and (run.spec.history or run.spec.email):
            run.errors.append(error)
    with held_lock or contextlib.nullcontext():
        if held_lock and not run.one_off:
            # An error stops the reports, but not the alert.
            with run.noting_errors():
                record = _record_start(run)
        yield held_lock is not None
        if record:
            code, errors = exit_code(run.errors), tuple(map(str, run.errors))
            record = replace(record, finished=now(), exit_code=code, reports=len(run.made), errors=errors)
            _STATUS.save(_status_file(run.config), record)


def _record_start(run: "Run") -> LastRun:
    # Read first, so that a newer version's record is refused. A damaged one is simply replaced.
    with contextlib.suppress(OutputError):
        last_run(run.config)
    spec, email = run.spec, _storable_email(run.spec)
    folder = relative_to_config(spec, shared_folder(spec)) if spec.by else ""
    record = LastRun(run.date, now(), email=email, language=spec.language, by=spec.by, index_folder=folder)
    _STATUS.save(_status_file(run.config), record)
    return record


def _needs_lock(run: "Run") -> bool:
    if run.errors:
        # A config that cannot be read gets a record only if it has run before, or names someone to alert.
        return not run.one_off and (state_folder(run.config).is_dir() or run.spec.email is not None)
    # With its own outputs and no history to add to, a run touches nothing that another would.
    return not run.other_output or (run.spec.history is not None and not run.other_data)


def _storable_email(spec: Spec) -> Email | None:
    """The config's `email`, unless the password is written in it."""
    if spec.email is None:
        return None
    credentials = spec.email.server.split("://", 1)[-1].rpartition("@")[0]
    password = credentials.partition(":")[2]
    is_variable = any(password == f"${{{name}}}" for name in variables_in(password))
    return spec.email if is_variable or not password else None
