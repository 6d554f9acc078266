"""What is kept between runs, in `.reportgen/` beside the config, and the lock that guards it."""

import contextlib
import json
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeVar

from reportgen.errors import ConfigError, LockedError, OutputError
from reportgen.files import write_files

FORMAT = 1
_LOCK_SECONDS = 0.25
"""Long enough to outlast `status`, which takes the lock for an instant to see whether it is held."""
T = TypeVar("T")


def located(config: Path) -> Path:
    """One name for a config, however it was reached. A link to a config is another config, in its own folder."""
    return config.parent.resolve() / config.name


def state_folder(config: Path) -> Path:
    return config.parent / ".reportgen" / config.name


@contextlib.contextmanager
def lock(config: Path) -> Iterator[None]:
    """The operating system's lock, which ends with the process however that ends."""
    import filelock

    folder = state_folder(config)
    held = filelock.FileLock(folder / "lock", timeout=_LOCK_SECONDS)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        held.acquire()
    except filelock.Timeout:
        raise LockedError(f"{config}: another run of this config is in progress. Wait for it to end.") from None
    except OSError as error:
        raise OutputError(
            f"{folder}: could not keep the record of this run: {error.strerror or error}. Make the config's folder "
            "writable, or for a single run, name an output with -o."
        ) from None
    try:
        yield
    finally:
        held.release()


def load(path: Path, parse: Callable[[dict[str, Any]], T]) -> T:
    try:
        stored = json.loads(path.read_bytes())
        if (found := stored.pop("format")) > FORMAT:
            raise ConfigError(
                f"{path}: a newer reportgen wrote this, in format {found}, and this one reads format {FORMAT}. "
                "Upgrade reportgen, or move the file away."
            )
        return parse(stored)
    except OSError as error:
        raise OutputError(f"{path}: could not read it: {error.strerror}. Check its permissions.") from None
    except (ValueError, LookupError, TypeError, AttributeError):
        raise OutputError(f"{path}: this record is damaged. Delete it, and run again.") from None


def store(path: Path, values: dict[str, Any]) -> None:
    write_files({path: (json.dumps({"format": FORMAT, **values}, allow_nan=False) + "\n").encode()})
