"""A daily job, and how one takes the place of another. Each scheduler only says how a job is written down."""

import datetime
import json
import os
import re
import subprocess
import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Protocol

from reportgen.config.load import load_spec, variables_in
from reportgen.errors import ConfigError, OutputError
from reportgen.files import located
from reportgen.pipeline.outputs import digest

_MARK = "# reportgen schedule: "


@dataclass(frozen=True)
class Daily:
    configs: tuple[Path, ...]
    """Absolute."""
    at: datetime.time

    @classmethod
    def parse(cls, configs: Iterable[Path], at: str) -> "Daily":
        if not (match := re.fullmatch(r"([01]?[0-9]|2[0-3]):([0-5][0-9])", at)):
            raise ConfigError(f'--at: "{at}" is not a time of day. Write it as HH:MM, such as 04:30.')
        paths = tuple(dict.fromkeys(map(located, configs)))
        for path in (*map(str, paths), sys.executable):
            # No quoting gets these through every scheduler unchanged.
            if not path.isprintable() or "\\" in path.replace(os.sep, "/") or "${{" in path:
                raise ConfigError(
                    f"{path!r}: a scheduled path cannot hold a line break, a backslash or ${{{{. Rename it."
                )
        return cls(paths, datetime.time(int(match[1]), int(match[2])))

    @property
    def folder(self) -> Path:
        return Path(os.path.commonpath([config.parent for config in self.configs]))

    def arguments(self, folder: Path) -> list[str]:
        """Python's arguments, to be run in `folder`. -P stops a file there from being imported as a library."""
        names = self._names(folder)
        return ["-P", "-m", "reportgen", "--quiet", *(f"./{name}" if name[0] == "-" else name for name in names)]

    def name(self, folder: Path) -> str:
        stem = re.sub(r"[^A-Za-z0-9]+", "-", self.configs[0].stem)[:40].strip("-")
        return "-".join(filter(None, ("reportgen", stem, digest(repr(sorted(self._names(folder)))))))

    def mark(self, folder: Path) -> str:
        """The first line of each of our files, by which it is known again."""
        return _MARK + json.dumps({"at": f"{self.at:%H:%M}", "configs": self._names(folder)})

    def _names(self, folder: Path) -> list[str]:
        """The configs' paths relative to `folder`, or absolute if `folder` is the empty path."""
        return [(path.relative_to(folder) if folder.parts else path).as_posix() for path in self.configs]


class Scheduler(Protocol):
    def text(self, job: Daily) -> str:
        """The job as this scheduler reads it."""

    def advice(self, variables: Sequence[str]) -> list[str]:
        """What the operator must still do, such as supply these environment variables."""

    def installed(self) -> list[Daily]:
        """Our own jobs only."""

    def exchange(self, old: Sequence[Daily], new: Sequence[Daily]) -> str:
        """Remove the old jobs and add the new. Returns where the jobs are kept."""


def reschedule(scheduler: Scheduler, job: Daily, install: bool) -> str | None:
    """Take the job's configs out of any earlier job, so that none runs twice, and with `install` add the job.

    Returns where the jobs are kept, or None if there was nothing to do.
    """
    old = [other for other in scheduler.installed() if set(other.configs) & set(job.configs)]
    rest = (replace(other, configs=tuple(path for path in other.configs if path not in job.configs)) for other in old)
    new = [other for other in rest if other.configs]
    if install:
        new.append(job)
    return scheduler.exchange(old, new) if old or new else None


def variables_of(configs: Iterable[Path]) -> list[str]:
    """The names of the environment variables that the configs read."""
    settings: list[str] = []
    for spec in map(load_spec, configs):
        settings += [
            *(source.url or "" for source in spec.data.sources),
            *((spec.email.server, spec.email.sender, *spec.email.to) if spec.email else ()),
        ]
    return sorted({name for setting in settings for name in variables_in(setting)})


def marked_files(files: Iterable[Path], folder: Path) -> dict[Path, Daily]:
    """Those of the files that are ours, with their jobs. `folder` is the one that `Daily.mark` was given."""
    found = {}
    for file in sorted(files):
        try:
            first = file.read_text(encoding="utf-8").partition("\n")[0]
            if first.startswith(_MARK):
                stored = json.loads(first.removeprefix(_MARK))
                configs = tuple(folder / name for name in stored["configs"])
                found[file] = Daily(configs, datetime.time.fromisoformat(stored["at"]))
        except (OSError, ValueError, LookupError, TypeError):
            continue
    return found


def call(command: Sequence[str], given: str | None = None, harmless: str | None = None) -> str:
    """A program's output. A failure whose message holds `harmless` counts as no output."""
    # In English, so that `harmless` can be recognised; as bytes, so that other people's lines come back unchanged.
    sent = None if given is None else os.fsencode(given)
    try:
        done = subprocess.run(command, input=sent, capture_output=True, env=os.environ | {"LC_ALL": "C"}, check=False)
    except OSError as error:
        raise OutputError(
            f"could not run {command[0]}: {error.strerror}. Install it, or choose another scheduler with --with."
        ) from None
    said = " ".join(done.stderr.decode(errors="replace").split())
    if not done.returncode:
        return os.fsdecode(done.stdout)
    if harmless and harmless in said:
        return ""
    raise OutputError(
        f"{' '.join(command)} failed: {said.rstrip('.')}. Without --install or --remove, the job is printed for you "
        "to add by hand."
    )
