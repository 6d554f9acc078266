"""A record for each date that a config ran, and the retention of its dated outputs."""

import contextlib
import datetime
import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from reportgen.files import canonical_path, remove_files
from reportgen.nightly.history.snapshot import Snapshot
from reportgen.pipeline.outputs import DATE, Group, has_placeholder, shared_folder
from reportgen.pipeline.run import Run
from reportgen.pipeline.state import state_folder
from reportgen.stored import Format

Past = tuple[tuple[datetime.date, Snapshot], ...]
"""One report's earlier good runs, the oldest first."""
_NOT_IN_FORMAT_1 = (
    "query", "sheet", "header_line", "last_line", "separator", "decimal", "encoding", "missing", "types", "time",
)  # fmt: skip
"""The keys of `data` that version 0.1.0 accepted, but did not record."""


@dataclass(frozen=True)
class Entry:
    date: datetime.date
    reports: dict[str, Snapshot] = field(default_factory=dict)
    """By group; under "" where there is no `by`."""
    files: dict[str, str] = field(default_factory=dict)
    """The SHA-256 of each dated output, under its path from the config's folder."""
    one_off: bool = True
    """Whether this date has been run only by hand, with -o."""


def _to_format_2(entry: dict[str, Any]) -> dict[str, Any]:
    """Format 1 had `filter` for `data.filter`, no colon in `se`, and none of the other keys of `data`."""
    for report in entry["reports"].values():
        for model in report["models"].values():
            definition = model["definition"]
            definition |= {"data.filter": definition.pop("filter"), "se": definition["se"].replace(" ", ": ", 1)}
            definition |= {f"data.{key}": None for key in _NOT_IN_FORMAT_1}
    return entry


_STORED = Format(Entry, [_to_format_2])


class Records:
    """A config's history, as one run finds it and adds to it."""

    def __init__(self, run: Run) -> None:
        assert run.spec.history
        self.run, self.keep = run, run.spec.history.keep
        self.config_folder = run.config.parent.resolve()
        self.folder = state_folder(run.config) / "history"
        self.entries = {entry.date: entry for entry in map(_STORED.load, sorted(self.folder.glob("????-??-??.json")))}
        # Only earlier dates count, so a date that runs again is not compared with itself.
        self.earlier = [entry for day, entry in self.entries.items() if day < run.date]

    def past(self, group: Group) -> Past:
        key = group or ""
        return tuple((entry.date, entry.reports[key]) for entry in self.earlier if key in entry.reports)[-self.keep :]

    def last_groups(self) -> list[str]:
        """The values of today's `by` that had a report on the latest earlier date."""
        reports = self.earlier[-1].reports if self.earlier else {}
        return [group for group, snapshot in reports.items() if snapshot.grouped_by == self.run.spec.by]

    def add(self, made: Mapping[Group, Snapshot]) -> None:
        """Replace this date's record. A group that failed keeps its entry from an earlier run of the date."""
        run = self.run
        before = self.entries.get(run.date, Entry(run.date))
        if run.one_off and not before.one_off:
            return
        reports = {group: snapshot for group, snapshot in before.reports.items() if (group or None) in run.failed}
        reports |= {group or "": snapshot for group, snapshot in made.items()}
        digests = {self._name(path): digest for path in _dated_outputs(run) if (digest := _digest(path))}
        self.entries[run.date] = Entry(run.date, reports, before.files | digests, run.one_off)
        _STORED.save(self._path(run.date), self.entries[run.date])

    def prune(self) -> None:
        """Delete the records and dated outputs of all but this date and the newest `keep`."""
        days = sorted(self.entries)
        scheduled = [day for day in days if not self.entries[day].one_off]
        # A run with -o deletes no scheduled date, and its own date takes the place of none.
        kept = {self.run.date, *days[-self.keep :], *(scheduled if self.run.one_off else scheduled[-self.keep :])}
        in_use = {name for day in kept for name in self.entries[day].files}
        for day in (day for day in days if day not in kept):
            for name, digest in self.entries[day].files.items():
                if name not in in_use:
                    _remove(self.config_folder / name, digest, day)
            # Even with `keep: 1`, this date needs the one before it if it runs again.
            if self.entries[day] not in self.earlier[-1:]:
                remove_files([self._path(day)])

    def _name(self, path: Path) -> str:
        """The path to record: relative if possible, so that a copy of the folder never deletes from the original."""
        full = canonical_path(path)
        return (full.relative_to(self.config_folder) if full.is_relative_to(self.config_folder) else full).as_posix()

    def _path(self, date: datetime.date) -> Path:
        return self.folder / f"{date}.json"


def _dated_outputs(run: Run) -> list[Path]:
    """The only files that retention may delete. Those that were named with -o are never among them."""
    if run.one_off:
        return []
    spec = run.spec
    dated = [position for position, output in enumerate(spec.output) if has_placeholder(spec, output.path, DATE)]
    files = [run.outputs[group][position].path for group in run.made for position in dated]
    return [*files, run.index.path] if run.index and has_placeholder(spec, shared_folder(spec), DATE) else files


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
