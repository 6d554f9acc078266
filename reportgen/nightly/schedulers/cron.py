"""A daily job as a line of the user's crontab."""

import datetime
import os
import shlex
import sys
from collections.abc import Sequence
from itertools import takewhile
from pathlib import Path

from reportgen.errors import ConfigError
from reportgen.nightly.schedulers.daily import DailyJob, run_program

_MARK = " # reportgen schedule"
_LONGEST_LINE = 990
"""cron refuses, or silently cuts, a command of 1,000 bytes."""


class Cron:
    def text(self, job: DailyJob) -> str:
        """One line, or where that is too long, a line for each half of the configs."""
        command = " ".join(map(_quote, [sys.executable, *job.arguments(job.folder)]))
        line = f"{job.at.minute} {job.at.hour} * * * cd {_quote(str(job.folder))} && {command}{_MARK}"
        if len(os.fsencode(line)) <= _LONGEST_LINE:
            return f"{line}\n"
        if half := len(job.configs) // 2:
            return self.text(DailyJob(job.configs[:half], job.at)) + self.text(DailyJob(job.configs[half:], job.at))
        raise ConfigError(f"{job.configs[0]}: this path is too long for cron. Shorten it, or use --with systemd.")

    def advice(self, variables: Sequence[str]) -> list[str]:
        if not variables:
            return []
        return ["cron does not read your shell's profile. Set each in `crontab -e`, as NAME=value above the job."]

    def installed(self) -> dict[str, DailyJob]:
        return {line: job for line in _crontab() if (job := _parse(line))}

    def exchange(self, old: Sequence[str], new: Sequence[DailyJob]) -> str:
        kept = "".join(f"{line}\n" for line in _crontab() if line not in old)
        run_program(["crontab", "-"], kept + "".join(map(self.text, new)))
        return "your crontab"


def _crontab() -> list[str]:
    # Any other failure stops here: taking it for an empty table would wipe the user's jobs.
    table = run_program(["crontab", "-l"], harmless="no crontab")
    return table.removesuffix("\n").split("\n") if table else []


def _quote(word: str) -> str:
    """A bare % ends cron's command. Escaped outside the quotes, it reads the same when pasted into a shell."""
    return "\\%".join(shlex.quote(part) if part else "" for part in word.split("%"))


def _parse(line: str) -> DailyJob | None:
    """The job on a crontab line that we wrote, even if the user has added to its command. None for other lines."""
    if not line.endswith(_MARK) or line.lstrip().startswith("#"):
        return None
    try:
        words = shlex.split(line.removesuffix(_MARK))
        folder = Path(words[words.index("cd") + 1])
        names = words[words.index("--quiet") + 1 :]
        # Options and redirections that were added stand after the configs.
        configs = takewhile(lambda name: not name.startswith(("-", ">", "2>", "|", "&", ";")), names)
        minute, hour = map(int, words[:2])
        return DailyJob(tuple(folder / name for name in configs), datetime.time(hour, minute))
    except (ValueError, IndexError):
        return None
