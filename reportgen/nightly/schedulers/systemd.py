"""A daily job as a service and a timer of the user's systemd."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

from reportgen.files import remove_files, write_files
from reportgen.nightly.schedulers.daily import DailyJob, marked_files, run_program

_SERVICE = """\
{mark}
[Unit]
Description=Regression reports by reportgen

[Service]
Type=oneshot
EnvironmentFile=-%E/reportgen/environment
ExecStart={command}
# Without a limit, one run that hangs would hold back every later one.
TimeoutStartSec=12h
"""
_TIMER = """\
{mark}
[Unit]
Description=Regression reports by reportgen, daily at {at:%H:%M}

[Timer]
OnCalendar=*-*-* {at:%H:%M}:00
Persistent=true

[Install]
WantedBy=timers.target
"""
_SYSTEMCTL = ("systemctl", "--user")


class Systemd:
    def __init__(self) -> None:
        self.settings = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")
        self.folder = self.settings / "systemd" / "user"

    def units(self, job: DailyJob) -> dict[Path, str]:
        # Variables are expanded in the arguments only, so $ is doubled only there.
        words = [sys.executable, *(word.replace("$", "$$") for word in job.arguments(Path()))]
        command = " ".join('"' + word.replace("%", "%%").replace('"', '\\"') + '"' for word in words)
        name, mark = job.name(Path()), job.mark(Path())
        return {
            self.folder / f"{name}.service": _SERVICE.format(mark=mark, command=command),
            self.folder / f"{name}.timer": _TIMER.format(mark=mark, at=job.at),
        }

    def text(self, job: DailyJob) -> str:
        return "\n".join(f"# {path}\n{unit}" for path, unit in self.units(job).items())

    def advice(self, variables: Sequence[str]) -> list[str]:
        file = self.settings / "reportgen" / "environment"
        supply = [f"Set each in {file}, as NAME=value, and make that file private with chmod 600."] if variables else []
        return [*supply, "For the timer to fire while you are logged out, run once: loginctl enable-linger"]

    def installed(self) -> dict[Path, DailyJob]:
        return marked_files(self.folder.glob("reportgen-*.timer"), Path())

    def exchange(self, old: Sequence[Path], new: Sequence[DailyJob]) -> str:
        # First, so that no file changes where there is no systemd to talk to.
        run_program([*_SYSTEMCTL, "daemon-reload"])
        for timer in old:
            run_program([*_SYSTEMCTL, "disable", "--now", timer.name])
            remove_files([timer, timer.with_suffix(".service")])
        units = {path: unit.encode() for job in new for path, unit in self.units(job).items()}
        write_files(units)
        run_program([*_SYSTEMCTL, "daemon-reload"])
        for timer in (path for path in units if path.suffix == ".timer"):
            run_program([*_SYSTEMCTL, "enable", "--now", timer.name])
        return str(self.folder)
