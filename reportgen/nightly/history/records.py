"""A record for each date that a config ran, and the retention of its dated outputs."""

import contextlib
import datetime
import hashlib
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from reportgen.files import located, remove_files
from reportgen.nightly.history.snapshot import Snapshot, from_format_1
from reportgen.pipeline.state import state_folder
from reportgen.stored import Format

Past = tuple[tuple[datetime.date, Snapshot], ...]
"""One report's earlier good runs, the oldest first."""


@dataclass(frozen=True)
class Entry:
    date: datetime.date
    reports: dict[str, Snapshot] = field(default_factory=dict)
    """By group; under "" where there is no `by`."""
    files: dict[str, str] = field(default_factory=dict)
    """The SHA-256 of each dated output, under its path from the config's folder."""
    one_off: bool = True
    """Whether only runs with -o have made it."""


def _to_format_2(entry: dict[str, Any]) -> dict[str, Any]:
    return entry | {"reports": {group: from_format_1(report) for group, report in entry["reports"].items()}}


_STORED = Format(Entry, [_to_format_2])


class Records:
    def __init__(self, config: Path, keep: int) -> None:
        self.keep = keep
        self.home = config.parent.resolve()
        self.folder = state_folder(config) / "history"
        self.entries = {entry.date: entry for entry in map(_STORED.load, sorted(self.folder.glob("????-??-??.json")))}

    def past(self, group: str | None, date: datetime.date) -> Past:
        """Only earlier dates count, so a date that runs again is not compared with itself."""
        days = ((day, entry.reports) for day, entry in sorted(self.entries.items()) if day < date)
        return tuple((day, reports[group or ""]) for day, reports in days if (group or "") in reports)[-self.keep :]

    def last_groups(self, by: str, date: datetime.date) -> list[str]:
        """The values of `by` that had a report on the latest earlier date."""
        earlier = (entry for day, entry in sorted(self.entries.items(), reverse=True) if day < date)
        reports = next(earlier, Entry(date)).reports
        return [group for group, report in reports.items() if report.grouped_by == by]

    def add(
        self,
        date: datetime.date,
        made: Mapping[str | None, Snapshot],
        failed: Collection[str | None],
        files: Iterable[Path],
        one_off: bool,
    ) -> None:
        """Replace this date's record. A group that failed keeps its entry from an earlier run of the date."""
        before = self.entries.get(date, Entry(date))
        if one_off and not before.one_off:
            return
        reports = {group: kept for group, kept in before.reports.items() if (group or None) in failed}
        reports |= {group or "": snapshot for group, snapshot in made.items()}
        digests = {self._name(path): found for path in files if (found := _digest(path))}
        self.entries[date] = Entry(date, reports, before.files | digests, one_off)
        _STORED.save(self._path(date), self.entries[date])

    def prune(self, date: datetime.date, one_off: bool) -> None:
        """Forget all but the newest dates and this one. Runs with -o neither displace nor remove the others."""
        days = sorted(self.entries)
        regular = [day for day in days if not self.entries[day].one_off]
        kept = {date, *days[-self.keep :], *(regular if one_off else regular[-self.keep :])}
        in_use = {name for day in kept for name in self.entries[day].files}
        previous = max((day for day in days if day < date), default=None)
        for day in (day for day in days if day not in kept):
            for name, digest in self.entries[day].files.items():
                if name not in in_use:
                    _remove(self.home / name, digest, day)
            # Even with `keep: 1`, this date needs the one before it if it runs again.
            if day != previous:
                remove_files([self._path(day)])

    def _name(self, path: Path) -> str:
        """Relative where it can be, so that a copy of the folder never deletes from the original."""
        full = located(path)
        return (full.relative_to(self.home) if full.is_relative_to(self.home) else full).as_posix()

    def _path(self, date: datetime.date) -> Path:
        return self.folder / f"{date.isoformat()}.json"


def _digest(path: Path) -> str | None:
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return None


def _remove(path: Path, digest: str, day: datetime.date) -> None:
    """Delete an output, unless it was edited since it was written, and then any dated folder left empty."""
    if _digest(path) != digest:
        return
    remove_files([path])
    with contextlib.suppress(OSError):
        for folder in path.parents:
            if day.isoformat() not in str(folder):
                break
            folder.rmdir()
