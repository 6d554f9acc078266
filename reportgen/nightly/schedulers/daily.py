"""A daily job, and how one takes the place of another. Each scheduler only says how a job is written down."""

import datetime
import json
import os
import re
import subprocess
import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Protocol

from reportgen.config.load import load_spec, variables_in
from reportgen.config.spec import Spec
from reportgen.errors import ConfigError, OutputError
from reportgen.files import canonical_path
from reportgen.pipeline.outputs import digest

_MARK = "# reportgen schedule: "


@dataclass(frozen=True)
class DailyJob:
    configs: tuple[Path, ...]
    """Absolute."""
    at: datetime.time

    @classmethod
    def parse(cls, configs: Iterable[Path], at: str) -> "DailyJob":
        if not (match := re.fullmatch(r"([01]?[0-9]|2[0-3]):([0-5][0-9])", at)):
            raise ConfigError(f'--at: "{at}" is not a time of day. Write it as HH:MM, such as 04:30.')
        paths = tuple(dict.fromkeys(map(canonical_path, configs)))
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

    @cached_property
    def specs(self) -> list[Spec]:
        return list(map(load_spec, self.configs))

    @property
    def variables(self) -> list[str]:
        """The names of the environment variables that the configs read."""
        settings = [source.url or "" for spec in self.specs for source in spec.data.sources]
        for email in (spec.email for spec in self.specs if spec.email):
            settings += [email.server, email.sender, *email.to]
        return sorted({name for setting in settings for name in variables_in(setting)})

    def arguments(self, folder: Path) -> list[str]:
        """Python's arguments, to be run in `folder`. -P stops a file there from being imported as a library."""
        names = self._names(folder)
        return ["-P", "-m", "reportgen", "--quiet", *(f"./{name}" if name[0] == "-" else name for name in names)]

    def name(self, folder: Path) -> str:
        stem = re.sub(r"[^A-Za-z0-9]+", "-", self.configs[0].stem)[:40].strip("-")
        return "-".join(filter(None, ("reportgen", stem, digest(repr(sorted(self._names(folder)))))))

    def mark(self, folder: Path) -> str:
        """The first line of each file that we install, from which `marked_files` reads the job back."""
        return _MARK + json.dumps({"at": f"{self.at:%H:%M}", "configs": self._names(folder)})

    def _names(self, folder: Path) -> list[str]:
        """The configs' paths relative to `folder`, or absolute if `folder` is the empty path."""
        return [(path.relative_to(folder) if folder.parts else path).as_posix() for path in self.configs]


class Scheduler(Protocol):
    def text(self, job: DailyJob) -> str:
        """The job as this scheduler reads it."""

    def advice(self, variables: Sequence[str]) -> list[str]:
        """What the operator must still do, such as supply these environment variables."""

    def installed(self) -> dict[Any, DailyJob]:
        """The jobs that reportgen installed, keyed by their crontab line or their file."""

    def exchange(self, old: Sequence[Any], new: Sequence[DailyJob]) -> str:
        """Remove these lines or files, and add the new jobs. Returns where the jobs are kept."""


def reschedule(scheduler: Scheduler, job: DailyJob, install: bool) -> str | None:
    """Take the job's configs out of any earlier job, so that none runs twice, and with `install` add the job.

    Returns where the jobs are kept, or None if there was nothing to do.
    """
    old, new = [], []
    for entry, other in scheduler.installed().items():
        remaining = tuple(path for path in other.configs if path not in job.configs)
        if remaining != other.configs:
            old.append(entry)
            if remaining:
                new.append(DailyJob(remaining, other.at))
    if install:
        new.append(job)
    return scheduler.exchange(old, new) if old or new else None


def marked_files(files: Iterable[Path], folder: Path) -> dict[Path, DailyJob]:
    """The job in each file that starts with our mark. `folder` is the one that `DailyJob.mark` was given."""
    jobs = {}
    for file in sorted(files):
        try:
            first = file.read_text(encoding="utf-8").partition("\n")[0]
            if first.startswith(_MARK):
                stored = json.loads(first.removeprefix(_MARK))
                configs = tuple(folder / name for name in stored["configs"])
                jobs[file] = DailyJob(configs, datetime.time.fromisoformat(stored["at"]))
        except (OSError, ValueError, LookupError, TypeError):
            continue
    return jobs


def run_program(command: Sequence[str], stdin: str | None = None, harmless: str | None = None) -> str:
    """A program's output. A failure whose message holds `harmless` counts as no output."""
    # In English, so that `harmless` can be recognised; as bytes, so that other people's lines come back unchanged.
    sent = None if stdin is None else os.fsencode(stdin)
    try:
        done = subprocess.run(command, input=sent, capture_output=True, env=os.environ | {"LC_ALL": "C"}, check=False)
    except OSError as error:
        raise OutputError(
            f"could not run {command[0]}: {error.strerror}. Install it, or choose another scheduler with --with."
        ) from None
    complaint = " ".join(done.stderr.decode(errors="replace").split())
    if not done.returncode:
        return os.fsdecode(done.stdout)
    if harmless and harmless in complaint:
        return ""
    raise OutputError(
        f"{' '.join(command)} failed: {complaint.rstrip('.')}. Without --install or --remove, the job is printed for "
        "you to add by hand."
    )
